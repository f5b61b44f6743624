version: 1
title: Elastic collisions
topic: Mechanics
order: 10
about: A moving ball meets a 1 kg ball at rest, head on, and no energy is lost.
sliders:
  - {name: m, label: Mass of the first ball, min: 0.2, max: 20, value: 3, step: 0.2, unit: kg}
  - {name: u, label: Its speed, min: 1, max: 2, value: 1.5, step: 0.1, unit: m/s}
scene:
  world: {gravity: false, bounce: 1}
  cameras: [{name: view, position: [1, 2, 14], look_at: [1, 0, 0]}]
  bodies:
    - {name: first, shape: sphere, radius: 0.3, position: [-2.1, 0, 0], mass: =m, velocity: [=u, 0, 0], label: first}
    - {name: second, shape: sphere, radius: 0.3, label: 1 kg}
seconds: 1.5/u + 1
question:
  text: However heavy the first ball is, how fast can the second one leave?
  choices: [At most at the first ball's speed., At most at twice that., There is no limit.]
  answer: 2
  why: >-
    In an elastic collision they part as fast as they met. A very heavy ball hardly slows, so the light one leaves at
    2u.
steps:
  - {text: "Note the momentum and the kinetic energy, just before they meet.", until: 1.5/u - 0.1, view: side,
     select: second, show: [velocity], panel: energy}
  - {text: "Both are unchanged. Try equal masses, and then a first ball lighter than the second.", until: 1.5/u + 1}
result: {label: Second ball's speed, unit: m/s, formula: 2*m*u/(m + 1), measured: 'value("vx", "second")'}
plot: {y: vx, of: [second, first], formula: 2*m*u/(m + 1) if t > 1.5/u else 0}
hide: [what-if]
