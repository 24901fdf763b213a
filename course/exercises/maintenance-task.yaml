id: maintenance-task
kind: terminal
title:
  en: "Chapter task: empty a node with no downtime"
  zh-Hans: 本章任务：清空节点，服务不中断
  zh-Hant: 本章任務：清空節點，服務不中斷
topic: maintenance
shows: [pods, resources, taints, cordon, terminal, apply, timeline, cheat-sheet, verdicts]
recap:
  en: |
    - A cordon keeps new pods off a node, and leaves its running pods alone. It lasts until you uncordon the node.
    - A drain cordons a node and evicts its pods. Their controllers make new ones.
    - A drain needs your permission for a DaemonSet's pod, for temporary files, and for a pod with no controller.
    - A PodDisruptionBudget refuses an eviction that would leave too few pods. The app needs a pod to spare, and
      replacements need somewhere to run.
  zh-Hans: |
    - 封锁只是不让新 Pod 进来，不影响已在运行的 Pod。不解除，封锁就一直有效。
    - 排空是先封锁节点，再驱逐 Pod；新的 Pod 由控制器补建。
    - 遇到 DaemonSet 的 Pod、临时文件和没有控制器的 Pod，排空需要你明确同意。
    - 如果驱逐后可用的 Pod 太少，中断预算就会拒绝。应用要有多出来的 Pod，新建的 Pod 也要有地方可去。
  zh-Hant: |
    - 封鎖只是不讓新 Pod 進來，不影響已在執行的 Pod。不解除，封鎖就一直有效。
    - 排空是先封鎖節點，再驅逐 Pod；新的 Pod 由控制器補建。
    - 遇到 DaemonSet 的 Pod、暫存檔和沒有控制器的 Pod，排空需要你明確同意。
    - 如果驅逐後可用的 Pod 太少，中斷預算就會拒絕。應用程式要有多出來的 Pod，新建立的 Pod 也要有地方可去。
lesson:
  en: |
    `worker1` will be switched off in an hour for a memory upgrade. Customers are using `orders` right now, and must not
    notice. The pod `debug` was left behind by a colleague, and nobody needs it. The other two machines were serviced
    last week, and are in good order.
  zh-Hans: |
    一小时后，`worker1` 要关机升级内存。客户正在使用 `orders`，不能受到影响。名为 `debug` 的 Pod 是同事留下的，已经没有人需要。另外两台机器上周刚维护完，状态良好。
  zh-Hant: |
    一小時後，`worker1` 要關機升級記憶體。客戶正在使用 `orders`，不能受到影響。名為 `debug` 的 Pod 是同事留下的，已經沒有人需要。另外兩台機器上週剛維護完，狀態良好。
nodes:
  worker1: cpu:2
  worker2: cpu:1
  worker3: cpu:4 cordoned
pods:
  debug: app=debug node:worker1
objects: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: metrics
  spec:
    selector:
      matchLabels: {app: metrics}
    template:
      metadata:
        labels: {app: metrics}
      spec:
        containers:
          - name: metrics
            image: busybox:1.37
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: orders
  spec:
    replicas: 2
    selector:
      matchLabels: {app: orders}
    template:
      metadata:
        labels: {app: orders}
      spec:
        containers:
          - name: orders
            image: nginx:1.29
            resources:
              requests: {cpu: "1"}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    name: orders
  spec:
    minAvailable: 2
    selector:
      matchLabels: {app: orders}
fixed: [pdb, daemonset]
checks:
  - goal:
      en: Keep new pods off `worker1`, and empty it except for the DaemonSet's pod.
      zh-Hans: 不让新 Pod 调度到 `worker1`，并清空它，只留下 DaemonSet 的 Pod。
      zh-Hant: 不讓新 Pod 調度到 `worker1`，並清空它，只留下 DaemonSet 的 Pod。
    object: node/worker1
    has: {spec: {unschedulable: true}}
    pods: app!=metrics
    runOn: kubernetes.io/hostname!=worker1
  - goal:
      en: Keep at least two pods of `orders` running at all times. Don't change the budget or the DaemonSet.
      zh-Hans: "`orders` 始终至少要有两个 Pod 在运行。不要修改中断预算和 DaemonSet。"
      zh-Hant: "`orders` 始終至少要有兩個 Pod 在執行。不要修改中斷預算和 DaemonSet。"
    pods: deployment/orders
    running: 2+
    throughout: true
  - goal:
      en: End with no pod of `orders` Pending.
      zh-Hans: 最后 `orders` 不能有 Pod 处于 Pending。
      zh-Hant: 最後 `orders` 不能有 Pod 處於 Pending。
    pods: deployment/orders
    pending: 0
solution: |
  kubectl uncordon worker3
  kubectl scale deployment orders --replicas=3
  kubectl drain worker1 --ignore-daemonsets --force
alsoRight:
  - |
    kubectl cordon worker1
    kubectl uncordon worker3
    kubectl rollout restart deployment orders
    kubectl delete pod debug
  - |
    kubectl drain worker1 --ignore-daemonsets --force --timeout=10s
    kubectl scale deployment orders --replicas=3
    kubectl uncordon worker3
    kubectl drain worker1 --ignore-daemonsets
    kubectl scale deployment orders --replicas=2
mistakes:
  - replace: {"kubectl uncordon worker3\n": ""}
    message:
      en: The evicted pod's replacement has nowhere to run. `worker2` is full. Why can't it use `worker3`?
      zh-Hans: Pod 被驱逐后，新建的 Pod 没有地方可去。`worker2` 已经满了，那它为什么去不了 `worker3`？
      zh-Hant: Pod 被驅逐後，新建立的 Pod 沒有地方可去。`worker2` 已經滿了，那它為什麼去不了 `worker3`？
  - replace: {"kubectl scale deployment orders --replicas=3\n": ""}
    message:
      en: The budget refuses the eviction, because `orders` has no pod to spare. See `kubectl get pdb`.
      zh-Hans: "`orders` 没有多出来的 Pod，所以预算拒绝了驱逐。请用 `kubectl get pdb` 看一看。"
      zh-Hant: "`orders` 沒有多出來的 Pod，所以預算拒絕了驅逐。請用 `kubectl get pdb` 看一看。"
  - replace: {"kubectl scale deployment orders --replicas=3": "kubectl delete pdb orders"}
    message:
      en: Without its budget, `orders` dropped to one running pod during the drain. Undo that, and give it a pod to spare.
      zh-Hans: 删掉预算后，排空期间 `orders` 一度只剩一个 Pod。请撤销，改为让它多一个 Pod。
      zh-Hant: 刪掉預算後，排空期間 `orders` 一度只剩一個 Pod。請復原，改為讓它多一個 Pod。
why:
  en: "The budget needs two pods up, so `orders` needed a third before one could go. The new pods also needed room: `worker2` was full, and `worker3` was still cordoned from last week. With both put right, the drain could finish."
  zh-Hans: 预算要求两个 Pod 可用，所以 `orders` 要先有第三个，才能驱逐其中一个。新 Pod 还得有地方运行：`worker2` 已满，`worker3` 从上周起一直没有解除封锁。这两件事都解决后，排空才能完成。
  zh-Hant: 預算要求兩個 Pod 可用，所以 `orders` 要先有第三個，才能驅逐其中一個。新 Pod 還得有地方執行：`worker2` 已滿，`worker3` 從上週起一直沒有解除封鎖。這兩件事都解決後，排空才能完成。
whatIf:
  en: Run `kubectl uncordon worker1`. No pod comes back. Then run `kubectl rollout restart deployment orders`, which replaces every pod. Is `worker1` used again?
  zh-Hans: 运行 `kubectl uncordon worker1`，不会有 Pod 回来。再运行 `kubectl rollout restart deployment orders`，把所有 Pod 换成新的。`worker1` 又被用上了吗？
  zh-Hant: 執行 `kubectl uncordon worker1`，不會有 Pod 回來。再執行 `kubectl rollout restart deployment orders`，把所有 Pod 換成新的。`worker1` 又被用上了嗎？
