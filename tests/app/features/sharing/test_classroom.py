import csv
import io
import json
from pathlib import Path

from PIL import Image
from pytest import approx

from tests.app.features.sharing.questions import Device


def test_a_class_follows_the_host_and_keeps_a_copy(launch, second_display):
    host = launch("two-boxes", "--paused")
    host.click("Share")
    assert "not an address" in host.click("Join")["problem"]
    assert not host.click("Close")["problem"]
    host.click("Share")
    host.type("Port", "0")
    address, code = host.click("Host")["host"]
    guest = launch("join", address, "--code", code, "--name", "Ada##%s", display=second_display)
    guest.until(lambda state: state["guest"] and state["title"] == host.state["title"])

    host.keys("period", "period", "period", "comma")
    guest.until(lambda state: state["steps"] == 2)
    while host.keys("n")["selected"] != "base":
        pass
    guest.until(lambda state: "normal from floor" in state["forces"])
    assert guest.state["forces"] == approx(host.keys("c", "c")["forces"])
    host.keys("Escape")
    event = host.keys("i", "Down", "Down", "Right")["event"]
    guest.until(lambda state: state["guest"]["slide"] == event["text"])
    event = host.type("##Go to", "104")["event"]
    desk = guest.until(lambda state: state["guest"]["desk"] and state["guest"]["desk"]["sentence"] == event["text"])
    assert all(desk["guest"]["desk"][part] for part in ("outline", "code", "stages"))
    host.keys("Escape")
    host.drag((900, 100), (950, 110), (1050, 130))
    guest.until(lambda state: state["view_direction"] == approx(host.state["view_direction"], abs=0.01))

    assert not guest.click("Air drag")["settings"]["air"]
    host.click("guests")
    host.click("edits")
    guest.until(lambda state: state["guest"]["may_edit"])
    guest.click("Air drag")
    for app in (host, guest):
        app.until(lambda state: state["settings"]["air"])

    assert guest.click("Take a copy")["guest"] is None and guest.keys("period")["steps"] == 1
    guest.click("Rejoin")
    host.click("Lessons")
    host.click("free-fall")
    host.click("Discard them")  # the guest's edit
    guest.until(
        lambda state: state["guest"] and "Predict first" in str(state["guest"]["page"]) and "heavy" in state["bodies"]
    )
    host.click("##remove")
    state = guest.until(lambda state: state["news"])
    assert "removed" in state["news"] and "heavy" in state["bodies"] and state["editor"]["unsaved"]


def test_a_class_answers_in_windows_and_on_phones_and_the_host_reveals_and_saves_it(launch, second_display, tmp_path):
    (tmp_path / "impulselab").mkdir()
    (tmp_path / "impulselab" / "preferences.json").write_text(json.dumps({"export_folder": str(tmp_path)}))
    host = launch("lesson", "pendulum")
    host.click("Share")
    host.type("Port", "0")
    address, code = host.click("Host")["host"]
    assert not host.state["phones"]
    phone, right = Device(host.click("Phones")["phones"]), host.state["lesson"]["right"]
    host.click("Close")
    guest = launch("join", address, "--code", code, "--name", "Ada", display=second_display)
    guest.click(f"##vote {right}")
    guest.until(lambda state: state["guest"]["ballot"]["chosen"] == right)
    assert guest.click("Measure")["measuring"]
    question = phone.join("=Grace", code)[1]["question"]
    assert not phone.send("/answer", {"question": question, "answer": str(right)})[1]["bars"]

    assert host.click("Reveal")["lesson"]["answer"] == right
    ballot = guest.until(lambda state: state["guest"]["ballot"]["bars"])["guest"]["ballot"]
    assert ballot["bars"][right - 1][1:] == [2, False] and ballot["right"] is None and not ballot["open"]
    assert Image.open(io.BytesIO(phone.send("/picture")[1])).width == 720
    while host.state["lesson"]["outcomes"] is None:
        host.keys("Return")
        host.until(lambda state: not state["playing"])
    guest.until(lambda state: state["guest"]["ballot"]["right"])
    assert guest.state["measuring"]

    saved = Path(host.click("Stop hosting")["news"].partition(" are in ")[2])
    rows = list(csv.DictReader(saved.read_text("utf-8-sig").splitlines()))
    assert [(row["name"], row["device"], row["right"]) for row in rows] == [
        ("Ada", "window", "1"),
        ("'=Grace", "phone", "1"),
    ]
