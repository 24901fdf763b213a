id: pods-not-nodes
kind: predict
title:
  en: Pod affinity reads the labels of pods
  zh-Hans: Pod 亲和性看的是 Pod 的标签
  zh-Hant: Pod 親和性看的是 Pod 的標籤
topic: pod-affinity
shows: [terminal, labels, pods, map, verdicts]
lesson:
  en: |
    Node affinity and pod affinity can hold the very same [expression](term:expression), so they are easy to confuse.
    But they test different things, and mixing them up sends a pod to the wrong place.

    In the figure, the label `tier=web` is on the node `alpha`, and also on the pod `shop`, which runs on `beta`. The
    new pod `worker` has a pod affinity for `tier In [web]`, with `zone` as its `topologyKey`.

    ```figure
    nodes:
      alpha: zone=north tier=web
      beta: zone=south
    pods:
      shop: tier=web node:beta
    place: worker
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchExpressions:
                  - {key: tier, operator: In, values: [web]}
              topologyKey: zone
    fits: [beta]
    lands: [beta]
    ```

    Only `beta` passes. The label on `alpha` does not help, because the rule is looking for a pod.

    - Under `nodeAffinity`, an expression tests the labels of a **node**.
    - Under `podAffinity`, it tests the labels of **pods**. The only node label that counts is the one that
      `topologyKey` names.

    Required pod affinity needs a matching pod to be there already. (The one exception is a pod that matches its own
    rule. The last chapter comes back to that.)

    In this cluster no node has an `app` label. The only running pod is `db`, labelled `app=db`, on `node1`.
  zh-Hans: |
    节点亲和性和 Pod 亲和性里可以写一模一样的[表达式](term:expression)，所以很容易混淆。但两者检查的对象不同，弄混了，Pod 就会去错地方。

    下图中，节点 `alpha` 带有 `tier=web` 标签；运行在 `beta` 上的 Pod `shop` 也带有这个标签。新 Pod `worker` 的 Pod 亲和性是 `tier In [web]`，`topologyKey` 是 `zone`。

    ```figure
    ```

    只有 `beta` 能通过。`alpha` 自己的标签帮不上忙，因为这条规则找的是 Pod。

    - 表达式写在 `nodeAffinity` 下，检查的是**节点**的标签。
    - 写在 `podAffinity` 下，检查的是 **Pod** 的标签。节点的标签里，只有 `topologyKey` 指定的那一个起作用。

    Pod 亲和性的硬策略要求匹配的 Pod 已经存在。（唯一的例外是 Pod 自己就匹配自己的规则，最后一章会讲到。）

    在这个集群里，所有节点都没有 `app` 标签。正在运行的 Pod 只有 `node1` 上的 `db`，它的标签是 `app=db`。
  zh-Hant: |
    節點親和性和 Pod 親和性裡可以寫一模一樣的[運算式](term:expression)，所以很容易混淆。但兩者檢查的對象不同，搞混了，Pod 就會去錯地方。

    下圖中，節點 `alpha` 帶有 `tier=web` 標籤；在 `beta` 上執行的 Pod `shop` 也帶有這個標籤。新的 Pod `worker` 的 Pod 親和性是 `tier In [web]`，`topologyKey` 是 `zone`。

    ```figure
    ```

    只有 `beta` 能通過。`alpha` 自己的標籤幫不上忙，因為這條規則找的是 Pod。

    - 運算式寫在 `nodeAffinity` 底下，檢查的是**節點**的標籤。
    - 寫在 `podAffinity` 底下，檢查的是 **Pod** 的標籤。節點的標籤裡，只有 `topologyKey` 指定的那一個有作用。

    Pod 親和性的硬策略要求符合的 Pod 已經存在。（唯一的例外是 Pod 本身就符合自己的規則，最後一章會談到。）

    在這個叢集裡，所有節點都沒有 `app` 標籤。正在執行的 Pod 只有 `node1` 上的 `db`，它的標籤是 `app=db`。
myth:
  en: In pod affinity, `app DoesNotExist` picks the nodes that have no `app` label.
  zh-Hans: 在 Pod 亲和性里，`app DoesNotExist` 选的是没有 `app` 标签的节点。
  zh-Hant: 在 Pod 親和性裡，`app DoesNotExist` 選的是沒有 `app` 標籤的節點。
truth:
  en: It looks for pods that have no `app` label.
  zh-Hans: 它找的是没有 `app` 标签的 Pod。
  zh-Hant: 它找的是沒有 `app` 標籤的 Pod。
nodes:
  node1: rack=a
  node2: rack=b
  node3:
pods:
  db: app=db node:node1
checks:
  - goal:
      en: Pick every node that could take `report`, or none if it must wait.
      zh-Hans: 选出所有能接收 `report` 的节点；如果它只能等待，就一个也不选。
      zh-Hant: 選出所有能接收 `report` 的節點；如果它只能等待，就一個都不選。
    pick: feasible
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: report
    labels: {app: report}
  spec:
    containers:
      - name: report
        image: nginx:1.29
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchExpressions:
                - key: app
                  operator: DoesNotExist
            topologyKey: rack
solution: none
hints:
  - en: "The rule says: “Put me in a rack that holds a pod with no `app` label.”"
    zh-Hans: 这条规则的意思是：“哪个机架里有不带 `app` 标签的 Pod，就把我放到哪个机架。”
    zh-Hant: 這條規則的意思是：「哪個機櫃裡有不帶 `app` 標籤的 Pod，就把我放到哪個機櫃。」
  - en: The only running pod is `db`. Does it lack the `app` label?
    zh-Hans: 正在运行的 Pod 只有 `db`。它是不带 `app` 标签的 Pod 吗？
    zh-Hant: 正在執行的 Pod 只有 `db`。它是不帶 `app` 標籤的 Pod 嗎？
mistakes:
  - answer: node1 node2
    message:
      en: These nodes have no `app` label, but the rule tests pods. Is there a pod with no `app` label in either rack?
      zh-Hans: 这两个节点确实没有 `app` 标签，但规则检查的是 Pod。这两个机架里有不带 `app` 标签的 Pod 吗？
      zh-Hant: 這兩個節點確實沒有 `app` 標籤，但規則檢查的是 Pod。這兩個機櫃裡有不帶 `app` 標籤的 Pod 嗎？
  - answer: node2
    message:
      en: Rack `b` holds no pod at all. Pod affinity needs a matching pod to be there, so an empty rack doesn't pass.
      zh-Hans: 机架 `b` 里一个 Pod 也没有。Pod 亲和性要求那里有匹配的 Pod，所以空机架不能通过。
      zh-Hant: 機櫃 `b` 裡一個 Pod 都沒有。Pod 親和性要求那裡有符合的 Pod，所以空的機櫃不能通過。
  - answer: node1 node2 node3
    message:
      en: That would be right under `nodeAffinity`. Under `podAffinity`, the expression looks for a pod with no `app` label.
      zh-Hans: 如果写在 `nodeAffinity` 下，这样选就对了。但在 `podAffinity` 下，这个表达式找的是不带 `app` 标签的 Pod。
      zh-Hant: 如果寫在 `nodeAffinity` 底下，這樣選就對了。但在 `podAffinity` 底下，這個運算式找的是不帶 `app` 標籤的 Pod。
why:
  en: The rule asks for a rack that holds a pod with no `app` label. `db` has that label, and so does `report` itself. No pod matches, so no node passes, and `report` stays Pending.
  zh-Hans: 规则要求机架里有一个不带 `app` 标签的 Pod。`db` 带有这个标签，`report` 自己也带。没有 Pod 匹配，也就没有节点能通过，`report` 只能 Pending。
  zh-Hant: 規則要求機櫃裡有一個不帶 `app` 標籤的 Pod。`db` 帶有這個標籤，`report` 自己也有。沒有 Pod 符合，也就沒有節點能通過，`report` 只能 Pending。
whatIf:
  en: Run `kubectl label pod db app-`, which removes the `app` label from `db`. Now a pod matches. Where does `report` go?
  zh-Hans: 运行 `kubectl label pod db app-`，删除 `db` 的 `app` 标签。现在有 Pod 匹配了，`report` 会去哪里？
  zh-Hant: 執行 `kubectl label pod db app-`，移除 `db` 的 `app` 標籤。現在有 Pod 符合了，`report` 會去哪裡？
