id: first-label
kind: cluster
title:
  en: Your first label
  zh-Hans: 第一个标签
  zh-Hant: 第一個標籤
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
lesson:
  en: |
    The **scheduler** chooses a node for every new pod. It can't see a node's disks, only its **labels**: notes of the
    form `key=value` that you put there.

    The pod `db` asks for a node labelled `disktype=ssd`. There is none, so it is **Pending**: it waits. `worker2` has
    just been given an SSD, but nobody has said so. Edit its cell in the table, or type a command like this one:

    ```sh
    kubectl label node worker1 zone=east
    ```
  zh-Hans: |
    **调度器**为每个新 Pod 挑选节点。它看不到节点装了什么磁盘，只看得到**标签**，也就是你给节点加上的 `键=值`。

    Pod `db` 要求节点带有 `disktype=ssd` 标签。目前没有这样的节点，所以它处于 **Pending**（等待）状态。`worker2` 刚换上 SSD，只是还没打标签。请在表格里编辑对应的单元格，或者输入类似这样的命令：

    ```sh
    kubectl label node worker1 zone=east
    ```
  zh-Hant: |
    **調度器**會替每個新的 Pod 挑選節點。它看不到節點裝了什麼磁碟，只看得到**標籤**，也就是你加在節點上的 `鍵=值`。

    Pod `db` 要求節點帶有 `disktype=ssd` 標籤。目前沒有這樣的節點，所以它處於 **Pending**（等待）狀態。`worker2` 剛換上 SSD，只是還沒加標籤。請在表格裡編輯對應的儲存格，或輸入類似這樣的指令：

    ```sh
    kubectl label node worker1 zone=east
    ```
myth:
  en: A pod that no node matches has failed for good.
  zh-Hans: 没有节点匹配时，Pod 就彻底调度失败了。
  zh-Hant: 沒有節點符合時，Pod 就永遠調度失敗了。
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
      zh-Hans: 给 `worker2` 打标签，让 `db` 在它上面运行，而且不能运行在其他节点上。除了标签，别的都不要改。
      zh-Hant: 替 `worker2` 加上標籤，讓 `db` 在它上面執行，而且不能在其他節點上執行。除了標籤，其他都不要改。
    pods: pod/db
    running: 1
    runOn: kubernetes.io/hostname=worker2
    fits: kubernetes.io/hostname=worker2
solution: |
  kubectl label node worker2 disktype=ssd
hints:
  - en: In the table, find the row `worker2` and the column `disktype`.
    zh-Hans: 在表格里找到 `worker2` 这一行和 `disktype` 这一列。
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
      en: The scheduler believes any label, so `db` went to a node with no SSD. Undo that, and label `worker2`.
      zh-Hans: 调度器对标签深信不疑，于是 `db` 去了一个没有 SSD 的节点。请撤销，再给 `worker2` 打标签。
      zh-Hant: 調度器完全相信標籤，所以 `db` 跑到了沒有 SSD 的節點上。請先復原，再替 `worker2` 加上標籤。
  - answer: kubectl label node worker2 disktype=SSD
    message:
      en: Labels are compared letter for letter, capitals included. The pod asks for exactly `disktype=ssd`.
      zh-Hans: 标签是逐字比较的，区分大小写。Pod 要的正是 `disktype=ssd`。
      zh-Hant: 標籤是逐字比對的，大小寫有別。Pod 要的正是 `disktype=ssd`。
  - answer: kubectl label pod db disktype=ssd
    message:
      en: That labels the pod. The pod is asking for a label on a node.
      zh-Hans: 这是给 Pod 打了标签，而 Pod 要找的是节点上的标签。
      zh-Hant: 這是替 Pod 加了標籤，但 Pod 要找的是節點上的標籤。
why:
  en: A Pending pod is tried again whenever the cluster changes in a way that might help. Your label made `worker2` match, so the same pod was placed at once.
  zh-Hans: 每当集群发生可能有帮助的变化，Pending 的 Pod 就会被重新尝试调度。你打的标签让 `worker2` 符合了条件，于是同一个 Pod 立刻被调度了上去。
  zh-Hant: 每當叢集出現可能有幫助的變化，Pending 的 Pod 就會再被嘗試調度。你加的標籤讓 `worker2` 符合了條件，所以同一個 Pod 立刻就被調度上去。
whatIf:
  en: Run `kubectl get nodes -l disktype=ssd`, then `kubectl get nodes -l disktype=hdd`. `-l` picks nodes by label, just as the pod does.
  zh-Hans: 运行 `kubectl get nodes -l disktype=ssd`，再运行 `kubectl get nodes -l disktype=hdd`。`-l` 和 Pod 一样，都是按标签挑选节点。
  zh-Hant: 執行 `kubectl get nodes -l disktype=ssd`，再執行 `kubectl get nodes -l disktype=hdd`。`-l` 和 Pod 一樣，都是依標籤挑選節點。
