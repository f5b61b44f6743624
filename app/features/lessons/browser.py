"""The built-in lessons by unit, with a search, and the user's own lessons."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from imgui_bundle import imgui

from app.features.lessons.model import LessonFile, shipped
from app.model.preferences import Preferences
from app.ui import widgets
from app.ui.gallery import Card, Gallery
from physics.scene.errors import SceneError

_UNITS = 13.5  # ems across
OWN = "Your own"
Status = Callable[[str], tuple[str, bool]]  # for a lesson: the words on its card, and whether it counts as ticked


def _card(key: str, topic: str, title: str, source: LessonFile) -> Card:
    try:
        about = source.scope(source.defaults).text(source.lesson.about)
    except SceneError:
        about = source.lesson.about
    return Card(key, topic, title, about, source.file.path.with_suffix(".jpg") if topic != OWN else None)


@cache
def _built_in() -> list[Card]:
    """The units are in the order of their first lessons."""
    cards = [_card(s.name, s.lesson.topic, f"{s.lesson.order}. {s.lesson.title}", s) for s in shipped()]
    units = list(dict.fromkeys(card.topic for card in cards))
    return sorted(cards, key=lambda card: units.index(card.topic))


class Browser:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.unit, self._sought, self._just_opened = "", "", False
        self._own: dict[str, Card | None] = {}

    def refresh(self) -> None:
        """The user's files may have changed, and an old search would hide what is new."""
        self._own, self._sought, self._just_opened = {}, "", True

    def _own_card(self, path: str) -> Card | None:
        """One that has gone is left out. One that is damaged stays, so that opening it can say why."""
        if path not in self._own:
            try:
                source = LessonFile.open(Path(path))
                self._own[path] = _card(path, OWN, source.lesson.title, source)._replace(about=path)
            except SceneError:
                self._own[path] = Card(path, OWN, Path(path).name, path, None) if Path(path).is_file() else None
        return self._own[path]

    @property
    def cards(self) -> list[Card]:
        return [*filter(None, map(self._own_card, self._preferences.lessons)), *_built_in()]

    def _units(self, cards: list[Card], height: float) -> None:
        imgui.begin_child("units", (_UNITS * imgui.get_font_size(), height), imgui.ChildFlags_.nav_flattened)
        if self._just_opened:
            self._just_opened = False
            imgui.set_keyboard_focus_here()
        imgui.set_next_item_width(-1)
        searched, self._sought = imgui.input_text_with_hint("##search", "Search", self._sought)
        self.unit = "" if searched else self.unit
        for i, unit in enumerate(["", *dict.fromkeys(card.topic for card in cards)]):
            ticks = [card.ticked for card in cards if unit in ("", card.topic)]
            count, right = f"{sum(ticks)}/{len(ticks)}", imgui.get_content_region_avail().x
            if widgets.row(unit or "All", unit == self.unit, i, share=0.8):
                self.unit, self._sought = unit, ""
            imgui.same_line(right - imgui.calc_text_size(count).x)
            imgui.text_disabled(count)
        imgui.end_child()

    def draw(self, gallery: Gallery, status: Status, height: float) -> str | None:
        """Returns the name or the path of a lesson that was clicked."""
        statuses = ((card, *status(card.name)) for card in self.cards)
        cards = [card._replace(badge=badge, ticked=ticked) for card, badge, ticked in statuses]
        self._units(cards, height)
        imgui.same_line()
        words = self._sought.casefold().split()
        shown = [
            card
            for card in cards
            if self.unit in ("", card.topic)
            and all(word in f"{card.title} {card.topic} {card.about}".casefold() for word in words)
        ]
        return gallery.draw_in(shown, imgui.get_content_region_avail().x, height)
