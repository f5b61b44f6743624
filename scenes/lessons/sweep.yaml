version: 2
title: The sweep
topic: "Engines: contacts"
order: 63
about: The sweep sorts the bodies' boxes along x. It compares only those that share some stretch of x.
misconception: A broad phase is quick whenever few bodies touch.
sliders:
  - {name: s, label: Spacing along x, min: 0.1, max: 1.5, value: 0.7, step: 0.2, unit: m}
constants:
  - {name: n, label: Number of cubes, value: 6}
  - {name: w, label: Width of each one's box, value: 1.08, unit: m}
  - {name: k, label: Later boxes that the first reaches, value: "min(floor(w/s), n - 1)"}
scene:
  world: {gravity: false, sweep_axis: x, sleep: false}
  cameras: [{name: view, position: [3, 8, 10], look_at: [2, 0, -2.2]}]
  bodies:
    - {name: A, shape: box}
    - {name: B, shape: box, position: [=s, 0, -3]}
    - {name: C, shape: box, position: [=2*s, 0, -1.5]}
    - {name: D, shape: box, position: [=3*s, 0, -4.5]}
    - {name: E, shape: box, position: [=4*s, 1.5, 0]}
    - {name: F, shape: box, position: [=5*s, 1.5, -3]}
seconds: 1/60
sections:
  - question:
      text: >-
        These six cubes take 5 tests. Slide them along x until all are nearly abreast. Still none touch. How many tests
        then?
      choices:
        - {text: "15: one for each pair.", right: true}
        - text: "5: just as many as now."
          reply: The sweep saves work only where boxes are apart along x. Gaps in other directions are found by testing.
        - text: "0: there is nothing to find."
          reply: Finding that there is nothing is the work. Sorting along x no longer rules out any pair.
      why: >-
        Abreast, all the boxes are open at once, and the sweep saves nothing. So an engine picks the axis along which
        they are most spread out.
    steps:
      - text: The line has reached the first box. Press Right to move it on, and watch the active list.
        event: Opened
      - text: Every pair that was never open together has been ruled out for free.
        event: SweepEnded
      - text: Now they are only {s} apart along x. Count the tests again.
        set: {s: 0.1}
        event: SweepEnded
    results:
      - {label: Tests, formula: k*(2*n - k - 1)/2, measured: value("box tests")}
  - set: {s: 0.5}
    keep: false
    question:
      text: Six boxes, each {w} wide, are spaced {s} apart along x. How many pairs share some stretch of x?
      answer: k*(2*n - k - 1)/2
      tolerance: 0
      mistakes:
        - answer: k*n
          reply: The last boxes have fewer after them to reach.
        - answer: k*(2*n - k - 1)
          reply: That counts each pair from both ends.
      why: Go along the row, and count the later boxes that start before each one ends. The first reaches {k}.
    results:
      - {label: Tests, formula: k*(2*n - k - 1)/2, measured: value("box tests")}
lock: [world]
