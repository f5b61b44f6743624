version: 2
title: Time steps
topic: "Engines: motion"
order: 56
about: An engine moves the world in jumps. It takes 60 steps a second, and cuts each into substeps.
misconception: A simulated body passes through every point of its path.
sliders:
  - {name: v, label: Speed, min: 6, max: 120, value: 30, step: 6, unit: m/s}
  - {name: n, label: Substeps, min: 1, max: 8, value: 4, step: 1}
constants:
  - {name: f, label: Steps a second, value: 60, unit: Hz}
scene:
  world: {gravity: false, substeps: =n}
  cameras: [{name: view, position: [0.85, 0.42, 3.52], look_at: [0.5, 0, 0]}]
  bodies:
    - {name: ball, shape: sphere, radius: 0.09, velocity: [=v, 0, 0], color: "#d55e00"}
seconds: 1/f
sections:
  - question:
      text: The ball flies through empty space at {v}. Make it twice as fast. What does the engine do differently?
      choices:
        - {text: It makes each jump twice as long., right: true}
        - text: It makes twice as many jumps a second.
          reply: That would keep them short, at twice the cost. But the clock sets the jumps, and the speed doesn't.
        - text: It slides the ball along, with no jumps.
          reply: It only looks so. A computer works out one position, and then the next, with nothing between.
      why: Each substep adds velocity times its duration to the position. The ball is never anywhere between.
    steps:
      - text: This is one jump, from the old pose to the new.
        event: Moved
        view: side
        select: ball
        show: [trail]
      - text: This is the same jump at {v}. It is now longer than the ball is wide.
        set: {v: 2*v}
        event: Moved
    results:
      - {label: One jump, unit: m, formula: v/(f*n), measured: 'event("Moved", "position", "ball")'}
  - set: {v: 90, n: 3}
    keep: false
    question:
      text: A ball flies at {v}. There are 60 steps a second, and each is cut into {n}. How long is one jump?
      answer: v/(f*n)
      unit: m
      mistakes:
        - answer: v/f
          reply: That is a whole step. Divide it among the substeps.
      why: A substep lasts 1/{f*n} s. Anything thinner than the jump could be missed, unless the engine looks ahead.
    results:
      - {label: One jump, unit: m, formula: v/(f*n), measured: 'event("Moved", "position", "ball")'}
lock: [world]
