version: 1
title: A tenth of gravity
topic: Forces
about: >-
  In a vacuum, under a tenth of Earth's gravity, everything falls at 0.981 m/s² whatever its mass. Falling 4 m
  takes 2.86 s.
world: {gravity_scale: 0.1}
cameras:
  - {name: view, position: [1, 3.5, 11], look_at: [0.6, 2.4, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: light ball, shape: sphere, radius: 0.3, position: [-2, 4.3, 0], mass: 0.1, label: 0.1 kg}
  - {name: heavy ball, shape: sphere, radius: 0.3, position: [-0.6, 4.3, 0], mass: 100, label: 100 kg}
  - {name: crate, shape: box, size: [0.6, 0.6, 0.6], position: [0.8, 4.3, 0], mass: 5, label: 5 kg}
  - {name: thrown, shape: sphere, radius: 0.3, position: [2, 4.3, 0], velocity: [0.7, 0, 0], label: thrown sideways}
