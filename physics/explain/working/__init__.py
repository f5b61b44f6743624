"""Where each event's numbers come from. A kind of event that has an impulse or an overlap needs a row here."""

from collections.abc import Callable
from typing import Any

from physics.core import events as ev
from physics.explain.entry import Entry
from physics.explain.working import collision, contacts, joints, motion
from physics.explain.working.sheet import Working

WORKINGS: dict[type, Callable[[Entry, Any], Working]] = {
    ev.Unswept: collision.unswept,
    ev.SweepEnded: collision.search_ended,
    ev.Promoted: collision.promoted,
    ev.SimplexGrown: collision.simplex_grown,
    ev.PolytopeGrown: collision.polytope_grown,
    ev.AxisTested: collision.axis_tested,
    ev.AxisChosen: collision.axis_chosen,
    ev.Advanced: collision.advanced,
    ev.Clipped: collision.clipped,
    ev.Happened: motion.happened,
    ev.Sampled: motion.sampled,
    ev.Kicked: motion.kicked,
    ev.Sprung: motion.sprung,
    ev.Impact: contacts.impact,
    ev.WarmStarted: motion.warm_started,
    ev.NormalSolved: contacts.normal_solved,
    ev.FrictionSolved: contacts.friction_solved,
    ev.TurningResisted: contacts.turning_resisted,
    ev.JointSolved: joints.joint_solved,
    ev.Hastened: joints.hastened,
    ev.SolvedTogether: motion.solved_together,
    ev.Broke: joints.broke,
    ev.Pushed: contacts.pushed,
    ev.JointPushed: joints.joint_pushed,
    ev.Moved: motion.moved,
    ev.Reeled: joints.reeled,
    ev.Stuck: motion.changed,
    ev.ImpactTrimmed: motion.changed,
    ev.StartedOver: motion.changed,
    ev.Frozen: motion.changed,
    ev.FellAsleep: motion.changed,
    ev.Probed: motion.changed,
    ev.Tried: motion.changed,
    ev.Finalized: motion.changed,
}


def working_of(entry: Entry) -> Working | None:
    return WORKINGS[entry.kind](entry, entry.data) if entry.kind in WORKINGS else None
