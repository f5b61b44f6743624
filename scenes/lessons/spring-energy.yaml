version: 2
title: A spring's energy
topic: Work and energy
order: 22
about: A squeezed spring launches a cart along a smooth track, and lets go of it.
misconception: A spring's energy is in proportion to how far it is squeezed.
sliders:
  - {name: s, label: Squeeze, min: 0.2, max: 0.8, value: 0.3, step: 0.05, unit: m}
  - {name: k, label: Stiffness, min: 20, max: 80, value: 40, step: 1, unit: N/m}
constants:
  - {name: m, label: Mass, value: 2, unit: kg}
  - {name: T, label: Length of the launch, value: pi/2*sqrt(m/k), unit: s}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [0.62, 1.15, 6.23], look_at: [0, 0.4, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.7, 0], static: true, friction: 0}
    - {name: wall, shape: box, size: [0.2, 0.9, 0.8], position: [-1.85, 0.25, 0], static: true, color: "#aab7c7"}
    - {name: cart, shape: box, size: [0.5, 0.4, 0.4], position: [=-s, 0, 0], mass: =m, color: "#0072b2"}
  joints:
    - {name: spring, kind: distance, a: world, b: cart, anchor_a: [-1.75, 0, 0], anchor_b: [-0.25, 0, 0], length: 1.5,
       spring: {stiffness: =k}}
  events:
    - {at: =T, remove: spring}
seconds: T + 0.4
plot: {y: kinetic energy, of: [cart]}
sections:
  - question:
      text: The spring is squeezed by {s}. Squeeze it twice as far. How much kinetic energy does the cart get?
      choices:
        - {text: Four times as much., right: true}
        - text: Twice as much.
          reply: The spring pushes over twice the distance, and twice as hard on average too.
        - text: Eight times as much.
          reply: The energy goes as the square of the speed, but the speed only doubles.
      why: The work stored is the mean force, ½·k·s, times the squeeze s. Both double.
    steps:
      - text: The spring's energy is turning into kinetic energy.
        until: T/2
        view: side
        select: cart
        show: [velocity]
        panel: energy
      - text: Now the squeeze is {s}. Compare where the two curves end.
        set: {s: 2*s}
        until: T - 0.02
        panel: plot
    results:
      - {label: Kinetic energy, unit: J, formula: k*s^2/2, measured: 'value("kinetic energy", "cart")'}
  - set: {s: 0.5, k: 60}
    keep: false
    question:
      text: A spring of {k} is squeezed by {s}. How fast does it launch the cart of {m}?
      answer: s*sqrt(k/m)
      unit: m/s
      mistakes:
        - answer: s*sqrt(2*k/m)
          reply: That uses the full force all the way. The force fades to nothing, so the energy is ½·k·s².
        - answer: k*s/m
          reply: That is the acceleration at the start.
      why: The spring's {k*s^2/2} J all becomes ½·m·v².
    results:
      - {label: Launch speed, unit: m/s, formula: s*sqrt(k/m), measured: 'value("vx", "cart")'}
hide: [what-if]
