id: time-to-leave
kind: write
title:
  en: When a node goes dark
  zh-Hans: 节点失联之后
  zh-Hant: 節點失聯之後
lesson:
  en: |
    When a node stops answering, Kubernetes gives it the taint `node.kubernetes.io/unreachable:NoExecute`. By default a
    pod tolerates that for 300 seconds. Only then is it deleted and replaced.

    Five minutes is too long for this shop. Override the default with a toleration for that taint, shaped like this:

    ```yaml
    tolerations:
      - key: repair
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 900
    ```

    Your answer is tried by switching a node off. After `poweroff` and `sleep 49`, the node has just got the taint.
  zh-Hans: |
    节点失联后，Kubernetes 会给它打上污点 `node.kubernetes.io/unreachable:NoExecute`。Pod 默认容忍这个污点 300 秒，之后才被删除，Deployment 也要到那时才会创建新的 Pod。

    对这家网店来说，五分钟太久了。自己为这个污点写一条容忍，就能取代默认值。写法如下：

    ```yaml
    tolerations:
      - key: repair
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 900
    ```

    检验答案时会关掉一个节点。执行完 `poweroff` 和 `sleep 49`，节点刚好被打上这个污点。
  zh-Hant: |
    節點失聯後，Kubernetes 會替它加上污點 `node.kubernetes.io/unreachable:NoExecute`。Pod 預設容忍這個污點 300 秒，之後才被刪除，Deployment 也要到那時才會建立新的 Pod。

    對這家網路商店來說，五分鐘太久了。自己替這個污點寫一條容忍，就能取代預設值。寫法如下：

    ```yaml
    tolerations:
      - key: repair
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 900
    ```

    檢驗答案時會關掉一個節點。執行完 `poweroff` 和 `sleep 49`，節點剛好被加上這個污點。
nodes:
  node1:
  node2:
file: shop.yaml
fixed: [deployment spec.replicas]
checks:
  - goal:
      en: The two replicas run, one on each node.
      zh-Hans: 两个副本都在运行，每个节点一个。
      zh-Hant: 兩個副本都在執行，每個節點一個。
    running: 2
    covers: any
  - goal:
      en: If a node is lost, its replica isn't replaced in the first 29 seconds after the taint appears.
      zh-Hans: 节点失联时，在污点出现后的前 29 秒内，不重建它上面的副本。
      zh-Hant: 節點失聯時，在污點出現後的前 29 秒內，不重建它上面的副本。
    after: |
      poweroff node1
      sleep 49
      sleep 29
    running: 1
  - goal:
      en: At 30 seconds, it is replaced on the other node.
      zh-Hans: 满 30 秒时，该副本在另一个节点上重建。
      zh-Hant: 滿 30 秒時，該副本在另一個節點上重建。
    after: |
      poweroff node1
      sleep 49
      sleep 30
    running: 2
    runOn: kubernetes.io/hostname=node2
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: shop
  spec:
    replicas: 2
    selector:
      matchLabels: {app: shop}
    template:
      metadata:
        labels: {app: shop}
      spec:
        containers:
          - name: shop
            image: nginx:1.29
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: shop
  spec:
    replicas: 2
    selector:
      matchLabels: {app: shop}
    template:
      metadata:
        labels: {app: shop}
      spec:
        containers:
          - name: shop
            image: nginx:1.29
        tolerations:
          - key: node.kubernetes.io/unreachable
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 30
hints:
  - en: Tolerations belong to the pods, so they go under `spec.template.spec`, in line with `containers`.
    zh-Hans: 容忍属于 Pod，所以要写在 `spec.template.spec` 下，与 `containers` 对齐。
    zh-Hant: 容忍屬於 Pod，所以要寫在 `spec.template.spec` 底下，與 `containers` 對齊。
  - en: The key is `node.kubernetes.io/unreachable`, and the time is 30.
    zh-Hans: 键是 `node.kubernetes.io/unreachable`，时间是 30。
    zh-Hant: 鍵是 `node.kubernetes.io/unreachable`，時間是 30。
alsoRight:
  - spec:
      tolerations:
        - key: node.kubernetes.io/unreachable
          effect: NoExecute
          tolerationSeconds: 30
        - key: node.kubernetes.io/not-ready
          effect: NoExecute
          tolerationSeconds: 30
mistakes:
  - replace: {"          tolerationSeconds: 30\n": ""}
    message:
      en: "The pod is still tied to the lost node. It needs `tolerationSeconds: 30` on the `unreachable` key; with no time at all it would stay for good."
      zh-Hans: "Pod 还留在失联的节点上。需要为 `unreachable` 这个键设置 `tolerationSeconds: 30`；完全不写时间，它就会永远留下。"
      zh-Hant: "Pod 還留在失聯的節點上。需要替 `unreachable` 這個鍵設定 `tolerationSeconds: 30`；完全不寫時間，它就會永遠留下。"
  - replace: {"tolerationSeconds: 30": "tolerationSeconds: 0"}
    message:
      en: That gives up too soon. A short break in the network would restart the shop.
      zh-Hans: 放弃得太早了。网络稍有抖动，网店就会被重建。
      zh-Hant: 放棄得太早了。網路稍微不穩，商店就會被重建。
why:
  en: "The countdown starts when the taint appears, and when it ends the pod is deleted. Nothing moves: the Deployment sees that a replica is missing and makes a new one, which the scheduler places."
  zh-Hans: 倒计时从污点出现时开始，时间一到 Pod 就被删除。Pod 并没有迁移：是 Deployment 发现少了副本，新建了一个，再交给调度器安排。
  zh-Hant: 倒數從污點出現時開始，時間一到 Pod 就被刪除。Pod 並沒有搬家：是 Deployment 發現少了副本，建立一個新的，再交給調度器安排。
whatIf:
  en: Apply it, then run `poweroff node1` and `sleep 60`. The node is given up after 50 seconds, so the countdown has begun. Run `sleep 30` to see it out.
  zh-Hans: 应用之后，运行 `poweroff node1` 和 `sleep 60`。节点在 50 秒后被判定为失联，所以倒计时已经开始。再运行 `sleep 30`，看它走完。
  zh-Hant: 套用之後，執行 `poweroff node1` 與 `sleep 60`。節點在 50 秒後被判定為失聯，所以倒數已經開始。再執行 `sleep 30`，看它數完。
