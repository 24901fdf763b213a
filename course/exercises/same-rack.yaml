id: same-rack
kind: predict
title:
  en: "Topology domains: the same rack"
  zh-Hans: 拓扑域：同一个机架
  zh-Hant: 拓撲域：同一個機櫃
topic: pod-affinity
shows: [terminal, labels, pods, map, verdicts]
lesson:
  en: |
    Often a pod needs only to be in the same room as another pod, or in the same rack (a cabinet of machines). Any node
    label can be the `topologyKey`, so you choose how large a [topology domain](term:domain) is.

    In the figure, `worker` must be in the same `room` as a pod labelled `app=queue`. There are two such pods, on
    `alpha` and on `delta`.

    ```figure
    nodes:
      alpha: room=blue
      beta: room=blue
      gamma: room=red
      delta:
    pods:
      queue-1: app=queue node:alpha cpu:1
      queue-2: app=queue node:delta cpu:1
    place: worker
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: queue}
              topologyKey: room
    fits: [alpha, beta]
    lands: [beta]
    ```

    `alpha` and `beta` pass, because the blue room holds a queue. `delta` is refused although a queue runs on it: it has
    no `room` label, so it is in no domain.

    To work out any required pod affinity, take three steps:

    1. Find the pods that match the [labelSelector](term:label-selector).
    2. Note the domain of each one's node.
    3. Allow every node in those domains.

    A `labelSelector` may use `matchExpressions` in place of `matchLabels`. `In`, `NotIn`,
    [Exists and DoesNotExist](term:exists) mean what they did in node affinity.

    Now read the rule of `follower`. Three pods are running: `db` (`app=db`) on `node1`, `mail` (`app=mail`) on `node3`,
    and `batch` (`tier=batch`) on `node4`.
  zh-Hans: |
    很多时候，两个 Pod 只要在同一个机房或同一个机架（放服务器的柜子）就够了。任何节点标签都可以作 `topologyKey`，所以[拓扑域](term:domain)有多大由你决定。

    下图中，`worker` 必须和带 `app=queue` 标签的 Pod 在同一个 `room`（机房）。这样的 Pod 有两个，分别在 `alpha` 和 `delta` 上。

    ```figure
    ```

    `alpha` 和 `beta` 能通过，因为 `blue` 机房里有匹配的 Pod。`delta` 上虽然也有一个，却被排除了：它没有 `room` 标签，不属于任何拓扑域。

    分析 Pod 亲和性的硬策略，可以分三步：

    1. 找出与 [labelSelector](term:label-selector) 匹配的 Pod。
    2. 看这些 Pod 的节点属于哪些拓扑域。
    3. 这些拓扑域里的所有节点都能通过。

    `labelSelector` 里除了 `matchLabels`，也可以写 `matchExpressions`。`In`、`NotIn`、[Exists 与 DoesNotExist](term:exists) 的含义和节点亲和性里一样。

    现在来读 `follower` 的规则，其中的 `rack` 就是机架。集群里已有三个 Pod：`db`（`app=db`）在 `node1` 上，`mail`（`app=mail`）在 `node3` 上，`batch`（`tier=batch`）在 `node4` 上。
  zh-Hant: |
    很多時候，兩個 Pod 只要在同一間機房或同一個機櫃就夠了。任何節點標籤都可以當 `topologyKey`，所以[拓撲域](term:domain)有多大由你決定。

    下圖中，`worker` 必須和帶 `app=queue` 標籤的 Pod 在同一個 `room`（機房）。這樣的 Pod 有兩個，分別在 `alpha` 和 `delta` 上。

    ```figure
    ```

    `alpha` 和 `beta` 能通過，因為 `blue` 機房裡有符合的 Pod。`delta` 上雖然也有一個，卻被排除了：它沒有 `room` 標籤，不屬於任何拓撲域。

    分析 Pod 親和性的硬策略，可以分成三步：

    1. 找出符合 [labelSelector](term:label-selector) 的 Pod。
    2. 看這些 Pod 的節點屬於哪些拓撲域。
    3. 這些拓撲域裡的所有節點都能通過。

    `labelSelector` 裡除了 `matchLabels`，也可以寫 `matchExpressions`。`In`、`NotIn`、[Exists 與 DoesNotExist](term:exists) 的意思和節點親和性裡一樣。

    現在來讀 `follower` 的規則，其中的 `rack` 就是機櫃。叢集裡已有三個 Pod：`db`（`app=db`）在 `node1` 上，`mail`（`app=mail`）在 `node3` 上，`batch`（`tier=batch`）在 `node4` 上。
myth:
  en: Pod affinity always puts related pods on the same node.
  zh-Hans: Pod 亲和性总是把相关的 Pod 放在同一个节点上。
  zh-Hant: Pod 親和性一定會把相關的 Pod 放在同一個節點上。
truth:
  en: It puts them in the same topology domain, which can have many nodes.
  zh-Hans: 它只是把这些 Pod 放进同一个拓扑域，而一个拓扑域可以有很多节点。
  zh-Hant: 它只是把這些 Pod 放進同一個拓撲域，而一個拓撲域可以有很多節點。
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
checks:
  - goal:
      en: Pick every node that could take `follower`.
      zh-Hans: 选出所有能接收 `follower` 的节点。
      zh-Hant: 選出所有能接收 `follower` 的節點。
    pick: feasible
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
solution: node1 node2 node3
hints:
  - en: First find the pods. `app Exists` matches every pod that has an `app` label, whatever its value.
    zh-Hans: 先找 Pod。`app Exists` 匹配所有带 `app` 标签的 Pod，不管值是什么。
    zh-Hant: 先找 Pod。只要帶有 `app` 標籤，不管值是什麼，都符合 `app Exists`。
  - en: "`db` and `mail` match. Look up the `rack` of their nodes, and pick every node in those racks."
    zh-Hans: 匹配的是 `db` 和 `mail`。看看它们的节点在哪个 `rack`，再选出这些机架里的所有节点。
    zh-Hant: 符合的是 `db` 和 `mail`。看看它們的節點在哪個 `rack`，再選出這些機櫃裡的所有節點。
mistakes:
  - answer: node1 node3
    message:
      en: The matching pods run on those two nodes, but the rule asks only for the same rack. Does either rack have another node?
      zh-Hans: 匹配的 Pod 确实在这两个节点上，但规则只要求同一个机架。这两个机架里还有别的节点吗？
      zh-Hant: 符合的 Pod 確實在這兩個節點上，但規則只要求同一個機櫃。這兩個機櫃裡還有別的節點嗎？
  - answer: node1 node2
    message:
      en: "`Exists` accepts any value of `app`, so `mail` matches as well as `db`. Which rack is `mail` in?"
      zh-Hans: "`Exists` 不管 `app` 的值是什么，所以 `mail` 和 `db` 一样匹配。`mail` 在哪个机架？"
      zh-Hant: "`Exists` 不管 `app` 的值是什麼，所以 `mail` 和 `db` 一樣符合。`mail` 在哪個機櫃？"
  - answer: node1 node2 node3 node4
    message:
      en: A rack must hold a matching pod. The only pod in rack `c` is `batch`, which has no `app` label.
      zh-Hans: 机架里必须有匹配的 Pod。机架 `c` 里只有 `batch`，而它没有 `app` 标签。
      zh-Hant: 機櫃裡必須有符合的 Pod。機櫃 `c` 裡只有 `batch`，而它沒有 `app` 標籤。
why:
  en: "`db` and `mail` both have an `app` label, so every node in racks `a` and `b` passes, even the empty `node2`. Rack `c` holds no matching pod. `node5` has no `rack` label, so it is in no domain."
  zh-Hans: "`db` 和 `mail` 都有 `app` 标签，所以机架 `a` 和 `b` 的节点都能通过，包括空着的 `node2`。机架 `c` 里没有匹配的 Pod。`node5` 没有 `rack` 标签，不属于任何拓扑域。"
  zh-Hant: "`db` 和 `mail` 都有 `app` 標籤，所以機櫃 `a` 和 `b` 的節點都能通過，包括空著的 `node2`。機櫃 `c` 裡沒有符合的 Pod。`node5` 沒有 `rack` 標籤，不屬於任何拓撲域。"
whatIf:
  en: Run `kubectl label node node5 rack=b`. Then run `kubectl replace --force -f pod.yaml`, which deletes `follower` and creates it again. Does `node5` pass now?
  zh-Hans: 运行 `kubectl label node node5 rack=b`，再运行 `kubectl replace --force -f pod.yaml`，把 `follower` 删除后重建。这次 `node5` 能通过吗？
  zh-Hant: 執行 `kubectl label node node5 rack=b`，再執行 `kubectl replace --force -f pod.yaml`，把 `follower` 刪除後重建。這次 `node5` 能通過嗎？
