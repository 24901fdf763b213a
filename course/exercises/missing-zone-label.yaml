id: missing-zone-label
kind: cluster
title:
  en: Spreading needs a zone label on each node
  zh-Hans: 节点有可用区标签，才能均匀分布
  zh-Hant: 節點有可用區標籤，才能平均分佈
topic: spread
shows: [pods, labels, node-tools, map, terminal, timeline, cheat-sheet, verdicts, what-if]
lesson:
  en: |
    The scheduler knows zones only from labels. Cloud providers put the standard label `topology.kubernetes.io/zone` on
    every node. On your own machines, you must add it yourself.

    In this example, two replicas have a strict [spread constraint](term:spread) over `rack`, with `maxSkew: 1`. `beta`
    gets its `rack` label only after they have been placed.

    ```figure
    nodes:
      alpha: rack=r1
      beta:
    place: db
    replicas: 2
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: rack
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: db}
    run: kubectl label node beta rack=r2
    fits: [alpha]
    lands: [alpha, alpha]
    ```

    Both replicas go to `alpha`, and stay there. That shows three things:

    - With `DoNotSchedule`, a node that lacks the label is refused.
    - Only racks that the scheduler knows are compared. With one rack, any number of pods is even.
    - The rule is checked only when a pod is placed. A later label moves no pod.

    To have a Deployment's pods placed again, delete them, and it makes new ones. `-l` chooses pods by their label:

    ```sh
    kubectl delete pods -l app=db
    ```

    `catalog` is spread over `topology.kubernetes.io/zone`, and all three replicas are Pending. The three nodes stand in
    three separate rooms, so each should be a zone. You choose the zones' names.
  zh-Hans: |
    调度器只能通过标签知道节点在哪个可用区。云厂商会给每个节点加上标准标签 `topology.kubernetes.io/zone`；如果是自己的机器，就得自己加。

    在下面的例子里，两个副本按 `rack` 设置了严格的[拓扑分布约束](term:spread)，`maxSkew` 是 1。等它们调度完，我们才给 `beta` 加上 `rack` 标签。

    ```figure
    ```

    两个副本都去了 `alpha`，之后也没有移动。这说明了三件事：

    - 使用 `DoNotSchedule` 时，缺少这个标签的节点会被排除。
    - 调度器只比较它知道的机架。只有一个机架时，放多少 Pod 都算均匀。
    - 规则只在调度 Pod 的那一刻检查，事后补上标签不会让 Pod 移动。

    想让 Deployment 的 Pod 重新调度，可以删除它们，Deployment 会建新的。`-l` 表示按标签选择 Pod：

    ```sh
    kubectl delete pods -l app=db
    ```

    `catalog` 按 `topology.kubernetes.io/zone` 分布，现在三个副本都处于 Pending。三个节点分别在三个机房，应该各算一个可用区，名字由你来定。
  zh-Hant: |
    調度器只能透過標籤知道節點在哪個可用區。雲端業者會替每個節點加上標準標籤 `topology.kubernetes.io/zone`；如果是自己架的機器，就得自己加。

    在下面的例子裡，兩個副本依 `rack` 設定了嚴格的[拓撲分佈限制](term:spread)，`maxSkew` 是 1。等它們調度完，我們才替 `beta` 加上 `rack` 標籤。

    ```figure
    ```

    兩個副本都去了 `alpha`，之後也沒有移動。這說明了三件事：

    - 使用 `DoNotSchedule` 時，缺少這個標籤的節點會被排除。
    - 調度器只比較它知道的機櫃。只有一個機櫃時，放多少 Pod 都算平均。
    - 規則只在調度 Pod 的那一刻檢查，事後補上標籤不會讓 Pod 移動。

    想讓 Deployment 的 Pod 重新調度，可以刪除它們，Deployment 會建新的。`-l` 表示依標籤選擇 Pod：

    ```sh
    kubectl delete pods -l app=db
    ```

    `catalog` 依 `topology.kubernetes.io/zone` 分佈，現在三個副本都處於 Pending。三個節點分別在三個機房，應該各算一個可用區，名稱由你來定。
myth:
  en: On nodes without a zone label, a zone constraint simply does nothing.
  zh-Hans: 节点没有可用区标签时，可用区约束只是不起作用而已。
  zh-Hant: 節點沒有可用區標籤時，可用區限制只是沒有作用而已。
truth:
  en: With `DoNotSchedule`, every node that lacks the label is refused.
  zh-Hans: 使用 `DoNotSchedule` 时，缺少这个标签的节点都会被排除。
  zh-Hant: 使用 `DoNotSchedule` 時，缺少這個標籤的節點都會被排除。
nodes:
  node1:
  node2:
  node3:
files:
  catalog.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: catalog
    spec:
      replicas: 3
      selector:
        matchLabels: {app: catalog}
      template:
        metadata:
          labels: {app: catalog}
        spec:
          containers:
            - name: catalog
              image: nginx:1.29
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: DoNotSchedule
              labelSelector:
                matchLabels: {app: catalog}
setup: kubectl apply -f catalog.yaml
editable: [node, pod, deployment spec.template.metadata.annotations]
checks:
  - goal:
      en: Give `node1`, `node2` and `node3` different values of `topology.kubernetes.io/zone`, and get one replica of `catalog` running on each. You may change nodes and delete pods.
      zh-Hans: 给 `node1`、`node2` 和 `node3` 加上 `topology.kubernetes.io/zone` 标签，值各不相同，并让每个节点各运行一个 `catalog` 的副本。可以修改节点，也可以删除 Pod。
      zh-Hant: 替 `node1`、`node2` 和 `node3` 加上 `topology.kubernetes.io/zone` 標籤，值各不相同，並讓每個節點各執行一個 `catalog` 的副本。可以修改節點，也可以刪除 Pod。
    pods: deployment/catalog
    running: 3
    covers: kubernetes.io/hostname in (node1,node2,node3)
    runOn: {apart: app=catalog, per: topology.kubernetes.io/zone, labels: topology.kubernetes.io/zone}
solution: |
  kubectl label node node1 topology.kubernetes.io/zone=a
  kubectl label node node2 topology.kubernetes.io/zone=b
  kubectl label node node3 topology.kubernetes.io/zone=c
  kubectl delete pods -l app=catalog
hints:
  - en: The constraint's key is `topology.kubernetes.io/zone`. Start with `kubectl label node node1 topology.kubernetes.io/zone=a`, and give the other two nodes other values.
    zh-Hans: 约束用的键是 `topology.kubernetes.io/zone`。先运行 `kubectl label node node1 topology.kubernetes.io/zone=a`，再给另外两个节点加上不同的值。
    zh-Hant: 限制用的鍵是 `topology.kubernetes.io/zone`。先執行 `kubectl label node node1 topology.kubernetes.io/zone=a`，再替另外兩個節點加上不同的值。
  - en: All the pods went to the first zone, while it was the only one. Once all three nodes have their labels, run `kubectl delete pods -l app=catalog`.
    zh-Hans: 刚加完第一个标签时只有一个可用区，Pod 就全去了那里。等三个节点都有了标签，再运行 `kubectl delete pods -l app=catalog`。
    zh-Hant: 剛加完第一個標籤時只有一個可用區，Pod 就全去了那裡。等三個節點都有了標籤，再執行 `kubectl delete pods -l app=catalog`。
alsoRight:
  - |
    kubectl cordon node1 node2 node3
    kubectl label node node1 topology.kubernetes.io/zone=east
    kubectl label node node2 topology.kubernetes.io/zone=west
    kubectl label node node3 topology.kubernetes.io/zone=north
    kubectl uncordon node1 node2 node3
mistakes:
  - replace: {"kubectl delete pods -l app=catalog\n": ""}
    message:
      en: "All three run, but on one node: they were placed when it was the only zone. Now that every node has its zone, delete the pods so that they are placed again."
      zh-Hans: 三个副本都运行了，却挤在一个节点上，因为调度它们时只有这一个可用区。现在每个节点都有了可用区，请删除这些 Pod，让它们重新调度。
      zh-Hant: 三個副本都執行了，卻擠在一個節點上，因為調度它們時只有這一個可用區。現在每個節點都有了可用區，請刪除這些 Pod，讓它們重新調度。
  - answer: |
      kubectl patch deployment catalog --type=json -p '[{"op":"remove","path":"/spec/template/spec/topologySpreadConstraints"}]'
    message:
      en: The constraint is right. It is the nodes that lack a label. Undo that, and label them.
      zh-Hans: 约束本身没有错，是节点缺少标签。请撤销，改为给节点加标签。
      zh-Hant: 限制本身沒有錯，是節點缺少標籤。請復原，改為替節點加標籤。
why:
  en: "A waiting pod is placed as soon as one node fits, even if that node is the only zone. Pods that are placed when all three labels are there see three zones, and `maxSkew: 1` sends one to each."
  zh-Hans: "只要有一个节点符合条件，等待中的 Pod 就会马上调度过去，哪怕那时只有一个可用区。三个标签都加好之后才调度的 Pod 能看到三个可用区，`maxSkew: 1` 就会让它们每区一个。"
  zh-Hant: "只要有一個節點符合條件，等待中的 Pod 就會馬上調度過去，就算那時只有一個可用區。三個標籤都加好之後才調度的 Pod 能看到三個可用區，`maxSkew: 1` 就會讓它們每區一個。"
whatIf:
  en: Press **What if**, and drain `node3`. Its zone still counts, and now has 0 pods. Can the replacement go to a zone that already has 1?
  zh-Hans: 按**故障推演**，排空 `node3`。它所在的可用区仍然参与统计，Pod 数变成 0。新建的 Pod 能去已经有 1 个副本的可用区吗？
  zh-Hant: 按**故障推演**，排空 `node3`。它所在的可用區仍然列入計算，Pod 數變成 0。新建立的 Pod 能去已經有 1 個副本的可用區嗎？
