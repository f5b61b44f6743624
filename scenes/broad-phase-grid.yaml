version: 1
title: "Broad phases: a grid"
topic: Algorithms
about: >-
  A grid compares only the boxes that share a cell. The ghost compares all pairs, and finds the same ones, so it
  moves alike. The plot counts their tests. Step inside to watch the search, and try the others under What if.
world: {broad_phase: grid, sleep: false}
compare: {broad_phase: all_pairs}
cameras:
  - {name: view, position: [5, 7, 10], look_at: [0, 0, 0]}
bodies:
  - {name: table, shape: box, size: [9, 0.4, 9], position: [0, -0.2, 0], static: true}
  - name: crate
    shape: box
    size: [0.5, 0.5, 0.5]
    position: [-2.5, 0.25, -2.5]
    repeat: [{count: 6, step: [1, 0, 0]}, {count: 6, step: [0, 0, 1]}]
  - {name: ball, shape: sphere, radius: 0.4, mass: 8, position: [-4, 0.4, -0.9], velocity: [5, 0, 1.5]}
plots:
  - {curves: [{quantity: box tests}, {quantity: pairs}]}
