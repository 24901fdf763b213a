id: read-the-taints
kind: predict
title:
  en: Three effects
  zh-Hans: 三种效果
  zh-Hant: 三種效果
teaches:
  prefer-no-schedule:
    name: {en: PreferNoSchedule, zh-Hans: PreferNoSchedule, zh-Hant: PreferNoSchedule}
    means:
      en: A taint's effect that only lowers the node's score. The node can still be chosen.
      zh-Hans: 污点的一种效果：只降低节点的得分，节点仍然可能被选中。
      zh-Hant: 污點的一種效果：只降低節點的分數，節點仍然可能被選中。
    words: [PreferNoSchedule]
  no-execute:
    name: {en: NoExecute, zh-Hans: NoExecute, zh-Hant: NoExecute}
    means:
      en: A taint's effect that refuses new pods, and also evicts the running pods that don't tolerate it.
      zh-Hans: 污点的一种效果：既拒绝新 Pod，也会驱逐节点上不容忍它的 Pod。
      zh-Hant: 污點的一種效果：既拒絕新的 Pod，也會驅逐節點上不容忍它的 Pod。
    words: [NoExecute]
  evict:
    name: {en: evict, zh-Hans: 驱逐, zh-Hant: 驅逐}
    means:
      en: To delete a pod in order to get it off its node. The pod does not move. If it belongs to a Deployment, that makes a new one.
      zh-Hans: 为了让 Pod 离开节点而把它删除。Pod 并不会搬家；如果它属于某个 Deployment，Deployment 会另建一个新的。
      zh-Hant: 為了讓 Pod 離開節點而把它刪除。Pod 並不會搬家；如果它屬於某個 Deployment，Deployment 會另外建立一個新的。
    words: [evict, evicts, evicted, eviction, 驱逐, 驅逐]
lesson:
  en: |
    A taint has one of three effects. `NoSchedule` refuses new pods. `NoExecute` refuses them too, and evicts those
    already there. `PreferNoSchedule` refuses nobody, and only lowers the node's score.

    A toleration grows wider as you leave parts out. `Exists` takes any value, and with no `key` it takes any key. But a
    pod must get past **every** taint that would refuse it.
  zh-Hans: |
    污点的效果有三种。`NoSchedule` 拒绝新 Pod；`NoExecute` 不但拒绝新 Pod，还会驱逐已有的 Pod；`PreferNoSchedule` 谁也不拒绝，只是降低节点的得分。

    容忍里省略的部分越多，范围就越宽：`Exists` 接受任何值，再省略 `key` 就接受任何键。不过，节点上**每一个**会拒绝 Pod 的污点都必须被容忍。
  zh-Hant: |
    污點的效果有三種。`NoSchedule` 拒絕新的 Pod；`NoExecute` 不但拒絕新的 Pod，還會驅逐既有的 Pod；`PreferNoSchedule` 誰都不拒絕，只會降低節點的分數。

    容忍裡省略的部分越多，範圍就越寬：`Exists` 接受任何值，再省略 `key` 就接受任何鍵。不過，節點上**每一個**會拒絕 Pod 的污點都必須被容忍。
nodes:
  node1: team=search:NoSchedule
  node2: repair=disk:NoExecute
  node3: spot=true:PreferNoSchedule
  node4: gpu:NoSchedule fan:NoExecute
  node5:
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
checks:
  - goal:
      en: Pick every node that could take `probe`.
      zh-Hans: 选出所有能接收 `probe` 的节点。
      zh-Hant: 選出所有能接收 `probe` 的節點。
    pick: feasible
solution: node1 node3 node5
hints:
  - en: The toleration covers every `NoSchedule` taint, and no other effect.
    zh-Hans: 这条容忍涵盖所有 `NoSchedule` 污点，但不涵盖其他效果。
    zh-Hant: 這條容忍涵蓋所有 `NoSchedule` 污點，但不涵蓋其他效果。
  - en: Of the other two effects, only one can refuse a pod.
    zh-Hans: 另外两种效果里，只有一种会拒绝 Pod。
    zh-Hant: 另外兩種效果裡，只有一種會拒絕 Pod。
mistakes:
  - answer: node1 node5
    message:
      en: "`PreferNoSchedule` needs no toleration. It makes a node a last resort, but the node can take the pod."
      zh-Hans: "`PreferNoSchedule` 不需要容忍。它只是让节点排到后面，节点仍然能接收 Pod。"
      zh-Hant: "`PreferNoSchedule` 不需要容忍。它只是讓節點排到後面，節點仍然能接收 Pod。"
  - answer: node1 node3 node4 node5
    message:
      en: "`node4` has two taints, and the pod tolerates only one of them."
      zh-Hans: "`node4` 有两个污点，Pod 只容忍其中一个。"
      zh-Hant: "`node4` 有兩個污點，Pod 只容忍其中一個。"
  - answer: node1
    message:
      en: A toleration only opens doors. Nodes that refuse nobody stay open as well.
      zh-Hans: 容忍只会多开几扇门，本来就不拒绝 Pod 的节点依然可用。
      zh-Hant: 容忍只會多開幾扇門，原本就不拒絕 Pod 的節點依然可用。
why:
  en: The toleration opens `node1`, and `node3` and `node5` refuse nobody. `node2` and `node4` each have a `NoExecute` taint that it doesn't cover.
  zh-Hans: 这条容忍打开了 `node1`，而 `node3` 和 `node5` 本来就不拒绝任何 Pod。`node2` 和 `node4` 各有一个它涵盖不到的 `NoExecute` 污点。
  zh-Hant: 這條容忍打開了 `node1`，而 `node3` 與 `node5` 原本就不拒絕任何 Pod。`node2` 與 `node4` 各有一個它涵蓋不到的 `NoExecute` 污點。
whatIf:
  en: Compare the scores of `node3` and `node5`. The `PreferNoSchedule` taint costs 300 points, more than any node preference can give.
  zh-Hans: 比较 `node3` 和 `node5` 的得分。`PreferNoSchedule` 污点让节点少了 300 分，任何节点偏好都补不回来。
  zh-Hant: 比較 `node3` 與 `node5` 的分數。`PreferNoSchedule` 污點讓節點少了 300 分，任何節點偏好都補不回來。
