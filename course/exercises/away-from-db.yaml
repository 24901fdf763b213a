id: away-from-db
kind: fix
title:
  en: Away from the database
  zh-Hans: 远离数据库
  zh-Hant: 遠離資料庫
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
    This noisy batch pod must stay out of the database's rack. Its author wrote “beside a pod that is not `db`”, and it
    landed right beside `db`: the cache lives there too, and the cache is not `db`.

    Affinity can only ask for a pod to be there. To ask for one to be absent, use **`podAntiAffinity`**. It has the same
    shape, and rules out each domain that holds a matching pod.
  zh-Hans: |
    这个批处理 Pod 很占资源，不能和数据库在同一机架。作者写的是“靠近某个不是 `db` 的 Pod”，结果它正好落在了 `db` 旁边：缓存也在那里，而缓存确实不是 `db`。

    亲和性只能要求“有”某个 Pod。要求“没有”，得用 **`podAntiAffinity`**（Pod 反亲和性）。它的写法相同，作用是排除所有含有匹配 Pod 的拓扑域。
  zh-Hant: |
    這個批次 Pod 很吃資源，不能和資料庫在同一個機櫃。作者寫的是「靠近某個不是 `db` 的 Pod」，結果它正好落在 `db` 旁邊：快取也在那裡，而快取確實不是 `db`。

    親和性只能要求「有」某個 Pod。要求「沒有」，得用 **`podAntiAffinity`**（Pod 反親和性）。它的寫法相同，作用是排除所有含有符合 Pod 的拓撲域。
myth:
  en: Pod affinity with `NotIn` can replace anti-affinity.
  zh-Hans: Pod 亲和性加上 `NotIn` 可以代替反亲和性。
  zh-Hant: Pod 親和性加上 `NotIn` 可以取代反親和性。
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
      en: The pod may run exactly in the racks that have no pod labelled `app=db`, wherever that is.
      zh-Hans: 无论 `app=db` 的 Pod 在哪里，这个 Pod 都能且只能运行在没有它的机架里。
      zh-Hant: 不論 `app=db` 的 Pod 在哪裡，這個 Pod 都可以且只能在沒有它的機櫃裡執行。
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
  - en: The selector now names the pods to avoid, so it must match `db`.
    zh-Hans: 现在选择器指的是要避开的 Pod，所以它必须匹配 `db`。
    zh-Hant: 現在選擇器指的是要避開的 Pod，所以它必須比對到 `db`。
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
      en: That avoids every pod except the database. Anti-affinity already says “not”, so select `db` with `In`.
      zh-Hans: 这样避开的是数据库以外的所有 Pod。反亲和性本身已经表示“不要”，所以用 `In` 选中 `db` 即可。
      zh-Hant: 這樣避開的是資料庫以外的所有 Pod。反親和性本身已經代表「不要」，所以用 `In` 選到 `db` 就好。
  - replace: {"topologyKey: rack": "topologyKey: kubernetes.io/hostname"}
    message:
      en: The database's node is ruled out, but not the rest of its rack.
      zh-Hans: 数据库所在的节点被排除了，但同一机架的其他节点没有。
      zh-Hant: 資料庫所在的節點被排除了，但同一個機櫃的其他節點沒有。
why:
  en: Anti-affinity finds the `db` pod and rules out its whole rack, whoever else is there. It asks for nothing more, so an empty rack is fine.
  zh-Hans: 反亲和性找到 `db` 这个 Pod，排除它所在的整个机架，不管那里还有谁。除此之外别无要求，所以空机架也可以。
  zh-Hant: 反親和性找到 `db` 這個 Pod，排除它所在的整個機櫃，不管那裡還有誰。除此之外沒有其他要求，所以空的機櫃也可以。
whatIf:
  en: Run `kubectl label node node1 rack-`. A node without the label is in no domain, so anti-affinity now allows even the database's own node.
  zh-Hans: 运行 `kubectl label node node1 rack-`。没有这个标签的节点不属于任何拓扑域，于是连数据库所在的节点也不再被反亲和性排除。
  zh-Hant: 執行 `kubectl label node node1 rack-`。沒有這個標籤的節點不屬於任何拓撲域，於是連資料庫所在的節點也不再被反親和性排除。
