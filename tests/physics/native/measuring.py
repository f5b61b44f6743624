"""Playing the episodes under the coverage library. Only the lines inside kernels count."""

import inspect
from pathlib import Path

import coverage

from physics.native.kernels import KERNELS
from tests.physics.native.episodes import EPISODES


def _body_lines(function):
    lines, first = inspect.getsourcelines(function)
    start = next(i for i, line in enumerate(lines) if line.startswith("def "))
    return range(first + start + 1, first + len(lines))


def play_all(folder):
    """Each episode's numbers; the kernels' lines that ran; and those that didn't. A line is a file and a number."""
    import physics.api.world  # noqa: F401  so that every kernel is known

    files = {function.__code__.co_filename for function in KERNELS}
    meter = coverage.Coverage(data_file=None, config_file=False, include=list(files))
    with meter.collect():
        played = {name: episode.play(folder / f"{name}.yaml") for name, episode in EPISODES.items()}
    inside = {(function.__code__.co_filename, line) for function in KERNELS for line in _body_lines(function)}
    ran, missed = [], []
    for file in sorted(files):
        _, statements, _, missing, _ = meter.analysis2(file)
        for line in statements:
            if (file, line) in inside:
                (missed if line in missing else ran).append(("/".join(Path(file).parts[-2:]), line))
    return played, ran, missed
