version: 1
title: Bounce
topic: Collisions
about: >-
  Each ball returns to e² of its height, where e is the coefficient of restitution. A pair's e is the geometric
  mean of the two bodies' values.
cameras:
  - {name: view, position: [0, 2.6, 8.5], look_at: [0, 1.7, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, bounce: 1}
  - {name: ball 1, shape: sphere, radius: 0.25, position: [-2.4, 3.25, 0], bounce: 0, label: e = 0}
  - {name: ball 2, shape: sphere, radius: 0.25, position: [-1.2, 3.25, 0], bounce: 0.25, label: e = 0.5}
  - {name: ball 3, shape: sphere, radius: 0.25, position: [0, 3.25, 0], bounce: 0.49, label: e = 0.7}
  - {name: ball 4, shape: sphere, radius: 0.25, position: [1.2, 3.25, 0], bounce: 0.81, label: e = 0.9}
  - {name: ball 5, shape: sphere, radius: 0.25, position: [2.4, 3.25, 0], bounce: 1, label: e = 1}
