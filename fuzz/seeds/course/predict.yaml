format: 1
id: c
title: C
---
id: a
kind: predict
title: {en: "A `b`"}
lesson: |
  A **node** and [a term](term:node).

  ```figure
  nodes: {a: zone=a cpu:2, b: cordoned}
  place: web cpu:1
  fits: [a]
  ```
nodes: {n1: , n2: team=db:NoSchedule}
starter: "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: a}]}}"
checks: [{goal: Where, pick: winner}]
solution: n1
