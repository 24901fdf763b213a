id: prefer-blue
kind: write
title:
  en: Blue, if there is one
  zh-Hans: 有蓝色就选蓝色
  zh-Hant: 有藍色就選藍色
teaches:
  preference:
    name: {en: preference, zh-Hans: 软策略（preferred）, zh-Hant: 軟策略（preferred）}
    means:
      en: A rule that gives points to the nodes that meet it. It rules no node out.
      zh-Hans: 给满足条件的节点加分的规则，也叫偏好。它不会排除任何节点。
      zh-Hant: 替符合條件的節點加分的規則，也稱為偏好。它不會排除任何節點。
    words: [preferredDuringSchedulingIgnoredDuringExecution, preference, preferences, 软策略, 軟策略, 偏好]
  weight:
    name: {en: weight, zh-Hans: 权重, zh-Hant: 權重}
    means:
      en: A number from 1 to 100 that says how much a preference counts beside the pod's other preferences.
      zh-Hans: 1 到 100 之间的数，表示这条偏好相对于 Pod 的其他偏好有多重要。
      zh-Hant: 1 到 100 之間的數，表示這條偏好相對於 Pod 的其他偏好有多重要。
    words: [weight, weights, 权重, 權重]
lesson:
  en: |
    After filtering, the scheduler **scores** the nodes that are left and takes the best. A **preferred** rule rules
    nothing out. It gives points, its `weight` from 1 to 100, to the nodes that match.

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
  zh-Hans: |
    过滤之后，调度器给剩下的节点**打分**，选出得分最高的。**preferred**（软性）规则不排除任何节点，只给匹配的节点加分，分值就是 `weight`（1 到 100）。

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
  zh-Hant: |
    過濾之後，調度器會替剩下的節點**評分**，選出分數最高的。**preferred**（軟性）規則不排除任何節點，只替符合的節點加分，分數就是 `weight`（1 到 100）。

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
myth:
  en: A weight of 1 is too small to matter.
  zh-Hans: 权重为 1 太小了，起不了作用。
  zh-Hant: 權重 1 太小了，發揮不了作用。
nodes:
  node1: color=red
  node2:
  node3: color=blue
checks:
  - goal:
      en: The pod may run on any node.
      zh-Hans: Pod 可以运行在任何节点上。
      zh-Hant: Pod 可以在任何節點上執行。
    allowed: any
  - goal:
      en: Nodes with `color=blue` rank above all others.
      zh-Hans: "`color=blue` 的节点排在其他所有节点之前。"
      zh-Hant: "`color=blue` 的節點排在其他所有節點之前。"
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
  - en: "`affinity` goes under `spec`, in line with `containers`."
    zh-Hans: "`affinity` 写在 `spec` 下，与 `containers` 对齐。"
    zh-Hant: "`affinity` 寫在 `spec` 底下，與 `containers` 對齊。"
  - en: There is no `nodeSelectorTerms` here. Each entry of the list has a `weight` and a `preference`.
    zh-Hans: 这里没有 `nodeSelectorTerms`，列表的每一项由 `weight` 和 `preference` 组成。
    zh-Hant: 這裡沒有 `nodeSelectorTerms`，清單的每一項由 `weight` 與 `preference` 組成。
  - en: The expression is `color`, `In`, `[blue]`. Any weight will do.
    zh-Hans: 表达式是 `color`、`In`、`[blue]`，权重取多少都行。
    zh-Hant: 運算式是 `color`、`In`、`[blue]`，權重設多少都可以。
alsoRight:
  - replace: {"weight: 1": "weight: 100"}
mistakes:
  - spec: {affinity: null, nodeSelector: {color: blue}}
    message:
      en: That is a demand. With no blue node, the pod would wait instead of taking another.
      zh-Hans: 这是硬性要求。没有蓝色节点时，Pod 会一直等待，而不会改用别的节点。
      zh-Hant: 這是硬性要求。沒有藍色節點時，Pod 會一直等待，而不會改用別的節點。
  - replace: {"operator: In\n                values: [blue]": "operator: Exists"}
    message:
      en: Nodes of every color get these points. Give them only where the value is `blue`.
      zh-Hans: 这样任何颜色的节点都能加分。应当只给值为 `blue` 的节点加分。
      zh-Hant: 這樣任何顏色的節點都能加分。應該只替值為 `blue` 的節點加分。
why:
  en: No node is filtered out, and only blue ones earn points. The points are scaled so that the best node gets 100, so a lone preference is just as strong with weight 1 as with 100.
  zh-Hans: 没有节点被过滤掉，只有蓝色节点能加分。得分会按比例缩放到最高为 100，所以只有一条偏好时，权重 1 和权重 100 的效果完全一样。
  zh-Hant: 沒有節點被過濾掉，只有藍色節點能加分。分數會等比例換算成最高 100，所以只有一條偏好時，權重 1 和權重 100 的效果完全相同。
whatIf:
  en: "Try the weights 1 and 100, and compare the scores of every plugin. Then make `node3` red: the pod still finds a home."
  zh-Hans: 分别试试权重 1 和 100，比较各插件的得分。再把 `node3` 改成红色：Pod 依然有处可去。
  zh-Hant: 分別試試權重 1 與 100，比較各外掛的分數。再把 `node3` 改成紅色：Pod 仍然有地方可去。
