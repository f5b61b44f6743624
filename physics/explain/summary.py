"""What a whole stage did, in one sentence."""

from collections import Counter

from physics.core import events as ev
from physics.core.ndarrays import Ints
from physics.explain.entry import Entry
from physics.explain.event import Event
from physics.explain.recording import Recording
from physics.explain.wording.phrases import count


def summary(recording: Recording, indices: Ints) -> str:
    """`indices` are those of one stage's events."""
    tally = Counter(ev.KINDS[code] for code in recording.headers.code[indices].tolist())
    last = Entry(recording, indices[-1])
    match last.stage:
        case "sweep" | "player" | "spaces" | "islands":
            return Event(last).text
        case "promote":
            reused = f", and {tally[ev.Reused]:,} kept their last result" * bool(tally[ev.Reused])
            return f"The AABBs of {count(tally[ev.Promoted], 'pair')} gave way to their true colliders{reused}."
        case "sat" if tally[ev.SimplexGrown]:
            return (
                f"GJK added {count(tally[ev.SimplexGrown], 'point')} and EPA tried"
                f" {count(tally[ev.PolytopeGrown], 'face')}: each arrow is a normal, and each plane parts a pair."
            )
        case "sat" if tally[ev.OwnAxis]:
            return f"Your functions answered {count(tally[ev.OwnAxis], 'time')}: each arrow is a normal."
        case "sat":
            return f"The test tried {tally[ev.AxisTested]:,} axes: each arrow is a normal, and each plane parts a pair."
        case "contact":
            return (
                f"Clipping left {count(tally[ev.Touched], 'contact point')}; the green ones start from"
                " their last force."
            )
        case "forces":
            when = "after" if last.half else "before"
            kick = "Half a kick" if recording.integrator in ("verlet", "own") else "A kick"
            return f"{kick} of {count(tally[ev.Kicked], 'force')} changed the velocities, {when} the bodies move."
        case "solve":
            made = len(indices) - sum(
                tally[kind] for kind in (ev.PassEnded, ev.Impact, ev.SolvedDirectly, ev.AimedStraight, ev.Routed)
            )
            return f"The solver gave {count(made, 'impulse')}; each arrow is their sum on one body."
        case "correct":
            return (
                f"Overlap and joint gaps were eased by {count(len(indices), 'split impulse')}, which leave no velocity."
            )
        case "integrate":
            return f"Each body moved on at its velocity, from its grey pose: {count(tally[ev.Moved], 'move')} in all."
    return (
        f"Islands, each in its own colour, sleep once every timer has run: {tally[ev.FellAsleep]:,} bodies fell asleep."
    )
