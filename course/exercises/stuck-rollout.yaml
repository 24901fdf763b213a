id: stuck-rollout
kind: terminal
title:
  en: A rollout that never finishes
  zh-Hans: 一直无法完成的滚动更新
  zh-Hant: 一直無法完成的滾動更新
topic: pod-affinity
shows: [pods, labels, map, apply, terminal, timeline, cheat-sheet, verdicts]
view: map
lesson:
  en: |
    > We released a new gateway an hour ago. One new pod is Pending, and the three old ones are still serving.

    Two settings control a [rollout](term:rollout). `maxSurge` is how many extra pods may exist. `maxUnavailable` is how
    many replicas may be missing. Each is a number, or a percentage of the replicas. These are the defaults:

    ```yaml
    spec:    # the Deployment's own
      strategy:
        rollingUpdate:
          maxSurge: 25%        # rounded up
          maxUnavailable: 25%  # rounded down
    ```

    With 4 replicas, both come to 1: at most 5 pods may exist, and at least 3 must run. In this example, a bad release
    asks for more CPU than any node has.

    ```figure
    nodes:
      alpha: cpu:2
      beta: cpu:2
    place: shop cpu:1
    replicas: 4
    run: kubectl set resources deployment shop --requests=cpu=8
    lands: [alpha, alpha, beta]
    ```

    One old pod is stopped, and two new ones are Pending. That makes 5 pods, with 3 running. The rollout can go no
    further, so the app stays up.

    To investigate the gateway, ask two questions. Why can't the new pod be placed? And why is no old pod stopped?

    ```sh
    kubectl get events | grep Failed
    kubectl edit deployment gateway
    ```

    The first command shows the scheduler's complaints. The second lets you read and change the Deployment.
  zh-Hans: |
    > 一小时前我们发布了新版网关。现在有一个新 Pod 处于 Pending，三个旧 Pod 还在提供服务。

    [滚动更新](term:rollout)由两项设置控制：`maxSurge` 是最多可以多出几个 Pod，`maxUnavailable` 是最多可以有几个副本不可用。它们可以写成个数，也可以写成副本数的百分比。默认都是 25%，前者向上取整，后者向下取整：

    ```yaml
    spec:    # Deployment 自己的 spec
      strategy:
        rollingUpdate:
          maxSurge: 25%        # 向上取整
          maxUnavailable: 25%  # 向下取整
    ```

    副本数是 4 时，两者都等于 1：Pod 总数最多 5 个，至少要有 3 个在运行。在下面的例子里，新版本写错了，请求的 CPU 没有节点能满足。

    ```figure
    ```

    一个旧 Pod 被停掉，两个新 Pod 处于 Pending。这时总数是 5 个，运行的是 3 个，滚动更新无法继续，应用也就没有中断。

    排查网关时，要弄清两个问题：新 Pod 为什么调度不了？旧 Pod 为什么一个都没有停？

    ```sh
    kubectl get events | grep Failed
    kubectl edit deployment gateway
    ```

    第一条命令显示调度失败的原因，第二条用来查看和修改 Deployment。
  zh-Hant: |
    > 一小時前我們發布了新版閘道。現在有一個新 Pod 處於 Pending，三個舊 Pod 還在提供服務。

    [滾動更新](term:rollout)由兩項設定控制：`maxSurge` 是最多可以多出幾個 Pod，`maxUnavailable` 是最多可以有幾個副本不可用。它們可以寫成個數，也可以寫成副本數的百分比。預設都是 25%，前者無條件進位，後者無條件捨去：

    ```yaml
    spec:    # Deployment 自己的 spec
      strategy:
        rollingUpdate:
          maxSurge: 25%        # 無條件進位
          maxUnavailable: 25%  # 無條件捨去
    ```

    副本數是 4 時，兩者都等於 1：Pod 總數最多 5 個，至少要有 3 個在執行。在下面的例子裡，新版本寫錯了，請求的 CPU 沒有節點能滿足。

    ```figure
    ```

    一個舊 Pod 被停掉，兩個新 Pod 處於 Pending。這時總數是 5 個，執行的是 3 個，滾動更新無法繼續，應用程式也就沒有中斷。

    追查閘道時，要弄清兩個問題：新 Pod 為什麼調度不了？舊 Pod 為什麼一個都沒有停？

    ```sh
    kubectl get events | grep Failed
    kubectl edit deployment gateway
    ```

    第一道指令顯示調度失敗的原因，第二道用來查看和修改 Deployment。
myth:
  en: A Deployment with one replica on every node can be updated like any other.
  zh-Hans: 每个节点恰好一个副本的 Deployment，可以像其他 Deployment 一样更新。
  zh-Hant: 每個節點恰好一個副本的 Deployment，可以像其他 Deployment 一樣更新。
truth:
  en: If anti-affinity allows only one per node, the rollout must be allowed to stop an old pod first.
  zh-Hans: 如果反亲和性规定每个节点只能有一个，就必须允许滚动更新先停掉一个旧 Pod。
  zh-Hant: 如果反親和性規定每個節點只能有一個，就必須允許滾動更新先停掉一個舊 Pod。
nodes:
  node1:
  node2:
  node3:
objects: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: gateway
  spec:
    replicas: 3
    selector:
      matchLabels: {app: gateway}
    template:
      metadata:
        labels: {app: gateway}
      spec:
        containers:
          - name: gateway
            image: nginx:1.28
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: gateway}
                topologyKey: kubernetes.io/hostname
setup: kubectl set image deployment/gateway gateway=nginx:1.29
fixed: [node, deployment spec.replicas, deployment spec.template.spec.affinity]
checks:
  - goal:
      en: Get all three replicas running `nginx:1.29`. Don't change the nodes, the number of replicas or the affinity.
      zh-Hans: 让三个副本全部运行 `nginx:1.29`。不要修改节点、副本数和亲和性。
      zh-Hant: 讓三個副本全部執行 `nginx:1.29`。不要修改節點、副本數和親和性。
    pods: deployment/gateway
    rolledOut: true
    object: deployment/gateway
    has: {spec: {template: {spec: {containers: [{image: "nginx:1.29"}]}}}}
  - goal:
      en: Make the next release finish without help.
      zh-Hans: 让下一次发布无需人工处理就能完成。
      zh-Hant: 讓下一次發布無需人工處理就能完成。
    after: kubectl set image deployment/gateway gateway=nginx:1.30
    pods: deployment/gateway
    rolledOut: true
  - goal:
      en: Keep at least two replicas running if a release's pods can't start.
      zh-Hans: 即使新版本的 Pod 无法启动，也至少要有两个副本在运行。
      zh-Hant: 即使新版本的 Pod 無法啟動，也至少要有兩個副本在執行。
    after: kubectl set resources deployment/gateway --requests=cpu=1000
    pods: deployment/gateway
    running: 2+
solution: |
  kubectl patch deployment gateway -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
hints:
  - en: "The anti-affinity needs a node with no gateway on it, and there is none. Now work out `maxUnavailable`: what is 25% of 3, rounded down?"
    zh-Hans: 反亲和性要求节点上没有别的网关 Pod，而现在没有这样的节点。再算算 `maxUnavailable`：3 的 25% 向下取整是多少？
    zh-Hant: 反親和性要求節點上沒有別的閘道 Pod，而現在沒有這樣的節點。再算算 `maxUnavailable`：3 的 25% 無條件捨去是多少？
  - en: "Let one old pod stop first. Run `kubectl edit deployment gateway`, set `maxUnavailable: 1`, and press **Save**."
    zh-Hans: "让一个旧 Pod 先停下来：运行 `kubectl edit deployment gateway`，设置 `maxUnavailable: 1`，再按**保存**。"
    zh-Hant: "讓一個舊 Pod 先停下來：執行 `kubectl edit deployment gateway`，設定 `maxUnavailable: 1`，再按**儲存**。"
alsoRight:
  - |
    kubectl patch deployment gateway -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"34%"}}}}'
mistakes:
  - answer: |
      kubectl patch deployment gateway -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
    message:
      en: The rollout finishes, but it stops all the old pods at once, so a bad release would take the gateway down. Let only one stop at a time.
      zh-Hans: 更新是完成了，但旧 Pod 会同时全部停掉，新版本一旦有问题，网关就中断了。请每次只停一个。
      zh-Hant: 更新是完成了，但舊 Pod 會同時全部停掉，新版本一旦有問題，閘道就中斷了。請每次只停一個。
  - answer: |
      kubectl scale deployment gateway --replicas=2
      kubectl scale deployment gateway --replicas=3
    message:
      en: Scaling down frees a node, but someone would have to do that at every release. Undo it, and let the rollout free a node itself.
      zh-Hans: 减少副本是能空出一个节点，但以后每次发布都得有人这样做。请撤销，让滚动更新自己空出节点。
      zh-Hant: 減少副本是能空出一個節點，但以後每次發布都得有人這樣做。請復原，讓滾動更新自己空出節點。
  - replace: {'"maxSurge":0,"maxUnavailable":1': '"maxUnavailable":2'}
    message:
      en: The rollout finishes, but a bad release would leave only one gateway running. It needs just one free node at a time.
      zh-Hans: 更新是完成了，但新版本一旦有问题，就只剩一个网关在运行。每次空出一个节点就够了。
      zh-Hant: 更新是完成了，但新版本一旦有問題，就只剩一個閘道在執行。每次空出一個節點就夠了。
  - answer: kubectl rollout undo deployment gateway
    message:
      en: That removes the Pending pod, but the new version isn't out, and the next release would get stuck in the same way.
      zh-Hans: 回滚后 Pending 的 Pod 是没有了，但新版本没有上线，下一次发布还会同样卡住。
      zh-Hant: 復原後 Pending 的 Pod 是沒有了，但新版本沒有上線，下一次發布還會同樣卡住。
why:
  en: "The new pod waited for a node with no gateway. No old pod could stop until the new one ran, because 25% of 3 rounds down to 0. With `maxUnavailable: 1`, one old pod stops first, a new one takes its node, and this repeats for the other two."
  zh-Hans: "新 Pod 在等一个没有网关的节点；而 3 的 25% 向下取整是 0，新 Pod 不运行，旧 Pod 就一个也不能停，双方互相等待。设置 `maxUnavailable: 1` 后，先停一个旧 Pod，新 Pod 接替它的节点，另外两个也依次照做。"
  zh-Hant: "新 Pod 在等一個沒有閘道的節點；而 3 的 25% 無條件捨去是 0，新 Pod 不執行，舊 Pod 就一個也不能停，雙方互相等待。設定 `maxUnavailable: 1` 後，先停一個舊 Pod，新 Pod 接替它的節點，另外兩個也依序照做。"
whatIf:
  en: Run `kubectl drain node1`. Both other nodes already have a gateway, so the replacement stays Pending. What happens when you run `kubectl uncordon node1`?
  zh-Hans: 运行 `kubectl drain node1`。另外两个节点都已经有网关，所以新建的 Pod 只能 Pending。再运行 `kubectl uncordon node1` 会怎样？
  zh-Hant: 執行 `kubectl drain node1`。另外兩個節點都已經有閘道，所以新建立的 Pod 只能 Pending。再執行 `kubectl uncordon node1` 會怎樣？
