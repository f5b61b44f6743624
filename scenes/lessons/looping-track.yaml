version: 2
title: Round the loop
topic: Circular motion
order: 26
about: A bead of ice slides from rest down a smooth ramp, and into a loop.
misconception: Enough energy to reach the top of a loop is enough to get round it.
sliders:
  - {name: h, label: Starting height, min: 1.2, max: 3, value: 1.8, step: 0.05, unit: m}
constants:
  - {name: R, label: Radius of the bead's circle, value: 0.9, unit: m}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [-0.67, 2.63, 10.29], look_at: [-1.7, 1.4, 0]}]
  bodies:
    - name: track
      shape: track
      width: 0.6
      position: [0, -0.1, 0]
      friction: 0
      points: [
        [-5.2142, 3.3858], [-4.4142, 2.5858], [-3.6142, 1.7858], [-3.0142, 1.1858], [-2.6642, 0.8358],
        [-2.4142, 0.5858], [-2, 0.2679], [-1.5176, 0.0681], [-1, 0], [-0.6, 0], [-0.3, 0], [0, 0], [0.2588, 0.0341],
        [0.5, 0.134], [0.7071, 0.2929], [0.866, 0.5], [0.9659, 0.7412], [1, 1], [0.9659, 1.2588], [0.866, 1.5],
        [0.7071, 1.7071], [0.5, 1.866], [0.2588, 1.9659], [0, 2], [-0.2588, 1.9659], [-0.5, 1.866], [-0.7071, 1.7071],
        [-0.866, 1.5], [-0.9659, 1.2588], [-1, 1], [-0.9659, 0.7412], [-0.866, 0.5], [-0.7071, 0.2929], [-0.5, 0.134],
        [-0.2588, 0.0341], [0, 0], [0.3, 0], [0.6, 0], [1, 0], [1.5, 0], [2.2, 0]
        ]
    - {name: bead, shape: sphere, radius: 0.1, position: [=-1.787 - h, =h, 0], color: "#d55e00"}
seconds: 2.2
plot: {y: normal force, of: [bead]}
sections:
  - question:
      text: The bead starts {h} up, level with the top of its circle. What happens in the loop?
      choices:
        - {text: It leaves the track before the top., right: true}
        - text: It just gets round, touching all the way.
          reply: It would reach the top with no speed. To stay on a circle upside down, it must still be moving.
        - text: It stops at the top, and drops straight down.
          reply: Energy allows that, but the track can only push. It can't hold on to a slow bead.
      why: >-
        High in the loop, gravity bends a slow bead's path more sharply than the track does. The normal force reaches
        zero, and the bead flies free.
    steps:
      - text: Watch the normal force. Where it reaches zero, the path becomes a parabola.
        until: 2.2
        view: side
        select: bead
        show: [trail, forces]
    results:
      - label: Speed, level with the loop's centre
        unit: m/s
        formula: sqrt(2*g*(h - R))
        measured: value("speed", "bead", when("y", "bead", R, 1))
  - set: {h: 2.6}
    seconds: 1.8
    plot: {y: speed, of: [bead]}
    keep: false
    question:
      text: The bead starts {h} up. How fast is it going when it has climbed to the level of the loop's centre, {R} up?
      answer: sqrt(2*g*(h - R))
      unit: m/s
      mistakes:
        - answer: sqrt(2*g*h)
          reply: That is its speed at the bottom. It has climbed since then.
        - answer: sqrt(g*R)
          reply: That is the least speed for the top of the loop. Its real speed comes from the height that it has lost.
      why: It is {h - R} m below its start, and that much gravitational energy has become kinetic.
    results:
      - label: Speed, level with the loop's centre
        unit: m/s
        formula: sqrt(2*g*(h - R))
        measured: value("speed", "bead", when("y", "bead", R, 1))
  - set: {h: 1.5}
    seconds: 2.2
    plot: {y: normal force, of: [bead]}
    show: [trail]
    keep: false
    question:
      text: >-
        The bead's circle has a radius of {R}. Find the lowest start, to within 15 cm, from which it presses on the
        track all the way round.
      controls: [h]
      goal: least("normal force", "bead", 0.2) > 0.01 and most("y", "bead", 1.2) > 2*R - 0.02 and h < 2.5*R + 0.16
      solution: {h: 2.5*R + 0.1}
      report: The least normal force was {least("normal force", "bead", 0.2)} N. It must be only just above zero.
      hint: At the top, weight alone may supply m·v²/R. How much more height gives that speed?
      why: >-
        At the top v² must be at least g·R, which takes an extra R/2 of height. So the start must be above 2.5·R, or
        {2.5*R} m.
hide: [what-if]
