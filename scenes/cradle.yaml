version: 1
title: Newton's cradle
topic: Collisions
about: >-
  Only one ball leaving at the speed of the one that arrived keeps both momentum and energy. Set a breakpoint on
  the first ball, and watch the impact pass along the row.
cameras:
  - {name: view, position: [1.2, 2, 5.8], look_at: [0, 1.3, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: beam, shape: box, size: [2.6, 0.08, 1.3], position: [0, 2.54, 0], static: true, color: "#8b97a8"}
  - {name: ball 1, shape: sphere, radius: 0.2, position: [-1.88, 1.06, 0], bounce: 1, friction: 0}
  - {name: ball 2, shape: sphere, radius: 0.2, position: [-0.4, 0.7, 0], bounce: 1, friction: 0}
  - {name: ball 3, shape: sphere, radius: 0.2, position: [0, 0.7, 0], bounce: 1, friction: 0}
  - {name: ball 4, shape: sphere, radius: 0.2, position: [0.4, 0.7, 0], bounce: 1, friction: 0}
  - {name: ball 5, shape: sphere, radius: 0.2, position: [0.8, 0.7, 0], bounce: 1, friction: 0}
joints:
  - {kind: distance, a: beam, b: ball 1, anchor_a: [-0.8, -0.04, -0.55]}
  - {kind: distance, a: beam, b: ball 1, anchor_a: [-0.8, -0.04, 0.55]}
  - {kind: distance, a: beam, b: ball 2, anchor_a: [-0.4, -0.04, -0.55]}
  - {kind: distance, a: beam, b: ball 2, anchor_a: [-0.4, -0.04, 0.55]}
  - {kind: distance, a: beam, b: ball 3, anchor_a: [0, -0.04, -0.55]}
  - {kind: distance, a: beam, b: ball 3, anchor_a: [0, -0.04, 0.55]}
  - {kind: distance, a: beam, b: ball 4, anchor_a: [0.4, -0.04, -0.55]}
  - {kind: distance, a: beam, b: ball 4, anchor_a: [0.4, -0.04, 0.55]}
  - {kind: distance, a: beam, b: ball 5, anchor_a: [0.8, -0.04, -0.55]}
  - {kind: distance, a: beam, b: ball 5, anchor_a: [0.8, -0.04, 0.55]}
