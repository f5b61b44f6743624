version: 1
title: The tumbling box
topic: Mechanics
order: 19
about: A weightless box, 0.3 m by 1 m by c, spins about its middle axis, with the faintest wobble.
sliders:
  - {name: w, label: Spin, min: 3, max: 6, value: 4, step: 0.5, unit: rad/s}
  - {name: c, label: Longest side, min: 1.5, max: 2.5, value: 2, step: 0.1, unit: m}
scene:
  world: {gravity: false}
  cameras: [{name: view, position: [2, 2, 6.5], look_at: [0, 0, 0]}]
  bodies:
    - {name: box, shape: box, size: [0.3, 1, =c], spin: [0.00005, =w, 0.00005]}
seconds: 10
question:
  text: Nothing touches the box. What becomes of the wobble?
  choices: [It dies away., It stays as it is., It grows until the box flips over.]
  answer: 3
  why: Spin about the middle axis is unstable, so a wobble grows exponentially. The angular momentum never changes.
steps:
  - {text: "The spin looks steady, but the tilt is multiplying all the while.", until: 2, select: box,
     show: [angular_momentum]}
  - {text: "The box has flipped, and the arrow has not moved. Try it with a book or a phone, over a bed.", until: 10}
result:
  label: Growth rate of the tilt
  unit: per s
  formula: w*sqrt((c^2 - 1)*(1 - 0.3^2)/((c^2 + 1)*(1 + 0.3^2)))
  measured: ln(10)/(when("tilt", "box", 3) - when("tilt", "box", 0.3))
plot: {y: tilt, of: [box]}
hide: [what-if]
