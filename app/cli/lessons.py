"""`impulselab lessons`."""

from argparse import Namespace

from app.features.lessons.model import LessonFile, shipped


def lessons(arguments: Namespace) -> int:
    sources, missed = [LessonFile.open(name) for name in arguments.names] or shipped(), False
    for source in sources:
        if not arguments.check:
            print(f"{source.name:22}{source.lesson.topic:11}{source.lesson.title}")
            continue
        from app.features.lessons.measuring import run_alone  # loads the engine

        found, unit = run_alone(source, source.defaults), source.lesson.result.unit
        numbers = f"predicted {found.predicted:.6g} {unit}".strip(), f"measured {found.measured:.6g} {unit}".strip()
        print(
            f"{'ok  ' if found.holds else 'MISS'} {source.name}: {', '.join(numbers)}, error {found.error:.3f} %",
            flush=True,
        )
        missed |= not found.holds
    return int(missed)
