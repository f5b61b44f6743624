version: 2
title: A sign on two wires
topic: Rotation and balance
order: 38
about: A sign hangs at rest from two wires, which make equal angles with the level.
misconception: Two wires that hold a weight each carry half of it.
sliders:
  - {name: θ, label: Angle above level, min: 10, max: 80, value: 60, step: 1, unit: °}
  - {name: m, label: Mass, min: 2, max: 20, value: 10, step: 1, unit: kg}
scene:
  cameras: [{name: view, position: [0.7, 0.94, 7.04], look_at: [0, 0.1, 0]}]
  bodies:
    - {name: left post, shape: box, size: [0.12, 4, 0.12], position: [=-1.8*cos(θ) - 0.06, 0.2, -0.3], static: true,
       collide: false, color: "#aab7c7"}
    - {name: right post, shape: box, size: [0.12, 4, 0.12], position: [=1.8*cos(θ) + 0.06, 0.2, -0.3], static: true,
       collide: false, color: "#aab7c7"}
    - {name: sign, shape: box, size: [0.55, 0.5, 0.06], position: [0, -0.25, 0], mass: =m, color: "#e69f00"}
  joints:
    - {name: left wire, kind: rope, a: world, b: sign, anchor_a: [=-1.8*cos(θ), =1.8*sin(θ), 0],
       anchor_b: [0, 0.25, 0]}
    - {name: right wire, kind: rope, a: world, b: sign, anchor_a: [=1.8*cos(θ), =1.8*sin(θ), 0],
       anchor_b: [0, 0.25, 0]}
seconds: 0.4
plot: {y: load, of: [left wire]}
sections:
  - question:
      text: >-
        The sign weighs {m*g} N. Move the posts apart, until the wires are only 15° above level. What is the tension in
        each?
      choices:
        - {text: More than the sign's whole weight., right: true}
        - text: Half of the sign's weight.
          reply: Each wire's upward part is half the weight. But a flat wire pulls mostly sideways.
        - text: Less than half of its weight.
          reply: A tension can't be less than its own upward part, which must be half the weight.
      why: >-
        Only the upward parts hold the sign. The flatter the wires, the harder they must pull to have upward parts that
        large.
    steps:
      - text: In the table, the sideways parts cancel, and the upward parts add up to the weight.
        until: 0.4
        view: side
        select: sign
        show: [forces]
        panel: forces
      - text: Now the wires are at {θ}. Their upward parts are as before. Look at the sideways ones.
        set: {θ: 15}
    results:
      - {label: Tension, unit: N, formula: m*g/(2*sin(θ)), measured: 'value("load", "left wire")'}
  - set: {θ: 35, m: 8}
    keep: false
    question:
      text: A sign of {m} hangs from two wires, each {θ} above level. What is the tension in each?
      answer: m*g/(2*sin(θ))
      unit: N
      mistakes:
        - answer: m*g/sin(θ)
          reply: There are two wires to share the weight.
        - answer: m*g/(2*cos(θ))
          reply: The angle is from the level, so the upward part goes with its sine.
        - answer: m*g*sin(θ)/2
          reply: The tension is larger than its upward part, so divide by the sine.
      why: Each wire's upward part, its tension times sin θ, is half the weight.
    results:
      - {label: Tension, unit: N, formula: m*g/(2*sin(θ)), measured: 'value("load", "left wire")'}
hide: [what-if]
