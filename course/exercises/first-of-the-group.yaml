id: first-of-the-group
kind: cluster
title:
  en: A Pending replica beside an empty node
  zh-Hans: 有空节点，副本却 Pending
  zh-Hant: 有空節點，副本卻 Pending
topic: pod-affinity
shows: [pods, labels, resources, node-tools, map, terminal, timeline, cheat-sheet, verdicts]
lesson:
  en: |
    > Three `solver` pods run and the fourth is Pending, while `node2` stands empty. How can the cluster be full?

    The solvers exchange a lot of data, so they have required [pod affinity](term:pod-affinity) to their own label. But
    how can such a group start, with no pod to join?

    In this example, each of two replicas requires a zone that has a pod of their own app.

    ```figure
    nodes:
      alpha: zone=east cpu:4
      beta: zone=west cpu:8
    place: chat cpu:1
    replicas: 2
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: chat}
              topologyKey: zone
    fits: [alpha, beta]
    lands: [beta, beta]
    ```

    The first replica may use either zone. Kubernetes makes this exception when no pod matches a rule yet, and the new
    pod matches it itself. For the second replica, the rule applies as usual.

    To investigate, select the Pending pod, and read each node's **Verdict**. Different nodes may refuse it for
    different reasons.

    You may buy more hardware. In the table, edit a node's **CPU** cell to enlarge it, or add a node with the **Node**
    button and label it. First work out where that would help.
  zh-Hans: |
    > 三个 `solver` Pod 在运行，第四个却一直 Pending，而 `node2` 完全空着。集群怎么会满了呢？

    这些 Pod 之间要交换大量数据，所以用 [Pod 亲和性](term:pod-affinity)的硬策略，要求靠近和自己标签相同的 Pod。可是一开始一个 Pod 都没有，第一个该靠近谁呢？

    在下面的例子里，两个副本都要求所在的可用区里已有同一应用的 Pod。

    ```figure
    ```

    第一个副本两个可用区都能去。这是 Kubernetes 的一个特例：还没有任何 Pod 匹配规则，而新 Pod 自己正好匹配时，就允许它调度。从第二个副本开始，规则照常生效。

    排查时，选中那个 Pending 的 Pod，看看每个节点的**结果**。不同的节点拒绝它，原因可能不一样。

    你可以添购硬件：在表格里修改节点的 **CPU** 单元格来扩容，或者用**节点**按钮添加一个节点，再给它加上标签。动手之前，先想清楚加在哪里才有用。
  zh-Hant: |
    > 三個 `solver` Pod 在執行，第四個卻一直 Pending，而 `node2` 完全空著。叢集怎麼會滿了呢？

    這些 Pod 之間要交換大量資料，所以用 [Pod 親和性](term:pod-affinity)的硬策略，要求靠近和自己標籤相同的 Pod。可是一開始一個 Pod 都沒有，第一個該靠近誰呢？

    在下面的例子裡，兩個副本都要求所在的可用區裡已有同一應用程式的 Pod。

    ```figure
    ```

    第一個副本兩個可用區都能去。這是 Kubernetes 的一個特例：還沒有任何 Pod 符合規則，而新 Pod 自己正好符合時，就允許它調度。從第二個副本開始，規則照常生效。

    追查時，選取那個 Pending 的 Pod，看看每個節點的**結果**。不同的節點拒絕它，原因可能不一樣。

    你可以添購硬體：在表格裡修改節點的 **CPU** 儲存格來擴充，或者用**節點**按鈕新增一個節點，再替它加上標籤。動手之前，先想清楚加在哪裡才有用。
myth:
  en: Pods that match their own affinity rule can each go to any domain.
  zh-Hans: 只要 Pod 匹配自己的亲和性规则，每一个都可以去任意拓扑域。
  zh-Hant: 只要 Pod 符合自己的親和性規則，每一個都可以去任何拓撲域。
truth:
  en: Only the first can, and the others must join its domain.
  zh-Hans: 只有第一个可以，其余的都必须跟着它去同一个拓扑域。
  zh-Hant: 只有第一個可以，其餘的都必須跟著它去同一個拓撲域。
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
      en: Get all four replicas of `solver` running. Change only nodes, and leave `node1` and `node2` in their racks.
      zh-Hans: 让 `solver` 的四个副本全部运行。只能修改节点，且不能改变 `node1` 和 `node2` 所在的机架。
      zh-Hant: 讓 `solver` 的四個副本全部執行。只能修改節點，且不能改變 `node1` 和 `node2` 所在的機櫃。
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
  - en: "`node1` lacks CPU, and `node2` fails the pod affinity. Which rack must the fourth pod use?"
    zh-Hans: "`node1` 是 CPU 不够，`node2` 是不满足 Pod 亲和性。第四个 Pod 必须去哪个机架？"
    zh-Hant: "`node1` 是 CPU 不夠，`node2` 是不符合 Pod 親和性。第四個 Pod 必須去哪個機櫃？"
  - en: Rack `a` needs 2 more CPUs. Give `node1` 8 CPUs, or add a node with the label `rack=a`.
    zh-Hans: 机架 `a` 还缺 2 个 CPU。把 `node1` 的 CPU 改成 8，或者添加一个带 `rack=a` 标签的节点。
    zh-Hant: 機櫃 `a` 還缺 2 個 CPU。把 `node1` 的 CPU 改成 8，或者新增一個帶 `rack=a` 標籤的節點。
alsoRight:
  - |
    kubectl patch node node1 --subresource=status -p '{"status":{"capacity":{"cpu":"8"},"allocatable":{"cpu":"8"}}}'
mistakes:
  - replace: {"rack: a": "rack: b"}
    message:
      en: The fourth pod is still Pending. A new node helps only in the rack where the other three pods are.
      zh-Hans: 第四个 Pod 仍是 Pending。新节点要加在另外三个 Pod 所在的机架里才有用。
      zh-Hant: 第四個 Pod 仍是 Pending。新節點要加在另外三個 Pod 所在的機櫃裡才有用。
  - answer: |
      kubectl patch node node2 --subresource=status -p '{"status":{"allocatable":{"cpu":"8"}}}'
    message:
      en: "`node2` already had enough CPU. It is refused because its rack has no `solver` pod."
      zh-Hans: "`node2` 的 CPU 本来就够。它被排除，是因为所在的机架里没有 `solver` 的 Pod。"
      zh-Hant: "`node2` 的 CPU 本來就夠。它被排除，是因為所在的機櫃裡沒有 `solver` 的 Pod。"
  - answer: kubectl label node node2 rack=a --overwrite
    message:
      en: Changing the label would fool the scheduler, but the machine would still be in the other rack. Undo that, and add CPUs to rack `a`.
      zh-Hans: 改标签能骗过调度器，但机器实际上还在另一个机架里。请撤销，改为给机架 `a` 增加 CPU。
      zh-Hant: 改標籤能騙過調度器，但機器實際上還在另一個機櫃裡。請復原，改為替機櫃 `a` 增加 CPU。
why:
  en: The first pod went to rack `a`, so all the others had to follow. Four pods of 2 CPUs need 8, and the rack had 6. The scheduler places one pod at a time, and never checks whether the whole group will fit.
  zh-Hans: 第一个 Pod 去了机架 `a`，其余的就都得跟过去。四个 Pod 各要 2 个 CPU，一共 8 个，而这个机架只有 6 个。调度器一次只调度一个 Pod，不会事先检查整组是否放得下。
  zh-Hant: 第一個 Pod 去了機櫃 `a`，其餘的就都得跟過去。四個 Pod 各要 2 個 CPU，一共 8 個，而這個機櫃只有 6 個。調度器一次只調度一個 Pod，不會事先檢查整組是否放得下。
whatIf:
  en: Give `node2` 32 CPUs. Run `kubectl scale deployment solver --replicas=0`, and then the same with `--replicas=4`. Which rack does the group use this time?
  zh-Hans: 把 `node2` 的 CPU 改成 32。运行 `kubectl scale deployment solver --replicas=0`，再换成 `--replicas=4` 运行一次。这次整组去了哪个机架？
  zh-Hant: 把 `node2` 的 CPU 改成 32。執行 `kubectl scale deployment solver --replicas=0`，再換成 `--replicas=4` 執行一次。這次整組去了哪個機櫃？
