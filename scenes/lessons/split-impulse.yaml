version: 2
title: The split impulse
topic: "Engines: solvers"
order: 71
about: A weightless cube starts sunk into the floor. The engine has to get it out.
misconception: Pushing overlapping bodies apart is harmless.
sliders:
  - {name: d, label: Overlap, min: 0.05, max: 0.4, value: 0.2, step: 0.01, unit: m}
constants:
  - {name: β, label: Share removed in a substep, value: 0.2}
  - {name: n, label: Substeps in a step, value: 4}
scene:
  world: {gravity: false, correction: baumgarte}
  cameras: [{name: view, position: [0.6, 2.01, 5.96], look_at: [0, 1.3, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
    - {name: cube, shape: box, position: [0, =0.5 - d, 0], color: "#e69f00"}
seconds: 0.2
plot: {y: y, of: [cube]}
sections:
  - question:
      text: >-
        Baumgarte's method gives the cube an upward velocity, in proportion to the overlap. What happens once it is out?
      choices:
        - {text: It flies on upwards., right: true}
        - text: It stops at the surface.
          reply: The push ends there, but the velocity doesn't. A contact can't pull the cube back.
        - text: It sinks back in again.
          reply: Nothing pulls it down. With gravity it would fall back, but only after a hop.
      why: >-
        That velocity is energy from nowhere. A split impulse moves the cube with a velocity of its own, which is then
        thrown away.
    steps:
      - text: The overlap has gone, but the velocity that removed it hasn't. The engine warns of the energy.
        until: 0.2
        view: side
        select: cube
        show: [velocity]
      - text: This time a split impulse does the job. The cube comes out, and is at rest.
        world: {correction: split}
    results:
      - {label: "Speed afterwards, with the split impulse", unit: m/s, formula: 0, measured: 'value("speed", "cube")'}
  - set: {d: 0.3}
    keep: false
    question:
      text: >-
        The overlap is {d}. Each substep removes a fifth of what is left. How much remains after a step of four
        substeps?
      answer: d*(1 - β)^n
      unit: m
      mistakes:
        - answer: d*(1 - n*β)
          reply: That takes a fifth of the first overlap each time. Each substep takes a fifth of what is left.
        - answer: d*(1 - (1 - β)^n)
          reply: That is how much has gone.
      why: Each substep leaves four fifths. Easing it out keeps a pile of bodies from jittering.
    steps:
      - text: This impulse changes only where the cube is. Its velocity stays zero.
        event: Pushed
    results:
      - {label: Overlap after one step, unit: m, formula: d*(1 - β)^n, measured: '0.5 - value("y", "cube", 1/60)'}
lock: [world]
