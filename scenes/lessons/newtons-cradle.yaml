version: 2
title: Newton's cradle
topic: Momentum
order: 33
about: Four equal balls hang in a row. The first is lifted and let go.
misconception: Keeping momentum is enough to explain why one ball flies out.
sliders:
  - {name: h, label: Height of release, min: 0.1, max: 0.5, value: 0.4, step: 0.05, unit: m}
  - {name: e, label: Restitution, min: 0, max: 1, value: 1, step: 1}
constants:
  - {name: L, label: Length of the rods, value: 1, unit: m}
scene:
  world: {bounce: =e}
  cameras: [{name: view, position: [0.77, 0.9, 4.2], look_at: [0.35, 0.4, 0]}]
  bodies:
    - {name: first, <<: &ball {shape: sphere, radius: 0.12, friction: 0}, position: [=-sqrt(2*L*h - h^2), =h, 0]}
    - {name: second, <<: *ball, position: [0.24, 0, 0]}
    - {name: third, <<: *ball, position: [0.48, 0, 0]}
    - {name: last, <<: *ball, position: [0.72, 0, 0]}
  joints:
    - {kind: distance, a: world, b: first, anchor_a: [0, =L, 0]}
    - {kind: distance, a: world, b: second, anchor_a: [0.24, =L, 0]}
    - {kind: distance, a: world, b: third, anchor_a: [0.48, =L, 0]}
    - {kind: distance, a: world, b: last, anchor_a: [0.72, =L, 0]}
seconds: 1.15
plot: {y: y, of: [last, first]}
sections:
  - question:
      text: >-
        With steel balls, the last rises as high as the first began. Use clay ones, which don't bounce. How high does
        the last rise?
      choices:
        - {text: A sixteenth as high., right: true}
        - text: A quarter as high.
          reply: The four share the momentum, so each has a quarter of the speed. Height goes as the square of that.
        - text: Just as high.
          reply: Momentum is kept with clay too. But one ball flies out only if the kinetic energy is kept as well.
      why: >-
        Clay balls move off together, at a quarter of the speed. Both results keep the momentum, and only steel keeps
        the energy.
    steps:
      - text: With steel, each hit hands the whole velocity to the next ball.
        until: 1.05
        view: side
        select: last
        show: [trail]
      - text: With clay, the same momentum is shared among four.
        set: {e: 0}
    results:
      - {label: Last ball's rise, unit: m, formula: h if e == 1 else h/16, measured: 'most("y", "last")'}
  - set: {h: 0.3}
    seconds: 0.7
    plot: {y: speed, of: [last, first]}
    keep: false
    question:
      text: The first clay ball is let go from {h} up. How fast do the four move off together?
      answer: sqrt(2*g*h)/4
      unit: m/s
      mistakes:
        - answer: sqrt(2*g*h)/2
          reply: That keeps the energy through the hit. Use energy for the swing, and momentum for the hit.
        - answer: sqrt(2*g*h)
          reply: That is the first ball's speed just before the hit.
      why: It arrives at {sqrt(2*g*h)} m/s, and its momentum is then shared by four times the mass.
    results:
      - label: Last ball's speed
        unit: m/s
        formula: sqrt(2*g*h)/(1 if e == 1 else 4)
        measured: most("speed", "last")
hide: [what-if]
