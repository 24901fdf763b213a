id: maintenance-task
kind: predict
title: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
lesson: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
nodes: {node1: }
pods: {web: node:node1}
checks:
  - goal: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
    pods: pod/web
    pick: running
solution: node1
