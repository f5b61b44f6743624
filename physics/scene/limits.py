"""The most that a scene may hold. Scenes pass between strangers, so each limit is checked before the work it bounds."""

from physics.core.tuning import STEP_RATE

MOST_BYTES = 24_000_000
MOST_VALUES = 4_000_000  # with aliases written out
DEEPEST = 48  # lists and keys within one another; an interior takes three levels
MOST_BODIES = 100_000  # with repeats written out; lights, cameras and liquids count too
MOST_JOINTS = 100_000
MOST_FORCES = MOST_EVENTS = 10_000
MOST_ATTRACTING = 5_000  # bodies, when gravitation is on: the work grows as their square
MOST_TRACK_POINTS = 2_000
MOST_MESH_BYTES = 100_000_000
MOST_TRIANGLES = 1_000_000  # in all of a scene's different meshes

# And the most that one command or one call may ask of a world.
MOST_STEPS = 1_000_000 * STEP_RATE
MOST_ROWS = 20_000_000  # that `World.run` returns, one for each body in each frame: 2.2 GB
