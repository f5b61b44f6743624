import argparse
import platform

from tests.benchmarks import app_costs, features, idle, installed, peers, release, scaling, soundness

TABLES = {
    "peers": peers.side_by_side,
    "large": peers.ten_times,
    "release": release.beside_the_first,
    "profile": peers.profile,
    "threads": scaling.threads,
    "random": soundness.random_scenes,
    "scale": scaling.scale,
    "terrain": scaling.terrains,
    "tracing": scaling.tracing,
    "files": features.files,
    "gravitation": features.gravitation,
    "ships": features.ships,
    "classroom": features.classroom,
    "drawing": app_costs.drawing,
    "idle": idle.still_window,
    "startup": installed.startup,
    "shipped": installed.steps,
}

parser = argparse.ArgumentParser(
    "python -m tests.benchmarks", description="Prints Markdown tables. Run nothing else meanwhile."
)
parser.add_argument("tables", nargs="*", default=["peers"], metavar="TABLE", help=f"{', '.join(TABLES)}, or all")
chosen = parser.parse_args().tables
print(f"{platform.platform()}, Python {platform.python_version()}")
for name in TABLES if chosen == ["all"] else chosen:
    header, *rows = TABLES[name]()
    print("", *(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)), sep="\n", flush=True)
