version: 2
title: Warm starting
topic: "Engines: solvers"
order: 70
about: The solver gets only two passes at a time for this stack. Each solve starts from no impulse, so the stack sags.
misconception: Only more passes can make a solver more accurate.
sliders:
  - {name: m, label: Mass of the top box, min: 2, max: 5, value: 4, step: 0.5, unit: kg}
constants:
  - {name: m0, label: Mass of each other box, value: 1, unit: kg}
  - {name: f, label: Solves a second, value: 480, unit: Hz}
scene:
  world: {iterations: 2, sleep: false, warm_start: false}
  cameras: [{name: view, position: [0.26, 0.76, 2.57], look_at: [0, 0.45, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
    - {name: bottom, shape: box, size: [0.6, 0.3, 0.6], position: [0, 0.15, 0], mass: =m0}
    - {name: middle, shape: box, size: [0.6, 0.3, 0.6], position: [0, 0.45, 0], mass: =m0}
    - {name: top, shape: box, size: [0.6, 0.3, 0.6], position: [0, 0.75, 0], mass: =m}
seconds: 2
plot: {y: y, of: [top]}
sections:
  - question:
      text: >-
        Keep the two passes, but start each solve from the impulses that the last one ended with. What does the stack
        do?
      choices:
        - {text: "It settles, and stands true.", right: true}
        - text: It sags just as it did before.
          reply: Each solve still has two passes. But they now improve on the last answer, and don't begin again.
        - text: It jumps, as the impulses pile up.
          reply: The old impulse is only a first guess. The passes take back whatever is too much.
      why: >-
        Little changes from one solve to the next. By keeping its answer, the solver adds up the passes of many steps.
    steps:
      - text: From cold, two passes never carry the top box's weight down to the floor. The engine warns of that.
        until: 2
        view: side
        select: bottom
        show: []
      - text: Now each solve starts warm. Compare the height of the top box with the faded curve.
        world: {warm_start: true}
    results:
      - {label: Force on the top box, unit: N, formula: m*g, measured: 'value("normal force", "top")'}
  - set: {m: 3}
    keep: false
    question:
      text: >-
        Two boxes of {m0} carry one of {m}. There are 480 solves a second. What impulse from the floor does each solve
        start with, once the stack has settled?
      answer: (m + 2*m0)*g/f
      unit: N·s
      mistakes:
        - answer: (m + 2*m0)*g
          reply: That is the force. An impulse is a force times a time.
        - answer: m0*g/f
          reply: The floor holds up all three boxes.
      why: It is the whole stack's weight, times the 1/480 s that one solve stands for.
    steps:
      - text: Before any pass, last time's impulse is applied. It is already right.
        until: 2
        event: WarmStarted
    results:
      - label: Impulse from the floor
        unit: N·s
        formula: (m + 2*m0)*g/f
        measured: event("WarmStarted", "impulse", "floor")
lock: [world]
