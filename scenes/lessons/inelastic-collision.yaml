version: 1
title: Inelastic collisions
topic: Mechanics
order: 11
about: A 2 kg cart runs into one at rest, and they move on together.
sliders:
  - {name: m, label: Mass of the second cart, min: 0.5, max: 10, value: 2, step: 0.5, unit: kg}
  - {name: u, label: Speed of the first, min: 1, max: 3, value: 2, step: 0.1, unit: m/s}
scene:
  cameras: [{name: view, position: [0.5, 2.5, 11], look_at: [0, 0.3, 0]}]
  bodies:
    - {name: track, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0}
    - {name: first, shape: box, size: [0.6, 0.4, 0.4], position: [-2.1, 0.2, 0], mass: 2, velocity: [=u, 0, 0]}
    - {name: second, shape: box, size: [0.6, 0.4, 0.4], position: [0, 0.2, 0], mass: =m}
seconds: 1.5/u + 1
question:
  text: What is the same after the collision as before it?
  choices: [Momentum alone., Kinetic energy alone., Both.]
  answer: 1
  why: The carts push each other equally and oppositely, so momentum stays. Kinetic energy goes into denting and heat.
steps:
  - {text: "Note the momentum and the kinetic energy.", until: 1.5/u - 0.1, view: side, select: first,
     show: [velocity], panel: energy}
  - {text: "With equal masses, half the energy is lost. What share is lost against a much heavier cart?",
     until: 1.5/u + 1}
result: {label: Energy lost, unit: J, formula: u^2*m/(2 + m), measured: 'value("lost to impact")'}
plot: {y: vx, of: [first, second], formula: 2*u/(2 + m) if t > 1.5/u else u}
hide: [what-if]
