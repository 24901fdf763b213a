id: resources-task
kind: write
title:
  en: "Chapter task: make room for a ticket sale"
  zh-Hans: 本章任务：为售票服务腾出资源
  zh-Hant: 本章任務：替售票服務騰出資源
topic: requests
shows: [resources, pods, cheat-sheet, verdicts]
recap:
  en: |
    - A node's free room is what it offers to pods, less its pods' requests. What they really use doesn't count.
    - A pod must fit both in CPU and in memory. Exactly enough is enough.
    - A [limit](term:limit) is the most that a container may use. With no request, the limit becomes the request too.
    - A pod gets its priority from a [PriorityClass](term:priority). If it fits nowhere, it can
      [preempt](term:preemption) pods of lower priority, but not of equal priority.
  zh-Hans: |
    - 剩余资源等于可分配资源减去各 Pod 的请求，与实际用量无关。
    - CPU 和内存两样都够才放得下，刚好够也算。
    - [资源限制](term:limit)是容器最多能用的量。没写请求时，请求就等于限制。
    - Pod 的优先级来自 [PriorityClass](term:priority)。哪里都放不下时，它可以[抢占](term:preemption)优先级更低的 Pod，相同的不行。
  zh-Hant: |
    - 剩餘資源等於可分配資源扣掉各 Pod 的請求，與實際用量無關。
    - CPU 和記憶體兩樣都夠才放得下，剛好夠也算。
    - [資源限制](term:limit)是容器最多能用的量。沒寫請求時，請求就等於限制。
    - Pod 的優先順序來自 [PriorityClass](term:priority)。哪裡都放不下時，它可以[搶佔](term:preemption)優先順序比較低的 Pod，相同的不行。
lesson:
  en: |
    Tickets for a concert go on sale in an hour, and the Deployment `tickets` will sell them. So far it reserves
    nothing, and the cluster is nearly full.

    `backup` and `reports` can be stopped, and run another day. The database `orders` must stay up. The cluster has four
    PriorityClasses:

    | Class | Priority | Used by |
    |---|---|---|
    | `bronze` | 100 | `backup` |
    | `silver` | 200 | `reports` |
    | `gold` | 300 | `orders` |
    | `platinum` | 400 | no pod |
  zh-Hans: |
    一场演唱会的门票一小时后开售，由 `tickets` 这个 Deployment 负责。它目前没有预留任何资源，而集群已经快满了。

    `backup` 和 `reports` 可以先停掉，改天再跑；数据库 `orders` 绝不能停。集群里有四个 PriorityClass：

    | 名称 | 优先级 | 谁在用 |
    |---|---|---|
    | `bronze` | 100 | `backup` |
    | `silver` | 200 | `reports` |
    | `gold` | 300 | `orders` |
    | `platinum` | 400 | 无 |
  zh-Hant: |
    一場演唱會的門票一小時後開賣，由 `tickets` 這個 Deployment 負責。它目前沒有保留任何資源，而叢集已經快滿了。

    `backup` 和 `reports` 可以先停掉，改天再跑；資料庫 `orders` 絕不能停。叢集裡有四個 PriorityClass：

    | 名稱 | 優先順序 | 誰在用 |
    |---|---|---|
    | `bronze` | 100 | `backup` |
    | `silver` | 200 | `reports` |
    | `gold` | 300 | `orders` |
    | `platinum` | 400 | 無 |
nodes:
  node1: cpu:4 memory:8Gi
  node2: cpu:4 memory:8Gi
pods:
  orders: app=orders node:node1 cpu:3 memory:4Gi priorityClass:gold
  reports: app=reports node:node2 cpu:2 memory:2Gi priorityClass:silver
  backup: app=backup node:node2 cpu:2 memory:1Gi priorityClass:bronze
objects: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: bronze}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: silver}
  value: 200
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: gold}
  value: 300
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: platinum}
  value: 400
file: tickets.yaml
fixed:
  - deployment spec.replicas
  - deployment metadata.name
checks:
  - goal:
      en: Reserve 2 CPUs and 1Gi of memory for each replica, and cap each at 3 CPUs.
      zh-Hans: 为每个副本预留 2 个 CPU 和 1Gi 内存，并让它最多只能用 3 个 CPU。
      zh-Hant: 替每個副本保留 2 個 CPU 和 1Gi 記憶體，並讓它最多只能用 3 個 CPU。
    object: deployment/tickets
    has:
      spec:
        template:
          spec:
            containers: [{resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "3"}}}]
  - goal:
      en: Get both replicas running, and let them use any node. Keep the Deployment's name and replica count.
      zh-Hans: 让两个副本都运行起来，不要限定节点。Deployment 的名称和副本数不要改。
      zh-Hant: 讓兩個副本都執行起來，不要限定節點。Deployment 的名稱和副本數不要改。
    running: 2
    allowed: any
  - goal:
      en: Keep `orders` running, even if a third replica is added.
      zh-Hans: 确保即使再加第三个副本，`orders` 也不会被挤掉。
      zh-Hant: 確保就算再加第三個副本，`orders` 也不會被擠掉。
    after: kubectl scale deployment tickets --replicas=3
    pods: pod/orders
    undisturbed: true
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: tickets
  spec:
    replicas: 2
    selector:
      matchLabels: {app: tickets}
    template:
      metadata:
        labels: {app: tickets}
      spec:
        containers:
          - name: tickets
            image: nginx:1.29
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: tickets
  spec:
    replicas: 2
    selector:
      matchLabels: {app: tickets}
    template:
      metadata:
        labels: {app: tickets}
      spec:
        containers:
          - name: tickets
            image: nginx:1.29
            resources:
              requests:
                cpu: "2"
                memory: 1Gi
              limits:
                cpu: "3"
        priorityClassName: gold
alsoRight:
  - replace: {'"2"': 2000m, '"3"': "3", 1Gi: 1024Mi}
  - replace: {'cpu: "3"': "cpu: \"3\"\n              memory: 2Gi"}
mistakes:
  - replace: {gold: silver}
    message:
      en: One replica evicts `backup`, and runs. The other needs the room of `reports`, whose priority is the same as yours, so it stays Pending. Choose a higher priority.
      zh-Hans: 一个副本驱逐 `backup` 后运行起来了。另一个需要 `reports` 的位置，可两者优先级相同，只能 Pending。请选更高的优先级。
      zh-Hant: 一個副本驅逐 `backup` 之後執行起來了。另一個需要 `reports` 的位置，但兩者優先順序相同，只能 Pending。請選更高的優先順序。
  - replace: {gold: platinum}
    message:
      en: Both replicas run, but this priority is higher than that of `orders`, so a third replica would evict the database. Choose a lower one.
      zh-Hans: 两个副本都运行了，但这个优先级高于 `orders`，第三个副本会把数据库驱逐掉。请选低一些的。
      zh-Hant: 兩個副本都執行了，但這個優先順序高於 `orders`，第三個副本會把資料庫驅逐掉。請選低一點的。
  - replace: {"              cpu: \"2\"\n": ""}
    message:
      en: There is no CPU request, so the limit becomes the request. Each replica then reserves too much, and only one fits. Write the CPU request too.
      zh-Hans: 没写 CPU 请求，请求就等于限制。每个副本预留得太多，结果只放得下一个。请把 CPU 请求也写上。
      zh-Hant: 沒寫 CPU 請求，請求就等於限制。每個副本保留得太多，結果只放得下一個。請把 CPU 請求也寫上。
  - spec: {priorityClassName: null}
    message:
      en: The amounts are right, but no node has that much CPU left. Without a PriorityClass the replicas have the priority 0, so they can't evict any pod here.
      zh-Hans: 资源写对了，但没有哪个节点还剩这么多 CPU。不引用 PriorityClass，副本的优先级就是 0，这里的 Pod 它一个也驱逐不了。
      zh-Hant: 資源寫對了，但沒有哪個節點還剩這麼多 CPU。不引用 PriorityClass，副本的優先順序就是 0，這裡的 Pod 它一個也驅逐不了。
why:
  en: No node has 2 CPUs left, so the replicas must preempt. With `gold` they rank above `backup` and `reports`, and evicting those two frees all 4 CPUs of `node2`. `orders` has the same priority as they do, so a third replica would stay Pending.
  zh-Hans: 没有哪个节点还剩 2 个 CPU，副本只能靠抢占。使用 `gold` 后，它们的优先级高于 `backup` 和 `reports`，驱逐这两个 Pod，正好腾出 `node2` 的 4 个 CPU。`orders` 的优先级与它们相同，所以第三个副本只能 Pending。
  zh-Hant: 沒有哪個節點還剩 2 個 CPU，副本只能靠搶佔。使用 `gold` 之後，它們的優先順序高於 `backup` 和 `reports`，驅逐這兩個 Pod，剛好騰出 `node2` 的 4 個 CPU。`orders` 的優先順序和它們相同，所以第三個副本只能 Pending。
whatIf:
  en: "Lower the CPU request to `1`. One replica now fits without preemption. Which pod is evicted for the other: `backup` or `reports`?"
  zh-Hans: 把 CPU 请求降到 `1`，有一个副本不用抢占就放得下了。为了另一个副本，被驱逐的会是 `backup` 还是 `reports`？
  zh-Hant: 把 CPU 請求降到 `1`，有一個副本不用搶佔就放得下了。為了另一個副本，被驅逐的會是 `backup` 還是 `reports`？
