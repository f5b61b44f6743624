version: 2
title: Moment of inertia
topic: Rotation and balance
order: 41
about: Two small, heavy balls sit on a light rod. A motor turns it with a steady torque.
misconception: How hard a body is to spin up depends only on its mass.
sliders:
  - {name: r, label: Distance from the axle, min: 0.6, max: 1.5, value: 0.6, step: 0.05, unit: m}
  - {name: τ, label: Torque, min: 1, max: 5, value: 3, step: 0.1, unit: N·m}
constants:
  - {name: m, label: Mass of each ball, value: 1, unit: kg}
scene:
  world: {gravity: false}
  cameras: [{name: view, position: [0.57, 0.68, 5.69], look_at: [0, 0, 0]}]
  bodies:
    - name: rotor
      shape: compound
      parts:
        - {shape: box, size: [3.2, 0.03, 0.03], mass: 0.0001}
        - {shape: sphere, radius: 0.09, position: [=r, 0, 0], mass: =m}
        - {shape: sphere, radius: 0.09, position: [=-r, 0, 0], mass: =m}
      color: "#0072b2"
    - {name: hub, shape: sphere, radius: 0.05, static: true, collide: false, color: "#aab7c7"}
  joints:
    - {name: axle, kind: hinge, a: world, b: rotor, axis: [0, 0, 1]}
  forces:
    - {name: motor, body: rotor, torque: [0, 0, =τ]}
seconds: 1
plot: {y: spin, of: [rotor], formula: τ*t/(2*m*r^2)}
sections:
  - question:
      text: >-
        Slide both balls out, to twice as far from the axle. With the same torque, how quickly does the spin build up?
      choices:
        - {text: A quarter as quickly., right: true}
        - text: Half as quickly.
          reply: The motor has half the force at the balls, and each ball must also go twice as fast for the same spin.
        - text: Just as quickly.
          reply: The mass is the same, but where it sits matters too. Far from the axle, it has farther to go.
      why: >-
        Each ball adds its mass times the square of its distance to the moment of inertia. That is what resists a
        torque.
    steps:
      - text: The slope of the graph is the angular acceleration.
        until: 1
        view: side
        select: rotor
        show: []
      - text: Now the balls are {r} out. Compare the slopes.
        set: {r: 2*r}
    results:
      - label: Angular acceleration, as a share of the last
        formula: τ/before(τ)*(before(r)/r)^2
        measured: value("spin", "rotor")/before(value("spin", "rotor"))
  - set: {r: 1.1, τ: 4}
    keep: false
    question:
      text: >-
        Each ball has a mass of {m}, and is {r} from the axle. The torque is {τ}. What is the angular acceleration?
      answer: τ/(2*m*r^2)
      unit: rad/s²
      mistakes:
        - answer: τ/(m*r^2)
          reply: There are two balls, and each adds m·r².
        - answer: τ/(2*m*r)
          reply: The distance comes in squared.
      why: The moment of inertia is {2*m*r^2} kg·m². Divide the torque by it.
    results:
      - {label: Angular acceleration, unit: rad/s², formula: τ/(2*m*r^2), measured: 'rate("spin", "rotor", 0, 1)'}
hide: [what-if]
