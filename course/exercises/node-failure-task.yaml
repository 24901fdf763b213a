id: node-failure-task
kind: terminal
title:
  en: "Chapter task: two nodes have gone silent"
  zh-Hans: 本章任务：两个节点同时失联
  zh-Hant: 本章任務：兩個節點同時失聯
shows: [pods, labels, taints, cordon, map, terminal, clock, timeline, cheat-sheet, verdicts]
view: map
recap:
  en: |
    - After 50 seconds of silence a node is `NotReady` and tainted. By default its pods are evicted 300 seconds later.
    - They stay `Terminating`, because no kubelet confirms that they have stopped.
    - A Deployment replaces such a pod at once. A StatefulSet waits until the old pod is gone.
    - The [out-of-service taint](term:out-of-service) removes the old pod and frees its disk. Use it only on a machine
      that you know to be off.
    - The new pod still needs a node that can reach its disk.
  zh-Hans: |
    - 节点失联 50 秒后变成 `NotReady`，并被加上污点。默认再过 300 秒，上面的 Pod 被驱逐。
    - 因为没有 kubelet 来确认，这些 Pod 会一直是 `Terminating`。
    - Deployment 会马上重建这样的 Pod，StatefulSet 则要等旧的 Pod 消失。
    - [out-of-service 污点](term:out-of-service)能清除旧的 Pod 并释放磁盘，但只能用在确定已经关机的机器上。
    - 新的 Pod 仍然需要一个能访问到磁盘的节点。
  zh-Hant: |
    - 節點失聯 50 秒後變成 `NotReady`，並被加上污點。預設再過 300 秒，上面的 Pod 被驅逐。
    - 因為沒有 kubelet 來確認，這些 Pod 會一直是 `Terminating`。
    - Deployment 會馬上重建這樣的 Pod，StatefulSet 則要等舊的 Pod 消失。
    - [out-of-service 污點](term:out-of-service)能清除舊的 Pod 並釋放磁碟，但只能用在確定已經關機的機器上。
    - 新的 Pod 仍然需要一個能存取到磁碟的節點。
lesson:
  en: |
    Two nodes have been `NotReady` for ten minutes, and the StatefulSets `orders` and `ledger` are both down. To
    Kubernetes the two nodes look the same, and Podplace draws both as switched off. The data centres have told you more:

    > **East:** a pipe has burst above one machine. We have pulled its plug. Last night's work on our other machine is
    > finished, and you can use it again.
    >
    > **West:** a network switch has failed, and one machine is cut off from your control plane. It still has power, and
    > its programs are still writing to their disks. We need an hour.

    Bring back what can be brought back safely.
  zh-Hans: |
    两个节点已经 `NotReady` 十分钟了，`orders` 和 `ledger` 这两个 StatefulSet 都停了。在 Kubernetes 看来，这两个节点没有区别，Podplace 也把它们都画成了关机。不过，两个机房告诉了你更多情况：

    > **东区（east）**：一台机器上方的水管爆了，我们已经拔掉了它的电源。另一台机器昨晚的维护已经结束，可以重新使用。
    >
    > **西区（west）**：一台交换机坏了，有一台机器连不上你们的控制平面。它没有断电，上面的程序还在往磁盘里写数据。我们需要一个小时。

    请把能安全恢复的服务恢复起来。
  zh-Hant: |
    兩個節點已經 `NotReady` 十分鐘了，`orders` 和 `ledger` 這兩個 StatefulSet 都停了。在 Kubernetes 看來，這兩個節點沒有差別，Podplace 也把它們都畫成關機。不過，兩個機房告訴了你更多情況：

    > **東區（east）**：一台機器上方的水管爆了，我們已經拔掉了它的電源。另一台機器昨晚的維護已經結束，可以重新使用。
    >
    > **西區（west）**：一台交換器壞了，有一台機器連不上你們的控制平面。它沒有斷電，上面的程式還在往磁碟裡寫資料。我們需要一個小時。

    請把能安全恢復的服務恢復起來。
nodes:
  node1: topology.kubernetes.io/zone=west cpu:8
  node2: topology.kubernetes.io/zone=west cpu:4
  node3: topology.kubernetes.io/zone=east cpu:8
  node4: topology.kubernetes.io/zone=east cpu:4 cordoned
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
    name: data-orders-0
  spec:
    storageClassName: standard
    volumeName: disk-1
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: disk-2
  spec:
    storageClassName: standard
    capacity: {storage: 10Gi}
    accessModes: [ReadWriteOnce]
    persistentVolumeReclaimPolicy: Delete
    csi: {driver: disk.example.com, volumeHandle: disk-2}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [west]}]
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data-ledger-0
  spec:
    storageClassName: standard
    volumeName: disk-2
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: orders
  spec:
    replicas: 1
    selector:
      matchLabels: {app: orders}
    template:
      metadata:
        labels: {app: orders}
      spec:
        containers:
          - name: orders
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
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: ledger
  spec:
    replicas: 1
    selector:
      matchLabels: {app: ledger}
    template:
      metadata:
        labels: {app: ledger}
      spec:
        containers:
          - name: ledger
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
  poweroff node3
  sleep 600
editable: [node spec.unschedulable, node/node1 spec.taints, node/node3 spec.taints, statefulset/orders spec.replicas]
checks:
  - goal:
      en: Have the database that can safely move running within 20 seconds, with its old disk. Change only cordons, and the taints of the two silent nodes.
      zh-Hans: 让可以安全迁移的那个数据库在 20 秒内带着原来的磁盘恢复运行。只能修改节点的封锁状态，以及两个失联节点的污点。
      zh-Hant: 讓可以安全搬移的那個資料庫在 20 秒內帶著原來的磁碟恢復執行。只能修改節點的封鎖狀態，以及兩個失聯節點的污點。
    after: sleep 20
    pods: statefulset/orders
    running: 1
    # Podplace doesn't simulate attaching a disk. Without this taint, a real one would stay on the dead node.
    object: node/node3
    has:
      spec:
        taints: [{key: node.kubernetes.io/out-of-service}]
  - goal:
      en: Tell Kubernetes which machine is really off, with the effect `NoExecute`, so that its disk is freed.
      zh-Hans: 告诉 Kubernetes 哪台机器确实已经关机（效果用 `NoExecute`），好释放它的磁盘。
      zh-Hant: 告訴 Kubernetes 哪台機器確實已經關機（效果用 `NoExecute`），好釋放它的磁碟。
    object: node/node3
    has:
      spec:
        taints: [{key: node.kubernetes.io/out-of-service, effect: NoExecute}]
  - goal:
      en: Leave the pod that may still be writing where it is, so that no second copy of it can start.
      zh-Hans: 可能还在写数据的那个 Pod 要留在原处，不能让第二个同名的 Pod 有机会启动。
      zh-Hant: 可能還在寫資料的那個 Pod 要留在原處，不能讓第二個同名的 Pod 有機會啟動。
    after: sleep 60
    object: pod/ledger-0
    has:
      spec: {nodeName: node1}
solution: |
  kubectl taint node node3 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
  kubectl uncordon node4
alsoRight:
  - |
    kubectl uncordon node4
    kubectl cordon node1 node3
    kubectl taint node node3 node.kubernetes.io/out-of-service:NoExecute
    sleep 30
mistakes:
  - answer: kubectl taint node node3 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
    message:
      en: That frees `orders-0`, but the new pod will be Pending. Its disk is in `east`. Which node there could take it, and why doesn't it?
      zh-Hans: 这样旧的 `orders-0` 是清除了，但新的 Pod 会是 Pending。它的磁盘在 `east`，那里哪个节点可以接收它？现在为什么不行？
      zh-Hant: 這樣舊的 `orders-0` 是清除了，但新的 Pod 會是 Pending。它的磁碟在 `east`，那裡哪個節點可以接收它？現在為什麼不行？
  - answer: |
      kubectl taint node node1 node3 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
      kubectl uncordon node4
    message: &still-writing
      en: "`node1` is only cut off, and the old `ledger-0` is still writing there. The taint takes its disk away and starts a second copy, which can ruin the data. Undo that, and taint only the machine that is off."
      zh-Hans: "`node1` 只是网络断了，旧的 `ledger-0` 还在上面写数据。这个污点会强行卸下它的磁盘，再启动一个同名的 Pod，数据可能因此损坏。请撤销这一步，只给已经关机的机器加污点。"
      zh-Hant: "`node1` 只是網路斷了，舊的 `ledger-0` 還在上面寫資料。這個污點會強行卸下它的磁碟，再啟動一個同名的 Pod，資料可能因此損毀。請復原這一步，只替已經關機的機器加污點。"
  - answer: kubectl taint node node1 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
    message: *still-writing
  - answer: |
      kubectl taint node node1 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
      kubectl uncordon node4
    message: *still-writing
  - answer: kubectl taint node node1 node3 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
    message: *still-writing
  - answer: |
      kubectl delete pod orders-0 ledger-0 --force
      kubectl uncordon node4
    message: &second-copy
      en: A forced delete removes only the pod's record, and stops nothing. The old `ledger-0` is still writing on `node1`, and now there is a second one. Undo that.
      zh-Hans: 强制删除只是删掉了 Pod 的记录，并不会让程序停下来。旧的 `ledger-0` 还在 `node1` 上写数据，现在又多出了一个。请撤销这一步。
      zh-Hant: 強制刪除只是刪掉了 Pod 的紀錄，並不會讓程式停下來。舊的 `ledger-0` 還在 `node1` 上寫資料，現在又多出了一個。請復原這一步。
  - answer: kubectl delete pod ledger-0 --force
    message:
      en: "`node1` is only cut off, and a forced delete stops nothing there. The old `ledger-0` is still writing, and now there is a second one. Undo that."
      zh-Hans: "`node1` 只是网络断了，强制删除并不会让上面的程序停下来。旧的 `ledger-0` 还在写数据，现在又多出了一个。请撤销这一步。"
      zh-Hant: "`node1` 只是網路斷了，強制刪除並不會讓上面的程式停下來。舊的 `ledger-0` 還在寫資料，現在又多出了一個。請復原這一步。"
  - answer: kubectl delete pod orders-0 ledger-0 --force
    message: *second-copy
  - answer: |
      kubectl delete pod orders-0 --force
      kubectl uncordon node4
    message:
      en: "A new `orders-0` was made, but on a real cluster it would wait about six minutes for its disk, which is still attached to the dead node. Mark that node as out of service."
      zh-Hans: "新的 `orders-0` 建出来了，但磁盘还挂在宕机的节点上，在真实的集群里它得再等大约六分钟。请把那个节点标记为 out-of-service。"
      zh-Hant: "新的 `orders-0` 建出來了，但磁碟還掛在當機的節點上，在真實的叢集裡它得再等大約六分鐘。請把那個節點標記為 out-of-service。"
why:
  en: "`node3` is known to be off, so the taint is safe there. The disk of `orders-0` is in `east`, so `node4` had to be uncordoned too. `node1` may still be running `ledger-0`. The safe choices there are to wait for the network, or to have the machine switched off first."
  zh-Hans: "`node3` 确定已经关机，给它加这个污点是安全的。`orders-0` 的磁盘在 `east`，所以还要解除 `node4` 的封锁。`node1` 上的 `ledger-0` 可能还在运行，安全的做法只有两种：等网络恢复，或者先请人把机器关掉。"
  zh-Hant: "`node3` 確定已經關機，替它加這個污點是安全的。`orders-0` 的磁碟在 `east`，所以還要解除 `node4` 的封鎖。`node1` 上的 `ledger-0` 可能還在執行，安全的做法只有兩種：等網路恢復，或者先請人把機器關掉。"
whatIf:
  en: The switch is repaired. Run `poweron node1`, and then `kubectl get pods -o wide`. Did `ledger-0` need any help from you?
  zh-Hans: 交换机修好了。运行 `poweron node1`，再运行 `kubectl get pods -o wide`。`ledger-0` 需要你动手才能恢复吗？
  zh-Hant: 交換器修好了。執行 `poweron node1`，再執行 `kubectl get pods -o wide`。`ledger-0` 需要你動手才能恢復嗎？
