version: 1
title: Floating
topic: Mechanics
order: 21
about: A raft, half a metre thick, is let down into a tank.
sliders:
  - {name: d, label: Density of the raft, min: 150, max: 750, value: 400, step: 10, unit: kg/m³}
  - {name: rho, label: Density of the liquid, min: 800, max: 1300, value: 1000, step: 10, unit: kg/m³}
scene:
  cameras: [{name: view, position: [2, 2, 9], look_at: [0, -0.3, 0]}]
  liquids: [{name: water, position: [0, -1, 0], size: [6, 2, 4], density: =rho, drag: 3}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -2.5, 0], static: true}
    - {name: raft, shape: box, size: [2, 0.5, 2], position: [0, 0.3, 0], mass: =2*d, color: "#e69f00"}
seconds: 6
question:
  text: The raft is made twice as dense, and still floats. What happens to the depth of its underside?
  choices: [It stays the same., It doubles., It is four times as great.]
  answer: 2
  why: >-
    The upthrust is the weight of the liquid pushed aside. The raft sinks until that equals its own weight, so twice
    the weight takes twice the volume.
steps:
  - {text: "As it goes in, the upthrust grows with the volume under the surface. Its speed carries it too deep.",
     until: 0.4, view: side, select: raft, show: [forces], panel: forces}
  - {text: "The bobbing dies away. Now upthrust and weight are equal: Archimedes' principle.", until: 6}
result: {label: Draught, unit: m, formula: 0.5*d/rho, measured: '0.25 - value("y", "raft")'}
plot: {y: y, of: [raft], formula: 0.25 - 0.5*d/rho}
hide: [what-if]
