id: basics-task
kind: terminal
title:
  en: "Chapter task: make room for a pod"
  zh-Hans: 本章任务：为 Pod 腾出资源
  zh-Hant: 本章任務：替 Pod 騰出資源
topic: requests
shows: [pods, resources, apply, terminal, verdicts]
recap:
  en: |
    - A pod runs on one node. The scheduler chooses that node once, and never moves the pod.
    - A [manifest](term:manifest) describes a pod. **Apply**, or `kubectl apply -f FILE`, sends it to the cluster.
    - The scheduler [filters](term:filter) the nodes, [scores](term:score) those that remain, and binds the pod to the winner.
    - A node must have enough CPU and memory left for the pod's [requests](term:request). If none has, the pod is Pending until one does.
    - `kubectl get pods -o wide` shows where pods run. `kubectl describe pod NAME` shows one pod's details, with its requests. `kubectl delete pod NAME` removes it.
  zh-Hans: |
    - 一个 Pod 运行在一个节点上。调度器只选一次，之后不会再挪动它。
    - [清单](term:manifest)用来描述 Pod。点击**应用**或运行 `kubectl apply -f 文件名`，就能把它提交给集群。
    - 调度分三步：[过滤](term:filter)节点，给剩下的节点[打分](term:score)，把 Pod 绑定到胜出的节点。
    - 节点剩余的 CPU 和内存，必须满足 Pod 的[资源请求](term:request)。如果都不满足，Pod 就处于 Pending，直到有节点放得下。
    - `kubectl get pods -o wide` 查看 Pod 在哪里；`kubectl describe pod 名字` 查看详情，包括资源请求；`kubectl delete pod 名字` 删除 Pod。
  zh-Hant: |
    - 一個 Pod 在一個節點上執行。調度器只選一次，之後不會再搬動它。
    - [資訊清單](term:manifest)用來描述 Pod。按**套用**或執行 `kubectl apply -f 檔名`，就能把它送給叢集。
    - 調度分三步：[過濾](term:filter)節點，替剩下的節點[評分](term:score)，把 Pod 綁定到勝出的節點。
    - 節點剩餘的 CPU 與記憶體，必須滿足 Pod 的[資源請求](term:request)。如果都不滿足，Pod 就處於 Pending，直到有節點放得下。
    - `kubectl get pods -o wide` 查看 Pod 在哪裡；`kubectl describe pod 名稱` 查看詳細資訊，包括資源請求；`kubectl delete pod 名稱` 刪除 Pod。
lesson:
  en: |
    Your team's online shop opens today. Its manifest, `shop.yaml`, is ready, but no node has room for the pod.

    A colleague has two test pods in the cluster, `test-a` and `test-b`. You may delete one of them, but only one.
  zh-Hans: |
    你们团队的网店今天上线。清单 `shop.yaml` 已经写好，可是没有一个节点放得下这个 Pod。

    同事在集群里留了两个测试用的 Pod：`test-a` 和 `test-b`。你可以删掉其中一个，但只能删一个。
  zh-Hant: |
    你們團隊的網路商店今天上線。資訊清單 `shop.yaml` 已經寫好，可是沒有任何節點放得下這個 Pod。

    同事在叢集裡留了兩個測試用的 Pod：`test-a` 與 `test-b`。你可以刪掉其中一個，但只能刪一個。
nodes:
  node1: cpu:4 memory:8Gi
  node2: cpu:4 memory:8Gi
pods:
  db: node:node1 cpu:2500m memory:4Gi
  test-a: node:node1 cpu:500m memory:1Gi
  mail: node:node2 cpu:1 memory:2Gi
  test-b: node:node2 cpu:2 memory:2Gi
files:
  shop.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: shop
    spec:
      containers:
        - name: main
          image: nginx:1.29
          resources:
            requests:
              cpu: 2
              memory: 2Gi
editable: [pod/shop, pod/test-a, pod/test-b]
checks:
  - goal:
      en: Get `shop` running, with the 2 CPUs and 2Gi of memory that it asks for.
      zh-Hans: 让 `shop` 运行起来，它请求的 2 个 CPU 和 2Gi 内存保持不变。
      zh-Hant: 讓 `shop` 開始執行，它請求的 2 個 CPU 與 2Gi 記憶體保持不變。
    pods: pod/shop
    running: 1
    object: pod/shop
    has: {spec: {containers: [{resources: {requests: {cpu: "2", memory: 2Gi}}}]}}
  - goal:
      en: Delete no pod except the one test pod that frees enough room. Change nothing else.
      zh-Hans: 除了能腾出足够资源的那个测试 Pod，不要删除或改动其他任何东西。
      zh-Hant: 除了能騰出足夠資源的那個測試 Pod，不要刪除或更動其他任何東西。
    pods: pod/test-a
    undisturbed: true
solution: |
  kubectl describe pod test-a
  kubectl describe pod test-b
  kubectl delete pod test-b
  kubectl apply -f shop.yaml
alsoRight:
  - |
    kubectl apply -f shop.yaml
    kubectl delete pod test-b
mistakes:
  - answer: |
      kubectl delete pod test-a
      kubectl apply -f shop.yaml
    message:
      en: Deleting `test-a` freed only half a CPU. `node1` now has 1.5 CPUs left, and `shop` needs two. Press **Reset**, and look at the other test pod.
      zh-Hans: 删除 `test-a` 只腾出了 0.5 个 CPU，`node1` 现在剩 1.5 个，而 `shop` 需要两个。请点击**重置**，再看看另一个测试 Pod。
      zh-Hant: 刪除 `test-a` 只騰出了 0.5 個 CPU，`node1` 現在剩 1.5 個，而 `shop` 需要兩個。請按**重設**，再看看另一個測試 Pod。
  - answer: |
      kubectl delete pod test-a test-b
      kubectl apply -f shop.yaml
    message:
      en: The shop runs, but you deleted both test pods, and one was enough. Press **Reset**, and compare their requests first.
      zh-Hans: 网店运行起来了，但你把两个测试 Pod 都删了，其实删一个就够。请点击**重置**，先比较一下它们的资源请求。
      zh-Hant: 商店開始執行了，但你把兩個測試 Pod 都刪了，其實刪一個就夠。請按**重設**，先比較一下它們的資源請求。
  - answer: kubectl apply -f shop.yaml
    message:
      en: The pod now exists, but it is Pending. Each node has only one CPU left. It will start by itself once a node has room.
      zh-Hans: Pod 已经创建，但还处于 Pending，因为每个节点都只剩一个 CPU。只要有节点放得下，它就会自动启动。
      zh-Hant: Pod 已經建立，但還處於 Pending，因為每個節點都只剩一個 CPU。只要有節點放得下，它就會自動啟動。
why:
  en: Each node had 1 CPU left, and `shop` needs 2. Deleting `test-a` would leave 1.5 on `node1`, which is still too little. Deleting `test-b` leaves 3 on `node2`, so that node passes the filter and gets `shop`.
  zh-Hans: 两个节点原本都只剩 1 个 CPU，而 `shop` 需要 2 个。删除 `test-a`，`node1` 也只剩 1.5 个，仍然不够；删除 `test-b`，`node2` 就剩 3 个，于是通过了过滤，`shop` 被调度到了它上面。
  zh-Hant: 兩個節點原本都只剩 1 個 CPU，而 `shop` 需要 2 個。刪除 `test-a`，`node1` 也只剩 1.5 個，仍然不夠；刪除 `test-b`，`node2` 就剩 3 個，於是通過了過濾，`shop` 被調度到它上面。
whatIf:
  en: Run `kubectl delete pod db`. `node1` is now far emptier than `node2`. Does `shop` move? Check with `kubectl get pods -o wide`.
  zh-Hans: 运行 `kubectl delete pod db`，`node1` 就比 `node2` 空闲多了。`shop` 会挪过去吗？用 `kubectl get pods -o wide` 看看。
  zh-Hant: 執行 `kubectl delete pod db`，`node1` 就比 `node2` 空多了。`shop` 會搬過去嗎？用 `kubectl get pods -o wide` 看看。
