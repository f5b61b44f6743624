version: 2
title: Elastic collisions
topic: Momentum
order: 32
about: A moving ball meets one at rest, head on, and no kinetic energy is lost.
misconception: A heavy enough ball can knock a light one to any speed.
sliders:
  - {name: m1, label: Mass of the first ball, min: 0.2, max: 20, value: 1, step: 0.05, unit: kg}
  - {name: u, label: Its speed, min: 1.5, max: 2.5, value: 2, step: 0.1, unit: m/s}
constants:
  - {name: m2, label: Mass of the second ball, value: 1, unit: kg}
  - {name: w, label: Speed to aim for, value: 2.4, unit: m/s}
scene:
  world: {gravity: false, bounce: 1}
  cameras: [{name: view, position: [1.24, 1.01, 8.39], look_at: [0.4, 0, 0]}]
  bodies:
    - {name: first, shape: sphere, radius: 0.3, position: [-1.8, 0, 0], mass: =m1, velocity: [=u, 0, 0],
       color: "#0072b2"}
    - {name: second, shape: sphere, radius: 0.3, mass: =m2, color: "#e69f00", label: 1 kg}
seconds: 1.2/u + 0.5
plot: {y: vx, of: [first, second]}
sections:
  - question:
      text: >-
        With equal masses, the second ball leaves at {u}. Make the first twenty times as heavy. How fast does the second
        leave?
      choices:
        - {text: "At nearly {2*u} m/s.", right: true}
        - text: At nearly {20*u} m/s.
          reply: That hands over all of the momentum. But the heavy ball hardly slows, and keeps most of it.
        - text: Still at {u}.
          reply: The heavy ball carries on at almost that speed, and the light one bounces away from it.
      why: >-
        In an elastic collision, they part as fast as they met. A very heavy ball hardly slows, so the limit is twice
        its speed.
    steps:
      - text: Equal masses swap their velocities.
        until: 1.2/u + 0.5
        view: side
        select: second
        show: [velocity]
      - text: Now the first has a mass of {m1}. The gap between the curves is the same after the hit as before.
        set: {m1: 20}
    results:
      - {label: Second ball's speed, unit: m/s, formula: 2*m1*u/(m1 + m2), measured: 'value("vx", "second")'}
  - set: {m1: 0.4}
    keep: false
    question:
      text: >-
        A ball of {m1} at {u} hits one of {m2} at rest. What is the first ball's velocity afterwards? Take forwards as
        positive.
      answer: u*(m1 - m2)/(m1 + m2)
      unit: m/s
      within: 0.02
      mistakes:
        - answer: m1*u/(m1 + m2)
          reply: That would be so if they stuck together.
        - answer: 2*m1*u/(m1 + m2)
          reply: That is the second ball's velocity.
      why: Keep the momentum, and let them part at {u}. A lighter ball bounces back, and a heavier one follows on.
    results:
      - {label: First ball's velocity, unit: m/s, formula: u*(m1 - m2)/(m1 + m2), measured: 'value("vx", "first")'}
  - set: {m1: 0.2, u: 1.6}
    keep: false
    question:
      text: The first ball comes in at {u}. Choose its mass, so that the ball of {m2} leaves at {w}.
      controls: [m1]
      goal: abs(value("vx", "second") - w) < 0.04
      solution: {m1: m2*w/(2*u - w)}
      report: It left at {value("vx", "second")} m/s.
      hint: They part at {u}, so you know both velocities afterwards. Now balance the momentum.
      why: >-
        The first ball loses {2*u - w} m/s, while the second gains {m2*w} kg·m/s. So its mass must be {m2*w/(2*u - w)}
        kg.
hide: [what-if]
