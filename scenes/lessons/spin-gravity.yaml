version: 2
title: Gravity by spinning
topic: Circular motion
order: 27
about: A crate rests on the floor of a ring that turns in deep space.
misconception: The force that holds a body on a circle is in proportion to its rate of turning.
sliders:
  - {name: ω, label: Spin, min: 0.5, max: 2, value: 0.7, step: 0.01, unit: rad/s}
  - {name: m, label: Mass of the crate, min: 1, max: 50, value: 10, step: 1, unit: kg}
constants:
  - {name: r, label: Crate's distance from the axis, value: 4.6, unit: m}
scene:
  world: {gravity: false, stars: true}
  cameras: [{name: view, position: [0, 0, 19.04], look_at: [0, 0, 0]}]
  bodies:
    - name: station
      shape: box
      size: [11, 11, 2]
      mass: 1e6
      spin: [0, 0, =ω]
      opacity: 0
      interior:
        gravity: [0, 0, 0]
        inertial_forces: true
        bodies:
          - {name: crate, shape: box, size: [0.8, 0.8, 0.8], position: [0, =-r, 0], mass: =m, color: "#e69f00"}
          - &deck {name: deck 1, shape: box, size: [2.840, 0.3, 2], position: [0, -5.15, 0], static: true}
          - {<<: *deck, name: deck 2, position: [2.575, -4.46, 0], rotation: [0, 0, 30], color: "#8d97a8"}
          - {<<: *deck, name: deck 3, position: [4.46, -2.575, 0], rotation: [0, 0, 60]}
          - {<<: *deck, name: deck 4, position: [5.15, 0, 0], rotation: [0, 0, 90], color: "#8d97a8"}
          - {<<: *deck, name: deck 5, position: [4.46, 2.575, 0], rotation: [0, 0, 120]}
          - {<<: *deck, name: deck 6, position: [2.575, 4.46, 0], rotation: [0, 0, 150], color: "#8d97a8"}
          - {<<: *deck, name: deck 7, position: [0, 5.15, 0], rotation: [0, 0, 180]}
          - {<<: *deck, name: deck 8, position: [-2.575, 4.46, 0], rotation: [0, 0, 210], color: "#8d97a8"}
          - {<<: *deck, name: deck 9, position: [-4.46, 2.575, 0], rotation: [0, 0, 240]}
          - {<<: *deck, name: deck 10, position: [-5.15, 0, 0], rotation: [0, 0, 270], color: "#8d97a8"}
          - {<<: *deck, name: deck 11, position: [-4.46, -2.575, 0], rotation: [0, 0, 300]}
          - {<<: *deck, name: deck 12, position: [-2.575, -4.46, 0], rotation: [0, 0, 330], color: "#8d97a8"}
seconds: 0.8
plot: {y: normal force, of: [crate], formula: m*ω^2*r}
sections:
  - question:
      text: Spin the ring twice as fast. How hard does its floor then push on the crate?
      choices:
        - {text: Four times as hard., right: true}
        - text: Twice as hard.
          reply: The crate's velocity is twice as large, and it is also turned twice as quickly.
        - text: Just as hard.
          reply: The crate's mass is the same, but nothing here has weight. The push comes only from the turning.
      why: The floor bends the crate's path into a circle, which takes a force of m·ω²·r.
    steps:
      - text: >-
          From outside, the floor's push turns the crate. From inside it lies still, and a centrifugal force seems to
          press it down.
        until: 0.8
        view: split
        select: crate
        show: [forces]
      - text: Now the ring turns at {ω}. Compare the two levels on the plot.
        set: {ω: 2*ω}
    results:
      - {label: Push of the floor, unit: N, formula: m*ω^2*r, measured: 'value("normal force", "crate")'}
  - set: {ω: 1.1, m: 30}
    keep: false
    question:
      text: The ring turns at {ω}. The crate of {m} is {r} from the axis. How hard does the floor push on it?
      answer: m*ω^2*r
      unit: N
      mistakes:
        - answer: m*ω*r
          reply: That is the crate's momentum. The floor turns that through ω radians in each second.
        - answer: m*g
          reply: There is no gravity here. Only the turning presses the crate to the floor.
      why: The crate accelerates towards the axis at ω²·r, which is {ω^2*r} m/s².
    results:
      - {label: Push of the floor, unit: N, formula: m*ω^2*r, measured: 'value("normal force", "crate")'}
  - set: {ω: 0.5, m: 20}
    keep: false
    question:
      text: >-
        The crate of {m} is {r} from the axis. Choose the spin that makes it feel as heavy as on Earth, to within 2%.
      controls: [ω]
      goal: abs(value("normal force", "crate")/(m*g) - 1) < 0.02
      solution: {ω: sqrt(g/r)}
      report: The floor pushed with {value("normal force", "crate")} N.
      hint: Its acceleration towards the axis must equal g.
      why: Setting ω²·r equal to g gives {sqrt(g/r)} rad/s, for any mass.
hide: [what-if, world]
