id: away-from-db
kind: fix
title:
  en: "Anti-affinity: keep away from a pod"
  zh-Hans: Pod 反亲和性：避开另一个 Pod
  zh-Hant: Pod 反親和性：避開另一個 Pod
topic: pod-affinity
shows: [terminal, labels, pods, map, cheat-sheet, verdicts]
view: map
teaches:
  anti-affinity:
    name: {en: pod anti-affinity, zh-Hans: Pod 反亲和性, zh-Hant: Pod 反親和性}
    means:
      en: A rule that keeps a pod out of the topology domains that hold certain other pods.
      zh-Hans: 让 Pod 避开某些 Pod 所在拓扑域的规则。
      zh-Hant: 讓 Pod 避開某些 Pod 所在拓撲域的規則。
    words: [podAntiAffinity, anti-affinity, 反亲和, 反親和]
lesson:
  en: |
    Some pods must be kept apart. A backup should not be in the same zone as the files that it protects, or one power
    cut stops both.

    **Pod anti-affinity** does this. It has the same shape as [pod affinity](term:pod-affinity), under the name
    `podAntiAffinity`. This rule says: “Keep me out of any zone that holds a pod labelled `app=files`.”

    ```yaml
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: files}
            topologyKey: zone
    ```

    In the figure, `backup` has this rule, and `files` runs on `alpha`.

    ```figure
    nodes:
      alpha: zone=north
      beta: zone=north
      gamma: zone=south
    pods:
      files: app=files node:alpha
    place: backup
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: files}
              topologyKey: zone
    fits: [gamma]
    lands: [gamma]
    ```

    `alpha` is refused. So is the empty `beta`, because it is in the same zone. Only `gamma` passes.

    So the `labelSelector` finds the pods to avoid, and every [topology domain](term:domain) that holds one is ruled
    out. All other nodes pass, whether or not they have pods.

    Your `batch` pod uses the network heavily, so it must stay out of the database's rack. Its author tried pod affinity
    with `NotIn`, which says “near a pod that is not `db`”. But `cache` is such a pod, and it shares a rack with `db`.
  zh-Hans: |
    有些 Pod 必须分开放。比如备份就不该和它保护的文件在同一个可用区，否则一次停电，两个都停了。

    这时要用 **Pod 反亲和性**。它的写法和 [Pod 亲和性](term:pod-affinity)一样，只是字段名换成 `podAntiAffinity`。下面这条规则的意思是：“哪个可用区里有带 `app=files` 标签的 Pod，就别把我放到那里。”

    ```yaml
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: files}
            topologyKey: zone
    ```

    下图中，`backup` 带有这条规则，`files` 运行在 `alpha` 上。

    ```figure
    ```

    `alpha` 被排除了。`beta` 虽然空着，但在同一个可用区，也被排除了。只有 `gamma` 能通过。

    也就是说，`labelSelector` 选出要避开的 Pod，它们所在的[拓扑域](term:domain)整个被排除。其余节点不管有没有 Pod，都能通过。

    你的 `batch` Pod 很占带宽，不能和数据库在同一个机架。原作者用的是 Pod 亲和性加 `NotIn`，意思是“靠近某个不是 `db` 的 Pod”。可是 `cache` 正是这样的 Pod，而它偏偏和 `db` 在同一个机架。
  zh-Hant: |
    有些 Pod 必須分開放。例如備份就不該和它保護的檔案在同一個可用區，否則一次停電，兩個都停了。

    這時要用 **Pod 反親和性**。它的寫法和 [Pod 親和性](term:pod-affinity)一樣，只是欄位名稱換成 `podAntiAffinity`。下面這條規則的意思是：「哪個可用區裡有帶 `app=files` 標籤的 Pod，就別把我放到那裡。」

    ```yaml
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: files}
            topologyKey: zone
    ```

    下圖中，`backup` 帶有這條規則，`files` 在 `alpha` 上執行。

    ```figure
    ```

    `alpha` 被排除了。`beta` 雖然空著，但在同一個可用區，也被排除了。只有 `gamma` 能通過。

    也就是說，`labelSelector` 選出要避開的 Pod，它們所在的[拓撲域](term:domain)整個被排除。其餘節點不管有沒有 Pod，都能通過。

    你的 `batch` Pod 很占頻寬，不能和資料庫在同一個機櫃。原作者用的是 Pod 親和性加 `NotIn`，意思是「靠近某個不是 `db` 的 Pod」。可是 `cache` 正是這樣的 Pod，而它偏偏和 `db` 在同一個機櫃。
myth:
  en: Pod affinity with `NotIn` can replace anti-affinity.
  zh-Hans: Pod 亲和性加上 `NotIn` 可以代替反亲和性。
  zh-Hant: Pod 親和性加上 `NotIn` 可以取代反親和性。
truth:
  en: It only asks for some other pod to be near, and the unwanted pod may be there too.
  zh-Hans: 它只要求附近有别的 Pod，而想避开的那个 Pod 可能也在那里。
  zh-Hant: 它只要求附近有別的 Pod，而想避開的那個 Pod 可能也在那裡。
nodes:
  node1: rack=a
  node2: rack=a
  node3: rack=b
  node4: rack=c
pods:
  db: app=db node:node1
  cache: app=cache node:node2
variants:
  - pods:
      db: app=db node:node3
      cache: app=cache node:node4
checks:
  - goal:
      en: Keep the pod out of any `rack` that holds a pod labelled `app=db`, wherever that runs. Allow every other node.
      zh-Hans: 无论 `app=db` 的 Pod 在哪里，都让 `batch` 避开那些 Pod 所在的 `rack`，且可以调度到其余所有节点。
      zh-Hant: 不論 `app=db` 的 Pod 在哪裡，都讓 `batch` 避開那些 Pod 所在的 `rack`，且可以調度到其餘所有節點。
    fits: {apart: app=db, per: rack}
starter:
  replace: {podAntiAffinity: podAffinity, "operator: In": "operator: NotIn"}
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: batch
  spec:
    containers:
      - name: batch
        image: busybox:1.37
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchExpressions:
                - key: app
                  operator: In
                  values: [db]
            topologyKey: rack
hints:
  - en: Change `podAffinity` to `podAntiAffinity`.
    zh-Hans: 把 `podAffinity` 改成 `podAntiAffinity`。
    zh-Hant: 把 `podAffinity` 改成 `podAntiAffinity`。
  - en: The `labelSelector` must now find the pod to avoid, which is `db`. Change `NotIn` to `In`.
    zh-Hans: 现在 `labelSelector` 要选出的是想避开的 Pod，也就是 `db`。把 `NotIn` 改成 `In`。
    zh-Hant: 現在 `labelSelector` 要選出的是想避開的 Pod，也就是 `db`。把 `NotIn` 改成 `In`。
alsoRight:
  - spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector: {matchLabels: {app: db}}
              topologyKey: rack
mistakes:
  - replace: {"operator: In": "operator: NotIn"}
    message:
      en: This avoids every pod except the database. Anti-affinity already means “keep away”, so select `db` with `In`.
      zh-Hans: 这样避开的是数据库以外的所有 Pod。反亲和性本身就表示“避开”，所以要用 `In` 选中 `db`。
      zh-Hant: 這樣避開的是資料庫以外的所有 Pod。反親和性本身就代表「避開」，所以要用 `In` 選到 `db`。
  - replace: {"topologyKey: rack": "topologyKey: kubernetes.io/hostname"}
    message:
      en: This rules out the database's node, but not the rest of its rack. Use `rack` as the `topologyKey`.
      zh-Hans: 这样只排除了数据库所在的节点，没有排除同一个机架的其他节点。`topologyKey` 要用 `rack`。
      zh-Hant: 這樣只排除了資料庫所在的節點，沒有排除同一個機櫃的其他節點。`topologyKey` 要用 `rack`。
why:
  en: The rule finds `db` in rack `a`, and rules out both nodes of that rack. Anti-affinity needs no pod to be near, so the empty racks `b` and `c` pass.
  zh-Hans: 规则在机架 `a` 找到了 `db`，于是排除这个机架的两个节点。反亲和性不要求附近有任何 Pod，所以空着的机架 `b` 和 `c` 都能通过。
  zh-Hant: 規則在機櫃 `a` 找到了 `db`，於是排除這個機櫃的兩個節點。反親和性不要求附近有任何 Pod，所以空著的機櫃 `b` 和 `c` 都能通過。
whatIf:
  en: Run `kubectl label node node1 rack-` to remove that node's `rack` label. `db` is then in no domain, so the rule refuses no node, not even `node1`.
  zh-Hans: 运行 `kubectl label node node1 rack-`，删除这个节点的 `rack` 标签。这样 `db` 就不在任何拓扑域里，规则不再排除任何节点，连 `node1` 也能通过。
  zh-Hant: 執行 `kubectl label node node1 rack-`，移除這個節點的 `rack` 標籤。這樣 `db` 就不在任何拓撲域裡，規則不再排除任何節點，連 `node1` 也能通過。
