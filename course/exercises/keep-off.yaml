id: keep-off
kind: write
title:
  en: Avoid nodes with NotIn and DoesNotExist
  zh-Hans: 用 NotIn 和 DoesNotExist 避开节点
  zh-Hant: 用 NotIn 和 DoesNotExist 避開節點
topic: node-affinity
shows: [labels, cheat-sheet, verdicts]
teaches:
  not-in:
    name: {en: NotIn, zh-Hans: NotIn, zh-Hant: NotIn}
    means:
      en: An operator that passes when the label has none of the listed values. It also passes when the label is absent.
      zh-Hans: 一种操作符：标签的值不在列表里就算满足；没有这个标签，同样算满足。
      zh-Hant: 一種運算子：標籤的值不在列表裡就算符合；沒有這個標籤，同樣算符合。
    words: [NotIn]
  exists:
    name: {en: Exists and DoesNotExist, zh-Hans: Exists 与 DoesNotExist, zh-Hant: Exists 與 DoesNotExist}
    means:
      en: Operators that ask only whether a label is there, whatever its value. They take no `values`.
      zh-Hans: 这两个操作符只看有没有这个标签，不管值是什么，因此不写 `values`。
      zh-Hant: 這兩個運算子只看有沒有這個標籤，不管值是什麼，因此不寫 `values`。
    words: [DoesNotExist, "`Exists`", "operator: Exists"]
lesson:
  en: |
    Sometimes it is easier to say where a pod must not go. This pod avoids slow disks (`disktype=hdd`), and any node
    that has a `repair` label:

    ```figure
    nodes:
      node-a: disktype=hdd
      node-b: disktype=ssd repair=fan
      node-c:
    place: web
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: disktype, operator: NotIn, values: [hdd]}
                  - {key: repair, operator: DoesNotExist}
    fits: [node-c]
    lands: [node-c]
    ```

    `node-a` has the slow disk, and `node-b` has the `repair` label. `node-c` has neither label, so it passes both
    tests. These are the two [expressions](term:expression):

    ```yaml
    - matchExpressions:
        - key: disktype
          operator: NotIn
          values: [hdd]
        - key: repair
          operator: DoesNotExist
    ```

    - **`NotIn`** passes a node whose value is not in the list. It also passes a node that lacks the label.
    - **`DoesNotExist`** passes only a node that lacks the label.
    - **`Exists`** is its opposite. It passes any node that has the label, whatever the value.

    The last two don't look at the value, so they take no `values` line. They also suit a label whose value is empty,
    such as the one that marks the [control plane](term:control-plane)'s node.

    The pod `api` should stay off that node, and off the test machines. Its rule comes from an old tutorial, and it
    rules out no node at all.
  zh-Hans: |
    有时候，说清 Pod 不能去哪里反而更容易。图中的 Pod 要避开慢速磁盘（`disktype=hdd`），也要避开所有带 `repair`（维修中）标签的节点：

    ```figure
    ```

    `node-a` 是慢速磁盘，`node-b` 带有 `repair` 标签。`node-c` 两个标签都没有，所以两项检查都通过了。这两个[表达式](term:expression)这样写：

    ```yaml
    - matchExpressions:
        - key: disktype
          operator: NotIn
          values: [hdd]
        - key: repair
          operator: DoesNotExist
    ```

    - **`NotIn`**：标签的值不在列表里就通过。节点没有这个标签，同样通过。
    - **`DoesNotExist`**：节点没有这个标签才通过。
    - **`Exists`**：正好相反，有这个标签就通过，值是什么都行。

    后两个操作符不看值，所以不写 `values`。有些标签的值是空的，比如[控制平面](term:control-plane)节点上的那个，用它们来检查正合适。

    `api` 这个 Pod 应当避开控制平面节点和测试机器。可它的规则抄自一篇旧教程，一个节点也没排除掉。
  zh-Hant: |
    有時候，說清楚 Pod 不能去哪裡反而比較容易。圖中的 Pod 要避開慢速磁碟（`disktype=hdd`），也要避開所有帶有 `repair`（維修中）標籤的節點：

    ```figure
    ```

    `node-a` 是慢速磁碟，`node-b` 帶有 `repair` 標籤。`node-c` 兩個標籤都沒有，所以兩項檢查都通過了。這兩個[運算式](term:expression)這樣寫：

    ```yaml
    - matchExpressions:
        - key: disktype
          operator: NotIn
          values: [hdd]
        - key: repair
          operator: DoesNotExist
    ```

    - **`NotIn`**：標籤的值不在列表裡就通過。節點沒有這個標籤，同樣通過。
    - **`DoesNotExist`**：節點沒有這個標籤才通過。
    - **`Exists`**：正好相反，有這個標籤就通過，值是什麼都可以。

    後兩個運算子不看值，所以不寫 `values`。有些標籤的值是空的，例如[控制平面](term:control-plane)節點上的那一個，用它們來檢查正好。

    `api` 這個 Pod 應該避開控制平面節點和測試機器。但它的規則抄自一篇舊教學，一個節點也沒排除掉。
myth:
  en: "`node-role.kubernetes.io/master DoesNotExist` keeps a pod off the control plane."
  zh-Hans: "`node-role.kubernetes.io/master DoesNotExist` 能让 Pod 避开控制平面。"
  zh-Hant: "`node-role.kubernetes.io/master DoesNotExist` 能讓 Pod 避開控制平面。"
truth:
  en: That node's label is now `node-role.kubernetes.io/control-plane`, so the old rule excludes nothing.
  zh-Hans: 控制平面节点的标签已经改成 `node-role.kubernetes.io/control-plane`，旧规则什么也排除不了。
  zh-Hant: 控制平面節點的標籤已經改成 `node-role.kubernetes.io/control-plane`，舊規則什麼也排除不了。
nodes:
  node1: node-role.kubernetes.io/control-plane=
  node2: environment=test
  node3: environment=production
  node4:
checks:
  - goal:
      en: Keep the pod off nodes with the label `node-role.kubernetes.io/control-plane`, and off nodes with `environment=test`. Allow every other node, even one with no `environment` label.
      zh-Hans: 让 Pod 避开带 `node-role.kubernetes.io/control-plane` 标签的节点，也避开 `environment=test` 的节点。其他节点都要可用，包括没有 `environment` 标签的。
      zh-Hant: 讓 Pod 避開帶有 `node-role.kubernetes.io/control-plane` 標籤的節點，也避開 `environment=test` 的節點。其他節點都要可用，包括沒有 `environment` 標籤的。
    allowed: "!node-role.kubernetes.io/control-plane,environment!=test"
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: api
  spec:
    containers:
      - name: api
        image: nginx:1.29
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: node-role.kubernetes.io/master
                  operator: DoesNotExist
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: api
  spec:
    containers:
      - name: api
        image: nginx:1.29
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: node-role.kubernetes.io/control-plane
                  operator: DoesNotExist
                - key: environment
                  operator: NotIn
                  values: [test]
hints:
  - en: Compare the key in the file with the label that `node1` really has. Their last words differ.
    zh-Hans: 把文件里的键和 `node1` 实际的标签对照一下，两者的结尾不一样。
    zh-Hant: 把檔案裡的鍵和 `node1` 實際的標籤對照一下，兩者的結尾不一樣。
  - en: Change `master` to `control-plane`. Then add a second expression to the same `matchExpressions`, with the key `environment`, the operator `NotIn` and the values `[test]`.
    zh-Hans: 把 `master` 改成 `control-plane`，再在同一个 `matchExpressions` 里加一个表达式：键是 `environment`，操作符是 `NotIn`，值是 `[test]`。
    zh-Hant: 把 `master` 改成 `control-plane`，再到同一個 `matchExpressions` 裡加一個運算式：鍵是 `environment`，運算子是 `NotIn`，值是 `[test]`。
alsoRight:
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: node-role.kubernetes.io/control-plane, operator: DoesNotExist}
                  - {key: environment, operator: DoesNotExist}
              - matchExpressions:
                  - {key: node-role.kubernetes.io/control-plane, operator: DoesNotExist}
                  - {key: environment, operator: NotIn, values: [test]}
mistakes:
  - replace: {"control-plane": "master"}
    message:
      en: No node has the old `master` label, so that expression passes them all. The key now ends in `control-plane`.
      zh-Hans: 没有节点还带着旧的 `master` 标签，所以每个节点都能通过这个表达式。现在的键以 `control-plane` 结尾。
      zh-Hant: 沒有節點還帶著舊的 `master` 標籤，所以每個節點都能通過這個運算式。現在的鍵以 `control-plane` 結尾。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: node-role.kubernetes.io/control-plane, operator: DoesNotExist}]
              - matchExpressions: [{key: environment, operator: NotIn, values: [test]}]
    message:
      en: You have written two terms, and a node needs to match only one. So `node1` gets in through the term about the environment, and `node2` through the other. Put both expressions in one term.
      zh-Hans: 你写成了两个条件组，而节点满足一组就能通过：`node1` 满足检查环境的那一组，`node2` 满足另一组。请把两个表达式放进同一组。
      zh-Hant: 你寫成了兩個條件組，而節點符合一組就能通過：`node1` 符合檢查環境的那一組，`node2` 符合另一組。請把兩個運算式放進同一組。
  - replace: {"NotIn": "In", "[test]": "[production]"}
    message:
      en: That also refuses `node4`, which has no `environment` label, and any node in a new environment. Name the value to avoid, with `NotIn`.
      zh-Hans: 这样会把没有 `environment` 标签的 `node4` 也排除掉，以后新增的环境同样用不了。请用 `NotIn` 写出要避开的值。
      zh-Hant: 這樣會把沒有 `environment` 標籤的 `node4` 也排除掉，日後新增的環境同樣不能用。請用 `NotIn` 寫出要避開的值。
why:
  en: "`DoesNotExist` refuses `node1`, which has the control plane's label. `NotIn` refuses `node2`, whose value is `test`. `node3` has another value and `node4` has no `environment` label, so both pass."
  zh-Hans: "`node1` 带有控制平面的标签，被 `DoesNotExist` 排除；`node2` 的值是 `test`，被 `NotIn` 排除。`node3` 是别的值，`node4` 没有 `environment` 标签，所以都能通过。"
  zh-Hant: "`node1` 帶有控制平面的標籤，被 `DoesNotExist` 排除；`node2` 的值是 `test`，被 `NotIn` 排除。`node3` 是別的值，`node4` 沒有 `environment` 標籤，所以都能通過。"
whatIf:
  en: Add a third expression, with the key `environment` and the operator `Exists`. Which node is now refused too?
  zh-Hans: 再加第三个表达式：键是 `environment`，操作符是 `Exists`。又有哪个节点被排除了？
  zh-Hant: 再加第三個運算式：鍵是 `environment`，運算子是 `Exists`。又有哪個節點被排除了？
