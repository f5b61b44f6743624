"""The commands that need no OpenGL."""

import json
import math
import os.path
import sys
import time
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

from tqdm import tqdm

import physics
from app.cli.sources import source_of
from app.model.errors import CommandError
from physics.runtime.calendar import span
from physics.scene.advice import advice_on
from physics.scene.contents import contents_of
from physics.scene.files.parsing import lines_of
from physics.scene.files.reader import open_scene
from physics.scene.files.replacing import replacing
from physics.scene.files.schema import scene_schema
from physics.scene.limits import MOST_STEPS
from physics.scene.model import Player, Scene


def counted(steps: int) -> Iterable[int]:
    """Steps from 1, with a progress bar on standard error once it has taken a while."""
    return tqdm(range(1, steps + 1), "Simulating", unit=" steps", delay=2, leave=False, mininterval=0.5)


def steps_in(seconds: float, scene: Scene) -> int:
    if seconds > (most := span(MOST_STEPS, scene.world.time_step)):
        raise CommandError(
            f"--seconds: give a number from 0 to {most:,.10g}, which is {MOST_STEPS:,} steps, not {seconds:g}"
        )
    return round(seconds / scene.world.time_step)


@contextmanager
def output(name: str) -> Iterator[TextIO]:
    """A new file fills as the rows come, so that it can be watched. An old one stays until the new one is whole."""
    if name == "-":
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")  # type: ignore[union-attr]
        yield sys.stdout
        return
    try:
        with (
            replacing(Path(name)) if os.path.isfile(name) else nullcontext(Path(name)) as path,
            path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file,
        ):
            yield file
    except OSError as error:
        raise CommandError(f"{name}: can't be written: {error.strerror}; choose another place") from None


def list_presets(_: Namespace) -> None:
    for name in physics.presets():
        print(f"{name:22}{open_scene(name).scene().title}" if sys.stdout.isatty() else name)


def check(arguments: Namespace) -> None:
    file = open_scene(arguments.scene)
    scene = file.scene()
    from physics.analysis.quantities import check_plots  # after the text has passed, since it loads Numba
    from physics.runtime.members import members_of

    with file.located():
        check_plots(scene)
        bodies = sum(member.body is not None for member in members_of(scene))
    advice = list(islice(advice_on(scene), 20))
    lines = lines_of(file.content, {problem.location for problem in advice}) if advice else {}
    for problem in sorted(advice, key=lambda problem: lines[problem.location]):
        print(f"warning: {problem._replace(line=lines[problem.location]).describe(str(file.path))}", file=sys.stderr)
    print(f"{arguments.scene}: valid. Bodies: {bodies}. Joints: {len(contents_of(scene).joints)}.")


def schema(_: Namespace) -> None:
    print(json.dumps(scene_schema(), indent=1))


def load_world(scene: str, threads: int | None = None, code: str | None = None) -> "physics.World":
    """As `physics.load`, but a bad file is refused before the engine is imported."""
    source = source_of(scene)
    description = source.scene(())
    with source.located():
        world = physics.World(description, threads=threads)
    world.use_code(code or ())
    return world


def run(arguments: Namespace) -> None:
    """A sweep runs once for each value, which it adds as a column. Without --every it keeps only each run's end."""
    source = source_of(arguments.scene)
    scene = source.scene(arguments.set)
    swept, values = arguments.sweep or ("", [])
    steps_in(arguments.seconds, scene)
    if (total := len(values) * arguments.seconds) > (most := span(MOST_STEPS, scene.world.time_step)):
        raise CommandError(
            f"--sweep and --seconds come to {total:,.0f} seconds, and the limit is {most:,.10g}; ask for less"
        )
    runs = [(source.scene([*arguments.set, (swept, value)]), [value]) for value in values] or [(scene, [])]
    with source.located():
        worlds = chain([physics.World(runs[0][0])], (physics.World(each) for each, _ in runs[1:]))
    from app.model.csv_log import CsvLog
    from physics.api.view import View
    from physics.runtime.exercises.code import Code

    code = arguments.own_code and Code.open(arguments.own_code)
    with output(arguments.csv) as stream:
        log, every = CsvLog(stream, *[swept] * bool(swept)), arguments.every or (0 if swept else 1)
        for world, (_, further) in zip(worlds, runs):
            View(world).use_code(code)
            for step in chain([0], counted(steps := steps_in(arguments.seconds, world.scene))):
                world.step(min(step, 1))
                if step % every == 0 if every else step == steps:
                    log.write(world, *further)


def explain(arguments: Namespace) -> None:
    if len(arguments.body) > 2:
        raise CommandError(f"--body takes one name or two, not {len(arguments.body)}")
    world = load_world(arguments.scene, code=arguments.own_code)
    for name in arguments.body:
        world[name]
    for _ in counted(arguments.step - 1):
        world.step()
    trace = world.trace_step(*arguments.body)
    with output("-") as stream:
        for number, event in enumerate(trace, 1):
            if arguments.json:
                print(json.dumps(event.as_dict(), ensure_ascii=False), file=stream)
            else:
                print(f"{number:5}  {event.substep or ' '} {event.stage:9} {event.text}", file=stream)
                if event.formula:
                    print(f"{'':19}{event.formula}", file=stream)
    if trace.lost:
        print(
            f"The trace was cut short: {trace.lost} more events were not kept. Narrow it with --body.", file=sys.stderr
        )
    elif not trace:
        print("Nothing happened in this step: every body is asleep or static.", file=sys.stderr)


def forces(arguments: Namespace) -> None:
    """A force is the mean over a step, so at least one is taken."""
    world = load_world(arguments.scene, code=arguments.own_code)
    world[arguments.body]
    for _ in counted(max(steps_in(arguments.seconds, world.scene), 1)):
        world.step()
    body = world[arguments.body]
    if not math.isfinite(body.mass) or isinstance(body.description, Player):
        raise CommandError(f"--body: forces don't move '{body.name}'; name a body that is not static or on a path")
    with output("-") as stream:
        for force in body.free_body:
            if arguments.json:
                print(json.dumps(force.as_dict(), ensure_ascii=False), file=stream)
            else:
                print(*map(_in_words, force.parts or [force]), sep="\n", file=stream)


def _in_words(force: "physics.Force") -> str:
    def listed(vector: Any) -> str:
        return ", ".join(
            f"{round(part, 5 - math.ceil(math.log10(math.hypot(*vector) or 1))) + 0.0:.5g}" for part in vector
        )

    size, couple = math.hypot(*force.force), math.hypot(*force.torque)
    besides = f", with a couple of ({listed(force.torque)}) N·m" * (couple > 1e-6 * size)
    return f"{force.label}: {size:.5g} N = ({listed(force.force)}) N, at ({listed(force.point)}) m{besides}"


def bench(arguments: Namespace) -> None:
    world = load_world(arguments.scene, arguments.threads)
    from physics.api.view import View
    from physics.runtime.warmup import load_stages

    load_stages()
    spent, start = View(world).seconds, time.perf_counter()
    world.step(arguments.steps)
    milliseconds = 1000 / arguments.steps
    total = (time.perf_counter() - start) * milliseconds
    stages = {name: seconds * milliseconds for name, seconds in spent.items()}
    if arguments.json:
        print(
            json.dumps({"ms_per_step": total, "stages": stages, "steps": arguments.steps, "threads": arguments.threads})
        )
    else:
        for name, value in (*stages.items(), ("whole step", total)):
            print(f"{name:12}{value:9.3f} ms")
