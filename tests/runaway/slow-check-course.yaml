format: 1
id: c
title: C
---
id: e
title: T
lesson: L
kind: terminal
nodes: {node1: a=b}
checks: [{goal: G, object: pod/p, after: "for a in {1..9000}; do for b in {1..9000}; do true; done; done"}]
solution: kubectl run p --image=x
