id: past-the-scheduler
kind: predict
title:
  en: Past the scheduler
  zh-Hans: 绕过调度器
  zh-Hant: 繞過調度器
lesson:
  en: |
    A pod with `nodeName` never meets the scheduler, so rules that only the scheduler applies can't stop it. But the
    **kubelet**, the agent on each node, makes a few checks of its own. It refuses a pod that doesn't fit, whose node
    selector doesn't match, or that would be evicted straight away.

    Each of these four pods names a node, and none has a toleration for the taints in the table.
  zh-Hans: |
    带 `nodeName` 的 Pod 不经过调度器，所以只由调度器执行的规则拦不住它。不过，每个节点上的代理 **kubelet** 自己也会做几项检查：资源放不下、节点选择器不匹配，或者一来就会被驱逐的 Pod，它都会拒绝。

    这四个 Pod 各自指定了一个节点，而且都不容忍表格里的污点。
  zh-Hant: |
    帶有 `nodeName` 的 Pod 不經過調度器，所以只由調度器執行的規則擋不住它。不過，每個節點上的代理程式 **kubelet** 自己也會做幾項檢查：資源放不下、節點選擇器不符，或是一來就會被驅逐的 Pod，它都會拒絕。

    這四個 Pod 各自指定了一個節點，而且都不容忍表格裡的污點。
myth:
  en: "`nodeName` gets a pod past every taint."
  zh-Hans: "`nodeName` 可以越过所有污点。"
  zh-Hant: "`nodeName` 可以越過所有污點。"
nodes:
  node1: team=search:NoSchedule cpu:4
  node2: repair=disk:NoExecute cpu:4
  node3: cpu:4
  node4: cpu:4
file: pods.yaml
starter: |
  apiVersion: v1
  kind: Pod
  metadata: {name: one}
  spec:
    nodeName: node1
    containers: [{name: main, image: nginx}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: two}
  spec:
    nodeName: node2
    containers: [{name: main, image: nginx}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: three}
  spec:
    nodeName: node3
    containers: [{name: main, image: nginx}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: four}
  spec:
    nodeName: node4
    containers:
      - name: main
        image: nginx
        resources:
          requests: {cpu: "6"}
checks:
  - goal:
      en: Pick every node that ends up running its pod.
      zh-Hans: 选出 Pod 最终能运行起来的所有节点。
      zh-Hant: 選出 Pod 最後能執行起來的所有節點。
    pick: running
solution: node1 node3
hints:
  - en: "`NoSchedule` speaks only to the scheduler. `NoExecute` applies to any pod on the node."
    zh-Hans: "`NoSchedule` 只对调度器有效，`NoExecute` 则针对节点上的所有 Pod。"
    zh-Hant: "`NoSchedule` 只對調度器有效，`NoExecute` 則針對節點上的所有 Pod。"
  - en: Compare the request of `four` with the CPUs of its node.
    zh-Hans: 把 `four` 请求的 CPU 和节点的 CPU 比一比。
    zh-Hant: 把 `four` 請求的 CPU 和節點的 CPU 比比看。
mistakes:
  - answer: node1 node2 node3
    message:
      en: "`NoExecute` is enforced on the node, however the pod got there."
      zh-Hans: 不管 Pod 是怎么来的，`NoExecute` 都会在节点上生效。
      zh-Hant: 不管 Pod 是怎麼來的，`NoExecute` 都會在節點上生效。
  - answer: node3
    message:
      en: One of the taints is a message to the scheduler alone, and these pods skip the scheduler.
      zh-Hans: 其中一个污点只对调度器有效，而这些 Pod 不经过调度器。
      zh-Hant: 其中一個污點只對調度器有效，而這些 Pod 不經過調度器。
  - answer: node1 node3 node4
    message:
      en: The kubelet does check for room, and `four` asks for more CPUs than its node has.
      zh-Hans: kubelet 会检查资源，而 `four` 请求的 CPU 比节点拥有的还多。
      zh-Hant: kubelet 會檢查資源，而 `four` 請求的 CPU 比節點擁有的還多。
why:
  en: "`NoSchedule` binds only the scheduler, so `one` runs, while `NoExecute` throws `two` out. The kubelet rejects `four` as `OutOfcpu`: it has failed, and unlike a Pending pod it is never tried again."
  zh-Hans: "`NoSchedule` 只约束调度器，所以 `one` 能运行，而 `two` 被 `NoExecute` 赶走了。kubelet 以 `OutOfcpu` 拒绝了 `four`：它已经失败，不会像 Pending 的 Pod 那样被重试。"
  zh-Hant: "`NoSchedule` 只約束調度器，所以 `one` 能執行，而 `two` 被 `NoExecute` 趕走了。kubelet 以 `OutOfcpu` 拒絕了 `four`：它已經失敗，不會像 Pending 的 Pod 那樣重試。"
whatIf:
  en: Give `node4` 8 CPUs in the table, then run `kubectl get pods`. Does `four` recover?
  zh-Hans: 在表格里把 `node4` 的 CPU 改成 8，再运行 `kubectl get pods`。`four` 会恢复吗？
  zh-Hant: 在表格裡把 `node4` 的 CPU 改成 8，再執行 `kubectl get pods`。`four` 會恢復嗎？
