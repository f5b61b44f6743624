version: 2
title: Carts that stick together
topic: Momentum
order: 31
about: A cart runs into one at rest on a smooth track, and they move on together.
misconception: If momentum is kept, so is kinetic energy.
sliders:
  - {name: m2, label: Mass of the second cart, min: 0.5, max: 10, value: 2, step: 0.5, unit: kg}
  - {name: u, label: Speed of the first, min: 1.5, max: 4, value: 3, step: 0.1, unit: m/s}
constants:
  - {name: m1, label: Mass of the first cart, value: 2, unit: kg}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [0.76, 1.61, 7.58], look_at: [0, 0.7, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.7, 0], static: true, friction: 0}
    - {name: first, shape: box, size: [0.6, 0.4, 0.4], position: [-2.1, 0, 0], mass: =m1, velocity: [=u, 0, 0],
       color: "#0072b2"}
    - {name: second, shape: box, size: [0.6, 0.4, 0.4], position: [0, 0, 0], mass: =m2, color: "#e69f00"}
seconds: 1.5/u + 0.6
plot: {y: vx, of: [first, second]}
sections:
  - question:
      text: The carts have equal masses. How much of the total momentum, and of the kinetic energy, is left afterwards?
      choices:
        - {text: "All the momentum, and half the energy.", right: true}
        - text: All the momentum, and all the energy.
          reply: Twice the mass at half the speed has the same momentum. But energy goes as the square of the speed.
        - text: Half the momentum, and half the energy.
          reply: The first cart does lose half of its momentum, but the second gains just that much.
      why: >-
        The carts push each other equally and oppositely, so the total momentum stays. The collision is inelastic: the
        missing energy goes into dents and warmth.
    steps:
      - text: Note the momentum and the kinetic energy, just before they meet.
        until: 1.5/u - 0.1
        view: side
        select: first
        show: []
        panel: energy
      - text: Now see which of the two has changed.
        until: 1.5/u + 0.6
    results:
      - {label: Total momentum, unit: kg·m/s, formula: m1*u, measured: value("total px")}
      - label: Share of the kinetic energy left
        formula: m1/(m1 + m2)
        measured: value("kinetic")/value("kinetic", "", 0)
  - set: {m2: 3, u: 3.5}
    keep: false
    question:
      text: A cart of {m1} at {u} runs into one of {m2} at rest. How fast do they move on together?
      answer: m1*u/(m1 + m2)
      unit: m/s
      mistakes:
        - answer: u*sqrt(m1/(m1 + m2))
          reply: That keeps the kinetic energy, and some of it is lost. Keep the momentum.
        - answer: m1*u/m2
          reply: The momentum is shared by both carts, so divide by both masses.
      why: The momentum of {m1*u} kg·m/s now belongs to {m1 + m2} kg.
    results:
      - {label: Speed together, unit: m/s, formula: m1*u/(m1 + m2), measured: 'value("vx", "second")'}
hide: [what-if]
