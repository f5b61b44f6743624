version: 1
title: The pendulum
topic: Mechanics
order: 15
about: A bob swings on a light rod.
sliders:
  - {name: L, label: Length, min: 0.5, max: 2.5, value: 1.5, step: 0.1, unit: m}
  - {name: a, label: Amplitude, min: 5, max: 70, value: 20, step: 1, unit: °}
scene:
  cameras: [{name: view, position: [1, -0.5, 9], look_at: [0, -1.2, 0]}]
  bodies:
    - {name: bob, shape: sphere, radius: 0.12, position: [=L*sin(a), =-L*cos(a), 0]}
  joints:
    - {kind: distance, a: world, b: bob}
seconds: 7
question:
  text: How much longer must the rod be, to double the period?
  choices: [Twice as long., Four times as long., Length makes no difference.]
  answer: 2
  why: The period goes as the square root of the length. Amplitude matters only a little, and mass not at all.
steps:
  - {text: "At the bottom, the rod pulls harder than the weight. The difference bends the bob's path.",
     until: pi/2*sqrt(L/g), view: side, select: bob, show: [forces, trail], panel: forces}
  - {text: "The crosses are the small-angle formula. Raise the amplitude, and see the real swing fall behind it.",
     until: 7, show: [trail], panel: plot}
result: {label: Period, unit: s, formula: 2*pi*sqrt(L/g)*(1 + radians(a)^2/16 + 11*radians(a)^4/3072),
         measured: 'period("x", "bob")'}
plot: {y: x, of: [bob], formula: L*sin(a)*cos(degrees(t*sqrt(g/L)))}
hide: [what-if]
