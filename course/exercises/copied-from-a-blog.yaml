id: copied-from-a-blog
kind: fix
title:
  en: Fix node affinity copied from a blog
  zh-Hans: 修好从博客抄来的节点亲和性
  zh-Hant: 修正從部落格抄來的節點親和性
topic: node-affinity
shows: [labels, cheat-sheet, verdicts]
lesson:
  en: |
    You will often start from a sample on the web, and some samples have never been run. Three errors are common.

    **A comment that starts with `//`.** In YAML a comment starts with `#`, and runs to the end of the line.

    **The wrong capitals.** Fields and operators must be spelled exactly. `NotIn` works, and `notin` is refused.

    **A field that doesn't exist.** The long name of a [required rule](term:required) always ends in
    `IgnoredDuringExecution`, which means "ignored while the pod runs". Here a pod that requires `zone=east` is placed.
    Then a command changes its node's label to `zone=west`:

    ```figure
    nodes:
      node-a: zone=north
      node-b: zone=east
    place: web
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: zone, operator: In, values: [east]}
    run: kubectl label node node-b zone=west --overwrite
    fits: [node-b]
    lands: [node-b]
    ```

    The pod stays on `node-b`. The scheduler checks the rule only when it places the pod, and no field makes it check
    again.

    The manifest of `gallery` has all three errors. The editor underlines what it can't accept. Fix that, and it shows
    you the next error.
  zh-Hans: |
    写清单时，我们常从网上的示例改起，可有些示例根本没人运行过。常见的错误有三种。

    **用 `//` 写注释。** YAML 的注释以 `#` 开头，一直到行尾。

    **大小写不对。** 字段名和操作符必须一字不差：`NotIn` 可以，`notin` 会被拒绝。

    **字段根本不存在。** [硬策略](term:required)那个很长的字段名，结尾一定是 `IgnoredDuringExecution`，意思是“Pod 运行期间不再检查”。图中的 Pod 要求 `zone=east`。调度完成后，我们用一条命令把它所在节点的标签改成 `zone=west`：

    ```figure
    ```

    Pod 仍然留在 `node-b` 上。调度器只在调度时检查这条规则，没有哪个字段能让它事后再查一遍。

    `gallery` 的清单把这三种错误都犯了。编辑器会在出错的地方画线，改好一处，它就会指出下一处。
  zh-Hant: |
    寫資訊清單時，我們常從網路上的範例改起，但有些範例根本沒人執行過。常見的錯誤有三種。

    **用 `//` 寫註解。** YAML 的註解以 `#` 開頭，一直到行尾。

    **大小寫不對。** 欄位名稱和運算子必須一字不差：`NotIn` 可以，`notin` 會被拒絕。

    **欄位根本不存在。** [硬策略](term:required)那個很長的欄位名稱，結尾一定是 `IgnoredDuringExecution`，意思是「Pod 執行期間不再檢查」。圖中的 Pod 要求 `zone=east`。調度完成後，我們用一道指令把它所在節點的標籤改成 `zone=west`：

    ```figure
    ```

    Pod 仍然留在 `node-b` 上。調度器只在調度時檢查這條規則，沒有哪個欄位能讓它事後再檢查一次。

    `gallery` 的資訊清單把這三種錯誤都犯了。編輯器會在出錯的地方畫線，改好一處，它就會指出下一處。
myth:
  en: "`requiredDuringSchedulingRequiredDuringExecution` makes a pod leave when its node's labels change."
  zh-Hans: 写上 `requiredDuringSchedulingRequiredDuringExecution`，节点的标签一变，Pod 就会离开。
  zh-Hant: 寫上 `requiredDuringSchedulingRequiredDuringExecution`，節點的標籤一變，Pod 就會離開。
truth:
  en: There is no such field, and Kubernetes refuses a manifest that uses it.
  zh-Hans: 没有这个字段，写了它的清单会被 Kubernetes 拒绝。
  zh-Hant: 沒有這個欄位，寫了它的資訊清單會被 Kubernetes 拒絕。
nodes:
  node1: color=blue size=small
  node2: color=green size=large
  node3: color=red size=large
  node4: color=blue size=large
checks:
  - goal:
      en: Fix the manifest. Make the pod run on any node with `size=large` whose `color` is `blue` or `red`, and on no other.
      zh-Hans: 修好清单，让 Pod 可以调度到所有带 `size=large`、且 `color` 为 `blue` 或 `red` 的节点，其他节点都要排除。
      zh-Hant: 修正資訊清單，讓 Pod 可以調度到所有帶有 `size=large`、且 `color` 為 `blue` 或 `red` 的節點，其他節點都要排除。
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
  - en: YAML reads `// big nodes only` as a value, so the line after it makes no sense. Change `//` to `#`.
    zh-Hans: YAML 把 `// big nodes only` 当成了一个值，下一行就读不通了。请把 `//` 改成 `#`。
    zh-Hant: YAML 把 `// big nodes only` 當成了一個值，下一行就讀不通了。請把 `//` 改成 `#`。
  - en: In the long field name, change `RequiredDuringExecution` to `IgnoredDuringExecution`.
    zh-Hans: 把长字段名里的 `RequiredDuringExecution` 改成 `IgnoredDuringExecution`。
    zh-Hant: 把長欄位名稱裡的 `RequiredDuringExecution` 改成 `IgnoredDuringExecution`。
  - en: "The second expression says `operator: in`. Write `In`, with a capital I."
    zh-Hans: "第二个表达式写的是 `operator: in`，应当是 `In`，首字母大写。"
    zh-Hant: "第二個運算式寫的是 `operator: in`，應該是 `In`，第一個字母大寫。"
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
      en: No field ends in `RequiredDuringExecution`, so Kubernetes refuses the manifest. The name must end in `IgnoredDuringExecution`.
      zh-Hans: 没有哪个字段以 `RequiredDuringExecution` 结尾，所以 Kubernetes 拒绝了这份清单。结尾应当是 `IgnoredDuringExecution`。
      zh-Hant: 沒有哪個欄位以 `RequiredDuringExecution` 結尾，所以 Kubernetes 拒絕了這份資訊清單。結尾應該是 `IgnoredDuringExecution`。
  - replace: {"              - key: size": "          - matchExpressions:\n              - key: size"}
    message:
      en: With two terms, the right color or the right size is enough. The pod needs both, so put both expressions in one term.
      zh-Hans: 写成两个条件组，颜色和大小只要对一个就能通过。Pod 两样都要，请把两个表达式放进同一组。
      zh-Hant: 寫成兩個條件組，顏色和大小只要對一個就能通過。Pod 兩樣都要，請把兩個運算式放進同一組。
why:
  en: Kubernetes now accepts the manifest, and the rule reads "blue or red, and large". `node3` and `node4` pass. `node1` is too small, and `node2` is green.
  zh-Hans: Kubernetes 现在接受这份清单了，规则的意思是“蓝色或红色，并且是大节点”。`node3` 和 `node4` 通过；`node1` 太小，`node2` 是绿色。
  zh-Hant: Kubernetes 現在接受這份資訊清單了，規則的意思是「藍色或紅色，而且是大型節點」。`node3` 和 `node4` 通過；`node1` 太小，`node2` 是綠色。
whatIf:
  en: Change the value `large` to `Large`. Kubernetes accepts that, because a label may have such a value. Does any node pass?
  zh-Hans: 把 `large` 改成 `Large`。标签的值可以有大写字母，所以 Kubernetes 不会拒绝。可是还有节点能通过吗？
  zh-Hant: 把 `large` 改成 `Large`。標籤的值可以有大寫字母，所以 Kubernetes 不會拒絕。可是還有節點能通過嗎？
