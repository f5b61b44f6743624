"""`impulselab exercise` and `impulselab mark`."""

import csv
import json
import os
import shlex
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tqdm import tqdm

from app.cli.commands import output
from app.model.csv_log import as_text
from app.model.errors import CommandError
from physics.runtime.exercises.answers import spelled
from physics.runtime.exercises.kinds import EXERCISES, starting_file
from physics.scene.errors import SceneError, suggestion
from physics.scene.files.writer import save_scene
from physics.scene.model import Scene
from physics.scene.parts import validate

if TYPE_CHECKING:
    from physics.analysis.examiner import Report
    from physics.analysis.marking import Mark


def exercise(arguments: Namespace) -> None:
    """With no name, it lists them."""
    names = [name.lower().replace("-", "_").removesuffix(".py") for name in arguments.names]
    if not names:
        for name, each in EXERCISES.items():
            print(f"{name:19}{each.summary}")
        return
    if unknown := [name for name in names if name not in (*EXERCISES, "all")]:
        raise CommandError(f"there is no exercise '{unknown[0]}'; {suggestion(unknown[0], [*EXERCISES, 'all'])}")
    chosen = [each for name, each in EXERCISES.items() if name in names or "all" in names]
    file = arguments.out or f"{chosen[0].name if len(chosen) == 1 else 'coursework'}.py"
    if file != "-" and os.path.lexists(file):
        raise CommandError(f"{file}: there is such a file already, and it may hold your work; give --out another name")
    with output(file) as stream:
        stream.write(starting_file(chosen))
    if file != "-":
        print(f"Wrote {file}. The task is in its docstring.")


def _failing_scene(file: str, mark: "Mark", folder: Path | None) -> str | None:
    """Its path. A pass takes away the scene of an earlier failure."""
    path = (folder or Path(file).parent) / f"{Path(file).stem}.{mark.exercise}.failing.yaml"
    try:
        path.unlink(missing_ok=True)
        if failure := mark.failure:
            path.parent.mkdir(parents=True, exist_ok=True)
            title = f"{mark.exercise}: {failure.case.name}"
            save_scene(
                validate(Scene, {"title": title, "about": f"What went wrong: {failure.message}"} | failure.case.scene),
                path,
            )
            return str(path)
    except (OSError, SceneError) as error:
        print(f"{path}: can't be written: {getattr(error, 'strerror', error)}; give --scenes a folder", file=sys.stderr)
    return None


def _as_dict(report: "Report", folder: Path | None) -> dict[str, Any]:
    exercises = []
    for mark in report.marks:
        failure, scene = mark.failure, _failing_scene(report.file, mark, folder)
        about = failure and {"case": failure.case.name, "message": failure.message, "line": failure.line}
        wrong = failure and about and about | {"scene": scene, "call": failure.call}
        exercises.append({"exercise": mark.exercise, "passed": mark.passed, "cases": mark.cases, "failure": wrong})
    return {"file": report.file, "status": report.status, "problem": report.problem or None, "exercises": exercises}


def _in_full(report: dict[str, Any]) -> Iterator[str]:
    for mark in report["exercises"]:
        failure = mark["failure"]
        yield f"{'FAIL' if failure else 'ok  '} {mark['exercise']}: {mark['passed']} of {mark['cases']} cases"
        if not failure:
            continue
        yield f"     Smallest failing case: {failure['case']}"
        yield f"     {f'Line {line}: ' if (line := failure['line']) else ''}{failure['message']}"
        for key, heading in (("inputs", "Given"), ("answer", "Yours"), ("expected", "Engine")):
            for i, (name, value) in enumerate(failure["call"][key].items() if failure["call"] else ()):
                yield f"     {heading * (i == 0):7}{name} = {spelled(value)}"
        if failure["scene"]:
            yield f"     To see it: impulselab {_quoted(failure['scene'])} --paused --code {_quoted(report['file'])}"


def _quoted(path: str) -> str:
    path = os.path.join(".", path) if path.startswith("-") else path
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(path)


def _table(reports: list[dict[str, Any]]) -> Iterator[list[str]]:
    """A row for each file, and a column for each exercise that any has."""
    marks = [{each["exercise"]: each for each in report["exercises"]} for report in reports]
    names = [name for name in EXERCISES if any(name in each for each in marks)]
    yield ["file", *names, "right", "notes"]
    for report, own in zip(reports, marks):
        faults = [f"{name}: {each['failure']['message']}" for name, each in own.items() if each["failure"]]
        counts = [f"{own[name]['passed']} of {own[name]['cases']}" if name in own else "" for name in names]
        yield [report["file"], *counts, str(len(own) - len(faults)), report["problem"] or "; ".join(faults)]


def mark(arguments: Namespace) -> int:
    from physics.analysis.examiner import examine  # loads the engine
    from physics.runtime.warmup import ensure_compiled

    files = [str(each) for given in arguments.files for each in _files_in(given)]
    ensure_compiled()
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        found = tqdm(pool.map(examine, files), "Marking", len(files), leave=False, disable=None if files[1:] else True)
        reports = [_as_dict(report, _folder_for(report.file, files, arguments.scenes)) for report in found]
    if arguments.csv:
        with output(arguments.csv) as stream:
            csv.writer(stream).writerows(map(as_text, row) for row in _table(reports))
    if arguments.csv != "-":
        with output("-") as stream:
            print(*_lines(reports, arguments.json), sep="\n", file=stream)
    if len(reports) == 1 and reports[0]["problem"]:
        print(reports[0]["problem"], file=sys.stderr)
    return max(report["status"] for report in reports)


def _files_in(given: Path) -> list[Path]:
    if not (found := sorted(given.glob("*.py")) if given.is_dir() else [given]):
        raise CommandError(f"{given}: this folder has no .py files")
    return found


def _folder_for(file: str, files: list[str], scenes: Path | None) -> Path | None:
    """Files of one name, each in its student's folder, must not share their scenes."""
    namesakes = sum(Path(each).stem == Path(file).stem for each in files) > 1
    return scenes / f"{files.index(file) + 1}-{Path(file).absolute().parent.name}" if scenes and namesakes else scenes


def _lines(reports: list[dict[str, Any]], as_json: bool) -> Iterator[str]:
    if as_json:
        yield from (json.dumps(report, ensure_ascii=False) for report in reports)
    elif len(reports) == 1:
        yield from _in_full(reports[0])
    else:
        rows = [[" ".join(cell.split()) for cell in row] for row in _table(reports)]
        widths = [max(map(len, column)) for column in zip(*rows)]
        yield from ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
