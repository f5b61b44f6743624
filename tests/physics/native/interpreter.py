"""Calling a function of these tests in another process, where kernels run as Python."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
_CALL = """
import importlib, pickle, sys
module, name, arguments = pickle.load(sys.stdin.buffer)
pickle.dump(getattr(importlib.import_module(module), name)(*arguments), sys.stdout.buffer)
"""


def interpreted(function, *arguments, before=ROOT):
    """Packages in the folder `before` take the place of the checkout's."""
    done = subprocess.run(
        [sys.executable, "-P", "-c", _CALL],
        input=pickle.dumps((function.__module__, function.__name__, arguments)),
        env=os.environ | {"IMPULSELAB_INTERPRET": "1", "PYTHONPATH": os.pathsep.join(map(str, (before, ROOT)))},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    return pickle.loads(done.stdout)
