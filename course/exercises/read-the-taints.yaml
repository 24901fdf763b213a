id: read-the-taints
kind: predict
title:
  en: Three effects, and wider tolerations
  zh-Hans: 三种效果与更宽的容忍
  zh-Hant: 三種效果與更寬的容忍
topic: taints
shows: [taints, pods, scores, verdicts]
teaches:
  prefer-no-schedule:
    name: {en: PreferNoSchedule, zh-Hans: PreferNoSchedule, zh-Hant: PreferNoSchedule}
    means:
      en: A taint's effect that only lowers the node's score. The node can still be chosen.
      zh-Hans: 污点的一种效果：只降低节点的得分，节点仍然可能被选中。
      zh-Hant: 污點的一種效果：只降低節點的分數，節點仍然可能被選中。
    words: [PreferNoSchedule]
lesson:
  en: |
    Sometimes you want pods to avoid a node, but still use it when they must. The third effect, **`PreferNoSchedule`**,
    does that. Here is what each effect does to pods that don't tolerate the [taint](term:taint):

    | effect | new pods | running pods |
    |---|---|---|
    | `PreferNoSchedule` | allowed, with a lower score | stay |
    | `NoSchedule` | refused | stay |
    | `NoExecute` | refused | evicted |

    One [toleration](term:toleration) can cover many taints:

    - With `operator: Exists` and no `value`, it matches any value.
    - With `Exists` and no `key` either, it matches any key.
    - With no `effect`, it matches any effect.

    So this one covers every taint with the key `disk`:

    ```yaml
    tolerations:
      - key: disk
        operator: Exists
    ```

    In the figure, `worker` has this toleration. The taint of `gamma` has no value, which is allowed.

    ```figure
    nodes:
      alpha: disk=old:NoSchedule
      beta: disk=slow:NoSchedule power=low:NoSchedule
      gamma: noisy:PreferNoSchedule
    place: worker
    spec:
      tolerations:
        - {key: disk, operator: Exists}
    fits: [alpha, gamma]
    lands: [alpha]
    ```

    `alpha` passes. `beta` is refused because of its second taint: a pod must tolerate **every** `NoSchedule` and
    `NoExecute` taint of a node. `gamma` passes too, but its taint lowers its score, so `alpha` wins.

    Now compare the toleration of `probe` with each node's taints.
  zh-Hans: |
    有时我们希望 Pod 尽量别去某个节点，但实在没地方时也可以去。第三种效果 **`PreferNoSchedule`** 就是为此准备的。对于不容忍[污点](term:taint)的 Pod，三种效果分别是：

    | 效果 | 新 Pod | 已在运行的 Pod |
    |---|---|---|
    | `PreferNoSchedule` | 允许，但节点得分降低 | 留下 |
    | `NoSchedule` | 拒绝 | 留下 |
    | `NoExecute` | 拒绝 | 驱逐 |

    一条[容忍](term:toleration)可以匹配多个污点：

    - 写 `operator: Exists`，不写 `value`，就匹配任何值。
    - 用 `Exists` 时连 `key` 也不写，就匹配任何键。
    - 不写 `effect`，就匹配任何效果。

    所以下面这条容忍匹配所有键为 `disk` 的污点：

    ```yaml
    tolerations:
      - key: disk
        operator: Exists
    ```

    下图中，`worker` 带有这条容忍。`gamma` 的污点没有值，这也是允许的。

    ```figure
    ```

    `alpha` 能通过。`beta` 因为第二个污点被排除了：节点上的**每一个** `NoSchedule` 和 `NoExecute` 污点，Pod 都必须容忍。`gamma` 也能通过，但污点拉低了它的得分，所以 `alpha` 胜出。

    现在请把 `probe` 的容忍和各节点的污点对照一下。
  zh-Hant: |
    有時我們希望 Pod 盡量別去某個節點，但真的沒地方時也可以去。第三種效果 **`PreferNoSchedule`** 就是為此準備的。對於不容忍[污點](term:taint)的 Pod，三種效果分別是：

    | 效果 | 新的 Pod | 執行中的 Pod |
    |---|---|---|
    | `PreferNoSchedule` | 允許，但節點分數降低 | 留下 |
    | `NoSchedule` | 拒絕 | 留下 |
    | `NoExecute` | 拒絕 | 驅逐 |

    一條[容忍](term:toleration)可以涵蓋多個污點：

    - 寫 `operator: Exists`，不寫 `value`，就涵蓋任何值。
    - 用 `Exists` 時連 `key` 也不寫，就涵蓋任何鍵。
    - 不寫 `effect`，就涵蓋任何效果。

    所以下面這條容忍涵蓋所有鍵為 `disk` 的污點：

    ```yaml
    tolerations:
      - key: disk
        operator: Exists
    ```

    下圖中，`worker` 帶有這條容忍。`gamma` 的污點沒有值，這也是允許的。

    ```figure
    ```

    `alpha` 能通過。`beta` 因為第二個污點被排除了：節點上的**每一個** `NoSchedule` 和 `NoExecute` 污點，Pod 都必須容忍。`gamma` 也能通過，但污點拉低了它的分數，所以 `alpha` 勝出。

    現在請把 `probe` 的容忍和各節點的污點對照一下。
nodes:
  node1: team=search:NoSchedule
  node2: repair=disk:NoExecute
  node3: spot=true:PreferNoSchedule
  node4: gpu:NoSchedule fan:NoExecute
  node5:
checks:
  - goal:
      en: Pick every node that could take `probe`.
      zh-Hans: 选出所有能接收 `probe` 的节点。
      zh-Hant: 選出所有能接收 `probe` 的節點。
    pick: feasible
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: probe
  spec:
    containers:
      - name: probe
        image: busybox:1.37
    tolerations:
      - operator: Exists
        effect: NoSchedule
solution: node1 node3 node5
hints:
  - en: The toleration has no key, but it does name an effect. It covers every `NoSchedule` taint, and no other.
    zh-Hans: 这条容忍没有写键，但写了效果。它匹配所有 `NoSchedule` 污点，不匹配其他污点。
    zh-Hant: 這條容忍沒有寫鍵，但寫了效果。它涵蓋所有 `NoSchedule` 污點，不涵蓋其他污點。
  - en: Ignore the `NoSchedule` taints, and look at what is left. `NoExecute` refuses the pod, and `PreferNoSchedule` does not.
    zh-Hans: 先不管 `NoSchedule` 污点，看看还剩下哪些。`NoExecute` 会拒绝 Pod，`PreferNoSchedule` 不会。
    zh-Hant: 先不管 `NoSchedule` 污點，看看還剩下哪些。`NoExecute` 會拒絕 Pod，`PreferNoSchedule` 不會。
mistakes:
  - answer: node1 node5
    message:
      en: "`PreferNoSchedule` only lowers a node's score. That node can take the pod without a toleration."
      zh-Hans: "`PreferNoSchedule` 只会降低节点的得分。即使没有容忍，这样的节点也能接收 Pod。"
      zh-Hant: "`PreferNoSchedule` 只會降低節點的分數。就算沒有容忍，這樣的節點也能接收 Pod。"
  - answer: node1 node3 node4 node5
    message:
      en: "`node4` has two taints. The pod tolerates the `NoSchedule` one, but not the `NoExecute` one."
      zh-Hans: "`node4` 有两个污点。Pod 容忍 `NoSchedule` 那个，但不容忍 `NoExecute` 那个。"
      zh-Hant: "`node4` 有兩個污點。Pod 容忍 `NoSchedule` 那個，但不容忍 `NoExecute` 那個。"
  - answer: node1
    message:
      en: A toleration doesn't limit a pod to tainted nodes. The pod can still use every node that would take it without one.
      zh-Hans: 容忍不会把 Pod 限制在有污点的节点上。没有容忍时就能去的节点，现在照样能去。
      zh-Hant: 容忍不會把 Pod 限制在有污點的節點上。沒有容忍時就能去的節點，現在一樣能去。
why:
  en: "`probe` tolerates the taint of `node1`. The taint of `node3` only lowers its score, and `node5` has none. `node2` and `node4` each have a `NoExecute` taint, which the toleration does not cover."
  zh-Hans: "`probe` 容忍 `node1` 的污点。`node3` 的污点只会降低得分，`node5` 没有污点。`node2` 和 `node4` 各有一个 `NoExecute` 污点，这条容忍匹配不了。"
  zh-Hant: "`probe` 容忍 `node1` 的污點。`node3` 的污點只會降低分數，`node5` 沒有污點。`node2` 和 `node4` 各有一個 `NoExecute` 污點，不在這條容忍的範圍內。"
whatIf:
  en: Compare the scores of `node3` and `node5`. The `PreferNoSchedule` taint costs 300 points. Preferred node affinity gives at most 200, so it can't make up for that.
  zh-Hans: 比较 `node3` 和 `node5` 的得分。`PreferNoSchedule` 污点让节点少了 300 分，而节点亲和性的软策略最多只能加 200 分，补不回来。
  zh-Hant: 比較 `node3` 和 `node5` 的分數。`PreferNoSchedule` 污點讓節點少了 300 分，而節點親和性的軟策略最多只能加 200 分，補不回來。
