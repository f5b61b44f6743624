version: 2
title: Atwood's machine
topic: Forces
order: 15
about: Two masses hang from one light string, over a smooth pulley.
misconception: Only the difference between two hanging masses decides their acceleration.
sliders:
  - {name: m1, label: Left mass, min: 1, max: 4, value: 1, step: 0.1, unit: kg}
  - {name: m2, label: Right mass, min: 1, max: 7, value: 2, step: 0.02, unit: kg}
constants:
  - {name: T, label: Time, value: 1, unit: s}
  - {name: d, label: Drop to the line, value: 1, unit: m}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [0.87, 1.34, 8.66], look_at: [0, 0.3, 0]}]
  bodies:
    - {name: pulley, shape: cylinder, radius: 0.4, height: 0.1, position: [0, 2.8, 0], rotation: [90, 0, 0],
       static: true, color: "#aab7c7"}
    - {name: line, shape: box, size: [1, 0.03, 0.03], position: [0.9, =-d, 0], static: true, collide: false,
       color: "#009e73"}
    - {name: left, shape: box, size: [0.4, 0.4, 0.4], position: [-0.4, -1.8, 0], mass: =m1, color: "#0072b2"}
    - {name: right, shape: box, size: [0.4, 0.4, 0.4], position: [0.4, 0, 0], mass: =m2, color: "#e69f00"}
  joints:
    - {name: string, kind: rope, a: left, b: right, anchor_a: [0, 0.2, 0], anchor_b: [0, 0.2, 0], over: [pulley]}
seconds: T
plot: {y: speed, of: [right]}
sections:
  - question:
      text: The masses are {m1} and {m2}. Add 3 kg to each. What happens to their acceleration?
      choices:
        - {text: It falls to a third., right: true}
        - text: It stays as it was.
          reply: The net force does stay as it was. But that force now has three times the mass to move.
        - text: It grows, as the pull does.
          reply: The extra weights pull against each other, and cancel.
      why: The difference between the weights drives the motion, and the sum of the masses resists it.
    steps:
      - text: The slope of the graph is the acceleration.
        until: T
        view: side
        select: right
        show: [strobe]
      - text: Now they are {m1} and {m2}. Compare the slopes.
        set: {m1: m1 + 3, m2: m2 + 3}
    results:
      - label: Right mass's downward acceleration
        unit: m/s²
        formula: g*(m2 - m1)/(m1 + m2)
        measured: -rate("vy", "right", 0, 0.5)
  - set: {m1: 3, m2: 7}
    keep: false
    question:
      text: The left mass is {m1}. Choose the right one, so that its middle falls {d} to the line in just {T}.
      controls: [m2]
      goal: abs(value("y", "right") + d) < 0.04
      solution: {m2: m1*(g + 2*d/T^2)/(g - 2*d/T^2)}
      report: It fell {-value("y", "right")} m.
      hint: First find the acceleration that covers {d} in {T}. It must equal g·(m₂ − m₁)/(m₁ + m₂).
      why: It needs {2*d/T^2} m/s², so the right mass must be {(g + 2*d/T^2)/(g - 2*d/T^2)} times the left.
hide: [what-if]
