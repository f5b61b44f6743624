version: 1
title: Separating axes
topic: Engine
order: 30
about: Two 1 m cubes overlap, one of them turned. Contacts are found here, but not solved.
sliders:
  - {name: a, label: Turn, min: 10, max: 45, value: 30, step: 1, unit: °}
  - {name: d, label: Distance, min: 0.95, max: 1.05, value: 1.02, unit: m}
scene:
  world: {gravity: false, on_contact: ignore, sleep: false}
  cameras: [{name: view, position: [1.5, 3, 5], look_at: [0.5, 0, 0]}]
  bodies:
    - {name: square, shape: box}
    - {name: turned, shape: box, position: [=d, 0, 0], rotation: [0, =a, 0]}
seconds: 1/60
question:
  text: On how many axes must the two shadows be apart, to prove that the cubes don't touch?
  choices: [One., Three., All of them.]
  answer: 1
  why: One gap leaves room for a plane between them. Only proving that they do touch takes every axis.
steps:
  - {text: "Press X to look across this axis, and Right for the next one. Can you find one with a gap?",
     event: AxisTested}
  - {text: "There is none. The axis of least overlap is the shortest way apart, so it becomes the normal.",
     event: AxisChosen}
result: {label: Least overlap, unit: m, formula: (1 + cos(a) + sin(a))/2 - d, measured: 'event("AxisChosen", "overlap")'}
lock: [world]
