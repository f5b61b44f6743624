version: 1
title: Resonance
topic: Ropes and springs
about: >-
  A cart on a spring is pushed to and fro. Its own frequency is 1 Hz. Near that, a small force builds a large swing,
  which only the damper limits.
sliders:
  - {name: f, label: Driving frequency, min: 0.2, max: 2, value: 1, step: 0.02, unit: Hz}
  - {name: c, label: Damper, min: 0.4, max: 4, value: 0.6, step: 0.1, unit: N·s/m}
world: {combine: stated}
cameras:
  - {name: view, position: [0.8, 1.6, 5.5], look_at: [0, 0.5, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: cart, shape: box, size: [0.5, 0.4, 0.4], position: [0, 0.5, 0], mass: 1}
joints:
  - {name: rail, kind: slider, a: world, b: cart, limits: [-1.8, 1.8], spring: {stiffness: =(2·π)², damper: =c}}
forces:
  - {name: push, body: cart, force: [=3·sin(360·f·t), 0, 0]}
