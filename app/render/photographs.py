"""Taking a picture of a framebuffer, and saving it."""

from pathlib import Path

import moderngl
from PIL import Image

from physics.scene.files.replacing import replacing


def photograph(target: moderngl.Framebuffer) -> Image.Image:
    """By way of a texture: `target.read` asks for a colour attachment, which is an error on a window's framebuffer."""
    copy = target.ctx.texture(target.viewport[2:], 3)
    target.ctx.copy_framebuffer(copy, target)
    return Image.frombytes("RGB", copy.size, copy.read()).transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def save_picture(image: Image.Image, path: Path) -> None:
    with replacing(path) as sibling:
        image.save(sibling, "PNG")
