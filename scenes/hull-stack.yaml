version: 1
title: A stack of hulls
topic: Colliders
about: >-
  Convex hulls, cylinders and capsules stack and tumble as boxes do. Step inside to see a separating axis for
  every face, and for the edges that can meet.
cameras:
  - {name: view, position: [2, 3.6, 8], look_at: [0, 1, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: hexagon, shape: hull, position: [0, 0.3, 0], vertices: [[1, -0.25, 0], [0.5, -0.25, 0.866],
     [-0.5, -0.25, 0.866], [-1, -0.25, 0], [-0.5, -0.25, -0.866], [0.5, -0.25, -0.866], [1, 0.25, 0],
     [0.5, 0.25, 0.866], [-0.5, 0.25, 0.866], [-1, 0.25, 0], [-0.5, 0.25, -0.866], [0.5, 0.25, -0.866]], mass: 4}
  - {name: pentagon, shape: hull, position: [0, 0.9, 0], vertices: [[0.8, -0.25, 0], [0.247, -0.25, 0.761],
     [-0.647, -0.25, 0.47], [-0.647, -0.25, -0.47], [0.247, -0.25, -0.761], [0.8, 0.25, 0], [0.247, 0.25, 0.761],
     [-0.647, 0.25, 0.47], [-0.647, 0.25, -0.47], [0.247, 0.25, -0.761]], mass: 3}
  - {name: drum, shape: cylinder, position: [0, 1.55, 0], radius: 0.5, height: 0.6, mass: 2}
  - {name: roof, shape: pyramid, position: [0, 2.4, 0], size: [0.9, 0.8, 0.9]}
  - {name: octahedron, shape: hull, position: [2.2, 2, 0.5], vertices: [[0.6, 0, 0], [-0.6, 0, 0], [0, 0.6, 0],
     [0, -0.6, 0], [0, 0, 0.6], [0, 0, -0.6]], rotation: [20, 35, 10]}
  - {name: wedge, shape: ramp, position: [-2.2, 1.5, 0.6], size: [1.2, 0.6, 0.8], rotation: [30, 20, 50]}
  - {name: pill, shape: capsule, position: [-1.2, 2, 2], radius: 0.2, height: 1.1, rotation: [20, 0, 60]}
  - {name: can, shape: cylinder, position: [1.2, 1.5, 2.2], radius: 0.25, height: 0.7, rotation: [35, 0, 20]}
