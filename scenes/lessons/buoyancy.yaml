version: 2
title: Floating
topic: Forces
order: 18
about: A wooden raft is let down into a tank.
misconception: A denser liquid gives a floating body more upthrust.
sliders:
  - {name: ρ_r, label: Density of the raft, min: 200, max: 700, value: 600, step: 10, unit: kg/m³}
  - {name: ρ_l, label: Density of the liquid, min: 800, max: 1600, value: 800, step: 10, unit: kg/m³}
constants:
  - {name: H, label: Thickness of the raft, value: 0.5, unit: m}
  - {name: V, label: Volume of the raft, value: 1, unit: m³}
scene:
  cameras: [{name: view, position: [0.6, 0.61, 5.96], look_at: [0, -0.1, 0]}]
  liquids: [{name: liquid, position: [0, -0.6, 0], size: [3.6, 1.2, 2], density: =ρ_l, drag: 8}]
  bodies:
    - {name: floor, shape: box, size: [200, 1, 200], position: [0, -1.7, 0], static: true}
    - {name: raft, shape: box, size: [2, =H, =V/(2*H)], position: [0, =H/2, 0], density: =ρ_r, color: "#e69f00"}
seconds: 1.8
plot: {y: buoyancy force, of: [raft]}
sections:
  - question:
      text: The raft floats. Move it to a liquid that is twice as dense. Once it settles, how large is the upthrust?
      choices:
        - {text: As large as before., right: true}
        - text: Twice as large.
          reply: It would be, if the raft sat as deep as before. But that would lift it, so it rides higher.
        - text: Half as large.
          reply: It pushes aside half the volume, but each litre of that weighs twice as much.
      why: >-
        A floating body is at rest, so the upthrust equals its weight in any liquid. What changes is how deep it sits.
    steps:
      - text: The raft sinks until it has pushed aside its own weight of liquid.
        until: 1.8
        view: side
        select: raft
        show: [forces]
      - text: Now the liquid's density is {ρ_l}. Look at the waterline, and at where the curve ends.
        set: {ρ_l: 2*ρ_l}
    results:
      - {label: Upthrust, unit: N, formula: ρ_r*V*g, measured: 'value("buoyancy force", "raft")'}
  - set: {ρ_r: 400, ρ_l: 1000}
    plot: {y: y, of: [raft]}
    keep: false
    question:
      text: The raft is {H} thick, and its density is {ρ_r}. The liquid's is {ρ_l}. How deep does its underside sit?
      answer: H*ρ_r/ρ_l
      unit: m
      mistakes:
        - answer: H*(1 - ρ_r/ρ_l)
          reply: That is the part above the surface.
        - answer: ρ_r/ρ_l
          reply: That is the share of it that is under. Multiply by the thickness.
      why: >-
        The liquid pushed aside weighs as much as the raft, so the share under the surface is the ratio of the
        densities.
    results:
      - {label: Depth of the underside, unit: m, formula: H*ρ_r/ρ_l, measured: 'H/2 - value("y", "raft")'}
hide: [what-if]
