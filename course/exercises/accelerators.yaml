id: accelerators
kind: write
title:
  en: Accept several values with In
  zh-Hans: 用 In 接受多个值
  zh-Hant: 用 In 接受多個值
topic: node-affinity
shows: [labels, cheat-sheet, verdicts]
lesson:
  en: |
    Often more than one kind of node will do. Say your app may run in the east or in the west, but nowhere else. A
    `nodeSelector` can't say that, because it takes one value for each label. In [node affinity](term:node-affinity),
    you list both values:

    ```figure
    nodes:
      node-a: zone=east
      node-b: zone=west
      node-c: zone=north
      node-d:
    pods:
      mail: node:node-a cpu:2 memory:4Gi
    place: web cpu:1
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: zone, operator: In, values: [east, west]}
    fits: [node-a, node-b]
    lands: [node-b]
    ```

    `node-a` and `node-b` pass, and `node-b` wins because it has more free room. `node-c` is in another zone, and
    `node-d` has no `zone` label at all, so both are refused.

    `In` passes a node whose value is **any one** of the `values`. Their order makes no difference. The whole rule goes
    under `spec`, in line with `containers`:

    ```yaml
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: zone
                  operator: In
                  values: [east, west]
    ```

    The pod `train` needs a GPU (a graphics processor), and works with two models. The label `accelerator` names each
    node's model. The cluster has a third model, and may get more.
  zh-Hans: |
    合适的节点往往不止一种。比如应用放在 east 或 west 都行，别处不行。`nodeSelector` 的每个标签只能写一个值，表达不了这个意思。换成[节点亲和性](term:node-affinity)，把两个值都列出来就可以了：

    ```figure
    ```

    `node-a` 和 `node-b` 都通过了，`node-b` 的剩余资源更多，所以胜出。`node-c` 在别的可用区，`node-d` 根本没有 `zone` 标签，两者都被排除。

    使用 `In` 时，标签的值只要是 `values` 中的**任意一个**，节点就能通过，与值的先后顺序无关。整条规则写在 `spec` 下，与 `containers` 对齐：

    ```yaml
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: zone
                  operator: In
                  values: [east, west]
    ```

    `train` 这个 Pod 要用 GPU（图形处理器），支持其中两种型号。节点的 `accelerator` 标签写着 GPU 型号。集群里还有第三种，以后可能更多。
  zh-Hant: |
    合適的節點往往不只一種。例如應用程式放在 east 或 west 都可以，其他地方不行。`nodeSelector` 的每個標籤只能寫一個值，表達不了這個意思。改用[節點親和性](term:node-affinity)，把兩個值都列出來就行了：

    ```figure
    ```

    `node-a` 和 `node-b` 都通過了，`node-b` 的剩餘資源比較多，所以勝出。`node-c` 在別的可用區，`node-d` 根本沒有 `zone` 標籤，兩者都被排除。

    使用 `In` 時，標籤的值只要是 `values` 中的**任何一個**，節點就能通過，與值的先後順序無關。整條規則寫在 `spec` 底下，與 `containers` 對齊：

    ```yaml
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: zone
                  operator: In
                  values: [east, west]
    ```

    `train` 這個 Pod 要用 GPU（圖形處理器），支援其中兩種型號。節點的 `accelerator` 標籤寫著 GPU 型號。叢集裡還有第三種，日後可能更多。
nodes:
  node1:
  node2: accelerator=nvidia-tesla-k80
  node3: accelerator=nvidia-tesla-v100
  node4: accelerator=nvidia-tesla-a100
checks:
  - goal:
      en: Make the pod run on any node whose `accelerator` is `nvidia-tesla-v100` or `nvidia-tesla-a100`, and on no other.
      zh-Hans: 让 Pod 可以调度到所有 `accelerator` 为 `nvidia-tesla-v100` 或 `nvidia-tesla-a100` 的节点，且不会调度到其他节点。
      zh-Hant: 讓 Pod 可以調度到所有 `accelerator` 為 `nvidia-tesla-v100` 或 `nvidia-tesla-a100` 的節點，且不會調度到其他節點。
    allowed: accelerator in (nvidia-tesla-v100,nvidia-tesla-a100)
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: train
  spec:
    containers:
      - name: train
        image: example/train:1
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: train
  spec:
    containers:
      - name: train
        image: example/train:1
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: accelerator
                  operator: In
                  values: [nvidia-tesla-v100, nvidia-tesla-a100]
hints:
  - en: Add the lesson's `affinity` block at the end of the file, with `affinity` in line with `containers`. The editor completes the long names as you type.
    zh-Hans: 照着课文，在文件末尾写上 `affinity` 这一段，`affinity` 与 `containers` 对齐。很长的字段名，编辑器会帮你补全。
    zh-Hant: 照著課文，在檔案最後寫上 `affinity` 這一段，`affinity` 與 `containers` 對齊。很長的欄位名稱，編輯器會幫你自動完成。
  - en: One expression is enough. Its key is `accelerator`, its operator is `In`, and its `values` are the two models, with a comma between them.
    zh-Hans: 一个表达式就够了：键是 `accelerator`，操作符是 `In`，`values` 里写上两种型号，用英文逗号隔开。
    zh-Hant: 一個運算式就夠了：鍵是 `accelerator`，運算子是 `In`，`values` 裡寫上兩種型號，用半形逗號隔開。
alsoRight:
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: accelerator, operator: In, values: [nvidia-tesla-v100]}]
              - matchExpressions: [{key: accelerator, operator: In, values: [nvidia-tesla-a100]}]
mistakes:
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: accelerator, operator: In, values: [nvidia-tesla-v100]}
                  - {key: accelerator, operator: In, values: [nvidia-tesla-a100]}
    message:
      en: A node must pass both expressions, but its label has only one value, so no node can. Write one expression, with both models in its `values`.
      zh-Hans: 节点必须同时满足这两个表达式，可一个标签只有一个值，所以没有节点能通过。请只写一个表达式，把两种型号都放进它的 `values`。
      zh-Hant: 節點必須同時符合這兩個運算式，但一個標籤只有一個值，所以沒有節點能通過。請只寫一個運算式，把兩種型號都放進它的 `values`。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: accelerator, operator: Exists}]
    message:
      en: "`Exists` accepts any model, including the K80 in `node2`. List the two models that the pod works with."
      zh-Hans: "`Exists` 接受任何型号，连 `node2` 的 K80 也会通过。请列出 Pod 支持的那两种。"
      zh-Hant: "`Exists` 接受任何型號，連 `node2` 的 K80 也會通過。請列出 Pod 支援的那兩種。"
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: null
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions: [{key: accelerator, operator: In, values: [nvidia-tesla-v100, nvidia-tesla-a100]}]
    message:
      en: A preference gives points to some nodes, but rules none out. Use `requiredDuringSchedulingIgnoredDuringExecution`.
      zh-Hans: 软策略只给节点加分，不会排除任何节点。请改用 `requiredDuringSchedulingIgnoredDuringExecution`。
      zh-Hant: 軟策略只替節點加分，不會排除任何節點。請改用 `requiredDuringSchedulingIgnoredDuringExecution`。
why:
  en: "`node3` and `node4` each have one of the listed values, and one is enough. `node2` has another model and `node1` has no `accelerator` label, so both are refused."
  zh-Hans: "`node3` 和 `node4` 的型号都在列表里，对上一个就够了。`node2` 是别的型号，`node1` 没有 `accelerator` 标签，所以都被排除。"
  zh-Hant: "`node3` 和 `node4` 的型號都在列表裡，對上一個就夠了。`node2` 是別的型號，`node1` 沒有 `accelerator` 標籤，所以都被排除。"
whatIf:
  en: Swap the two values in the list, and watch the **Verdict** column. Does the model that comes first get a higher score?
  zh-Hans: 把列表里的两个值对调，再看**结果**一列。写在前面的型号，得分会更高吗？
  zh-Hant: 把列表裡的兩個值對調，再看**結果**欄。寫在前面的型號，分數會比較高嗎？
