id: neither-spot-nor-slow
kind: fix
title:
  en: Ruled out, and there anyway
  zh-Hans: 明明排除了，却还是去了
  zh-Hant: 明明排除了，卻還是去了
lesson:
  en: |
    **The report:** “The ledger went down when a spot node was taken back. It should never have been there. We rule out
    spot nodes, and slow disks too.”

    Both rules are in the manifest, and it is valid. When a pod lands where it shouldn't, select that node in the table
    and read why it passed.
  zh-Hans: |
    **故障报告：**“一个竞价节点被回收，账本服务跟着挂了。它根本不该在那里：我们已经排除了竞价节点，也排除了慢速磁盘。”

    两条规则都写在清单里，清单也没有语法问题。当 Pod 落在不该去的地方时，请在表格里选中那个节点，看看它为什么能通过。
  zh-Hant: |
    **問題回報：**「一個 Spot 節點被收回，帳本服務就跟著掛了。它根本不該在那裡：我們已經排除了 Spot 節點，也排除了慢速磁碟。」

    兩條規則都寫在 YAML 裡，語法也沒有問題。當 Pod 落在不該去的地方時，請在表格裡選取那個節點，看看它為什麼能通過。
myth:
  en: A node must pass every entry of `nodeSelectorTerms`.
  zh-Hans: 节点必须满足 `nodeSelectorTerms` 里的每一项。
  zh-Hant: 節點必須符合 `nodeSelectorTerms` 裡的每一項。
nodes:
  node1: billing=spot disktype=ssd
  node2: billing=fixed disktype=hdd
  node3: billing=fixed disktype=ssd
  node4: billing=spot disktype=hdd
checks:
  - goal:
      en: The pod may run on any node, except where `billing=spot` or `disktype=hdd`.
      zh-Hans: 除了 `billing=spot` 或 `disktype=hdd` 的节点，Pod 可以运行在任何节点上。
      zh-Hant: 除了 `billing=spot` 或 `disktype=hdd` 的節點，Pod 可以在任何節點上執行。
    allowed: billing!=spot,disktype!=hdd
starter:
  replace: {"              - key: disktype": "          - matchExpressions:\n              - key: disktype"}
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: ledger
  spec:
    containers:
      - name: ledger
        image: postgres:17
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: billing
                  operator: NotIn
                  values: [spot]
                - key: disktype
                  operator: NotIn
                  values: [hdd]
hints:
  - en: How many terms are there, and how many must a node pass?
    zh-Hans: 这里有几个条件组？节点需要满足其中几个？
    zh-Hant: 這裡有幾個條件組？節點需要符合其中幾個？
  - en: Delete the second `- matchExpressions:` line, so that both expressions are in one term.
    zh-Hans: 删掉第二个 `- matchExpressions:`，让两个表达式处在同一个条件组里。
    zh-Hant: 刪掉第二個 `- matchExpressions:`，讓兩個運算式位在同一個條件組裡。
alsoRight:
  - replace: {billing: disktype, disktype: billing, spot: hdd, hdd: spot}
mistakes:
  - spec: {affinity: null, nodeSelector: {billing: fixed, disktype: ssd}}
    message:
      en: That suits today's nodes, but shuts out good ones with other values, or without these labels. Rule out only the two bad values.
      zh-Hans: 这对现有节点适用，却会挡掉取值不同或没有这些标签的好节点。只排除那两个不好的值就行。
      zh-Hant: 這對現有的節點適用，卻會擋掉值不同或沒有這些標籤的好節點。只排除那兩個不好的值就好。
  - replace: {"              - key: disktype\n                operator: NotIn\n                values: [hdd]\n": ""}
    message:
      en: A node with a slow disk still gets through. Both expressions must hold, in one term.
      zh-Hans: 慢速磁盘的节点仍然能通过。两个表达式必须同时成立，也就是放在同一个条件组里。
      zh-Hant: 慢速磁碟的節點仍然能通過。兩個運算式必須同時成立，也就是放在同一個條件組裡。
why:
  en: Terms are alternatives, so the spot node got in through the term about disks. Inside one term every expression must hold, and either bad label is enough to refuse a node.
  zh-Hans: 各个条件组之间是“或”的关系，竞价节点正是从关于磁盘的那个条件组进来的。同一个条件组里的表达式必须全部成立，所以任何一个不好的标签都足以拒绝节点。
  zh-Hant: 各個條件組之間是「或」的關係，Spot 節點正是從關於磁碟的那個條件組進來的。同一個條件組裡的運算式必須全部成立，所以任何一個不好的標籤都足以拒絕節點。
whatIf:
  en: Remove the `billing` label from `node1`. `NotIn` lets it in, so an unlabelled spot node would still get the ledger.
  zh-Hans: 删除 `node1` 的 `billing` 标签。`NotIn` 会放它通过，可见漏打标签的竞价节点仍可能接到账本服务。
  zh-Hant: 移除 `node1` 的 `billing` 標籤。`NotIn` 會放它通過，可見漏加標籤的 Spot 節點仍可能接到帳本服務。
