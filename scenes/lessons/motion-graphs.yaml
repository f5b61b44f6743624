version: 2
title: Motion graphs
topic: Motion
order: 1
about: One cart rolls at a steady speed. Just as it passes, a second sets off from rest and speeds up steadily.
misconception: Where two graphs of position cross, the two bodies have the same speed.
sliders:
  - {name: u, label: Steady cart's speed, min: 1, max: 2.4, value: 2, step: 0.1, unit: m/s}
  - {name: a, label: Chaser's acceleration, min: 2, max: 4, value: 2, step: 0.1, unit: m/s²}
constants:
  - {name: T, label: Time, value: 1.5, unit: s}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [3.45, 2.04, 9.48], look_at: [2.5, 0.9, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0}
    - {name: shelf, shape: box, size: [14, 0.1, 1], position: [6, 1.15, 0], static: true, friction: 0, color: "#aab7c7"}
    - {name: steady, shape: box, size: [0.6, 0.35, 0.4], position: [0, 1.375, 0], velocity: [=u, 0, 0],
       color: "#e69f00", label: steady}
    - {name: chaser, shape: box, size: [0.6, 0.35, 0.4], position: [0, 0.175, 0], mass: 1, color: "#0072b2",
       label: chaser}
  forces:
    - {name: push, body: chaser, force: [=a, 0, 0]}
seconds: 2*u/a + 0.1
plot: {y: x, of: [chaser, steady]}
sections:
  - question:
      text: The chaser catches up, and their graphs of position cross. How fast is the chaser going at that moment?
      choices:
        - {text: Twice as fast as the other., right: true}
        - text: Just as fast as the other.
          reply: A crossing means the same place. Speed is the slope, and there the chaser's curve is steeper.
        - text: Four times as fast as the other.
          reply: The chaser's distance grows as the square of the time, but its speed grows only in proportion.
      why: >-
        Both have gone equally far, so their mean speeds are equal. The chaser began at zero, so it ends at twice the
        mean.
    steps:
      - text: Here the two curves have the same slope, so the speeds are equal. Yet the gap is at its widest.
        until: u/a
        view: side
        select: chaser
        show: []
      - text: Now the curves cross, and the carts are level. Compare the slopes.
        until: 2*u/a
    results:
      - label: Chaser's speed as it draws level
        unit: m/s
        formula: 2*u
        measured: value("vx", "chaser", when("x", "chaser", value("x", "steady", 2*u/a)))
  - set: {a: 3}
    seconds: T
    plot: {y: vx, of: [chaser], formula: a*t}
    keep: false
    question:
      text: The chaser starts from rest and accelerates at {a}. How far does it go in {T}?
      answer: a*T^2/2
      unit: m
      mistakes:
        - answer: a*T^2
          reply: That is its final speed times the time. It was slower than that all the way.
        - answer: a*T
          reply: "That is the height of the velocity graph: the final speed. The distance is the area under it."
      why: Distance is the area under a graph of velocity. Here that is a triangle, {T} wide and {a*T} m/s high.
    steps:
      - text: The plot now shows velocity. Its slope is the acceleration, and the area under it is the distance.
        until: T
        show: [strobe]
    results:
      - {label: Area under the graph, unit: m, formula: a*T^2/2, measured: 'area("vx", "chaser")'}
hide: [what-if]
