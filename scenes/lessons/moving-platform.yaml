version: 2
title: A jump on a moving wagon
topic: Motion
order: 7
about: Someone stands on a wagon that rolls at a steady speed, and jumps straight up.
misconception: A body loses its forward motion as soon as it leaves whatever was carrying it.
sliders:
  - {name: u, label: Speed of the wagon, min: 1, max: 4, value: 3, step: 0.1, unit: m/s}
  - {name: h, label: Height of the jump, min: 0.5, max: 1.5, value: 1.2, step: 0.1, unit: m}
constants:
  - {name: T, label: Time in the air, value: sqrt(8*h/g), unit: s}
scene:
  cameras: [{name: view, position: [3.32, 3.02, 10.15], look_at: [2.3, 1.8, 0]}]
  player: {position: [0, 0.3, 0], jump_height: =h, script: [{at: 0.2, jump: true}]}
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
    - {name: wagon, shape: box, size: [1.6, 0.3, 1.6], position: [0, 0.15, 0], color: "#e69f00",
       path: {waypoints: [{at: 10, position: [=10*u, 0.15, 0]}]}}
seconds: T + 0.3
plot: {y: x, of: [player, wagon]}
sections:
  - question:
      text: The wagon rolls on at {u} during the jump. Where does the jumper come down?
      choices:
        - {text: On the same spot of the wagon., right: true}
        - text: Behind the wagon.
          reply: That needs a backward force, to take away the speed that the jumper already had. There is none.
        - text: Ahead of the wagon.
          reply: The jump is straight up, so it adds no forward speed. The wagon doesn't slow, either.
      why: >-
        The jumper had the wagon's velocity before the jump, and keeps it. Both go the same distance in the same time.
    steps:
      - text: At the top of the jump, the jumper's velocity is just the wagon's.
        until: 0.2 + T/2
        view: side
        select: player
        show: [trail, velocity]
      - text: Straight up and down on the wagon is a parabola from the ground.
        until: T + 0.3
    results:
      - label: Jumper's forward speed in the air
        unit: m/s
        formula: u
        measured: rate("x", "player", 0.25, T + 0.15)
  - set: {u: 2.5, h: 0.8}
    keep: false
    question:
      text: The wagon rolls at {u}, and the jump is {h} high. How much ground does the jumper cover while in the air?
      answer: u*sqrt(8*h/g)
      unit: m
      mistakes:
        - answer: u*sqrt(2*h/g)
          reply: That counts only the way up. The way down takes as long again.
        - answer: 0
          reply: That is the distance along the wagon. Seen from the ground, both move on.
      why: A fall of {h} takes {T/2} s, and so does the rise. All that time, the jumper moves forward at {u}.
    results:
      - label: Ground covered
        unit: m
        formula: u*T
        measured: value("x", "player", 0.2 + T) - value("x", "player", 0.2)
hide: [what-if]
