id: budget-blocks-drain
kind: terminal
title:
  en: The drain that never ends
  zh-Hans: 排不完的节点
  zh-Hant: 排不完的節點
teaches:
  budget:
    name: {en: PodDisruptionBudget, zh-Hans: 中断预算（PodDisruptionBudget）, zh-Hant: 中斷預算（PodDisruptionBudget）}
    means:
      en: An object that says how many of an app's pods must stay up. A drain waits rather than break it.
      zh-Hans: 规定一个应用至少要保持多少个 Pod 可用的对象。排空宁可等待，也不会违反它。
      zh-Hant: 規定一個應用程式至少要維持多少個 Pod 可用的物件。排空寧可等待，也不會違反它。
    words: [PodDisruptionBudget, pdb, 中断预算, 中斷預算]
lesson:
  en: |
    A **PodDisruptionBudget** says how many pods of an app must stay available. A drain respects it: an eviction that
    would break the budget is refused, and tried again until it isn't.

    `checkout` has one replica, on `node1`, and a budget of `minAvailable: 1`. A drain never starts a replacement first.
    See what happens, then find a way that keeps the shop open:

    ```sh
    kubectl get pdb
    kubectl drain node1 --timeout=10s
    ```
  zh-Hans: |
    **PodDisruptionBudget**（Pod 中断预算）规定一个应用至少要有多少 Pod 保持可用。排空会遵守它：会超出预算的驱逐将被拒绝，并不断重试，直到预算允许为止。

    `checkout` 只有一个副本，位于 `node1`，预算是 `minAvailable: 1`。排空从不会先启动替代的 Pod。先看看会发生什么，再想一个不中断服务的办法：

    ```sh
    kubectl get pdb
    kubectl drain node1 --timeout=10s
    ```
  zh-Hant: |
    **PodDisruptionBudget**（Pod 中斷預算）規定一個應用程式至少要有多少 Pod 維持可用。排空會遵守它：會超出預算的驅逐將被拒絕，並不斷重試，直到預算允許為止。

    `checkout` 只有一個副本，位於 `node1`，預算是 `minAvailable: 1`。排空從來不會先啟動遞補的 Pod。先看看會發生什麼事，再想一個不中斷服務的辦法：

    ```sh
    kubectl get pdb
    kubectl drain node1 --timeout=10s
    ```
myth:
  en: A drain starts a pod's replacement before it evicts the pod.
  zh-Hans: 排空会先启动替代的 Pod，再驱逐原来的。
  zh-Hant: 排空會先啟動遞補的 Pod，再驅逐原本的。
nodes:
  node1: cpu:8 memory:16Gi
  node2: cpu:4 memory:8Gi
objects: |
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
              requests: {cpu: 500m, memory: 1Gi}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    name: checkout
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: checkout}
fixed: [pdb]
checks:
  - goal:
      en: "`node1` is cordoned, and no pod is left on it. Leave the budget as it is."
      zh-Hans: "`node1` 已封锁，且上面没有任何 Pod。不要改动预算。"
      zh-Hant: "`node1` 已封鎖，而且上面沒有任何 Pod。不要更動預算。"
    object: node/node1
    has: {spec: {unschedulable: true}}
    runOn: kubernetes.io/hostname!=node1
  - goal:
      en: A pod of `checkout` runs at all times.
      zh-Hans: "`checkout` 始终有 Pod 在运行。"
      zh-Hant: "`checkout` 隨時都有 Pod 在執行。"
    pods: deployment/checkout
    running: 1+
    throughout: true
  - goal:
      en: When `node1` is back and it is the turn of `node2`, that drain goes through without help.
      zh-Hans: 等 `node1` 恢复、轮到 `node2` 时，那次排空无需人工干预就能完成。
      zh-Hant: 等 `node1` 恢復、輪到 `node2` 時，那次排空不必人工介入就能完成。
    after: |
      kubectl uncordon node1
      kubectl drain node2 --timeout=60s
    pods: deployment/checkout
    running: all
solution: |
  kubectl scale deployment checkout --replicas=2
  kubectl drain node1
hints:
  - en: "`ALLOWED DISRUPTIONS` is the number of healthy pods less `minAvailable`. How could it become 1?"
    zh-Hans: "`ALLOWED DISRUPTIONS` 等于健康的 Pod 数减去 `minAvailable`。怎样才能让它变成 1？"
    zh-Hant: "`ALLOWED DISRUPTIONS` 等於健康的 Pod 數減去 `minAvailable`。怎樣才能讓它變成 1？"
  - en: Add a second replica with `kubectl scale`, then drain again.
    zh-Hans: 用 `kubectl scale` 增加一个副本，再排空一次。
    zh-Hant: 用 `kubectl scale` 增加一個副本，再排空一次。
alsoRight:
  - |
    kubectl cordon node1
    kubectl scale deployment checkout --replicas=3
    kubectl drain node1
mistakes:
  - answer: |
      kubectl delete pdb checkout
      kubectl drain node1
    message:
      en: Without the budget the drain finishes, and the shop is down until the new pod starts. Undo that, and give the budget a pod to spare.
      zh-Hans: 没了预算，排空是能完成，但新 Pod 启动前服务是中断的。请撤销，改为让预算有一个多余的 Pod 可用。
      zh-Hant: 少了預算，排空是能完成，但新的 Pod 啟動前服務是中斷的。請先復原，改成讓預算有一個多餘的 Pod 可用。
  - answer: |
      kubectl cordon node1
      kubectl rollout restart deployment checkout
    message:
      en: A rollout does start the new pod first, so the shop stayed open. But there is still one replica, and the next drain will stick again.
      zh-Hans: 滚动更新确实会先启动新 Pod，所以服务没有中断。但副本仍然只有一个，下次排空还会卡住。
      zh-Hant: 滾動更新確實會先啟動新的 Pod，所以服務沒有中斷。但副本仍然只有一個，下次排空還是會卡住。
  - answer: kubectl drain node1
    message:
      en: The pod is still on `node1`. Neither waiting nor `--force` helps while the budget has no pod to spare.
      zh-Hans: Pod 还在 `node1` 上。只要预算没有余量，等待和 `--force` 都无济于事。
      zh-Hant: Pod 還在 `node1` 上。只要預算沒有餘裕，等待和 `--force` 都沒有用。
  - answer: |
      kubectl cordon node1
      kubectl delete pods -l app=checkout
    message:
      en: Deleting a pod doesn't ask the budget, so for a moment nothing served, and the next drain will stick again. Undo that, and give the budget a pod to spare.
      zh-Hans: 直接删除 Pod 不受预算约束，所以有一段时间没有 Pod 在提供服务，而且下次排空还会卡住。请撤销，改为让预算留有余量。
      zh-Hant: 直接刪除 Pod 不受預算約束，所以有一段時間沒有 Pod 在提供服務，而且下次排空還是會卡住。請先復原，改成讓預算留有餘裕。
why:
  en: "One replica with `minAvailable: 1` allows no eviction, ever. Once a second pod was running, the one on `node1` could go without closing the shop."
  zh-Hans: "只有一个副本又要求 `minAvailable: 1`，就永远不允许驱逐。有了第二个运行中的 Pod，`node1` 上的那个才能离开而不中断服务。"
  zh-Hant: "只有一個副本又要求 `minAvailable: 1`，就永遠不允許驅逐。有了第二個執行中的 Pod，`node1` 上的那個才能離開而不中斷服務。"
whatIf:
  en: Run `kubectl drain node2 --timeout=10s` too. With nowhere for a replacement to go, how many pods does the budget save?
  zh-Hans: 再运行 `kubectl drain node2 --timeout=10s`。替代的 Pod 无处可去时，预算能保住几个 Pod？
  zh-Hant: 再執行 `kubectl drain node2 --timeout=10s`。遞補的 Pod 無處可去時，預算能保住幾個 Pod？
