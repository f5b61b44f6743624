version: 2
title: Kepler's third law
topic: Gravitation
order: 49
about: A planet circles the Sun. Both are drawn far too large. One au is the Earth's distance from the Sun.
misconception: A planet's year is in proportion to the size of its orbit.
sliders:
  - {name: r, label: Radius of the orbit, min: 0.5, max: 2, value: 0.5, step: 0.05, unit: au}
constants:
  - {name: r_E, label: The Earth's distance, value: 1, unit: au}
  - {name: T_E, label: The Earth's period, value: 365.25, unit: days}
  - {name: P, label: Period, value: 86400*T_E*(r/r_E)^1.5, unit: s}
scene:
  world: {gravity: false, gravitation: true, time_step: 6 day, stars: true}
  cameras: [{name: view, position: [0, 0, 9.86e+11], look_at: [0, 0, 0]}]
  bodies:
    - {name: Sun, shape: sphere, radius: 1.4e10, mass: 1.9884e30, static: true, color: "#f0e442", label: Sun}
    - {name: planet, shape: sphere, radius: 7e9, mass: 6e24, position: [=r*1.496e11, 0, 0],
       velocity: [0, =29785*sqrt(r_E/r), 0], color: "#56b4e9", label: planet}
seconds: P
plot: {y: x, of: [planet]}
sections:
  - question:
      text: Move the planet to a circle with four times the radius. How long is its year then?
      choices:
        - {text: Eight times as long., right: true}
        - text: Only four times as long.
          reply: It has four times as far to go, but it also moves at half the speed.
        - text: Sixteen times as long.
          reply: The pull is a sixteenth as strong, but the wider circle needs less pull. The speed only halves.
      why: >-
        The path is four times as long, and the speed is half. The square of the period goes as the cube of the radius.
    steps:
      - text: This is one year of the planet, at {r}.
        until: P
        view: side
        select: planet
        show: [trail, velocity]
      - text: Now it is at {r}. The faded curve is one whole year of the last run.
        set: {r: 4*r}
    results:
      - label: The year, as a multiple of the last
        formula: (r/before(r))^1.5
        measured: when("y", "planet", 0, P/4)/before(when("y", "planet", 0, P/4))
  - set: {r: 1.5}
    keep: false
    question:
      text: The Earth takes {T_E} to circle the Sun. How many days does a planet at {r} take?
      answer: T_E*(r/r_E)^1.5
      unit: days
      mistakes:
        - answer: T_E*r/r_E
          reply: That gives it the Earth's speed. The farther out a planet is, the more slowly it moves.
        - answer: T_E*(r/r_E)^3
          reply: The cube of the radius gives the square of the period. Take the root.
      why: In years and au, the square of the period equals the cube of the radius.
    results:
      - {label: Period, unit: days, formula: T_E*(r/r_E)^1.5, measured: '2*when("y", "planet", 0, P/4)/86400'}
hide: [what-if]
