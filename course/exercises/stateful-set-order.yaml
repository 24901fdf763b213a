id: stateful-set-order
kind: predict
title:
  en: A StatefulSet starts its pods in order
  zh-Hans: StatefulSet 按顺序启动 Pod
  zh-Hant: StatefulSet 依序啟動 Pod
topic: workloads
shows: [pods, labels, cordon, map, terminal, verdicts]
view: map
teaches:
  stateful-set:
    name: {en: StatefulSet, zh-Hans: StatefulSet, zh-Hant: StatefulSet}
    means:
      en: An object that runs numbered pods, such as `db-0` and `db-1`. Each keeps its name and its own claims when it is replaced.
      zh-Hans: 运行一组带编号的 Pod（如 `db-0`、`db-1`）的对象。每个 Pod 重建之后，名称不变，用的也还是自己原来的 PVC。
      zh-Hant: 執行一組帶編號的 Pod（如 `db-0`、`db-1`）的物件。每個 Pod 重建之後，名稱不變，用的也還是自己原來的 PVC。
    words: [StatefulSet, StatefulSets, volumeClaimTemplates]
lesson:
  en: |
    All the replicas of a Deployment name the same [claim](term:claim). The members of a database each need a disk of
    their own, and must find it again after a restart. A **StatefulSet** gives them that.

    Its pods are numbered: `queue-0`, `queue-1` and so on. Under `volumeClaimTemplates` you describe a claim, and each
    pod gets its own copy. With a template named `data`, the pod `queue-0` gets the claim `data-queue-0`.

    In the figure, each of two pods gets a disk in the zone where it lands. Then the node of `queue-0` is drained.

    ```figure
    nodes:
      alpha: topology.kubernetes.io/zone=east cpu:5
      beta: topology.kubernetes.io/zone=west cpu:4
    objects: |
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: standard}
      provisioner: disk.example.com
      volumeBindingMode: WaitForFirstConsumer
      ---
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: queue}
      spec:
        replicas: 2
        selector: {matchLabels: {app: queue}}
        template:
          metadata: {labels: {app: queue}}
          spec:
            containers: [{name: queue, image: "redis:8", resources: {requests: {cpu: "1"}}}]
        volumeClaimTemplates:
          - metadata: {name: data}
            spec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
    run: kubectl drain alpha
    lands: [beta]
    ```

    The new pod is again called `queue-0`, and uses the same claim. Its disk is in `east`, so it can't go to `beta`.

    Two more rules matter:

    - By default the pods start **in order**. `queue-1` is created only when `queue-0` is running and ready.
    - By default the claims **stay** when the StatefulSet is scaled down or deleted. A later pod of the same name
      gets the old claim, with its data and its zone.

    `db` was deleted last month, and is now applied again. Its three old claims are still there. The disk of
    `data-db-0` is in `east`, that of `data-db-1` in `west`, and that of `data-db-2` in `north`.
  zh-Hans: |
    Deployment 的所有副本引用的都是同一个 [PVC](term:claim)。可数据库的每个成员都需要自己的磁盘，重启之后还得找回原来那一块。**StatefulSet** 就是为此设计的。

    它的 Pod 带有编号：`queue-0`、`queue-1`，以此类推。你在 `volumeClaimTemplates` 下写一个 PVC 的模板，每个 Pod 就会各得到一个 PVC。比如模板叫 `data`，`queue-0` 的 PVC 就叫 `data-queue-0`。

    下图中，两个 Pod 各自在所去的可用区得到一块磁盘。随后，`queue-0` 所在的节点被排空。

    ```figure
    ```

    新建的 Pod 仍然叫 `queue-0`，用的也还是那个 PVC。它的磁盘在 `east`，所以去不了 `beta`。

    还有两条规则要记住：

    - 默认情况下，Pod **按顺序**启动。`queue-0` 运行起来并且就绪之后，才会创建 `queue-1`。
    - 默认情况下，StatefulSet 减少副本或被删除时，PVC 都会**保留**。以后同名的 Pod 会接着用旧的 PVC，数据和可用区都不变。

    `db` 上个月被删除了，现在要重新创建。它原来的三个 PVC 都还在：`data-db-0` 的磁盘在 `east`，`data-db-1` 的在 `west`，`data-db-2` 的在 `north`。
  zh-Hant: |
    Deployment 的所有副本引用的都是同一個 [PVC](term:claim)。但資料庫的每個成員都需要自己的磁碟，重新啟動之後還得找回原來那一塊。**StatefulSet** 就是為此設計的。

    它的 Pod 帶有編號：`queue-0`、`queue-1`，依此類推。你在 `volumeClaimTemplates` 下寫一個 PVC 的範本，每個 Pod 就會各得到一個 PVC。例如範本叫 `data`，`queue-0` 的 PVC 就叫 `data-queue-0`。

    下圖中，兩個 Pod 各自在所去的可用區得到一塊磁碟。隨後，`queue-0` 所在的節點被排空。

    ```figure
    ```

    新建的 Pod 仍然叫 `queue-0`，用的也還是那個 PVC。它的磁碟在 `east`，所以去不了 `beta`。

    還有兩條規則要記住：

    - 預設情況下，Pod **依序**啟動。`queue-0` 順利執行並且就緒之後，才會建立 `queue-1`。
    - 預設情況下，StatefulSet 減少副本或被刪除時，PVC 都會**保留**。以後同名的 Pod 會接著用舊的 PVC，資料和可用區都不變。

    `db` 上個月被刪除了，現在要重新建立。它原來的三個 PVC 都還在：`data-db-0` 的磁碟在 `east`，`data-db-1` 的在 `west`，`data-db-2` 的在 `north`。
nodes:
  node1: topology.kubernetes.io/zone=east
  node2: topology.kubernetes.io/zone=west cordoned
  node3: topology.kubernetes.io/zone=north
  node4: topology.kubernetes.io/zone=south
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
    name: disk-0
  spec:
    storageClassName: standard
    capacity: {storage: 10Gi}
    accessModes: [ReadWriteOnce]
    persistentVolumeReclaimPolicy: Delete
    csi: {driver: disk.example.com, volumeHandle: disk-0}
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
    volumeName: disk-0
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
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
          - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [west]}]
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data-db-1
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
          - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [north]}]
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data-db-2
  spec:
    storageClassName: standard
    volumeName: disk-2
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
file: db.yaml
starter: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
  spec:
    replicas: 3
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
          - name: db
            image: postgres:17
            volumeMounts:
              - name: data
                mountPath: /var/lib/postgresql/data
    volumeClaimTemplates:
      - metadata:
          name: data
        spec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests:
              storage: 10Gi
checks:
  - goal:
      en: Pick every node that runs a pod of `db` in the end.
      zh-Hans: 选出最后运行着 `db` 的 Pod 的所有节点。
      zh-Hant: 選出最後執行 `db` 的 Pod 的所有節點。
    pick: running
solution: node1
hints:
  - en: Take the pods one at a time, from `db-0`. Each must go to the zone of its old disk.
    zh-Hans: 从 `db-0` 开始，一个一个地想。每个 Pod 都只能去它的旧磁盘所在的可用区。
    zh-Hant: 從 `db-0` 開始，一個一個地想。每個 Pod 都只能去它的舊磁碟所在的可用區。
  - en: The only node in `west` is cordoned, so `db-1` stays Pending. When is `db-2` created?
    zh-Hans: "`west` 唯一的节点被封锁了，所以 `db-1` 一直 Pending。那么 `db-2` 什么时候才会创建？"
    zh-Hant: "`west` 唯一的節點被封鎖了，所以 `db-1` 一直 Pending。那麼 `db-2` 什麼時候才會建立？"
mistakes:
  - answer: node1 node3
    message:
      en: "`node3` could take `db-2`, but that pod is not created until `db-1` runs. Can `db-1` run?"
      zh-Hans: "`node3` 确实能接收 `db-2`，但要等 `db-1` 运行起来，这个 Pod 才会被创建。`db-1` 能运行吗？"
      zh-Hant: "`node3` 確實能接收 `db-2`，但要等 `db-1` 順利執行，這個 Pod 才會被建立。`db-1` 能執行嗎？"
  - answer: node1 node3 node4
    message:
      en: "`db-1` doesn't get a new disk in `south`. Its old claim is still there, and ties it to `west`."
      zh-Hans: "`db-1` 不会在 `south` 得到一块新磁盘。它的旧 PVC 还在，把它固定在了 `west`。"
      zh-Hant: "`db-1` 不會在 `south` 得到一塊新磁碟。它的舊 PVC 還在，把它固定在 `west`。"
  - answer: node1 node2 node3
    message:
      en: Those are the zones of the three disks, but `node2` is cordoned, and takes no new pod of a StatefulSet.
      zh-Hans: 三块磁盘确实在这三个可用区，但 `node2` 被封锁了，不会接收 StatefulSet 的新 Pod。
      zh-Hant: 三塊磁碟確實在這三個可用區，但 `node2` 被封鎖了，不會接收 StatefulSet 的新 Pod。
why:
  en: "`db-0` follows its disk to `node1`. `db-1` must go to `west`, where the only node is cordoned, so it stays Pending. The StatefulSet waits for it, and never creates `db-2`. When a StatefulSet is short of pods, look at the lowest number that isn't ready."
  zh-Hans: "`db-0` 跟着磁盘去了 `node1`。`db-1` 只能去 `west`，而那里唯一的节点被封锁了，所以一直 Pending。StatefulSet 一直在等它，也就始终没有创建 `db-2`。StatefulSet 的 Pod 不够数时，先看没有就绪的 Pod 里编号最小的那个。"
  zh-Hant: "`db-0` 跟著磁碟去了 `node1`。`db-1` 只能去 `west`，而那裡唯一的節點被封鎖了，所以一直 Pending。StatefulSet 一直在等它，也就始終沒有建立 `db-2`。StatefulSet 的 Pod 不夠數時，先看沒有就緒的 Pod 裡編號最小的那個。"
whatIf:
  en: Run `kubectl uncordon node2`. How many pods does that one command start?
  zh-Hans: 运行 `kubectl uncordon node2`。这一条命令会让几个 Pod 启动？
  zh-Hant: 執行 `kubectl uncordon node2`。這一道指令會讓幾個 Pod 啟動？
