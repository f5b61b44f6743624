version: 2
title: Newton's second law
topic: Forces
order: 9
about: A cart is pushed along a smooth track. After a second, the push may change.
misconception: Speed follows force, so a smaller force means a lower speed.
sliders:
  - {name: F1, label: First push, min: 2, max: 6, value: 6, step: 0.5, unit: N}
  - {name: F2, label: Second push, min: 0, max: 6, value: 6, step: 0.5, unit: N}
  - {name: m, label: Mass, min: 2, max: 6, value: 2, step: 0.5, unit: kg}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [4.03, 2.03, 10.29], look_at: [3, 0.8, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0}
    - {name: cart, shape: box, size: [0.8, 0.45, 0.5], position: [0, 0.225, 0], mass: =m, color: "#0072b2"}
  forces:
    - {name: first push, body: cart, force: [=F1, 0, 0], end: 1}
    - {name: second push, body: cart, force: [=F2, 0, 0], start: 1}
seconds: 1.8
plot: {y: vx, of: [cart]}
sections:
  - question:
      text: Suppose that after one second the push drops from {F1} to {F1/2} N. What does the cart's speed do then?
      choices:
        - {text: "It goes on rising, but more slowly.", right: true}
        - text: It falls to half its value.
          reply: To slow down, the cart needs a backward force. The push is smaller, but it is still forward.
        - text: It stays steady.
          reply: A steady speed needs no net force at all. Some push is left, and nothing opposes it.
      why: Net force sets the acceleration, which is the slope of this graph. Half the force gives half the slope.
    steps:
      - text: First, the push stays at {F2} throughout. It is the net force, since weight and the normal force cancel.
        until: 1.8
        view: side
        select: cart
        show: []
      - text: This time it drops to {F2}. Watch the graph leave the faded one.
        set: {F2: F1/2}
    results:
      - {label: Acceleration under the second push, unit: m/s², formula: F2/m, measured: 'rate("vx", "cart", 1, 1.8)'}
  - set: {F1: 5, F2: 5, m: 4}
    seconds: 1
    keep: false
    question:
      text: A push of {F1} acts on a cart of {m}. What is its acceleration?
      answer: F1/m
      unit: m/s²
      mistakes:
        - answer: m/F1
          reply: The fraction is upside down. More force must give more acceleration.
        - answer: F1/(m*g)
          reply: Divide by the mass, and not by the weight.
      why: Acceleration is net force divided by mass.
    results:
      - {label: Acceleration, unit: m/s², formula: F1/m, measured: 'rate("vx", "cart", 0, 1)'}
hide: [what-if]
