"""`impulselab lessons`."""

import sys
from argparse import Namespace

from app.features.lessons.model import LessonFile, shipped


def _check(source: LessonFile) -> bool:
    """One line, with the first result that misses or else the first of all. Each miss is explained on stderr."""
    from app.features.lessons.checking import findings  # loads the engine

    found = list(findings(source))
    misses = [each for each in found if not each.holds]
    shown = next((each.outcome for each in misses + found if each.outcome), "it has no result to measure")
    print(f"{'MISS' if misses else 'ok  '} {source.name}: {shown}", flush=True)
    for miss in misses:
        print(f"     {miss}", file=sys.stderr, flush=True)
    return not misses


def lessons(arguments: Namespace) -> int:
    sources = [LessonFile.open(name) for name in arguments.names] or shipped()
    if arguments.check:
        return int(not all([_check(source) for source in sources]))
    names, topics = max(21, *(len(each.name) for each in sources)), max(10, *(len(s.lesson.topic) for s in sources))
    for source in sources:
        print(f"{source.name:{names}} {source.lesson.topic:{topics}} {source.lesson.title}")
    return 0
