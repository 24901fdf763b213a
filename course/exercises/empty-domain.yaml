id: empty-domain
kind: fix
title:
  en: The domain that stays empty
  zh-Hans: 永远空着的拓扑域
  zh-Hant: 永遠空著的拓撲域
lesson:
  en: |
    Four replicas, two workers and `maxSkew: 1` should give two and two. Yet two replicas are Pending. The control-plane
    node counts as a domain as well, and since no pod can get there, the emptiest domain stays at zero.

    Two fields of a constraint say which nodes count. `Honor` leaves out the nodes that the pod can't use for that
    reason. These are the defaults:

    ```yaml
    nodeAffinityPolicy: Honor
    nodeTaintsPolicy: Ignore
    ```
  zh-Hans: |
    四个副本、两个工作节点、`maxSkew: 1`，本该是每个节点两个，却有两个副本 Pending。原因是控制平面节点也算一个拓扑域，而 Pod 去不了那里，最少的域就永远是零。

    约束里有两个字段决定哪些节点计入统计。`Honor` 表示不计入 Pod 因该原因而无法使用的节点。默认值如下：

    ```yaml
    nodeAffinityPolicy: Honor
    nodeTaintsPolicy: Ignore
    ```
  zh-Hant: |
    四個副本、兩個工作節點、`maxSkew: 1`，照理是每個節點兩個，卻有兩個副本 Pending。原因是控制平面節點也算一個拓撲域，而 Pod 去不了那裡，最少的拓撲域就永遠是零。

    限制裡有兩個欄位決定哪些節點列入計算。`Honor` 代表不計入 Pod 因為該原因而無法使用的節點。預設值如下：

    ```yaml
    nodeAffinityPolicy: Honor
    nodeTaintsPolicy: Ignore
    ```
myth:
  en: A spread constraint counts only the nodes that the pod can use.
  zh-Hans: 分布约束只统计 Pod 能使用的节点。
  zh-Hant: 分佈限制只會計算 Pod 能使用的節點。
nodes:
  control: node-role.kubernetes.io/control-plane= node-role.kubernetes.io/control-plane:NoSchedule cpu:4
  worker1: cpu:4
  worker2: cpu:4
file: api.yaml
fixed: [deployment spec.replicas, deployment metadata.name, deployment spec.template.spec.containers]
checks:
  - goal:
      en: All four replicas of `api` run, two on each worker. Leave the container as it is.
      zh-Hans: "`api` 的四个副本全部运行，每个工作节点两个。不要改动容器。"
      zh-Hant: "`api` 的四個副本全部執行，每個工作節點兩個。不要更動容器。"
    running: 4
    runOn: "!node-role.kubernetes.io/control-plane"
    spread: {per: kubernetes.io/hostname, over: "!node-role.kubernetes.io/control-plane"}
  - goal:
      en: "The rule stays strict: if `worker2` were full, only one replica would run."
      zh-Hans: 规则依然严格：如果 `worker2` 已满，就只有一个副本能运行。
      zh-Hant: 規則依然嚴格：如果 `worker2` 已滿，就只有一個副本能執行。
    after: |
      kubectl scale deployment api --replicas=0
      kubectl patch node worker2 --subresource=status -p '{"status":{"allocatable":{"cpu":"100m"}}}'
      kubectl scale deployment api --replicas=4
    running: 1
starter:
  replace: {"          nodeTaintsPolicy: Honor\n": ""}
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
  spec:
    replicas: 4
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api}
      spec:
        containers:
          - name: api
            image: nginx:1.29
            resources:
              requests: {cpu: 500m}
        topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            nodeTaintsPolicy: Honor
            labelSelector:
              matchLabels: {app: api}
hints:
  - en: "What keeps the pods off `control`: their node affinity, or a taint?"
    zh-Hans: 是什么让 Pod 去不了 `control`：节点亲和性，还是污点？
    zh-Hant: 是什麼讓 Pod 去不了 `control`：節點親和性，還是污點？
  - en: "Add `nodeTaintsPolicy: Honor` to the constraint, in line with `topologyKey`."
    zh-Hans: "在约束里加上 `nodeTaintsPolicy: Honor`，与 `topologyKey` 对齐。"
    zh-Hant: "在限制裡加上 `nodeTaintsPolicy: Honor`，與 `topologyKey` 對齊。"
alsoRight:
  - replace: {"          nodeTaintsPolicy: Honor\n": ""}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: node-role.kubernetes.io/control-plane, operator: DoesNotExist}]
mistakes:
  - replace: {"          nodeTaintsPolicy: Honor\n": "", "maxSkew: 1": "maxSkew: 2"}
    message:
      en: "That loosens the rule and hides the cause: with more replicas they would stick again. Keep it strict, and stop counting `control`."
      zh-Hans: 这只是放宽规则、掩盖了原因：副本再多一些又会卡住。请保持严格，改为不统计 `control`。
      zh-Hant: 這只是放寬規則、掩蓋了原因：副本再多一些又會卡住。請維持嚴格，改成不計算 `control`。
  - spec: {tolerations: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}
    message:
      en: Now a replica runs on the control plane. Leave that node out of the count instead.
      zh-Hans: 现在有副本跑到控制平面上了。应该做的是不把那个节点计入统计。
      zh-Hant: 現在有副本跑到控制平面上了。該做的是不把那個節點列入計算。
why:
  en: Once `control` is left out of the count, the emptiest domain is a worker. Its count rises as replicas arrive, so there is always a node that may take the next.
  zh-Hans: 不再统计 `control` 之后，最少的域就是某个工作节点。它的计数会随着副本的到来而增加，所以总有节点能接收下一个。
  zh-Hant: 不再計算 `control` 之後，最少的拓撲域就是某個工作節點。它的數量會隨著副本到來而增加，所以總有節點能接收下一個。
whatIf:
  en: Remove the taint from `control` in the table. How do the four replicas fall now?
  zh-Hans: 在表格里删除 `control` 的污点。现在四个副本怎么分布？
  zh-Hant: 在表格裡移除 `control` 的污點。現在四個副本怎麼分佈？
