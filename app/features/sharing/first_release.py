"""What guests of the first release can read. A table has its keys, and what they took where that has since grown."""

from typing import Any

from app.features.sharing.messages import Structure

Known = dict[str, Any]  # another table, a set of words, the greatest size of a number, or None for anything


def _keys(names: str, **limited: Any) -> Known:
    return dict.fromkeys(names.split()) | limited


_TEXTS = {"name", "label", "inside", "a", "b"}  # where a leading = is no formula
_LONG, _HEAVY = 1e9, 1e25
_PATH = _keys("loop ease start", waypoints=_keys("at position rotation"))
_PLACED = _keys("name position rotation inside label", path=_PATH)
_BODY = _PLACED | _keys(
    "vertices triangles velocity spin static gravity collide bounce friction static_friction rolling_friction"
    " drag_coefficient layers mask climbable color opacity",
    **dict.fromkeys(("size", "radius", "height", "scale"), _LONG),
    mass=_HEAVY,
    shape={"box", "sphere", "capsule", "cylinder", "ramp", "pyramid", "hull", "mesh"},
    collider={"aabb", "obb", "sphere", "capsule", "cylinder", "hull", "mesh"},
    drive=_keys("force resistance"),
    interior=_keys("gravity magnetism inertial_forces thrust turn bodies joints", zones=_keys("position", size=_LONG)),
)
_JOINT = _keys(
    "a b name anchor_a anchor_b collide enabled axis limits angle length",
    kind={"ball", "hinge", "distance", "plane"},
    motor=_keys("speed max_torque"),
    spring=_keys("frequency damping"),
)
_GROUPS = {
    "bodies": _BODY,
    "lights": _PLACED | _keys("color intensity"),
    "cameras": _PLACED | _keys("look_at"),
    "liquids": _PLACED | _keys("density drag color", size=_LONG),
}


def _fits(value: Any, known: Any) -> bool:
    if isinstance(value, list | tuple):
        return all(_fits(each, known) for each in value)
    if isinstance(value, dict):
        table = known or dict.fromkeys(value)
        return all(key in table and (key in _TEXTS or _fits(each, table[key])) for key, each in value.items())
    if isinstance(value, str):
        return value in known if isinstance(known, set) else not value.startswith("=")
    return not isinstance(known, float) or value is None or abs(value) <= known


def is_readable(structure: Structure) -> bool:
    top = structure.top or {}
    return (
        all(_fits(keys, _GROUPS[group]) for group, keys in filter(None, structure.things.values()))
        and all(_fits(joint[0], _JOINT) for joint in structure.joints.values() if joint)
        and _fits([top.get("world"), top.get("player")], None)
    )
