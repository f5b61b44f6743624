version: 2
title: Projectiles
topic: Motion
order: 5
about: A ball is thrown over level ground, in a vacuum.
misconception: The longer a ball stays in the air, the farther it goes.
sliders:
  - {name: v, label: Launch speed, min: 5, max: 8, value: 7.5, step: 0.1, unit: m/s}
  - {name: θ, label: Launch angle, min: 20, max: 75, value: 45, step: 1, unit: °}
scene:
  cameras: [{name: view, position: [4.28, 3.1, 10.83], look_at: [3.2, 1.8, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.85, 0], static: true}
    - {name: ball, shape: sphere, radius: 0.13, velocity: [=v*cos(θ), =v*sin(θ), 0], color: "#d55e00"}
seconds: 2*v*sin(θ)/g + 0.03
plot: {y: y, of: [ball], formula: v*sin(θ)*t - g*t^2/2}
sections:
  - question:
      text: The ball is thrown at {θ}. Throw it just as fast, but at 70°. Where and when does it come down?
      choices:
        - {text: "Nearer, and later.", right: true}
        - text: Farther, and later.
          reply: It does stay up longer. But it crosses the ground at less than half the speed.
        - text: Nearer, and sooner.
          reply: The time depends on the upward part of the velocity, and a steeper throw has more of that.
      why: >-
        Range is time in the air times speed over the ground. A steeper throw gains one and loses the other, and 45° is
        the best trade.
    steps:
      - text: The flashes are evenly spaced from left to right, since nothing pushes sideways.
        until: 2*v*sin(θ)/g
        view: side
        select: ball
        show: [trail, strobe]
      - text: Now it is thrown at {θ}. The plot compares the times, and the trails compare the ranges.
        set: {θ: 70}
    results:
      - {label: Time in the air, unit: s, formula: 2*v*sin(θ)/g, measured: 'when("y", "ball", 0, 0.1)'}
      - label: Range, as a share of that at {before(θ)}
        formula: v^2*sin(2*θ)/before(v^2*sin(2*θ))
        measured: value("x", "ball", when("y", "ball", 0, 0.1))/before(value("x", "ball", when("y", "ball", 0, 0.1)))
  - set: {θ: 35}
    keep: false
    question:
      text: The ball is thrown at {v}, {θ} above level. How far away does it come back to its starting height?
      answer: v^2*sin(2*θ)/g
      unit: m
      mistakes:
        - answer: v^2*sin(2*θ)/(2*g)
          reply: That is where it is highest. It takes as long again to come down.
        - answer: 2*v^2*sin(θ)/g
          reply: Only the level part of the velocity, v·cos θ, carries it over the ground.
      why: It is in the air for {2*v*sin(θ)/g} s, and crosses the ground at a steady {v*cos(θ)} m/s.
    results:
      - {label: Range, unit: m, formula: v^2*sin(2*θ)/g, measured: 'value("x", "ball", when("y", "ball", 0, 0.1))'}
hide: [what-if]
