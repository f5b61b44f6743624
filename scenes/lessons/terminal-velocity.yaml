version: 2
title: Terminal velocity
topic: Forces
order: 16
about: A beach ball falls through air, whose drag grows as the square of the speed.
misconception: A body that moves down must have a net force down.
sliders:
  - {name: m, label: Mass, min: 0.03, max: 0.1, value: 0.06, step: 0.005, unit: kg}
  - {name: r, label: Radius, min: 0.25, max: 0.4, value: 0.3, step: 0.01, unit: m}
constants:
  - {name: ρ, label: Density of air, value: 1.225, unit: kg/m³}
  - {name: C, label: Drag coefficient, value: 0.47}
  - {name: k, label: Drag over speed squared, value: ρ*C*pi*r^2/2, unit: kg/m}
scene:
  world: {air: true}
  cameras: [{name: view, position: [0.95, 3.94, 9.48], look_at: [0, 2.8, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.7, 0], static: true}
    - {name: ball, shape: sphere, radius: =r, position: [0, 5.5, 0], mass: =m, color: "#d55e00"}
seconds: 1.4
plot: {y: speed, of: [ball], formula: sqrt(m*g/k)*tanh(t*sqrt(g*k/m))}
sections:
  - question:
      text: Soon the ball is falling at a steady speed. How does the drag then compare with its weight?
      choices:
        - {text: The drag is just as large., right: true}
        - text: The drag is a little smaller.
          reply: Then a net force would be left, and the ball would still be speeding up. Moving down needs no force.
        - text: The drag is a little larger.
          reply: Then the ball would be slowing. The drag stops growing when the speed does.
      why: A steady speed means no net force. The ball speeds up until the drag has grown to match its weight.
    steps:
      - text: The ball is still slow, so the drag is small. It speeds up almost as in a vacuum.
        until: 0.15
        view: side
        select: ball
        show: [forces]
      - text: Now the graph has levelled off. Compare the arrows.
        until: 1.4
    results:
      - {label: Drag at the end, unit: N, formula: m*g, measured: 'value("drag force", "ball")'}
  - set: {m: 0.08}
    keep: false
    question:
      text: The ball's mass is {m}. Its drag is k·v², with k = {k*1} kg/m. What is its terminal speed?
      answer: sqrt(m*g/k)
      unit: m/s
      mistakes:
        - answer: m*g/k
          reply: That is the square of the speed. Take its root.
        - answer: sqrt(m/k)
          reply: The drag balances the weight, which is the mass times g.
      why: Set k·v² equal to the weight of {m*g} N.
    results:
      - {label: Terminal speed, unit: m/s, formula: sqrt(m*g/k), measured: 'value("speed", "ball")'}
hide: [what-if]
