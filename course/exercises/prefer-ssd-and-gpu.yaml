id: prefer-ssd-and-gpu
kind: write
title:
  en: Rank nodes with two weights
  zh-Hans: 用两个权重给节点排名
  zh-Hant: 用兩個權重替節點排名
topic: preferences
shows: [labels, cheat-sheet, verdicts]
lesson:
  en: |
    A pod can want two things, and want one of them more. This pod gives the [weight](term:weight) 30 to `zone=east`,
    and 10 to `size=large`:

    ```figure
    nodes:
      node-a: zone=west size=small
      node-b: zone=west size=large
      node-c: zone=east size=small
      node-d: zone=east size=large
    place: web
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 30
              preference:
                matchExpressions:
                  - {key: zone, operator: In, values: [east]}
            - weight: 10
              preference:
                matchExpressions:
                  - {key: size, operator: In, values: [large]}
    fits: [node-a, node-b, node-c, node-d]
    lands: [node-d]
    ```

    `node-d` matches both, so its sum is 30 + 10 = 40. Then come `node-c` with 30, `node-b` with 10 and `node-a` with 0.

    A node collects the weight of **every** preference that it matches. Among nodes that are otherwise alike, the
    largest sum wins. So give the larger weight to what matters more.

    Each `- weight` starts another preference. The list goes under `nodeAffinity`, as before:

    ```yaml
    preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 30
        preference:
          matchExpressions:
            - key: zone
              operator: In
              values: [east]
      - weight: 10
        preference:
          matchExpressions:
            - key: size
              operator: In
              values: [large]
    ```

    If you put both expressions in one preference, a node gets its weight only by passing both. A node that passes just
    one gets nothing.

    The pod `render` reads large files, so a fast disk helps it most. A GPU of any model helps too.
  zh-Hans: |
    Pod 可以同时有两个愿望，而且分出轻重。图中的 Pod 给 `zone=east` 的[权重](term:weight)是 30，给 `size=large` 的是 10：

    ```figure
    ```

    `node-d` 两条都满足，权重之和是 30 + 10 = 40。往后依次是 `node-c`（30）、`node-b`（10）和 `node-a`（0）。

    节点**每满足一条**软策略，就加上那一条的权重。其他条件相同时，权重之和最大的节点胜出。所以越看重的条件，权重就要越大。

    每写一次 `- weight`，就是另起一条软策略。整个列表仍然写在 `nodeAffinity` 下：

    ```yaml
    preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 30
        preference:
          matchExpressions:
            - key: zone
              operator: In
              values: [east]
      - weight: 10
        preference:
          matchExpressions:
            - key: size
              operator: In
              values: [large]
    ```

    如果把两个表达式写进同一条软策略，节点就得两个都满足才能拿到权重，只满足一个则一分也没有。

    `render` 这个 Pod 要读很大的文件，快速磁盘对它帮助最大。有 GPU 也能加速，型号不限。
  zh-Hant: |
    Pod 可以同時有兩個願望，而且分出輕重。圖中的 Pod 給 `zone=east` 的[權重](term:weight)是 30，給 `size=large` 的是 10：

    ```figure
    ```

    `node-d` 兩條都符合，權重總和是 30 + 10 = 40。接下來依序是 `node-c`（30）、`node-b`（10）和 `node-a`（0）。

    節點**每符合一條**軟策略，就加上那一條的權重。其他條件相同時，權重總和最大的節點勝出。所以越重視的條件，權重就要越大。

    每寫一次 `- weight`，就是另起一條軟策略。整個列表仍然寫在 `nodeAffinity` 底下：

    ```yaml
    preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 30
        preference:
          matchExpressions:
            - key: zone
              operator: In
              values: [east]
      - weight: 10
        preference:
          matchExpressions:
            - key: size
              operator: In
              values: [large]
    ```

    如果把兩個運算式寫進同一條軟策略，節點就得兩個都符合才拿得到權重，只符合一個則一分也沒有。

    `render` 這個 Pod 要讀很大的檔案，快速磁碟對它幫助最大。有 GPU 也能加速，型號不限。
nodes:
  node1: disktype=hdd
  node2: disktype=hdd gpu=t4
  node3: disktype=ssd
  node4: disktype=ssd gpu=a100
checks:
  - goal:
      en: Let the pod run on any node.
      zh-Hans: 不要排除任何节点。
      zh-Hant: 不要排除任何節點。
    allowed: any
  - goal:
      en: "Rank the nodes in this order: both `disktype=ssd` and a `gpu` label (any value), then SSD only, then GPU only, then neither."
      zh-Hans: 让节点按这个顺序排名：既有 `disktype=ssd` 又有 `gpu` 标签（值不限）＞ 只有 SSD ＞ 只有 GPU ＞ 两者都没有。
      zh-Hant: 讓節點依這個順序排名：既有 `disktype=ssd` 又有 `gpu` 標籤（值不限）＞ 只有 SSD ＞ 只有 GPU ＞ 兩者都沒有。
    ranks: ["disktype=ssd,gpu", disktype=ssd, gpu, any]
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: render
  spec:
    containers:
      - name: render
        image: example/render:5
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: render
  spec:
    containers:
      - name: render
        image: example/render:5
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 80
            preference:
              matchExpressions:
                - key: disktype
                  operator: In
                  values: [ssd]
          - weight: 20
            preference:
              matchExpressions:
                - key: gpu
                  operator: Exists
hints:
  - en: "Write two preferences, each with its own `- weight`: one for the disk and one for the GPU."
    zh-Hans: 写两条软策略，各有自己的 `- weight`：一条看磁盘，一条看 GPU。
    zh-Hant: 寫兩條軟策略，各有自己的 `- weight`：一條看磁碟，一條看 GPU。
  - en: "To match a `gpu` label of any value, use `operator: Exists`, with no `values` line."
    zh-Hans: "要匹配任意值的 `gpu` 标签，用 `operator: Exists`，不写 `values`。"
    zh-Hant: "要比對任何值的 `gpu` 標籤，請用 `operator: Exists`，不寫 `values`。"
  - en: A node with only the SSD must beat a node with only the GPU. So give the SSD the larger weight, such as 80 against 20.
    zh-Hans: 只有 SSD 的节点要排在只有 GPU 的节点前面，所以 SSD 的权重要更大，比如 80 对 20。
    zh-Hant: 只有 SSD 的節點要排在只有 GPU 的節點前面，所以 SSD 的權重要比較大，例如 80 對 20。
alsoRight:
  - replace: {"weight: 80": "weight: 2", "weight: 20": "weight: 1"}
mistakes:
  - replace: {"weight: 80": "weight: 50", "weight: 20": "weight: 50"}
    message:
      en: With equal weights, a node with only the SSD ties with a node with only the GPU. Give the SSD the larger weight.
      zh-Hans: 两个权重一样大，只有 SSD 的节点和只有 GPU 的节点就会同分。请把 SSD 的权重调大。
      zh-Hant: 兩個權重一樣大，只有 SSD 的節點和只有 GPU 的節點就會同分。請把 SSD 的權重調大。
  - spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions:
                  - {key: disktype, operator: In, values: [ssd]}
                  - {key: gpu, operator: Exists}
    message:
      en: Both expressions are in one preference, so only `node4` gets the weight, and the other three nodes tie at 0. Write two preferences.
      zh-Hans: 两个表达式写在了同一条软策略里，只有 `node4` 拿得到权重，其余三个节点都是 0。请拆成两条。
      zh-Hant: 兩個運算式寫在同一條軟策略裡，只有 `node4` 拿得到權重，其餘三個節點都是 0。請拆成兩條。
  - spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 80
              preference:
                matchExpressions: [{key: disktype, operator: In, values: [ssd]}]
            - weight: 20
              preference:
                matchExpressions: [{key: gpu, operator: In, values: [t4, a100]}]
    message:
      en: That lists only today's GPU models, so a new model would get nothing. `Exists` matches any value.
      zh-Hans: 这只列出了现有的 GPU 型号，新型号就加不到分了。`Exists` 可以匹配任意值。
      zh-Hant: 這只列出了現有的 GPU 型號，新型號就加不到分了。`Exists` 可以接受任何值。
why:
  en: With the weights 80 and 20, the sums are 100 for `node4`, 80 for `node3`, 20 for `node2` and 0 for `node1`. Any two weights give the same order, as long as the SSD's is the larger.
  zh-Hans: 以权重 80 和 20 为例，权重之和依次是：`node4` 100，`node3` 80，`node2` 20，`node1` 0。只要 SSD 的权重更大，换成别的数，排名也一样。
  zh-Hant: 以權重 80 和 20 為例，權重總和依序是：`node4` 100，`node3` 80，`node2` 20，`node1` 0。只要 SSD 的權重比較大，換成別的數字，排名也一樣。
whatIf:
  en: In the table, set the `gpu` of `node3` to `no`, to say that it has none. What happens to its sum under **Your weights**?
  zh-Hans: 在表格里把 `node3` 的 `gpu` 填成 `no`，表示它没有 GPU。它的**权重之和**有什么变化？
  zh-Hant: 在表格裡把 `node3` 的 `gpu` 填成 `no`，表示它沒有 GPU。它的**權重總和**有什麼變化？
