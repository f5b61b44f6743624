version: 1
title: The sweep
topic: Engine
order: 28
about: Six cubes make 15 pairs. Each has a box 1.08 m wide, and the sweep sorts those boxes along x.
sliders:
  - {name: s, label: Spacing along x, min: 0.1, max: 1.5, value: 0.7, step: 0.2, unit: m}
scene:
  world: {gravity: false, sweep_axis: x, sleep: false}
  cameras: [{name: view, position: [3, 9, 13], look_at: [2, 0, -2.5]}]
  bodies:
    - {name: A, shape: box}
    - {name: B, shape: box, position: [=s, 0, -3]}
    - {name: C, shape: box, position: [=2*s, 0, -1.5]}
    - {name: D, shape: box, position: [=3*s, 0, -4.5]}
    - {name: E, shape: box, position: [=4*s, 1.5, 0]}
    - {name: F, shape: box, position: [=5*s, 1.5, -3]}
seconds: 1/60
question:
  text: With the cubes 0.7 m apart along x, how many pairs must be compared?
  choices: [All 15., "5.", None.]
  answer: 2
  why: A box is compared only with those that it shares some x with. Bunch them up, and the saving is gone.
steps:
  - {text: "The line has reached the first box. Press Right to move it on, and watch the active list.", event: Opened}
  - {text: "Two boxes are open at once, so they are compared along the other two axes.", event: BoxesCompared}
  - {text: "Every pair that was never open together has been ruled out for free.", event: SweepEnded}
result: {label: Tests, formula: "min(floor(1.08/s), 5)*(11 - min(floor(1.08/s), 5))/2", measured: 'value("box tests")'}
lock: [world]
