"""The picture of the scene that phones are shown: what the host sees, with its labels and without its panels."""

import io
import time
from pathlib import Path

import imgui_bundle
import moderngl
from PIL import Image, ImageDraw, ImageFont

from app.features.sharing.phones import Phones
from app.render.camera import Camera
from app.render.photographs import photograph
from app.render.renderer import Picture

_EVERY = 1.5  # s
_WIDTH = 720  # pixels
_FONT = Path(imgui_bundle.__file__).parent / "assets" / "fonts" / "Roboto" / "Roboto-Bold.ttf"


def _labelled(image: Image.Image, picture: Picture, camera: Camera) -> Image.Image:
    (left, top, width, _), pen, font = camera.viewport, ImageDraw.Draw(image), ImageFont.truetype(_FONT, _WIDTH // 30)
    scale = image.width / width
    for label in picture.sketch.labels[:40]:
        if spot := camera.project(label.place):
            text, (x, y) = " ".join(label.text.split()), ((spot[0] - left) * scale, (spot[1] - top) * scale)
            if 0 <= x <= image.width:
                half = pen.textlength(text, font) / 2 + 4
                pen.text(
                    (min(max(x, half), image.width - half), y),
                    text,
                    "#1b2430",
                    font,
                    "mb",
                    stroke_width=3,
                    stroke_fill="white",
                )
    return image


class Snapshots:
    def __init__(self) -> None:
        self._taken_at = -_EVERY

    def take(
        self, phones: Phones, target: moderngl.Framebuffer, picture: Picture, camera: Camera, scale: float
    ) -> None:
        """Call when the scene has been drawn. `scale` is the framebuffer's pixels for each of the camera's."""
        if phones.present and time.monotonic() - self._taken_at > _EVERY:
            (left, top, width, height), file = (scale * each for each in camera.viewport), io.BytesIO()
            image = photograph(target).crop((left, top, left + width, top + height))
            image = image.resize((_WIDTH, min(max(round(_WIDTH * height / width), 1), 2 * _WIDTH)), reducing_gap=2)
            _labelled(image, picture, camera).save(file, "JPEG", quality=80)
            self._taken_at = time.monotonic()
            if file.getvalue() != phones.picture[1]:
                phones.picture = phones.picture[0] + 1, file.getvalue()
