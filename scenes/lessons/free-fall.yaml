version: 2
title: Free fall
topic: Motion
order: 3
about: Two balls of different masses are let go side by side, in a vacuum.
misconception: Heavier things fall faster.
sliders:
  - {name: h, label: Drop, min: 1, max: 4, value: 3, step: 0.1, unit: m}
  - {name: m, label: Mass of the heavy ball, min: 2, max: 100, value: 20, step: 1, unit: kg}
scene:
  cameras: [{name: view, position: [0.79, 2.74, 7.85], look_at: [0, 1.8, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -1.2, 0], static: true}
    - {name: line, shape: box, size: [3, 0.03, 0.03], position: [0, 0, -0.4], static: true, collide: false,
       color: "#009e73"}
    - {name: heavy, shape: sphere, radius: 0.2, position: [-0.8, =h, 0], mass: =m, color: "#0072b2", label: heavy}
    - {name: light, shape: sphere, radius: 0.2, position: [0.8, =h, 0], mass: 1, color: "#e69f00", label: 1 kg}
seconds: sqrt(2*h/g) + 0.03
plot: {y: y, of: [heavy, light], formula: h - g*t^2/2}
sections:
  - question:
      text: The heavy ball has a mass of {m}, and the light one 1 kg. Which reaches the line first?
      choices:
        - {text: They reach it at the same moment., right: true}
        - text: The heavy one.
          reply: It is pulled {m/1} times as hard, but it is also {m/1} times as hard to speed up.
        - text: The light one, narrowly.
          reply: It is easier to speed up, but it is pulled more gently in just the same proportion.
      why: Acceleration is force over mass, and weight is in proportion to mass. So the mass cancels.
    steps:
      - text: Half the time has gone. The heavy ball weighs {m*g} N and the light one 9.81 N, yet they are level.
        until: sqrt(2*h/g)/2
        view: side
        select: heavy
        show: [forces]
      - text: They stay level all the way, and one curve hides the other. Try another mass.
        until: sqrt(2*h/g)
        show: [strobe]
    results:
      - {label: Heavy ball's time, unit: s, formula: sqrt(2*h/g), measured: 'when("y", "heavy", 0)'}
      - {label: Light ball's time, unit: s, formula: sqrt(2*h/g), measured: 'when("y", "light", 0)'}
  - set: {h: 2}
    keep: false
    question:
      text: The balls fall {h} from rest. How long does that take?
      answer: sqrt(2*h/g)
      unit: s
      mistakes:
        - answer: sqrt(h/g)
          reply: A factor of 2 is missing. The mean speed is half the final one, so h = ½·g·t².
        - answer: 2*h/g
          reply: That is the square of the time. Take its root.
      why: From rest, the distance fallen is ½·g·t². Set that equal to the drop.
    results:
      - {label: Time to fall, unit: s, formula: sqrt(2*h/g), measured: 'when("y", "heavy", 0)'}
hide: [what-if]
