version: 1
title: Free fall
topic: Mechanics
order: 1
about: Two balls are let go together in a vacuum. One is much heavier than the other.
sliders:
  - {name: h, label: Height above the line, min: 1, max: 5, value: 3, step: 0.1, unit: m}
  - {name: m, label: Mass of the heavy ball, min: 2, max: 100, value: 20, step: 1, unit: kg}
scene:
  cameras: [{name: view, position: [2, 3, 12], look_at: [0, 2.3, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -1.3, 0], static: true}
    - {name: heavy, shape: sphere, radius: 0.25, position: [-0.8, =h, 0], mass: =m, label: heavy}
    - {name: light, shape: sphere, radius: 0.25, position: [0.8, =h, 0], mass: 0.1, label: 0.1 kg}
seconds: sqrt(2*h/g) + 0.03
question:
  text: Which ball reaches the line y = 0 first?
  choices: [The heavy one., The light one., They arrive together.]
  answer: 3
  why: The heavy ball is pulled harder, but it is harder to speed up in just the same proportion. Mass cancels.
steps:
  - {text: "Halfway through the time, how much of the distance is behind them? Only a quarter.", until: sqrt(2*h/g)/2,
     view: side, select: heavy, show: [strobe, forces]}
  - {text: "The flashes are evenly spaced in time, and the gaps between them grow. Change the mass: nothing changes.",
     until: sqrt(2*h/g)}
result: {label: Time to fall, unit: s, formula: sqrt(2*h/g), measured: 'when("y", "heavy", 0)'}
plot: {y: y, of: [heavy, light], formula: h - g*t^2/2}
hide: [what-if]
