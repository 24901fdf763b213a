id: one-dash-too-many
kind: fix
title:
  en: A pass for everything
  zh-Hans: 万能通行证
  zh-Hant: 萬用通行證
lesson:
  en: |
    This pod should be welcome on every team's nodes, whatever the value or effect of their `team` taint. But it has
    turned up on a node that is being repaired.

    In YAML, each `-` starts a new entry of a list, and a field without one belongs to the entry above. This is one
    toleration with two fields:

    ```yaml
    tolerations:
      - key: gpu
        value: old
    ```
  zh-Hans: |
    这个 Pod 应当能去任何团队的节点，不管 `team` 污点的值和效果是什么。可它却出现在了一个正在维修的节点上。

    在 YAML 里，每个 `-` 都会开始一个新的列表项；前面没有 `-` 的字段属于上一项。下面是一条带两个字段的容忍：

    ```yaml
    tolerations:
      - key: gpu
        value: old
    ```
  zh-Hant: |
    這個 Pod 應該能去任何團隊的節點，不管 `team` 污點的值與效果是什麼。但它卻出現在一個正在維修的節點上。

    在 YAML 裡，每個 `-` 都會開始一個新的清單項目；前面沒有 `-` 的欄位屬於上一項。下面是一條帶有兩個欄位的容忍：

    ```yaml
    tolerations:
      - key: gpu
        value: old
    ```
myth:
  en: "`- key: team` followed by `- operator: Exists` tolerates just the taints with that key."
  zh-Hans: "`- key: team` 后面跟着 `- operator: Exists`，就只容忍这个键的污点。"
  zh-Hant: "`- key: team` 後面接著 `- operator: Exists`，就只會容忍這個鍵的污點。"
nodes:
  node1: repair=disk:NoExecute
  node2: team=search:NoSchedule
  node3: team=billing:NoExecute
checks:
  - goal:
      en: The pod tolerates every taint with the key `team`, but not every taint there is.
      zh-Hans: Pod 容忍所有键为 `team` 的污点，但不是容忍一切污点。
      zh-Hant: Pod 容忍所有鍵為 `team` 的污點，但不是容忍一切污點。
    tolerates: [team=search:NoSchedule, team=billing:NoExecute, "team=*:*"]
  - goal:
      en: A `repair` taint keeps it away, and no label or node name does.
      zh-Hans: "`repair` 污点能把它挡在外面，除此之外不按标签或节点名设限。"
      zh-Hant: "`repair` 污點能把它擋在外面，除此之外不依標籤或節點名稱設限。"
    repelledBy: [repair=disk:NoExecute, "repair=*:NoExecute", "repair=*:NoSchedule"]
    allowed: any
starter:
  replace: {"  operator: Exists": "- operator: Exists"}
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: audit
  spec:
    containers:
      - name: audit
        image: busybox:1.37
    tolerations:
      - key: team
        operator: Exists
hints:
  - en: Count the dashes. How many tolerations does the pod have?
    zh-Hans: 数一数短横线：这个 Pod 有几条容忍？
    zh-Hant: 數一數連字號：這個 Pod 有幾條容忍？
  - en: "`operator: Exists` on its own matches every taint. Replace its dash with a space, so that it joins `key: team`."
    zh-Hans: "单独的 `operator: Exists` 会匹配所有污点。把它前面的短横线换成空格，让它和 `key: team` 合成一条。"
    zh-Hant: "單獨的 `operator: Exists` 會符合所有污點。把它前面的連字號換成空格，讓它和 `key: team` 合成一條。"
alsoRight:
  - spec:
      tolerations:
        - {key: team, operator: Exists, effect: NoSchedule}
        - {key: team, operator: Exists, effect: NoExecute}
        - {key: team, operator: Exists, effect: PreferNoSchedule}
mistakes:
  - spec: {tolerations: [{key: team}]}
    message:
      en: With no operator, `Equal` is assumed, and with no value it matches only an empty one. Keep `Exists`, in the same entry.
      zh-Hans: 不写操作符时默认是 `Equal`，又没有写值，就只能匹配空值。请保留 `Exists`，并放在同一项里。
      zh-Hant: 沒寫運算子時預設是 `Equal`，又沒有寫值，就只能符合空值。請保留 `Exists`，並放在同一項裡。
  - spec: {tolerations: [{key: team, value: search}, {key: team, value: billing}]}
    message:
      en: That lists today's teams. `Exists` covers tomorrow's too.
      zh-Hans: 这只列出了现有的团队。用 `Exists` 才能涵盖以后新增的团队。
      zh-Hant: 這只列出了現有的團隊。用 `Exists` 才能涵蓋日後新增的團隊。
why:
  en: Two dashes made two tolerations, and the second, with no key and no effect, matched every taint. As one entry, `Exists` is limited to the key `team`.
  zh-Hans: 两个短横线就是两条容忍，其中第二条既没有键也没有效果，于是匹配所有污点。合成一条之后，`Exists` 就只针对 `team` 这个键。
  zh-Hant: 兩個連字號就是兩條容忍，其中第二條既沒有鍵也沒有效果，所以符合所有污點。合成一條之後，`Exists` 就只針對 `team` 這個鍵。
whatIf:
  en: "Apply the pod and run `kubectl describe pod audit`. Under `Tolerations` are two that you never wrote: they let a pod sit out a node's failure for 300 seconds."
  zh-Hans: 应用这个 Pod，再运行 `kubectl describe pod audit`。`Tolerations` 下多了两条你没写过的容忍：节点故障时，它们让 Pod 再等 300 秒。
  zh-Hant: 套用這個 Pod，再執行 `kubectl describe pod audit`。`Tolerations` 底下多了兩條你沒寫過的容忍：節點故障時，它們讓 Pod 再等 300 秒。
