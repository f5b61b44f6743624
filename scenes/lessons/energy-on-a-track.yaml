version: 2
title: Energy on a track
topic: Work and energy
order: 21
about: A bead of ice slides from rest down a smooth, curved track.
misconception: A steeper track gives a higher speed at the bottom.
sliders:
  - {name: h, label: Starting height, min: 0.4, max: 1.4, value: 1.2, step: 0.05, unit: m}
  - {name: R, label: Radius of the track, min: 1.5, max: 4, value: 1.5, step: 0.1, unit: m}
constants:
  - {name: r, label: Radius of the bead, value: 0.12, unit: m}
  - {name: b, label: Radius of the surface, value: R + r, unit: m}
scene:
  world: {combine: stated}
  cameras: [{name: view, position: [0.21, 2.17, 8.12], look_at: [-0.6, 1.2, 0]}]
  bodies:
    - name: track
      shape: track
      position: [0, =R, 0]
      friction: 0
      points: [
        [=-b, 0], [=-b*sin(80), =-b*cos(80)], [=-b*sin(70), =-b*cos(70)], [=-b*sin(60), =-b*cos(60)],
        [=-b*sin(45), =-b*cos(45)], [=-b*sin(30), =-b*cos(30)], [=-b*sin(15), =-b*cos(15)], [0, =-b],
        [=b*sin(15), =-b*cos(15)], [=b*sin(30), =-b*cos(30)], [=b*sin(45), =-b*cos(45)], [=b*sin(60), =-b*cos(60)],
        [=b*sin(70), =-b*cos(70)], [=b*sin(80), =-b*cos(80)], [=b, 0]
        ]
    - {name: bead, shape: sphere, radius: =r, position: [=-sqrt(2*R*h - h^2), =h, 0], color: "#d55e00"}
seconds: 2*sqrt(R/g)
plot: {y: speed, of: [bead]}
sections:
  - question:
      text: >-
        Swap the track for a longer, gentler one, and start from the same height. How does the bead reach the bottom?
      choices:
        - {text: "Later, and just as fast.", right: true}
        - text: Later, and more slowly.
          reply: It gains speed more slowly, but it has longer to gain it. The two effects cancel exactly.
        - text: Later, and faster.
          reply: It speeds up for longer, but more gently. Only the drop gives it energy.
      why: The track pushes square to the motion, so it does no work. The speed depends only on the height lost.
    steps:
      - text: Gravitational energy has become kinetic, and the total hasn't changed.
        until: 1.7*sqrt(R/g)
        view: side
        select: bead
        show: [trail, velocity]
        panel: energy
      - text: This track is gentler. Compare the heights of the two peaks, and their times.
        set: {R: 4}
        panel: plot
    results:
      - {label: Speed at the bottom, unit: m/s, formula: sqrt(2*g*h), measured: 'most("speed", "bead")'}
  - set: {h: 0.9, R: 2}
    keep: false
    question:
      text: The bead starts {h} above the bottom. How fast is it going there?
      answer: sqrt(2*g*h)
      unit: m/s
      mistakes:
        - answer: sqrt(g*h)
          reply: Kinetic energy is ½·m·v², so a factor of 2 comes under the root.
        - answer: 2*g*h
          reply: That is the square of the speed. Take its root.
      why: It loses m·g·h of gravitational energy, and gains ½·m·v². The mass cancels.
    results:
      - {label: Speed at the bottom, unit: m/s, formula: sqrt(2*g*h), measured: 'most("speed", "bead")'}
hide: [what-if]
