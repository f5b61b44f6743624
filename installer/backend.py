"""The build backend. It is Hatchling, but only a wheel that carries kernels asks for the tools that compile them."""

import tomllib
from pathlib import Path
from typing import Any

from hatchling import build
from hatchling.build import build_editable, build_sdist, build_wheel, get_requires_for_build_editable

from installer.kernels.systems import chosen_system

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_wheel",
]


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    """Compiling imports the engine, so it needs the project's own dependencies too."""
    settings = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    project, linker = settings["project"], settings["dependency-groups"]["linker"]
    tools = [*project["dependencies"], *project["optional-dependencies"]["compiler"], *linker]
    return build.get_requires_for_build_wheel(config_settings) + (tools if chosen_system() else [])
