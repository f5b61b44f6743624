version: 2
title: Moving in a circle
topic: Circular motion
order: 24
about: Seen from above, a puck on a string circles on smooth ice. Then the string is cut.
misconception: A body that leaves a circle is flung outwards, or goes on curving.
sliders:
  - {name: v, label: Speed, min: 3, max: 6, value: 4, step: 0.1, unit: m/s}
  - {name: r, label: Radius, min: 0.8, max: 1.5, value: 1.2, step: 0.1, unit: m}
constants:
  - {name: m, label: Mass, value: 0.5, unit: kg}
  - {name: T, label: Time since the cut, value: 0.5, unit: s}
  - {name: t_c, label: Time of the cut, value: 1.5*pi*r/v, unit: s}
scene:
  world: {gravity: false}
  cameras: [{name: view, position: [1.16, 0.91, 7.58], look_at: [0.4, 0, 0]}]
  bodies:
    - {name: peg, shape: sphere, radius: 0.06, static: true, collide: false, color: "#aab7c7"}
    - {name: puck, shape: sphere, radius: 0.13, position: [=r, 0, 0], velocity: [0, =v, 0], mass: =m, color: "#d55e00"}
  joints:
    - {name: string, kind: rope, a: world, b: puck}
  events:
    - {at: =t_c, remove: string}
seconds: t_c + T + 0.02
plot: {y: joint force, of: [puck]}
sections:
  - question:
      text: The puck circles anticlockwise. The string is cut at the bottom of the picture. Which way does the puck go?
      choices:
        - {text: Straight to the right., right: true}
        - text: Straight down, away from the peg.
          reply: Nothing pushes it outwards. The only force was the string's, and that pulled inwards.
        - text: To the right, curving up.
          reply: A curve needs a sideways force at every moment. The puck has no memory of the circle.
        - text: Down and to the right.
          reply: That adds an outward motion, but the puck had none. Its velocity was along the circle.
      why: >-
        The string kept turning the velocity. Once it is cut, the puck keeps the velocity that it had, along the
        tangent.
    steps:
      - text: Just before the cut, the velocity is along the circle. The only force points at the peg.
        until: t_c - 0.03
        view: side
        select: puck
        show: [trail, velocity, forces]
      - text: With no force, the puck goes straight on.
        until: t_c + T
        show: [trail, velocity]
    results:
      - label: Distance from the peg, along the tangent
        unit: m
        formula: sqrt(r^2 + (v*T)^2)
        measured: value("distance from origin", "puck", t_c + T)
  - set: {v: 5, r: 1}
    seconds: 0.8*t_c
    select: puck
    keep: false
    question:
      text: A puck of {m} circles at {v} on a string {r} long. What is the tension?
      answer: m*v^2/r
      unit: N
      mistakes:
        - answer: v^2/r
          reply: That is the acceleration. Multiply it by the mass.
        - answer: 0
          reply: The speed is steady, but the direction changes, and that takes a force.
      why: The puck accelerates towards the peg at v²/r, and the string alone provides that.
    steps:
      - text: The pull has a steady size, and is always square to the motion.
        until: 0.8*t_c
        show: [trail, forces]
    results:
      - {label: Tension, unit: N, formula: m*v^2/r, measured: 'value("joint force", "puck")'}
hide: [what-if]
