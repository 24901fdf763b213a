id: local-volume
kind: predict
title:
  en: A local volume ties its pod to a node
  zh-Hans: 本地卷把 Pod 固定在一个节点
  zh-Hant: 本機磁碟區把 Pod 固定在一個節點
topic: volumes
shows: [pods, map, terminal, verdicts]
view: map
teaches:
  local-volume:
    name: {en: local volume, zh-Hans: 本地卷, zh-Hant: 本機磁碟區}
    means:
      en: A volume whose disk is inside one machine. A pod that uses it can run only on that node.
      zh-Hans: 磁盘装在某一台机器里的卷。使用它的 Pod 只能在那个节点上运行。
      zh-Hant: 磁碟裝在某一台機器裡的磁碟區。使用它的 Pod 只能在那個節點上執行。
    words: [local volume, 本地卷, 本機磁碟區]
lesson:
  en: |
    The fastest disk is one inside the machine. Kubernetes calls it a **local volume**. Its node affinity names a single
    node.

    Such disks can't be made on demand. An administrator writes a [volume](term:volume) for each, and a
    [claim](term:claim) must find a free one. Their class has the mode [`WaitForFirstConsumer`](term:binding-mode), so
    the scheduler chooses the node and the volume together.

    In the figure, the claim of `cache` asks for 20Gi. `alpha` has a disk of 10Gi, `beta` has one of 40Gi, and `gamma`
    has none.

    ```figure
    nodes:
      alpha:
      beta:
      gamma:
    objects: |
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: local}
      provisioner: kubernetes.io/no-provisioner
      volumeBindingMode: WaitForFirstConsumer
      ---
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: ssd-alpha}
      spec:
        storageClassName: local
        capacity: {storage: 10Gi}
        accessModes: [ReadWriteOnce]
        local: {path: /mnt/ssd}
        nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [alpha]}]}]}}
      ---
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: ssd-beta}
      spec:
        storageClassName: local
        capacity: {storage: 40Gi}
        accessModes: [ReadWriteOnce]
        local: {path: /mnt/ssd}
        nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [beta]}]}]}}
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: entries}
      spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}}
    place: cache
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: entries}}]
    fits: [beta]
    lands: [beta]
    ```

    The claim gets all 40Gi, because a volume is never split between claims. From now on `cache` can run only on `beta`.
    If `beta` is drained or fails, the pod waits for it to come back.

    A volume suits a claim if it has the same class, offers the claim's access mode, is at least as large, and is not
    bound to another claim. `kubectl get pv` shows all four.

    `search` uses the claim `index`, which asks for **50Gi** and has no volume yet. These are the cluster's volumes, each
    named after its node. All have the claim's class and access mode. The **Map** tab draws them too.

    | NAME | CAPACITY | STATUS |
    |---|---|---|
    | `ssd-node1` | 30Gi | Available |
    | `ssd-node2` | 50Gi | Available |
    | `ssd-node3` | 200Gi | Bound |
    | `ssd-node5` | 100Gi | Available |
  zh-Hans: |
    最快的磁盘，是直接装在机器里的那种。Kubernetes 把它叫做**本地卷**，它的节点亲和性只写一个节点。

    这种磁盘没法按需创建。管理员要事先为每块磁盘写一个[卷](term:volume)，[PVC](term:claim) 只能从空闲的卷里找。它们的存储类使用 [`WaitForFirstConsumer`](term:binding-mode) 模式，所以调度器会把节点和卷一起选好。

    下图中，`cache` 的 PVC 请求 20Gi。`alpha` 有一块 10Gi 的磁盘，`beta` 有一块 40Gi 的，`gamma` 没有。

    ```figure
    ```

    PVC 得到了整整 40Gi，因为一个卷不能拆给几个 PVC。从此 `cache` 只能在 `beta` 上运行。如果 `beta` 被排空或出了故障，Pod 就只能等它恢复。

    卷要同时满足四个条件，才能分给一个 PVC：存储类相同，支持 PVC 要求的访问模式，容量不小于请求的大小，而且还没有和别的 PVC 绑定。这四项在 `kubectl get pv` 里都能看到。

    `search` 使用的 PVC 是 `index`，它请求 **50Gi**，还没有绑定卷。下表是集群里所有的卷，名称里带着所在的节点，存储类和访问模式都符合这个 PVC 的要求。“分布图”标签页里也画出了这些卷。

    | NAME | CAPACITY | STATUS |
    |---|---|---|
    | `ssd-node1` | 30Gi | Available |
    | `ssd-node2` | 50Gi | Available |
    | `ssd-node3` | 200Gi | Bound |
    | `ssd-node5` | 100Gi | Available |
  zh-Hant: |
    最快的磁碟，是直接裝在機器裡的那種。Kubernetes 把它叫做**本機磁碟區**，它的節點親和性只寫一個節點。

    這種磁碟沒辦法依需求建立。管理員要事先替每塊磁碟寫一個[磁碟區](term:volume)，[PVC](term:claim) 只能從閒置的磁碟區裡找。它們的儲存類別使用 [`WaitForFirstConsumer`](term:binding-mode) 模式，所以調度器會把節點和磁碟區一起選好。

    下圖中，`cache` 的 PVC 請求 20Gi。`alpha` 有一塊 10Gi 的磁碟，`beta` 有一塊 40Gi 的，`gamma` 沒有。

    ```figure
    ```

    PVC 得到了整整 40Gi，因為一個磁碟區不能拆給幾個 PVC。從此 `cache` 只能在 `beta` 上執行。如果 `beta` 被排空或故障，Pod 就只能等它恢復。

    磁碟區要同時符合四個條件，才能分給一個 PVC：儲存類別相同，支援 PVC 要求的存取模式，容量不小於請求的大小，而且還沒有和別的 PVC 綁定。這四項在 `kubectl get pv` 裡都能看到。

    `search` 使用的 PVC 是 `index`，它請求 **50Gi**，還沒有綁定磁碟區。下表是叢集裡所有的磁碟區，名稱裡帶著所在的節點，儲存類別和存取模式都符合這個 PVC 的要求。「分布圖」分頁裡也畫出了這些磁碟區。

    | NAME | CAPACITY | STATUS |
    |---|---|---|
    | `ssd-node1` | 30Gi | Available |
    | `ssd-node2` | 50Gi | Available |
    | `ssd-node3` | 200Gi | Bound |
    | `ssd-node5` | 100Gi | Available |
nodes:
  node1:
  node2:
  node3:
  node4:
  node5:
objects: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: local
  provisioner: kubernetes.io/no-provisioner
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: ssd-node1
  spec:
    storageClassName: local
    capacity: {storage: 30Gi}
    accessModes: [ReadWriteOnce]
    local: {path: /mnt/ssd}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node1]}]
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: ssd-node2
  spec:
    storageClassName: local
    capacity: {storage: 50Gi}
    accessModes: [ReadWriteOnce]
    local: {path: /mnt/ssd}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node2]}]
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: ssd-node3
  spec:
    storageClassName: local
    capacity: {storage: 200Gi}
    accessModes: [ReadWriteOnce]
    local: {path: /mnt/ssd}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node3]}]
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: ssd-node5
  spec:
    storageClassName: local
    capacity: {storage: 100Gi}
    accessModes: [ReadWriteOnce]
    local: {path: /mnt/ssd}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node5]}]
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: archive
  spec:
    storageClassName: local
    volumeName: ssd-node3
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: index
  spec:
    storageClassName: local
    accessModes: [ReadWriteOnce]
    resources:
      requests:
        storage: 50Gi
file: search.yaml
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: search
  spec:
    containers:
      - name: search
        image: nginx:1.29
        volumeMounts:
          - name: data
            mountPath: /data
    volumes:
      - name: data
        persistentVolumeClaim:
          claimName: index
checks:
  - goal:
      en: Pick every node that could take `search` when it is first scheduled.
      zh-Hans: 选出 `search` 第一次调度时，所有能接收它的节点。
      zh-Hant: 選出 `search` 第一次調度時，所有能接收它的節點。
    pick: feasible
solution: node2 node5
hints:
  - en: In the lesson's table, read the columns CAPACITY and STATUS. The claim asks for 50Gi.
    zh-Hans: 看课文表格的 CAPACITY 和 STATUS 两列。PVC 请求的是 50Gi。
    zh-Hant: 看課文表格的 CAPACITY 和 STATUS 兩欄。PVC 請求的是 50Gi。
  - en: A volume that is `Bound` is taken, however little of it is used. One that is larger than the claim will do.
    zh-Hans: 状态是 `Bound` 的卷已经有主了，哪怕只用了一点点。容量大于请求的卷则可以用。
    zh-Hant: 狀態是 `Bound` 的磁碟區已經有人用了，即使只用了一點點。容量大於請求的磁碟區則可以用。
mistakes:
  - answer: node2 node3 node5
    message:
      en: The disk of `node3` is large, but it is bound to the claim `archive`. A volume is never shared between claims.
      zh-Hans: "`node3` 的磁盘虽然大，却已经和 `archive` 绑定了。一个卷不能由几个 PVC 共用。"
      zh-Hant: "`node3` 的磁碟雖然大，卻已經和 `archive` 綁定了。一個磁碟區不能由幾個 PVC 共用。"
  - answer: node2
    message:
      en: "`node2` is right, but the size needn't be exact. A larger volume suits the claim too, if it is free."
      zh-Hans: "`node2` 选对了，但容量不必正好相等。更大的卷只要空闲，同样可以用。"
      zh-Hant: "`node2` 選對了，但容量不必剛好相等。更大的磁碟區只要閒置，同樣可以用。"
  - answer: node1 node2 node3 node4 node5
    message:
      en: Every node has room for the pod, but this class makes no disks. A node must already have a free volume of at least 50Gi.
      zh-Hans: 每个节点都放得下这个 Pod，但这个存储类不会创建磁盘。节点上必须已经有一个至少 50Gi 的空闲卷。
      zh-Hant: 每個節點都放得下這個 Pod，但這個儲存類別不會建立磁碟。節點上必須已經有一個至少 50Gi 的閒置磁碟區。
why:
  en: The disk of `node1` is too small, that of `node3` is taken, and `node4` has none. `node2` and `node5` each have a free volume of at least 50Gi. The scheduler has this choice only once. As soon as the claim is bound, `search` can run on that one node alone.
  zh-Hans: "`node1` 的磁盘太小，`node3` 的已被占用，`node4` 没有磁盘。`node2` 和 `node5` 各有一个不小于 50Gi 的空闲卷。不过调度器只有这一次选择的机会：PVC 一旦绑定，`search` 就只能在那一个节点上运行了。"
  zh-Hant: "`node1` 的磁碟太小，`node3` 的已被占用，`node4` 沒有磁碟。`node2` 和 `node5` 各有一個不小於 50Gi 的閒置磁碟區。不過調度器只有這一次選擇的機會：PVC 一旦綁定，`search` 就只能在那一個節點上執行了。"
whatIf:
  en: Cordon the node that `search` went to, run `kubectl delete pod search`, and then `kubectl apply -f search.yaml`. The other disk is still free. Does the pod use it?
  zh-Hans: 封锁 `search` 所在的节点，运行 `kubectl delete pod search`，再运行 `kubectl apply -f search.yaml`。另一块磁盘还空着，Pod 会去用它吗？
  zh-Hant: 封鎖 `search` 所在的節點，執行 `kubectl delete pod search`，再執行 `kubectl apply -f search.yaml`。另一塊磁碟還空著，Pod 會去用它嗎？
