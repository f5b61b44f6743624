version: 2
title: Hooke's law
topic: Oscillations
order: 50
about: A load is hung on a light spring, and settles.
misconception: A spring's whole length is in proportion to its load.
sliders:
  - {name: m, label: Mass, min: 0.5, max: 4, value: 1, step: 0.05, unit: kg}
  - {name: k, label: Stiffness, min: 30, max: 80, value: 49, step: 1, unit: N/m}
constants:
  - {name: L, label: Natural length, value: 1, unit: m}
  - {name: d, label: Stretch to the line, value: 0.45, unit: m}
scene:
  cameras: [{name: view, position: [0.49, -0.62, 4.87], look_at: [0, -1.2, 0]}]
  bodies:
    - {name: beam, shape: box, size: [1.2, 0.1, 0.4], position: [0, 0.05, 0], static: true, color: "#aab7c7"}
    - {name: line, shape: box, size: [0.7, 0.015, 0.015], position: [0.55, =-L - d, 0], static: true, collide: false,
       color: "#009e73"}
    - {name: load, shape: box, size: [0.3, 0.3, 0.3], position: [0, =-L - 0.15, 0], mass: =m, color: "#e69f00"}
  joints:
    - {name: spring, kind: distance, a: world, b: load, anchor_b: [0, 0.15, 0],
       spring: {stiffness: =k, damper: =1.7*sqrt(k*m)}}
seconds: 7*sqrt(m/k)
plot: {y: length, of: [spring], formula: L + m*g/k}
sections:
  - question:
      text: >-
        With no load, the spring is {L} long. With {m} it is {L + m*g/k} m long. How long is it with three times that
        load?
      choices:
        - {text: "{L + 3*m*g/k} m.", right: true}
        - text: "{3*(L + m*g/k)} m."
          reply: >-
            That triples the whole length. The natural length is there with no load at all, and only the stretch
            triples.
        - text: "{L + 4*m*g/k} m."
          reply: That adds three more stretches to the first. Three loads in all give three stretches in all.
      why: The stretch is in proportion to the force. Each kilogram adds {g/k} m to the natural length.
    steps:
      - text: The load settles where the spring's pull equals its weight.
        until: 7*sqrt(m/k)
        view: side
        select: load
        show: [forces]
      - text: Now the load is {m}. Both curves start from the natural length.
        set: {m: 3*m}
    results:
      - {label: Length, unit: m, formula: L + m*g/k, measured: 'value("length", "spring")'}
  - set: {m: 2.5, k: 40}
    keep: false
    question:
      text: A load of {m} hangs at rest on a spring of {k}. How far is the spring stretched?
      answer: m*g/k
      unit: m
      mistakes:
        - answer: m/k
          reply: The force on the spring is the weight, which is the mass times g.
        - answer: 2*m*g/k
          reply: That is how far a dropped load would plunge, with no damping. At rest, the forces balance.
      why: The spring pulls with its stiffness times its stretch, and that equals the weight of {m*g} N.
    results:
      - {label: Stretch, unit: m, formula: m*g/k, measured: 'value("length", "spring") - L'}
  - set: {m: 0.5, k: 70}
    keep: false
    question:
      text: The stiffness is {k}. Choose the load that stretches the spring by {d}, so that its end rests at the line.
      controls: [m]
      goal: abs(value("length", "spring") - L - d) < 0.015
      solution: {m: k*d/g}
      report: It stretched by {value("length", "spring") - L} m.
      hint: Find the force first, and then the mass with that weight.
      why: The stretch takes {k*d} N, which is the weight of {k*d/g} kg.
hide: [what-if]
