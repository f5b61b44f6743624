version: 1
title: Sticky centre
topic: Colliders
about: >-
  The simplest answer to a collision: both bodies jump to the origin and stay there. Choose solve or ignore
  under On contact, and reset, to compare.
world: {gravity: false, on_contact: stick}
cameras:
  - {name: view, position: [3, 4, 13], look_at: [0, 0.3, 0]}
bodies:
  - {name: left, shape: box, size: [0.8, 0.8, 0.8], position: [-4, 1.5, 0], velocity: [1.5, 0, 0]}
  - {name: right, shape: sphere, radius: 0.5, position: [4, 1.5, 0], velocity: [-1.5, 0, 0]}
  - {name: late, shape: box, size: [0.5, 1.2, 0.5], position: [0, -0.2, -8], velocity: [0, 0, 1.6], spin: [1, 0, 0.5]}
  - {name: passer, shape: sphere, radius: 0.3, position: [-6, -1.2, 2], velocity: [1, 0, 0], label: touches nothing}
