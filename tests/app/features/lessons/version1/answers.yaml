version: 1
student: Zoë
title: Throws
answers:
  - {lesson: 1, question: 1, answer: 3}
  - {lesson: 1, question: 2, answer: 0.7419290502442469}
  - lesson: 1
    question: 3
    set: {v: 6.1}
id: c0bfdea04e46ad31d4ed
