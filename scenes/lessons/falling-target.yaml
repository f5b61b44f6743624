version: 2
title: The falling coconut
topic: Motion
order: 6
about: A coconut drops from its tree at the very moment that a ball is thrown at it.
misconception: To hit a falling target, you must aim below it.
sliders:
  - {name: θ, label: Aim above level, min: 15, max: 55, value: 25, step: 0.1, unit: °}
  - {name: h, label: Height of the coconut, min: 2, max: 4, value: 3, step: 0.1, unit: m}
  - {name: v, label: Speed of the ball, min: 8, max: 12, value: 8, step: 0.5, unit: m/s}
constants:
  - {name: d, label: Distance to the coconut, value: 4, unit: m}
  - {name: T, label: Time, value: 0.3, unit: s}
scene:
  cameras: [{name: view, position: [3.29, 2.87, 8.93], look_at: [2.4, 1.8, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -1, 0], static: true}
    - {name: trunk, shape: cylinder, radius: 0.1, height: =h + 0.8, position: [=d + 0.7, =h/2 - 0.1, -0.5],
       static: true, collide: false, color: "#8a6a45"}
    - {name: leaves, shape: box, size: [1.9, 0.14, 1], position: [=d + 0.5, =h + 0.25, -0.3], static: true,
       collide: false, color: "#009e73"}
    - {name: coconut, shape: sphere, radius: 0.15, position: [=d, =h, 0], color: "#6b4423"}
    - {name: ball, shape: sphere, radius: 0.1, mass: 0.3, velocity: [=v*cos(θ), =v*sin(θ), 0], color: "#d55e00"}
seconds: d/(v*cos(θ)) + 0.08
plot: {y: y, of: [ball, coconut]}
sections:
  - question:
      text: The coconut starts to fall as the ball leaves your hand. Where should you aim?
      choices:
        - {text: Straight at where it hangs now., right: true}
        - text: Below where it hangs.
          reply: That allows for the coconut's fall, but forgets that the ball falls too.
        - text: Above where it hangs.
          reply: That allows for the ball's fall, but forgets that the coconut falls too.
      why: With no gravity, a straight shot would hit. Gravity lowers both by ½·g·t² in the same time, so it still hits.
    steps:
      - text: This throw is aimed at {θ}, and the coconut hangs at {atan(h/d)}°.
        until: d/(v*cos(θ))
        view: side
        select: ball
        show: [trails]
      - text: "This one is aimed at {θ}. Try other speeds: they move the meeting up or down."
        set: {θ: "floor(10*atan(h/d) + 0.5)/10"}
    results:
      - label: Ball's drop below its line of aim
        unit: m
        formula: g*T^2/2
        measured: v*sin(θ)*T - value("y", "ball", T)
      - {label: Coconut's drop, unit: m, formula: g*T^2/2, measured: 'h - value("y", "coconut", T)'}
  - set: {θ: 15, h: 3.8}
    show: [trails]
    keep: false
    question:
      text: The coconut hangs {d} away, and {h} above your hand. Choose the angle that hits it.
      controls: [θ]
      goal: value("vx", "coconut") > 0.01
      solution: {θ: atan(h/d)}
      hint: Draw the right-angled triangle between your hand and the coconut.
      why: The line to the coconut rises {h} in {d}, so it is at {atan(h/d)}°. The ball's speed doesn't come into it.
hide: [what-if]
