version: 2
title: A sled's top speed
topic: Forces
order: 17
about: A sled's motor gives a steady force, against a resistance that is in proportion to its speed.
misconception: More mass always means a lower top speed.
sliders:
  - {name: F, label: Driving force, min: 8, max: 24, value: 20, step: 1, unit: N}
  - {name: k, label: Resistance, min: 8, max: 16, value: 10, step: 0.5, unit: N·s/m}
  - {name: m, label: Mass, min: 1, max: 4, value: 2, step: 0.5, unit: kg}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [3.18, 1.86, 8.8], look_at: [2.3, 0.8, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0}
    - {name: sled, shape: box, size: [0.9, 0.4, 0.5], position: [0, 0.2, 0], mass: =m, color: "#0072b2",
       drive: {force: [=F, 0, 0], resistance: =k}}
seconds: max(2, 5*m/k)
plot: {y: speed, of: [sled], formula: F/k*(1 - exp(-k*t/m))}
sections:
  - question:
      text: Load the sled to twice its mass. The force and the resistance stay as they are. What changes?
      choices:
        - {text: "It nears the same top speed, but later.", right: true}
        - text: It nears half the top speed, just as soon.
          reply: Mass resists a change of speed. At the top speed nothing is changing, so mass has no say.
        - text: It nears a higher top speed, but later.
          reply: A heavy body falls faster through air because its weight is larger. Here the driving force is fixed.
      why: >-
        The top speed is where the resistance equals the driving force. Mass only sets how long it takes to get there.
    steps:
      - text: As the speed grows, so does the resistance, and the acceleration dies away.
        until: 2
        view: side
        select: sled
        show: [velocity, strobe]
      - text: Now its mass is {m}. See where the curve is heading.
        set: {m: 2*m}
    results:
      - {label: Top speed, unit: m/s, formula: F/k, measured: 'value("speed", "sled")'}
  - set: {F: 18, k: 12, m: 2}
    seconds: 5.5*m/k
    keep: false
    question:
      text: The motor gives {F}. The resistance is {k} times the speed. What is the top speed?
      answer: F/k
      unit: m/s
      mistakes:
        - answer: F/m
          reply: That is the acceleration at the start, before there is any resistance.
      why: At the top speed there is no net force, so k·v = F.
    results:
      - {label: Top speed, unit: m/s, formula: F/k, measured: 'value("speed", "sled")'}
hide: [what-if]
