"""The scene format as a JSON Schema, for text editors' completion."""

from typing import Any

from physics.scene.model import Scene


def scene_schema() -> dict[str, Any]:
    schema = Scene.model_json_schema()
    schema["$defs"]["Liquid"]["required"].remove("name")  # the scene numbers those that have none
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "Impulse Lab scene"}
