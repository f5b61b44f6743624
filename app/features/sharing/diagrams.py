"""The forces on one body, as a guest is sent them."""

from app.features.sharing import messages as m
from physics.api.view import View
from physics.scene.parts import LARGEST


def forces_of(view: View, name: str | None) -> m.Forces:
    if name is None:
        return m.Forces()
    row, velocity = view.bodies[number := view.number_of(name)], view.motions[number, 0]
    impulses = view.impulses_of(number)
    most = 1e40 if view.world.settings.gravitation else LARGEST  # guests of the first release take no more
    acting = {
        source: m.sendable(impulse, most).round(9).tolist() for source, impulse in impulses.items() if any(impulse)
    }
    change = m.sendable(velocity - row["last_velocity"]).round(9).tolist()
    return m.Forces.model_validate({"name": name, "impulses": acting, "change": change})


def arrows_of(view: View, name: str | None) -> m.Arrows:
    if name is None:
        return m.Arrows()
    number = view.number_of(name)
    forces = [
        (
            each.kind,
            each.source,
            each.label,
            *m.sendable([each.force, each.point, each.torque], 1e40).tolist(),
            each.partner,
        )
        for each in view.arrows_of(number)[: m.MOST_ARROWS]
    ]
    change = m.sendable(view.motions[number, 1] - view.bodies["last_spin"][number]).round(9).tolist()
    return m.Arrows.model_validate({"name": name, "forces": forces, "spin_change": change})
