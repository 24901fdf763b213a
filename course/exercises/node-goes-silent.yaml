id: node-goes-silent
kind: predict
title:
  en: The first minutes after a node dies
  zh-Hans: 节点宕机后的头几分钟
  zh-Hant: 節點當機後的頭幾分鐘
topic: taints
shows: [pods, labels, taints, terminal, clock, timeline, verdicts]
lesson:
  en: |
    When a machine dies, it can't say so. Its [kubelet](term:kubelet) just stops reporting, which looks the same as a
    short break in the network. So Kubernetes waits, and your app is short of a replica for longer than you might think.

    In the figure, `alpha` is switched off. Step through the commands, and watch the pod of `blog`.

    ```figure
    nodes:
      alpha: cpu:8
      beta: cpu:4
    place: blog cpu:1
    replicas: 1
    brief: true
    run: |
      poweroff alpha
      sleep 40
      sleep 20
      sleep 300
    lands: [beta]
    ```

    | Seconds since the last report | What happens |
    |---|---|
    | 0 to 50 | Nothing. The node still shows as `Ready`, and its pods as `Running`. |
    | 50 | The node becomes `NotReady`, and gets the `unreachable` [taints](term:taint). Each pod's [`tolerationSeconds`](term:toleration-seconds) starts to count. |
    | 50 + `tolerationSeconds` | The pod is [evicted](term:evict). If it belongs to a Deployment, a new pod is made now. |

    A pod that sets no time of its own gets 300 seconds, so it is replaced after 350. A pod with no controller is
    evicted too, but nothing replaces it.

    The four apps in the file all start on `node1`. Each has a `nodeSelector` that allows just one other node. Then
    `node1` loses its power.
  zh-Hans: |
    机器宕机时，没法通知任何人。它的 [kubelet](term:kubelet) 只是不再上报状态，而这看起来和网络短暂中断一模一样。所以 Kubernetes 会先等一等，你的服务缺少副本的时间，也就比想象的要长。

    下图中，`alpha` 被关机了。请一步一步往下看，留意 `blog` 的 Pod。

    ```figure
    ```

    | 距最后一次上报的秒数 | 发生了什么 |
    |---|---|
    | 0 到 50 | 什么也没发生。节点仍显示 `Ready`，上面的 Pod 仍显示 `Running`。 |
    | 50 | 节点变成 `NotReady`，并被加上 `unreachable` [污点](term:taint)。各个 Pod 的 [`tolerationSeconds`](term:toleration-seconds) 从这时开始计时。 |
    | 50 + `tolerationSeconds` | Pod 被[驱逐](term:evict)。如果它属于某个 Deployment，这时才会创建新的 Pod。 |

    Pod 自己没写时间的话，默认是 300 秒，也就是 350 秒后才会重建。没有控制器的 Pod 同样会被驱逐，但不会重建。

    文件里的四个服务一开始都在 `node1` 上。按照各自的 `nodeSelector`，除了 `node1`，它们各自只有一个节点可去。随后，`node1` 断电了。
  zh-Hant: |
    機器當機時，沒辦法通知任何人。它的 [kubelet](term:kubelet) 只是不再回報狀態，而這看起來和網路短暫中斷一模一樣。所以 Kubernetes 會先等一等，你的服務缺少副本的時間，也就比想像的要長。

    下圖中，`alpha` 被關機了。請一步一步往下看，留意 `blog` 的 Pod。

    ```figure
    ```

    | 距最後一次回報的秒數 | 發生了什麼 |
    |---|---|
    | 0 到 50 | 什麼也沒發生。節點仍顯示 `Ready`，上面的 Pod 仍顯示 `Running`。 |
    | 50 | 節點變成 `NotReady`，並被加上 `unreachable` [污點](term:taint)。各個 Pod 的 [`tolerationSeconds`](term:toleration-seconds) 從這時開始計時。 |
    | 50 + `tolerationSeconds` | Pod 被[驅逐](term:evict)。如果它屬於某個 Deployment，這時才會建立新的 Pod。 |

    Pod 自己沒寫時間的話，預設是 300 秒，也就是 350 秒後才會重建。沒有控制器的 Pod 同樣會被驅逐，但不會重建。

    檔案裡的四個服務一開始都在 `node1` 上。依照各自的 `nodeSelector`，除了 `node1`，它們各自只有一個節點可去。隨後，`node1` 斷電了。
myth:
  en: When a node dies, its pods move to other nodes at once.
  zh-Hans: 节点一宕机，上面的 Pod 马上就会转移到其他节点。
  zh-Hant: 節點一當機，上面的 Pod 馬上就會移到其他節點。
truth:
  en: By default it takes nearly six minutes, and only pods with a controller are replaced.
  zh-Hans: 默认要等将近六分钟，而且只有带控制器的 Pod 才会重建。
  zh-Hant: 預設要等將近六分鐘，而且只有帶控制器的 Pod 才會重建。
nodes:
  node1: cpu:64 web=ok cart=ok search=ok report=ok
  node2: cpu:2 web=ok
  node3: cpu:2 cart=ok
  node4: cpu:2 search=ok
  node5: cpu:2 report=ok
file: apps.yaml
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        nodeSelector: {web: ok}
        containers:
          - {name: web, image: "nginx:1.29", resources: {requests: {cpu: "1"}}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cart}
  spec:
    selector:
      matchLabels: {app: cart}
    template:
      metadata:
        labels: {app: cart}
      spec:
        nodeSelector: {cart: ok}
        containers:
          - {name: cart, image: "nginx:1.29", resources: {requests: {cpu: "1"}}}
        tolerations:
          - key: node.kubernetes.io/unreachable
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 60
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: search}
  spec:
    selector:
      matchLabels: {app: search}
    template:
      metadata:
        labels: {app: search}
      spec:
        nodeSelector: {search: ok}
        containers:
          - {name: search, image: "nginx:1.29", resources: {requests: {cpu: "1"}}}
        tolerations:
          - key: node.kubernetes.io/unreachable
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 180
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: report}
  spec:
    nodeSelector: {report: ok}
    containers:
      - {name: report, image: "nginx:1.29", resources: {requests: {cpu: "1"}}}
    tolerations:
      - key: node.kubernetes.io/unreachable
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 10
checks:
  - goal:
      en: It is 200 seconds since `node1` lost its power. Pick every other node that now runs one of these apps.
      zh-Hans: "`node1` 断电已经 200 秒了。在其余的节点中，选出此刻运行着这些服务的所有节点。"
      zh-Hant: "`node1` 斷電已經 200 秒了。在其餘的節點中，選出此刻執行這些服務的所有節點。"
    after: |
      poweroff node1
      sleep 199
    pick: running
solution: node3
hints:
  - en: For each app, add 50 seconds to its `tolerationSeconds`. Has that time passed?
    zh-Hans: 逐个计算：用 `tolerationSeconds` 加上 50 秒，这个时间到了吗？
    zh-Hant: 逐一計算：用 `tolerationSeconds` 加上 50 秒，這個時間到了嗎？
  - en: Look at each `kind` too. Who would make a new `report`?
    zh-Hans: 再看看各自的 `kind`。谁会来重建 `report`？
    zh-Hant: 再看看各自的 `kind`。誰會來重建 `report`？
mistakes:
  - answer: node3 node4
    message:
      en: The 180 seconds of `search` start when the taint appears, which is 50 seconds after the power cut. It is evicted at 230 seconds.
      zh-Hans: "`search` 的 180 秒要从污点出现时算起，而那已经是断电 50 秒之后了。它要到第 230 秒才被驱逐。"
      zh-Hant: "`search` 的 180 秒要從污點出現時算起，而那已經是斷電 50 秒之後了。它要到第 230 秒才被驅逐。"
  - answer: node3 node5
    message:
      en: "`report` was evicted long ago, but it is a pod with no controller. Nothing makes a new one."
      zh-Hans: "`report` 早就被驱逐了，但它是没有控制器的 Pod，不会重建。"
      zh-Hant: "`report` 早就被驅逐了，但它是沒有控制器的 Pod，不會重建。"
  - answer: node2 node3 node4 node5
    message:
      en: Pods don't leave a dead node at once. Each waits 50 seconds for the taint, and then for as long as it tolerates that taint.
      zh-Hans: Pod 不会马上离开宕机的节点。先要等 50 秒污点才出现，之后还要等到各自的容忍时间用完。
      zh-Hant: Pod 不會馬上離開當機的節點。先要等 50 秒污點才出現，之後還要等到各自的容忍時間用完。
  - answer: node3 node4 node5
    message:
      en: "`search` is not evicted until 230 seconds, because its 180 start only when the taint appears. `report` was evicted, but it has no controller, so nothing makes a new one."
      zh-Hans: "`search` 的 180 秒要从污点出现时算起，所以它到第 230 秒才被驱逐。`report` 已经被驱逐了，但它没有控制器，不会重建。"
      zh-Hant: "`search` 的 180 秒要從污點出現時算起，所以它到第 230 秒才被驅逐。`report` 已經被驅逐了，但它沒有控制器，不會重建。"
  - answer: node2 node3
    message:
      en: "`web` sets no time of its own, so it gets the default, and is not evicted until 350 seconds."
      zh-Hans: "`web` 没写时间，用的是默认值，要到第 350 秒才被驱逐。"
      zh-Hant: "`web` 沒寫時間，用的是預設值，要到第 350 秒才被驅逐。"
  - answer: node2 node3 node4
    message:
      en: "`web` sets no time of its own, so it gets the default, and is not evicted until 350 seconds. `search` is not evicted until 230 seconds, because its 180 start only when the taint appears."
      zh-Hans: "`web` 没写时间，用的是默认值，要到第 350 秒才被驱逐。`search` 的 180 秒要从污点出现时算起，所以它到第 230 秒才被驱逐。"
      zh-Hant: "`web` 沒寫時間，用的是預設值，要到第 350 秒才被驅逐。`search` 的 180 秒要從污點出現時算起，所以它到第 230 秒才被驅逐。"
  - answer: node2 node3 node5
    message:
      en: "`web` sets no time of its own, so it gets the default, and is not evicted until 350 seconds. `report` was evicted, but it has no controller, so nothing makes a new one."
      zh-Hans: "`web` 没写时间，用的是默认值，要到第 350 秒才被驱逐。`report` 已经被驱逐了，但它没有控制器，不会重建。"
      zh-Hant: "`web` 沒寫時間，用的是預設值，要到第 350 秒才被驅逐。`report` 已經被驅逐了，但它沒有控制器，不會重建。"
  - answer: none
    message:
      en: "One app has moved by now. Only an app that sets no time of its own waits 350 seconds, so read the `tolerationSeconds` of each."
      zh-Hans: "有一个服务已经转移了。只有自己没写时间的服务才要等 350 秒，请逐个看看 `tolerationSeconds`。"
      zh-Hant: "有一個服務已經轉移了。只有自己沒寫時間的服務才要等 350 秒，請逐一看看 `tolerationSeconds`。"
why:
  en: The taint appeared at 50 seconds. `cart` was evicted at 110, and its Deployment made a new pod on `node3`. `search` waits until 230, and `web`, with the default, until 350. `report` was evicted at 60, and has no controller to replace it. An app that can't wait so long needs a second replica that already runs elsewhere.
  zh-Hans: 污点在第 50 秒出现。`cart` 在第 110 秒被驱逐，它的 Deployment 随即在 `node3` 上建了新的 Pod。`search` 要等到第 230 秒；`web` 用的是默认值，要等到第 350 秒。`report` 在第 60 秒就被驱逐了，但没有控制器来重建它。等不了这么久的服务，应该事先就在别的节点上多运行一个副本。
  zh-Hant: 污點在第 50 秒出現。`cart` 在第 110 秒被驅逐，它的 Deployment 隨即在 `node3` 上建立新的 Pod。`search` 要等到第 230 秒；`web` 用的是預設值，要等到第 350 秒。`report` 在第 60 秒就被驅逐了，但沒有控制器來重建它。等不了這麼久的服務，應該事先就在別的節點上多執行一個副本。
whatIf:
  en: Run `sleep 200`, and then `kubectl get pods -o wide`. What is the status of the old pods on `node1`, and who would have to confirm that they have stopped?
  zh-Hans: 运行 `sleep 200`，再运行 `kubectl get pods -o wide`。`node1` 上的旧 Pod 是什么状态？要由谁来确认它们已经停止？
  zh-Hant: 執行 `sleep 200`，再執行 `kubectl get pods -o wide`。`node1` 上的舊 Pod 是什麼狀態？要由誰來確認它們已經停止？
