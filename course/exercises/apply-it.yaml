id: apply-it
kind: predict
title: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
teaches:
  apply:
    name: {en: Apply, zh-Hans: 应用（Apply）, zh-Hant: 套用（Apply）}
    means:
      en: To send a manifest to the cluster, which then creates or updates what it describes.
      zh-Hans: 把清单提交给集群，由集群创建或更新其中描述的对象。
      zh-Hant: 把資訊清單送給叢集，由叢集建立或更新其中描述的物件。
    words: [apply, 套用]
  kubectl:
    name: {en: kubectl, zh-Hans: kubectl, zh-Hant: kubectl}
    means:
      en: The command-line program with which you look at a cluster and change it.
      zh-Hans: 用来查看和修改集群的命令行工具。
      zh-Hant: 用來查看和修改叢集的命令列工具。
    words: [kubectl]
lesson: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
nodes: {node1: }
pods: {web: node:node1}
checks:
  - goal: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
    pods: pod/web
    pick: running
solution: node1
