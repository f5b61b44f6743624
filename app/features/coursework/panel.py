"""The sidebar's section for a student's code, what is said of it over the scene, and the dialog that opens it."""

from collections.abc import Iterator
from pathlib import Path

from imgui_bundle import imgui

from app.model.coursework import Coursework
from app.model.run import Run
from app.render import palette
from app.ui import widgets
from app.ui.captions import Line
from app.ui.modal import PathField, modal
from physics.explain.wording.phrases import count
from physics.runtime.exercises.code import CodeError

_WIDTH = 30  # ems
_WRONG, _RIGHT = palette.paler(palette.VERMILION, 0.45), palette.paler(palette.GREEN, 0.4)


def _located(error: CodeError) -> str:
    return f"{Path(error.source).name}{f', line {error.line}' * bool(error.line)}: {error.message}"


def notices(work: Coursework, run: Run) -> Iterator[Line]:
    """From the bottom up."""
    if error := work.unloadable or work.failure:
        yield from [(work.failed_line, palette.INK)] * bool(work.failed_line)
        yield _located(error), palette.VERMILION
    if work.unloadable:
        yield (
            f"Your file can't be run. {'Its last good version' if run.code else 'The engine'} runs on.",
            palette.VERMILION,
        )
    elif work.waits_for_reset:
        yield "Your code has changed. Your edited run goes on; Reset starts the new one.", palette.INK


class CodePanel:
    def __init__(self, work: Coursework, run: Run) -> None:
        self._work, self._run = work, run
        self._asking, self._path = False, PathField("Type the path of a .py file", "*.py")

    def ask(self, path: Path | None = None) -> None:
        """A file that is dropped or opened is not run until the user has said so here."""
        self._asking = True
        if path:
            self._path.text = str(path)

    def _dialog(self) -> None:
        widgets.wrapped(
            "Its functions will stand in for the engine's, here and in each scene that you open.", width=_WIDTH
        )
        widgets.wrapped(
            "A Python file can do all that you can on this computer. Run only one that you trust.", _WRONG, _WIDTH
        )
        if (path := self._path.draw("Run")) is not None:
            self._asking = False
            self._work.open(path)

    def draw_dialog(self) -> None:
        self._asking = modal("Run your own code", self._asking, self._dialog) and self._asking
        if not self._asking:
            self._path.stop_browsing()

    def draw(self) -> None:
        work, code = self._work, self._run.view.code
        if work.path is None:
            widgets.note("`impulselab exercise` lists what you can write.")
            if widgets.button("Run a file…", "Let your own functions stand in for the engine's"):
                self.ask()
            return
        widgets.wrapped(work.path.name, palette.SKY_BLUE)
        for name in code.functions if code else ():
            widgets.wrapped(f"{name}: {count(work.calls[name], 'call') if work.calls[name] else 'not called yet'}")
        if work.difference:
            widgets.wrapped(f"In step {work.difference.step}, {work.difference.call.verdict}.", _WRONG)
        elif work.calls:
            widgets.wrapped("Playing until they differ…" if work.seeking else "The engine agrees so far.", _RIGHT)
        imgui.begin_disabled(code is None)
        if widgets.button(
            "Go to the first difference", "Stop at the first call that the engine disagrees with", on=True
        ):
            work.go_to_difference()
        imgui.end_disabled()
        if widgets.button("Stop using it", "Go back to the engine's own stages"):
            work.close()
