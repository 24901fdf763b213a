id: past-the-scheduler
kind: predict
title:
  en: What can stop a pod with nodeName
  zh-Hans: 什么能拦住带 nodeName 的 Pod
  zh-Hant: 什麼能擋住帶 nodeName 的 Pod
topic: taints
shows: [terminal, taints, resources, pods, verdicts, map]
view: map
lesson:
  en: |
    To look into a problem on one machine, you may put a pod there with [nodeName](term:node-name). Such a pod skips the
    scheduler, so a rule that only the scheduler checks can't stop it.

    In the figure, `debug` has a required anti-affinity to `db`. But its `nodeName` is `alpha`, where `db` runs.

    ```figure
    nodes:
      alpha:
      beta:
    pods:
      db: app=db node:alpha
    place: debug
    spec:
      nodeName: alpha
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: db}
              topologyKey: kubernetes.io/hostname
    lands: [alpha]
    ```

    `debug` runs beside `db`. Only the scheduler checks anti-affinity, and it never saw this pod.

    The node's [kubelet](term:kubelet) does make some checks of its own before it starts a pod. Of the rules that you
    have met, it checks only these:

    - The pod's [requests](term:request) must fit on the node.
    - The node must match the pod's `nodeSelector` and required node affinity.
    - The pod must tolerate every [NoExecute](term:no-execute) taint of the node.

    A pod that the kubelet refuses has failed for good. Unlike a Pending pod, it is not tried again.

    Each of the four pods in your file names a different node. None of them has a toleration.
  zh-Hans: |
    排查某台机器的问题时，你可能会用 [nodeName](term:node-name) 把 Pod 直接放上去。这样的 Pod 不经过调度器，所以只由调度器检查的规则拦不住它。

    下图中，`debug` 有一条反亲和性硬策略，要求避开 `db`。但它的 `nodeName` 是 `alpha`，而 `db` 就在那里。

    ```figure
    ```

    `debug` 照样运行在 `db` 旁边。反亲和性只有调度器才检查，而调度器根本没见过这个 Pod。

    不过，节点上的 [kubelet](term:kubelet) 在启动 Pod 之前，自己也会做一些检查。在你学过的规则里，它只检查这几项：

    - 节点的剩余资源必须满足 Pod 的[资源请求](term:request)。
    - 节点必须满足 Pod 的 `nodeSelector` 和节点亲和性硬策略。
    - Pod 必须容忍节点上的每一个 [NoExecute](term:no-execute) 污点。

    被 kubelet 拒绝的 Pod 就彻底失败了，不会像 Pending 的 Pod 那样再被重试。

    你的文件里有四个 Pod，各自指定了不同的节点，而且都没有写容忍。
  zh-Hant: |
    追查某台機器的問題時，你可能會用 [nodeName](term:node-name) 把 Pod 直接放上去。這樣的 Pod 不經過調度器，所以只由調度器檢查的規則擋不住它。

    下圖中，`debug` 有一條反親和性硬策略，要求避開 `db`。但它的 `nodeName` 是 `alpha`，而 `db` 就在那裡。

    ```figure
    ```

    `debug` 照樣在 `db` 旁邊執行。反親和性只有調度器才會檢查，而調度器根本沒見過這個 Pod。

    不過，節點上的 [kubelet](term:kubelet) 在啟動 Pod 之前，自己也會做一些檢查。在你學過的規則裡，它只檢查這幾項：

    - 節點的剩餘資源必須滿足 Pod 的[資源請求](term:request)。
    - 節點必須符合 Pod 的 `nodeSelector` 和節點親和性硬策略。
    - Pod 必須容忍節點上的每一個 [NoExecute](term:no-execute) 污點。

    被 kubelet 拒絕的 Pod 就徹底失敗了，不會像 Pending 的 Pod 那樣再重試。

    你的檔案裡有四個 Pod，各自指定了不同的節點，而且都沒有寫容忍。
myth:
  en: "`nodeName` gets a pod past every taint."
  zh-Hans: "`nodeName` 可以越过所有污点。"
  zh-Hant: "`nodeName` 可以越過所有污點。"
truth:
  en: It gets a pod past `NoSchedule`, but not past `NoExecute`.
  zh-Hans: 它能越过 `NoSchedule`，但越不过 `NoExecute`。
  zh-Hant: 它能越過 `NoSchedule`，但越不過 `NoExecute`。
nodes:
  node1: team=search:NoSchedule cpu:4
  node2: repair=disk:NoExecute cpu:4
  node3: cpu:4
  node4: cpu:4
file: pods.yaml
checks:
  - goal:
      en: Pick every node that ends up running its pod.
      zh-Hans: 选出 Pod 最终能运行起来的所有节点。
      zh-Hant: 選出 Pod 最後能順利執行的所有節點。
    pick: running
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
solution: node1 node3
hints:
  - en: Two nodes have a taint. Which of the two effects is in the kubelet's list of checks?
    zh-Hans: 有两个节点带污点。这两种效果里，kubelet 会检查哪一种？
    zh-Hant: 有兩個節點帶有污點。這兩種效果裡，kubelet 會檢查哪一種？
  - en: Compare the CPU that `four` requests with the CPU that `node4` has.
    zh-Hans: 把 `four` 请求的 CPU 和 `node4` 拥有的 CPU 比一比。
    zh-Hant: 把 `four` 請求的 CPU 和 `node4` 擁有的 CPU 比比看。
mistakes:
  - answer: node1 node2 node3
    message:
      en: "`node2` has a `NoExecute` taint. That effect applies to every pod on the node, even one that skipped the scheduler."
      zh-Hans: "`node2` 有 `NoExecute` 污点。这种效果针对节点上的所有 Pod，没经过调度器的也不例外。"
      zh-Hant: "`node2` 有 `NoExecute` 污點。這種效果針對節點上的所有 Pod，沒經過調度器的也不例外。"
  - answer: node3
    message:
      en: Only the scheduler checks `NoSchedule` taints, and these pods skip the scheduler.
      zh-Hans: "`NoSchedule` 污点只有调度器才检查，而这些 Pod 不经过调度器。"
      zh-Hant: "`NoSchedule` 污點只有調度器才會檢查，而這些 Pod 不經過調度器。"
  - answer: node1 node3 node4
    message:
      en: The kubelet checks requests too, and `four` requests more CPU than its node has.
      zh-Hans: kubelet 也会检查资源请求，而 `four` 请求的 CPU 比节点拥有的还多。
      zh-Hant: kubelet 也會檢查資源請求，而 `four` 請求的 CPU 比節點擁有的還多。
why:
  en: "`one` runs, because only the scheduler checks `NoSchedule`. Nothing stops `three`. `two` does not tolerate its node's `NoExecute` taint, so it can't stay. `four` requests 6 CPUs on a node with 4, so the kubelet refuses it with the status `OutOfcpu`."
  zh-Hans: "`NoSchedule` 只有调度器才检查，所以 `one` 能运行。`three` 没有遇到任何阻碍。`two` 不容忍节点的 `NoExecute` 污点，不能留下。`four` 请求 6 个 CPU，节点却只有 4 个，所以被 kubelet 拒绝，状态是 `OutOfcpu`。"
  zh-Hant: "`NoSchedule` 只有調度器才會檢查，所以 `one` 能執行。`three` 沒有遇到任何阻礙。`two` 不容忍節點的 `NoExecute` 污點，不能留下。`four` 請求 6 個 CPU，節點卻只有 4 個，所以被 kubelet 拒絕，狀態是 `OutOfcpu`。"
whatIf:
  en: Give `node4` 8 CPUs in the table, then run `kubectl get pods`. There is enough CPU now. Does `four` start?
  zh-Hans: 在表格里把 `node4` 的 CPU 改成 8，再运行 `kubectl get pods`。现在 CPU 够了，`four` 会启动吗？
  zh-Hant: 在表格裡把 `node4` 的 CPU 改成 8，再執行 `kubectl get pods`。現在 CPU 夠了，`four` 會啟動嗎？
