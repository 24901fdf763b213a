format: 1
id: podplace
title:
  en: Where does this pod land?
  zh-Hans: Pod 会落在哪里？
  zh-Hant: Pod 會落在哪裡？
summary:
  en: Learn how Kubernetes chooses a machine for your app, and how to steer that choice, one small exercise at a time. You need no experience of Kubernetes, and nothing to install.
  zh-Hans: 通过一个个小练习，学会 Kubernetes 如何为应用挑选机器，以及如何控制这个选择。不需要 Kubernetes 基础，也不用安装任何东西。
  zh-Hant: 透過一個個小練習，學會 Kubernetes 如何替應用程式挑選機器，以及如何控制這個選擇。不需要 Kubernetes 基礎，也不必安裝任何東西。
languages: [en, zh-Hans, zh-Hant]
chapters:
  - id: basics
    title:
      en: Pods, nodes and the scheduler
      zh-Hans: Pod、节点与调度器
      zh-Hant: Pod、節點與調度器
    summary:
      en: Start here if Kubernetes is new to you. Run your first pod, and see how it gets a node.
      zh-Hans: 第一次接触 Kubernetes，就从这里开始：运行你的第一个 Pod，看看它是怎样分到节点的。
      zh-Hant: 第一次接觸 Kubernetes，就從這裡開始：執行你的第一個 Pod，看看它是怎麼分到節點的。
    exercises:
      - pods-and-nodes
      - first-manifest
      - apply-it
      - first-kubectl
      - filter-the-nodes
      - score-the-nodes
      - basics-task
  - id: labels
    title:
      en: Labels and nodeSelector
      zh-Hans: 标签与 nodeSelector
      zh-Hant: 標籤與 nodeSelector
    summary:
      en: Put labels on nodes, and send a pod to the nodes that have the labels it needs.
      zh-Hans: 给节点打上标签，让 Pod 只去带有所需标签的节点。
      zh-Hant: 替節點加上標籤，讓 Pod 只去帶有所需標籤的節點。
    exercises:
      - first-label
      - read-the-labels
      - ssd-only
      - quote-the-values
      - pin-to-node
      - labels-task
  - id: node-affinity
    title:
      en: Required node affinity
      zh-Hans: 硬性节点亲和性
      zh-Hant: 硬性節點親和性
    summary:
      en: Say “one of”, “not”, “more than” and “or”.
      zh-Hans: 学会表达“其中之一”“不是”“大于”和“或者”。
      zh-Hant: 學會表達「其中之一」、「不是」、「大於」與「或者」。
    exercises:
      - linux-amd64
      - accelerators
      - keep-off
      - mid-size-nodes
      - east-ssd-or-west
      - copied-from-a-blog
      - node-affinity-task
  - id: preferences
    title:
      en: Preferences and scores
      zh-Hans: 偏好与打分
      zh-Hant: 偏好與評分
    summary:
      en: Several nodes will do. Which one wins?
      zh-Hans: 好几个节点都可以，最终选哪一个？
      zh-Hant: 好幾個節點都可以，最後會選哪一個？
    exercises:
      - prefer-blue
      - prefer-ssd-and-gpu
      - production-first
      - zone-disktype-gpu
      - outweighed
      - preferences-task
  - id: pod-affinity
    title:
      en: Pods beside pods
      zh-Hans: Pod 亲和性与反亲和性
      zh-Hant: Pod 親和性與反親和性
    summary:
      en: Keep pods together, or apart.
      zh-Hans: 让 Pod 彼此靠近，或者彼此远离。
      zh-Hant: 讓 Pod 彼此靠近，或是彼此遠離。
    exercises:
      - beside-the-cache
      - same-rack
      - pods-not-nodes
      - near-if-possible
      - away-from-db
      - three-replicas
      - one-per-node
      - apart-if-possible
      - pod-affinity-task
  - id: taints
    title:
      en: Taints and tolerations
      zh-Hans: 污点与容忍
      zh-Hant: 污點與容忍
    summary:
      en: Nodes get a say too.
      zh-Hans: 节点也有拒绝的权利。
      zh-Hant: 節點也有拒絕的權利。
    exercises:
      - move-the-taint
      - matching-toleration
      - read-the-taints
      - one-dash-too-many
      - dedicated-nodes
      - who-is-evicted
      - time-to-leave
      - past-the-scheduler
      - taints-task
  - id: exam-lab
    title:
      en: "Exam lab: blue and red"
      zh-Hans: 考试实验：blue 与 red
      zh-Hant: 考試實作：blue 與 red
    summary:
      en: Do it the way an exam asks, with kubectl.
      zh-Hans: 按考试的要求，用 kubectl 完成任务。
      zh-Hant: 照考試的要求，用 kubectl 完成任務。
    exercises:
      - where-can-blue-go
      - pending-until-labelled
      - blue-deployment
      - red-deployment
      - exam-lab-task
  - id: maintenance
    title:
      en: Cordon, drain and budgets
      zh-Hans: 封锁、排空与中断预算
      zh-Hant: 封鎖、排空與中斷預算
    summary:
      en: Take a node out of service without taking the app down.
      zh-Hans: 让节点下线，而应用不下线。
      zh-Hant: 讓節點下線，服務卻不中斷。
    exercises:
      - cordon-two
      - drain-a-node
      - budget-blocks-drain
      - maintenance-task
  - id: spreading
    title:
      en: Spreading over zones
      zh-Hans: 跨可用区分布
      zh-Hant: 跨可用區分散
    summary:
      en: Keep the replicas even, so that no one failure takes them all.
      zh-Hans: 让副本均匀分布，一处故障不至于全军覆没。
      zh-Hant: 讓副本平均分散，單一故障就不會全軍覆沒。
    exercises:
      - spread-over-zones
      - missing-zone-label
      - empty-domain
      - spreading-task
  - id: resources
    title:
      en: Requests and priority
      zh-Hans: 资源请求与优先级
      zh-Hant: 資源請求與優先順序
    summary:
      en: When is a node full, and who gives way then?
      zh-Hans: 节点什么时候算满？满了又该谁让位？
      zh-Hant: 節點什麼時候算滿？滿了又該誰讓位？
    exercises:
      - room-by-requests
      - limit-becomes-request
      - make-way
      - resources-task
  - id: on-call
    title:
      en: On call
      zh-Hans: 值班排障
      zh-Hant: 值班排除故障
    summary:
      en: Mistakes that people have made on real clusters. Find the cause, then mend it.
      zh-Hans: 这些都是真实集群里出过的问题。先找原因，再动手修复。
      zh-Hant: 這些都是真實叢集裡發生過的問題。先找出原因，再動手修正。
    exercises:
      - ignored-affinity
      - neither-spot-nor-slow
      - other-namespace
      - first-of-the-group
      - stuck-rollout
      - on-call-task
