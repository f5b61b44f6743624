version: 2
title: Connected bodies
topic: Forces
order: 14
about: A cart on a smooth table is tied to a hanging load. The string is light, and runs over a smooth pulley.
misconception: A string's tension always equals the weight that hangs from it.
sliders:
  - {name: m1, label: Mass of the cart, min: 1, max: 12, value: 1, step: 0.5, unit: kg}
  - {name: m2, label: Mass of the load, min: 0.5, max: 3, value: 1, step: 0.1, unit: kg}
constants:
  - {name: a, label: Acceleration, value: m2*g/(m1 + m2), unit: m/s²}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [-0.2, 2.01, 5.96], look_at: [-0.8, 1.3, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.7, 0], static: true}
    - {name: table, shape: box, size: [2.5, 2.2, 1], position: [-1.4, 0.9, 0], static: true, friction: 0,
       color: "#aab7c7"}
    - {name: pulley, shape: cylinder, radius: 0.15, height: 0.06, position: [0, 2, 0], rotation: [90, 0, 0],
       static: true}
    - {name: cart, shape: box, size: [0.5, 0.3, 0.3], position: [-2.2, 2.15, 0], mass: =m1, color: "#0072b2"}
    - {name: load, shape: box, size: [0.26, 0.26, 0.26], position: [0.15, 1.5, 0], mass: =m2, color: "#e69f00"}
  joints:
    - {name: string, kind: rope, a: cart, b: load, anchor_a: [0.25, 0, 0], anchor_b: [0, 0.13, 0], over: [pulley]}
seconds: sqrt(2/a)
plot: {y: load, of: [string]}
sections:
  - question:
      text: The load weighs {m2*g} N. The cart is let go. How large is the tension while the load falls?
      choices:
        - {text: "Less than {m2*g} N.", right: true}
        - text: Exactly {m2*g} N.
          reply: Then the forces on the load would balance, and it would never start to fall.
        - text: More than {m2*g} N.
          reply: The string has a cart to pull, but a tension above the load's weight would lift the load.
      why: The load accelerates downwards, so its weight must beat the tension.
    steps:
      - text: Compare the two forces on the load.
        until: sqrt(2/a)
        view: side
        select: load
        show: [forces]
      - text: The cart's mass is now {m1}. The less the load accelerates, the nearer the tension comes to its weight.
        set: {m1: 9}
    results:
      - {label: Tension, unit: N, formula: m1*m2*g/(m1 + m2), measured: 'value("load", "string")'}
  - set: {m1: 3, m2: 1.2}
    plot: {y: speed, of: [cart, load], formula: a*t}
    keep: false
    question:
      text: The cart's mass is {m1}, and the load's is {m2}. What is their acceleration?
      answer: m2*g/(m1 + m2)
      unit: m/s²
      mistakes:
        - answer: m2*g/m1
          reply: The load's weight has to accelerate the load too.
        - answer: g
          reply: "The load isn't in free fall: the string holds it back."
      why: Take both together. One force, the load's weight, accelerates both masses.
    results:
      - {label: Acceleration, unit: m/s², formula: m2*g/(m1 + m2), measured: 'rate("vx", "cart", 0, 0.3)'}
hide: [what-if]
