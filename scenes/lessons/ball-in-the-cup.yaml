version: 2
title: Land the ball in the cup
topic: Motion
order: 4
about: A ball rolls off the edge of a table. A cup waits on the floor.
misconception: A ball that leaves a table faster stays in the air for longer.
sliders:
  - {name: v, label: Speed, min: 1, max: 7, value: 2, step: 0.05, unit: m/s}
  - {name: h, label: Drop to the cup, min: 1, max: 2.5, value: 1.5, step: 0.1, unit: m}
  - {name: d, label: Distance to the cup, min: 1.5, max: 3, value: 2.6, step: 0.1, unit: m}
constants:
  - {name: w, label: Width of the cup, value: 0.4, unit: m}
  - {name: T, label: Time to fall, value: sqrt(2*h/g), unit: s}
scene:
  cameras: [{name: view, position: [2, 1.6, 8], look_at: [1.8, 0.9, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.9, 0], static: true, bounce: 0}
    - {name: table, shape: box, size: [1, =h + 0.33, 0.8], position: [-0.58, =h/2 - 0.235, 0], static: true, color: "#aab7c7"}
    - {name: near side, shape: box, size: [0.03, 0.3, =w], position: [=d - w/2, -0.25, 0], static: true, color: "#e69f00"}
    - {name: far side, shape: box, size: [0.03, 0.3, =w], position: [=d + w/2, -0.25, 0], static: true, color: "#e69f00"}
    - {name: back, shape: box, size: [=w, 0.3, 0.03], position: [=d, -0.25, =-w/2], static: true, color: "#f3cf80"}
    - {name: ball, shape: sphere, radius: 0.06, position: [0, =h, 0], velocity: [=v, 0, 0], bounce: 0}
seconds: T + 0.6
plot: {y: y, of: [ball]}
sections:
  - question:
      text: The ball leaves the table at {v}. If it left twice as fast, how long would it be in the air?
      choices:
        - {text: Just as long., right: true}
        - text: Twice as long.
          reply: It goes twice as far, but only because it covers the ground twice as fast.
        - text: Half as long.
          reply: The extra speed is all sideways. None of it carries the ball towards the floor.
      why: Gravity changes only the vertical velocity, and that starts at zero in both runs.
    steps:
      - {text: "The flashes are evenly spaced in time.", until: T, view: side, select: ball, show: [trail, strobe]}
      - text: Now it leaves at {v}. The path is longer, but the curve of height against time is the same.
        set: {v: 2*v}
    results:
      - {label: Time to fall, unit: s, formula: sqrt(2*h/g), measured: 'when("y", "ball", 0)'}
      - label: Distance, as a multiple of that at {before(v)}
        formula: v/before(v)*sqrt(h/before(h))
        measured: value("x", "ball", when("y", "ball", 0))/before(value("x", "ball", when("y", "ball", 0)))
  - set: {v: 1, h: 2, d: 2}
    keep: false
    show: [trail]
    question:
      text: The cup is {d} away, and its mouth is {h} below. Choose the speed that lands the ball in it.
      controls: [v]
      goal: abs(value("x", "ball") - d) < w/2 and value("y", "ball") < -0.2
      solution: {v: (d - w/4)/T}
      report: It came down {value("x", "ball", when("y", "ball", 0))} m from the table.
      hint: Find the time to fall first. In that time, the ball must cover the distance.
      why: The fall takes {T}, whatever the speed. The speed only has to cover the distance in that time.
    results:
      - {label: Distance covered in the fall, unit: m, formula: v*T, measured: 'value("x", "ball", when("y", "ball", 0))'}
hide: [what-if]
