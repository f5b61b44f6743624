version: 2
title: How high does it bounce?
topic: Work and energy
order: 23
about: The coefficient of restitution, e, is the speed of parting divided by the speed of meeting.
misconception: A ball that keeps half of its speed gets back half of its height.
sliders:
  - {name: e, label: Restitution, min: 0.5, max: 0.9, value: 0.5, step: 0.05}
  - {name: h, label: Drop, min: 1, max: 4.5, value: 4, step: 0.05, unit: m}
constants:
  - {name: H, label: Height of the line, value: 1.1, unit: m}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [0.79, 3.04, 7.85], look_at: [0, 2.1, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.65, 0], static: true}
    - {name: line, shape: box, size: [1, 0.03, 0.03], position: [0.8, =H, 0], static: true, collide: false,
       color: "#009e73"}
    - {name: ball, shape: sphere, radius: 0.15, position: [0, =h, 0], bounce: =e, color: "#d55e00"}
seconds: (1 + 1.4*e)*sqrt(2*h/g)
plot: {y: y, of: [ball]}
sections:
  - question:
      text: The ball falls {h}, and leaves the floor at half the speed that it arrived with. How high does it rise?
      choices:
        - {text: "{h/4} m.", right: true}
        - text: "{h/2} m."
          reply: Height goes with energy, and energy goes with the square of the speed.
        - text: "{h/sqrt(2)} m."
          reply: That takes the root of a half. It is the speed that goes as the root of the height.
      why: Half the speed is a quarter of the kinetic energy, and that lifts it a quarter of the way.
    steps:
      - text: Just above the floor, its energy is nearly all kinetic.
        until: sqrt(2*h/g) - 0.02
        view: side
        select: ball
        show: [velocity]
        panel: energy
      - text: This is the top of the bounce. It has {100*e^2}% of its energy left, and the impact took the rest.
        until: (1 + e)*sqrt(2*h/g)
    results:
      - {label: Height of the bounce, unit: m, formula: e^2*h, measured: 'most("y", "ball", sqrt(2*h/g))'}
  - set: {e: 0.7, h: 1}
    show: [trail]
    keep: false
    question:
      text: This ball's restitution is {e}. Choose the drop, so that its middle bounces just to the line at {H}.
      controls: [h]
      goal: abs(most("y", "ball", sqrt(2*h/g)) - H) < 0.04
      solution: {h: H/e^2}
      report: It rose {most("y", "ball", sqrt(2*h/g))} m.
      hint: What share of its energy does the ball keep?
      why: It keeps e² of its height, so it must start from {H/e^2} m.
hide: [what-if]
