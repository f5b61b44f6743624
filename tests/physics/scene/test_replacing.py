import os
import subprocess
import sys

import pytest

from physics.scene.files.replacing import replacing, write_whole

KILLED = """
import os, pathlib, sys
from physics.scene.files.replacing import replacing
with replacing(pathlib.Path(sys.argv[1])) as sibling:
    sibling.write_text("half")
    os._exit(9)
"""


def test_a_kill_spoils_nothing_and_its_litter_goes_with_the_next_save(tmp_path):
    (path := tmp_path / "old.yaml").write_text("old")
    for _ in range(3):
        assert subprocess.run([sys.executable, "-c", KILLED, path]).returncode == 9
    assert path.read_text() == "old" and [each.is_file() for each in tmp_path.iterdir()] == [True, True]
    write_whole(tmp_path / "other.yaml", b"new")
    assert sorted(os.listdir(tmp_path)) == ["old.yaml", "other.yaml"]


def test_two_writers_at_once_both_finish(tmp_path):
    with replacing(path := tmp_path / ("n" * 250)) as sibling:
        sibling.write_text("slow")
        write_whole(path, b"quick")
        assert sibling.parent == tmp_path and path.read_text() == "quick"
    assert path.read_text() == "slow" and list(tmp_path.iterdir()) == [path]


def test_a_new_file_has_ordinary_permissions_and_an_old_one_keeps_its_own(tmp_path):
    (ordinary := tmp_path / "ordinary").touch()
    write_whole(path := tmp_path / "new", b"")
    assert path.stat().st_mode == ordinary.stat().st_mode
    path.chmod(0o640)
    mode = path.stat().st_mode
    write_whole(path, b"again")
    assert path.stat().st_mode == mode


@pytest.mark.skipif(sys.platform == "win32", reason="it has no named pipes among its files")
def test_a_pipe_stays_a_pipe(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    with replacing(path) as target:
        assert target == path
    assert path.is_fifo()
