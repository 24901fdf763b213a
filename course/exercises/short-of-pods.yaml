id: short-of-pods
kind: terminal
title:
  en: Pods are missing, and none is Pending
  zh-Hans: Pod 少了，却没有一个 Pending
  zh-Hant: Pod 少了，卻沒有一個 Pending
topic: quotas
shows: [pods, resources, terminal, timeline, cheat-sheet, verdicts]
teaches:
  quota:
    name: {en: ResourceQuota, zh-Hans: 资源配额（ResourceQuota）, zh-Hant: 資源配額（ResourceQuota）}
    means:
      en: A cap on what all the pods of one namespace may request together. The API server refuses a pod that would go over it.
      zh-Hans: 一个命名空间里所有 Pod 加起来最多能请求多少资源。会导致超额的 Pod，API 服务器直接拒绝创建。
      zh-Hant: 一個命名空間裡所有 Pod 加起來最多能請求多少資源。會導致超額的 Pod，API 伺服器直接拒絕建立。
    words: [ResourceQuota, quota, quotas, 配额, 配額]
lesson:
  en: |
    When teams share a cluster, one of them could take all of it. A **ResourceQuota** prevents that. It caps what all
    the pods of one [namespace](term:namespace) may [request](term:request) together.

    In the figure, the quota allows 2 CPUs. `blog` wants three replicas of `800m` each. Two make `1600m`, and a third
    would make `2400m`.

    ```figure
    nodes:
      alpha: cpu:8
      beta: cpu:8
    objects: |
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team}
      spec:
        hard: {requests.cpu: "2"}
    place: blog cpu:800m
    replicas: 3
    brief: true
    lands: [alpha, beta]
    ```

    The third pod is not Pending: it doesn't exist. The [API server](term:api-server) refused to create it, so the
    scheduler never saw it. More nodes would not help.

    With no pod to describe, you have to look elsewhere. A Deployment makes its pods through a helper object, a
    *ReplicaSet*, and the refusal is an event of that object:

    ```sh
    kubectl get deployments -n NAMESPACE        # READY shows 2/3
    kubectl describe replicasets -n NAMESPACE   # FailedCreate: exceeded quota
    kubectl describe quota -n NAMESPACE         # what is used, and the cap ("Hard")
    ```

    In the namespace `shop`, `web` has only two of its four replicas. The quota belongs to the cluster's administrators.
    Your team says that anything labelled `env=test` is left over from last week, and may go.
  zh-Hans: |
    几个团队共用一个集群时，其中一个就可能把资源全占了。**资源配额**（ResourceQuota）就是用来防止这种事的：它规定一个[命名空间](term:namespace)里，所有 Pod 的[资源请求](term:request)加起来最多是多少。

    下图中，配额是 2 个 CPU。`blog` 想要三个副本，每个请求 `800m`。两个副本是 `1600m`，再加一个就是 `2400m` 了。

    ```figure
    ```

    第三个 Pod 并不是 Pending，而是根本不存在。[API 服务器](term:api-server)拒绝创建它，调度器从来没见过它，所以加再多节点也没用。

    既然没有 Pod 可看，就得到别处找原因。Deployment 通过一个叫 **ReplicaSet** 的对象来创建 Pod，被拒绝的记录就在 ReplicaSet 的事件里：

    ```sh
    kubectl get deployments -n NAMESPACE        # READY 显示 2/3
    kubectl describe replicasets -n NAMESPACE   # FailedCreate: exceeded quota
    kubectl describe quota -n NAMESPACE         # 已用量（Used）和上限（Hard）
    ```

    在命名空间 `shop` 里，`web` 应该有四个副本，现在只有两个。配额归集群管理员管，你不能改。团队里的人说，带 `env=test` 标签的东西都是上周留下的，可以清理。
  zh-Hant: |
    幾個團隊共用一個叢集時，其中一個就可能把資源全占了。**資源配額**（ResourceQuota）就是用來防止這種事的：它規定一個[命名空間](term:namespace)裡，所有 Pod 的[資源請求](term:request)加起來最多是多少。

    下圖中，配額是 2 個 CPU。`blog` 想要三個副本，每個請求 `800m`。兩個副本是 `1600m`，再加一個就是 `2400m` 了。

    ```figure
    ```

    第三個 Pod 並不是 Pending，而是根本不存在。[API 伺服器](term:api-server)拒絕建立它，調度器從來沒見過它，所以加再多節點也沒用。

    既然沒有 Pod 可看，就得到別處找原因。Deployment 透過一個叫 **ReplicaSet** 的物件來建立 Pod，被拒絕的紀錄就在 ReplicaSet 的事件裡：

    ```sh
    kubectl get deployments -n NAMESPACE        # READY 顯示 2/3
    kubectl describe replicasets -n NAMESPACE   # FailedCreate: exceeded quota
    kubectl describe quota -n NAMESPACE         # 已用量（Used）和上限（Hard）
    ```

    在命名空間 `shop` 裡，`web` 應該有四個副本，現在只有兩個。配額歸叢集管理員管，你不能改。團隊裡的人說，帶 `env=test` 標籤的東西都是上週留下的，可以清理。
myth:
  en: If a Deployment is short of pods, the missing ones are Pending.
  zh-Hans: Deployment 的 Pod 不够数，缺的那些一定是 Pending。
  zh-Hant: Deployment 的 Pod 不夠數，缺的那些一定是 Pending。
truth:
  en: A pod that a quota refuses is never created, so there is no Pending pod to find.
  zh-Hans: 被配额拒绝的 Pod 根本没有创建出来，所以找不到 Pending 的 Pod。
  zh-Hant: 被配額拒絕的 Pod 根本沒有建立，所以找不到 Pending 的 Pod。
nodes:
  node1: cpu:8
  node2: cpu:4
objects: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: team
    namespace: shop
  spec:
    hard: {requests.cpu: "4"}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cart
    namespace: shop
    labels: {env: live}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: cart}
    template:
      metadata:
        labels: {app: cart, env: live}
      spec:
        containers:
          - name: cart
            image: nginx:1.29
            resources:
              requests: {cpu: 1500m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: replay
    namespace: shop
    labels: {env: test}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: replay}
    template:
      metadata:
        labels: {app: replay, env: test}
      spec:
        containers:
          - name: replay
            image: nginx:1.29
            resources:
              requests: {cpu: 1500m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    labels: {env: live}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web, env: live}
      spec:
        containers:
          - name: web
            image: nginx:1.29
            resources:
              requests: {cpu: 500m}
setup: kubectl scale deployment web -n shop --replicas=4
editable:
  - deployment/replay
  - deployment/web spec.replicas
  - deployment/web spec.template.metadata.annotations
checks:
  - goal:
      en: Get all four replicas of `web` running. Remove or change only what is labelled `env=test`, and leave the quota and the nodes alone.
      zh-Hans: 让 `web` 的四个副本全部运行。只能删除或修改带 `env=test` 标签的东西，不要动配额和节点。
      zh-Hant: 讓 `web` 的四個副本全部執行。只能刪除或修改帶 `env=test` 標籤的東西，不要動配額和節點。
    namespace: shop
    pods: deployment/web
    running: 4
    rolledOut: true
  - goal:
      en: Make it last. If `web` is scaled to zero and back, it must get all four replicas again.
      zh-Hans: 要彻底解决：把 `web` 的副本数改成零再改回来，四个副本仍然要全部运行。
      zh-Hant: 要徹底解決：把 `web` 的副本數改成零再改回來，四個副本仍然要全部執行。
    after: |
      kubectl scale deployment web -n shop --replicas=0
      kubectl scale deployment web -n shop --replicas=4
    namespace: shop
    pods: deployment/web
    running: 4
solution: |
  kubectl describe quota -n shop
  kubectl get deployments -n shop --show-labels
  kubectl delete deployment replay -n shop
hints:
  - en: Run `kubectl describe quota -n shop`. All 4 CPUs are used, and `web` has only 1 of them. Who has the rest?
    zh-Hans: 运行 `kubectl describe quota -n shop`。4 个 CPU 全用完了，而 `web` 只占其中 1 个。其余的被谁占了？
    zh-Hant: 執行 `kubectl describe quota -n shop`。4 個 CPU 全用完了，而 `web` 只占其中 1 個。其餘的被誰占了？
  - en: Run `kubectl get deployments -n shop --show-labels`. Delete the test Deployment itself, or it will make its pod again.
    zh-Hans: 运行 `kubectl get deployments -n shop --show-labels`。要删除的是测试用的 Deployment 本身，否则它还会再建 Pod。
    zh-Hant: 執行 `kubectl get deployments -n shop --show-labels`。要刪除的是測試用的 Deployment 本身，否則它還會再建立 Pod。
alsoRight:
  - kubectl scale deployment replay -n shop --replicas=0
  - kubectl delete deployments -n shop -l env=test
  - kubectl delete deployment replay -n shop; kubectl rollout restart deployment web -n shop
mistakes:
  - answer: kubectl delete quota team -n shop
    message:
      en: Without the quota the pods start, but it protects the other teams, and is not yours to remove. Undo that, and free some of what your own namespace uses.
      zh-Hans: 没有了配额，Pod 是能启动，但配额保护的是其他团队，不该由你删除。请撤销这一步，改为释放自己命名空间里占用的资源。
      zh-Hant: 沒有了配額，Pod 是能啟動，但配額保護的是其他團隊，不該由你刪除。請復原這一步，改為釋放自己命名空間裡占用的資源。
  - answer: kubectl delete pod -n shop -l env=test
    message:
      en: The test pod has a Deployment, which goes on trying to replace it, and competes with `web` for the quota. Delete that Deployment, or scale it to zero.
      zh-Hans: 这个测试 Pod 属于一个 Deployment，后者会不停地尝试重建它，和 `web` 争抢配额。请删除那个 Deployment，或者把它的副本数改为零。
      zh-Hant: 這個測試 Pod 屬於一個 Deployment，後者會不停地嘗試重建它，和 `web` 搶配額。請刪除那個 Deployment，或者把它的副本數改為零。
  - answer: kubectl scale deployment cart -n shop --replicas=0
    message:
      en: That frees enough, but `cart` is labelled `env=live`, and customers need it. Look for the Deployment that is only a test.
      zh-Hans: 这样腾出的配额是够了，但 `cart` 的标签是 `env=live`，顾客还要用它。请找出只用于测试的那个 Deployment。
      zh-Hant: 這樣騰出的配額是夠了，但 `cart` 的標籤是 `env=live`，顧客還要用它。請找出只用於測試的那個 Deployment。
why:
  en: "`cart` and `replay` each requested `1500m`, which left 1 CPU of the quota's 4: enough for two replicas of `web`. With `replay` gone, the other two fit. The ReplicaSet keeps trying by itself. On a real cluster it waits longer after each refusal, so the pods can take some minutes to appear."
  zh-Hans: "`cart` 和 `replay` 各请求了 `1500m`，4 个 CPU 的配额只剩 1 个，只够 `web` 的两个副本。去掉 `replay`，另外两个就放得下了。ReplicaSet 会自己不断重试。在真实的集群里，它每被拒绝一次就会多等一会儿，所以 Pod 可能要过几分钟才出现。"
  zh-Hant: "`cart` 和 `replay` 各請求了 `1500m`，4 個 CPU 的配額只剩 1 個，只夠 `web` 的兩個副本。去掉 `replay`，另外兩個就放得下了。ReplicaSet 會自己不斷重試。在真實的叢集裡，它每被拒絕一次就會多等一陣子，所以 Pod 可能要過幾分鐘才出現。"
whatIf:
  en: Run `kubectl run big -n shop --image=nginx`. This time you create the pod yourself. Where does the refusal appear, and what does it ask for?
  zh-Hans: 运行 `kubectl run big -n shop --image=nginx`。这一次是你自己直接创建 Pod。拒绝的消息出现在哪里？它要求你写什么？
  zh-Hant: 執行 `kubectl run big -n shop --image=nginx`。這一次是你自己直接建立 Pod。拒絕的訊息出現在哪裡？它要求你寫什麼？
