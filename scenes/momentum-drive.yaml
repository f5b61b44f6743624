version: 1
title: Drive and resistance
topic: Forces
about: >-
  Steer the sled with the arrow keys. Its drive works against a resistance k·v, so it starts gently, tops out at
  F / k = 4 m/s, and coasts. The puck drives itself.
cameras:
  - {name: view, position: [0, 11, 14], look_at: [0, -0.5, 0]}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true}
  - {name: sled, shape: box, size: [1, 0.4, 0.7], position: [0, 0.2, 2], mass: 10, friction: 0,
     drive: {resistance: 12}, label: steer me, color: "#e69f00"}
  - {name: puck, shape: cylinder, position: [-6, 0.1, -1.5], radius: 0.4, height: 0.2, mass: 2, friction: 0,
     drive: {force: [3, 0, 0], resistance: 1.5}, label: F / k = 2 m/s, color: "#56b4e9"}
  - {name: crate 1, shape: box, size: [0.6, 0.6, 0.6], position: [4, 0.3, 0.8], mass: 0.5}
  - {name: crate 2, shape: box, size: [0.6, 0.6, 0.6], position: [4, 0.3, 1.5], mass: 0.5}
  - {name: crate 3, shape: box, size: [0.6, 0.6, 0.6], position: [4, 0.9, 0.8], mass: 0.5}
  - {name: crate 4, shape: box, size: [0.6, 0.6, 0.6], position: [4, 0.9, 1.5], mass: 0.5}
  - {name: east wall, shape: box, size: [0.3, 0.6, 10], position: [7, 0.3, 0], static: true, color: "#8b97a8"}
  - {name: west wall, shape: box, size: [0.3, 0.6, 10], position: [-7, 0.3, 0], static: true, color: "#8b97a8"}
  - {name: north wall, shape: box, size: [14.3, 0.6, 0.3], position: [0, 0.3, -5.15], static: true, color: "#8b97a8"}
  - {name: south wall, shape: box, size: [14.3, 0.6, 0.3], position: [0, 0.3, 5.15], static: true, color: "#8b97a8"}
