id: pod-affinity-task
kind: write
title:
  en: "Chapter task: place an API near its data"
  zh-Hans: 本章任务：让 API 服务靠近数据
  zh-Hant: 本章任務：讓 API 服務靠近資料
topic: pod-affinity
shows: [labels, pods, map, cheat-sheet, verdicts]
view: map
recap:
  en: |
    - [Pod affinity](term:pod-affinity) puts a pod near other pods. [Anti-affinity](term:anti-affinity) keeps it away
      from them. One `affinity` can hold both.
    - `labelSelector` finds those pods by their labels.
    - `topologyKey` says how large a [domain](term:domain) is: a zone, a rack, or one node with
      `kubernetes.io/hostname`.
    - A required rule refuses nodes. A preferred rule only changes their scores. You can use both together.
    - A Deployment's rules go in its [pod template](term:template). Anti-affinity to the replicas' own label keeps them
      apart.
  zh-Hans: |
    - [Pod 亲和性](term:pod-affinity)让 Pod 靠近其他 Pod，[反亲和性](term:anti-affinity)让它避开其他 Pod。两者可以写在同一个 `affinity` 下。
    - `labelSelector` 按标签找出这些 Pod。
    - `topologyKey` 决定[拓扑域](term:domain)有多大：可以是可用区、机架，也可以用 `kubernetes.io/hostname` 表示单个节点。
    - 硬策略会排除节点，软策略只影响得分。两者可以同时使用。
    - Deployment 的调度规则写在 [Pod 模板](term:template)里。让反亲和性指向副本自己的标签，就能把副本分开。
  zh-Hant: |
    - [Pod 親和性](term:pod-affinity)讓 Pod 靠近其他 Pod，[反親和性](term:anti-affinity)讓它避開其他 Pod。兩者可以寫在同一個 `affinity` 底下。
    - `labelSelector` 依標籤找出這些 Pod。
    - `topologyKey` 決定[拓撲域](term:domain)有多大：可以是可用區、機櫃，也可以用 `kubernetes.io/hostname` 表示單一節點。
    - 硬策略會排除節點，軟策略只影響分數。兩者可以同時使用。
    - Deployment 的調度規則寫在 [Pod 範本](term:template)裡。讓反親和性指向副本自己的標籤，就能把副本分開。
lesson:
  en: |
    Your team is launching `api`. It talks to its database all day, and traffic between zones costs money. It must
    survive the loss of a node. It also answers a little faster when the cache is on the same machine.

    The same file will be used in other clusters, where the database and the cache run on other nodes. Keep the
    Deployment's name and its number of replicas.
  zh-Hans: |
    你的团队要上线 `api` 服务。它整天都在访问数据库，而跨可用区的流量是要收费的。坏掉一个节点，服务也不能中断。另外，如果缓存就在同一台机器上，它的响应会快一些。

    这份文件还会用在别的集群里，那里的数据库和缓存运行在其他节点上。Deployment 的名称和副本数请保持不变。
  zh-Hant: |
    你的團隊要上線 `api` 服務。它整天都在存取資料庫，而跨可用區的流量是要收費的。壞掉一個節點，服務也不能中斷。另外，如果快取就在同一台機器上，它的回應會快一些。

    這份檔案還會用在別的叢集，那裡的資料庫和快取在其他節點上執行。Deployment 的名稱和副本數請維持不變。
nodes:
  node1: zone=east
  node2: zone=east
  node3: zone=east
  node4: zone=west
  node5: zone=west
  node6: zone=west
pods:
  db: app=db node:node4
  cache: app=cache node:node6
  mail: app=mail node:node1
variants:
  - pods:
      db: app=db node:node2
      cache: app=cache node:node1
      mail: app=mail node:node5
file: api.yaml
fixed: [deployment spec.replicas, deployment metadata.name]
checks:
  - goal:
      en: Run both replicas of `api`. Allow every node in a `zone` that holds an `app=db` pod, and no other.
      zh-Hans: 让 `api` 的两个副本都运行。允许调度到 `app=db` Pod 所在 `zone` 的所有节点，其他节点不行。
      zh-Hant: 讓 `api` 的兩個副本都執行。允許調度到 `app=db` Pod 所在 `zone` 的所有節點，其他節點不行。
    running: 2
    fits: {beside: app=db, per: zone}
  - goal:
      en: Allow one replica per node, however many are added later.
      zh-Hans: 无论以后增加多少副本，每个节点都只放一个。
      zh-Hant: 不論日後增加多少副本，每個節點都只放一個。
    after: kubectl scale deployment api --replicas=7
    running: 3+
    pending: 1+
    runOn: {apart: app=api}
  - goal:
      en: Prefer a node that runs an `app=cache` pod.
      zh-Hans: 优先选择运行着 `app=cache` Pod 的节点。
      zh-Hant: 優先選擇執行著 `app=cache` Pod 的節點。
    prefers: [{beside: app=cache}, {apart: app=cache}]
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
  spec:
    replicas: 2
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api}
      spec:
        containers:
          - name: api
            image: nginx:1.29
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
  spec:
    replicas: 2
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api}
      spec:
        containers:
          - name: api
            image: nginx:1.29
        affinity:
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: db}
                topologyKey: zone
            preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 50
                podAffinityTerm:
                  labelSelector:
                    matchLabels: {app: cache}
                  topologyKey: kubernetes.io/hostname
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: api}
                topologyKey: kubernetes.io/hostname
alsoRight:
  - replace:
      "weight: 50": "weight: 1"
      "matchLabels: {app: db}": "matchExpressions: [{key: app, operator: In, values: [db]}]"
mistakes:
  - replace: {"topologyKey: zone": "topologyKey: kubernetes.io/hostname"}
    message:
      en: This allows only the database's own node, so the second replica has nowhere to go. Its whole zone should be allowed.
      zh-Hans: 这样只允许数据库所在的那个节点，第二个副本就没地方去了。应该允许它所在的整个可用区。
      zh-Hant: 這樣只允許資料庫所在的那個節點，第二個副本就沒地方去了。應該允許它所在的整個可用區。
  - spec: {affinity: {podAntiAffinity: null}}
    message:
      en: Nothing stops two replicas from sharing a node. They need a required rule that keeps them away from each other.
      zh-Hans: 现在没有规则阻止两个副本共用节点。还需要一条硬策略，让副本互相避开。
      zh-Hant: 現在沒有規則阻止兩個副本共用節點。還需要一條硬策略，讓副本互相避開。
  - spec:
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 50
              podAffinityTerm: {labelSelector: {matchLabels: {app: cache}}, topologyKey: zone}
    message:
      en: Every node in the cache's zone earns the same weight, so the cache's own node gains nothing. Make that rule's domain a single node.
      zh-Hans: 缓存所在可用区的每个节点都得到同样的权重，缓存所在的节点就没有优势了。这条规则的拓扑域应该是单个节点。
      zh-Hant: 快取所在可用區的每個節點都得到同樣的權重，快取所在的節點就沒有優勢了。這條規則的拓撲域應該是單一節點。
why:
  en: Required pod affinity leaves only the three nodes in the database's zone. The preference sends the first replica to `node6`, beside the cache. Anti-affinity then rules that node out, so the second replica takes another node in the same zone.
  zh-Hans: Pod 亲和性的硬策略只留下数据库所在可用区的三个节点。软策略让第一个副本去了缓存所在的 `node6`。随后反亲和性排除了这个节点，第二个副本就去了同一个可用区的另一个节点。
  zh-Hant: Pod 親和性的硬策略只留下資料庫所在可用區的三個節點。軟策略讓第一個副本去了快取所在的 `node6`。接著反親和性排除了這個節點，第二個副本就去了同一個可用區的另一個節點。
whatIf:
  en: Set `replicas` to 4. One replica waits, although half of the nodes have none. Which rule refuses each node?
  zh-Hans: 把 `replicas` 改成 4。虽然有一半节点上没有副本，还是有一个副本在等待。每个节点分别是被哪条规则排除的？
  zh-Hant: 把 `replicas` 改成 4。雖然有一半的節點上沒有副本，還是有一個副本在等待。每個節點分別是被哪條規則排除的？
