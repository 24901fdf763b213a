id: three-replicas
kind: predict
title: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
teaches:
  deployment:
    name: {en: Deployment, zh-Hans: Deployment, zh-Hant: Deployment}
    means:
      en: An object that keeps a set number of identical pods running. If one is deleted, it makes another.
      zh-Hans: 用来保持指定数量的相同 Pod 一直运行的对象。少了一个，它就再建一个。
      zh-Hant: 用來維持指定數量的相同 Pod 持續執行的物件。少了一個，它就再建一個。
    words: [Deployment, Deployments]
  replica:
    name: {en: replica, zh-Hans: 副本, zh-Hant: 副本}
    means:
      en: One of a Deployment's identical pods. The scheduler places them one at a time.
      zh-Hans: Deployment 创建的那些相同 Pod 中的一个。调度器会逐个调度它们。
      zh-Hant: Deployment 建立的那些相同 Pod 中的一個。調度器會逐一調度它們。
    words: [replica, replicas, 副本]
  template:
    name: {en: pod template, zh-Hans: Pod 模板, zh-Hant: Pod 範本}
    means:
      en: The part of a Deployment from which its pods are made. Rules about placement go there, under `spec.template.spec`.
      zh-Hans: Deployment 中用来生成 Pod 的那一部分。调度规则要写在这里，即 `spec.template.spec` 之下。
      zh-Hant: Deployment 中用來產生 Pod 的那一部分。調度規則要寫在這裡，也就是 `spec.template.spec` 之下。
    words: [template, 模板, 範本]
lesson: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
nodes: {node1: }
pods: {web: node:node1}
checks:
  - goal: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
    pods: pod/web
    pick: running
solution: node1
