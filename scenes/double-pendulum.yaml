version: 1
title: Double pendulum
topic: Joints
about: >-
  Two pendulums start a hundredth of a degree apart, and within seconds have nothing in common. Each keeps its
  energy all the while.
cameras:
  - {name: view, position: [0.5, 0, 7], look_at: [0, -0.5, 0]}
bodies:
  - {name: blue upper, shape: box, size: [1, 0.1, 0.1], position: [0.5, 0, 0.12], color: "#56b4e9"}
  - {name: blue lower, shape: box, size: [1, 0.1, 0.1], position: [1.5, 0, 0.12], color: "#56b4e9"}
  - {name: red upper, shape: box, size: [1, 0.1, 0.1], position: [0.5, 0, -0.12], color: "#d55e00"}
  - {name: red lower, shape: box, size: [1, 0.1, 0.1], position: [1.5, 0.000087, -0.12], color: "#d55e00",
     rotation: [0, 0, 0.01]}
joints:
  - {kind: hinge, a: world, b: blue upper, anchor_b: [-0.5, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: blue upper, b: blue lower, anchor_b: [-0.5, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: world, b: red upper, anchor_b: [-0.5, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: red upper, b: red lower, anchor_b: [-0.5, 0, 0], axis: [0, 0, 1]}
