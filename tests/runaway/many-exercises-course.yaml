format: 1
id: c
title: C
---
{id: e0, title: T, lesson: L, kind: terminal, solution: k run p --image=x, checks: [{goal: G, object: pod/p}],
 setup: k create deploy a --image=x --replicas=3000}
---
{id: e1, title: T, lesson: L, kind: terminal, solution: k run p --image=x, checks: [{goal: G, object: pod/p}],
 setup: k create deploy a --image=x --replicas=3000}
---
{id: e2, title: T, lesson: L, kind: terminal, solution: k run p --image=x, checks: [{goal: G, object: pod/p}],
 setup: k create deploy a --image=x --replicas=3000}
---
{id: e3, title: T, lesson: L, kind: terminal, solution: k run p --image=x, checks: [{goal: G, object: pod/p}],
 setup: k create deploy a --image=x --replicas=3000}
---
{id: e4, title: T, lesson: L, kind: terminal, solution: k run p --image=x, checks: [{goal: G, object: pod/p}],
 setup: k create deploy a --image=x --replicas=3000}
---
{id: e5, title: T, lesson: L, kind: terminal, solution: k run p --image=x, checks: [{goal: G, object: pod/p}],
 setup: k create deploy a --image=x --replicas=3000}
---
{id: e6, title: T, lesson: L, kind: terminal, solution: k run p --image=x, checks: [{goal: G, object: pod/p}],
 setup: k create deploy a --image=x --replicas=3000}
---
{id: e7, title: T, lesson: L, kind: terminal, solution: k run p --image=x, checks: [{goal: G, object: pod/p}],
 setup: k create deploy a --image=x --replicas=3000}
---
{id: e8, title: T, lesson: L, kind: terminal, solution: k run p --image=x, checks: [{goal: G, object: pod/p}],
 setup: k create deploy a --image=x --replicas=3000}
---
{id: e9, title: T, lesson: L, kind: terminal, solution: k run p --image=x, checks: [{goal: G, object: pod/p}],
 setup: k create deploy a --image=x --replicas=3000}
---
{id: e10, title: T, lesson: L, kind: terminal, solution: k run p --image=x, checks: [{goal: G, object: pod/p}],
 setup: k create deploy a --image=x --replicas=3000}
---
{id: e11, title: T, lesson: L, kind: terminal, solution: k run p --image=x, checks: [{goal: G, object: pod/p}],
 setup: k create deploy a --image=x --replicas=3000}
