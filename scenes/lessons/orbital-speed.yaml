version: 2
title: Getting into orbit
topic: Gravitation
order: 47
about: A satellite is launched level with the ground, far above the Earth.
misconception: A satellite that goes too fast for its circle spirals away.
sliders:
  - {name: v, label: Launch speed, min: 3.8, max: 5.2, value: 4.46, step: 0.01, unit: km/s}
  - {name: r, label: Starting distance, min: 16000, max: 24000, value: 20000, step: 100, unit: km}
constants:
  - {name: μ, label: G times the Earth's mass, value: 398600, unit: km³/s²}
  - {name: P, label: Period, value: 2*pi*sqrt((2/r - v^2/μ)^-3/μ), unit: s}
scene:
  world: {gravity: false, gravitation: true, time_step: 400, stars: true}
  cameras: [{name: view, position: [-5.00e+06, 0, 9.04e+07], look_at: [-5.00e+06, 0, 0]}]
  bodies:
    - {name: Earth, shape: sphere, radius: 6371 km, mass: =μ*1e9/G, static: true, color: "#0072b2"}
    - {name: satellite, shape: sphere, radius: 5, mass: 1000, position: [=1000*r, 0, 0], velocity: [0, =1000*v, 0],
       color: "#e69f00", label: satellite}
seconds: P
plot: {y: x, of: [satellite]}
sections:
  - question:
      text: >-
        At {v}, the satellite goes round in a circle. Launch it a tenth faster, from the same place. What path does it
        take?
      choices:
        - {text: An ellipse that comes back through its start., right: true}
        - text: A spiral, ever farther from the Earth.
          reply: It slows as it climbs, until it is too slow to stay so high. Then it falls back.
        - text: A larger circle round the Earth.
          reply: A larger circle would need a lower speed, and wouldn't pass through the launch point.
      why: >-
        It climbs and slows, then falls and speeds up. Nothing changes its energy or its angular momentum, and it comes
        back to where it began.
    steps:
      - text: At the right speed, gravity bends the path into a circle.
        until: P
        view: side
        select: satellite
        show: [trail]
      - text: Now it starts at {v}. Follow it for one whole orbit.
        set: {v: 4.9}
    results:
      - label: Distance on the far side
        unit: km
        formula: r/(2*μ/(r*v^2) - 1)
        measured: -least("x", "satellite")/1000
  - set: {v: 3.8, r: 17000}
    show: [trail]
    keep: false
    question:
      text: >-
        The satellite starts {r} from the centre. G times the Earth's mass is μ = {μ}. Choose the speed that gives a
        circle.
      controls: [v]
      goal: most("distance from origin", "satellite") < 1.02*least("distance from origin", "satellite")
      solution: {v: sqrt(μ/r)}
      report: >-
        Its distance ran from {least("distance from origin", "satellite")/1000} km to {most("distance from origin",
        "satellite")/1000} km.
      hint: Gravity's acceleration, μ/r², must be just the v²/r that a circle needs.
      why: A circle needs v² = μ/r, which gives {sqrt(μ/r)} km/s. The higher the circle, the lower the speed.
hide: [what-if]
