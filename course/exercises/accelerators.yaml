id: accelerators
kind: write
title:
  en: Either of two GPUs
  zh-Hans: 两种 GPU 任选其一
  zh-Hant: 兩種 GPU 任選其一
lesson:
  en: |
    A `nodeSelector` takes one value for each label. The operator `In` takes a list, and a node passes if its value is
    **any one** of them:

    ```yaml
    - key: zone
      operator: In
      values: [east, west]
    ```

    This training job runs on two models of GPU. The cluster has a third, and may get more.
  zh-Hans: |
    `nodeSelector` 的每个标签只能写一个值。操作符 `In` 则接受一个列表，节点的取值是其中**任意一个**即可通过：

    ```yaml
    - key: zone
      operator: In
      values: [east, west]
    ```

    这个训练任务支持两种型号的 GPU。集群里还有第三种，以后可能更多。
  zh-Hant: |
    `nodeSelector` 的每個標籤只能寫一個值。運算子 `In` 則接受一份清單，節點的值是其中**任何一個**就能通過：

    ```yaml
    - key: zone
      operator: In
      values: [east, west]
    ```

    這個訓練工作支援兩種型號的 GPU。叢集裡還有第三種，日後可能更多。
nodes:
  node1:
  node2: accelerator=nvidia-tesla-k80
  node3: accelerator=nvidia-tesla-v100
  node4: accelerator=nvidia-tesla-a100
checks:
  - goal:
      en: The pod may run exactly where `accelerator` is `nvidia-tesla-v100` or `nvidia-tesla-a100`.
      zh-Hans: Pod 能且只能运行在 `accelerator` 为 `nvidia-tesla-v100` 或 `nvidia-tesla-a100` 的节点上。
      zh-Hant: Pod 可以且只能在 `accelerator` 為 `nvidia-tesla-v100` 或 `nvidia-tesla-a100` 的節點上執行。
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
  - en: Start with `affinity`, `nodeAffinity`, `requiredDuringSchedulingIgnoredDuringExecution` and `nodeSelectorTerms`. The editor completes each of them.
    zh-Hans: 依次写出 `affinity`、`nodeAffinity`、`requiredDuringSchedulingIgnoredDuringExecution` 和 `nodeSelectorTerms`，编辑器都能自动补全。
    zh-Hant: 依序寫出 `affinity`、`nodeAffinity`、`requiredDuringSchedulingIgnoredDuringExecution` 和 `nodeSelectorTerms`，編輯器都能自動完成。
  - en: "One expression is enough: the key `accelerator`, the operator `In`, and both models in `values`."
    zh-Hans: 一个表达式就够了：键是 `accelerator`，操作符是 `In`，`values` 里写上两种型号。
    zh-Hant: 一個運算式就夠了：鍵是 `accelerator`，運算子是 `In`，`values` 裡寫上兩種型號。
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
      en: Both expressions must hold, and a label has only one value. Put the two models in one `values` list.
      zh-Hans: 两个表达式必须同时成立，而一个标签只有一个值。请把两种型号写进同一个 `values` 列表。
      zh-Hant: 兩個運算式必須同時成立，但一個標籤只有一個值。請把兩種型號寫進同一個 `values` 清單。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: accelerator, operator: Exists}]
    message:
      en: "`Exists` takes any model, the K80 included."
      zh-Hans: "`Exists` 接受任何型号，K80 也不例外。"
      zh-Hant: "`Exists` 接受任何型號，K80 也不例外。"
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: null
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions: [{key: accelerator, operator: In, values: [nvidia-tesla-v100, nvidia-tesla-a100]}]
    message:
      en: A preference only ranks nodes, and rules none out. Use `requiredDuringSchedulingIgnoredDuringExecution`.
      zh-Hans: 偏好只影响排名，不会排除任何节点。请使用 `requiredDuringSchedulingIgnoredDuringExecution`。
      zh-Hant: 偏好只影響排名，不會排除任何節點。請使用 `requiredDuringSchedulingIgnoredDuringExecution`。
why:
  en: The values of one expression are joined by OR. A node with another model, or with no `accelerator` label, matches neither value.
  zh-Hans: 同一个表达式里的多个值是“或”的关系。其他型号的节点，以及没有 `accelerator` 标签的节点，两个值都不匹配。
  zh-Hant: 同一個運算式裡的多個值是「或」的關係。其他型號的節點，以及沒有 `accelerator` 標籤的節點，兩個值都不符合。
whatIf:
  en: Swap the two values. Does their order change a score?
  zh-Hans: 交换这两个值的位置。顺序会影响得分吗？
  zh-Hant: 對調這兩個值的位置。順序會影響分數嗎？
