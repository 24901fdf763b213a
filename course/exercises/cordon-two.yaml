id: cordon-two
kind: terminal
title:
  en: Cordon a node to keep new pods off it
  zh-Hans: 封锁节点，不再接收新 Pod
  zh-Hant: 封鎖節點，不再接收新 Pod
topic: maintenance
shows: [pods, taints, cordon, terminal, timeline, cheat-sheet, verdicts]
teaches:
  cordon:
    name: {en: cordon, zh-Hans: 封锁（cordon）, zh-Hant: 封鎖（cordon）}
    means:
      en: To mark a node so that the scheduler sends it no new pods. Its pods keep running. `kubectl uncordon` takes the mark away.
      zh-Hans: 把节点标记为不可调度，调度器不再往上面放新 Pod，已有的 Pod 照常运行。用 `kubectl uncordon` 解除。
      zh-Hant: 把節點標記為不可調度，調度器不再往上面放新的 Pod，既有的 Pod 照常執行。用 `kubectl uncordon` 解除。
    words: [cordon, cordons, cordoned, uncordon, 封锁, 封鎖]
lesson:
  en: |
    Machines need upgrades and repairs. If a node will be restarted tonight, there is no point in starting new pods on
    it today.

    To **cordon** a node is to mark it as closed to new pods. In this example, `alpha` is cordoned. It already runs
    `shop`, and a new pod, `mail`, needs a node.

    ```figure
    nodes:
      alpha: cordoned
      beta:
    pods:
      shop: app=shop node:alpha
    place: mail
    fits: [beta]
    lands: [beta]
    ```

    `mail` can only go to `beta`. `shop` keeps running on `alpha`: a cordon stops no pod.

    The mark stays until you **uncordon** the node. Both commands take one name or several:

    ```sh
    kubectl cordon alpha beta
    kubectl uncordon alpha
    ```

    `kubectl get nodes` shows a cordoned node as `Ready,SchedulingDisabled`. In the table, the **Cordon** column shows
    the same mark, and you can switch it there too.

    `node01` and `node02` will be upgraded tonight. `node03` was upgraded yesterday, and nobody has uncordoned it.
  zh-Hans: |
    机器总要升级和维修。如果一个节点今晚就要重启，今天就没必要再往上面放新 Pod 了。

    **封锁**（cordon）就是把节点标记为“不可调度”，不再接收新 Pod。在下面的例子里，`alpha` 已被封锁，上面运行着 `shop`；现在来了一个新 Pod `mail`。

    ```figure
    ```

    `mail` 只能去 `beta`。`shop` 仍在 `alpha` 上运行：封锁不会停掉任何 Pod。

    这个标记会一直保留，直到你**解除封锁**（uncordon）。两条命令后面都可以跟一个或多个节点名：

    ```sh
    kubectl cordon alpha beta
    kubectl uncordon alpha
    ```

    在 `kubectl get nodes` 的输出里，被封锁的节点显示为 `Ready,SchedulingDisabled`。表格的**封锁**列也会显示这个标记，还可以直接在那里切换。

    `node01` 和 `node02` 今晚要升级。`node03` 昨天就升级完了，却一直没有人解除封锁。
  zh-Hant: |
    機器總要升級和維修。如果一個節點今晚就要重新啟動，今天就沒必要再往上面放新 Pod 了。

    **封鎖**（cordon）就是把節點標記為「不可調度」，不再接收新 Pod。在下面的例子裡，`alpha` 已被封鎖，上面執行著 `shop`；現在來了一個新 Pod `mail`。

    ```figure
    ```

    `mail` 只能去 `beta`。`shop` 仍在 `alpha` 上執行：封鎖不會停掉任何 Pod。

    這個標記會一直保留，直到你**解除封鎖**（uncordon）。兩道指令後面都可以接一個或多個節點名稱：

    ```sh
    kubectl cordon alpha beta
    kubectl uncordon alpha
    ```

    在 `kubectl get nodes` 的輸出裡，被封鎖的節點顯示為 `Ready,SchedulingDisabled`。表格的**封鎖**欄也會顯示這個標記，還可以直接在那裡切換。

    `node01` 和 `node02` 今晚要升級。`node03` 昨天就升級完了，卻一直沒有人解除封鎖。
myth:
  en: A cordoned node is out of service.
  zh-Hans: 节点被封锁后就不可用了。
  zh-Hant: 節點被封鎖後就不能用了。
truth:
  en: It stays Ready and its pods keep running, but the scheduler sends it no ordinary new pods.
  zh-Hans: 节点仍是 Ready，上面的 Pod 照常运行，只是调度器不再把普通的新 Pod 放上去。
  zh-Hant: 節點仍是 Ready，上面的 Pod 照常執行，只是調度器不再把普通的新 Pod 放上去。
nodes:
  node01:
  node02:
  node03: cordoned
objects: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
          - name: web
            image: nginx:1.29
checks:
  - goal:
      en: Cordon `node01`.
      zh-Hans: 封锁 `node01`。
      zh-Hant: 封鎖 `node01`。
    object: node/node01
    has: {spec: {unschedulable: true}}
  - goal:
      en: Cordon `node02`.
      zh-Hans: 封锁 `node02`。
      zh-Hant: 封鎖 `node02`。
    object: node/node02
    has: {spec: {unschedulable: true}}
  - goal:
      en: Let new pods go to `node03`.
      zh-Hans: 让新 Pod 可以调度到 `node03`。
      zh-Hant: 讓新 Pod 可以調度到 `node03`。
    after: |
      kubectl cordon -l kubernetes.io/hostname!=node03
      kubectl run newcomer --image=nginx:1.29
    pods: pod/newcomer
    running: 1
  - goal:
      en: Leave the two pods of `web` running where they are.
      zh-Hans: 让 `web` 的两个 Pod 留在原处继续运行。
      zh-Hant: 讓 `web` 的兩個 Pod 留在原處繼續執行。
    pods: deployment/web
    undisturbed: true
solution: |
  kubectl cordon node01 node02
  kubectl uncordon node03
hints:
  - en: Run `kubectl get nodes`. Which node says `SchedulingDisabled` now, and which should?
    zh-Hans: 运行 `kubectl get nodes`。现在哪个节点显示 `SchedulingDisabled`？应该是哪些？
    zh-Hant: 執行 `kubectl get nodes`。現在哪個節點顯示 `SchedulingDisabled`？應該是哪些？
  - en: Run `kubectl cordon node01 node02`, and then `kubectl uncordon node03`.
    zh-Hans: 先运行 `kubectl cordon node01 node02`，再运行 `kubectl uncordon node03`。
    zh-Hant: 先執行 `kubectl cordon node01 node02`，再執行 `kubectl uncordon node03`。
alsoRight:
  - |
    kubectl uncordon node03
    kubectl cordon -l 'kubernetes.io/hostname in (node01,node02)'
mistakes:
  - answer: kubectl cordon node01 node02
    message:
      en: Now all three nodes are cordoned, so a new pod would stay Pending. Uncordon `node03`.
      zh-Hans: 现在三个节点都被封锁了，新 Pod 只能一直 Pending。请解除 `node03` 的封锁。
      zh-Hant: 現在三個節點都被封鎖了，新 Pod 只能一直 Pending。請解除 `node03` 的封鎖。
  - replace: {"kubectl cordon": "kubectl drain"}
    message:
      en: That also evicted the pods of `web`, and the upgrade isn't until tonight. Undo it, and only cordon the nodes.
      zh-Hans: 这样做还驱逐了 `web` 的 Pod，但升级要到今晚才开始。请撤销，只封锁节点就好。
      zh-Hant: 這樣做還驅逐了 `web` 的 Pod，但升級要到今晚才開始。請復原，只封鎖節點就好。
why:
  en: A cordon sets `spec.unschedulable` on the node, and Kubernetes adds the taint `node.kubernetes.io/unschedulable:NoSchedule` to match. As with any `NoSchedule` taint, new pods go elsewhere and running pods stay.
  zh-Hans: 封锁会设置节点的 `spec.unschedulable`，Kubernetes 随之加上污点 `node.kubernetes.io/unschedulable:NoSchedule`。和其他 `NoSchedule` 污点一样，新 Pod 会去别处，已在运行的 Pod 不受影响。
  zh-Hant: 封鎖會設定節點的 `spec.unschedulable`，Kubernetes 隨之加上污點 `node.kubernetes.io/unschedulable:NoSchedule`。和其他 `NoSchedule` 污點一樣，新 Pod 會去別處，已在執行的 Pod 不受影響。
whatIf:
  en: Run `kubectl scale deployment web --replicas=4`, which raises the number of replicas to four. Where do the two new pods go? Do the old ones move?
  zh-Hans: 运行 `kubectl scale deployment web --replicas=4`，把副本数增加到四个。两个新 Pod 去了哪里？原来的 Pod 移动了吗？
  zh-Hant: 執行 `kubectl scale deployment web --replicas=4`，把副本數增加到四個。兩個新 Pod 去了哪裡？原來的 Pod 移動了嗎？
