"""How each kind of event is drawn. A new kind gets a row here."""

from collections.abc import Callable

from app.features.debugger.pictures import collision, motion, player
from app.features.debugger.pictures.canvas import Canvas
from physics.core import events as ev

PICTURES: dict[type, Callable[[Canvas], None]] = {
    ev.SweepStarted: collision.sweep,
    ev.SweepSkipped: collision.sweep,
    ev.Opened: collision.sweep,
    ev.Closed: collision.sweep,
    ev.BoxesCompared: collision.sweep,
    ev.SweepEnded: collision.sweep,
    ev.Promoted: collision.promote,
    ev.Reused: collision.promote,
    ev.TriangleFound: collision.triangle,
    ev.AxisTested: collision.shadows,
    ev.AxisChosen: collision.shadows,
    ev.Advanced: collision.shadows,
    ev.FacesPicked: collision.clipping,
    ev.Clipped: collision.clipping,
    ev.Reduced: collision.clipping,
    ev.EdgeRefused: collision.refusal,
    ev.SeamIgnored: collision.refusal,
    ev.Touched: collision.point,
    ev.Stuck: motion.halt,
    ev.Kicked: motion.force,
    ev.Impact: motion.impact,
    ev.ImpactTrimmed: motion.halt,
    ev.WarmStarted: motion.impulse,
    ev.NormalSolved: motion.impulse,
    ev.FrictionSolved: motion.friction,
    ev.TurningResisted: motion.torque,
    ev.JointSolved: motion.impulse,
    ev.Hastened: motion.impulse,
    ev.PassEnded: motion.totals,
    ev.Pushed: motion.push,
    ev.JointPushed: motion.push,
    ev.Moved: motion.move,
    ev.Frozen: motion.halt,
    ev.Woken: motion.islands,
    ev.RestTimed: motion.islands,
    ev.FellAsleep: motion.islands,
    ev.Probed: player.probe,
    ev.Tried: player.attempt,
    ev.Applied: player.apply,
    ev.Finalized: player.finalize,
    ev.Crossed: player.cross,
}
