version: 2
title: The accelerating lift
topic: Forces
order: 11
about: A crate stands on the floor of a lift, which is on its way up.
misconception: The floor pushes harder whenever a lift is going up.
sliders:
  - {name: a, label: Upward acceleration, min: -3, max: 3, value: 0, step: 0.1, unit: m/s²}
  - {name: m, label: Mass of the crate, min: 10, max: 100, value: 40, step: 1, unit: kg}
scene:
  cameras: [{name: view, position: [1.15, 3.38, 11.51], look_at: [0, 2, 0]}]
  bodies:
    - name: lift
      shape: box
      size: [2.4, 3, 2.4]
      mass: 1000
      velocity: [0, 3.5, 0]
      drive: {force: [0, =1000*(g + a), 0]}
      interior:
        inertial_forces: true
        bodies:
          - {name: crate, shape: box, size: [0.8, 0.8, 0.8], position: [0, -1, 0], mass: =m, color: "#e69f00"}
          - {name: lift floor, shape: box, size: [2.4, 0.1, 2.4], position: [0, -1.45, 0], static: true}
seconds: 1
plot: {y: normal force, of: [crate], formula: m*(g + a)}
sections:
  - question:
      text: The lift is still going up, but it slows as it nears the top. How hard does its floor push on the crate?
      choices:
        - {text: With less than the crate's weight., right: true}
        - text: With more than the crate's weight.
          reply: >-
            That goes by the direction of motion. Forces set the acceleration, and a lift that slows on its way up
            accelerates downwards.
        - text: With just the crate's weight.
          reply: Then the forces would balance, and the crate would keep its speed while the lift slowed.
      why: The crate slows, so the net force on it points down. Its weight hasn't changed, so the floor must push less.
    steps:
      - text: First the lift rises at a steady speed. The floor's push equals the weight, as it would at rest.
        until: 1
        view: side
        select: crate
        show: [forces]
      - text: >-
          Now it slows as it rises. From outside, the forces don't balance. From inside, an inertial force seems to make
          up the difference.
        set: {a: -3}
        view: split
    results:
      - {label: Push of the floor, unit: N, formula: m*(g + a), measured: 'value("normal force", "crate")'}
  - set: {a: 2}
    view: side
    keep: false
    question:
      text: >-
        The crate's mass is {m}. The lift's acceleration is {a}, taking up as positive. How hard does the floor push?
      answer: m*(g + a)
      unit: N
      mistakes:
        - answer: m*a
          reply: That is the net force. The floor has the weight to hold up as well.
        - answer: m*(g - a)
          reply: Check the sign. An upward acceleration needs more push, and a downward one less.
      why: The push, less the weight of {m*g} N, must equal mass times acceleration.
    results:
      - {label: Push of the floor, unit: N, formula: m*(g + a), measured: 'value("normal force", "crate")'}
hide: [what-if, world]
