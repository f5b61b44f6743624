version: 1
title: Terminal velocity
topic: Mechanics
order: 4
about: A light ball falls through air. Drag is ½ρC·A·v², with ρ = 1.225 kg/m³ and C = 0.47.
sliders:
  - {name: m, label: Mass, min: 0.02, max: 0.1, value: 0.05, unit: kg}
  - {name: r, label: Radius, min: 0.25, max: 0.5, value: 0.3, unit: m}
scene:
  world: {air: true}
  cameras: [{name: view, position: [2, 7, 21], look_at: [0, 6.5, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
    - {name: ball, shape: sphere, radius: =r, position: [0, 13, 0], mass: =m}
seconds: 3
question:
  text: Once the ball falls at a steady speed, how does the drag compare with its weight?
  choices: [Drag is smaller., They are equal., Drag is larger.]
  answer: 2
  why: >-
    A steady speed means no acceleration, so no net force. The ball speeds up until drag has grown to match its
    weight.
steps:
  - {text: "The ball is still slow, so drag is small, and it speeds up almost as in a vacuum.", until: 0.12,
     view: side, select: ball, show: [forces], panel: forces}
  - {text: "Now the arrows balance. A heavier ball must fall faster before they do.", until: 3}
result: {label: Terminal speed, unit: m/s, formula: sqrt(2*m*g/(1.225*0.47*pi*r^2)), measured: 'value("speed", "ball")'}
plot: {y: speed, of: [ball], formula: sqrt(2*m*g/(1.225*0.47*pi*r^2)) * tanh(t*sqrt(g*1.225*0.47*pi*r^2/(2*m)))}
hide: [what-if]
