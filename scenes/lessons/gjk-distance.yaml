version: 2
title: GJK
topic: "Engines: contacts"
order: 66
about: >-
  Subtract every point of one shape from every point of another. The results fill a new shape, their Minkowski
  difference.
misconception: >-
  To find how far apart two shapes are, an engine must compare every part of one with every part of the other.
sliders:
  - {name: d, label: Distance between centres, min: 1.05, max: 1.6, value: 1.5, step: 0.01, unit: m}
constants:
  - {name: w, label: Side of a cube, value: 1, unit: m}
scene:
  world: {gravity: false, on_contact: ignore, sleep: false, narrow_phase: gjk}
  cameras: [{name: view, position: [1.55, 1.55, 5.01], look_at: [0.55, 0.55, 0]}]
  bodies:
    - {name: square, shape: box, size: [=w, =w, =w], color: "#0072b2"}
    - {name: turned, shape: box, size: [=w, =w, =w], position: [=d*cos(45), =d*sin(45), 0], rotation: [0, 0, 45],
       color: "#e69f00"}
seconds: 1/60
sections:
  - view: side
    question:
      text: Push the two cubes together until they overlap. What does their Minkowski difference do?
      choices:
        - {text: It moves to cover the origin., right: true}
        - text: It shrinks down to a single point.
          reply: >-
            Most pairs of points are still far apart. Moving a cube shifts every difference alike, so the shape keeps
            its size.
        - text: It moves away from the origin.
          reply: Closer shapes have smaller differences. A point that is in both, less itself, is zero.
      why: >-
        They overlap just when some point is in both, and then one difference is zero. So GJK asks only how near one
        shape comes to the origin.
    steps:
      - text: >-
          GJK never builds the whole difference. It asks for the farthest corner in one direction. Press Right to see it
          close in on the origin.
        event: SimplexGrown
      - text: >-
          Now the cubes overlap, and the origin is inside. EPA takes over, and grows a shape outwards to find the
          nearest way out.
        set: {d: 1.1}
        event: PolytopeGrown
    results:
      - label: Origin's depth inside the difference
        unit: m
        formula: w/2 + w/sqrt(2) - d
        measured: event("AxisChosen", "overlap")
  - set: {d: 1.45}
    view: side
    keep: false
    question:
      text: >-
        The cubes' sides are {w}, and their centres are {d} apart. One points a corner at the other's face. How far
        outside their difference is the origin? Inside is negative.
      answer: d - w/2 - w/sqrt(2)
      unit: m
      within: 0.005
      mistakes:
        - answer: d
          reply: That is the distance to the middle of the difference. GJK finds its nearest point.
        - answer: d - w
          reply: The cube that shows a corner reaches half a diagonal.
      why: The origin's distance from the difference is just the gap between the cubes.
    results:
      - label: Distance that is found
        unit: m
        formula: d - w/2 - w/sqrt(2)
        measured: -event("AxisChosen", "overlap")
lock: [world]
