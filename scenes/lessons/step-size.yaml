version: 2
title: The size of the error
topic: "Engines: motion"
order: 57
about: Euler's method moves a body with its old velocity, and then updates that velocity. Here it drops a ball.
misconception: A simulation that uses the right equations gets the right answer.
sliders:
  - {name: n, label: Steps a second, min: 5, max: 100, value: 5, step: 1, unit: Hz}
constants:
  - {name: T, label: Time, value: 1, unit: s}
  - {name: h, label: Starting height, value: 5, unit: m}
  - {name: E, label: Error to aim for, value: 0.12, unit: m}
scene:
  world: {integrator: euler, time_step: =1/n, substeps: 1}
  cameras: [{name: view, position: [0.87, 3.54, 8.66], look_at: [0, 2.5, 0]}]
  bodies:
    - {name: true end, shape: box, size: [1, 0.03, 0.03], position: [0.7, =h - g*T^2/2, 0], static: true,
       collide: false, color: "#009e73", label: true end}
    - {name: ball, shape: sphere, radius: 0.15, position: [0, =h, 0], color: "#d55e00"}
seconds: T
plot: {y: y, of: [ball], formula: h - g*t^2/2}
sections:
  - question:
      text: >-
        With five steps in its second of falling, the ball ends {g*T/(2*n)} m too high. Take ten steps. What is the
        error then?
      choices:
        - {text: Half as large., right: true}
        - text: A quarter as large.
          reply: Each step's own error is a quarter as large, but there are twice as many of them.
        - text: Twice as large.
          reply: There are twice as many errors to add up, but each is only a quarter of the size.
      why: >-
        Each step uses a velocity that is out of date, by half a step on average. The total error is in proportion to
        the step: the method is of first order.
    steps:
      - text: >-
          The crosses are the true fall. In its first step the ball gains speed but doesn't move, so the engine warns of
          energy from nowhere.
        until: T
        view: side
        select: ball
        show: [trail]
      - text: Now there are {n*T} steps. The ball ends nearer to the line, and still above it.
        set: {n: 2*n}
    results:
      - {label: Error, unit: m, formula: g*T/(2*n), measured: 'value("y", "ball") - (h - g*T^2/2)'}
  - set: {n: 5}
    keep: false
    question:
      text: Find the fewest steps a second, to within three, that bring the error under {E}.
      controls: [n]
      goal: value("y", "ball") - (h - g*T^2/2) < E and n < g*T/(2*E) + 4
      solution: {n: floor(g*T/(2*E)) + 1}
      report: The error was {value("y", "ball") - (h - g*T^2/2)} m. It must be only just under the limit.
      hint: Ten steps gave {g*T/20} m, and the error is in proportion to the length of a step.
      why: It takes {floor(g*T/(2*E)) + 1} steps. Each further digit of accuracy would cost ten times the work.
  - set: {n: 10}
    keep: false
    question:
      text: >-
        Verlet's method updates the velocity by half, moves, and then does the other half. With ten steps, what error is
        left?
      choices:
        - {text: "None, apart from rounding.", right: true}
        - text: Half of what Euler's method left.
          reply: It doesn't just shorten the lag. It moves with the velocity of the step's middle, which has no lag.
        - text: As much, but the ball is too low.
          reply: That comes of doing the whole update before the move. Half before and half after lies between the two.
      why: >-
        Under a steady force, the velocity at the middle of a step is the mean for that step. This engine uses Verlet's
        method.
    steps:
      - text: The faded curve is Euler's. The new one goes through the crosses.
        world: {integrator: verlet}
        until: T
    results:
      - {label: Error, unit: m, formula: 0, measured: 'value("y", "ball") - (h - g*T^2/2)'}
lock: [world]
