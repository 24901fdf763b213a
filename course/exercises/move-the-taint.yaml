id: move-the-taint
kind: terminal
title:
  en: Keep out
  zh-Hans: 请勿入内
  zh-Hant: 請勿進入
teaches:
  taint:
    name: {en: taint, zh-Hans: 污点, zh-Hant: 污點}
    means:
      en: A mark on a node that keeps pods away. It is written `key=value:effect`. The effect `NoSchedule` refuses new pods, and leaves running ones alone.
      zh-Hans: 加在节点上、用来拒绝 Pod 的标记，写作 `键=值:效果`。效果 `NoSchedule` 只拒绝新 Pod，不影响已在运行的 Pod。
      zh-Hant: 加在節點上、用來拒絕 Pod 的標記，寫成 `鍵=值:效果`。效果 `NoSchedule` 只拒絕新的 Pod，不影響執行中的 Pod。
    words: [taint, taints, tainted, NoSchedule, 污点, 污點]
lesson:
  en: |
    So far, pods have chosen nodes. A **taint** lets a node refuse pods. It is written `key=value:effect`, and the
    effect `NoSchedule` turns away new pods. A trailing `-` removes a taint:

    ```sh
    kubectl taint node NAME \
      gpu=old:NoSchedule
    kubectl taint node NAME \
      gpu:NoSchedule-
    kubectl describe nodes | grep Taints
    ```

    The disk of `node01` is failing. `node02` had the same trouble and is mended, but still has its taint.
  zh-Hans: |
    到目前为止都是 Pod 挑节点，而**污点**让节点可以拒绝 Pod。污点写作 `键=值:效果`，效果 `NoSchedule` 表示不再接收新 Pod。在末尾加 `-` 则是删除污点：

    ```sh
    kubectl taint node NAME \
      gpu=old:NoSchedule
    kubectl taint node NAME \
      gpu:NoSchedule-
    kubectl describe nodes | grep Taints
    ```

    `node01` 的磁盘快坏了。`node02` 之前也有同样的问题，现在已经修好，但污点还留着。
  zh-Hant: |
    到目前為止都是 Pod 挑節點，而**污點**讓節點可以拒絕 Pod。污點寫成 `鍵=值:效果`，效果 `NoSchedule` 代表不再接收新的 Pod。在結尾加上 `-` 則是移除污點：

    ```sh
    kubectl taint node NAME \
      gpu=old:NoSchedule
    kubectl taint node NAME \
      gpu:NoSchedule-
    kubectl describe nodes | grep Taints
    ```

    `node01` 的磁碟快壞了。`node02` 先前也有同樣的問題，現在已經修好，但污點還留著。
myth:
  en: A tainted node runs no pods.
  zh-Hans: 有污点的节点上不会有 Pod。
  zh-Hant: 有污點的節點上不會有 Pod。
nodes:
  node01:
  node02: disk=failing:NoSchedule
pods:
  web: app=web node:node01
checks:
  - goal:
      en: "`node01` has the taint `disk=failing:NoSchedule`."
      zh-Hans: "`node01` 带有污点 `disk=failing:NoSchedule`。"
      zh-Hant: "`node01` 帶有污點 `disk=failing:NoSchedule`。"
    object: node/node01
    has: {spec: {taints: [{key: disk, value: failing, effect: NoSchedule}]}}
  - goal:
      en: A new pod could go to `node02`, and only there.
      zh-Hans: 新的 Pod 能且只能调度到 `node02`。
      zh-Hant: 新的 Pod 可以且只能調度到 `node02`。
    after: kubectl run newcomer --image=nginx:1.29
    pods: pod/newcomer
    fits: kubernetes.io/hostname=node02
  - goal:
      en: The pod `web` keeps running.
      zh-Hans: Pod `web` 保持运行。
      zh-Hant: Pod `web` 持續執行。
    pods: pod/web
    undisturbed: true
solution: |
  kubectl taint node node01 disk=failing:NoSchedule
  kubectl taint node node02 disk:NoSchedule-
hints:
  - en: "It takes two commands: one adds a taint to `node01`, the other removes one from `node02`."
    zh-Hans: 需要两条命令：一条给 `node01` 加污点，一条删除 `node02` 的污点。
    zh-Hant: 需要兩道指令：一道替 `node01` 加上污點，一道移除 `node02` 的污點。
  - en: To remove it, end the command with `disk:NoSchedule-`.
    zh-Hans: 删除时，命令以 `disk:NoSchedule-` 结尾。
    zh-Hant: 移除時，指令以 `disk:NoSchedule-` 結尾。
alsoRight:
  - |
    kubectl taint node node02 disk-
    kubectl taint node node01 disk=failing:NoSchedule
mistakes:
  - answer: kubectl taint node node01 disk=failing:NoSchedule
    message:
      en: Now both nodes refuse new pods. Remove the old taint from `node02`.
      zh-Hans: 现在两个节点都拒绝新 Pod 了。请删除 `node02` 上的旧污点。
      zh-Hant: 現在兩個節點都拒絕新的 Pod 了。請移除 `node02` 上的舊污點。
  - replace: {"failing:NoSchedule": "failing:NoExecute"}
    message:
      en: "`NoExecute` also throws out the pods that are running, and `web` is gone. Undo that, and use `NoSchedule`."
      zh-Hans: "`NoExecute` 还会驱逐正在运行的 Pod，`web` 已经没了。请撤销，改用 `NoSchedule`。"
      zh-Hant: "`NoExecute` 還會驅逐執行中的 Pod，`web` 已經不見了。請先復原，再改用 `NoSchedule`。"
why:
  en: The scheduler filters out a node whose `NoSchedule` taint the pod doesn't tolerate. It looks only at pods that have no node yet, so `web` stays on `node01`.
  zh-Hans: 如果 Pod 不容忍节点的 `NoSchedule` 污点，调度器就会过滤掉该节点。调度器只处理还没有节点的 Pod，所以 `web` 仍留在 `node01` 上。
  zh-Hant: 如果 Pod 不容忍節點的 `NoSchedule` 污點，調度器就會過濾掉該節點。調度器只處理還沒有節點的 Pod，所以 `web` 仍留在 `node01` 上。
whatIf:
  en: "Run `kubectl get nodes -l disk=failing`. It finds nothing: a taint looks like a label, but isn't one."
  zh-Hans: 运行 `kubectl get nodes -l disk=failing`，什么也查不到：污点看起来像标签，但并不是标签。
  zh-Hant: 執行 `kubectl get nodes -l disk=failing`，什麼都查不到：污點看起來像標籤，但並不是標籤。
