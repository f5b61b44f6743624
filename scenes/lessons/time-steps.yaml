version: 1
title: Time steps
topic: Engine
order: 26
about: An engine moves the world in jumps. This one takes 60 steps a second, and cuts each into substeps.
sliders:
  - {name: v, label: Speed, min: 6, max: 120, value: 60, step: 6, unit: m/s}
  - {name: n, label: Substeps, min: 1, max: 8, value: 4, step: 1}
scene:
  world: {gravity: false, substeps: =n}
  cameras: [{name: view, position: [1, 1, 6], look_at: [1, 0, 0]}]
  bodies:
    - {name: ball, shape: sphere, radius: 0.15, velocity: [=v, 0, 0]}
seconds: 1/60
question:
  text: A ball flies at 60 m/s, with four substeps to a step. How far does it jump at a time?
  choices: [1 m., 25 cm., 1 mm.]
  answer: 2
  why: That is wider than many walls, so an engine must look ahead along each jump, and not only where it ends.
steps:
  - {text: "This is one jump, from the grey pose to the black one. The ball is never anywhere between.", event: Moved,
     select: ball}
  - {text: "A whole step is all of its substeps. More of them make each jump shorter, and cost more work.",
     until: 1/60, view: side}
result: {label: One jump, unit: m, formula: v/(60*n), measured: 'event("Moved", "position", "ball")'}
lock: [world]
