id: filter-the-nodes
kind: predict
title:
  en: "Filter: which nodes have room?"
  zh-Hans: 过滤：哪些节点放得下？
  zh-Hant: 過濾：哪些節點放得下？
teaches:
  request:
    name: {en: request, zh-Hans: 资源请求, zh-Hant: 資源請求}
    means:
      en: The CPU and memory that a pod asks to have set aside for it. The scheduler adds up requests, and does not look at what pods really use.
      zh-Hans: Pod 要求为自己预留的 CPU 和内存。调度器只累加请求量，不看实际用量。
      zh-Hant: Pod 要求替自己保留的 CPU 與記憶體。調度器只加總請求量，不看實際用量。
    words: [requests, 资源请求, 資源請求]
  filter:
    name: {en: filter, zh-Hans: 过滤（预选）, zh-Hant: 過濾（預選）}
    means:
      en: The scheduler's first step. It rules out every node that can't take the pod.
      zh-Hans: 调度的第一步：排除所有不能接收这个 Pod 的节点。
      zh-Hant: 調度的第一步：排除所有不能接收這個 Pod 的節點。
    words: [filter, filters, filtered, 过滤, 過濾]
  pending:
    name: {en: Pending, zh-Hans: Pending, zh-Hant: Pending}
    means:
      en: The state of a pod that has not started. In this course it means that the pod is waiting for a node. It is tried again when the cluster changes.
      zh-Hans: Pod 尚未启动时的状态。在本课程里，它表示 Pod 正在等待节点；集群发生变化后，调度器会重新尝试。
      zh-Hant: Pod 尚未啟動時的狀態。在本課程裡，它表示 Pod 正在等待節點；叢集有變化後，調度器會重新嘗試。
    words: [Pending]
topic: requests
shows: [pods, resources, verdicts]
lesson:
  en: |
    A node has only so much CPU and memory. So a pod can **request** some: ask to have it set aside. You write that in
    the [container](term:container), in line with `image`:

    ```yaml
    resources:
      requests:
        cpu: 1500m
        memory: 1Gi
    ```

    `1000m` is one CPU, so `1500m` is one and a half. A plain `2` is two CPUs. `1Gi` is about one gigabyte.

    In the figure, `blog` makes this request. Both nodes have 4 CPUs and plenty of memory. Other pods have already requested
    3 CPUs on `node-a`, and 2 on `node-b`.

    ```figure
    nodes:
      node-a: cpu:4 memory:8Gi
      node-b: cpu:4 memory:8Gi
    pods:
      chat: node:node-a cpu:3 memory:1Gi
      wiki: node:node-b cpu:2 memory:1Gi
    place: blog cpu:1500m memory:1Gi
    fits: [node-b]
    lands: [node-b]
    ```

    `node-a` has 1 CPU left, which is too little. `node-b` has 2 left, which is enough.

    This is the scheduler's first step. It **filters** the nodes: it rules out each one that can't take the pod. A node
    needs enough CPU **and** enough memory left. If no node passes, the pod waits, and its status is **Pending**.

    Now the pod `web` needs a node. Read its request in the editor. The table's **CPU** and **Memory** columns show how much
    each node has, and, where pods have requested some, how much is still free.
  zh-Hans: |
    节点的 CPU 和内存是有限的，所以 Pod 可以要求为自己预留一部分，这叫**资源请求**（request）。它写在[容器](term:container)里，与 `image` 对齐：

    ```yaml
    resources:
      requests:
        cpu: 1500m
        memory: 1Gi
    ```

    `1000m` 是 1 个 CPU，`1500m` 就是 1.5 个；不带单位的 `2` 是 2 个。`1Gi` 大约是 1 GB。

    下图中的 `blog` 请求的就是这么多。两个节点各有 4 个 CPU，内存都很充足。`node-a` 的 CPU 已被其他 Pod 请求了 3 个，`node-b` 则是 2 个。

    ```figure
    ```

    `node-a` 只剩 1 个 CPU，放不下；`node-b` 还剩 2 个，放得下。

    这就是调度的第一步：**过滤**（也叫预选），把不能接收这个 Pod 的节点全部排除。剩余的 CPU 和内存**都够**，节点才能通过。如果一个节点都没通过，Pod 就只能等待，状态显示为 **Pending**。

    现在轮到 Pod `web` 了，它的资源请求写在编辑器里。表格的 **CPU** 和**内存**两列，显示了每个节点的总量，如果已有 Pod 请求了一部分，还会显示剩余多少。
  zh-Hant: |
    節點的 CPU 與記憶體是有限的，所以 Pod 可以要求替自己保留一部分，這叫做**資源請求**（request）。它寫在[容器](term:container)裡，與 `image` 對齊：

    ```yaml
    resources:
      requests:
        cpu: 1500m
        memory: 1Gi
    ```

    `1000m` 是 1 個 CPU，`1500m` 就是 1.5 個；不帶單位的 `2` 是 2 個。`1Gi` 大約是 1 GB。

    下圖中的 `blog` 請求的就是這麼多。兩個節點各有 4 個 CPU，記憶體都很充足。`node-a` 的 CPU 已被其他 Pod 請求了 3 個，`node-b` 則是 2 個。

    ```figure
    ```

    `node-a` 只剩 1 個 CPU，放不下；`node-b` 還剩 2 個，放得下。

    這就是調度的第一步：**過濾**（也稱預選），把不能接收這個 Pod 的節點全部排除。剩餘的 CPU 與記憶體**都夠**，節點才能通過。如果沒有任何節點通過，Pod 就只能等待，狀態顯示為 **Pending**。

    現在輪到 Pod `web` 了，它的資源請求寫在編輯器裡。表格的 **CPU** 與**記憶體**兩欄，顯示每個節點的總量，如果已有 Pod 請求了一部分，還會顯示剩餘多少。
nodes:
  node1: cpu:2 memory:4Gi
  node2: cpu:2 memory:4Gi
  node3: cpu:2 memory:4Gi
  node4: cpu:2 memory:4Gi
pods:
  mail: node:node1 cpu:1 memory:1Gi
  video: node:node2 cpu:2 memory:1Gi
  db: node:node3 cpu:1 memory:3Gi
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
  spec:
    containers:
      - name: main
        image: nginx:1.29
        resources:
          requests:
            cpu: 500m
            memory: 2Gi
checks:
  - goal:
      en: Tick every node that has room for `web`.
      zh-Hans: 勾选所有放得下 `web` 的节点。
      zh-Hant: 勾選所有放得下 `web` 的節點。
    pick: feasible
solution: node1 node4
hints:
  - en: "`web` needs half a CPU and 2Gi of memory. For each node, subtract what is already requested from what it has."
    zh-Hans: "`web` 需要 0.5 个 CPU 和 2Gi 内存。用每个节点的总量减去已请求的量，就是它的剩余资源。"
    zh-Hant: "`web` 需要 0.5 個 CPU 與 2Gi 記憶體。用每個節點的總量減去已請求的量，就是它的剩餘資源。"
  - en: One node has no CPU left, and another has only 1Gi of memory left. Tick the other two.
    zh-Hans: 有一个节点的 CPU 一点不剩，还有一个节点的内存只剩 1Gi。勾选另外两个。
    zh-Hant: 有一個節點的 CPU 一點也不剩，還有一個節點的記憶體只剩 1Gi。勾選另外兩個。
mistakes:
  - answer: node1 node3 node4
    message:
      en: "`node3` has enough CPU, but only 1Gi of memory left. `web` requests 2Gi."
      zh-Hans: "`node3` 的 CPU 够用，但内存只剩 1Gi，而 `web` 请求了 2Gi。"
      zh-Hant: "`node3` 的 CPU 夠用，但記憶體只剩 1Gi，而 `web` 請求了 2Gi。"
  - answer: node1 node2 node4
    message:
      en: "`node2` has enough memory, but both of its CPUs are already requested."
      zh-Hans: "`node2` 的内存够用，但它的 2 个 CPU 都已经被请求完了。"
      zh-Hant: "`node2` 的記憶體夠用，但它的 2 個 CPU 都已經被請求完了。"
  - answer: node4
    message:
      en: A node needn't be empty. `node1` has 1 CPU and 3Gi left, which is enough too.
      zh-Hans: 节点不必是空的。`node1` 还剩 1 个 CPU 和 3Gi 内存，同样放得下。
      zh-Hant: 節點不必是空的。`node1` 還剩 1 個 CPU 與 3Gi 記憶體，同樣放得下。
why:
  en: "`web` needs half a CPU and 2Gi. `node2` has no CPU left and `node3` has only 1Gi of memory left, so the filter rules them out. `node1` and `node4` have enough of both. The **Verdict** column now gives the reason for each node that was ruled out."
  zh-Hans: "`web` 需要 0.5 个 CPU 和 2Gi 内存。`node2` 没有剩余的 CPU，`node3` 的内存只剩 1Gi，所以都被过滤掉了；`node1` 和 `node4` 两样都够。节点被排除的原因，现在可以在**结果**列里看到。"
  zh-Hant: "`web` 需要 0.5 個 CPU 與 2Gi 記憶體。`node2` 沒有剩餘的 CPU，`node3` 的記憶體只剩 1Gi，所以都被過濾掉了；`node1` 與 `node4` 兩樣都夠。節點被排除的原因，現在可以在**結果**欄裡看到。"
whatIf:
  en: In the editor, change `2Gi` to `5Gi`. The preview shows `web` as Pending. The four nodes together have that much left, but a pod has to fit on a single node.
  zh-Hans: 在编辑器里把 `2Gi` 改成 `5Gi`，预览中的 `web` 会变成 Pending。四个节点的剩余内存加起来虽然够，但一个 Pod 必须完整地放在一个节点上。
  zh-Hant: 在編輯器裡把 `2Gi` 改成 `5Gi`，預覽中的 `web` 會變成 Pending。四個節點的剩餘記憶體加起來雖然夠，但一個 Pod 必須完整地放在一個節點上。
