"""What the checks found, in words: which bodies, when, and what to do about it."""

import numpy as np

from physics.core.records.bodies import Mode
from physics.core.records.checks import Fault
from physics.runtime.linkage import Linkage
from physics.runtime.trouble import Trouble
from physics.scene.model import Settings

_NAMED = 4  # bodies in a sentence
FROZEN_BECAUSE = {
    Mode.LOST: "it left the world's bounds",
    Mode.CROWDED: "too many bodies overlap where it is",
    Mode.BROKEN: "its motion stopped being finite",
}
_REMEDIES = {
    Fault.UNSOLVED: "See that nothing is crushed by a body on a path or held by joints that disagree, and that the"
    " masses are not wildly unequal",
    Fault.OPEN_JOINT: "See that its anchors can meet, with nothing in the way; or remove the joint",
    Fault.INTEGRATOR: "To see the chosen integrator alone, use only forces and springs",
    Fault.TOO_FAST: "Make `time_step` shorter",
    Fault.ENERGY: "Raise `substeps`, or make the fastest, stiffest or lightest part less extreme",
}


def _listed(names: tuple[str, ...]) -> str:
    shown = [f"'{name}'" for name in names[:_NAMED]]
    if len(names) > _NAMED:
        shown[-1] = f"{len(names) - _NAMED + 1:,} more"
    return " and ".join(filter(None, (", ".join(shown[:-1]), shown[-1])))


def _remedy(fault: Fault, settings: Settings, own_code: bool) -> str:
    """A setting that gives up accuracy is the likeliest cause."""
    defaults = Settings()
    suspects = ["integrator", "iterations", "effort", "warm_start", "correction"] + ["substeps"] * (
        settings.substeps < defaults.substeps
    )
    if fault == Fault.INTEGRATOR:
        return _REMEDIES[fault]
    if own_code:
        return "Check your own functions first: `impulselab mark` tries each"
    if changed := [f"`{key}`" for key in suspects if getattr(settings, key) != getattr(defaults, key)]:
        return f"Go back to the default {' and '.join(changed)}"
    return _REMEDIES[fault]


def read_findings(linkage: Linkage, settings: Settings, integrator: str, time: float) -> list[Trouble]:
    """The new ones. Each is marked on its whole island, so that it is told once."""
    storage, members, troubles = linkage.storage, linkage.roster.members, []
    findings, bodies = storage.used("findings"), storage.used("bodies")
    for number in np.flatnonzero(findings["faults"]).tolist():
        island = np.flatnonzero((bodies["island"] == bodies["island"][number]) & (bodies["mode"] != Mode.REMOVED))
        for fault in Fault:
            if not findings["faults"][number] & ~findings["warned"][number] & 1 << fault:
                continue
            findings["warned"][island] |= 1 << fault
            names = tuple(members[each].spec.name for each in island)
            if fault == Fault.OPEN_JOINT and (link := linkage.links[findings["joint"][number]]):
                names = tuple(members[side].spec.name for side in (link.a, link.b))
                problem = f"the joint '{link.name}' between {_listed(names)} stays open"
            elif fault == Fault.ENERGY:
                joules = findings["stray"][number]
                change = f"gained {joules:.3g} J from no source" if joules > 0 else f"lost {-joules:.3g} J to no cause"
                problem = f"{_listed(names)} had {change}"
                storage["ledger.balances"]["stray"][island] = 0.0  # or whatever they touch would be blamed too
            elif fault == Fault.INTEGRATOR:
                chosen = "your integrator" if integrator == "own" else integrator
                problem = (
                    f"verlet took over from {chosen} for {_listed(names)}, as it does for any body with a"
                    " contact, a rigid joint or a moving frame"
                )
                findings["warned"] |= 1 << fault
            elif fault == Fault.TOO_FAST:
                problem = f"the forces on {_listed(names)} changed too fast to follow"
            else:
                problem = f"the contacts and joints of {_listed(names)} could not be solved to their tolerance"
            kind = fault.name.lower().replace("_", " ")
            troubles.append(
                Trouble(kind, time, names, problem, _remedy(fault, settings, storage.w.stand_ins.chosen != 0))
            )
    findings["faults"] = 0
    return troubles
