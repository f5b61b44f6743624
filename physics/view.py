"""A world's state as whole arrays, for drawing and export. This is for `app/`, not part of the public API."""

from dataclasses import dataclass

import numpy as np

from physics.collision.queries import Probe
from physics.linkage import Link
from physics.roster import Member
from physics.shapes.surfaces import Floats, Ints
from physics.vectors import Vec3
from physics.world import Hit, World


def copy_rows(target: np.ndarray, source: np.ndarray) -> None:
    """`target[:] = source`, moving each short row as one item, which is several times faster."""
    item = f"V{source.shape[1] * source.itemsize}"
    target.view(item)[:] = source.view(item)


@dataclass(frozen=True)
class Contacts:
    """One row for each contact point."""

    a: Ints
    b: Ints
    points: Floats
    normals: Floats  # from a to b
    depths: Floats  # negative while they are still apart
    forces: Floats  # along the normal, in newtons
    sizes: Floats  # of the smaller body


class View:
    """Row n of each array belongs to `members[n]`. The arrays are live: read them, and don't keep them."""

    def __init__(self, world: World) -> None:
        self.world, self._state, self._storage = world, world._state, world._state.storage

    @property
    def members(self) -> list[Member]:
        return self._state.roster.members

    @property
    def revision(self) -> object:
        """A different object whenever some member's description may have changed."""
        return self._state.roster.revision

    @property
    def bodies(self) -> np.ndarray:
        return self._storage.used("bodies")

    @property
    def motions(self) -> Floats:
        return self._storage.used("motions")

    @property
    def swept_boxes(self) -> Floats:
        return self._storage.used("boxes")

    @property
    def joints(self) -> np.ndarray:
        return self._storage.used("joints")

    @property
    def links(self) -> list[Link | None]:
        return self._state.linkage.links

    @property
    def seconds(self) -> dict[str, float]:
        """Time spent in each stage since the world was made."""
        return self.world._pipeline.seconds

    @property
    def steps_taken(self) -> int:
        """In those seconds, replayed ones included."""
        return self.world._pipeline.steps

    @property
    def pulling(self) -> bool:
        return bool(self._storage.root["pulled"])

    def poses(self, earlier: bool = False) -> Floats:
        """Rows of centre of mass and quaternion: now, or when the last step began."""
        rows, age = self.bodies, "last_" * earlier
        poses = np.empty((len(rows), 7))
        for columns, field in ((poses[:, :3], rows[age + "position"]), (poses[:, 3:], rows[age + "orientation"])):
            copy_rows(columns, field)
        return poses

    def number_of(self, name: str) -> int:
        return self._state.roster.number_of(name)

    def has_joint(self, name: str) -> bool:
        return name in self._state.linkage.slots

    def joints_of(self, body: str) -> list[str]:
        number, rows = self.number_of(body), self.joints
        links = (self.links[slot] for slot in np.flatnonzero((rows["a"] == number) | (rows["b"] == number)).tolist())
        return [link.name for link in links if link]

    def cast_at(self, number: int, probe: Probe) -> Hit | None:
        return self.world._cast(probe, -1, True, number)

    def unfixed(self) -> Ints:
        return self._state.roster.unfixed()

    def states(self, numbers: Ints) -> Floats:
        return self._state.roster.states(numbers)

    def contacts(self) -> Contacts:
        """The points of the last substep, those of sleeping bodies included."""
        table, slots = self._storage["manifolds"], self._storage.used("pairs")["slot"]
        rows, columns = np.nonzero(np.arange(table["points"].shape[1]) < table["count"][slots, None])
        slots = slots[rows]
        points, b = table["points"][slots, columns], table["b"][slots]
        places = self.bodies["position"][b] + points["arm_b"]
        return Contacts(
            table["a"][slots], b, places, table["normal"][slots], -points["gap"], points["force"], table["size"][slots]
        )

    def counts(self) -> dict[str, int]:
        root = self._storage.root
        batches = self._storage["batches"][: root["batch_count"]]
        busy = bool(root["active_count"])
        return {
            "awake bodies": int(root["active_count"]),
            "box tests": int(root["box_tests"]) * busy,
            "pairs": int(root["live_count"]) * busy,
            "contacts": int(root["touching_count"]) * busy,
            "joints": int(root["awake_joint_count"]) * busy,
            "islands": int(root["island_count"]) * busy,
            "most passes": int(batches["passes"].max(initial=0)) * busy,
        }

    def pick(self, origin: Vec3, travel: Vec3) -> Hit | None:
        """Like a raycast, but it also finds bodies whose collision is off."""
        return self.world._cast(Probe(origin, origin, 0.0, travel), -1, True)
