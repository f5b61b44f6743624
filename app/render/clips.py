"""Writing a GIF or an MP4, frame by frame."""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

import numpy as np
from PIL import Image

from physics.scene.files.replacing import replacing

SUFFIXES = (".gif", ".mp4")
_GIF_WIDTH = 800  # a GIF's frames are all held in memory until it is closed
LONGEST_GIF = 30.0  # s


class Clip:
    """It takes its name only once it is closed, so that a failure spoils no older file."""

    def __init__(self, path: Path) -> None:
        import imageio.v2 as imageio  # most runs write no clip

        self.path, self.is_gif = path, path.suffix.lower() == ".gif"
        self.rate = 20 if self.is_gif else 30  # frames a second; a GIF's delays are whole hundredths
        self.frames = 0
        self._size: tuple[int, int] | None = None
        options: dict[str, Any] = (
            {"duration": 1000 / self.rate, "loop": 0} if self.is_gif else {"fps": self.rate, "macro_block_size": 2}
        )
        with ExitStack() as stack:
            sibling = stack.enter_context(replacing(path))
            self._writer = stack.enter_context(imageio.get_writer(sibling.absolute(), **options))
            self._open = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        self.discard() if failure else self.close()

    @property
    def full(self) -> bool:
        return self.is_gif and self.frames > LONGEST_GIF * self.rate

    def add(self, image: Image.Image) -> None:
        """Every frame takes the first one's size, made even for the video encoder."""
        shrink = min(_GIF_WIDTH / image.width, 1) if self.is_gif else 1
        self._size = self._size or (int(image.width * shrink) // 2 * 2, int(image.height * shrink) // 2 * 2)
        self._writer.append_data(np.asarray(image.resize(self._size)))
        self.frames += 1

    def close(self) -> None:
        self._open.close() if self.frames else self.discard()

    def discard(self) -> None:
        with suppress(OSError), self._open:
            raise InterruptedError  # on any error, `replacing` drops the sibling
