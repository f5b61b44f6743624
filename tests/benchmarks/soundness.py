"""Many random scenes with random edits: how many go wrong, and how many say so."""

import logging
from concurrent.futures import ProcessPoolExecutor

from tests.random_scenes import GAIN, rigged_scene, try_scene

SCENES, RIGGED = 10_000, 2_000


def random_scenes():
    with ProcessPoolExecutor(initializer=logging.disable) as pool:
        outcomes = list(pool.map(try_scene, range(SCENES), chunksize=10))
        rigged = list(pool.map(try_scene, range(RIGGED), [rigged_scene] * RIGGED, chunksize=10))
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
    yield ["", f"Of {SCENES:,} plain scenes", "First seeds", f"Of {RIGGED:,} rigged scenes", "First seeds"]
    for label, question in questions.items():
        found = ([seed for seed, each in enumerate(tried) if question(each)] for tried in (outcomes, rigged))
        yield [label, *(cell for seeds in found for cell in (str(len(seeds)), ", ".join(map(str, seeds[:4]))))]
