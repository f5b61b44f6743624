version: 1
title: Chaos
topic: Mechanics
order: 18
about: Two double pendulums, each of two 1 kg bars 1 m long, start a tiny angle apart.
sliders:
  - {name: a, label: Angle above level, min: 10, max: 60, value: 30, step: 1, unit: °}
  - {name: d, label: Difference, min: 0.001, max: 0.1, value: 0.01, step: 0.001, unit: °}
scene:
  world: {collision: false}
  cameras: [{name: view, position: [1, 0.5, 8.5], look_at: [0, -0.2, 0]}]
  bodies:
    - {name: blue arm, <<: &blue {shape: box, size: [1, 0.1, 0.1], rotation: [0, 0, =a], color: "#56b4e9"},
       position: [=0.5*cos(a), =0.5*sin(a), 0]}
    - {name: blue tip, <<: *blue, position: [=1.5*cos(a), =1.5*sin(a), 0]}
    - {name: red arm, <<: &red {shape: box, size: [1, 0.1, 0.1], rotation: [0, 0, =a + d], color: "#d55e00"},
       position: [=0.5*cos(a + d), =0.5*sin(a + d), -0.15]}
    - {name: red tip, <<: *red, position: [=1.5*cos(a + d), =1.5*sin(a + d), -0.15]}
  joints:
    - {a: world, b: blue arm, <<: &hinge {kind: hinge, axis: [0, 0, 1], anchor_b: [-0.5, 0, 0]}}
    - {a: blue arm, b: blue tip, <<: *hinge}
    - {a: world, b: red arm, <<: *hinge}
    - {a: red arm, b: red tip, <<: *hinge}
seconds: 12
question:
  text: What can still be predicted about them after twelve seconds?
  choices: [Roughly where each one is., Their energy., Nothing at all.]
  answer: 2
  why: >-
    A small difference doubles again and again until it is as large as the motion. Yet no energy can be gained or
    lost.
steps:
  - {text: "For the first two seconds they move as one.", until: 2, view: side, select: blue tip, show: [trail]}
  - {text: "Now they have nothing in common. A difference ten times smaller buys only a second or two.", until: 12}
result: {label: Energy of both, unit: J, formula: 2*g*(sin(a) + sin(a + d)), measured: 'value("mechanical energy")'}
plot: {y: x, of: [blue tip, red tip]}
hide: [what-if]
