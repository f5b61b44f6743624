version: 1
title: Hinged bridge
topic: Joints
about: >-
  Twelve hinged planks carry a rolling load, while a lift on a path carries a crate. Select a plank and switch
  off one of its hinges.
cameras:
  - {name: view, position: [3, 5.5, 14], look_at: [0, 1.6, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: west bank, shape: box, size: [2, 2.5, 2], position: [-4.4964, 1.25, 0], static: true, color: "#b9c3cf"}
  - {name: east bank, shape: box, size: [2, 2.5, 2], position: [4.4964, 1.25, 0], static: true, color: "#b9c3cf"}
  - {name: plank 1, shape: box, size: [0.56, 0.08, 1.4], position: [-3.2182, 2.3876, 0], rotation: [0, 0, -22],
     mass: 3, color: "#c9974c"}
  - {name: plank 2, shape: box, size: [0.56, 0.08, 1.4], position: [-2.6547, 2.1825, 0], rotation: [0, 0, -18],
     mass: 3, color: "#c9974c"}
  - {name: plank 3, shape: box, size: [0.56, 0.08, 1.4], position: [-2.0783, 2.0172, 0], rotation: [0, 0, -14],
     mass: 3, color: "#c9974c"}
  - {name: plank 4, shape: box, size: [0.56, 0.08, 1.4], position: [-1.4918, 1.8926, 0], rotation: [0, 0, -10],
     mass: 3, color: "#c9974c"}
  - {name: plank 5, shape: box, size: [0.56, 0.08, 1.4], position: [-0.898, 1.8091, 0], rotation: [0, 0, -6], mass: 3,
     color: "#c9974c"}
  - {name: plank 6, shape: box, size: [0.56, 0.08, 1.4], position: [-0.2998, 1.7673, 0], rotation: [0, 0, -2],
     mass: 3, color: "#c9974c"}
  - {name: plank 7, shape: box, size: [0.56, 0.08, 1.4], position: [0.2998, 1.7673, 0], rotation: [0, 0, 2], mass: 3,
     color: "#c9974c"}
  - {name: plank 8, shape: box, size: [0.56, 0.08, 1.4], position: [0.898, 1.8091, 0], rotation: [0, 0, 6], mass: 3,
     color: "#c9974c"}
  - {name: plank 9, shape: box, size: [0.56, 0.08, 1.4], position: [1.4918, 1.8926, 0], rotation: [0, 0, 10], mass: 3,
     color: "#c9974c"}
  - {name: plank 10, shape: box, size: [0.56, 0.08, 1.4], position: [2.0783, 2.0172, 0], rotation: [0, 0, 14],
     mass: 3, color: "#c9974c"}
  - {name: plank 11, shape: box, size: [0.56, 0.08, 1.4], position: [2.6547, 2.1825, 0], rotation: [0, 0, 18],
     mass: 3, color: "#c9974c"}
  - {name: plank 12, shape: box, size: [0.56, 0.08, 1.4], position: [3.2182, 2.3876, 0], rotation: [0, 0, 22],
     mass: 3, color: "#c9974c"}
  - {name: boulder, shape: sphere, radius: 0.4, position: [-5, 2.9, 0], mass: 15, velocity: [1.6, 0, 0],
     spin: [0, 0, -4]}
  - {name: crate, shape: box, size: [0.5, 0.5, 0.5], position: [1, 3.5, 0.3], mass: 4}
  - {name: lift, shape: box, size: [1.4, 0.1, 1.4], position: [4.5, 0.06, 1.9], color: "#8b97a8",
     path: {waypoints: [{at: 3, position: [4.5, 2.45, 1.9]}, {at: 4}, {at: 7, position: [4.5, 0.06, 1.9]}],
     loop: true, ease: true}}
  - {name: cargo, shape: box, size: [0.5, 0.5, 0.5], position: [4.5, 0.36, 1.9]}
joints:
  - {kind: hinge, a: west bank, b: plank 1, anchor_b: [-0.3, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: plank 1, b: plank 2, anchor_b: [-0.3, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: plank 2, b: plank 3, anchor_b: [-0.3, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: plank 3, b: plank 4, anchor_b: [-0.3, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: plank 4, b: plank 5, anchor_b: [-0.3, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: plank 5, b: plank 6, anchor_b: [-0.3, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: plank 6, b: plank 7, anchor_b: [-0.3, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: plank 7, b: plank 8, anchor_b: [-0.3, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: plank 8, b: plank 9, anchor_b: [-0.3, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: plank 9, b: plank 10, anchor_b: [-0.3, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: plank 10, b: plank 11, anchor_b: [-0.3, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: plank 11, b: plank 12, anchor_b: [-0.3, 0, 0], axis: [0, 0, 1]}
  - {kind: hinge, a: east bank, b: plank 12, anchor_b: [0.3, 0, 0], axis: [0, 0, 1]}
