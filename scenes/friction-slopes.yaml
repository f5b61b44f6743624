version: 1
title: Friction on a slope
topic: Forces
about: >-
  On a 25° slope a block slides only if its friction is below tan 25° = 0.47. Then it gains speed at g (sin θ −
  μ cos θ).
cameras:
  - {name: view, position: [-10.5, 7, 7], look_at: [0, 1.3, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: lane 1, shape: box, size: [8, 0.2, 1.2], position: [0.042262, 1.599369, 2.1], rotation: [0, 0, 25],
     static: true, friction: 0.1, color: "#aab7c7"}
  - {name: block 1, shape: box, size: [0.7, 0.4, 0.7], position: [2.906292, 3.265902, 2.1], rotation: [0, 0, 25],
     friction: 0.1, label: μ = 0.1}
  - {name: lane 2, shape: box, size: [8, 0.2, 1.2], position: [0.042262, 1.599369, 0.7], rotation: [0, 0, 25],
     static: true, friction: 0.25, color: "#aab7c7"}
  - {name: block 2, shape: box, size: [0.7, 0.4, 0.7], position: [2.906292, 3.265902, 0.7], rotation: [0, 0, 25],
     friction: 0.25, label: μ = 0.25}
  - {name: lane 3, shape: box, size: [8, 0.2, 1.2], position: [0.042262, 1.599369, -0.7], rotation: [0, 0, 25],
     static: true, friction: 0.4, color: "#aab7c7"}
  - {name: block 3, shape: box, size: [0.7, 0.4, 0.7], position: [2.906292, 3.265902, -0.7], rotation: [0, 0, 25],
     friction: 0.4, label: μ = 0.4}
  - {name: lane 4, shape: box, size: [8, 0.2, 1.2], position: [0.042262, 1.599369, -2.1], rotation: [0, 0, 25],
     static: true, friction: 0.55, color: "#aab7c7"}
  - {name: block 4, shape: box, size: [0.7, 0.4, 0.7], position: [2.906292, 3.265902, -2.1], rotation: [0, 0, 25],
     friction: 0.55, label: μ = 0.55}
