version: 1
title: The Test Lab
topic: Joints
about: >-
  Eight jointed experiments: ball joints are cyan, hinges orange, rods and springs green. Pull any of them,
  select one to edit its joint, or Shift+drag the beam.
cameras:
  - {name: view, position: [1, 7, 16], look_at: [0, 1.7, 0]}
lights:
  - {name: lamp, position: [0, 5, 1], color: "#ffe9c4", intensity: 1.5}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: beam, shape: box, size: [13, 0.15, 0.3], position: [0, 4.075, -2], static: true, color: "#8b97a8"}
  - {name: pendulum, shape: sphere, radius: 0.25, position: [-4.2, 2.4, -2], label: pendulum}
  - {name: rod bob, shape: sphere, radius: 0.25, position: [-2.6, 2.4, -0.8], label: rod}
  - {name: spring weight, shape: box, size: [0.5, 0.5, 0.5], position: [-0.4, 2.9, -2], label: spring}
  - {name: link 1, shape: capsule, position: [1.85, 3.9, -2], radius: 0.08, height: 0.46, rotation: [0, 0, 90],
     mass: 0.3}
  - {name: link 2, shape: capsule, position: [2.35, 3.9, -2], radius: 0.08, height: 0.46, rotation: [0, 0, 90],
     mass: 0.3}
  - {name: link 3, shape: capsule, position: [2.85, 3.9, -2], radius: 0.08, height: 0.46, rotation: [0, 0, 90],
     mass: 0.3}
  - {name: link 4, shape: capsule, position: [3.35, 3.9, -2], radius: 0.08, height: 0.46, rotation: [0, 0, 90],
     mass: 0.3}
  - {name: link 5, shape: capsule, position: [3.85, 3.9, -2], radius: 0.08, height: 0.46, rotation: [0, 0, 90],
     mass: 0.3, label: colliding chain}
  - {name: seat, shape: box, size: [1.1, 0.1, 0.5], position: [5.4, 2.4, -0.8], label: two-rod swing}
  - {name: door post, shape: box, size: [0.15, 2.2, 0.15], position: [-5.1, 1.1, 2.5], static: true, color: "#8b97a8"}
  - {name: door, shape: box, size: [1.1, 2, 0.06], position: [-4.45, 1.1, 2.5], mass: 8, velocity: [0, 0, 0.55],
     spin: [0, -1, 0], label: door}
  - {name: mast, shape: box, size: [0.15, 1.4, 0.15], position: [-0.4, 0.7, 2.3], static: true, color: "#8b97a8"}
  - {name: sails, shape: box, size: [2.2, 0.25, 0.06], position: [-0.4, 1.4, 2.5], label: motor windmill}
  - {name: ledge, shape: box, size: [0.5, 1.5, 1.2], position: [2.75, 0.75, 2.5], static: true, color: "#8b97a8"}
  - {name: trapdoor, shape: box, size: [1.2, 0.08, 1.2], position: [3.62, 1.46, 2.5], label: trapdoor}
  - {name: load, shape: sphere, radius: 0.2, position: [3.9, 3.2, 2.5], mass: 3, rolling_friction: 0.3}
joints:
  - {name: pivot, kind: ball, a: beam, b: pendulum, anchor_a: [-5.4, -0.075, 0]}
  - {name: rod, kind: distance, a: beam, b: rod bob, anchor_a: [-2.6, -0.075, 0], length: 2}
  - {name: spring, kind: distance, a: beam, b: spring weight, anchor_a: [-0.4, -0.075, 0], length: 1,
     spring: {frequency: 0.8, damping: 0.01}}
  - {kind: ball, a: beam, b: link 1, anchor_b: [0, 0.25, 0]}
  - {kind: ball, a: link 1, b: link 2, anchor_b: [0, 0.25, 0], collide: true}
  - {kind: ball, a: link 2, b: link 3, anchor_b: [0, 0.25, 0], collide: true}
  - {kind: ball, a: link 3, b: link 4, anchor_b: [0, 0.25, 0], collide: true}
  - {kind: ball, a: link 4, b: link 5, anchor_b: [0, 0.25, 0], collide: true}
  - {kind: distance, a: beam, b: seat, anchor_a: [4.9, -0.075, 0], anchor_b: [-0.5, 0, 0]}
  - {kind: distance, a: beam, b: seat, anchor_a: [5.9, -0.075, 0], anchor_b: [0.5, 0, 0]}
  - {kind: hinge, a: door post, b: door, name: door hinge, anchor_b: [-0.55, 0, 0], limits: [-110, 0]}
  - {kind: hinge, a: mast, b: sails, name: motor, axis: [0, 0, 1], motor: {speed: 2, max_torque: 1}}
  # A servo: the motor holds the trapdoor shut against its limit, until a load outweighs it.
  - {kind: hinge, a: ledge, b: trapdoor, name: latch, anchor_b: [-0.6, 0, 0], axis: [0, 0, 1], limits: [-80, 0],
     motor: {speed: 1.5, max_torque: 9}}
