id: keep-off
kind: write
title:
  en: Keep off some nodes
  zh-Hans: 避开某些节点
  zh-Hant: 避開某些節點
teaches:
  not-in:
    name: {en: NotIn, zh-Hans: NotIn, zh-Hant: NotIn}
    means:
      en: An operator that passes when the label has none of the listed values. It also passes when the label is absent.
      zh-Hans: 一种运算符：标签的值不在列表里就算满足；没有这个标签，同样算满足。
      zh-Hant: 一種運算子：標籤的值不在列表裡就算符合；沒有這個標籤，同樣算符合。
    words: [NotIn]
  exists:
    name: {en: Exists and DoesNotExist, zh-Hans: Exists 与 DoesNotExist, zh-Hant: Exists 與 DoesNotExist}
    means:
      en: Operators that ask only whether a label is there, whatever its value. They take no `values`.
      zh-Hans: 这两个运算符只看有没有这个标签，不管值是什么，因此不写 `values`。
      zh-Hant: 這兩個運算子只看有沒有這個標籤，不管值是什麼，因此不寫 `values`。
    words: [DoesNotExist, "`Exists`", "operator: Exists"]
lesson:
  en: |
    There is no node anti-affinity. To avoid nodes, use the two negative operators:

    | operator | passes a node that |
    |---|---|
    | `NotIn` | has another value, **or lacks the label** |
    | `DoesNotExist` | lacks the label |

    `DoesNotExist` and its opposite, `Exists`, take no `values`. They suit labels whose value is empty, like the one
    that marks the control plane.
  zh-Hans: |
    没有“节点反亲和性”这种字段。要避开节点，请使用两个否定操作符：

    | 操作符 | 放行的节点 |
    |---|---|
    | `NotIn` | 取值不在列表中，**或者没有该标签** |
    | `DoesNotExist` | 没有该标签 |

    `DoesNotExist` 和与之相反的 `Exists` 都不带 `values`。它们适合取值为空的标签，例如标记控制平面的那一个。
  zh-Hant: |
    沒有「節點反親和性」這種欄位。要避開節點，請使用兩個否定的運算子：

    | 運算子 | 放行的節點 |
    |---|---|
    | `NotIn` | 值不在清單中，**或是沒有該標籤** |
    | `DoesNotExist` | 沒有該標籤 |

    `DoesNotExist` 和與它相反的 `Exists` 都不帶 `values`。它們適合值為空的標籤，例如標示控制平面的那一個。
myth:
  en: "`node-role.kubernetes.io/master DoesNotExist` keeps a pod off the control plane."
  zh-Hans: "`node-role.kubernetes.io/master DoesNotExist` 能让 Pod 避开控制平面。"
  zh-Hant: "`node-role.kubernetes.io/master DoesNotExist` 能讓 Pod 避開控制平面。"
nodes:
  node1: node-role.kubernetes.io/control-plane=
  node2: environment=test
  node3: environment=production
  node4:
checks:
  - goal:
      en: The pod may run exactly where there is no `node-role.kubernetes.io/control-plane` label and `environment` is not `test`. A node with no `environment` is fine.
      zh-Hans: Pod 能且只能运行在没有 `node-role.kubernetes.io/control-plane` 标签、且 `environment` 不是 `test` 的节点上。没有 `environment` 标签的节点也可以。
      zh-Hant: Pod 可以且只能在沒有 `node-role.kubernetes.io/control-plane` 標籤、且 `environment` 不是 `test` 的節點上執行。沒有 `environment` 標籤的節點也可以。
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
  - en: The starter comes from an old tutorial. Compare its key with the label that `node1` really has.
    zh-Hans: 初始清单来自一篇旧教程。把它的键和 `node1` 实际的标签对照一下。
    zh-Hant: 初始的資訊清單來自一篇舊教學。把它的鍵和 `node1` 實際的標籤對照一下。
  - en: Both conditions must hold, so add `environment` `NotIn` `[test]` to the same `matchExpressions`.
    zh-Hans: 两个条件必须同时成立，所以要在同一个 `matchExpressions` 里加上 `environment` `NotIn` `[test]`。
    zh-Hant: 兩個條件必須同時成立，所以要在同一個 `matchExpressions` 裡加上 `environment` `NotIn` `[test]`。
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
      en: No node has the `master` label any more, so that rule excludes nothing. The label is now `control-plane`.
      zh-Hans: 现在的节点已经没有 `master` 标签，这条规则什么也排除不了。如今的标签是 `control-plane`。
      zh-Hant: 現在的節點已經沒有 `master` 標籤，這條規則什麼也排除不了。如今的標籤是 `control-plane`。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: node-role.kubernetes.io/control-plane, operator: DoesNotExist}]
              - matchExpressions: [{key: environment, operator: NotIn, values: [test]}]
    message:
      en: A node needs to match only one term, so each term lets in what the other keeps out. Use one term.
      zh-Hans: 节点只需满足其中一个条件组，于是这一组排除的节点又被另一组放了进来。请合并成一组。
      zh-Hant: 節點只需符合其中一個條件組，於是這一組排除的節點又被另一組放了進來。請合併成一組。
  - replace: {"NotIn": "In", "[test]": "[production]"}
    message:
      en: That also refuses a node with no `environment`, or with a new one. Say what to avoid, with `NotIn`.
      zh-Hans: 这样会把没有 `environment` 标签或取值不同的节点也拒之门外。请用 `NotIn` 写出要避开的值。
      zh-Hant: 這樣會把沒有 `environment` 標籤或是其他值的節點也擋在門外。請用 `NotIn` 寫出要避開的值。
why:
  en: "`DoesNotExist` refuses the control plane whatever its label's value. `NotIn` refuses only `test`, so the unlabelled `node4` passes."
  zh-Hans: 无论标签取什么值，`DoesNotExist` 都会排除控制平面。`NotIn` 只排除 `test`，所以没有标签的 `node4` 也能通过。
  zh-Hant: 不論標籤的值是什麼，`DoesNotExist` 都會排除控制平面。`NotIn` 只排除 `test`，所以沒有標籤的 `node4` 也能通過。
whatIf:
  en: Add a third expression, `environment` `Exists`. Which node drops out?
  zh-Hans: 再加一个表达式 `environment` `Exists`。哪个节点会被排除？
  zh-Hant: 再加一個運算式 `environment` `Exists`。哪個節點會被排除？
