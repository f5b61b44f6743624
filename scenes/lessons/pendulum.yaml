version: 2
title: The pendulum
topic: Oscillations
order: 52
about: A bob swings on a light rod.
misconception: A pendulum's period is in proportion to its length, and a heavier bob swings faster.
sliders:
  - {name: L, label: Length, min: 0.4, max: 2.4, value: 0.5, step: 0.1, unit: m}
  - {name: m, label: Mass, min: 0.5, max: 5, value: 1, step: 0.5, unit: kg}
constants:
  - {name: θ, label: Amplitude, value: 15, unit: °}
scene:
  cameras: [{name: view, position: [0.7, -0.6, 5], look_at: [0, -1.1, 0]}]
  bodies:
    - {name: bob, shape: sphere, radius: =0.07*m^(1/3), mass: =m, position: [=L*sin(θ), =-L*cos(θ), 0]}
  joints:
    - {kind: distance, a: world, b: bob}
seconds: 4.5
plot: {y: x, of: [bob], formula: L*sin(θ)*cos(degrees(t*sqrt(g/L)))}
sections:
  - question:
      text: The rod is {L} long. Make it four times as long. How long does a swing take then?
      choices:
        - {text: Twice as long., right: true}
        - text: Four times as long.
          reply: The bob has four times as far to go, but it also falls farther, and so moves twice as fast.
        - text: Just as long as before.
          reply: The bob starts with the same acceleration, and has farther to go. That must take longer.
        - text: Half as long.
          reply: The bob does move twice as fast, but its path is four times as long.
      why: The period grows as the square root of the length.
    steps:
      - {text: "Count the swings of the short rod.", until: 4.5, view: side, select: bob, show: [trail], panel: plot}
      - text: Now the rod is {L} long, and the faded curve is the last run. Count the swings again.
        set: {L: 4*L}
    results:
      - label: The period, as a multiple of that with {before(L)}
        formula: sqrt(L/before(L))
        measured: period("x", "bob")/before(period("x", "bob"))
  - set: {m: 4*m}
    question:
      text: The bob's mass goes from {before(m)} to {m}. What happens to the period?
      choices:
        - {text: It stays the same., right: true}
        - text: It gets shorter.
          reply: The heavier bob is pulled harder, but it is harder to speed up in just the same proportion.
        - text: It gets longer.
          reply: The heavier bob is harder to speed up, but it is pulled harder in just the same proportion.
      why: Mass cancels, as it does in free fall.
    steps:
      - {text: "The heavy bob's curve is drawn right over the light one's.", until: 4.5}
    results:
      - label: The period, as a multiple of that with {before(m)}
        formula: sqrt(L/before(L))
        measured: period("x", "bob")/before(period("x", "bob"))
  - set: {L: 1.2}
    keep: false
    question:
      text: With a rod of {L}, how long does one whole swing take, there and back?
      answer: 2*pi*sqrt(L/g)
      unit: s
      mistakes:
        - {answer: pi*sqrt(L/g), reply: "That is the time to cross once. A whole swing comes back, too."}
        - {answer: 2*pi*sqrt(g/L), reply: "The fraction is upside down: a longer rod must give a longer time."}
      why: For small swings, the period is 2π·√(L/g). At {θ} the true one is only 0.4% longer.
    results:
      - {label: Period, unit: s, formula: 2*pi*sqrt(L/g), measured: 'period("x", "bob")'}
hide: [what-if]
