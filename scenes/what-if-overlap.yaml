version: 1
title: "What if: Baumgarte"
topic: The solver
about: >-
  These boxes start deep inside each other. The split impulse moves them apart and leaves them at rest. The
  ghost pushes them with real velocity, and they leap.
compare: {correction: baumgarte}
cameras:
  - {name: view, position: [5, 5, 15], look_at: [0, 3.8, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: box 1, shape: box, size: [1, 1, 1], position: [0, 0.48, 0]}
  - {name: box 2, shape: box, size: [1, 1, 1], position: [0, 1.44, 0]}
  - {name: box 3, shape: box, size: [1, 1, 1], position: [0, 2.4, 0]}
