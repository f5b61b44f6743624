version: 1
title: "What if: the wrong axis"
topic: The solver
about: >-
  Swept along x, this row of dominoes is all open at once, and every pair is tested. Open the Profiler or step
  inside, then set Sweep axis to auto under What if.
world: {sweep_axis: x}
cameras:
  - {name: view, position: [11, 5, 9], look_at: [0, 0, 0.8]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: domino 1, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, 6], friction: 0.3}
  - {name: domino 2, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, 5.4], friction: 0.3}
  - {name: domino 3, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, 4.8], friction: 0.3}
  - {name: domino 4, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, 4.2], friction: 0.3}
  - {name: domino 5, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, 3.6], friction: 0.3}
  - {name: domino 6, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, 3], friction: 0.3}
  - {name: domino 7, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, 2.4], friction: 0.3}
  - {name: domino 8, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, 1.8], friction: 0.3}
  - {name: domino 9, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, 1.2], friction: 0.3}
  - {name: domino 10, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, 0.6], friction: 0.3}
  - {name: domino 11, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, 0], friction: 0.3}
  - {name: domino 12, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, -0.6], friction: 0.3}
  - {name: domino 13, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, -1.2], friction: 0.3}
  - {name: domino 14, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, -1.8], friction: 0.3}
  - {name: domino 15, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, -2.4], friction: 0.3}
  - {name: domino 16, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, -3], friction: 0.3}
  - {name: domino 17, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, -3.6], friction: 0.3}
  - {name: domino 18, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, -4.2], friction: 0.3}
  - {name: domino 19, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, -4.8], friction: 0.3}
  - {name: domino 20, shape: box, size: [0.5, 1, 0.15], position: [0, 0.5, -5.4], friction: 0.3}
  - {name: nudge, shape: sphere, radius: 0.2, position: [0, 0.9, 7], velocity: [0, 1, -2.5]}
