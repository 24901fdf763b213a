id: stuck-rollout
kind: terminal
title:
  en: The stuck rollout
  zh-Hans: 卡住的滚动更新
  zh-Hant: 卡住的滾動更新
lesson:
  en: |
    **The report:** “We released a new gateway an hour ago. One new pod is Pending, and the three old ones are still
    serving.”

    A rolling update may run `maxSurge` pods too many, and `maxUnavailable` too few. Both default to 25%, the first
    rounded up and the second down. Work out what that means for three replicas, and why the new pod waits.

    ```sh
    kubectl get events | grep Failed
    kubectl edit deployment gateway
    ```
  zh-Hans: |
    **故障报告：**“一小时前我们发布了新版网关。现在有一个新 Pod 处于 Pending，三个旧 Pod 还在提供服务。”

    滚动更新期间，Pod 最多可以多出 `maxSurge` 个，最多可以缺少 `maxUnavailable` 个。两者默认都是 25%，前者向上取整，后者向下取整。算一算三个副本时各是多少，再查查新 Pod 为什么在等待。

    ```sh
    kubectl get events | grep Failed
    kubectl edit deployment gateway
    ```
  zh-Hant: |
    **問題回報：**「一小時前我們發布了新版閘道。現在有一個新的 Pod 處於 Pending，三個舊的 Pod 還在提供服務。」

    滾動更新期間，Pod 最多可以多出 `maxSurge` 個，最多可以缺少 `maxUnavailable` 個。兩者預設都是 25%，前者無條件進位，後者無條件捨去。算算看三個副本時各是多少，再查查新的 Pod 為什麼在等待。

    ```sh
    kubectl get events | grep Failed
    kubectl edit deployment gateway
    ```
myth:
  en: A Deployment with one replica on every node can be updated like any other.
  zh-Hans: 每个节点恰好一个副本的 Deployment，可以像其他 Deployment 一样更新。
  zh-Hant: 每個節點剛好一個副本的 Deployment，可以像其他 Deployment 一樣更新。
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
      en: All three replicas run `nginx:1.29`. Keep the nodes, the number of replicas and the affinity as they are.
      zh-Hans: 三个副本全部运行 `nginx:1.29`。节点、副本数和亲和性都保持不变。
      zh-Hant: 三個副本全部執行 `nginx:1.29`。節點、副本數與親和性都維持不變。
    pods: deployment/gateway
    rolledOut: true
    object: deployment/gateway
    has: {spec: {template: {spec: {containers: [{image: "nginx:1.29"}]}}}}
  - goal:
      en: The next release finishes without help.
      zh-Hans: 下一次发布无需人工干预就能完成。
      zh-Hant: 下一次發布不必人工介入就能完成。
    after: kubectl set image deployment/gateway gateway=nginx:1.30
    pods: deployment/gateway
    rolledOut: true
  - goal:
      en: A release whose pods can't start still leaves two replicas running.
      zh-Hans: 即使某次发布的 Pod 无法启动，也仍有两个副本在运行。
      zh-Hant: 就算某次發布的 Pod 無法啟動，也仍有兩個副本在執行。
    after: kubectl set resources deployment/gateway --requests=cpu=1000
    pods: deployment/gateway
    running: 2+
solution: |
  kubectl patch deployment gateway -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
hints:
  - en: The new pod needs a node with no gateway on it. No old pod may go until the new one runs, because 25% of 3 rounds down to 0.
    zh-Hans: 新 Pod 需要一个没有网关的节点。而 3 的 25% 向下取整是 0，所以新 Pod 运行之前，旧 Pod 一个都不能走。
    zh-Hant: 新的 Pod 需要一個沒有閘道的節點。而 3 的 25% 捨去後是 0，所以新的 Pod 執行之前，舊的 Pod 一個都不能走。
  - en: "Let one old pod go first: under `spec.strategy.rollingUpdate`, set `maxUnavailable: 1`."
    zh-Hans: "让一个旧 Pod 先走：在 `spec.strategy.rollingUpdate` 下设置 `maxUnavailable: 1`。"
    zh-Hant: "讓一個舊的 Pod 先走：在 `spec.strategy.rollingUpdate` 底下設定 `maxUnavailable: 1`。"
alsoRight:
  - |
    kubectl patch deployment gateway -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"34%"}}}}'
mistakes:
  - answer: |
      kubectl patch deployment gateway -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
    message:
      en: It finishes, but too many old pods stop at once, so a bad release would take the gateway down. Let only one go at a time.
      zh-Hans: 更新是完成了，但同时停掉的旧 Pod 太多，一次有问题的发布就会让网关瘫痪。每次只让一个离开。
      zh-Hant: 更新是完成了，但同時停掉的舊 Pod 太多，一次有問題的發布就會讓閘道停擺。一次只讓一個離開。
  - answer: |
      kubectl scale deployment gateway --replicas=2
      kubectl scale deployment gateway --replicas=3
    message:
      en: Scaling down frees a node, but someone would have to do it at every release. Undo that, and let the rollout free one itself.
      zh-Hans: 缩容是能空出一个节点，但以后每次发布都得有人这么做。请撤销，让滚动更新自己空出节点。
      zh-Hant: 縮減副本是能空出一個節點，但以後每次發布都得有人這麼做。請先復原，讓滾動更新自己空出節點。
  - replace: {'"maxSurge":0,"maxUnavailable":1': '"maxUnavailable":2'}
    message:
      en: It finishes, but a bad release would leave a single gateway. One free node is all that the rollout needs.
      zh-Hans: 更新是完成了，但一次有问题的发布会让网关只剩一个。滚动更新只需要空出一个节点。
      zh-Hant: 更新是完成了，但一次有問題的發布會讓閘道只剩一個。滾動更新只需要空出一個節點。
  - answer: kubectl rollout undo deployment gateway
    message:
      en: That calms things down, but the new version isn't out, and the next release would stick in the same way.
      zh-Hans: 回滚能让局面平静下来，但新版本没有上线，下一次发布还会同样卡住。
      zh-Hant: 復原能讓狀況平靜下來，但新版本沒有上線，下一次發布還是會同樣卡住。
why:
  en: "The new pod waited for a free node, and the old pods waited for the new one. With `maxUnavailable: 1` an old pod leaves first, a new one takes its node, and so on down the line."
  zh-Hans: "新 Pod 在等空出来的节点，旧 Pod 又在等新 Pod，形成了死锁。设置 `maxUnavailable: 1` 后，先走一个旧 Pod，新 Pod 接替它的节点，如此依次进行。"
  zh-Hant: "新的 Pod 在等空出來的節點，舊的 Pod 又在等新的，形成了死結。設定 `maxUnavailable: 1` 之後，先走一個舊的 Pod，新的接手它的節點，如此依序進行。"
whatIf:
  en: "Run `kubectl drain node1`. The evicted replica has nowhere to go until you uncordon the node: one per node, on every node, leaves no slack."
  zh-Hans: 运行 `kubectl drain node1`。在解除封锁之前，被驱逐的副本无处可去：每个节点恰好一个副本，就没有任何余量。
  zh-Hant: 執行 `kubectl drain node1`。在解除封鎖之前，被驅逐的副本無處可去：每個節點剛好一個副本，就沒有任何餘裕。
