version: 2
title: Broad phases
topic: "Engines: contacts"
order: 62
about: Before any exact test, the engine compares simple boxes, to find the pairs that might touch.
misconception: Twice as many bodies means twice as much work.
sliders:
  - {name: n, label: Number of crates, min: 8, max: 64, value: 16, step: 8}
constants:
  - {name: p, label: Number of pairs, value: n*(n - 1)/2}
scene:
  world: {gravity: false, sleep: false, broad_phase: all_pairs}
  cameras: [{name: view, position: [4.77, 4.83, 12.72], look_at: [3.5, 3.3, 0]}]
  bodies:
    - {name: crate, shape: box, size: [0.7, 0.7, 0.7],
       repeat: [{count: 8, step: [1, 0, 0]}, {count: =n/8, step: [0, 1, 0]}]}
seconds: 1/60
sections:
  - question:
      text: >-
        The simplest way is to compare every box with every other. Go from {n} crates to {2*n}. How many tests does that
        take?
      choices:
        - {text: About four times as many., right: true}
        - text: About twice as many.
          reply: There are twice as many crates, and each has twice as many others to be compared with.
        - text: No more, since none of them touch.
          reply: The engine can't know that they don't touch until it has tested them.
      why: The number of pairs grows as the square of the number of bodies. A thousand bodies make half a million pairs.
    steps:
      - text: These {n} crates take {p} tests, and no pair is kept.
        event: SweepEnded
        view: side
        show: [boxes]
      - text: These {n} take {p}.
        set: {n: 2*n}
        event: SweepEnded
    results:
      - label: Tests, as a multiple of those for {before(n)}
        formula: n*(n - 1)/before(n*(n - 1))
        measured: value("box tests")/before(value("box tests"))
  - set: {n: 40}
    keep: false
    question:
      text: How many tests does it take to compare each of {n} boxes with every other, once?
      answer: n*(n - 1)/2
      tolerance: 0
      mistakes:
        - answer: n*(n - 1)
          reply: That counts each pair twice, once from each end.
        - answer: n^2
          reply: A box isn't compared with itself, and each pair is tested only once.
      why: Each of the {n} boxes has {n - 1} partners, and each pair is counted once.
    results:
      - {label: Tests, formula: n*(n - 1)/2, measured: value("box tests")}
  - set: {n: 32}
    world: {broad_phase: grid}
    keep: false
    question:
      text: >-
        A grid compares only boxes that share a cell. Double the crates again, at the same spacing. How does its work
        grow?
      choices:
        - {text: It grows to a little over twice as much., right: true}
        - text: It grows to about four times as much.
          reply: A crate meets only those in its own cells. The new ones, far away, add nothing to its work.
        - text: It hardly changes at all.
          reply: The work for each crate hardly changes, but there are twice as many crates to do it for.
      why: >-
        Each crate has only a few neighbours, however large the world is. A tree of boxes, or a sweep, also passes over
        distant pairs.
    steps:
      - text: Read the number of tests. Comparing all pairs would take {p}.
        event: SweepEnded
      - text: Now there are {n} crates. Comparing all pairs would take {p}.
        set: {n: 2*n}
        event: SweepEnded
lock: [world]
