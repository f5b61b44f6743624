from collections import Counter

import numpy as np

from tests.physics.native.episodes import EPISODES
from tests.physics.native.interpreter import interpreted
from tests.physics.native.measuring import play_all


def test_interpreted_and_compiled_runs_agree_and_reach_nearly_every_line_of_the_kernels(tmp_path, record_property):
    for name, episode in EPISODES.items():
        episode.write(tmp_path / f"{name}.yaml")
    played, ran, missed = interpreted(play_all, tmp_path)
    share, worst = len(ran) / len(ran + missed), Counter(file for file, _ in missed).most_common(5)
    record_property(
        "Kernel coverage",
        f"{share:.1%} of {len(ran + missed):,} statements, in {len(EPISODES)} runs. Most missed: "
        + ", ".join(f"{file} {count}" for file, count in worst),
    )
    differences = {}
    for name, (rows, frozen) in played.items():
        compiled, also_frozen = EPISODES[name].play(tmp_path / f"{name}.yaml")
        assert (rows.keys(), frozen) == (compiled.keys(), also_frozen), name
        for key, row in compiled.items():
            differences[name, key] = float((abs(rows[key] - row) / np.maximum(abs(row), 1)).max())
    assert not {place: size for place, size in differences.items() if not size <= 1e-9}
    assert share >= 0.95, missed
