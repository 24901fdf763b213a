id: preferences-task
kind: write
title:
  en: "Chapter task: rank nodes for a shop"
  zh-Hans: 本章任务：为网店的节点排名
  zh-Hant: 本章任務：替網路商店的節點排名
topic: preferences
shows: [labels, scores, cheat-sheet, verdicts]
recap:
  en: |
    - A [preference](term:preference) gives points to the nodes that match it, and rules no node out.
    - A node collects the [weight](term:weight) of every preference that it matches. Give the larger weight to what
      matters more.
    - A weight is from 1 to 100, so it can only add points. To rank some nodes last, give points to all the others.
    - Required rules come first. A node that they refuse gets no score.
    - `Exists` ignores the value, so it also matches `gpu=no`.
    - The largest total score always wins. The sum of weights is one input to it, and free room is another.
  zh-Hans: |
    - [软策略](term:preference)给满足条件的节点加分，不排除任何节点。
    - 节点每满足一条软策略，就加上那一条的[权重](term:weight)。越看重的条件，权重要越大。
    - 权重的范围是 1 到 100，只能加分，不能扣分。想让某些节点排在最后，就给其余所有节点加分。
    - 硬策略先起作用，被它排除的节点不参与打分。
    - `Exists` 不看值，所以 `gpu=no` 也算满足。
    - 胜出的永远是总分最高的节点。权重之和会影响总分，剩余资源也会。
  zh-Hant: |
    - [軟策略](term:preference)替符合條件的節點加分，不排除任何節點。
    - 節點每符合一條軟策略，就加上那一條的[權重](term:weight)。越重視的條件，權重要越大。
    - 權重的範圍是 1 到 100，只能加分，不能扣分。想讓某些節點排在最後，就替其餘所有節點加分。
    - 硬策略先起作用，被它排除的節點不參與評分。
    - `Exists` 不看值，所以 `gpu=no` 也算符合。
    - 勝出的永遠是總分最高的節點。權重總和會影響總分，剩餘資源也會。
lesson:
  en: |
    The pod `catalog` serves the product pages of an online shop. It must never run on a test machine, because those are
    wiped every night.

    Most customers live in the east, so being there matters most. An old spinning disk (`hdd`) slows the pages a little,
    and any other disk is fine. Even a slow page from far away is better than no page.
  zh-Hans: |
    `catalog` 这个 Pod 负责一家网店的商品页面。测试机器每晚都会清空，所以它绝不能在那里运行。

    大多数顾客在 east，离他们近是最要紧的。老式机械硬盘（`hdd`）会让页面慢一点，其他磁盘都没问题。不过，哪怕又远又慢，也比页面打不开强。
  zh-Hant: |
    `catalog` 這個 Pod 負責一家網路商店的商品頁面。測試機器每晚都會清空，所以它絕不能在那裡執行。

    大多數顧客在 east，離他們近是最重要的。傳統硬碟（`hdd`）會讓頁面慢一點，其他磁碟都沒問題。不過，就算又遠又慢，也比頁面打不開好。
nodes:
  node1: environment=test zone=east disktype=ssd
  node2: environment=production zone=west disktype=ssd
  node3: environment=production zone=east disktype=hdd
  node4: zone=east disktype=nvme
  node5: environment=staging zone=west disktype=hdd
checks:
  - goal:
      en: Keep the pod off nodes with `environment=test`. Allow every other node.
      zh-Hans: 让 Pod 避开 `environment=test` 的节点，其他节点都要可用。
      zh-Hant: 讓 Pod 避開 `environment=test` 的節點，其他節點都要可用。
    allowed: environment!=test
  - goal:
      en: Rank nodes with `zone=east` above all others, whatever their disks.
      zh-Hans: 不论磁盘如何，让 `zone=east` 的节点都排在其他节点前面。
      zh-Hant: 不論磁碟為何，讓 `zone=east` 的節點都排在其他節點前面。
    ranks: [zone=east, any]
  - goal:
      en: Where that leaves a tie, rank nodes with `disktype=hdd` below all others, even those with no `disktype` label.
      zh-Hans: 按上一条分不出先后时，让 `disktype=hdd` 的节点排在最后，连没有 `disktype` 标签的节点也要排在它前面。
      zh-Hant: 依上一條分不出先後時，讓 `disktype=hdd` 的節點排在最後，連沒有 `disktype` 標籤的節點也要排在它前面。
    ranks: ["zone=east,disktype!=hdd", zone=east, disktype!=hdd, any]
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: catalog
  spec:
    containers:
      - name: catalog
        image: example/catalog:7
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: catalog
  spec:
    containers:
      - name: catalog
        image: example/catalog:7
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: environment
                  operator: NotIn
                  values: [test]
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 70
            preference:
              matchExpressions:
                - key: zone
                  operator: In
                  values: [east]
          - weight: 30
            preference:
              matchExpressions:
                - key: disktype
                  operator: NotIn
                  values: [hdd]
alsoRight:
  - replace: {"weight: 70": "weight: 2", "weight: 30": "weight: 1"}
mistakes:
  - replace: {"weight: 70": "weight: 50", "weight: 30": "weight: 50"}
    message:
      en: With equal weights, `node3` (east, slow disk) ties with `node2` (west, fast disk). The zone matters more, so give it the larger weight.
      zh-Hans: 两个权重一样大，`node3`（east，慢速磁盘）和 `node2`（west，快速磁盘）就会同分。可用区更重要，请把它的权重调大。
      zh-Hant: 兩個權重一樣大，`node3`（east，慢速磁碟）和 `node2`（west，快速磁碟）就會同分。可用區比較重要，請把它的權重調大。
  - replace: {"weight: 70": "weight: 30", "weight: 30": "weight: 70"}
    message:
      en: The disk has the larger weight, so `node2` in the west beats `node3` in the east. Give the zone the larger weight.
      zh-Hans: 磁盘的权重更大，结果 west 的 `node2` 排到了 east 的 `node3` 前面。请让可用区的权重更大。
      zh-Hant: 磁碟的權重比較大，結果 west 的 `node2` 排到了 east 的 `node3` 前面。請讓可用區的權重比較大。
  - replace: {"NotIn\n                values: [hdd]": "In\n                values: [ssd, nvme]"}
    message:
      en: That lists only today's good disks. A node with a new kind of disk, or with no such label, would rank as low as a slow one. Name the value to avoid instead.
      zh-Hans: 这只列出了现有的好磁盘。新型磁盘的节点、没有这个标签的节点，都会和慢速磁盘排得一样低。请改成写出要避开的值。
      zh-Hant: 這只列出了現有的好磁碟。新型磁碟的節點、沒有這個標籤的節點，都會和慢速磁碟排得一樣低。請改成寫出要避開的值。
  - replace: {"NotIn\n                values: [hdd]": "In\n                values: [hdd]"}
    message:
      en: Even a small weight adds points, so this draws the pod to the slow disks. To rank them last, give the points to all the other nodes.
      zh-Hans: 权重再小也是加分，这样反而把 Pod 引向了慢速磁盘。想让它们排在最后，就要给其他所有节点加分。
      zh-Hant: 權重再小也是加分，這樣反而把 Pod 引向了慢速磁碟。想讓它們排在最後，就要替其他所有節點加分。
why:
  en: The required rule refuses `node1`. A weight can't take points away, so you avoid slow disks by giving points to every other node. With 70 for the zone and 30 for the disk, the sums are 100 for `node4`, 70 for `node3`, 30 for `node2` and 0 for `node5`.
  zh-Hans: 硬策略排除了 `node1`。权重只能加分，不能扣分，所以要避开慢速磁盘，就得给其他节点加分。以可用区 70、磁盘 30 为例，权重之和是：`node4` 100，`node3` 70，`node2` 30，`node5` 0。
  zh-Hant: 硬策略排除了 `node1`。權重只能加分，不能扣分，所以要避開慢速磁碟，就得替其他節點加分。以可用區 70、磁碟 30 為例，權重總和是：`node4` 100，`node3` 70，`node2` 30，`node5` 0。
whatIf:
  en: In the table, change the `zone` of `node4` to `west`. Does the pod take a slow disk in the east, or a fast one in the west?
  zh-Hans: 在表格里把 `node4` 的 `zone` 改成 `west`。Pod 会选 east 的慢速磁盘，还是 west 的快速磁盘？
  zh-Hant: 在表格裡把 `node4` 的 `zone` 改成 `west`。Pod 會選 east 的慢速磁碟，還是 west 的快速磁碟？
