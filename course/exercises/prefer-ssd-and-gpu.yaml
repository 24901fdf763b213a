id: prefer-ssd-and-gpu
kind: write
title:
  en: Rank the nodes
  zh-Hans: 给节点排名
  zh-Hant: 替節點排名
lesson:
  en: |
    Each preference has a `weight` from 1 to 100, and a node earns the weights of **all** the preferences that it
    matches. Two preferences thus sort nodes into four ranks.

    ```yaml
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 50
            preference:
              matchExpressions: [...]
    ```

    To rank by two things separately, write two entries. Expressions inside one entry are joined by AND, and earn the
    weight together or not at all.
  zh-Hans: |
    每条偏好都有一个 1 到 100 的 `weight`，节点会得到它匹配的**所有**偏好的权重之和。因此两条偏好可以把节点分成四档。

    ```yaml
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 50
            preference:
              matchExpressions: [...]
    ```

    要分别按两个条件排名，就写两项。同一项里的表达式是“与”的关系：要么全部满足拿到权重，要么一分不得。
  zh-Hant: |
    每項偏好都有一個 1 到 100 的 `weight`，節點會得到它符合的**所有**偏好的權重總和。因此兩項偏好可以把節點分成四個等級。

    ```yaml
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 50
            preference:
              matchExpressions: [...]
    ```

    要分別依兩個條件排名，就寫兩筆。同一筆裡的運算式是「且」的關係：全部符合才拿得到權重，否則一分也沒有。
nodes:
  node1: disktype=hdd
  node2: disktype=hdd gpu=t4
  node3: disktype=ssd
  node4: disktype=ssd gpu=a100
checks:
  - goal:
      en: The pod may run anywhere.
      zh-Hans: Pod 可以运行在任何节点上。
      zh-Hant: Pod 可以在任何節點上執行。
    allowed: any
  - goal:
      en: "Nodes rank in this order: `disktype=ssd` with a `gpu` label of any value, then `ssd`, then a `gpu` label, then neither."
      zh-Hans: 节点的排名依次是：`disktype=ssd` 且有 `gpu` 标签（取值不限）、只有 `ssd`、只有 `gpu` 标签、两者都没有。
      zh-Hant: 節點的排名依序是：`disktype=ssd` 且有 `gpu` 標籤（值不限）、只有 `ssd`、只有 `gpu` 標籤、兩者都沒有。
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
  - en: "Write two preferences: one for the disk and one for the GPU."
    zh-Hans: 写两条偏好：一条针对磁盘，一条针对 GPU。
    zh-Hant: 寫兩項偏好：一項針對磁碟，一項針對 GPU。
  - en: A label of any value is the operator `Exists`, with no `values`.
    zh-Hans: “取值不限”对应操作符 `Exists`，不带 `values`。
    zh-Hant: 「值不限」對應運算子 `Exists`，不帶 `values`。
  - en: An SSD alone must beat a GPU alone, so it needs the larger weight, such as 80 against 20.
    zh-Hans: 只有 SSD 的节点要胜过只有 GPU 的节点，所以 SSD 的权重要更大，例如 80 比 20。
    zh-Hant: 只有 SSD 的節點要勝過只有 GPU 的節點，所以 SSD 的權重要比較大，例如 80 比 20。
alsoRight:
  - replace: {"weight: 80": "weight: 2", "weight: 20": "weight: 1"}
mistakes:
  - replace: {"weight: 80": "weight: 50", "weight: 20": "weight: 50"}
    message:
      en: With equal weights, a node with only the SSD ties with a node with only the GPU. Give the SSD more.
      zh-Hans: 权重相同时，只有 SSD 的节点和只有 GPU 的节点得分一样。请给 SSD 更高的权重。
      zh-Hant: 權重相同時，只有 SSD 的節點和只有 GPU 的節點分數一樣。請給 SSD 更高的權重。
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
      en: One entry rewards only a node that has both, and the other three kinds tie. Split it in two.
      zh-Hans: 只写一项，就只有两者兼备的节点得分，其余三类节点不分高下。请拆成两项。
      zh-Hant: 只寫一筆，就只有兩者兼具的節點得分，其餘三類節點不分高下。請拆成兩筆。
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
      en: That lists today's models. `Exists` matches any value.
      zh-Hans: 这只列出了现有的型号。`Exists` 可以匹配任意取值。
      zh-Hant: 這只列出了現有的型號。`Exists` 可以符合任何值。
why:
  en: Whatever the two weights, both beats either and either beats neither. The larger weight settles the one comparison that is left.
  zh-Hans: 无论两个权重是多少，两者兼备总是胜过只有其一，只有其一总是胜过都没有。剩下的那一组比较由较大的权重决定。
  zh-Hant: 不論兩個權重是多少，兩者兼具一定勝過只有其一，只有其一一定勝過都沒有。剩下的那一組比較由較大的權重決定。
whatIf:
  en: Label `node3` with `gpu=no`. What does `Exists` make of that?
  zh-Hans: 给 `node3` 打上 `gpu=no` 标签。`Exists` 会怎么看待它？
  zh-Hant: 替 `node3` 加上 `gpu=no` 標籤。`Exists` 會怎麼看待它？
