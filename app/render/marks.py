"""What is drawn to the camera's scale: bodies too small to see, and the arrows of a scene's forces."""

import math
from collections import defaultdict
from itertools import islice

import numpy as np

from app.render import palette
from app.render.camera import Camera
from app.render.models import colour_of
from app.render.poses import blended, turned
from app.render.renderer import Layer, Picture
from app.render.sketch import Sketch
from physics.api.view import View
from physics.core.ndarrays import Floats, Ints
from physics.core.vectors import length, unit
from physics.explain.wording.phrases import number

_SPECK, _CROWDED_SPECK = 4.0, 1.5  # pixels: the least radius that a body is drawn with
_CROWD = 200
_MOST_ARROWS, _MOST_NAMED = 40, 6
_TYPICAL = 3.0  # m/s²: an arrow grows with its force, and levels off from about here


def specks_of(view: View, layer: Layer, camera: Camera) -> tuple[Ints, Floats, float]:
    """The bodies that are drawn larger than they are, their places, and that radius in pixels."""
    rows, attracting, crowded = view.bodies, bool(view.world.settings.gravitation), len(view.members) > _CROWD
    shown = (layer.tints[:, 3] > 0) & (rows["radius"] > 0) & ((rows["fixed"] == 0) | attracting)
    numbers, least = np.flatnonzero(shown & (attracting or not crowded)), _CROWDED_SPECK if crowded else _SPECK
    places = blended(layer, numbers)[:, :3]
    pixels = rows["radius"][numbers] * camera.pixels_per_metre(places)
    small = (pixels > 0) & (pixels < least)
    return numbers[small], places[small], least


def draw_specks(picture: Picture, view: View, camera: Camera) -> None:
    """At true scale, a planet would be far less than a pixel."""
    numbers, places, radius = specks_of(view, picture.layers[0], camera)
    by_colour = defaultdict(list)
    for i, body in enumerate(numbers.tolist()):
        by_colour[colour_of(view.members[body], body)].append(i)
    for colour, chosen in by_colour.items():
        picture.sketch.lines(np.tile(places[chosen], 2), colour, 2 * radius, hidden=True)


def _flame(sketch: Sketch, start: Floats, backward: Floats, across: Floats) -> None:
    for colour, size in ((palette.ORANGE, 1.0), (palette.YELLOW, 0.55)):
        corners = np.array([0 * across, 0.25 * backward + across, backward, 0.25 * backward - across])
        sketch.face(start + size * corners, colour, 0.85, 0)


def draw_forces(picture: Picture, view: View, camera: Camera, named: bool, but_on: str | None) -> None:
    """An arrow from where each acts, an arc for a torque, and a flame where mass is burnt."""
    sketch, pushes = picture.sketch, list(islice(view.acting(), _MOST_ARROWS))
    colour, named = palette.GREEN, named and len(pushes) <= _MOST_NAMED
    for spec, body, arm, force, torque in pushes:
        pose, row = blended(picture.layers[0], [body])[0], view.bodies[body]
        start, vector, size = pose[:3] + turned(pose, np.array(arm)), turned(pose, np.array(force)), length(force)
        if not math.isfinite(size + length(torque)):
            continue
        if spec.burn != 0 and size:
            across = np.cross(vector / size, camera.axes[2]) * 0.4 * row["size"]
            _flame(sketch, start, vector * (-1.3 * row["radius"] / size), across)
        if spec.body == but_on:
            continue
        span = vector * ((row["radius"] + 0.25 * camera.shot.height) / math.hypot(size, _TYPICAL * row["mass"]))
        sketch.arrows(start, span, colour)
        if named and size:
            sketch.label(start + span, f"{spec.name or 'F'} = {number(size)} N", colour, start)
        if length(torque):
            tip = sketch.arc(pose[:3], turned(pose, np.array(unit(torque))), 1.2 * row["radius"], colour)
            if named:
                sketch.label(tip, f"{spec.name or 'τ'} = {number(length(torque))} N·m", colour)
