version: 1
title: "What if: one pass"
topic: The solver
about: >-
  Each pass carries the load one contact further. Solved until it converges, a light box holds up 200 times its
  mass. With one pass, the ghost is crushed.
compare: {iterations: 1}
cameras:
  - {name: view, position: [3, 3, 7.5], look_at: [0, 1.3, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: light, shape: box, size: [1, 1, 1], position: [0, 0.5, 0], label: 1 kg}
  - {name: heavy, shape: box, size: [1.4, 1.4, 1.4], position: [0, 2.2, 0], mass: 200, label: 200 kg}
