id: quote-the-values
kind: fix
title:
  en: When yes isn't text
  zh-Hans: yes 不是字符串
  zh-Hant: yes 不是字串
lesson:
  en: |
    A label's value is always text. YAML, though, reads a bare `true`, `yes`, `no` or `on` as a boolean, and `3` as a
    number. Kubernetes then refuses the whole manifest. Quotes keep a value as text:

    ```yaml
    nodeSelector:
      spot: "no"
    ```

    This pod's author copied three labels from a node, just as they stood. Mend the manifest.
  zh-Hans: |
    标签的值永远是字符串。可是 YAML 会把不带引号的 `true`、`yes`、`no`、`on` 读成布尔值，把 `3` 读成数字，Kubernetes 因此会拒绝整份清单。加上引号，值才是字符串：

    ```yaml
    nodeSelector:
      spot: "no"
    ```

    这个 Pod 的作者从节点上原样抄来了三个标签。请修好这份清单。
  zh-Hant: |
    標籤的值一定是字串。可是 YAML 會把沒加引號的 `true`、`yes`、`no`、`on` 讀成布林值，把 `3` 讀成數字，Kubernetes 因此會拒絕整份檔案。加上引號，值才會是字串：

    ```yaml
    nodeSelector:
      spot: "no"
    ```

    這個 Pod 的作者從節點上原封不動抄了三個標籤。請修正這份 YAML。
myth:
  en: In a label, `yes` and `true` mean the same.
  zh-Hans: 在标签里，`yes` 和 `true` 是一回事。
  zh-Hant: 在標籤裡，`yes` 和 `true` 是同一回事。
nodes:
  node1: encrypted=true backup=no rack=3
  node2: encrypted=true backup=yes rack=3
  node3: encrypted=true backup=true rack=3
checks:
  - goal:
      en: The pod may run exactly where `encrypted=true`, `backup=yes` and `rack=3`.
      zh-Hans: Pod 能且只能运行在同时满足 `encrypted=true`、`backup=yes` 和 `rack=3` 的节点上。
      zh-Hant: Pod 可以且只能在同時符合 `encrypted=true`、`backup=yes` 與 `rack=3` 的節點上執行。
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
  - en: The editor underlines each value that isn't text.
    zh-Hans: 编辑器会给每个不是字符串的值画上下划线。
    zh-Hant: 編輯器會在每個不是字串的值底下畫線。
  - en: Put quotes around all three values, and change nothing else.
    zh-Hans: 给三个值都加上引号，其他不用改。
    zh-Hant: 三個值都加上引號，其他不必改。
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
      en: Without the `rack` line the error is gone, and so is the rule. Keep the line and quote the number.
      zh-Hans: 删掉 `rack` 这一行，报错没了，规则也没了。请保留这一行，给数字加上引号。
      zh-Hant: 刪掉 `rack` 這一行，錯誤不見了，規則也不見了。請保留這一行，替數字加上引號。
why:
  en: With quotes, each value reaches Kubernetes as the text that you typed. It is then compared letter for letter, which is why `node3`, with `backup=true`, is left out.
  zh-Hans: 加上引号后，每个值都会按你输入的原文交给 Kubernetes。之后是逐字比较，所以 `backup=true` 的 `node3` 被排除了。
  zh-Hant: 加上引號後，每個值都會照你輸入的文字交給 Kubernetes。接著是逐字比對，所以 `backup=true` 的 `node3` 被排除了。
whatIf:
  en: Change `"3"` to `"03"`. It is the same number, but is it the same text?
  zh-Hans: 把 `"3"` 改成 `"03"`。数值没变，可它们还是同一个字符串吗？
  zh-Hant: 把 `"3"` 改成 `"03"`。數值沒變，但它們還是同一個字串嗎？
