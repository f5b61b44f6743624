version: 2
title: Chaos
topic: Oscillations
order: 55
about: Two double pendulums, one behind the other, start a tiny angle apart. Neither has any friction.
misconception: A start that is a hundred times more exact gives a forecast that lasts a hundred times longer.
sliders:
  - {name: δ, label: Difference, min: 0.01, max: 1, value: 1, step: 0.01, unit: °}
constants:
  - {name: θ, label: Angle above level, value: 50, unit: °}
  - {name: L, label: Length of each bar, value: 0.5, unit: m}
  - {name: m, label: Mass of each bar, value: 1, unit: kg}
scene:
  world: {collision: false}
  cameras: [{name: view, position: [0.37, 0.39, 3.65], look_at: [0, -0.05, 0]}]
  bodies:
    - {name: blue arm,
       <<: &blue {shape: box, size: [=L, 0.06, 0.04], rotation: [0, 0, =θ], mass: =m, color: "#0072b2"},
       position: [=L/2*cos(θ), =L/2*sin(θ), 0]}
    - {name: blue tip, <<: *blue, position: [=1.5*L*cos(θ), =1.5*L*sin(θ), 0]}
    - {name: red arm,
       <<: &red {shape: box, size: [=L, 0.06, 0.04], rotation: [0, 0, =θ + δ], mass: =m, color: "#d55e00"},
       position: [=L/2*cos(θ + δ), =L/2*sin(θ + δ), -0.06]}
    - {name: red tip, <<: *red, position: [=1.5*L*cos(θ + δ), =1.5*L*sin(θ + δ), -0.06]}
  joints:
    - {a: world, b: blue arm, <<: &hinge {kind: hinge, axis: [0, 0, 1], anchor_b: [=-L/2, 0, 0]}}
    - {a: blue arm, b: blue tip, <<: *hinge}
    - {a: world, b: red arm, <<: *hinge}
    - {a: red arm, b: red tip, <<: *hinge}
seconds: 6
plot: {y: x, of: [blue tip, red tip]}
sections:
  - question:
      text: >-
        From {δ} apart, they keep together for under two seconds. Start them a hundred times closer. How long do
        they keep together then?
      choices:
        - {text: For two or three times as long., right: true}
        - text: For a hundred times as long.
          reply: >-
            That would be so if the gap grew steadily. But it multiplies, so it soon makes up a factor of a hundred.
        - text: For as long as they go on swinging.
          reply: No difference is too small to matter. Each swing stretches whatever gap there is.
      why: >-
        The gap doubles again and again, and seven doublings undo a factor of a hundred. The path can't be foretold for
        long, but the energy can.
    steps:
      - text: Find the time at which the two curves part.
        until: 6
        view: side
        select: blue tip
        show: []
      - text: Now they start {δ} apart. Find where the curves part this time.
        set: {δ: δ/100}
        keep: false
    results:
      - label: Energy of both, at the end
        unit: J
        formula: 2*m*g*L*(sin(θ) + sin(θ + δ))
        measured: value("mechanical energy")
hide: [what-if]
