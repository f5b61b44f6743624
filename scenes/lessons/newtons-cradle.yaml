version: 1
title: Newton's cradle
topic: Mechanics
order: 12
about: Four equal, elastic balls hang in a row on 2 m rods. The first is pulled aside.
sliders:
  - {name: a, label: Angle of release, min: 10, max: 60, value: 35, step: 1, unit: °}
scene:
  world: {bounce: 1}
  cameras: [{name: view, position: [1.5, 1.5, 8], look_at: [0.6, 0.9, 0]}]
  bodies:
    - {name: first, <<: &ball {shape: sphere, radius: 0.2, friction: 0}, position: [=-2*sin(a), =2 - 2*cos(a), 0]}
    - {name: second, <<: *ball, position: [0.4, 0, 0]}
    - {name: third, <<: *ball, position: [0.8, 0, 0]}
    - {name: last, <<: *ball, position: [1.2, 0, 0]}
  joints:
    - {kind: distance, a: world, b: first, anchor_a: [0, 2, 0]}
    - {kind: distance, a: world, b: second, anchor_a: [0.4, 2, 0]}
    - {kind: distance, a: world, b: third, anchor_a: [0.8, 2, 0]}
    - {kind: distance, a: world, b: last, anchor_a: [1.2, 2, 0]}
seconds: 3
question:
  text: Two balls leaving at half the speed would keep the momentum. Why does that not happen?
  choices: [It would lose energy., It would gain energy., "It does, now and then."]
  answer: 1
  why: >-
    Two balls at half the speed have half the kinetic energy. Each elastic hit hands the whole velocity to the next
    ball.
steps:
  - {text: "The first ball has traded its height for speed.", until: 0.65, view: side, select: last,
     show: [velocity], panel: energy}
  - {text: "It has stopped dead, and the last ball has risen just as high.", until: 1.45}
result: {label: Last ball's rise, unit: m, formula: 2*(1 - cos(a)), measured: 'most("y", "last")'}
plot: {y: y, of: [first, last]}
hide: [what-if]
