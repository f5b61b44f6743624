version: 1
title: An orbit, with G = 1
world: {combine: stated, gravity: false, gravitation: 1}
view: {look_at: [0, 0, 0], height: 7.5, side: true}
show: [trails]
bodies:
  - {name: star, shape: sphere, radius: 0.4, mass: 8, static: true, color: "#f0e442"}
  - {name: planet, shape: sphere, radius: 0.15, mass: 0.01, position: [2, 0, 0], velocity: [0, 2, 0]}
joints:
  - {name: planet in plane, kind: plane, a: world, b: planet}
