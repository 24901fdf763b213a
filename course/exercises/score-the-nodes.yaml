id: score-the-nodes
kind: predict
title: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
teaches:
  score:
    name: {en: score, zh-Hans: 打分（优选）, zh-Hant: 評分（優選）}
    means:
      en: The scheduler's second step. Each node that passed the filters gets points, and the highest total wins. A tie is broken at random.
      zh-Hans: 调度的第二步：给通过过滤的节点打分，总分最高的胜出；分数相同则随机选一个。
      zh-Hant: 調度的第二步：替通過過濾的節點評分，總分最高的勝出；同分則隨機選一個。
    words: [score, scores, scored, scoring, 打分, 得分, 評分]
  plugin:
    name: {en: plugin, zh-Hans: 插件, zh-Hant: 外掛}
    means:
      en: One part of the scheduler, which looks after one concern, such as free CPU and memory. A plugin can filter, give points, or do both.
      zh-Hans: 调度器的一个组成部分，只管一件事，比如剩余的 CPU 和内存。插件可以参与过滤、打分，或两者都参与。
      zh-Hant: 調度器的一個組成部分，只管一件事，例如剩餘的 CPU 與記憶體。外掛可以參與過濾、評分，或兩者都參與。
    words: [plugin, plugins, 插件, 外掛]
  bind:
    name: {en: bind, zh-Hans: 绑定, zh-Hant: 綁定}
    means:
      en: The scheduler's last step. It writes the name of the chosen node into the pod.
      zh-Hans: 调度的最后一步：把选中节点的名字写进 Pod。
      zh-Hant: 調度的最後一步：把選中節點的名稱寫進 Pod。
    words: [bind, binds, 绑定, 綁定]
lesson: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
nodes: {node1: }
pods: {web: node:node1}
checks:
  - goal: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
    pods: pod/web
    pick: running
solution: node1
