version: 1
title: Promotion
topic: Engine
order: 29
about: Two planks, 0.2 m thick, lean side by side with their centres 0.7 m apart.
sliders:
  - {name: a, label: Lean, min: 25, max: 60, value: 45, step: 1, unit: °}
scene:
  world: {gravity: false, sleep: false}
  cameras: [{name: view, position: [2, 1.5, 8], look_at: [0.3, 0, 0]}]
  bodies:
    - {name: left, shape: box, size: [3, 0.2, 1], rotation: [0, 0, =a]}
    - {name: right, shape: box, size: [3, 0.2, 1], position: [0.7, 0, 0], rotation: [0, 0, =a]}
seconds: 1/60
question:
  text: Their world-aligned boxes overlap. What does that tell the engine?
  choices: [They touch., They may touch., They don't touch.]
  answer: 2
  why: An AABB can rule a pair out, but never in. Only the true colliders can say that two bodies touch.
steps:
  - {text: "An AABB is quick to test, but around a leaning plank it is mostly air.", show: [boxes], view: side}
  - {text: "So the pair is promoted: each AABB gives way to a box that turns with its body.", event: Promoted,
     view: scene}
  - {text: "The exact test finds a gap, and no contact is made.", event: AxisChosen}
result: {label: Gap, unit: m, formula: 0.7*sin(a) - 0.2, measured: '-event("AxisChosen", "overlap")'}
lock: [world]
