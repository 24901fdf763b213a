id: pods-not-nodes
kind: predict
title:
  en: Whose label is it?
  zh-Hans: 到底看谁的标签？
  zh-Hant: 到底看誰的標籤？
lesson:
  en: |
    Node affinity and pod affinity use the same words, `matchExpressions` and `DoesNotExist` among them, but look at
    different things. Under `nodeAffinity` they test a node's labels. Under `podAffinity` they test the labels of
    **pods**, and a node's labels count only through `topologyKey`.

    No node here has an `app` label. One pod is running, on `node1`, labelled `app=db`.
  zh-Hans: |
    节点亲和性和 Pod 亲和性用的词一样，比如 `matchExpressions` 和 `DoesNotExist`，但检查的对象不同。在 `nodeAffinity` 下，检查的是节点的标签；在 `podAffinity` 下，检查的是 **Pod** 的标签，节点的标签只通过 `topologyKey` 起作用。

    这里的节点都没有 `app` 标签。只有一个 Pod 在运行，位于 `node1`，标签是 `app=db`。
  zh-Hant: |
    節點親和性與 Pod 親和性用的字相同，例如 `matchExpressions` 和 `DoesNotExist`，但檢查的對象不同。在 `nodeAffinity` 底下，檢查的是節點的標籤；在 `podAffinity` 底下，檢查的是 **Pod** 的標籤，節點的標籤只透過 `topologyKey` 發揮作用。

    這裡的節點都沒有 `app` 標籤。只有一個 Pod 在執行，位於 `node1`，標籤是 `app=db`。
myth:
  en: In pod affinity, `app DoesNotExist` picks the nodes that have no `app` label.
  zh-Hans: 在 Pod 亲和性里，`app DoesNotExist` 选的是没有 `app` 标签的节点。
  zh-Hant: 在 Pod 親和性裡，`app DoesNotExist` 選的是沒有 `app` 標籤的節點。
nodes:
  node1: rack=a
  node2: rack=b
  node3:
pods:
  db: app=db node:node1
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
checks:
  - goal:
      en: Pick every node that could take `report`, or none if it must wait.
      zh-Hans: 选出所有能接收 `report` 的节点；如果它只能等待，就一个也不选。
      zh-Hant: 選出所有能接收 `report` 的節點；如果它只能等待，就一個都不選。
    pick: feasible
solution: none
hints:
  - en: "Read the rule aloud: “put me in a rack that has a pod without an `app` label”."
    zh-Hans: 把规则念出来：“把我放进一个机架，那里要有一个不带 `app` 标签的 Pod”。
    zh-Hant: 把規則唸出來：「把我放進一個機櫃，那裡要有一個不帶 `app` 標籤的 Pod」。
  - en: Is there such a pod anywhere?
    zh-Hans: 集群里有这样的 Pod 吗？
    zh-Hant: 叢集裡有這樣的 Pod 嗎？
mistakes:
  - answer: node1 node2
    message:
      en: These nodes have a rack and no `app` label, but the selector tests pods. Which pod lacks `app`?
      zh-Hans: 这两个节点有机架、没有 `app` 标签，但选择器检查的是 Pod。哪个 Pod 没有 `app` 标签？
      zh-Hant: 這兩個節點有機櫃、沒有 `app` 標籤，但選擇器檢查的是 Pod。哪個 Pod 沒有 `app` 標籤？
  - answer: node2
    message:
      en: Rack `b` has no pod with `app`, but it has no pod without it either. Affinity needs a matching pod to be there.
      zh-Hans: 机架 `b` 里没有带 `app` 的 Pod，但也没有不带 `app` 的 Pod。亲和性要求那里确实有一个匹配的 Pod。
      zh-Hant: 機櫃 `b` 裡沒有帶 `app` 的 Pod，但也沒有不帶 `app` 的 Pod。親和性要求那裡確實有一個符合的 Pod。
  - answer: node1 node2 node3
    message:
      en: That would be right for node affinity. This selector is looking for a pod.
      zh-Hans: 如果是节点亲和性，这样选就对了。但这个选择器找的是 Pod。
      zh-Hant: 如果是節點親和性，這樣選就對了。但這個選擇器找的是 Pod。
why:
  en: The rule asks for a rack that holds a pod without an `app` label. The only running pod has one, and so does `report` itself, so no node passes.
  zh-Hans: 规则要求机架里有一个不带 `app` 标签的 Pod。唯一在运行的 Pod 带有这个标签，`report` 自己也带，所以没有节点能通过。
  zh-Hant: 規則要求機櫃裡有一個不帶 `app` 標籤的 Pod。唯一在執行的 Pod 帶有這個標籤，`report` 自己也有，所以沒有節點能通過。
whatIf:
  en: Run `kubectl label pod db app-`. Now a pod matches. Where does `report` go?
  zh-Hans: 运行 `kubectl label pod db app-`。现在有 Pod 匹配了，`report` 会去哪里？
  zh-Hant: 執行 `kubectl label pod db app-`。現在有 Pod 符合了，`report` 會去哪裡？
