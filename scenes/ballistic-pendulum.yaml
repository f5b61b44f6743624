version: 1
title: Ballistic pendulum
topic: Ropes and springs
about: >-
  The bullet sticks, so momentum is kept and nearly all of its energy is lost. The block rises by (m·v / (m + M))² / 2g.
  The strings stay taut, and the block stays level.
sliders:
  - {name: v, label: The bullet's speed, min: 50, max: 400, value: 250, step: 10, unit: m/s}
world: {combine: stated, time_step: 4 ms}
cameras:
  - {name: view, position: [0.6, 1.6, 4], look_at: [0, 1.2, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: beam, shape: box, size: [0.8, 0.06, 0.3], position: [0, 2.23, 0], static: true, color: "#8b97a8"}
  - {name: block, shape: box, size: [0.4, 0.2, 0.2], position: [0, 0.7, 0], mass: 2, label: M = 2 kg}
  - name: bullet
    shape: sphere
    radius: 15 mm
    position: [-6, 0.7, 0]
    velocity: [=v, 0, 0]
    mass: 20 g
    gravity: false
    sticky: true
    color: "#1b2430"
joints:
  - {name: left string, kind: rope, a: beam, b: block, anchor_a: [-0.18, -0.03, 0], anchor_b: [-0.18, 0.1, 0]}
  - {name: right string, kind: rope, a: beam, b: block, anchor_a: [0.18, -0.03, 0], anchor_b: [0.18, 0.1, 0]}
events:
  - {at: 0.15, set: {bullet.gravity: true}}
