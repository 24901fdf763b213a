id: out-of-service
kind: terminal
title:
  en: Free a StatefulSet's pod from a dead node
  zh-Hans: 让 StatefulSet 的 Pod 离开宕机的节点
  zh-Hant: 讓 StatefulSet 的 Pod 離開當機的節點
shows: [pods, labels, taints, map, terminal, clock, timeline, cheat-sheet, verdicts]
teaches:
  out-of-service:
    name: {en: out-of-service taint, zh-Hans: out-of-service 污点, zh-Hant: out-of-service 污點}
    means:
      en: The taint `node.kubernetes.io/out-of-service`, by which you tell Kubernetes that a node is really off. Its pods are then removed and its disks detached, with no word from its kubelet.
      zh-Hans: 污点 `node.kubernetes.io/out-of-service`，用来告诉 Kubernetes 某个节点确实已经关机。之后不必等 kubelet 确认，上面的 Pod 就会被清除，磁盘也会被卸下。
      zh-Hant: 污點 `node.kubernetes.io/out-of-service`，用來告訴 Kubernetes 某個節點確實已經關機。之後不必等 kubelet 確認，上面的 Pod 就會被清除，磁碟也會被卸下。
    words: [out-of-service]
lesson:
  en: |
    A pod that is evicted from a dead node doesn't disappear. It shows as `Terminating` until the node's
    [kubelet](term:kubelet) confirms that it has stopped, and a dead kubelet confirms nothing.

    A Deployment doesn't wait for that, and makes a new pod with a new name. A [StatefulSet](term:stateful-set) does
    wait, for ever if need be. The node may only be cut off from the network, with the old pod still at work. Two pods
    that both believe they are `queue-0` could ruin the data.

    In the figure, `alpha` is switched off. Ten minutes later, `queue-0` has still not been replaced. Then a taint
    frees it.

    ```figure
    nodes:
      alpha: cpu:8
      beta: cpu:4
    objects: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: queue}
      spec:
        selector: {matchLabels: {app: queue}}
        template:
          metadata: {labels: {app: queue}}
          spec:
            containers: [{name: queue, image: "redis:8", resources: {requests: {cpu: "1"}}}]
    run: |
      poweroff alpha
      sleep 600
      kubectl taint node alpha node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
      sleep 20
    lands: [beta]
    ```

    The **out-of-service taint** is your promise that the machine is really off. Within about 20 seconds Kubernetes
    removes the node's Terminating pods. It also detaches their disks, so that another node can use them. Check the
    machine before you make that promise, and take the taint off when the node has been repaired.

    You may have seen `kubectl delete pod --force` used for this. It removes the pod's record, but the disk stays
    attached to the dead node. On a real cluster, the new pod then waits about six minutes for it.

    `node1` failed ten minutes ago, and `db-0` is stuck on it. A technician has confirmed that its power supply has
    burnt out.
  zh-Hans: |
    从宕机节点上驱逐的 Pod 并不会消失。在节点的 [kubelet](term:kubelet) 确认它已经停止之前，它会一直显示为 `Terminating`，而宕机的 kubelet 什么也确认不了。

    Deployment 不等这个确认，直接换个名称新建一个 Pod。[StatefulSet](term:stateful-set) 却会等，而且可能永远等下去。因为节点也许只是网络断了，旧的 Pod 还在工作。要是两个 Pod 都认为自己是 `queue-0`，数据就可能被写坏。

    下图中，`alpha` 被关机了。十分钟过去，`queue-0` 仍然没有重建。随后，一个污点解决了问题。

    ```figure
    ```

    加上 **out-of-service 污点**，就等于你向 Kubernetes 保证：这台机器确实已经关机。大约 20 秒之内，Kubernetes 就会清除节点上 Terminating 的 Pod，还会卸下它们的磁盘，好让别的节点使用。做这个保证之前，一定要先检查机器；节点修好之后，记得删除这个污点。

    你也许见过有人用 `kubectl delete pod --force` 来处理。它只删除了 Pod 的记录，磁盘仍然挂在宕机的节点上。在真实的集群里，新的 Pod 还得再等大约六分钟才能用上磁盘。

    `node1` 十分钟前出了故障，`db-0` 卡在了上面。技术人员已经确认，它的电源烧坏了。
  zh-Hant: |
    從當機節點上驅逐的 Pod 並不會消失。在節點的 [kubelet](term:kubelet) 確認它已經停止之前，它會一直顯示為 `Terminating`，而當機的 kubelet 什麼也確認不了。

    Deployment 不等這個確認，直接換個名稱新建一個 Pod。[StatefulSet](term:stateful-set) 卻會等，而且可能永遠等下去。因為節點也許只是網路斷了，舊的 Pod 還在運作。要是兩個 Pod 都認為自己是 `queue-0`，資料就可能被寫壞。

    下圖中，`alpha` 被關機了。十分鐘過去，`queue-0` 仍然沒有重建。隨後，一個污點解決了問題。

    ```figure
    ```

    加上 **out-of-service 污點**，就等於你向 Kubernetes 保證：這台機器確實已經關機。大約 20 秒之內，Kubernetes 就會清除節點上 Terminating 的 Pod，還會卸下它們的磁碟，好讓別的節點使用。做這個保證之前，一定要先檢查機器；節點修好之後，記得刪除這個污點。

    你也許見過有人用 `kubectl delete pod --force` 來處理。它只刪除了 Pod 的紀錄，磁碟仍然掛在當機的節點上。在真實的叢集裡，新的 Pod 還得再等大約六分鐘才能用上磁碟。

    `node1` 十分鐘前故障，`db-0` 卡在上面。技術人員已經確認，它的電源燒壞了。
myth:
  en: Kubernetes replaces every pod of a dead node after five minutes.
  zh-Hans: 节点宕机五分钟后，Kubernetes 会重建上面所有的 Pod。
  zh-Hant: 節點當機五分鐘後，Kubernetes 會重建上面所有的 Pod。
truth:
  en: A StatefulSet's pod is not replaced until the old one is known to be gone.
  zh-Hans: 在确定旧的 Pod 已经消失之前，StatefulSet 的 Pod 不会重建。
  zh-Hant: 在確定舊的 Pod 已經消失之前，StatefulSet 的 Pod 不會重建。
nodes:
  node1: topology.kubernetes.io/zone=east cpu:8
  node2: topology.kubernetes.io/zone=east cpu:4
  node3: topology.kubernetes.io/zone=west cpu:4
objects: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: standard
  provisioner: disk.example.com
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: disk-1
  spec:
    storageClassName: standard
    capacity: {storage: 10Gi}
    accessModes: [ReadWriteOnce]
    persistentVolumeReclaimPolicy: Delete
    csi: {driver: disk.example.com, volumeHandle: disk-1}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [east]}]
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data-db-0
  spec:
    storageClassName: standard
    volumeName: disk-1
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
  spec:
    replicas: 1
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
          - name: db
            image: postgres:17
            resources:
              requests: {cpu: "1"}
            volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]
    volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 10Gi}}
setup: |
  poweroff node1
  sleep 600
editable: [node/node1 spec, statefulset/db spec.replicas]
checks:
  - goal:
      en: Mark `node1` as out of service, with the effect `NoExecute`. Don't delete it or switch it on.
      zh-Hans: 把 `node1` 标记为 out-of-service，效果为 `NoExecute`。不要删除它，也不要给它开机。
      zh-Hant: 把 `node1` 標記為 out-of-service，效果為 `NoExecute`。不要刪除它，也不要讓它開機。
    object: node/node1
    has:
      spec:
        taints: [{key: node.kubernetes.io/out-of-service, effect: NoExecute}]
  - goal:
      en: Have `db-0` running again within 20 seconds, with its old disk. Change nothing but `node1`.
      zh-Hans: 让 `db-0` 在 20 秒内带着原来的磁盘恢复运行。除了 `node1`，什么都不要改。
      zh-Hant: 讓 `db-0` 在 20 秒內帶著原來的磁碟恢復執行。除了 `node1`，什麼都不要改。
    after: sleep 20
    pods: statefulset/db
    running: 1
    # Podplace doesn't simulate attaching a disk. Without this taint, a real one would stay on the dead node.
    object: node/node1
    has:
      spec:
        taints: [{key: node.kubernetes.io/out-of-service}]
solution: kubectl taint node node1 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
hints:
  - en: Run `kubectl get pods -o wide`, and see where `db-0` is stuck. The figure's third command is the one that you need.
    zh-Hans: 运行 `kubectl get pods -o wide`，看看 `db-0` 卡在哪里。你需要的就是图中的第三条命令。
    zh-Hant: 執行 `kubectl get pods -o wide`，看看 `db-0` 卡在哪裡。你需要的就是圖中的第三道指令。
  - en: Run `kubectl taint node node1 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute`. Then `sleep 20` lets you see the result.
    zh-Hans: 运行 `kubectl taint node node1 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute`，再运行 `sleep 20` 就能看到结果。
    zh-Hant: 執行 `kubectl taint node node1 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute`，再執行 `sleep 20` 就能看到結果。
alsoRight:
  - |
    kubectl cordon node1
    kubectl taint node node1 node.kubernetes.io/out-of-service:NoExecute
    sleep 60
mistakes:
  - answer: kubectl delete pod db-0 --force
    message:
      en: A new `db-0` was made, but Kubernetes still doesn't know that `node1` is off. On a real cluster the disk would stay attached there for about six minutes, and the pod would wait for it. Mark the node as out of service.
      zh-Hans: 新的 `db-0` 建出来了，但 Kubernetes 仍然不知道 `node1` 已经关机。在真实的集群里，磁盘还会在那里挂大约六分钟，Pod 只能干等。请把节点标记为 out-of-service。
      zh-Hant: 新的 `db-0` 建出來了，但 Kubernetes 仍然不知道 `node1` 已經關機。在真實的叢集裡，磁碟還會在那裡掛大約六分鐘，Pod 只能乾等。請把節點標記為 out-of-service。
  - answer: kubectl taint node node1 out-of-service=nodeshutdown:NoExecute
    message:
      en: That is an ordinary taint, and the pod has been evicted already. Kubernetes acts only on the whole key, `node.kubernetes.io/out-of-service`.
      zh-Hans: 这只是一个普通的污点，而 Pod 早就被驱逐了。键必须写全，Kubernetes 才认得：`node.kubernetes.io/out-of-service`。
      zh-Hant: 這只是一個一般的污點，而 Pod 早就被驅逐了。鍵必須寫全，Kubernetes 才認得：`node.kubernetes.io/out-of-service`。
  - answer: poweron node1
    message:
      en: That would end the wait, but this machine's power supply has burnt out. Undo it, and tell Kubernetes that the node is off.
      zh-Hans: 开机确实能结束等待，可这台机器的电源已经烧坏了。请撤销这一步，改为告诉 Kubernetes 节点已经关机。
      zh-Hant: 開機確實能結束等待，但這台機器的電源已經燒壞了。請復原這一步，改為告訴 Kubernetes 節點已經關機。
why:
  en: The taint told Kubernetes what it couldn't find out by itself, that nothing runs on `node1`. It removed the old `db-0`, so the StatefulSet could use that name again. The new pod has the same claim, whose disk is in `east`, so it goes to `node2`.
  zh-Hans: 这个污点告诉了 Kubernetes 一件它自己无法确定的事：`node1` 上已经没有任何东西在运行。于是旧的 `db-0` 被清除，StatefulSet 可以再次使用这个名称。新的 Pod 用的还是原来的 PVC，磁盘在 `east`，所以它去了 `node2`。
  zh-Hant: 這個污點告訴了 Kubernetes 一件它自己無法確定的事：`node1` 上已經沒有任何東西在執行。於是舊的 `db-0` 被清除，StatefulSet 可以再次使用這個名稱。新的 Pod 用的還是原來的 PVC，磁碟在 `east`，所以它去了 `node2`。
whatIf:
  en: The node is repaired. Run `sleep 20`, `poweron node1` and `kubectl describe node node1`. Which taints went away by themselves, and which one is yours to remove?
  zh-Hans: 节点修好了。依次运行 `sleep 20`、`poweron node1` 和 `kubectl describe node node1`。哪些污点自己消失了？哪一个要由你来删除？
  zh-Hant: 節點修好了。依序執行 `sleep 20`、`poweron node1` 和 `kubectl describe node node1`。哪些污點自己消失了？哪一個要由你來刪除？
