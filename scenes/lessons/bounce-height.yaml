version: 1
title: How high does it bounce?
topic: Mechanics
order: 9
about: The coefficient of restitution, e, is the speed of parting divided by the speed of meeting.
sliders:
  - {name: e, label: Restitution, min: 0.4, max: 1, value: 0.5, step: 0.05}
  - {name: h, label: Drop, min: 2, max: 4, value: 4, step: 0.5, unit: m}
scene:
  world: {bounce: =e}
  cameras: [{name: view, position: [2, 2.5, 9], look_at: [0, 2, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.7, 0], static: true}
    - {name: ball, shape: sphere, radius: 0.2, position: [0, =h, 0]}
seconds: 3
question:
  text: A ball dropped from 4 m leaves the floor at half the speed that it arrived with. How high does it rise?
  choices: [2 m., 1 m., 0.5 m.]
  answer: 2
  why: Height goes with energy, and energy with the square of the speed. Half the speed is a quarter of the height.
steps:
  - {text: "Just before the floor, all of its energy is kinetic.", until: sqrt(2*h/g) - 0.02, view: side,
     select: ball, show: [velocity], panel: energy}
  - {text: "At the top of the first bounce, a share e² is left. The impact took the rest.", until: (1 + e)*sqrt(2*h/g)}
result: {label: First bounce, unit: m, formula: e^2*h, measured: 'most("y", "ball", when("vy", "ball", 0, 0.1))'}
plot: {y: y, of: [ball]}
hide: [what-if]
