version: 1
title: "Integrators: explicit Euler"
topic: Algorithms
about: >-
  A mass on a spring, with 75 steps to a swing. Explicit Euler adds energy in each, so its phase plot spirals out. The
  ghost has symplectic Euler, whose energy wavers and stays. Try the others under What if, and step inside.
world: {gravity: false, time_step: 0.05, substeps: 1, integrator: euler}
compare: {integrator: symplectic}
cameras:
  - {name: view, position: [0, 2, 11], look_at: [-0.6, 0.4, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.7, 0], static: true}
  - {name: wall, shape: box, size: [0.2, 1.6, 1], position: [-4.1, 0.6, 0], static: true, collide: false}
  - {name: mass, shape: sphere, radius: 0.25, position: [0.5, 0.5, 0], mass: 1}
joints:
  - {name: spring, kind: distance, a: world, b: mass, anchor_a: [-4, 0.5, 0], length: 4, spring: {stiffness: 2.8}}
plots:
  - {curves: [{quantity: vx, of: mass}], against: {quantity: x, of: mass}}
  - {curves: [{quantity: mechanical energy}]}
