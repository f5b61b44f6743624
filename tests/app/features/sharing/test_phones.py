"""The phones' page, on loopback: in headless Chromium at a phone's size, and by plain requests."""

import csv
import io
import json
import shutil
import socket
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from app.features.sharing import phones as limits
from app.features.sharing.ballots import Ballots
from app.features.sharing.phones import Phones
from app.features.sharing.server import Server
from app.model.csv_log import write_rows
from app.model.errors import CommandError
from app.model.poll import Poll
from tests.app.features.sharing.questions import CHOICE, CODE, NUMBER, Device

MARKUP = "=1<img src=x onerror=alert(1)>"
OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
expect.set_options(timeout=60_000)


@pytest.fixture
def room():
    server, poll = Server(0, CODE), Poll()
    phones = Phones(server, Ballots(poll), 0)
    phones.poll, phones.server = poll, server
    yield phones
    phones.close()
    server.close()


def test_sixty_phones_answer_in_a_browser(room, tmp_path):
    asked, requests, alarms = room.poll.ask("Free fall", CHOICE), [], []
    Image.new("RGB", (720, 450), "teal").save(picture := io.BytesIO(), "JPEG")
    room.picture = 1, picture.getvalue()
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)

        def phone():
            page = browser.new_context(
                viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True
            ).new_page()
            page.on("request", lambda request: requests.append(request.url))
            page.on("dialog", alarms.append), page.on("pageerror", alarms.append)
            return page

        def join(page, name):
            page.fill("#name", name)
            page.tap("#door button")

        mine = phone()
        mine.goto(room.address)
        mine.fill("#code", "lion")
        join(mine, MARKUP)
        expect(mine.locator("#problem")).to_contain_text("That is not the code")
        expect(mine.locator("#ballot")).to_be_hidden()
        mine.fill("#code", " tiger ")
        join(mine, MARKUP)
        expect(mine.locator("#who")).to_have_text(MARKUP)
        expect(mine.locator("#text")).to_have_text(CHOICE.text)
        expect(mine.locator("#picture")).to_have_js_property("naturalWidth", 720)
        mine.get_by_text("3. Light").tap()
        expect(mine.locator("#status")).to_contain_text("so far: Light")
        mine.reload()
        mine.get_by_text("1. Heavy").tap()
        expect(mine.locator("#status")).to_contain_text("so far: Heavy")

        other = phone()  # with its cookie gone, it is another device each time
        other.goto(room.link)
        for number in range(59):
            other.context.clear_cookies()
            other.evaluate("request('ballot')")
            join(other, f"student {number}")
            expect(other.locator("#who")).to_have_text(f"student {number}")
            with other.expect_response("**/answer"):
                other.locator("#choices button").nth(number % 3).dispatch_event("click")
        assert len(asked.votes) == 60 and not mine.locator("#bars *").count()

        room.poll.show(asked, open=False, revealed=True)
        expect(mine.locator("#bars label")).to_have_text(["Heavy21", "<i>Together</i>20", "Light19"])
        room.poll.show(asked, judged=True)
        expect(mine.locator("#outcome")).to_contain_text("Weight & inertia cancel.The answer: <i>Together</i>")
        assert mine.evaluate("document.documentElement.scrollWidth") == 360 and mine.locator("img, i").count() == 1

        room.poll.ask("Free fall", NUMBER)
        mine.fill("#typed", "a while")
        mine.tap("#number button")
        expect(mine.locator("#problem")).not_to_be_empty()
        mine.fill("#typed", "2,0")
        mine.tap("#number button")
        expect(mine.locator("#status")).to_contain_text("so far: 2 s")
        expect(mine.locator("#problem")).to_be_empty()
        browser.close()
    assert not alarms and all(url.startswith(f"{room.address}/") for url in requests)
    write_rows(tmp_path / "answers.csv", room.poll.table())
    rows = list(csv.DictReader((tmp_path / "answers.csv").read_text("utf-8-sig").splitlines()))
    assert len(rows) == 61 and rows[0]["name"] == rows[-1]["name"] == f"'{MARKUP}" and rows[-1]["right"] == "1"


def test_without_the_code_a_device_gets_only_the_fixed_files_and_guessing_is_slowed(room):
    room.poll.ask("Free fall", CHOICE)
    stranger, vote = Device(room.address), {"question": 1, "answer": "1"}
    assert [stranger.send(path)[0] for path in ("/", "/page.js", "/ballot", "/picture")] == [200, 200, 403, 403]
    assert [stranger.send(path)[0] for path in ("/../phones.py", "/page/page.js", "/join")] == [404] * 3
    assert stranger.send("/answer", vote)[0] == 403 and not room.poll.present.votes
    assert stranger.send("/join", {"name": "", "code": CODE}, "text/plain")[0] == 415
    assert all("not the code" in stranger.join(code=f"guess {i}")[1]["problem"] for i in range(5))
    assert "too many" in stranger.join()[1]["problem"] and not stranger.cookie
    with pytest.raises(InvalidStatus):
        connect(f"ws://{room.server.address}", origin=room.address, proxy=None)


def test_a_phone_can_only_answer_and_is_told_nothing_before_its_time(room):
    asked, phone = room.poll.ask("Free fall", CHOICE), Device(room.address)
    phone.join("Ada")
    _, ballot = phone.send("/answer", {"question": 1, "answer": "1"})
    assert not any(secret in json.dumps(ballot) for secret in (CHOICE.why, "cancel", "The answer"))
    assert (ballot["bars"], ballot["right"], ballot["chosen"]) == ([], None, 1)
    assert (
        phone.join("Grace")[1]["chosen"] == 1
        and not phone.send("/answer", {"question": 1, "answer": "3"})[1]["problem"]
    )
    assert [(voter.name, answer) for voter, answer in asked.votes.values()] == [("Grace", 3)]
    assert phone.send("/answer", {"type": "ask", "edits": []})[0] == 400
    assert phone.send("/ballot", method="DELETE")[0] == 404
    assert phone.send("/answer", {"question": 1, "answer": "1" * limits.BODY_BYTES})[0] == 413
    room.remove(room.present[0])
    assert "removed" in phone.join()[1]["problem"] and not asked.votes


def test_the_limits_on_phones_and_on_their_requests_hold(room, monkeypatch):
    monkeypatch.setattr(limits, "PHONE_RATE", 0)
    monkeypatch.setattr(limits, "_AWAY", 1e9)
    devices = [Device(room.address) for _ in range(limits.MOST_PHONES + 1)]
    assert [each.join()[0] for each in devices] == [200] * limits.MOST_PHONES + [403]
    assert [devices[0].send("/ballot")[0] for _ in range(25)] == [200] * limits.PHONE_BURST + [429] * 5
    monkeypatch.setattr(limits, "_AWAY", 0)
    assert devices[-1].join()[0] == 200


def test_a_port_that_is_taken_is_named_and_closing_frees_one(room):
    port = urlsplit(room.address).port
    with pytest.raises(CommandError, match=f"port {port}"):
        Phones(room.server, Ballots(Poll()), port)
    second = Phones(room.server, Ballots(Poll()), 0)
    with socket.create_connection(place := ("127.0.0.1", urlsplit(second.address).port)):  # one that says nothing
        second.close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(place)
