version: 2
title: The conical pendulum
topic: Circular motion
order: 25
about: A bob on a string swings round in a level circle, at a steady speed.
misconception: Centripetal force is an extra force, on top of the pushes and pulls.
sliders:
  - {name: θ, label: Angle from the vertical, min: 20, max: 60, value: 35, step: 1, unit: °}
  - {name: L, label: Length of the string, min: 0.8, max: 1.6, value: 1.5, step: 0.1, unit: m}
constants:
  - {name: m, label: Mass, value: 1, unit: kg}
  - {name: P, label: Period, value: 2*pi*sqrt(L*cos(θ)/g), unit: s}
scene:
  cameras: [{name: view, position: [0, 0.52, 4.72], look_at: [0, -0.9, 0]}]
  bodies:
    - {name: hook, shape: sphere, radius: 0.04, static: true, collide: false, color: "#aab7c7"}
    - {name: bob, shape: sphere, radius: 0.09, position: [=L*sin(θ), =-L*cos(θ), 0],
       velocity: [0, 0, =-2*pi*L*sin(θ)/P], mass: =m, color: "#d55e00"}
  joints:
    - {name: string, kind: rope, a: world, b: bob}
seconds: P + 0.02
plot: {y: net force, of: [bob]}
sections:
  - question:
      text: Seen from the room, which forces act on the bob?
      choices:
        - {text: "Its weight and the tension, and no more.", right: true}
        - text: Those two, and a third that pulls inwards.
          reply: What would exert it? The inward force is the sum of the other two, and not a third.
        - text: Those two, and a third that pushes outwards.
          reply: Then the forces could balance, and the bob would go in a straight line.
      why: The tension's upward part holds the weight. Its inward part is left over, and that is the centripetal force.
    steps:
      - text: "Count the arrows. Then find the net force in the table: it has no upward part."
        until: P
        view: scene
        select: bob
        show: [forces, trail]
        panel: forces
    results:
      - {label: Net force, unit: N, formula: m*g*tan(θ), measured: 'value("net force", "bob")'}
  - set: {θ: 50, L: 1.2}
    plot: {y: x, of: [bob]}
    keep: false
    question:
      text: The string is {L} long, and is {θ} from the vertical. How long does one circle take?
      answer: P
      unit: s
      mistakes:
        - answer: 2*pi*sqrt(L/g)
          reply: That is for a narrow cone. Use the depth of the circle below the hook.
        - answer: 2*pi*sqrt(L*sin(θ)/g)
          reply: That uses the circle's radius. Its depth below the hook is what counts.
      why: The inward acceleration is g·tan θ, on a circle of radius L·sin θ. So the period is 2π·√(L·cos θ/g).
    results:
      - label: Time for one circle
        unit: s
        formula: 2*pi*sqrt(L*cos(θ)/g)
        measured: 2*when("z", "bob", 0, 0.2)
hide: [what-if]
