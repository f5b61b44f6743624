version: 1
title: The split impulse
topic: Engine
order: 34
about: A weightless cube starts sunk into the floor. Each of a step's four substeps removes a fifth of the overlap.
sliders:
  - {name: d, label: Overlap, min: 0.05, max: 0.4, value: 0.2, unit: m}
scene:
  world: {gravity: false}
  compare: {correction: baumgarte}
  cameras: [{name: view, position: [2, 2, 8], look_at: [0, 1.2, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
    - {name: cube, shape: box, position: [0, =0.5 - d, 0]}
seconds: 0.25
question:
  text: Suppose the engine pushed the cube out by giving it a velocity. What would happen once it was out?
  choices: [It would stop., It would fly on., It would sink back.]
  answer: 2
  why: >-
    That velocity is energy from nowhere, as the ghost shows. The split impulse moves a body without setting it
    moving.
steps:
  - {text: "This impulse changes only where the cube is. Its velocity stays zero.", event: Pushed, select: cube}
  - {text: "The cube is out, and at rest. The ghost was pushed with a real velocity, and has kept it.", until: 0.25,
     view: side, show: [velocity]}
result: {label: Overlap after one step, unit: m, formula: d*0.8^4, measured: '0.5 - value("y", "cube", 1/60)'}
plot: {y: y, of: [cube], formula: 0.5 - d*0.8^(240*t)}
lock: [world]
