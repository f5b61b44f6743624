version: 2
title: The leaning ladder
topic: Rotation and balance
order: 39
about: A uniform ladder stands on a rough floor, and leans on a smooth wall.
misconception: A body is in equilibrium as soon as its forces balance, wherever they act.
sliders:
  - {name: θ, label: Angle to the floor, min: 50, max: 80, value: 75, step: 1, unit: °}
  - {name: m, label: Mass, min: 5, max: 20, value: 10, step: 1, unit: kg}
constants:
  - {name: L, label: Length, value: 4, unit: m}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [-0.49, 2.77, 8.12], look_at: [-1.3, 1.8, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0.6}
    - {name: wall, shape: box, size: [0.4, 4.5, 2], position: [0.2, 2.25, 0], static: true, friction: 0,
       color: "#aab7c7"}
    - {name: ladder, shape: capsule, radius: 0.025, height: =L + 0.05,
       position: [=-L/2*cos(θ) - 0.025, =L/2*sin(θ) + 0.025, 0], rotation: [0, 0, =θ - 90], mass: =m,
       color: "#d55e00"}
seconds: 0.4
plot: {y: friction force, of: [ladder]}
sections:
  - question:
      text: Move the ladder's foot farther from the wall. It still stands. Which of the floor's forces on it grows?
      choices:
        - {text: Only the friction., right: true}
        - text: Only the normal force.
          reply: The wall is smooth, so the floor holds up the whole weight at any angle.
        - text: Neither of them.
          reply: >-
            The weight is the same, but it now has more leverage about the foot. The wall must push harder, and friction
            must match that.
        - text: Both of them.
          reply: The upward forces must still add up to the weight, and the floor's is the only one.
      why: >-
        Take torques about the foot. The weight's lever grows and the wall's shrinks, so the wall pushes harder. Only
        friction can balance that.
    steps:
      - text: Friction balances the wall's push, and the floor's normal force balances the weight.
        until: 0.4
        view: side
        select: ladder
        show: [forces]
        panel: forces
      - text: Now the ladder is at {θ}. See which rows of the table have changed.
        set: {θ: 50}
    results:
      - {label: Friction, unit: N, formula: m*g/(2*tan(θ)), measured: 'value("friction force", "ladder")'}
  - set: {θ: 60, m: 12}
    keep: false
    question:
      text: A ladder of {m} stands at {θ} to the floor. How large is the friction on its foot?
      answer: m*g/(2*tan(θ))
      unit: N
      mistakes:
        - answer: m*g/tan(θ)
          reply: The weight acts at the middle of the ladder, and not at its top.
        - answer: m*g*tan(θ)/2
          reply: The tangent is upside down. An upright ladder needs no friction at all.
      why: About the foot, the wall's push times L·sin θ equals the weight times ½·L·cos θ. Friction equals that push.
    results:
      - {label: Friction, unit: N, formula: m*g/(2*tan(θ)), measured: 'value("friction force", "ladder")'}
hide: [what-if]
