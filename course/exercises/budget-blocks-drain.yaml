id: budget-blocks-drain
kind: terminal
title:
  en: Drain a node with a PodDisruptionBudget
  zh-Hans: 有中断预算时怎样排空节点
  zh-Hant: 有中斷預算時怎麼排空節點
topic: maintenance
shows: [pods, resources, cordon, terminal, apply, timeline, cheat-sheet, verdicts]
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
    A [drain](term:drain) evicts a pod first, and its replacement starts afterwards. If all of an app's pods are on that
    node, the app is down in between.

    A **PodDisruptionBudget**, or PDB, prevents that. Its `minAvailable` says how many of the app's pods must stay up.

    In this example, `mail` has 3 replicas and `minAvailable: 2`, so one pod may be evicted. Two are on `alpha`, which
    is then drained. `beta` is full.

    ```figure
    nodes:
      alpha: cpu:2
      beta: cpu:1
    objects: |
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: mail}
      spec:
        minAvailable: 2
        selector:
          matchLabels: {app: mail}
    place: mail cpu:1
    replicas: 3
    run: kubectl drain alpha --timeout=10s
    mayFail: true
    lands: [alpha, beta]
    ```

    One pod is evicted, and its replacement is Pending. Only two are up now, so the second eviction is refused. The
    drain keeps trying, until `--timeout` ends it with an error.

    So a drain can finish only if the app has a pod to spare. The first command below shows how many it has, under
    `ALLOWED DISRUPTIONS`. The second sets a Deployment's number of replicas.

    ```sh
    kubectl get pdb
    kubectl scale deployment mail --replicas=5
    ```

    `node1` needs an upgrade. It runs the only replica of `checkout`, whose budget has `minAvailable: 1`.
  zh-Hans: |
    [排空](term:drain)是先驱逐 Pod，替代它的新 Pod 随后才启动。如果一个应用的 Pod 全在这个节点上，这段时间服务就中断了。

    **中断预算**（PodDisruptionBudget，简称 PDB）可以避免这种情况。它用 `minAvailable` 规定应用至少要有几个 Pod 保持可用。

    在下面的例子里，`mail` 有 3 个副本，预算是 `minAvailable: 2`，所以可以驱逐一个。其中两个副本在 `alpha` 上，`beta` 已经满了。现在排空 `alpha`。

    ```figure
    ```

    第一个 Pod 被驱逐后，新建的 Pod 处于 Pending。这时可用的只剩两个，第二次驱逐就被拒绝了。排空会不断重试，直到 `--timeout` 指定的时间用完，报错退出。

    可见，应用要有多出来的 Pod，排空才能完成。下面第一条命令会在 `ALLOWED DISRUPTIONS` 列显示现在可以驱逐几个；第二条用来调整 Deployment 的副本数。

    ```sh
    kubectl get pdb
    kubectl scale deployment mail --replicas=5
    ```

    `node1` 需要升级。`checkout` 唯一的副本就在上面，它的预算是 `minAvailable: 1`。
  zh-Hant: |
    [排空](term:drain)是先驅逐 Pod，替代它的新 Pod 隨後才啟動。如果一個應用程式的 Pod 全在這個節點上，這段時間服務就中斷了。

    **中斷預算**（PodDisruptionBudget，簡稱 PDB）可以避免這種情況。它用 `minAvailable` 規定應用程式至少要有幾個 Pod 保持可用。

    在下面的例子裡，`mail` 有 3 個副本，預算是 `minAvailable: 2`，所以可以驅逐一個。其中兩個副本在 `alpha` 上，`beta` 已經滿了。現在排空 `alpha`。

    ```figure
    ```

    第一個 Pod 被驅逐後，新建立的 Pod 處於 Pending。這時可用的只剩兩個，第二次驅逐就被拒絕了。排空會不斷重試，直到 `--timeout` 指定的時間用完，回報錯誤並結束。

    可見，應用程式要有多出來的 Pod，排空才能完成。下面第一道指令會在 `ALLOWED DISRUPTIONS` 欄顯示現在可以驅逐幾個；第二道用來調整 Deployment 的副本數。

    ```sh
    kubectl get pdb
    kubectl scale deployment mail --replicas=5
    ```

    `node1` 需要升級。`checkout` 唯一的副本就在上面，它的預算是 `minAvailable: 1`。
myth:
  en: A drain starts a pod's replacement before it evicts the pod.
  zh-Hans: 排空会先启动替代的 Pod，再驱逐原来的。
  zh-Hant: 排空會先啟動遞補的 Pod，再驅逐原本的。
truth:
  en: It evicts the pod first, and only then does the Deployment make a replacement.
  zh-Hans: 排空是先驱逐 Pod，之后 Deployment 才会建新的。
  zh-Hant: 排空是先驅逐 Pod，之後 Deployment 才會建新的。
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
      en: Cordon and empty `node1`. Don't change the budget.
      zh-Hans: 封锁并清空 `node1`。不要修改中断预算。
      zh-Hant: 封鎖並清空 `node1`。不要修改中斷預算。
    object: node/node1
    has: {spec: {unschedulable: true}}
    runOn: kubernetes.io/hostname!=node1
  - goal:
      en: Keep at least one pod of `checkout` running at all times.
      zh-Hans: "`checkout` 始终至少要有一个 Pod 在运行。"
      zh-Hant: "`checkout` 始終至少要有一個 Pod 在執行。"
    pods: deployment/checkout
    running: 1+
    throughout: true
  - goal:
      en: Make sure that, once `node1` is back, a drain of `node2` would finish without help.
      zh-Hans: 确保 `node1` 恢复后，排空 `node2` 时无需人工处理就能完成。
      zh-Hant: 確保 `node1` 恢復後，排空 `node2` 時無需人工處理就能完成。
    after: |
      kubectl uncordon node1
      kubectl drain node2 --timeout=60s
    pods: deployment/checkout
    running: all
solution: |
  kubectl scale deployment checkout --replicas=2
  kubectl drain node1
hints:
  - en: "Run `kubectl get pdb`. `ALLOWED DISRUPTIONS` is the number of healthy pods minus `minAvailable`: here, 1 − 1 = 0. How could it become 1?"
    zh-Hans: 运行 `kubectl get pdb`。`ALLOWED DISRUPTIONS` 等于健康的 Pod 数减去 `minAvailable`，现在是 1 − 1 = 0。怎样才能让它变成 1？
    zh-Hant: 執行 `kubectl get pdb`。`ALLOWED DISRUPTIONS` 等於健康的 Pod 數減去 `minAvailable`，現在是 1 − 1 = 0。怎麼才能讓它變成 1？
  - en: Run `kubectl scale deployment checkout --replicas=2`, and then drain `node1`.
    zh-Hans: 先运行 `kubectl scale deployment checkout --replicas=2`，再排空 `node1`。
    zh-Hant: 先執行 `kubectl scale deployment checkout --replicas=2`，再排空 `node1`。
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
      en: Without the budget the drain finishes, but `checkout` is down until its new pod starts. Undo that, and give the app a pod to spare.
      zh-Hans: 删掉预算，排空是能完成，但新 Pod 启动之前 `checkout` 是中断的。请撤销，改为让应用多一个 Pod。
      zh-Hant: 刪掉預算，排空是能完成，但新 Pod 啟動之前 `checkout` 是中斷的。請復原，改為讓應用程式多一個 Pod。
  - answer: |
      kubectl cordon node1
      kubectl rollout restart deployment checkout
    message:
      en: A rollout starts the new pod first, so `checkout` stayed up. But it still has only one replica, so the budget will block the next drain too.
      zh-Hans: 滚动更新会先启动新 Pod，所以 `checkout` 没有中断。但副本仍然只有一个，下次排空还是会被预算挡住。
      zh-Hant: 滾動更新會先啟動新 Pod，所以 `checkout` 沒有中斷。但副本仍然只有一個，下次排空還是會被預算擋住。
  - answer: kubectl drain node1
    message:
      en: The pod is still on `node1`, because evicting it would break the budget. Neither waiting nor `--force` helps. The app needs a pod to spare.
      zh-Hans: Pod 还在 `node1` 上，因为驱逐它会违反预算。继续等待或加上 `--force` 都没有用，应用需要多一个 Pod。
      zh-Hant: Pod 還在 `node1` 上，因為驅逐它會違反預算。繼續等待或加上 `--force` 都沒有用，應用程式需要多一個 Pod。
  - answer: |
      kubectl cordon node1
      kubectl delete pods -l app=checkout
    message:
      en: "`kubectl delete` ignores the budget, so for a moment `checkout` was down. Undo that, and give the app a pod to spare."
      zh-Hans: "`kubectl delete` 不受预算约束，所以 `checkout` 中断了一会儿。请撤销，改为让应用多一个 Pod。"
      zh-Hant: "`kubectl delete` 不受預算限制，所以 `checkout` 中斷了一下子。請復原，改為讓應用程式多一個 Pod。"
why:
  en: "One replica with `minAvailable: 1` never allows an eviction. With two, one pod can be evicted while the other keeps serving. Once its replacement runs, there is a pod to spare again, so later drains work too."
  zh-Hans: "只有一个副本，又要求 `minAvailable: 1`，就永远不能驱逐。有了两个副本，驱逐一个时另一个还能提供服务。新 Pod 运行起来后，又多出了一个，所以以后的排空也能完成。"
  zh-Hant: "只有一個副本，又要求 `minAvailable: 1`，就永遠不能驅逐。有了兩個副本，驅逐一個時另一個還能提供服務。新 Pod 開始執行後，又多出了一個，所以以後的排空也能完成。"
whatIf:
  en: Leave `node1` cordoned, and run `kubectl drain node2 --timeout=10s`. A replacement now has nowhere to go. How many pods does the budget keep running?
  zh-Hans: 保持 `node1` 封锁，再运行 `kubectl drain node2 --timeout=10s`。这时新建的 Pod 无处可去，预算能保住几个 Pod？
  zh-Hant: 保持 `node1` 封鎖，再執行 `kubectl drain node2 --timeout=10s`。這時新建立的 Pod 無處可去，預算能保住幾個 Pod？
