"""Many random scenes with random edits: how many go wrong, and how many say so."""

import logging
from concurrent.futures import ProcessPoolExecutor

from tests.random_scenes import GAIN, try_scene

SCENES = 10_000


def random_scenes():
    with ProcessPoolExecutor(initializer=logging.disable) as pool:
        outcomes = list(pool.map(try_scene, range(SCENES), chunksize=10))
    questions = {
        f"gained over {GAIN:.0%} of their energy": lambda each: each.gained > GAIN,
        "let a body out of the pen": lambda each: each.escaped,
        "froze a body": lambda each: each.frozen,
        "did one of those with no warning": lambda each: not each.sound and not each.warnings,
        "raised a warning": lambda each: each.warnings,
    } | {
        f"of the kind `{kind}`": lambda each, kind=kind: any(warning.kind == kind for warning in each.warnings)
        for kind in ("energy", "open joint", "unsolved")
    }
    yield [f"Of {SCENES:,} random scenes", "", "First seeds"]
    for label, question in questions.items():
        seeds = [seed for seed, each in enumerate(outcomes) if question(each)]
        yield [label, str(len(seeds)), ", ".join(map(str, seeds[:4]))]
