version: 1
title: Static friction
topic: Mechanics
order: 6
about: A 5 kg crate is pushed along the floor. Static friction is 0.6, and sliding friction is 0.4.
sliders:
  - {name: F, label: Push, min: 2, max: 40, value: 12, step: 1, unit: N}
scene:
  cameras: [{name: view, position: [2, 2, 9], look_at: [1, 0.4, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0.4,
       static_friction: 0.6}
    - {name: crate, shape: box, size: [1, 0.5, 0.8], position: [0, 0.25, 0], mass: 5, friction: 0.4,
       static_friction: 0.6, drive: {force: [=F, 0, 0]}}
seconds: 1
question:
  text: Static friction can reach 0.6 × 49 N = 29 N. You push with 12 N, and the crate stays put. How large is friction?
  choices: [0 N., 12 N., 29 N.]
  answer: 2
  why: Static friction gives only what is needed to stop a slip. μ·N is its limit, not its value.
steps:
  - {text: "Friction matches the push exactly. Raise the push slowly, and watch friction follow it.", until: 1,
     view: side, select: crate, show: [forces], panel: forces}
  - {text: "Now go past 29 N. The crate breaks free, and friction drops to its sliding value."}
result: {label: Friction, unit: N, formula: F if F < 0.6*5*g else 0.4*5*g, measured: 'value("friction force", "crate")'}
plot: {y: friction force, of: [crate], formula: F if F < 0.6*5*g else 0.4*5*g}
hide: [what-if]
