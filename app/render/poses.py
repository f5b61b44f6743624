"""Where bodies are drawn: between their last poses and their present ones."""

import numpy as np

from app.render.renderer import Layer, Picture
from physics.api.view import View
from physics.core.ndarrays import Floats, Ints
from physics.core.vectors import Quat, Vec3, rotate


def turned(poses: Floats, vectors: Floats) -> Floats:
    """Vectors rotated by the poses' quaternions, with NumPy's broadcasting."""
    turn, parts = Quat(*np.moveaxis(poses[..., 3:], -1, 0)), Vec3(*np.moveaxis(np.asarray(vectors), -1, 0))
    return np.stack(rotate(turn, parts), axis=-1)


def blended(layer: Layer, numbers: Ints | list[int]) -> Floats:
    """The poses that some bodies are drawn at."""
    earlier, later = layer.earlier[numbers], layer.later[numbers]
    later[(earlier[:, 3:] * later[:, 3:]).sum(axis=1) < 0, 3:] *= -1  # the same turn, the short way round
    poses = earlier + (later - earlier) * layer.blend
    poses[:, 3:] /= np.linalg.norm(poses[:, 3:], axis=1, keepdims=True)
    return poses


def drawn_frame(view: View, picture: Picture, name: str) -> tuple[Floats, Floats]:
    """A body's origin and axes, as it is drawn."""
    pose = blended(picture.layers[0], [number := view.number_of(name)])[0]
    return pose[:3] + turned(pose, view.bodies["origin"][number]), turned(pose, np.eye(3))


def drawn_layer(view: View, blend: float, tints: Floats) -> Layer:
    """Poses are blended within their spaces and only then composed, so that nothing shakes against its carrier."""
    layer = Layer(*view.local_poses(), blend, tints)
    if not view.carriers:
        return layer
    poses = view.in_world(blended(layer, np.arange(len(tints))))
    return Layer(poses, poses, 1.0, tints)
