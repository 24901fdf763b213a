id: east-ssd-or-west
kind: write
title:
  en: Say "or" with a second term
  zh-Hans: 用多个条件组表达“或”
  zh-Hant: 用多個條件組表達「或」
topic: node-affinity
shows: [labels, cheat-sheet, verdicts]
lesson:
  en: |
    Some pods can use two quite different kinds of node. This one needs a node that is both blue and large, or else any
    node with a `gpu` label:

    ```figure
    nodes:
      node-a: color=blue size=large
      node-b: color=blue size=small
      node-c: color=red size=small gpu=t4
    pods:
      mail: node:node-a cpu:2 memory:4Gi
    place: web cpu:1
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: color, operator: In, values: [blue]}
                  - {key: size, operator: In, values: [large]}
              - matchExpressions:
                  - {key: gpu, operator: Exists}
    fits: [node-a, node-c]
    lands: [node-c]
    ```

    `node-a` is the first kind and `node-c` is the second, so both pass. `node-c` wins because it has more free room.
    `node-b` is blue but small, and has no `gpu` label, so it is refused.

    Write one [term](term:term) for each kind of node. Each `- matchExpressions` starts a new term:

    ```yaml
    nodeSelectorTerms:
      - matchExpressions:
          - key: color
            operator: In
            values: [blue]
          - key: size
            operator: In
            values: [large]
      - matchExpressions:
          - key: gpu
            operator: Exists
    ```

    - Between terms, read **or**. A node needs to match only one term.
    - Inside a term, read **and**. The node must pass all of that term's expressions.

    Each term is tested by itself. If a condition applies to both kinds of node, write it in both terms.

    The pod `search` reads data that is stored in the west. There, any node will do. In the east it keeps its own copy
    of the data, so it needs a fast disk.
  zh-Hans: |
    有的 Pod 可以用两类完全不同的节点。图中的 Pod 要么用蓝色的大节点，要么用任何带 `gpu` 标签的节点：

    ```figure
    ```

    `node-a` 属于第一类，`node-c` 属于第二类，都能通过，最后剩余资源更多的 `node-c` 胜出。`node-b` 虽是蓝色却不够大，又没有 `gpu` 标签，所以被排除。

    每一类节点写一个[条件组](term:term)。每写一次 `- matchExpressions`，就是另起一组：

    ```yaml
    nodeSelectorTerms:
      - matchExpressions:
          - key: color
            operator: In
            values: [blue]
          - key: size
            operator: In
            values: [large]
      - matchExpressions:
          - key: gpu
            operator: Exists
    ```

    - 组与组之间是“**或**”：节点满足任意一组即可。
    - 同一组之内是“**且**”：这一组的表达式必须全部满足。

    各组是分开检查的。如果某个条件对两类节点都适用，就要在两组里各写一遍。

    `search` 这个 Pod 要读的数据存放在 west，所以那里的节点都能用。如果在 east 运行，它得在本地存一份数据，因此需要快速磁盘。
  zh-Hant: |
    有些 Pod 可以用兩類完全不同的節點。圖中的 Pod 可以用藍色的大型節點，或是任何帶有 `gpu` 標籤的節點：

    ```figure
    ```

    `node-a` 屬於第一類，`node-c` 屬於第二類，都能通過，最後由剩餘資源較多的 `node-c` 勝出。`node-b` 雖是藍色卻不夠大，又沒有 `gpu` 標籤，所以被排除。

    每一類節點寫一個[條件組](term:term)。每寫一次 `- matchExpressions`，就是另起一組：

    ```yaml
    nodeSelectorTerms:
      - matchExpressions:
          - key: color
            operator: In
            values: [blue]
          - key: size
            operator: In
            values: [large]
      - matchExpressions:
          - key: gpu
            operator: Exists
    ```

    - 組與組之間是「**或**」：節點符合任何一組即可。
    - 同一組之內是「**且**」：這一組的運算式必須全部符合。

    各組是分開檢查的。如果某個條件對兩類節點都適用，就要在兩組裡各寫一次。

    `search` 這個 Pod 要讀的資料存放在 west，所以那裡的節點都能用。如果在 east 執行，它得在本機存一份資料，因此需要快速磁碟。
nodes:
  node1: zone=east disktype=hdd
  node2: zone=east disktype=ssd
  node3: zone=west disktype=hdd
  node4: zone=north disktype=ssd
checks:
  - goal:
      en: "Make the pod run on two kinds of node, and on no other: any with both `zone=east` and `disktype=ssd`, and any with `zone=west`."
      zh-Hans: 让 Pod 可以调度到两类节点：同时带 `zone=east` 和 `disktype=ssd` 的，以及带 `zone=west` 的。其他节点都要排除。
      zh-Hant: 讓 Pod 可以調度到兩類節點：同時帶有 `zone=east` 和 `disktype=ssd` 的，以及帶有 `zone=west` 的。其他節點都要排除。
    allowed: ["zone=east,disktype=ssd", zone=west]
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: search
  spec:
    containers:
      - name: search
        image: nginx:1.29
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: search
  spec:
    containers:
      - name: search
        image: nginx:1.29
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: zone
                  operator: In
                  values: [east]
                - key: disktype
                  operator: In
                  values: [ssd]
            - matchExpressions:
                - key: zone
                  operator: In
                  values: [west]
hints:
  - en: The goal names two kinds of node, so write two terms under `nodeSelectorTerms`. The **Cheat sheet** shows the lines that go above it.
    zh-Hans: 目标里有两类节点，所以要在 `nodeSelectorTerms` 下写两个条件组。外面那几层怎么写，可以看**速查表**。
    zh-Hant: 目標裡有兩類節點，所以要在 `nodeSelectorTerms` 底下寫兩個條件組。外面那幾層怎麼寫，可以看**速查表**。
  - en: "The first term has two expressions: `zone` in `[east]`, and `disktype` in `[ssd]`. The second has one: `zone` in `[west]`."
    zh-Hans: 第一组有两个表达式：`zone` 是 `east`，`disktype` 是 `ssd`。第二组只有一个：`zone` 是 `west`。操作符都用 `In`。
    zh-Hant: 第一組有兩個運算式：`zone` 是 `east`，`disktype` 是 `ssd`。第二組只有一個：`zone` 是 `west`。運算子都用 `In`。
alsoRight:
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: zone, operator: In, values: [west]}]
              - matchExpressions:
                  - {key: zone, operator: In, values: [east, west]}
                  - {key: disktype, operator: In, values: [ssd]}
mistakes:
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: zone, operator: In, values: [east, west]}
                  - {key: disktype, operator: In, values: [ssd]}
    message:
      en: That asks for an SSD in the west too, so `node3` is refused. Give the west a term of its own.
      zh-Hans: 这样连 west 的节点也必须有 SSD，`node3` 就被排除了。请给 west 单独写一个条件组。
      zh-Hant: 這樣連 west 的節點也必須有 SSD，`node3` 就被排除了。請替 west 單獨寫一個條件組。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: zone, operator: In, values: [east]}]
              - matchExpressions: [{key: disktype, operator: In, values: [ssd]}]
              - matchExpressions: [{key: zone, operator: In, values: [west]}]
    message:
      en: With three terms, any one of the three labels lets a node in. `east` and `ssd` are needed together, so put them in the same term.
      zh-Hans: 写成三个条件组，节点有其中任何一个标签就能通过。`east` 和 `ssd` 要同时满足，应当放在同一组里。
      zh-Hant: 寫成三個條件組，節點有其中任何一個標籤就能通過。`east` 和 `ssd` 要同時符合，應該放在同一組裡。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: zone, operator: In, values: [east]}
                  - {key: disktype, operator: In, values: [ssd]}
                  - {key: zone, operator: In, values: [west]}
    message:
      en: In one term, a node must pass all three expressions, and no node is in two zones. Start a second term for the west.
      zh-Hans: 写在同一组里，节点就得同时满足三个表达式，可它不可能既在 east 又在 west。请为 west 另起一组。
      zh-Hant: 寫在同一組裡，節點就得同時符合三個運算式，但它不可能既在 east 又在 west。請替 west 另起一組。
why:
  en: "`node2` matches the term for the east, and `node3` the term for the west. `node1` is in the east but has no SSD, and `node4` has an SSD but is in the north. Neither matches a whole term, so both are refused."
  zh-Hans: "`node2` 满足 east 那一组，`node3` 满足 west 那一组。`node1` 在 east 却没有 SSD，`node4` 有 SSD 却在 north，哪一组都没有完全满足，所以被排除。"
  zh-Hant: "`node2` 符合 east 那一組，`node3` 符合 west 那一組。`node1` 在 east 卻沒有 SSD，`node4` 有 SSD 卻在 north，哪一組都沒有完全符合，所以被排除。"
whatIf:
  en: "Add a `nodeSelector` with `disktype: ssd` as well. A node must now pass both the `nodeSelector` and the node affinity. Which node is left?"
  zh-Hans: "再加一个 `nodeSelector`，写上 `disktype: ssd`。这时节点必须同时满足 `nodeSelector` 和节点亲和性。还剩哪个节点？"
  zh-Hant: "再加一個 `nodeSelector`，寫上 `disktype: ssd`。這時節點必須同時符合 `nodeSelector` 和節點親和性。還剩哪個節點？"
