id: one-per-node
kind: write
title:
  en: One replica per node
  zh-Hans: 每个节点一个副本
  zh-Hant: 每個節點一個副本
topic: pod-affinity
shows: [labels, pods, node-tools, map, cheat-sheet, verdicts]
view: map
lesson:
  en: |
    If all the [replicas](term:replica) of an app are on one node, they all stop when that node fails. The scheduler
    tends to put replicas on different nodes, but it does not promise to.

    To be sure, give them an [anti-affinity](term:anti-affinity) to their **own** label. It goes in the
    [pod template](term:template). Here `app: shop` appears twice: as each replica's label, and as the label to avoid.

    ```yaml
    template:
      metadata:
        labels: {app: shop}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: shop}
                topologyKey: rack
    ```

    In the figure, three replicas have this rule, and there are two racks.

    ```figure
    nodes:
      alpha: rack=a cpu:8
      beta: rack=a cpu:2
      gamma: rack=b cpu:4
    place: shop cpu:1
    replicas: 3
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: shop}
              topologyKey: rack
    fits: [alpha, beta, gamma]
    lands: [alpha, gamma]
    ```

    The first replica can go anywhere, and takes `alpha`. That rules out rack `a`, so the second goes to `gamma`. Now
    both racks hold a replica. The third stays Pending, even though `beta` is empty.

    So this rule allows at most one replica in each [topology domain](term:domain). Any further replicas wait.

    The replicas of `web` happen to be on three different nodes, but nothing guarantees it. Add a rule that does.
  zh-Hans: |
    如果一个应用的[副本](term:replica)全在同一个节点上，这个节点一出故障，它们就全停了。调度器会尽量把副本放到不同的节点，但并不保证。

    想要保证，就给副本写一条[反亲和性](term:anti-affinity)规则，让它们避开**自己的**标签。规则写在 [Pod 模板](term:template)里。下面的 `app: shop` 出现了两次：一次是每个副本的标签，一次是要避开的标签。

    ```yaml
    template:
      metadata:
        labels: {app: shop}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: shop}
                topologyKey: rack
    ```

    下图中，三个副本都带有这条规则，而机架只有两个。

    ```figure
    ```

    第一个副本哪里都能去，它去了 `alpha`。机架 `a` 因此被排除，第二个副本去了 `gamma`。这时两个机架都有了副本，所以即使 `beta` 还空着，第三个副本也只能 Pending。

    也就是说，这条规则让每个[拓扑域](term:domain)最多只有一个副本，多出来的副本只能等待。

    `web` 的三个副本现在恰好在不同的节点上，但这并没有保证。请加一条规则来保证它。
  zh-Hant: |
    如果一個應用程式的[副本](term:replica)全在同一個節點上，這個節點一故障，它們就全停了。調度器會盡量把副本放到不同的節點，但並不保證。

    想要保證，就替副本寫一條[反親和性](term:anti-affinity)規則，讓它們避開**自己的**標籤。規則寫在 [Pod 範本](term:template)裡。下面的 `app: shop` 出現了兩次：一次是每個副本的標籤，一次是要避開的標籤。

    ```yaml
    template:
      metadata:
        labels: {app: shop}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: shop}
                topologyKey: rack
    ```

    下圖中，三個副本都帶有這條規則，而機櫃只有兩個。

    ```figure
    ```

    第一個副本哪裡都能去，它去了 `alpha`。機櫃 `a` 因此被排除，第二個副本去了 `gamma`。這時兩個機櫃都有了副本，所以就算 `beta` 還空著，第三個副本也只能 Pending。

    也就是說，這條規則讓每個[拓撲域](term:domain)最多只有一個副本，多出來的副本只能等待。

    `web` 的三個副本現在剛好在不同的節點上，但這並沒有保證。請加一條規則來確保這一點。
myth:
  en: Anti-affinity is a relation between a pod and a node.
  zh-Hans: 反亲和性描述的是 Pod 与节点之间的关系。
  zh-Hant: 反親和性描述的是 Pod 與節點之間的關係。
truth:
  en: It is a relation between pods, and a node is refused only because of the pods in its domain.
  zh-Hans: 它描述的是 Pod 之间的关系，节点被排除，只是因为它的拓扑域里有某些 Pod。
  zh-Hant: 它描述的是 Pod 之間的關係，節點被排除，只是因為它的拓撲域裡有某些 Pod。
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
      en: Run the three replicas of `web` on three different nodes. Keep its name and `replicas`.
      zh-Hans: 让 `web` 的三个副本运行在三个不同的节点上。不要改名称和 `replicas`。
      zh-Hant: 讓 `web` 的三個副本在三個不同的節點上執行。不要改名稱和 `replicas`。
    running: 3
    runOn: {apart: app=web}
  - goal:
      en: Make sure that a fourth replica would wait, and not share a node.
      zh-Hans: 确保再加第四个副本时，它会等待，而不是与其他副本共用节点。
      zh-Hant: 確保再加第四個副本時，它會等待，而不是與其他副本共用節點。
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
  - en: The rule belongs to the pods. Put `affinity` under `spec.template.spec`, in line with `containers`.
    zh-Hans: 这条规则属于 Pod。把 `affinity` 写在 `spec.template.spec` 下，与 `containers` 对齐。
    zh-Hant: 這條規則屬於 Pod。把 `affinity` 寫在 `spec.template.spec` 底下，與 `containers` 對齊。
  - en: "Write a required `podAntiAffinity`. The pods to avoid are the replicas themselves: `matchLabels: {app: web}`."
    zh-Hans: "写一条 `podAntiAffinity` 硬策略。要避开的就是这些副本自己：`matchLabels: {app: web}`。"
    zh-Hant: "寫一條 `podAntiAffinity` 硬策略。要避開的就是這些副本本身：`matchLabels: {app: web}`。"
  - en: "Each node must be its own domain, so write `topologyKey: kubernetes.io/hostname`."
    zh-Hans: "要让每个节点自成一个拓扑域，所以写 `topologyKey: kubernetes.io/hostname`。"
    zh-Hant: "要讓每個節點自成一個拓撲域，所以寫 `topologyKey: kubernetes.io/hostname`。"
alsoRight:
  - replace:
      "      matchLabels: {app: web}\n              topologyKey": "      matchExpressions: [{key: app, operator: In, values: [web]}]\n              topologyKey"
mistakes:
  - replace: {kubernetes.io/hostname: zone}
    message:
      en: "With `topologyKey: zone`, each zone takes only one replica, and there are only two zones. You want one on each node."
      zh-Hans: "写成 `topologyKey: zone`，每个可用区只能放一个副本，而这里只有两个可用区。你需要的是每个节点一个。"
      zh-Hant: "寫成 `topologyKey: zone`，每個可用區只能放一個副本，而這裡只有兩個可用區。你需要的是每個節點一個。"
  - replace: {podAntiAffinity: podAffinity}
    message:
      en: "`podAffinity` puts the replicas together. To keep them apart, use `podAntiAffinity`."
      zh-Hans: "`podAffinity` 会把副本放到一起。要让它们分开，请用 `podAntiAffinity`。"
      zh-Hant: "`podAffinity` 會把副本放在一起。要讓它們分開，請用 `podAntiAffinity`。"
  - replace: {"matchLabels: {app: web}\n              topologyKey": "matchLabels: {app: shop}\n              topologyKey"}
    message:
      en: "`app: shop` was the lesson's example. The replicas must avoid each other, so select their own label, `app: web`."
      zh-Hans: "`app: shop` 是课文里的例子。副本要避开的是彼此，所以要选它们自己的标签 `app: web`。"
      zh-Hant: "`app: shop` 是課文裡的例子。副本要避開的是彼此，所以要選它們自己的標籤 `app: web`。"
why:
  en: Every replica has the label `app=web`, and avoids nodes that hold a pod with that label. So each replica rules out its node for the next ones. After three, no node is left, and a fourth stays Pending.
  zh-Hans: 每个副本都带有 `app=web` 标签，又都要避开有这种 Pod 的节点。所以每放好一个副本，后面的副本就少一个节点可选。放完三个就没有节点了，第四个只能 Pending。
  zh-Hant: 每個副本都帶有 `app=web` 標籤，又都要避開有這種 Pod 的節點。所以每放好一個副本，後面的副本就少一個節點可選。放完三個就沒有節點了，第四個只能 Pending。
whatIf:
  en: Set `replicas` to 4, and one replica waits. Then switch to **Table** and add a node. Where does that replica go?
  zh-Hans: 把 `replicas` 改成 4，会有一个副本在等待。再切换到**表格**，添加一个节点。这个副本会去哪里？
  zh-Hant: 把 `replicas` 改成 4，會有一個副本在等待。再切換到**表格**，新增一個節點。這個副本會去哪裡？
