"""The licences of all that a bundle holds, gathered into one folder with an index."""

import json
import re
import shutil
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path
from typing import NamedTuple

_GPL = Path("/usr/share/common-licenses/GPL-3")  # Debian's copy: imageio-ffmpeg's wheel lacks one for its program
_NAMED_AS_A_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_PREFACE = """\
Impulse Lab is bundled with the software below. Each one's own licence texts are in the folder of its name.

FFmpeg, which writes MP4 files, is a separate program, under the GNU General Public License, version 3. It is in
imageio_ffmpeg/binaries, and its option -version gives its version and how it was built. Its source is at ffmpeg.org.
"""


class Part(NamedTuple):
    name: str
    version: str
    licence: str
    texts: dict[str, Path]  # by where they go


def _of_conda(home: Path) -> Iterator[Part]:
    for file in home.glob("conda-meta/*.json"):
        record = json.loads(file.read_bytes())
        folder = Path(record["extracted_package_dir"], "info/licenses")
        texts = {str(text.relative_to(folder)): text for text in folder.rglob("*") if text.is_file()}
        yield Part(record["name"], record["version"], record["license"], texts)


def _of_wheels(installed: Iterable[Distribution]) -> Iterator[Part]:
    for each in installed:
        about = each.metadata
        classes = [line.split(" :: ")[-1] for line in about.get_all("Classifier", []) if line.startswith("License")]
        licence = [*about.get_all("License-Expression", []), *classes, *about.get_all("License", []), ""][0]
        named = (file for file in each.files or () if _NAMED_AS_A_LICENCE.search(str(file)))
        texts = {str(file): Path(file.locate()) for file in named if file.suffix not in (".py", ".pyi", ".pyc")}
        if each.name != "impulselab":
            yield Part(each.name, each.version, licence.partition("\n")[0], texts)


def collect(home: Path, site: Path, borrowed: Iterable[str], out: Path) -> None:
    wheels = [*distributions(path=[str(site)]), *map(distribution, borrowed)]
    ffmpeg = Part("ffmpeg", "", "GPL-3.0-or-later", {"GPL-3.txt": _GPL})
    parts = sorted([*_of_conda(home), *_of_wheels(wheels), ffmpeg], key=lambda part: part.name.lower())
    for part in parts:
        for place, text in part.texts.items():
            copy = out / part.name / re.sub(r"^[^/]*\.dist-info/(licenses/)?", "", place)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, copy)
    rows = [f"{part.name:24}{part.version:18}{part.licence}" for part in parts]
    (out / "README.txt").write_text("\n".join([_PREFACE, *rows, ""]), encoding="utf-8")
