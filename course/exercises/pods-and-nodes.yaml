id: pods-and-nodes
kind: predict
title:
  en: Pods and nodes
  zh-Hans: 认识 Pod 和节点
  zh-Hant: 認識 Pod 與節點
teaches:
  pod:
    name: {en: pod, zh-Hans: Pod, zh-Hant: Pod}
    means:
      en: One running copy of an app, and the smallest thing that Kubernetes places. A pod runs on exactly one node.
      zh-Hans: 一个正在运行的应用实例，也是 Kubernetes 调度的最小单位。一个 Pod 只运行在一个节点上。
      zh-Hant: 一個正在執行的應用程式實例，也是 Kubernetes 調度的最小單位。一個 Pod 只會在一個節點上執行。
  node:
    name: {en: node, zh-Hans: 节点, zh-Hant: 節點}
    means:
      en: A machine, real or virtual, on which pods run.
      zh-Hans: 用来运行 Pod 的机器，可以是物理机，也可以是虚拟机。
      zh-Hant: 用來執行 Pod 的機器，可以是實體機，也可以是虛擬機。
  cluster:
    name: {en: cluster, zh-Hans: 集群, zh-Hant: 叢集}
    means:
      en: A group of nodes that Kubernetes manages together.
      zh-Hans: 由 Kubernetes 统一管理的一组节点。
      zh-Hant: 由 Kubernetes 統一管理的一組節點。
  scheduler:
    name: {en: scheduler, zh-Hans: 调度器, zh-Hant: 調度器}
    means:
      en: The part of Kubernetes that chooses a node for each new pod. It does not move a pod afterwards.
      zh-Hans: Kubernetes 里负责为新 Pod 挑选节点的组件。选定之后，它不会再挪动这个 Pod。
      zh-Hant: Kubernetes 裡負責替新 Pod 挑選節點的元件，也稱為排程器。選定之後，它不會再搬動這個 Pod。
shows: [pods]
view: table
lesson:
  en: |
    Say you have many apps to run, and several machines. Kubernetes saves you from choosing a machine for each app by hand.

    - A **pod** is one running copy of an app.
    - A **node** is a machine that runs pods. One node can run many.
    - A **cluster** is all the nodes together.

    Every new pod needs a node. The part of Kubernetes that chooses one is the **scheduler**.

    In this figure, `node-a` runs two pods, and a new pod, `blog`, has just been given `node-b`. Press **Step through**
    to watch that happen.

    ```figure
    nodes:
      node-a:
      node-b:
    pods:
      chat: node:node-a
      wiki: node:node-a
    place: blog
    brief: true
    fits: [node-a, node-b]
    lands: [node-b]
    ```

    The scheduler put `blog` on `node-b`, the emptier node. It left `chat` and `wiki` where they were.

    The scheduler chooses **once** for each pod. It never moves a pod that already has a node.

    Now look at your own cluster in the table. Each row is a node, and the **Pods** column shows what runs on it. `node3`
    has only just joined, and nobody is going to start or stop a pod.
  zh-Hans: |
    假设你有好几台机器，要在上面运行很多程序。有了 Kubernetes，就不用再亲手给每个程序挑机器了。先认识三个词：

    - **Pod**：一份正在运行的程序。
    - **节点**（node）：运行 Pod 的机器。一个节点上可以运行很多 Pod。
    - **集群**（cluster）：所有节点合在一起，就是一个集群。

    每个新 Pod 都需要一个节点。在 Kubernetes 里，负责挑选节点的组件叫**调度器**（scheduler）。

    下图中，`node-a` 上有两个 Pod，新 Pod `blog` 刚刚分到了 `node-b`。点击**逐步演示**，可以看到这个过程。

    ```figure
    ```

    调度器把 `blog` 放到了更空闲的 `node-b` 上，`chat` 和 `wiki` 则留在原处。

    每个 Pod 的节点**只选一次**。已经有节点的 Pod，调度器不会再去挪动。

    现在看看表格里你自己的集群：每一行是一个节点，**Pod** 列显示它上面运行着什么。`node3` 刚刚加入集群，接下来没有人会启动或停止 Pod。
  zh-Hant: |
    假設你有好幾台機器，要在上面執行很多程式。有了 Kubernetes，就不必再親手替每個程式挑機器。先認識三個詞：

    - **Pod**：一份正在執行的程式。
    - **節點**（node）：執行 Pod 的機器。一個節點上可以執行很多 Pod。
    - **叢集**（cluster）：所有節點合在一起，就是一個叢集。

    每個新的 Pod 都需要一個節點。在 Kubernetes 裡，負責挑選節點的元件叫做**調度器**（scheduler，也稱排程器）。

    下圖中，`node-a` 上有兩個 Pod，新的 Pod `blog` 剛分到 `node-b`。按下**逐步示範**，可以看到這個過程。

    ```figure
    ```

    調度器把 `blog` 放到了比較空的 `node-b` 上，`chat` 和 `wiki` 則留在原處。

    每個 Pod 的節點**只選一次**。已經有節點的 Pod，調度器不會再去搬動。

    現在看看表格裡你自己的叢集：表格列出了每個節點，**Pod** 欄顯示它上面正在執行什麼。`node3` 剛加入叢集，接下來沒有人會啟動或停止 Pod。
myth:
  en: When a node joins, the scheduler moves some running pods onto it.
  zh-Hans: 有新节点加入时，调度器会把一部分运行中的 Pod 挪过去。
  zh-Hant: 有新節點加入時，調度器會把一部分執行中的 Pod 搬過去。
truth:
  en: Running pods stay where they are, and the new node gets only pods that have no node yet.
  zh-Hans: 运行中的 Pod 留在原处，只有还没分到节点的 Pod 才可能去新节点。
  zh-Hant: 執行中的 Pod 會留在原處，只有還沒分到節點的 Pod 才可能去新節點。
nodes:
  node1:
  node2:
  node3:
pods:
  web: node:node1
  mail: node:node1
  db: node:node2
checks:
  - goal:
      en: Tick every node that will be running a pod an hour from now.
      zh-Hans: 一小时后，哪些节点上会有 Pod 在运行？请全部勾选出来。
      zh-Hant: 一小時後，哪些節點上會有 Pod 在執行？請全部勾選出來。
    pick: running
solution: node1 node2
hints:
  - en: No pod moves, so in an hour the table will look just as it does now.
    zh-Hans: Pod 不会挪动，所以一小时后的表格和现在一模一样。
    zh-Hant: Pod 不會搬動，所以一小時後的表格和現在一模一樣。
  - en: Tick the two nodes that have something in the **Pods** column, then press **Check**.
    zh-Hans: 勾选 **Pod** 列里有内容的两个节点，再点击**提交**。
    zh-Hant: 勾選 **Pod** 欄裡有內容的兩個節點，再按**送出**。
mistakes:
  - answer: node1 node2 node3
    message:
      en: "`node3` stays empty. All three pods already have a node, and the scheduler does not move them."
      zh-Hans: "`node3` 会一直空着。三个 Pod 都已经有节点了，调度器不会挪动它们。"
      zh-Hant: "`node3` 會一直空著。三個 Pod 都已經有節點了，調度器不會搬動它們。"
  - answer: node3
    message:
      en: A new pod would go to `node3`, but there is no new pod here. Tick the nodes that already run one.
      zh-Hans: 如果有新 Pod，它确实会去 `node3`，但这里没有新 Pod。请勾选已经有 Pod 的节点。
      zh-Hant: 如果有新的 Pod，它確實會去 `node3`，但這裡沒有新的 Pod。請勾選已經有 Pod 的節點。
  - answer: node1
    message:
      en: "`node1` is right, and `node2` runs a pod too. You can tick more than one node."
      zh-Hans: "`node1` 选对了，不过 `node2` 上也有一个 Pod。节点可以多选。"
      zh-Hant: "`node1` 選對了，不過 `node2` 上也有一個 Pod。節點可以複選。"
why:
  en: "`web` and `mail` stay on `node1`, and `db` stays on `node2`. The scheduler looks only at pods that have no node yet, so `node3` stays empty until someone starts a new pod."
  zh-Hans: "`web` 和 `mail` 留在 `node1`，`db` 留在 `node2`。调度器只处理还没有节点的 Pod，所以在有人启动新 Pod 之前，`node3` 会一直空着。"
  zh-Hant: "`web` 和 `mail` 留在 `node1`，`db` 留在 `node2`。調度器只處理還沒有節點的 Pod，所以在有人啟動新的 Pod 之前，`node3` 會一直空著。"
whatIf:
  en: Imagine that `node1` loses power. `web` and `mail` would both stop, while `db` would keep running. That is one reason to care where a pod lands, and this course shows you how to steer it.
  zh-Hans: 想一想，如果 `node1` 断电会怎样？`web` 和 `mail` 会同时停掉，`db` 则照常运行。可见 Pod 落在哪里很重要，这门课就是教你如何控制它。
  zh-Hant: 想一想，如果 `node1` 斷電會怎樣？`web` 和 `mail` 會同時停掉，`db` 則照常執行。可見 Pod 落在哪裡很重要，這門課就是要教你如何控制它。
