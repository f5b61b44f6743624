version: 2
title: Straight up and down
topic: Motion
order: 2
about: A ball is thrown straight up, in a vacuum.
misconception: A body that is still for an instant has no acceleration.
sliders:
  - {name: u, label: Launch speed, min: 4, max: 9, value: 7, step: 0.1, unit: m/s}
scene:
  cameras: [{name: view, position: [0.79, 2.64, 7.85], look_at: [0, 1.7, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.9, 0], static: true}
    - {name: ball, shape: sphere, radius: 0.16, velocity: [0, =u, 0], color: "#d55e00"}
seconds: 1.8*u/g
plot: {y: vy, of: [ball], formula: u - g*t}
sections:
  - question:
      text: At the very top of its flight, what is the ball's acceleration?
      choices:
        - {text: "9.81 m/s², downwards.", right: true}
        - text: Zero, for just an instant.
          reply: Its velocity is zero. If its acceleration were zero too, it would stay up there.
        - text: 9.81 m/s², upwards.
          reply: The hand's push ended when the ball left it. Nothing has pushed up since.
      why: Weight is the only force, from launch to landing. The velocity passes through zero, and never stops changing.
    steps:
      - text: On the way up, velocity and acceleration are opposite, so the ball slows.
        until: u/g/2
        view: side
        select: ball
        show: [velocity, acceleration]
      - text: This is the top. The velocity has gone, and the acceleration is as it was.
        until: u/g
      - text: The graph goes straight through zero, with no kink and no pause.
        until: 1.8*u/g
    results:
      - label: Acceleration at the top
        unit: m/s²
        formula: -g
        measured: rate("vy", "ball", u/g - 0.05, u/g + 0.05)
  - set: {u: 8}
    plot: {y: y, of: [ball], formula: u*t - g*t^2/2}
    keep: false
    question:
      text: The ball is thrown up at {u}. How high does it rise?
      answer: u^2/(2*g)
      unit: m
      mistakes:
        - answer: u^2/g
          reply: That would be so if it kept its launch speed to the top. Its mean speed is half of that.
        - answer: u/g
          reply: That is the time to the top, in seconds. Multiply it by the mean speed.
      why: It rises for {u/g} s, at a mean speed of {u/2} m/s.
    steps:
      - text: The flashes are evenly spaced in time. They crowd together near the top.
        until: u/g
        show: [strobe]
    results:
      - {label: Greatest height, unit: m, formula: u^2/(2*g), measured: 'most("y", "ball")'}
hide: [what-if]
