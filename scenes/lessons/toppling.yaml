version: 2
title: Toppling
topic: Rotation and balance
order: 40
about: A uniform block stands on a slope that is too rough for it to slide.
misconception: A heavier block is harder to topple on a slope.
sliders:
  - {name: θ, label: Slope, min: 5, max: 45, value: 25, step: 0.5, unit: °}
  - {name: h, label: Height of the block, min: 0.8, max: 1.8, value: 1, step: 0.1, unit: m}
  - {name: m, label: Mass, min: 1, max: 50, value: 5, step: 1, unit: kg}
constants:
  - {name: w, label: Width of the block, value: 0.6, unit: m}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [0.22, 1.35, 6.23], look_at: [-0.4, 0.6, 0]}]
  bodies:
    - {name: slope, shape: box, size: [6, 0.2, 2], position: [=0.1*sin(θ), =-0.1*cos(θ), 0],
       rotation: [0, 0, =θ], static: true, friction: 2, color: "#aab7c7"}
    - {name: block, shape: box, size: [=w, =h, 0.8], position: [=-h/2*sin(θ), =h/2*cos(θ), 0],
       rotation: [0, 0, =θ], mass: =m, color: "#e69f00"}
seconds: 1
plot: {y: angle, of: [block]}
sections:
  - question:
      text: >-
        The block stands on this slope. Which would topple it: making it a fifth as heavy, or making it half as tall
        again?
      choices:
        - {text: Only making it taller., right: true}
        - text: Only making it lighter.
          reply: The weight both holds it down and tips it over, so its size cancels. What counts is where it acts.
        - text: Either change would do it.
          reply: Mass helps against a sideways shove. But here the only thing that tips the block is its own weight.
      why: >-
        It topples once its centre of mass is beyond its lower edge. That depends on its shape and the slope, and not on
        its mass.
    steps:
      - text: The weight's line passes through the base, just inside the lower edge.
        until: 0.5
        view: side
        select: block
        show: [forces, centre]
        panel: forces
      - text: Now its mass is {m}. The weight is smaller, but acts along the same line.
        set: {m: m/5}
      - text: Now it is as heavy as at first, and {h} tall. The weight's line passes outside the edge.
        set: {m: 5*m, h: 1.5*h}
        until: 0.7
        panel: plot
    results:
      - label: Topples (1) or stands (0)
        formula: 1 if tan(θ) > w/h else 0
        measured: 1 if most("angle", "block") > θ + 0.02 else 0
  - set: {θ: 5, h: 1.2}
    show: [centre]
    plot: {y: y, of: [block, slope]}
    keep: false
    question:
      text: The block is {w} wide and {h} tall. Find the steepest slope on which it stands, to within 2°.
      controls: [θ]
      goal: most("angle", "block") < θ + 0.02 and θ > atan(w/h) - 2
      solution: {θ: atan(w/h) - 0.7}
      report: The block tipped by {floor(most("angle", "block") - θ + 0.5)}°. It must stand, but only just.
      hint: At the limit, the block's diagonal is upright.
      why: The centre of mass is right over the edge when tan θ is the width over the height. That is at {atan(w/h)}°.
hide: [what-if]
