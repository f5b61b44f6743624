version: 1
title: Ragdoll
topic: Joints
about: >-
  Ball joints at the shoulders and hips, and hinges with limits at the neck, waist, elbows and knees. Pick it up
  by a hand or a foot.
cameras:
  - {name: view, position: [-3.6, 3.4, 6.2], look_at: [-0.4, 1.4, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: stair 1, shape: box, size: [0.55, 1.8, 2.5], position: [1.2, 0.9, 0], static: true, color: "#b9c3cf"}
  - {name: stair 2, shape: box, size: [0.55, 1.5, 2.5], position: [0.65, 0.75, 0], static: true, color: "#b9c3cf"}
  - {name: stair 3, shape: box, size: [0.55, 1.2, 2.5], position: [0.1, 0.6, 0], static: true, color: "#b9c3cf"}
  - {name: stair 4, shape: box, size: [0.55, 0.9, 2.5], position: [-0.45, 0.45, 0], static: true, color: "#b9c3cf"}
  - {name: stair 5, shape: box, size: [0.55, 0.6, 2.5], position: [-1, 0.3, 0], static: true, color: "#b9c3cf"}
  - {name: stair 6, shape: box, size: [0.55, 0.3, 2.5], position: [-1.55, 0.15, 0], static: true, color: "#b9c3cf"}
  - {name: chest, shape: box, size: [0.2, 0.4, 0.38], position: [1.2, 3.1, 0], mass: 18, color: "#56b4e9",
     velocity: [-2.2, 0, 0]}
  - {name: hips, shape: box, size: [0.2, 0.18, 0.34], position: [1.2, 2.79, 0], mass: 11, color: "#0072b2",
     velocity: [-2, 0, 0]}
  - {name: head, shape: sphere, radius: 0.12, position: [1.2, 3.45, 0], mass: 5, color: "#e69f00",
     velocity: [-2.5, 0, 0]}
  - {name: left arm, shape: capsule, position: [1.2, 3.12, 0.26], radius: 0.05, height: 0.32, mass: 2,
     color: "#56b4e9", velocity: [-2.256, 0, 0]}
  - {name: left forearm, shape: capsule, position: [1.2, 2.78, 0.26], radius: 0.045, height: 0.34, mass: 1.5,
     color: "#e69f00", velocity: [-1.984, 0, 0]}
  - {name: left thigh, shape: capsule, position: [1.2, 2.48, 0.1], radius: 0.075, height: 0.44, mass: 7,
     color: "#0072b2", velocity: [-1.744, 0, 0]}
  - {name: left shin, shape: capsule, position: [1.2, 2.03, 0.1], radius: 0.06, height: 0.45, mass: 4,
     color: "#0072b2", velocity: [-1.384, 0, 0]}
  - {name: right arm, shape: capsule, position: [1.2, 3.12, -0.26], radius: 0.05, height: 0.32, mass: 2,
     color: "#56b4e9", velocity: [-2.256, 0, 0]}
  - {name: right forearm, shape: capsule, position: [1.2, 2.78, -0.26], radius: 0.045, height: 0.34, mass: 1.5,
     color: "#e69f00", velocity: [-1.984, 0, 0]}
  - {name: right thigh, shape: capsule, position: [1.2, 2.48, -0.1], radius: 0.075, height: 0.44, mass: 7,
     color: "#0072b2", velocity: [-1.744, 0, 0]}
  - {name: right shin, shape: capsule, position: [1.2, 2.03, -0.1], radius: 0.06, height: 0.45, mass: 4,
     color: "#0072b2", velocity: [-1.384, 0, 0]}
joints:
  - {kind: hinge, a: chest, b: head, name: neck, anchor_b: [0, -0.14, 0], axis: [0, 0, 1], limits: [-40, 40],
     motor: {speed: 0, max_torque: 0.5}}
  - {kind: hinge, a: chest, b: hips, name: waist, anchor_b: [0, 0.1, 0], axis: [0, 0, 1], limits: [-60, 20],
     motor: {speed: 0, max_torque: 2}}
  - {name: left shoulder, kind: ball, a: chest, b: left arm, anchor_b: [0, 0.13, 0]}
  - {kind: hinge, a: left arm, b: left forearm, name: left elbow, anchor_b: [0, 0.17, 0], axis: [0, 0, 1],
     limits: [-140, 0], motor: {speed: 0, max_torque: 0.2}}
  - {name: left hip, kind: ball, a: hips, b: left thigh, anchor_b: [0, 0.21, 0]}
  - {kind: hinge, a: left thigh, b: left shin, name: left knee, anchor_b: [0, 0.225, 0], axis: [0, 0, 1],
     limits: [0, 140], motor: {speed: 0, max_torque: 0.5}}
  - {name: right shoulder, kind: ball, a: chest, b: right arm, anchor_b: [0, 0.13, 0]}
  - {kind: hinge, a: right arm, b: right forearm, name: right elbow, anchor_b: [0, 0.17, 0], axis: [0, 0, 1],
     limits: [-140, 0], motor: {speed: 0, max_torque: 0.2}}
  - {name: right hip, kind: ball, a: hips, b: right thigh, anchor_b: [0, 0.21, 0]}
  - {kind: hinge, a: right thigh, b: right shin, name: right knee, anchor_b: [0, 0.225, 0], axis: [0, 0, 1],
     limits: [0, 140], motor: {speed: 0, max_torque: 0.5}}
