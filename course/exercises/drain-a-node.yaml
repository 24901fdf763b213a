id: drain-a-node
kind: terminal
title:
  en: Drain a node before maintenance
  zh-Hans: 维护之前排空节点
  zh-Hant: 維護之前排空節點
topic: maintenance
shows: [pods, taints, cordon, terminal, timeline, cheat-sheet, verdicts]
teaches:
  drain:
    name: {en: drain, zh-Hans: 排空（drain）, zh-Hant: 排空（drain）}
    means:
      en: To cordon a node and then evict its pods, so that the machine can be worked on.
      zh-Hans: 先封锁节点，再驱逐上面的 Pod，以便维护这台机器。
      zh-Hant: 先封鎖節點，再驅逐上面的 Pod，以便維護這台機器。
    words: [drain, drains, drained, 排空, 排水]
  daemon-set:
    name: {en: DaemonSet, zh-Hans: DaemonSet, zh-Hant: DaemonSet}
    means:
      en: An object that runs one pod on each node that suits it, such as a log collector.
      zh-Hans: 在每个符合条件的节点上各运行一个 Pod 的对象，比如日志采集程序。
      zh-Hant: 在每個符合條件的節點上各執行一個 Pod 的物件，例如日誌收集程式。
    words: [DaemonSet, DaemonSets]
lesson:
  en: |
    A [cordon](term:cordon) leaves pods running. Before you switch a machine off, you want them gone. To **drain** a
    node is to cordon it and then [evict](term:evict) its pods.

    In this example, a Deployment has one replica on each node. Then `alpha` is drained.

    ```figure
    nodes:
      alpha:
      beta:
    place: shop
    replicas: 2
    run: kubectl drain alpha
    lands: [beta, beta]
    ```

    The pod on `alpha` did not move. It was deleted, and the Deployment made a new one, with a new name. An object that
    replaces its pods like this is called a **controller**.

    Three kinds of pod need your permission. Until you give it, `drain` cordons the node but evicts nothing.

    - **A DaemonSet's pod.** A **DaemonSet** is a controller that runs one pod on each node, such as a log collector. It
      would put its pod straight back, so `drain` can only skip it.
    - **A pod with an `emptyDir`.** That is a temporary folder, whose files are lost with the pod.
    - **A pod with no controller.** Nothing will replace it.

    You give permission with flags, the `--` options after a command. The error names the ones you need.

    `node02` needs a new disk, and nothing on it has to be saved. A colleague has just uncordoned `node01`, to take its
    pods. Try `kubectl drain node02`, and read the error.
  zh-Hans: |
    [封锁](term:cordon)不会停掉节点上的 Pod，可是关机之前，我们希望先把它们清走。**排空**（drain）就是先封锁节点，再[驱逐](term:evict)上面的 Pod。

    在下面的例子里，一个 Deployment 在两个节点上各有一个副本，随后我们排空 `alpha`。

    ```figure
    ```

    `alpha` 上的 Pod 并没有“搬家”：它被删除了，Deployment 另外建了一个新的，名字也不同。像这样会补建 Pod 的对象，叫做**控制器**。

    有三类 Pod 需要你明确同意。在此之前，`drain` 只会封锁节点，一个 Pod 也不驱逐。

    - **DaemonSet 的 Pod**。**DaemonSet** 是在每个节点上各运行一个 Pod 的控制器，常用来收集日志。它的 Pod 删了也会马上补回来，所以 `drain` 只能跳过。
    - **使用 `emptyDir` 的 Pod**。`emptyDir` 是临时目录，里面的文件会随 Pod 一起消失。
    - **没有控制器的 Pod**。删除之后不会再重建。

    表示同意的方法，是在命令后面加上以 `--` 开头的参数。需要加哪些，报错里都会写明。

    `node02` 要更换磁盘，上面没有需要保留的东西。同事刚刚解除了 `node01` 的封锁，好让它接收 Pod。请先试试 `kubectl drain node02`，读一读报错。
  zh-Hant: |
    [封鎖](term:cordon)不會停掉節點上的 Pod，可是關機之前，我們希望先把它們清走。**排空**（drain）就是先封鎖節點，再[驅逐](term:evict)上面的 Pod。

    在下面的例子裡，一個 Deployment 在兩個節點上各有一個副本，隨後我們排空 `alpha`。

    ```figure
    ```

    `alpha` 上的 Pod 並沒有「搬家」：它被刪除了，Deployment 另外建了一個新的，名稱也不同。像這樣會補建 Pod 的物件，叫做**控制器**。

    有三類 Pod 需要你明確同意。在此之前，`drain` 只會封鎖節點，一個 Pod 也不驅逐。

    - **DaemonSet 的 Pod**。**DaemonSet** 是在每個節點上各執行一個 Pod 的控制器，常用來收集日誌。它的 Pod 刪了也會馬上補回來，所以 `drain` 只能略過。
    - **使用 `emptyDir` 的 Pod**。`emptyDir` 是暫存目錄，裡面的檔案會隨 Pod 一起消失。
    - **沒有控制器的 Pod**。刪除之後不會再重建。

    表示同意的方法，是在指令後面加上以 `--` 開頭的參數。需要加哪些，錯誤訊息裡都會寫明。

    `node02` 要更換磁碟，上面沒有需要保留的東西。同事剛解除了 `node01` 的封鎖，好讓它接收 Pod。請先試試 `kubectl drain node02`，讀一讀錯誤訊息。
myth:
  en: A drain moves all of a node's pods to other nodes.
  zh-Hans: 排空会把节点上的所有 Pod 迁移到其他节点。
  zh-Hant: 排空會把節點上所有的 Pod 搬到其他節點。
truth:
  en: A drain only deletes pods, and a pod is replaced only if it has a controller.
  zh-Hans: 排空只是删除 Pod，有控制器的 Pod 才会被重建。
  zh-Hant: 排空只是刪除 Pod，有控制器的 Pod 才會被重建。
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
      en: Cordon `node02`.
      zh-Hans: 封锁 `node02`。
      zh-Hant: 封鎖 `node02`。
    object: node/node02
    has: {spec: {unschedulable: true}}
  - goal:
      en: Empty it, except for the DaemonSet's pod.
      zh-Hans: 清空它，只留下 DaemonSet 的 Pod。
      zh-Hant: 清空它，只留下 DaemonSet 的 Pod。
    pods: app!=logs
    running: 0+
    runOn: kubernetes.io/hostname!=node02
  - goal:
      en: End with both replicas of `thumbnails` running. Don't change the Deployment or the DaemonSet.
      zh-Hans: 最后 `thumbnails` 的两个副本都要正常运行。不要修改 Deployment 和 DaemonSet。
      zh-Hant: 最後 `thumbnails` 的兩個副本都要正常執行。不要修改 Deployment 和 DaemonSet。
    pods: deployment/thumbnails
    running: 2
  - goal:
      en: Keep the DaemonSet's pod on `node02` running throughout, as the only `app=logs` pod there.
      zh-Hans: DaemonSet 在 `node02` 上的 Pod 要一直运行，而且是那里唯一的 `app=logs` Pod。
      zh-Hant: DaemonSet 在 `node02` 上的 Pod 要一直執行，而且是那裡唯一的 `app=logs` Pod。
    pods: app=logs
    runOn: {apart: app=logs}
    covers: kubernetes.io/hostname=node02
    throughout: true
solution: |
  kubectl drain node02 --ignore-daemonsets --delete-emptydir-data --force
hints:
  - en: The error names one flag for each kind of pod. Put all three after `kubectl drain node02`, in one command.
    zh-Hans: 报错为每一类 Pod 给出了一个参数。请把三个参数一起加在 `kubectl drain node02` 后面。
    zh-Hant: 錯誤訊息為每一類 Pod 列出了一個參數。請把三個參數一起加在 `kubectl drain node02` 後面。
  - en: "`--ignore-daemonsets` skips the DaemonSet's pod. `--delete-emptydir-data` accepts the loss of the temporary files. `--force` accepts the loss of the pod that has no controller."
    zh-Hans: "`--ignore-daemonsets` 表示跳过 DaemonSet 的 Pod；`--delete-emptydir-data` 表示同意丢弃临时文件；`--force` 表示同意删除没有控制器的 Pod。"
    zh-Hant: "`--ignore-daemonsets` 表示略過 DaemonSet 的 Pod；`--delete-emptydir-data` 表示同意丟棄暫存檔；`--force` 表示同意刪除沒有控制器的 Pod。"
alsoRight:
  - |
    kubectl delete pod one-off
    kubectl drain node02 --ignore-daemonsets --delete-emptydir-data
mistakes:
  - replace: {" --force": ""}
    message:
      en: The node is cordoned, but nothing was evicted. `one-off` has no controller to replace it, so `drain` needs your permission to delete it. The error names the flag.
      zh-Hans: 节点已经封锁，但没有 Pod 被驱逐。`one-off` 没有控制器，删除后不会重建，所以 `drain` 需要你同意。参数就写在报错里。
      zh-Hant: 節點已經封鎖，但沒有 Pod 被驅逐。`one-off` 沒有控制器，刪除後不會重建，所以 `drain` 需要你同意。參數就寫在錯誤訊息裡。
  - replace: {" --delete-emptydir-data": ""}
    message:
      en: Nothing was evicted. The pods of `thumbnails` would lose the files in their `emptyDir`. The error names the flag that accepts this.
      zh-Hans: 没有 Pod 被驱逐。`thumbnails` 的 Pod 会丢失 `emptyDir` 里的文件，需要你同意。参数就写在报错里。
      zh-Hant: 沒有 Pod 被驅逐。`thumbnails` 的 Pod 會遺失 `emptyDir` 裡的檔案，需要你同意。參數就寫在錯誤訊息裡。
  - replace: {" --ignore-daemonsets": ""}
    message:
      en: Nothing was evicted. The DaemonSet would only put its pod back, so tell `drain` to skip that pod. The error names the flag.
      zh-Hans: 没有 Pod 被驱逐。DaemonSet 的 Pod 删了也会补回来，所以要让 `drain` 跳过它。参数就写在报错里。
      zh-Hant: 沒有 Pod 被驅逐。DaemonSet 的 Pod 刪了也會補回來，所以要讓 `drain` 略過它。參數就寫在錯誤訊息裡。
  - replace: {emptydir: local}
    message:
      en: "`--delete-local-data` is from older guides. Its name is now `--delete-emptydir-data`."
      zh-Hans: "`--delete-local-data` 是旧教程里的写法，现在叫 `--delete-emptydir-data`。"
      zh-Hant: "`--delete-local-data` 是舊教學裡的寫法，現在叫做 `--delete-emptydir-data`。"
  - answer: |
      kubectl delete daemonset logs
      kubectl drain node02 --delete-emptydir-data --force
    message:
      en: Deleting the DaemonSet stops its pods on every node. Undo that, and tell `drain` to skip its pod instead.
      zh-Hans: 删除 DaemonSet 会停掉它在所有节点上的 Pod。请撤销，改为让 `drain` 跳过它的 Pod。
      zh-Hant: 刪除 DaemonSet 會停掉它在所有節點上的 Pod。請復原，改為讓 `drain` 略過它的 Pod。
why:
  en: The Deployment replaced its two evicted pods, and the new ones went to `node01`, with empty temporary folders. The DaemonSet's pod stayed. `one-off` is gone for good, because it had no controller.
  zh-Hans: Deployment 补建了两个被驱逐的 Pod，新 Pod 去了 `node01`，临时目录是空的。DaemonSet 的 Pod 留在原处。`one-off` 没有控制器，所以不会再出现了。
  zh-Hant: Deployment 補建了兩個被驅逐的 Pod，新 Pod 去了 `node01`，暫存目錄是空的。DaemonSet 的 Pod 留在原處。`one-off` 沒有控制器，所以不會再出現了。
whatIf:
  en: The new disk is in. Run `kubectl uncordon node02`. Does any pod come back to it?
  zh-Hans: 假设磁盘已经换好，运行 `kubectl uncordon node02`。有 Pod 回到这个节点吗？
  zh-Hant: 假設磁碟已經換好，執行 `kubectl uncordon node02`。有 Pod 回到這個節點嗎？
