version: 1
title: A ball on a track
world: {combine: stated}
view: {look_at: [0, 2.6, 0], height: 7.5, side: true}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: track, shape: track, points: [[-3, 4.1], [-1.5, 1.4], [0, 0.5], [1.5, 1.4], [3, 4.1]]}
  - {name: ball, shape: sphere, radius: 0.2, position: [-2.58530, 3.51512, 0], friction: 0}
joints:
  - {name: ball in plane, kind: plane, a: world, b: ball}
