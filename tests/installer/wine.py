"""A new Windows 10 user under Wine 8, with what that Wine lacks of Windows 10."""

import getpass
import os
import subprocess
import sys

# Rust's libraries take their random numbers from this function, which does the same as the one it is sent on to.
_RANDOM_EXPORTS = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
_EMPTY_LIBRARY = "int DllMainCRTStartup(void *library, unsigned reason, void *reserved) { return 1; }\n"


class Wine:
    def __init__(self, prefix, display):
        (home := prefix.with_name("home")).mkdir()  # Wine would link the user's folders to those of the real home
        self._prefix, self.user = prefix, prefix / "drive_c/users" / getpass.getuser()
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "DISPLAY": display,
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # NumPy needs more of the C library than Wine's own has. The others would offer downloads, and menu entries.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
        }

    def _run(self, *words):
        subprocess.run(words, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)

    def __enter__(self):
        self._run("wine", "winecfg", "-v", "win10")
        (self._prefix / "random.def").write_text(_RANDOM_EXPORTS)
        (self._prefix / "random.c").write_text(_EMPTY_LIBRARY)
        zig = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-shared", "-nostdlib", "-O2"]
        library = "drive_c/windows/system32/bcryptprimitives.dll"
        subprocess.run([*zig, "random.c", "random.def", "-o", library], cwd=self._prefix, check=True)
        self.stop()
        return self

    def stop(self):
        """End this prefix's programs. Wine's own are started again now, or they would hold a command's pipes open."""
        self.__exit__()
        self._run("wineserver", "--persistent")
        self._run("wine", "wineboot")

    def __exit__(self, *_):
        subprocess.run(["wineserver", "--kill"], env=self.environment)
        self._run("wineserver", "--wait")
