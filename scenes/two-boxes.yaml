version: 1
title: Two boxes collide
topic: Collisions
about: >-
  A turned box is landing on another. Reset while paused, press I, then Right, to follow the sweep, all fifteen
  separating axes, the clipping and every impulse.
cameras:
  - {name: view, position: [3, 3.4, 6.5], look_at: [0.4, 0.6, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: base, shape: box, size: [1.6, 1, 1.2], position: [0, 0.5, 0], mass: 4}
  - {name: lid, shape: box, size: [1.2, 0.6, 1], position: [0.4, 1.3, 0.15], rotation: [0, 30, 0.3],
     velocity: [-1.5, -1, 0]}
  - {name: bystander, shape: box, size: [0.5, 0.5, 0.5], position: [-0.3, 0.25, -1.8]}
  - {name: ball, shape: sphere, radius: 0.3, position: [2.2, 0.3, 0.3]}
