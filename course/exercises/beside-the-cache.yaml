id: beside-the-cache
kind: write
title:
  en: "Pod affinity: run beside another pod"
  zh-Hans: Pod 亲和性：和另一个 Pod 放在一起
  zh-Hant: Pod 親和性：和另一個 Pod 放在一起
topic: pod-affinity
shows: [terminal, labels, pods, map, cheat-sheet, verdicts]
view: map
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
    Two pods that talk to each other a lot work faster when they are close. [Node affinity](term:node-affinity) can't
    arrange that, because it sees only the labels of nodes. **Pod affinity** looks at the labels of the pods that are
    already there.

    This rule goes under a pod's `spec`. It says: “Put me in the same [zone](term:zone) as a pod labelled `app=queue`.”

    ```yaml
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: queue}
            topologyKey: zone
    ```

    In the figure, `worker` has this rule, and `queue` runs on `alpha`.

    ```figure
    nodes:
      alpha: zone=north
      beta: zone=north
      gamma: zone=south
    pods:
      queue: app=queue node:alpha cpu:1
    place: worker
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: queue}
              topologyKey: zone
    fits: [alpha, beta]
    lands: [beta]
    ```

    Both `alpha` and `beta` pass, because both are in the queue's zone. The rule has two parts:

    - **`labelSelector`** says which pods to be near. Its `matchLabels` lists the labels that they must have.
    - `topologyKey` says how near, by naming a node label. Nodes with the same value of that label form one **topology
      domain**.

    A node passes if its domain holds a matching pod.

    Every node has the label `kubernetes.io/hostname`, with a value of its own. With that label as the `topologyKey`,
    each domain is a single node.

    Your `api` pod needs a cache on the same machine. The new **Map** view draws each node with its pods, so you can see
    where the cache is.
  zh-Hans: |
    两个 Pod 如果经常互相通信，放得近一些就会更快。[节点亲和性](term:node-affinity)做不到这一点，因为它只看节点的标签。**Pod 亲和性**看的则是节点上已有 Pod 的标签。

    下面这条规则写在 Pod 的 `spec` 下，意思是：“哪个[可用区](term:zone)里有带 `app=queue` 标签的 Pod，就把我放到哪个可用区。”

    ```yaml
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: queue}
            topologyKey: zone
    ```

    下图中，`worker` 带有这条规则，`queue` 运行在 `alpha` 上。

    ```figure
    ```

    `alpha` 和 `beta` 都能通过，因为它们都在 `queue` 所在的可用区。这条规则分两部分：

    - **`labelSelector`** 是标签选择器，说明要靠近哪些 Pod。其中的 `matchLabels` 列出对方必须带有的标签。
    - `topologyKey` 说明要靠多近。它指定一个节点标签，这个标签取值相同的节点构成一个**拓扑域**。

    只要节点所在的拓扑域里有匹配的 Pod，这个节点就能通过。

    每个节点都带有 `kubernetes.io/hostname` 标签，而且值各不相同。用它作 `topologyKey`，每个节点就自成一个拓扑域。

    你的 `api` Pod 需要和缓存在同一台机器上。新出现的**分布图**会画出每个节点和上面的 Pod，缓存在哪里一看便知。
  zh-Hant: |
    兩個 Pod 如果經常互相通訊，放得近一點就會比較快。[節點親和性](term:node-affinity)做不到這件事，因為它只看節點的標籤。**Pod 親和性**看的則是節點上既有 Pod 的標籤。

    下面這條規則寫在 Pod 的 `spec` 底下，意思是：「哪個[可用區](term:zone)裡有帶 `app=queue` 標籤的 Pod，就把我放到哪個可用區。」

    ```yaml
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: queue}
            topologyKey: zone
    ```

    下圖中，`worker` 帶有這條規則，`queue` 在 `alpha` 上執行。

    ```figure
    ```

    `alpha` 和 `beta` 都能通過，因為它們都在 `queue` 所在的可用區。這條規則分成兩部分：

    - **`labelSelector`** 是標籤選擇器，說明要靠近哪些 Pod。其中的 `matchLabels` 列出對方必須帶有的標籤。
    - `topologyKey` 說明要靠多近。它指定一個節點標籤，這個標籤值相同的節點構成一個**拓撲域**。

    只要節點所在的拓撲域裡有符合的 Pod，這個節點就能通過。

    每個節點都帶有 `kubernetes.io/hostname` 標籤，而且值各不相同。用它當 `topologyKey`，每個節點就自成一個拓撲域。

    你的 `api` Pod 需要和快取在同一台機器上。新出現的**分布圖**會畫出每個節點和上面的 Pod，一眼就能看出快取在哪裡。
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
      en: Let the pod run on any node that has a pod labelled `app=cache`, and on no other, wherever the cache runs.
      zh-Hans: 无论缓存在哪里，都让 Pod 可以调度到所有运行着 `app=cache` Pod 的节点，且不会调度到其他节点。
      zh-Hant: 不論快取在哪裡，都讓 Pod 可以調度到所有執行著 `app=cache` Pod 的節點，且不會調度到其他節點。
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
  - en: "Put the lesson's rule under `spec`, with `affinity` in line with `containers`. Then change `app: queue` to `app: cache`."
    zh-Hans: "把课文里的规则写到 `spec` 下，让 `affinity` 与 `containers` 对齐，再把 `app: queue` 改成 `app: cache`。"
    zh-Hant: "把課文裡的規則寫到 `spec` 底下，讓 `affinity` 與 `containers` 對齊，再把 `app: queue` 改成 `app: cache`。"
  - en: "The same zone is not close enough. For the same node, write `topologyKey: kubernetes.io/hostname`."
    zh-Hans: "同一个可用区还不够近。要在同一个节点上，请写 `topologyKey: kubernetes.io/hostname`。"
    zh-Hant: "同一個可用區還不夠近。要在同一個節點上，請寫 `topologyKey: kubernetes.io/hostname`。"
alsoRight:
  - replace: {"matchLabels: {app: cache}": "matchExpressions: [{key: app, operator: In, values: [cache]}]"}
mistakes:
  - replace: {kubernetes.io/hostname: zone}
    message:
      en: "With `topologyKey: zone`, every node in the cache's zone passes. For the same node, use `kubernetes.io/hostname`."
      zh-Hans: "写成 `topologyKey: zone`，缓存所在可用区的所有节点都能通过。要在同一个节点上，请改用 `kubernetes.io/hostname`。"
      zh-Hant: "寫成 `topologyKey: zone`，快取所在可用區的所有節點都能通過。要在同一個節點上，請改用 `kubernetes.io/hostname`。"
  - spec: {affinity: null, nodeSelector: {app: cache}}
    message:
      en: This rule looks for a node labelled `app=cache`, and there is none. That label is on a pod, so use `podAffinity` to find it.
      zh-Hans: 这条规则找的是带 `app=cache` 标签的节点，可是没有这样的节点。这个标签在 Pod 上，要用 `podAffinity` 才找得到。
      zh-Hant: 這條規則找的是帶 `app=cache` 標籤的節點，可是沒有這樣的節點。這個標籤在 Pod 上，要用 `podAffinity` 才找得到。
why:
  en: The scheduler finds the pod labelled `app=cache` on `node3`. Each node is its own domain, so only `node3` passes. Your rule names no node, so it also works in a cluster where the cache runs elsewhere.
  zh-Hans: 调度器在 `node3` 上找到了带 `app=cache` 标签的 Pod。每个节点自成一个拓扑域，所以只有 `node3` 能通过。规则里没有写死节点，即使缓存运行在别处，它也照样适用。
  zh-Hant: 調度器在 `node3` 上找到了帶 `app=cache` 標籤的 Pod。每個節點自成一個拓撲域，所以只有 `node3` 能通過。規則裡沒有寫死節點，就算快取在別處執行，它也一樣適用。
whatIf:
  en: Run `kubectl delete pod cache`, and watch the preview. With no cache to be near, a new `api` pod stays Pending.
  zh-Hans: 运行 `kubectl delete pod cache`，再看看预览。没有缓存可以靠近，新的 `api` Pod 就只能 Pending。
  zh-Hant: 執行 `kubectl delete pod cache`，再看看預覽。沒有快取可以靠近，新的 `api` Pod 就只能 Pending。
