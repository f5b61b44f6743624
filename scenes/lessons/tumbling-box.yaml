version: 2
title: A spinning box
topic: Rotation and balance
order: 45
about: A weightless box spins about an upright axis, with a faint wobble. Nothing touches it.
misconception: With no torque, a body keeps spinning about the same axis of its own.
sliders:
  - {name: b, label: Upright side, min: 0.3, max: 1.7, value: 0.3, step: 0.7, unit: m}
  - {name: ω, label: Spin, min: 7, max: 10, value: 7, step: 0.5, unit: rad/s}
constants:
  - {name: a, label: Width, value: 0.6, unit: m}
  - {name: c, label: Depth, value: 1.4, unit: m}
  - {name: m, label: Mass, value: 6, unit: kg}
  - {name: I, label: Moment of inertia, value: m*(a^2 + c^2)/12, unit: kg·m²}
scene:
  world: {gravity: false}
  cameras: [{name: view, position: [1.44, 1.54, 4.79], look_at: [0, 0.1, 0]}]
  bodies:
    - {name: box, shape: box, size: [=a, =b, =c], spin: [0.05, =ω, 0.05], mass: =m, color: "#e69f00"}
seconds: 2.6
plot: {y: tilt, of: [box]}
sections:
  - question:
      text: >-
        The box's upright side can be made its shortest, its longest, or the one between. When does the wobble grow
        until it flips over?
      choices:
        - {text: When it is the middle one., right: true}
        - text: When it is the longest one.
          reply: >-
            A long thing falls over on a table, but that takes gravity. In free flight it spins steadily, like a rugby
            ball.
        - text: In none of the three cases.
          reply: The angular momentum can't change. But the box can turn over while that stays as it is.
      why: >-
        About the longest or the shortest axis, a wobble stays small. About the middle one it feeds itself. Try it with
        a book, over a bed.
    steps:
      - text: It spins about its shortest side. The tilt stays under a degree or two.
        until: 2.6
        view: scene
        select: box
        show: [angular_momentum]
      - text: Now it spins about its longest side, and is steady again.
        set: {b: 1.7}
      - text: Now it spins about its middle side. Watch the box, and watch the arrow.
        set: {b: 1}
    results:
      - label: Flips (1) or stays (0)
        formula: 1 if (b - a)*(c - b) > 0 else 0
        measured: 1 if most("tilt", "box") > 90 else 0
  - keep: false
    question:
      text: >-
        The box starts with a spin of {ω}, and a moment of inertia of {I}. What is the upward part of its angular
        momentum once it has flipped?
      answer: I*ω
      unit: kg·m²/s
      mistakes:
        - answer: -I*ω
          reply: The box turns over, but seen from outside it still spins the same way.
        - answer: 0
          reply: With no torque, the angular momentum has nowhere to go.
      why: No torque acts, so the angular momentum keeps its size and its direction, whatever the box does.
    results:
      - {label: Upward angular momentum at the end, unit: kg·m²/s, formula: I*ω, measured: 'value("Ly", "box")'}
hide: [what-if]
