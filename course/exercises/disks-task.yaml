id: disks-task
kind: terminal
title:
  en: "Chapter task: bring two pods back to their disks"
  zh-Hans: 本章任务：让两个 Pod 回到磁盘身边
  zh-Hant: 本章任務：讓兩個 Pod 回到磁碟身邊
topic: volumes
shows: [pods, labels, resources, cordon, map, apply, terminal, files, timeline, cheat-sheet, verdicts]
view: map
recap:
  en: |
    - A pod names a [claim](term:claim). The claim is bound to a [volume](term:volume), which a
      [StorageClass](term:storage-class) can make on demand.
    - A volume's node affinity ties the pod to a zone, or with a [local volume](term:local-volume) to one node.
    - With `WaitForFirstConsumer`, the node is chosen first and the disk is made there. With `Immediate`, the disk
      comes first, and may be where the pod can't run.
    - If a claim stays Pending, read the claim's events. Never delete a Bound claim to get a pod running.
  zh-Hans: |
    - Pod 引用 [PVC](term:claim)，PVC 和[卷](term:volume)绑定，卷可以由[存储类](term:storage-class)按需创建。
    - 卷的节点亲和性把 Pod 固定在一个可用区；如果是[本地卷](term:local-volume)，则固定在一个节点。
    - `WaitForFirstConsumer` 先选节点，再在那里创建磁盘。`Immediate` 先创建磁盘，可能建在 Pod 去不了的地方。
    - PVC 一直 Pending，就去读 PVC 的事件。千万不要为了让 Pod 运行而删除 Bound 状态的 PVC。
  zh-Hant: |
    - Pod 引用 [PVC](term:claim)，PVC 和[磁碟區](term:volume)綁定，磁碟區可以由[儲存類別](term:storage-class)依需求建立。
    - 磁碟區的節點親和性把 Pod 固定在一個可用區；如果是[本機磁碟區](term:local-volume)，則固定在一個節點。
    - `WaitForFirstConsumer` 先選節點，再在那裡建立磁碟。`Immediate` 先建立磁碟，可能建在 Pod 去不了的地方。
    - PVC 一直 Pending，就去讀 PVC 的事件。千萬不要為了讓 Pod 執行而刪除 Bound 狀態的 PVC。
lesson:
  en: |
    `node1` was drained this morning, and will be under repair for a week. Since then the Deployment `orders` has been
    Pending, although `node3` has just been uncordoned and is empty.

    `search` is Pending too. A colleague edited it yesterday, and can't remember how.

    Both have data on their disks that must not be lost. `thumbnails` has no disk. It may run anywhere, and may be
    restarted.
  zh-Hans: |
    `node1` 今天早上被排空了，要维修一个星期。从那以后，Deployment `orders` 就一直 Pending，可 `node3` 刚刚解除封锁，明明是空的。

    `search` 也是 Pending。同事昨天改过它，但想不起来改了什么。

    两者的磁盘上都有数据，绝不能丢。`thumbnails` 没有磁盘，在哪里运行都行，也可以重启。
  zh-Hant: |
    `node1` 今天早上被排空了，要維修一個星期。從那以後，Deployment `orders` 就一直 Pending，但 `node3` 剛剛解除封鎖，明明是空的。

    `search` 也是 Pending。同事昨天改過它，但想不起來改了什麼。

    兩者的磁碟上都有資料，絕不能遺失。`thumbnails` 沒有磁碟，在哪裡執行都行，也可以重新啟動。
nodes:
  node1: topology.kubernetes.io/zone=east cpu:4 cordoned
  node2: topology.kubernetes.io/zone=east cpu:4
  node3: topology.kubernetes.io/zone=west cpu:8 cordoned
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
    name: orders-data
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
    name: search-data
  spec:
    storageClassName: standard
    volumeName: disk-2
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: thumbnails
  spec:
    replicas: 1
    selector:
      matchLabels: {app: thumbnails}
    template:
      metadata:
        labels: {app: thumbnails}
      spec:
        containers:
          - name: thumbnails
            image: nginx:1.29
            resources:
              requests: {cpu: "3"}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: orders
  spec:
    replicas: 1
    strategy: {type: Recreate}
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
              requests: {cpu: "2"}
            volumeMounts: [{name: data, mountPath: /data}]
        volumes:
          - name: data
            persistentVolumeClaim: {claimName: orders-data}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: search
  spec:
    replicas: 1
    strategy: {type: Recreate}
    selector:
      matchLabels: {app: search}
    template:
      metadata:
        labels: {app: search}
      spec:
        nodeSelector: {topology.kubernetes.io/zone: east}
        containers:
          - name: search
            image: nginx:1.29
            resources:
              requests: {cpu: "1"}
            volumeMounts: [{name: data, mountPath: /data}]
        volumes:
          - name: data
            persistentVolumeClaim: {claimName: search-data}
setup: kubectl uncordon node3
editable:
  - deployment spec.replicas
  - deployment spec.strategy
  - deployment spec.template.metadata
  - deployment spec.template.spec.nodeSelector
  - deployment spec.template.spec.affinity
  - deployment spec.template.spec.priorityClassName
  - priorityclass
  - node/node2 spec
  - node/node3 spec
checks:
  - goal:
      en: Get `orders` running with its data. Leave `node1` cordoned, and don't add or relabel nodes.
      zh-Hans: 让 `orders` 带着原有的数据运行起来。`node1` 要保持封锁，不要添加节点，也不要修改节点的标签。
      zh-Hant: 讓 `orders` 帶著原有的資料順利執行。`node1` 要保持封鎖，不要新增節點，也不要修改節點的標籤。
    pods: deployment/orders
    running: 1
  - goal:
      en: Get `search` running with its data. Don't change any claim, volume or class.
      zh-Hans: 让 `search` 带着原有的数据运行起来。不要修改任何 PVC、卷或存储类。
      zh-Hant: 讓 `search` 帶著原有的資料順利執行。不要修改任何 PVC、磁碟區或儲存類別。
    pods: deployment/search
    running: 1
  - goal:
      en: Have `thumbnails` running in the end. In all three Deployments, keep the containers and volumes, and add no `nodeName` or toleration.
      zh-Hans: 最后 `thumbnails` 也要在运行。三个 Deployment 的容器和 `volumes` 都不能改，也不要添加 `nodeName` 或容忍。
      zh-Hant: 最後 `thumbnails` 也必須在執行中。三個 Deployment 的容器和 `volumes` 都不能改，也不要新增 `nodeName` 或容忍。
    pods: deployment/thumbnails
    running: 1
solution: |
  kubectl patch deployment thumbnails -p '{"spec":{"template":{"spec":{"nodeSelector":{"topology.kubernetes.io/zone":"west"}}}}}'
  kubectl patch deployment search -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
alsoRight:
  - |
    kubectl drain node2
    kubectl uncordon node2
    kubectl patch deployment search -p '{"spec":{"template":{"spec":{"nodeSelector":{"topology.kubernetes.io/zone":"west"}}}}}'
  - |
    kubectl patch deployment search --type=json -p '[{"op":"remove","path":"/spec/template/spec/nodeSelector"}]'
    kubectl delete pod -l app=thumbnails
mistakes:
  - answer: kubectl label node node3 topology.kubernetes.io/zone=east --overwrite
    message:
      en: Changing the label fools the scheduler, but the machine is still in the other zone, and can't attach the disk of `orders`. Put the label back.
      zh-Hans: 改标签骗得过调度器，可机器仍然在另一个可用区，挂不上 `orders` 的磁盘。请把标签改回去。
      zh-Hant: 改標籤騙得過調度器，但機器仍然在另一個可用區，無法掛載 `orders` 的磁碟。請把標籤改回去。
  - answer: kubectl delete pvc orders-data
    message:
      en: Deleting a Bound claim throws its data away. Undo that, and make room in the zone where the disk is.
      zh-Hans: 删除 Bound 状态的 PVC，等于把数据扔掉。请撤销这一步，改为在磁盘所在的可用区腾出资源。
      zh-Hant: 刪除 Bound 狀態的 PVC，等於把資料丟掉。請復原這一步，改為在磁碟所在的可用區騰出資源。
  - answer: kubectl uncordon node1
    message:
      en: "`node1` is under repair, and must stay cordoned. Which other node can reach the disk of `orders`, and what is in the way there?"
      zh-Hans: "`node1` 正在维修，必须保持封锁。还有哪个节点能访问 `orders` 的磁盘？那里又是被什么占着？"
      zh-Hant: "`node1` 正在維修，必須保持封鎖。還有哪個節點能存取 `orders` 的磁碟？那裡又是被什麼占著？"
why:
  en: The disk of `orders` is in `east`, where only `node2` is open, and `thumbnails` had taken 3 of its 4 CPUs. The pod with no disk is the one that can move. `search` had a `nodeSelector` for `east` and a disk in `west`, so no node could satisfy both. A disk can't move, so the selector had to change.
  zh-Hans: "`orders` 的磁盘在 `east`，那里能用的只有 `node2`，而它的 4 个 CPU 被 `thumbnails` 占了 3 个。能挪走的，是没有磁盘的那个 Pod。`search` 的 `nodeSelector` 要求 `east`，磁盘却在 `west`，没有节点能同时满足两者。磁盘不能移动，只能改 `nodeSelector`。"
  zh-Hant: "`orders` 的磁碟在 `east`，那裡能用的只有 `node2`，而它的 4 個 CPU 被 `thumbnails` 占了 3 個。能搬走的，是沒有磁碟的那個 Pod。`search` 的 `nodeSelector` 要求 `east`，磁碟卻在 `west`，沒有節點能同時符合兩者。磁碟不能移動，只能改 `nodeSelector`。"
whatIf:
  en: Run `kubectl drain node3`. Would `search` come back if you added a large node in `east`?
  zh-Hans: 运行 `kubectl drain node3`。如果在 `east` 加一个很大的节点，`search` 能恢复运行吗？
  zh-Hant: 執行 `kubectl drain node3`。如果在 `east` 加一個很大的節點，`search` 能恢復執行嗎？
