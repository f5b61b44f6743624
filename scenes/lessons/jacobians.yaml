version: 2
title: Jacobians
topic: "Engines: solvers"
order: 69
about: >-
  A weightless ball on a rod is thrown outwards at a slant. A joint's Jacobian turns velocities into the rate at which
  it would open.
misconception: A constraint holds by stopping the body.
sliders:
  - {name: θ, label: Angle from the rod, min: 15, max: 70, value: 45, step: 1, unit: °}
  - {name: v, label: Speed, min: 1.5, max: 3, value: 2, step: 0.1, unit: m/s}
constants:
  - {name: m, label: Mass, value: 2, unit: kg}
  - {name: L, label: Length of the rod, value: 2, unit: m}
scene:
  world: {gravity: false}
  cameras: [{name: view, position: [1.87, 1.28, 5.69], look_at: [1.3, 0.6, 0]}]
  bodies:
    - {name: pivot, shape: sphere, radius: 0.06, static: true, collide: false, color: "#aab7c7"}
    - {name: ball, shape: sphere, radius: 0.15, position: [=L, 0, 0], velocity: [=v*cos(θ), =v*sin(θ), 0],
       mass: =m, color: "#d55e00"}
  joints:
    - {name: rod, kind: distance, a: world, b: ball}
seconds: 0.6
plot: {y: speed, of: [ball]}
sections:
  - show: [velocity]
    question:
      text: The rod can't stretch, so this velocity isn't allowed. What does the solver do to it?
      choices:
        - {text: It removes the part along the rod., right: true}
        - text: It turns it square to the rod, at full speed.
          reply: That needs a push across the rod, and a rod pulls only along itself.
        - text: It removes all of it, and the ball stops.
          reply: That would hold the length, but it takes more than is needed. Motion across the rod breaks no rule.
      why: >-
        Here the Jacobian is just the rod's direction. It picks out the forbidden part of the velocity, and the impulse
        acts along it too.
    steps:
      - text: >-
          The working shows the Jacobian row, J. Multiplied by the velocity, it gives the rate of stretching:
          {v*cos(θ)} m/s.
        event: JointSolved
        view: side
        select: ball
        show: [velocity]
      - text: The part across the rod is left, and carries the ball round.
        until: 0.6
        view: side
        show: [velocity, trail]
    results:
      - {label: Speed afterwards, unit: m/s, formula: v*sin(θ), measured: 'value("speed", "ball")'}
  - set: {θ: 30, v: 2.5}
    seconds: 1/60
    show: [velocity]
    keep: false
    question:
      text: A ball of {m} moves at {v}, {θ} from the rod's direction. How large an impulse must the rod give?
      answer: m*v*cos(θ)
      unit: N·s
      mistakes:
        - answer: m*v
          reply: That would stop the ball altogether.
        - answer: m*v*sin(θ)
          reply: That is the momentum across the rod, which the ball keeps.
      why: >-
        The impulse, λ, is the effective mass times the rate of stretching. With one end fixed, that mass is the ball's
        own.
    results:
      - {label: Impulse, unit: N·s, formula: m*v*cos(θ), measured: 'event("JointSolved", "impulse")'}
lock: [world]
