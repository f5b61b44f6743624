import pytest
from PIL import Image

from app.render.clips import Clip


@pytest.mark.parametrize("name", ["clip.gif", "clip.mp4"])
def test_a_clip_that_fails_leaves_the_older_one(tmp_path, name):
    (path := tmp_path / name).write_text("older")
    with pytest.raises(KeyboardInterrupt), Clip(path) as clip:
        clip.add(Image.new("RGB", (32, 32)))
        raise KeyboardInterrupt
    assert path.read_text() == "older" and list(tmp_path.iterdir()) == [path]
