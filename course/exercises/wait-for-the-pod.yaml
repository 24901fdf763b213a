id: wait-for-the-pod
kind: fix
title:
  en: Make the disk after the node is chosen
  zh-Hans: 先选节点，再创建磁盘
  zh-Hant: 先選節點，再建立磁碟
topic: volumes
shows: [labels, pods, map, verdicts]
view: map
teaches:
  binding-mode:
    name: {en: volumeBindingMode, zh-Hans: 卷绑定模式（volumeBindingMode）, zh-Hant: 磁碟區綁定模式（volumeBindingMode）}
    means:
      en: A StorageClass's choice of when a claim gets its volume. With `Immediate` that is at once. With `WaitForFirstConsumer` it is after a node has been chosen for the first pod that uses the claim.
      zh-Hans: 存储类里的一个字段，决定 PVC 什么时候得到卷。`Immediate` 是马上；`WaitForFirstConsumer` 是等第一个使用它的 Pod 选好节点之后。
      zh-Hant: 儲存類別裡的一個欄位，決定 PVC 什麼時候得到磁碟區。`Immediate` 是馬上；`WaitForFirstConsumer` 是等第一個使用它的 Pod 選好節點之後。
lesson:
  en: |
    A disk ties its pod to a zone, so it matters who chooses that zone. By default a disk is made as soon as its
    [claim](term:claim) exists, with no regard for the pod that will use it.

    In the figure, `editor` needs a node with `disktype=ssd`. The only one is in `west`, but the disk has already been
    made in `east`.

    ```figure
    nodes:
      alpha: topology.kubernetes.io/zone=east disktype=hdd
      beta: topology.kubernetes.io/zone=west disktype=ssd
    objects: |
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: standard}
      provisioner: disk.example.com
      volumeBindingMode: Immediate
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: clips}
      spec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
    place: editor
    spec:
      nodeSelector: {disktype: ssd}
      volumes: [{name: data, persistentVolumeClaim: {claimName: clips}}]
    fits: []
    lands: []
    ```

    `alpha` fails the pod's rule, and `beta` can't reach the disk. The pod stays Pending.

    The field **`volumeBindingMode`** of a [StorageClass](term:storage-class) sets the order:

    | Mode | First | Then |
    |---|---|---|
    | `Immediate`, the default | The disk is made in some zone. | The pod must go to that zone. |
    | `WaitForFirstConsumer` | The scheduler chooses a node for the pod. | The disk is made in that node's zone. |

    The "first consumer" is the first pod that uses the claim. Until there is one, the claim shows as Pending, and
    nothing is wrong. With `Immediate`, Podplace takes the first zone by name. A real provisioner may take any.

    `train` needs a GPU, and has the same trouble. Nothing in its file has been applied yet.
  zh-Hans: |
    磁盘会把 Pod 固定在一个可用区，所以这个可用区由谁来选就很重要。默认情况下，[PVC](term:claim) 一创建，磁盘马上就建好了，完全不考虑以后是哪个 Pod 来用它。

    下图中，`editor` 需要带 `disktype=ssd` 的节点。这样的节点只有一个，在 `west`，可磁盘已经建在了 `east`。

    ```figure
    ```

    `alpha` 不满足 Pod 的规则，`beta` 又访问不到磁盘，Pod 只能一直 Pending。

    [存储类](term:storage-class)的 **`volumeBindingMode`** 字段决定这两件事的先后：

    | 模式 | 第一步 | 第二步 |
    |---|---|---|
    | `Immediate`（默认） | 在某个可用区创建磁盘。 | Pod 只能去那个可用区。 |
    | `WaitForFirstConsumer` | 调度器为 Pod 选好节点。 | 在这个节点的可用区创建磁盘。 |

    “first consumer”指第一个使用这个 PVC 的 Pod。在它出现之前，PVC 会显示为 Pending，这是正常的。使用 `Immediate` 时，Podplace 选的是名称排在最前面的可用区，真实的制备器则可能选任何一个。

    `train` 需要 GPU，也遇到了同样的问题。文件里的对象都还没有创建。
  zh-Hant: |
    磁碟會把 Pod 固定在一個可用區，所以這個可用區由誰來選就很重要。預設情況下，[PVC](term:claim) 一建立，磁碟馬上就建好了，完全不考慮以後是哪個 Pod 來用它。

    下圖中，`editor` 需要帶 `disktype=ssd` 的節點。這樣的節點只有一個，在 `west`，但磁碟已經建在 `east`。

    ```figure
    ```

    `alpha` 不符合 Pod 的規則，`beta` 又存取不到磁碟，Pod 只能一直 Pending。

    [儲存類別](term:storage-class)的 **`volumeBindingMode`** 欄位決定這兩件事的先後：

    | 模式 | 第一步 | 第二步 |
    |---|---|---|
    | `Immediate`（預設） | 在某個可用區建立磁碟。 | Pod 只能去那個可用區。 |
    | `WaitForFirstConsumer` | 調度器替 Pod 選好節點。 | 在這個節點的可用區建立磁碟。 |

    「first consumer」指第一個使用這個 PVC 的 Pod。在它出現之前，PVC 會顯示為 Pending，這是正常的。使用 `Immediate` 時，Podplace 選的是名稱排在最前面的可用區，真實的佈建程式則可能選任何一個。

    `train` 需要 GPU，也遇到了同樣的問題。檔案裡的物件都還沒有建立。
nodes:
  node1: topology.kubernetes.io/zone=east
  node2: topology.kubernetes.io/zone=north
  node3: topology.kubernetes.io/zone=west accelerator=gpu
variants:
  - nodes:
      node1: topology.kubernetes.io/zone=east
      node2: topology.kubernetes.io/zone=north accelerator=gpu
      node3: topology.kubernetes.io/zone=west
file: train.yaml
editable: [storageclass/scratch volumeBindingMode, storageclass/scratch allowedTopologies, storageclass/scratch reclaimPolicy]
checks:
  - goal:
      en: Get `train` running on the GPU node, whichever zone that node is in. Change only the StorageClass, and keep its name and its provisioner.
      zh-Hans: 不论 GPU 节点在哪个可用区，都要让 `train` 在上面运行。只能修改存储类，且它的名称和制备器不能变。
      zh-Hant: 不論 GPU 節點在哪個可用區，都要讓 `train` 在上面執行。只能修改儲存類別，且它的名稱和佈建程式不能變。
    running: 1
    runOn: accelerator=gpu
starter:
  replace: {"volumeBindingMode: WaitForFirstConsumer\n": ""}
solution: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: scratch
  provisioner: disk.example.com
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: samples
  spec:
    storageClassName: scratch
    accessModes: [ReadWriteOnce]
    resources:
      requests:
        storage: 100Gi
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: train
  spec:
    nodeSelector:
      accelerator: gpu
    containers:
      - name: train
        image: python:3.13
        volumeMounts:
          - name: data
            mountPath: /data
    volumes:
      - name: data
        persistentVolumeClaim:
          claimName: samples
hints:
  - en: The class doesn't say when its disks are made, so it has the default. Which mode lets the scheduler choose first?
    zh-Hans: 这个存储类没写什么时候创建磁盘，用的就是默认值。哪种模式会让调度器先选节点？
    zh-Hant: 這個儲存類別沒寫什麼時候建立磁碟，用的就是預設值。哪種模式會讓調度器先選節點？
  - en: "Add `volumeBindingMode: WaitForFirstConsumer` in line with `provisioner`. A StorageClass has no `spec`."
    zh-Hans: "加上 `volumeBindingMode: WaitForFirstConsumer`，与 `provisioner` 对齐。存储类没有 `spec` 这一层。"
    zh-Hant: "加上 `volumeBindingMode: WaitForFirstConsumer`，與 `provisioner` 對齊。儲存類別沒有 `spec` 這一層。"
alsoRight:
  - replace: {"provisioner: disk.example.com\n": "provisioner: disk.example.com\nreclaimPolicy: Retain\n"}
mistakes:
  - replace:
      "volumeBindingMode: WaitForFirstConsumer\n": "allowedTopologies:\n  - matchLabelExpressions:\n      - {key: topology.kubernetes.io/zone, values: [west]}\n"
    message:
      en: This makes every disk of the class in `west`. It works today, and fails as soon as the GPU is in another zone. Let the disk wait for the scheduler's choice instead.
      zh-Hans: 这样一来，这个存储类的磁盘全都建在 `west`。眼下能用，可 GPU 一换到别的可用区就不行了。请改为让磁盘等调度器先选节点。
      zh-Hant: 這樣一來，這個儲存類別的磁碟全都建在 `west`。目前能用，但 GPU 一換到別的可用區就不行了。請改為讓磁碟等調度器先選節點。
  - replace: {"volumeBindingMode: WaitForFirstConsumer\n": ""}
    spec: {nodeSelector: null}
    message:
      en: Without its rule for the GPU, the pod goes to the disk's zone, where there is no GPU. Put it back, and bring the disk to the pod.
      zh-Hans: 去掉要求 GPU 的规则，Pod 就去了磁盘所在的可用区，可那里没有 GPU。请把它加回来，改为让磁盘跟着 Pod 走。
      zh-Hant: 去掉要求 GPU 的規則，Pod 就去了磁碟所在的可用區，但那裡沒有 GPU。請把它加回來，改為讓磁碟跟著 Pod 走。
why:
  en: The claim now waits. The scheduler first chooses the GPU node, by all of the pod's rules, and the disk is then made in that node's zone. From then on the disk ties the pod to that zone as before. On a live cluster the mode of a class can't be edited, and a disk that exists never moves, so choose the mode before the first claim.
  zh-Hans: 现在 PVC 会先等着。调度器按 Pod 的全部规则选出 GPU 节点，磁盘再建到这个节点的可用区。从此以后，磁盘照样会把 Pod 固定在这个可用区。在真实的集群里，存储类建好后就不能再改模式，已有的磁盘也不会移动，所以要在第一个 PVC 出现之前就选对。
  zh-Hant: 現在 PVC 會先等著。調度器依 Pod 的全部規則選出 GPU 節點，磁碟再建到這個節點的可用區。從此以後，磁碟照樣會把 Pod 固定在這個可用區。在真實的叢集裡，儲存類別建好後就不能再改模式，已有的磁碟也不會移動，所以要在第一個 PVC 出現之前就選對。
whatIf:
  en: In the table, move the label `accelerator=gpu` from `node3` to `node2`. In which zone is the disk made now?
  zh-Hans: 在表格里把 `accelerator=gpu` 标签从 `node3` 移到 `node2`。现在磁盘会建在哪个可用区？
  zh-Hant: 在表格裡把 `accelerator=gpu` 標籤從 `node3` 移到 `node2`。現在磁碟會建在哪個可用區？
