id: who-is-evicted
kind: predict
title:
  en: Who is evicted?
  zh-Hans: 谁会被驱逐？
  zh-Hant: 誰會被驅逐？
teaches:
  toleration-seconds:
    name: {en: tolerationSeconds, zh-Hans: tolerationSeconds, zh-Hant: tolerationSeconds}
    means:
      en: How long a pod may stay on a node after a `NoExecute` taint that it tolerates has appeared. Without it, the pod stays for good.
      zh-Hans: 节点出现被容忍的 `NoExecute` 污点后，Pod 还能停留多少秒。不写则一直留下。
      zh-Hant: 節點出現被容忍的 `NoExecute` 污點後，Pod 還能停留多少秒。不寫則一直留下。
    words: [tolerationSeconds]
lesson:
  en: |
    `NoExecute` is the one effect that reaches running pods. A pod that doesn't tolerate it is deleted at once. One that
    does may stay, for `tolerationSeconds` if it sets that.

    The four pods in the file are running, one on each node. Then every node is tainted, and two minutes pass:

    ```sh
    kubectl taint nodes --all \
      fire:NoExecute
    sleep 120
    ```
  zh-Hans: |
    三种效果中，只有 `NoExecute` 会影响运行中的 Pod。不容忍它的 Pod 会被立即删除；容忍它的可以留下，如果设置了 `tolerationSeconds`，就只能留这么多秒。

    文件里的四个 Pod 正在运行，每个节点一个。随后所有节点都被打上污点，又过了两分钟：

    ```sh
    kubectl taint nodes --all \
      fire:NoExecute
    sleep 120
    ```
  zh-Hant: |
    三種效果中，只有 `NoExecute` 會影響執行中的 Pod。不容忍它的 Pod 會立刻被刪除；容忍它的可以留下，如果設定了 `tolerationSeconds`，就只能留這麼多秒。

    檔案裡的四個 Pod 正在執行，每個節點一個。接著所有節點都被加上污點，又過了兩分鐘：

    ```sh
    kubectl taint nodes --all \
      fire:NoExecute
    sleep 120
    ```
myth:
  en: "`NoExecute` evicts every pod except the system's own."
  zh-Hans: "`NoExecute` 会驱逐所有 Pod，只有系统组件例外。"
  zh-Hant: "`NoExecute` 會驅逐所有 Pod，只有系統元件例外。"
nodes:
  node1:
  node2:
  node3:
  node4:
file: pods.yaml
starter: |
  apiVersion: v1
  kind: Pod
  metadata: {name: dns, namespace: kube-system}
  spec:
    nodeName: node1
    containers: [{name: main, image: nginx}]
    priorityClassName: system-cluster-critical
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: logs}
  spec:
    nodeName: node2
    containers: [{name: main, image: nginx}]
    tolerations:
      - key: fire
        effect: NoExecute
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web}
  spec:
    nodeName: node3
    containers: [{name: main, image: nginx}]
    tolerations:
      - key: fire
        effect: NoExecute
        tolerationSeconds: 60
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: db}
  spec:
    nodeName: node4
    containers: [{name: main, image: nginx}]
    tolerations:
      - key: fire
        effect: NoExecute
        tolerationSeconds: 600
checks:
  - goal:
      en: Pick every node that still runs its pod after the two minutes.
      zh-Hans: 选出两分钟后 Pod 仍在运行的所有节点。
      zh-Hant: 選出兩分鐘後 Pod 仍在執行的所有節點。
    after: |
      kubectl taint nodes --all fire:NoExecute
      sleep 120
    pick: running
solution: node2 node4
hints:
  - en: Look only at the tolerations. Namespace and priority play no part.
    zh-Hans: 只看容忍就行，命名空间和优先级都不起作用。
    zh-Hant: 只要看容忍就好，命名空間與優先順序都沒有作用。
  - en: With no `tolerationSeconds` there is no limit. Compare the others with 120.
    zh-Hans: 没写 `tolerationSeconds` 就没有时限。其余的和 120 比一比。
    zh-Hant: 沒寫 `tolerationSeconds` 就沒有時限。其餘的和 120 比比看。
mistakes:
  - answer: node1 node2 node4
    message:
      en: Being a critical system pod is no protection. Does `dns` tolerate the taint?
      zh-Hans: 身为关键系统 Pod 也不能幸免。`dns` 容忍这个污点吗？
      zh-Hant: 身為關鍵的系統 Pod 也無法倖免。`dns` 有容忍這個污點嗎？
  - answer: node4
    message:
      en: A toleration without `tolerationSeconds` doesn't mean zero seconds. It means for good.
      zh-Hans: 容忍里没写 `tolerationSeconds` 不是零秒，而是永久。
      zh-Hant: 容忍裡沒寫 `tolerationSeconds` 不是零秒，而是永久。
  - answer: node2 node3 node4
    message:
      en: "`web` tolerates the taint, but for how long?"
      zh-Hans: "`web` 确实容忍这个污点，但能容忍多久？"
      zh-Hant: "`web` 確實容忍這個污點，但能容忍多久？"
why:
  en: Only tolerations count, so `dns` went at once and `web` after 60 seconds. `db` has eight minutes left, and `logs` may stay for good.
  zh-Hans: 起作用的只有容忍，所以 `dns` 立即被驱逐，`web` 在 60 秒后被驱逐。`db` 还剩八分钟，`logs` 则可以一直留下。
  zh-Hant: 有作用的只有容忍，所以 `dns` 立刻被驅逐，`web` 在 60 秒後被驅逐。`db` 還剩八分鐘，`logs` 則可以一直留下。
whatIf:
  en: Run `kubectl taint node node4 fire-`, then `sleep 600`. Removing the taint stops the countdown. Do `dns` and `web`, which no controller owns, ever come back?
  zh-Hans: 运行 `kubectl taint node node4 fire-`，再运行 `sleep 600`。删除污点会取消倒计时。那么不归任何控制器管理的 `dns` 和 `web` 还会回来吗？
  zh-Hant: 執行 `kubectl taint node node4 fire-`，再執行 `sleep 600`。移除污點會取消倒數。那麼不屬於任何控制器的 `dns` 與 `web` 還會回來嗎？
