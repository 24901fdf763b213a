id: time-to-leave
kind: write
title:
  en: Leave a failed node sooner
  zh-Hans: 更快离开故障节点
  zh-Hant: 更快離開故障節點
topic: taints
shows: [apply, terminal, clock, taints, pods, cheat-sheet, verdicts]
lesson:
  en: |
    When a node fails, its pods are not replaced at once, because it may soon come back. You can choose how long to
    wait.

    In the figure, a [Deployment](term:deployment) has one replica, on `alpha`. The command `poweroff`, which exists
    only in Podplace, switches that node off.

    ```figure
    nodes:
      alpha: cpu:8
      beta: cpu:4
    place: blog cpu:1
    replicas: 1
    run: |
      poweroff alpha
      sleep 60
      sleep 300
    fits: [alpha, beta]
    lands: [beta]
    ```

    After 50 seconds of silence, Kubernetes gives the node the taint `node.kubernetes.io/unreachable:NoExecute`. The pod
    is [evicted](term:evict) 300 seconds later, and the Deployment makes a new one, which goes to `beta`. The old pod
    shows as Terminating for as long as its node is off.

    The 300 seconds come from a toleration that Kubernetes adds to a pod by default. If you write your own toleration
    for that taint, yours is used instead.

    This is the shape, for another taint and another time. It goes in the [pod template](term:template), in line with
    `containers`:

    ```yaml
    tolerations:
      - key: repair
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 900
    ```

    The cluster's **clock** is now on screen. Its buttons let time pass, as `sleep` does.

    Your shop can't wait five minutes for a lost replica. Your answer is tested by switching a node off. `poweroff`
    takes one second, so after `sleep 49` the taint has just appeared.
  zh-Hans: |
    节点出故障后，上面的 Pod 不会马上被重建，因为节点也许很快就会恢复。要等多久，你可以自己决定。

    下图中，一个 [Deployment](term:deployment) 只有一个副本，运行在 `alpha` 上。`poweroff` 是 Podplace 特有的命令，用来给节点关机。

    ```figure
    ```

    节点失联 50 秒后，Kubernetes 会给它打上污点 `node.kubernetes.io/unreachable:NoExecute`。再过 300 秒，Pod 被[驱逐](term:evict)，Deployment 新建一个 Pod，它被调度到了 `beta`。节点恢复之前，旧 Pod 会一直显示为 Terminating（正在终止）。

    这 300 秒来自 Kubernetes 默认给 Pod 加上的一条容忍。如果你自己为这个污点写了容忍，就以你写的为准。

    写法如下，这里用的是别的污点和时间。它写在 [Pod 模板](term:template)里，与 `containers` 对齐：

    ```yaml
    tolerations:
      - key: repair
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 900
    ```

    页面上新出现了**集群时钟**，它的按钮和 `sleep` 一样，可以让时间前进。

    你的网店少了一个副本，可等不起五分钟。检验答案时会关掉一个节点：`poweroff` 本身用去 1 秒，再 `sleep 49`，污点就刚好出现。
  zh-Hant: |
    節點故障後，上面的 Pod 不會馬上被重建，因為節點也許很快就會恢復。要等多久，你可以自己決定。

    下圖中，一個 [Deployment](term:deployment) 只有一個副本，在 `alpha` 上執行。`poweroff` 是 Podplace 特有的指令，用來把節點關機。

    ```figure
    ```

    節點失聯 50 秒後，Kubernetes 會替它加上污點 `node.kubernetes.io/unreachable:NoExecute`。再過 300 秒，Pod 被[驅逐](term:evict)，Deployment 建立一個新的 Pod，它被調度到了 `beta`。節點恢復之前，舊的 Pod 會一直顯示為 Terminating（正在終止）。

    這 300 秒來自 Kubernetes 預設替 Pod 加上的一條容忍。如果你自己替這個污點寫了容忍，就以你寫的為準。

    寫法如下，這裡用的是別的污點和時間。它寫在 [Pod 範本](term:template)裡，與 `containers` 對齊：

    ```yaml
    tolerations:
      - key: repair
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 900
    ```

    頁面上新出現了**叢集時鐘**，它的按鈕和 `sleep` 一樣，可以讓時間前進。

    你的網路商店少了一個副本，可等不了五分鐘。檢驗答案時會關掉一個節點：`poweroff` 本身用掉 1 秒，再 `sleep 49`，污點就剛好出現。
nodes:
  node1:
  node2:
file: shop.yaml
fixed: [deployment spec.replicas]
checks:
  - goal:
      en: Keep two replicas running, one on each node.
      zh-Hans: 保持两个副本运行，每个节点一个。
      zh-Hant: 維持兩個副本執行，每個節點一個。
    running: 2
    covers: any
  - goal:
      en: When a node fails, don't replace its replica in the first 29 seconds after the taint appears.
      zh-Hans: 节点失联时，在污点出现后的前 29 秒内，不要重建它上面的副本。
      zh-Hant: 節點失聯時，在污點出現後的前 29 秒內，不要重建它上面的副本。
    after: |
      poweroff node1
      sleep 49
      sleep 29
    running: 1
  - goal:
      en: Have it replaced on the other node at 30 seconds.
      zh-Hans: 满 30 秒时，让这个副本在另一个节点上重建。
      zh-Hant: 滿 30 秒時，讓這個副本在另一個節點上重建。
    after: |
      poweroff node1
      sleep 49
      sleep 30
    running: 2
    runOn: kubernetes.io/hostname=node2
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: shop
  spec:
    replicas: 2
    selector:
      matchLabels: {app: shop}
    template:
      metadata:
        labels: {app: shop}
      spec:
        containers:
          - name: shop
            image: nginx:1.29
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: shop
  spec:
    replicas: 2
    selector:
      matchLabels: {app: shop}
    template:
      metadata:
        labels: {app: shop}
      spec:
        containers:
          - name: shop
            image: nginx:1.29
        tolerations:
          - key: node.kubernetes.io/unreachable
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 30
hints:
  - en: Put the lesson's toleration under `spec.template.spec`, with `tolerations` in line with `containers`.
    zh-Hans: 把课文里的容忍写到 `spec.template.spec` 下，让 `tolerations` 与 `containers` 对齐。
    zh-Hant: 把課文裡的容忍寫到 `spec.template.spec` 底下，讓 `tolerations` 與 `containers` 對齊。
  - en: Change the key to `node.kubernetes.io/unreachable`, and `tolerationSeconds` to 30.
    zh-Hans: 把键改成 `node.kubernetes.io/unreachable`，把 `tolerationSeconds` 改成 30。
    zh-Hant: 把鍵改成 `node.kubernetes.io/unreachable`，把 `tolerationSeconds` 改成 30。
alsoRight:
  - spec:
      tolerations:
        - key: node.kubernetes.io/unreachable
          effect: NoExecute
          tolerationSeconds: 30
        - key: node.kubernetes.io/not-ready
          effect: NoExecute
          tolerationSeconds: 30
mistakes:
  - replace: {"          tolerationSeconds: 30\n": ""}
    message:
      en: "With no time limit, the pod stays on the failed node for good, and is never replaced. Add `tolerationSeconds: 30`."
      zh-Hans: "没有时限，Pod 就会一直留在失联的节点上，永远不会被重建。请加上 `tolerationSeconds: 30`。"
      zh-Hant: "沒有時限，Pod 就會一直留在失聯的節點上，永遠不會被重建。請加上 `tolerationSeconds: 30`。"
  - replace: {"tolerationSeconds: 30": "tolerationSeconds: 0"}
    message:
      en: This evicts the pod as soon as the taint appears. Give the node the time that the goal asks for, in case it comes back.
      zh-Hans: 这样污点一出现，Pod 就被驱逐了。节点也许还会恢复，请按目标要求的时间等一等。
      zh-Hant: 這樣污點一出現，Pod 就被驅逐了。節點也許還會恢復，請照目標要求的時間等一等。
why:
  en: Your toleration takes the place of the default one, so the pod is evicted 30 seconds after the taint appears. The pod does not move. The Deployment sees that a replica is missing and makes a new one, which the scheduler puts on the healthy node.
  zh-Hans: 你写的容忍取代了默认的那条，所以污点出现 30 秒后，Pod 就被驱逐。Pod 并没有迁移：是 Deployment 发现少了副本，新建了一个，再由调度器放到正常的节点上。
  zh-Hant: 你寫的容忍取代了預設的那一條，所以污點出現 30 秒後，Pod 就被驅逐。Pod 並沒有搬家：是 Deployment 發現少了副本，建立一個新的，再由調度器放到正常的節點上。
whatIf:
  en: Press **Apply**, then run `poweroff node1` and `sleep 90`. Both replicas now run on `node2`. Run `poweron node1`. Does one of them go back?
  zh-Hans: 点击**应用**，再运行 `poweroff node1` 和 `sleep 90`。现在两个副本都运行在 `node2` 上。然后运行 `poweron node1`，会有副本回去吗？
  zh-Hant: 按下**套用**，再執行 `poweroff node1` 和 `sleep 90`。現在兩個副本都在 `node2` 上執行。接著執行 `poweron node1`，會有副本回去嗎？
