id: quote-the-values
kind: fix
title:
  en: Put quotes around label values
  zh-Hans: 给标签值加引号
  zh-Hant: 替標籤值加上引號
topic: selectors
shows: [labels, pods, verdicts]
lesson:
  en: |
    You copy a [label](term:label) such as `shared=no` into a `nodeSelector`, and Kubernetes refuses the whole manifest. Why?

    A label's value is always text, also called a *string*. But in [YAML](term:yaml), some values without quotes are not read as text:

    - `8` is read as a number.
    - `true`, `false`, `yes`, `no`, `on` and `off` are read as *booleans*: values that mean true or false.

    Quotes keep a value as text:

    ```yaml
    nodeSelector:
      shared: "no"
    ```

    In the figure, `video` has this `nodeSelector`. One node has `shared=no`, and the other has `shared=false`.

    ```figure
    nodes:
      node-a: shared=false
      node-b: shared=no
    place: video
    spec:
      nodeSelector: {shared: "no"}
    fits: [node-b]
    lands: [node-b]
    ```

    Only `node-b` passes. To you, `no` and `false` mean the same, but the scheduler compares the text letter for letter.

    So write the value just as the node has it, and put quotes around it if it looks like a number or a boolean. Quotes
    around any other label value do no harm.

    The author of the pod `vault` copied three labels from a node, and the manifest is refused.
  zh-Hans: |
    把 `shared=no` 这样的[标签](term:label)抄进 `nodeSelector`，Kubernetes 却拒绝了整份清单。这是为什么？

    标签的值必须是文本，也就是字符串（string）。可是在 [YAML](term:yaml) 里，有些值不加引号就不算字符串：

    - `8` 会被读成数字。
    - `true`、`false`、`yes`、`no`、`on`、`off` 会被读成布尔值（boolean），也就是“真”或“假”。

    加上英文引号，它们才是字符串：

    ```yaml
    nodeSelector:
      shared: "no"
    ```

    下图中的 `video` 用的就是这个 `nodeSelector`。一个节点的标签是 `shared=no`，另一个是 `shared=false`。

    ```figure
    ```

    只有 `node-b` 通过。在我们看来 `no` 和 `false` 是一个意思，但调度器只会逐字比较。

    所以，节点上的值是什么就写什么；看起来像数字或布尔值的，要加上引号。拿不准就加，其他标签值加了引号也没关系。

    Pod `vault` 的作者从节点上抄来了三个标签，结果清单被拒绝了。
  zh-Hant: |
    把 `shared=no` 這樣的[標籤](term:label)抄進 `nodeSelector`，Kubernetes 卻拒絕了整份資訊清單。這是為什麼？

    標籤的值必須是文字，也就是字串（string）。可是在 [YAML](term:yaml) 裡，有些值不加引號就不算字串：

    - `8` 會被讀成數字。
    - `true`、`false`、`yes`、`no`、`on`、`off` 會被讀成布林值（boolean），也就是「真」或「假」。

    加上半形引號，它們才是字串：

    ```yaml
    nodeSelector:
      shared: "no"
    ```

    下圖中的 `video` 用的就是這個 `nodeSelector`。一個節點的標籤是 `shared=no`，另一個是 `shared=false`。

    ```figure
    ```

    只有 `node-b` 通過。在我們看來 `no` 和 `false` 是同一個意思，但調度器只會逐字比對。

    所以，節點上的值是什麼就寫什麼；看起來像數字或布林值的，要加上引號。不確定就加，其他標籤值加了引號也沒關係。

    Pod `vault` 的作者從節點上抄了三個標籤，結果資訊清單被拒絕了。
myth:
  en: In a label, `yes` and `true` mean the same.
  zh-Hans: 在标签里，`yes` 和 `true` 是一回事。
  zh-Hant: 在標籤裡，`yes` 和 `true` 是同一回事。
truth:
  en: Label values are compared as text, so `yes` matches only `yes`.
  zh-Hans: 标签值是按字符串比较的，`yes` 只能匹配 `yes`。
  zh-Hant: 標籤值是當成字串來比對的，`yes` 只會符合 `yes`。
nodes:
  node1: encrypted=true backup=no rack=3
  node2: encrypted=true backup=yes rack=3
  node3: encrypted=true backup=true rack=3
checks:
  - goal:
      en: Fix the manifest, so that the pod can run on any node with all of `encrypted=true`, `backup=yes` and `rack=3`, and on no other.
      zh-Hans: 修好清单，让 Pod 可以调度到所有同时带 `encrypted=true`、`backup=yes` 和 `rack=3` 的节点，且不会调度到其他节点。
      zh-Hant: 修正資訊清單，讓 Pod 可以調度到所有同時帶有 `encrypted=true`、`backup=yes` 與 `rack=3` 的節點，而且不會調度到其他節點。
    allowed: encrypted=true,backup=yes,rack=3
starter:
  replace: {'"': ""}
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: vault
  spec:
    containers:
      - name: vault
        image: nginx:1.29
    nodeSelector:
      encrypted: "true"
      backup: "yes"
      rack: "3"
hints:
  - en: The editor underlines each value that isn't read as text.
    zh-Hans: 没被读成字符串的值，编辑器都画了下划线。
    zh-Hant: 沒被讀成字串的值，編輯器都畫了底線。
  - en: 'Put quotes around all three values, as in `rack: "3"`, and change nothing else.'
    zh-Hans: '给三个值都加上引号，比如 `rack: "3"`，其他不用改。'
    zh-Hant: '三個值都加上引號，例如 `rack: "3"`，其他不必改。'
alsoRight:
  - replace: {'"': "'"}
mistakes:
  - replace: {'"yes"': '"true"'}
    message:
      en: As text, `"true"` and `"yes"` are different values. The label to ask for is `backup=yes`.
      zh-Hans: 作为字符串，`"true"` 和 `"yes"` 是两个不同的值。这里要的标签是 `backup=yes`。
      zh-Hant: 當成字串時，`"true"` 和 `"yes"` 是兩個不同的值。這裡要的標籤是 `backup=yes`。
  - spec: {nodeSelector: {rack: null}}
    message:
      en: Without the `rack` line the error is gone, but the pod could run in any rack. Keep the line, and put quotes around the number.
      zh-Hans: 删掉 `rack` 这一行，报错是没了，但 Pod 也就可以去任何机架了。请保留这一行，给数字加上引号。
      zh-Hant: 刪掉 `rack` 這一行，錯誤是不見了，但 Pod 也就可以去任何機架了。請保留這一行，替數字加上引號。
why:
  en: With quotes, all three values are text, so Kubernetes accepts the manifest. Only `node2` has all three labels. `node3` is ruled out because `backup=true` is not the same text as `backup=yes`.
  zh-Hans: 加上引号后，三个值都是字符串，Kubernetes 就接受了这份清单。三个标签都符合的只有 `node2`。`node3` 被排除，是因为 `backup=true` 和 `backup=yes` 的写法不同。
  zh-Hant: 加上引號後，三個值都是字串，Kubernetes 就接受了這份資訊清單。三個標籤都符合的只有 `node2`。`node3` 被排除，是因為 `backup=true` 和 `backup=yes` 的寫法不同。
whatIf:
  en: Change `"3"` to `"03"`. It is the same number but different text, so no node matches, and the pod would be Pending.
  zh-Hans: 把 `"3"` 改成 `"03"`。数值没变，字符串却不同了，于是没有节点匹配，Pod 会是 Pending。
  zh-Hant: 把 `"3"` 改成 `"03"`。數值沒變，字串卻不同了，於是沒有節點符合，Pod 會是 Pending。
