id: on-call-task
kind: terminal
title:
  en: "Chapter task: get payments running again"
  zh-Hans: 本章任务：恢复支付服务
  zh-Hant: 本章任務：恢復付款服務
topic: pod-affinity
shows: [pods, labels, map, apply, terminal, files, timeline, cheat-sheet, verdicts]
view: map
recap:
  en: |
    - Look before you change anything: read the error, the pod's events, and each node's verdict.
    - A pod gets only the rules that are in its pod template.
    - A node needs to pass only one term, but every expression in that term.
    - Pod affinity looks in the pod's own namespace, unless it names others.
    - The first pod of a group with affinity to itself decides where the rest must go.
    - With one replica on each usable node, a rollout must be allowed to stop an old pod first.
  zh-Hans: |
    - 先查看，再动手：读报错、Pod 的事件和每个节点的结果。
    - Pod 只会得到写在 Pod 模板里的规则。
    - 节点只需满足一个条件组，但要满足其中所有的表达式。
    - 除非另外指定，Pod 亲和性只在 Pod 自己的命名空间里查找。
    - 一组互相亲和的 Pod，第一个去了哪里，其余的就得跟到哪里。
    - 每个能用的节点都已经有一个副本时，要允许滚动更新先停掉一个旧 Pod。
  zh-Hant: |
    - 先查看，再動手：讀錯誤訊息、Pod 的事件和每個節點的結果。
    - Pod 只會得到寫在 Pod 範本裡的規則。
    - 節點只需符合一個條件組，但要符合其中所有的運算式。
    - 除非另外指定，Pod 親和性只在 Pod 自己的命名空間裡尋找。
    - 一組互相親和的 Pod，第一個去了哪裡，其餘的就得跟到哪裡。
    - 每個能用的節點都已經有一個副本時，要允許滾動更新先停掉一個舊 Pod。
lesson:
  en: |
    You are on call, and the Deployment `payments` is down. Its team has left you a note:

    > Both replicas have been Pending since the database team took over `db`. We need to be in the same zone as `db`,
    > wherever they put it. While you are there: last month a replica ran on a spot node, which we thought we had ruled
    > out. And our releases sometimes hang.
  zh-Hans: |
    今天你值班，Deployment `payments` 停了。负责它的团队留下了这段话：

    > 自从数据库团队接手 `db`，两个副本就一直 Pending。不管他们把 `db` 放在哪里，我们都必须和它在同一个可用区。另外还有两件事：上个月有个副本跑到了竞价节点上，我们还以为早就排除了；发布新版本时，有时也会卡住。
  zh-Hant: |
    今天你值班，Deployment `payments` 停了。負責它的團隊留下了這段話：

    > 自從資料庫團隊接手 `db`，兩個副本就一直 Pending。不管他們把 `db` 放在哪裡，我們都必須和它在同一個可用區。另外還有兩件事：上個月有個副本跑到了 Spot 節點上，我們還以為早就排除了；發布新版本時，有時也會卡住。
nodes:
  node1: zone=east billing=fixed disktype=ssd
  node2: zone=east billing=prepaid disktype=nvme
  node3: zone=east billing=spot disktype=ssd
  node4: zone=east billing=fixed disktype=hdd
  node5: zone=west billing=fixed disktype=ssd
pods:
  db: app=db node:node1 namespace:data
  trial-db: app=db node:node5 namespace:sandbox
objects: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: payments
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels: {app: payments}
    template:
      metadata:
        labels: {app: payments}
      spec:
        containers:
          - name: payments
            image: nginx:1.29
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - {key: billing, operator: NotIn, values: [spot]}
                - matchExpressions:
                    - {key: disktype, operator: NotIn, values: [hdd]}
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: db}
                topologyKey: zone
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: payments}
                topologyKey: kubernetes.io/hostname
fixed: [node, pod/db, deployment spec.replicas, deployment spec.template.spec.affinity.podAntiAffinity]
checks:
  - goal:
      en: Let `payments` use any node in the same zone as the pod `db`, and no other. Rule out nodes with `billing=spot` or `disktype=hdd`.
      zh-Hans: 不论名为 `db` 的 Pod 在哪个可用区，`payments` 都只能去那个可用区。其中带 `billing=spot` 或 `disktype=hdd` 的节点要避开，其余都可以去。
      zh-Hant: 不論名為 `db` 的 Pod 在哪個可用區，`payments` 都只能去那個可用區。其中帶 `billing=spot` 或 `disktype=hdd` 的節點要避開，其餘都可以去。
    namespace: shop
    pods: deployment/payments
    uses: [podAffinity]
    fits: {beside: app=db, per: zone, namespace: data, labels: "billing!=spot,disktype!=hdd"}
  - goal:
      en: Run both replicas, and make releases finish without help. Change only `payments`, keeping its anti-affinity and replica count.
      zh-Hans: 让两个副本都运行起来，且发布无需人工处理就能完成。只能修改 `payments`，且反亲和性和副本数不能变。
      zh-Hant: 讓兩個副本都順利執行，且發布無需人工處理就能完成。只能修改 `payments`，且反親和性和副本數不能變。
    after: kubectl set image deployment/payments -n shop payments=nginx:1.30
    namespace: shop
    pods: deployment/payments
    rolledOut: true
  - goal:
      en: Keep one replica running if a release's pods can't start.
      zh-Hans: 即使新版本的 Pod 无法启动，也要有一个副本在运行。
      zh-Hant: 即使新版本的 Pod 無法啟動，也要有一個副本在執行。
    after: kubectl set resources deployment/payments -n shop --requests=cpu=1000
    namespace: shop
    pods: deployment/payments
    running: 1+
solution: |
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: payments
    namespace: shop
  spec:
    replicas: 2
    strategy:
      rollingUpdate: {maxUnavailable: 1}
    selector:
      matchLabels: {app: payments}
    template:
      metadata:
        labels: {app: payments}
      spec:
        containers:
          - name: payments
            image: nginx:1.29
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - {key: billing, operator: NotIn, values: [spot]}
                    - {key: disktype, operator: NotIn, values: [hdd]}
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: db}
                topologyKey: zone
                namespaces: [data]
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: payments}
                topologyKey: kubernetes.io/hostname
  EOF
alsoRight:
  - replace: {"{maxUnavailable: 1}": "{maxSurge: 0, maxUnavailable: 50%}"}
  - |
    kubectl patch deployment payments -n shop --type=json -p '[{"op":"add","path":"/spec/template/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/0/namespaces","value":["data"]}]'
    kubectl patch deployment payments -n shop -p '
      spec:
        template:
          spec:
            affinity:
              nodeAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  nodeSelectorTerms:
                    - matchExpressions:
                        - {key: disktype, operator: NotIn, values: [hdd]}
                        - {key: billing, operator: NotIn, values: [spot]}'
    kubectl patch deployment payments -n shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}'
mistakes:
  - replace: {"              namespaces: [data]\n": ""}
    message:
      en: The pod affinity still finds no database. In which namespace is `db`, and where does the rule look?
      zh-Hans: Pod 亲和性仍然找不到数据库。`db` 在哪个命名空间？规则又是在哪里查找的？
      zh-Hant: Pod 親和性仍然找不到資料庫。`db` 在哪個命名空間？規則又是在哪裡尋找的？
  - replace: {"namespaces: [data]": "namespaceSelector: {}"}
    message:
      en: That looks in every namespace, so it also finds `trial-db`, in another zone. Look only where `db` is.
      zh-Hans: 这会在所有命名空间里查找，连另一个可用区的 `trial-db` 也算上了。请只在 `db` 所在的命名空间里查找。
      zh-Hant: 這會在所有命名空間裡尋找，連另一個可用區的 `trial-db` 也算上了。請只在 `db` 所在的命名空間裡尋找。
  - replace: {"                  - {key: disktype": "              - matchExpressions:\n                  - {key: disktype"}
    message:
      en: The replicas run, but a spot node would still pass. How many terms must a node pass?
      zh-Hans: 副本运行起来了，但竞价节点仍然能通过。节点需要满足几个条件组？
      zh-Hant: 副本已經執行了，但 Spot 節點仍然能通過。節點需要滿足幾個條件組？
  - replace: {"  strategy:\n    rollingUpdate: {maxUnavailable: 1}\n": ""}
    message:
      en: The nodes are right, but the next release would hang. Both usable nodes have a replica, and no old pod may stop first.
      zh-Hans: 节点选对了，但下一次发布会卡住：两个能用的节点都已经有副本，旧 Pod 又不能先停。
      zh-Hant: 節點選對了，但下一次發布會卡住：兩個能用的節點都已經有副本，舊 Pod 又不能先停。
  - replace: {"maxUnavailable: 1": "maxUnavailable: 2"}
    message:
      en: Releases finish, but both old pods may stop at once, so a bad release would take `payments` down.
      zh-Hans: 发布是能完成了，但两个旧 Pod 可以同时停掉，新版本一旦有问题，`payments` 就中断了。
      zh-Hant: 發布是能完成了，但兩個舊 Pod 可以同時停掉，新版本一旦有問題，`payments` 就中斷了。
why:
  en: There were three faults. The pod affinity looked for `db` in the wrong namespace. The two exclusions stood in separate terms, so passing one was enough. And with only two usable nodes for two replicas, a rollout has to stop an old pod before it can place a new one.
  zh-Hans: 一共有三个问题。第一，Pod 亲和性找错了命名空间。第二，两条排除规则写在不同的条件组里，满足一条就能通过。第三，两个副本正好占满两个能用的节点，滚动更新必须先停一个旧 Pod，才能调度新的。
  zh-Hant: 一共有三個問題。第一，Pod 親和性找錯了命名空間。第二，兩條排除規則寫在不同的條件組裡，符合一條就能通過。第三，兩個副本正好占滿兩個能用的節點，滾動更新必須先停一個舊 Pod，才能調度新的。
whatIf:
  en: "Run `kubectl drain node2`. The replacement stays Pending, although three other nodes run no replica. Read their verdicts: which rule refuses each one?"
  zh-Hans: 运行 `kubectl drain node2`。明明还有三个节点上没有副本，新建的 Pod 却一直 Pending。看看这些节点的结果：它们各是被哪条规则排除的？
  zh-Hant: 執行 `kubectl drain node2`。明明還有三個節點上沒有副本，新建立的 Pod 卻一直 Pending。看看這些節點的結果：它們各是被哪條規則排除的？
