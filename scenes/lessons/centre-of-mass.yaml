version: 2
title: The centre of mass
topic: Momentum
order: 35
about: A walker stands at one end of a plank, which lies on perfectly smooth ice.
misconception: Forces inside a system can move its centre of mass.
sliders:
  - {name: m1, label: Mass of the walker, min: 40, max: 90, value: 60, step: 1, unit: kg}
  - {name: m2, label: Mass of the plank, min: 20, max: 120, value: 40, step: 1, unit: kg}
constants:
  - {name: L, label: Length of the walk, value: 3, unit: m}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [0.12, 1.9, 9.2], look_at: [-0.8, 0.8, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0}
    - {name: centre, shape: cone, radius: 0.1, height: 0.3, position: [=-L/2*m1/(m1 + m2), -0.15, 0], static: true,
       collide: false, color: "#009e73"}
    - {name: plank, shape: box, size: [3.6, 0.16, 0.8], position: [0, 0.08, 0], mass: =m2, color: "#e69f00"}
    - {name: walker, shape: capsule, radius: 0.22, height: 1.4, position: [=-L/2, 0.86, 0], mass: =m1, color: "#0072b2"}
  joints:
    - {name: legs, kind: slider, a: plank, b: walker, anchor_b: [0, -0.7, 0], limits: [0, =L],
       motor: {speed: 2.5, max_force: 200}}
seconds: 1.8
plot: {y: x, of: [walker, plank]}
sections:
  - question:
      text: The walker crosses to the other end, and stops. What does the plank do?
      choices:
        - {text: "It slides back, and stops when the walker does.", right: true}
        - text: It slides back, and keeps sliding.
          reply: To stop, the walker pushes the plank forwards. The total momentum is zero, so when one stops, both do.
        - text: It stays where it is.
          reply: The walker can only start by pushing the plank backwards, and the ice can't hold it.
      why: >-
        No outside force acts along the ice, so their centre of mass stays put. As one moves forwards, the other must
        move back.
    steps:
      - text: They move opposite ways. The green mark is under their centre of mass.
        until: 0.8
        view: side
        select: plank
        show: [velocity]
      - text: Both have stopped. Their centre of mass is still over the mark.
        until: 1.8
    results:
      - label: Shift of the centre of mass
        unit: m
        formula: 0
        measured: (m1*(value("x", "walker") + L/2) + m2*value("x", "plank"))/(m1 + m2)
  - set: {m1: 50, m2: 100}
    keep: false
    question:
      text: A walker of {m1} goes {L} along a plank of {m2}. How far does the plank move over the ice?
      answer: L*m1/(m1 + m2)
      unit: m
      mistakes:
        - answer: L*m1/m2
          reply: The walk is measured along the plank. Over the ice, the walker goes less far.
        - answer: L*m2/(m1 + m2)
          reply: That is how far the walker moves over the ice.
      why: Their two distances over the ice add up to {L}, and mass times distance is the same for each.
    results:
      - {label: Distance that the plank moves, unit: m, formula: L*m1/(m1 + m2), measured: '-value("x", "plank")'}
hide: [what-if]
