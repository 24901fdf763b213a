id: where-can-blue-go
kind: predict
title:
  en: Which nodes can a Deployment use?
  zh-Hans: Deployment 能使用哪些节点？
  zh-Hant: Deployment 能使用哪些節點？
topic: taints
shows: [pods, labels, taints, terminal, verdicts]
lesson:
  en: |
    In exams such as the CKA (Certified Kubernetes Administrator), you get a terminal and a list of tasks. This chapter
    practises such tasks. A common one asks which nodes a Deployment's pods **can** be placed on.

    In this example, the only running pod is on `alpha`. `beta` has a [taint](term:taint), and the new pod has no
    [toleration](term:toleration).

    ```figure
    nodes:
      alpha:
      beta: team=data:NoSchedule
      gamma:
    pods:
      shop-1: app=shop node:alpha
    place: shop-2 app=shop
    fits: [alpha, gamma]
    ```

    The new pod can use `alpha` and `gamma`, although nothing runs on `gamma` yet. Where pods run tells you what the
    scheduler chose earlier. Where they can go depends on the nodes as they are now.

    In an exam, you would look with these commands:

    ```sh
    kubectl get pods -o wide
    kubectl describe nodes | grep Taints
    ```

    The first lists each pod with its node. The second describes every node, and `| grep Taints` keeps only the lines
    with that word. Here, the table shows the same facts under **Pods** and **Taints**.

    The Deployment `blue` has three replicas. They have no placement rule and no toleration for the taints here.
  zh-Hans: |
    CKA（Kubernetes 管理员认证）这类考试只给你一个终端和一组题目，本章就来练习这种题。常见的一道是：某个 Deployment 的 Pod **可以**调度到哪些节点？

    先看一个例子。唯一在运行的 Pod 位于 `alpha`；`beta` 带有[污点](term:taint)，而新 Pod 没有对应的[容忍](term:toleration)。

    ```figure
    ```

    虽然 `gamma` 上还没有 Pod，新 Pod 照样可以去 `alpha` 或 `gamma`。Pod 现在在哪里，只说明调度器当初选了哪里；它可以去哪里，要看节点现在的情况。

    考试时可以用这两条命令来查：

    ```sh
    kubectl get pods -o wide
    kubectl describe nodes | grep Taints
    ```

    第一条列出每个 Pod 和它所在的节点。第二条显示所有节点的详情，再用 `| grep Taints` 只留下含有 `Taints` 的行。在本题中，表格的 **Pod** 列和**污点**列显示的就是这些信息。

    Deployment `blue` 有三个副本。它们没有任何调度规则，也不容忍这里的污点。
  zh-Hant: |
    CKA（Kubernetes 管理員認證）這類考試只給你一個終端機和一組題目，本章就來練習這種題。常見的一題是：某個 Deployment 的 Pod **可以**調度到哪些節點？

    先看一個例子。唯一在執行的 Pod 位於 `alpha`；`beta` 帶有[污點](term:taint)，而新 Pod 沒有對應的[容忍](term:toleration)。

    ```figure
    ```

    雖然 `gamma` 上還沒有 Pod，新 Pod 照樣可以去 `alpha` 或 `gamma`。Pod 現在在哪裡，只說明調度器當初選了哪裡；它可以去哪裡，要看節點現在的情況。

    考試時可以用這兩道指令來查：

    ```sh
    kubectl get pods -o wide
    kubectl describe nodes | grep Taints
    ```

    第一道列出每個 Pod 和它所在的節點。第二道顯示所有節點的詳細資訊，再用 `| grep Taints` 只留下含有 `Taints` 的行。在本題中，表格的 **Pod** 欄和**污點**欄顯示的就是這些資訊。

    Deployment `blue` 有三個副本。它們沒有任何調度規則，也不容忍這裡的污點。
myth:
  en: "`kubectl get pods -o wide` shows which nodes a Deployment can use."
  zh-Hans: "`kubectl get pods -o wide` 能看出 Deployment 可以使用哪些节点。"
  zh-Hant: "`kubectl get pods -o wide` 看得出 Deployment 可以使用哪些節點。"
truth:
  en: It shows only where the pods are now, and other nodes may be able to take them too.
  zh-Hans: 它只显示 Pod 现在在哪里，其他节点或许同样能接收这些 Pod。
  zh-Hant: 它只顯示 Pod 現在在哪裡，其他節點或許同樣能接收這些 Pod。
nodes:
  controlplane: node-role.kubernetes.io/control-plane= node-role.kubernetes.io/control-plane:NoSchedule
  node01:
  node02: repair=disk:NoSchedule
setup: |
  kubectl create deployment blue --image=nginx --replicas=3
  kubectl taint node controlplane node-role.kubernetes.io/control-plane-
checks:
  - goal:
      en: Pick every node that could take a new pod of `blue` now.
      zh-Hans: 选出现在可以接收 `blue` 新 Pod 的所有节点。
      zh-Hant: 選出現在可以接收 `blue` 新 Pod 的所有節點。
    after: kubectl scale deployment blue --replicas=4
    pods: deployment/blue
    pick: feasible
solution: controlplane node01
hints:
  - en: "Ignore where the pods run now. Ask of each node: would it refuse a new pod?"
    zh-Hans: 先别管 Pod 现在在哪里。逐个节点想一想：它会拒绝新 Pod 吗？
    zh-Hant: 先別管 Pod 現在在哪裡。逐個節點想一想：它會拒絕新 Pod 嗎？
  - en: A node's name and role keep no pod away. Look at the **Taints** column.
    zh-Hans: 节点的名字和角色挡不住 Pod，请看**污点**这一列。
    zh-Hant: 節點的名稱和角色擋不住 Pod，請看**污點**這一欄。
mistakes:
  - answer: node01
    message:
      en: That is where the pods are now. A control-plane node keeps pods away only by its taint. Does this one still have it?
      zh-Hans: 那只是 Pod 现在的位置。控制平面节点是靠污点挡住 Pod 的，这个节点的污点还在吗？
      zh-Hant: 那只是 Pod 現在的位置。控制平面節點是靠污點擋住 Pod 的，這個節點的污點還在嗎？
  - answer: node01 node02
    message:
      en: The names don't matter to the scheduler. Check which node has a taint, and which nodes have none.
      zh-Hans: 调度器不看节点叫什么名字。请检查哪个节点有污点，哪些没有。
      zh-Hant: 調度器不看節點叫什麼名字。請檢查哪個節點有污點，哪些沒有。
  - answer: controlplane node01 node02
    message:
      en: "`node02` has a taint that the pods of `blue` don't tolerate, so it refuses them."
      zh-Hans: "`node02` 带有污点，`blue` 的 Pod 不容忍它，所以去不了。"
      zh-Hant: "`node02` 帶有污點，`blue` 的 Pod 不容忍它，所以去不了。"
why:
  en: Pods with no rules can use any node that has room and no taint against them. `controlplane` still had its taint when the first three pods were placed, so they all went to `node01`. The taint has since been removed, and a fourth pod goes to `controlplane`.
  zh-Hans: 没有调度规则的 Pod，可以去任何资源足够、又没有污点阻挡的节点。调度前三个 Pod 时，`controlplane` 还带着污点，所以它们都去了 `node01`。后来污点被删除了，第四个 Pod 就去了 `controlplane`。
  zh-Hant: 沒有調度規則的 Pod，可以去任何資源足夠、又沒有污點阻擋的節點。調度前三個 Pod 時，`controlplane` 還帶著污點，所以它們都去了 `node01`。後來污點被刪除了，第四個 Pod 就去了 `controlplane`。
whatIf:
  en: Remove the last taint with `kubectl taint node node02 repair-`. No pod moves. Now run `kubectl delete pods -l app=blue`, which deletes every pod with that label. Where do their replacements go?
  zh-Hans: 运行 `kubectl taint node node02 repair-`，删除最后一个污点，Pod 都不会移动。再运行 `kubectl delete pods -l app=blue`，删除所有带这个标签的 Pod。新建的 Pod 去了哪里？
  zh-Hant: 執行 `kubectl taint node node02 repair-`，刪除最後一個污點，Pod 都不會移動。再執行 `kubectl delete pods -l app=blue`，刪除所有帶這個標籤的 Pod。新建立的 Pod 去了哪裡？
