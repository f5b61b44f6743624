"""The verbs and their flags. Each verb names its handler, which is imported only when it is run."""

import argparse
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml

from app.cli.homework import add_verbs
from app.features.sharing import DEFAULT_PORT
from physics.core.tuning import MAX_THREADS
from physics.scene.files.parsing import parse
from physics.scene.limits import MOST_STEPS
from physics.scene.parts import LARGEST

DEFAULT_SCENE = "tower"


def _number(kind: type, least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            if least <= (value := kind(text)) <= most:
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(
            f"give a {'whole ' * (kind is int)}number from {least:,.0f} to {most:,.0f}, not {text[:60]!r}"
        )

    return read


_seconds, _steps = _number(float, 0, LARGEST), _number(int, 1, MOST_STEPS)


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    pixels = _number(int, 16, 8192)
    return int(pixels(width)), int(pixels(height))


def _code(text: str) -> str:
    if not (0 < len(text.strip()) <= 200 and text.isprintable()):
        raise argparse.ArgumentTypeError("give a word of 1 to 200 characters")
    return text


def _assignment(text: str) -> tuple[str, Any]:
    key, _, value = text.rpartition("=")
    try:
        if key and value:
            parse(b"- " + value.encode(), Path())  # for the limits on nesting and aliases
            return key, yaml.load(value, yaml.CBaseLoader)
    except (yaml.YAMLError, ValueError):
        pass
    raise argparse.ArgumentTypeError(f"give KEY=VALUE, like air=true or ball.velocity=[1,2,0], not {text[:60]!r}")


def _span(text: str) -> tuple[str, list[float]]:
    key, _, span = text.rpartition("=")
    if not key or span.count(":") != 2:
        raise argparse.ArgumentTypeError(f"give KEY=FIRST:LAST:COUNT, like ball.mass=1:5:9, not {text!r}")
    *ends, count = span.split(":")
    (first, last), gaps = map(_number(float, -1e15, 1e15), ends), int(_number(int, 2, 10_000)(count)) - 1
    return key, [float(f"{first + (last - first) * i / gaps:.12g}") for i in range(gaps + 1)]


def build_parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = argparse.ArgumentParser(
        "impulselab",
        description="A lab for rigid-body physics. `impulselab [SCENE]` opens the window.",
        epilog="SCENE is a preset's name or the path of a YAML file.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('impulselab')}")
    verbs = parser.add_subparsers(metavar="COMMAND", required=True)

    def verb(name: str, handler: str, summary: str, scene: bool = True) -> argparse.ArgumentParser:
        command = verbs.add_parser(name, help=summary, description=summary)
        command.set_defaults(handler=handler, own_code=None)
        if scene:
            command.add_argument("scene", metavar="SCENE", help="a preset's name or a file")
        return command

    window = verb("open", "app.cli.launch:open_window", "open the window (the default)", scene=False)
    window.add_argument("scene", metavar="SCENE", nargs="?", default=DEFAULT_SCENE)
    window.add_argument("--paused", action="store_true", help="wait at time zero")
    window.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH")
    window.set_defaults(lesson=None, address=None)
    verb("list", "app.cli.commands:list_presets", "name the presets", scene=False)
    verb("check", "app.cli.commands:check", "validate a scene")

    verb("schema", "app.cli.commands:schema", "print the scene format's JSON Schema, for text editors", scene=False)

    run = verb("run", "app.cli.commands:run", "simulate with no window, and write CSV")
    run.add_argument("--seconds", type=_seconds, required=True)
    run.add_argument("--csv", default="-", metavar="FILE", help="- for standard output, the default")
    run.add_argument("--every", type=_steps, metavar="N", help="write every Nth step")
    run.add_argument(
        "--set", type=_assignment, action="append", default=[], metavar="KEY=VALUE", help="override a value"
    )
    run.add_argument(
        "--sweep", type=_span, metavar="KEY=FIRST:LAST:COUNT", help="tabulate the end of a run for each value"
    )

    render = verb("render", "app.cli.still:render", "draw a PNG picture, or a GIF or MP4 clip, with no display")
    render.add_argument("--seconds", type=_seconds, default=0.0)
    render.add_argument("--out", type=Path, required=True, metavar="FILE")
    render.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH")
    render.add_argument("--overlay", action="store_true", help="include the window's panels")
    render.add_argument("--event", type=_steps, metavar="N", help="show the next step's Nth event in the debugger")

    explain = verb("explain", "app.cli.commands:explain", "print every event of one step")
    explain.add_argument("--step", type=_steps, default=1, metavar="N", help="the first is 1")
    explain.add_argument("--json", action="store_true", help="one object on each line")
    explain.add_argument("--body", nargs="+", default=[], metavar="NAME", help="only one body's events, or one pair's")

    forces = verb("forces", "app.cli.commands:forces", "print a body's free-body diagram")
    forces.add_argument("--body", required=True, metavar="NAME")
    forces.add_argument("--seconds", type=_seconds, default=0.0, help="the moment; by default the first step")
    forces.add_argument("--json", action="store_true", help="one object on each line")

    for command in (window, run, render, explain, forces):
        command.add_argument(
            "--code",
            dest="own_code",
            metavar="FILE.py",
            help="run this file, and let its exercises stand in for stages",
        )
    exercise = verb("exercise", "app.cli.coursework:exercise", "write a file to start an exercise from", scene=False)
    exercise.add_argument("names", metavar="NAME", nargs="*", help="one or more, or all; with none, they are listed")
    exercise.add_argument("--out", metavar="FILE.py", help="by default NAME.py; - for standard output")
    mark = verb("mark", "app.cli.coursework:mark", "run students' files, unconfined, against the engine", scene=False)
    mark.add_argument("files", type=Path, metavar="FILE.py", nargs="+", help="or a folder of them")
    mark.add_argument("--json", action="store_true", help="one object for each file, on a line")
    mark.add_argument("--csv", metavar="FILE", help="write the table of marks here too; - for standard output")
    mark.add_argument("--scenes", type=Path, metavar="FOLDER", help="for failing cases; by default beside each file")

    lesson = verb("lesson", "app.cli.launch:open_window", "open a lesson in the window", scene=False)
    lesson.add_argument("lesson", metavar="LESSON", help="a built-in lesson's name or a file")
    lesson.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH")
    lesson.set_defaults(scene=DEFAULT_SCENE, paused=True, address=None)
    lessons = verb("lessons", "app.cli.lessons:lessons", "list the lessons, or check them", scene=False)
    lessons.add_argument("names", metavar="LESSON", nargs="*", help="names or files; all the built-in ones by default")
    lessons.add_argument(
        "--check", action="store_true", help="run each, and compare its prediction with the simulation"
    )
    add_verbs(verb)

    serve = verb("serve", "app.cli.sharing:serve", "host a scene for a class, with no window")
    serve.add_argument("--port", type=_number(int, 0, 65535), default=DEFAULT_PORT, help="0 takes any free one")
    serve.add_argument("--code", type=_code, metavar="WORD", help="that guests must give; made up by default")
    serve.add_argument("--seconds", type=_seconds, help="stop after this much of the scene's time")
    serve.add_argument("--network", action="store_true", help="listen on the local network, not only this computer")
    serve.add_argument("--allow-edits", action="store_true", help="let every guest change the world")

    join = verb("join", "app.cli.sharing:join", "join a host, in a window or to log CSV", scene=False)
    join.add_argument("address", metavar="HOST:PORT")
    join.add_argument("--code", type=_code, required=True, metavar="WORD")
    join.add_argument("--name", default="", help="that others see")
    join.add_argument("--csv", metavar="FILE", help="log what would be drawn, with no window; - for standard output")
    join.add_argument("--seconds", type=_seconds, help="leave after this long")
    join.add_argument("--save", metavar="FILE", help="at the end, save the world as last seen")
    join.set_defaults(scene=DEFAULT_SCENE, paused=True, lesson=None, size=(1280, 720))

    bench = verb("bench", "app.cli.commands:bench", "time whole steps, and each stage")
    bench.add_argument("--steps", type=_steps, default=300, metavar="N")
    bench.add_argument("--threads", type=_number(int, 1, MAX_THREADS), default=1, metavar="T")
    bench.add_argument("--json", action="store_true")
    return parser, list(verbs.choices)
