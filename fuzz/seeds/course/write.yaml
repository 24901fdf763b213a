format: 1
id: c
title: C
chapters:
  - {id: all, title: All, exercises: [a]}
---
id: a
kind: fix
title: A
lesson: Use `nodeSelector`.
nodes: {n1: disk=ssd, n2: disk=hdd}
fixed: [pod metadata.name]
checks: [{goal: Fast, allowed: disk=ssd, uses: [nodeSelector]}]
solution: |
  apiVersion: v1
  kind: Pod
  metadata: {name: a}
  spec: {nodeSelector: {disk: ssd}, containers: [{name: a, image: a}]}
starter: {replace: {ssd: hdd}}
mistakes: [{spec: {nodeSelector: null}, message: Anywhere.}]
