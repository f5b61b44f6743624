version: 1
title: GJK and EPA
topic: Algorithms
about: >-
  Pause, reset and step inside. GJK finds the gap between the crate and the pyramid as the distance from the origin to
  their Minkowski difference. The wedge starts within the crate, so EPA finds how deep. The ghost has SAT.
world: {narrow_phase: gjk, gravity: false, sleep: false}
compare: {narrow_phase: sat}
cameras:
  - {name: view, position: [1.5, 2.6, 6], look_at: [0, 1, 0]}
bodies:
  - {name: crate, shape: box, size: [1, 1, 1], position: [0, 1, 0], rotation: [0, 20, 10], mass: 4}
  - {name: pyramid, shape: pyramid, size: [1, 1, 1], position: [1.15, 1.3, 0], rotation: [10, 0, 50], velocity: [-0.3, 0, 0]}
  - {name: wedge, shape: ramp, size: [0.9, 0.7, 0.8], position: [-0.85, 1.1, 0], rotation: [0, -15, 0]}
