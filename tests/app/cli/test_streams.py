"""Commands whose output is redirected, closed or full."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

INCLINE = Path(__file__).parents[1] / "features/lessons/version1/incline.yaml"  # its result is in m/s²
COMMANDS = ["--help", "list", "schema", "check tower", "lessons", "run tower --seconds 1", "explain two-boxes"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs sh and /dev/full")


def redirected(words, redirection):
    line = ["sh", "-c", f'"$0" -m app {words} {redirection}', sys.executable]
    return subprocess.run(line, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250", "ascii"])
def test_any_text_goes_through_any_encoding(tmp_path, encoding):
    (tmp_path / "Łódź 球.yaml").write_text("bodies: []")
    for words, shown in (["check", tmp_path / "Łódź 球.yaml"], b"\\u7403"), (["lessons", INCLINE, "--check"], b"m/s"):
        settings = os.environ | {"PYTHONIOENCODING": encoding}
        done = subprocess.run([sys.executable, "-m", "app", *words], capture_output=True, env=settings, timeout=300)
        assert done.returncode == 0 and shown in done.stdout


@on_linux
@pytest.mark.parametrize("words", COMMANDS)
@pytest.mark.parametrize(("redirection", "cause"), [(">/dev/full", "No space left"), (">&-", "it is closed")])
def test_output_that_cannot_be_written_is_one_line_of_error(words, redirection, cause):
    done = redirected(words, redirection)
    assert done.returncode == 2 and done.stderr.startswith(f"Standard output can't be written: {cause}")
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize("words", ["--help", "list", "run tower --seconds 1"])
def test_a_reader_that_has_left_ends_the_command_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = subprocess.run([sys.executable, "-m", "app", *words.split()], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


@on_linux
@pytest.mark.parametrize("errors", ["2>&-", "2>/dev/full"])
def test_a_command_needs_no_stream_that_it_has_no_results_for(tmp_path, errors):
    assert redirected(f"run vacuum --seconds 1 --csv '{tmp_path}/log.csv'", f">&- {errors}").returncode == 0
    assert (tmp_path / "log.csv").read_text().splitlines()[-1].startswith("1.0,")
    refused = redirected("check nothing", errors)
    assert (refused.returncode, refused.stdout) == (2, "")
