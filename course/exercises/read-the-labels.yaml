id: read-the-labels
kind: predict
title:
  en: Match several labels at once
  zh-Hans: 同时匹配多个标签
  zh-Hant: 同時符合多個標籤
teaches:
  zone:
    name: {en: zone, zh-Hans: 可用区, zh-Hant: 可用區}
    means:
      en: A group of machines that can fail together, such as one data centre. The scheduler knows of it only through a label.
      zh-Hans: 可能同时出故障的一组机器，比如一个机房。调度器只能通过标签知道节点在哪个可用区。
      zh-Hant: 可能同時故障的一組機器，例如一座機房。調度器只能透過標籤知道節點在哪個可用區。
    words: [zone, zones, 可用区, 可用區]
topic: selectors
shows: [labels, terminal, verdicts]
lesson:
  en: |
    A pod may need two things at once, such as a fast network and a place in the right **zone**. A zone is a group of
    machines that can fail together, such as one data centre. A node's zone is just another [label](term:label).

    In the figure, `video` has two labels in its [nodeSelector](term:node-selector): `zone=north` and `network=fast`.

    ```figure
    nodes:
      node-a: zone=north network=slow
      node-b: zone=south network=fast
      node-c: zone=north network=fast team=media
    place: video
    spec:
      nodeSelector: {zone: north, network: fast}
    fits: [node-c]
    lands: [node-c]
    ```

    `node-a` and `node-b` each match only one of the two, so they are ruled out. `node-c` matches both.

    A `nodeSelector` is a [filter](term:filter). A node passes if it has **every** label listed, with the same value. Any
    other labels on the node make no difference.

    A pod can also have labels of its own, under `metadata`. They describe the pod, so that you can find it later. They ask
    nothing of the node:

    ```yaml
    metadata:
      name: video
      labels:
        app: video
    ```

    The pod `shop` has both a label of its own and a `nodeSelector`. Read its manifest in the editor. There,
    `labels: {env: test}` is a short way to write `env: test` indented under `labels:`.
  zh-Hans: |
    Pod 有时会同时提出两个要求，比如网络要快，还得在指定的**可用区**（zone）。可用区是可能同时出故障的一组机器，比如一个机房。节点在哪个可用区，同样用[标签](term:label)表示。

    下图中，`video` 的 [nodeSelector](term:node-selector) 里有两个标签：`zone=north` 和 `network=fast`。

    ```figure
    ```

    `node-a` 和 `node-b` 各自只符合一个，都被排除了；`node-c` 两个都符合。

    `nodeSelector` 是一个[过滤](term:filter)条件：列出的标签，节点必须**全部**具备，值也要相同。节点上多出别的标签，没有影响。

    Pod 也可以有自己的标签，写在 `metadata` 下。它们描述的是 Pod 本身，方便以后查找，对节点没有任何要求：

    ```yaml
    metadata:
      name: video
      labels:
        app: video
    ```

    Pod `shop` 既有自己的标签，也有 `nodeSelector`。请在编辑器里读一读它的清单。其中的 `labels: {env: test}` 是简写，相当于把 `env: test` 缩进写在 `labels:` 下面。
  zh-Hant: |
    Pod 有時會同時提出兩個要求，例如網路要快，還得在指定的**可用區**（zone）。可用區是可能同時故障的一組機器，例如一座機房。節點在哪個可用區，同樣用[標籤](term:label)表示。

    下圖中，`video` 的 [nodeSelector](term:node-selector) 裡有兩個標籤：`zone=north` 與 `network=fast`。

    ```figure
    ```

    `node-a` 與 `node-b` 各自只符合一個，都被排除了；`node-c` 兩個都符合。

    `nodeSelector` 是一個[過濾](term:filter)條件：列出的標籤，節點必須**全部**具備，值也要相同。節點上多出別的標籤，不會有影響。

    Pod 也可以有自己的標籤，寫在 `metadata` 底下。它們描述的是 Pod 本身，方便日後尋找，對節點沒有任何要求：

    ```yaml
    metadata:
      name: video
      labels:
        app: video
    ```

    Pod `shop` 既有自己的標籤，也有 `nodeSelector`。請在編輯器裡讀一讀它的資訊清單。其中的 `labels: {env: test}` 是簡寫，相當於把 `env: test` 縮排寫在 `labels:` 底下。
myth:
  en: A node has to match the pod's own labels too.
  zh-Hans: 节点还必须匹配 Pod 自身的标签。
  zh-Hant: 節點還必須符合 Pod 本身的標籤。
truth:
  en: A pod's own labels describe the pod, and are never compared with a node's labels.
  zh-Hans: Pod 自身的标签只用来描述 Pod，不会拿去和节点的标签比较。
  zh-Hant: Pod 本身的標籤只用來描述 Pod，不會拿去和節點的標籤比對。
nodes:
  node1: zone=east disktype=ssd env=test
  node2: zone=east disktype=hdd env=test
  node3: zone=west disktype=ssd env=test
  node4: zone=east disktype=ssd env=production
  node5: zone=east
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: shop
    labels: {env: test}
  spec:
    containers:
      - name: shop
        image: nginx:1.29
    nodeSelector:
      zone: east
      disktype: ssd
checks:
  - goal:
      en: Tick every node that could take `shop`.
      zh-Hans: 勾选所有能接收 `shop` 的节点。
      zh-Hant: 勾選所有能接收 `shop` 的節點。
    pick: feasible
solution: node1 node4
hints:
  - en: Only the two lines under `nodeSelector` say anything about nodes.
    zh-Hans: 只有 `nodeSelector` 下的两行是对节点的要求。
    zh-Hant: 只有 `nodeSelector` 底下那兩行是對節點的要求。
  - en: Look for rows with both `east` and `ssd`. Ignore the `env` column.
    zh-Hans: 找出同时有 `east` 和 `ssd` 的节点，`env` 列不用看。
    zh-Hant: 找出同時有 `east` 與 `ssd` 的節點，`env` 欄不用看。
mistakes:
  - answer: node1
    message:
      en: "One more node fits. `env: test` is the pod's own label, so the node doesn't need to have it."
      zh-Hans: "还漏了一个节点。`env: test` 是 Pod 自己的标签，节点不需要有。"
      zh-Hant: "還漏了一個節點。`env: test` 是 Pod 自己的標籤，節點不需要有。"
  - answer: node1 node2 node3 node4 node5
    message:
      en: One matching label isn't enough. A node needs both `zone=east` and `disktype=ssd`.
      zh-Hans: 只符合一个标签还不够，节点必须同时带有 `zone=east` 和 `disktype=ssd`。
      zh-Hant: 只符合一個標籤還不夠，節點必須同時帶有 `zone=east` 與 `disktype=ssd`。
  - answer: node1 node4 node5
    message:
      en: "`node5` has no `disktype` label, and a missing label is not a match."
      zh-Hans: "`node5` 没有 `disktype` 标签，缺少标签不算匹配。"
      zh-Hant: "`node5` 沒有 `disktype` 標籤，缺少標籤不算符合。"
why:
  en: Only `node1` and `node4` have both `zone=east` and `disktype=ssd`. `env=test` is the pod's own label and is not in its `nodeSelector`, so `node4` passes even with `env=production`.
  zh-Hans: 只有 `node1` 和 `node4` 同时带有 `zone=east` 和 `disktype=ssd`。`env=test` 是 Pod 自己的标签，不在 `nodeSelector` 里，所以 `node4` 虽然是 `env=production`，也照样通过。
  zh-Hant: 只有 `node1` 與 `node4` 同時帶有 `zone=east` 和 `disktype=ssd`。`env=test` 是 Pod 自己的標籤，不在 `nodeSelector` 裡，所以 `node4` 雖然是 `env=production`，也照樣通過。
whatIf:
  en: In the Terminal, run `kubectl get nodes -l zone=east,disktype=ssd`. `-l` lists only what has these labels, and the comma means “and”, so you get the same two nodes. `kubectl get nodes --show-labels` shows every label.
  zh-Hans: 在终端里运行 `kubectl get nodes -l zone=east,disktype=ssd`。`-l` 表示按标签筛选，逗号表示“并且”，所以列出的正是这两个节点。想看节点的全部标签，可以运行 `kubectl get nodes --show-labels`。
  zh-Hant: 在終端機執行 `kubectl get nodes -l zone=east,disktype=ssd`。`-l` 代表依標籤篩選，逗號代表「而且」，所以列出的正是這兩個節點。想看節點的全部標籤，可以執行 `kubectl get nodes --show-labels`。
