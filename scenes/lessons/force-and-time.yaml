version: 2
title: Impulse
topic: Momentum
order: 29
about: A cart runs into a springy buffer, and bounces back at the same speed.
misconception: A softer buffer gives a smaller impulse.
sliders:
  - {name: k, label: Stiffness, min: 20, max: 120, value: 120, step: 5, unit: N/m}
  - {name: u, label: Speed, min: 1, max: 3, value: 2, step: 0.1, unit: m/s}
constants:
  - {name: m, label: Mass, value: 2, unit: kg}
  - {name: T, label: Time in contact, value: pi*sqrt(m/k), unit: s}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [0.97, 1.28, 5.69], look_at: [0.4, 0.6, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0}
    - {name: wall, shape: box, size: [0.2, 0.9, 0.8], position: [1.85, 0.45, 0], static: true, color: "#aab7c7"}
    - {name: cart, shape: box, size: [0.5, 0.4, 0.4], position: [0, 0.2, 0], velocity: [=u, 0, 0], mass: =m,
       color: "#0072b2"}
  joints:
    - {name: buffer, kind: distance, a: world, b: cart, anchor_a: [1.75, 0.2, 0], anchor_b: [0.25, 0, 0],
       spring: {stiffness: =k}}
  events:
    - {at: =T, remove: buffer}
seconds: T + 0.1
plot: {y: net force, of: [cart]}
sections:
  - question:
      text: Swap the buffer for a softer one. What happens to its greatest force, and to the impulse that it gives?
      choices:
        - {text: Only the force is smaller., right: true}
        - text: Both of them are smaller.
          reply: The cart's momentum changes just as much as before, and that change is the impulse.
        - text: Only the impulse is smaller.
          reply: The cart still leaves as fast as it came. A soft buffer takes longer over that, so it needs less force.
      why: >-
        Impulse is the area under the graph of force, and it equals the change of momentum. A longer time gives a lower
        peak, as an air bag does.
    steps:
      - text: The stiff buffer gives a tall, narrow pulse of force.
        until: T - 0.02
        view: side
        select: cart
        show: [velocity]
      - text: This one has a quarter of the stiffness. Compare the heights of the pulses, and their areas.
        set: {k: k/4}
    results:
      - {label: Impulse, unit: N·s, formula: 2*m*u, measured: 'area("net force", "cart")'}
      - {label: Greatest force, unit: N, formula: u*sqrt(k*m), measured: 'most("net force", "cart")'}
  - set: {k: 60, u: 2.5}
    keep: false
    question:
      text: A cart of {m} arrives at {u}, and leaves just as fast {T*1} s later. What is the mean force on it?
      answer: 2*m*u/T
      unit: N
      mistakes:
        - answer: m*u/T
          reply: That would only stop it. The buffer also sends it back, which takes as much again.
        - answer: 0
          reply: The speed is the same, but the velocity has reversed. Momentum has a direction.
      why: Its momentum changes by {2*m*u} kg·m/s. Divide that by the time.
    results:
      - {label: Mean force, unit: N, formula: 2*m*u/T, measured: 'area("net force", "cart")/T'}
hide: [what-if]
