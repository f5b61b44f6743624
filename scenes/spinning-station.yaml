version: 1
title: Spinning station
topic: Walking and flying
about: >-
  There is no gravity here, only a ring that turns once in 6.3 s. Press D to see the thrown ball from outside and
  from inside, or W to walk round the ring.
world: {gravity: false, stars: true}
cameras:
  - {name: view, position: [7, 4, 36]}
  - {name: on board, inside: station, position: [0, -5, 17], look_at: [0, -6, 0]}
bodies:
  - name: station
    shape: box
    size: [21, 21, 6.4]
    mass: 1e6
    spin: [0, 0, 0.99]
    opacity: 0
    interior:
      gravity: [0, 0, 0]
      inertial_forces: true
      bodies:
        - {name: ball, shape: sphere, radius: 0.3, position: [-1, -8, 0], velocity: [0, 6, 0], bounce: 0.9,
           color: "#d55e00"}
        - {name: crate, shape: box, size: [0.8, 0.8, 0.8], position: [0.5, -9.6, -1.8], mass: 10}
        - &window {name: front window, shape: cylinder, radius: 10.3, height: 0.1, position: [0, 0, 3.05],
           rotation: [90, 0, 0], static: true, color: "#56b4e9", opacity: 0.05}
        - {<<: *window, name: back window, position: [0, 0, -3.05]}
        - &deck {name: deck 1, shape: box, size: [2.712, 0.3, 6], position: [0, -10.15, 0], static: true, bounce: 0.9}
        - {<<: *deck, name: deck 2, position: [2.627, -9.8041, 0], rotation: [0, 0, 15], color: "#8d97a8"}
        - {<<: *deck, name: deck 3, position: [5.075, -8.7902, 0], rotation: [0, 0, 30]}
        - {<<: *deck, name: deck 4, position: [7.1771, -7.1771, 0], rotation: [0, 0, 45], color: "#8d97a8"}
        - {<<: *deck, name: deck 5, position: [8.7902, -5.075, 0], rotation: [0, 0, 60]}
        - {<<: *deck, name: deck 6, position: [9.8041, -2.627, 0], rotation: [0, 0, 75], color: "#8d97a8"}
        - {<<: *deck, name: deck 7, position: [10.15, 0, 0], rotation: [0, 0, 90]}
        - {<<: *deck, name: deck 8, position: [9.8041, 2.627, 0], rotation: [0, 0, 105], color: "#8d97a8"}
        - {<<: *deck, name: deck 9, position: [8.7902, 5.075, 0], rotation: [0, 0, 120]}
        - {<<: *deck, name: deck 10, position: [7.1771, 7.1771, 0], rotation: [0, 0, 135], color: "#8d97a8"}
        - {<<: *deck, name: deck 11, position: [5.075, 8.7902, 0], rotation: [0, 0, 150]}
        - {<<: *deck, name: deck 12, position: [2.627, 9.8041, 0], rotation: [0, 0, 165], color: "#8d97a8"}
        - {<<: *deck, name: deck 13, position: [0, 10.15, 0], rotation: [0, 0, 180]}
        - {<<: *deck, name: deck 14, position: [-2.627, 9.8041, 0], rotation: [0, 0, 195], color: "#8d97a8"}
        - {<<: *deck, name: deck 15, position: [-5.075, 8.7902, 0], rotation: [0, 0, 210]}
        - {<<: *deck, name: deck 16, position: [-7.1771, 7.1771, 0], rotation: [0, 0, 225], color: "#8d97a8"}
        - {<<: *deck, name: deck 17, position: [-8.7902, 5.075, 0], rotation: [0, 0, 240]}
        - {<<: *deck, name: deck 18, position: [-9.8041, 2.627, 0], rotation: [0, 0, 255], color: "#8d97a8"}
        - {<<: *deck, name: deck 19, position: [-10.15, 0, 0], rotation: [0, 0, 270]}
        - {<<: *deck, name: deck 20, position: [-9.8041, -2.627, 0], rotation: [0, 0, 285], color: "#8d97a8"}
        - {<<: *deck, name: deck 21, position: [-8.7902, -5.075, 0], rotation: [0, 0, 300]}
        - {<<: *deck, name: deck 22, position: [-7.1771, -7.1771, 0], rotation: [0, 0, 315], color: "#8d97a8"}
        - {<<: *deck, name: deck 23, position: [-5.075, -8.7902, 0], rotation: [0, 0, 330]}
        - {<<: *deck, name: deck 24, position: [-2.627, -9.8041, 0], rotation: [0, 0, 345], color: "#8d97a8"}
player: {inside: station, position: [0, -10, 1.5], rotation: [0, -90, 0]}
