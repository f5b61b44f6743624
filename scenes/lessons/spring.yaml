version: 1
title: A mass on a spring
topic: Mechanics
order: 16
about: A weightless block is pulled aside on a spring and let go.
sliders:
  - {name: k, label: Stiffness, min: 10, max: 80, value: 20, step: 1, unit: N/m}
  - {name: m, label: Mass, min: 0.5, max: 3, value: 1, step: 0.1, unit: kg}
  - {name: A, label: Pull, min: 0.2, max: 1, value: 0.6, step: 0.1, unit: m}
scene:
  world: {gravity: false}
  cameras: [{name: view, position: [0, 1, 7], look_at: [-0.5, 0, 0]}]
  bodies:
    - {name: block, shape: box, size: [0.4, 0.4, 0.4], position: [=A, 0, 0], mass: =m}
  joints:
    - {kind: distance, a: world, b: block, anchor_a: [-2, 0, 0], length: 2, spring: {frequency: =sqrt(k/m)/(2*pi)}}
seconds: 5
question:
  text: Pull it twice as far. What happens to the period?
  choices: [It doubles., It stays the same., It halves.]
  answer: 2
  why: The block has twice as far to go, but twice the force makes it twice as fast at every stage.
steps:
  - {text: "In the middle, the spring is slack and all of its energy has become kinetic.", until: pi/2*sqrt(m/k),
     view: side, select: block, show: [velocity, forces], panel: energy}
  - {text: "Change the pull, then the mass, then the stiffness. Which of them move the peaks?", until: 5, panel: plot}
result: {label: Period, unit: s, formula: 2*pi*sqrt(m/k), measured: 'period("x", "block")'}
plot: {y: x, of: [block], formula: A*cos(degrees(t*sqrt(k/m)))}
hide: [what-if]
