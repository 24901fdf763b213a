id: room-by-requests
kind: predict
title:
  en: Full, yet idle
  zh-Hans: 明明空闲，却已满员
  zh-Hant: 明明閒置，卻已客滿
lesson:
  en: |
    A container's **requests** reserve CPU and memory on its node, used or not. A pod fits if, for each resource, its
    request and those already there add up to no more than the node has. `1000m` is one CPU.

    Each node here has 4 CPUs and 8Gi, and every pod on them is idle. The table shows how much of that they have
    requested.
  zh-Hans: |
    容器的**资源请求**（requests）会在节点上预留 CPU 和内存，不管实际用不用。对每种资源，只要 Pod 的请求加上节点上已有的请求不超过节点的总量，就放得下。`1000m` 等于一个 CPU。

    这里每个节点都有 4 个 CPU 和 8Gi 内存，上面的 Pod 全都空闲。表格里显示了它们已经请求了多少。
  zh-Hant: |
    容器的**資源請求**（requests）會在節點上保留 CPU 與記憶體，不管實際有沒有用到。對每一種資源，只要 Pod 的請求加上節點上既有的請求不超過節點的總量，就放得下。`1000m` 等於一個 CPU。

    這裡每個節點都有 4 個 CPU 與 8Gi 記憶體，上面的 Pod 全都閒置。表格裡顯示了它們已經請求多少。
myth:
  en: The scheduler goes by how much CPU and memory the nodes are using.
  zh-Hans: 调度器依据的是节点实际使用了多少 CPU 和内存。
  zh-Hant: 調度器依據的是節點實際用了多少 CPU 與記憶體。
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
      en: Pick every node that could take `report`.
      zh-Hans: 选出所有能接收 `report` 的节点。
      zh-Hant: 選出所有能接收 `report` 的節點。
    pick: feasible
solution: node2 node4
hints:
  - en: Limits cap a running container. The scheduler adds up only the requests.
    zh-Hans: limits 限制的是运行中的容器，调度器只累加 requests。
    zh-Hant: limits 限制的是執行中的容器，調度器只會加總 requests。
  - en: A node needs 1500m and 2Gi left. Exactly that much is enough.
    zh-Hans: 节点需要还剩 1500m 和 2Gi，刚好这么多也可以。
    zh-Hant: 節點需要還剩 1500m 與 2Gi，剛好這麼多也可以。
mistakes:
  - answer: node1 node2 node3 node4
    message:
      en: Idle or not, a pod keeps all that it requested. Subtract the requests from 4 CPUs and 8Gi.
      zh-Hans: 不管闲不闲，Pod 请求的资源都一直为它保留。请从 4 个 CPU 和 8Gi 里减去已有的请求。
      zh-Hant: 不管閒不閒，Pod 請求的資源都一直替它保留。請從 4 個 CPU 與 8Gi 扣掉既有的請求。
  - answer: node2 node3 node4
    message:
      en: "`node3` has CPU to spare, but memory has to fit too."
      zh-Hans: "`node3` 的 CPU 有富余，但内存也得放得下。"
      zh-Hant: "`node3` 的 CPU 還有剩，但記憶體也得放得下。"
  - answer: node4
    message:
      en: A node may be filled to the brim. Add up `node2` again.
      zh-Hans: 节点可以刚好被填满。再算一遍 `node2`。
      zh-Hant: 節點可以剛好被填滿。再算一次 `node2`。
why:
  en: "`node1` is short of CPU and `node3` of memory, however little their pods really use. `node2` has exactly enough, and the pod's limits don't enter into it."
  zh-Hans: "`node1` 缺 CPU，`node3` 缺内存，哪怕上面的 Pod 实际用得再少。`node2` 刚好够用，而 Pod 的 limits 不参与计算。"
  zh-Hant: "`node1` 缺 CPU，`node3` 缺記憶體，就算上面的 Pod 實際用得再少也一樣。`node2` 剛好夠用，而 Pod 的 limits 不列入計算。"
whatIf:
  en: Run `kubectl describe node node4` and find `Allocated resources`. The limits add up to 100% of the CPU. Does the node count as full?
  zh-Hans: 运行 `kubectl describe node node4`，找到 `Allocated resources`。CPU 的 limits 合计已达 100%，这个节点算满了吗？
  zh-Hant: 執行 `kubectl describe node node4`，找到 `Allocated resources`。CPU 的 limits 合計已達 100%，這個節點算滿了嗎？
