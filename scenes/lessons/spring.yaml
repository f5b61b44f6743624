version: 2
title: A mass on a spring
topic: Oscillations
order: 51
about: A cart on a smooth track is pulled aside on a spring, and let go.
misconception: A wider swing takes longer.
sliders:
  - {name: A, label: Pull, min: 0.2, max: 1, value: 0.4, step: 0.1, unit: m}
  - {name: m, label: Mass, min: 0.5, max: 3, value: 1, step: 0.02, unit: kg}
  - {name: k, label: Stiffness, min: 25, max: 80, value: 30, step: 1, unit: N/m}
constants:
  - {name: P, label: Period to aim for, value: 1, unit: s}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [0.22, 1.35, 6.23], look_at: [-0.4, 0.6, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0}
    - {name: wall, shape: box, size: [0.2, 0.9, 0.8], position: [-2.1, 0.45, 0], static: true, color: "#aab7c7"}
    - {name: cart, shape: box, size: [0.5, 0.4, 0.4], position: [=A, 0.2, 0], mass: =m, color: "#0072b2"}
  joints:
    - {name: spring, kind: distance, a: world, b: cart, anchor_a: [-2, 0.2, 0], anchor_b: [-0.25, 0, 0], length: 1.75,
       spring: {stiffness: =k}}
seconds: 8.5*sqrt(m/k)
plot: {y: x, of: [cart], formula: A*cos(degrees(t*sqrt(k/m)))}
sections:
  - question:
      text: "Pull the cart twice as far before you let go. Which doubles: the time of a swing, or the top speed?"
      choices:
        - {text: Only the top speed., right: true}
        - text: Only the time.
          reply: The cart has twice as far to go, but the spring pulls twice as hard, so it goes twice as fast.
        - text: Both of them.
          reply: Twice the distance at twice the speed takes the same time.
        - text: Neither of them.
          reply: The time is unchanged, so the cart must be faster to cover twice the distance.
      why: >-
        Twice the pull gives twice the force, and so twice the speed at every stage. The period doesn't depend on the
        amplitude.
    steps:
      - text: Note the times at which the curve crosses zero.
        until: 8.5*sqrt(m/k)
        view: side
        select: cart
        show: [velocity]
      - text: Now it is pulled {A}. The curve is taller and steeper, and crosses at the same times.
        set: {A: 2*A}
    results:
      - {label: Period, unit: s, formula: 2*pi*sqrt(m/k), measured: 'period("x", "cart")'}
  - set: {m: 2, k: 40}
    keep: false
    question:
      text: The cart's mass is {m}, and the spring's stiffness is {k}. What is the period?
      answer: 2*pi*sqrt(m/k)
      unit: s
      mistakes:
        - answer: 2*pi*sqrt(k/m)
          reply: The fraction is upside down. More mass must give a longer time.
        - answer: sqrt(m/k)
          reply: That is the time for one radian of the cycle. A whole cycle is 2π of them.
      why: The angular frequency is √(k/m), and a cycle is 2π radians.
    results:
      - {label: Period, unit: s, formula: 2*pi*sqrt(m/k), measured: 'period("x", "cart")'}
  - set: {m: 3, k: 55}
    keep: false
    question:
      text: Make a clock. The stiffness is {k}. Choose the mass that gives a period of {P}.
      controls: [m]
      goal: abs(period("x", "cart") - P) < 0.015
      solution: {m: k*(P/(2*pi))^2}
      report: The period was {period("x", "cart")} s.
      hint: Square the formula for the period, and solve it for the mass.
      why: The mass is the stiffness times (P/2π)², which is {k*(P/(2*pi))^2} kg.
hide: [what-if]
