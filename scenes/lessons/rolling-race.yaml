version: 1
title: The rolling race
topic: Mechanics
order: 13
about: A solid ball and a solid cylinder roll down the same slope without slipping.
sliders:
  - {name: a, label: Slope, min: 1, max: 5, value: 4, step: 0.5, unit: °}
  - {name: r, label: Radius of the cylinder, min: 0.15, max: 0.6, value: 0.3, step: 0.05, unit: m}
scene:
  cameras: [{name: view, position: [-7, 7, 12], look_at: [-2.5, -0.8, 0]}]
  bodies:
    - {name: slope, shape: box, size: [16, 0.2, 4], position: [=0.1*sin(a), =-0.1*cos(a), 0], rotation: [0, 0, =a],
       static: true, rolling_friction: 0, color: "#aab7c7"}
    - {name: ball, shape: sphere, radius: 0.3, position: [=-0.3*sin(a), =0.3*cos(a), 1]}
    - {name: cylinder, shape: cylinder, radius: =r, height: 0.8, position: [=-r*sin(a), =r*cos(a), -0.8],
       rotation: [90, 0, 0]}
seconds: 2
question:
  text: Which one wins?
  choices: [The ball., The cylinder., Whichever is larger.]
  answer: 1
  why: >-
    The cylinder's mass lies farther from its axis, so a third of its energy goes into spin, against two sevenths for
    the ball.
steps:
  - {text: "Friction makes them spin, yet takes no energy: the point of contact never slips.", until: 1,
     select: cylinder, show: [forces], panel: energy}
  - {text: "The ball is ahead. Can you find a radius or a slope that lets the cylinder win?", until: 2, show: [],
     panel: plot}
result: {label: Ball's speed over the cylinder's, formula: (5/7)/(2/3),
         measured: 'value("speed", "ball") / value("speed", "cylinder")'}
plot: {y: speed, of: [ball, cylinder], formula: 5/7*g*sin(a)*t}
hide: [what-if]
