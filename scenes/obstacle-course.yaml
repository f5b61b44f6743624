version: 1
title: Obstacle course
topic: Walking and flying
about: >-
  Press W to go in. Walk, jump, slide, swim, climb and ride; hold Space to pull yourself onto a ledge, and press F1
  to fly.
cameras:
  - {name: view, position: [7, 17, 30], look_at: [0, 0, -1]}
player: {position: [0, 0, 9]}
liquids:
  - {name: pool, position: [0, -1.6, -9], size: [8, 2.8, 6]}
bodies:
  # The ground, with a pit for the pool
  - {name: yard, shape: box, size: [28, 3, 18], position: [0, -1.5, 3], static: true}
  - {name: bank, shape: box, size: [10, 3, 6], position: [-9, -1.5, -9], static: true,
     repeat: {count: 2, step: [18, 0, 0]}}
  - {name: ground, shape: box, size: [200, 1, 200], position: [0, -3.5, 0], static: true}
  - {name: side fence, shape: box, size: [0.3, 7, 24], position: [-14.15, 0.5, 0], static: true, opacity: 0.12,
     repeat: {count: 2, step: [28.3, 0, 0]}}
  - {name: end fence, shape: box, size: [28.6, 7, 0.3], position: [0, 0.5, -12.15], static: true, opacity: 0.12,
     repeat: {count: 2, step: [0, 0, 24.3]}}
  - {name: raft, shape: box, size: [2, 0.4, 2], position: [1.8, -0.1, -9], mass: 400, color: "#e69f00", label: swim}

  # Up the stairs or the ramp, and down the slide
  - {name: stair, shape: box, size: [3, 0.25, 0.5], position: [-9, 0.125, 5.25], static: true, color: "#a9b4c2",
     repeat: {count: 8, step: [0, 0.25, -0.5]}}
  - {name: landing, shape: box, size: [3, 2, 3], position: [-9, 1, 0], static: true, label: stairs and slopes}
  - {name: ramp, shape: ramp, size: [4, 2, 3], position: [-9, 1, -3.5], rotation: [0, -90, 0], static: true,
     color: "#009e73"}
  - {name: slide, shape: ramp, size: [1.3, 2, 3], position: [-6.85, 1, 0], rotation: [0, 180, 0], static: true,
     color: "#d55e00"}

  - {name: ice, shape: box, size: [5, 0.04, 5], position: [0, 0.02, -2.5], static: true, friction: 0.03,
     color: "#c9f0ff", label: ice}
  - {name: crate, shape: box, size: [0.7, 0.7, 0.7], position: [-1.6, 0.35, 5], mass: 10,
     repeat: {count: 3, step: [1.6, 0, 0]}}
  - {name: post, shape: box, size: [0.15, 1.7, 0.15], position: [-2, 0.85, 2], static: true, color: "#6b7686",
     repeat: {count: 2, step: [4, 0, 0]}}
  - {name: bar, shape: box, size: [4, 0.15, 0.15], position: [0, 1.6, 2], static: true, color: "#d55e00",
     label: low bar}

  # Things to climb and to ride
  - {name: tower, shape: box, size: [3, 3.5, 3], position: [10, 1.75, -4], static: true, label: ladder and lift}
  - {name: ladder, shape: box, size: [0.9, 3.5, 0.1], position: [10, 1.75, -2.45], static: true, climbable: true,
     color: "#f0e442"}
  - {name: lift, shape: box, size: [2, 0.2, 2], position: [7.4, -0.05, -4], color: "#0072b2",
     path: {waypoints: [{at: 2}, {at: 6, position: [7.4, 3.4, -4]}, {at: 8}, {at: 12, position: [7.4, -0.05, -4]}],
            loop: true, ease: true}}
  - {name: ledge, shape: box, size: [2.5, 2, 2.5], position: [11, 1, 2], static: true, color: "#cc79a7", label: ledge}
  - {name: turntable, shape: cylinder, radius: 2.2, height: 0.2, position: [7, 0.1, 7], color: "#56b4e9",
     label: turntable, path: {waypoints: [{at: 6, rotation: [0, 360, 0]}], loop: true}}
