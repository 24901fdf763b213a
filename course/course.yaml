format: 1
id: podplace
title:
  en: Where does this pod land?
  zh-Hans: Pod 会落在哪里？
  zh-Hant: Pod 會落在哪裡？
summary:
  en: From your first label to a stuck rollout, one idea at a time. You need to know only that a pod is a running app and a node is a machine.
  zh-Hans: 从第一个标签到卡住的滚动更新，每次只学一个要点。你只需要知道：Pod 是运行中的应用，节点是一台机器。
  zh-Hant: 從第一個標籤到卡住的滾動更新，一次只學一個觀念。你只需要知道：Pod 是執行中的應用程式，節點是一台機器。
languages: [en, zh-Hans, zh-Hant]
chapters:
  - id: basics
    title: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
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
      en: Labels and selectors
      zh-Hans: 标签与选择器
      zh-Hant: 標籤與選擇器
    summary:
      en: Nodes say what they are, and pods say what they need.
      zh-Hans: 节点说明自己是什么，Pod 说明自己要什么。
      zh-Hant: 節點說明自己是什麼，Pod 說明自己要什麼。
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
