id: one-on-every-node
kind: fix
title:
  en: Run a DaemonSet on the right nodes
  zh-Hans: 让 DaemonSet 在该去的节点上运行
  zh-Hant: 讓 DaemonSet 在該去的節點上執行
topic: workloads
shows: [pods, labels, taints, cordon, map, apply, terminal, cheat-sheet, verdicts]
lesson:
  en: |
    Some programs belong on every machine, such as one that collects its logs. A [DaemonSet](term:daemon-set) has no
    `replicas`. It makes one pod for each node, and one more whenever a node is added.

    "Each node" means each node that its [pod template](term:template) allows. In the figure, `gamma` has a taint that
    the pods don't tolerate, and `beta` is cordoned.

    ```figure
    nodes:
      alpha:
      beta: cordoned
      gamma: repair=fan:NoSchedule
    objects: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: metrics}
      spec:
        selector: {matchLabels: {app: metrics}}
        template:
          metadata: {labels: {app: metrics}}
          spec:
            containers: [{name: metrics, image: "nginx:1.29"}]
    lands: [alpha, beta]
    ```

    `gamma` gets no pod, not even a Pending one, so the gap is easy to miss. `beta` does get one: Kubernetes gives a
    DaemonSet's pods tolerations for a [cordon](term:cordon), and for some troubles of a node, such as a full disk.

    You steer a DaemonSet with two things that you know:

    - A [`nodeSelector`](term:node-selector) or a required node affinity takes nodes away.
    - A [toleration](term:toleration) adds tainted nodes. One with `operator: Exists`, and with no key or effect,
      tolerates every taint. That is too much for most pods, but it suits a program that must be everywhere.

    The log collector `logs` is built for Linux. Today it misses two Linux nodes, and is sent to a Windows node, where
    it could never start.
  zh-Hans: |
    有些程序每台机器上都要有一份，比如日志采集程序。[DaemonSet](term:daemon-set) 没有 `replicas` 字段：它为每个节点创建一个 Pod，以后每加一个节点，就再创建一个。

    这里的“每个节点”，指的是 [Pod 模板](term:template)允许的每个节点。下图中，`gamma` 带有 Pod 不容忍的污点，`beta` 被封锁了。

    ```figure
    ```

    `gamma` 没有分到 Pod，连 Pending 的都没有，所以这种遗漏很难发现。`beta` 却有一个：Kubernetes 会自动给 DaemonSet 的 Pod 加上几条容忍，让它们不受[封锁](term:cordon)以及磁盘已满等节点问题的影响。

    控制 DaemonSet 去哪些节点，用的是你已经学过的两样东西：

    - [`nodeSelector`](term:node-selector) 或节点亲和性硬策略，用来缩小范围。
    - [容忍](term:toleration)，用来把带污点的节点加进来。只写 `operator: Exists`、不写键和效果的容忍，可以容忍所有污点。对一般的 Pod 来说这太宽了，但正适合必须无处不在的程序。

    日志采集程序 `logs` 只能在 Linux 上运行。现在它漏掉了两个 Linux 节点，却被派到了一个 Windows 节点上，在那里它根本启动不了。
  zh-Hant: |
    有些程式每台機器上都要有一份，例如日誌收集程式。[DaemonSet](term:daemon-set) 沒有 `replicas` 欄位：它替每個節點建立一個 Pod，以後每加一個節點，就再建立一個。

    這裡的「每個節點」，指的是 [Pod 範本](term:template)允許的每個節點。下圖中，`gamma` 帶有 Pod 不容忍的污點，`beta` 被封鎖了。

    ```figure
    ```

    `gamma` 沒有分到 Pod，連 Pending 的都沒有，所以這種遺漏很難發現。`beta` 卻有一個：Kubernetes 會自動替 DaemonSet 的 Pod 加上幾條容忍，讓它們不受[封鎖](term:cordon)以及磁碟已滿等節點問題的影響。

    控制 DaemonSet 去哪些節點，用的是你已經學過的兩樣東西：

    - [`nodeSelector`](term:node-selector) 或節點親和性硬策略，用來縮小範圍。
    - [容忍](term:toleration)，用來把帶污點的節點加進來。只寫 `operator: Exists`、不寫鍵和效果的容忍，可以容忍所有污點。對一般的 Pod 來說這太寬了，但正適合必須無處不在的程式。

    日誌收集程式 `logs` 只能在 Linux 上執行。現在它漏掉了兩個 Linux 節點，卻被派到了一個 Windows 節點上，在那裡它根本啟動不了。
myth:
  en: A DaemonSet runs a pod on every node.
  zh-Hans: DaemonSet 会在所有节点上都运行一个 Pod。
  zh-Hant: DaemonSet 會在所有節點上都執行一個 Pod。
truth:
  en: It skips a node whose taints its pods don't tolerate, and shows no Pending pod for it.
  zh-Hans: 节点上有 Pod 不容忍的污点时，DaemonSet 会跳过它，也不会留下 Pending 的 Pod。
  zh-Hant: 節點上有 Pod 不容忍的污點時，DaemonSet 會略過它，也不會留下 Pending 的 Pod。
nodes:
  control: kubernetes.io/os=linux node-role.kubernetes.io/control-plane:NoSchedule
  gpu1: kubernetes.io/os=linux dedicated=ml:NoExecute
  win1: kubernetes.io/os=windows
  worker1: kubernetes.io/os=linux
  worker2: kubernetes.io/os=linux cordoned
file: logs.yaml
checks:
  - goal:
      en: Run a pod on every node with `kubernetes.io/os=linux`, and on no other.
      zh-Hans: 在每个带 `kubernetes.io/os=linux` 的节点上各运行一个 Pod，其他节点上不要运行。
      zh-Hant: 在每個帶 `kubernetes.io/os=linux` 的節點上各執行一個 Pod，其他節點上不要執行。
    covers: kubernetes.io/os=linux
    runOn: kubernetes.io/os=linux
    allowed: kubernetes.io/os=linux
  - goal:
      en: Make sure that no taint, today's or a future one, keeps `logs` off a Linux node.
      zh-Hans: 确保不论现在还是以后，任何污点都不会把 `logs` 挡在 Linux 节点之外。
      zh-Hant: 確保不論現在還是以後，任何污點都不會把 `logs` 擋在 Linux 節點之外。
    after: |
      kubectl taint node worker1 example.com/new-team=a:NoSchedule example.com/unforeseen=b:NoExecute
      kubectl delete pods --all
    covers: kubernetes.io/os=linux
starter:
  replace: {"      nodeSelector:\n        kubernetes.io/os: linux\n      tolerations:\n        - operator: Exists\n": ""}
solution: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: logs
  spec:
    selector:
      matchLabels: {app: logs}
    template:
      metadata:
        labels: {app: logs}
      spec:
        containers:
          - name: logs
            image: busybox:1.37
        nodeSelector:
          kubernetes.io/os: linux
        tolerations:
          - operator: Exists
hints:
  - en: You need one rule that takes the Windows node away, and one that adds the tainted nodes. Both go in line with `containers`.
    zh-Hans: 需要两条规则：一条排除 Windows 节点，一条把带污点的节点加进来。两条都与 `containers` 对齐。
    zh-Hant: 需要兩條規則：一條排除 Windows 節點，一條把帶污點的節點加進來。兩條都與 `containers` 對齊。
  - en: "Add a `nodeSelector` with `kubernetes.io/os: linux`, and `tolerations` with the single entry `- operator: Exists`."
    zh-Hans: "加上 `nodeSelector`，内容是 `kubernetes.io/os: linux`；再加上 `tolerations`，只写一条 `- operator: Exists`。"
    zh-Hant: "加上 `nodeSelector`，內容是 `kubernetes.io/os: linux`；再加上 `tolerations`，只寫一條 `- operator: Exists`。"
alsoRight:
  - spec:
      nodeSelector: null
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: kubernetes.io/os, operator: In, values: [linux]}]
  - spec:
      tolerations: [{operator: Exists, effect: NoSchedule}, {operator: Exists, effect: NoExecute}]
mistakes:
  - spec:
      tolerations:
        - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
        - {key: dedicated, value: ml, effect: NoExecute}
    message:
      en: That covers today's two taints. The next team to taint a node would lose its logs, and nothing would tell them. Tolerate every taint.
      zh-Hans: 这只涵盖了现有的两个污点。以后哪个团队再给节点加污点，那个节点的日志就收不到了，而且不会有任何提示。请容忍所有污点。
      zh-Hant: 這只涵蓋了現有的兩個污點。以後哪個團隊再替節點加污點，那個節點的日誌就收不到了，而且不會有任何提示。請容忍所有污點。
  - spec: {tolerations: [{operator: Exists, effect: NoSchedule}]}
    message:
      en: This tolerates every key, but only with the effect `NoSchedule`. The taint of `gpu1` has another effect. Leave the effect out.
      zh-Hans: 这条容忍不限键，却只针对 `NoSchedule` 这一种效果，而 `gpu1` 的污点是另一种效果。请把效果去掉。
      zh-Hant: 這條容忍不限鍵，卻只針對 `NoSchedule` 這一種效果，而 `gpu1` 的污點是另一種效果。請把效果去掉。
  - spec: {nodeSelector: null}
    message:
      en: Every Linux node has its pod now, but so does `win1`. A toleration only adds nodes. Add a rule that asks for Linux.
      zh-Hans: 现在每个 Linux 节点上都有 Pod 了，可 `win1` 上也有。容忍只会扩大范围，请再加一条要求 Linux 的规则。
      zh-Hant: 現在每個 Linux 節點上都有 Pod 了，但 `win1` 上也有。容忍只會擴大範圍，請再加一條要求 Linux 的規則。
why:
  en: The DaemonSet holds each node against the template. The `nodeSelector` rules out `win1`, and the toleration lets in `control` and `gpu1`. It then makes one pod for each of the four nodes, with a node affinity for that node alone, and the scheduler places it as usual.
  zh-Hans: DaemonSet 拿模板逐个核对节点：`nodeSelector` 排除了 `win1`，容忍则把 `control` 和 `gpu1` 加了进来。然后它为这四个节点各创建一个 Pod，每个 Pod 都带有只指向那个节点的节点亲和性，再照常交给调度器。
  zh-Hant: DaemonSet 拿範本逐一核對節點：`nodeSelector` 排除了 `win1`，容忍則把 `control` 和 `gpu1` 加了進來。然後它替這四個節點各建立一個 Pod，每個 Pod 都帶有只指向那個節點的節點親和性，再照常交給調度器。
whatIf:
  en: Press **Apply**, and run `kubectl label node worker1 kubernetes.io/os=other --overwrite`. A Deployment's pod would stay where it is. Does the DaemonSet's?
  zh-Hans: 点击**应用**，再运行 `kubectl label node worker1 kubernetes.io/os=other --overwrite`。换成 Deployment 的 Pod，它会留在原处。DaemonSet 的 Pod 呢？
  zh-Hant: 按下**套用**，再執行 `kubectl label node worker1 kubernetes.io/os=other --overwrite`。換成 Deployment 的 Pod，它會留在原處。DaemonSet 的 Pod 呢？
