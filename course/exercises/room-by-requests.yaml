id: room-by-requests
kind: predict
title:
  en: Requests decide when a node is full
  zh-Hans: 节点满没满，看的是资源请求
  zh-Hant: 節點滿了沒，看的是資源請求
topic: requests
shows: [resources, pods, terminal, verdicts]
teaches:
  limit:
    name: {en: limit, zh-Hans: 资源限制（limit）, zh-Hant: 資源限制（limit）}
    means:
      en: The most CPU or memory that a running container may use. The scheduler adds up requests, not limits.
      zh-Hans: 容器运行时最多能用多少 CPU 或内存。调度器累加的是资源请求，不是资源限制。
      zh-Hant: 容器執行時最多能用多少 CPU 或記憶體。調度器加總的是資源請求，不是資源限制。
    words: [limits, 资源限制, 資源限制]
lesson:
  en: |
    A pod can be Pending for lack of CPU while every machine is nearly idle. That is because a [request](term:request)
    reserves room on a node, whether the pod uses it or not.

    What a node offers to pods is called its **allocatable** CPU and memory. Each node in this figure offers 2 CPUs
    (`2000m`) and 4Gi. The new pod requests 1 CPU and 1Gi:

    ```figure
    nodes:
      node-a: cpu:2 memory:4Gi
      node-b: cpu:2 memory:4Gi
      node-c: cpu:2 memory:4Gi
    pods:
      api: node:node-a cpu:1500m memory:1Gi
      index: node:node-b cpu:500m memory:4Gi
      chat: node:node-c cpu:1 memory:2Gi
    place: web cpu:1 memory:1Gi
    fits: [node-c]
    lands: [node-c]
    ```

    `node-a` has only `500m` of CPU left. `node-b` has enough CPU, but no memory left. `node-c` has exactly 1 CPU left,
    and 2Gi, so the pod fits there.

    To find a node's free room, subtract its pods' requests from its allocatable amount. The new pod must fit **both**
    in CPU and in memory.

    A container can also have a **limit**, under `limits`. That is the most that it may use once it runs. At its CPU
    limit it is slowed down, and over its memory limit it can be killed. The scheduler does not add up limits.

    In the task, each node offers 4 CPUs and 8Gi, and all the running pods are idle. The table shows what they have
    requested.
  zh-Hans: |
    机器明明都很闲，Pod 却可能因为 CPU 不足而 Pending。这是因为[资源请求](term:request)会在节点上把资源预留下来，不管 Pod 实际用不用。

    节点能提供给 Pod 的 CPU 和内存，叫**可分配资源**（allocatable）。图中每个节点可分配 2 个 CPU（即 `2000m`）和 4Gi 内存，新 Pod 请求 1 个 CPU 和 1Gi：

    ```figure
    ```

    `node-a` 的 CPU 只剩 `500m`。`node-b` 的 CPU 够用，内存却一点不剩。`node-c` 正好剩 1 个 CPU，内存也还有 2Gi，所以放得下。

    节点的剩余资源，等于可分配资源减去上面所有 Pod 的请求。CPU 和内存**两样都够**，新 Pod 才放得下。

    容器还可以在 `limits` 下设置**资源限制**（limit），也就是运行时最多能用多少。CPU 用到上限会被限速，内存超过上限则可能被强制终止。调度器不会累加资源限制。

    这道题里，每个节点可分配 4 个 CPU 和 8Gi 内存，上面的 Pod 全都闲着。它们请求了多少，可以在表格里看到。
  zh-Hant: |
    機器明明都很閒，Pod 卻可能因為 CPU 不足而 Pending。這是因為[資源請求](term:request)會在節點上把資源保留下來，不管 Pod 實際上有沒有用到。

    節點能提供給 Pod 的 CPU 與記憶體，叫做**可分配資源**（allocatable）。圖中每個節點可分配 2 個 CPU（即 `2000m`）和 4Gi 記憶體，新的 Pod 請求 1 個 CPU 和 1Gi：

    ```figure
    ```

    `node-a` 的 CPU 只剩 `500m`。`node-b` 的 CPU 夠用，記憶體卻一點也不剩。`node-c` 剛好剩 1 個 CPU，記憶體也還有 2Gi，所以放得下。

    節點的剩餘資源，等於可分配資源扣掉上面所有 Pod 的請求。CPU 和記憶體**兩樣都夠**，新的 Pod 才放得下。

    容器還可以在 `limits` 底下設定**資源限制**（limit），也就是執行時最多能用多少。CPU 用到上限會被降速，記憶體超過上限則可能被強制終止。調度器不會加總資源限制。

    這一題裡，每個節點可分配 4 個 CPU 和 8Gi 記憶體，上面的 Pod 全都閒置。它們請求了多少，可以在表格裡看到。
myth:
  en: The scheduler goes by how much CPU and memory the nodes are using.
  zh-Hans: 调度器依据的是节点实际使用了多少 CPU 和内存。
  zh-Hant: 調度器依據的是節點實際用了多少 CPU 與記憶體。
truth:
  en: It goes by what the pods have requested, so an idle node can be full.
  zh-Hans: 调度器看的是 Pod 请求了多少，所以很闲的节点也可能已经满了。
  zh-Hant: 調度器看的是 Pod 請求了多少，所以很閒的節點也可能已經滿了。
nodes:
  node1: cpu:4 memory:8Gi
  node2: cpu:4 memory:8Gi
  node3: cpu:4 memory:8Gi
  node4: cpu:4 memory:8Gi
pods:
  builds: app=builds node:node1 cpu:3 memory:1Gi
  db: app=db node:node2 cpu:2500m memory:6Gi
  cache: app=cache node:node3 cpu:500m memory:7Gi
  mail: app=mail node:node4 cpu:1 memory:2Gi
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: report
  spec:
    containers:
      - name: report
        image: nginx:1.29
        resources:
          requests: {cpu: 1500m, memory: 2Gi}
          limits: {cpu: "4", memory: 4Gi}
checks:
  - goal:
      en: Pick every node that has room for `report`.
      zh-Hans: 选出所有放得下 `report` 的节点。
      zh-Hant: 選出所有放得下 `report` 的節點。
    pick: feasible
solution: node2 node4
hints:
  - en: Read the `requests` line of `report`, and ignore its `limits`. It needs `1500m`, which is 1.5 CPUs, and 2Gi.
    zh-Hans: 只看 `report` 的 `requests`，不用管 `limits`。它需要 `1500m`（即 1.5 个 CPU）和 2Gi 内存。
    zh-Hant: 只看 `report` 的 `requests`，不用管 `limits`。它需要 `1500m`（即 1.5 個 CPU）和 2Gi 記憶體。
  - en: For each node, subtract what is requested from 4 CPUs and from 8Gi. `node1`, for example, has 1 CPU and 7Gi left. Having exactly enough counts as room.
    zh-Hans: 逐个节点算：用 4 个 CPU 和 8Gi 减去已有的请求。比如 `node1` 还剩 1 个 CPU 和 7Gi。刚好够也算放得下。
    zh-Hant: 逐一計算每個節點：用 4 個 CPU 和 8Gi 扣掉既有的請求。例如 `node1` 還剩 1 個 CPU 和 7Gi。剛好夠也算放得下。
mistakes:
  - answer: node1 node2 node3 node4
    message:
      en: An idle pod still keeps all that it requested. On each node, subtract the requests from 4 CPUs and 8Gi.
      zh-Hans: Pod 再闲，它请求的资源也一直为它留着。请在每个节点上，用 4 个 CPU 和 8Gi 减去已有的请求。
      zh-Hant: Pod 再閒，它請求的資源也一直替它保留。請在每個節點上，用 4 個 CPU 和 8Gi 扣掉既有的請求。
  - answer: node2 node3 node4
    message:
      en: "`node3` has enough CPU, but only 1Gi of memory left. The pod must fit in both."
      zh-Hans: "`node3` 的 CPU 够用，但内存只剩 1Gi。两样都够才放得下。"
      zh-Hant: "`node3` 的 CPU 夠用，但記憶體只剩 1Gi。兩樣都夠才放得下。"
  - answer: node4
    message:
      en: "`node4` is right, but it is not the only one. A pod also fits where exactly enough is left, so work out `node2` again."
      zh-Hans: "`node4` 选对了，但不止它一个。剩余资源刚好够也放得下，请再算一遍 `node2`。"
      zh-Hant: "`node4` 選對了，但不只它一個。剩餘資源剛好夠也放得下，請再算一次 `node2`。"
why:
  en: "`report` needs 1.5 CPUs and 2Gi. `node1` has only 1 CPU left, and `node3` only 1Gi. `node2` has exactly 1.5 CPUs and 2Gi left, and `node4` has more. The pod's limits play no part."
  zh-Hans: "`report` 需要 1.5 个 CPU 和 2Gi 内存。`node1` 只剩 1 个 CPU，`node3` 只剩 1Gi。`node2` 正好剩 1.5 个 CPU 和 2Gi，`node4` 剩得更多。Pod 的资源限制不参与计算。"
  zh-Hant: "`report` 需要 1.5 個 CPU 和 2Gi 記憶體。`node1` 只剩 1 個 CPU，`node3` 只剩 1Gi。`node2` 剛好剩 1.5 個 CPU 和 2Gi，`node4` 剩得更多。Pod 的資源限制不列入計算。"
whatIf:
  en: "Run `kubectl describe node node4`, and find `Allocated resources`. The CPU limits add up to 100%. Now read the requests: how much CPU could a new pod still get?"
  zh-Hans: 运行 `kubectl describe node node4`，找到 `Allocated resources`。CPU 的 Limits 合计已经是 100%。再看 Requests：新 Pod 还能请求到多少 CPU？
  zh-Hant: 執行 `kubectl describe node node4`，找到 `Allocated resources`。CPU 的 Limits 合計已經是 100%。再看 Requests：新的 Pod 還能請求到多少 CPU？
