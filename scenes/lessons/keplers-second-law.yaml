version: 2
title: Kepler's second law
topic: Gravitation
order: 48
about: >-
  A comet goes round the Sun in an ellipse. Both are drawn far too large. One au is the Earth's distance from the Sun.
misconception: A body in orbit keeps a steady speed.
sliders:
  - {name: r1, label: Nearest distance, min: 0.5, max: 0.9, value: 0.5, step: 0.05, unit: au}
  - {name: r2, label: Farthest distance, min: 1, max: 2, value: 1.5, step: 0.05, unit: au}
constants:
  - {name: v_E, label: The Earth's speed, value: 29.785, unit: km/s}
  - {name: r_E, label: The Earth's distance, value: 1, unit: au}
  - {name: v1, label: Speed when nearest, value: v_E*sqrt(2*r_E*r2/(r1*(r1 + r2))), unit: km/s}
  - {name: P, label: Period, value: 3.156e7*((r1 + r2)/(2*r_E))^1.5, unit: s}
scene:
  world: {gravity: false, gravitation: true, time_step: 3 day, stars: true}
  cameras: [{name: view, position: [-8.00e+10, 0, 6.03e+11], look_at: [-8.00e+10, 0, 0]}]
  bodies:
    - {name: Sun, shape: sphere, radius: 1.2e10, mass: 1.9884e30, static: true, color: "#f0e442", label: Sun}
    - {name: comet, shape: sphere, radius: 5e9, mass: 1e13, position: [=r1*1.496e11, 0, 0], velocity: [0, =1000*v1, 0],
       color: "#56b4e9", label: comet}
seconds: P
plot: {y: speed, of: [comet]}
sections:
  - question:
      text: At its farthest, the comet is three times as far from the Sun as at its nearest. How fast is it going there?
      choices:
        - {text: A third as fast., right: true}
        - text: Just as fast.
          reply: That holds on a circle. On the way out, part of the Sun's pull acts backwards along the path.
        - text: A ninth as fast.
          reply: It is the force that falls to a ninth. What stays fixed is distance times sideways speed.
      why: >-
        The pull points at the Sun, so the comet's angular momentum is fixed. Its line to the Sun sweeps equal areas in
        equal times.
    steps:
      - text: The flashes are evenly spaced in time. They spread out near the Sun, and crowd together far from it.
        until: P
        view: side
        select: comet
        show: [trail, strobe]
    results:
      - {label: Least speed over greatest, formula: r1/r2, measured: 'least("speed", "comet")/most("speed", "comet")'}
  - set: {r1: 0.7, r2: 1.6}
    keep: false
    question:
      text: The comet passes the Sun at {r1}, moving at {v1*1} km/s. How fast is it going at its farthest, {r2} away?
      answer: v1*r1/r2
      unit: km/s
      mistakes:
        - answer: v1*r2/r1
          reply: The ratio is upside down. The comet slows as it climbs away.
        - answer: v1*sqrt(r1/r2)
          reply: That compares two different circular orbits. Along one orbit, angular momentum is fixed.
      why: At both ends the velocity is square to the Sun's direction, so distance times speed is the same at each.
    results:
      - {label: Speed when farthest, unit: km/s, formula: v1*r1/r2, measured: 'least("speed", "comet")/1000'}
hide: [what-if]
