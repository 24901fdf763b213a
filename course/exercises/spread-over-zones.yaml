id: spread-over-zones
kind: fix
title:
  en: Even over the zones
  zh-Hans: 均匀分布到各可用区
  zh-Hant: 平均分散到各可用區
teaches:
  spread:
    name: {en: topology spread constraint, zh-Hans: 拓扑分布约束, zh-Hant: 拓撲分佈限制}
    means:
      en: A rule that keeps the number of matching pods about equal in each topology domain.
      zh-Hans: 让各拓扑域里匹配的 Pod 数量大致相等的规则。
      zh-Hant: 讓各拓撲域裡符合的 Pod 數量大致相等的規則。
    words: [topologySpreadConstraints, spread constraint, 分布约束, 分佈限制]
  skew:
    name: {en: skew, zh-Hans: 偏差（skew）, zh-Hant: 偏差（skew）}
    means:
      en: How many more matching pods a domain has than the emptiest domain. Zones with 3, 1 and 1 pods give the first a skew of 2. `maxSkew` is the most that is allowed.
      zh-Hans: 某个拓扑域比 Pod 最少的拓扑域多出几个。三个可用区分别有 3、1、1 个 Pod 时，第一个的偏差是 2。`maxSkew` 是允许的最大偏差。
      zh-Hant: 某個拓撲域比 Pod 最少的拓撲域多出幾個。三個可用區分別有 3、1、1 個 Pod 時，第一個的偏差是 2。`maxSkew` 是允許的最大偏差。
    words: [skew, maxSkew, 偏差]
lesson:
  en: |
    This Deployment prefers all three zones, in the hope of using them all. But a bonus that every node gets changes
    nothing.

    A **topology spread constraint** counts the matching pods in each domain. It refuses a node if one more there would
    put its domain over `maxSkew` ahead of the emptiest. `ScheduleAnyway` would make that a mere preference.

    ```yaml
    topologySpreadConstraints:
      - maxSkew: 2
        topologyKey: rack
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: {app: db}
    ```
  zh-Hans: |
    这个 Deployment 同时偏好三个可用区，指望副本因此分散开。可是人人都加分，等于谁都没加。

    **拓扑分布约束**会统计每个拓扑域里匹配的 Pod 数。如果再放一个就会比最少的域多出 `maxSkew` 以上，该域的节点就被拒绝。改用 `ScheduleAnyway` 则只是一种偏好。

    ```yaml
    topologySpreadConstraints:
      - maxSkew: 2
        topologyKey: rack
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: {app: db}
    ```
  zh-Hant: |
    這個 Deployment 同時偏好三個可用區，指望副本因此分散開來。可是人人都加分，等於誰都沒加。

    **拓撲分佈限制**會計算每個拓撲域裡符合的 Pod 數。如果再放一個，和最少的拓撲域相差就會超過 `maxSkew`，該拓撲域的節點就被拒絕。改用 `ScheduleAnyway` 則只是一種偏好。

    ```yaml
    topologySpreadConstraints:
      - maxSkew: 2
        topologyKey: rack
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: {app: db}
    ```
myth:
  en: Preferring all the zones spreads pods across them.
  zh-Hans: 同时偏好所有可用区，Pod 就会分散到各个可用区。
  zh-Hant: 同時偏好所有可用區，Pod 就會分散到各個可用區。
nodes:
  node1: zone=a cpu:16 memory:32Gi
  node2: zone=a cpu:16 memory:32Gi
  node3: zone=a cpu:16 memory:32Gi
  node4: zone=b cpu:4 memory:8Gi
  node5: zone=c cpu:2 memory:4Gi
file: web.yaml
fixed: [deployment spec.replicas, deployment metadata.name]
checks:
  - goal:
      en: All four replicas of `web` run, and no `zone` has two more than another.
      zh-Hans: "`web` 的四个副本全部运行，且任意两个 `zone` 的副本数相差不超过 1。"
      zh-Hant: "`web` 的四個副本全部執行，而且任兩個 `zone` 的副本數相差不超過 1。"
    running: 4
    spread: {per: zone, skew: 1}
  - goal:
      en: If zone `c` could take no pods, two replicas would wait rather than break that rule.
      zh-Hans: 如果可用区 `c` 无法接收 Pod，有两个副本宁可等待，也不打破这条规则。
      zh-Hant: 如果可用區 `c` 無法接收 Pod，有兩個副本寧可等待，也不打破這條規則。
    after: |
      kubectl scale deployment web --replicas=0
      kubectl cordon -l zone=c
      kubectl scale deployment web --replicas=4
    running: 2
    pending: 2
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
          - name: web
            image: nginx:1.29
            resources:
              requests: {cpu: "1", memory: 2Gi}
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                preference:
                  matchExpressions:
                    - key: zone
                      operator: In
                      values: [a, b, c]
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
          - name: web
            image: nginx:1.29
            resources:
              requests: {cpu: "1", memory: 2Gi}
        topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: web}
hints:
  - en: Delete the whole `affinity`, and put `topologySpreadConstraints` in its place.
    zh-Hans: 删掉整个 `affinity`，在原处写上 `topologySpreadConstraints`。
    zh-Hant: 刪掉整個 `affinity`，在原處寫上 `topologySpreadConstraints`。
  - en: "Use `maxSkew: 1` and the zone's key. The pods to count are the replicas themselves, `app: web`."
    zh-Hans: "使用 `maxSkew: 1` 和可用区的标签键。要统计的 Pod 就是这些副本自己，即 `app: web`。"
    zh-Hant: "使用 `maxSkew: 1` 與可用區的標籤鍵。要計算的 Pod 就是這些副本本身，也就是 `app: web`。"
alsoRight:
  - replace: {"            matchLabels: {app: web}": "            matchExpressions: [{key: app, operator: In, values: [web]}]"}
mistakes:
  - replace: {DoNotSchedule: ScheduleAnyway}
    message:
      en: "The zones are even today, but nothing holds them so. A hard rule needs `DoNotSchedule`, `maxSkew: 1` and the zone's key."
      zh-Hans: "眼下是均匀的，但没有任何保证。硬性规则需要 `DoNotSchedule`、`maxSkew: 1` 和可用区的标签键。"
      zh-Hant: "目前是平均的，但沒有任何保證。硬性規則需要 `DoNotSchedule`、`maxSkew: 1` 與可用區的標籤鍵。"
  - spec:
      topologySpreadConstraints: null
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector: {matchLabels: {app: web}}
              topologyKey: zone
    message:
      en: Anti-affinity allows one pod in a zone, so the fourth has nowhere to go. A spread constraint allows any number, kept even.
      zh-Hans: 反亲和性只允许每个可用区一个 Pod，第四个就无处可去了。分布约束不限数量，只要求均匀。
      zh-Hant: 反親和性只允許每個可用區一個 Pod，第四個就無處可去了。分佈限制不限數量，只要求平均。
why:
  en: "With `maxSkew: 1`, no zone gets a second replica until every zone has one. Losing any one zone then leaves at least two of the four."
  zh-Hans: "`maxSkew: 1` 意味着每个可用区都有一个副本之后，才会有可用区得到第二个。这样无论失去哪个可用区，四个副本都至少剩下两个。"
  zh-Hant: "`maxSkew: 1` 代表每個可用區都有一個副本之後，才會有可用區分到第二個。這樣不論失去哪個可用區，四個副本都至少剩下兩個。"
whatIf:
  en: Set `replicas` to 10. Zone `c` has room for only two. How many run, and why do the big nodes stay half empty?
  zh-Hans: 把 `replicas` 改成 10。可用区 `c` 只放得下两个。最后有几个在运行？大节点为什么还空着一大半？
  zh-Hant: 把 `replicas` 改成 10。可用區 `c` 只放得下兩個。最後有幾個在執行？大節點為什麼還空著一大半？
