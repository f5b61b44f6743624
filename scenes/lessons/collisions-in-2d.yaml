version: 2
title: A glancing collision
topic: Momentum
order: 34
about: Seen from above, a smooth ball strikes an equal one off centre. No kinetic energy is lost.
misconception: A struck ball sets off in the direction in which the striker was moving.
sliders:
  - {name: b, label: Offset, min: 0.05, max: 0.36, value: 0.2, step: 0.005, unit: m}
  - {name: u, label: Speed, min: 2, max: 4, value: 3, step: 0.1, unit: m/s}
  - {name: α, label: Direction of the pocket, min: 15, max: 55, value: 45, step: 1, unit: °}
constants:
  - {name: D, label: Diameter of a ball, value: 0.4, unit: m}
scene:
  world: {gravity: false, bounce: 1, combine: stated}
  cameras: [{name: view, position: [0.98, 0.91, 6.77], look_at: [0.3, 0.1, 0]}]
  bodies:
    - {name: pocket, shape: cylinder, radius: 0.26, height: 0.02, position: [=2*cos(α), =2*sin(α), -0.25],
       rotation: [90, 0, 0], static: true, collide: false, color: "#39424e", label: pocket}
    - {name: striker, shape: sphere, radius: =D/2, position: [-1.6, =-b, 0], velocity: [=u, 0, 0], friction: 0,
       color: "#0072b2"}
    - {name: target, shape: sphere, radius: =D/2, color: "#e69f00"}
seconds: 3.6/u
plot: {y: py, of: [striker, target]}
sections:
  - question:
      text: The striker comes from the left, and hits below the middle. Which way does the target set off?
      choices:
        - {text: Along the line through both centres., right: true}
        - text: Along the line of the striker's path.
          reply: Smooth balls can only push square to their surfaces, and where these touch that isn't straight ahead.
        - text: Halfway between those two lines.
          reply: The target had no motion of its own to blend in. It goes just the way that it is pushed.
      why: >-
        The push acts along the line of centres. The striker keeps the rest of its velocity, so equal balls part at a
        right angle.
    steps:
      - text: They are touching. Picture the line through their centres.
        until: (1.6 - sqrt(D^2 - b^2))/u
        view: side
        select: target
        show: [trails]
      - text: The plot shows momentum up the picture. The two balls' shares cancel, as there was none before.
        until: 3.6/u
        show: [trails, velocity]
    results:
      - {label: Sine of the target's angle, formula: b/D, measured: 'value("vy", "target")/value("speed", "target")'}
  - set: {b: 0.32}
    keep: false
    question:
      text: >-
        The striker moves at {u}. At the hit, the line of centres is {asin(b/D)}° from its path. How fast does the
        target leave?
      answer: u*sqrt(1 - (b/D)^2)
      unit: m/s
      mistakes:
        - answer: u*b/D
          reply: That is the part across the line of centres, which the striker keeps.
        - answer: u
          reply: That needs a head-on hit.
      why: Along the line of centres, equal masses swap velocities. So the target gets u times the cosine of that angle.
    results:
      - {label: Target's speed, unit: m/s, formula: u*sqrt(1 - (b/D)^2), measured: 'value("speed", "target")'}
  - set: {b: 0.05, α: 38}
    seconds: (1.3 + 2/cos(α))/u
    show: [trails]
    keep: false
    question:
      text: >-
        The balls are {D} across. The pocket lies {α} from the striker's direction. Choose the offset that sends the
        target over it.
      controls: [b]
      goal: abs(atan(value("vy", "target")/value("vx", "target")) - α) < 2
      solution: {b: D*sin(α)}
      report: The target left at {atan(value("vy", "target")/value("vx", "target"))}°.
      hint: When they touch, their centres are one diameter apart. That line must point at the pocket.
      why: The offset is one side of a right-angled triangle whose longest side is a diameter. So it is D·sin α.
hide: [what-if]
