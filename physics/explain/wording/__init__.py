"""Each event as one plain sentence, and as a formula with its numbers filled in. A new kind gets a row here."""

from collections.abc import Callable
from typing import Any

from physics.core import events as ev
from physics.explain.entry import Entry
from physics.explain.wording import motion, narrow, own, player, solver, sweep
from physics.explain.wording.phrases import Words

WORDINGS: dict[type, Callable[[Entry, Any], Words]] = {
    ev.SweepStarted: sweep.sweep_started,
    ev.SweepSkipped: sweep.sweep_skipped,
    ev.Unswept: sweep.unswept,
    ev.SearchStarted: sweep.search_started,
    ev.Looked: sweep.looked,
    ev.Branched: sweep.branched,
    ev.BranchTested: sweep.branch_tested,
    ev.Opened: sweep.opened,
    ev.Closed: sweep.closed,
    ev.BoxesCompared: sweep.boxes_compared,
    ev.SweepEnded: sweep.sweep_ended,
    ev.Promoted: narrow.promoted,
    ev.Reused: narrow.reused,
    ev.TriangleFound: narrow.triangle_found,
    ev.SimplexGrown: narrow.simplex_grown,
    ev.PolytopeGrown: narrow.polytope_grown,
    ev.AxisTested: narrow.axis_tested,
    ev.AxisChosen: narrow.axis_chosen,
    ev.Advanced: narrow.advanced,
    ev.FootFound: narrow.foot_found,
    ev.FacesPicked: narrow.faces_picked,
    ev.Clipped: narrow.clipped,
    ev.Reduced: narrow.reduced,
    ev.EdgeRefused: narrow.edge_refused,
    ev.SeamIgnored: narrow.seam_ignored,
    ev.Touched: narrow.touched,
    ev.Stuck: narrow.stuck,
    ev.Adhered: narrow.adhered,
    ev.Linked: motion.linked,
    ev.IslandsFormed: motion.islands_formed,
    ev.Exempted: motion.exempted,
    ev.Sampled: motion.sampled,
    ev.Sprung: solver.sprung,
    ev.Routed: solver.routed,
    ev.Broke: solver.broke,
    ev.Sliced: motion.sliced,
    ev.MassScaled: motion.mass_scaled,
    ev.Happened: motion.happened,
    ev.Burnt: motion.burnt,
    ev.Kicked: motion.kicked,
    ev.Impact: solver.impact,
    ev.ImpactTrimmed: solver.impact_trimmed,
    ev.WarmStarted: solver.warm_started,
    ev.NormalSolved: solver.normal_solved,
    ev.FrictionSolved: solver.friction_solved,
    ev.TurningResisted: solver.turning_resisted,
    ev.JointSolved: solver.joint_solved,
    ev.Hastened: solver.hastened,
    ev.PassEnded: solver.pass_ended,
    ev.AimedStraight: solver.aimed_straight,
    ev.StartedOver: solver.started_over,
    ev.Placed: solver.placed,
    ev.SolvedDirectly: solver.solved_directly,
    ev.SolvedTogether: solver.solved_together,
    ev.Reeled: solver.reeled,
    ev.Pushed: solver.pushed,
    ev.JointPushed: solver.joint_pushed,
    ev.Moved: motion.moved,
    ev.Frozen: motion.frozen,
    ev.Woken: motion.woken,
    ev.RestTimed: motion.rest_timed,
    ev.FellAsleep: motion.fell_asleep,
    ev.Probed: player.probed,
    ev.Tried: player.tried,
    ev.Applied: player.applied,
    ev.Finalized: player.finalized,
    ev.Crossed: player.crossed,
    **dict.fromkeys(ev.OWN, own.called),
}


def describe(entry: Entry) -> Words:
    return WORDINGS[entry.kind](entry, entry.data)
