"""What one student is shown of a question. Nothing that gives the answer away is in it before its time."""

from app.features.sharing import messages as m
from app.model.poll import Bar, Poll, Round


def _cut(text: str) -> str:
    return text[:5000]


class Ballots:
    def __init__(self, poll: Poll) -> None:
        self.poll = poll
        self._bars: tuple[int, list[Bar]] = -1, []

    def bars(self, asked: Round) -> list[Bar]:
        if self._bars[0] != (revision := self.poll.revision):
            self._bars = revision, asked.bars[: m.MOST_CHOICES]
        return self._bars[1]

    def of(self, key: str, problem: str = "") -> m.Ballot:
        if (asked := self.poll.present) is None:
            return m.Ballot()
        question, answer = asked.question, vote[1] if (vote := asked.votes.get(key)) else None
        right, reply = question.mark(answer) if asked.judged and answer is not None else (None, "")
        outcome = [reply, f"The answer: {question.spelt(question.right)}", question.why] * asked.judged
        return m.Ballot(
            question=asked.number,
            lesson=_cut(asked.lesson),
            text=_cut(question.text),
            choices=[*map(_cut, question.choices[: m.MOST_CHOICES])],
            unit=_cut(question.unit),
            open=asked.open,
            chosen=int(answer or 0) if question.choices else 0,
            given="" if answer is None else _cut(question.spelt(answer)),
            problem=_cut(problem),
            bars=[(_cut(bar.label), *bar[1:]) for bar in self.bars(asked)] if asked.revealed else [],
            right=right,
            outcome=[_cut(line) for line in outcome if line],
        )
