id: taints-task
kind: write
title:
  en: "Chapter task: train on reserved GPU nodes"
  zh-Hans: 本章任务：在专用 GPU 节点上训练模型
  zh-Hant: 本章任務：在專用 GPU 節點上訓練模型
topic: taints
shows: [apply, terminal, clock, labels, taints, pods, cheat-sheet, verdicts]
recap:
  en: |
    - A [taint](term:taint) on a node keeps pods away. `PreferNoSchedule` only lowers the node's score, `NoSchedule`
      refuses new pods, and `NoExecute` also evicts running pods.
    - A [toleration](term:toleration) lets a pod ignore the taints that it matches. `Exists` matches any value.
    - A toleration allows a node, but doesn't send the pod there. For that, require a label as well.
    - [tolerationSeconds](term:toleration-seconds) says how long a pod may stay after a `NoExecute` taint appears.
    - `nodeName` gets a pod past `NoSchedule`, but not past `NoExecute`.
  zh-Hans: |
    - 节点上的[污点](term:taint)用来拒绝 Pod。`PreferNoSchedule` 只降低节点的得分，`NoSchedule` 拒绝新 Pod，`NoExecute` 还会驱逐已在运行的 Pod。
    - [容忍](term:toleration)让 Pod 不受匹配的污点限制。`Exists` 匹配任何值。
    - 容忍只是允许 Pod 去某个节点。要让它一定去，还得指定节点的标签。
    - [tolerationSeconds](term:toleration-seconds) 限制 `NoExecute` 污点出现后，Pod 还能停留多久。
    - `nodeName` 能越过 `NoSchedule`，但越不过 `NoExecute`。
  zh-Hant: |
    - 節點上的[污點](term:taint)用來拒絕 Pod。`PreferNoSchedule` 只降低節點的分數，`NoSchedule` 拒絕新的 Pod，`NoExecute` 還會驅逐執行中的 Pod。
    - [容忍](term:toleration)讓 Pod 不受相符的污點限制。`Exists` 涵蓋任何值。
    - 容忍只是允許 Pod 去某個節點。要讓它一定去，還得指定節點的標籤。
    - [tolerationSeconds](term:toleration-seconds) 限制 `NoExecute` 污點出現後，Pod 還能停留多久。
    - `nodeName` 能越過 `NoSchedule`，但越不過 `NoExecute`。
lesson:
  en: |
    Your pod `train` trains a model, and needs a GPU node. Each GPU node is reserved for a team with a `team` taint. You
    have permission to use any team's nodes, including those of teams that join later. Nodes under repair are not safe
    to use.

    Before an administrator reboots a node, they give it the taint `reboot=soon:NoExecute`. Your pod should then run for
    one more minute. The administrator will wait for two minutes at most.
  zh-Hans: |
    你的 Pod `train` 要训练模型，需要 GPU 节点。每个 GPU 节点都用 `team` 污点留给了某个团队。你已获准使用任何团队的节点，包括以后新加入的团队。正在维修的节点则不能用。

    管理员重启节点之前，会先给它打上污点 `reboot=soon:NoExecute`。这时你的 Pod 还需要再运行一分钟，而管理员最多只等两分钟。
  zh-Hant: |
    你的 Pod `train` 要訓練模型，需要 GPU 節點。每個 GPU 節點都用 `team` 污點保留給了某個團隊。你已獲准使用任何團隊的節點，包括日後新加入的團隊。正在維修的節點則不能用。

    管理員把節點重新開機之前，會先替它加上污點 `reboot=soon:NoExecute`。這時你的 Pod 還需要再執行一分鐘，而管理員最多只等兩分鐘。
nodes:
  node1: pool=general
  node2: pool=gpu team=vision:NoSchedule repair=fan:NoSchedule
  node3: pool=gpu team=vision:NoSchedule
  node4: pool=gpu team=speech:NoSchedule
checks:
  - goal:
      en: Let the pod run on any `pool=gpu` node, and on no other. Tolerate every `NoSchedule` taint with the key `team`, but no `repair` taint.
      zh-Hans: 让 Pod 可以运行在所有 `pool=gpu` 节点上，且不去其他节点。容忍所有键为 `team` 的 `NoSchedule` 污点，不容忍 `repair` 污点。
      zh-Hant: 讓 Pod 可以在所有 `pool=gpu` 節點上執行，且不去其他節點。容忍所有鍵為 `team` 的 `NoSchedule` 污點，不容忍 `repair` 污點。
    allowed: pool=gpu
    tolerates: ["team=*:NoSchedule"]
    repelledBy: ["repair=*:NoSchedule", "repair=*:NoExecute"]
    running: 1
  # The taint command itself takes one second.
  - goal:
      en: Keep it running for at least 60 seconds after `reboot=soon:NoExecute` appears.
      zh-Hans: 出现 `reboot=soon:NoExecute` 后，让它至少再运行 60 秒。
      zh-Hant: 出現 `reboot=soon:NoExecute` 後，讓它至少再執行 60 秒。
    after: |
      kubectl taint nodes --all reboot=soon:NoExecute
      sleep 58
    running: 1
  - goal:
      en: Have it evicted within 120 seconds of that taint.
      zh-Hans: 让它在该污点出现后的 120 秒内被驱逐。
      zh-Hant: 讓它在該污點出現後的 120 秒內被驅逐。
    after: |
      kubectl taint nodes --all reboot=soon:NoExecute
      sleep 119
    running: 0
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: train
  spec:
    containers:
      - name: train
        image: python:3.13
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: train
  spec:
    containers:
      - name: train
        image: python:3.13
    nodeSelector:
      pool: gpu
    tolerations:
      - key: team
        operator: Exists
        effect: NoSchedule
      - key: reboot
        operator: Equal
        value: soon
        effect: NoExecute
        tolerationSeconds: 90
alsoRight:
  - replace: {"tolerationSeconds: 90": "tolerationSeconds: 60"}
  - spec:
      nodeSelector: null
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: pool, operator: In, values: [gpu]}]
      tolerations:
        - {key: team, operator: Exists}
        - {key: reboot, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
mistakes:
  - spec: {nodeSelector: null}
    message:
      en: Tolerations allow the GPU nodes, but don't keep the pod off `node1`. It must also require the GPU nodes' label.
      zh-Hans: 容忍只是允许 Pod 去 GPU 节点，并不能阻止它去 `node1`。还要指定 GPU 节点的标签。
      zh-Hant: 容忍只是允許 Pod 去 GPU 節點，並不能阻止它去 `node1`。還要指定 GPU 節點的標籤。
  - replace: {"- key: team\n      operator": "- operator"}
    message:
      en: A toleration with no key matches every key, so the pod could land on the node under repair. Name the key that you mean.
      zh-Hans: 不写键的容忍会匹配所有键，Pod 就可能被调度到正在维修的节点上。请写明要容忍的键。
      zh-Hant: 沒寫鍵的容忍會涵蓋所有鍵，Pod 就可能被調度到正在維修的節點上。請寫明要容忍的鍵。
  - replace: {"      tolerationSeconds: 90\n": ""}
    message:
      en: The pod tolerates the reboot taint with no time limit, so it is never evicted. Give that toleration a limit.
      zh-Hans: Pod 对重启污点的容忍没有时限，所以永远不会被驱逐。请给这条容忍加上时限。
      zh-Hant: Pod 對重新開機污點的容忍沒有時限，所以永遠不會被驅逐。請替這條容忍加上時限。
  - replace: {"      operator: Equal\n      value: soon\n": ""}
    message:
      en: "The toleration for `reboot` has no value, so it doesn't match `reboot=soon`, and the pod is evicted at once. Give it the value, or `operator: Exists`."
      zh-Hans: "`reboot` 的容忍没有写值，匹配不了 `reboot=soon`，所以 Pod 立刻就被驱逐了。请写上值，或者用 `operator: Exists`。"
      zh-Hant: "`reboot` 的容忍沒有寫值，比對不到 `reboot=soon`，所以 Pod 立刻就被驅逐了。請寫上值，或是用 `operator: Exists`。"
why:
  en: Requiring the label refuses `node1`. One toleration covers every team's taint, but not the `repair` taint of `node2`, so `node3` and `node4` are left. The other toleration has a time limit, which delays the eviction but does not prevent it.
  zh-Hans: 指定标签排除了 `node1`。一条容忍匹配所有团队的污点，但不匹配 `node2` 的 `repair` 污点，于是只剩下 `node3` 和 `node4`。另一条容忍带有时限，它只是推迟驱逐，并不会阻止驱逐。
  zh-Hant: 指定標籤排除了 `node1`。一條容忍涵蓋所有團隊的污點，但不涵蓋 `node2` 的 `repair` 污點，於是只剩下 `node3` 和 `node4`。另一條容忍帶有時限，它只是延後驅逐，並不會阻止驅逐。
whatIf:
  en: Press **Apply**, then run `kubectl taint nodes --all reboot=now:NoExecute`. The value is `now`, not `soon`. If your toleration uses `Equal`, the pod is evicted at once. With `Exists`, it still gets its time.
  zh-Hans: 点击**应用**，再运行 `kubectl taint nodes --all reboot=now:NoExecute`。这次的值是 `now`，不是 `soon`。如果你的容忍用的是 `Equal`，Pod 会立即被驱逐；用的是 `Exists`，它就还能等到时限结束。
  zh-Hant: 按下**套用**，再執行 `kubectl taint nodes --all reboot=now:NoExecute`。這次的值是 `now`，不是 `soon`。如果你的容忍用的是 `Equal`，Pod 會立刻被驅逐；用的是 `Exists`，它就還能等到時限結束。
