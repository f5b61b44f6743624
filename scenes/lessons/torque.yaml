version: 2
title: The see-saw
topic: Rotation and balance
order: 37
about: Two boxes sit on a level beam, which is pivoted at its middle.
misconception: The heavier side of a see-saw always goes down.
sliders:
  - {name: m1, label: Mass on the left, min: 22, max: 40, value: 30, step: 1, unit: kg}
  - {name: d2, label: Distance on the right, min: 0.5, max: 2.2, value: 2, step: 0.01, unit: m}
constants:
  - {name: d1, label: Distance on the left, value: 1, unit: m}
  - {name: m2, label: Mass on the right, value: 20, unit: kg}
scene:
  cameras: [{name: view, position: [0.81, 1.27, 8.12], look_at: [0, 0.3, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -1.2, 0], static: true}
    - {name: stand, shape: pyramid, size: [0.6, 0.7, 0.6], position: [0, -0.35, 0], static: true, collide: false,
       color: "#aab7c7"}
    - {name: beam, shape: box, size: [4.8, 0.08, 0.6], mass: 10, color: "#c9b38a"}
    - {name: left, shape: box, size: [0.5, 0.5, 0.5], position: [=-d1, 0.29, 0], mass: =m1, color: "#0072b2",
       label: heavy}
    - {name: right, shape: box, size: [0.4, 0.4, 0.4], position: [=d2, 0.24, 0], mass: =m2, color: "#e69f00",
       label: light}
  joints:
    - {name: pivot, kind: hinge, a: world, b: beam, axis: [0, 0, 1]}
seconds: 0.7
plot: {y: angle, of: [beam]}
sections:
  - question:
      text: >-
        On the left, {m1} sits {d1} from the pivot. On the right, {m2} sits {d2} from it. Which way does the beam turn?
      choices:
        - {text: The light side goes down., right: true}
        - text: The heavy side goes down.
          reply: It has more weight, but less leverage. Multiply each weight by its distance.
        - text: It stays level.
          reply: Distance can make up for weight, but here it more than does so. Compare the two products.
      why: A force's turning effect is its size times its distance from the pivot. The light box has the larger torque.
    steps:
      - text: The left box gives {m1*g*d1} N·m anticlockwise, and the right one {m2*g*d2} N·m clockwise.
        until: 0.7
        view: side
        select: beam
        show: []
      - text: Now the light box is {d2} out. Neither weight has changed. See which way the beam turns.
        set: {d2: 1}
    results:
      - label: Net torque, anticlockwise
        unit: N·m
        formula: g*(m1*d1 - m2*d2)
        measured: rate("total Lz", "", 0, 0.05)
  - set: {m1: 36, d2: 0.8}
    keep: false
    question:
      text: >-
        Now {m1} sits {d1} to the left, and {m2} sits {d2} to the right. What is the net torque? Take anticlockwise as
        positive.
      answer: g*(m1*d1 - m2*d2)
      unit: N·m
      within: 1
      mistakes:
        - answer: g*(m1*d1 + m2*d2)
          reply: The two weights turn the beam opposite ways, so subtract their torques.
        - answer: m1*d1 - m2*d2
          reply: Torque needs forces. Multiply each mass by g.
      why: The left box gives {m1*g*d1} N·m one way, and the right one {m2*g*d2} N·m the other.
    results:
      - label: Net torque, anticlockwise
        unit: N·m
        formula: g*(m1*d1 - m2*d2)
        measured: rate("total Lz", "", 0, 0.05)
  - set: {m1: 27, d2: 0.5}
    seconds: 1.5
    plot: {y: y, of: [left, right]}
    keep: false
    question:
      text: >-
        The left box has a mass of {m1}, and is {d1} from the pivot. Place the box of {m2} so that the beam balances.
      controls: [d2]
      goal: abs(value("angle", "beam")) < 3
      solution: {d2: m1*d1/m2}
      report: The beam turned {floor(10*value("angle", "beam") + 0.5)/10}° anticlockwise.
      hint: The two torques must be equal in size.
      why: "Mass times distance must be the same on each side: {m1*d1} kg·m."
hide: [what-if]
