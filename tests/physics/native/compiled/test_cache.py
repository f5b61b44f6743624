import ast
import shutil
from pathlib import Path
from types import FunctionType, SimpleNamespace

import pytest

import physics
from physics.native import Stage
from physics.native.compiled import cache
from physics.native.sources import KERNEL_PACKAGES
from physics.runtime import warmup
from tests.physics.native import samples

PACKAGE = Path(physics.__file__).parent


def launch():
    """The stage as a new process meets it: nothing of it is in memory."""
    function = FunctionType(samples.double.function.__code__, vars(samples))
    function.__annotations__ = samples.double.function.__annotations__
    return Stage(function, "", "")


def swap(file):
    cache.write("another", cache.read(file.name))
    return file.with_name("another").read_bytes()


def flip_a_bit(file):
    content = bytearray(file.read_bytes())
    content[len(content) // 2] ^= 1
    return content


@pytest.mark.parametrize(
    "damage",
    [lambda file: b"", lambda file: file.read_bytes()[:-200], lambda file: b"garbage" * 999, flip_a_bit, swap],
    ids=["empty", "truncated", "garbage", "a bit flipped", "swapped"],
)
def test_a_damaged_file_counts_as_missing_and_is_rebuilt(damage, own_cache, monkeypatch):
    assert launch().run(2.0) == 4.0
    file = own_cache / "double"
    file.write_bytes(damage(file))
    assert not warmup._cached(launch())  # so a launch shows its progress bar
    assert launch().run(3.0) == 6.0
    monkeypatch.setattr(cache, "write", lambda *_: pytest.fail("it was compiled again"))
    assert warmup._cached(launch()) and launch().run(4.0) == 8.0


def test_a_file_from_another_processors_folder_counts_as_missing(own_cache, monkeypatch):
    cache.write("stage", b"code")
    assert cache.read("stage") == b"code"
    copy = shutil.copytree(own_cache, own_cache.with_name("other"))
    monkeypatch.setattr(cache, "folder", lambda: copy)
    assert cache.read("stage") is None


@pytest.mark.parametrize(
    ("question", "answer"),
    [("get_host_cpu_name", "other"), ("get_host_cpu_features", SimpleNamespace(flatten=lambda: "-avx"))],
)
def test_the_key_follows_the_processor(question, answer, monkeypatch):
    here = cache.folder()
    assert cache.folder.__wrapped__() == here
    monkeypatch.setattr(cache.llvm, question, lambda: answer)
    assert cache.folder.__wrapped__() != here


def test_every_kernel_and_all_that_it_reads_lives_in_a_package_that_the_key_covers():
    homes = set()
    for file in PACKAGE.rglob("*.py"):
        tree = ast.parse(file.read_text(encoding="utf-8"))
        marked = [
            node
            for node in ast.walk(tree)
            for mark in getattr(node, "decorator_list", ())
            if ast.unparse(mark).partition("(")[0] in ("kernel", "inlined", "stage", "struct")
        ]
        used = {name.id for node in marked for name in ast.walk(node) if isinstance(name, ast.Name)}
        homes |= {file.relative_to(PACKAGE).parts[0] for _ in marked}
        for node in tree.body:
            if isinstance(node, ast.ImportFrom) and node.module.startswith("physics."):
                homes |= {node.module.split(".")[1] for name in node.names if (name.asname or name.name) in used}
    assert homes == set(KERNEL_PACKAGES)
