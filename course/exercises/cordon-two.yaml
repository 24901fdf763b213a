id: cordon-two
kind: terminal
title:
  en: No new pods, please
  zh-Hans: 暂停接收新 Pod
  zh-Hant: 暫停接收新的 Pod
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
    To **cordon** a node is to mark it unschedulable. It is the gentlest step before maintenance: the node stays Ready,
    its pods run on, and the scheduler sends it no more. Both commands take one name or several:

    ```sh
    kubectl cordon NAME...
    kubectl uncordon NAME...
    ```

    `node01` and `node02` get a new kernel tonight. `node03` had its turn yesterday, and nobody opened it again.
  zh-Hans: |
    **封锁**（cordon）就是把节点标记为不可调度。这是维护前最温和的一步：节点仍是 Ready，上面的 Pod 照常运行，只是调度器不再派新的过来。两条命令都可以跟一个或多个节点名：

    ```sh
    kubectl cordon NAME...
    kubectl uncordon NAME...
    ```

    `node01` 和 `node02` 今晚要升级内核。`node03` 昨天已经升级完，却没人解除封锁。
  zh-Hant: |
    **封鎖**（cordon）就是把節點標記為不可調度。這是維護前最溫和的一步：節點仍是 Ready，上面的 Pod 照常執行，只是調度器不再派新的過來。兩道指令都可以接一個或多個節點名稱：

    ```sh
    kubectl cordon NAME...
    kubectl uncordon NAME...
    ```

    `node01` 與 `node02` 今晚要升級核心。`node03` 昨天已經升級完，卻沒有人解除封鎖。
myth:
  en: A cordoned node is out of service.
  zh-Hans: 节点被封锁后就不可用了。
  zh-Hant: 節點被封鎖後就不能用了。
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
      en: "`node01` is cordoned."
      zh-Hans: "`node01` 已封锁。"
      zh-Hant: "`node01` 已封鎖。"
    object: node/node01
    has: {spec: {unschedulable: true}}
  - goal:
      en: "`node02` is cordoned."
      zh-Hans: "`node02` 已封锁。"
      zh-Hant: "`node02` 已封鎖。"
    object: node/node02
    has: {spec: {unschedulable: true}}
  - goal:
      en: A new pod could go to `node03`.
      zh-Hans: 新的 Pod 可以调度到 `node03`。
      zh-Hant: 新的 Pod 可以調度到 `node03`。
    after: |
      kubectl cordon -l kubernetes.io/hostname!=node03
      kubectl run newcomer --image=nginx:1.29
    pods: pod/newcomer
    running: 1
  - goal:
      en: The two pods of `web` stay where they are.
      zh-Hans: "`web` 的两个 Pod 留在原处。"
      zh-Hant: "`web` 的兩個 Pod 留在原處。"
    pods: deployment/web
    undisturbed: true
solution: |
  kubectl cordon node01 node02
  kubectl uncordon node03
hints:
  - en: "`kubectl get nodes` shows a cordoned node as `SchedulingDisabled`."
    zh-Hans: 在 `kubectl get nodes` 的输出里，被封锁的节点显示为 `SchedulingDisabled`。
    zh-Hant: 在 `kubectl get nodes` 的輸出裡，被封鎖的節點會顯示 `SchedulingDisabled`。
  - en: Cordon `node01` and `node02`, and uncordon `node03`.
    zh-Hans: 封锁 `node01` 和 `node02`，再解除 `node03` 的封锁。
    zh-Hant: 封鎖 `node01` 與 `node02`，再解除 `node03` 的封鎖。
alsoRight:
  - |
    kubectl uncordon node03
    kubectl cordon -l 'kubernetes.io/hostname in (node01,node02)'
mistakes:
  - answer: kubectl cordon node01 node02
    message:
      en: Now every node is closed, and a new pod would wait. Open `node03`.
      zh-Hans: 现在所有节点都封锁了，新 Pod 只能等待。请解除 `node03` 的封锁。
      zh-Hant: 現在所有節點都封鎖了，新的 Pod 只能等待。請解除 `node03` 的封鎖。
  - replace: {"kubectl cordon": "kubectl drain"}
    message:
      en: "The pods of `web` were replaced, and the work isn't until tonight. Undo that: a cordon alone evicts nothing."
      zh-Hans: "`web` 的 Pod 被替换了，可维护要到今晚才开始。请撤销：只做封锁不会驱逐任何 Pod。"
      zh-Hant: "`web` 的 Pod 被汰換了，但維護要到今晚才開始。請先復原：只做封鎖不會驅逐任何 Pod。"
why:
  en: A cordon sets `spec.unschedulable` on the node, which the scheduler treats like a `NoSchedule` taint. So new pods go to `node03`, and those already running are left alone.
  zh-Hans: 封锁会设置节点的 `spec.unschedulable`，调度器把它当作 `NoSchedule` 污点对待。所以新 Pod 会去 `node03`，已在运行的 Pod 不受影响。
  zh-Hant: 封鎖會設定節點的 `spec.unschedulable`，調度器把它當成 `NoSchedule` 污點看待。所以新的 Pod 會去 `node03`，執行中的 Pod 不受影響。
whatIf:
  en: Run `kubectl scale deployment web --replicas=4`. Where do the two new pods go, and do the old ones stir?
  zh-Hans: 运行 `kubectl scale deployment web --replicas=4`。两个新 Pod 去了哪里？原有的 Pod 有变化吗？
  zh-Hant: 執行 `kubectl scale deployment web --replicas=4`。兩個新的 Pod 去了哪裡？原有的 Pod 有變動嗎？
