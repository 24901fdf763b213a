id: production-first
kind: write
title:
  en: Combine a required rule and a preference
  zh-Hans: 硬策略与软策略一起用
  zh-Hant: 硬策略與軟策略一起用
topic: preferences
shows: [labels, cheat-sheet, verdicts]
lesson:
  en: |
    A pod often has something that it must have, and something that it would like. This pod requires `disktype=ssd`, and
    prefers `zone=east`:

    ```figure
    nodes:
      node-a: disktype=hdd zone=east
      node-b: disktype=ssd zone=west
      node-c: disktype=ssd zone=east
    place: web
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: disktype, operator: In, values: [ssd]}
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 10
              preference:
                matchExpressions:
                  - {key: zone, operator: In, values: [east]}
    fits: [node-b, node-c]
    lands: [node-c]
    ```

    `node-a` is in the east, but it has no SSD, so it is refused and gets no score at all. Of the two nodes that are
    left, `node-c` matches the preference and wins. `node-b` is the fallback.

    The [required rule](term:required) decides which nodes are allowed. The [preference](term:preference) then ranks the
    allowed nodes. The two may test different labels, or the same one.

    Write both under one `nodeAffinity`, in line with each other:

    ```yaml
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: disktype
                operator: In
                values: [ssd]
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 10
          preference:
            matchExpressions:
              - key: zone
                operator: In
                values: [east]
    ```

    A required rule can't rank nodes. Coming first in `values`, or in the list of terms, earns no points.

    The pod `checkout` takes customers' orders, and belongs on the production machines. If they are full, it may borrow
    a staging machine, where new versions are tried out.
  zh-Hans: |
    Pod 的要求常常分两种：有的必须满足，有的最好满足。图中的 Pod 必须用 `disktype=ssd` 的节点，最好在 `zone=east`：

    ```figure
    ```

    `node-a` 虽然在 east，却没有 SSD，过滤时就被排除了，根本不参与打分。剩下的两个节点中，`node-c` 满足软策略，所以胜出；`node-b` 是备选。

    [硬策略](term:required)决定哪些节点能用，[软策略](term:preference)再给能用的节点排名。两者可以检查不同的标签，也可以检查同一个。

    把它们写在同一个 `nodeAffinity` 下，彼此对齐：

    ```yaml
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: disktype
                operator: In
                values: [ssd]
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 10
          preference:
            matchExpressions:
              - key: zone
                operator: In
                values: [east]
    ```

    硬策略不管排名。写在 `values` 最前面的值、写在最前面的条件组，都不会因此加分。

    `checkout` 这个 Pod 负责处理顾客的订单，应当运行在生产环境（production）的机器上。那些机器满了，也可以借用预发布环境（staging）的机器。
  zh-Hant: |
    Pod 的要求常常分成兩種：有的必須符合，有的最好符合。圖中的 Pod 必須用 `disktype=ssd` 的節點，最好在 `zone=east`：

    ```figure
    ```

    `node-a` 雖然在 east，卻沒有 SSD，過濾時就被排除了，根本不參與評分。剩下的兩個節點中，`node-c` 符合軟策略，所以勝出；`node-b` 是備案。

    [硬策略](term:required)決定哪些節點能用，[軟策略](term:preference)再替能用的節點排名。兩者可以檢查不同的標籤，也可以檢查同一個。

    把它們寫在同一個 `nodeAffinity` 底下，彼此對齊：

    ```yaml
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: disktype
                operator: In
                values: [ssd]
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 10
          preference:
            matchExpressions:
              - key: zone
                operator: In
                values: [east]
    ```

    硬策略不管排名。寫在 `values` 最前面的值、寫在最前面的條件組，都不會因此加分。

    `checkout` 這個 Pod 負責處理顧客的訂單，應該在正式環境（production）的機器上執行。那些機器滿了，也可以借用預備環境（staging）的機器。
nodes:
  node1: environment=staging
  node2: environment=test
  node3: environment=production
  node4:
checks:
  - goal:
      en: Make the pod run on any node whose `environment` is `production` or `staging`, and on no other.
      zh-Hans: 让 Pod 可以调度到所有 `environment` 为 `production` 或 `staging` 的节点，且不会调度到其他节点。
      zh-Hant: 讓 Pod 可以調度到所有 `environment` 為 `production` 或 `staging` 的節點，且不會調度到其他節點。
    allowed: environment in (production,staging)
  - goal:
      en: Make it prefer `production` to `staging`.
      zh-Hans: 两者之中，优先选择 `production`。
      zh-Hant: 兩者之中，優先選擇 `production`。
    ranks: [environment=production, environment=staging]
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: checkout
  spec:
    containers:
      - name: checkout
        image: nginx:1.29
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: checkout
  spec:
    containers:
      - name: checkout
        image: nginx:1.29
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: environment
                  operator: In
                  values: [production, staging]
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
                - key: environment
                  operator: In
                  values: [production]
hints:
  - en: Start with the required rule, under `affinity` and `nodeAffinity`. It needs one expression, with both environments in its `values`.
    zh-Hans: 先在 `affinity` 的 `nodeAffinity` 下写硬策略。一个表达式就够了，`values` 里列出两种环境。
    zh-Hant: 先在 `affinity` 的 `nodeAffinity` 底下寫硬策略。一個運算式就夠了，`values` 裡列出兩種環境。
  - en: Then add one preference under the same `nodeAffinity`. It has the same key, but only `production` in its `values`.
    zh-Hans: 再在同一个 `nodeAffinity` 下加一条软策略：键不变，`values` 里只写 `production`。
    zh-Hant: 再到同一個 `nodeAffinity` 底下加一條軟策略：鍵不變，`values` 裡只寫 `production`。
alsoRight:
  - replace: {"weight: 100": "weight: 1"}
  - spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 10
              preference:
                matchExpressions: [{key: environment, operator: NotIn, values: [staging]}]
mistakes:
  - spec:
      affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: null}}
    message:
      en: The right nodes are allowed, but they tie, because coming first in a list earns no points. Add a preference for production.
      zh-Hans: 能用的节点已经对了，但它们同分：写在列表前面并不会加分。请再加一条软策略，优先选择生产环境。
      zh-Hant: 能用的節點已經對了，但它們同分：寫在列表前面並不會加分。請再加一條軟策略，優先選擇正式環境。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: null
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions: [{key: environment, operator: In, values: [production]}]
            - weight: 50
              preference:
                matchExpressions: [{key: environment, operator: In, values: [staging]}]
    message:
      en: The order is right, but preferences rule no node out. If those two nodes were full, the pod could go to a test machine. Add a required rule.
      zh-Hans: 排名对了，但软策略不排除任何节点。这两个节点一满，Pod 就可能跑到测试机器上。请再加一条硬策略。
      zh-Hant: 排名對了，但軟策略不排除任何節點。這兩個節點一滿，Pod 就可能跑到測試機器上。請再加一條硬策略。
  - spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions: [{key: environment, operator: In, values: [production, staging]}]
    message:
      en: Both environments match your preference, so both get the same points and still tie. Prefer only `production`.
      zh-Hans: 两种环境都满足这条软策略，加的分一样多，结果还是同分。软策略里请只写 `production`。
      zh-Hant: 兩種環境都符合這條軟策略，加的分一樣多，結果還是同分。軟策略裡請只寫 `production`。
why:
  en: The required rule leaves `node1` and `node3`. Only `node3` matches the preference, so it wins. `node1` is still allowed, and takes the pod if `node3` can't.
  zh-Hans: 硬策略留下了 `node1` 和 `node3`，其中只有 `node3` 满足软策略，所以它胜出。`node1` 仍然可用，`node3` 放不下时就轮到它。
  zh-Hant: 硬策略留下了 `node1` 和 `node3`，其中只有 `node3` 符合軟策略，所以由它勝出。`node1` 仍然可用，`node3` 放不下時就輪到它。
whatIf:
  en: In the table, change `node3` to `test`. Where does the pod go? Now change `node1` to `test` too. Does it still get a node?
  zh-Hans: 在表格里把 `node3` 改成 `test`，Pod 会去哪里？再把 `node1` 也改成 `test`，它还能调度出去吗？
  zh-Hant: 在表格裡把 `node3` 改成 `test`，Pod 會去哪裡？再把 `node1` 也改成 `test`，它還分配得到節點嗎？
