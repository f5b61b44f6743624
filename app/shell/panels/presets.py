"""The presets by topic, with their thumbnails."""

from functools import cache
from pathlib import Path

from app.ui.gallery import Card
from physics import presets
from physics.scene.files.reader import open_scene, preset_folder

TOPICS = (
    "Forces", "Ropes and springs", "Tracks and space", "Collisions", "Joints", "Walking and flying", "Colliders",
    "The solver", "Algorithms",
)  # fmt: skip


def thumbnail_of(name: str) -> Path:
    return preset_folder() / "pictures" / f"{name}.jpg"


@cache
def preset_cards() -> list[Card]:
    keys = {name: open_scene(name).data for name in presets()}
    cards = [
        Card(name, each["topic"], each["title"], f"{each['about']}\n\nimpulselab {name}", thumbnail_of(name))
        for name, each in keys.items()
    ]
    return sorted(cards, key=lambda card: (TOPICS.index(card.topic), card.title))
