id: spreading-task
kind: write
title:
  en: "Chapter task: spread over the usable zones"
  zh-Hans: 本章任务：均匀分布到能用的可用区
  zh-Hant: 本章任務：平均分佈到能用的可用區
topic: spread
shows: [pods, labels, taints, resources, map, apply, terminal, cheat-sheet, verdicts, what-if]
view: map
recap:
  en: |
    - A topology spread constraint counts matching pods in each domain. `maxSkew` is how far a domain may get ahead of
      the emptiest.
    - `DoNotSchedule` is strict, and `ScheduleAnyway` is only a preference.
    - A strict constraint refuses nodes that lack its label, and never moves a running pod.
    - A tainted node still counts, unless you set `nodeTaintsPolicy: Honor`.
    - A lost zone's pods are replaced only after about six minutes, so spare replicas must already run in the other zones.
  zh-Hans: |
    - 拓扑分布约束会统计每个拓扑域里匹配的 Pod 数。`maxSkew` 规定一个拓扑域最多可以比最少的那个多几个。
    - `DoNotSchedule` 是必须满足，`ScheduleAnyway` 只是尽量满足。
    - 严格的约束会排除缺少对应标签的节点，但不会移动已在运行的 Pod。
    - 有污点的节点默认也参与统计，除非设置 `nodeTaintsPolicy: Honor`。
    - 故障可用区的 Pod 要过大约六分钟才会被替换，所以备用的副本必须事先就在其他可用区运行。
  zh-Hant: |
    - 拓撲分佈限制會計算每個拓撲域裡符合的 Pod 數。`maxSkew` 規定一個拓撲域最多可以比最少的那個多幾個。
    - `DoNotSchedule` 是必須滿足，`ScheduleAnyway` 只是盡量滿足。
    - 嚴格的限制會排除缺少對應標籤的節點，但不會移動已在執行的 Pod。
    - 有污點的節點預設也列入計算，除非設定 `nodeTaintsPolicy: Honor`。
    - 故障可用區的 Pod 要過大約六分鐘才會被取代，所以備用的副本必須事先就在其他可用區執行。
lesson:
  en: |
    Last month, one zone lost power and took most of `search` with it. That must not happen again. The company is also
    building a third zone, `north`. Its node is tainted until the network there has been tested, and `search` should use
    it from then on without a new manifest.
  zh-Hans: |
    上个月有个可用区停电，`search` 的大部分副本一起停了，这种事不能再发生。公司正在建设第三个可用区 `north`，在网络测试完成之前，那里的节点一直带着污点。等污点删除后，`search` 不用修改清单就应该能用上它。
  zh-Hant: |
    上個月有個可用區停電，`search` 的大部分副本一起停了，這種事不能再發生。公司正在建置第三個可用區 `north`，在網路測試完成之前，那裡的節點一直帶著污點。等污點刪除後，`search` 不用修改資訊清單就應該能用上它。
nodes:
  east1: topology.kubernetes.io/zone=east cpu:8
  east2: topology.kubernetes.io/zone=east cpu:8
  west1: topology.kubernetes.io/zone=west cpu:4
  north1: topology.kubernetes.io/zone=north testing=network:NoSchedule cpu:4
file: search.yaml
fixed: [deployment spec.replicas, deployment metadata.name, deployment spec.template.spec.containers]
checks:
  - goal:
      en: "Run all six replicas of `search`: three in `east`, three in `west`. Don't change the container."
      zh-Hans: 让 `search` 的六个副本全部运行，`east` 和 `west` 各三个。不要修改容器。
      zh-Hant: 讓 `search` 的六個副本全部執行，`east` 和 `west` 各三個。不要修改容器。
    running: 6
    runOn: topology.kubernetes.io/zone in (east,west)
    spread: {per: topology.kubernetes.io/zone, over: "topology.kubernetes.io/zone in (east,west)"}
  - goal:
      en: "Be strict: if `west` were full, only one replica may run."
      zh-Hans: 规则要严格：如果 `west` 已满，只能有一个副本运行。
      zh-Hant: 規則要嚴格：如果 `west` 已滿，只能有一個副本執行。
    after: |
      kubectl scale deployment search --replicas=0
      kubectl patch node west1 --subresource=status -p '{"status":{"allocatable":{"cpu":"100m"}}}'
      kubectl scale deployment search --replicas=6
    running: 1
  - goal:
      en: If `north` lost its taint, six new replicas must go two to each zone.
      zh-Hans: 如果 `north` 的污点被删除，重新创建的六个副本要每个可用区两个。
      zh-Hant: 如果 `north` 的污點被刪除，重新建立的六個副本要每個可用區兩個。
    after: |
      kubectl scale deployment search --replicas=0
      kubectl taint node north1 testing-
      kubectl scale deployment search --replicas=6
    running: 6
    spread: {per: topology.kubernetes.io/zone}
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: search
  spec:
    replicas: 6
    selector:
      matchLabels: {app: search}
    template:
      metadata:
        labels: {app: search}
      spec:
        containers:
          - name: search
            image: nginx:1.29
            resources:
              requests: {cpu: 500m}
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: search
  spec:
    replicas: 6
    selector:
      matchLabels: {app: search}
    template:
      metadata:
        labels: {app: search}
      spec:
        containers:
          - name: search
            image: nginx:1.29
            resources:
              requests: {cpu: 500m}
        topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            nodeTaintsPolicy: Honor
            labelSelector:
              matchLabels: {app: search}
alsoRight:
  - replace: {"            matchLabels: {app: search}": "            matchExpressions: [{key: app, operator: In, values: [search]}]"}
mistakes:
  - replace: {"          nodeTaintsPolicy: Honor\n": ""}
    message:
      en: "`north` counts as a zone with 0 pods, so the other zones get only one each. Leave out the nodes that a taint closes."
      zh-Hans: "`north` 被算作一个有 0 个 Pod 的可用区，所以其他可用区只能各放一个。请不要统计因为污点而去不了的节点。"
      zh-Hant: "`north` 被算成一個有 0 個 Pod 的可用區，所以其他可用區只能各放一個。請不要計算因為污點而去不了的節點。"
  - replace: {DoNotSchedule: ScheduleAnyway}
    message:
      en: That is only a preference. If `west` were full, every replica would go to `east`.
      zh-Hans: 这只是尽量满足。如果 `west` 已满，所有副本都会去 `east`。
      zh-Hant: 這只是盡量滿足。如果 `west` 已滿，所有副本都會去 `east`。
  - replace: {"topologyKey: topology.kubernetes.io/zone": "topologyKey: kubernetes.io/hostname"}
    message:
      en: That spreads the replicas over nodes. `east` has two nodes, so it gets more than its share. Spread over zones.
      zh-Hans: 这是按节点分布。`east` 有两个节点，分到的副本就多了。请按可用区分布。
      zh-Hant: 這是依節點分佈。`east` 有兩個節點，分到的副本就多了。請依可用區分佈。
  - replace: {"          nodeTaintsPolicy: Honor\n": ""}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [east, west]}]
    message:
      en: That works today, but it would keep `search` out of `north` after the taint is gone. Let the taint decide whether a node counts.
      zh-Hans: 现在这样可以，但污点删除后，`search` 仍然去不了 `north`。请根据污点来决定节点是否参与统计。
      zh-Hant: 現在這樣可以，但污點刪除後，`search` 仍然去不了 `north`。請根據污點來決定節點是否列入計算。
  - replace: {"topologyKey: topology.kubernetes.io/zone": "topologyKey: zone"}
    message:
      en: These nodes have no label named `zone`, so all of them are refused. Read the key in the table.
      zh-Hans: 这些节点没有名为 `zone` 的标签，所以全部被排除了。请看看表格里的键是怎么写的。
      zh-Hant: 這些節點沒有名為 `zone` 的標籤，所以全部被排除了。請看看表格裡的鍵是怎麼寫的。
why:
  en: "The constraint compares zones, so it doesn't matter that `east` has more nodes. With `nodeTaintsPolicy: Honor`, `north` is left out only while it is tainted. After that it counts like the others, for pods that are placed from then on."
  zh-Hans: "约束比较的是可用区，所以 `east` 节点多也没有关系。设置了 `nodeTaintsPolicy: Honor`，`north` 只在带有污点期间不参与统计。污点删除后再调度的 Pod，就会把它和其他可用区同等看待。"
  zh-Hant: "限制比較的是可用區，所以 `east` 節點多也沒有關係。設定了 `nodeTaintsPolicy: Honor`，`north` 只在帶有污點期間不列入計算。污點刪除後再調度的 Pod，就會把它和其他可用區同等看待。"
whatIf:
  en: Press **Apply**, and run `kubectl taint node north1 testing-`. No pod moves. Now run `kubectl scale deployment search --replicas=9`. Where do the three new pods go?
  zh-Hans: 按**应用**，再运行 `kubectl taint node north1 testing-`，Pod 都不会移动。接着运行 `kubectl scale deployment search --replicas=9`，三个新 Pod 去了哪里？
  zh-Hant: 按**套用**，再執行 `kubectl taint node north1 testing-`，Pod 都不會移動。接著執行 `kubectl scale deployment search --replicas=9`，三個新 Pod 去了哪裡？
