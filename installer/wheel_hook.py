"""Hatchling's hook. It puts the kernels' libraries into a wheel, or else makes the wheel depend on Numba."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

from installer.kernels.systems import SYSTEMS, chosen_system


class Kernels(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = TemporaryDirectory()
        if version == "editable" or not (system := chosen_system()):
            build_data["dependencies"] += self.metadata.core.optional_dependencies["compiler"]
            return
        subprocess.run(
            [sys.executable, "-m", "installer.kernels.link", system, self._folder.name],
            cwd=self.root,
            env=os.environ | {"IMPULSELAB_INTERPRET": "0"},
            check=True,
        )
        build_data["force_include"][self._folder.name] = "physics/native/libraries"
        build_data |= {"pure_python": False, "tag": f"cp311-abi3-{SYSTEMS[system].wheel}"}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
