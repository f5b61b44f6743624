version: 2
title: Angular momentum
topic: Rotation and balance
order: 43
about: Seen from above, a puck circles on smooth ice. Its string is then drawn in through a hole at the centre.
misconception: A pull towards the centre can never change a body's speed.
sliders:
  - {name: r2, label: Final radius, min: 0.6, max: 1.4, value: 0.8, step: 0.05, unit: m}
  - {name: u, label: Starting speed, min: 1.5, max: 3, value: 2.5, step: 0.1, unit: m/s}
constants:
  - {name: r1, label: Starting radius, value: 1.6, unit: m}
scene:
  world: {gravity: false}
  cameras: [{name: view, position: [0.65, 0.78, 6.5], look_at: [0, 0, 0]}]
  bodies:
    - {name: hole, shape: sphere, radius: 0.05, static: true, collide: false, color: "#aab7c7"}
    - {name: puck, shape: sphere, radius: 0.12, position: [=r1, 0, 0], velocity: [0, =u, 0], color: "#d55e00"}
  joints:
    - {name: string, kind: rope, a: world, b: puck, length: "=r2 + (r1 - r2)*(1 + cos(180*min(max(t - 0.4, 0), 1)))/2"}
seconds: 1.9
plot: {y: speed, of: [puck]}
sections:
  - question:
      text: The string is drawn in from {r1} to {r2}. How fast does the puck go then?
      choices:
        - {text: Twice as fast., right: true}
        - text: Just as fast as before.
          reply: On a circle the pull is square to the motion. On the way in it isn't, and so it does work.
        - text: Four times as fast.
          reply: It makes four times as many turns a second, but each is half as long.
      why: >-
        A pull through the centre has no torque, so radius times speed stays fixed. The extra energy comes from whoever
        pulls.
    steps:
      - text: On the spiral, the pull is partly along the velocity.
        until: 0.9
        view: side
        select: puck
        show: [trail, velocity, forces]
      - text: It is on the small circle now, and its speed is steady again.
        until: 1.9
        show: [trail, velocity]
    results:
      - {label: Final speed, unit: m/s, formula: u*r1/r2, measured: 'value("speed", "puck")'}
  - set: {r2: 1.1, u: 2}
    keep: false
    question:
      text: The puck circles at {u}, with a radius of {r1}. How fast does it go once the radius is {r2}?
      answer: u*r1/r2
      unit: m/s
      mistakes:
        - answer: u*r2/r1
          reply: That keeps the turns a second the same. It is angular momentum that stays the same.
        - answer: u*(r1/r2)^2
          reply: The square is for the rate of turning. The speed goes as the plain ratio.
      why: Its angular momentum, m·v·r, is the same before and after.
    results:
      - {label: Final speed, unit: m/s, formula: u*r1/r2, measured: 'value("speed", "puck")'}
hide: [what-if]
