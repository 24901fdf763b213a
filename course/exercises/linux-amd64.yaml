id: linux-amd64
kind: write
title:
  en: Require two labels with node affinity
  zh-Hans: 用节点亲和性要求两个标签
  zh-Hant: 用節點親和性要求兩個標籤
topic: node-affinity
shows: [labels, pods, apply, cheat-sheet, verdicts]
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
    words: [requiredDuringSchedulingIgnoredDuringExecution, 硬策略, 硬亲和, 硬性要求]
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
    A [nodeSelector](term:node-selector) can only ask for exact values. **Node affinity** can also say "one of these",
    "not this" or "more than". First, learn its shape.

    This pod needs `zone=east` and `disktype=ssd`:

    ```figure
    nodes:
      node-a: zone=east disktype=hdd
      node-b: zone=east disktype=ssd
      node-c: zone=west disktype=ssd
    place: web
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: zone, operator: In, values: [east]}
                  - {key: disktype, operator: In, values: [ssd]}
    fits: [node-b]
    lands: [node-b]
    ```

    Only `node-b` has both. Here is that rule. It goes under `spec`, in line with `containers`:

    ```yaml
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
    ```

    - The long name makes it a **required rule**: the scheduler refuses every node that fails it. Once the pod runs, the
      rule is ignored.
    - Each `- key` starts an **expression**, which tests one label. The `operator` says how: `In` means that the label's
      value must be in `values`.
    - `- matchExpressions` starts a **term**, which is a group of expressions. A node must pass all the expressions in
      the term.

    You needn't memorise this shape. The **Cheat sheet** button shows it whenever you need it.

    The pod `legacy` works only on Linux with an amd64 processor. Every node has a label for its operating system (`os`)
    and one for its processor (`arch`). So far the pod checks only the first.
  zh-Hans: |
    [nodeSelector](term:node-selector) 只能要求标签等于某个值。**节点亲和性**（node affinity）还能表达“几个值之一”“不是某个值”“大于某个数”。这一课先熟悉它的写法。

    图中的 Pod 要求节点同时带有 `zone=east` 和 `disktype=ssd`：

    ```figure
    ```

    两个标签都有的只有 `node-b`。这条规则写在 `spec` 下，与 `containers` 对齐：

    ```yaml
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
    ```

    - 那个很长的字段名表示这是一条**硬策略**（required，也叫硬性规则）：不满足的节点一律排除。Pod 运行起来以后，就不再检查了。
    - 每个 `- key` 是一个**表达式**，负责检查一个标签。`operator` 是操作符，决定怎么检查：`In` 表示标签的值必须在 `values` 里。
    - `- matchExpressions` 下面的几个表达式合起来叫一个**条件组**（term）。节点必须满足组内的所有表达式。

    这些不用背，点**速查表**按钮随时可以查。

    `legacy` 这个 Pod 只能在 amd64 处理器的 Linux 机器上运行。每个节点都自带操作系统（`os`）和处理器架构（`arch`）两个标签，而它目前只检查了前一个。
  zh-Hant: |
    [nodeSelector](term:node-selector) 只能要求標籤等於某個值。**節點親和性**（node affinity）還能表達「幾個值之一」、「不是某個值」、「大於某個數」。這一課先熟悉它的寫法。

    圖中的 Pod 要求節點同時帶有 `zone=east` 和 `disktype=ssd`：

    ```figure
    ```

    兩個標籤都有的只有 `node-b`。這條規則寫在 `spec` 底下，與 `containers` 對齊：

    ```yaml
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
    ```

    - 那個很長的欄位名稱表示這是一條**硬策略**（required，也稱為硬性規則）：不符合的節點一律排除。Pod 開始執行之後，就不再檢查了。
    - 每個 `- key` 是一個**運算式**，負責檢查一個標籤。`operator` 是運算子，決定怎麼檢查：`In` 表示標籤的值必須在 `values` 裡。
    - `- matchExpressions` 底下的幾個運算式合稱一個**條件組**（term）。節點必須符合組內所有的運算式。

    這些不用背，按**速查表**按鈕隨時可以查。

    `legacy` 這個 Pod 只能在 amd64 處理器的 Linux 機器上執行。每個節點都內建作業系統（`os`）和處理器架構（`arch`）兩個標籤，而它目前只檢查了前一個。
nodes:
  node1: kubernetes.io/os=linux kubernetes.io/arch=arm64
  node2: kubernetes.io/os=windows kubernetes.io/arch=amd64
  node3: kubernetes.io/os=linux kubernetes.io/arch=amd64
  node4: kubernetes.io/os=linux kubernetes.io/arch=amd64
checks:
  - goal:
      en: Make the pod run on any node that has both `kubernetes.io/os=linux` and `kubernetes.io/arch=amd64`, and on no other.
      zh-Hans: 让 Pod 可以调度到所有同时带 `kubernetes.io/os=linux` 和 `kubernetes.io/arch=amd64` 的节点，且不会调度到其他节点。
      zh-Hant: 讓 Pod 可以調度到所有同時帶有 `kubernetes.io/os=linux` 和 `kubernetes.io/arch=amd64` 的節點，且不會調度到其他節點。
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
  - en: The file already has an expression for Linux. Add a second one, for the processor.
    zh-Hans: 文件里已经有一个检查 Linux 的表达式，再加一个检查处理器架构的。
    zh-Hant: 檔案裡已經有一個檢查 Linux 的運算式，再加一個檢查處理器架構的。
  - en: Copy the last three lines, from `- key` on, and keep their indentation. In the copy, change the key to `kubernetes.io/arch` and the value to `amd64`.
    zh-Hans: 把从 `- key` 开始的最后三行复制一份，缩进不变，再把键改成 `kubernetes.io/arch`，值改成 `amd64`。
    zh-Hant: 把從 `- key` 開始的最後三行複製一份，縮排不變，再把鍵改成 `kubernetes.io/arch`，值改成 `amd64`。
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
      en: You have written two terms, and a node needs to match only one of them. Delete the second `- matchExpressions:` line, so that both expressions are in one term.
      zh-Hans: 你写成了两个条件组，节点只要满足其中一组就能通过。删掉第二个 `- matchExpressions:` 那一行，让两个表达式在同一组里。
      zh-Hant: 你寫成了兩個條件組，節點只要符合其中一組就能通過。刪掉第二個 `- matchExpressions:` 那一行，讓兩個運算式在同一組裡。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: kubernetes.io/os, operator: In, values: [linux]}
                  - {key: kubernetes.io/arch, operator: NotIn, values: [arm64]}
    message:
      en: That rules out one kind of processor, but there are more kinds than the two in the table. Ask for the one that the pod needs.
      zh-Hans: 这样只排除了一种架构，而处理器架构不止表格里这两种。请直接写出 Pod 需要的那一种。
      zh-Hant: 這樣只排除了一種架構，但處理器架構不只表格裡這兩種。請直接寫出 Pod 需要的那一種。
  - replace: {"key: kubernetes.io/arch": "key: arch"}
    message:
      en: No node has a label named `arch`. Write the whole key, `kubernetes.io/arch`.
      zh-Hans: 没有节点带名为 `arch` 的标签。键要写完整：`kubernetes.io/arch`。
      zh-Hant: 沒有節點帶名為 `arch` 的標籤。鍵要寫完整：`kubernetes.io/arch`。
why:
  en: A node must pass every expression in the term. `node1` has the wrong processor and `node2` the wrong operating system, which leaves `node3` and `node4`. For exact values like these, a `nodeSelector` with two lines does the same job.
  zh-Hans: 节点必须满足条件组里的每个表达式。`node1` 的架构不对，`node2` 的操作系统不对，剩下 `node3` 和 `node4`。像这样只要求确切的值，用两行 `nodeSelector` 也能做到。
  zh-Hant: 節點必須符合條件組裡的每個運算式。`node1` 的架構不對，`node2` 的作業系統不對，剩下 `node3` 和 `node4`。像這樣只要求確切的值，用兩行 `nodeSelector` 也做得到。
whatIf:
  en: Press **Apply**. Then, in the table, change the processor of the pod's node to `arm64`. Does the running pod leave that node?
  zh-Hans: 先点**应用**，再在表格里把 Pod 所在节点的架构改成 `arm64`。已经运行的 Pod 会离开这个节点吗？
  zh-Hant: 先按**套用**，再到表格裡把 Pod 所在節點的架構改成 `arm64`。已經在執行的 Pod 會離開這個節點嗎？
