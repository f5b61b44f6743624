version: 1
title: Atwood machine
topic: Ropes and springs
about: >-
  Two masses on one rope. They accelerate at (m2 − m1)·g / (m1 + m2 + M/2), since the pulley must be spun up too.
  Select one to read the tension on each side.
sliders:
  - {name: m1, label: Left mass, min: 0.5, max: 5, value: 2, step: 0.1, unit: kg}
  - {name: m2, label: Right mass, min: 0.5, max: 5, value: 2.3, step: 0.1, unit: kg}
  - {name: M, label: Pulley's mass, min: 0.1, max: 5, value: 1, step: 0.1, unit: kg}
world: {combine: stated}
cameras:
  - {name: view, position: [1.5, 2.4, 6.4], look_at: [0, 1.9, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: post, shape: box, size: [0.14, 3.5, 0.14], position: [0, 1.75, -0.35], static: true, color: "#8b97a8"}
  - {name: pulley, shape: cylinder, radius: 0.4, height: 0.12, position: [0, 3.3, 0], rotation: [90, 0, 0], mass: =M}
  - {name: left, shape: box, size: [0.3, 0.3, 0.3], position: [-0.4, 1.3, 0], mass: =m1, label: m1}
  - {name: right, shape: box, size: [0.3, 0.3, 0.3], position: [0.4, 1.3, 0], mass: =m2, label: m2}
joints:
  - {name: axle, kind: hinge, a: world, b: pulley, axis: [0, 0, 1]}
  - {name: rope, kind: rope, a: left, b: right, anchor_a: [0, 0.15, 0], anchor_b: [0, 0.15, 0], over: [pulley]}
