version: 1
title: A jump on a moving platform
topic: Mechanics
order: 22
about: Someone stands on a wagon that rolls at a steady speed, and jumps straight up.
sliders:
  - {name: u, label: Speed of the wagon, min: 1, max: 5, value: 3, step: 0.1, unit: m/s}
  - {name: h, label: Height of the jump, min: 0.5, max: 2, value: 1.2, step: 0.1, unit: m}
scene:
  cameras: [{name: view, position: [1, 3, 15], look_at: [0, 1.5, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
    - {name: wagon, shape: box, size: [2, 0.3, 2], position: [-4, 0.15, 0], color: "#e69f00",
       path: {waypoints: [{at: 10, position: [=10*u - 4, 0.15, 0]}]}}
  player: {position: [-4, 0.3, 0], jump_height: =h, script: [{at: 0.5, jump: true}]}
seconds: 0.7 + sqrt(8*h/g)
question:
  text: Where does the jumper come down?
  choices: [Behind the wagon., On the same spot of the wagon., Ahead of the wagon.]
  answer: 2
  why: >-
    The jumper had the wagon's velocity before the jump, and no sideways force takes it away. Both go the same
    distance in the same time.
steps:
  - {text: "At the top of the jump, the velocity is just the wagon's.", until: 0.5 + sqrt(2*h/g), view: side,
     select: player, show: [trail, velocity]}
  - {text: "Straight up and down on the wagon is a parabola from the ground.", until: 0.7 + sqrt(8*h/g)}
result:
  label: Ground covered in the air
  unit: m
  formula: u*sqrt(8*h/g)
  measured: 'value("x", "player", 0.5 + sqrt(8*h/g)) - value("x", "player", 0.5)'
plot: {y: x, of: [player, wagon]}
hide: [what-if]
