id: pack-or-spread
kind: predict
title:
  en: Pack pods onto fewer nodes
  zh-Hans: 把 Pod 集中到更少的节点上
  zh-Hant: 把 Pod 集中到更少的節點上
topic: profiles
shows: [pods, resources, verdicts, scores, scheduler]
view: steps
teaches:
  scheduler-config:
    name: {en: KubeSchedulerConfiguration, zh-Hans: 调度器配置（KubeSchedulerConfiguration）, zh-Hant: 調度器設定（KubeSchedulerConfiguration）}
    means:
      en: The file that the scheduler reads when it starts. It says which plugins run, and how they score. kubectl can't apply it.
      zh-Hans: 调度器启动时读取的文件，规定运行哪些插件、怎样打分。它不能用 kubectl 提交给集群。
      zh-Hant: 調度器啟動時讀取的檔案，規定執行哪些外掛、如何評分。它不能用 kubectl 套用到叢集。
    words: [KubeSchedulerConfiguration]
  packing:
    name: {en: packing (MostAllocated), zh-Hans: 装箱（MostAllocated）, zh-Hant: 裝箱（MostAllocated）}
    means:
      en: To send each pod to the fullest node that still has room, so that other nodes stay empty. The default, `LeastAllocated`, does the opposite.
      zh-Hans: 把 Pod 放到还放得下的节点中最满的那个，好让其他节点空出来。默认的 `LeastAllocated` 正好相反。
      zh-Hant: 把 Pod 放到還放得下的節點中最滿的那個，好讓其他節點空出來。預設的 `LeastAllocated` 剛好相反。
    words: [MostAllocated, LeastAllocated, 装箱, 裝箱]
lesson:
  en: |
    So far, the emptiest node has had the best [score](term:score). That spreads the load, but it leaves every node
    partly used. In a cloud you pay for each node, and can give back only those that you no longer need. So you may want the
    opposite: to fill one node before starting on the next. This is called **packing**, or bin packing.

    The [plugin](term:plugin) `NodeResourcesFit` can score either way:

    | Strategy | A node's points, out of 100 |
    |---|---|
    | `LeastAllocated`, the default | the share of its CPU and memory that would stay free |
    | `MostAllocated` | the share that would be requested |

    In the figure, the scheduler uses `MostAllocated`. With `blog` on it, `alpha` would be 75% full and `beta` 25%.

    ```figure
    nodes:
      alpha: cpu:8 memory:8Gi
      beta: cpu:8 memory:8Gi
    pods:
      wiki: node:alpha cpu:4 memory:4Gi
    objects: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
        - pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]
    place: blog cpu:2 memory:2Gi
    fits: [alpha, beta]
    lands: [alpha]
    ```

    `alpha` gets 75 points and `beta` 25, so `beta` stays empty. The [filters](term:filter) are as before: a node
    without enough room is still ruled out.

    A pod can't ask for this in its own rules. It is set in a **KubeSchedulerConfiguration**, a file that the scheduler
    reads when it starts. You will write one in the next exercise.

    The scheduler of this cluster uses `MostAllocated`. Look at the size of each node, as well as at what is requested.
  zh-Hans: |
    到目前为止，[得分](term:score)最高的总是最空的节点。这样负载是分散了，但每个节点都只用了一部分。在云上，每个节点都要花钱，只有用不着的节点才能退掉。所以有时我们想反过来：先把一个节点装满，再用下一个。这叫做**装箱**（bin packing）。

    `NodeResourcesFit` 这个[插件](term:plugin)支持这两种打分方式：

    | 策略 | 节点的得分（满分 100） |
    |---|---|
    | `LeastAllocated`（默认） | 放入 Pod 后，CPU 和内存还剩百分之多少 |
    | `MostAllocated` | 放入 Pod 后，已经被请求了百分之多少 |

    下图中，调度器使用 `MostAllocated`。放入 `blog` 之后，`alpha` 会用到 75%，`beta` 则是 25%。

    ```figure
    ```

    `alpha` 得 75 分，`beta` 得 25 分，于是 `beta` 继续空着。[过滤](term:filter)这一步没有变：放不下的节点照样会被排除。

    这种策略不能写在 Pod 自己的规则里，而要写在 **KubeSchedulerConfiguration** 里，也就是调度器启动时读取的配置文件。下一道练习就会让你写一个。

    这个集群的调度器使用 `MostAllocated`。除了已有的请求，也请留意每个节点的大小。
  zh-Hant: |
    到目前為止，[分數](term:score)最高的總是最空的節點。這樣負載是分散了，但每個節點都只用了一部分。在雲端，每個節點都要花錢，只有用不著的節點才能退掉。所以有時我們想反過來：先把一個節點裝滿，再用下一個。這叫做**裝箱**（bin packing）。

    `NodeResourcesFit` 這個[外掛](term:plugin)支援這兩種評分方式：

    | 策略 | 節點的分數（滿分 100） |
    |---|---|
    | `LeastAllocated`（預設） | 放入 Pod 後，CPU 和記憶體還剩百分之多少 |
    | `MostAllocated` | 放入 Pod 後，已經被請求了百分之多少 |

    下圖中，調度器使用 `MostAllocated`。放入 `blog` 之後，`alpha` 會用到 75%，`beta` 則是 25%。

    ```figure
    ```

    `alpha` 得 75 分，`beta` 得 25 分，於是 `beta` 繼續空著。[過濾](term:filter)這一步沒有變：放不下的節點照樣會被排除。

    這種策略不能寫在 Pod 自己的規則裡，而要寫在 **KubeSchedulerConfiguration** 裡，也就是調度器啟動時讀取的設定檔。下一個練習就會讓你寫一個。

    這個叢集的調度器使用 `MostAllocated`。除了已有的請求，也請留意每個節點的大小。
myth:
  en: The scheduler fills one node before it starts on the next.
  zh-Hans: 调度器会先把一个节点装满，再用下一个。
  zh-Hant: 調度器會先把一個節點裝滿，再用下一個。
truth:
  en: By default it prefers the emptiest node. It packs only when it is configured to.
  zh-Hans: 默认情况下它更喜欢最空的节点，只有专门配置之后才会装箱。
  zh-Hant: 預設情況下它比較喜歡最空的節點，只有專門設定之後才會裝箱。
nodes:
  node1: cpu:8 memory:8Gi
  node2: cpu:16 memory:16Gi
  node3: cpu:4 memory:4Gi
  node4: cpu:8 memory:8Gi
pods:
  builds: app=builds node:node1 cpu:7 memory:7Gi
  db: app=db node:node2 cpu:8 memory:8Gi
  mail: app=mail node:node3 cpu:1 memory:1Gi
objects: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
    - pluginConfig:
        - name: NodeResourcesFit
          args:
            scoringStrategy:
              type: MostAllocated
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: report
  spec:
    containers:
      - name: report
        image: nginx:1.29
        resources:
          requests: {cpu: "2", memory: 2Gi}
checks:
  - goal:
      en: Pick the node that gets `report`.
      zh-Hans: 选出 `report` 会被调度到的节点。
      zh-Hant: 選出 `report` 會被調度到的節點。
    pick: winner
solution: node3
hints:
  - en: First rule out any node that doesn't have 2 CPUs and 2Gi left.
    zh-Hans: 先排除剩余资源不到 2 个 CPU 和 2Gi 的节点。
    zh-Hant: 先排除剩餘資源不到 2 個 CPU 和 2Gi 的節點。
  - en: For each of the others, add the 2 CPUs of `report` to what is requested, and divide by the node's size. For `node2` that is 10 of 16.
    zh-Hans: 对其余每个节点，用已有的请求加上 `report` 的 2 个 CPU，再除以节点的总量。比如 `node2` 是 16 个里用掉 10 个。
    zh-Hant: 對其餘每個節點，用已有的請求加上 `report` 的 2 個 CPU，再除以節點的總量。例如 `node2` 是 16 個裡用掉 10 個。
mistakes:
  - answer: node1
    message:
      en: "`node1` is the fullest, but it has only 1 CPU left. A node that fails a filter gets no score."
      zh-Hans: "`node1` 确实最满，但它只剩 1 个 CPU。没通过过滤的节点不参与打分。"
      zh-Hant: "`node1` 確實最滿，但它只剩 1 個 CPU。沒通過過濾的節點不參與評分。"
  - answer: node2
    message:
      en: "`node2` is half full now, but the score counts the new pod too. The same 2 CPUs fill a much larger share of a small node."
      zh-Hans: "`node2` 现在用了一半，但打分时要把新的 Pod 也算进去。同样是 2 个 CPU，在小节点上占的比例要大得多。"
      zh-Hant: "`node2` 現在用了一半，但評分時要把新的 Pod 也算進去。同樣是 2 個 CPU，在小節點上占的比例要大得多。"
  - answer: node4
    message:
      en: The empty node would win by default. With `MostAllocated`, it has the lowest score.
      zh-Hans: 默认情况下，胜出的确实是这个空节点。但使用 `MostAllocated` 时，它的得分最低。
      zh-Hant: 預設情況下，勝出的確實是這個空節點。但使用 `MostAllocated` 時，它的分數最低。
why:
  en: "`node1` has no room. With `report` on it, `node2` would be 62% full, `node3` 75% and `node4` 25%, so `node3` wins. `node4` stays empty, and could be given back. Packing has a price: when a full node fails, more pods are lost at once."
  zh-Hans: "`node1` 放不下。放入 `report` 之后，`node2` 会用到 62%，`node3` 是 75%，`node4` 是 25%，所以 `node3` 胜出。`node4` 仍然空着，可以退掉。装箱也有代价：装满的节点一出故障，同时受影响的 Pod 就更多。"
  zh-Hant: "`node1` 放不下。放入 `report` 之後，`node2` 會用到 62%，`node3` 是 75%，`node4` 是 25%，所以 `node3` 勝出。`node4` 仍然空著，可以退掉。裝箱也有代價：裝滿的節點一故障，同時受影響的 Pod 就更多。"
whatIf:
  en: Work it out for `LeastAllocated`, where a node's points are the share that stays free. Which node wins then, and how many nodes are in use afterwards?
  zh-Hans: 再按 `LeastAllocated` 算一遍，这时的得分是剩余资源的比例。哪个节点会胜出？之后一共用到了几个节点？
  zh-Hant: 再依 `LeastAllocated` 算一次，這時的分數是剩餘資源的比例。哪個節點會勝出？之後一共用到了幾個節點？
