id: claim-never-binds
kind: terminal
title:
  en: Mend a claim that never binds
  zh-Hans: 修复一直绑定不上的 PVC
  zh-Hant: 修正一直無法綁定的 PVC
topic: volumes
shows: [pods, apply, terminal, files, timeline, verdicts]
lesson:
  en: |
    When a [claim](term:claim) can't get a volume, its pod waits too. The pod's event doesn't say much:
    `pod has unbound immediate PersistentVolumeClaims`. The cause is in the events of the claim.

    In the figure, the claim of `blog` asks for the class `standart`, and the cluster's class is `standard`. Both nodes
    are empty, and neither is even considered.

    ```figure
    nodes:
      alpha:
      beta:
    objects: |
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: standard}
      provisioner: disk.example.com
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: posts}
      spec: {storageClassName: standart, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
    place: blog
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: posts}}]
    fits: []
    lands: []
    ```

    Run `kubectl get pvc` to find the claim that is Pending, and `kubectl describe pvc NAME` to read its events:

    | The event says | It means |
    |---|---|
    | `storageclass.storage.k8s.io "…" not found` | The cluster has no class of that name. |
    | `no persistent volumes available for this claim and no storage class is set` | The claim has no class, and no free volume suits it. |
    | `waiting for first consumer to be created before binding` | Nothing is wrong. The claim waits for a pod. |

    Once a claim names a class, that can't be changed. You have to delete the claim and make it again. This is safe for a claim
    that is Pending, because it has no disk yet. **Deleting a claim that is Bound usually deletes its disk and all the
    data on it.**

    `reports` was copied from another cluster, and has never started. Its claim was made from the file `claim.yaml`.
  zh-Hans: |
    [PVC](term:claim) 得不到卷，它的 Pod 也只能跟着等。Pod 的事件里只有一句 `pod has unbound immediate PersistentVolumeClaims`，真正的原因要到 PVC 的事件里去找。

    下图中，`blog` 的 PVC 申请的存储类是 `standart`，而集群里的叫 `standard`。两个节点都空着，调度器却连看都不看。

    ```figure
    ```

    先用 `kubectl get pvc` 找出 Pending 的 PVC，再用 `kubectl describe pvc NAME` 读它的事件：

    | 事件内容 | 含义 |
    |---|---|
    | `storageclass.storage.k8s.io "…" not found` | 集群里没有叫这个名字的存储类。 |
    | `no persistent volumes available for this claim and no storage class is set` | PVC 没有存储类，也没有合适的空闲卷。 |
    | `waiting for first consumer to be created before binding` | 一切正常，PVC 只是在等 Pod。 |

    PVC 的存储类一旦写定就不能再改，只能删除 PVC 再重新创建。Pending 的 PVC 还没有磁盘，删除它是安全的。**而删除状态为 Bound 的 PVC，通常会连磁盘带数据一起删掉。**

    `reports` 是从另一个集群照搬过来的，一直没能启动。它的 PVC 是用 `claim.yaml` 这个文件创建的。
  zh-Hant: |
    [PVC](term:claim) 得不到磁碟區，它的 Pod 也只能跟著等。Pod 的事件裡只有一句 `pod has unbound immediate PersistentVolumeClaims`，真正的原因要到 PVC 的事件裡去找。

    下圖中，`blog` 的 PVC 申請的儲存類別是 `standart`，而叢集裡的叫 `standard`。兩個節點都空著，調度器卻連看都不看。

    ```figure
    ```

    先用 `kubectl get pvc` 找出 Pending 的 PVC，再用 `kubectl describe pvc NAME` 讀它的事件：

    | 事件內容 | 意思 |
    |---|---|
    | `storageclass.storage.k8s.io "…" not found` | 叢集裡沒有叫這個名稱的儲存類別。 |
    | `no persistent volumes available for this claim and no storage class is set` | PVC 沒有儲存類別，也沒有合適的閒置磁碟區。 |
    | `waiting for first consumer to be created before binding` | 一切正常，PVC 只是在等 Pod。 |

    PVC 的儲存類別一旦寫定就不能再改，只能刪除 PVC 再重新建立。Pending 的 PVC 還沒有磁碟，刪除它是安全的。**而刪除狀態為 Bound 的 PVC，通常會連磁碟帶資料一起刪掉。**

    `reports` 是從另一個叢集照搬過來的，一直沒能啟動。它的 PVC 是用 `claim.yaml` 這個檔案建立的。
nodes:
  node1: topology.kubernetes.io/zone=east
  node2: topology.kubernetes.io/zone=west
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
    name: invoices
  spec:
    storageClassName: standard
    volumeName: disk-1
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: reports
  spec:
    replicas: 1
    strategy: {type: Recreate}
    selector:
      matchLabels: {app: reports}
    template:
      metadata:
        labels: {app: reports}
      spec:
        containers:
          - name: reports
            image: nginx:1.29
            resources:
              requests: {cpu: "1"}
            volumeMounts: [{name: data, mountPath: /data}]
        volumes:
          - name: data
            persistentVolumeClaim: {claimName: reports-data}
files:
  claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: reports-data
    spec:
      storageClassName: gp2
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 10Gi
setup: kubectl apply -f claim.yaml
editable: [pvc/reports-data, deployment/reports spec.replicas, deployment/reports spec.template.metadata]
checks:
  - goal:
      en: Get `reports` running. Change only the claim `reports-data`, and leave the other claim and its data alone.
      zh-Hans: 让 `reports` 运行起来。只能修改 `reports-data` 这个 PVC，不要动另一个 PVC 和它的数据。
      zh-Hant: 讓 `reports` 順利執行。只能修改 `reports-data` 這個 PVC，不要動另一個 PVC 和它的資料。
    pods: deployment/reports
    running: 1
  - goal:
      en: Give `reports-data` a `ReadWriteOnce` disk of 10Gi, from a class that this cluster has.
      zh-Hans: 用这个集群已有的存储类，让 `reports-data` 得到一块 10Gi、`ReadWriteOnce` 的磁盘。
      zh-Hant: 用這個叢集已有的儲存類別，讓 `reports-data` 得到一塊 10Gi、`ReadWriteOnce` 的磁碟。
    object: pvc/reports-data
    has:
      spec: {accessModes: [ReadWriteOnce], volumeMode: Filesystem, resources: {requests: {storage: 10Gi}}}
      status: {phase: Bound}
    lacks:
      spec: {accessModes: [ReadWriteMany]}
solution: |
  kubectl describe pvc reports-data
  kubectl get storageclass
  kubectl delete pvc reports-data
  sed 's/gp2/standard/' claim.yaml | kubectl apply -f -
hints:
  - en: Run `kubectl describe pvc reports-data`, and read the event. Then `kubectl get storageclass` shows what this cluster offers.
    zh-Hans: 运行 `kubectl describe pvc reports-data`，读一读事件。再用 `kubectl get storageclass` 看看这个集群提供哪些存储类。
    zh-Hant: 執行 `kubectl describe pvc reports-data`，讀一讀事件。再用 `kubectl get storageclass` 看看這個叢集提供哪些儲存類別。
  - en: In `claim.yaml`, change the class to `standard`. Then run `kubectl delete pvc reports-data` and `kubectl apply -f claim.yaml`.
    zh-Hans: 把 `claim.yaml` 里的存储类改成 `standard`，然后依次运行 `kubectl delete pvc reports-data` 和 `kubectl apply -f claim.yaml`。
    zh-Hant: 把 `claim.yaml` 裡的儲存類別改成 `standard`，然後依序執行 `kubectl delete pvc reports-data` 和 `kubectl apply -f claim.yaml`。
alsoRight:
  - sed 's/gp2/standard/' claim.yaml | kubectl replace --force -f -
  - |
    kubectl scale deployment reports --replicas=0
    kubectl delete -f claim.yaml
    sed 's/gp2/standard/' claim.yaml | kubectl create -f -
    kubectl scale deployment reports --replicas=1
    kubectl rollout restart deployment reports
mistakes:
  - answer: sed 's/gp2/standard/' claim.yaml | kubectl apply -f -
    message:
      en: The class is right, but the API server refuses to change the class of a claim. Delete this claim first. It has no disk, so nothing is lost.
      zh-Hans: 存储类找对了，但 API 服务器不允许修改 PVC 的存储类。请先删除这个 PVC，它还没有磁盘，不会丢失任何东西。
      zh-Hant: 儲存類別找對了，但 API 伺服器不允許修改 PVC 的儲存類別。請先刪除這個 PVC，它還沒有磁碟，不會遺失任何東西。
  - answer: |
      kubectl delete pvc reports-data
      sed '/gp2/d' claim.yaml | kubectl apply -f -
    message:
      en: A claim with no class gets the default class, and this cluster has none. Name a class that `kubectl get storageclass` lists.
      zh-Hans: 不写存储类的 PVC 会使用默认的存储类，可这个集群没有默认的。请写一个 `kubectl get storageclass` 列出的存储类。
      zh-Hant: 不寫儲存類別的 PVC 會使用預設的儲存類別，但這個叢集沒有預設的。請寫一個 `kubectl get storageclass` 列出的儲存類別。
  - answer: kubectl delete pvc --all
    message:
      en: That also deleted `invoices`, which was Bound and held data. Undo it here. A real cluster has no undo.
      zh-Hans: 这把 `invoices` 也删掉了，它是 Bound 状态，里面有数据。在这里还可以撤销，真实的集群可不行。
      zh-Hant: 這把 `invoices` 也刪掉了，它是 Bound 狀態，裡面有資料。在這裡還可以復原，真實的叢集可不行。
why:
  en: The claim asked for `gp2`, a class of the cluster that the file came from. No provisioner here answers to that name, so the claim would have waited for ever. The new claim names a class that exists. The pod needed no restart, because the scheduler tries a Pending pod again when its claim changes.
  zh-Hans: PVC 申请的 `gp2` 是原来那个集群的存储类。这里没有哪个制备器会理会它，PVC 就会永远等下去。新的 PVC 用的是确实存在的存储类。Pod 不需要重启，因为 PVC 一有变化，调度器就会重新尝试调度它。
  zh-Hant: PVC 申請的 `gp2` 是原來那個叢集的儲存類別。這裡沒有哪個佈建程式會理會它，PVC 就會永遠等下去。新的 PVC 用的是確實存在的儲存類別。Pod 不需要重新啟動，因為 PVC 一有變化，調度器就會重新嘗試調度它。
whatIf:
  en: Run `kubectl delete pvc reports-data --wait=false`, and then `kubectl get pvc`. A running pod uses the claim now. Is it gone?
  zh-Hans: 运行 `kubectl delete pvc reports-data --wait=false`，再运行 `kubectl get pvc`。现在有一个运行中的 Pod 正在使用这个 PVC，它被删掉了吗？
  zh-Hant: 執行 `kubectl delete pvc reports-data --wait=false`，再執行 `kubectl get pvc`。現在有一個執行中的 Pod 正在使用這個 PVC，它被刪掉了嗎？
