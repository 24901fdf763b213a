id: copied-from-a-blog
kind: fix
title:
  en: Copied from a blog
  zh-Hans: 从博客抄来的 YAML
  zh-Hant: 從部落格抄來的 YAML
lesson:
  en: |
    Samples on the web aren't always tried before they are posted. Three things to know when one is refused:

    A YAML comment starts with `#`. Names are case-sensitive, operators included. And node affinity has only two modes,
    `required…` and `preferred…`, which both end in `IgnoredDuringExecution`: the rule is checked when the pod is
    placed, and a running pod stays where it is.

    This sample gets all three wrong. Mend one, and the editor shows the next.
  zh-Hans: |
    网上的示例未必都实际运行过。遇到被拒绝的示例时，记住三点：

    YAML 的注释以 `#` 开头。名称区分大小写，操作符也不例外。节点亲和性只有 `required…` 和 `preferred…` 两种模式，都以 `IgnoredDuringExecution` 结尾：规则只在安排 Pod 时检查，已在运行的 Pod 不受影响。

    这份示例三点全错。改好一处，编辑器就会指出下一处。
  zh-Hant: |
    網路上的範例不一定都實際跑過。遇到被拒絕的範例時，請記住三件事：

    YAML 的註解以 `#` 開頭。名稱有大小寫之分，運算子也一樣。節點親和性只有 `required…` 與 `preferred…` 兩種模式，結尾都是 `IgnoredDuringExecution`：規則只在安排 Pod 時檢查，執行中的 Pod 不受影響。

    這份範例三件事全錯。改好一處，編輯器就會指出下一處。
myth:
  en: There is a third mode, `requiredDuringSchedulingRequiredDuringExecution`.
  zh-Hans: 还有第三种模式 `requiredDuringSchedulingRequiredDuringExecution`。
  zh-Hant: 還有第三種模式 `requiredDuringSchedulingRequiredDuringExecution`。
nodes:
  node1: color=blue size=small
  node2: color=green size=large
  node3: color=red size=large
  node4: color=blue size=large
checks:
  - goal:
      en: The pod may run exactly where `color` is `blue` or `red`, and `size` is `large`.
      zh-Hans: Pod 能且只能运行在 `color` 为 `blue` 或 `red`、且 `size` 为 `large` 的节点上。
      zh-Hant: Pod 可以且只能在 `color` 為 `blue` 或 `red`，而且 `size` 為 `large` 的節點上執行。
    allowed: color in (blue,red),size=large
starter:
  replace:
    "# big": "// big"
    IgnoredDuringExecution: RequiredDuringExecution
    "operator: In\n                values: [large]": "operator: in\n                values: [large]"
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: gallery
  spec:
    containers:
      - name: gallery
        image: nginx:1.29
    affinity:
      nodeAffinity: # big nodes only
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: color
                  operator: In
                  values: [blue, red]
                - key: size
                  operator: In
                  values: [large]
hints:
  - en: YAML takes `// big nodes only` for a value. Write `#` in place of `//`.
    zh-Hans: YAML 会把 `// big nodes only` 当成一个值。请把 `//` 换成 `#`。
    zh-Hant: YAML 會把 `// big nodes only` 當成一個值。請把 `//` 換成 `#`。
  - en: The long field name must end in `IgnoredDuringExecution`.
    zh-Hans: 那个很长的字段名必须以 `IgnoredDuringExecution` 结尾。
    zh-Hant: 那個很長的欄位名稱必須以 `IgnoredDuringExecution` 結尾。
  - en: The operator is `In`, with a capital.
    zh-Hans: 操作符是 `In`，首字母要大写。
    zh-Hant: 運算子是 `In`，第一個字母要大寫。
alsoRight:
  - spec:
      nodeSelector: {size: large}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: color, operator: In, values: [red, blue]}]
mistakes:
  - replace: {IgnoredDuringExecution: RequiredDuringExecution}
    message:
      en: Kubernetes refuses a field that it doesn't know, and no mode ends in `RequiredDuringExecution`.
      zh-Hans: Kubernetes 会拒绝不认识的字段，而且没有任何模式以 `RequiredDuringExecution` 结尾。
      zh-Hant: Kubernetes 會拒絕不認得的欄位，而且沒有任何模式以 `RequiredDuringExecution` 結尾。
  - replace: {"              - key: size": "          - matchExpressions:\n              - key: size"}
    message:
      en: Color and size must both hold, so both expressions belong in the same term.
      zh-Hans: 颜色和大小必须同时满足，所以两个表达式要放在同一个条件组里。
      zh-Hant: 顏色與大小必須同時符合，所以兩個運算式要放在同一個條件組裡。
why:
  en: The values of one expression are alternatives, and the expressions of one term must all hold. So this reads “blue or red, and large”.
  zh-Hans: 同一个表达式里的多个值是“或”的关系，同一个条件组里的多个表达式是“与”的关系。所以这条规则的意思是“蓝色或红色，并且是大节点”。
  zh-Hant: 同一個運算式裡的多個值是「或」的關係，同一個條件組裡的多個運算式是「且」的關係。所以這條規則的意思是「藍色或紅色，而且是大型節點」。
whatIf:
  en: Apply the pod, then change its node's `color` to `green` in the table. Is the pod sent away?
  zh-Hans: 先应用这个 Pod，再在表格里把它所在节点的 `color` 改成 `green`。Pod 会被赶走吗？
  zh-Hant: 先套用這個 Pod，再到表格裡把它所在節點的 `color` 改成 `green`。Pod 會被趕走嗎？
