"""The one error that a command reports without a traceback, besides a bad scene."""

import sys


class CommandError(Exception):
    """Its message names the cause and the remedy."""


_MESA = (
    " On Debian or Ubuntu, Mesa draws without a graphics card: apt install libgl1 libegl1 libgl1-mesa-dri libglx-mesa0"
)
OPENGL_REMEDY = "Update the graphics driver." + _MESA * (sys.platform == "linux")
