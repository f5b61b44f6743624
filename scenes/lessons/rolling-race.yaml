version: 2
title: The rolling race
topic: Rotation and balance
order: 42
about: A solid ball and a thin hoop roll down the same slope, without slipping.
misconception: Everything rolls down a slope at the same rate, just as everything falls at the same rate.
sliders:
  - {name: θ, label: Slope, min: 8, max: 22, value: 15, step: 1, unit: °}
  - {name: r, label: Radius of the hoop, min: 0.2, max: 0.7, value: 0.3, step: 0.05, unit: m}
constants:
  - {name: k_b, label: "Ball's moment of inertia, over m·r²", value: 0.4}
  - {name: k_h, label: "Hoop's moment of inertia, over m·r²", value: 1}
  - {name: m, label: Mass of each, value: 1, unit: kg}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [-2.38, 2.41, 7.17], look_at: [-1.3, -0.1, 0]}]
  bodies:
    - {name: slope, shape: box, size: [8, 0.2, 2.4], position: [=0.1*sin(θ), =-0.1*cos(θ), 0],
       rotation: [0, 0, =θ], static: true, friction: 0.8, color: "#aab7c7"}
    - {name: ball, shape: sphere, radius: 0.3, position: [=-0.3*sin(θ), =0.3*cos(θ), 0.6], mass: =m,
       color: "#0072b2"}
    - {name: hoop, shape: cylinder, radius: =r, inner_radius: =r, height: 0.4,
       position: [=-r*sin(θ), =r*cos(θ), -0.5], rotation: [90, 0, 0], mass: =m, color: "#e69f00"}
seconds: 1.6
plot: {y: speed, of: [ball, hoop]}
sections:
  - question:
      text: They have the same mass and the same radius. Which one wins?
      choices:
        - {text: The ball wins., right: true}
        - text: The hoop wins.
          reply: The hoop's mass is all at its rim. That helps it to keep spinning, but makes it harder to start.
        - text: It is a tie.
          reply: >-
            It would be if they slid. But rolling puts some of the energy into spin, and the share depends on the shape.
      why: >-
        Half of the hoop's energy goes into spin, against two sevenths of the ball's. The ball has more left for moving
        along.
    steps:
      - text: Friction makes them turn. It takes no energy, since the point of contact never slips.
        until: 1.6
        view: scene
        select: hoop
        show: []
      - text: "Now the hoop's radius is {r}. Its curve lies on the faded one: only the shape counts."
        set: {r: 2*r}
    results:
      - label: Hoop's speed over the ball's
        formula: (1 + k_b)/(1 + k_h)
        measured: value("speed", "hoop")/value("speed", "ball")
  - set: {θ: 20, r: 0.3}
    keep: false
    question:
      text: >-
        A solid ball's moment of inertia is 2/5 of m·r². What is its acceleration as it rolls down a slope of {θ}?
      answer: g*sin(θ)/(1 + k_b)
      unit: m/s²
      mistakes:
        - answer: g*sin(θ)
          reply: That is for sliding with no friction. Some of the energy goes into spin.
        - answer: 3/5*g*sin(θ)
          reply: Spin doesn't take 2/5 of the force. It adds 2/5 to the mass that must be accelerated.
      why: The pull along the slope must move the ball and spin it. It accelerates as if it had 7/5 of its mass.
    results:
      - label: Ball's acceleration
        unit: m/s²
        formula: g*sin(θ)/(1 + k_b)
        measured: rate("speed", "ball", 0, 1)
hide: [what-if]
