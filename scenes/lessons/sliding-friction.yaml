version: 1
title: Sliding to a stop
topic: Mechanics
order: 7
about: A block is sent skidding across a rough floor.
sliders:
  - {name: v, label: Starting speed, min: 2, max: 7, value: 5, step: 0.5, unit: m/s}
  - {name: mu, label: Friction, min: 0.3, max: 0.9, value: 0.4, step: 0.05}
scene:
  cameras: [{name: view, position: [4, 3, 15], look_at: [4, 0.5, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: =mu}
    - {name: block, shape: box, size: [0.7, 0.3, 0.5], position: [0, 0.15, 0], velocity: [=v, 0, 0], friction: =mu}
seconds: v/(mu*g) + 0.3
question:
  text: Start it twice as fast. How much farther does it slide?
  choices: [Twice as far., Four times as far., Just as far.]
  answer: 2
  why: It has four times the kinetic energy, and friction takes the same amount from it in every metre.
steps:
  - {text: "Friction is the same size at any speed, and points against the motion.", until: v/(mu*g)/2, view: side,
     select: block, show: [forces], panel: forces}
  - {text: "All of the kinetic energy has gone to friction, and the total has not changed.", until: v/(mu*g) + 0.1,
     show: [strobe], panel: energy}
result: {label: Stopping distance, unit: m, formula: v^2/(2*mu*g), measured: 'value("x", "block")'}
plot: {y: speed, of: [block], formula: "max(v - mu*g*t, 0)"}
hide: [what-if]
