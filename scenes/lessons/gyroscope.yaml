version: 1
title: The gyroscope
topic: Mechanics
order: 20
about: A wheel of radius 0.3 m spins on a level axle, which is held only at one end.
sliders:
  - {name: w, label: Spin, min: 60, max: 85, value: 70, step: 5, unit: rad/s}
  - {name: d, label: Length of the axle, min: 0.18, max: 0.25, value: 0.2, unit: m}
scene:
  cameras: [{name: view, position: [0.6, 0.7, 2.2], look_at: [0, -0.1, 0]}]
  bodies:
    - {name: wheel, shape: cylinder, radius: 0.3, height: 0.04, position: [=d, 0, 0], rotation: [0, 0, 90],
       spin: [=w, 0, 0]}
  joints:
    - {kind: ball, a: world, b: wheel, anchor_a: [0, 0, 0]}
seconds: 18
question:
  text: The free end is let go. What does it do?
  choices: [It swings down., It stays where it is., It circles round the pivot.]
  answer: 3
  why: >-
    The weight's torque is level, and square to the axle. It adds angular momentum sideways, so the axle turns
    sideways.
steps:
  - {text: "The pivot bears the whole weight. The two forces make a torque, which turns the arrow L.", until: 2,
     select: wheel, show: [forces, angular_momentum]}
  - {text: "Spin the wheel faster. It has more angular momentum to turn, so it circles more slowly.", until: 18,
     show: [angular_momentum, trail]}
result: {label: Time for one circle, unit: s, formula: 2*pi*(0.3^2/2)*w/(g*d), measured: 'period("x", "wheel")'}
plot: {y: x, of: [wheel], formula: d*cos(degrees(t*g*d/(0.045*w)))}
hide: [what-if]
