version: 1
title: The inner solar system
topic: Tracks and space
about: >-
  At true scale, with half a day in each step; the dots are far larger than the bodies. Each starts at its nearest
  to the Sun, and all are put in one plane. The comet shows Kepler's second law.
world: {gravity: false, gravitation: true, time_step: 12 h, stars: true}
show: [trails]
cameras:
  - {name: view, position: [0, -2 au, 4.6 au], look_at: [0, 0, 0]}
bodies:
  - {name: Sun, shape: sphere, radius: 695700 km, mass: 1.9884e30, color: "#f0e442", label: Sun}
  - name: Mercury
    shape: sphere
    radius: 2440 km
    mass: 3.301e23
    position: [0 au, 0.3075 au, 0]
    velocity: [-58.98 km/s, 0 km/s, 0]
    color: "#b9bec7"
    label: Mercury
  - name: Venus
    shape: sphere
    radius: 6052 km
    mass: 4.867e24
    position: [-0.7184 au, 0 au, 0]
    velocity: [0 km/s, -35.26 km/s, 0]
    color: "#e69f00"
    label: Venus
  - name: Earth
    shape: sphere
    radius: 6371 km
    mass: 5.972e24
    position: [0.9833 au, 0 au, 0]
    velocity: [0 km/s, 30.29 km/s, 0]
    color: "#56b4e9"
    label: Earth
  - name: Mars
    shape: sphere
    radius: 3390 km
    mass: 6.417e23
    position: [0 au, -1.3814 au, 0]
    velocity: [26.5 km/s, 0 km/s, 0]
    color: "#d55e00"
    label: Mars
  - name: Comet
    shape: sphere
    radius: 3 km
    mass: 1e13
    position: [-0.2 au, 0 au, 0]
    velocity: [0 km/s, -88.8 km/s, 0]
    color: "#00c2d1"
    label: Comet
