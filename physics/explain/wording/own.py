"""The calls of a student's functions."""

from typing import Any

from physics.explain.entry import Entry
from physics.explain.wording.phrases import Words, count
from physics.runtime.exercises.answers import spelled
from physics.runtime.exercises.exercise import Answer

_LONGEST = 400  # letters


def _listed(answer: Answer) -> str:
    text = ", ".join(f"{name} = {spelled(value, 4)}" for name, value in answer.items())
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"


def called(e: Entry, _: Any) -> Words:
    call = e.recording.calls[e.data.call]
    name = call.exercise.name
    if call.fault:
        return f"Your {name} differs from the engine: {call.verdict}.", _listed(call.answer)
    about = " and ".join(call.names) if len(call.names) <= 2 else f"{len(call.names):,} bodies"
    if "pairs" in call.answer:
        about = f"{count(len(call.names), 'collider')}, with {count(len(call.answer['pairs']), 'pair')}"
    return f"Your {name} answers for {about}, and the engine agrees.", _listed(call.answer)
