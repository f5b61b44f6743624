"""The story of a step: the few events that matter, which follow the pair that gives its greatest impulse."""

import numpy as np

from physics.core import events as ev
from physics.core.ndarrays import Ints
from physics.explain.recording import Recording

_ALWAYS = (
    ev.SweepStarted, ev.SearchStarted, ev.Unswept, ev.Branched, ev.SweepEnded, ev.IslandsFormed, ev.Happened,
    ev.Exempted, ev.Burnt, ev.Routed, ev.SolvedDirectly, ev.Broke, ev.Adhered, ev.Stuck, ev.Frozen, ev.Woken,
    ev.FellAsleep, ev.Finalized, ev.Crossed,
)  # fmt: skip
_LEADING_UP = (
    ev.Promoted, ev.SimplexGrown, ev.PolytopeGrown, ev.Advanced, ev.AxisChosen, ev.FootFound, ev.FacesPicked,
    ev.Clipped, ev.Touched, ev.Impact,
)  # fmt: skip


def _greatest(recording: Recording, kind: type) -> int | None:
    """The first that is about as great as any."""
    if not len(found := recording.find(kind)):
        return None
    sizes = np.nan_to_num(np.linalg.norm(recording.values(found, kind, "impulse"), axis=1))
    return int(found[np.argmax(sizes >= 0.9 * sizes.max())])


def _climax(recording: Recording) -> int | None:
    impulses = (_greatest(recording, kind) for kind in (ev.NormalSolved, ev.JointSolved, ev.Sprung))
    quieter = (int(found[-1]) for kind in (ev.AxisChosen, ev.Kicked) if len(found := recording.find(kind)[:1]))
    return next((index for index in (*impulses, *quieter) if index is not None), None)


def _solve_ends(recording: Recording, index: int) -> Ints:
    """The last pass of the solve that an event is in."""
    ends = recording.find(ev.PassEnded)
    ends = ends[ends > index]
    return ends[np.append(recording.headers.iteration[ends[1:]] == 1, True)[: len(ends)]][:1]


def _own_calls(recording: Recording) -> Ints:
    """The first call of each of a student's functions, and the first that differs from the engine."""
    found, firsts = recording.find(*ev.OWN), dict[str, int]()
    for index in found.tolist():
        call = recording.calls[recording.data_at(index).call]
        firsts.setdefault(call.exercise.name, index)
        if "" not in firsts and call.fault:
            firsts[""] = index
    return np.array(list(firsts.values()), int)


def tour_of(recording: Recording) -> Ints:
    headers, stops = recording.headers, [recording.find(kind)[:1] for kind in _ALWAYS]
    stops.append(_own_calls(recording))
    if (climax := _climax(recording)) is not None:
        a, b = headers.a[climax], headers.b[climax]

        def about(kind: type, pair: bool = True) -> Ints:
            found = recording.find(kind)
            first, second = headers.a[found], headers.b[found]
            return found[((first == a) & (second == b)) | ((first == b) & (second == a)) if pair else second == b]

        before = [about(kind) for kind in _LEADING_UP] + [about(kind, False) for kind in (ev.Sampled, ev.Kicked)]
        after = [about(kind) for kind in (ev.FrictionSolved, ev.Pushed)] + [about(ev.Moved, False)]
        stops += [found[found <= climax][-1:] for found in before] + [found[found > climax][:1] for found in after]
        stops += [np.array([climax]), about(ev.BoxesCompared)[:1], _solve_ends(recording, climax)]
        if (joint := _greatest(recording, ev.JointSolved)) is not None:
            stops.append(np.array([joint]))
    found = np.unique(np.concatenate(stops))
    return found if len(found) else np.arange(min(len(recording), 1))
