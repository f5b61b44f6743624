version: 1
title: "What if: no warm start"
topic: The solver
about: >-
  With two passes for each solve, a tower stands only because each solve starts from the last one's impulses.
  The ghost starts from nothing, and sags.
world: {iterations: 2, sleep: false}
compare: {warm_start: false}
cameras:
  - {name: view, position: [4, 4, 10], look_at: [0, 2.3, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: box 1, shape: box, size: [0.5, 0.5, 0.5], position: [0, 0.25, 0]}
  - {name: box 2, shape: box, size: [0.5, 0.5, 0.5], position: [0, 0.75, 0]}
  - {name: box 3, shape: box, size: [0.5, 0.5, 0.5], position: [0, 1.25, 0]}
  - {name: box 4, shape: box, size: [0.5, 0.5, 0.5], position: [0, 1.75, 0]}
  - {name: box 5, shape: box, size: [0.5, 0.5, 0.5], position: [0, 2.25, 0]}
  - {name: box 6, shape: box, size: [0.5, 0.5, 0.5], position: [0, 2.75, 0]}
  - {name: box 7, shape: box, size: [0.5, 0.5, 0.5], position: [0, 3.25, 0]}
  - {name: box 8, shape: box, size: [0.5, 0.5, 0.5], position: [0, 3.75, 0]}
  - {name: box 9, shape: box, size: [0.5, 0.5, 0.5], position: [0, 4.25, 0]}
  - {name: box 10, shape: box, size: [0.5, 0.5, 0.5], position: [0, 4.75, 0]}
