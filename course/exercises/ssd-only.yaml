id: ssd-only
kind: write
title:
  en: Write a nodeSelector
  zh-Hans: 编写 nodeSelector
  zh-Hant: 撰寫 nodeSelector
topic: selectors
shows: [labels, pods, terminal, verdicts]
lesson:
  en: |
    Nodes come and go. A pod that asks for a [label](term:label) can use any node that has it, even one that is added next year.

    To ask for `network=fast`, add a [nodeSelector](term:node-selector) under the pod's `spec`, in line with `containers`. In
    YAML, the `=` becomes a colon and a space:

    ```yaml
    spec:
      containers:
        - name: video
          image: nginx:1.29
      nodeSelector:
        network: fast
    ```

    The node needs the label too. On a real cluster you add it with [kubectl](term:kubectl):

    ```sh
    kubectl label node node-b network=fast
    ```

    In the figure, no node has that label at first. The last step runs this command.

    ```figure
    nodes:
      node-a: network=slow
      node-b:
    place: video
    spec:
      nodeSelector: {network: fast}
    run: kubectl label node node-b network=fast
    lands: [node-b]
    ```

    `video` never settles for the slow node. It waits until `node-b` has the label. If a node already has another value for
    the key, add `--overwrite` to the command.

    Your database pod, `db`, needs an SSD, but its manifest doesn't say so yet. The nodes already have their labels, so
    only the manifest has to change. Your answer is also tried on nodes that aren't in the table.
  zh-Hans: |
    集群里的节点时有增减。让 Pod 按[标签](term:label)选节点，那么只要带这个标签，哪怕是明年才加入的节点，它也能用。

    假设 Pod 需要 `network=fast`，就在 `spec` 下添加 [nodeSelector](term:node-selector)，与 `containers` 对齐。在 YAML 里，等号要换成冒号加空格：

    ```yaml
    spec:
      containers:
        - name: video
          image: nginx:1.29
      nodeSelector:
        network: fast
    ```

    节点上也得有这个标签。在真实的集群里，打标签要用 [kubectl](term:kubectl)：

    ```sh
    kubectl label node node-b network=fast
    ```

    下图中，一开始哪个节点都没有这个标签，最后一步才运行上面的命令。

    ```figure
    ```

    `video` 不会退而求其次去慢的节点，而是一直等到 `node-b` 有了标签。如果节点上这个键已经有别的值，命令后面要加 `--overwrite` 才能覆盖。

    你的数据库 Pod `db` 需要 SSD，但清单里还没写。节点的标签都已经打好，你只需要修改清单。你的答案还会拿到表格以外的节点上检验。
  zh-Hant: |
    叢集裡的節點時有增減。讓 Pod 依[標籤](term:label)選節點，那麼只要帶有這個標籤，就算是明年才加入的節點，它也能用。

    假設 Pod 需要 `network=fast`，就在 `spec` 底下加上 [nodeSelector](term:node-selector)，與 `containers` 對齊。在 YAML 裡，等號要換成冒號加空格：

    ```yaml
    spec:
      containers:
        - name: video
          image: nginx:1.29
      nodeSelector:
        network: fast
    ```

    節點上也得有這個標籤。在真正的叢集裡，加標籤要用 [kubectl](term:kubectl)：

    ```sh
    kubectl label node node-b network=fast
    ```

    下圖中，一開始沒有任何節點帶有這個標籤，最後一步才執行上面的指令。

    ```figure
    ```

    `video` 不會退而求其次去慢的節點，而是一直等到 `node-b` 有了標籤。如果節點上這個鍵已經有別的值，指令後面要加 `--overwrite` 才能覆寫。

    你的資料庫 Pod `db` 需要 SSD，但資訊清單裡還沒寫。節點的標籤都已經加好，你只需要修改資訊清單。你的答案也會拿到表格以外的節點上驗證。
nodes:
  node1: disktype=hdd
  node2: disktype=ssd
  node3: disktype=ssd
checks:
  - goal:
      en: Make the pod run on any node with `disktype=ssd`, and on no other.
      zh-Hans: 让 Pod 可以调度到所有带 `disktype=ssd` 的节点，且不会调度到其他节点。
      zh-Hant: 讓 Pod 可以調度到所有帶有 `disktype=ssd` 的節點，而且不會調度到其他節點。
    allowed: disktype=ssd
starter:
  replace: {"  nodeSelector:\n    disktype: ssd\n": ""}
solution: |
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
hints:
  - en: Add the line `nodeSelector:` at the end of the file, with two spaces before it, so that it lines up with `containers`.
    zh-Hans: 在文件末尾加一行 `nodeSelector:`，前面留两个空格，与 `containers` 对齐。
    zh-Hant: 在檔案結尾加一行 `nodeSelector:`，前面留兩個空格，與 `containers` 對齊。
  - en: "On the next line write `disktype: ssd`, with four spaces before it."
    zh-Hans: "在下一行写 `disktype: ssd`，前面留四个空格。"
    zh-Hant: "在下一行寫 `disktype: ssd`，前面留四個空格。"
alsoRight:
  - spec:
      nodeSelector: null
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: disktype, operator: In, values: [ssd]}]
mistakes:
  - replace: {"disktype: ssd": "kubernetes.io/hostname: node2"}
    message:
      en: That picks one SSD node by name, and shuts out the others. Ask for the label that all the SSD nodes share.
      zh-Hans: 这是按名字指定了一个 SSD 节点，其他 SSD 节点就用不上了。请改用所有 SSD 节点共有的那个标签。
      zh-Hant: 這是依名稱指定了一個 SSD 節點，其他 SSD 節點就用不到了。請改用所有 SSD 節點共有的那個標籤。
  - spec:
      nodeSelector: null
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: disktype, operator: NotIn, values: [hdd]}]
    message:
      en: A node that is not `hdd` isn't always `ssd`. It may have a third value, or no `disktype` label at all.
      zh-Hans: 不是 `hdd` 不等于就是 `ssd`。节点可能是第三种取值，也可能根本没有 `disktype` 标签。
      zh-Hant: 不是 `hdd` 不代表就是 `ssd`。節點可能是第三種值，也可能根本沒有 `disktype` 標籤。
why:
  en: The filter rules out `node1`, which has `disktype=hdd`. `node2` and `node3` both pass, and get the same score, so a real cluster could pick either. Any node that gets the label later will pass too.
  zh-Hans: "`node1` 的标签是 `disktype=hdd`，被过滤掉了。`node2` 和 `node3` 都通过了，得分也相同，真实的集群会随机选一个。以后任何节点只要打上这个标签，也同样能通过。"
  zh-Hant: "`node1` 的標籤是 `disktype=hdd`，被過濾掉了。`node2` 與 `node3` 都通過了，分數也相同，真正的叢集會隨機選一個。日後任何節點只要加上這個標籤，也同樣能通過。"
whatIf:
  en: Run `kubectl label node node2 disktype=hdd --overwrite`, and the preview shows the pod on `node3`. Then run `kubectl label node node3 disktype-`. The `-` at the end removes the label, so no node is left, and the pod would be Pending.
  zh-Hans: 运行 `kubectl label node node2 disktype=hdd --overwrite`，预览中的 Pod 会改去 `node3`。再运行 `kubectl label node node3 disktype-`，末尾的 `-` 表示删除这个标签。这下没有节点符合，Pod 就会是 Pending。
  zh-Hant: 執行 `kubectl label node node2 disktype=hdd --overwrite`，預覽中的 Pod 會改去 `node3`。再執行 `kubectl label node node3 disktype-`，結尾的 `-` 代表移除這個標籤。這下沒有節點符合，Pod 就會是 Pending。
