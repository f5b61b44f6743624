version: 1
title: Tunnelling
topic: Algorithms
about: >-
  Continuous detection is off, so the pellet is tested only where it is. It moves 25 cm between tests, and jumps a
  2 cm wall. The ghost has it on, and stops there. Slow the pellet until they agree, or step inside.
sliders:
  - {name: v, label: Speed, min: 1, max: 60, value: 60, step: 1, unit: m/s}
world: {gravity: false, continuous: false, bounce: 0}
compare: {continuous: true}
show: [trails]
cameras:
  - {name: view, position: [-1.5, 2, 9], look_at: [0, 1, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: wall, shape: box, size: [0.02, 2, 1], position: [0, 1, 0], static: true, color: "#8b97a8"}
  - {name: sandbag, shape: box, size: [1, 2, 1], position: [3, 1, 0], static: true, bounce: 0, color: "#c9b38a"}
  - {name: pellet, shape: sphere, radius: 0.05, mass: 0.01, position: [-2.875, 1, 0], velocity: [=v, 0, 0], color: crimson}
