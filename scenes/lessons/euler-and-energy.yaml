version: 2
title: Integrators and energy
topic: "Engines: motion"
order: 58
about: A mass swings on a spring, with no friction. An integrator is the rule that takes it from each step to the next.
misconception: An integrator's small errors cancel out over time.
sliders:
  - {name: n, label: Steps a second, min: 10, max: 40, value: 20, step: 5, unit: Hz}
constants:
  - {name: k, label: Stiffness, value: 4, unit: N/m}
  - {name: m, label: Mass, value: 1, unit: kg}
  - {name: T, label: Time, value: 5, unit: s}
scene:
  world: {gravity: false, integrator: euler, time_step: =1/n, substeps: 1}
  cameras: [{name: view, position: [0.21, 0.97, 8.12], look_at: [-0.6, 0, 0]}]
  bodies:
    - {name: wall, shape: box, size: [0.2, 1.2, 0.8], position: [-3.1, 0, 0], static: true, collide: false,
       color: "#aab7c7"}
    - {name: mass, shape: sphere, radius: 0.22, position: [0.7, 0, 0], mass: =m, color: "#0072b2"}
  joints:
    - {name: spring, kind: distance, a: world, b: mass, anchor_a: [-3, 0, 0], length: 3, spring: {stiffness: =k}}
seconds: T
plot: {x: x, y: vx, of: [mass]}
sections:
  - question:
      text: Explicit Euler updates both the position and the velocity from their old values. What happens to the swing?
      choices:
        - {text: It grows without limit., right: true}
        - text: It slowly dies away.
          reply: Errors aren't like friction. This rule brakes the mass too late on each swing, so it overshoots.
        - text: It wavers, but keeps its size.
          reply: That needs errors of both signs. Here every step errs the same way, and adds energy.
      why: On this plot the true motion is a closed loop. Each step follows the tangent, and so lands outside the loop.
    steps:
      - text: >-
          The plot shows velocity against position. The curve never closes, and the engine warns of energy from nowhere.
        until: T
        view: side
        select: mass
        show: [velocity]
    results:
      - label: Energy, as a multiple of that at the start
        formula: (1 + k/(m*n^2))^(n*T)
        measured: value("mechanical energy")/value("mechanical energy", "", 0)
  - set: {n: 15}
    plot: {y: mechanical energy}
    keep: false
    question:
      text: >-
        With these settings, each step multiplies the energy by 1 + {k/(m*n^2)}. By what factor has it grown after {n*T}
        steps?
      answer: (1 + k/(m*n^2))^(n*T)
      tolerance: 3
      mistakes:
        - answer: 1 + k*T/(m*n)
          reply: That adds the same amount in each step. The gain compounds, like interest.
      why: Raise the factor for one step to the power of the number of steps. The growth is exponential.
    results:
      - label: Energy, as a multiple of that at the start
        formula: (1 + k/(m*n^2))^(n*T)
        measured: value("mechanical energy")/value("mechanical energy", "", 0)
  - keep: false
    question:
      text: >-
        Symplectic Euler updates the velocity first, and moves with the new one. It costs no more. What does the energy
        do now?
      choices:
        - {text: "It wavers, but never drifts.", right: true}
        - text: It stays exactly as it began.
          reply: >-
            The method is still only of first order. It keeps something close to the energy, and not the energy itself.
        - text: It grows, but more slowly.
          reply: Its errors change sign round the cycle. What it gains in one quarter, it loses in the next.
      why: The order of two lines of code decides whether a simulation blows up. Many game engines use this one.
    steps:
      - text: >-
          The faded curve is explicit Euler's, with the same steps. The engine warns of the first dip, but the energy
          comes back.
        world: {integrator: symplectic}
        until: T
    results:
      - label: Greatest energy, as a multiple of that at the start
        formula: 1/(1 - sqrt(k/m)/(2*n))
        measured: most("mechanical energy")/value("mechanical energy", "", 0)
lock: [world]
