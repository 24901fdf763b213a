id: labels-task
kind: terminal
title:
  en: "Chapter task: place a pod by labels"
  zh-Hans: 本章任务：按标签调度 Pod
  zh-Hant: 本章任務：依標籤調度 Pod
topic: selectors
shows: [labels, pods, apply, terminal, verdicts]
recap:
  en: |
    - A [label](term:label) is a `key=value` note. `kubectl label node NAME key=value` adds one, and with `--overwrite` it changes one.
    - A pod's [nodeSelector](term:node-selector) lists labels. A node must have every one of them. If no node does, the pod waits.
    - Label values are text. In YAML, put quotes around those that look like a number or a boolean.
    - A running pod's `nodeSelector` can't be changed. After you edit one, the editor's button reads **Replace**: it deletes the pod and makes it again.
    - A pod's own labels ask nothing of a node.
    - [nodeName](term:node-name) skips the scheduler. Keep it for special cases.
  zh-Hans: |
    - [标签](term:label)是 `键=值` 形式的标记。用 `kubectl label node 节点名 键=值` 添加；要修改已有的值，再加上 `--overwrite`。
    - Pod 的 [nodeSelector](term:node-selector) 列出的标签，节点必须全部具备。没有这样的节点，Pod 就会等待。
    - 标签值是字符串。在 YAML 里，看起来像数字或布尔值的要加引号。
    - 运行中的 Pod 不能修改 `nodeSelector`。改动之后，编辑器的按钮会变成**替换**：先删除 Pod，再重新创建。
    - Pod 自己的标签对节点没有任何要求。
    - [nodeName](term:node-name) 会跳过调度器，只在特殊情况下使用。
  zh-Hant: |
    - [標籤](term:label)是 `鍵=值` 形式的標記。用 `kubectl label node 節點名稱 鍵=值` 新增；要修改既有的值，再加上 `--overwrite`。
    - Pod 的 [nodeSelector](term:node-selector) 列出的標籤，節點必須全部具備。沒有這樣的節點，Pod 就會等待。
    - 標籤值是字串。在 YAML 裡，看起來像數字或布林值的要加引號。
    - 執行中的 Pod 不能修改 `nodeSelector`。改動之後，編輯器的按鈕會變成**取代**：先刪除 Pod，再重新建立。
    - Pod 自己的標籤對節點沒有任何要求。
    - [nodeName](term:node-name) 會跳過調度器，只在特殊情況下使用。
lesson:
  en: |
    Your company is launching a payment service. Its data must stay in the east zone, on encrypted disks. The pod's
    manifest, `payments.yaml`, says nothing about that yet, and has not been applied.

    Last night the disks of `node2` were encrypted, but nobody updated its label.
  zh-Hans: |
    公司要上线一个支付服务，它的数据必须留在 east 可用区，而且要存放在加密的磁盘上。Pod 的清单 `payments.yaml` 里还没有写这些要求，也还没有应用到集群。

    昨晚 `node2` 的磁盘已经完成加密，但没有人更新它的标签。
  zh-Hant: |
    公司要上線一個支付服務，它的資料必須留在 east 可用區，而且要存放在加密的磁碟上。Pod 的資訊清單 `payments.yaml` 裡還沒有寫這些要求，也還沒有套用到叢集。

    昨晚 `node2` 的磁碟已經完成加密，但沒有人更新它的標籤。
nodes:
  node1: zone=east encrypted=false
  node2: zone=east encrypted=false
  node3: zone=west encrypted=true
files:
  payments.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: payments
    spec:
      containers:
        - name: payments
          image: nginx:1.29
editable: [node/node2 metadata.labels.encrypted, pod/payments]
checks:
  - goal:
      en: Give `node2` the label `encrypted=true`.
      zh-Hans: 把 `node2` 的标签改成 `encrypted=true`。
      zh-Hant: 把 `node2` 的標籤改成 `encrypted=true`。
    object: node/node2
    has: {metadata: {labels: {encrypted: "true"}}}
  - goal:
      en: Let `payments` use any node with both `zone=east` and `encrypted=true`, and no other.
      zh-Hans: 让 `payments` 可以调度到所有同时带 `zone=east` 和 `encrypted=true` 的节点，且不会调度到其他节点。
      zh-Hant: 讓 `payments` 可以調度到所有同時帶有 `zone=east` 與 `encrypted=true` 的節點，而且不會調度到其他節點。
    pods: pod/payments
    allowed: zone=east,encrypted=true
  - goal:
      en: Get `payments` running in the cluster. Change nothing else.
      zh-Hans: 让 `payments` 在集群里运行起来。其他都不要改动。
      zh-Hant: 讓 `payments` 在叢集裡開始執行。其他都不要更動。
    pods: pod/payments
    running: 1
solution: |
  kubectl label node node2 encrypted=true --overwrite
  cat > payments.yaml <<EOF
  apiVersion: v1
  kind: Pod
  metadata:
    name: payments
  spec:
    containers:
      - name: payments
        image: nginx:1.29
    nodeSelector:
      zone: east
      encrypted: "true"
  EOF
  kubectl apply -f payments.yaml
alsoRight:
  - replace:
      "kubectl label node node2 encrypted=true --overwrite\n": ""
      "kubectl apply -f payments.yaml": "kubectl apply -f payments.yaml\nkubectl label node node2 encrypted=true --overwrite"
  - replace:
      "cat >": "kubectl apply -f payments.yaml\nkubectl delete pod payments\ncat >"
mistakes:
  - replace: {"kubectl label node node2 encrypted=true --overwrite\n": ""}
    message:
      en: The pod asks for the right labels, but no node has both yet, so it waits. Update the label of `node2`.
      zh-Hans: Pod 的要求写对了，但还没有节点同时带这两个标签，所以它在等待。请更新 `node2` 的标签。
      zh-Hant: Pod 的要求寫對了，但還沒有節點同時帶有這兩個標籤，所以它在等待。請更新 `node2` 的標籤。
  - replace: {"    zone: east\n": ""}
    message:
      en: The pod could also use `node3`, which is in the west. Ask for the zone too, then press **Replace**, which deletes the pod and creates it again.
      zh-Hans: 这样 Pod 也可能去 west 可用区的 `node3`。请把可用区的要求也写上，再点击**替换**，它会删除 Pod 并重新创建。
      zh-Hant: 這樣 Pod 也可能去 west 可用區的 `node3`。請把可用區的要求也寫上，再按**取代**，它會刪除 Pod 並重新建立。
  - replace: {"  nodeSelector:\n    zone: east\n    encrypted: \"true\"\n": "  nodeName: node2\n"}
    message:
      en: That ties the pod to `node2`, and the goal allows any node with both labels. Ask for the labels, then press **Replace**, which deletes the pod and creates it again.
      zh-Hans: 这样 Pod 就只能去 `node2` 了，而目标是带这两个标签的节点都能去。请改为按标签选择，再点击**替换**，它会删除 Pod 并重新创建。
      zh-Hant: 這樣 Pod 就只能去 `node2` 了，而目標是帶有這兩個標籤的節點都能去。請改成依標籤選擇，再按**取代**，它會刪除 Pod 並重新建立。
why:
  en: The `nodeSelector` asks for both labels, with `"true"` in quotes so that it is text. `node1` is not encrypted, and `node3` is in the wrong zone. Once you had updated its label, `node2` was the only node that passed.
  zh-Hans: '`nodeSelector` 同时要求两个标签，其中 `"true"` 加了引号才是字符串。`node1` 没有加密，`node3` 的可用区不对；更新标签之后，`node2` 成了唯一通过过滤的节点。'
  zh-Hant: '`nodeSelector` 同時要求兩個標籤，其中 `"true"` 加了引號才是字串。`node1` 沒有加密，`node3` 的可用區不對；更新標籤之後，`node2` 成了唯一通過過濾的節點。'
whatIf:
  en: Change `east` to `west` in the file. **Apply** turns into **Replace**, because a running pod's `nodeSelector` can't be changed. Press it. The old pod is deleted, and a new one starts on `node3`.
  zh-Hans: 把文件里的 `east` 改成 `west`。运行中的 Pod 不能修改 `nodeSelector`，所以**应用**按钮变成了**替换**。点击它，旧 Pod 会被删除，新 Pod 在 `node3` 上启动。
  zh-Hant: 把檔案裡的 `east` 改成 `west`。執行中的 Pod 不能修改 `nodeSelector`，所以**套用**按鈕變成了**取代**。按下它，舊的 Pod 會被刪除，新的 Pod 在 `node3` 上啟動。
