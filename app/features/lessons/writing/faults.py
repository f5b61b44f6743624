"""What is wrong with a draft, in the form's words and not a file's."""

from physics.scene.errors import Location, Problem

_PLACES = {
    "sections": "question", "set": "move sliders", "until": "pause at", "seconds": "length", "select": "the body",
    "goal": "won if", "controls": "student moves", "solution": "a way to win", "report": "after a try",
    "min": "least", "max": "most", "name": "symbol", "vary": "homework varies", "world": "change the world",
}  # fmt: skip
_WORDS = {
    "this key is needed; add it": "fill this in",
    "mark exactly one choice with right: true": "mark the right one",
    "give it choices, or a number's answer, or a challenge's goal": "give it choices, an answer, or a test of winning",
}


def page_of(location: Location) -> int:
    """The form's page: 0 for the lesson's, and then one for each question."""
    return int(location[1]) + 1 if location[:1] == ("sections",) and len(location) > 1 else 0


def in_words(problem: Problem) -> str:
    if problem.location[:1] == ("scene",):
        return problem._replace(line=None).describe("")
    places: list[str] = []
    for part in problem.location:
        if isinstance(part, int):
            places[-1] = f"{places[-1].removesuffix('s')} {part + 1}"
        elif part != "question":
            places.append(_PLACES.get(part, part))
    text = ": ".join(filter(None, (", ".join(places), _WORDS.get(problem.message, problem.message))))
    return text[:1].upper() + text[1:]
