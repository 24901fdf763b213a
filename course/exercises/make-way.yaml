id: make-way
kind: write
title:
  en: Make way
  zh-Hans: 请让一让
  zh-Hant: 請讓一讓
teaches:
  priority:
    name: {en: PriorityClass, zh-Hans: 优先级（PriorityClass）, zh-Hant: 優先順序（PriorityClass）}
    means:
      en: An object that gives a name to a priority, which is a number. A pod asks for it with `priorityClassName`. The higher number is more important.
      zh-Hans: 给某个优先级数值起名字的对象，Pod 通过 `priorityClassName` 引用它。数值越大越重要。
      zh-Hant: 替某個優先順序數值命名的物件，Pod 透過 `priorityClassName` 引用它。數值越大越重要。
    words: [PriorityClass, priorityClassName, priority, 优先级, 優先順序]
  preemption:
    name: {en: preemption, zh-Hans: 抢占, zh-Hant: 搶占}
    means:
      en: When no node can take a pod, the scheduler may evict pods of lower priority to make room for it.
      zh-Hans: 没有节点能接收某个 Pod 时，调度器可以驱逐优先级更低的 Pod，为它腾出位置。
      zh-Hant: 沒有節點能接收某個 Pod 時，調度器可以驅逐優先順序較低的 Pod，替它騰出位置。
    words: [preempt, preempts, preempted, preemption, 抢占, 搶占]
lesson:
  en: |
    When no node has room, a pod may **preempt**: the scheduler deletes pods of strictly lower priority until it fits. A
    pod takes its priority from a PriorityClass, and here has 0 without one.

    ```yaml
    spec:
      priorityClassName: NAME
    ```

    This cluster has the classes `low` (100), `medium` (500) and `high` (1000). Both nodes are full: one with `batch`,
    which is `low`, and one with `db`, which is `medium`.
  zh-Hans: |
    没有节点放得下时，Pod 可以**抢占**：调度器删除优先级严格低于它的 Pod，直到腾出空间。Pod 的优先级来自 PriorityClass；在这个集群里，不指定就是 0。

    ```yaml
    spec:
      priorityClassName: NAME
    ```

    这个集群有 `low`（100）、`medium`（500）和 `high`（1000）三个优先级类。两个节点都满了：一个运行着 `low` 的 `batch`，另一个运行着 `medium` 的 `db`。
  zh-Hant: |
    沒有節點放得下時，Pod 可以**搶佔**：調度器會刪除優先順序確實比它低的 Pod，直到騰出空間。Pod 的優先順序來自 PriorityClass；在這個叢集裡，沒指定就是 0。

    ```yaml
    spec:
      priorityClassName: NAME
    ```

    這個叢集有 `low`（100）、`medium`（500）與 `high`（1000）三個優先順序類別。兩個節點都滿了：一個執行著 `low` 的 `batch`，另一個執行著 `medium` 的 `db`。
nodes:
  node1: cpu:4 memory:8Gi
  node2: cpu:4 memory:8Gi
pods:
  db: app=db node:node1 cpu:3 priorityClass:medium
  batch: app=batch node:node2 cpu:3 priorityClass:low
objects: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: medium}
  value: 500
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
file: checkout.yaml
fixed:
  - deployment spec.replicas
  - deployment metadata.name
  - deployment spec.template.spec.containers.0.resources.requests.cpu
checks:
  - goal:
      en: The one replica of `checkout` runs, with its request of 3 CPUs, and may use any node.
      zh-Hans: "`checkout` 的唯一副本运行起来，仍请求 3 个 CPU，且不限定节点。"
      zh-Hant: "`checkout` 唯一的副本執行起來，仍請求 3 個 CPU，而且不限定節點。"
    running: 1
    allowed: any
  - goal:
      en: Not even a second replica would push out `db`.
      zh-Hans: 即使再加一个副本，也不会挤掉 `db`。
      zh-Hant: 就算再加一個副本，也不會擠掉 `db`。
    after: kubectl scale deployment checkout --replicas=2
    pods: pod/db
    undisturbed: true
starter:
  replace: {"      priorityClassName: medium\n": ""}
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: checkout
  spec:
    replicas: 1
    selector:
      matchLabels: {app: checkout}
    template:
      metadata:
        labels: {app: checkout}
      spec:
        containers:
          - name: checkout
            image: nginx:1.29
            resources:
              requests: {cpu: "3"}
        priorityClassName: medium
hints:
  - en: "`priorityClassName` goes under `spec.template.spec`, in line with `containers`."
    zh-Hans: "`priorityClassName` 写在 `spec.template.spec` 下，与 `containers` 对齐。"
    zh-Hant: "`priorityClassName` 寫在 `spec.template.spec` 底下，與 `containers` 對齊。"
  - en: It must be above `batch`, and not above `db`. Equals never preempt each other.
    zh-Hans: 优先级要高于 `batch`，又不能高于 `db`。优先级相同的 Pod 不会互相抢占。
    zh-Hant: 優先順序要高於 `batch`，又不能高於 `db`。優先順序相同的 Pod 不會互相搶佔。
mistakes:
  - replace: {medium: high}
    message:
      en: The first replica takes the place of `batch`, but a second would take that of `db`. Ask for no more priority than you need.
      zh-Hans: 第一个副本顶替的是 `batch`，但第二个就会顶替 `db`。优先级够用就好。
      zh-Hant: 第一個副本取代的是 `batch`，但第二個就會取代 `db`。優先順序夠用就好。
  - replace: {medium: low}
    message:
      en: It still waits. To preempt a pod, it needs a priority that is higher, and equal is not enough.
      zh-Hans: 它还在等待。要抢占别的 Pod，优先级必须更高，相等是不够的。
      zh-Hant: 它還在等待。要搶佔別的 Pod，優先順序必須更高，相等是不夠的。
why:
  en: At 500, `checkout` outranks `batch`, which is deleted to make room. It only equals `db`, so a second replica finds no victim and waits.
  zh-Hans: "`checkout` 的优先级是 500，高于 `batch`，于是 `batch` 被删除以腾出空间。它与 `db` 只是相等，所以第二个副本找不到可抢占的对象，只能等待。"
  zh-Hant: "`checkout` 的優先順序是 500，高於 `batch`，於是 `batch` 被刪除以騰出空間。它和 `db` 只是相等，所以第二個副本找不到可以搶佔的對象，只能等待。"
whatIf:
  en: Raise the request to 5 CPUs. No node could hold that even when empty. Is anyone preempted?
  zh-Hans: 把请求提高到 5 个 CPU。就算节点全空也放不下，这时还会有 Pod 被抢占吗？
  zh-Hant: 把請求提高到 5 個 CPU。就算節點全空也放不下，這時還會有 Pod 被搶佔嗎？
