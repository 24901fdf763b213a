id: spread-over-zones
kind: fix
title:
  en: Spread replicas evenly over zones
  zh-Hans: 把副本均匀分布到各可用区
  zh-Hant: 把副本平均分佈到各可用區
topic: spread
shows: [pods, labels, resources, map, apply, terminal, cheat-sheet, verdicts, what-if]
view: map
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
    If most replicas are in one [zone](term:zone), one power cut can stop most of your app. Required
    [anti-affinity](term:anti-affinity) can keep replicas apart, but allows only one per zone. A **topology spread
    constraint** allows many, and keeps their numbers close.

    Say three racks hold 3, 2 and 1 pods of `db`, and we allow a difference of at most 2.

    ```figure
    nodes:
      alpha: rack=r1
      beta: rack=r2
      gamma: rack=r3
    pods:
      db-1: app=db node:alpha
      db-2: app=db node:alpha
      db-3: app=db node:alpha
      db-4: app=db node:beta
      db-5: app=db node:beta
      db-6: app=db node:gamma
    place: db-7 app=db
    spec:
      topologySpreadConstraints:
        - maxSkew: 2
          topologyKey: rack
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: db}
    fits: [beta, gamma]
    lands: [gamma]
    ```

    A new pod in `r1` would make 4, which is 3 more than the emptiest rack has. That is too many, so `alpha` is refused.
    In `r2` it would make 3, only 2 more, so `beta` passes, as does `gamma`.

    That difference is called the **skew**. Write the rule in the pod template, in line with `containers`:

    ```yaml
    topologySpreadConstraints:
      - maxSkew: 2
        topologyKey: rack
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: {app: db}
    ```

    - `maxSkew` is the largest skew allowed.
    - `topologyKey` is the node label that groups nodes into [domains](term:domain), here racks.
    - `DoNotSchedule` makes the rule strict. `ScheduleAnyway` would make it only a preference.
    - `labelSelector` says which pods to count.

    The author of `web` tried to spread it by preferring all three zones. That gives every node the same points, so it
    changes nothing.
  zh-Hans: |
    如果大部分副本都在同一个[可用区](term:zone)，一次停电就可能让应用瘫痪大半。[反亲和性](term:anti-affinity)的硬策略能把副本分开，但每个可用区只能放一个；**拓扑分布约束**则允许放多个，同时让各处的数量保持接近。

    假设三个机架上分别有 3、2、1 个 `db` 的 Pod，我们规定最多相差 2 个。

    ```figure
    ```

    新 Pod 如果放进 `r1`，那里就有 4 个，比最少的机架多 3 个，超出了规定，所以 `alpha` 被排除。放进 `r2` 是 3 个，只多 2 个，所以 `beta` 可以，`gamma` 当然也可以。

    这个差值叫做**偏差**（skew）。规则写在 Pod 模板里，与 `containers` 对齐：

    ```yaml
    topologySpreadConstraints:
      - maxSkew: 2
        topologyKey: rack
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: {app: db}
    ```

    - `maxSkew`：允许的最大偏差。
    - `topologyKey`：按哪个节点标签划分[拓扑域](term:domain)，这里是按机架。
    - `DoNotSchedule`：必须满足，否则不调度。换成 `ScheduleAnyway` 就只是尽量满足。
    - `labelSelector`：统计哪些 Pod。

    `web` 的作者想让副本分散开，于是用软策略同时偏好三个可用区。但这样每个节点加的分都一样，等于没加。
  zh-Hant: |
    如果大部分副本都在同一個[可用區](term:zone)，一次停電就可能讓應用程式癱瘓大半。[反親和性](term:anti-affinity)的硬策略能把副本分開，但每個可用區只能放一個；**拓撲分佈限制**則允許放多個，同時讓各處的數量保持接近。

    假設三個機櫃上分別有 3、2、1 個 `db` 的 Pod，我們規定最多相差 2 個。

    ```figure
    ```

    新 Pod 如果放進 `r1`，那裡就有 4 個，比最少的機櫃多 3 個，超出了規定，所以 `alpha` 被排除。放進 `r2` 是 3 個，只多 2 個，所以 `beta` 可以，`gamma` 當然也可以。

    這個差值叫做**偏差**（skew）。規則寫在 Pod 範本裡，與 `containers` 對齊：

    ```yaml
    topologySpreadConstraints:
      - maxSkew: 2
        topologyKey: rack
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: {app: db}
    ```

    - `maxSkew`：允許的最大偏差。
    - `topologyKey`：依哪個節點標籤劃分[拓撲域](term:domain)，這裡是依機櫃。
    - `DoNotSchedule`：必須滿足，否則不調度。換成 `ScheduleAnyway` 就只是盡量滿足。
    - `labelSelector`：計算哪些 Pod。

    `web` 的作者想讓副本分散開，於是用軟策略同時偏好三個可用區。但這樣每個節點加的分都一樣，等於沒加。
myth:
  en: Preferring all the zones spreads pods across them.
  zh-Hans: 同时偏好所有可用区，Pod 就会分散到各个可用区。
  zh-Hant: 同時偏好所有可用區，Pod 就會分散到各個可用區。
truth:
  en: Every node gets the same points, so the ranking stays as it was.
  zh-Hans: 每个节点加的分都一样，排名不会有任何变化。
  zh-Hant: 每個節點加的分都一樣，排名不會有任何變化。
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
      en: Run all four replicas of `web`, so that the counts in any two zones differ by at most 1.
      zh-Hans: 让 `web` 的四个副本全部运行，且任意两个可用区的副本数最多相差 1。
      zh-Hant: 讓 `web` 的四個副本全部執行，且任兩個可用區的副本數最多相差 1。
    running: 4
    spread: {per: zone, skew: 1}
  - goal:
      en: "Make the rule strict: if zone `c` could take no pods, two replicas must stay Pending."
      zh-Hans: 这条规则必须严格遵守：如果可用区 `c` 无法接收 Pod，要有两个副本保持 Pending。
      zh-Hant: 這條規則必須嚴格遵守：如果可用區 `c` 無法接收 Pod，要有兩個副本保持 Pending。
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
  - en: Delete the whole `affinity` block, and write `topologySpreadConstraints` in its place.
    zh-Hans: 删掉整段 `affinity`，在原来的位置写上 `topologySpreadConstraints`。
    zh-Hant: 刪掉整段 `affinity`，在原來的位置寫上 `topologySpreadConstraints`。
  - en: "Change three things in the lesson's example. The largest difference is 1, the nodes' label is `zone`, and the pods to count are the replicas themselves, `app: web`."
    zh-Hans: "课文里的例子要改三处：最大偏差是 1，节点标签是 `zone`，要统计的 Pod 是这些副本自己，即 `app: web`。"
    zh-Hant: "課文裡的例子要改三處：最大偏差是 1，節點標籤是 `zone`，要計算的 Pod 是這些副本自己，即 `app: web`。"
alsoRight:
  - replace: {"            matchLabels: {app: web}": "            matchExpressions: [{key: app, operator: In, values: [web]}]"}
mistakes:
  - replace: {DoNotSchedule: ScheduleAnyway}
    message:
      en: The zones are even today, but `ScheduleAnyway` is only a preference, which the scheduler may break. A strict rule needs `DoNotSchedule`.
      zh-Hans: 现在看起来是均匀的，但 `ScheduleAnyway` 只是尽量满足，调度器可以不遵守。严格的规则要用 `DoNotSchedule`。
      zh-Hant: 現在看起來是平均的，但 `ScheduleAnyway` 只是盡量滿足，調度器可以不遵守。嚴格的規則要用 `DoNotSchedule`。
  - spec:
      topologySpreadConstraints: null
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector: {matchLabels: {app: web}}
              topologyKey: zone
    message:
      en: Anti-affinity allows only one replica in each zone, so the fourth stays Pending. Use a spread constraint, which allows several.
      zh-Hans: 反亲和性只允许每个可用区一个副本，第四个就只能 Pending。请改用拓扑分布约束，它允许放多个。
      zh-Hant: 反親和性只允許每個可用區一個副本，第四個就只能 Pending。請改用拓撲分佈限制，它允許放多個。
why:
  en: "With `maxSkew: 1`, no zone gets a second replica until every zone has one. Four replicas therefore fall as 2, 1 and 1. Whichever zone fails, at least two keep running. Press **What if** (the lightning bolt) to lose each zone in turn, and read the column Worst."
  zh-Hans: "`maxSkew: 1` 时，要等每个可用区都有了一个副本，才能放第二个。所以四个副本的分布是 2、1、1。不管哪个可用区出故障，都至少还有两个在运行。按**故障推演**（闪电图标）让各可用区逐个宕机，看看“最差”那一列。"
  zh-Hant: "`maxSkew: 1` 時，要等每個可用區都有了一個副本，才能放第二個。所以四個副本的分佈是 2、1、1。不管哪個可用區故障，都至少還有兩個在執行。按**故障推演**（閃電圖示）讓各可用區逐一當機，看看「最差」那一欄。"
whatIf:
  en: Set `replicas` to 10. Zone `c` has room for only two. How many replicas run, and why do the rest wait although zone `a` has room?
  zh-Hans: 把 `replicas` 改成 10。可用区 `c` 只放得下两个。最后有几个副本在运行？可用区 `a` 明明还有剩余资源，其余的为什么还在等待？
  zh-Hant: 把 `replicas` 改成 10。可用區 `c` 只放得下兩個。最後有幾個副本在執行？可用區 `a` 明明還有剩餘資源，其餘的為什麼還在等待？
