version: 2
title: Damping
topic: Oscillations
order: 53
about: A cart swings on a spring. A damper resists it, in proportion to its speed.
misconception: A damped swing loses the same amount of its size in every cycle.
sliders:
  - {name: ζ, label: Damping ratio, min: 0.02, max: 0.2, value: 0.11, step: 0.01}
constants:
  - {name: A, label: Pull, value: 1, unit: m}
  - {name: f, label: Frequency with no damper, value: 1, unit: Hz}
  - {name: q, label: Share kept in a cycle, value: exp(-2*pi*ζ/sqrt(1 - ζ^2))}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [0.22, 1.15, 6.23], look_at: [-0.4, 0.4, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.7, 0], static: true, friction: 0}
    - {name: wall, shape: box, size: [0.2, 0.9, 0.8], position: [-2.1, 0.25, 0], static: true, color: "#aab7c7"}
    - {name: cart, shape: box, size: [0.5, 0.4, 0.4], position: [=A, 0, 0], color: "#0072b2"}
  joints:
    - {name: spring, kind: distance, a: world, b: cart, anchor_a: [-2, 0, 0], anchor_b: [-0.25, 0, 0], length: 1.75,
       spring: {frequency: =f, damping: =ζ}}
seconds: 3.3
plot: {y: x, of: [cart], formula: A*exp(-2*pi*f*ζ*t)}
sections:
  - question:
      text: The cart starts {A} out. After one cycle it comes back to 0.5 m. How far out does it come after the second?
      choices:
        - {text: 0.25 m., right: true}
        - text: "0 m: it has stopped."
          reply: That takes off the same amount again. But a smaller swing is slower, so the damper takes less.
        - text: 0.33 m.
          reply: >-
            That follows the pattern 1, 1/2, 1/3. But each cycle is a scaled copy of the last, so the ratio is fixed.
      why: Each cycle keeps the same share of the one before. The peaks follow an exponential, drawn here as crosses.
    steps:
      - text: After one cycle, the damper has taken {100*(1 - q^2)}% of the energy.
        until: 1/f
        view: side
        select: cart
        show: [velocity]
        panel: energy
      - text: Compare each peak with the one before it.
        until: 3.3
        panel: plot
    results:
      - {label: Second peak, unit: m, formula: A*q^2, measured: 'most("x", "cart", 1.6/f)'}
  - set: {ζ: 0.05}
    keep: false
    question:
      text: >-
        With another damper, the cart starts {A} out and comes back to {A*q} m. How far out does it come after three
        cycles?
      answer: A*q^3
      unit: m
      mistakes:
        - answer: A*(3*q - 2)
          reply: That takes off the same amount each time. It is the same share that goes.
        - answer: A*q^2
          reply: That is after two cycles.
      why: Multiply by {q*1} for each cycle.
    results:
      - {label: Third peak, unit: m, formula: A*q^3, measured: 'most("x", "cart", 2.6/f)'}
hide: [what-if]
