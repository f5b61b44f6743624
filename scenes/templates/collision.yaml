version: 1
title: A collision
world: {combine: stated}
view: {look_at: [0, 2.6, 0], height: 7.5, side: true}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - name: first
    shape: box
    size: [0.8, 0.5, 0.5]
    position: [-2.5, 0.25, 0]
    velocity: [2, 0, 0]
    mass: 2
    friction: 0
    bounce: 1
  - {name: second, shape: box, size: [0.8, 0.5, 0.5], position: [0, 0.25, 0], friction: 0, bounce: 1}
joints:
  - {name: first in plane, kind: plane, a: world, b: first}
  - {name: second in plane, kind: plane, a: world, b: second}
