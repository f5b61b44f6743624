version: 2
title: Why astronauts float
topic: Gravitation
order: 46
about: A space station circles the Earth. The picture is to scale, except for the station.
misconception: Astronauts float because there is no gravity in orbit.
sliders:
  - {name: h, label: Height, min: 200, max: 7000, value: 400, step: 1, unit: km}
constants:
  - {name: R, label: Radius of the Earth, value: 6371, unit: km}
  - {name: r, label: Distance from the centre, value: 1000*(R + h), unit: m}
scene:
  world: {gravity: false, gravitation: true, time_step: 40, stars: true}
  cameras: [{name: view, position: [0, 0, 4.11e+07], look_at: [0, 0, 0]}]
  bodies:
    - {name: Earth, shape: sphere, radius: =1000*R, mass: 5.972e24, static: true, color: "#0072b2"}
    - {name: station, shape: sphere, radius: 50, mass: 400000, position: [=r, 0, 0],
       velocity: [0, =sqrt(G*5.972e24/r), 0], color: "#e69f00", label: station}
seconds: 3600
plot: {y: acceleration, of: [station]}
sections:
  - question:
      text: The station is {h} up, and its crew float. How strong is gravity there, compared with on the ground?
      choices:
        - {text: About nine tenths as strong., right: true}
        - text: Only about one tenth as strong.
          reply: Distance counts from the Earth's centre, and this height adds only 6% to it.
        - text: Less than a thousandth as strong.
          reply: With no pull, the station would leave in a straight line. The crew float because they fall with it.
      why: >-
        Gravity falls off as the square of the distance from the centre. The station and its crew are in free fall, and
        keep missing the ground.
    steps:
      - text: An hour passes. The station accelerates towards the centre all the time.
        until: 3600
        view: side
        select: station
        show: [trail, acceleration]
      - text: Now it is {h} up. At twice the ground's distance from the centre, gravity is a quarter as strong.
        set: {h: R}
    results:
      - {label: Acceleration, unit: m/s², formula: g*(R/(R + h))^2, measured: 'value("acceleration", "station")'}
  - set: {h: 3000}
    keep: false
    question:
      text: The Earth's radius is {R}. What is the acceleration of free fall at a height of {h}?
      answer: g*(R/(R + h))^2
      unit: m/s²
      mistakes:
        - answer: g*R/(R + h)
          reply: The law is an inverse square. Square the ratio of the distances.
        - answer: g*(R/h)^2
          reply: Measure from the Earth's centre, and not from the ground.
      why: The station is {(R + h)/R} times as far from the centre as the ground is. Divide g by the square of that.
    results:
      - {label: Acceleration, unit: m/s², formula: g*(R/(R + h))^2, measured: 'value("acceleration", "station")'}
hide: [what-if]
