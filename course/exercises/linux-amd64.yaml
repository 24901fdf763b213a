id: linux-amd64
kind: write
title:
  en: Linux on amd64
  zh-Hans: Linux 加 amd64
  zh-Hant: Linux 加 amd64
teaches:
  node-affinity:
    name: {en: node affinity, zh-Hans: 节点亲和性, zh-Hant: 節點親和性}
    means:
      en: "A pod's rules about the labels of its node. It can say more than a `nodeSelector`: one of several values, not this value, or more than a number."
      zh-Hans: Pod 对节点标签提出的规则。它比 `nodeSelector` 更灵活，能表达“几个值之一”“不是某个值”“大于某个数”。
      zh-Hant: Pod 對節點標籤提出的規則。它比 `nodeSelector` 更有彈性，能表達「幾個值之一」、「不是某個值」、「大於某個數」。
    words: [affinity, nodeAffinity, 亲和, 親和]
  required:
    name: {en: required rule, zh-Hans: 硬策略（required）, zh-Hant: 硬策略（required）}
    means:
      en: A rule that a node must meet. The scheduler checks it once, when it places the pod. If no node meets it, the pod waits.
      zh-Hans: 节点必须满足的规则，只在调度时检查。没有节点满足，Pod 就一直等待。
      zh-Hant: 節點必須滿足的規則，只在調度時檢查。沒有節點滿足，Pod 就一直等待。
    words: [requiredDuringSchedulingIgnoredDuringExecution, 硬策略]
  expression:
    name: {en: expression, zh-Hans: 表达式, zh-Hant: 運算式}
    means:
      en: "One condition on a label: a `key`, an `operator` such as `In`, and usually `values`. All the expressions in one `matchExpressions` must hold."
      zh-Hans: 针对某个标签的一个条件，由 `key`、`operator`（如 `In`）和通常要写的 `values` 组成。同一个 `matchExpressions` 里的表达式必须全部成立。
      zh-Hant: 針對某個標籤的一個條件，由 `key`、`operator`（如 `In`）和通常要寫的 `values` 組成。同一個 `matchExpressions` 裡的運算式必須全部成立。
    words: [matchExpressions, 表达式, 運算式]
  term:
    name: {en: term, zh-Hans: 条件组（term）, zh-Hant: 條件組（term）}
    means:
      en: "One item of `nodeSelectorTerms`: a group of expressions. A node needs to match only one of the terms."
      zh-Hans: "`nodeSelectorTerms` 列表中的一项，也就是一组表达式。节点只要满足其中一组即可。"
      zh-Hant: "`nodeSelectorTerms` 列表中的一項，也就是一組運算式。節點只要滿足其中一組即可。"
    words: [nodeSelectorTerms, 条件组, 條件組]
lesson:
  en: |
    **Node affinity** is `nodeSelector` with more to say. Each *expression* tests one label, and a node must pass all
    the expressions in a list.

    ```yaml
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: zone
                  operator: In
                  values: [east]
    ```

    The long name means what it says: required when the pod is scheduled, ignored once it runs.

    The kubelet labels every node with its operating system and processor. This image is built for one pair of them
    only.
  zh-Hans: |
    **节点亲和性**是表达能力更强的 `nodeSelector`。每个*表达式*检查一个标签，节点必须通过列表里的所有表达式。

    ```yaml
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: zone
                  operator: In
                  values: [east]
    ```

    这个很长的字段名就是字面意思：调度时必须满足，运行后不再理会。

    kubelet 会给每个节点打上操作系统和处理器架构的标签。这个镜像只为其中一种组合构建。
  zh-Hant: |
    **節點親和性**是表達能力更強的 `nodeSelector`。每個*運算式*檢查一個標籤，節點必須通過清單裡的所有運算式。

    ```yaml
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: zone
                  operator: In
                  values: [east]
    ```

    這個很長的欄位名稱就是字面上的意思：調度時必須符合，執行後不再理會。

    kubelet 會替每個節點加上作業系統和處理器架構的標籤。這個映像檔只為其中一種組合建置。
nodes:
  node1: kubernetes.io/os=linux kubernetes.io/arch=arm64
  node2: kubernetes.io/os=windows kubernetes.io/arch=amd64
  node3: kubernetes.io/os=linux kubernetes.io/arch=amd64
  node4: kubernetes.io/os=linux kubernetes.io/arch=amd64
checks:
  - goal:
      en: The pod may run exactly where `kubernetes.io/os=linux` and `kubernetes.io/arch=amd64`.
      zh-Hans: Pod 能且只能运行在同时满足 `kubernetes.io/os=linux` 和 `kubernetes.io/arch=amd64` 的节点上。
      zh-Hant: Pod 可以且只能在同時符合 `kubernetes.io/os=linux` 和 `kubernetes.io/arch=amd64` 的節點上執行。
    allowed: kubernetes.io/os=linux,kubernetes.io/arch=amd64
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: legacy
  spec:
    containers:
      - name: legacy
        image: example/legacy:2
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: kubernetes.io/os
                  operator: In
                  values: [linux]
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: legacy
  spec:
    containers:
      - name: legacy
        image: example/legacy:2
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: kubernetes.io/os
                  operator: In
                  values: [linux]
                - key: kubernetes.io/arch
                  operator: In
                  values: [amd64]
hints:
  - en: The starter already asks for Linux. It needs a second expression, for the processor.
    zh-Hans: 初始清单已经要求了 Linux，还需要一个针对处理器架构的表达式。
    zh-Hant: 初始的資訊清單已經要求了 Linux，還需要一個針對處理器架構的運算式。
  - en: "Add `- key: kubernetes.io/arch` to the same `matchExpressions` list, with its own `operator` and `values`."
    zh-Hans: "在同一个 `matchExpressions` 列表里添加 `- key: kubernetes.io/arch`，并写上它自己的 `operator` 和 `values`。"
    zh-Hant: "在同一個 `matchExpressions` 清單裡加上 `- key: kubernetes.io/arch`，並寫上它自己的 `operator` 和 `values`。"
alsoRight:
  - spec:
      affinity: null
      nodeSelector: {kubernetes.io/os: linux, kubernetes.io/arch: amd64}
mistakes:
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: kubernetes.io/os, operator: In, values: [linux]}]
              - matchExpressions: [{key: kubernetes.io/arch, operator: In, values: [amd64]}]
    message:
      en: Two entries of `nodeSelectorTerms` are alternatives, so either label is enough. Put both expressions in one `matchExpressions`.
      zh-Hans: "`nodeSelectorTerms` 里的两项是“或”的关系，满足一个标签就够了。请把两个表达式放进同一个 `matchExpressions`。"
      zh-Hant: "`nodeSelectorTerms` 裡的兩項是「或」的關係，符合一個標籤就夠了。請把兩個運算式放進同一個 `matchExpressions`。"
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: kubernetes.io/os, operator: In, values: [linux]}
                  - {key: kubernetes.io/arch, operator: NotIn, values: [arm64]}
    message:
      en: There are more processors than the two in the table. Name the one that you need.
      zh-Hans: 处理器架构不止表格里这两种。请直接写出你需要的那一种。
      zh-Hant: 處理器架構不只表格裡這兩種。請直接寫出你需要的那一種。
why:
  en: Expressions in one list are joined by AND, so only a node with both labels passes. For exact values like these, a `nodeSelector` with two lines does the same.
  zh-Hans: 同一列表里的表达式是“与”的关系，只有两个标签都符合的节点才能通过。像这样只比较确切取值时，两行的 `nodeSelector` 效果相同。
  zh-Hant: 同一個清單裡的運算式是「且」的關係，只有兩個標籤都符合的節點才能通過。像這樣只比對確切的值時，兩行的 `nodeSelector` 效果相同。
whatIf:
  en: Apply the pod, then change its node to `arm64` in the table. Does the pod leave?
  zh-Hans: 先应用（Apply）这个 Pod，再在表格里把它所在的节点改成 `arm64`。Pod 会离开吗？
  zh-Hant: 先套用（Apply）這個 Pod，再到表格裡把它所在的節點改成 `arm64`。Pod 會離開嗎？
