version: 1
title: Feather and hammer
topic: Forces
about: >-
  In air, drag holds the feather to its terminal velocity of 0.81 m/s. Switch air drag off and reset: they land
  together, as they did on the Moon.
world: {air: true}
cameras:
  - {name: view, position: [1, 2.4, 5], look_at: [0, 1.35, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: feather, shape: box, size: [0.5, 0.01, 0.14], position: [-0.5, 2.505, 0], mass: 0.003, label: feather,
     color: "#d55e00"}
  - {name: hammer, shape: box, size: [0.4, 0.1, 0.1], position: [0.5, 2.55, 0], mass: 1.3, label: hammer,
     color: "#3b4656"}
