version: 2
title: Separating axes
topic: "Engines: contacts"
order: 65
about: >-
  The engine casts two cubes' shadows on an axis, to see whether they overlap. Contacts are found here, but not solved.
misconception: If two shapes' shadows overlap along x, y and z, the shapes touch.
sliders:
  - {name: d, label: Distance between centres, min: 1.05, max: 1.6, value: 1.4, step: 0.01, unit: m}
constants:
  - {name: w, label: Side of a cube, value: 1, unit: m}
scene:
  world: {gravity: false, on_contact: ignore, sleep: false}
  cameras: [{name: view, position: [1.55, 1.55, 5.01], look_at: [0.55, 0.55, 0]}]
  bodies:
    - {name: square, shape: box, size: [=w, =w, =w], color: "#0072b2"}
    - {name: turned, shape: box, size: [=w, =w, =w], position: [=d*cos(45), =d*sin(45), 0], rotation: [0, 0, 45],
       color: "#e69f00"}
seconds: 1/60
sections:
  - view: side
    question:
      text: >-
        Two boxes have fifteen axes worth trying. On how many must their shadows be apart, to prove that they don't
        touch?
      choices:
        - {text: On any one of them., right: true}
        - text: On three, at right angles.
          reply: These cubes' shadows overlap along x, y and z, and yet there is a gap. A single axis can show it.
        - text: On every one of the fifteen.
          reply: It is touching that takes all fifteen to prove. One gap is already room for a plane between them.
      why: A gap on one axis leaves room for a flat sheet between the shapes, so the test can stop there.
    steps:
      - text: On this axis the shadows overlap, which proves nothing. Press Right for the next, until you find a gap.
        event: AxisTested
      - text: This axis is square to a face of the turned cube. It shows the gap, and ends the test.
        event: AxisChosen
      - text: >-
          Now they are closer, and no axis has a gap. The one of least overlap is the shortest way apart, and becomes
          the normal.
        set: {d: 1.1}
        event: AxisChosen
    results:
      - label: Overlap, or a gap if negative
        unit: m
        formula: w/2 + w/sqrt(2) - d
        measured: event("AxisChosen", "overlap")
  - set: {d: 1.15}
    view: side
    keep: false
    question:
      text: >-
        The cubes' sides are {w}, and their centres are {d} apart. Along that line, one shows a corner and the other a
        face. What is the overlap? A gap is negative.
      answer: w/2 + w/sqrt(2) - d
      unit: m
      within: 0.005
      mistakes:
        - answer: w - d
          reply: The cube that shows a corner reaches half a diagonal, and not half a side.
        - answer: sqrt(2)*w - d
          reply: Only one of them shows a corner. The other reaches half a side.
      why: One shadow reaches {w/sqrt(2)} m from its centre, and the other {w/2} m. Take the distance from their sum.
    results:
      - label: Overlap, or a gap if negative
        unit: m
        formula: w/2 + w/sqrt(2) - d
        measured: event("AxisChosen", "overlap")
lock: [world]
