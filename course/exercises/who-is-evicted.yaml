id: who-is-evicted
kind: predict
title:
  en: NoExecute and tolerationSeconds
  zh-Hans: NoExecute 与 tolerationSeconds
  zh-Hant: NoExecute 與 tolerationSeconds
topic: taints
shows: [terminal, taints, pods, verdicts, map]
view: map
lesson:
  en: |
    A [NoExecute](term:no-execute) taint [evicts](term:evict) running pods. Some pods need time to finish their work
    first, and some should not leave at all. Their tolerations decide.

    In the figure, `mail` does not tolerate the taint `leak:NoExecute`. `upload` does, with
    [tolerationSeconds](term:toleration-seconds) set to 30. Both nodes get that taint, and then time passes: `sleep 20`
    moves the cluster on by 20 seconds.

    ```figure
    nodes:
      alpha:
      beta:
    pods:
      mail: node:alpha cpu:1
    place: upload
    spec:
      tolerations:
        - {key: leak, effect: NoExecute, tolerationSeconds: 30}
    run: |
      kubectl taint nodes --all leak:NoExecute
      sleep 20
      sleep 20
    fits: [alpha, beta]
    lands: []
    ```

    `mail` is evicted at once. `upload` still runs after 20 seconds, but is gone after 40. There are three cases:

    | the pod has | the pod |
    |---|---|
    | no matching toleration | is evicted at once |
    | one with `tolerationSeconds` | is evicted that many seconds after the taint appears |
    | one without `tolerationSeconds` | stays for good |

    `leak:NoExecute` has a key and no value, so its toleration needs no `value`.

    Your file holds four pods, separated by `---`. Scroll through them all. Each starts on the node that its
    [nodeName](term:node-name) names. Then every node is tainted, and two minutes pass:

    ```sh
    kubectl taint nodes --all fire:NoExecute
    sleep 120
    ```
  zh-Hans: |
    [NoExecute](term:no-execute) 污点会[驱逐](term:evict)已在运行的 Pod。可是有的 Pod 需要先把手头的工作做完，有的则根本不该离开。这都由它们的容忍决定。

    下图中，`mail` 不容忍污点 `leak:NoExecute`；`upload` 容忍它，并把 [tolerationSeconds](term:toleration-seconds) 设为 30。两个节点都被打上这个污点，然后时间流逝：`sleep 20` 表示让集群的时间前进 20 秒。

    ```figure
    ```

    `mail` 立即被驱逐。`upload` 过了 20 秒还在运行，过了 40 秒就不在了。一共有三种情况：

    | Pod 的容忍 | 结果 |
    |---|---|
    | 没有匹配的容忍 | 立即被驱逐 |
    | 匹配，写了 `tolerationSeconds` | 从污点出现算起，过这么多秒后被驱逐 |
    | 匹配，没写 `tolerationSeconds` | 一直留下 |

    这里的污点没有值，所以容忍里不写 `value` 也能匹配。

    你的文件里有四个 Pod，用 `---` 隔开，请滚动看完。它们会各自在 [nodeName](term:node-name) 指定的节点上启动。随后所有节点都被打上污点，又过了两分钟：

    ```sh
    kubectl taint nodes --all fire:NoExecute
    sleep 120
    ```
  zh-Hant: |
    [NoExecute](term:no-execute) 污點會[驅逐](term:evict)執行中的 Pod。可是有的 Pod 需要先把手邊的工作做完，有的則根本不該離開。這都由它們的容忍決定。

    下圖中，`mail` 不容忍污點 `leak:NoExecute`；`upload` 容忍它，並把 [tolerationSeconds](term:toleration-seconds) 設為 30。兩個節點都被加上這個污點，接著時間經過：`sleep 20` 代表讓叢集的時間前進 20 秒。

    ```figure
    ```

    `mail` 立刻被驅逐。`upload` 過了 20 秒還在執行，過了 40 秒就不在了。一共有三種情況：

    | Pod 的容忍 | 結果 |
    |---|---|
    | 沒有符合的容忍 | 立刻被驅逐 |
    | 符合，寫了 `tolerationSeconds` | 從污點出現算起，過這麼多秒後被驅逐 |
    | 符合，沒寫 `tolerationSeconds` | 一直留下 |

    這裡的污點沒有值，所以容忍裡不寫 `value` 也對得上。

    你的檔案裡有四個 Pod，用 `---` 隔開，請捲動看完。它們會各自在 [nodeName](term:node-name) 指定的節點上啟動。接著所有節點都被加上污點，又過了兩分鐘：

    ```sh
    kubectl taint nodes --all fire:NoExecute
    sleep 120
    ```
myth:
  en: Sooner or later, a `NoExecute` taint evicts every pod on the node.
  zh-Hans: 节点有了 `NoExecute` 污点，上面的 Pod 迟早都会被驱逐。
  zh-Hant: 節點有了 `NoExecute` 污點，上面的 Pod 遲早都會被驅逐。
truth:
  en: A pod that tolerates the taint and sets no `tolerationSeconds` stays for good.
  zh-Hans: 容忍这个污点、又没写 `tolerationSeconds` 的 Pod 会一直留下。
  zh-Hant: 容忍這個污點、又沒寫 `tolerationSeconds` 的 Pod 會一直留下。
nodes:
  node1:
  node2:
  node3:
  node4:
file: pods.yaml
checks:
  - goal:
      en: Pick every node that still runs its pod after the two minutes.
      zh-Hans: 选出两分钟后 Pod 仍在运行的所有节点。
      zh-Hant: 選出兩分鐘後 Pod 仍在執行的所有節點。
    after: |
      kubectl taint nodes --all fire:NoExecute
      sleep 120
    pick: running
starter: |
  apiVersion: v1
  kind: Pod
  metadata: {name: dns}
  spec:
    nodeName: node1
    containers: [{name: main, image: nginx}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: logs}
  spec:
    nodeName: node2
    containers: [{name: main, image: nginx}]
    tolerations:
      - key: fire
        effect: NoExecute
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web}
  spec:
    nodeName: node3
    containers: [{name: main, image: nginx}]
    tolerations:
      - key: fire
        effect: NoExecute
        tolerationSeconds: 60
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: db}
  spec:
    nodeName: node4
    containers: [{name: main, image: nginx}]
    tolerations:
      - key: fire
        effect: NoExecute
        tolerationSeconds: 600
solution: node2 node4
hints:
  - en: Take the pods one at a time. Does the pod have a toleration for `fire`? If not, it is evicted at once.
    zh-Hans: 逐个看这些 Pod：它有没有针对 `fire` 的容忍？没有的话，会立即被驱逐。
    zh-Hant: 逐一看這些 Pod：它有沒有針對 `fire` 的容忍？沒有的話，會立刻被驅逐。
  - en: A toleration with no `tolerationSeconds` has no time limit. For the others, compare that time with the 120 seconds that have passed.
    zh-Hans: 没写 `tolerationSeconds` 的容忍没有时限。其余的，和已经过去的 120 秒比一比。
    zh-Hant: 沒寫 `tolerationSeconds` 的容忍沒有時限。其餘的，和已經過去的 120 秒比比看。
mistakes:
  - answer: node1 node2 node4
    message:
      en: "`dns` has no toleration, so it is evicted at once. Even Kubernetes' own pods need a toleration to stay."
      zh-Hans: "`dns` 没有容忍，所以立即被驱逐。即使是 Kubernetes 自己的系统 Pod，也要有容忍才能留下。"
      zh-Hant: "`dns` 沒有容忍，所以立刻被驅逐。就算是 Kubernetes 自己的系統 Pod，也要有容忍才能留下。"
  - answer: node4
    message:
      en: "`logs` sets no `tolerationSeconds`. That means no time limit, not zero seconds."
      zh-Hans: "`logs` 没写 `tolerationSeconds`。这表示没有时限，而不是零秒。"
      zh-Hant: "`logs` 沒寫 `tolerationSeconds`。這代表沒有時限，而不是零秒。"
  - answer: node2 node3 node4
    message:
      en: "`web` tolerates the taint, but for how many seconds? Two minutes have passed."
      zh-Hans: "`web` 确实容忍这个污点，但能容忍多少秒？现在已经过去两分钟了。"
      zh-Hant: "`web` 確實容忍這個污點，但能容忍幾秒？現在已經過了兩分鐘。"
why:
  en: "`dns` has no toleration, so it was evicted at once. `web` was evicted after its 60 seconds. `db` has used 120 of its 600 seconds, and `logs` has no time limit, so those two still run."
  zh-Hans: "`dns` 没有容忍，立即被驱逐。`web` 在 60 秒后被驱逐。`db` 的 600 秒才用掉 120 秒，`logs` 没有时限，所以这两个还在运行。"
  zh-Hant: "`dns` 沒有容忍，立刻被驅逐。`web` 在 60 秒後被驅逐。`db` 的 600 秒才用掉 120 秒，`logs` 沒有時限，所以這兩個還在執行。"
whatIf:
  en: "Run `kubectl taint nodes --all fire:NoExecute-`, then `sleep 600`. `db` stays, because removing the taint stops its countdown. `dns` and `web` don't come back: no Deployment replaces them."
  zh-Hans: 运行 `kubectl taint nodes --all fire:NoExecute-`，再运行 `sleep 600`。删除污点会取消倒计时，所以 `db` 还在。`dns` 和 `web` 不会回来，因为没有 Deployment 来重建它们。
  zh-Hant: 執行 `kubectl taint nodes --all fire:NoExecute-`，再執行 `sleep 600`。移除污點會取消倒數，所以 `db` 還在。`dns` 和 `web` 不會回來，因為沒有 Deployment 來重建它們。
