version: 1
title: Ramps and pyramids
topic: Colliders
about: >-
  Balls roll faster down steeper faces and coast to a stop. A box holds, slides or topples by its slope and its
  friction. The ramps collide by their triangles.
cameras:
  - {name: view, position: [-7, 5.5, 9.5], look_at: [-1.3, 0.7, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, rolling_friction: 0.25}
  - {name: gentle ramp, shape: ramp, position: [0, 0.5, 2.2], size: [4, 1, 1.8], static: true, collider: mesh,
     color: "#b9c3cf"}
  - {name: steep ramp, shape: ramp, position: [0, 1.3, 0], size: [4, 2.6, 1.8], static: true, collider: mesh,
     color: "#b9c3cf"}
  - {name: pyramid, shape: pyramid, position: [0, 1.25, -3.6], size: [4, 2.5, 4], static: true, collider: mesh,
     color: "#d9c7a0"}
  - {name: slow ball, shape: sphere, radius: 0.22, position: [1.5, 1.11, 2.6]}
  - {name: holds, shape: box, size: [0.45, 0.3, 0.45], position: [1, 0.92, 1.8], rotation: [0, 0, 14], label: holds}
  - {name: fast ball, shape: sphere, radius: 0.22, position: [1.5, 2.55, 0.5]}
  - {name: slides, shape: box, size: [0.45, 0.3, 0.45], position: [1.4, 2.4, -0.1], rotation: [0, 0, 33],
     label: slides}
  - {name: topples, shape: box, size: [0.25, 0.8, 0.25], position: [0, 1.79, -0.6], rotation: [0, 0, 33], friction: 3,
     label: topples}
  - {name: summit ball, shape: sphere, radius: 0.22, position: [-0.15, 2.9, -3.6]}
