id: one-per-node
kind: write
title:
  en: One replica per node
  zh-Hans: 每个节点一个副本
  zh-Hant: 每個節點一個副本
lesson:
  en: |
    The scheduler tends to spread a Deployment's replicas, but promises nothing. Anti-affinity does, once you point it
    at the replicas' **own** label: each then keeps the others out of its place.

    A Deployment makes its pods from its `template`, so that is where their labels and their rules go:

    ```yaml
    spec:          # Deployment
      template:
        metadata:
          labels: {app: db}
        spec:      # Pod
          affinity: ...
    ```
  zh-Hans: |
    调度器倾向于把 Deployment 的副本分散开，但并不保证。反亲和性可以保证，只要让它指向副本**自己的**标签：每个副本都会把其他副本挡在自己的位置之外。

    Deployment 按 `template`（模板）创建 Pod，所以 Pod 的标签和规则都写在那里：

    ```yaml
    spec:          # Deployment
      template:
        metadata:
          labels: {app: db}
        spec:      # Pod
          affinity: ...
    ```
  zh-Hant: |
    調度器傾向把 Deployment 的副本分散開來，但並不保證。反親和性則能保證，只要讓它指向副本**自己的**標籤：每個副本都會把其他副本擋在自己的位置之外。

    Deployment 依 `template`（範本）建立 Pod，所以 Pod 的標籤與規則都寫在那裡：

    ```yaml
    spec:          # Deployment
      template:
        metadata:
          labels: {app: db}
        spec:      # Pod
          affinity: ...
    ```
myth:
  en: Anti-affinity is a relation between a pod and a node.
  zh-Hans: 反亲和性描述的是 Pod 与节点之间的关系。
  zh-Hant: 反親和性描述的是 Pod 與節點之間的關係。
nodes:
  node1: zone=east
  node2: zone=east
  node3: zone=west
variants:
  - pods:
      cache: app=cache node:node1
file: web.yaml
fixed: [deployment spec.replicas, deployment metadata.name]
checks:
  - goal:
      en: All three replicas of `web` run, no two on one node.
      zh-Hans: "`web` 的三个副本全部运行，且任意两个不在同一节点。"
      zh-Hant: "`web` 的三個副本全部執行，而且任兩個不在同一個節點。"
    running: 3
    runOn: {apart: app=web}
  - goal:
      en: A fourth replica would wait rather than share a node.
      zh-Hans: 第四个副本宁可等待，也不与其他副本共用节点。
      zh-Hant: 第四個副本寧可等待，也不與其他副本共用節點。
    after: kubectl scale deployment web --replicas=4
    running: 3
    pending: 1
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
          - name: web
            image: nginx:1.29
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
          - name: web
            image: nginx:1.29
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: web}
                topologyKey: kubernetes.io/hostname
hints:
  - en: The rule belongs to the pods, so it goes under `spec.template.spec`.
    zh-Hans: 这条规则属于 Pod，所以要写在 `spec.template.spec` 下。
    zh-Hant: 這條規則屬於 Pod，所以要寫在 `spec.template.spec` 底下。
  - en: Write a required `podAntiAffinity`. The pods to keep away from are the replicas themselves, `app=web`.
    zh-Hans: 写一条硬性的 `podAntiAffinity`。要避开的 Pod 就是这些副本自己，即 `app=web`。
    zh-Hant: 寫一條硬性的 `podAntiAffinity`。要避開的 Pod 就是這些副本本身，也就是 `app=web`。
  - en: "Its one term has a `labelSelector` with `matchLabels: {app: web}`, and `topologyKey: kubernetes.io/hostname`."
    zh-Hans: "其中只有一个条件：带 `matchLabels: {app: web}` 的 `labelSelector`，以及 `topologyKey: kubernetes.io/hostname`。"
    zh-Hant: "其中只有一個條件：帶有 `matchLabels: {app: web}` 的 `labelSelector`，以及 `topologyKey: kubernetes.io/hostname`。"
alsoRight:
  - replace:
      "      matchLabels: {app: web}\n              topologyKey": "      matchExpressions: [{key: app, operator: In, values: [web]}]\n              topologyKey"
mistakes:
  - replace: {kubernetes.io/hostname: zone}
    message:
      en: With `zone` as the key, a whole zone takes one replica, and there are only two zones.
      zh-Hans: 以 `zone` 为拓扑键时，整个可用区只能放一个副本，而这里只有两个可用区。
      zh-Hant: 以 `zone` 為拓撲鍵時，整個可用區只能放一個副本，而這裡只有兩個可用區。
  - replace: {podAntiAffinity: podAffinity}
    message:
      en: "`podAffinity` draws the replicas together. You want `podAntiAffinity`."
      zh-Hans: "`podAffinity` 会把副本聚到一起，这里需要的是 `podAntiAffinity`。"
      zh-Hant: "`podAffinity` 會把副本聚在一起，這裡需要的是 `podAntiAffinity`。"
why:
  en: Under anti-affinity to their own label, each replica matches the rule of the others, so a node that has one refuses the next. A required rule never bends, so a fourth replica stays Pending.
  zh-Hans: 反亲和性指向副本自己的标签时，每个副本都匹配其他副本的规则，所以已有副本的节点会拒绝下一个。硬性规则不会让步，第四个副本只能保持 Pending。
  zh-Hant: 反親和性指向副本自己的標籤時，每個副本都符合其他副本的規則，所以已有副本的節點會拒絕下一個。硬性規則不會讓步，第四個副本只能維持 Pending。
whatIf:
  en: Set `replicas` to 4, then add a node to the table.
  zh-Hans: 把 `replicas` 改成 4，再在表格里添加一个节点。
  zh-Hant: 把 `replicas` 改成 4，再到表格裡新增一個節點。
