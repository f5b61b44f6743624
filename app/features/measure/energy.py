"""Energy bars, and the totals of momentum and angular momentum."""

import math

from imgui_bundle import imgui

from app.features.measure.rounding import decimals
from app.render import palette
from app.ui import widgets
from physics import World
from physics.analysis.quantities import ENERGY_NAMES
from physics.core.tuning import METERED_BODIES
from physics.core.vectors import Vec3
from physics.explain.wording.phrases import vector

_COLOURS = (*[palette.SKY_BLUE] * 2, *[palette.GREEN] * 2, palette.PURPLE, *[palette.ORANGE] * 3, palette.GREY)


def energy_panel(world: World) -> None:
    energy, em, draw = world.energy, imgui.get_font_size(), imgui.get_window_draw_list()
    bars = {name: getattr(energy, entry) for entry, name in (ENERGY_NAMES | {"total": "total"}).items()}
    bars = {name: value for name, value in bars.items() if not math.isnan(value)}
    low, high = min(0, *bars.values()), max(1e-9, *bars.values())
    for (name, value), colour in zip(bars.items(), _COLOURS):
        corner, width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x - 12.2 * em
        ends = sorted(corner.x + 12.2 * em + width * (end - low) / (high - low) for end in (0, value))
        draw.add_rect_filled((ends[0], corner.y + 2), (ends[1] + 1, corner.y + em - 1), widgets.packed(colour), 2)
        widgets.reading(name, f"{round(value, decimals(high - low, 4)) + 0.0:.5g} J")
    if math.isnan(energy.total):
        widgets.note(f"Work and losses are measured only in scenes of up to {METERED_BODIES} bodies.")
    else:
        widgets.note("The total is the bars less the work put in. Each is measured by itself, so it is a real check.")
    widgets.reading("momentum", f"{vector(Vec3(*world.momentum.round(6)))} kg·m/s")
    widgets.reading("angular, about 0", f"{vector(Vec3(*world.angular_momentum.round(6)))} kg·m²/s")
