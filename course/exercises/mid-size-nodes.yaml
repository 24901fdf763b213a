id: mid-size-nodes
kind: write
title:
  en: Compare numbers with Gt and Lt
  zh-Hans: 用 Gt 和 Lt 比较数值
  zh-Hant: 用 Gt 和 Lt 比較數值
topic: node-affinity
shows: [labels, cheat-sheet, verdicts]
teaches:
  gt-lt:
    name: {en: Gt and Lt, zh-Hans: Gt 与 Lt, zh-Hant: Gt 與 Lt}
    means:
      en: Operators for greater than and less than. They compare a label's value with one integer, and an equal value does not pass.
      zh-Hans: 表示“大于”和“小于”的操作符。它们把标签的值当作整数来比较，相等不算满足。
      zh-Hant: 表示「大於」和「小於」的運算子。它們把標籤的值當成整數來比較，相等不算符合。
    words: [Gt, Lt]
lesson:
  en: |
    Some labels hold a number, such as a machine's size. You could list every good size with `In`, but the list would
    miss any new size that you buy. It is better to say "more than".

    This pod needs a node whose `memory-gb` label is greater than 16:

    ```figure
    nodes:
      node-a: memory-gb=8
      node-b: memory-gb=16
      node-c: memory-gb=100
    place: web
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: memory-gb, operator: Gt, values: ["16"]}
    fits: [node-c]
    lands: [node-c]
    ```

    Only `node-c` passes. `node-b` is refused, because 16 is not greater than 16. The [expression](term:expression) goes
    under `matchExpressions`, as before:

    ```yaml
    - key: memory-gb
      operator: Gt
      values: ["16"]
    ```

    **`Gt`** means greater than, and **`Lt`** means less than. For both:

    - Give exactly one value, a whole number, and put it in quotes. Without them, Kubernetes refuses the manifest.
    - A node with exactly that number does not pass.
    - A node does not pass if it lacks the label, or if the value is not a whole number, such as `32GB`.

    The pod `solver` is too slow on small machines, and the largest ones are kept for other work. The label `cores` says
    how many processor cores each node has.
  zh-Hans: |
    有些标签的值是数字，比如机器的规格。用 `In` 把合适的规格一一列出也行，可一旦买了新规格的机器，列表就漏了。不如直接说“大于多少”。

    图中的 Pod 要求节点的 `memory-gb` 标签大于 16：

    ```figure
    ```

    只有 `node-c` 通过。16 并不大于 16，所以 `node-b` 也被排除了。这个[表达式](term:expression)和之前一样，写在 `matchExpressions` 下：

    ```yaml
    - key: memory-gb
      operator: Gt
      values: ["16"]
    ```

    **`Gt`** 是大于（greater than），**`Lt`** 是小于（less than）。使用时注意三点：

    - 只能写一个整数，而且要加引号，否则 Kubernetes 会拒绝这份清单。
    - 节点的值正好等于这个数，不算通过。
    - 节点没有这个标签，或者值不是整数（如 `32GB`），也不能通过。

    `solver` 这个 Pod 在小机器上跑得太慢，而最大的机器要留给别的任务。节点的 `cores` 标签写着处理器的核数。
  zh-Hant: |
    有些標籤的值是數字，例如機器的規格。用 `In` 把合適的規格一一列出也可以，但只要買了新規格的機器，列表就漏掉了。不如直接說「大於多少」。

    圖中的 Pod 要求節點的 `memory-gb` 標籤大於 16：

    ```figure
    ```

    只有 `node-c` 通過。16 並不大於 16，所以 `node-b` 也被排除了。這個[運算式](term:expression)和之前一樣，寫在 `matchExpressions` 底下：

    ```yaml
    - key: memory-gb
      operator: Gt
      values: ["16"]
    ```

    **`Gt`** 是大於（greater than），**`Lt`** 是小於（less than）。使用時請注意三點：

    - 只能寫一個整數，而且要加引號，否則 Kubernetes 會拒絕這份資訊清單。
    - 節點的值剛好等於這個數，不算通過。
    - 節點沒有這個標籤，或是值不是整數（如 `32GB`），也不能通過。

    `solver` 這個 Pod 在小機器上跑得太慢，而最大的機器要留給別的工作。節點的 `cores` 標籤寫著處理器的核心數。
myth:
  en: "`Gt` and `Lt` compare values as text, character by character."
  zh-Hans: "`Gt` 和 `Lt` 把值当作字符串，逐个字符比较。"
  zh-Hant: "`Gt` 和 `Lt` 把值當成字串，逐一比較字元。"
truth:
  en: They compare whole numbers, so 100 is greater than 16.
  zh-Hans: 它们按整数比较，所以 100 大于 16。
  zh-Hant: 它們以整數比較，所以 100 大於 16。
nodes:
  node1: cores=9
  node2: cores=64
  node3: cores=96
  node4: cores=112
  node5: cores=128
checks:
  - goal:
      en: Make the pod run on any node whose `cores` is greater than 64 and less than 128, and on no other.
      zh-Hans: 让 Pod 可以调度到所有 `cores` 大于 64 且小于 128 的节点，且不会调度到其他节点。
      zh-Hant: 讓 Pod 可以調度到所有 `cores` 大於 64 且小於 128 的節點，且不會調度到其他節點。
    allowed: cores>64,cores<128
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: solver
  spec:
    containers:
      - name: solver
        image: example/solver:3
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: solver
  spec:
    containers:
      - name: solver
        image: example/solver:3
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: cores
                  operator: Gt
                  values: ["64"]
                - key: cores
                  operator: Lt
                  values: ["128"]
hints:
  - en: You need two expressions with the key `cores`, in one `matchExpressions`. The **Cheat sheet** shows the lines that go above them.
    zh-Hans: 需要两个键为 `cores` 的表达式，写在同一个 `matchExpressions` 里。外面那几层怎么写，可以看**速查表**。
    zh-Hant: 需要兩個鍵為 `cores` 的運算式，寫在同一個 `matchExpressions` 裡。外面那幾層怎麼寫，可以看**速查表**。
  - en: Use `Gt` with `["64"]` in one expression, and `Lt` with `["128"]` in the other.
    zh-Hans: 一个表达式用 `Gt` 和 `["64"]`，另一个用 `Lt` 和 `["128"]`。
    zh-Hant: 一個運算式用 `Gt` 和 `["64"]`，另一個用 `Lt` 和 `["128"]`。
alsoRight:
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: cores, operator: Lt, values: ["128"]}
                  - {key: cores, operator: Gt, values: ["64"]}
                  - {key: cores, operator: Exists}
mistakes:
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: cores, operator: In, values: ["96", "112"]}]
    message:
      en: That lists only the sizes in today's table, so a new node with 80 cores would be refused. Give the range with `Gt` and `Lt`.
      zh-Hans: 这只列出了表格里现有的规格，将来加一个 80 核的节点就用不上了。请用 `Gt` 和 `Lt` 写出范围。
      zh-Hant: 這只列出了表格裡現有的規格，日後加一個 80 核心的節點就用不到了。請用 `Gt` 和 `Lt` 寫出範圍。
  - replace: {"\"64\"": "\"65\""}
    message:
      en: "`Gt 65` refuses a node with exactly 65 cores, which the goal allows. `Gt` already leaves out the number that you give it."
      zh-Hans: "`Gt 65` 会排除正好 65 核的节点，而目标允许它。`Gt` 本来就不包含你写的那个数，不必再加一。"
      zh-Hant: "`Gt 65` 會排除剛好 65 核心的節點，但目標允許它。`Gt` 本來就不包含你寫的那個數，不必再加一。"
  - replace: {"\"128\"": "\"127\""}
    message:
      en: "`Lt 127` refuses a node with exactly 127 cores, which the goal allows. `Lt` already leaves out the number that you give it."
      zh-Hans: "`Lt 127` 会排除正好 127 核的节点，而目标允许它。`Lt` 本来就不包含你写的那个数，不必再减一。"
      zh-Hant: "`Lt 127` 會排除剛好 127 核心的節點，但目標允許它。`Lt` 本來就不包含你寫的那個數，不必再減一。"
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: cores, operator: Gt, values: ["64"]}]
              - matchExpressions: [{key: cores, operator: Lt, values: ["128"]}]
    message:
      en: You have written two terms, and a node needs to match only one. Every number is above 64 or below 128, so every size passes. Put both expressions in one term.
      zh-Hans: 你写成了两个条件组，节点满足一组就能通过。而任何数都至少满足“大于 64”和“小于 128”中的一个，所以什么规格都能通过。请把两个表达式放进同一组。
      zh-Hant: 你寫成了兩個條件組，節點符合一組就能通過。而任何數都至少符合「大於 64」和「小於 128」其中之一，所以什麼規格都能通過。請把兩個運算式放進同一組。
why:
  en: "A node must pass both expressions, which leaves the sizes from 65 to 127: here `node3` and `node4`. `node2` has exactly 64 cores and `node5` exactly 128, so both are refused."
  zh-Hans: 节点必须同时满足两个表达式，也就是 65 到 127 核，这里是 `node3` 和 `node4`。`node2` 正好 64 核，`node5` 正好 128 核，都被排除。
  zh-Hant: 節點必須同時符合兩個運算式，也就是 65 到 127 核心，這裡是 `node3` 和 `node4`。`node2` 剛好 64 核心，`node5` 剛好 128 核心，都被排除。
whatIf:
  en: In the table, change the `cores` of `node3` to `96.0`. Does the node still pass?
  zh-Hans: 在表格里把 `node3` 的 `cores` 改成 `96.0`。它还能通过吗？
  zh-Hant: 在表格裡把 `node3` 的 `cores` 改成 `96.0`。它還能通過嗎？
