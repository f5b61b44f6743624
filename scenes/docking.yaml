version: 1
title: Docking
topic: Walking and flying
about: >-
  Press W to go aboard, where the keys are shown. Thrust toward the carrier, brake inside its bay, and switch
  magnetism to settle on the deck. Then walk out of the back, and through the door at the far end.
world: {gravity: false, stars: true}
cameras:
  - {name: view, position: [9, 5, 19], look_at: [-1, 0, -3]}
  - {name: in the bay, inside: bay, position: [7, 3, 14], look_at: [0, -3, -4]}
player: {inside: ship, position: [0, -1.46, 0]}
bodies:
  - name: ship
    shape: box
    size: [4, 3, 7]
    mass: 8000
    opacity: 0
    interior:
      # The doorway reaches out over the gangway, so that what comes in is clear of the hull until it has crossed.
      zones: [{position: [0, -0.3, 4], size: [2, 2.4, 2]}]
      bodies:
        - &plate {name: cabin floor, shape: box, size: [4, 0.04, 7], position: [0, -1.48, 0], static: true}
        - {<<: *plate, name: gangway, size: [2.4, 0.04, 1.8], position: [0, -1.48, 4.4], color: "#f0e442"}
        - {<<: *plate, name: cabin wall, size: [0.1, 1.1, 7], position: [-1.95, -0.91, 0], color: "#e69f00",
           repeat: {count: 2, step: [3.9, 0, 0]}}
        - {<<: *plate, name: stern, size: [1.2, 2.96, 0.1], position: [-1.4, 0.02, 3.45], color: "#e69f00",
           repeat: {count: 2, step: [2.8, 0, 0]}}
        - {<<: *plate, name: console, size: [3.8, 1, 0.6], position: [0, -0.96, -3.2], color: "#3b4656"}
        - {<<: *plate, name: rib, size: [0.12, 1.86, 0.12], position: [-1.94, 0.57, -3.44], color: "#e69f00",
           repeat: [{count: 2, step: [3.88, 0, 0]}, {count: 2, step: [0, 0, 3.4]}]}
        - &glass {name: windscreen, shape: box, size: [3.8, 1.96, 0.05], position: [0, 0.52, -3.47], static: true,
           color: "#56b4e9", opacity: 0.1}
        - {<<: *glass, name: side window, size: [0.05, 1.86, 6.8], position: [-1.97, 0.57, 0],
           repeat: {count: 2, step: [3.94, 0, 0]}}
        - {<<: *glass, name: canopy, size: [3.9, 0.05, 6.9], position: [0, 1.475, 0]}
        - {name: toolbox, shape: box, size: [0.5, 0.4, 0.4], position: [1.2, -1.26, -1.6], mass: 8, color: "#d55e00"}
        - {name: ball, shape: sphere, radius: 0.2, position: [-1.1, -1.26, -1.8], mass: 0.5, color: "#009e73"}

  - name: carrier
    shape: box
    size: [18, 10, 40]
    position: [0, 0, -100]
    mass: 2e6
    opacity: 0
    label: carrier
    interior:
      thrust: 1
      turn: 0.1
      zones: [{position: [0, 0, 23], size: [16, 8.6, 8]}]
      bodies:
        - {<<: *plate, name: deck, size: [18, 0.5, 16], position: [0, -4.75, -12]}
        - {<<: *plate, name: deck wall, size: [8, 9, 0.2], position: [-5, 0, -4.1], color: "#8d97a8",
           repeat: {count: 2, step: [10, 0, 0]}}
        - {<<: *plate, name: deck lintel, size: [2, 6.4, 0.2], position: [0, 1.3, -4.1], color: "#009e73"}
        - {<<: *glass, name: bow window, size: [18, 9, 0.1], position: [0, 0, -19.95]}
        - {<<: *glass, name: deck window, size: [0.1, 9, 15.7], position: [-8.95, 0, -12.05],
           repeat: {count: 2, step: [17.9, 0, 0]}}
        - {<<: *glass, name: skylight, size: [18, 0.1, 16], position: [0, 4.55, -12]}
        - {name: cargo, shape: box, position: [-5, -4, -12], mass: 20,
           repeat: [{count: 2, step: [1.05, 0, 0]}, {count: 2, step: [0, 1, 0]}]}
        # The bay is a space within the carrier's. It covers the carrier's doorway, so ships pass straight into it.
        - name: bay
          shape: box
          size: [17, 9, 32]
          position: [0, 0, 12]
          static: true
          collide: false
          opacity: 0
          interior:
            gravity: [0, -4, 0]
            magnetism: false
            zones: [{size: [17, 9, 32]}]
            bodies:
              - {<<: *plate, name: bay floor, size: [18, 0.5, 24], position: [0, -4.75, -4]}
              - {<<: *plate, name: bay wall, size: [0.5, 9, 24], position: [-8.75, 0, -4], color: "#8d97a8",
                 repeat: {count: 2, step: [17.5, 0, 0]}}
              - {<<: *plate, name: bulkhead, size: [7.5, 9, 0.2], position: [-4.75, 0, -15.9], color: "#0072b2",
                 repeat: {count: 2, step: [9.5, 0, 0]}}
              - {<<: *plate, name: bay lintel, size: [2, 6.4, 0.2], position: [0, 1.3, -15.9], color: "#009e73"}
              - {<<: *plate, name: beam, size: [18, 0.5, 0.6], position: [0, 4.75, 7.7], color: "#f0e442",
                 repeat: {count: 4, step: [0, 0, -7.8]}}
              - {<<: *glass, name: bay roof, size: [18, 0.1, 24], position: [0, 4.55, -4]}
