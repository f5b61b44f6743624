version: 2
title: Resonance
topic: Oscillations
order: 54
about: A cart on a damped spring is pushed to and fro, always with the same strength.
misconception: The faster you shake something, the more it moves.
sliders:
  - {name: f, label: Driving frequency, min: 0.7, max: 3, value: 1.5, step: 0.02, unit: Hz}
  - {name: k, label: Stiffness, min: 50, max: 160, value: 90, step: 5, unit: N/m}
constants:
  - {name: m, label: Mass, value: 1, unit: kg}
  - {name: F, label: Greatest push, value: 20, unit: N}
  - {name: c, label: Damper, value: 3.5, unit: N·s/m}
  - {name: ω, label: Angular frequency of the push, value: 2*pi*f, unit: rad/s}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [0.22, 1.35, 6.23], look_at: [-0.4, 0.6, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0}
    - {name: wall, shape: box, size: [0.2, 0.9, 0.8], position: [-2.1, 0.45, 0], static: true, color: "#aab7c7"}
    - {name: cart, shape: box, size: [0.5, 0.4, 0.4], position: [0, 0.2, 0], mass: =m, color: "#0072b2"}
  joints:
    - {name: spring, kind: distance, a: world, b: cart, anchor_a: [-2, 0.2, 0], anchor_b: [-0.25, 0, 0],
       spring: {stiffness: =k, damper: =c}}
  forces:
    - {name: push, body: cart, force: [=F*sin(360*f*t), 0, 0]}
seconds: 4.2
plot: {y: x, of: [cart]}
sections:
  - question:
      text: >-
        Left alone, the cart swings about 1.5 times a second. It is pushed at that rate. Push twice as often: what
        happens to its swing?
      choices:
        - {text: It becomes far smaller., right: true}
        - text: It becomes far larger.
          reply: >-
            More pushes don't give more energy. Out of step with the cart, they slow it almost as much as they speed it.
        - text: It stays about as large.
          reply: >-
            The pushes are as strong, but their timing matters. Only at its own frequency does each one add to the last.
      why: >-
        At its own frequency, the push is always along the velocity. Energy builds until the damper takes it just as
        fast.
    steps:
      - text: Each push adds to the swing. A steady push of this size would move it only {F/k} m.
        until: 4.2
        view: side
        select: cart
        show: [velocity]
      - text: Now it is pushed at {f}. Try a slow push as well.
        set: {f: 2*f}
    results:
      - label: Settled amplitude
        unit: m
        formula: F/sqrt((k - m*ω^2)^2 + (c*ω)^2)
        measured: most("x", "cart", 3.1)
        tolerance: 2
  - set: {f: 0.7, k: 140}
    keep: false
    question:
      text: >-
        The spring's stiffness is now {k}, and the mass is {m}. Tune the push, until the swing settles at over
        {0.95*F/(c*sqrt(k/m))} m.
      controls: [f]
      goal: most("x", "cart", 3.1) > 0.95*F/(c*sqrt(k/m))
      solution: {f: sqrt(k/m)/(2*pi)}
      report: It settled at {most("x", "cart", 3.1)} m.
      hint: Work out how many times a second it would swing if left alone.
      why: The swing is largest close to the cart's own frequency, √(k/m)/2π, which is {sqrt(k/m)/(2*pi)} Hz.
hide: [what-if]
