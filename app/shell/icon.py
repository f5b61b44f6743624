"""The app's icon, for its window and its installers: a ball on the way up from a bounce."""

from PIL import Image, ImageDraw

_SIDE = 256
_NIGHT, _FLOOR, _TRAIL, _BALL = "#1d2b45", "#dfe6f2", "#6fb3ff", "#ff9f2e"


def icon() -> Image.Image:
    """It is drawn at twice the size and shrunk, to smooth its edges."""
    picture = Image.new("RGBA", (2 * _SIDE, 2 * _SIDE))
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((8, 8, 504, 504), 104, _NIGHT)
    pen.rounded_rectangle((64, 404, 448, 436), 16, _FLOOR)
    for centre in ((80, 196), (116, 250), (144, 312), (170, 378), (202, 316), (244, 262)):
        pen.circle(centre, 17, _TRAIL)
    pen.circle((350, 176), 88, _BALL)
    return picture.reduce(2)
