version: 2
title: Colliders
topic: "Engines: contacts"
order: 61
about: This crate is drawn as a box. Its collider is a sphere, whose radius is the mean of its three half sides.
misconception: What you see is what collides.
sliders:
  - {name: h, label: Height of the crate, min: 0.2, max: 2, value: 0.4, step: 0.1, unit: m}
constants:
  - {name: w, label: Width and depth, value: 1, unit: m}
scene:
  cameras: [{name: view, position: [0.54, 1.65, 5.41], look_at: [0, 1, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
    - {name: crate, shape: box, size: [=w, =h, =w], position: [0, 1.6, 0], collider: sphere, color: "#e69f00"}
seconds: 0.8
plot: {y: y, of: [crate]}
sections:
  - question:
      text: The crate is {w} wide and deep, and only {h} high. It is dropped. Where does it come to rest?
      choices:
        - {text: Hovering a little above the floor., right: true}
        - text: Lying flat on the floor.
          reply: That is where the picture would stop. The engine never looks at the picture.
        - text: Sunk partly into the floor.
          reply: That needs a sphere smaller than the crate is high. The two long sides make it larger.
      why: The engine knows only the collider. A sphere is the cheapest one to test, and the price is a poor fit.
    steps:
      - text: The crate has landed on nothing that you can see.
        until: 0.8
        view: side
        show: []
      - text: Here is what the engine sees.
        show: [colliders]
    results:
      - {label: Gap under the crate, unit: m, formula: (2*w + h)/6 - h/2, measured: 'value("y", "crate") - h/2'}
  - set: {h: 1.9}
    keep: false
    question:
      text: >-
        This crate is {h} high, and {w} wide and deep. Its sphere's radius is the mean of its half sides. How high does
        its centre rest?
      answer: (2*w + h)/6
      unit: m
      mistakes:
        - answer: h/2
          reply: That is where a box would rest. The sphere is what touches the floor.
        - answer: (2*w + h)/3
          reply: That is the mean side, which is the sphere's diameter.
      why: The centre rests one radius up. A flat crate hovers, and a tall one sinks in.
    steps:
      - text: Compare the crate's underside with the sphere's.
        until: 0.8
        show: [colliders]
    results:
      - {label: Height of its centre, unit: m, formula: (2*w + h)/6, measured: 'value("y", "crate")'}
lock: [world]
