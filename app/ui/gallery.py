"""Things to choose among by their pictures, under their topics."""

from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import moderngl
from imgui_bundle import icons_fontawesome_6 as icons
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
    picture: Path | None
    badge: str = ""  # over the picture
    ticked: bool = False


def _pitch() -> float:
    return (_CARD + 0.5) * imgui.get_font_size() + 2 * imgui.get_style().frame_padding.x


def _badge(card: Card) -> None:
    """In the corner of the last item."""
    text, pad, corner = f"{icons.ICON_FA_CHECK} " * card.ticked + card.badge, 4, imgui.get_item_rect_min()
    size, draw = imgui.calc_text_size(text), imgui.get_window_draw_list()
    colour = widgets.packed((0.0, 0.42, 0.3) if card.ticked else (0.2, 0.25, 0.32))
    draw.add_rect_filled(corner, (corner.x + size.x + 2 * pad, corner.y + size.y + pad), colour, pad)
    draw.add_text((corner.x + pad, corner.y + pad / 2), widgets.packed((1, 1, 1)), text)


class Gallery:
    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._pictures: dict[Path, moderngl.Texture] = {}

    def _picture(self, path: Path) -> imgui.ImTextureRef:
        if path not in self._pictures:
            with Image.open(path) as image:
                self._pictures[path] = self._context.texture(image.size, 3, image.tobytes())
        return imgui.ImTextureRef(self._pictures[path].glo)

    def _card(self, card: Card, pitch: float) -> bool:
        em, pad = imgui.get_font_size(), imgui.get_style().frame_padding
        height = (width := pitch - 0.5 * em - 2 * pad.x) * 9 / 16
        imgui.begin_group()
        if card.picture and (card.picture in self._pictures or card.picture.exists()):
            clicked = imgui.image_button(card.name, self._picture(card.picture), (width, height))
        else:
            imgui.push_id(card.name.replace("#", "/"))
            clicked = imgui.button(f"{icons.ICON_FA_FILE_LINES}##file", (width + 2 * pad.x, height + 2 * pad.y))
            imgui.pop_id()
        widgets.hint(card.about)
        if card.badge:
            _badge(card)
        imgui.push_text_wrap_pos(imgui.get_cursor_pos_x() + pitch - 0.5 * em)
        imgui.text_unformatted(card.title)
        imgui.pop_text_wrap_pos()
        imgui.end_group()
        return clicked

    def draw_in(self, cards: list[Card], width: float, height: float) -> str | None:
        """Returns the name that was chosen, if one was."""
        room, chosen = width - imgui.get_font_size(), None
        columns = max(round(room / _pitch()), 1)
        imgui.begin_child("cards", (width, height), imgui.ChildFlags_.nav_flattened)
        for topic, group in groupby(cards, key=lambda card: card.topic):
            widgets.coloured(topic, palette.SKY_BLUE)
            for i, card in enumerate(group):
                if i % columns:
                    imgui.same_line(i % columns * room / columns)
                chosen = card.name if self._card(card, room / columns) else chosen
        if not cards:
            widgets.note("Nothing matches.")
        imgui.end_child()
        return chosen

    def draw(self, cards: list[Card], spare: float) -> str | None:
        """The same, as large as leaves so many ems of the window's height."""
        (width, height), em = imgui.get_io().display_size, imgui.get_font_size()
        columns = max(min(int(0.9 * width / _pitch()), 7), 1)
        return self.draw_in(cards, _pitch() * columns + em, min(max(height - spare * em, 8 * em), 50 * em))
