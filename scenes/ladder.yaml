version: 1
title: Ladder on a wall
topic: Forces
about: >-
  The wall is smooth, so only the floor's friction holds the ladder. The torques about its foot balance.
  It slips once tan θ is under 1/(2μ).
sliders:
  - {name: θ, label: Angle, min: 35, max: 85, value: 60, step: 1, unit: °}
  - {name: μ, label: Floor's friction, min: 0.1, max: 1, value: 0.5, step: 0.05}
world: {combine: stated}
cameras:
  - {name: view, position: [-2, 2.2, 9], look_at: [-1, 1.6, 0]}
show: [torques]
view: {select: ladder, panel: forces, pivot: normal from floor}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: =μ}
  - {name: wall, shape: box, size: [0.4, 4.5, 2], position: [0.2, 2.25, 0], static: true, friction: 0}
  - name: ladder
    shape: box
    size: [4, 0.04, 0.5]
    position: [=-2·cos(θ) - 0.02·sin(θ), =2·sin(θ) + 0.02·cos(θ), 0]
    rotation: [0, 0, =θ]
    mass: 10
