id: ssd-only
kind: write
title:
  en: Only on SSDs
  zh-Hans: 只用 SSD 节点
  zh-Hant: 只用 SSD 節點
lesson:
  en: |
    Nodes come and go, so say what the pod needs and let the scheduler find it. A node describes itself with
    **labels**, such as `zone=east`. A pod's `nodeSelector` lists the labels that its node must have:

    ```yaml
    spec:
      nodeSelector:
        zone: east
    ```

    Your answer is also tried on nodes that aren't in the table.
  zh-Hans: |
    节点会增减，所以应当说明 Pod 需要什么，让调度器去找。节点用**标签**描述自己，例如 `zone=east`。Pod 的 `nodeSelector` 列出节点必须具备的标签：

    ```yaml
    spec:
      nodeSelector:
        zone: east
    ```

    评分时，你的答案还会在表格之外的节点上验证。
  zh-Hant: |
    節點會有增減，所以應該說明 Pod 需要什麼，交給調度器去找。節點以**標籤**描述自己，例如 `zone=east`。Pod 的 `nodeSelector` 列出節點必須具備的標籤：

    ```yaml
    spec:
      nodeSelector:
        zone: east
    ```

    評分時，你的答案也會拿到表格以外的節點上驗證。
nodes:
  node1: disktype=hdd
  node2: disktype=ssd
  node3: disktype=ssd
checks:
  - goal:
      en: The pod may run exactly where `disktype=ssd`.
      zh-Hans: Pod 能且只能运行在 `disktype=ssd` 的节点上。
      zh-Hant: Pod 可以且只能在 `disktype=ssd` 的節點上執行。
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
  - en: Add `nodeSelector` under `spec`, in line with `containers`.
    zh-Hans: 在 `spec` 下添加 `nodeSelector`，与 `containers` 对齐。
    zh-Hant: 在 `spec` 底下加上 `nodeSelector`，與 `containers` 對齊。
  - en: "It is a map, so the label `disktype=ssd` is written `disktype: ssd`."
    zh-Hans: "它是一个映射，所以标签 `disktype=ssd` 要写成 `disktype: ssd`。"
    zh-Hant: "它是一組鍵值對應，所以標籤 `disktype=ssd` 要寫成 `disktype: ssd`。"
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
      en: That picks one of today's SSD nodes by name. Ask for the label, and every SSD node will do.
      zh-Hans: 这是按名字挑了一个现有的 SSD 节点。改为按标签选择，所有 SSD 节点就都可以用。
      zh-Hant: 這是依名稱挑了一個現有的 SSD 節點。改成依標籤選擇，所有 SSD 節點就都能使用。
  - spec:
      nodeSelector: null
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: disktype, operator: NotIn, values: [hdd]}]
    message:
      en: Not being `hdd` doesn't make a node `ssd`. It may have a third value, or no `disktype` at all.
      zh-Hans: 不是 `hdd` 不等于就是 `ssd`。节点可能是第三种取值，也可能根本没有 `disktype` 标签。
      zh-Hant: 不是 `hdd` 不代表就是 `ssd`。節點可能是第三種值，也可能根本沒有 `disktype` 標籤。
why:
  en: The scheduler drops every node that lacks the label, then chooses among the rest. A new SSD node qualifies as soon as it is labelled.
  zh-Hans: 调度器先排除所有没有该标签的节点，再从剩下的节点中挑选。新的 SSD 节点一打上标签就能入选。
  zh-Hant: 調度器先排除所有沒有該標籤的節點，再從剩下的節點中挑選。新的 SSD 節點一加上標籤就能入選。
whatIf:
  en: Change both SSD nodes to `hdd` in the table. Does the pod settle for a slow disk, or wait?
  zh-Hans: 在表格里把两个 SSD 节点都改成 `hdd`。Pod 会将就用慢速磁盘，还是一直等待？
  zh-Hant: 在表格裡把兩個 SSD 節點都改成 `hdd`。Pod 會將就使用慢速磁碟，還是繼續等待？
