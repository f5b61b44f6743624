version: 1
world: {sleep: false}
bodies:
  - {name: floor, shape: box, size: [200, 1, 200], position: [0, -0.5, 0], static: true, rolling_friction: 0}
  - {name: ship, shape: box, size: [4, 4, 4], position: [0, 9, 0], path: {waypoints: [{position: [20, 9, 0], at: 10}],
      start: 0.5}, mass: 1000000, rolling_friction: 0, interior: {inertial_forces: true, zones: [{size: [9, 9, 9]}]}}
  - {name: deck, shape: box, size: [8, 1, 8], position: [0, -0.5, 0], inside: ship, static: true, rolling_friction: 0}
  - {name: door, shape: box, size: [0.05, 2, 1], position: [2.062453574, 1.1, 0.496084218], rotation: [0, 7.175393726,
      0], inside: ship, velocity: [0.124253449, 0, -0.01564265], spin: [0, 0.250468457, 0], rolling_friction: 0}
  - {name: raft, shape: box, size: [1, 0.2, 1], position: [9, 1.028177434, 0], velocity: [0, 0.213530051, 0], mass: 50,
    rolling_friction: 0}
joints:
  - {kind: hinge, name: joint 1, a: world, b: door, anchor_a: [2, 1.1, 0], anchor_b: [0, 0, -0.5], limits: [-10,
      80], angle: 7.175393726}
liquids:
  - {name: liquid 1, size: [3, 1, 3], position: [9, 0.5, 0]}
player: {position: [-0.081, 1.014314797, 0], inside: ship, velocity: [-0.54, 1.909215989, 0], script: [{move: [
        -0.3, 0, 0]}, {at: 1.5, move: [0, 0, 0]}], state: {velocity: [-0.5400000000001854, 1.9092159885973778, 0],
    jumping: true}}
