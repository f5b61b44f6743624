version: 1
title: Impulses
topic: Engine
order: 32
about: A ball at 3 m/s is about to hit a 1 kg ball. An impulse changes momentum in an instant.
sliders:
  - {name: m, label: Mass of the first ball, min: 0.5, max: 10, value: 4, step: 0.5, unit: kg}
  - {name: e, label: Restitution, min: 0.1, max: 1, value: 0.5, step: 0.1}
scene:
  world: {gravity: false, bounce: =e}
  cameras: [{name: view, position: [1, 1.2, 5], look_at: [0, 0, 0]}]
  bodies:
    - {name: first, shape: sphere, radius: 0.4, position: [-0.805, 0, 0], mass: =m, velocity: [3, 0, 0]}
    - {name: second, shape: sphere, radius: 0.4, label: 1 kg}
seconds: 1/60
question:
  text: The first ball is four times as heavy. Which ball gets the larger impulse?
  choices: [The heavy one., The light one., Neither.]
  answer: 3
  why: They get one impulse, in opposite directions. It changes the light ball's velocity four times as much.
steps:
  - {text: "The engine works out when they will meet, and how fast they must part.", event: Impact}
  - {text: "The impulse is that change of speed times the mass that the contact feels: m·1/(m + 1).",
     event: NormalSolved}
result: {label: Impulse, unit: N·s, formula: (1 + e)*3*m/(m + 1), measured: 'event("NormalSolved", "impulse")'}
lock: [world]
