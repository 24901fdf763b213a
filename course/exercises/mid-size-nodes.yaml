id: mid-size-nodes
kind: write
title:
  en: Neither small nor huge
  zh-Hans: 不大不小的节点
  zh-Hant: 不大不小的節點
teaches:
  gt-lt:
    name: {en: Gt and Lt, zh-Hans: Gt 与 Lt, zh-Hant: Gt 與 Lt}
    means:
      en: Operators for greater than and less than. They compare a label's value with one integer, and an equal value does not pass.
      zh-Hans: 表示“大于”和“小于”的运算符。它们把标签的值当作整数来比较，相等不算满足。
      zh-Hant: 表示「大於」和「小於」的運算子。它們把標籤的值當成整數來比較，相等不算符合。
    words: [Gt, Lt]
lesson:
  en: |
    `Gt` (greater than) and `Lt` (less than) read a label as an **integer**. Each takes exactly one value, and the bound
    itself does not pass.

    ```yaml
    - key: memory-gb
      operator: Gt
      values: ["16"]
    ```

    Labels are always strings, so the number needs its quotes. A node whose value is not an integer, or that lacks the
    label, never matches.
  zh-Hans: |
    `Gt`（大于）和 `Lt`（小于）把标签当作**整数**来比较。它们都只接受一个值，而且不包含边界本身。

    ```yaml
    - key: memory-gb
      operator: Gt
      values: ["16"]
    ```

    标签永远是字符串，所以数字必须加引号。取值不是整数或者没有该标签的节点，一律不匹配。
  zh-Hant: |
    `Gt`（大於）和 `Lt`（小於）把標籤當成**整數**來比較。它們都只接受一個值，而且不包含邊界本身。

    ```yaml
    - key: memory-gb
      operator: Gt
      values: ["16"]
    ```

    標籤永遠是字串，所以數字必須加上引號。值不是整數或是沒有該標籤的節點，一律不符合。
myth:
  en: "`Gt` and `Lt` compare strings."
  zh-Hans: "`Gt` 和 `Lt` 比较的是字符串。"
  zh-Hant: "`Gt` 和 `Lt` 比較的是字串。"
nodes:
  node1: cores=9
  node2: cores=64
  node3: cores=96
  node4: cores=112
  node5: cores=128
checks:
  - goal:
      en: The pod may run exactly where `cores` is above 64 and below 128.
      zh-Hans: Pod 能且只能运行在 `cores` 大于 64 且小于 128 的节点上。
      zh-Hant: Pod 可以且只能在 `cores` 大於 64 且小於 128 的節點上執行。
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
  - en: A range is two expressions on the same key, in one `matchExpressions`.
    zh-Hans: 一个区间就是同一个键上的两个表达式，写在同一个 `matchExpressions` 里。
    zh-Hant: 一個區間就是同一個鍵上的兩個運算式，寫在同一個 `matchExpressions` 裡。
  - en: Use `Gt` with `["64"]` and `Lt` with `["128"]`.
    zh-Hans: "`Gt` 配 `[\"64\"]`，`Lt` 配 `[\"128\"]`。"
    zh-Hant: "`Gt` 搭配 `[\"64\"]`，`Lt` 搭配 `[\"128\"]`。"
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
      en: Those are only the sizes in today's table. Give the range, and a node with 80 cores will fit too.
      zh-Hans: 这只是表格里现有的规格。写成区间，将来 80 核的节点也能用。
      zh-Hant: 這只是表格裡現有的規格。寫成區間，日後 80 核心的節點也能使用。
  - replace: {"\"64\"": "\"65\""}
    message:
      en: "`Gt` already leaves out its bound, so `Gt 65` refuses 65 as well."
      zh-Hans: "`Gt` 本来就不含边界，所以 `Gt 65` 连 65 也排除了。"
      zh-Hant: "`Gt` 本來就不含邊界，所以 `Gt 65` 連 65 也排除了。"
  - replace: {"\"128\"": "\"127\""}
    message:
      en: "`Lt` already leaves out its bound, so `Lt 127` refuses 127 as well."
      zh-Hans: "`Lt` 本来就不含边界，所以 `Lt 127` 连 127 也排除了。"
      zh-Hant: "`Lt` 本來就不含邊界，所以 `Lt 127` 連 127 也排除了。"
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: cores, operator: Gt, values: ["64"]}]
              - matchExpressions: [{key: cores, operator: Lt, values: ["128"]}]
    message:
      en: Two terms are alternatives, and every number is above 64 or below 128. Put both expressions in one term.
      zh-Hans: 两个条件组之间是“或”的关系，而任何数不是大于 64 就是小于 128。请把两个表达式放进同一组。
      zh-Hant: 兩個條件組之間是「或」的關係，而任何數不是大於 64 就是小於 128。請把兩個運算式放進同一組。
why:
  en: Both expressions must hold, which leaves 65 to 127. As text, `9` would sort after `64` and `112` before it, but these operators compare numbers.
  zh-Hans: 两个表达式必须同时成立，剩下的就是 65 到 127。按字符串排序时 `9` 在 `64` 之后、`112` 在它之前，但这两个操作符比较的是数值。
  zh-Hant: 兩個運算式必須同時成立，剩下的就是 65 到 127。依字串排序時 `9` 在 `64` 之後、`112` 在它之前，但這兩個運算子比較的是數值。
whatIf:
  en: Change `node3` to `cores=96.0`. Is it still in the range?
  zh-Hans: 把 `node3` 改成 `cores=96.0`。它还在区间内吗？
  zh-Hant: 把 `node3` 改成 `cores=96.0`。它還在區間內嗎？
