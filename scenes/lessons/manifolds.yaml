version: 2
title: Contact manifolds
topic: "Engines: contacts"
order: 67
about: >-
  A crate lies on a pedestal of the same width, turned a little. The points at which the engine holds it are its
  manifold.
misconception: An engine pushes on the whole of the area in contact.
sliders:
  - {name: θ, label: Turn, min: 10, max: 45, value: 45, step: 5, unit: °}
  - {name: m, label: Mass, min: 2, max: 40, value: 10, step: 1, unit: kg}
scene:
  world: {sleep: false}
  cameras: [{name: view, position: [1.26, 2.16, 3.6], look_at: [0, 0, 0]}]
  bodies:
    - {name: pedestal, shape: box, size: [1, 0.8, 1], position: [0, -0.4, 0], static: true, color: "#aab7c7"}
    - {name: crate, shape: box, size: [1, 0.4, 1], position: [0, 0.2, 0], rotation: [0, =θ, 0], mass: =m,
       color: "#e69f00", opacity: 0.6}
seconds: 1/60
sections:
  - question:
      text: The two faces touch over an area with eight corners. At how many points does the engine hold the crate?
      choices:
        - {text: "Four, spread round the edge.", right: true}
        - text: One, in the very middle.
          reply: That would carry the weight, but the least nudge would rock the crate, as on a pin.
        - text: Eight, one at every corner.
          reply: That would work, but each point costs time in every pass. Half of them hold it nearly as well.
      why: Pushes at a few outer points can add up to any push between them. Four are enough to keep a face steady.
    steps:
      - text: One of the two faces is the reference. The other overhangs it on every side.
        event: FacesPicked
      - text: Press Right to clip it to each edge in turn.
        event: Clipped
      - text: Eight corners are left. The engine keeps the deepest, and the three that spread widest from it.
        event: Reduced
        show: [contacts]
    results:
      - {label: Points kept, formula: 4, measured: count("Touched")}
  - set: {m: 18}
    view: scene
    keep: false
    question:
      text: The crate's mass is {m}, and it rests on four points. What is the mean force at each?
      answer: m*g/4
      unit: N
      mistakes:
        - answer: m*g
          reply: That is what all four carry together.
        - answer: m/4
          reply: The points carry the weight, which is the mass times g.
      why: However the solver shares it out, the four pushes must add up to the weight of {m*g} N.
    steps:
      - text: Here are the four points.
        until: 1/60
        select: crate
        show: [contacts]
    results:
      - label: Mean force at a point
        unit: N
        formula: m*g/4
        measured: value("normal force", "crate")/count("Touched")
lock: [world]
