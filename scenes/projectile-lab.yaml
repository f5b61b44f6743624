version: 1
title: Projectile lab
topic: Forces
about: >-
  Move the angle, and the last throws stay to compare: 30° and 60° land together. Fit a parabola to the height to find
  g, or sweep the angle against where it first lands.
sliders:
  - {name: θ, label: Angle, min: 10, max: 80, value: 30, step: 1, unit: °}
  - {name: v, label: Speed, min: 2, max: 10, value: 8, step: 0.1, unit: m/s}
world: {combine: stated}
show: [trails]
view: {look_at: [3.6, 2.4, 0], height: 8.5, side: true, select: ball, hide: [forces]}
bodies:
  - {name: sand, shape: box, size: [200, 1, 200], position: [0, -0.62, 0], static: true}
  - name: ball
    shape: sphere
    radius: 0.12
    velocity: [=v·cos(θ), =v·sin(θ), 0]
    friction: 5
    rolling_friction: 5
plots:
  - {curves: [{quantity: y, of: ball}]}
  - {curves: [{quantity: vx, of: ball}, {quantity: vy, of: ball}]}
