version: 1
title: Sign on two wires
topic: Forces
about: >-
  The two tensions' upward parts carry its weight, and their sideways parts cancel.
  The steeper wire carries more.
sliders:
  - {name: α, label: Left wire, min: 10, max: 80, value: 30, step: 1, unit: °}
  - {name: β, label: Right wire, min: 10, max: 80, value: 60, step: 1, unit: °}
cameras:
  - {name: view, position: [0.3, 2.4, 6.5], look_at: [-0.3, 2.2, 0]}
show: [components]
view: {select: sign, panel: forces}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: sign, shape: box, size: [0.9, 0.6, 0.06], position: [0, 2, 0], mass: 10}
joints:
  - {name: left wire, kind: rope, a: world, b: sign, anchor_a: [=-1.8·cos(α), =2.3 + 1.8·sin(α), 0], anchor_b: [0, 0.3, 0]}
  - {name: right wire, kind: rope, a: world, b: sign, anchor_a: [=1.8·cos(β), =2.3 + 1.8·sin(β), 0], anchor_b: [0, 0.3, 0]}
