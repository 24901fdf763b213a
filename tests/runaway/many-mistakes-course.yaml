format: 1
id: c
title: C
---
id: e
title: T
lesson: L
kind: terminal
nodes: {node1: a=b}
checks: [{goal: G, object: pod/p}]
solution: kubectl run p --image=x
mistakes: [&m {message: M, answer: kubectl create deployment a --image=x --replicas=5000}, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m]
