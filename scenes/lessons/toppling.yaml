version: 1
title: Toppling
topic: Mechanics
order: 14
about: A block 1.5 m tall stands on a rough plank, which tilts by two degrees a second.
sliders:
  - {name: w, label: Width of the block, min: 0.5, max: 0.9, value: 0.6, step: 0.05, unit: m}
scene:
  world: {sleep: false}
  cameras: [{name: view, position: [1, 1.5, 7], look_at: [-0.3, 0.6, 0]}]
  bodies:
    - {name: plank, shape: box, size: [5, 0.1, 2], rotation: [0, 0, 10], friction: 2, color: "#aab7c7",
       path: {waypoints: [{at: 15, rotation: [0, 0, 40]}]}}
    - {name: block, shape: box, size: [=w, 1.5, 0.8], position: [=-0.8*sin(10), =0.8*cos(10), 0], rotation: [0, 0, 10],
       friction: 2}
seconds: (atan(w/1.5) - 10)/2 + 1.4
question:
  text: When does the block begin to fall?
  choices: [When the plank reaches 45°., When its centre of mass is over its lower edge., When its top is over its lower edge.]
  answer: 2
  why: Until then its weight turns it back onto its base. After that, the same weight turns it over the edge.
steps:
  - {text: "One degree to go. The weight's line passes just inside the lower edge.", until: (atan(w/1.5) - 11)/2,
     view: side, select: block, show: [forces, centre]}
  - {text: "The line has passed the edge, and the block's angle leaves the plank's.", until: (atan(w/1.5) - 10)/2 + 1.4}
result: {label: Tipping angle, unit: °, formula: atan(w/1.5),
         measured: 'value("angle", "plank", when("spin", "block", radians(2.02), 2))'}
plot: {y: angle, of: [block, plank]}
hide: [what-if]
