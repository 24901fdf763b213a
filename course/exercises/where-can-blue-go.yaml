id: where-can-blue-go
kind: predict
title:
  en: Where can blue go?
  zh-Hans: blue 能去哪里？
  zh-Hant: blue 能去哪裡？
lesson:
  en: |
    Exams such as the CKA like this question. The Deployment `blue` has three replicas, and no selector, affinity or
    toleration of its own. Which nodes **can** its pods be placed on?

    People reach for one of these two commands. The table shows what each would tell you, under Pods and under Taints.
    Only one answers the question.

    ```sh
    kubectl get pods -o wide
    kubectl describe nodes | grep Taints
    ```
  zh-Hans: |
    CKA 这类考试很喜欢出这道题。Deployment `blue` 有三个副本，没有写任何选择器、亲和性或容忍。它的 Pod **可以**被调度到哪些节点？

    大家通常会用下面两条命令之一。表格里的 Pod 列和污点列分别就是它们给出的信息，但只有一条能回答这个问题。

    ```sh
    kubectl get pods -o wide
    kubectl describe nodes | grep Taints
    ```
  zh-Hant: |
    CKA 這類考試很喜歡出這一題。Deployment `blue` 有三個副本，沒有寫任何選擇器、親和性或容忍。它的 Pod **可以**被調度到哪些節點？

    大家通常會用下面兩道指令之一。表格裡的 Pod 欄與污點欄分別就是它們給的資訊，但只有一道能回答這個問題。

    ```sh
    kubectl get pods -o wide
    kubectl describe nodes | grep Taints
    ```
myth:
  en: "`kubectl get pods -o wide` shows which nodes a Deployment can use."
  zh-Hans: "`kubectl get pods -o wide` 能看出 Deployment 可以使用哪些节点。"
  zh-Hant: "`kubectl get pods -o wide` 看得出 Deployment 可以使用哪些節點。"
nodes:
  controlplane: node-role.kubernetes.io/control-plane= node-role.kubernetes.io/control-plane:NoSchedule
  node01:
  node02: repair=disk:NoSchedule
setup: |
  kubectl create deployment blue --image=nginx --replicas=3
  kubectl taint node controlplane node-role.kubernetes.io/control-plane-
checks:
  - goal:
      en: Pick every node that could take a pod of `blue` now.
      zh-Hans: 选出现在能接收 `blue` 的 Pod 的所有节点。
      zh-Hant: 選出現在能接收 `blue` 的 Pod 的所有節點。
    after: kubectl scale deployment blue --replicas=4
    pods: deployment/blue
    pick: feasible
solution: controlplane node01
hints:
  - en: Where the pods are is history. Look at what each node would refuse today.
    zh-Hans: Pod 现在在哪里只是过去的结果。要看的是每个节点此刻会不会拒绝它。
    zh-Hant: Pod 現在在哪裡只是過去的結果。要看的是每個節點此刻會不會拒絕它。
  - en: A node's name and role keep no pod away. Check the taints.
    zh-Hans: 节点的名字和角色挡不住 Pod，请检查污点。
    zh-Hant: 節點的名稱與角色擋不住 Pod，請檢查污點。
mistakes:
  - answer: node01
    message:
      en: That is where the pods are. A control-plane node keeps pods out only by its taint. Does this one still have it?
      zh-Hans: 那只是 Pod 目前所在的位置。控制平面节点全靠污点来挡住 Pod，这个节点的污点还在吗？
      zh-Hant: 那只是 Pod 目前所在的位置。控制平面節點全靠污點來擋住 Pod，這個節點的污點還在嗎？
  - answer: node01 node02
    message:
      en: Don't go by the names. Which node has a taint?
      zh-Hans: 别只看名字。哪个节点有污点？
      zh-Hant: 別只看名稱。哪個節點有污點？
  - answer: controlplane node01 node02
    message:
      en: "`blue` has no toleration for the taint on `node02`."
      zh-Hans: "`blue` 不容忍 `node02` 上的污点。"
      zh-Hant: "`blue` 不容忍 `node02` 上的污點。"
why:
  en: With no rules of its own, `blue` can use any node that has room and no taint against it. `controlplane` lost its taint only after the first three pods were placed, and as you can see, a fourth goes straight there.
  zh-Hans: "`blue` 自己没有任何规则，所以只要节点有空间、又没有污点阻拦，它就能用。`controlplane` 的污点是在前三个 Pod 调度之后才删除的；可以看到，第四个 Pod 立刻就去了那里。"
  zh-Hant: "`blue` 本身沒有任何規則，所以只要節點有空間、又沒有污點阻擋，它就能用。`controlplane` 的污點是在前三個 Pod 調度之後才移除的；可以看到，第四個 Pod 馬上就去了那裡。"
whatIf:
  en: Run `kubectl taint node node02 repair-`, then `kubectl rollout restart deployment blue`. Where do the new pods go?
  zh-Hans: 运行 `kubectl taint node node02 repair-`，再运行 `kubectl rollout restart deployment blue`。新的 Pod 去了哪里？
  zh-Hant: 執行 `kubectl taint node node02 repair-`，再執行 `kubectl rollout restart deployment blue`。新的 Pod 去了哪裡？
