version: 2
title: Newton's third law
topic: Forces
order: 10
about: A lorry tows a car with a light bar, and both speed up. Nothing resists them.
misconception: The bigger body, or the one that does the pulling, exerts the bigger force.
sliders:
  - {name: F, label: Driving force, min: 2000, max: 9000, value: 8000, step: 100, unit: N}
  - {name: m1, label: Mass of the lorry, min: 2000, max: 6000, value: 3000, step: 100, unit: kg}
  - {name: m2, label: Mass of the car, min: 500, max: 4000, value: 1000, step: 100, unit: kg}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [2.46, 3.31, 17.6], look_at: [0.7, 1.2, 0]}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, friction: 0}
    - {name: lorry, shape: box, size: [3.4, 2, 1.8], position: [1.7, 1, 0], mass: =m1, color: "#0072b2", label: lorry}
    - {name: car, shape: box, size: [2.4, 1, 1.6], position: [-3.2, 0.5, 0], mass: =m2, color: "#e69f00", label: car}
  joints:
    - {name: bar, kind: distance, a: lorry, b: car, anchor_a: [-1.7, -0.5, 0], anchor_b: [1.2, 0, 0]}
  forces:
    - {name: drive, body: lorry, force: [=F, 0, 0]}
seconds: 1
plot: {y: joint force, of: [lorry, car]}
sections:
  - question:
      text: The lorry has {m1/m2} times the car's mass, and they are speeding up. Which pulls harder on the other?
      choices:
        - {text: Neither pulls harder., right: true}
        - text: The lorry pulls harder.
          reply: >-
            The car speeds up because of the one pull that acts on it. Its own pull acts on the lorry, so the two never
            compete.
        - text: The car pulls harder.
          reply: The car does hold the lorry back, but only as hard as it is pulled forward.
      why: >-
        The two pulls are one interaction, seen from each end. They are equal and opposite, and they act on different
        bodies.
    steps:
      - text: These forces act on the car. Note the size of the bar's pull.
        until: 0.5
        view: side
        select: car
        show: [forces]
        panel: forces
      - text: These act on the lorry. The bar pulls it back just as hard, and the driving force is larger still.
        until: 1
        select: lorry
    results:
      - {label: Pull on the car, unit: N, formula: F*m2/(m1 + m2), measured: 'value("joint force", "car")'}
      - {label: Pull on the lorry, unit: N, formula: F*m2/(m1 + m2), measured: 'value("joint force", "lorry")'}
  - set: {F: 6000, m1: 3500, m2: 1500}
    keep: false
    question:
      text: >-
        A force of {F} drives a lorry of {m1}, which tows a car of {m2}. How hard does the car pull back on the lorry?
      answer: F*m2/(m1 + m2)
      unit: N
      mistakes:
        - answer: F
          reply: If the bar took all of the driving force, none would be left to speed up the lorry.
        - answer: F*m2/m1
          reply: The driving force accelerates both masses, and not only the lorry's.
      why: >-
        Together they accelerate at {F/(m1 + m2)} m/s². The bar gives the car that acceleration, and the car pulls back
        equally.
    results:
      - {label: Pull on the lorry, unit: N, formula: F*m2/(m1 + m2), measured: 'value("joint force", "lorry")'}
hide: [what-if]
