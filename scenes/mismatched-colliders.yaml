version: 1
title: Mismatched colliders
topic: Colliders
about: >-
  What touches need not be what is drawn. The box with a sphere collider rolls, and the ball with a box collider
  stays where it is put.
show: [colliders]
cameras:
  - {name: view, position: [-8, 6.5, 7], look_at: [0, 0.8, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: slope, shape: box, size: [8, 0.2, 6], position: [0.025882, 0.943407, 0], rotation: [0, 0, 15],
     static: true, color: "#b9c3cf"}
  - {name: rolling box, shape: box, size: [0.7, 0.7, 0.7], position: [2.807191, 2.154531, 2], rotation: [0, 0, 15],
     collider: sphere, label: sphere collider}
  - {name: stuck ball, shape: sphere, radius: 0.35, position: [2.807191, 2.154531, 0.7], rotation: [0, 0, 15],
     collider: obb, label: box collider}
  - {name: ball, shape: sphere, radius: 0.35, position: [2.807191, 2.154531, -0.7]}
  - {name: box, shape: box, size: [0.7, 0.7, 0.7], position: [2.807191, 2.154531, -2], rotation: [0, 0, 15]}
