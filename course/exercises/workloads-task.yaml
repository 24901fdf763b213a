id: workloads-task
kind: fix
title:
  en: "Chapter task: start a queue in three zones"
  zh-Hans: 本章任务：在三个可用区启动消息队列
  zh-Hant: 本章任務：在三個可用區啟動訊息佇列
topic: workloads
shows: [pods, labels, map, apply, terminal, cheat-sheet, verdicts]
view: map
recap:
  en: |
    - A [DaemonSet](term:daemon-set) makes one pod for each node that its template allows. It skips a tainted node
      without a word, unless the pods tolerate the taint.
    - A [StatefulSet](term:stateful-set) starts numbered pods in order, so one that can't start holds back the rest.
    - `volumeClaimTemplates` gives each of its pods a claim, which stays and ties the pod to its disk.
    - The scheduler doesn't look at a pod with a [scheduling gate](term:gate) until someone removes the gate.
  zh-Hans: |
    - [DaemonSet](term:daemon-set) 为模板允许的每个节点各创建一个 Pod。Pod 不容忍节点的污点时，它会不声不响地跳过那个节点。
    - [StatefulSet](term:stateful-set) 按编号顺序启动 Pod，一个启动不了，后面的都得等。
    - `volumeClaimTemplates` 让每个 Pod 各有一个 PVC。PVC 会一直保留，把 Pod 固定在它的磁盘旁边。
    - 带有[调度门控](term:gate)的 Pod，要等有人删除门控之后，调度器才会处理。
  zh-Hant: |
    - [DaemonSet](term:daemon-set) 替範本允許的每個節點各建立一個 Pod。Pod 不容忍節點的污點時，它會不聲不響地略過那個節點。
    - [StatefulSet](term:stateful-set) 依編號順序啟動 Pod，一個啟動不了，後面的都得等。
    - `volumeClaimTemplates` 讓每個 Pod 各有一個 PVC。PVC 會一直保留，把 Pod 固定在它的磁碟旁邊。
    - 帶有[調度閘門](term:gate)的 Pod，要等有人刪除閘門之後，調度器才會處理。
lesson:
  en: |
    The StatefulSet `queue` should run three members, one in each zone, so that messages survive the loss of a zone.
    Each member stores its own copy of them.

    The file was put together from two others: that of a trial with a single member, and one from a cluster where a
    program released each pod in turn. No such program runs here.

    Nothing has been applied yet, and the claim `trial` holds no data. The preview shows one pod, and it doesn't start.
  zh-Hans: |
    StatefulSet `queue` 应该运行三个成员，每个可用区一个，这样即使一个可用区出故障，消息也不会丢。每个成员都要自己保存一份消息。

    这个文件是用另外两个文件拼出来的：一个来自只有单个成员的试用环境；另一个来自别的集群，那里有个程序负责逐个放行 Pod。这里并没有这样的程序。

    文件里的对象还没有创建，`trial` 这个 PVC 里也没有数据。预览里只有一个 Pod，而且启动不了。
  zh-Hant: |
    StatefulSet `queue` 應該執行三個成員，每個可用區一個，這樣即使一個可用區故障，訊息也不會遺失。每個成員都要自己儲存一份訊息。

    這個檔案是用另外兩個檔案拼出來的：一個來自只有單一成員的測試環境；另一個來自別的叢集，那裡有個程式負責逐一放行 Pod。這裡並沒有這樣的程式。

    檔案裡的物件還沒有建立，`trial` 這個 PVC 裡也沒有資料。預覽裡只有一個 Pod，而且啟動不了。
nodes:
  node1: topology.kubernetes.io/zone=east
  node2: topology.kubernetes.io/zone=north
  node3: topology.kubernetes.io/zone=west
objects: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: standard
  provisioner: disk.example.com
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: trial
  spec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
file: queue.yaml
editable:
  - statefulset spec.volumeClaimTemplates
  - statefulset spec.podManagementPolicy
  - statefulset spec.serviceName
  - statefulset spec.template.spec.volumes
  - statefulset spec.template.spec.schedulingGates
checks:
  - goal:
      en: Run three members, one in each zone. Keep the name, the labels, the replica count, the container and the anti-affinity, and add no other rule or object.
      zh-Hans: 运行三个成员，每个可用区一个。名称、标签、副本数、容器和反亲和性都不要改，也不要添加其他规则或对象。
      zh-Hant: 執行三個成員，每個可用區一個。名稱、標籤、副本數、容器和反親和性都不要改，也不要新增其他規則或物件。
    running: 3
    covers: any
  - goal:
      en: Give each member a claim of its own for `data`, with 10Gi of the class `standard`, as `ReadWriteOnce`.
      zh-Hans: 让每个成员的 `data` 都使用自己的 PVC：10Gi，存储类为 `standard`，访问模式是 `ReadWriteOnce`。
      zh-Hant: 讓每個成員的 `data` 都使用自己的 PVC：10Gi，儲存類別為 `standard`，存取模式是 `ReadWriteOnce`。
    object: pvc/data-queue-2
    has:
      spec:
        storageClassName: standard
        accessModes: [ReadWriteOnce]
        volumeMode: Filesystem
        resources: {requests: {storage: 10Gi}}
    lacks:
      spec: {accessModes: [ReadWriteMany]}
starter: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: queue
  spec:
    replicas: 3
    selector:
      matchLabels: {app: queue}
    template:
      metadata:
        labels: {app: queue}
      spec:
        schedulingGates:
          - name: example.com/wait-for-turn
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: queue}
                topologyKey: topology.kubernetes.io/zone
        containers:
          - name: queue
            image: redis:8
            volumeMounts:
              - name: data
                mountPath: /data
        volumes:
          - name: data
            persistentVolumeClaim:
              claimName: trial
solution: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: queue
  spec:
    replicas: 3
    selector:
      matchLabels: {app: queue}
    template:
      metadata:
        labels: {app: queue}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: queue}
                topologyKey: topology.kubernetes.io/zone
        containers:
          - name: queue
            image: redis:8
            volumeMounts:
              - name: data
                mountPath: /data
    volumeClaimTemplates:
      - metadata:
          name: data
        spec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests:
              storage: 10Gi
alsoRight:
  - replace: {"  replicas: 3\n": "  replicas: 3\n  podManagementPolicy: Parallel\n"}
  - spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: trial}}]}
  - replace: {10Gi: 10240Mi}
mistakes:
  - replace: &no-templates
      "  volumeClaimTemplates:\n    - metadata:\n        name: data\n      spec:\n        storageClassName: standard\n        accessModes: [ReadWriteOnce]\n        resources:\n          requests:\n            storage: 10Gi\n": ""
    spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: trial}}]}
    message:
      en: The first member starts, and its disk is made in its zone. The second names the same claim, so it must go to that zone too, which the anti-affinity forbids. Each member needs a claim of its own.
      zh-Hans: 第一个成员启动了，磁盘也建在了它的可用区。第二个成员引用的是同一个 PVC，也只能去那个可用区，而反亲和性不允许。每个成员都需要自己的 PVC。
      zh-Hant: 第一個成員啟動了，磁碟也建在它的可用區。第二個成員引用的是同一個 PVC，也只能去那個可用區，而反親和性不允許。每個成員都需要自己的 PVC。
  - replace: *no-templates
    spec: {volumes: [{name: data, emptyDir: {}}]}
    message:
      en: All three run, but an `emptyDir` is deleted with its pod, and so are the messages in it. Each member needs a claim.
      zh-Hans: 三个成员都运行了，但 `emptyDir` 会随 Pod 一起删除，里面的消息也就没了。每个成员都需要一个 PVC。
      zh-Hant: 三個成員都執行了，但 `emptyDir` 會隨 Pod 一起刪除，裡面的訊息也就沒了。每個成員都需要一個 PVC。
  - spec: {schedulingGates: [{name: example.com/wait-for-turn}]}
    message:
      en: Every pod gets the gate from the template, and nothing here removes it. The first pod waits for ever, and so the others are never created.
      zh-Hans: 每个 Pod 都会从模板得到这个门控，而这里没有谁来删除它。第一个 Pod 会永远等下去，其余的也就不会被创建。
      zh-Hant: 每個 Pod 都會從範本得到這個閘門，而這裡沒有誰來刪除它。第一個 Pod 會永遠等下去，其餘的也就不會被建立。
  - replace: {"        storageClassName: standard\n": ""}
    message:
      en: This cluster has no default class, so a claim that names none never gets a disk. Name the class in the claim's template.
      zh-Hans: 这个集群没有默认的存储类，不写存储类的 PVC 永远得不到磁盘。请在 PVC 的模板里写明存储类。
      zh-Hant: 這個叢集沒有預設的儲存類別，不寫儲存類別的 PVC 永遠得不到磁碟。請在 PVC 的範本裡寫明儲存類別。
why:
  en: There were two faults. The gate kept `queue-0` from the scheduler, and the StatefulSet waited for that pod. Behind that, all three members shared one claim, whose disk can be in only one zone. With a template, each member is placed first, and then gets its own disk in its own zone. A template replaces an entry of `volumes` that has the same name, so the old entry does nothing if it is left in.
  zh-Hans: 一共有两个问题。第一，门控让调度器看不到 `queue-0`，而 StatefulSet 一直在等这个 Pod。第二，三个成员共用一个 PVC，它的磁盘只能位于一个可用区。改用 PVC 模板之后，每个成员先选好节点，再在自己的可用区得到自己的磁盘。PVC 模板会取代 `volumes` 里同名的那一项，所以旧的那一项即使留着也不起作用。
  zh-Hant: 一共有兩個問題。第一，閘門讓調度器看不到 `queue-0`，而 StatefulSet 一直在等這個 Pod。第二，三個成員共用一個 PVC，它的磁碟只能位於一個可用區。改用 PVC 範本之後，每個成員先選好節點，再在自己的可用區得到自己的磁碟。PVC 範本會取代 `volumes` 裡同名的那一項，所以舊的那一項即使留著也沒有作用。
whatIf:
  en: Raise `replicas` to 5. How many pods are Pending, and how many were never created?
  zh-Hans: 把 `replicas` 改成 5。有几个 Pod 是 Pending？又有几个根本没有创建？
  zh-Hant: 把 `replicas` 改成 5。有幾個 Pod 是 Pending？又有幾個根本沒有建立？
