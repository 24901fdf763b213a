id: matching-toleration
kind: fix
title:
  en: The right pass
  zh-Hans: 对得上的通行证
  zh-Hant: 對得上的通行證
teaches:
  toleration:
    name: {en: toleration, zh-Hans: 容忍, zh-Hant: 容忍}
    means:
      en: A pod's permission to ignore one kind of taint. It lets the pod onto the node, but does not draw it there.
      zh-Hans: Pod 声明自己可以接受某种污点。它只是允许 Pod 去那个节点，并不会把 Pod 吸引过去。
      zh-Hant: Pod 宣告自己可以接受某種污點。它只是允許 Pod 去那個節點，並不會把 Pod 吸引過去。
    words: [toleration, tolerations, tolerate, tolerates, tolerated, 容忍]
lesson:
  en: |
    A **toleration** is a pod's pass for a taint. With the operator `Equal`, its key, value and effect must all be the
    taint's. This one is for `gpu=old:NoSchedule`:

    ```yaml
    tolerations:
      - key: gpu
        operator: Equal
        value: old
        effect: NoSchedule
    ```

    This pod has a toleration, and is Pending all the same. Compare it with the taint of `node01`, part by part.
  zh-Hans: |
    **容忍**是 Pod 应对污点的通行证。操作符为 `Equal` 时，键、值和效果都必须与污点一致。下面这条对应的是 `gpu=old:NoSchedule`：

    ```yaml
    tolerations:
      - key: gpu
        operator: Equal
        value: old
        effect: NoSchedule
    ```

    这个 Pod 写了容忍，却仍然 Pending。请把它和 `node01` 的污点逐项对照。
  zh-Hant: |
    **容忍**是 Pod 面對污點的通行證。運算子是 `Equal` 時，鍵、值與效果都必須和污點一致。下面這一條對應的是 `gpu=old:NoSchedule`：

    ```yaml
    tolerations:
      - key: gpu
        operator: Equal
        value: old
        effect: NoSchedule
    ```

    這個 Pod 寫了容忍，卻仍然 Pending。請把它和 `node01` 的污點逐項對照。
myth:
  en: A `NoExecute` toleration also covers a `NoSchedule` taint with the same key and value.
  zh-Hans: 只要键和值相同，`NoExecute` 的容忍也能应对 `NoSchedule` 污点。
  zh-Hant: 只要鍵與值相同，`NoExecute` 的容忍也能應付 `NoSchedule` 污點。
nodes:
  node01: team=search:NoSchedule
  node02: team=billing:NoSchedule
checks:
  - goal:
      en: The pod tolerates `team=search:NoSchedule`, and the scheduler places it.
      zh-Hans: Pod 容忍 `team=search:NoSchedule`，并由调度器完成调度。
      zh-Hant: Pod 容忍 `team=search:NoSchedule`，並由調度器完成調度。
    tolerates: [team=search:NoSchedule]
    avoids: [nodeName]
    running: 1
  - goal:
      en: It doesn't tolerate `team=billing:NoSchedule`.
      zh-Hans: 它不容忍 `team=billing:NoSchedule`。
      zh-Hant: 它不容忍 `team=billing:NoSchedule`。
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
  - en: The key and the value match. What about the effect?
    zh-Hans: 键和值都对得上，效果呢？
    zh-Hant: 鍵與值都對得上，效果呢？
  - en: Set the effect to `NoSchedule`, and delete `tolerationSeconds`, which goes only with `NoExecute`.
    zh-Hans: 把效果改成 `NoSchedule`，并删掉 `tolerationSeconds`，它只能和 `NoExecute` 搭配。
    zh-Hant: 把效果改成 `NoSchedule`，並刪掉 `tolerationSeconds`，它只能搭配 `NoExecute`。
alsoRight:
  - spec: {tolerations: [{key: team, value: search}]}
mistakes:
  - replace: {"effect: NoSchedule": "effect: NoSchedule\n      tolerationSeconds: 60"}
    message:
      en: "Kubernetes refuses this toleration. Check that `tolerationSeconds` is gone: it is allowed only with `NoExecute`."
      zh-Hans: Kubernetes 拒绝了这条容忍。请确认已删掉 `tolerationSeconds`：它只能用于 `NoExecute`。
      zh-Hant: Kubernetes 拒絕了這條容忍。請確認已刪掉 `tolerationSeconds`：它只能用於 `NoExecute`。
  - spec: {tolerations: [{key: team, operator: Exists, effect: NoSchedule}]}
    message:
      en: "`Exists` accepts any value, so the billing team's node is open too."
      zh-Hans: "`Exists` 接受任何值，所以 billing 团队的节点也对它开放了。"
      zh-Hant: "`Exists` 接受任何值，所以 billing 團隊的節點也對它開放了。"
why:
  en: Key, value and effect now all match the taint of `node01`. No effect includes another, so the `NoExecute` toleration had matched nothing.
  zh-Hans: 现在键、值和效果都与 `node01` 的污点一致。各种效果之间互不包含，所以原来那条 `NoExecute` 容忍什么也没匹配上。
  zh-Hant: 現在鍵、值與效果都和 `node01` 的污點一致。各種效果彼此互不包含，所以原本那條 `NoExecute` 容忍什麼都沒對上。
whatIf:
  en: Delete the `effect` line. A toleration that names no effect matches all of them.
  zh-Hans: 删掉 `effect` 这一行。不写效果的容忍会匹配所有效果。
  zh-Hant: 刪掉 `effect` 這一行。沒寫效果的容忍會符合所有效果。
