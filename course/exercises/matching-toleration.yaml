id: matching-toleration
kind: fix
title:
  en: Tolerate a taint
  zh-Hans: 容忍污点
  zh-Hant: 容忍污點
topic: taints
shows: [taints, pods, cheat-sheet, verdicts]
teaches:
  toleration:
    name: {en: toleration, zh-Hans: 容忍, zh-Hant: 容忍}
    means:
      en: A pod's permission to ignore one kind of taint. It lets the pod onto the node, but does not draw it there.
      zh-Hans: Pod 声明自己可以接受某种污点。它只是允许 Pod 去那个节点，并不会把 Pod 吸引过去。
      zh-Hant: Pod 宣告自己可以接受某種污點。它只是允許 Pod 去那個節點，並不會把 Pod 吸引過去。
    words: [toleration, tolerations, tolerate, tolerates, tolerated, 容忍]
  toleration-seconds:
    name: {en: tolerationSeconds, zh-Hans: tolerationSeconds, zh-Hant: tolerationSeconds}
    means:
      en: How long a pod may stay on a node after a `NoExecute` taint that it tolerates has appeared. Without it, the pod stays for good.
      zh-Hans: 节点出现被容忍的 `NoExecute` 污点后，Pod 还能停留多少秒。不写则一直留下。
      zh-Hant: 節點出現被容忍的 `NoExecute` 污點後，Pod 還能停留多少秒。不寫則一直留下。
    words: [tolerationSeconds]
lesson:
  en: |
    A [taint](term:taint) keeps pods off a node, but often some pods should still be let in. A node with a GPU, for
    example, should take the pods that need one.

    You give such a pod a **toleration**: permission to ignore a taint. This one goes under the pod's `spec`, and is for
    the taint `gpu=old:NoSchedule`:

    ```yaml
    tolerations:
      - key: gpu
        operator: Equal
        value: old
        effect: NoSchedule
    ```

    In the figure, `render` has this toleration, and both nodes are tainted.

    ```figure
    nodes:
      alpha: gpu=old:NoSchedule
      beta: gpu=new:NoSchedule
    place: render
    spec:
      tolerations:
        - {key: gpu, operator: Equal, value: old, effect: NoSchedule}
    fits: [alpha]
    lands: [alpha]
    ```

    `alpha` passes, because the pod tolerates its taint. `beta` is refused, because the value of its taint is `new`, not
    `old`.

    With `operator: Equal`, the toleration's `key`, `value` and `effect` must each be the same as the taint's. If one of
    them differs, the toleration does nothing for that taint.

    A toleration for [NoExecute](term:no-execute) may also have **`tolerationSeconds`**, the longest time that the pod
    may stay on the node. Kubernetes refuses that field with any other effect. You will use it later in this chapter.

    Your `indexer` pod belongs on the search team's node, `node01`. It has a toleration, but it is still Pending.
  zh-Hans: |
    [污点](term:taint)会把 Pod 挡在节点之外，但我们往往想放一部分 Pod 进来。比如带 GPU 的节点，就应该接收需要 GPU 的 Pod。

    办法是给这些 Pod 加上**容忍**（toleration，也叫容忍度），允许它们不受某个污点的限制。下面这条容忍写在 Pod 的 `spec` 下，对应污点 `gpu=old:NoSchedule`：

    ```yaml
    tolerations:
      - key: gpu
        operator: Equal
        value: old
        effect: NoSchedule
    ```

    下图中，`render` 带有这条容忍，两个节点都有污点。

    ```figure
    ```

    `alpha` 能通过，因为 Pod 容忍它的污点。`beta` 被排除了，因为它的污点值是 `new`，不是 `old`。

    使用 `operator: Equal` 时，容忍的 `key`、`value`、`effect` 必须分别与污点的键、值、效果相同。只要有一项不同，这条容忍对该污点就不起作用。

    针对 [NoExecute](term:no-execute) 的容忍还可以写 **`tolerationSeconds`**，限制 Pod 在节点上最多停留多少秒。搭配其他效果时，Kubernetes 会拒绝这个字段。本章后面会用到它。

    你的 `indexer` Pod 应该运行在 search 团队的节点 `node01` 上。它已经写了容忍，却仍然 Pending。
  zh-Hant: |
    [污點](term:taint)會把 Pod 擋在節點之外，但我們往往想放一部分 Pod 進來。例如有 GPU 的節點，就應該接收需要 GPU 的 Pod。

    做法是替這些 Pod 加上**容忍**（toleration，也稱為容忍度），允許它們不受某個污點的限制。下面這條容忍寫在 Pod 的 `spec` 底下，對應污點 `gpu=old:NoSchedule`：

    ```yaml
    tolerations:
      - key: gpu
        operator: Equal
        value: old
        effect: NoSchedule
    ```

    下圖中，`render` 帶有這條容忍，兩個節點都有污點。

    ```figure
    ```

    `alpha` 能通過，因為 Pod 容忍它的污點。`beta` 被排除了，因為它的污點值是 `new`，不是 `old`。

    使用 `operator: Equal` 時，容忍的 `key`、`value`、`effect` 必須分別和污點的鍵、值、效果相同。只要有一項不同，這條容忍對該污點就沒有作用。

    針對 [NoExecute](term:no-execute) 的容忍還可以寫 **`tolerationSeconds`**，限制 Pod 在節點上最多停留幾秒。搭配其他效果時，Kubernetes 會拒絕這個欄位。本章後面會用到它。

    你的 `indexer` Pod 應該在 search 團隊的節點 `node01` 上執行。它已經寫了容忍，卻仍然 Pending。
myth:
  en: A `NoExecute` toleration also covers a `NoSchedule` taint with the same key and value.
  zh-Hans: 只要键和值相同，`NoExecute` 的容忍对 `NoSchedule` 污点也有效。
  zh-Hant: 只要鍵和值相同，`NoExecute` 的容忍對 `NoSchedule` 污點也有效。
truth:
  en: A toleration that names an effect matches only taints with that same effect.
  zh-Hans: 容忍里写了哪种效果，就只匹配哪种效果的污点。
  zh-Hant: 容忍裡寫了哪種效果，就只對那種效果的污點有效。
nodes:
  node01: team=search:NoSchedule
  node02: team=billing:NoSchedule
checks:
  - goal:
      en: Make the pod tolerate `team=search:NoSchedule`, so that it runs. Don't use `nodeName`.
      zh-Hans: 让 Pod 容忍 `team=search:NoSchedule` 并运行起来。不要使用 `nodeName`。
      zh-Hant: 讓 Pod 容忍 `team=search:NoSchedule` 並順利執行。不要使用 `nodeName`。
    tolerates: [team=search:NoSchedule]
    avoids: [nodeName]
    running: 1
  - goal:
      en: Don't let it tolerate `team=billing:NoSchedule`.
      zh-Hans: 不要让它容忍 `team=billing:NoSchedule`。
      zh-Hant: 不要讓它容忍 `team=billing:NoSchedule`。
    repelledBy: [team=billing:NoSchedule]
starter:
  replace: {"effect: NoSchedule": "effect: NoExecute\n      tolerationSeconds: 60"}
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: indexer
  spec:
    containers:
      - name: indexer
        image: nginx:1.29
    tolerations:
      - key: team
        operator: Equal
        value: search
        effect: NoSchedule
hints:
  - en: Compare the toleration with the taint of `node01`. The key and the value are the same. Is the effect?
    zh-Hans: 把容忍和 `node01` 的污点逐项对照。键和值都相同，效果呢？
    zh-Hant: 把容忍和 `node01` 的污點逐項對照。鍵和值都相同，效果呢？
  - en: Change the effect to `NoSchedule`. Then delete the `tolerationSeconds` line, which is allowed only with `NoExecute`.
    zh-Hans: 把效果改成 `NoSchedule`，再删掉 `tolerationSeconds` 这一行，它只能和 `NoExecute` 搭配。
    zh-Hant: 把效果改成 `NoSchedule`，再刪掉 `tolerationSeconds` 這一行，它只能搭配 `NoExecute`。
alsoRight:
  - spec: {tolerations: [{key: team, value: search}]}
mistakes:
  - replace: {"effect: NoSchedule": "effect: NoSchedule\n      tolerationSeconds: 60"}
    message:
      en: "Kubernetes refuses this toleration. Delete the `tolerationSeconds` line: it is allowed only with `NoExecute`."
      zh-Hans: Kubernetes 拒绝了这条容忍。请删掉 `tolerationSeconds` 这一行，它只能和 `NoExecute` 搭配。
      zh-Hant: Kubernetes 拒絕了這條容忍。請刪掉 `tolerationSeconds` 這一行，它只能搭配 `NoExecute`。
  - spec: {tolerations: [{key: team, operator: Exists, effect: NoSchedule}]}
    message:
      en: "`Exists` accepts any value, so the pod tolerates the billing team's taint too. Use `Equal`, with a value."
      zh-Hans: "`Exists` 接受任何值，所以 Pod 连 billing 团队的污点也容忍了。请改用 `Equal`，并写明值。"
      zh-Hant: "`Exists` 接受任何值，所以 Pod 連 billing 團隊的污點也容忍了。請改用 `Equal`，並寫明值。"
why:
  en: The old toleration was for `NoExecute`, and the taint's effect is `NoSchedule`, so it did not match. Now the pod tolerates the taint of `node01`. The taint of `node02` has another value, so that node is still refused.
  zh-Hans: 原来的容忍针对的是 `NoExecute`，而污点的效果是 `NoSchedule`，所以不匹配。现在 Pod 容忍了 `node01` 的污点。`node02` 的污点值不同，所以它仍然被排除。
  zh-Hant: 原本的容忍針對的是 `NoExecute`，而污點的效果是 `NoSchedule`，所以對不上。現在 Pod 容忍了 `node01` 的污點。`node02` 的污點值不同，所以它仍然被排除。
whatIf:
  en: Delete the `effect` line. `node01` still passes, because a toleration with no effect matches every effect.
  zh-Hans: 删掉 `effect` 这一行，`node01` 仍然能通过，因为不写效果的容忍会匹配所有效果。
  zh-Hant: 刪掉 `effect` 這一行，`node01` 仍然能通過，因為沒寫效果的容忍適用於所有效果。
