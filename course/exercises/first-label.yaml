id: first-label
kind: cluster
title:
  en: Your first label
  zh-Hans: 你的第一个标签
  zh-Hant: 你的第一個標籤
teaches:
  label:
    name: {en: label, zh-Hans: 标签, zh-Hant: 標籤}
    means:
      en: A note of the form `key=value` on a node or a pod, such as `disktype=ssd`. Rules choose nodes and pods by their labels.
      zh-Hans: 加在节点或 Pod 上的 `键=值` 标记，比如 `disktype=ssd`。调度规则靠标签来挑选节点和 Pod。
      zh-Hant: 加在節點或 Pod 上的 `鍵=值` 標記，例如 `disktype=ssd`。調度規則靠標籤來挑選節點和 Pod。
    words: [label, labels, labelled, 标签, 標籤]
  node-selector:
    name: {en: nodeSelector, zh-Hans: nodeSelector, zh-Hant: nodeSelector}
    means:
      en: A pod's list of the labels that its node must have. A node must have every one of them.
      zh-Hans: Pod 里的一个字段，列出节点必须具备的标签，缺一不可。
      zh-Hant: Pod 裡的一個欄位，列出節點必須具備的標籤，缺一不可。
    words: [nodeSelector]
topic: selectors
shows: [labels, verdicts]
lesson:
  en: |
    Some apps need a certain kind of machine, such as one with a fast disk. In Kubernetes a running app is a *pod*, and a
    machine is a *node*. The [scheduler](term:scheduler) chooses a node for each new pod, but it can't tell which disks are fast.

    You tell it with a **label**: a note on a node, written `key=value`, such as `network=fast`. A pod asks for a label in
    its **nodeSelector**:

    ```yaml
    nodeSelector:
      network: fast
    ```

    In the figure, the pod `video` asks for that label.

    ```figure
    nodes:
      node-a: network=slow
      node-b: network=fast
      node-c:
    place: video
    spec:
      nodeSelector: {network: fast}
    fits: [node-b]
    lands: [node-b]
    ```

    `node-a` has another value, and `node-c` has no such label. So `video` goes to `node-b`.

    The scheduler sends a pod only to a node that has the label it asks for. If there is none, the pod waits: it is
    [Pending](term:pending).

    Your pod `db` is waiting for a node with `disktype=ssd`. `worker2` has just been given an SSD, a fast disk, but has no label
    to say so. The table's `disktype` column shows each node's value for that key. Click a cell to change it.
  zh-Hans: |
    有些程序对机器有要求，比如磁盘要快。在 Kubernetes 里，运行中的程序叫 Pod，机器叫节点。[调度器](term:scheduler)负责为每个新 Pod 挑选节点，可它并不知道哪台机器的磁盘快。

    这就要靠**标签**（label）来告诉它。标签是加在节点上的标记，写成 `键=值`，比如 `network=fast`。Pod 则在 **nodeSelector**（节点选择器）里写明自己需要的标签：

    ```yaml
    nodeSelector:
      network: fast
    ```

    下图中的 Pod `video` 要的就是这个标签。

    ```figure
    ```

    `node-a` 的值不对，`node-c` 没有这个标签，所以 `video` 去了 `node-b`。

    调度器只会把 Pod 放到带有所需标签的节点上。如果没有这样的节点，Pod 就一直等待，状态是 [Pending](term:pending)。

    你的 Pod `db` 正在等一个带 `disktype=ssd` 的节点。`worker2` 刚装上 SSD（固态硬盘），只是还没打标签。表格的 `disktype` 列显示各节点这个标签的值，点击单元格就能修改。
  zh-Hant: |
    有些程式對機器有要求，例如磁碟要快。在 Kubernetes 裡，執行中的程式叫做 Pod，機器叫做節點。[調度器](term:scheduler)負責替每個新的 Pod 挑選節點，但它並不知道哪台機器的磁碟快。

    這就要靠**標籤**（label）來告訴它。標籤是加在節點上的標記，寫成 `鍵=值`，例如 `network=fast`。Pod 則在 **nodeSelector**（節點選擇器）裡寫明自己需要的標籤：

    ```yaml
    nodeSelector:
      network: fast
    ```

    下圖中的 Pod `video` 要的就是這個標籤。

    ```figure
    ```

    `node-a` 的值不對，`node-c` 沒有這個標籤，所以 `video` 去了 `node-b`。

    調度器只會把 Pod 放到帶有所需標籤的節點上。如果沒有這樣的節點，Pod 就會一直等待，狀態是 [Pending](term:pending)。

    你的 Pod `db` 正在等一個帶有 `disktype=ssd` 的節點。`worker2` 剛裝上 SSD（固態硬碟），只是還沒加標籤。表格的 `disktype` 欄顯示各節點這個標籤的值，點一下儲存格就能修改。
myth:
  en: A pod that no node matches has failed for good.
  zh-Hans: 没有节点匹配时，Pod 就彻底调度失败了。
  zh-Hant: 沒有節點符合時，Pod 就永遠調度失敗了。
truth:
  en: It waits, and is placed as soon as a node fits.
  zh-Hans: 它会一直等待，一有合适的节点就会被调度上去。
  zh-Hant: 它會一直等待，一有合適的節點就會被調度上去。
nodes:
  worker1: disktype=hdd
  worker2:
  worker3: disktype=hdd
files:
  db.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: db
    spec:
      containers:
        - name: db
          image: postgres:17
      nodeSelector:
        disktype: ssd
setup: kubectl apply -f db.yaml
editable: [node metadata.labels]
checks:
  - goal:
      en: Label `worker2` so that `db` runs there, and fits on no other node. Change nothing but labels.
      zh-Hans: 给 `worker2` 打标签，让 `db` 运行在它上面，且不会调度到其他节点。只改标签，别的不要动。
      zh-Hant: 替 `worker2` 加上標籤，讓 `db` 在它上面執行，而且不會調度到其他節點。只改標籤，其他不要動。
    pods: pod/db
    running: 1
    runOn: kubernetes.io/hostname=worker2
    fits: kubernetes.io/hostname=worker2
solution: |
  kubectl label node worker2 disktype=ssd
hints:
  - en: In the table, find the cell in the row `worker2` and the column `disktype`.
    zh-Hans: 在表格里找到 `worker2` 这一行、`disktype` 这一列的单元格。
    zh-Hant: 在表格裡找到 `worker2` 與 `disktype` 交會的那一格。
  - en: Click that cell, type `ssd` and press Enter.
    zh-Hans: 点击那个单元格，输入 `ssd`，再按回车。
    zh-Hant: 點一下那個儲存格，輸入 `ssd`，再按 Enter。
alsoRight:
  - |
    kubectl label node worker2 disktype=hdd
    kubectl label node worker2 disktype=ssd --overwrite
mistakes:
  - answer: kubectl label node worker1 disktype=ssd --overwrite
    message:
      en: The scheduler believes any label, so `db` went to a node that has no SSD, and it will stay there. Press **Reset**, then label `worker2`.
      zh-Hans: 调度器只看标签，不会核实，所以 `db` 去了一个没有 SSD 的节点，而且不会再挪动。请点击**重置**，再给 `worker2` 打标签。
      zh-Hant: 調度器只看標籤，不會查證，所以 `db` 去了一個沒有 SSD 的節點，而且不會再搬動。請按**重設**，再替 `worker2` 加上標籤。
  - answer: kubectl label node worker2 disktype=SSD
    message:
      en: Labels are compared letter for letter, and capitals count. The pod asks for `disktype=ssd`, in small letters.
      zh-Hans: 标签区分大小写，必须一字不差。Pod 要的是小写的 `disktype=ssd`。
      zh-Hant: 標籤有大小寫之分，必須一字不差。Pod 要的是小寫的 `disktype=ssd`。
  - answer: kubectl label pod db disktype=ssd
    message:
      en: That puts the label on the pod. The pod is looking for a node with that label, so label `worker2`.
      zh-Hans: 这是把标签打在了 Pod 上。Pod 要找的是带这个标签的节点，所以应该给 `worker2` 打。
      zh-Hant: 這是把標籤加在 Pod 上了。Pod 要找的是帶有這個標籤的節點，所以應該加在 `worker2` 上。
why:
  en: Your label gave `worker2` what `db` asks for. The scheduler tries a waiting pod again when the nodes change, so it placed `db` there without being told to.
  zh-Hans: 打上标签后，`worker2` 就符合 `db` 的要求了。节点发生变化时，调度器会重新尝试等待中的 Pod，所以不用你再做什么，`db` 就被调度了上去。
  zh-Hant: 加上標籤後，`worker2` 就符合 `db` 的要求了。節點有變化時，調度器會重新嘗試等待中的 Pod，所以你不必再做什麼，`db` 就被調度上去了。
whatIf:
  en: Change the cell of `worker2` to `hdd`. `db` keeps running there. A `nodeSelector` decides where a pod is placed, and does not remove a pod that already runs.
  zh-Hans: 把 `worker2` 的单元格改成 `hdd`，`db` 仍然在它上面运行。`nodeSelector` 只决定 Pod 调度到哪里，不会赶走已经在运行的 Pod。
  zh-Hant: 把 `worker2` 的儲存格改成 `hdd`，`db` 仍然在它上面執行。`nodeSelector` 只決定 Pod 調度到哪裡，不會趕走已經在執行的 Pod。
