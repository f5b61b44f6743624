version: 1
title: Two masses over a pulley
world: {combine: stated}
view: {look_at: [0, 2.6, 0], height: 7.5, side: true}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: pulley, shape: cylinder, radius: 0.6, height: 0.2, position: [0, 5, 0], rotation: [90, 0, 0], static: true}
  - {name: left, shape: box, size: [0.5, 0.5, 0.5], position: [-0.6, 2, 0], mass: 2}
  - {name: right, shape: box, size: [0.5, 0.5, 0.5], position: [0.6, 2, 0], mass: 3}
joints:
  - {name: rope, kind: rope, a: left, b: right, anchor_a: [0, 0.25, 0], anchor_b: [0, 0.25, 0], over: [pulley]}
  - {name: left in plane, kind: plane, a: world, b: left}
  - {name: right in plane, kind: plane, a: world, b: right}
