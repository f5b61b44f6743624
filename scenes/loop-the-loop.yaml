version: 1
title: Loop the loop
topic: Tracks and space
about: >-
  With no friction, the ball's centre must start 2.5 times the radius of its circle above the bottom: here 2.25 m.
  Start it lower, and the normal force reaches zero before the top.
sliders:
  - {name: h, label: Starting height, min: 1, max: 3.5, value: 2.4, step: 0.05, unit: m}
world: {combine: stated}
show: [trails]
cameras:
  - {name: view, position: [1.5, 3.6, 13.5], look_at: [-1.8, 1.7, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - name: track
    shape: track
    width: 0.6
    points: [
      [-7.0142, 4.3858], [-6.2142, 3.5858], [-5.4142, 2.7858], [-4.6142, 1.9858], [-4.0142, 1.3858],
      [-3.6642, 1.0358], [-3.4142, 0.7858], [-3, 0.4679], [-2.5176, 0.2681], [-2, 0.2], [-1.5, 0.2], [-1, 0.2],
      [-0.6, 0.2], [-0.3, 0.2], [0, 0.2], [0.2588, 0.2341], [0.5, 0.334], [0.7071, 0.4929], [0.866, 0.7],
      [0.9659, 0.9412], [1, 1.2], [0.9659, 1.4588], [0.866, 1.7], [0.7071, 1.9071], [0.5, 2.066], [0.2588, 2.1659],
      [0, 2.2], [-0.2588, 2.1659], [-0.5, 2.066], [-0.7071, 1.9071], [-0.866, 1.7], [-0.9659, 1.4588], [-1, 1.2],
      [-0.9659, 0.9412], [-0.866, 0.7], [-0.7071, 0.4929], [-0.5, 0.334], [-0.2588, 0.2341], [0, 0.2], [0.3, 0.2],
      [0.6, 0.2], [1, 0.2], [1.5, 0.2], [2.2, 0.2], [3, 0.2], [4, 0.2]
      ]
  - {name: buffer, shape: box, size: [0.2, 0.7, 0.6], position: [4.1, 0.35, 0], static: true, color: "#8b97a8"}
  - {name: ball, shape: sphere, radius: 0.1, position: [=-2.7870 - h, =0.3 + h, 0], friction: 0, color: "#d55e00"}
