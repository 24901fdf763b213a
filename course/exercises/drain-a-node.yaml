id: drain-a-node
kind: terminal
title:
  en: Drain a node
  zh-Hans: 排空节点
  zh-Hant: 排空節點
teaches:
  drain:
    name: {en: drain, zh-Hans: 排空（drain）, zh-Hant: 排空（drain）}
    means:
      en: To cordon a node and then evict its pods, so that the machine can be worked on.
      zh-Hans: 先封锁节点，再驱逐上面的 Pod，以便维护这台机器。
      zh-Hant: 先封鎖節點，再驅逐上面的 Pod，以便維護這台機器。
    words: [drain, drains, drained, 排空]
  daemon-set:
    name: {en: DaemonSet, zh-Hans: DaemonSet, zh-Hant: DaemonSet}
    means:
      en: An object that runs one pod on each node that suits it, such as a log collector.
      zh-Hans: 在每个符合条件的节点上各运行一个 Pod 的对象，比如日志采集程序。
      zh-Hant: 在每個符合條件的節點上各執行一個 Pod 的物件，例如日誌收集程式。
    words: [DaemonSet, DaemonSets]
lesson:
  en: |
    To **drain** a node is to cordon it and then evict its pods. Nothing moves: a pod is deleted, and its controller, if
    it has one, makes another.

    So `drain` stops to ask about three kinds of pod: those of a DaemonSet, which runs one on each node; those with
    scratch data in an `emptyDir`; and those with no controller. Try it, and read what it says. Nothing on `node02` is
    precious.

    ```sh
    kubectl drain node02
    ```
  zh-Hans: |
    **排空**（drain）就是先封锁节点，再驱逐上面的 Pod。Pod 并不会迁移：它只是被删除，如果有控制器，再由控制器新建一个。

    因此，遇到三类 Pod 时 `drain` 会停下来要你确认：属于 DaemonSet（每个节点运行一个）的、在 `emptyDir` 里存有临时数据的，以及没有控制器的。请先试一次，读读它的提示。`node02` 上没有需要保留的数据。

    ```sh
    kubectl drain node02
    ```
  zh-Hant: |
    **排空**（drain）就是先封鎖節點，再驅逐上面的 Pod。Pod 並不會搬家：它只是被刪除，如果有控制器，再由控制器建立一個新的。

    因此，遇到三類 Pod 時 `drain` 會停下來要你確認：屬於 DaemonSet（每個節點執行一個）的、在 `emptyDir` 裡存有暫存資料的，以及沒有控制器的。請先試一次，讀讀它的訊息。`node02` 上沒有需要保留的資料。

    ```sh
    kubectl drain node02
    ```
myth:
  en: A drain moves all of a node's pods to other nodes.
  zh-Hans: 排空会把节点上的所有 Pod 迁移到其他节点。
  zh-Hant: 排空會把節點上所有的 Pod 搬到其他節點。
nodes:
  node01: cordoned
  node02:
pods:
  one-off: app=one-off node:node02
objects: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: logs
  spec:
    selector:
      matchLabels: {app: logs}
    template:
      metadata:
        labels: {app: logs}
      spec:
        containers:
          - name: logs
            image: busybox:1.37
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: thumbnails
  spec:
    replicas: 2
    selector:
      matchLabels: {app: thumbnails}
    template:
      metadata:
        labels: {app: thumbnails}
      spec:
        containers:
          - name: thumbnails
            image: nginx:1.29
        volumes:
          - {name: scratch, emptyDir: {}}
setup: kubectl uncordon node01
fixed: [daemonset, deployment]
checks:
  - goal:
      en: "`node02` is cordoned."
      zh-Hans: "`node02` 已封锁。"
      zh-Hant: "`node02` 已封鎖。"
    object: node/node02
    has: {spec: {unschedulable: true}}
  - goal:
      en: Only the DaemonSet's pod is left on it.
      zh-Hans: 它上面只剩下 DaemonSet 的 Pod。
      zh-Hant: 它上面只剩下 DaemonSet 的 Pod。
    pods: app!=logs
    running: 0+
    runOn: kubernetes.io/hostname!=node02
  - goal:
      en: Both replicas of `thumbnails` run. Don't change the Deployment or the DaemonSet.
      zh-Hans: "`thumbnails` 的两个副本都在运行。不要修改 Deployment 和 DaemonSet。"
      zh-Hant: "`thumbnails` 的兩個副本都在執行。不要修改 Deployment 與 DaemonSet。"
    pods: deployment/thumbnails
    running: 2
  - goal:
      en: The DaemonSet's pod on `node02` keeps running, and no other pod gets its label, `app=logs`.
      zh-Hans: DaemonSet 在 `node02` 上的 Pod 要一直运行，也不要把它的标签 `app=logs` 加到别的 Pod 上。
      zh-Hant: DaemonSet 在 `node02` 上的 Pod 要一直執行，也不要把它的標籤 `app=logs` 加到別的 Pod 上。
    pods: app=logs
    runOn: {apart: app=logs}
    covers: kubernetes.io/hostname=node02
    throughout: true
solution: |
  kubectl drain node02 --ignore-daemonsets --delete-emptydir-data --force
hints:
  - en: The error names one flag for each kind of pod. Until you give all three, nothing is evicted.
    zh-Hans: 报错信息为每类 Pod 给出了一个参数。三个都加上之前，不会有任何 Pod 被驱逐。
    zh-Hant: 錯誤訊息替每一類 Pod 各列出一個參數。三個都加上之前，不會有任何 Pod 被驅逐。
  - en: They are `--ignore-daemonsets`, `--delete-emptydir-data` and `--force`. Older guides say `--delete-local-data`, which no longer exists.
    zh-Hans: 它们是 `--ignore-daemonsets`、`--delete-emptydir-data` 和 `--force`。旧教程里的 `--delete-local-data` 已经不存在了。
    zh-Hant: 分別是 `--ignore-daemonsets`、`--delete-emptydir-data` 與 `--force`。舊教學裡的 `--delete-local-data` 已經不存在了。
alsoRight:
  - |
    kubectl delete pod one-off
    kubectl drain node02 --ignore-daemonsets --delete-emptydir-data
mistakes:
  - replace: {" --force": ""}
    message:
      en: The node is cordoned, but a refused drain evicts nothing. No controller would replace `one-off`, so `drain` wants your word for it. The error names the flag.
      zh-Hans: 节点已封锁，但被拒绝的排空不会驱逐任何 Pod。没有控制器会重建 `one-off`，所以 `drain` 需要你确认，参数就写在报错里。
      zh-Hant: 節點已封鎖，但被拒絕的排空不會驅逐任何 Pod。沒有控制器會重建 `one-off`，所以 `drain` 需要你確認，參數就寫在錯誤訊息裡。
  - replace: {" --delete-emptydir-data": ""}
    message:
      en: Nothing was evicted. The pods of `thumbnails` would lose what is in their `emptyDir`, and the error names the flag that accepts this.
      zh-Hans: 没有 Pod 被驱逐。`thumbnails` 的 Pod 会丢失 `emptyDir` 里的数据，表示接受这一点的参数就写在报错里。
      zh-Hant: 沒有 Pod 被驅逐。`thumbnails` 的 Pod 會失去 `emptyDir` 裡的資料，表示接受這一點的參數就寫在錯誤訊息裡。
  - replace: {" --ignore-daemonsets": ""}
    message:
      en: Nothing was evicted. The DaemonSet would only put its pod back, so tell `drain` to leave that one alone.
      zh-Hans: 没有 Pod 被驱逐。DaemonSet 的 Pod 就算删了也会被放回来，所以要告诉 `drain` 跳过它。
      zh-Hant: 沒有 Pod 被驅逐。DaemonSet 的 Pod 就算刪了也會被放回來，所以要告訴 `drain` 略過它。
  - replace: {emptydir: local}
    message:
      en: "`--delete-local-data` is from older guides. Its name is now `--delete-emptydir-data`."
      zh-Hans: "`--delete-local-data` 是旧教程里的写法，现在叫 `--delete-emptydir-data`。"
      zh-Hant: "`--delete-local-data` 是舊教學裡的寫法，現在叫做 `--delete-emptydir-data`。"
  - answer: |
      kubectl delete daemonset logs
      kubectl drain node02 --delete-emptydir-data --force
    message:
      en: That removes the workload from every node. A drain needs only your permission to leave a DaemonSet's pod alone.
      zh-Hans: 这会把该工作负载从所有节点上删掉。排空只需要你同意它跳过 DaemonSet 的 Pod。
      zh-Hant: 這會把該工作負載從所有節點上刪掉。排空只需要你同意它略過 DaemonSet 的 Pod。
why:
  en: The Deployment replaced its two evicted pods on `node01`, with empty scratch space. The DaemonSet's pod stayed, and `one-off` is gone for good, because nothing owns it.
  zh-Hans: Deployment 在 `node01` 上重建了两个被驱逐的 Pod，临时数据已清空。DaemonSet 的 Pod 留在原处，而 `one-off` 不归任何控制器管理，所以永远消失了。
  zh-Hant: Deployment 在 `node01` 上重建了兩個被驅逐的 Pod，暫存資料已清空。DaemonSet 的 Pod 留在原處，而 `one-off` 不屬於任何控制器，所以永遠消失了。
whatIf:
  en: Run `kubectl uncordon node02`. Does any pod come back?
  zh-Hans: 运行 `kubectl uncordon node02`。有 Pod 回来吗？
  zh-Hant: 執行 `kubectl uncordon node02`。有 Pod 回來嗎？
