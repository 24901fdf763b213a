id: same-rack
kind: predict
title:
  en: How near is near?
  zh-Hans: 多近才算近？
  zh-Hant: 多近才算近？
lesson:
  en: |
    The nodes that share one value of the `topologyKey` label form a **topology domain**. Here the key is `rack`, so
    each rack is a domain. A node without that label is in none.

    Required pod affinity allows every node of a domain that holds a matching pod. Three pods are running: `app=db` on
    `node1`, `app=mail` on `node3`, and `tier=batch` on `node4`.
  zh-Hans: |
    `topologyKey` 标签取值相同的节点构成一个**拓扑域**。这里的键是 `rack`，所以每个机架就是一个拓扑域。没有这个标签的节点不属于任何拓扑域。

    只要某个拓扑域里有匹配的 Pod，硬性 Pod 亲和性就允许该域的所有节点。现在有三个 Pod 在运行：`node1` 上的 `app=db`、`node3` 上的 `app=mail`，以及 `node4` 上的 `tier=batch`。
  zh-Hant: |
    `topologyKey` 標籤的值相同的節點，構成一個**拓撲域**。這裡的鍵是 `rack`，所以每個機櫃就是一個拓撲域。沒有這個標籤的節點不屬於任何拓撲域。

    只要某個拓撲域裡有符合的 Pod，硬性 Pod 親和性就允許其中的所有節點。目前有三個 Pod 在執行：`node1` 上的 `app=db`、`node3` 上的 `app=mail`，以及 `node4` 上的 `tier=batch`。
myth:
  en: Pod affinity always puts related pods on the same node.
  zh-Hans: Pod 亲和性总是把相关的 Pod 放在同一个节点上。
  zh-Hant: Pod 親和性一定會把相關的 Pod 放在同一個節點上。
nodes:
  node1: rack=a
  node2: rack=a
  node3: rack=b
  node4: rack=c
  node5:
pods:
  db: app=db node:node1
  mail: app=mail node:node3
  batch: tier=batch node:node4
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: follower
  spec:
    containers:
      - name: follower
        image: nginx:1.29
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchExpressions:
                - key: app
                  operator: Exists
            topologyKey: rack
checks:
  - goal:
      en: Pick every node that could take `follower`.
      zh-Hans: 选出所有能接收 `follower` 的节点。
      zh-Hant: 選出所有能接收 `follower` 的節點。
    pick: feasible
solution: node1 node2 node3
hints:
  - en: First find the pods. `app Exists` matches any pod with an `app` label, whatever its value.
    zh-Hans: 先找 Pod。`app Exists` 匹配所有带 `app` 标签的 Pod，不管值是什么。
    zh-Hant: 先找 Pod。`app Exists` 會比對到所有帶 `app` 標籤的 Pod，不管值是什麼。
  - en: Then note their racks, and pick every node of those racks.
    zh-Hans: 再看它们在哪些机架，选出这些机架里的所有节点。
    zh-Hant: 再看它們在哪些機櫃，選出這些機櫃裡的所有節點。
mistakes:
  - answer: node1 node3
    message:
      en: Those hold the matching pods, but the rule asks only for the same rack. Is there another node in one?
      zh-Hans: 匹配的 Pod 确实在这两个节点上，但规则只要求同一机架。这些机架里还有别的节点吗？
      zh-Hant: 符合的 Pod 確實在這兩個節點上，但規則只要求同一個機櫃。這些機櫃裡還有別的節點嗎？
  - answer: node1 node2
    message:
      en: "`Exists` doesn't follow one app. `app=mail` matches as well as `app=db`."
      zh-Hans: "`Exists` 并不只跟随某一个应用，`app=mail` 和 `app=db` 一样匹配。"
      zh-Hant: "`Exists` 不是只跟著某一個應用程式，`app=mail` 和 `app=db` 一樣符合。"
  - answer: node1 node2 node3 node4
    message:
      en: Having a `rack` label isn't enough. The only pod in rack `c` has no `app` label.
      zh-Hans: 光有 `rack` 标签还不够。机架 `c` 里唯一的 Pod 没有 `app` 标签。
      zh-Hant: 光有 `rack` 標籤還不夠。機櫃 `c` 裡唯一的 Pod 沒有 `app` 標籤。
why:
  en: "`db` and `mail` both have an `app` label, so all of racks `a` and `b` is allowed, even the empty `node2`. Rack `c` holds no matching pod, and `node5` is in no rack."
  zh-Hans: "`db` 和 `mail` 都有 `app` 标签，所以机架 `a` 和 `b` 的节点全部可用，包括空着的 `node2`。机架 `c` 里没有匹配的 Pod，而 `node5` 不属于任何机架。"
  zh-Hant: "`db` 與 `mail` 都有 `app` 標籤，所以機櫃 `a` 與 `b` 的節點全部可用，包括空著的 `node2`。機櫃 `c` 裡沒有符合的 Pod，而 `node5` 不屬於任何機櫃。"
whatIf:
  en: Run `kubectl label node node5 rack=b`, then `kubectl replace --force -f pod.yaml` to have the pod placed afresh. Does `node5` pass now?
  zh-Hans: 运行 `kubectl label node node5 rack=b`，再用 `kubectl replace --force -f pod.yaml` 重建 Pod。这次 `node5` 能通过吗？
  zh-Hant: 執行 `kubectl label node node5 rack=b`，再用 `kubectl replace --force -f pod.yaml` 重建 Pod。這次 `node5` 能通過嗎？
