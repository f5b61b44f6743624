"""The table of exercises, by name, and the file that a student starts from."""

import textwrap
from collections.abc import Sequence

from physics.runtime.exercises import (
    box_box,
    broad_phase,
    collision_impulse,
    friction_impulse,
    integrator,
    rod_pass,
    sphere_box,
    sphere_sphere,
)
from physics.runtime.exercises.exercise import Exercise

_MODULES = (integrator, broad_phase, sphere_sphere, sphere_box, box_box, collision_impulse, friction_impulse, rod_pass)
EXERCISES: dict[str, Exercise] = {module.EXERCISE.name: module.EXERCISE for module in _MODULES}


def starting_file(exercises: Sequence[Exercise]) -> str:
    heading = f'''\
"""Coursework for Impulse Lab. Vectors and tables are NumPy arrays, in SI units, and y is up.

See it drive a world:  impulselab {exercises[0].preset} --code FILE.py
Have it marked:        impulselab mark FILE.py
"""

import numpy as np
'''
    bodies = (f'"""{each.statement}"""\nraise NotImplementedError\n' for each in exercises)
    functions = (f"def {each.signature}:\n{textwrap.indent(body, '    ')}" for each, body in zip(exercises, bodies))
    return "\n\n".join([heading, *functions])
