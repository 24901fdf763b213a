id: one-dash-too-many
kind: fix
title:
  en: A toleration that matches too much
  zh-Hans: 范围过宽的容忍
  zh-Hant: 範圍過寬的容忍
topic: taints
shows: [apply, terminal, taints, pods, cheat-sheet, verdicts]
lesson:
  en: |
    A pod may need to tolerate several taints, so `tolerations` is a list. In [YAML](term:yaml), each `-` starts a new
    item. A line with no `-` belongs to the item above it.

    This list has two dashes, so it holds two [tolerations](term:toleration), with two fields each:

    ```yaml
    tolerations:
      - key: gpu
        value: old
      - key: disk
        value: slow
    ```

    In the figure, `worker` has both of them.

    ```figure
    nodes:
      alpha: gpu=old:NoSchedule cpu:8
      beta: disk=slow:NoSchedule cpu:4
      gamma: fan=bad:NoSchedule cpu:4
    place: worker cpu:1
    spec:
      tolerations:
        - {key: gpu, value: old}
        - {key: disk, value: slow}
    fits: [alpha, beta]
    lands: [alpha]
    ```

    The first toleration lets the pod onto `alpha`, and the second onto `beta`. Neither matches the taint of `gamma`.

    So each toleration works alone, and a taint is tolerated if **any one** of them matches it. A field that an item
    leaves out is never taken from another item:

    - With no `operator`, it uses `Equal`.
    - With no `effect`, it matches every effect.
    - With `Exists` and no `key`, it matches every key.

    Your `audit` pod should be able to run on every team's nodes. But it has landed on `node1`, which is being repaired.
  zh-Hans: |
    一个 Pod 可能需要容忍好几个污点，所以 `tolerations` 是一个列表。在 [YAML](term:yaml) 里，每个 `-` 都表示新的一项；前面没有 `-` 的行属于上一项。

    下面的列表有两个 `-`，所以是两条[容忍](term:toleration)，每条各有两个字段：

    ```yaml
    tolerations:
      - key: gpu
        value: old
      - key: disk
        value: slow
    ```

    下图中，`worker` 带有这两条容忍。

    ```figure
    ```

    第一条让 Pod 可以去 `alpha`，第二条让它可以去 `beta`。两条都不匹配 `gamma` 的污点。

    也就是说，每条容忍各自独立，只要有**任意一条**匹配，这个污点就算被容忍了。某一条里没写的字段，不会从另一条里借用，而是这样处理：

    - 没写 `operator`，默认是 `Equal`。
    - 没写 `effect`，匹配所有效果。
    - 用了 `Exists` 又没写 `key`，匹配所有键。

    你的 `audit` Pod 应该能运行在任何团队的节点上，可它却被调度到了正在维修的 `node1`。
  zh-Hant: |
    一個 Pod 可能需要容忍好幾個污點，所以 `tolerations` 是一個列表。在 [YAML](term:yaml) 裡，每個 `-` 都代表新的一項；前面沒有 `-` 的那一行屬於上一項。

    下面的列表有兩個 `-`，所以是兩條[容忍](term:toleration)，每條各有兩個欄位：

    ```yaml
    tolerations:
      - key: gpu
        value: old
      - key: disk
        value: slow
    ```

    下圖中，`worker` 帶有這兩條容忍。

    ```figure
    ```

    第一條讓 Pod 可以去 `alpha`，第二條讓它可以去 `beta`。兩條都對不上 `gamma` 的污點。

    也就是說，每條容忍各自獨立，只要有**任何一條**符合，這個污點就算被容忍了。某一條裡沒寫的欄位，不會從另一條借用，而是這樣處理：

    - 沒寫 `operator`，預設是 `Equal`。
    - 沒寫 `effect`，涵蓋所有效果。
    - 用了 `Exists` 又沒寫 `key`，涵蓋所有鍵。

    你的 `audit` Pod 應該能在任何團隊的節點上執行，但它卻被調度到了正在維修的 `node1`。
myth:
  en: "`- key: team` followed by `- operator: Exists` tolerates just the taints with that key."
  zh-Hans: "`- key: team` 后面跟着 `- operator: Exists`，就只容忍这个键的污点。"
  zh-Hant: "`- key: team` 後面接著 `- operator: Exists`，就只會容忍這個鍵的污點。"
truth:
  en: Two dashes make two tolerations, and the second one matches every taint.
  zh-Hans: 两个 `-` 就是两条容忍，其中第二条匹配所有污点。
  zh-Hant: 兩個 `-` 就是兩條容忍，其中第二條涵蓋所有污點。
nodes:
  node1: repair=disk:NoExecute
  node2: team=search:NoSchedule
  node3: team=billing:NoExecute
checks:
  - goal:
      en: Tolerate every taint with the key `team`, whatever its value and effect, but not every taint there is.
      zh-Hans: 容忍所有键为 `team` 的污点，不论值和效果是什么，但不要容忍一切污点。
      zh-Hant: 容忍所有鍵為 `team` 的污點，不論值和效果是什麼，但不要容忍一切污點。
    tolerates: [team=search:NoSchedule, team=billing:NoExecute, "team=*:*"]
  - goal:
      en: Tolerate no `repair` taint. Don't choose nodes by label or by name.
      zh-Hans: 不要容忍 `repair` 污点，也不要按标签或名称挑选节点。
      zh-Hant: 不要容忍 `repair` 污點，也不要依標籤或名稱挑選節點。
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
  - en: Count the dashes under `tolerations`. How many tolerations does the pod have, and what does each one match?
    zh-Hans: 数一数 `tolerations` 下有几个 `-`。这个 Pod 有几条容忍？每条各匹配什么？
    zh-Hant: 數一數 `tolerations` 底下有幾個 `-`。這個 Pod 有幾條容忍？每條各涵蓋什麼？
  - en: "`operator: Exists` on its own matches every taint. Replace its dash with a space, so that it joins `key: team`."
    zh-Hans: "单独的 `operator: Exists` 会匹配所有污点。把它前面的 `-` 换成空格，让它和 `key: team` 合成一条。"
    zh-Hant: "單獨的 `operator: Exists` 會涵蓋所有污點。把它前面的 `-` 換成空格，讓它和 `key: team` 合成一條。"
alsoRight:
  - spec:
      tolerations:
        - {key: team, operator: Exists, effect: NoSchedule}
        - {key: team, operator: Exists, effect: NoExecute}
        - {key: team, operator: Exists, effect: PreferNoSchedule}
mistakes:
  - spec: {tolerations: [{key: team}]}
    message:
      en: "With no operator, the toleration uses `Equal`, and matches only a `team` taint that has no value. Put `operator: Exists` in the same item."
      zh-Hans: "不写操作符时默认是 `Equal`，这样只能匹配没有值的 `team` 污点。请在同一项里写上 `operator: Exists`。"
      zh-Hant: "沒寫運算子時預設是 `Equal`，這樣只涵蓋沒有值的 `team` 污點。請在同一項裡寫上 `operator: Exists`。"
  - spec: {tolerations: [{key: team, value: search}, {key: team, value: billing}]}
    message:
      en: This lists only the teams that exist now. Use `Exists` to cover any team that is added later.
      zh-Hans: 这只列出了现有的团队。用 `Exists` 才能涵盖以后新增的团队。
      zh-Hant: 這只列出了現有的團隊。用 `Exists` 才能涵蓋日後新增的團隊。
why:
  en: "The extra dash made `operator: Exists` a toleration of its own. It had no key and no effect, so it matched every taint. In the same item as `key: team`, it matches only taints with that key."
  zh-Hans: "多出来的 `-` 让 `operator: Exists` 单独成了一条容忍。它既没有键也没有效果，于是匹配所有污点。和 `key: team` 写在同一项里之后，它就只匹配这个键的污点了。"
  zh-Hant: "多出來的 `-` 讓 `operator: Exists` 單獨成了一條容忍。它既沒有鍵也沒有效果，所以涵蓋所有污點。和 `key: team` 寫在同一項之後，它就只涵蓋這個鍵的污點了。"
whatIf:
  en: Press **Apply**, and run `kubectl describe pod audit`. Under `Tolerations` are two that you never wrote. Kubernetes adds them so that a pod stays for 300 seconds on a node that has failed.
  zh-Hans: 点击**应用**，再运行 `kubectl describe pod audit`。`Tolerations` 下多了两条你没写过的容忍。它们是 Kubernetes 自动加的，让 Pod 在节点出故障后还能停留 300 秒。
  zh-Hant: 按下**套用**，再執行 `kubectl describe pod audit`。`Tolerations` 底下多了兩條你沒寫過的容忍。它們是 Kubernetes 自動加的，讓 Pod 在節點故障後還能停留 300 秒。
