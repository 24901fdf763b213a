id: near-if-possible
kind: write
title:
  en: Preferred pod affinity
  zh-Hans: Pod 亲和性的软策略
  zh-Hant: Pod 親和性的軟策略
topic: pod-affinity
shows: [labels, pods, map, cheat-sheet, verdicts]
view: map
lesson:
  en: |
    Required pod affinity leaves a pod [Pending](term:pending) if the other pod is missing, or if the nodes near it are
    full. When being close only saves a little time, that is too strict. Use a [preference](term:preference) instead.

    This one goes under the pod's `spec`. It says: “If you can, put me in the same rack as a pod labelled `app=queue`.”

    ```yaml
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 30
            podAffinityTerm:
              labelSelector:
                matchLabels: {app: queue}
              topologyKey: rack
    ```

    `labelSelector` and `topologyKey` mean the same as before, but they now stand inside `podAffinityTerm`. Beside that
    is a [weight](term:weight), from 1 to 100.

    In the figure, `worker` has this preference, and `queue` runs in rack `a`.

    ```figure
    nodes:
      alpha: rack=a
      beta: rack=a
      gamma: rack=b
    pods:
      queue: app=queue node:alpha cpu:1
    place: worker cpu:1
    spec:
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 30
              podAffinityTerm:
                labelSelector:
                  matchLabels: {app: queue}
                topologyKey: rack
    fits: [alpha, beta, gamma]
    lands: [beta]
    ```

    All three nodes pass. `alpha` and `beta` are in the queue's rack, so each earns the weight of 30, and `gamma` earns
    nothing. `beta` wins because it has more free CPU than `alpha`.

    So each matching pod adds the weight to every node in its [topology domain](term:domain), and no node is ruled out.

    Your `api` pod is faster near its database, but it works from anywhere.
  zh-Hans: |
    用硬策略时，如果要靠近的 Pod 不存在，或者它附近的节点都满了，新 Pod 就只能 [Pending](term:pending)。如果靠近只是为了快一点，这就太严格了，应该改用[软策略](term:preference)。

    下面这条规则写在 Pod 的 `spec` 下，意思是：“尽量让我和带 `app=queue` 标签的 Pod 在同一个机架。”

    ```yaml
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 30
            podAffinityTerm:
              labelSelector:
                matchLabels: {app: queue}
              topologyKey: rack
    ```

    `labelSelector` 和 `topologyKey` 的含义不变，只是要写在 `podAffinityTerm` 里面。与 `podAffinityTerm` 同级的 `weight` 是[权重](term:weight)，取值 1 到 100。

    下图中，`worker` 带有这条软策略，`queue` 运行在机架 `a`。

    ```figure
    ```

    三个节点都能通过。`alpha` 和 `beta` 与 `queue` 在同一个机架，各得到权重 30，`gamma` 则没有。`beta` 剩余的 CPU 比 `alpha` 多，所以最终胜出。

    也就是说，每有一个匹配的 Pod，它所在[拓扑域](term:domain)的所有节点就加一次权重；任何节点都不会被排除。

    你的 `api` Pod 离数据库近一些会更快，但放在哪里都能工作。
  zh-Hant: |
    用硬策略時，如果要靠近的 Pod 不存在，或是它附近的節點都滿了，新的 Pod 就只能 [Pending](term:pending)。如果靠近只是為了快一點，這就太嚴格了，應該改用[軟策略](term:preference)。

    下面這條規則寫在 Pod 的 `spec` 底下，意思是：「盡量讓我和帶 `app=queue` 標籤的 Pod 在同一個機櫃。」

    ```yaml
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 30
            podAffinityTerm:
              labelSelector:
                matchLabels: {app: queue}
              topologyKey: rack
    ```

    `labelSelector` 和 `topologyKey` 的意思不變，只是要寫在 `podAffinityTerm` 裡面。和 `podAffinityTerm` 同一層的 `weight` 是[權重](term:weight)，範圍是 1 到 100。

    下圖中，`worker` 帶有這條軟策略，`queue` 在機櫃 `a` 執行。

    ```figure
    ```

    三個節點都能通過。`alpha` 和 `beta` 與 `queue` 在同一個機櫃，各得到權重 30，`gamma` 則沒有。`beta` 剩餘的 CPU 比 `alpha` 多，所以最後勝出。

    也就是說，每有一個符合的 Pod，它所在[拓撲域](term:domain)的所有節點就加一次權重；任何節點都不會被排除。

    你的 `api` Pod 離資料庫近一點會比較快，但放在哪裡都能運作。
nodes:
  node1: zone=east
  node2: zone=east
  node3: zone=west
  node4: zone=west
pods:
  db: app=db node:node3
  mail: app=mail node:node1
variants:
  - pods:
      db: app=db node:node2
      mail: app=mail node:node4
checks:
  - goal:
      en: Let the pod run on any node.
      zh-Hans: 让 Pod 可以调度到任何节点。
      zh-Hant: 讓 Pod 可以調度到任何節點。
    fits: any
  - goal:
      en: Make it prefer every node in the same `zone` as a pod labelled `app=db`, wherever that pod runs.
      zh-Hans: 无论 `app=db` 的 Pod 在哪里，都优先选择和它同一个 `zone` 的所有节点。
      zh-Hant: 不論 `app=db` 的 Pod 在哪裡，都優先選擇和它同一個 `zone` 的所有節點。
    prefers: [{beside: app=db, per: zone}, {apart: app=db, per: zone}]
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: api
  spec:
    containers:
      - name: api
        image: nginx:1.29
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: api
  spec:
    containers:
      - name: api
        image: nginx:1.29
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 50
            podAffinityTerm:
              labelSelector:
                matchLabels: {app: db}
              topologyKey: zone
hints:
  - en: Put the lesson's rule under `spec`, with `affinity` in line with `containers`. Any weight will do.
    zh-Hans: 把课文里的规则写到 `spec` 下，让 `affinity` 与 `containers` 对齐。权重写多少都可以。
    zh-Hant: 把課文裡的規則寫到 `spec` 底下，讓 `affinity` 與 `containers` 對齊。權重寫多少都可以。
  - en: "Change two things: `matchLabels: {app: db}`, and `topologyKey: zone`."
    zh-Hans: "要改两处：`matchLabels: {app: db}` 和 `topologyKey: zone`。"
    zh-Hant: "要改兩個地方：`matchLabels: {app: db}` 和 `topologyKey: zone`。"
alsoRight:
  - replace: {"weight: 50": "weight: 1", "matchLabels: {app: db}": "matchExpressions: [{key: app, operator: In, values: [db]}]"}
mistakes:
  - spec:
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution: null
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector: {matchLabels: {app: db}}
              topologyKey: zone
    message:
      en: A required rule refuses the other zone, so the pod would wait if the database's zone were full. Use a preferred rule.
      zh-Hans: 硬策略会排除另一个可用区，数据库所在的可用区一满，Pod 就只能等待。请改用软策略。
      zh-Hant: 硬策略會排除另一個可用區，資料庫所在的可用區一滿，Pod 就只能等待。請改用軟策略。
  - replace: {"topologyKey: zone": "topologyKey: kubernetes.io/hostname"}
    message:
      en: With this `topologyKey`, only the database's own node earns the weight. Every node in its zone should earn it.
      zh-Hans: 用这个 `topologyKey`，只有数据库所在的那个节点能加分。同一个可用区的所有节点都应该加分。
      zh-Hant: 用這個 `topologyKey`，只有資料庫所在的那個節點能加分。同一個可用區的所有節點都應該加分。
why:
  en: "`db` runs in the zone `west`, so `node3` and `node4` both earn your weight. The nodes in `east` still pass, so the pod can run there if `west` is full."
  zh-Hans: "`db` 运行在 `west` 可用区，所以 `node3` 和 `node4` 都得到了你设的权重。`east` 的节点依然能通过，`west` 满了，Pod 还可以去那里。"
  zh-Hant: "`db` 在 `west` 可用區執行，所以 `node3` 和 `node4` 都得到了你設的權重。`east` 的節點依然能通過，`west` 滿了，Pod 還可以去那裡。"
whatIf:
  en: "Change `app: db` to `app: nothing`, which no pod has. A required rule would leave the pod Pending. Does this one?"
  zh-Hans: "把 `app: db` 改成 `app: nothing`，没有 Pod 带这个标签。换成硬策略，Pod 会一直 Pending；这条软策略呢？"
  zh-Hant: "把 `app: db` 改成 `app: nothing`，沒有 Pod 帶這個標籤。換成硬策略，Pod 會一直 Pending；這條軟策略呢？"
