"""Install what the tests need, then run ruff, mypy, import-linter and pytest. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

COMPILE = "import physics; physics.World()"  # once, before the two workers would both start on it
DEBIAN_PACKAGES = [
    *("xvfb", "xdotool", "libgl1", "libegl1", "libgl1-mesa-dri", "libglx-mesa0"),
    *("x11-xkb-utils", "x11-xserver-utils", "fonts-wqy-microhei"),  # keyboard layouts, display scaling, a CJK font
    "chromium",  # for the phones' page
]


def run(*command):
    print("+", *command, flush=True)
    if status := subprocess.run(command, cwd=Path(__file__).parents[1]).returncode:
        sys.exit(status)


def install_display():
    """The window tests need a virtual X server and Mesa. They are skipped on other systems than Linux."""
    if not shutil.which("apt-get"):
        if not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap", "xrdb", "chromium"))):
            sys.exit(
                "Install Xvfb, xdotool, setxkbmap, xrdb, Chromium, Mesa's OpenGL and EGL, and the font Noto Sans CJK"
                " with your package manager, then run this again."
            )
        return
    states = subprocess.run(
        ["dpkg-query", "-Wf", "${db:Status-Status} ", *DEBIAN_PACKAGES], capture_output=True, text=True
    )
    if states.stdout.split() != ["installed"] * len(DEBIAN_PACKAGES):
        apt = ["sudo"] * (os.geteuid() != 0) + ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        run(*apt, "update")
        run(*apt, "install", "-y", *DEBIAN_PACKAGES)


if __name__ == "__main__":
    if sys.platform == "linux":
        install_display()
    if not shutil.which("uv") and not find_spec("uv"):
        run(sys.executable, "-m", "pip", "install", "-q", "uv")
    uv = [shutil.which("uv")] if shutil.which("uv") else [sys.executable, "-m", "uv"]
    for tool in (["ruff", "check"], ["ruff", "format", "--check"]):
        run(*uv, "run", *tool)
    with ThreadPoolExecutor() as pool:  # each of these leaves a core idle for a while
        tools = ["mypy"], ["lint-imports", "--no-cache", "--no-logo"], ["python", "-c", COMPILE]
        list(pool.map(lambda tool: run(*uv, "run", "--no-sync", *tool), tools))
    run(*uv, "run", "--no-sync", "pytest", "-q", "-n2", "--dist=worksteal", *sys.argv[1:])
