import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

from app.features.lessons.asking import Asked

CHOICE = Asked(
    "choice",
    "Which <b>lands</b> first?",
    2,
    "Both fall at g.",
    ("Heavy", "<i>Together</i>", "Light"),
    ("Weight & inertia cancel.", "", "No."),
)
NUMBER = Asked(
    "number", "How long does it take?", 2.02, "From ½gt².", unit="s", tolerance=2, mistakes=((4.08, "Take the root."),)
)

CODE = "TIGER"


class Device:
    """A phone, by plain requests."""

    def __init__(self, address):
        self.place, self.cookie = urlsplit(address).netloc, ""

    def send(self, path, body=None, kind="application/json", method=None):
        line, headers = HTTPConnection(self.place), {"Content-Type": kind, "Cookie": f"other={{a b}}; {self.cookie}"}
        line.request(method or ("POST" if body else "GET"), path, body and json.dumps(body), headers)
        reply = line.getresponse()
        self.cookie, content = reply.getheader("Set-Cookie", self.cookie).partition(";")[0], reply.read()
        line.close()
        return reply.status, json.loads(content) if reply.getheader("Content-Type") == "application/json" else content

    def join(self, name="", code=CODE):
        return self.send("/join", {"name": name, "code": code})
