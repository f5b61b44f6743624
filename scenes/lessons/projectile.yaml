version: 1
title: Projectiles
topic: Mechanics
order: 2
about: A ball is thrown in a vacuum, and comes down to the height that it started from.
sliders:
  - {name: v, label: Launch speed, min: 5, max: 9, value: 8, step: 0.1, unit: m/s}
  - {name: a, label: Launch angle, min: 20, max: 75, value: 45, step: 1, unit: °}
scene:
  cameras: [{name: view, position: [4, 3, 15], look_at: [4, 2, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -1.1, 0], static: true}
    - {name: ball, shape: sphere, radius: 0.15, velocity: [=v*cos(a), =v*sin(a), 0]}
seconds: 2*v*sin(a)/g + 0.03
question:
  text: At the very top of its flight, what is the ball's acceleration?
  choices: ["Zero, for an instant.", "9.81 m/s², straight down.", "9.81 m/s², along its path."]
  answer: 2
  why: Weight is the only force, from launch to landing. At the top it is the vertical velocity that is zero.
steps:
  - {text: "This is the top. The velocity is level, and the acceleration is what it has been all along.",
     until: v*sin(a)/g, view: side, select: ball, show: [trail, strobe, velocity, acceleration]}
  - {text: "The flashes are evenly spaced from left to right. Which angle throws farthest? Compare 30° with 60°.",
     until: 2*v*sin(a)/g}
result: {label: Range, unit: m, formula: v^2*sin(2*a)/g, measured: 'value("x", "ball", when("y", "ball", 0, 0.1))'}
plot: {y: y, of: [ball], formula: v*sin(a)*t - g*t^2/2}
hide: [what-if]
