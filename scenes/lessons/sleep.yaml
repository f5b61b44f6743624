version: 2
title: Sleep
topic: "Engines: motion"
order: 60
about: >-
  Bodies at rest are put to sleep, so that they cost nothing. A block slides to a halt, while a ball is thrown straight
  up.
misconception: An engine can put a body to sleep as soon as its speed is zero.
sliders:
  - {name: v, label: Block's starting speed, min: 2, max: 4, value: 3, step: 0.1, unit: m/s}
constants:
  - {name: μ, label: Friction, value: 0.5}
  - {name: T, label: Wait before sleeping, value: 0.5, unit: s}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [1.26, 2.51, 7.58], look_at: [0.5, 1.6, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: =μ}
    - {name: block, shape: box, size: [0.7, 0.4, 0.6], position: [0, 0.2, 0], velocity: [=v, 0, 0], color: "#e69f00"}
    - {name: ball, shape: sphere, radius: 0.18, position: [-1, 0.3, 0], velocity: [0, 7.5, 0], color: "#0072b2"}
seconds: v/(μ*g) + T + 0.15
plot: {y: speed, of: [ball, block]}
sections:
  - question:
      text: The speed of each will reach zero. Which of them should the engine put to sleep at that moment?
      choices:
        - {text: Neither of them., right: true}
        - text: Only the block.
          reply: >-
            The block is done, but its speed alone can't tell the engine so. At that moment, the ball looks just the
            same.
        - text: Both of them.
          reply: Then the ball would hang in the air, at the top of its flight.
      why: >-
        Being still for an instant isn't being at rest. So a body, and every loose one that it touches, must stay still
        for half a second first.
    steps:
      - text: The ball is at the top of its flight. Both are awake.
        until: 7.5/g
        view: side
        select: block
        show: [sleep]
      - text: The block has stayed still, and now sleeps. The ball moved on, and its timer started again.
        until: v/(μ*g) + T + 0.1
    results:
      - label: Block's wait, from stopping to sleeping
        unit: s
        formula: T
        measured: when("asleep", "block", 0.5) - v/(μ*g)
        tolerance: 4
  - set: {v: 3.6}
    keep: false
    question:
      text: >-
        The block starts at {v}, and the coefficient of friction is {μ}. It must be still for {T}. When does it fall
        asleep?
      answer: v/(μ*g) + T
      unit: s
      mistakes:
        - answer: v/(μ*g)
          reply: That is when it stops, and its timer starts.
      why: Friction stops it in {v/(μ*g)} s, and then the wait begins.
    results:
      - label: Time of falling asleep
        unit: s
        formula: v/(μ*g) + T
        measured: when("asleep", "block", 0.5)
        tolerance: 2
lock: [world]
