id: filter-the-nodes
kind: predict
title: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
teaches:
  request:
    name: {en: request, zh-Hans: 资源请求, zh-Hant: 資源請求}
    means:
      en: The CPU and memory that a pod asks to have set aside for it. The scheduler adds up requests, and does not look at what pods really use.
      zh-Hans: Pod 要求为自己预留的 CPU 和内存。调度器只累加请求量，不看实际用量。
      zh-Hant: Pod 要求替自己保留的 CPU 與記憶體。調度器只加總請求量，不看實際用量。
    words: [requests, 资源请求, 資源請求]
  filter:
    name: {en: filter, zh-Hans: 过滤（预选）, zh-Hant: 過濾（預選）}
    means:
      en: The scheduler's first step. It rules out every node that can't take the pod.
      zh-Hans: 调度的第一步：排除所有不能接收这个 Pod 的节点。
      zh-Hant: 調度的第一步：排除所有不能接收這個 Pod 的節點。
    words: [filter, filters, filtered, 过滤, 過濾]
  pending:
    name: {en: Pending, zh-Hans: Pending, zh-Hant: Pending}
    means:
      en: The state of a pod that has not started. In this course it means that the pod is waiting for a node. It is tried again when the cluster changes.
      zh-Hans: Pod 尚未启动时的状态。在本课程里，它表示 Pod 正在等待节点；集群发生变化后，调度器会重新尝试。
      zh-Hant: Pod 尚未啟動時的狀態。在本課程裡，它表示 Pod 正在等待節點；叢集有變化後，調度器會重新嘗試。
    words: [Pending]
lesson: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
nodes: {node1: }
pods: {web: node:node1}
checks:
  - goal: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
    pods: pod/web
    pick: running
solution: node1
