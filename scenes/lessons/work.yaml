version: 2
title: Work
topic: Work and energy
order: 19
about: A steady force pulls a crate along a smooth floor, from rest to the post.
misconception: Work is force times distance, whichever way the force points.
sliders:
  - {name: F, label: Force, min: 20, max: 40, value: 30, step: 1, unit: N}
  - {name: θ, label: Angle above level, min: 0, max: 65, value: 0, step: 1, unit: °}
constants:
  - {name: d, label: Distance, value: 3, unit: m}
  - {name: m, label: Mass, value: 5, unit: kg}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [2.69, 1.74, 7.85], look_at: [1.9, 0.8, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0}
    - {name: post, shape: box, size: [0.06, 1, 0.06], position: [=d, 0.5, -0.5], static: true, collide: false,
       color: "#009e73"}
    - {name: crate, shape: box, size: [0.7, 0.5, 0.5], position: [0, 0.25, 0], mass: =m, color: "#e69f00"}
  forces:
    - {name: pull, body: crate, force: [=F*cos(θ), =F*sin(θ), 0]}
seconds: sqrt(2*d*m/(F*cos(θ))) + 0.03
plot: {x: x, y: kinetic energy, of: [crate]}
sections:
  - question:
      text: >-
        The pull is level. Tilt it up by 60°, and pull just as hard. How much kinetic energy has the crate at the post?
      choices:
        - {text: Half as much., right: true}
        - text: Just as much.
          reply: Only the part of the force along the motion does work. The upward part moves nothing.
        - text: More, as it takes longer.
          reply: Work counts distance, and not time. The distance is the same.
      why: Work is the distance times the part of the force along it, and cos 60° is a half.
    steps:
      - text: The plot shows kinetic energy against distance. Every metre adds the same amount.
        until: sqrt(2*d*m/(F*cos(θ)))
        view: side
        select: crate
        show: [forces]
      - text: Now the pull is at {θ}. Its upward part only eases the load on the floor.
        set: {θ: 60}
    results:
      - label: Kinetic energy at the post
        unit: J
        formula: F*d*cos(θ)
        measured: value("kinetic energy", "crate", when("x", "crate", d))
  - set: {θ: 35}
    keep: false
    question:
      text: A force of {F}, at {θ} above level, pulls the crate of {m} from rest. How fast is it going after {d}?
      answer: sqrt(2*F*d*cos(θ)/m)
      unit: m/s
      mistakes:
        - answer: sqrt(2*F*d/m)
          reply: That counts the whole force. Only its level part does work.
        - answer: F*d*cos(θ)
          reply: That is the work, in joules. Set it equal to ½·m·v².
      why: The work is {F*d*cos(θ)} J, and all of it becomes kinetic energy.
    results:
      - label: Speed at the post
        unit: m/s
        formula: sqrt(2*F*d*cos(θ)/m)
        measured: value("vx", "crate", when("x", "crate", d))
hide: [what-if]
