version: 2
title: Sliding to a stop
topic: Work and energy
order: 20
about: A block is sent skidding across a rough floor.
misconception: Stopping distance is in proportion to speed.
sliders:
  - {name: v, label: Starting speed, min: 2, max: 7, value: 3, step: 0.05, unit: m/s}
  - {name: μ, label: Friction, min: 0.35, max: 0.8, value: 0.4, step: 0.05}
constants:
  - {name: d, label: Distance to the post, value: 3, unit: m}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [3.52, 1.9, 9.2], look_at: [2.6, 0.8, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: =μ}
    - {name: post, shape: box, size: [0.06, 1, 0.06], position: [=d, 0.5, -0.5], static: true, collide: false,
       color: "#009e73"}
    - {name: block, shape: box, size: [0.6, 0.3, 0.5], position: [0, 0.15, 0], velocity: [=v, 0, 0], color: "#d55e00"}
seconds: v/(μ*g) + 0.1
plot: {x: x, y: kinetic energy, of: [block]}
sections:
  - question:
      text: The block starts at {v}. Start it twice as fast. How far does it slide?
      choices:
        - {text: Four times as far., right: true}
        - text: Twice as far.
          reply: It slides for twice as long, and at twice the mean speed too.
        - text: Just as far.
          reply: Sliding friction depends on the normal force, and not on the speed.
      why: It has four times the kinetic energy, and friction takes the same amount in every metre.
    steps:
      - text: The plot shows kinetic energy against distance. Its slope is the friction force.
        until: v/(μ*g) + 0.1
        view: side
        select: block
        show: [strobe]
      - text: Now it starts at {v}. The line has the same slope, and starts far higher.
        set: {v: 2*v}
    results:
      - label: Distance, as a multiple of that at {before(v)}
        formula: (v/before(v))^2*before(μ)/μ
        measured: value("x", "block")/before(value("x", "block"))
  - set: {v: 5.5, μ: 0.6}
    keep: false
    question:
      text: The block starts at {v}, and the coefficient of friction is {μ}. How far does it slide?
      answer: v^2/(2*μ*g)
      unit: m
      mistakes:
        - answer: v^2/(μ*g)
          reply: Kinetic energy is ½·m·v². The half is missing.
        - answer: v/(μ*g)
          reply: That is the time that it takes, in seconds.
      why: Friction's work, μ·m·g times the distance, uses up ½·m·v². The mass cancels.
    results:
      - {label: Stopping distance, unit: m, formula: v^2/(2*μ*g), measured: 'value("x", "block")'}
  - set: {v: 2, μ: 0.5}
    keep: false
    question:
      text: The post is {d} away, and the coefficient is {μ}. Stop the block's middle within 10 cm of it.
      controls: [v]
      goal: abs(value("x", "block") - d) < 0.1
      solution: {v: sqrt(2*μ*g*d)}
      report: It slid {value("x", "block")} m.
      hint: Give it just the kinetic energy that friction will take in {d}.
      why: Setting ½·m·v² equal to μ·m·g·d gives {sqrt(2*μ*g*d)} m/s.
hide: [what-if]
