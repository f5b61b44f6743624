import pytest

from app.ui import keyboard

LAYOUTS = {
    "AZERTY": dict(zip("qwaz;m,./1234567890-[]'", "azqwm,;:!&é\"'(-è_çà)^$ù")),
    "Dvorak": dict(zip("qwertyuiop[]sdfghjkl;'zxcvbn,./-=", "',.pyfgcrl/=oeuidhtns-;qjkxbwvz[]")),
    "Russian": dict(zip("qwertyuiop[]asdfghjkl;'zxcvbnm,./", "йцукенгшщзхъфывапролджэячсмитьбю.")),
}


@pytest.mark.parametrize(
    ("layout", "walks", "steps", "undoes"),
    [("AZERTY", "ZQSD", "; :", "w"), ("Dvorak", ",AOE", ", .", "/"), ("Russian", "ЦФЫВ", "Б Ю", "z")],
)
def test_every_layout_reaches_every_key_and_names_it(monkeypatch, layout, walks, steps, undoes):
    monkeypatch.setattr(keyboard, "is_mac", lambda: False)
    for table in ("_caps", "_sends"):
        monkeypatch.setattr(keyboard, table, {})
    keyboard.set_layout(LAYOUTS[layout])
    assert keyboard.caps_at("wasd") == walks and keyboard.spelled("<,> <.>") == steps
    assert keyboard.at(undoes) == keyboard.Key.z and keyboard.at("6") == keyboard.Key._6
    assert set(map(keyboard.at, keyboard._KEYS)) == set(keyboard._KEYS.values())
