version: 2
title: Recoil
topic: Momentum
order: 30
about: Two carts stand together on a smooth track. A small charge between them goes off.
misconception: Bodies that get equal momentum get equal energy.
sliders:
  - {name: m1, label: Mass of the heavy cart, min: 2, max: 8, value: 3, step: 0.5, unit: kg}
  - {name: v, label: Light cart's speed, min: 1, max: 4, value: 3, step: 0.1, unit: m/s}
constants:
  - {name: m2, label: Mass of the light cart, value: 1, unit: kg}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [1.71, 1.67, 8.12], look_at: [0.9, 0.7, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0}
    - {name: heavy, shape: box, size: [0.8, 0.55, 0.5], position: [-0.42, 0.275, 0], mass: =m1, color: "#0072b2",
       label: heavy}
    - {name: light, shape: box, size: [0.5, 0.35, 0.4], position: [0.27, 0.175, 0], mass: =m2, color: "#e69f00",
       label: light}
  events:
    - {at: 0.2, impulse: [=m2*v, 0, 0], body: light, against: heavy}
seconds: 1
plot: {y: px, of: [heavy, light]}
sections:
  - question:
      text: The carts' masses are {m1} and {m2}. Which gets more kinetic energy?
      choices:
        - {text: The light cart gets more., right: true}
        - text: The heavy cart gets more.
          reply: It has more mass, but it moves more slowly, and energy goes as the square of the speed.
        - text: They get equal shares.
          reply: They get equal momentum. The same force moves the light cart farther, so it does more work on it.
      why: >-
        Their momenta are equal and opposite. Kinetic energy is momentum squared over twice the mass, so the smaller
        mass has more.
    steps:
      - text: The plot shows momentum. The two curves mirror each other, so the total is still zero.
        until: 1
        view: side
        select: light
        show: [velocity]
      - text: Now it shows kinetic energy.
        plot: {y: kinetic energy, of: [heavy, light]}
    results:
      - label: Light cart's energy over the heavy one's
        formula: m1/m2
        measured: value("kinetic energy", "light")/value("kinetic energy", "heavy")
  - set: {m1: 5, v: 3.5}
    plot: {y: vx, of: [heavy, light]}
    keep: false
    question:
      text: The cart of {m2} leaves at {v}. How fast does the cart of {m1} recoil?
      answer: m2*v/m1
      unit: m/s
      mistakes:
        - answer: v*sqrt(m2/m1)
          reply: That gives them equal energies. It is their momenta that are equal.
        - answer: m2*v/(m1 + m2)
          reply: The carts part, so only the heavy one's mass recoils.
      why: The total momentum was zero, and stays so. Each cart has {m2*v} kg·m/s.
    results:
      - {label: Speed of recoil, unit: m/s, formula: m2*v/m1, measured: '-value("vx", "heavy")'}
hide: [what-if]
