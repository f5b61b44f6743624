version: 1
title: Trebuchet
topic: Ropes and springs
about: >-
  A falling counterweight whips the sling round, and a timed event lets the stone go. A few hundredths of a second
  decide between a lob and a flat shot. Can you hit the wall?
sliders:
  - {name: T, label: Time of release, min: 0.9, max: 1.3, value: 1.08, step: 0.005, unit: s}
  - {name: M, label: Counterweight, min: 50, max: 200, value: 90, step: 5, unit: kg}
world: {combine: stated}
show: [trails]
cameras:
  - {name: view, position: [5, 7, 36], look_at: [8, 5.5, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - name: frame
    shape: box
    size: [0.25, 2.7, 0.15]
    position: [0, 1.35, -0.55]
    static: true
    color: "#8b97a8"
    repeat: {count: 2, step: [0, 0, 1.1]}
  - {name: arm, shape: box, size: [4, 0.14, 0.14], position: [-0.7071, 1.8929, 0], rotation: [0, 0, 45], mass: 8, color: "#a9672b"}
  - {name: counterweight, shape: box, size: [0.7, 0.7, 0.7], position: [0.7071, 2.4071, 0], mass: =M, color: "#6b7686"}
  - {name: stone, shape: sphere, radius: 0.2, position: [0.2, 0.2, 0], mass: 6, friction: 0.1, rolling_friction: 0.2, color: "#d55e00"}
  - name: brick
    shape: box
    size: [0.4, 0.5, 1]
    position: [19, 0.25, -1.02]
    mass: 1.5
    repeat: [{count: 3, step: [0, 0, 1.02]}, {count: 6, step: [0, 0.5, 0]}]
joints:
  - {name: axle, kind: hinge, a: world, b: arm, anchor_b: [1, 0, 0], axis: [0, 0, 1], spring: {damper: 15}}
  - {name: hanger, kind: hinge, a: arm, b: counterweight, anchor_a: [2, 0, 0], axis: [0, 0, 1]}
  - {name: sling, kind: rope, a: arm, b: stone, anchor_a: [-2, 0, 0], collide: false}
events:
  - {at: =T, remove: sling}
