homework: Throws
version: 1
salt: bbb42f397d5ccf44
tasks:
  - lesson:
      version: 2
      title: A level throw
      topic: Motion
      misconception: A faster ball stays up for longer.
      sliders:
        - {name: v, label: Speed, min: 1, max: 8, value: 2, step: 0.1, unit: m/s}
        - {name: h, label: Height, min: 1, max: 3, value: 2, step: 0.1, unit: m}
      constants:
        - {name: d, label: Distance to the mark, value: 3, unit: m}
        - {name: T, value: sqrt(2*h/g), unit: s}
      scene:
        bodies:
          - name: ball
            shape: sphere
            radius: 0.1
            position: [0, =h, 0]
            velocity: [=v, 0, 0]
      seconds: T + 0.05
      plot:
        y: x
        of: [ball]
        formula: v*t
      sections:
        - question:
            text: It leaves at {v}. Twice as fast, how far does it go?
            why: The time is the same.
            choices:
              - {text: Twice as far., right: true}
              - {text: Four times as far., reply: The time doesn't grow.}
              - {text: Just as far., reply: It covers more ground in each second.}
          steps:
            - select: ball
              view: side
              show: [trail]
              text: Watch.
              until: T
            - set: {v: 2*v}
              text: Now at {v}, and not {before(v)}.
          results:
            - {label: Range, unit: m, formula: v*T, measured: 'value("x", "ball", when("y", "ball", 0))'}
            - {label: Ratio, formula: v/before(v), measured: 'value("vx", "ball")/before(value("vx", "ball"))'}
        - keep: false
          question:
            text: How long does it take to fall {h}?
            answer: T
            unit: s
            mistakes:
              - {answer: sqrt(h/g), reply: The half is missing.}
        - set: {v: 1}
          question:
            text: From {h} up, hit the mark.
            goal: abs(value("x", "ball", when("y", "ball", 0)) - d) < 0.15
            controls: [v]
            solution: {v: d/T}
            report: It landed at {value("x", "ball", when("y", "ball", 0))} m.
            hint: Find the time first.
    numbers:
      - question: 2
        sliders: [h]
        sets:
          - [1.1]
          - [1.9]
          - [2.7]
          - [1.8]
          - [3.0]
      - question: 3
        sliders: [h]
        sets:
          - [1.6]
          - [2.0]
          - [1.4]
          - [2.9]
          - [1.2]
