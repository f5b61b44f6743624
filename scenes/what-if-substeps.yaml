version: 1
title: "What if: one substep"
topic: The solver
about: >-
  A fast spring needs short substeps. This one should beat at 10 Hz; the ghost takes one substep for each step,
  with no finer slices, and soon falls out of time. Use slow motion.
world: {gravity: false}
compare: {substeps: 1, effort: fast}
cameras:
  - {name: view, position: [1.2, 0.6, 3.6], look_at: [1, 0, 0]}
bodies:
  - {name: weight, shape: sphere, radius: 0.2, position: [1.6, 0, 0]}
joints:
  - {kind: distance, a: world, b: weight, length: 1.2, spring: {frequency: 10}}
