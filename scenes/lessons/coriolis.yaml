version: 1
title: The Coriolis force
topic: Mechanics
order: 24
about: A puck sets off from the middle of a turntable, straight toward a post. Nothing touches it.
sliders:
  - {name: w, label: Spin of the table, min: 10, max: 70, value: 35, step: 1, unit: °/s}
  - {name: v, label: Speed of the puck, min: 1, max: 2.4, value: 2, step: 0.1, unit: m/s}
scene:
  world: {gravity: false, stars: true}
  cameras: [{name: view, position: [0, 0, 19]}]
  bodies:
    - name: table
      shape: box
      size: [11, 11, 1]
      mass: 1e6
      spin: [0, 0, =radians(w)]
      opacity: 0
      interior:
        gravity: [0, 0, 0]
        inertial_forces: true
        bodies:
          - {name: puck, shape: sphere, radius: 0.2, velocity: [=v, 0, 0], color: "#d55e00"}
          - {name: disc, shape: cylinder, radius: 5.4, height: 0.1, position: [0, 0, -0.4], rotation: [90, 0, 0],
             static: true}
          - {name: post, shape: box, size: [0.3, 0.3, 0.6], position: [5.2, 0, 0], static: true, color: "#0072b2",
             label: post}
seconds: 2
question:
  text: The table turns anticlockwise. What does someone who rides on it see the puck do?
  choices: [Go straight to the post., Curve to its right., Curve to its left.]
  answer: 2
  why: >-
    The puck goes straight, and the table turns under it. In the table's frame that looks like a force across the
    motion, −2m·Ω×v.
steps:
  - {text: "From outside, the trail is a straight line. The post has moved on.", until: 1, view: split, select: puck,
     show: [forces], panel: forces}
  - {text: "From inside, the same motion is a curve. Coriolis acts across the velocity, and centrifugal outward.",
     until: 2}
result: {label: Drift to the right after 2 s, unit: m, formula: 2*v*sin(2*w),
         measured: '-value("local y", "puck")'}
plot: {y: local y, of: [puck], formula: -v*t*sin(w*t)}
hide: [what-if, world]
