"""What the bundles for Windows and Linux share: a folder with a Python of its own, the app, its manual and licences."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
