id: zone-disktype-gpu
kind: write
title:
  en: Zone, disk and GPU
  zh-Hans: 可用区、磁盘与 GPU
  zh-Hant: 可用區、磁碟與 GPU
lesson:
  en: |
    Now put it together: one required rule to filter, and two preferences to rank what is left. Before you type, work
    out which node should win.

    Read the `gpu` column closely. Every node has that label, and some say `no`. Label values are compared as plain
    text, so `yes` is not `true`. And YAML takes a bare `yes` for a boolean, so it needs quotes:

    ```yaml
    values: ["yes"]
    ```
  zh-Hans: |
    现在把它们组合起来：用一条硬性规则过滤，再用两条偏好给剩下的节点排名。动手之前，先想想哪个节点应当胜出。

    仔细看 `gpu` 这一列：每个节点都有这个标签，只是有的取值为 `no`。标签值按纯文本比较，所以 `yes` 不等于 `true`。另外，YAML 会把不带引号的 `yes` 当作布尔值，因此必须加引号：

    ```yaml
    values: ["yes"]
    ```
  zh-Hant: |
    現在把它們組合起來：用一條硬性規則過濾，再用兩項偏好替剩下的節點排名。動手之前，先想想哪個節點應該勝出。

    仔細看 `gpu` 這一欄：每個節點都有這個標籤，只是有些的值是 `no`。標籤值以純文字比對，所以 `yes` 不等於 `true`。另外，YAML 會把沒加引號的 `yes` 當成布林值，因此必須加上引號：

    ```yaml
    values: ["yes"]
    ```
myth:
  en: "`gpu Exists` selects the nodes that have a GPU."
  zh-Hans: "`gpu Exists` 选出的是有 GPU 的节点。"
  zh-Hant: "`gpu Exists` 選出的是有 GPU 的節點。"
nodes:
  node1: zone=east disktype=ssd gpu=no
  node2: zone=west disktype=hdd gpu=yes
  node3: zone=north disktype=ssd gpu=yes
  node4: zone=east disktype=ssd gpu=yes
checks:
  - goal:
      en: The pod may run exactly where `zone` is `east` or `west`.
      zh-Hans: Pod 能且只能运行在 `zone` 为 `east` 或 `west` 的节点上。
      zh-Hant: Pod 可以且只能在 `zone` 為 `east` 或 `west` 的節點上執行。
    allowed: zone in (east,west)
  - goal:
      en: "Nodes rank in this order: `disktype=ssd` with `gpu=yes`, then `ssd`, then `gpu=yes`, then neither."
      zh-Hans: 节点的排名依次是：`disktype=ssd` 且 `gpu=yes`、只有 `ssd`、只有 `gpu=yes`、两者都没有。
      zh-Hant: 節點的排名依序是：`disktype=ssd` 且 `gpu=yes`、只有 `ssd`、只有 `gpu=yes`、兩者都沒有。
    ranks: ["disktype=ssd,gpu=yes", disktype=ssd, gpu=yes, any]
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: app
  spec:
    containers:
      - name: app
        image: nginx:1.29
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: app
  spec:
    containers:
      - name: app
        image: nginx:1.29
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: zone
                  operator: In
                  values: [east, west]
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
                  operator: In
                  values: ["yes"]
hints:
  - en: "Filter first: require `zone` `In` `[east, west]`, and see `node3` drop out."
    zh-Hans: 先过滤：要求 `zone` `In` `[east, west]`，可以看到 `node3` 被排除。
    zh-Hant: 先過濾：要求 `zone` `In` `[east, west]`，可以看到 `node3` 被排除。
  - en: Then add two preferences, with the larger weight on the disk.
    zh-Hans: 再添加两条偏好，磁盘的权重要更大。
    zh-Hant: 再加上兩項偏好，磁碟的權重要比較大。
  - en: Try 80 for `disktype` `In` `[ssd]` and 20 for `gpu` `In` `["yes"]`.
    zh-Hans: 试试给 `disktype` `In` `[ssd]` 80，给 `gpu` `In` `["yes"]` 20。
    zh-Hant: 試試給 `disktype` `In` `[ssd]` 80，給 `gpu` `In` `["yes"]` 20。
alsoRight:
  - replace: {"weight: 80": "weight: 3", "weight: 20": "weight: 2"}
mistakes:
  - spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 80
              preference:
                matchExpressions: [{key: disktype, operator: In, values: [ssd]}]
            - weight: 20
              preference:
                matchExpressions: [{key: gpu, operator: Exists}]
    message:
      en: "`Exists` looks only for the key, so `gpu=no` earns the points too."
      zh-Hans: "`Exists` 只看有没有这个键，所以 `gpu=no` 的节点也能得分。"
      zh-Hant: "`Exists` 只看有沒有這個鍵，所以 `gpu=no` 的節點也能得分。"
  - replace: {"\"yes\"": "\"true\""}
    message:
      en: The nodes say `yes`. As text that is not `true`, so this preference matches no node.
      zh-Hans: 节点上写的是 `yes`。作为文本它不等于 `true`，所以这条偏好匹配不到任何节点。
      zh-Hant: 節點上寫的是 `yes`。以文字來看它不等於 `true`，所以這項偏好不符合任何節點。
  - replace: {"weight: 80": "weight: 50", "weight: 20": "weight: 50"}
    message:
      en: With equal weights, a node with only the SSD ties with a node with only the GPU. Give the SSD more.
      zh-Hans: 权重相同时，只有 SSD 的节点和只有 GPU 的节点得分一样。请给 SSD 更高的权重。
      zh-Hant: 權重相同時，只有 SSD 的節點和只有 GPU 的節點分數一樣。請給 SSD 更高的權重。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: zone, operator: NotIn, values: [north]}]
    message:
      en: Ruling out `north` still lets in any other zone, and nodes with no zone. Name the two that you want.
      zh-Hans: 只排除 `north`，其他可用区以及没有可用区标签的节点仍然能进来。请直接写出你要的两个。
      zh-Hant: 只排除 `north`，其他可用區以及沒有可用區標籤的節點仍然進得來。請直接寫出你要的兩個。
why:
  en: "`node3` has the best hardware but is filtered out before any scoring. With weights 80 and 20, the others earn 80, 20 and 100, and `node4` wins."
  zh-Hans: "`node3` 的硬件最好，却在打分之前就被过滤掉了。权重为 80 和 20 时，其余节点分别得到 80、20 和 100，`node4` 胜出。"
  zh-Hant: "`node3` 的硬體最好，卻在評分之前就被篩掉了。權重為 80 和 20 時，其餘節點分別得到 80、20 和 100，由 `node4` 勝出。"
whatIf:
  en: Move `node4` to `zone=north` in the table. Which node is next in line?
  zh-Hans: 在表格里把 `node4` 改到 `zone=north`。接下来轮到哪个节点？
  zh-Hant: 在表格裡把 `node4` 改到 `zone=north`。接下來輪到哪個節點？
