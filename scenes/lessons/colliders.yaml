version: 1
title: Colliders
topic: Engine
order: 27
about: This crate is drawn as a box, 1 m by h by 1 m. Its collider is a sphere, whose radius is the mean half side.
sliders:
  - {name: h, label: Height of the crate, min: 0.2, max: 2, value: 0.4, step: 0.1, unit: m}
scene:
  cameras: [{name: view, position: [2, 2, 7], look_at: [0, 1.1, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
    - {name: crate, shape: box, size: [1, =h, 1], position: [0, 2, 0], collider: sphere}
seconds: 1.2
question:
  text: The crate is flat. Where does it come to rest?
  choices: [On the floor., Floating above it., Sunk into it.]
  answer: 2
  why: The engine knows only the collider. A sphere is the cheapest one to test, and the price is a poor fit.
steps:
  - {text: "The crate has landed on nothing that you can see.", until: 1.2, select: crate, show: []}
  - {text: "Here is what the engine sees. Make the crate tall, and it sinks in.", show: [colliders, contacts]}
result: {label: Height of its centre, unit: m, formula: (1 + h + 1)/6, measured: 'value("y", "crate")'}
plot: {y: y, of: [crate]}
lock: [world]
