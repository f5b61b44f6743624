version: 1
title: Ball and tower
topic: Collisions
about: >-
  A 6 kg ball meets a tower of light boxes. Drag a box to pull it, press B to fire another ball, or press I to
  step inside the engine.
cameras:
  - {name: view, position: [2.5, 4.4, 12], look_at: [-0.4, 1.7, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: box 1a, shape: box, size: [0.6, 0.6, 0.6], position: [-0.62, 0.3, 0], mass: 0.5}
  - {name: box 1b, shape: box, size: [0.6, 0.6, 0.6], position: [0, 0.3, 0], mass: 0.5}
  - {name: box 1c, shape: box, size: [0.6, 0.6, 0.6], position: [0.62, 0.3, 0], mass: 0.5}
  - {name: box 2a, shape: box, size: [0.6, 0.6, 0.6], position: [-0.62, 0.9, 0], mass: 0.5}
  - {name: box 2b, shape: box, size: [0.6, 0.6, 0.6], position: [0, 0.9, 0], mass: 0.5}
  - {name: box 2c, shape: box, size: [0.6, 0.6, 0.6], position: [0.62, 0.9, 0], mass: 0.5}
  - {name: box 3a, shape: box, size: [0.6, 0.6, 0.6], position: [-0.31, 1.5, 0], mass: 0.5}
  - {name: box 3b, shape: box, size: [0.6, 0.6, 0.6], position: [0.31, 1.5, 0], mass: 0.5}
  - {name: box 4a, shape: box, size: [0.6, 0.6, 0.6], position: [-0.31, 2.1, 0], mass: 0.5}
  - {name: box 4b, shape: box, size: [0.6, 0.6, 0.6], position: [0.31, 2.1, 0], mass: 0.5}
  - {name: box 5a, shape: box, size: [0.6, 0.6, 0.6], position: [-0.31, 2.7, 0], mass: 0.5}
  - {name: box 5b, shape: box, size: [0.6, 0.6, 0.6], position: [0.31, 2.7, 0], mass: 0.5}
  - {name: box 6a, shape: box, size: [0.6, 0.6, 0.6], position: [0, 3.3, 0], mass: 0.5}
  - {name: box 7a, shape: box, size: [0.6, 0.6, 0.6], position: [0, 3.9, 0], mass: 0.5}
  - {name: ball, shape: sphere, radius: 0.4, position: [-5.6, 0.9, 3.6], velocity: [6.2, 4.9, -4], mass: 6,
     color: "#56657c", rolling_friction: 0.2}
