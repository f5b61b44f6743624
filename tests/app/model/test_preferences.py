import json

import pytest

from app.model import preferences
from app.model.preferences import Preferences


@pytest.mark.parametrize(("text", "theme"), [('{"theme": "light", "later": 1}', "light"), ("{broken", "dark")])
def test_preferences_survive_unknown_keys_and_damage(tmp_path, monkeypatch, text, theme):
    monkeypatch.setattr(preferences, "_file", lambda: tmp_path / "p.json")
    (tmp_path / "p.json").write_text(text)
    Preferences.load().save()
    saved = json.loads((tmp_path / "p.json").read_text())
    assert saved["theme"] == theme and ("later" in saved) == ("later" in text)
