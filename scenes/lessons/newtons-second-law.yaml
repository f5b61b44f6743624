version: 1
title: Newton's second law
topic: Mechanics
order: 3
about: A steady force pushes a cart along a track with no friction.
sliders:
  - {name: F, label: Force, min: 1, max: 8, value: 6, step: 0.5, unit: N}
  - {name: m, label: Mass, min: 2, max: 8, value: 2, step: 0.5, unit: kg}
scene:
  cameras: [{name: view, position: [4, 3, 15], look_at: [4, 0.5, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
    - {name: cart, shape: box, size: [0.8, 0.4, 0.5], position: [0, 0.2, 0], mass: =m, friction: 0,
       drive: {force: [=F, 0, 0]}}
seconds: 2
question:
  text: The force never changes. What does the cart's speed do?
  choices: [It stays the same., It rises at a steady rate., "It rises, and then levels off."]
  answer: 2
  why: A net force sets the acceleration, not the speed. With nothing against it, the speed rises without end.
steps:
  - {text: "Weight and the normal force cancel. The push is all that is left, and it equals m·a.", until: 1,
     view: side, select: cart, show: [forces], panel: forces}
  - {text: "The slope of this line is the acceleration. Double the force and the mass together.", until: 2,
     show: [strobe, velocity], panel: plot}
result: {label: Acceleration, unit: m/s², formula: F/m, measured: 'rate("vx", "cart", 0, 2)'}
plot: {y: vx, of: [cart], formula: F/m*t}
hide: [what-if]
