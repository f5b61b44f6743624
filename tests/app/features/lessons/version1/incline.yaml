version: 1
title: The inclined plane
topic: Mechanics
order: 8
about: A block slides down a rough slope.
sliders:
  - {name: a, label: Slope, min: 20, max: 50, value: 30, step: 1, unit: °}
  - {name: mu, label: Friction, min: 0, max: 0.3, value: 0.2, step: 0.05}
scene:
  cameras: [{name: view, position: [0, 2, 12], look_at: [0, 0, 0]}]
  bodies:
    - {name: slope, shape: box, size: [8, 0.2, 2], position: [=0.1*sin(a), =-0.1*cos(a), 0], rotation: [0, 0, =a],
       static: true, friction: =mu, color: "#aab7c7"}
    - {name: block, shape: box, size: [0.8, 0.4, 0.6], rotation: [0, 0, =a], friction: =mu, mass: 2,
       position: [=2.5*cos(a) - 0.2*sin(a), =2.5*sin(a) + 0.2*cos(a), 0]}
seconds: 1.2
question:
  text: Make the slope steeper. What happens to the normal force?
  choices: [It grows., It shrinks., It stays equal to the weight.]
  answer: 2
  why: The slope bears only the part of the weight that presses into it, m·g·cos a. So friction shrinks too.
steps:
  - {text: "Three forces act. The normal force is square to the slope, and friction lies along it.", until: 0.7,
     view: side, select: block, show: [forces], panel: forces}
  - {text: "What is left over points down the slope, and so does the acceleration.", until: 1.2,
     show: [acceleration, strobe], panel: plot}
result: {label: Acceleration, unit: m/s², formula: g*(sin(a) - mu*cos(a)), measured: 'rate("speed", "block", 0, 1.2)'}
plot: {y: speed, of: [block], formula: g*(sin(a) - mu*cos(a))*t}
hide: [what-if]
