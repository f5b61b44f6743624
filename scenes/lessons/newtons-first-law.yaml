version: 2
title: Newton's first law
topic: Forces
order: 8
about: A puck on perfectly smooth ice gets a short push.
misconception: A moving body needs a force to keep it going.
sliders:
  - {name: F, label: Push, min: 2, max: 6, value: 5, step: 0.5, unit: N}
  - {name: m, label: Mass, min: 1, max: 3, value: 1, step: 0.1, unit: kg}
constants:
  - {name: T, label: Length of the push, value: 0.5, unit: s}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [3.28, 1.86, 8.8], look_at: [2.4, 0.8, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0}
    - {name: puck, shape: cylinder, radius: 0.3, height: 0.25, position: [0, 0.125, 0], mass: =m, color: "#d55e00"}
  forces:
    - {name: push, body: puck, force: [=F, 0, 0], end: =T}
seconds: 2
plot: {y: vx, of: [puck], formula: "F/m*min(t, T)"}
sections:
  - question:
      text: The push ends after {T}. What does the puck do from then on?
      choices:
        - {text: It keeps the speed that it has., right: true}
        - text: It slows as the push wears off.
          reply: >-
            A push isn't stored in the puck. Everyday things slow because friction acts on them, and here none does.
        - text: It goes on speeding up for a while.
          reply: Acceleration needs a force at that very moment. It ends when the push does.
      why: A force changes velocity. With no net force, the velocity stays as it is.
    steps:
      - text: While the push acts, the puck speeds up.
        until: 0.8*T
        view: side
        select: puck
        show: [forces]
      - text: Now no force points forward, and the other two cancel. The flashes are evenly spaced.
        until: 2
        show: [forces, strobe]
    results:
      - {label: Speed at the end of the run, unit: m/s, formula: F*T/m, measured: 'value("vx", "puck")'}
  - set: {F: 4, m: 1.6}
    keep: false
    question:
      text: >-
        A push of {F} acts for {T} on a puck of {m}, from rest. How fast is the puck going a second after the push ends?
      answer: F*T/m
      unit: m/s
      mistakes:
        - answer: F*(T + 1)/m
          reply: That lets it speed up for the extra second too, when nothing is pushing.
        - answer: 0
          reply: Nothing acts to stop it.
      why: It gains {F/m} m/s each second, but only for {T}. After that nothing changes.
    results:
      - {label: Speed a second later, unit: m/s, formula: F*T/m, measured: 'value("vx", "puck", T + 1)'}
hide: [what-if]
