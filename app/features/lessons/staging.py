"""Setting the screen as a lesson's steps ask: the view, the drawings, the panel and the plot."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from app.features.lessons.formulas import evaluate
from app.features.lessons.session import Session
from app.render.scenery import Switches
from physics import SceneError
from physics.analysis.quantities import QUANTITIES, Probe
from physics.core.tuning import STEP

if TYPE_CHECKING:
    from app.shell.screen import Screen

_FORMULA_POINTS = 41


def _probe(quantity: str, subject: str) -> Probe:
    return Probe(quantity, "" if QUANTITIES[quantity].owner == "system" else subject)


def _set_plot(screen: Screen, session: Session) -> None:
    wanted, plot = session.lesson.plot, screen.dock.plot
    if wanted is None:
        return
    subjects = wanted.of[:4] or ("",)
    plot.x, plot.curves, plot.formula = (
        _probe(wanted.x, subjects[0]),
        [_probe(wanted.y, each) for each in subjects],
        None,
    )
    if wanted.formula and wanted.x == "time" and session.page > 0:  # not before the prediction is made
        times = np.linspace(0, session.end * STEP, _FORMULA_POINTS)
        try:
            plot.formula = (
                times,
                np.array([evaluate(wanted.formula, session.values | {"t": t}) for t in times.tolist()]),
            )
        except SceneError as error:
            screen.lab.messages.problem = f"The plot's formula: {error}"


def stage(screen: Screen, session: Session) -> None:
    """Each setting holds until a later step changes it."""
    steps, session.staged = session.staged, []
    if not steps:
        return
    view = next((step.view for step in reversed(steps) if step.view), None)
    if view is not None and (view != screen.view_name or steps[-1].view):
        screen.look(view)
    shown = next((step.show for step in reversed(steps) if step.show is not None), screen.lab.workspace.scene.show)
    screen.switches = Switches(**{"forces": False} | dict.fromkeys(shown if session.page else (), True))
    panel = next((step.panel for step in reversed(steps) if step.panel), "plot")
    screen.dock.show_only("plot" if session.page == session.last_page and session.lesson.plot else panel)
    _set_plot(screen, session)
