"""The lessons by topic, with thumbnails, in their suggested order."""

from functools import cache

from app.features.lessons.model import shipped
from app.ui.gallery import Card


@cache
def lesson_cards() -> list[Card]:
    return [
        Card(name, lesson.topic, f"{lesson.order}. {lesson.title}", lesson.about, file.path.with_suffix(".jpg"))
        for name, file, lesson in ((each.name, each.file, each.lesson) for each in shipped())
    ]
