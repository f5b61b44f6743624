version: 1
title: The accelerating lift
topic: Mechanics
order: 23
about: A crate stands on the floor of a lift. The lift starts from rest, and speeds up steadily.
sliders:
  - {name: a, label: Upward acceleration, min: -4, max: 4, value: 2, step: 0.1, unit: m/s²}
  - {name: m, label: Mass of the crate, min: 10, max: 100, value: 40, step: 1, unit: kg}
scene:
  cameras: [{name: view, position: [2, 3, 20], look_at: [0, 1, 0]}]
  bodies:
    - name: lift
      shape: box
      size: [2.4, 3, 2.4]
      mass: 1000
      drive: {force: [0, =1000*(g + a), 0]}
      interior:
        inertial_forces: true
        bodies:
          - {name: crate, shape: box, size: [0.8, 0.8, 0.8], position: [0, -1, 0], mass: =m, color: "#e69f00"}
          - {name: lift floor, shape: box, size: [2.4, 0.1, 2.4], position: [0, -1.45, 0], static: true}
seconds: 1.6
question:
  text: The lift speeds up on its way upward. How hard does the floor push on the crate?
  choices: [Less than its weight., Just as hard as its weight., Harder than its weight.]
  answer: 3
  why: >-
    The crate speeds up with the lift, so the floor must give m·a on top of holding its weight. Inside, that feels
    like stronger gravity.
steps:
  - {text: "From outside, the floor's push beats the weight, and what is left over accelerates the crate.",
     until: 0.8, view: split, select: crate, show: [forces], panel: plot}
  - {text: "From inside, the crate is still. The inertial force, −m·A, makes the forces balance.", until: 1.6,
     panel: forces}
result: {label: Push of the floor, unit: N, formula: m*(g + a), measured: 'value("normal force", "crate")'}
plot: {y: normal force, of: [crate], formula: m*(g + a)}
hide: [what-if, world]
