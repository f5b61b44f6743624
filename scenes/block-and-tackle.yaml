version: 1
title: Block and tackle
topic: Ropes and springs
about: >-
  Four strands share the load, so 10 kg balances 40 kg. The price is distance: the weight falls four times as far
  as the load rises.
sliders:
  - {name: m, label: The weight, min: 5, max: 15, value: 10.5, step: 0.1, unit: kg}
world: {combine: stated}
cameras:
  - {name: view, position: [1.6, 2.6, 7.4], look_at: [0.2, 2.05, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: beam, shape: box, size: [2.6, 0.16, 0.3], position: [0.2, 4.08, 0], static: true, color: "#8b97a8"}
  - {name: upper 1, shape: cylinder, radius: 0.2, height: 0.1, rotation: [90, 0, 0], position: [0, 3.8, 0], static: true}
  - {name: upper 2, shape: cylinder, radius: 0.2, height: 0.1, rotation: [90, 0, 0], position: [0.8, 3.8, 0], static: true}
  - {name: lower 1, shape: cylinder, radius: 0.2, height: 0.1, rotation: [90, 0, 0], position: [-0.4, 1.6, 0], mass: 0.1}
  - {name: lower 2, shape: cylinder, radius: 0.2, height: 0.1, rotation: [90, 0, 0], position: [0.4, 1.6, 0], mass: 0.1}
  - {name: load, shape: box, size: [1.1, 0.6, 0.5], position: [0, 1, 0], mass: 39.8, label: 40 kg}
  - {name: weight, shape: cylinder, radius: 0.14, height: 0.35, position: [1, 3, 0], mass: =m, label: m}
joints:
  - {kind: hinge, a: load, b: lower 1, axis: [0, 0, 1]}
  - {kind: hinge, a: load, b: lower 2, axis: [0, 0, 1]}
  - name: rope
    kind: rope
    a: beam
    b: weight
    anchor_a: [-0.8, -0.08, 0]
    anchor_b: [0, 0.175, 0]
    over: [{pulley: lower 1, clockwise: false}, upper 1, {pulley: lower 2, clockwise: false}, upper 2]
