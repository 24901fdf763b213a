id: beside-the-cache
kind: write
title:
  en: Beside the cache
  zh-Hans: 和缓存放在一起
  zh-Hant: 和快取放在一起
teaches:
  pod-affinity:
    name: {en: pod affinity, zh-Hans: Pod 亲和性, zh-Hant: Pod 親和性}
    means:
      en: A rule that places a pod near other pods, which it chooses by their labels.
      zh-Hans: 让 Pod 靠近其他 Pod 的规则；要靠近谁，由对方的标签决定。
      zh-Hant: 讓 Pod 靠近其他 Pod 的規則；要靠近誰，由對方的標籤決定。
    words: [podAffinity, pod affinity, Pod 亲和, Pod 親和]
  domain:
    name: {en: topology domain, zh-Hans: 拓扑域, zh-Hant: 拓撲域}
    means:
      en: "All the nodes that have the same value of one label. `topologyKey` names that label. With `topologyKey: zone`, each zone is one domain."
      zh-Hans: "某个标签取值相同的所有节点，这个标签由 `topologyKey` 指定。例如 `topologyKey: zone` 时，每个可用区就是一个拓扑域。"
      zh-Hant: "某個標籤值相同的所有節點，這個標籤由 `topologyKey` 指定。例如 `topologyKey: zone` 時，每個可用區就是一個拓撲域。"
    words: [topologyKey, domain, domains, 拓扑域, 拓撲域]
  label-selector:
    name: {en: labelSelector, zh-Hans: labelSelector, zh-Hant: labelSelector}
    means:
      en: The part of a rule that says which pods it is about, by their labels.
      zh-Hans: 规则中用标签指明“针对哪些 Pod”的部分。
      zh-Hant: 規則中用標籤指明「針對哪些 Pod」的部分。
    words: [labelSelector, matchLabels]
lesson:
  en: |
    Sometimes what matters about a node is who is already there. **Pod affinity** finds pods with a `labelSelector`,
    then asks for a node in the same place as one of them.

    `topologyKey` names the node label that defines a place. With `zone` it is a whole zone. With
    `kubernetes.io/hostname` it is one node.

    ```yaml
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: queue}
            topologyKey: zone
    ```
  zh-Hans: |
    有时候，重要的不是节点本身，而是上面已经运行着谁。**Pod 亲和性**先用 `labelSelector` 找到一些 Pod，再要求和其中之一处在同一位置。

    `topologyKey` 指定用哪个节点标签来划分位置：用 `zone` 就是整个可用区，用 `kubernetes.io/hostname` 就是单个节点。

    ```yaml
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: queue}
            topologyKey: zone
    ```
  zh-Hant: |
    有時候，重要的不是節點本身，而是上面已經有誰在執行。**Pod 親和性**先用 `labelSelector` 找出一些 Pod，再要求和其中之一位在同一個位置。

    `topologyKey` 指定用哪個節點標籤來劃分位置：用 `zone` 就是整個可用區，用 `kubernetes.io/hostname` 就是單一節點。

    ```yaml
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: queue}
            topologyKey: zone
    ```
nodes:
  node1: zone=east
  node2: zone=west
  node3: zone=west
pods:
  cache: app=cache node:node3
  mail: app=mail node:node1
variants:
  - pods:
      cache: app=cache node:node1
      cache-2: app=cache node:node2
      mail: app=mail node:node3
checks:
  - goal:
      en: The pod may run exactly on the nodes that have a pod labelled `app=cache`, wherever those are.
      zh-Hans: 无论带 `app=cache` 标签的 Pod 在哪里，这个 Pod 都能且只能运行在它们所在的节点上。
      zh-Hant: 不論帶有 `app=cache` 標籤的 Pod 在哪裡，這個 Pod 都可以且只能在它們所在的節點上執行。
    fits: {beside: app=cache}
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
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: cache}
            topologyKey: kubernetes.io/hostname
hints:
  - en: "Start from the lesson's snippet, under `spec`. The selector must find the cache: `app: cache`."
    zh-Hans: "把课文里的片段写到 `spec` 下。选择器要找的是缓存：`app: cache`。"
    zh-Hant: "把課文裡的片段寫到 `spec` 底下。選擇器要找的是快取：`app: cache`。"
  - en: The same zone isn't close enough. Use the key that is different on every node.
    zh-Hans: 同一个可用区还不够近，要用每个节点取值都不同的那个键。
    zh-Hant: 同一個可用區還不夠近，要用每個節點的值都不同的那個鍵。
alsoRight:
  - replace: {"matchLabels: {app: cache}": "matchExpressions: [{key: app, operator: In, values: [cache]}]"}
mistakes:
  - replace: {kubernetes.io/hostname: zone}
    message:
      en: With `zone` as the key, any node in the cache's zone will do. For the same node, use `kubernetes.io/hostname`.
      zh-Hans: 以 `zone` 为拓扑键时，缓存所在可用区的任何节点都行。要在同一节点，请用 `kubernetes.io/hostname`。
      zh-Hant: 以 `zone` 為拓撲鍵時，快取所在可用區的任何節點都可以。要在同一個節點，請用 `kubernetes.io/hostname`。
  - spec: {affinity: null, nodeSelector: {app: cache}}
    message:
      en: No node passes this rule. `app=cache` is a label of a pod, so only the `labelSelector` of a `podAffinity` can find it.
      zh-Hans: 没有节点能通过这条规则。`app=cache` 是 Pod 的标签，只有 `podAffinity` 的 `labelSelector` 才找得到。
      zh-Hant: 沒有節點能通過這條規則。`app=cache` 是 Pod 的標籤，只有 `podAffinity` 的 `labelSelector` 才找得到。
why:
  en: The scheduler finds the pods labelled `app=cache` and notes the hostname of each one's node. Only nodes with one of those hostnames pass, so the rule holds wherever the cache happens to be.
  zh-Hans: 调度器先找到带 `app=cache` 标签的 Pod，记下它们所在节点的主机名。只有主机名在其中的节点才能通过，所以无论缓存在哪里，规则都成立。
  zh-Hant: 調度器先找出帶有 `app=cache` 標籤的 Pod，記下它們所在節點的主機名稱。只有主機名稱在其中的節點才能通過，所以不論快取在哪裡，規則都成立。
whatIf:
  en: Run `kubectl delete pod cache`. Where can a new `api` pod go now?
  zh-Hans: 运行 `kubectl delete pod cache`。现在新的 `api` Pod 还能去哪里？
  zh-Hant: 執行 `kubectl delete pod cache`。現在新的 `api` Pod 還能去哪裡？
