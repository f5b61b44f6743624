version: 1
title: A pendulum
world: {combine: stated}
view: {look_at: [0, 2.6, 0], height: 7.5, side: true}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: bob, shape: sphere, radius: 0.2, position: [1.026060, 2.180922, 0]}
joints:
  - {name: rod, kind: distance, a: world, b: bob, anchor_a: [0, 5, 0]}
  - {name: bob in plane, kind: plane, a: world, b: bob}
