version: 2
title: The inclined plane
topic: Forces
order: 13
about: A block slides down a rough slope.
misconception: The normal force always equals the weight.
sliders:
  - {name: θ, label: Slope, min: 20, max: 60, value: 25, step: 1, unit: °}
  - {name: μ, label: Friction, min: 0, max: 0.3, value: 0.2, step: 0.05}
constants:
  - {name: m, label: Mass, value: 2, unit: kg}
scene:
  cameras: [{name: view, position: [0, 2, 11], look_at: [0, 0, 0]}]
  bodies:
    - {name: slope, shape: box, size: [8, 0.2, 2], position: [=0.1*sin(θ), =-0.1*cos(θ), 0],
       rotation: [0, 0, =θ], static: true, friction: =μ, color: "#aab7c7"}
    - {name: block, shape: box, size: [0.8, 0.4, 0.6], rotation: [0, 0, =θ], friction: =μ, mass: =m,
       position: [=2.5*cos(θ) - 0.2*sin(θ), =2.5*sin(θ) + 0.2*cos(θ), 0]}
seconds: 1.1
sections:
  - question:
      text: The slope is at {θ}. Make it steeper. What happens to the normal force on the block?
      choices:
        - {text: It shrinks., right: true}
        - text: It grows.
          reply: What grows is the part of the weight along the slope. The part that presses into it shrinks.
        - text: It stays equal to the weight.
          reply: It equals the weight only on level ground. Against a vertical wall, the block wouldn't press at all.
      why: The slope pushes back only as hard as the block presses into it, which is with m·g·cos θ.
    plot: {y: normal force, of: [block], formula: m*g*cos(θ)}
    steps:
      - text: Three forces act. The normal force is square to the slope, and already less than the weight of {m*g} N.
        until: 0.6
        view: side
        select: block
        show: [forces]
        panel: forces
      - text: Now the slope is at {θ}. The weight's arrow is the same. Compare the normal force's with it.
        set: {θ: 50}
    results:
      - {label: Normal force, unit: N, formula: m*g*cos(θ), measured: 'value("normal force", "block")'}
      - label: As a share of what it was at {before(θ)}
        formula: cos(θ)/cos(before(θ))
        measured: value("normal force", "block")/before(value("normal force", "block"))
  - set: {θ: 35}
    keep: false
    plot: {y: speed, of: [block], formula: g*(sin(θ) - μ*cos(θ))*t}
    question:
      text: The slope is at {θ}, and the coefficient of friction is {μ}. What is the block's acceleration?
      answer: g*(sin(θ) - μ*cos(θ))
      unit: m/s²
      mistakes:
        - {answer: g*sin(θ), reply: That is the acceleration with no friction.}
        - {answer: g*(sin(θ) - μ), reply: "That takes the normal force to be the whole weight, and it is less."}
        - {answer: g*(sin(θ) + μ*cos(θ)), reply: "The block slides down, so friction points up the slope."}
      why: Along the slope, m·g·sin θ pulls the block down, and friction holds it back with μ times the normal force.
    steps:
      - text: What is left of the three forces points down the slope, and so does the acceleration.
        until: 1.1
        show: [acceleration, strobe]
    results:
      - {label: Acceleration, unit: m/s², formula: g*(sin(θ) - μ*cos(θ)), measured: 'rate("speed", "block", 0, 1.1)'}
hide: [what-if]
