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
      zh-Hans: 节点亲和性：硬策略
      zh-Hant: 節點親和性：硬策略
    summary:
      en: Choose nodes with “one of”, “not”, “more than” and “or”.
      zh-Hans: 用“其中之一”“不是”“大于”和“或”来挑选节点。
      zh-Hant: 用「其中之一」、「不是」、「大於」和「或」來挑選節點。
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
      zh-Hans: 软策略与打分
      zh-Hant: 軟策略與評分
    summary:
      en: Say which nodes a pod would rather have, and see how the total score decides.
      zh-Hans: 告诉调度器 Pod 更想去哪些节点，再看总分如何决定结果。
      zh-Hant: 告訴調度器 Pod 比較想去哪些節點，再看總分如何決定結果。
    exercises:
      - prefer-blue
      - prefer-ssd-and-gpu
      - production-first
      - zone-disktype-gpu
      - outweighed
      - preferences-task
  - id: pod-affinity
    title:
      en: Pod affinity and anti-affinity
      zh-Hans: Pod 亲和性与反亲和性
      zh-Hant: Pod 親和性與反親和性
    summary:
      en: Put a pod near other pods or away from them, and keep an app's replicas apart.
      zh-Hans: 让 Pod 靠近或避开其他 Pod，并把应用的副本分开放。
      zh-Hant: 讓 Pod 靠近或避開其他 Pod，並把應用程式的副本分開放。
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
      en: Keep pods off a node, let chosen ones in, and decide how long they may stay.
      zh-Hans: 让节点拒绝 Pod，只放行指定的 Pod，并决定它们能停留多久。
      zh-Hant: 讓節點拒絕 Pod，只放行指定的 Pod，並決定它們能停留多久。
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
      en: "Exam lab: working with kubectl"
      zh-Hans: 考试实验：用 kubectl 解题
      zh-Hant: 考試實作：用 kubectl 解題
    summary:
      en: Find out why a pod waits, and create and edit Deployments as an exam asks.
      zh-Hans: 按考试的要求，查出 Pod 为什么在等待，创建并修改 Deployment。
      zh-Hant: 照考試的要求，查出 Pod 為什麼在等待，建立並修改 Deployment。
    exercises:
      - where-can-blue-go
      - pending-until-labelled
      - blue-deployment
      - red-deployment
      - exam-lab-task
  - id: maintenance
    title:
      en: "Node maintenance: cordon and drain"
      zh-Hans: 节点维护：封锁与排空
      zh-Hant: 節點維護：封鎖與排空
    summary:
      en: Take a node out of service while the app keeps running.
      zh-Hans: 让节点下线维护，而服务不中断。
      zh-Hant: 讓節點下線維護，而服務不中斷。
    exercises:
      - cordon-two
      - drain-a-node
      - budget-blocks-drain
      - maintenance-task
  - id: spreading
    title:
      en: Spreading replicas over zones
      zh-Hans: 把副本分布到各可用区
      zh-Hant: 把副本分佈到各可用區
    summary:
      en: Keep replicas even, so that the app survives the loss of a zone.
      zh-Hans: 让副本均匀分布，一个可用区出故障，应用仍能运行。
      zh-Hant: 讓副本平均分佈，一個可用區故障，應用程式仍能運作。
    exercises:
      - spread-over-zones
      - missing-zone-label
      - empty-domain
      - survive-a-zone
      - spreading-task
  - id: resources
    title:
      en: Requests, limits and priority
      zh-Hans: 资源请求、限制与优先级
      zh-Hant: 資源請求、限制與優先順序
    summary:
      en: Work out when a node is full, and let an important pod take the place of a less important one.
      zh-Hans: 算清节点什么时候满，以及满了以后怎样让重要的 Pod 先运行。
      zh-Hant: 算清楚節點什麼時候滿，以及滿了之後如何讓重要的 Pod 先執行。
    exercises:
      - room-by-requests
      - limit-becomes-request
      - one-port-one-pod
      - make-way
      - resources-task
  - id: disks
    title:
      en: Disks that tie a pod down
      zh-Hans: 磁盘与 Pod 的位置
      zh-Hant: 磁碟與 Pod 的位置
    summary:
      en: Give a pod a disk, and see how that disk decides where the pod can run.
      zh-Hans: 给 Pod 一块磁盘，再看磁盘如何决定 Pod 能去哪里。
      zh-Hant: 給 Pod 一塊磁碟，再看磁碟如何決定 Pod 能去哪裡。
    exercises:
      - claim-a-disk
      - disk-in-a-zone
      - wait-for-the-pod
      - local-volume
      - claim-never-binds
      - disks-task
  - id: quotas
    title:
      en: Quotas and limit ranges
      zh-Hans: 资源配额与 LimitRange
      zh-Hant: 資源配額與 LimitRange
    summary:
      en: Find out why pods are missing when none is Pending, and fit them into what a namespace allows.
      zh-Hans: Pod 少了却没有 Pending 时，查出原因，并把它们放进命名空间的配额里。
      zh-Hant: Pod 少了卻沒有 Pending 時，查出原因，並把它們放進命名空間的配額裡。
    exercises:
      - short-of-pods
      - default-requests
      - quotas-task
  - id: workloads
    title:
      en: DaemonSets, StatefulSets and gates
      zh-Hans: DaemonSet、StatefulSet 与调度门控
      zh-Hant: DaemonSet、StatefulSet 與調度閘門
    summary:
      en: Run a pod on every node, give each replica its own disk, and hold a pod back until it may start.
      zh-Hans: 在每个节点上运行一个 Pod，让每个副本有自己的磁盘，以及让 Pod 等到时机成熟再调度。
      zh-Hant: 在每個節點上執行一個 Pod，讓每個副本有自己的磁碟，以及讓 Pod 等到時機成熟再調度。
    exercises:
      - one-on-every-node
      - stateful-set-order
      - scheduling-gate
      - workloads-task
  - id: node-failure
    title:
      en: When a node dies
      zh-Hans: 节点宕机之后
      zh-Hant: 節點當機之後
    summary:
      en: Follow what happens to the pods of a dead node, and bring a database back safely.
      zh-Hans: 看清宕机节点上的 Pod 会经历什么，并安全地恢复数据库。
      zh-Hant: 看清當機節點上的 Pod 會經歷什麼，並安全地恢復資料庫。
    exercises:
      - node-goes-silent
      - out-of-service
      - node-failure-task
  - id: profiles
    title:
      en: Packing, and a second scheduler
      zh-Hans: 装箱与第二个调度器
      zh-Hant: 裝箱與第二個調度器
    summary:
      en: Configure the scheduler to fill nodes, for all pods or only for some.
      zh-Hans: 修改调度器的配置，让全部或部分 Pod 优先把节点装满。
      zh-Hant: 修改調度器的設定，讓全部或部分 Pod 優先把節點裝滿。
    exercises:
      - pack-or-spread
      - second-scheduler
      - profiles-task
  - id: on-call
    title:
      en: "On call: find the cause"
      zh-Hans: 值班排障
      zh-Hant: 值班排除故障
    summary:
      en: Start from a report, find the cause, and mend it.
      zh-Hans: 从故障报告出发，先找原因，再动手修复。
      zh-Hant: 從問題回報出發，先找出原因，再動手修正。
    exercises:
      - ignored-affinity
      - neither-spot-nor-slow
      - other-namespace
      - first-of-the-group
      - stuck-rollout
      - on-call-task
