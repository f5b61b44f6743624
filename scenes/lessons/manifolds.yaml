version: 1
title: Contact manifolds
topic: Engine
order: 31
about: A cube touches a table. The points where it does are its contact manifold.
sliders:
  - {name: a, label: Tilt, min: 0, max: 45, value: 0, step: 5, unit: °}
scene:
  cameras: [{name: view, position: [3, 2.5, 5], look_at: [0.4, 0.2, 0]}]
  bodies:
    - {name: table, shape: box, size: [2, 0.4, 2], position: [0, -0.2, 0], static: true, color: "#aab7c7"}
    - {name: cube, shape: box, position: [0.7, =(cos(a) + sin(a))/2, 0], rotation: [0, 0, =a]}
seconds: 1/60
question:
  text: A whole face lies on the table. How many points does the engine need, to hold the cube steady?
  choices: [One in the middle., Four at the corners., As many as possible.]
  answer: 2
  why: Pushes at the corners can add up to any push within them. A single point would let the cube rock.
steps:
  - {text: "The table's top is the reference face. The cube's underside is the incident one, and it overhangs.",
     event: FacesPicked}
  - {text: "Press Right to clip it to each edge of the table in turn.", event: Clipped}
  - {text: "The corners that are left become the points. Tilt the cube, and only an edge touches.", until: 1/60,
     show: [contacts]}
result: {label: Points, formula: 4 if a == 0 else 2, measured: 'count("Touched")'}
lock: [world]
