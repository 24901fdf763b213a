id: apart-if-possible
kind: fix
title:
  en: Apart, if possible
  zh-Hans: 尽量分开
  zh-Hant: 盡量分開
lesson:
  en: |
    This Deployment has four replicas and a required rule of one per node. There are three nodes, so one replica waits
    for good.

    Sharing a node is better than not running. **Preferred** anti-affinity takes points from a node for each matching
    pod there, and never rules it out. As with affinity, each term gets a wrapper:

    ```yaml
    preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector: ...
          topologyKey: ...
    ```
  zh-Hans: |
    这个 Deployment 有四个副本，硬性规则要求每个节点只放一个。节点只有三个，于是有一个副本永远在等待。

    共用节点总比跑不起来好。**软性**反亲和性不会排除节点，只是节点上每有一个匹配的 Pod 就扣一次分。和亲和性一样，每个条件外面要多包一层：

    ```yaml
    preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector: ...
          topologyKey: ...
    ```
  zh-Hant: |
    這個 Deployment 有四個副本，硬性規則要求每個節點只放一個。節點只有三個，所以有一個副本永遠在等待。

    共用節點總比跑不起來好。**軟性**反親和性不會排除節點，只是節點上每有一個符合的 Pod 就扣一次分。和親和性一樣，每個條件外面要多包一層：

    ```yaml
    preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector: ...
          topologyKey: ...
    ```
nodes:
  node1: zone=east
  node2: zone=east
  node3: zone=west
file: web.yaml
fixed: [deployment spec.replicas, deployment metadata.name, deployment spec.template.metadata.labels.app]
checks:
  - goal:
      en: All four replicas of `web` run, and every node has one.
      zh-Hans: "`web` 的四个副本全部运行，且每个节点上都有。"
      zh-Hant: "`web` 的四個副本全部執行，而且每個節點上都有。"
    running: 4
    covers: any
  - goal:
      en: By its own rule, a replica prefers any node that has no other `app=web` pod.
      zh-Hans: 副本凭自己的规则，优先选择还没有其他 `app=web` Pod 的节点。
      zh-Hant: 副本依自己的規則，優先選擇還沒有其他 `app=web` Pod 的節點。
    after: |
      kubectl run twin --image=nginx:1.29 --labels=app=web --overrides='{"spec":{"nodeName":"node1"}}'
    prefers: [kubernetes.io/hostname!=node1, kubernetes.io/hostname=node1]
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 4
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
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 4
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
            preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm:
                  labelSelector:
                    matchLabels: {app: web}
                  topologyKey: kubernetes.io/hostname
hints:
  - en: Changing `required` to `preferred` is the first half. The list's entries change shape too.
    zh-Hans: 把 `required` 改成 `preferred` 只完成了一半，列表项的结构也要跟着变。
    zh-Hant: 把 `required` 改成 `preferred` 只完成了一半，清單項目的結構也要跟著改。
  - en: Start the entry with `weight`, and indent the old term under `podAffinityTerm`. It has that name in anti-affinity too.
    zh-Hans: 列表项以 `weight` 开头，再把原来的条件缩进到 `podAffinityTerm` 下。在反亲和性里它也叫这个名字。
    zh-Hant: 清單項目以 `weight` 開頭，再把原本的條件縮排到 `podAffinityTerm` 底下。在反親和性裡它也叫這個名稱。
alsoRight:
  - replace: {"weight: 100": "weight: 1"}
mistakes:
  - replace: {"replicas: 4": "replicas: 3"}
    message:
      en: The app needs its four replicas. Soften the rule instead.
      zh-Hans: 应用需要四个副本。请放宽规则，而不是减少副本。
      zh-Hant: 應用程式需要四個副本。請放寬規則，而不是減少副本。
  - spec: {affinity: null}
    message:
      en: They all run, but only the scheduler's default habit keeps them apart. Give the pods a preference of their own, node by node.
      zh-Hans: 副本都运行了，但只是靠调度器的默认倾向才分开的。请给 Pod 写一条自己的偏好，以节点为单位。
      zh-Hant: 副本都執行了，但只是靠調度器的預設傾向才分開。請替 Pod 寫一條自己的偏好，以節點為單位。
  - replace: {podAntiAffinity: podAffinity}
    message:
      en: "`podAffinity` draws the replicas together. Keep `podAntiAffinity`, with `podAffinityTerm` inside it."
      zh-Hans: "`podAffinity` 会把副本聚到一起。外层仍然是 `podAntiAffinity`，里面才是 `podAffinityTerm`。"
      zh-Hant: "`podAffinity` 會把副本聚在一起。外層仍然是 `podAntiAffinity`，裡面才是 `podAffinityTerm`。"
why:
  en: The first three replicas each find a node with no penalty. For the fourth, all nodes are equally bad, and since none is ruled out it shares one.
  zh-Hans: 前三个副本各自都能找到不扣分的节点。轮到第四个时，所有节点扣分相同，又都没有被排除，于是它和别的副本共用一个节点。
  zh-Hant: 前三個副本各自都找得到不扣分的節點。輪到第四個時，所有節點扣的分數相同，又都沒有被排除，所以它和別的副本共用一個節點。
whatIf:
  en: Set `replicas` to 6. Do they end up two to a node?
  zh-Hans: 把 `replicas` 改成 6。最后是每个节点两个吗？
  zh-Hant: 把 `replicas` 改成 6。最後會是每個節點兩個嗎？
