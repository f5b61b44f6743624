"""`python -m installer.kernels.link SYSTEM FOLDER` writes a system's libraries there. Zig compiles and links."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from installer.kernels.entries import entries, symbol_of
from installer.kernels.objects import C_FUNCTIONS, object_code
from installer.kernels.systems import SYSTEMS
from physics.native import Stage, all_stages
from physics.native.compiled.compiler import optimised
from physics.native.shipped import stem_of
from physics.runtime.warmup import ensure_compiled

_MODULE = Path(__file__).with_name("module.c")


def _zig(folder: Path, *words: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *words], cwd=folder, check=True)


def _import_libraries(folder: Path) -> list[str]:
    """Windows must be told which library each outside function is in."""
    homes = {
        "python3": sorted(set(re.findall(r"\b(Py(?!Init)\w+)\(", _MODULE.read_text()))),
        "ucrtbase": C_FUNCTIONS,
        "ntdll": ["__chkstk"],
    }
    for name, functions in homes.items():
        (folder / f"{name}.def").write_text("\n".join([f"LIBRARY {name}.dll", "EXPORTS", *functions, ""]))
        _zig(folder, "dlltool", "-m", "i386:x86-64", "-d", f"{name}.def", "-l", f"{name}.lib")
    return [f"{name}.lib" for name in homes]


def _outside(system: str, folder: Path) -> list[str]:
    """How to find Python and the system's mathematics. Left to itself, Zig would link in mathematics of its own."""
    if system == "windows":
        return ["-nostdlib", *_import_libraries(folder)]
    return ["-nostdlib", "-lSystem", "-Wl,-undefined,dynamic_lookup"] if system == "macos" else ["-nostdlib"]


def link(stages: list[Stage], system: str, out: Path) -> None:
    target = SYSTEMS[system]
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        folder, objects = Path(name), {f"{symbol_of(stage)}.o": stage for stage in stages}
        signatures = {stage: optimised(stage.function, stage.parameters)[2] for stage in stages}
        # It is one file, since Zig's cache would take another build's header for this one's.
        (source := folder / "module.c").write_text(_MODULE.read_text().replace("/* ENTRIES */", entries(signatures)))
        flags = ["-shared", "-O2", "-s", "-fno-stack-protector", *_outside(system, folder)]
        for variant, processor in target.processors.items():
            for file, stage in objects.items():
                (folder / file).write_bytes(object_code(stage, target.triple, processor))
            library = folder / f"{stem_of(variant)}{target.suffix}"
            _zig(folder, "cc", "-target", target.zig, "-o", library, source, *objects, *flags)
            (out / library.name).write_bytes(library.read_bytes())


if __name__ == "__main__":
    ensure_compiled()
    link(all_stages(), sys.argv[1], Path(sys.argv[2]))
