"""`impulselab homework make` and `impulselab homework mark`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from app.model.errors import CommandError


def add_verbs(verb: Callable[..., ArgumentParser]) -> None:
    command = verb("homework", "", "hand lessons out as one file, or mark a folder of answers", scene=False)
    actions = command.add_subparsers(metavar="ACTION", required=True)

    making = actions.add_parser("make", help="write lessons into one file, with numbers that differ for each student")
    making.add_argument("lessons", metavar="LESSON", nargs="+", help="built-in lessons' names, or files")
    making.add_argument("--out", type=Path, required=True, metavar="FILE")
    making.add_argument("--title", default="", help="by default the file's name")
    making.add_argument("--replace", action="store_true", help="write over FILE; answers to the old one won't fit")
    making.set_defaults(handler="app.cli.homework:make")

    marking = actions.add_parser("mark", help="work out a table of marks from the students' answers")
    marking.add_argument("homework", metavar="HOMEWORK", type=Path, help="the file that was handed out")
    marking.add_argument("folder", metavar="FOLDER", type=Path, help="of the students' files")
    marking.add_argument("--csv", default="-", metavar="FILE", help="- for standard output, the default")
    marking.set_defaults(handler="app.cli.homework:mark")


def make(arguments: Namespace) -> None:
    from app.features.lessons.homework.making import described, hand_out
    from app.features.lessons.model import LessonFile

    if arguments.out.is_file() and not arguments.replace:
        raise CommandError(f"{arguments.out} exists. Choose another name, or give --replace.")
    homework = hand_out([LessonFile.open(name) for name in arguments.lessons], arguments.out, arguments.title)
    print(f"{arguments.out}: {described(homework)}")


def mark(arguments: Namespace) -> int:
    """The status is 1 if some file could not be marked."""
    from app.features.lessons.homework import marking
    from app.features.lessons.homework.handout import Homework
    from app.features.lessons.storing import store

    homework, folder = Homework.open(arguments.homework), arguments.folder
    paths = marking.handed_in(folder)
    rows = marking.in_order(filter(None, (marking.mark(homework, path, folder) for path in paths)))
    if arguments.csv == "-":
        sys.stdout.write(marking.as_csv(homework, rows))
    elif (target := Path(arguments.csv)).resolve() in {each.resolve() for each in (*paths, arguments.homework)}:
        raise CommandError(
            f"{target} is the homework or a student's file. Give the table another name, ending in .csv."
        )
    else:
        store(target, marking.as_csv(homework, rows).encode("utf-8-sig"))
    for row in rows:
        if row.note:
            print(f"{row.file}: {row.note}", file=sys.stderr)
    return int(not all(row.student for row in rows))
