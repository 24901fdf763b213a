id: disk-in-a-zone
kind: predict
title:
  en: A disk ties its pod to a zone
  zh-Hans: 磁盘把 Pod 固定在一个可用区
  zh-Hant: 磁碟把 Pod 固定在一個可用區
topic: volumes
shows: [labels, resources, pods, map, terminal, verdicts]
view: map
lesson:
  en: |
    A pod can be Pending while most of the cluster is empty, with no rule in its manifest to explain it. Often the
    cause is its disk.

    In a cloud, a disk is in one [zone](term:zone), and only the nodes of that zone can use it. In the figure, the disk
    of `blog` is in `east`. `gamma` has the most room, but it is in `west`.

    ```figure
    nodes:
      alpha: topology.kubernetes.io/zone=east cpu:2
      beta: topology.kubernetes.io/zone=east cpu:4
      gamma: topology.kubernetes.io/zone=west cpu:16
    objects: |
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: disk-1}
      spec:
        capacity: {storage: 5Gi}
        accessModes: [ReadWriteOnce]
        csi: {driver: disk.example.com, volumeHandle: disk-1}
        nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [east]}]}]}}
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: posts}
      spec: {volumeName: disk-1, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
    place: blog cpu:1
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: posts}}]
    fits: [alpha, beta]
    lands: [beta]
    ```

    The [volume](term:volume) has a [node affinity](term:node-affinity) of its own, which says where its disk can be
    reached. The scheduler keeps the pod off every other node. The pod's other needs, such as CPU, still count too.

    To find a pod's zone, go from the pod to its [claim](term:claim), and from the claim to its volume:

    ```sh
    kubectl get pvc            # the VOLUME column names each claim's volume
    kubectl describe pv NAME   # Node Affinity says where the disk is
    ```

    `wiki` is about to be started again, with the disk that it had before. Each node offers 4 CPUs. For this cluster,
    those two commands tell you the following. The **Map** tab draws the disks too.

    | Claim | Volume | Zone |
    |---|---|---|
    | `photos` | `disk-1` | `east` |
    | `pages` | `disk-2` | `west` |
  zh-Hans: |
    有时集群大半都空着，Pod 的清单里也没有任何调度规则，它却一直 Pending。原因往往出在磁盘上。

    在云上，一块磁盘只位于一个[可用区](term:zone)，只有同一个可用区的节点才能使用它。下图中，`blog` 的磁盘在 `east`。`gamma` 的剩余资源最多，可它在 `west`。

    ```figure
    ```

    [卷](term:volume)也有自己的[节点亲和性](term:node-affinity)，写明哪些节点能访问这块磁盘。其余的节点，调度器一律排除。Pod 的其他要求，比如 CPU，也照样要满足。

    想知道 Pod 被固定在哪个可用区，就从 Pod 找到 [PVC](term:claim)，再从 PVC 找到卷：

    ```sh
    kubectl get pvc            # VOLUME 这一列是每个 PVC 绑定的卷
    kubectl describe pv NAME   # Node Affinity 写明了磁盘在哪里
    ```

    `wiki` 即将重新启动，用的还是原来那块磁盘。每个节点可分配 4 个 CPU。在这个集群里，上面两条命令查到的结果如下。“分布图”标签页里也画出了这些磁盘。

    | PVC | 卷 | 可用区 |
    |---|---|---|
    | `photos` | `disk-1` | `east` |
    | `pages` | `disk-2` | `west` |
  zh-Hant: |
    有時叢集大半都空著，Pod 的資訊清單裡也沒有任何調度規則，它卻一直 Pending。原因往往出在磁碟上。

    在雲端，一塊磁碟只位於一個[可用區](term:zone)，只有同一個可用區的節點才能使用它。下圖中，`blog` 的磁碟在 `east`。`gamma` 的剩餘資源最多，但它在 `west`。

    ```figure
    ```

    [磁碟區](term:volume)也有自己的[節點親和性](term:node-affinity)，寫明哪些節點能存取這塊磁碟。其餘的節點，調度器一律排除。Pod 的其他要求，例如 CPU，也照樣要滿足。

    想知道 Pod 被固定在哪個可用區，就從 Pod 找到 [PVC](term:claim)，再從 PVC 找到磁碟區：

    ```sh
    kubectl get pvc            # VOLUME 這一欄是每個 PVC 綁定的磁碟區
    kubectl describe pv NAME   # Node Affinity 寫明了磁碟在哪裡
    ```

    `wiki` 即將重新啟動，用的還是原來那塊磁碟。每個節點可分配 4 個 CPU。在這個叢集裡，上面兩道指令查到的結果如下。「分布圖」分頁裡也畫出了這些磁碟。

    | PVC | 磁碟區 | 可用區 |
    |---|---|---|
    | `photos` | `disk-1` | `east` |
    | `pages` | `disk-2` | `west` |
myth:
  en: A persistent disk follows its pod to any node.
  zh-Hans: Pod 去哪个节点，持久化的磁盘就能跟到哪个节点。
  zh-Hant: Pod 去哪個節點，持續性的磁碟就能跟到哪個節點。
truth:
  en: Most cloud disks can't leave their zone, so the pod has to come to the disk.
  zh-Hans: 大多数云磁盘离不开所在的可用区，只能让 Pod 去找磁盘。
  zh-Hant: 大多數雲端磁碟離不開所在的可用區，只能讓 Pod 去找磁碟。
nodes:
  node1: topology.kubernetes.io/zone=east cpu:4
  node2: topology.kubernetes.io/zone=east cpu:4
  node3: topology.kubernetes.io/zone=west cpu:4
  node4: topology.kubernetes.io/zone=west cpu:4
  node5: topology.kubernetes.io/zone=west cpu:4
pods:
  mail: app=mail node:node3 cpu:1
  builds: app=builds node:node4 cpu:3
  chat: app=chat node:node5 cpu:2
objects: |
  apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: disk-1
  spec:
    capacity: {storage: 10Gi}
    accessModes: [ReadWriteOnce]
    csi: {driver: disk.example.com, volumeHandle: disk-1}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [east]}]
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: disk-2
  spec:
    capacity: {storage: 10Gi}
    accessModes: [ReadWriteOnce]
    csi: {driver: disk.example.com, volumeHandle: disk-2}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [west]}]
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: photos
  spec:
    volumeName: disk-1
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: pages
  spec:
    volumeName: disk-2
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: wiki
  spec:
    containers:
      - name: wiki
        image: nginx:1.29
        resources:
          requests: {cpu: "2"}
        volumeMounts:
          - name: data
            mountPath: /data
    volumes:
      - name: data
        persistentVolumeClaim:
          claimName: pages
checks:
  - goal:
      en: Pick every node that could take `wiki`.
      zh-Hans: 选出所有能接收 `wiki` 的节点。
      zh-Hant: 選出所有能接收 `wiki` 的節點。
    pick: feasible
solution: node3 node5
hints:
  - en: "Read `claimName` in the manifest, and find that claim in the lesson's table."
    zh-Hans: "先看清单里的 `claimName`，再到课文的表格里找这个 PVC。"
    zh-Hant: "先看資訊清單裡的 `claimName`，再到課文的表格裡找這個 PVC。"
  - en: "The disk of `pages` is in `west`. Which nodes of that zone have 2 CPUs left?"
    zh-Hans: "`pages` 的磁盘在 `west`。这个可用区里，哪些节点还剩 2 个 CPU？"
    zh-Hant: "`pages` 的磁碟在 `west`。這個可用區裡，哪些節點還剩 2 個 CPU？"
mistakes:
  - answer: node1 node2 node3 node5
    message:
      en: These four have room, but they are in two zones, and the disk is in only one. Find the claim `pages` in the lesson's table.
      zh-Hans: 这四个节点都放得下，但它们分属两个可用区，而磁盘只在其中一个。请在课文的表格里找到 `pages`。
      zh-Hant: 這四個節點都放得下，但它們分屬兩個可用區，而磁碟只在其中一個。請在課文的表格裡找到 `pages`。
  - answer: node1 node2
    message:
      en: The disk in `east` belongs to the claim `photos`. `wiki` names another claim.
      zh-Hans: "`east` 的那块磁盘属于 `photos`，而 `wiki` 引用的是另一个 PVC。"
      zh-Hant: "`east` 的那塊磁碟屬於 `photos`，而 `wiki` 引用的是另一個 PVC。"
  - answer: node3 node4 node5
    message:
      en: The zone is right, but the pod must also fit. `node4` has only 1 CPU left.
      zh-Hans: 可用区找对了，但节点还得放得下这个 Pod。`node4` 只剩 1 个 CPU。
      zh-Hant: 可用區找對了，但節點還得放得下這個 Pod。`node4` 只剩 1 個 CPU。
why:
  en: The claim `pages` is bound to `disk-2`, which is in `west`. That rules out `node1` and `node2`, although they are empty. In `west`, `node4` has only 1 CPU left, and `wiki` needs 2. If `west` were full, the pod would wait, however much room `east` had.
  zh-Hans: "`pages` 绑定的卷是 `disk-2`，位于 `west`。所以 `node1` 和 `node2` 虽然空着，也被排除了。`west` 的 `node4` 只剩 1 个 CPU，而 `wiki` 需要 2 个。如果 `west` 满了，那么 `east` 再空，Pod 也只能等待。"
  zh-Hant: "`pages` 綁定的磁碟區是 `disk-2`，位於 `west`。所以 `node1` 和 `node2` 雖然空著，也被排除了。`west` 的 `node4` 只剩 1 個 CPU，而 `wiki` 需要 2 個。如果 `west` 滿了，那麼 `east` 再空，Pod 也只能等待。"
whatIf:
  en: Run `kubectl cordon node3 node5`, and make the pod again with `kubectl replace --force -f pod.yaml`. What does `kubectl describe pod wiki` say of the two empty nodes?
  zh-Hans: 运行 `kubectl cordon node3 node5`，再用 `kubectl replace --force -f pod.yaml` 重新创建这个 Pod。对于那两个空节点，`kubectl describe pod wiki` 是怎么说的？
  zh-Hant: 執行 `kubectl cordon node3 node5`，再用 `kubectl replace --force -f pod.yaml` 重新建立這個 Pod。對於那兩個空節點，`kubectl describe pod wiki` 是怎麼說的？
