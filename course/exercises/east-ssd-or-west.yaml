id: east-ssd-or-west
kind: write
title:
  en: This and that, or the other
  zh-Hans: “与”和“或”
  zh-Hant: 「且」與「或」
lesson:
  en: |
    Required node affinity is an **OR of ANDs**. Each entry of `nodeSelectorTerms` is one *term*, a way to qualify. A
    node needs just one term, but all the expressions within it.

    ```yaml
    nodeSelectorTerms:
      - matchExpressions: [A, B]  # A AND B
      - matchExpressions: [C]     # OR C
    ```

    One dash makes the difference: `- matchExpressions` starts another term, and `- key` adds to this one.
  zh-Hans: |
    硬性节点亲和性的结构是**先“与”后“或”**。`nodeSelectorTerms` 的每一项是一个**条件组**，代表一种入选方式：节点只需满足其中一个条件组，但必须满足该条件组里的所有表达式。

    ```yaml
    nodeSelectorTerms:
      - matchExpressions: [A, B]  # A AND B
      - matchExpressions: [C]     # OR C
    ```

    差别只在一个短横线：`- matchExpressions` 开始一个新的条件组，`- key` 则是给当前的条件组追加条件。
  zh-Hant: |
    硬性節點親和性的結構是**先「且」後「或」**。`nodeSelectorTerms` 的每一項是一個**條件組**，代表一種入選方式：節點只需符合其中一個條件組，但必須符合該條件組裡的所有運算式。

    ```yaml
    nodeSelectorTerms:
      - matchExpressions: [A, B]  # A AND B
      - matchExpressions: [C]     # OR C
    ```

    差別只在一個連字號：`- matchExpressions` 開始一個新的條件組，`- key` 則是替目前的條件組追加條件。
nodes:
  node1: zone=east disktype=hdd
  node2: zone=east disktype=ssd
  node3: zone=west disktype=hdd
  node4: zone=north disktype=ssd
checks:
  - goal:
      en: The pod may run exactly where `zone=east` and `disktype=ssd`, or where `zone=west`.
      zh-Hans: Pod 能且只能运行在两类节点上：`zone=east` 且 `disktype=ssd`，或者 `zone=west`。
      zh-Hant: Pod 可以且只能在兩類節點上執行：`zone=east` 且 `disktype=ssd`，或是 `zone=west`。
    allowed: ["zone=east,disktype=ssd", zone=west]
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: search
  spec:
    containers:
      - name: search
        image: nginx:1.29
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: search
  spec:
    containers:
      - name: search
        image: nginx:1.29
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: zone
                  operator: In
                  values: [east]
                - key: disktype
                  operator: In
                  values: [ssd]
            - matchExpressions:
                - key: zone
                  operator: In
                  values: [west]
hints:
  - en: There are two ways to qualify, so you need two terms.
    zh-Hans: 有两种入选方式，所以需要两个条件组。
    zh-Hant: 有兩種入選方式，所以需要兩個條件組。
  - en: The first term has two expressions, for `east` and `ssd`. The second has one, for `west`.
    zh-Hans: 第一个条件组有两个表达式，对应 `east` 和 `ssd`；第二个只有一个，对应 `west`。
    zh-Hant: 第一個條件組有兩個運算式，對應 `east` 和 `ssd`；第二個只有一個，對應 `west`。
alsoRight:
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: zone, operator: In, values: [west]}]
              - matchExpressions:
                  - {key: zone, operator: In, values: [east, west]}
                  - {key: disktype, operator: In, values: [ssd]}
mistakes:
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: zone, operator: In, values: [east, west]}
                  - {key: disktype, operator: In, values: [ssd]}
    message:
      en: That asks for an SSD in the west too. The west needs a term of its own.
      zh-Hans: 这样连 west 的节点也要求 SSD 了。west 需要单独的一个条件组。
      zh-Hant: 這樣連 west 的節點也要求 SSD 了。west 需要獨立的一個條件組。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: zone, operator: In, values: [east]}]
              - matchExpressions: [{key: disktype, operator: In, values: [ssd]}]
              - matchExpressions: [{key: zone, operator: In, values: [west]}]
    message:
      en: With three terms, any one label is enough. `east` and `ssd` belong in the same term.
      zh-Hans: 写成三个条件组，满足任意一个标签就够了。`east` 和 `ssd` 应当放在同一个条件组里。
      zh-Hant: 寫成三個條件組，符合任何一個標籤就夠了。`east` 和 `ssd` 應該放在同一個條件組裡。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: zone, operator: In, values: [east]}
                  - {key: disktype, operator: In, values: [ssd]}
                  - {key: zone, operator: In, values: [west]}
    message:
      en: In one term all three must hold, and no node is in two zones. Start a second term for the west.
      zh-Hans: 写在同一个条件组里，三个条件必须同时成立，而节点不可能同时属于两个可用区。请为 west 另起一个条件组。
      zh-Hant: 寫在同一個條件組裡，三個條件必須同時成立，但節點不可能同時屬於兩個可用區。請為 west 另起一個條件組。
why:
  en: "`node2` passes the first term and `node3` the second. `node1` and `node4` each pass half of a term, which counts for nothing."
  zh-Hans: "`node2` 满足第一个条件组，`node3` 满足第二个。`node1` 和 `node4` 都只满足了某一个条件组的一半，这不算数。"
  zh-Hant: "`node2` 符合第一個條件組，`node3` 符合第二個。`node1` 和 `node4` 都只符合某一個條件組的一半，這不算數。"
whatIf:
  en: Add a `nodeSelector` for `disktype=ssd` as well. Is it joined to the terms by AND or by OR?
  zh-Hans: 再加一个 `disktype=ssd` 的 `nodeSelector`。它和这些条件组之间是“与”还是“或”？
  zh-Hant: 再加一個 `disktype=ssd` 的 `nodeSelector`。它和這些條件組之間是「且」還是「或」？
