version: 1
title: Terrain
topic: Colliders
about: >-
  A static mesh from a file collides by its real triangles. Step inside to see the tree offer the few that are
  near each body.
cameras:
  - {name: view, position: [8, 14, 17], look_at: [0, 0.3, 0]}
bodies:
  - {name: valley, shape: mesh, file: valley.obj, static: true, color: "#a9c79b"}
  - {name: ball 1, shape: sphere, radius: 0.35, position: [6, 3, 0]}
  - {name: box 2, shape: box, size: [0.6, 0.6, 0.6], position: [5.2, 3, 3], rotation: [10, 20, 0], friction: 0.1}
  - {name: capsule 3, shape: capsule, position: [3, 3, 5.2], radius: 0.25, height: 1, rotation: [80, 60, 0]}
  - {name: wheel 4, shape: cylinder, position: [0, 3, 6], radius: 0.4, height: 0.3, rotation: [90, -90, 0]}
  - {name: ball 5, shape: sphere, radius: 0.35, position: [-3, 3, 5.2]}
  - {name: box 6, shape: box, size: [0.6, 0.6, 0.6], position: [-5.2, 3, 3], rotation: [50, 20, 0], friction: 0.1}
  - {name: capsule 7, shape: capsule, position: [-6, 3, 0], radius: 0.25, height: 1, rotation: [80, 180, 0]}
  - {name: wheel 8, shape: cylinder, position: [-5.2, 3, -3], radius: 0.4, height: 0.3, rotation: [90, -210, 0]}
  - {name: ball 9, shape: sphere, radius: 0.35, position: [-3, 3, -5.2]}
  - {name: box 10, shape: box, size: [0.6, 0.6, 0.6], position: [0, 3, -6], rotation: [90, 20, 0], friction: 0.1}
  - {name: capsule 11, shape: capsule, position: [3, 3, -5.2], radius: 0.25, height: 1, rotation: [80, 300, 0]}
  - {name: wheel 12, shape: cylinder, position: [5.2, 3, -3], radius: 0.4, height: 0.3, rotation: [90, -330, 0]}
