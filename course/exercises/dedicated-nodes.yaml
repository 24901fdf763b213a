id: dedicated-nodes
kind: write
title:
  en: Reserve nodes for one team
  zh-Hans: 给团队留出专用节点
  zh-Hant: 替團隊保留專用節點
topic: taints
shows: [labels, taints, resources, pods, cheat-sheet, verdicts]
lesson:
  en: |
    A team that pays for its own nodes wants two things. Other pods must stay off those nodes, and the team's pods must
    stay on them. A [taint](term:taint) and a [toleration](term:toleration) do only the first.

    In the figure, `render` tolerates the taint of `alpha`. It requests 2 CPUs. `alpha` has 4, and `beta`, with no
    taint, has 16.

    ```figure
    nodes:
      alpha: gpu=old:NoSchedule cpu:4
      beta: cpu:16
    place: render cpu:2
    spec:
      tolerations:
        - {key: gpu, operator: Equal, value: old, effect: NoSchedule}
    fits: [alpha, beta]
    lands: [beta]
    ```

    Both nodes pass, and `beta` wins because it has more free CPU. The toleration allows `alpha`, but does not draw the
    pod there.

    So reserving nodes takes three things:

    - A **taint** on the nodes keeps other pods off.
    - A **toleration** on the team's pods lets them in.
    - A **label** on the nodes, which the team's pods require, keeps those pods off all other nodes. They ask for it
      with a [nodeSelector](term:node-selector) or [node affinity](term:node-affinity).

    The billing team's nodes already have both a taint and a label. Its pod `invoices` has the toleration, but lands on
    the shared node, `general`.
  zh-Hans: |
    团队自己出钱买了节点，通常有两个要求：别人的 Pod 不能来，自己的 Pod 不去别处。[污点](term:taint)加[容忍](term:toleration)只能做到第一点。

    下图中，`render` 容忍 `alpha` 的污点，它请求 2 个 CPU。`alpha` 有 4 个 CPU；`beta` 没有污点，有 16 个。

    ```figure
    ```

    两个节点都能通过，`beta` 因为剩余的 CPU 更多而胜出。容忍只是允许 Pod 去 `alpha`，并不会把它吸引过去。

    所以，专用节点需要三样东西：

    - 节点上的**污点**，挡住别人的 Pod。
    - 团队 Pod 上的**容忍**，让它们能进来。
    - 节点上的**标签**。团队的 Pod 用 [nodeSelector](term:node-selector) 或[节点亲和性](term:node-affinity)指定这个标签，就不会去别的节点。这两种规则都只认标签，不认污点。

    billing 团队的节点已经有了污点和标签。团队的 Pod `invoices` 也写了容忍，却被调度到了公共节点 `general`。
  zh-Hant: |
    團隊自己出錢買了節點，通常有兩個要求：別人的 Pod 不能來，自己的 Pod 不去別處。[污點](term:taint)加上[容忍](term:toleration)只能做到第一點。

    下圖中，`render` 容忍 `alpha` 的污點，它請求 2 個 CPU。`alpha` 有 4 個 CPU；`beta` 沒有污點，有 16 個。

    ```figure
    ```

    兩個節點都能通過，`beta` 因為剩餘的 CPU 較多而勝出。容忍只是允許 Pod 去 `alpha`，並不會把它吸引過去。

    所以，專用節點需要三樣東西：

    - 節點上的**污點**，擋住別人的 Pod。
    - 團隊 Pod 上的**容忍**，讓它們能進來。
    - 節點上的**標籤**。團隊的 Pod 用 [nodeSelector](term:node-selector) 或[節點親和性](term:node-affinity)指定這個標籤，就不會去別的節點。這兩種規則都只認標籤，不認污點。

    billing 團隊的節點已經有了污點和標籤。團隊的 Pod `invoices` 也寫了容忍，卻被調度到了共用節點 `general`。
myth:
  en: A toleration sends the pod to the tainted node.
  zh-Hans: 有了容忍，Pod 就会被调度到带污点的节点上。
  zh-Hant: 有了容忍，Pod 就會被調度到有污點的節點上。
truth:
  en: A toleration only allows that node, and the pod can still go to any other.
  zh-Hans: 容忍只是允许 Pod 去那个节点，它仍然可能去别的节点。
  zh-Hant: 容忍只是允許 Pod 去那個節點，它仍然可能去別的節點。
nodes:
  general: cpu:16 memory:32Gi
  reserved1: team=billing team=billing:NoSchedule cpu:4 memory:8Gi
  reserved2: team=billing team=billing:NoSchedule cpu:4 memory:8Gi
checks:
  - goal:
      en: Let the pod run on any node with the label `team=billing`, and on no other.
      zh-Hans: 让 Pod 可以调度到所有带 `team=billing` 标签的节点，且不会调度到其他节点。
      zh-Hant: 讓 Pod 可以調度到所有帶 `team=billing` 標籤的節點，且不會調度到其他節點。
    allowed: team=billing
  - goal:
      en: Keep it tolerating `team=billing:NoSchedule`, but not every taint there is.
      zh-Hans: 让它继续容忍 `team=billing:NoSchedule`，但不要容忍一切污点。
      zh-Hant: 讓它繼續容忍 `team=billing:NoSchedule`，但不要容忍一切污點。
    tolerates: [team=billing:NoSchedule]
starter:
  replace: {"  nodeSelector:\n    team: billing\n": ""}
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: invoices
  spec:
    containers:
      - name: invoices
        image: nginx:1.29
        resources:
          requests: {cpu: 500m, memory: 1Gi}
    tolerations:
      - key: team
        operator: Equal
        value: billing
        effect: NoSchedule
    nodeSelector:
      team: billing
hints:
  - en: Keep the toleration. You need one more rule, which refuses `general`. What label do only the team's nodes have?
    zh-Hans: 容忍要保留，还缺一条能排除 `general` 的规则。哪个标签只有团队的节点才有？
    zh-Hant: 容忍要保留，還缺一條能排除 `general` 的規則。哪個標籤只有團隊的節點才有？
  - en: "Add `nodeSelector:` in line with `tolerations`, and write `team: billing` under it."
    zh-Hans: "加上 `nodeSelector:`，与 `tolerations` 对齐，在它下面写 `team: billing`。"
    zh-Hant: "加上 `nodeSelector:`，與 `tolerations` 對齊，在它底下寫 `team: billing`。"
alsoRight:
  - spec:
      nodeSelector: null
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: team, operator: In, values: [billing]}]
mistakes:
  - spec: {tolerations: null}
    message:
      en: Asking for the label doesn't get a pod past the taint, so now every node is refused. Put the toleration back.
      zh-Hans: 指定标签并不能让 Pod 越过污点，所以现在所有节点都被排除了。请把容忍加回来。
      zh-Hant: 指定標籤並不能讓 Pod 越過污點，所以現在所有節點都被排除了。請把容忍加回來。
  - replace: {"team: billing": "kubernetes.io/hostname: reserved1"}
    message:
      en: That allows only one of the team's nodes. Ask for the label that they share.
      zh-Hans: 这样只允许团队的其中一个节点。请改用它们共有的标签。
      zh-Hant: 這樣只允許團隊的其中一個節點。請改用它們共有的標籤。
why:
  en: Your rule refuses `general`, which lacks the label. The toleration lets the pod onto `reserved1` and `reserved2`. Pods without that toleration are still refused there, so the team has those nodes to itself.
  zh-Hans: "`general` 没有这个标签，被你的规则排除了。容忍让 Pod 可以去 `reserved1` 和 `reserved2`。没有这条容忍的 Pod 仍然进不来，所以这两个节点就归团队专用了。"
  zh-Hant: "`general` 沒有這個標籤，被你的規則排除了。容忍讓 Pod 可以去 `reserved1` 和 `reserved2`。沒有這條容忍的 Pod 仍然進不來，所以這兩個節點就歸團隊專用了。"
whatIf:
  en: "Change the request from `cpu: 500m` to `cpu: 6`. Only `general` has that much. Does the pod go there, or wait?"
  zh-Hans: "把请求量从 `cpu: 500m` 改成 `cpu: 6`。只有 `general` 有这么多 CPU。Pod 会去那里，还是等待？"
  zh-Hant: "把請求量從 `cpu: 500m` 改成 `cpu: 6`。只有 `general` 有這麼多 CPU。Pod 會去那裡，還是等待？"
