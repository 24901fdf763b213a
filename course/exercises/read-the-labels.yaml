id: read-the-labels
kind: predict
title:
  en: Think like the scheduler
  zh-Hans: 像调度器一样思考
  zh-Hant: 像調度器一樣思考
teaches:
  zone:
    name: {en: zone, zh-Hans: 可用区, zh-Hant: 可用區}
    means:
      en: A group of machines that can fail together, such as one data centre. The scheduler knows of it only through a label.
      zh-Hans: 可能同时出故障的一组机器，比如一个机房。调度器只能通过标签知道节点在哪个可用区。
      zh-Hant: 可能同時故障的一組機器，例如一座機房。調度器只能透過標籤知道節點在哪個可用區。
    words: [zone, zones, 可用区, 可用區]
lesson:
  en: |
    The scheduler starts by **filtering**: it drops every node that the pod can't use. A pod's `nodeSelector` is the
    simplest filter. A node passes if it has **every** label listed there, with the same value. It may have any others
    as well.

    Pods have labels too, under `metadata`. Read the manifest, decide which lines matter, and pick nodes in the table.
  zh-Hans: |
    调度器的第一步是**过滤**：排除 Pod 不能使用的所有节点。Pod 的 `nodeSelector` 是最简单的过滤条件：节点必须具备其中列出的**每一个**标签，且取值相同。节点有其他标签也无妨。

    Pod 自己也有标签，写在 `metadata` 下。请阅读清单，判断哪几行起作用，然后在表格里选出节点。
  zh-Hant: |
    調度器的第一步是**過濾**：排除 Pod 不能使用的所有節點。Pod 的 `nodeSelector` 是最簡單的過濾條件：節點必須具備其中列出的**每一個**標籤，而且值要相同。節點另外有別的標籤也沒關係。

    Pod 自己也有標籤，寫在 `metadata` 底下。請閱讀 YAML，判斷哪幾行有作用，再到表格裡選出節點。
myth:
  en: A node has to match the pod's own labels too.
  zh-Hans: 节点还必须匹配 Pod 自身的标签。
  zh-Hant: 節點還必須符合 Pod 本身的標籤。
nodes:
  node1: zone=east disktype=ssd env=test
  node2: zone=east disktype=hdd env=test
  node3: zone=west disktype=ssd env=test
  node4: zone=east disktype=ssd env=production
  node5: zone=east
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: shop
    labels: {env: test}
  spec:
    containers:
      - name: shop
        image: nginx:1.29
    nodeSelector:
      zone: east
      disktype: ssd
checks:
  - goal:
      en: Pick every node that could take `shop`.
      zh-Hans: 选出所有能接收 `shop` 的节点。
      zh-Hant: 選出所有能接收 `shop` 的節點。
    pick: feasible
solution: node1 node4
hints:
  - en: Only the two lines under `nodeSelector` say anything about nodes.
    zh-Hans: 只有 `nodeSelector` 下的两行是对节点的要求。
    zh-Hant: 只有 `nodeSelector` 底下那兩行是對節點的要求。
  - en: Look for rows with both `east` and `ssd`.
    zh-Hans: 找出同时具有 `east` 和 `ssd` 的节点。
    zh-Hant: 找出同時具有 `east` 與 `ssd` 的節點。
mistakes:
  - answer: node1
    message:
      en: "`env: test` describes the pod. It asks nothing of the node."
      zh-Hans: "`env: test` 描述的是 Pod 自己，对节点没有任何要求。"
      zh-Hant: "`env: test` 描述的是 Pod 本身，對節點沒有任何要求。"
  - answer: node1 node2 node3 node4 node5
    message:
      en: One matching label isn't enough. A node needs all that the `nodeSelector` lists.
      zh-Hans: 只匹配一个标签还不够，`nodeSelector` 列出的标签节点必须全部具备。
      zh-Hant: 只符合一個標籤還不夠，`nodeSelector` 列出的標籤，節點必須全部具備。
  - answer: node1 node4 node5
    message:
      en: "`node5` has no `disktype` label, and a missing label is not a match."
      zh-Hans: "`node5` 没有 `disktype` 标签，缺少标签不算匹配。"
      zh-Hant: "`node5` 沒有 `disktype` 標籤，缺少標籤不算符合。"
why:
  en: Only `node1` and `node4` have both `zone=east` and `disktype=ssd`. The pod's own label, `env=test`, is for others to find the pod by, and a `nodeSelector` never looks at it.
  zh-Hans: 只有 `node1` 和 `node4` 同时具有 `zone=east` 和 `disktype=ssd`。Pod 自身的标签 `env=test` 是供别人查找它用的，`nodeSelector` 从不理会。
  zh-Hant: 只有 `node1` 與 `node4` 同時具有 `zone=east` 和 `disktype=ssd`。Pod 本身的標籤 `env=test` 是給別人找它用的，`nodeSelector` 完全不會看。
whatIf:
  en: Run `kubectl get nodes -l zone=east,disktype=ssd`. The comma means “and”, so you get the same two nodes.
  zh-Hans: 运行 `kubectl get nodes -l zone=east,disktype=ssd`。逗号表示“并且”，所以得到的正是这两个节点。
  zh-Hant: 執行 `kubectl get nodes -l zone=east,disktype=ssd`。逗號代表「而且」，所以得到的正是這兩個節點。
