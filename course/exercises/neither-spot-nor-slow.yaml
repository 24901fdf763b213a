id: neither-spot-nor-slow
kind: fix
title:
  en: A pod on a node that was ruled out
  zh-Hans: Pod 去了本该排除的节点
  zh-Hant: Pod 去了本該排除的節點
topic: node-affinity
shows: [pods, labels, apply, terminal, cheat-sheet, verdicts]
lesson:
  en: |
    A **spot node** is a cheap cloud machine that the provider may take back at short notice. It is a bad place for a
    database.

    > The ledger database went down when a spot node was taken back. It should never have been there. Our manifest rules
    > out spot nodes, and slow disks too.

    This time the manifest is valid, and there is no error to read. A valid rule can still say something other than what
    its author meant.

    To find out what it says, compare what you expect with what happens:

    1. From the labels alone, decide which nodes should be refused.
    2. Look at the **Verdict** column. Which nodes pass that shouldn't?
    3. Select one of them, and read **Reasons**. Compare it with a node that is refused.

    Here, spot nodes have the label `billing=spot`, and nodes with slow disks have `disktype=hdd`.
  zh-Hans: |
    **竞价节点**（spot）是一种便宜的云主机，但云厂商随时可能把它收回，所以不适合运行数据库。

    > 一个竞价节点被收回，账本数据库跟着停了。它根本不该在那里：清单里已经排除了竞价节点，也排除了慢速磁盘。

    这次清单是合法的，没有报错可看。但规则合法，不代表它表达的就是作者想要的意思。

    要弄清它实际的意思，可以把预期和结果对照一下：

    1. 只看标签，判断哪些节点应该被排除。
    2. 再看**结果**列：哪些节点不该通过，却通过了？
    3. 选中其中一个，读一读**原因**，再和被排除的节点比一比。

    在这里，竞价节点带有标签 `billing=spot`，使用慢速磁盘的节点带有 `disktype=hdd`。
  zh-Hant: |
    **Spot 節點**是一種便宜的雲端主機，但雲端業者隨時可能把它收回，所以不適合執行資料庫。

    > 一個 Spot 節點被收回，帳本資料庫跟著停了。它根本不該在那裡：資訊清單裡已經排除了 Spot 節點，也排除了慢速磁碟。

    這次資訊清單是合法的，沒有錯誤訊息可看。但規則合法，不代表它表達的就是作者想要的意思。

    要弄清它實際的意思，可以把預期和結果對照一下：

    1. 只看標籤，判斷哪些節點應該被排除。
    2. 再看**結果**欄：哪些節點不該通過，卻通過了？
    3. 選取其中一個，讀一讀**原因**，再和被排除的節點比一比。

    在這裡，Spot 節點帶有標籤 `billing=spot`，使用慢速磁碟的節點帶有 `disktype=hdd`。
myth:
  en: A node must pass every entry of `nodeSelectorTerms`.
  zh-Hans: 节点必须满足 `nodeSelectorTerms` 里的每一项。
  zh-Hant: 節點必須符合 `nodeSelectorTerms` 裡的每一項。
truth:
  en: Passing any one of the terms is enough.
  zh-Hans: 只要满足其中任意一个条件组就够了。
  zh-Hant: 只要符合其中任何一個條件組就夠了。
nodes:
  node1: billing=spot disktype=ssd
  node2: billing=fixed disktype=hdd
  node3: billing=fixed disktype=ssd
  node4: billing=spot disktype=hdd
checks:
  - goal:
      en: Keep the pod off every node that has `billing=spot` or `disktype=hdd`. Let it run on any other node.
      zh-Hans: 让 Pod 避开所有带 `billing=spot` 或 `disktype=hdd` 的节点，其他节点都可以去。
      zh-Hant: 讓 Pod 避開所有帶 `billing=spot` 或 `disktype=hdd` 的節點，其他節點都可以去。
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
  - en: Each `- matchExpressions` starts a [term](term:term). How many terms are there, and how many must a node pass?
    zh-Hans: 每个 `- matchExpressions` 都是一个[条件组](term:term)的开头。这里有几个条件组？节点需要满足其中几个？
    zh-Hant: 每個 `- matchExpressions` 都是一個[條件組](term:term)的開頭。這裡有幾個條件組？節點需要符合其中幾個？
  - en: Delete the second `- matchExpressions:` line, so that both expressions are in one term.
    zh-Hans: 删掉第二个 `- matchExpressions:`，让两个表达式处在同一个条件组里。
    zh-Hant: 刪掉第二個 `- matchExpressions:`，讓兩個運算式位在同一個條件組裡。
alsoRight:
  - replace: {billing: disktype, disktype: billing, spot: hdd, hdd: spot}
mistakes:
  - spec: {affinity: null, nodeSelector: {billing: fixed, disktype: ssd}}
    message:
      en: That suits today's nodes, but it also refuses good nodes that have other values, or lack these labels. Rule out only the two bad values.
      zh-Hans: 这对现有的节点适用，却会把取值不同或没有这些标签的正常节点也排除掉。只排除那两个不想要的值就好。
      zh-Hant: 這對現有的節點適用，卻會把值不同或沒有這些標籤的正常節點也排除掉。只排除那兩個不想要的值就好。
  - replace: {"              - key: disktype\n                operator: NotIn\n                values: [hdd]\n": ""}
    message:
      en: Now a node with a slow disk passes. Keep both expressions, and put them in one term.
      zh-Hans: 现在使用慢速磁盘的节点也能通过了。两个表达式都要保留，并且放在同一个条件组里。
      zh-Hant: 現在使用慢速磁碟的節點也能通過了。兩個運算式都要保留，並且放在同一個條件組裡。
why:
  en: With two terms, the rule said “not spot, **or** not slow”. A spot node with an SSD passed the second term, and that was enough. In one term, it says “not spot, **and** not slow”.
  zh-Hans: 写成两个条件组，意思是“不是竞价节点，**或者**不是慢速磁盘”。装有 SSD 的竞价节点满足第二个条件组，于是就通过了。放进同一个条件组，意思才是“不是竞价节点，**而且**不是慢速磁盘”。
  zh-Hant: 寫成兩個條件組，意思是「不是 Spot 節點，**或者**不是慢速磁碟」。裝有 SSD 的 Spot 節點符合第二個條件組，於是就通過了。放進同一個條件組，意思才是「不是 Spot 節點，**而且**不是慢速磁碟」。
whatIf:
  en: Remove the `billing` label from `node1` in the table. It passes now, because `NotIn` also accepts a node without the label. So the rule protects you only if every spot node is labelled.
  zh-Hans: 在表格里删除 `node1` 的 `billing` 标签，它就能通过了，因为 `NotIn` 也接受没有这个标签的节点。可见，每个竞价节点都加了标签，这条规则才可靠。
  zh-Hant: 在表格裡刪除 `node1` 的 `billing` 標籤，它就能通過了，因為 `NotIn` 也接受沒有這個標籤的節點。可見，每個 Spot 節點都加了標籤，這條規則才可靠。
