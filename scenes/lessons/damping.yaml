version: 1
title: Damping
topic: Mechanics
order: 17
about: A spring of 1 Hz has a damper, whose force is in proportion to the speed.
sliders:
  - {name: z, label: Damping ratio, min: 0.02, max: 0.4, value: 0.11}
scene:
  world: {gravity: false}
  cameras: [{name: view, position: [0, 1, 7], look_at: [-0.5, 0, 0]}]
  bodies:
    - {name: block, shape: box, size: [0.4, 0.4, 0.4], position: [1, 0, 0]}
  joints:
    - {kind: distance, a: world, b: block, anchor_a: [-2, 0, 0], length: 2, spring: {frequency: 1, damping: =z}}
seconds: 4
question:
  text: The first swing takes it from 1 m to a peak of 0.5 m. Where is the next peak?
  choices: [At 0 m., At 0.25 m., At 0.33 m.]
  answer: 2
  why: Each swing loses the same share, not the same amount. The peaks follow an exponential, drawn here as crosses.
steps:
  - {text: "One swing later, the damper has taken much of the spring's energy.", until: 1, view: side, select: block,
     show: [velocity], panel: energy}
  - {text: "Compare each peak with the one before it.", until: 4, panel: plot}
result: {label: First peak, unit: m, formula: exp(-2*pi*z/sqrt(1 - z^2)), measured: 'most("x", "block", 0.6)'}
plot: {y: x, of: [block], formula: exp(-2*pi*z*t)}
hide: [what-if]
