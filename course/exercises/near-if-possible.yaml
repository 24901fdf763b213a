id: near-if-possible
kind: write
title:
  en: Near, if possible
  zh-Hans: 尽量靠近
  zh-Hant: 盡量靠近
lesson:
  en: |
    Required pod affinity leaves a pod Pending when its partner is missing or the place is full. If being near only
    saves a little time, **prefer** it. The term is the same as before, wrapped in `podAffinityTerm` and given a
    `weight`:

    ```yaml
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 50
            podAffinityTerm:
              labelSelector:
                matchLabels: {app: queue}
              topologyKey: rack
    ```
  zh-Hans: |
    用硬性 Pod 亲和性时，如果对方不存在或那里已满，Pod 就只能 Pending。如果靠近只是为了快一点，用**软性**规则更合适。条件的写法不变，只是要包在 `podAffinityTerm` 里，再加上 `weight`：

    ```yaml
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 50
            podAffinityTerm:
              labelSelector:
                matchLabels: {app: queue}
              topologyKey: rack
    ```
  zh-Hant: |
    使用硬性 Pod 親和性時，如果對方不存在或那裡已滿，Pod 就只能 Pending。如果靠近只是為了快一點，用**軟性**規則更合適。條件的寫法不變，只是要包在 `podAffinityTerm` 裡，再加上 `weight`：

    ```yaml
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 50
            podAffinityTerm:
              labelSelector:
                matchLabels: {app: queue}
              topologyKey: rack
    ```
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
      en: The pod may run on any node.
      zh-Hans: Pod 可以运行在任何节点上。
      zh-Hant: Pod 可以在任何節點上執行。
    fits: any
  - goal:
      en: It prefers every node in the same `zone` as a pod labelled `app=db`, wherever that is.
      zh-Hans: 无论 `app=db` 的 Pod 在哪里，它都优先选择与之同一 `zone` 的所有节点。
      zh-Hant: 不論 `app=db` 的 Pod 在哪裡，它都優先選擇與其同一個 `zone` 的所有節點。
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
  - en: "`labelSelector` and `topologyKey` both go inside `podAffinityTerm`, and `weight` stands beside it."
    zh-Hans: "`labelSelector` 和 `topologyKey` 都写在 `podAffinityTerm` 里面，`weight` 则与它同级。"
    zh-Hant: "`labelSelector` 與 `topologyKey` 都寫在 `podAffinityTerm` 裡面，`weight` 則和它同一層。"
  - en: "Select `app: db`, with `zone` as the key."
    zh-Hans: "选择 `app: db`，拓扑键用 `zone`。"
    zh-Hant: "選擇 `app: db`，拓撲鍵用 `zone`。"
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
      en: That shuts out the other zone. If the database's zone were full, the pod would wait.
      zh-Hans: 这样另一个可用区就被排除了。数据库所在的可用区一满，Pod 就只能等待。
      zh-Hant: 這樣另一個可用區就被排除了。資料庫所在的可用區一滿，Pod 就只能等待。
  - replace: {"topologyKey: zone": "topologyKey: kubernetes.io/hostname"}
    message:
      en: Only the database's own node earns points this way. Its neighbours in the zone should too.
      zh-Hans: 这样只有数据库所在的那个节点能加分，同一可用区的其他节点也应该加分。
      zh-Hant: 這樣只有資料庫所在的那個節點能加分，同一個可用區的其他節點也應該加分。
why:
  en: Each matching pod adds the weight to every node of its zone. Nothing is filtered out, so the pod runs even when the database's zone has no room.
  zh-Hans: 每个匹配的 Pod 都会给所在可用区的所有节点加上这份权重。没有节点被过滤，所以即使数据库所在的可用区满了，Pod 也能运行。
  zh-Hant: 每個符合的 Pod 都會替所在可用區的所有節點加上這份權重。沒有節點被過濾，所以就算資料庫所在的可用區滿了，Pod 也能執行。
whatIf:
  en: "Change the selector to `app: nothing`, which no pod has. A required rule would leave the pod Pending. Does this one?"
  zh-Hans: "把选择器改成没有任何 Pod 匹配的 `app: nothing`。硬性规则会让 Pod 一直 Pending，这条规则呢？"
  zh-Hant: "把選擇器改成沒有任何 Pod 符合的 `app: nothing`。硬性規則會讓 Pod 一直 Pending，這條規則呢？"
