version: 1
title: A block on an incline
world: {combine: stated}
view: {look_at: [0, 2.6, 0], height: 7.5, side: true}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: ramp, shape: ramp, size: [5, 2.886751346, 2], position: [0, 1.443375673, 0], static: true}
  - {name: block, shape: box, size: [0.6, 0.4, 0.4], position: [1.4, 2.482606, 0], rotation: [0, 0, 30], friction: 0.2}
joints:
  - {name: block in plane, kind: plane, a: world, b: block}
