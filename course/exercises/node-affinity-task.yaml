id: node-affinity-task
kind: write
title:
  en: "Chapter task: choose nodes for a video job"
  zh-Hans: 本章任务：为视频转码挑选节点
  zh-Hant: 本章任務：替影片轉檔挑選節點
topic: node-affinity
shows: [labels, cheat-sheet, verdicts]
recap:
  en: |
    - A [required rule](term:required) refuses every node that fails it. It is checked only when the pod is placed.
    - `In` accepts any of the listed values. `NotIn` accepts any other value, or a missing label.
    - `Exists` and `DoesNotExist` ask only whether the label is there.
    - `Gt` and `Lt` compare with one whole number, in quotes. An equal value does not pass.
    - A node must pass all the expressions in a [term](term:term), but needs to match only one of the terms.
  zh-Hans: |
    - [硬策略](term:required)会排除所有不满足的节点，而且只在调度时检查。
    - `In`：值是列表中的任意一个。`NotIn`：值不在列表里，或者没有这个标签。
    - `Exists` 和 `DoesNotExist` 只看有没有这个标签。
    - `Gt` 和 `Lt` 与一个整数比较，数字要加引号，相等不算通过。
    - 同一个[条件组](term:term)里的表达式要全部满足；多个条件组，满足一组即可。
  zh-Hant: |
    - [硬策略](term:required)會排除所有不符合的節點，而且只在調度時檢查。
    - `In`：值是列表中的任何一個。`NotIn`：值不在列表裡，或是沒有這個標籤。
    - `Exists` 和 `DoesNotExist` 只看有沒有這個標籤。
    - `Gt` 和 `Lt` 與一個整數比較，數字要加引號，相等不算通過。
    - 同一個[條件組](term:term)裡的運算式要全部符合；多個條件組，符合一組即可。
lesson:
  en: |
    Your team's pod `video` converts films, and each film takes hours. It is fast enough with a recent GPU. Without one,
    it needs a great many cores.

    Some of the nodes are spot machines. They are cheap to rent, but the cloud provider can take them back at any
    moment, and the work would be lost. The machines that your company owns have no `billing` label.
  zh-Hans: |
    你们团队用 `video` 这个 Pod 给影片转码，一部就要几个小时。有较新的 GPU，速度就够快；没有的话，就得靠很多的 CPU 核。

    集群里有些节点是竞价实例（spot），租金便宜，但云厂商随时可能收回，做到一半的工作就白费了。公司自有的机器没有 `billing` 标签。
  zh-Hant: |
    你們團隊用 `video` 這個 Pod 替影片轉檔，一部就要好幾個小時。有較新的 GPU，速度就夠快；沒有的話，就得靠大量的 CPU 核心。

    叢集裡有些節點是 Spot 機器，租金便宜，但雲端業者隨時可能收回，做到一半的工作就白費了。公司自有的機器沒有 `billing` 標籤。
nodes:
  node1: billing=spot gpu=t4 cores=16
  node2: billing=spot cores=64
  node3: billing=fixed gpu=k80 cores=32
  node4: billing=fixed gpu=l4 cores=8
  node5: cores=48
checks:
  - goal:
      en: Keep the pod off every node with `billing=spot`.
      zh-Hans: 让 Pod 避开所有 `billing=spot` 的节点。
      zh-Hant: 讓 Pod 避開所有 `billing=spot` 的節點。
    given: billing=spot
    allowed: none
  - goal:
      en: Of the other nodes, allow any whose `gpu` is `t4` or `l4`, and any whose `cores` is greater than 32. Refuse the rest.
      zh-Hans: 其余节点中，`gpu` 为 `t4` 或 `l4` 的要可用，`cores` 大于 32 的也要可用，剩下的都要排除。
      zh-Hant: 其餘節點中，`gpu` 為 `t4` 或 `l4` 的要可用，`cores` 大於 32 的也要可用，剩下的都要排除。
    given: billing!=spot
    allowed: ["gpu in (t4,l4)", cores>32]
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: video
  spec:
    containers:
      - name: video
        image: example/video:4
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: video
  spec:
    containers:
      - name: video
        image: example/video:4
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: billing
                  operator: NotIn
                  values: [spot]
                - key: gpu
                  operator: In
                  values: [t4, l4]
            - matchExpressions:
                - key: billing
                  operator: NotIn
                  values: [spot]
                - key: cores
                  operator: Gt
                  values: ["32"]
alsoRight:
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: cores, operator: Gt, values: ["32"]}
                  - {key: billing, operator: NotIn, values: [spot]}
              - matchExpressions:
                  - {key: gpu, operator: In, values: [t4]}
                  - {key: billing, operator: NotIn, values: [spot]}
              - matchExpressions:
                  - {key: gpu, operator: In, values: [l4]}
                  - {key: billing, operator: NotIn, values: [spot]}
mistakes:
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: billing, operator: NotIn, values: [spot]}
                  - {key: gpu, operator: In, values: [t4, l4]}
              - matchExpressions: [{key: cores, operator: Gt, values: ["32"]}]
    message:
      en: "`node2` is a spot machine, and it gets in through the term about cores. Each term is tested by itself, so both terms must rule out spot machines."
      zh-Hans: "`node2` 是竞价实例，却靠检查核数的那一组通过了。各组是分开检查的，所以两组都要排除竞价实例。"
      zh-Hant: "`node2` 是 Spot 機器，卻靠檢查核心數的那一組通過了。各組是分開檢查的，所以兩組都要排除 Spot 機器。"
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: billing, operator: NotIn, values: [spot]}]
              - matchExpressions: [{key: gpu, operator: In, values: [t4, l4]}]
              - matchExpressions: [{key: cores, operator: Gt, values: ["32"]}]
    message:
      en: With three terms, any one condition lets a node in. Write one term for the GPU and one for the cores, and rule out spot machines in each.
      zh-Hans: 写成三个条件组，节点满足任何一个条件就能通过。请为 GPU 和核数各写一组，并在每一组里都排除竞价实例。
      zh-Hant: 寫成三個條件組，節點符合任何一個條件就能通過。請替 GPU 和核心數各寫一組，並在每一組裡都排除 Spot 機器。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: billing, operator: NotIn, values: [spot]}
                  - {key: gpu, operator: In, values: [t4, l4]}
                  - {key: cores, operator: Gt, values: ["32"]}
    message:
      en: In one term, a node needs the GPU and the cores together. Either should be enough, so write two terms.
      zh-Hans: 写在同一组里，节点就得既有 GPU 又有足够的核数。其实有一样就够了，请写成两个条件组。
      zh-Hant: 寫在同一組裡，節點就得既有 GPU 又有足夠的核心數。其實有一樣就夠了，請寫成兩個條件組。
  - replace: {NotIn: In, "[spot]": "[fixed]"}
    message:
      en: That also refuses `node5`, which has no `billing` label. Name the value to avoid instead.
      zh-Hans: 这样会把没有 `billing` 标签的 `node5` 也排除掉。请改成写出要避开的值。
      zh-Hant: 這樣會把沒有 `billing` 標籤的 `node5` 也排除掉。請改成寫出要避開的值。
why:
  en: Each kind of node has its own term, and every term rules out spot machines. `node4` passes with its GPU, and `node5` with its 48 cores. `node3` has an older GPU, and its 32 cores are not more than 32.
  zh-Hans: 每类节点各有一个条件组，每一组都排除了竞价实例。`node4` 靠 GPU 通过，`node5` 靠 48 核通过。`node3` 的 GPU 型号太旧，32 核也不大于 32。
  zh-Hant: 每類節點各有一個條件組，每一組都排除了 Spot 機器。`node4` 靠 GPU 通過，`node5` 靠 48 核心通過。`node3` 的 GPU 型號太舊，32 核心也沒有大於 32。
whatIf:
  en: Suppose someone forgot to label a spot machine. In the table, remove the `billing` label from `node2`. Does your rule still keep the pod off it?
  zh-Hans: 假如有人忘了给竞价实例打标签：在表格里删掉 `node2` 的 `billing` 标签。你的规则还能让 Pod 避开它吗？
  zh-Hant: 假如有人忘了替 Spot 機器加標籤：在表格裡移除 `node2` 的 `billing` 標籤。你的規則還能讓 Pod 避開它嗎？
