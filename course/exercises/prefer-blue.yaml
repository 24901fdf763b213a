id: prefer-blue
kind: write
title:
  en: Prefer a node without requiring it
  zh-Hans: 用软策略优先选择节点
  zh-Hant: 用軟策略優先選擇節點
topic: preferences
shows: [labels, cheat-sheet, verdicts]
teaches:
  preference:
    name: {en: preference, zh-Hans: 软策略（preferred）, zh-Hant: 軟策略（preferred）}
    means:
      en: A rule that gives points to the nodes that meet it. It rules no node out.
      zh-Hans: 给满足条件的节点加分的规则，也叫偏好。它不会排除任何节点。
      zh-Hant: 替符合條件的節點加分的規則，也稱為偏好。它不會排除任何節點。
    words: [preferredDuringSchedulingIgnoredDuringExecution, preference, preferences, 软策略, 軟策略, 偏好, 软亲和]
  weight:
    name: {en: weight, zh-Hans: 权重, zh-Hant: 權重}
    means:
      en: A number from 1 to 100 that says how much a preference counts beside the pod's other preferences.
      zh-Hans: 1 到 100 之间的数，表示这条偏好相对于 Pod 的其他偏好有多重要。
      zh-Hant: 1 到 100 之間的數，表示這條偏好相對於 Pod 的其他偏好有多重要。
    words: [weight, weights, 权重, 權重]
lesson:
  en: |
    If no node meets a [required rule](term:required), the pod stays [Pending](term:pending). Often you would rather
    have it run on a second-best node. This pod would like `zone=east`, but doesn't insist:

    ```figure
    nodes:
      node-a: zone=west
      node-b: zone=east
    place: web
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 10
              preference:
                matchExpressions:
                  - {key: zone, operator: In, values: [east]}
    fits: [node-a, node-b]
    lands: [node-b]
    ```

    Both nodes pass the filters. `node-b` gets extra points, and wins. If `node-b` were full, the pod would run on
    `node-a`.

    Such a rule is a **preference**. It raises the [score](term:score) of the nodes that match, and rules no node out.
    It goes under `spec`, in line with `containers`:

    ```yaml
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 10
            preference:
              matchExpressions:
                - key: zone
                  operator: In
                  values: [east]
    ```

    The long name now starts with `preferred`, and there is no `nodeSelectorTerms`. The expressions are the same as
    before.

    The **weight** is a number from 1 to 100. It says how much this preference counts beside the pod's other
    preferences. In the table, **Your weights** adds up the weights that each node matches.

    The pod `web` runs best on the blue nodes, but any node is better than waiting.
  zh-Hans: |
    没有节点满足[硬策略](term:required)时，Pod 会一直 [Pending](term:pending)。可很多时候，我们宁愿它退而求其次，先运行起来。图中的 Pod 想去 `zone=east`，但不强求：

    ```figure
    ```

    两个节点都通过了过滤。`node-b` 得到加分，所以胜出。假如 `node-b` 已经满了，Pod 就会去 `node-a`。

    这种规则叫**软策略**（preferred，也叫偏好）。它只在[打分](term:score)时给满足条件的节点加分，不排除任何节点。它同样写在 `spec` 下，与 `containers` 对齐：

    ```yaml
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 10
            preference:
              matchExpressions:
                - key: zone
                  operator: In
                  values: [east]
    ```

    注意，长字段名的开头换成了 `preferred`，下面也没有 `nodeSelectorTerms`。表达式的写法不变。

    `weight` 是**权重**，取值 1 到 100，表示这条软策略与 Pod 的其他软策略相比有多重要。把一个节点满足的各条权重加起来，就是表格里的**权重之和**。

    `web` 这个 Pod 在蓝色节点上运行得最好，不过去别的节点也总比干等强。
  zh-Hant: |
    沒有節點符合[硬策略](term:required)時，Pod 會一直 [Pending](term:pending)。但很多時候，我們寧可它退而求其次，先執行起來。圖中的 Pod 想去 `zone=east`，但不強求：

    ```figure
    ```

    兩個節點都通過了過濾。`node-b` 得到加分，所以勝出。假如 `node-b` 已經滿了，Pod 就會去 `node-a`。

    這種規則叫做**軟策略**（preferred，也稱為偏好）。它只在[評分](term:score)時替符合條件的節點加分，不排除任何節點。它同樣寫在 `spec` 底下，與 `containers` 對齊：

    ```yaml
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 10
            preference:
              matchExpressions:
                - key: zone
                  operator: In
                  values: [east]
    ```

    請注意，長欄位名稱的開頭換成了 `preferred`，底下也沒有 `nodeSelectorTerms`。運算式的寫法不變。

    `weight` 是**權重**，範圍是 1 到 100，表示這條軟策略和 Pod 的其他軟策略相比有多重要。把一個節點符合的各條權重加起來，就是表格裡的**權重總和**。

    `web` 這個 Pod 在藍色節點上跑得最好，不過去別的節點也總比空等好。
myth:
  en: A weight of 1 is too small to matter.
  zh-Hans: 权重为 1 太小了，起不了作用。
  zh-Hant: 權重 1 太小了，發揮不了作用。
truth:
  en: If a pod has only one preference, weight 1 is exactly as strong as weight 100.
  zh-Hans: Pod 只有一条软策略时，权重 1 和权重 100 的效果完全一样。
  zh-Hant: Pod 只有一條軟策略時，權重 1 和權重 100 的效果完全相同。
nodes:
  node1: color=red
  node2:
  node3: color=blue
checks:
  - goal:
      en: Let the pod run on any node.
      zh-Hans: 不要排除任何节点。
      zh-Hant: 不要排除任何節點。
    allowed: any
  - goal:
      en: Make the pod prefer nodes with `color=blue` to all others.
      zh-Hans: 让 Pod 优先选择 `color=blue` 的节点。
      zh-Hant: 讓 Pod 優先選擇 `color=blue` 的節點。
    ranks: [color=blue, any]
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
  spec:
    containers:
      - name: web
        image: nginx:1.29
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
  spec:
    containers:
      - name: web
        image: nginx:1.29
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 1
            preference:
              matchExpressions:
                - key: color
                  operator: In
                  values: [blue]
hints:
  - en: Add the lesson's `affinity` block at the end of the file, with `affinity` in line with `containers`.
    zh-Hans: 照着课文，在文件末尾写上 `affinity` 这一段，`affinity` 与 `containers` 对齐。
    zh-Hant: 照著課文，在檔案最後寫上 `affinity` 這一段，`affinity` 與 `containers` 對齊。
  - en: "Check the indentation: `preference` lines up with `weight`, and only `weight` has a dash before it."
    zh-Hans: 检查缩进：`preference` 要与 `weight` 对齐，短横线只写在 `weight` 前面。
    zh-Hant: 檢查縮排：`preference` 要與 `weight` 對齊，連字號只寫在 `weight` 前面。
  - en: In the expression, the key is `color`, the operator is `In`, and the values are `[blue]`. Any weight from 1 to 100 will do.
    zh-Hans: 表达式的键是 `color`，操作符是 `In`，值是 `[blue]`。权重在 1 到 100 之间任选。
    zh-Hant: 運算式的鍵是 `color`，運算子是 `In`，值是 `[blue]`。權重在 1 到 100 之間任選。
alsoRight:
  - replace: {"weight: 1": "weight: 100"}
mistakes:
  - spec: {affinity: null, nodeSelector: {color: blue}}
    message:
      en: That requires a blue node. If none had room, the pod would wait instead of taking another. Write a preference.
      zh-Hans: 这样就非蓝色节点不可了：蓝色节点放不下时，Pod 只会等待，不会改去别处。请改用软策略。
      zh-Hant: 這樣就非藍色節點不可了：藍色節點放不下時，Pod 只會等待，不會改去別處。請改用軟策略。
  - replace: {"operator: In\n                values: [blue]": "operator: Exists"}
    message:
      en: That gives points to every node with a color, so the red node gets them too. Give them only where the value is `blue`.
      zh-Hans: 这样只要有颜色标签就能加分，红色节点也不例外。请只给值为 `blue` 的节点加分。
      zh-Hant: 這樣只要有顏色標籤就能加分，紅色節點也不例外。請只替值為 `blue` 的節點加分。
  - replace: {"- weight: 1\n          preference:\n            matchExpressions:": "nodeSelectorTerms:\n          - matchExpressions:"}
    message:
      en: "A preference has another shape than a required rule. In place of `nodeSelectorTerms`, start with `- weight: 1`, and put `matchExpressions` under `preference:`."
      zh-Hans: "软策略的结构和硬策略不同：不写 `nodeSelectorTerms`，而是先写 `- weight: 1`，再把 `matchExpressions` 放在 `preference:` 下面。"
      zh-Hant: "軟策略的結構和硬策略不同：不寫 `nodeSelectorTerms`，而是先寫 `- weight: 1`，再把 `matchExpressions` 放在 `preference:` 底下。"
why:
  en: All three nodes pass the filters, and only `node3` gets the extra points, so it wins. The size of the weight makes no difference here. Weights are compared only with each other, and this pod has just one.
  zh-Hans: 三个节点都通过了过滤，只有 `node3` 得到加分，所以它胜出。这里权重写多少都一样：权重只用来互相比较，而这个 Pod 只有一条软策略。
  zh-Hant: 三個節點都通過了過濾，只有 `node3` 得到加分，所以由它勝出。這裡權重寫多少都一樣：權重只用來互相比較，而這個 Pod 只有一條軟策略。
whatIf:
  en: Try the weights 1 and 100. Does the score under **Verdict** change? Then make `node3` red in the table. Does the pod still get a node?
  zh-Hans: 分别试试权重 1 和 100，**结果**一列的总分变了吗？再在表格里把 `node3` 改成 `red`，Pod 还能调度出去吗？
  zh-Hant: 分別試試權重 1 和 100，**結果**欄的總分變了嗎？再到表格裡把 `node3` 改成 `red`，Pod 還分配得到節點嗎？
