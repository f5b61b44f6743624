"""Colours, as red, green and blue from 0 to 1. The hues are Okabe and Ito's colour-blind-safe set."""

from collections import defaultdict

from PIL import ImageColor

Colour = tuple[float, float, float]


def parse(text: str) -> Colour:
    red, green, blue = ImageColor.getrgb(text)[:3]
    return red / 255, green / 255, blue / 255


ORANGE, SKY_BLUE, GREEN, YELLOW, BLUE, VERMILION, PURPLE = map(
    parse, ("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7")
)
CYAN, INK, GREY, WHITE = map(parse, ("#00c2d1", "#1b2430", "#6b7686", "#ffffff"))
BACKDROP, GROUND, SLEEPING, GHOST = map(parse, ("#dde7f2", "#d3d6d9", "#8d97a8", "#7b3fc4"))

NIGHT, TRACK, PLATFORM, CARRIER = map(parse, ("#101a2e", "#a9bad1", "#a3b1c4", "#c9b58c"))
BODIES = (SKY_BLUE, ORANGE, GREEN, PURPLE, YELLOW, BLUE, VERMILION)
JOINTS = defaultdict(
    lambda: GREY, ball=CYAN, hinge=ORANGE, distance=GREEN, rope=parse("#a9672b"), slider=BLUE, weld=PURPLE
)
SIDE_A, SIDE_B = BLUE, VERMILION  # the two bodies of a pair, in the debugger


def paler(colour: Colour, share: float) -> Colour:
    red, green, blue = (part + (1 - part) * share for part in colour)
    return red, green, blue


_FORCES = {
    "weight": PURPLE, "gravitation": PURPLE, "normal": BLUE, "friction": VERMILION, "drag": SKY_BLUE,
    "drive": GREEN, "applied": GREEN, "joint": ORANGE, "buoyancy": CYAN,
    "tension": ORANGE, "compression": ORANGE, "spring": ORANGE,
    "linear": GHOST, "centrifugal": GHOST, "coriolis": GREEN, "euler": ORANGE,
}  # fmt: skip


def of_force(kind: str) -> Colour:
    return _FORCES.get(kind, GREY)


ROLES = {
    "a": SIDE_A,
    "b": SIDE_B,
    "normal": GREEN,
    "impulse": PURPLE,
    "friction": CYAN,
    "gap": parse("#c9ac00"),
}  # in a working
