id: empty-domain
kind: fix
title:
  en: Leave tainted nodes out of the spread
  zh-Hans: 统计分布时排除有污点的节点
  zh-Hant: 計算分佈時排除有污點的節點
topic: spread
shows: [pods, labels, taints, resources, map, apply, terminal, cheat-sheet, verdicts, what-if]
lesson:
  en: |
    A strict [spread constraint](term:spread) can leave pods Pending while nodes have plenty of room. That happens when
    it counts a [domain](term:domain) that the pods can't enter.

    In this example, three replicas are spread over two racks with `maxSkew: 1`. The only node in `r2` has a taint that
    they don't tolerate.

    ```figure
    nodes:
      alpha: rack=r1
      beta: rack=r2 repair=fan:NoSchedule
    place: db
    replicas: 3
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: rack
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: db}
    fits: [alpha]
    lands: [alpha]
    ```

    Only one replica runs. `r2` still counts, and stays at 0 pods. A second pod in `r1` would make the [skew](term:skew)
    2, so the other replicas wait.

    Two fields of a constraint decide which nodes count. They go in line with `topologyKey`, and these are their
    defaults:

    ```yaml
    nodeAffinityPolicy: Honor
    nodeTaintsPolicy: Ignore
    ```

    The first is about nodes that fail the pod's `nodeSelector` or required node affinity. The second is about nodes
    with a taint that keeps the pod away. `Honor` heeds that obstacle, and so leaves such nodes out of the count.
    `Ignore` ignores the obstacle, and so counts them anyway.

    `api` is spread by `kubernetes.io/hostname`, so each node is a domain. Its four replicas should share two workers,
    but two are Pending.
  zh-Hans: |
    使用严格的[拓扑分布约束](term:spread)时，可能节点还有很多剩余资源，Pod 却一直 Pending。常见的原因是：Pod 根本进不去的[拓扑域](term:domain)，也参与了统计。

    在下面的例子里，三个副本要分布到两个机架，`maxSkew` 是 1。`r2` 里唯一的节点带有污点，而它们不容忍这个污点。

    ```figure
    ```

    结果只有一个副本在运行。`r2` 仍然参与统计，Pod 数永远是 0。再往 `r1` 放一个，[偏差](term:skew)就成了 2，所以其余的副本只能等待。

    约束里有两个字段决定哪些节点参与统计。它们与 `topologyKey` 对齐，默认值如下：

    ```yaml
    nodeAffinityPolicy: Honor
    nodeTaintsPolicy: Ignore
    ```

    第一个针对不满足 `nodeSelector` 或节点亲和性硬策略的节点，第二个针对因为污点而去不了的节点。取值的含义相同：`Honor` 表示考虑这个障碍，所以不统计这些节点；`Ignore` 表示不管这个障碍，所以照样统计。

    `api` 按 `kubernetes.io/hostname` 分布，也就是每个节点各算一个拓扑域。四个副本本该平分到两个工作节点（`control` 以外的节点）上，现在却有两个 Pending。
  zh-Hant: |
    使用嚴格的[拓撲分佈限制](term:spread)時，可能節點還有很多剩餘資源，Pod 卻一直 Pending。常見的原因是：Pod 根本進不去的[拓撲域](term:domain)，也被列入計算。

    在下面的例子裡，三個副本要分佈到兩個機櫃，`maxSkew` 是 1。`r2` 裡唯一的節點帶有污點，而它們不容忍這個污點。

    ```figure
    ```

    結果只有一個副本在執行。`r2` 仍然列入計算，Pod 數永遠是 0。再往 `r1` 放一個，[偏差](term:skew)就成了 2，所以其餘的副本只能等待。

    限制裡有兩個欄位決定哪些節點列入計算。它們與 `topologyKey` 對齊，預設值如下：

    ```yaml
    nodeAffinityPolicy: Honor
    nodeTaintsPolicy: Ignore
    ```

    第一個針對不符合 `nodeSelector` 或節點親和性硬策略的節點，第二個針對因為污點而去不了的節點。值的意思相同：`Honor` 表示考慮這個障礙，所以不計算這些節點；`Ignore` 表示不管這個障礙，所以照樣計算。

    `api` 依 `kubernetes.io/hostname` 分佈，也就是每個節點各算一個拓撲域。四個副本本該平分到兩個工作節點（`control` 以外的節點）上，現在卻有兩個 Pending。
myth:
  en: A spread constraint counts only the nodes that the pod can use.
  zh-Hans: 分布约束只统计 Pod 能使用的节点。
  zh-Hant: 分佈限制只會計算 Pod 能使用的節點。
truth:
  en: By default it also counts nodes whose taints keep the pod away.
  zh-Hans: 默认情况下，Pod 因为污点而去不了的节点也会参与统计。
  zh-Hant: 預設情況下，Pod 因為污點而去不了的節點也會列入計算。
nodes:
  control: node-role.kubernetes.io/control-plane= node-role.kubernetes.io/control-plane:NoSchedule cpu:4
  worker1: cpu:4
  worker2: cpu:4
file: api.yaml
fixed: [deployment spec.replicas, deployment metadata.name, deployment spec.template.spec.containers]
checks:
  - goal:
      en: Run all four replicas of `api`, two on each worker. Don't change the container.
      zh-Hans: 让 `api` 的四个副本全部运行，每个工作节点两个。不要修改容器。
      zh-Hant: 讓 `api` 的四個副本全部執行，每個工作節點兩個。不要修改容器。
    running: 4
    runOn: "!node-role.kubernetes.io/control-plane"
    spread: {per: kubernetes.io/hostname, over: "!node-role.kubernetes.io/control-plane"}
  - goal:
      en: "Keep the rule strict: if `worker2` were full, only one replica may run."
      zh-Hans: 规则要保持严格：如果 `worker2` 已满，只能有一个副本运行。
      zh-Hant: 規則要保持嚴格：如果 `worker2` 已滿，只能有一個副本執行。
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
  - en: "One node stays at 0 pods. What keeps the pods off it: their node affinity, or a taint?"
    zh-Hans: 有一个节点的 Pod 数始终是 0。Pod 为什么去不了那里：是因为节点亲和性，还是污点？
    zh-Hant: 有一個節點的 Pod 數始終是 0。Pod 為什麼去不了那裡：是因為節點親和性，還是污點？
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
      en: "A larger skew only hides the cause: with more replicas, some would be Pending again. Keep the rule strict, and stop counting `control`."
      zh-Hans: 放宽偏差只是掩盖了原因，副本再多一些又会出现 Pending。请保持规则严格，改为不统计 `control`。
      zh-Hant: 放寬偏差只是掩蓋了原因，副本再多一些又會出現 Pending。請保持規則嚴格，改為不計算 `control`。
  - spec: {tolerations: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}
    message:
      en: With that toleration, a replica runs on the control-plane node. Remove it, and leave that node out of the count instead.
      zh-Hans: 加了这条容忍，就会有副本运行在控制平面节点上。请删掉它，改为不统计那个节点。
      zh-Hant: 加了這條容忍，就會有副本在控制平面節點上執行。請刪掉它，改為不計算那個節點。
why:
  en: "`control` counted as a domain with 0 pods, so each worker could have only 1. Once it is left out, the workers are compared only with each other, and take the replicas in turn."
  zh-Hans: "`control` 原先算作一个有 0 个 Pod 的拓扑域，所以每个工作节点最多只能放 1 个。不统计它之后，就只有两个工作节点互相比较，它们会轮流接收副本。"
  zh-Hant: "`control` 原先算成一個有 0 個 Pod 的拓撲域，所以每個工作節點最多只能放 1 個。不計算它之後，就只有兩個工作節點互相比較，它們會輪流接收副本。"
whatIf:
  en: Remove the taint from `control` in the table. It now counts again, and can take pods. How are the four replicas spread?
  zh-Hans: 在表格里删除 `control` 的污点。它又参与统计了，而且可以接收 Pod。现在四个副本怎样分布？
  zh-Hant: 在表格裡刪除 `control` 的污點。它又列入計算了，而且可以接收 Pod。現在四個副本怎麼分佈？
