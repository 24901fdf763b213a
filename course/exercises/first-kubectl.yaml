id: first-kubectl
kind: predict
title: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
teaches:
  control-plane:
    name: {en: control plane, zh-Hans: 控制平面, zh-Hant: 控制平面}
    means:
      en: The programs that manage a cluster, the scheduler among them. They often have a node of their own, which older tutorials call the master.
      zh-Hans: 管理整个集群的那组程序，调度器就是其中之一。它们通常有专门的节点，旧教程里叫 master。
      zh-Hant: 管理整個叢集的那組程式，調度器就是其中之一。它們通常有專用的節點，舊教學裡稱為 master。
    words: [control plane, control-plane, 控制平面]
  api-server:
    name: {en: API server, zh-Hans: API 服务器, zh-Hant: API 伺服器}
    means:
      en: The part of the control plane that kubectl talks to. It checks each manifest, and stores it or refuses it.
      zh-Hans: 控制平面中与 kubectl 对话的组件。它检查每份清单，合法就保存，不合法就拒绝。
      zh-Hant: 控制平面中與 kubectl 對話的元件。它檢查每份資訊清單，合法就儲存，不合法就拒絕。
    words: [API server, API 服务器, API 伺服器]
lesson: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
nodes: {node1: }
pods: {web: node:node1}
checks:
  - goal: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
    pods: pod/web
    pick: running
solution: node1
