format: 1
id: c
title: C
---
id: e
title: T
lesson: L
kind: write
nodes: {node1: a=b, node2: a=c}
objects: |
  {apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {replicas: 9000, selector: {matchLabels: {a: a}},
   template: {metadata: {labels: {a: a}}, spec: {containers: [{name: c, image: x}]}}}}
variants: [{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}]
checks: [{goal: G, allowed: a=b}]
solution: |
  {apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: x}], nodeSelector: {a: b}}}
starter: {spec: {nodeSelector: null}}
