id: zone-disktype-gpu
kind: write
title:
  en: Require a zone, prefer an SSD and a GPU
  zh-Hans: 限定可用区，优先选 SSD 和 GPU
  zh-Hant: 限定可用區，優先選 SSD 和 GPU
topic: preferences
shows: [labels, cheat-sheet, verdicts]
lesson:
  en: |
    In some clusters every node has the same labels, and only the values differ. A node without backups then says
    `backup=off`, instead of having no `backup` label. That changes which operator you need.

    This pod wants backups, and its author wrote a [preference](term:preference) for `backup` with
    [Exists](term:exists):

    ```figure
    nodes:
      node-a: backup=off
      node-b: backup=on
    place: web
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 10
              preference:
                matchExpressions:
                  - {key: backup, operator: Exists}
    fits: [node-a, node-b]
    ```

    Both nodes have the label, so both get the weight of 10, and they tie. The pod may well land on the node without
    backups.

    When the value matters, test the value:

    ```yaml
    - key: backup
      operator: In
      values: ["on"]
    ```

    Write it exactly as the nodes have it: `"true"` would not match `on`. Keep the quotes too. Without them, YAML reads
    `on`, `off`, `yes` and `no` as true or false, and Kubernetes refuses the manifest.

    The pod `app` must stay near its users, in the east or the west. A fast disk helps it a lot, and a GPU helps a
    little. Before you type, read the `gpu` column, and work out which node should win.
  zh-Hans: |
    有些集群里，每个节点的标签都一样齐全，只是值不同。没有备份的节点并不是缺少 `backup` 标签，而是写着 `backup=off`。这时，操作符就不能随便选了。

    图中的 Pod 想去带备份的节点，作者用 [Exists](term:exists) 给 `backup` 写了一条[软策略](term:preference)：

    ```figure
    ```

    两个节点都有这个标签，都拿到了权重 10，结果同分。Pod 完全可能落到没有备份的节点上。

    在意的是值，就要检查值：

    ```yaml
    - key: backup
      operator: In
      values: ["on"]
    ```

    值必须和节点上写的一字不差，`"true"` 是匹配不到 `on` 的。引号也不能省，否则 YAML 会把 `on`、`off`、`yes`、`no` 读成布尔值（真或假），Kubernetes 就会拒绝这份清单。

    `app` 这个 Pod 必须靠近用户，也就是在 east 或 west。快速磁盘对它帮助很大，GPU 也有一点帮助。动手之前，先看看 `gpu` 这一列，想一想哪个节点应当胜出。
  zh-Hant: |
    有些叢集裡，每個節點的標籤都一樣齊全，只是值不同。沒有備份的節點並不是缺少 `backup` 標籤，而是寫著 `backup=off`。這時，運算子就不能隨便選了。

    圖中的 Pod 想去帶備份的節點，作者用 [Exists](term:exists) 替 `backup` 寫了一條[軟策略](term:preference)：

    ```figure
    ```

    兩個節點都有這個標籤，都拿到了權重 10，結果同分。Pod 很有可能落到沒有備份的節點上。

    在意的是值，就要檢查值：

    ```yaml
    - key: backup
      operator: In
      values: ["on"]
    ```

    值必須和節點上寫的一字不差，`"true"` 是對不上 `on` 的。引號也不能省，否則 YAML 會把 `on`、`off`、`yes`、`no` 讀成布林值（真或假），Kubernetes 就會拒絕這份資訊清單。

    `app` 這個 Pod 必須靠近使用者，也就是在 east 或 west。快速磁碟對它幫助很大，GPU 也有一點幫助。動手之前，先看看 `gpu` 這一欄，想一想哪個節點應該勝出。
myth:
  en: "`gpu Exists` selects the nodes that have a GPU."
  zh-Hans: "`gpu Exists` 选出的是有 GPU 的节点。"
  zh-Hant: "`gpu Exists` 選出的是有 GPU 的節點。"
truth:
  en: It selects every node that has a `gpu` label, even one with `gpu=no`.
  zh-Hans: 它选出的是所有带 `gpu` 标签的节点，连 `gpu=no` 的也算。
  zh-Hant: 它選出的是所有帶有 `gpu` 標籤的節點，連 `gpu=no` 的也算。
nodes:
  node1: zone=east disktype=ssd gpu=no
  node2: zone=west disktype=hdd gpu=yes
  node3: zone=north disktype=ssd gpu=yes
  node4: zone=east disktype=ssd gpu=yes
checks:
  - goal:
      en: Make the pod run on any node whose `zone` is `east` or `west`, and on no other.
      zh-Hans: 让 Pod 可以调度到所有 `zone` 为 `east` 或 `west` 的节点，且不会调度到其他节点。
      zh-Hant: 讓 Pod 可以調度到所有 `zone` 為 `east` 或 `west` 的節點，且不會調度到其他節點。
    allowed: zone in (east,west)
  - goal:
      en: "Rank those nodes in this order: both `disktype=ssd` and `gpu=yes`, then SSD only, then GPU only, then neither."
      zh-Hans: 让这些节点按这个顺序排名：既有 `disktype=ssd` 又有 `gpu=yes` ＞ 只有 SSD ＞ 只有 GPU ＞ 两者都没有。
      zh-Hant: 讓這些節點依這個順序排名：既有 `disktype=ssd` 又有 `gpu=yes` ＞ 只有 SSD ＞ 只有 GPU ＞ 兩者都沒有。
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
  - en: "Start with a required rule: `zone` must be in `[east, west]`. You should see `node3` refused."
    zh-Hans: 先写硬策略：键是 `zone`，操作符是 `In`，值是 `[east, west]`。写对了，`node3` 就会被排除。
    zh-Hant: 先寫硬策略：鍵是 `zone`，運算子是 `In`，值是 `[east, west]`。寫對了，`node3` 就會被排除。
  - en: "Then add two preferences under the same `nodeAffinity`: one for the disk and one for the GPU. The disk needs the larger weight."
    zh-Hans: 再在同一个 `nodeAffinity` 下加两条软策略：一条看磁盘，一条看 GPU。磁盘的权重要更大。
    zh-Hant: 再到同一個 `nodeAffinity` 底下加兩條軟策略：一條看磁碟，一條看 GPU。磁碟的權重要比較大。
  - en: Give the weight 80 to `disktype` in `[ssd]`, and 20 to `gpu` in `["yes"]`.
    zh-Hans: 两条都用 `In`：`disktype` 的值写 `[ssd]`，权重 80；`gpu` 的值写 `["yes"]`，权重 20。
    zh-Hant: 兩條都用 `In`：`disktype` 的值寫 `[ssd]`，權重 80；`gpu` 的值寫 `["yes"]`，權重 20。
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
      en: "`Exists` asks only whether the label is there, so `node1` gets the weight with `gpu=no`. Test the value instead."
      zh-Hans: "`Exists` 只看有没有这个标签，所以 `gpu=no` 的 `node1` 也拿到了权重。请改成检查它的值。"
      zh-Hant: "`Exists` 只看有沒有這個標籤，所以 `gpu=no` 的 `node1` 也拿到了權重。請改成檢查它的值。"
  - replace: {"\"yes\"": "\"true\""}
    message:
      en: The nodes say `yes`, and yours says `true`. Values are compared as text, so this preference matches no node.
      zh-Hans: 节点上写的是 `yes`，你写的是 `true`。标签的值按字符串比较，所以没有节点满足这条软策略。
      zh-Hant: 節點上寫的是 `yes`，你寫的是 `true`。標籤的值以字串比對，所以沒有節點符合這條軟策略。
  - replace: {"weight: 80": "weight: 50", "weight: 20": "weight: 50"}
    message:
      en: With equal weights, a node with only the SSD ties with a node with only the GPU. Give the SSD the larger weight.
      zh-Hans: 两个权重一样大，只有 SSD 的节点和只有 GPU 的节点就会同分。请把 SSD 的权重调大。
      zh-Hant: 兩個權重一樣大，只有 SSD 的節點和只有 GPU 的節點就會同分。請把 SSD 的權重調大。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: zone, operator: NotIn, values: [north]}]
    message:
      en: Ruling out `north` still allows any new zone, and nodes with no zone. List the two zones that you want.
      zh-Hans: 只排除 `north`，以后新增的可用区和没有可用区标签的节点仍然能通过。请直接列出你要的两个可用区。
      zh-Hant: 只排除 `north`，日後新增的可用區和沒有可用區標籤的節點仍然能通過。請直接列出你要的兩個可用區。
why:
  en: "`node3` has both an SSD and a GPU, but it is in the north, so it is refused before scoring starts. With the weights 80 and 20, the sums are 80 for `node1`, 20 for `node2` and 100 for `node4`, which wins."
  zh-Hans: "`node3` 虽然 SSD 和 GPU 都有，但它在 north，打分之前就被排除了。以权重 80 和 20 为例，权重之和是：`node1` 80，`node2` 20，`node4` 100，所以 `node4` 胜出。"
  zh-Hant: "`node3` 雖然 SSD 和 GPU 都有，但它在 north，評分之前就被排除了。以權重 80 和 20 為例，權重總和是：`node1` 80，`node2` 20，`node4` 100，所以由 `node4` 勝出。"
whatIf:
  en: "In the table, change the `zone` of `node4` to `north`. Which node wins now: the one with the SSD, or the one with the GPU?"
  zh-Hans: 在表格里把 `node4` 的 `zone` 改成 `north`。现在胜出的是有 SSD 的节点，还是有 GPU 的节点？
  zh-Hant: 在表格裡把 `node4` 的 `zone` 改成 `north`。現在勝出的是有 SSD 的節點，還是有 GPU 的節點？
