version: 1
title: Two-stage rocket
topic: Tracks and space
about: >-
  The thrust is steady, but the rocket grows lighter, so it accelerates ever faster. At 2 s the empty booster drops
  away. Each stage gains u·ln(mass before / mass after), less what gravity takes.
sliders:
  - {name: u, label: Exhaust speed, min: 20, max: 60, value: 32, step: 1, unit: m/s}
world: {combine: stated}
show: [trails]
cameras:
  - {name: view, position: [9, 14, 44], look_at: [1, 13, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: booster, shape: cylinder, radius: 0.5, height: 2, position: [0, 1, 0], mass: 70, color: "#0072b2"}
  - name: rocket
    shape: compound
    parts:
      - {shape: cylinder, radius: 0.38, height: 1.4}
      - {shape: cone, radius: 0.38, height: 1, position: [0, 1.2, 0]}
    position: [0, 2.7, 0]
    mass: 30
    color: "#d55e00"
joints:
  - {name: clamp, kind: weld, a: booster, b: rocket, anchor_b: [0, -0.7, 0]}
forces:
  - {name: first stage, body: booster, force: [0, =30·u, 0], at: [0, -1, 0], frame: body, end: 2, burn: 30}
  - {name: second stage, body: rocket, force: [0, =8·u, 0], at: [0, -0.7, 0], frame: body, start: 2, end: 3.5, burn: 8}
events:
  - {at: 2, remove: clamp}
  - {at: 2, impulse: [-15, -20, 0], body: booster}
