version: 1
title: Two boxes collide
about: >-
  A turned box is about to land on the edge of another. Press I, then Right, to follow the sweep, all fifteen
  separating axes, the clipping and every impulse.
world: {gravity: false}
cameras:
  - {name: view, position: [2.6, 2.2, 5], look_at: [0.2, 0.3, 0]}
bodies:
  - {name: base, shape: box, size: [1.6, 1, 1.2], position: [0, 0, 0], mass: 4}
  - {name: lid, shape: box, size: [1.2, 0.6, 1], position: [0.55, 0.88, 0.15], rotation: [0, 30, 4],
     velocity: [0, -1, 0]}
