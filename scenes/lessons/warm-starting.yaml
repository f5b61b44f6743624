version: 1
title: Warm starting
topic: Engine
order: 33
about: The solver gets only two passes at a time for this stack. The ghost forgets its impulses after every solve.
sliders:
  - {name: m, label: Mass of the top box, min: 1, max: 5, value: 4, step: 0.5, unit: kg}
scene:
  world: {iterations: 2, sleep: false}
  compare: {warm_start: false}
  cameras: [{name: view, position: [1, 1, 3], look_at: [0, 0.45, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
    - {name: bottom, shape: box, size: [0.6, 0.3, 0.6], position: [0, 0.15, 0]}
    - {name: middle, shape: box, size: [0.6, 0.3, 0.6], position: [0, 0.45, 0]}
    - {name: top, shape: box, size: [0.6, 0.3, 0.6], position: [0, 0.75, 0], mass: =m}
seconds: 4
question:
  text: What is the best first guess for the impulse that holds up a resting stack?
  choices: [Zero., The one that worked last time., The largest one allowed.]
  answer: 2
  why: Little changes in 1/480 s. By keeping its answer, the solver adds up the passes of many steps.
steps:
  - {text: "The stack stands true. The ghost starts each solve from nothing, never catches up, and sags.", until: 4,
     select: bottom, show: []}
  - {text: "Before any pass, last time's impulse is applied. It is already the weight of the stack × 1/480 s.",
     event: WarmStarted}
result: {label: Impulse from the floor, unit: N·s, formula: (m + 2)*g/480, measured: 'event("WarmStarted", "impulse", "floor")'}
plot: {y: normal force, of: [top], formula: m*g}
lock: [world]
