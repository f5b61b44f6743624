version: 2
title: Promotion
topic: "Engines: contacts"
order: 64
about: Two planks lean side by side. Round each is an upright box, its AABB, which is quick to test.
misconception: If two bounding boxes overlap, the bodies touch.
sliders:
  - {name: θ, label: Lean above level, min: 25, max: 60, value: 45, step: 1, unit: °}
  - {name: d, label: Distance between centres, min: 0.6, max: 1, value: 0.7, step: 0.05, unit: m}
constants:
  - {name: w, label: Thickness of a plank, value: 0.2, unit: m}
scene:
  world: {gravity: false, sleep: false}
  cameras: [{name: view, position: [1.85, 1.2, 6], look_at: [0.35, 0, 0]}]
  bodies:
    - {name: left, shape: box, size: [3, =w, 1], rotation: [0, 0, =θ], color: "#0072b2"}
    - {name: right, shape: box, size: [3, =w, 1], position: [=d, 0, 0], rotation: [0, 0, =θ], color: "#e69f00"}
seconds: 1/60
sections:
  - show: [boxes]
    question:
      text: The two AABBs overlap by a long way. What should the engine do with this pair?
      choices:
        - {text: Test their true shapes next., right: true}
        - text: Push them apart at once.
          reply: Round a leaning plank, an AABB is mostly air. They would bounce off nothing.
        - text: Drop the pair from its list.
          reply: You can see the gap, but the engine can't yet. Only AABBs that are apart prove that there is one.
      why: An AABB can rule a pair out, but never in. Only the true colliders can say that two bodies touch.
    steps:
      - text: Most of the space that the boxes share is empty.
        show: [boxes]
        view: side
      - text: "So the pair is promoted: each AABB gives way to a box that turns with its body."
        event: Promoted
        view: scene
      - text: The exact test finds a gap, and no contact is made.
        event: AxisChosen
    results:
      - {label: Contacts made, formula: 0, measured: value("contacts")}
  - set: {θ: 35, d: 0.8}
    view: side
    keep: false
    question:
      text: >-
        The planks are {w} thick, and lie at {θ}. Their centres are level, and {d} apart. How wide is the gap
        between their faces?
      answer: d*sin(θ) - w
      unit: m
      mistakes:
        - answer: d - w
          reply: Measure square to the planks, and not along the level.
        - answer: d*sin(θ)
          reply: That is from middle to middle. Take off half a thickness for each.
      why: Square to the planks, the centres are {d*sin(θ)} m apart. Each plank fills half its thickness of that.
    results:
      - {label: Gap, unit: m, formula: d*sin(θ) - w, measured: '-event("AxisChosen", "overlap")'}
lock: [world]
