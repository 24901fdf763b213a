id: dedicated-nodes
kind: write
title:
  en: Nodes of their own
  zh-Hans: 专用节点
  zh-Hant: 專用節點
lesson:
  en: |
    The billing team has nodes of its own. Each has the taint `team=billing:NoSchedule`, which keeps other pods out, and
    the label `team=billing`.

    The team's pod tolerates the taint, yet it goes to a shared node. A toleration says “I may go there”, never “send me
    there”. Dedicating nodes takes two rules: one from this chapter, and one from the first.
  zh-Hans: |
    billing 团队有自己的专用节点。这些节点都带有污点 `team=billing:NoSchedule`，用来挡住其他 Pod，同时还带有标签 `team=billing`。

    团队的 Pod 已经容忍了这个污点，却还是去了公共节点。容忍表示“我可以去”，而不是“请让我去”。要实现专用节点，需要两条规则：一条来自本章，另一条来自第一章。
  zh-Hant: |
    billing 團隊有自己的專用節點。這些節點都帶有污點 `team=billing:NoSchedule`，用來擋住其他 Pod，同時也帶有標籤 `team=billing`。

    團隊的 Pod 已經容忍了這個污點，卻還是跑到共用節點。容忍代表「我可以去」，而不是「請讓我去」。要做到專用節點，需要兩條規則：一條來自本章，另一條來自第一章。
myth:
  en: A toleration sends the pod to the tainted node.
  zh-Hans: 有了容忍，Pod 就会被调度到带污点的节点上。
  zh-Hant: 有了容忍，Pod 就會被調度到有污點的節點上。
nodes:
  general: cpu:16 memory:32Gi
  reserved1: team=billing team=billing:NoSchedule cpu:4 memory:8Gi
  reserved2: team=billing team=billing:NoSchedule cpu:4 memory:8Gi
checks:
  - goal:
      en: The pod may run exactly where the label is `team=billing`.
      zh-Hans: Pod 能且只能运行在标签为 `team=billing` 的节点上。
      zh-Hant: Pod 可以且只能在標籤為 `team=billing` 的節點上執行。
    allowed: team=billing
  - goal:
      en: It tolerates `team=billing:NoSchedule`, but not every taint there is.
      zh-Hans: 它容忍 `team=billing:NoSchedule`，但不是容忍一切污点。
      zh-Hant: 它容忍 `team=billing:NoSchedule`，但不是容忍一切污點。
    tolerates: [team=billing:NoSchedule]
starter:
  replace: {"  nodeSelector:\n    team: billing\n": ""}
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: invoices
  spec:
    containers:
      - name: invoices
        image: nginx:1.29
        resources:
          requests: {cpu: 500m, memory: 1Gi}
    tolerations:
      - key: team
        operator: Equal
        value: billing
        effect: NoSchedule
    nodeSelector:
      team: billing
hints:
  - en: Keep the toleration. What is missing is a rule that filters out `general`.
    zh-Hans: 容忍要保留。缺的是一条能过滤掉 `general` 的规则。
    zh-Hant: 容忍要保留。缺的是一條能過濾掉 `general` 的規則。
  - en: Add a `nodeSelector` for the team's label.
    zh-Hans: 加一个 `nodeSelector`，选择团队的标签。
    zh-Hant: 加上 `nodeSelector`，選擇團隊的標籤。
alsoRight:
  - spec:
      nodeSelector: null
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: team, operator: In, values: [billing]}]
mistakes:
  - spec: {tolerations: null}
    message:
      en: A selector doesn't get a pod past a taint. Without the toleration, no node is left.
      zh-Hans: 选择器不能帮 Pod 越过污点。去掉容忍，就一个节点都不剩了。
      zh-Hant: 選擇器不能讓 Pod 越過污點。少了容忍，就一個節點都不剩了。
  - replace: {"team: billing": "kubernetes.io/hostname: reserved1"}
    message:
      en: That picks one of the team's nodes by name. Ask for the label that they share.
      zh-Hans: 这是按名字挑了团队的某一个节点。请改用它们共有的标签。
      zh-Hant: 這是依名稱挑了團隊的某一個節點。請改用它們共有的標籤。
why:
  en: The taint keeps other pods off the team's nodes, and the selector keeps the team's pod off other nodes. The toleration is what lets the two meet.
  zh-Hans: 污点让别的 Pod 进不了团队的节点，选择器让团队的 Pod 去不了别的节点。容忍则让两者得以会合。
  zh-Hant: 污點讓別的 Pod 進不了團隊的節點，選擇器讓團隊的 Pod 去不了別的節點。容忍則讓兩者得以會合。
whatIf:
  en: Cordon both reserved nodes in the table. Does the pod fall back to `general`?
  zh-Hans: 在表格里封锁两个专用节点。Pod 会退而选择 `general` 吗？
  zh-Hant: 在表格裡封鎖兩個專用節點。Pod 會退而選擇 `general` 嗎？
