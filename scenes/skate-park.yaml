version: 1
title: Skate park
topic: Tracks and space
about: >-
  The skater comes back to the same height for ever, unless friction takes some energy. In the bowl, a ball keeps its
  angular momentum too. Open Measure to watch the energy bars.
sliders:
  - {name: μ, label: The skater's friction, min: 0, max: 0.2, value: 0, step: 0.005}
world: {combine: stated}
cameras:
  - {name: view, position: [3.5, 9, 19], look_at: [2, 1.2, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - name: pipe
    shape: track
    width: 3
    position: [-2, 0.1, 0]
    points: [[-4, 4], [-3, 2.25], [-2, 1], [-1, 0.25], [0, 0], [1, 0.25], [2, 1], [3, 2.25], [4, 4]]
  - name: bowl
    shape: track
    revolve: true
    position: [6, 0.1, 0]
    points: [[0, 0], [0.5, 0.05], [1, 0.2], [1.5, 0.45], [2, 0.8], [2.5, 1.25], [3, 1.8]]
  - name: skater
    shape: compound
    parts:
      - {shape: box, size: [0.8, 0.1, 0.3], mass: 45}
      - {shape: capsule, radius: 0.14, height: 0.7, position: [0, 0.4, 0], mass: 13}
      - {shape: sphere, radius: 0.12, position: [0, 0.86, 0], mass: 2}
    position: [-4.9354, 2.3559, 0.6]
    rotation: [0, 0, -56.11]
    friction: =μ
    color: "#d55e00"
  - name: hoop
    shape: cylinder
    radius: 0.35
    inner_radius: 0.3
    height: 0.25
    position: [0.1311, 1.7641, -0.8]
    rotation: [90, 0, 0]
    friction: 1.5
    color: "#009e73"
  - {name: ball, shape: sphere, radius: 0.2, position: [8.1646, 1.3052, 0], velocity: [0, 0, -2.6], friction: 0, color: "#0072b2"}
