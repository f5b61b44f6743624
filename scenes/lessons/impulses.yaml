version: 2
title: Solving a contact
topic: "Engines: solvers"
order: 68
about: One ball is about to hit another at rest. The engine changes both velocities at once, with one impulse.
misconception: The impulse at a contact is in proportion to the mass that strikes.
sliders:
  - {name: m1, label: Mass of the first ball, min: 0.5, max: 10, value: 1, step: 0.5, unit: kg}
  - {name: e, label: Restitution, min: 0.1, max: 1, value: 0.5, step: 0.1}
constants:
  - {name: m2, label: Mass of the second ball, value: 1, unit: kg}
  - {name: u, label: Closing speed, value: 3, unit: m/s}
scene:
  world: {gravity: false, bounce: =e}
  cameras: [{name: view, position: [0.49, 1.11, 4.44], look_at: [-0.4, 0, 0]}]
  bodies:
    - {name: first, shape: sphere, radius: 0.4, position: [-0.805, 0, 0], mass: =m1, velocity: [=u, 0, 0],
       color: "#0072b2"}
    - {name: second, shape: sphere, radius: 0.4, mass: =m2, color: "#e69f00", label: 1 kg}
seconds: 1/60
sections:
  - question:
      text: Both balls have a mass of {m2}. Make the first ten times as heavy. How large is the impulse then?
      choices:
        - {text: Less than twice as large., right: true}
        - text: About ten times as large.
          reply: >-
            The heavy ball has ten times the momentum, but the light one gets out of its way long before it is spent.
        - text: Just as large as it was.
          reply: The heavy ball gives way less, so the light one must be sent off faster.
      why: The contact feels an effective mass of 1/(1/m₁ + 1/m₂). That is always less than the lighter ball's own.
    steps:
      - text: The engine works out when they will meet, and how fast they must part.
        event: Impact
      - text: "The impulse is the change of closing speed, times the mass that the contact feels: {m1*m2/(m1 + m2)} kg."
        event: NormalSolved
      - text: Now the first ball has {m1}, and the contact feels {m1*m2/(m1 + m2)} kg.
        set: {m1: 10*m1}
        event: NormalSolved
    results:
      - {label: Impulse, unit: N·s, formula: (1 + e)*u*m1*m2/(m1 + m2), measured: 'event("NormalSolved", "impulse")'}
  - set: {m1: 4, e: 0.6}
    view: scene
    keep: false
    question:
      text: A ball of {m1} closes at {u} on one of {m2}. The restitution is {e}. What impulse does the solver apply?
      answer: (1 + e)*u*m1*m2/(m1 + m2)
      unit: N·s
      mistakes:
        - answer: u*m1*m2/(m1 + m2)
          reply: That only stops them closing. They must also part, at e times that speed.
        - answer: (1 + e)*u*m1
          reply: That is for a ball that hits a wall. Here both give way, so use the effective mass.
      why: The closing speed must change by {(1 + e)*u} m/s, and the effective mass is {m1*m2/(m1 + m2)} kg.
    results:
      - {label: Impulse, unit: N·s, formula: (1 + e)*u*m1*m2/(m1 + m2), measured: 'event("NormalSolved", "impulse")'}
lock: [world]
