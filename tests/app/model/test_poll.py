import pytest

from app.model.poll import Poll, Voter
from tests.app.features.sharing.questions import CHOICE, NUMBER


def voter(number):
    return Voter(str(number), f"student {number}", "phone")


def test_a_device_has_one_answer_which_it_may_change_until_the_question_closes():
    asked = (poll := Poll()).ask("Fall", CHOICE)
    assert [poll.vote(voter(i), 1, place) for i, place in ((1, "1"), (2, "2"), (1, "3"), (3, "3"))] == [""] * 4
    assert all(poll.vote(voter(2), 1, typed) for typed in ("0", "4", "-1", "", "two", "1.5", "1e0", "100" * 9))
    poll.show(asked, open=False)
    assert poll.vote(voter(4), 1, "1") == "That question has closed."
    assert [tuple(bar) for bar in asked.bars] == [
        ("Heavy", 0, False),
        ("<i>Together</i>", 1, False),
        ("Light", 2, False),
    ]
    poll.show(asked, judged=True)
    assert [bar.right for bar in asked.bars] == [False, True, False] and asked.favourite == 3
    poll.ask("Fall", CHOICE)
    assert poll.vote(voter(1), 1, "2") and not poll.vote(voter(1), 2, "2")
    assert [(row[0], row[3], row[-1]) for row in poll.table()[1:]] == [
        (1, "student 1", 0), (1, "student 2", 1), (1, "student 3", 0), (2, "student 1", 1)
    ]  # fmt: skip


def test_numbers_are_read_as_typed_and_a_near_miss_is_not_counted_with_the_right_ones():
    asked = (poll := Poll()).ask("Fall", NUMBER)
    typed = ["2,02", "2.0 s", "2030 ms", "1.97", "4.08", "4.1", *map(str, range(10, 16))]
    assert not any(poll.vote(voter(i), 1, text) for i, text in enumerate(typed))
    poll.show(asked, judged=True)
    assert [tuple(bar) for bar in asked.bars[:3]] == [("1.97 s", 1, False), ("2.02 s", 3, True), ("4.08 s", 2, False)]
    assert asked.bars[-1] == ("Others", 3, False) and sum(bar.votes for bar in asked.bars) == len(typed)


@pytest.mark.parametrize(
    "typed", ["soon", "nan", "1e999", "9^9^9^9", "3 kg", "1" * 41, "__import__('os')", "1 s^9^9^9"]
)
def test_what_is_no_number_is_refused_with_a_reason(typed):
    asked = (poll := Poll()).ask("Fall", NUMBER)
    assert poll.vote(voter(1), 1, typed) and not asked.votes and asked.favourite is None and not asked.bars
