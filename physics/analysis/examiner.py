"""Marking a file in a process of its own, which can be stopped whatever the file does. That is no sandbox."""

import multiprocessing
import os
from multiprocessing.connection import Connection
from typing import NamedTuple

from physics.analysis.marking import Mark, mark
from physics.runtime.exercises.code import Code, CodeError
from physics.runtime.exercises.kinds import EXERCISES
from physics.runtime.warmup import ensure_compiled, load_stages

LONGEST_CASE = 20.0  # s


class Report(NamedTuple):
    file: str
    marks: list[Mark]
    problem: str = ""  # why it can't be run

    @property
    def status(self) -> int:
        return 2 if self.problem else int(any(each.failure for each in self.marks))


def _examine(file: str, done: list[str], parent: Connection) -> None:
    """It sends how things stand before each risky step. What the file prints is dropped."""
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    load_stages()
    parent.send(("loading", None))
    try:
        code = Code.open(file)
    except CodeError as error:
        return parent.send(("refused", str(error)))
    for name in (name for name in code.functions if name not in done):
        parent.send(("marked", mark(code, EXERCISES[name], lambda so_far: parent.send(("trying", so_far)))))
    parent.send(("finished", None))


def examine(file: str, longest: float = LONGEST_CASE) -> Report:
    """After a function that hangs or ends the process, a new one goes on with the next."""
    ensure_compiled()
    context, marks = multiprocessing.get_context("spawn"), list[Mark]()
    while True:
        mine, theirs = context.Pipe(duplex=False)
        process = context.Process(target=_examine, args=(file, [each.exercise for each in marks], theirs))
        process.start()
        theirs.close()
        state, latest, fate = "starting", None, f"was stopped after {longest:g} s; does it ever end?"
        try:
            while state not in ("finished", "refused") and mine.poll(None if state == "starting" else longest):
                state, latest = mine.recv()
                marks += [latest] * (state == "marked")
        except (EOFError, BrokenPipeError):
            fate = "ended the program"
        finally:
            process.kill()
            process.join()
        if state == "finished":
            return Report(file, marks)
        if not isinstance(latest, Mark) or state != "trying" or latest.failure is None:
            return Report(file, marks, str(latest) if state == "refused" else f"{file}: the file {fate}")
        marks.append(latest._replace(failure=latest.failure._replace(message=f"{latest.exercise} {fate}")))
