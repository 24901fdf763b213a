id: pin-to-node
kind: write
title:
  en: Choose the node yourself with nodeName
  zh-Hans: 用 nodeName 直接指定节点
  zh-Hant: 用 nodeName 直接指定節點
teaches:
  node-name:
    name: {en: nodeName, zh-Hans: nodeName, zh-Hant: nodeName}
    means:
      en: The field of a pod that names its node. If you fill it in yourself, the scheduler never sees the pod.
      zh-Hans: Pod 里记录所在节点的字段。如果你自己填好了它，这个 Pod 就不会经过调度器。
      zh-Hant: Pod 裡記錄所在節點的欄位。如果你自己填好了它，這個 Pod 就不會經過調度器。
    words: [nodeName]
  kubelet:
    name: {en: kubelet, zh-Hans: kubelet, zh-Hant: kubelet}
    means:
      en: The program on each node that starts the pods which are bound to that node.
      zh-Hans: 每个节点上都有的程序，负责启动绑定到该节点的 Pod。
      zh-Hant: 每個節點上都有的程式，負責啟動綁定到該節點的 Pod。
    words: [kubelet]
shows: [labels, pods, verdicts]
lesson:
  en: |
    Sometimes you want a pod on one particular machine, for example to find out why that machine is slow.

    When the scheduler [binds](term:bind) a pod, it writes the node's name into the pod's **nodeName** field. You can fill in
    that field yourself, under `spec` and in line with `containers`:

    ```yaml
    spec:
      nodeName: node-a
    ```

    In the figure, `probe` has this line. `node-a` already runs two pods, and `node-b` is empty.

    ```figure
    nodes:
      node-a:
      node-b:
    pods:
      chat: node:node-a
      wiki: node:node-a
    place: probe
    spec:
      nodeName: node-a
    lands: [node-a]
    ```

    The scheduler would have chosen `node-b`. But it skips any pod that already has a `nodeName`. The pod goes straight to
    the **kubelet** of `node-a`: the program on each node that starts that node's pods.

    This has a price. If the node has no room, its kubelet refuses the pod, and the pod fails. It does not wait, and no
    other node is tried. So for everyday pods, use a [nodeSelector](term:node-selector).

    In your cluster, `node2` has been slow all day. You want to examine it with the pod `debug`.
  zh-Hans: |
    有时你就是想让 Pod 去某一台机器，比如要排查它为什么变慢。

    调度器[绑定](term:bind) Pod，其实就是把节点的名字写进 Pod 的 **nodeName** 字段。这个字段你也可以自己填，写在 `spec` 下，与 `containers` 对齐：

    ```yaml
    spec:
      nodeName: node-a
    ```

    下图中的 `probe` 就写了这一行。`node-a` 上已经有两个 Pod，`node-b` 是空的。

    ```figure
    ```

    要是让调度器来选，它会选 `node-b`。但已经填了 `nodeName` 的 Pod 不经过调度器，而是直接交给 `node-a` 的 **kubelet**。kubelet 是每个节点上都有的程序，负责启动本节点的 Pod。

    这样做是有代价的：如果节点的剩余资源不够，kubelet 会拒绝这个 Pod，Pod 直接失败，既不会等待，也不会换一个节点。所以平时还是应该用 [nodeSelector](term:node-selector)。

    你的集群里，`node2` 一整天都很慢，你想用 Pod `debug` 上去查一查。
  zh-Hant: |
    有時你就是想讓 Pod 去某一台機器，例如要查出它為什麼變慢。

    調度器[綁定](term:bind) Pod，其實就是把節點的名稱寫進 Pod 的 **nodeName** 欄位。這個欄位你也可以自己填，寫在 `spec` 底下，與 `containers` 對齊：

    ```yaml
    spec:
      nodeName: node-a
    ```

    下圖中的 `probe` 就寫了這一行。`node-a` 上已經有兩個 Pod，`node-b` 是空的。

    ```figure
    ```

    如果讓調度器來選，它會選 `node-b`。但已經填了 `nodeName` 的 Pod 不會經過調度器，而是直接交給 `node-a` 的 **kubelet**。kubelet 是每個節點上都有的程式，負責啟動該節點的 Pod。

    這樣做是有代價的：如果節點的剩餘資源不夠，kubelet 會拒絕這個 Pod，Pod 直接失敗，既不會等待，也不會換一個節點。所以平常還是應該用 [nodeSelector](term:node-selector)。

    你的叢集裡，`node2` 一整天都很慢，你想用 Pod `debug` 上去檢查。
nodes:
  node1: zone=east
  node2: zone=east
  node3: zone=west
checks:
  - goal:
      en: Make the pod run on `node2` without going through the scheduler.
      zh-Hans: 让 Pod 不经过调度器，直接运行在 `node2` 上。
      zh-Hant: 讓 Pod 不經過調度器，直接在 `node2` 上執行。
    boundTo: node2
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: debug
  spec:
    containers:
      - name: debug
        image: nginx:1.29
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: debug
  spec:
    containers:
      - name: debug
        image: nginx:1.29
    nodeName: node2
hints:
  - en: Add one line at the end of the file, with two spaces before it, so that it lines up with `containers`.
    zh-Hans: 在文件末尾加一行，前面留两个空格，与 `containers` 对齐。
    zh-Hant: 在檔案結尾加一行，前面留兩個空格，與 `containers` 對齊。
  - en: "The line is `nodeName: node2`."
    zh-Hans: "这一行是 `nodeName: node2`。"
    zh-Hant: "這一行是 `nodeName: node2`。"
mistakes:
  - replace: {"nodeName: node2": "nodeSelector: {kubernetes.io/hostname: node2}"}
    message:
      en: That reaches `node2` through the scheduler, which is usually the better way. This goal asks you to skip the scheduler, so use `nodeName`.
      zh-Hans: 这样是经过调度器到达 `node2`，平时这往往更好。但本题要求不经过调度器，请用 `nodeName`。
      zh-Hant: 這樣是經過調度器到達 `node2`，平常這往往比較好。但本題要求不經過調度器，請用 `nodeName`。
  - replace: {"node2": "node-2"}
    message:
      en: No node has that name. Kubernetes accepts the pod anyway, but no kubelet ever starts it. Copy the name from the table.
      zh-Hans: 没有叫这个名字的节点。Kubernetes 照样会接受这个 Pod，但不会有 kubelet 来启动它。请照着表格里的名字写。
      zh-Hant: 沒有這個名稱的節點。Kubernetes 照樣會接受這個 Pod，但不會有 kubelet 來啟動它。請照著表格裡的名稱寫。
why:
  en: |
    The scheduler handles only pods whose `nodeName` is empty. Yours names `node2`, so no node is filtered or scored, and the kubelet of `node2` starts it.

    There is also a safer way to choose one node. Every node has the label `kubernetes.io/hostname`, usually with its own name as the value. A pod that asks for this label in a `nodeSelector` goes through the scheduler, and waits if the node is full.
  zh-Hans: |
    调度器只处理 `nodeName` 为空的 Pod。你的 Pod 已经写明了 `node2`，所以没有过滤，也没有打分，直接由 `node2` 的 kubelet 启动。

    指定某一个节点，还有更稳妥的办法。每个节点都自带 `kubernetes.io/hostname` 标签，值通常就是节点的名字。在 `nodeSelector` 里要求这个标签，Pod 就会经过调度器；节点满了，它会等待，而不是失败。
  zh-Hant: |
    調度器只處理 `nodeName` 為空的 Pod。你的 Pod 已經寫明 `node2`，所以沒有過濾，也沒有評分，直接由 `node2` 的 kubelet 啟動。

    要指定某一個節點，還有更穩妥的做法。每個節點都內建 `kubernetes.io/hostname` 標籤，值通常就是節點的名稱。在 `nodeSelector` 裡要求這個標籤，Pod 就會經過調度器；節點滿了，它會等待，而不是失敗。
whatIf:
  en: "Keep `nodeName`, and add a `nodeSelector` with `zone: west`. The pod does not go to `node3`. The kubelet of `node2` checks the selector too, and refuses the pod, which fails."
  zh-Hans: "保留 `nodeName`，再加一个 `nodeSelector`，要求 `zone: west`。Pod 并不会改去 `node3`：`node2` 的 kubelet 也会检查这个条件，发现不符合就拒绝，Pod 于是失败。"
  zh-Hant: "保留 `nodeName`，再加一個 `nodeSelector`，要求 `zone: west`。Pod 並不會改去 `node3`：`node2` 的 kubelet 也會檢查這個條件，發現不符合就拒絕，Pod 於是失敗。"
