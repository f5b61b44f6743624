version: 2
title: The Coriolis force
topic: Circular motion
order: 28
about: A puck sets off from the middle of a smooth turntable, straight towards a post on its rim.
misconception: A path that looks curved must have something real pushing it sideways.
sliders:
  - {name: ω, label: Spin of the table, min: 10, max: 40, value: 30, step: 1, unit: °/s}
  - {name: v, label: Speed of the puck, min: 1.5, max: 3, value: 3, step: 0.1, unit: m/s}
constants:
  - {name: T, label: Time, value: 1.5, unit: s}
scene:
  world: {gravity: false, stars: true}
  cameras: [{name: view, position: [0, 0, 18.5], look_at: [0, 0, 0]}]
  bodies:
    - name: table
      shape: box
      size: [11, 11, 1]
      mass: 1e6
      spin: [0, 0, =radians(ω)]
      opacity: 0
      interior:
        gravity: [0, 0, 0]
        inertial_forces: true
        bodies:
          - {name: puck, shape: sphere, radius: 0.25, velocity: [=v, 0, 0], color: "#d55e00"}
          - {name: disc, shape: cylinder, radius: 5.4, height: 0.1, position: [0, 0, -0.4], rotation: [90, 0, 0],
             static: true}
          - {name: post, shape: box, size: [0.4, 0.4, 0.6], position: [5.2, 0, 0], static: true, color: "#0072b2",
             label: post}
seconds: T
plot: {y: local y, of: [puck], formula: -v*t*sin(ω*t)}
sections:
  - question:
      text: The table turns anticlockwise. Who sees the puck's path curve?
      choices:
        - {text: Only a rider on the table., right: true}
        - text: Only a watcher in the room.
          reply: The table is smooth, so it can't drag the puck round. In the room, no force acts on it.
        - text: Both the rider and the watcher.
          reply: A curve in the room would need a real force, and nothing pushes the puck.
        - text: Neither of them.
          reply: The post swings away from the puck's line. To a rider, the post is still and the puck veers off.
      why: >-
        The puck goes straight, and the table turns under it. A rider explains the curve by inertial forces, which no
        body exerts.
    steps:
      - text: One picture is from the room, and the other from the table. They show the same motion.
        until: T
        view: split
        select: puck
        show: [trail]
      - text: In the table's frame, the Coriolis force acts across the velocity, and the centrifugal force outwards.
        show: [trail, forces]
        panel: forces
    results:
      - {label: Sideways drift in the room, unit: m, formula: 0, measured: 'value("y", "puck")'}
      - {label: Sideways drift on the table, unit: m, formula: v*T*sin(ω*T), measured: '-value("local y", "puck")'}
  - set: {ω: 20, v: 2.5}
    keep: false
    question:
      text: >-
        The puck moves at {v}, and the table turns at {ω}. After {T}, how far is the puck from the line that joins
        the middle to the post?
      answer: v*T*sin(ω*T)
      unit: m
      mistakes:
        - answer: v*T*cos(ω*T)
          reply: That is how far it is along that line.
        - answer: v*T
          reply: That is its distance from the middle.
      why: The puck is {v*T} m from the middle, and the line has turned {ω*T}° away from it.
    results:
      - {label: Sideways drift on the table, unit: m, formula: v*T*sin(ω*T), measured: '-value("local y", "puck")'}
hide: [what-if, world]
