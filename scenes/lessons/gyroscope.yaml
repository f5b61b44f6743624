version: 2
title: The gyroscope
topic: Rotation and balance
order: 44
about: A spinning disc is held at only one end of its level axle. It doesn't fall, but circles the pivot.
misconception: A gyroscope that spins faster circles faster too.
sliders:
  - {name: ω, label: Spin, min: 40, max: 80, value: 40, step: 2, unit: rad/s}
constants:
  - {name: d, label: Length of the axle, value: 0.25, unit: m}
  - {name: r, label: Radius of the disc, value: 0.3, unit: m}
  - {name: Ω, label: Rate of circling, value: 2*g*d/(r^2*ω), unit: rad/s}
scene:
  cameras: [{name: view, position: [0.71, 0.81, 2.02], look_at: [0, -0.1, 0]}]
  bodies:
    - {name: stand, shape: cylinder, radius: 0.015, height: 0.6, position: [0, -0.3, 0], static: true, collide: false,
       color: "#aab7c7"}
    - {name: disc, shape: cylinder, radius: =r, height: 0.04, position: [=d, 0, 0], rotation: [0, 0, 90],
       spin: [=ω, =Ω, 0], velocity: [0, 0, =-Ω*d], color: "#e69f00"}
  joints:
    - {name: pivot, kind: ball, a: world, b: disc, anchor_a: [0, 0, 0]}
seconds: 2.5
plot: {y: x, of: [disc], formula: d*cos(degrees(Ω*t))}
sections:
  - question:
      text: Spin the disc twice as fast. How quickly does the axle circle the pivot then?
      choices:
        - {text: Half as quickly., right: true}
        - text: Twice as quickly.
          reply: The spin doesn't drive the circling. The weight's torque does, and now it has more to turn.
        - text: Just as quickly.
          reply: The torque is the same, but the same sideways change turns a longer arrow through a smaller angle.
      why: >-
        The weight's torque adds angular momentum sideways, at a fixed rate. The more there is already, the less that
        turns it.
    steps:
      - text: >-
          The weight's torque is level, and square to the axle. So it swings the angular momentum round, and not down.
        until: 2.5
        view: scene
        select: disc
        show: [angular_momentum, trail]
      - text: Now the disc spins at {ω}. Compare how far it gets.
        set: {ω: 2*ω}
    results:
      - {label: Rate of circling, unit: rad/s, formula: 2*g*d/(r^2*ω), measured: 'pi/2/when("x", "disc", 0)'}
  - set: {ω: 60}
    keep: false
    question:
      text: >-
        The disc has a radius of {r}, and spins at {ω}. Its centre is {d} from the pivot. At what rate does the axle
        circle?
      answer: Ω
      unit: rad/s
      mistakes:
        - answer: Ω/2
          reply: That is for a hoop. A disc's moment of inertia is ½·m·r².
        - answer: 1/Ω
          reply: The fraction is upside down. Divide the torque by the angular momentum.
      why: The rate is the torque, m·g·d, over the angular momentum, ½·m·r²·ω. The mass cancels.
    results:
      - {label: Rate of circling, unit: rad/s, formula: 2*g*d/(r^2*ω), measured: 'pi/2/when("x", "disc", 0)'}
hide: [what-if]
