"""What a lesson's page asks of the window: the view, the drawings, the panel and the plot."""

from typing import NamedTuple

import numpy as np

from app.features.lessons.session import Session
from physics.analysis.quantities import QUANTITIES, Probe
from physics.core.ndarrays import Floats
from physics.scene.formulas import evaluate

_FORMULA_POINTS = 41


class Staging(NamedTuple):
    view: str | None  # to turn to
    drawings: tuple[str, ...]
    panel: str  # the one open section of the Measure panel
    plot: tuple[Probe, list[Probe]] | None  # its x quantity, and its curves


def _probe(quantity: str, subject: str) -> Probe:
    return Probe(quantity, "" if QUANTITIES[quantity].owner == "system" else subject)


def staging(session: Session, present_view: str, scene_drawings: tuple[str, ...]) -> Staging:
    """Each setting holds until a later step changes it. A view that only holds is left as the student has moved it."""
    steps, plot = session.passed, session.lesson.plot
    view = next((step.view for step in reversed(steps) if step.view), None)
    drawings = next((step.show for step in reversed(steps) if step.show is not None), scene_drawings)
    panel = next((step.panel for step in reversed(steps) if step.panel), "plot")
    subjects = (plot.of[:4] if plot else ()) or ("",)
    return Staging(
        view if view != present_view or steps[-1].view else None,
        drawings if session.page else (),
        "plot" if session.page == session.last_page and plot else panel,
        (_probe(plot.x, subjects[0]), [_probe(plot.y, each) for each in subjects]) if plot else None,
    )


def formula_points(session: Session) -> tuple[Floats, Floats] | None:
    """The plot's formula against time, but not before the prediction is made. Raises SceneError."""
    plot = session.lesson.plot
    if plot is None or not plot.formula or plot.x != "time" or session.page == 0:
        return None
    times = np.linspace(0, session.end * session.source.time_step(session.values), _FORMULA_POINTS)
    return times, np.array([evaluate(plot.formula, session.values | {"t": t}) for t in times.tolist()])
