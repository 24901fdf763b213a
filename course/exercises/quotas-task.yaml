id: quotas-task
kind: fix
title:
  en: "Chapter task: fit three replicas into a quota"
  zh-Hans: 本章任务：把三个副本放进配额
  zh-Hant: 本章任務：把三個副本放進配額
topic: quotas
shows: [pods, resources, apply, terminal, cheat-sheet, verdicts]
recap:
  en: |
    - A [ResourceQuota](term:quota) caps what the pods of a namespace request together, however empty the nodes are.
    - A pod that would go over it is never created. Look at the ReplicaSet's events, and at `kubectl describe quota`.
    - A quota on CPU or memory also refuses a pod whose containers don't say how much they need.
    - A [LimitRange](term:limit-range) gives defaults to each container that lacks them, and they count against the quota.
  zh-Hans: |
    - [资源配额](term:quota)规定了一个命名空间里所有 Pod 的请求总量，节点再空也不能超过。
    - 会导致超额的 Pod 根本不会被创建。要看 ReplicaSet 的事件和 `kubectl describe quota`。
    - 对 CPU 或内存有配额时，容器没写明用量的 Pod 也会被拒绝。
    - [LimitRange](term:limit-range) 给每个没写的容器补上默认值，这些默认值同样计入配额。
  zh-Hant: |
    - [資源配額](term:quota)規定了一個命名空間裡所有 Pod 的請求總量，節點再空也不能超過。
    - 會導致超額的 Pod 根本不會被建立。要看 ReplicaSet 的事件和 `kubectl describe quota`。
    - 對 CPU 或記憶體有配額時，容器沒寫明用量的 Pod 也會被拒絕。
    - [LimitRange](term:limit-range) 替每個沒寫的容器補上預設值，這些預設值同樣計入配額。
lesson:
  en: |
    You are about to release `api` in the namespace `shop`. It needs three replicas, and the preview shows only one.

    A colleague is puzzled: "Each replica requests `400m`. That is `1200m` for all three, and the quota has more than
    that left."

    The pod has two containers. `api` does the work, and needs all that it requests. `logs` only forwards log lines,
    and can manage with little. Use the terminal to see what the namespace allows, and what is already in it.
  zh-Hans: |
    你正准备在命名空间 `shop` 里发布 `api`。它需要三个副本，预览里却只有一个。

    同事很纳闷：“每个副本请求 `400m`，三个一共 `1200m`，配额剩下的明明不止这些。”

    这个 Pod 有两个容器。`api` 负责处理业务，它请求的资源一点也不能少；`logs` 只负责转发日志，给得少一些也能工作。请在终端里看看这个命名空间有哪些规定，里面已经有什么。
  zh-Hant: |
    你正準備在命名空間 `shop` 裡發布 `api`。它需要三個副本，預覽裡卻只有一個。

    同事很納悶：「每個副本請求 `400m`，三個一共 `1200m`，配額剩下的明明不只這些。」

    這個 Pod 有兩個容器。`api` 負責處理主要的工作，它請求的資源一點也不能少；`logs` 只負責轉送日誌，給得少一些也能運作。請在終端機裡看看這個命名空間有哪些規定，裡面已經有什麼。
nodes:
  node1: cpu:8
  node2: cpu:4
pods:
  db: app=db node:node1 cpu:500m namespace:shop
objects: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: team
    namespace: shop
  spec:
    hard: {requests.cpu: "2"}
  ---
  apiVersion: v1
  kind: LimitRange
  metadata:
    name: defaults
    namespace: shop
  spec:
    limits:
      - type: Container
        defaultRequest: {cpu: 500m}
file: api.yaml
editable: [deployment spec.template.spec.containers.1.resources]
checks:
  - goal:
      en: Get all three replicas running. Change only the `resources` of the container `logs`.
      zh-Hans: 让三个副本全部运行。只能修改 `logs` 容器的 `resources`。
      zh-Hant: 讓三個副本全部執行。只能修改 `logs` 容器的 `resources`。
    running: 3
  - goal:
      en: Give `logs` as much CPU as you can, so that the quota is used in full.
      zh-Hans: 给 `logs` 尽可能多的 CPU，正好把配额用完。
      zh-Hant: 給 `logs` 盡可能多的 CPU，剛好把配額用完。
    namespace: shop
    object: quota/team
    has:
      status:
        used: {requests.cpu: "2"}
starter:
  replace: {"          resources:\n            requests:\n              cpu: 100m\n": ""}
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
    namespace: shop
  spec:
    replicas: 3
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api}
      spec:
        containers:
          - name: api
            image: nginx:1.29
            resources:
              requests:
                cpu: 400m
          - name: logs
            image: busybox:1.37
            resources:
              requests:
                cpu: 100m
alsoRight:
  - replace: {"cpu: 100m": "cpu: 0.1\n              memory: 64Mi"}
  - replace: {"requests:\n              cpu: 100m": "limits:\n              cpu: 100m"}
mistakes:
  - replace: {100m: 266m}
    message:
      en: Three of these would fit in an empty quota, but `db` is in the same namespace, and its request counts too.
      zh-Hans: 如果配额完全没人用，这样的三个副本是放得下的。可 `db` 也在这个命名空间里，它的请求同样要算进去。
      zh-Hant: 如果配額完全沒人用，這樣的三個副本是放得下的。但 `db` 也在這個命名空間裡，它的請求同樣要算進去。
  - replace: {100m: 300m}
    message:
      en: The quota has `300m` to spare in all, and there is a `logs` container in each of the three replicas.
      zh-Hans: 配额总共只多出 `300m`，而三个副本里各有一个 `logs` 容器。
      zh-Hant: 配額總共只多出 `300m`，而三個副本裡各有一個 `logs` 容器。
why:
  en: "`logs` had no request, so the LimitRange gave it `500m`, and each replica cost `900m`. Of the quota's `2000m`, `db` uses `500m`. That leaves `1500m`, or `500m` for each replica: `400m` for `api` and `100m` for `logs`."
  zh-Hans: "`logs` 没写请求，LimitRange 就给它补了 `500m`，每个副本实际要占 `900m`。`2000m` 的配额里，`db` 用掉 `500m`，还剩 `1500m`，平均每个副本 `500m`：`api` 占 `400m`，`logs` 占 `100m`。"
  zh-Hant: "`logs` 沒寫請求，LimitRange 就替它補了 `500m`，每個副本實際要占 `900m`。`2000m` 的配額裡，`db` 用掉 `500m`，還剩 `1500m`，平均每個副本 `500m`：`api` 占 `400m`，`logs` 占 `100m`。"
whatIf:
  en: Press **Apply**, then run `kubectl rollout restart deployment api -n shop` and `kubectl get deployments -n shop`. A rollout starts with one extra pod. Does a full quota leave room for it?
  zh-Hans: 点击**应用**，再运行 `kubectl rollout restart deployment api -n shop` 和 `kubectl get deployments -n shop`。滚动更新要先多建一个 Pod，配额用满之后，还建得出来吗？
  zh-Hant: 按下**套用**，再執行 `kubectl rollout restart deployment api -n shop` 和 `kubectl get deployments -n shop`。滾動更新要先多建一個 Pod，配額用滿之後，還建得出來嗎？
