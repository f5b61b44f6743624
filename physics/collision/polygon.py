"""A list of points in a plane: a shape's side, or the patch where two shapes touch."""

from typing import Annotated

from physics.core.records.contacts import MAX_POINTS
from physics.core.tuning import MAX_HULL_VERTICES
from physics.core.vectors import Vec3
from physics.native import Inline, Table, inlined, struct

MOST_CORNERS = 2 * MAX_HULL_VERTICES + MAX_POINTS  # each clip adds one corner at the most


@struct
class Spot:
    place: Vec3
    gap: float
    feature: int
    time: float  # into the substep, at which it was found


@struct
class Polygon:
    count: int
    normal: Vec3
    spots: Annotated[Table[Spot], Inline(MOST_CORNERS)]


@inlined
def add_spot(polygon: Polygon, place: Vec3, gap: float, feature: int) -> None:
    if polygon.count < MOST_CORNERS:
        spot = polygon.spots[polygon.count]
        spot.place, spot.gap, spot.feature = place, gap, feature
        polygon.count += 1
