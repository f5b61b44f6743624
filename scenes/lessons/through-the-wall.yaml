version: 2
title: Fast bodies and thin walls
topic: "Engines: motion"
order: 59
about: A pellet is fired at a thin wall. For now, the engine tests for contact only where the pellet is, once a step.
misconception: An engine that tests for overlap in every step can't miss a collision.
sliders:
  - {name: v, label: Speed, min: 3, max: 60, value: 3, step: 1, unit: m/s}
constants:
  - {name: f, label: Tests a second, value: 60, unit: Hz}
  - {name: w, label: Thickness of the wall, value: 0.04, unit: m}
  - {name: D, label: Diameter of the pellet, value: 0.12, unit: m}
  - {name: d, label: Distance to the wall's middle, value: 1.25, unit: m}
scene:
  world: {gravity: false, continuous: false, substeps: 1}
  cameras: [{name: view, position: [1.81, 0.62, 5.14], look_at: [1.3, 0, 0]}]
  bodies:
    - {name: wall, shape: box, size: [=w, 1.4, 1], position: [=d, 0, 0], static: true, color: "#aab7c7"}
    - {name: pellet, shape: sphere, radius: =D/2, velocity: [=v, 0, 0], mass: 0.01, color: "#d55e00"}
seconds: 2*d/v
plot: {y: x, of: [pellet]}
sections:
  - question:
      text: At {v}, the wall stops the pellet. Fire it ten times as fast. What happens?
      choices:
        - {text: "It passes through, at full speed.", right: true}
        - text: It breaks through, and is slowed.
          reply: Nothing here can break. To be slowed, it would have to be caught touching the wall.
        - text: It is stopped, just as before.
          reply: It would be, if any test found it overlapping. But it is in front in one test, and behind in the next.
      why: >-
        The pellet now jumps {10*v/f} m between tests. No test finds it in the wall, so the engine never knows. This is
        called tunnelling.
    steps:
      - text: At this speed it moves {v/f} m between tests, and is caught.
        until: 2*d/v
        view: side
        select: pellet
        show: [trail]
      - text: At {v}, this is the last test before the wall.
        set: {v: 10*v}
        until: 2/f
      - text: And this is the very next one.
        until: 3/f
    results:
      - {label: First jump, unit: m, formula: v/f, measured: 'value("x", "pellet", 1/f)'}
  - keep: false
    question:
      text: >-
        The wall is {w} thick, the pellet is {D} across, and there are 60 tests a second. Above what speed could it
        cross with no test finding an overlap?
      answer: (w + D)*f
      unit: m/s
      mistakes:
        - answer: w*f
          reply: The pellet has a size too. It overlaps the wall from when its front arrives until its back leaves.
        - answer: (w + D/2)*f
          reply: Count a radius on each side of the wall.
      why: They overlap along {w + D} m of the pellet's path. A longer jump than that can clear it all.
  - keep: false
    question:
      text: Which cure stops the pellet, however fast it is fired?
      choices:
        - {text: Testing the whole path of each jump., right: true}
        - text: Testing ten times as often as now.
          reply: That raises the safe speed tenfold, at ten times the cost. A faster pellet still gets through.
        - text: Making the wall ten times as thick.
          reply: That raises the safe speed, but some jump will always be longer than the wall is thick.
      why: >-
        Continuous detection finds the moment of touching within a jump. This engine does so unless it is told not to.
    steps:
      - text: The pellet is as fast as before, but the engine now looks ahead along each jump.
        world: {continuous: true}
        until: 2*d/v
    results:
      - {label: Where its centre stops, unit: m, formula: d - (w + D)/2, measured: 'value("x", "pellet")'}
lock: [world]
