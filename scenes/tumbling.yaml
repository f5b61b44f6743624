version: 1
title: The tumbling box
topic: Forces
about: >-
  A box spins steadily about its longest or shortest axis, but about the middle one it flips over and over.
  Energy and angular momentum stay constant throughout.
world: {gravity: false}
cameras:
  - {name: view, position: [0, 2.5, 9.5], look_at: [0, 0, 0]}
bodies:
  - {name: long, shape: box, size: [0.3, 2, 1], position: [-2.6, 0, 0], spin: [0.05, 5, 0.05], label: longest axis}
  - {name: middle, shape: box, size: [0.3, 1, 2], position: [0, 0, 0], spin: [0.05, 5, 0.05], label: middle axis}
  - {name: short, shape: box, size: [1, 0.3, 2], position: [2.6, 0, 0], spin: [0.05, 5, 0.05], label: shortest axis}
