id: pods-and-nodes
kind: predict
title: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
teaches:
  pod:
    name: {en: pod, zh-Hans: Pod, zh-Hant: Pod}
    means:
      en: One running copy of an app, and the smallest thing that Kubernetes places. A pod runs on exactly one node.
      zh-Hans: 一个正在运行的应用实例，也是 Kubernetes 调度的最小单位。一个 Pod 只运行在一个节点上。
      zh-Hant: 一個正在執行的應用程式實例，也是 Kubernetes 調度的最小單位。一個 Pod 只會在一個節點上執行。
  node:
    name: {en: node, zh-Hans: 节点, zh-Hant: 節點}
    means:
      en: A machine, real or virtual, on which pods run.
      zh-Hans: 用来运行 Pod 的机器，可以是物理机，也可以是虚拟机。
      zh-Hant: 用來執行 Pod 的機器，可以是實體機，也可以是虛擬機。
  cluster:
    name: {en: cluster, zh-Hans: 集群, zh-Hant: 叢集}
    means:
      en: A group of nodes that Kubernetes manages together.
      zh-Hans: 由 Kubernetes 统一管理的一组节点。
      zh-Hant: 由 Kubernetes 統一管理的一組節點。
  scheduler:
    name: {en: scheduler, zh-Hans: 调度器, zh-Hant: 調度器}
    means:
      en: The part of Kubernetes that chooses a node for each new pod. It does not move a pod afterwards.
      zh-Hans: Kubernetes 里负责为新 Pod 挑选节点的组件。选定之后，它不会再挪动这个 Pod。
      zh-Hant: Kubernetes 裡負責替新 Pod 挑選節點的元件，也稱為排程器。選定之後，它不會再搬動這個 Pod。
lesson: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
nodes: {node1: }
pods: {web: node:node1}
checks:
  - goal: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
    pods: pod/web
    pick: running
solution: node1
