id: first-of-the-group
kind: cluster
title:
  en: Pending beside an empty node
  zh-Hans: 有空节点却 Pending
  zh-Hant: 有空節點卻 Pending
lesson:
  en: |
    **The report:** “Three solver pods run and the fourth is Pending, while `node2` stands empty. How can the cluster be
    full?”

    The solvers talk a lot, so each requires a rack that has another solver. The first was let in anywhere, as a pod is
    when it matches its own rule and no other pod does. You may add a node or enlarge one. Where will it help?
  zh-Hans: |
    **故障报告：**“三个 solver Pod 在运行，第四个却 Pending，而 `node2` 完全空着。集群怎么会满了呢？”

    这些 Pod 之间通信频繁，所以每个都要求所在机架里已有另一个 solver。第一个是特例：没有任何 Pod 匹配、而它自己匹配这条规则时，它可以去任何机架。你可以添加节点或扩容节点。加在哪里才有用？
  zh-Hant: |
    **問題回報：**「三個 solver Pod 在執行，第四個卻 Pending，而 `node2` 完全空著。叢集怎麼會滿了呢？」

    這些 Pod 之間通訊頻繁，所以每一個都要求所在的機櫃裡已有另一個 solver。第一個是特例：沒有任何 Pod 符合、而它自己符合這條規則時，它可以去任何機櫃。你可以新增節點或擴充節點。加在哪裡才有用？
myth:
  en: Pods that match their own affinity rule can each go to any domain.
  zh-Hans: 只要 Pod 匹配自己的亲和性规则，每一个都可以去任意拓扑域。
  zh-Hant: 只要 Pod 符合自己的親和性規則，每一個都可以去任何拓撲域。
nodes:
  node1: rack=a cpu:6 memory:16Gi
  node2: rack=b cpu:4 memory:16Gi
files:
  solver.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: solver
    spec:
      replicas: 4
      selector:
        matchLabels: {app: solver}
      template:
        metadata:
          labels: {app: solver}
        spec:
          containers:
            - name: solver
              image: nginx:1.29
              resources:
                requests: {cpu: "2"}
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - labelSelector:
                    matchLabels: {app: solver}
                  topologyKey: rack
setup: kubectl apply -f solver.yaml
fixed: [node/node1 metadata.labels.rack, node/node2 metadata.labels.rack]
checks:
  - goal:
      en: All four replicas of `solver` run. Change only nodes, and leave `node1` and `node2` in their racks.
      zh-Hans: "`solver` 的四个副本全部运行。只能修改节点，且 `node1` 和 `node2` 不能更换机架。"
      zh-Hant: "`solver` 的四個副本全部執行。只能修改節點，而且 `node1` 與 `node2` 不能更換機櫃。"
    pods: deployment/solver
    running: 4
solution: |
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: Node
  metadata:
    name: node3
    labels: {kubernetes.io/hostname: node3, rack: a}
  status:
    allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
  EOF
hints:
  - en: Select the Pending pod. The two nodes refuse it for different reasons.
    zh-Hans: 选中那个 Pending 的 Pod。两个节点拒绝它的原因并不相同。
    zh-Hant: 選取那個 Pending 的 Pod。兩個節點拒絕它的原因並不相同。
  - en: Only rack `a` will do, and it needs 2 more CPUs. Add a node with `rack=a`, or give `node1` 8 CPUs.
    zh-Hans: 只有机架 `a` 可用，而它还缺 2 个 CPU。添加一个 `rack=a` 的节点，或者把 `node1` 的 CPU 改成 8。
    zh-Hant: 只有機櫃 `a` 可用，而它還缺 2 個 CPU。新增一個 `rack=a` 的節點，或把 `node1` 的 CPU 改成 8。
alsoRight:
  - |
    kubectl patch node node1 --subresource=status -p '{"status":{"capacity":{"cpu":"8"},"allocatable":{"cpu":"8"}}}'
mistakes:
  - replace: {"rack: a": "rack: b"}
    message:
      en: The fourth pod still waits. Room helps only in the rack where the other three are.
      zh-Hans: 第四个 Pod 还在等待。只有加在另外三个所在的机架里，空间才用得上。
      zh-Hant: 第四個 Pod 還在等待。只有加在另外三個所在的機櫃裡，空間才用得上。
  - answer: |
      kubectl patch node node2 --subresource=status -p '{"status":{"allocatable":{"cpu":"8"}}}'
    message:
      en: "`node2` was never short of room. It is in the wrong rack."
      zh-Hans: "`node2` 从来不缺空间，只是机架不对。"
      zh-Hant: "`node2` 從來不缺空間，只是機櫃不對。"
  - answer: kubectl label node node2 rack=a --overwrite
    message:
      en: The scheduler would believe it, but the cables wouldn't. Undo that, and add real room to rack `a`.
      zh-Hans: 调度器会相信这个标签，网线可不会。请撤销，给机架 `a` 增加真正的容量。
      zh-Hant: 調度器會相信這個標籤，網路線可不會。請先復原，替機櫃 `a` 增加真正的容量。
why:
  en: The first pod chose rack `a`, and from then on every other had to join it. The scheduler places one pod at a time, and never asks whether the whole group will fit.
  zh-Hans: 第一个 Pod 选了机架 `a`，此后其余的都必须跟过去。调度器一次只安排一个 Pod，从不考虑整组是否放得下。
  zh-Hant: 第一個 Pod 選了機櫃 `a`，之後其餘的都必須跟過去。調度器一次只安排一個 Pod，從不考慮整組放不放得下。
whatIf:
  en: Give `node2` 32 CPUs, then run `kubectl scale deployment solver --replicas=0` and scale back to 4. Which rack does the group choose this time?
  zh-Hans: 把 `node2` 的 CPU 改成 32，运行 `kubectl scale deployment solver --replicas=0`，再扩回 4 个。这次整组选了哪个机架？
  zh-Hant: 把 `node2` 的 CPU 改成 32，執行 `kubectl scale deployment solver --replicas=0`，再調回 4 個。這次整組選了哪個機櫃？
