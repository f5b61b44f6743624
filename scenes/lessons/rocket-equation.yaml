version: 2
title: Rockets
topic: Momentum
order: 36
about: A model rocket starts from rest in empty space. It throws its fuel out backwards at a steady rate.
misconception: A steady thrust gives a rocket a steady acceleration.
sliders:
  - {name: m_f, label: Mass of the fuel, min: 1, max: 16, value: 8, step: 0.1, unit: kg}
  - {name: u, label: Exhaust speed, min: 2.5, max: 4, value: 3, step: 0.1, unit: m/s}
constants:
  - {name: m_r, label: Mass of the empty rocket, value: 2, unit: kg}
  - {name: T, label: Length of the burn, value: 1.5, unit: s}
  - {name: w, label: Speed to aim for, value: 5, unit: m/s}
scene:
  world: {gravity: false, stars: true}
  cameras: [{name: view, position: [2.89, 1.07, 8.93], look_at: [2, 0, 0]}]
  bodies:
    - name: rocket
      shape: compound
      parts:
        - {shape: cylinder, radius: 0.2, height: 0.9}
        - {shape: cone, radius: 0.2, height: 0.45, position: [0, 0.675, 0]}
      rotation: [0, 0, -90]
      mass: =m_r + m_f
      color: "#d55e00"
  forces:
    - {name: thrust, body: rocket, force: [=u*m_f/T, 0, 0], burn: =m_f/T, end: =T}
seconds: T + 0.2
plot: {y: vx, of: [rocket], formula: "u*ln((m_r + m_f)/(m_r + m_f - m_f*min(t, T)/T))"}
sections:
  - question:
      text: The thrust is steady while the fuel lasts. What does the rocket's acceleration do in that time?
      choices:
        - {text: It grows until the last of the fuel is gone., right: true}
        - text: It stays steady.
          reply: It would if the mass did. But the same thrust pushes less and less rocket.
        - text: It fades, near the exhaust's speed.
          reply: >-
            The exhaust leaves at the same speed relative to the rocket, however fast that goes. So the thrust never
            fades.
      why: >-
        Acceleration is thrust over mass, and the mass keeps falling. A rocket can end up faster than its own exhaust.
    steps:
      - text: Most of the fuel is still on board, and has to be pushed along too.
        until: T/3
        view: side
        select: rocket
        show: [acceleration]
      - text: The tank is nearly empty, and the graph is at its steepest.
        until: T - 0.02
        show: [acceleration, strobe]
    results:
      - {label: Final speed, unit: m/s, formula: u*ln((m_r + m_f)/m_r), measured: 'value("vx", "rocket")'}
  - set: {m_f: 5, u: 3.5}
    keep: false
    question:
      text: >-
        The empty rocket's mass is {m_r}. It burns {m_f} of fuel, with an exhaust speed of {u}. What speed does it
        reach?
      answer: u*ln((m_r + m_f)/m_r)
      unit: m/s
      mistakes:
        - answer: u*m_f/m_r
          reply: That throws all the fuel at once. In fact most of it is first carried along.
        - answer: u*ln(m_f/m_r)
          reply: The starting mass is the fuel's and the rocket's together.
      why: It gains the exhaust speed times the natural logarithm of starting mass over final mass.
    results:
      - {label: Final speed, unit: m/s, formula: u*ln((m_r + m_f)/m_r), measured: 'value("vx", "rocket")'}
  - set: {m_f: 1, u: 2.8}
    keep: false
    question:
      text: The empty rocket's mass is {m_r}, and its exhaust speed is {u}. Load just enough fuel to reach {w}.
      controls: [m_f]
      goal: abs(value("vx", "rocket") - w) < 0.06
      solution: {m_f: m_r*(exp(w/u) - 1)}
      report: It reached {value("vx", "rocket")} m/s.
      hint: Undo the logarithm, to find the ratio of the masses.
      why: The starting mass must be {exp(w/u)} times the final one. Each further gain in speed multiplies it again.
hide: [what-if]
