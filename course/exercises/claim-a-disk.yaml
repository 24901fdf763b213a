id: claim-a-disk
kind: write
title:
  en: Ask for a disk with a claim
  zh-Hans: 用 PVC 申请一块磁盘
  zh-Hant: 用 PVC 申請一塊磁碟
topic: volumes
shows: [pods, apply, terminal, verdicts]
teaches:
  claim:
    name: {en: claim (PersistentVolumeClaim), zh-Hans: PVC（持久卷申领）, zh-Hant: PVC（持續性磁碟區宣告）}
    means:
      en: A request for a disk of some size and sort. A pod names a claim to use its disk, and the claim outlives the pod.
      zh-Hans: 一份磁盘申请，写明要多大、要哪一种。Pod 通过引用 PVC 来使用磁盘；Pod 删除后，PVC 仍然保留。
      zh-Hant: 一份磁碟申請，寫明要多大、要哪一種。Pod 透過引用 PVC 來使用磁碟；Pod 刪除後，PVC 仍然保留。
    words: [PersistentVolumeClaim, claimName, pvc]
  volume:
    name: {en: volume (PersistentVolume), zh-Hans: 卷（PersistentVolume，PV）, zh-Hant: 磁碟區（PersistentVolume，PV）}
    means:
      en: The object that stands for one real disk. It is bound to at most one claim.
      zh-Hans: 代表一块真实磁盘的对象。一个卷最多只能和一个 PVC 绑定。
      zh-Hant: 代表一塊真實磁碟的物件。一個磁碟區最多只能和一個 PVC 綁定。
    words: [PersistentVolume, pv]
  storage-class:
    name: {en: StorageClass, zh-Hans: 存储类（StorageClass）, zh-Hant: 儲存類別（StorageClass）}
    means:
      en: A sort of disk that the cluster offers, such as fast or cheap. It names the program that makes such disks.
      zh-Hans: 集群提供的一种磁盘，比如高速盘或廉价盘。它写明了由哪个程序来创建这种磁盘。
      zh-Hant: 叢集提供的一種磁碟，例如高速磁碟或廉價磁碟。它寫明了由哪個程式來建立這種磁碟。
    words: [StorageClass, storageClassName, 存储类, 儲存類別]
lesson:
  en: |
    The files that a [container](term:container) writes are lost with its pod. A database needs a disk that outlives
    the pod. Three objects take part:

    - A **claim** (PersistentVolumeClaim, or PVC) asks for a disk: "5Gi, of the sort `standard`". You write this one.
    - A **StorageClass** is one sort of disk. It names a program, the *provisioner*, that makes such disks on demand.
    - A **volume** (PersistentVolume, or PV) stands for the disk itself. It is *bound* to one claim, which means that
      it belongs to that claim alone.

    This is a claim. `ReadWriteOnce` means that one node at a time may use the disk.

    ```yaml
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: notes
    spec:
      storageClassName: standard
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 5Gi
    ```

    A pod names the claim in its `volumes`, as `claimName`. In the figure, `wiki` names `notes`. A 5Gi volume is made
    for the claim, and the pod starts.

    ```figure
    nodes:
      alpha: cpu:8
      beta: cpu:4
    objects: |
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: standard}
      provisioner: disk.example.com
      volumeBindingMode: WaitForFirstConsumer
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: notes}
      spec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
    place: wiki cpu:1
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: notes}}]
    brief: true
    lands: [alpha]
    ```

    While a pod's claim is missing, the pod stays [Pending](term:pending). A claim with no `storageClassName` gets the
    cluster's default class, if there is one. `kubectl get storageclass` lists the classes.

    The pod `orders` names a claim that nobody has written. Add it to the file. A line with only `---` separates two
    objects.
  zh-Hans: |
    [容器](term:container)写下的文件，会随着 Pod 一起消失。数据库需要一块 Pod 没了也还在的磁盘。这要用到三种对象：

    - **PVC**（PersistentVolumeClaim）是一份磁盘申请，比如“我要 5Gi，`standard` 这一种”。要你写的就是它。
    - **存储类**（StorageClass）代表一种磁盘。它指定一个叫做**制备器**（provisioner）的程序，有人申请时就创建一块这样的磁盘。
    - **卷**（PersistentVolume，简称 PV）代表磁盘本身。卷和某个 PVC **绑定**之后，就只归这个 PVC 使用。

    下面是一个 PVC。`ReadWriteOnce` 表示这块磁盘同一时间只能给一个节点使用。

    ```yaml
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: notes
    spec:
      storageClassName: standard
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 5Gi
    ```

    Pod 在 `volumes` 里用 `claimName` 引用 PVC。下图中，`wiki` 引用了 `notes`。集群为这个 PVC 创建了一个 5Gi 的卷，Pod 随后启动。

    ```figure
    ```

    只要引用的 PVC 还不存在，Pod 就一直是 [Pending](term:pending)。PVC 不写 `storageClassName` 时，如果集群有默认的存储类，就用默认的。`kubectl get storageclass` 可以列出所有存储类。

    `orders` 这个 Pod 引用的 PVC 还没有人写，请把它加到文件里。两个对象之间，用单独一行 `---` 隔开。
  zh-Hant: |
    [容器](term:container)寫下的檔案，會隨著 Pod 一起消失。資料庫需要一塊 Pod 沒了也還在的磁碟。這要用到三種物件：

    - **PVC**（PersistentVolumeClaim）是一份磁碟申請，例如「我要 5Gi，`standard` 這一種」。要你寫的就是它。
    - **儲存類別**（StorageClass）代表一種磁碟。它指定一個叫做**佈建程式**（provisioner）的程式，有人申請時就建立一塊這樣的磁碟。
    - **磁碟區**（PersistentVolume，簡稱 PV）代表磁碟本身。磁碟區和某個 PVC **綁定**之後，就只歸這個 PVC 使用。

    下面是一個 PVC。`ReadWriteOnce` 表示這塊磁碟同一時間只能給一個節點使用。

    ```yaml
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: notes
    spec:
      storageClassName: standard
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 5Gi
    ```

    Pod 在 `volumes` 裡用 `claimName` 引用 PVC。下圖中，`wiki` 引用了 `notes`。叢集替這個 PVC 建立了一個 5Gi 的磁碟區，Pod 隨後啟動。

    ```figure
    ```

    只要引用的 PVC 還不存在，Pod 就一直是 [Pending](term:pending)。PVC 不寫 `storageClassName` 時，如果叢集有預設的儲存類別，就用預設的。`kubectl get storageclass` 可以列出所有儲存類別。

    `orders` 這個 Pod 引用的 PVC 還沒有人寫，請把它加到檔案裡。兩個物件之間，用單獨一行 `---` 隔開。
nodes:
  node1: cpu:8
  node2: cpu:4
objects: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: standard
    annotations: {storageclass.kubernetes.io/is-default-class: "true"}
  provisioner: disk.example.com
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: fast
  provisioner: disk.example.com
  volumeBindingMode: WaitForFirstConsumer
file: orders.yaml
editable: [pvc]
checks:
  - goal:
      en: Get `orders` running. Add only the claim that it names, and don't change the pod.
      zh-Hans: 让 `orders` 运行起来。只添加它引用的那个 PVC，不要修改 Pod。
      zh-Hant: 讓 `orders` 順利執行。只新增它引用的那個 PVC，不要修改 Pod。
    running: 1
  - goal:
      en: Make the claim ask for 20Gi of the class `fast`, as `ReadWriteOnce`.
      zh-Hans: 让 PVC 申请 20Gi、存储类为 `fast` 的磁盘，访问模式是 `ReadWriteOnce`。
      zh-Hant: 讓 PVC 申請 20Gi、儲存類別為 `fast` 的磁碟，存取模式是 `ReadWriteOnce`。
    object: pvc/orders-data
    has:
      spec:
        storageClassName: fast
        accessModes: [ReadWriteOnce]
        volumeMode: Filesystem
        resources: {requests: {storage: 20Gi}}
    lacks:
      spec: {accessModes: [ReadWriteMany]}
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: orders
  spec:
    containers:
      - name: orders
        image: postgres:17
        volumeMounts:
          - name: data
            mountPath: /var/lib/postgresql/data
    volumes:
      - name: data
        persistentVolumeClaim:
          claimName: orders-data
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: orders
  spec:
    containers:
      - name: orders
        image: postgres:17
        volumeMounts:
          - name: data
            mountPath: /var/lib/postgresql/data
    volumes:
      - name: data
        persistentVolumeClaim:
          claimName: orders-data
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: orders-data
  spec:
    storageClassName: fast
    accessModes: [ReadWriteOnce]
    resources:
      requests:
        storage: 20Gi
hints:
  - en: At the end of the file, add a line with `---`, and then the lesson's claim.
    zh-Hans: 在文件末尾加一行 `---`，再接上课文里的 PVC。
    zh-Hant: 在檔案結尾加一行 `---`，再接上課文裡的 PVC。
  - en: The claim's name must be the pod's `claimName`, which is `orders-data`. Then change the class and the size.
    zh-Hans: PVC 的名称必须和 Pod 的 `claimName` 一样，也就是 `orders-data`。然后再改存储类和大小。
    zh-Hant: PVC 的名稱必須和 Pod 的 `claimName` 一樣，也就是 `orders-data`。然後再改儲存類別和大小。
alsoRight:
  - replace: {20Gi: 20480Mi, "accessModes: [ReadWriteOnce]": "volumeMode: Filesystem\n  accessModes:\n    - ReadWriteOnce"}
mistakes:
  - replace: {"  name: orders-data": "  name: data"}
    message:
      en: "`data` is only the name by which the pod's own containers refer to the disk. The claim must have the name that stands after `claimName`."
      zh-Hans: "`data` 只是这块磁盘在 Pod 内部的名称，供容器引用。PVC 的名称要和 `claimName` 后面写的一样。"
      zh-Hant: "`data` 只是這塊磁碟在 Pod 內部的名稱，供容器引用。PVC 的名稱要和 `claimName` 後面寫的一樣。"
  - replace: {"  storageClassName: fast\n": ""}
    message:
      en: The pod runs, but a claim that names no class gets the default one, which is `standard` here. Name the class that you want.
      zh-Hans: Pod 运行起来了，但 PVC 没写存储类，得到的就是默认的 `standard`。请写明你要的存储类。
      zh-Hant: Pod 順利執行了，但 PVC 沒寫儲存類別，得到的就是預設的 `standard`。請寫明你要的儲存類別。
  - replace: {20Gi: 20G}
    message:
      en: "`20G` counts in thousands and `20Gi` in units of 1,024, so this disk is about 7% too small. Write `20Gi`."
      zh-Hans: "`20G` 按 1000 进位，`20Gi` 按 1024 进位，所以这块磁盘小了大约 7%。请写 `20Gi`。"
      zh-Hant: "`20G` 以 1000 進位，`20Gi` 以 1024 進位，所以這塊磁碟小了大約 7%。請寫 `20Gi`。"
why:
  en: The pod names the claim, and the claim names the class. The class's provisioner made a 20Gi volume, and Kubernetes bound it to the claim. If the pod is deleted, the claim and its volume stay, and the next pod that names the claim finds the same files.
  zh-Hans: Pod 引用 PVC，PVC 引用存储类。存储类的制备器创建了一个 20Gi 的卷，Kubernetes 再把它和 PVC 绑定。即使 Pod 被删除，PVC 和卷也还在，下一个引用这个 PVC 的 Pod 看到的仍是原来的文件。
  zh-Hant: Pod 引用 PVC，PVC 引用儲存類別。儲存類別的佈建程式建立了一個 20Gi 的磁碟區，Kubernetes 再把它和 PVC 綁定。即使 Pod 被刪除，PVC 和磁碟區也還在，下一個引用這個 PVC 的 Pod 看到的仍是原來的檔案。
whatIf:
  en: Press **Apply**, and run `kubectl get pvc,pv`. Then run `kubectl delete pod orders`, and look again. Is the disk still there?
  zh-Hans: 点击**应用**，运行 `kubectl get pvc,pv`。接着运行 `kubectl delete pod orders`，再看一次。磁盘还在吗？
  zh-Hant: 按下**套用**，執行 `kubectl get pvc,pv`。接著執行 `kubectl delete pod orders`，再看一次。磁碟還在嗎？
