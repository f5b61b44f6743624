version: 1
title: Why promote?
topic: Colliders
about: >-
  Two tilted planks slide past each other: their AABBs overlap, but they never touch. The ghosts keep their
  AABBs in the narrow phase, and collide with thin air.
world: {gravity: false}
compare: {promote: false}
show: [boxes]
cameras:
  - {name: view, position: [1, 1.5, 12], look_at: [0, 0, 0]}
bodies:
  - {name: upper, shape: box, size: [3, 0.2, 1], position: [-2.5, -1.7, 0], rotation: [0, 0, 45],
     velocity: [0.6, 0.6, 0]}
  - {name: lower, shape: box, size: [3, 0.2, 1], position: [2.5, 1.7, 0], rotation: [0, 0, 45],
     velocity: [-0.6, -0.6, 0]}
