"""The lessons by topic, with thumbnails, in their suggested order."""

from functools import cache
from itertools import groupby

import moderngl
from imgui_bundle import imgui
from PIL import Image

from app.features.lessons.model import LessonFile, shipped
from app.render import palette
from app.ui import widgets

_CARD = 9.2  # ems
_lessons = cache(shipped)


class Browser:
    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._thumbnails: dict[str, moderngl.Texture] = {}

    def _thumbnail(self, source: LessonFile) -> imgui.ImTextureRef:
        if source.name not in self._thumbnails:
            with Image.open(source.file.path.with_suffix(".jpg")) as image:
                self._thumbnails[source.name] = self._context.texture(image.size, 3, image.tobytes())
        return imgui.ImTextureRef(self._thumbnails[source.name].glo)

    def draw(self) -> str | None:
        """Returns the lesson that was chosen, if one was."""
        (width, height), em, chosen = imgui.get_io().display_size, imgui.get_font_size(), None
        columns = max(min(int(0.9 * width / ((_CARD + 1.5) * em)), 7), 1)
        imgui.begin_child(
            "lessons", ((_CARD + 1.5) * em * columns + em, height - 10 * em), imgui.ChildFlags_.nav_flattened
        )
        for topic, group in groupby(_lessons(), key=lambda each: each.lesson.topic):
            widgets.coloured(topic, palette.SKY_BLUE)
            for i, source in enumerate(group):
                if i % columns:
                    imgui.same_line(i % columns * (_CARD + 1.5) * em)
                imgui.begin_group()
                if imgui.image_button(source.name, self._thumbnail(source), (_CARD * em, _CARD * em * 9 / 16)):
                    chosen = source.name
                widgets.hint(source.lesson.about)
                imgui.push_text_wrap_pos(imgui.get_cursor_pos_x() + (_CARD + 1) * em)
                imgui.text_unformatted(f"{source.lesson.order}. {source.lesson.title}")
                imgui.pop_text_wrap_pos()
                imgui.end_group()
        imgui.end_child()
        return chosen
