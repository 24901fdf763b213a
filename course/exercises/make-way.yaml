id: make-way
kind: write
title:
  en: Preempt with a PriorityClass
  zh-Hans: 用 PriorityClass 抢占资源
  zh-Hant: 用 PriorityClass 搶佔資源
topic: priority
shows: [resources, pods, cheat-sheet, verdicts]
teaches:
  priority:
    name: {en: PriorityClass, zh-Hans: 优先级（PriorityClass）, zh-Hant: 優先順序（PriorityClass）}
    means:
      en: An object that gives a name to a priority, which is a number. A pod asks for it with `priorityClassName`. The higher number is more important.
      zh-Hans: 给某个优先级数值起名字的对象，Pod 通过 `priorityClassName` 引用它。数值越大越重要。
      zh-Hant: 替某個優先順序數值命名的物件，Pod 透過 `priorityClassName` 引用它。數值越大越重要。
    words: [PriorityClass, priorityClassName, priority, 优先级, 優先順序]
  preemption:
    name: {en: preemption, zh-Hans: 抢占, zh-Hant: 搶佔}
    means:
      en: When no node can take a pod, the scheduler may evict pods of lower priority to make room for it.
      zh-Hans: 没有节点能接收某个 Pod 时，调度器可以驱逐优先级更低的 Pod，为它腾出位置。
      zh-Hant: 沒有節點能接收某個 Pod 時，調度器可以驅逐優先順序較低的 Pod，替它騰出位置。
    words: [preempt, preempts, preempted, preemption, 抢占, 搶佔, 搶佔]
lesson:
  en: |
    When the cluster is full, an important pod should not have to wait for an unimportant one. A pod's **priority** is a
    number that says how important it is. Higher is more important.

    Both nodes here are full. `api` has the priority 900, and `tests` has 10. The new pod `web` has 50:

    ```figure
    nodes:
      node-a: cpu:2
      node-b: cpu:2
    pods:
      api: node:node-a cpu:2 priorityClass:vital
      tests: node:node-b cpu:2 priorityClass:spare
    objects: |
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      metadata: {name: spare}
      value: 10
      ---
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      metadata: {name: normal}
      value: 50
      ---
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      metadata: {name: vital}
      value: 900
    place: web cpu:2 priorityClass:normal
    lands: [node-b]
    ```

    The scheduler [evicts](term:evict) `tests`, because 10 is lower than 50, and `web` takes its place. `api` is safe.

    This is **preemption**. It happens only when no node can take the pod, and only if evicting pods would let it fit.
    Only pods of **lower** priority can be evicted, never those of equal priority.

    You don't write the number in the pod. A **PriorityClass** is an object in the cluster that gives the number a name,
    such as `normal` for 50. The pod names a class that exists, in line with `containers`:

    ```yaml
    priorityClassName: normal
    ```

    The task's cluster is full, and has these three classes. `checkout` names none, so its priority is 0, and it is
    Pending.

    | Class | Priority | Used by |
    |---|---|---|
    | `low` | 100 | `batch` |
    | `medium` | 500 | `db` |
    | `high` | 1000 | no pod |
  zh-Hans: |
    集群满了的时候，重要的 Pod 不该排在次要的 Pod 后面干等。Pod 有多重要，用一个叫**优先级**的数来表示，数越大越重要。

    图中两个节点都满了。`api` 的优先级是 900，`tests` 是 10，新来的 `web` 是 50：

    ```figure
    ```

    10 比 50 低，所以调度器[驱逐](term:evict)了 `tests`，把位置让给 `web`。`api` 不受影响。

    这就是**抢占**（preemption）。只有当所有节点都放不下这个 Pod，而且驱逐之后确实能放下时，才会发生抢占。被驱逐的只能是优先级**更低**的 Pod，优先级相同的不行。

    这个数不直接写在 Pod 里。集群中有一种叫 **PriorityClass** 的对象，专门给优先级起名字，比如把 50 叫作 `normal`。Pod 只需引用一个已有的名字，与 `containers` 对齐：

    ```yaml
    priorityClassName: normal
    ```

    这道题的集群已经满了，里面有下列三个 PriorityClass。`checkout` 一个也没引用，优先级是 0，所以一直 Pending。

    | 名称 | 优先级 | 谁在用 |
    |---|---|---|
    | `low` | 100 | `batch` |
    | `medium` | 500 | `db` |
    | `high` | 1000 | 无 |
  zh-Hant: |
    叢集滿了的時候，重要的 Pod 不該排在次要的 Pod 後面空等。Pod 有多重要，用一個叫做**優先順序**的數字來表示，數字越大越重要。

    圖中兩個節點都滿了。`api` 的優先順序是 900，`tests` 是 10，新來的 `web` 是 50：

    ```figure
    ```

    10 比 50 低，所以調度器[驅逐](term:evict)了 `tests`，把位置讓給 `web`。`api` 不受影響。

    這就是**搶佔**（preemption）。只有在所有節點都放不下這個 Pod，而且驅逐之後確實放得下時，才會發生搶佔。被驅逐的只能是優先順序**比較低**的 Pod，優先順序相同的不行。

    這個數字不直接寫在 Pod 裡。叢集中有一種叫做 **PriorityClass** 的物件，專門替優先順序命名，例如把 50 叫做 `normal`。Pod 只要引用一個既有的名稱，與 `containers` 對齊：

    ```yaml
    priorityClassName: normal
    ```

    這一題的叢集已經滿了，裡面有下列三個 PriorityClass。`checkout` 一個也沒引用，優先順序是 0，所以一直 Pending。

    | 名稱 | 優先順序 | 誰在用 |
    |---|---|---|
    | `low` | 100 | `batch` |
    | `medium` | 500 | `db` |
    | `high` | 1000 | 無 |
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
      en: Get `checkout` running, and let it use any node. Keep its name, its one replica and its request of 3 CPUs.
      zh-Hans: 让 `checkout` 运行起来，不要限定节点。名称、1 个副本和 3 个 CPU 的请求都不要改。
      zh-Hant: 讓 `checkout` 執行起來，不要限定節點。名稱、1 個副本和 3 個 CPU 的請求都不要改。
    running: 1
    allowed: any
  - goal:
      en: Make sure that `db` would keep running even if `checkout` had a second replica.
      zh-Hans: 确保即使 `checkout` 再加一个副本，`db` 也不会被挤掉。
      zh-Hant: 確保就算 `checkout` 再加一個副本，`db` 也不會被擠掉。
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
  - en: "`checkout` is a Deployment, so `priorityClassName` goes in its pod template: under `spec.template.spec`, in line with `containers`."
    zh-Hans: "`checkout` 是 Deployment，所以 `priorityClassName` 要写进 Pod 模板：在 `spec.template.spec` 下，与 `containers` 对齐。"
    zh-Hant: "`checkout` 是 Deployment，所以 `priorityClassName` 要寫進 Pod 範本：在 `spec.template.spec` 底下，與 `containers` 對齊。"
  - en: The priority must be higher than that of `batch` (100), but not higher than that of `db` (500). Equal to `db` is safe.
    zh-Hans: 优先级要高于 `batch`（100），又不能高于 `db`（500）。与 `db` 相同是安全的。
    zh-Hant: 優先順序要高於 `batch`（100），又不能高於 `db`（500）。和 `db` 相同是安全的。
mistakes:
  - replace: {medium: high}
    message:
      en: The first replica evicts `batch`, as you want. But this priority is also higher than that of `db`, so a second replica would evict `db`. Choose a lower one.
      zh-Hans: 第一个副本驱逐的是 `batch`，这没问题。但这个优先级也高于 `db`，第二个副本就会把 `db` 驱逐掉。请选低一些的。
      zh-Hant: 第一個副本驅逐的是 `batch`，這沒問題。但這個優先順序也高於 `db`，第二個副本就會把 `db` 驅逐掉。請選低一點的。
  - replace: {medium: low}
    message:
      en: "`checkout` now has the same priority as `batch`, so it is still Pending. It can evict only pods whose priority is lower than its own."
      zh-Hans: "`checkout` 现在和 `batch` 的优先级相同，所以还是 Pending。它只能驱逐优先级比自己低的 Pod。"
      zh-Hant: "`checkout` 現在和 `batch` 的優先順序相同，所以還是 Pending。它只能驅逐優先順序比自己低的 Pod。"
why:
  en: With `medium`, `checkout` has the priority 500. `batch` has 100, so it is evicted, and `checkout` runs on `node2`. `db` also has 500, which is not lower, so a second replica could not evict it and would stay Pending.
  zh-Hans: 使用 `medium` 后，`checkout` 的优先级是 500。`batch` 只有 100，于是被驱逐，`checkout` 运行在 `node2` 上。`db` 同样是 500，并不更低，所以第二个副本驱逐不了它，只能 Pending。
  zh-Hant: 使用 `medium` 之後，`checkout` 的優先順序是 500。`batch` 只有 100，於是被驅逐，`checkout` 在 `node2` 上執行。`db` 同樣是 500，並沒有比較低，所以第二個副本驅逐不了它，只能 Pending。
whatIf:
  en: Raise the request to 5 CPUs, which is more than a whole node offers. Is `batch` still evicted?
  zh-Hans: 把请求提高到 5 个 CPU，比一整个节点还多。`batch` 还会被驱逐吗？
  zh-Hant: 把請求提高到 5 個 CPU，比一整個節點還多。`batch` 還會被驅逐嗎？
