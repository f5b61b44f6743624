version: 1
title: A driven body's speed limit
topic: Mechanics
order: 5
about: A sled's motor gives a steady force, against a resistance k·v that grows with its speed.
sliders:
  - {name: F, label: Drive force, min: 4, max: 12, value: 8, step: 0.5, unit: N}
  - {name: k, label: Resistance, min: 5, max: 10, value: 5, step: 0.5, unit: N·s/m}
  - {name: m, label: Mass, min: 1, max: 4, value: 3, step: 0.5, unit: kg}
scene:
  cameras: [{name: view, position: [5, 3, 19], look_at: [5, 0.5, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
    - {name: sled, shape: box, size: [0.9, 0.4, 0.5], position: [0, 0.2, 0], mass: =m, friction: 0,
       drive: {force: [=F, 0, 0], resistance: =k}}
seconds: 5
question:
  text: Load the sled to twice its mass. What happens to its top speed?
  choices: [It halves., It stays the same., It doubles.]
  answer: 2
  why: The top speed is where k·v equals F, and mass is in neither. A heavier sled only takes longer to get there.
steps:
  - {text: "After a time m/k, the sled has 63% of its final speed.", until: m/k, view: side, select: sled,
     show: [velocity, acceleration]}
  - {text: "The acceleration has died away. Change the mass, and watch where the curve ends.", until: 5,
     show: [velocity, strobe]}
result: {label: Top speed, unit: m/s, formula: F/k, measured: 'value("speed", "sled")'}
plot: {y: speed, of: [sled], formula: F/k*(1 - exp(-k*t/m))}
hide: [what-if]
