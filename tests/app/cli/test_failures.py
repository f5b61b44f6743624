"""A window that can't open: the dialog, the log, and the exit status."""

import os
import subprocess
import sys

import pytest

FROM_DESKTOP = "import sys, app.cli; sys.exit(app.cli.main_from_desktop())"
FROM_TERMINAL = (
    "import sys, psutil, app.cli; status = app.cli.main(); psutil.wait_procs(psutil.Process().children());"
    " sys.exit(status)"
)
# The dialog is the system's own, so the tests stand in for it, and keep its text.
DIALOG = (
    "import os, pathlib\ndef error(title, text): pathlib.Path(os.environ['XDG_STATE_HOME'], 'dialog').write_text(text)"
)


@pytest.fixture
def start(display, tmp_path):
    (tmp_path / "xdialog.py").write_text(DIALOG)

    def started(code, *words, **variables):
        paths = os.pathsep.join([str(tmp_path), *sys.path])
        environment = os.environ | {"DISPLAY": display, "XDG_STATE_HOME": str(tmp_path), "PYTHONPATH": paths}
        done = subprocess.run(
            [sys.executable, "-c", code, *words], env=environment | variables, capture_output=True, text=True
        )
        assert done.returncode == 2 and "Traceback" not in done.stderr
        return done.stderr, (tmp_path / "dialog").read_text() if (tmp_path / "dialog").exists() else None

    return started


@pytest.mark.parametrize("code", [FROM_TERMINAL, FROM_DESKTOP], ids=["terminal", "desktop"])
def test_without_opengl_a_dialog_gives_the_remedy_and_names_the_log(start, tmp_path, code):
    printed, dialog = start(code, MESA_GL_VERSION_OVERRIDE="2.1")
    log = tmp_path / "impulselab/log/impulselab.log"
    assert "needs OpenGL 3.3" in dialog and "Update the graphics driver" in dialog and str(log) in dialog
    assert "needs OpenGL 3.3" in log.read_text() and "Traceback" in log.read_text()
    assert ("needs OpenGL 3.3" in printed) == (code == FROM_TERMINAL)


@pytest.mark.parametrize(("code", "library"), [(FROM_TERMINAL, "moderngl"), (FROM_DESKTOP, "numpy")])
def test_a_damaged_library_is_named_with_a_remedy(start, tmp_path, code, library):
    (tmp_path / f"{library}.py").write_text("raise ImportError('DLL load failed')")
    assert "ImportError: DLL load failed\n\nInstall Impulse Lab again" in start(code)[1]
    assert f"{library}.py" in (tmp_path / "impulselab/log/impulselab.log").read_text()


def test_a_mistyped_scene_gets_a_dialog_only_where_there_is_no_terminal(start):
    printed, dialog = start(FROM_TERMINAL, "towr")
    assert "did you mean 'tower'" in printed and dialog is None
    assert "did you mean 'tower'" in start(FROM_DESKTOP, "towr")[1]


def test_a_log_that_cannot_be_written_does_not_stop_the_dialog(start, tmp_path):
    (tmp_path / "impulselab").write_text("a file, where a folder should be")
    dialog = start(FROM_DESKTOP, "towr")[1]
    assert "did you mean 'tower'" in dialog and "impulselab.log can't be written" in dialog
