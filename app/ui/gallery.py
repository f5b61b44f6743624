"""Things to choose among by their pictures, under their topics."""

from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import moderngl
from imgui_bundle import imgui
from PIL import Image

from app.render import palette
from app.ui import widgets

_CARD = 9.2  # ems


class Card(NamedTuple):
    name: str
    topic: str
    title: str
    about: str
    picture: Path


class Gallery:
    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._pictures: dict[Path, moderngl.Texture] = {}

    def _picture(self, path: Path) -> imgui.ImTextureRef:
        if path not in self._pictures:
            with Image.open(path) as image:
                self._pictures[path] = self._context.texture(image.size, 3, image.tobytes())
        return imgui.ImTextureRef(self._pictures[path].glo)

    def draw(self, cards: list[Card], spare: float) -> str | None:
        """It leaves so many ems of the window's height. Returns the name that was chosen, if one was."""
        (width, height), em, chosen = imgui.get_io().display_size, imgui.get_font_size(), None
        pitch = (_CARD + 0.5) * em + 2 * imgui.get_style().frame_padding.x
        columns = max(min(int(0.9 * width / pitch), 7), 1)
        imgui.begin_child(
            "cards",
            (pitch * columns + em, min(max(height - spare * em, 8 * em), 50 * em)),
            imgui.ChildFlags_.nav_flattened,
        )
        for topic, group in groupby(cards, key=lambda card: card.topic):
            widgets.coloured(topic, palette.SKY_BLUE)
            for i, card in enumerate(group):
                if i % columns:
                    imgui.same_line(i % columns * pitch)
                imgui.begin_group()
                if imgui.image_button(card.name, self._picture(card.picture), (_CARD * em, _CARD * em * 9 / 16)):
                    chosen = card.name
                widgets.hint(card.about)
                imgui.push_text_wrap_pos(imgui.get_cursor_pos_x() + pitch - 0.5 * em)
                imgui.text_unformatted(card.title)
                imgui.pop_text_wrap_pos()
                imgui.end_group()
        imgui.end_child()
        return chosen
