version: 1
title: "Integrators: RK4 in orbit"
topic: Algorithms
about: >-
  A comet, with under fifty steps to an orbit. RK4 is far nearer the truth over one step, but loses a little energy at
  each pass, and the loss adds up. The ghost has symplectic Euler, whose energy comes back while its
  ellipse turns.
world: {gravity: false, gravitation: 1, time_step: 0.13, substeps: 1, integrator: rk4, stars: true}
compare: {integrator: symplectic}
show: [trails]
cameras:
  - {name: view, position: [-0.5, 0, 5.5], look_at: [-0.5, 0, 0]}
bodies:
  - {name: star, shape: sphere, radius: 0.1, mass: 1, static: true, color: "#f0e442"}
  - {name: comet, shape: sphere, radius: 0.04, mass: 0.001, position: [-1.5, 0, 0], velocity: [0, -0.57735, 0]}
plots:
  - {curves: [{quantity: vx, of: comet}], against: {quantity: x, of: comet}}
  - {curves: [{quantity: mechanical energy}]}
