version: 1
title: Artificial gravity by spin
topic: Mechanics
order: 25
about: A crate rests on the floor of a ring that turns in deep space.
sliders:
  - {name: w, label: Spin, min: 0.5, max: 2, value: 1.4, step: 0.05, unit: rad/s}
  - {name: m, label: Mass of the crate, min: 1, max: 50, value: 10, step: 1, unit: kg}
scene:
  world: {gravity: false, stars: true}
  cameras: [{name: view, position: [0, 0, 19]}]
  bodies:
    - name: station
      shape: box
      size: [11, 11, 2]
      mass: 1e6
      spin: [0, 0, =w]
      opacity: 0
      interior:
        gravity: [0, 0, 0]
        inertial_forces: true
        bodies:
          - {name: crate, shape: box, size: [0.8, 0.8, 0.8], position: [0, -4.6, 0], mass: =m, color: "#e69f00"}
          - &deck {name: deck 1, shape: box, size: [2.840, 0.3, 2], position: [0, -5.15, 0], static: true}
          - {<<: *deck, name: deck 2, position: [2.575, -4.46, 0], rotation: [0, 0, 30], color: "#8d97a8"}
          - {<<: *deck, name: deck 3, position: [4.46, -2.575, 0], rotation: [0, 0, 60]}
          - {<<: *deck, name: deck 4, position: [5.15, 0, 0], rotation: [0, 0, 90], color: "#8d97a8"}
          - {<<: *deck, name: deck 5, position: [4.46, 2.575, 0], rotation: [0, 0, 120]}
          - {<<: *deck, name: deck 6, position: [2.575, 4.46, 0], rotation: [0, 0, 150], color: "#8d97a8"}
          - {<<: *deck, name: deck 7, position: [0, 5.15, 0], rotation: [0, 0, 180]}
          - {<<: *deck, name: deck 8, position: [-2.575, 4.46, 0], rotation: [0, 0, 210], color: "#8d97a8"}
          - {<<: *deck, name: deck 9, position: [-4.46, 2.575, 0], rotation: [0, 0, 240]}
          - {<<: *deck, name: deck 10, position: [-5.15, 0, 0], rotation: [0, 0, 270], color: "#8d97a8"}
          - {<<: *deck, name: deck 11, position: [-4.46, -2.575, 0], rotation: [0, 0, 300]}
          - {<<: *deck, name: deck 12, position: [-2.575, -4.46, 0], rotation: [0, 0, 330], color: "#8d97a8"}
seconds: 4
question:
  text: The ring spins twice as fast. What happens to the crate's apparent weight?
  choices: [It stays the same., It doubles., It is four times as great.]
  answer: 3
  why: >-
    The floor must bend the crate's path into a circle, which takes a force of m·ω²·r. Twice the spin is twice the
    speed, turned twice as fast.
steps:
  - {text: "From outside, the crate goes round in a circle. The floor's push toward the middle is what turns it.",
     until: 2, view: split, select: crate, show: [forces], panel: plot}
  - {text: "From inside it lies still. The centrifugal force balances the floor's push, and feels just like weight.",
     until: 4, panel: forces}
result: {label: "Apparent weight, 4.6 m from the axis", unit: N, formula: m*w^2*4.6,
         measured: 'value("normal force", "crate")'}
plot: {y: normal force, of: [crate], formula: m*w^2*4.6}
hide: [what-if, world]
