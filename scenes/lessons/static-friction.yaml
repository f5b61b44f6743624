version: 2
title: Static friction
topic: Forces
order: 12
about: A crate is pushed sideways on a rough floor.
misconception: Friction is always μ times the normal force.
sliders:
  - {name: F, label: Push, min: 2, max: 42, value: 12, step: 1, unit: N}
  - {name: m, label: Mass, min: 4, max: 6.5, value: 5, step: 0.5, unit: kg}
constants:
  - {name: μ_s, label: Static coefficient, value: 0.6}
  - {name: μ_k, label: Sliding coefficient, value: 0.4}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [1.68, 1.31, 6.77], look_at: [1, 0.5, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: =μ_k,
       static_friction: =μ_s}
    - {name: crate, shape: box, size: [1, 0.5, 0.8], position: [0, 0.25, 0], mass: =m, color: "#e69f00"}
  forces:
    - {name: push, body: crate, force: [=F, 0, 0]}
seconds: 0.8
plot: {y: friction force, of: [crate]}
sections:
  - question:
      text: >-
        The crate weighs {floor(m*g)} N, and the static coefficient is {μ_s}. You push with {F}, and it stays put. How
        large is friction?
      choices:
        - {text: "{F}.", right: true}
        - text: "{floor(μ_s*m*g)} N."
          reply: That is the most that it could be. If it were so large now, the crate would set off towards you.
        - text: "{floor(μ_s*m*g) - F} N."
          reply: That is how much friction has in reserve. What acts is only enough to cancel the push.
      why: >-
        The crate is at rest, so the forces balance. The coefficient gives static friction's limit, and not its value.
    steps:
      - text: Compare the arrows for the push and for friction.
        until: 0.8
        view: side
        select: crate
        show: [forces]
      - text: The push is now {F}. Friction follows it, up to a limit of {μ_s*m*g} N. Raise the push past that.
        set: {F: 2*F}
    results:
      - label: Friction
        unit: N
        formula: F if F < μ_s*m*g else μ_k*m*g
        measured: value("friction force", "crate")
  - set: {F: 40}
    plot: {y: vx, of: [crate]}
    keep: false
    question:
      text: >-
        A push of {F} sets the crate of {m} sliding. The coefficients are {μ_s} at rest and {μ_k} sliding. What is its
        acceleration?
      answer: F/m - μ_k*g
      unit: m/s²
      vary: [m]
      mistakes:
        - answer: F/m - μ_s*g
          reply: The static coefficient only settles whether it starts. Once it slides, the other applies.
        - answer: F/m
          reply: Friction doesn't vanish when the crate slides.
      why: Sliding friction is {μ_k*m*g} N. What is left of the push accelerates the crate.
    results:
      - label: Acceleration
        unit: m/s²
        formula: 0 if F < μ_s*m*g else F/m - μ_k*g
        measured: rate("vx", "crate", 0.2, 0.8)
hide: [what-if]
