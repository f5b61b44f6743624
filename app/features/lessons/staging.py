"""What a lesson's page asks of the plot."""

import numpy as np

from app.features.lessons.format import Plot
from app.features.lessons.session import Session
from physics.analysis.quantities import QUANTITIES, Probe
from physics.core.ndarrays import Floats
from physics.scene.formulas import evaluate

_FORMULA_POINTS = 41


def _probe(quantity: str, subject: str) -> Probe:
    return Probe(quantity, "" if QUANTITIES[quantity].owner == "system" else subject)


def probes(plot: Plot) -> tuple[Probe, list[Probe]]:
    """Its x quantity, and its curves."""
    subjects = plot.of[:4] or ("",)
    return _probe(plot.x, subjects[0]), [_probe(plot.y, each) for each in subjects]


def formula_points(session: Session) -> tuple[Floats, Floats] | None:
    """The plot's formula against time, but not beside a question. Raises SceneError."""
    plot, values = session.here.plot, session.scope.values
    if plot is None or not plot.formula or plot.x != "time" or session.here.kind == "question":
        return None
    times = np.linspace(0, session.end * session.source.time_step(session.setup), _FORMULA_POINTS)
    return times, np.array([evaluate(plot.formula, {**values, "t": t}) for t in times.tolist()])
