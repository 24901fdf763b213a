id: missing-zone-label
kind: cluster
title:
  en: Zones that nobody labelled
  zh-Hans: 没人标注的可用区
  zh-Hant: 沒人標示的可用區
lesson:
  en: |
    Cloud providers label each node with `topology.kubernetes.io/zone`. On your own machines, nobody does. A
    `DoNotSchedule` constraint refuses every node that lacks its key, so all three replicas of `catalog` are Pending.

    The three nodes stand in three rooms, so make each a zone. Watch what happens after the first label: the scheduler
    knows only the zones that it can see, and it never moves a running pod.
  zh-Hans: |
    云厂商会给每个节点打上 `topology.kubernetes.io/zone` 标签，自建的机器则没人替你打。`DoNotSchedule` 约束会拒绝所有缺少该键的节点，所以 `catalog` 的三个副本都处于 Pending。

    这三个节点分别在三个机房，请把每个节点设为一个可用区。留意打完第一个标签后发生了什么：调度器只认它看得见的可用区，而且从不移动运行中的 Pod。
  zh-Hant: |
    雲端業者會替每個節點加上 `topology.kubernetes.io/zone` 標籤，自己架的機器則沒有人幫你加。`DoNotSchedule` 限制會拒絕所有缺少該鍵的節點，所以 `catalog` 的三個副本都處於 Pending。

    這三個節點分別位於三間機房，請把每個節點設成一個可用區。留意加完第一個標籤後發生了什麼事：調度器只認得它看得見的可用區，而且從不搬動執行中的 Pod。
myth:
  en: On nodes without a zone label, a zone constraint simply does nothing.
  zh-Hans: 节点没有可用区标签时，可用区约束只是不起作用而已。
  zh-Hant: 節點沒有可用區標籤時，可用區限制只是沒有作用而已。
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
      en: "`node1`, `node2` and `node3` each run a replica, in a zone of their own. You may change nodes and delete pods."
      zh-Hans: "`node1`、`node2` 和 `node3` 各自属于不同的可用区，且各运行一个副本。你可以修改节点，也可以删除 Pod。"
      zh-Hant: "`node1`、`node2` 與 `node3` 各自屬於不同的可用區，而且各執行一個副本。你可以修改節點，也可以刪除 Pod。"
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
  - en: Give each node the label `topology.kubernetes.io/zone`, with three different values.
    zh-Hans: 给每个节点打上 `topology.kubernetes.io/zone` 标签，三个值各不相同。
    zh-Hant: 替每個節點加上 `topology.kubernetes.io/zone` 標籤，三個值各不相同。
  - en: "The pods piled onto the first zone, when it was the only one. Have them made afresh: `kubectl delete pods -l app=catalog`."
    zh-Hans: 只有一个可用区时，Pod 全挤到了那里。让它们重建一次：`kubectl delete pods -l app=catalog`。
    zh-Hant: 只有一個可用區時，Pod 全擠到了那裡。讓它們重建一次：`kubectl delete pods -l app=catalog`。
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
      en: All three run, but they aren't spread. The constraint is checked only when a pod is placed, so once every node has its zone, delete the pods.
      zh-Hans: 三个副本都运行了，但没有分散开。约束只在安排 Pod 时检查，所以等每个节点都有了可用区，请删除这些 Pod。
      zh-Hant: 三個副本都執行了，但沒有分散開來。限制只在安排 Pod 時檢查，所以等每個節點都有了可用區，請刪除這些 Pod。
  - answer: |
      kubectl patch deployment catalog --type=json -p '[{"op":"remove","path":"/spec/template/spec/topologySpreadConstraints"}]'
    message:
      en: The constraint is right, and the nodes are what is missing something. Undo that, and label them.
      zh-Hans: 约束本身没错，缺东西的是节点。请撤销，改为给节点打标签。
      zh-Hant: 限制本身沒有錯，缺東西的是節點。請先復原，改成替節點加上標籤。
why:
  en: With one zone known, any number of pods in it is perfectly even. Only pods placed after all three labels are there see three zones, and those go one to each.
  zh-Hans: 只知道一个可用区时，往里放多少 Pod 都算均匀。只有在三个标签都打好之后才安排的 Pod 能看到三个可用区，于是每区一个。
  zh-Hant: 只知道一個可用區時，放多少 Pod 進去都算平均。只有在三個標籤都加好之後才安排的 Pod 看得到三個可用區，於是每區一個。
whatIf:
  en: Run `kubectl drain node3`. Its zone still counts, with no pods in it. Can the replacement go to another?
  zh-Hans: 运行 `kubectl drain node3`。它的可用区仍然计入统计，Pod 数为零。替代的 Pod 能去别的可用区吗？
  zh-Hant: 執行 `kubectl drain node3`。它的可用區仍然列入計算，Pod 數是零。遞補的 Pod 能去別的可用區嗎？
