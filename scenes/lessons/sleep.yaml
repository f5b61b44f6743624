version: 1
title: Sleep
topic: Engine
order: 35
about: A block slides to a stop, with friction 0.2. Bodies at rest are set aside, so that they cost nothing.
sliders:
  - {name: v, label: Starting speed, min: 4, max: 6, value: 4.5, step: 0.1, unit: m/s}
scene:
  cameras: [{name: view, position: [4.5, 4, 16], look_at: [4.5, 0.5, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0.2}
    - {name: block, shape: box, size: [1, 0.5, 1], position: [0, 0.25, 0], velocity: [=v, 0, 0], friction: 0.2}
    - {name: bystander, shape: box, position: [4, 0.5, -2]}
seconds: v/(0.2*g) + 1
question:
  text: Why not put a body to sleep the moment that its speed is zero?
  choices: [It would save no work., A thrown ball would hang at the top of its flight., It would fall through the floor.]
  answer: 2
  why: Being still for an instant is not being at rest. So a body's whole island must stay still for half a second.
steps:
  - {text: "The bystander sleeps already. The block has just stopped, and its timer is running.",
     until: v/(0.2*g) + 0.25, show: [sleep], event: RestTimed, select: block}
  - {text: "Half a second after stopping, it sleeps too. Press Space and pull it, to wake it.", until: v/(0.2*g) + 1}
result: {label: Time of falling asleep, unit: s, formula: v/(0.2*g) + 0.5, measured: 'when("asleep", "block", 0.5)'}
plot: {y: speed, of: [block], formula: "max(v - 0.2*g*t, 0)"}
lock: [world]
