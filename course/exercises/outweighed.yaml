id: outweighed
kind: predict
title:
  en: The total score decides
  zh-Hans: 最终看的是总分
  zh-Hant: 最後看的是總分
topic: preferences
shows: [labels, resources, pods, scores, terminal, verdicts]
lesson:
  en: |
    Your favourite node does not always get the pod. **The node with the largest total score always wins**, and the sum
    of your weights is only one input to that total.

    Two [plugins](term:plugin) matter here:

    - `NodeAffinity` turns the sums of weights into points. The largest sum gets 200, and the others get their share:
      half that sum gets 100.
    - `NodeResourcesFit` gives up to 100 points for free room. If 90% of a node's CPU and memory would still be free
      with the pod on it, it gets 90.

    This pod gives the weight 10 to large nodes, and 8 to blue ones. `node-a` is large, but 70% of it is taken:

    ```figure
    nodes:
      node-a: size=large color=red cpu:10 memory:10Gi
      node-b: size=small color=blue cpu:10 memory:10Gi
    pods:
      mail: node:node-a cpu:7 memory:7Gi
    place: web cpu:1 memory:1Gi
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 10
              preference:
                matchExpressions:
                  - {key: size, operator: In, values: [large]}
            - weight: 8
              preference:
                matchExpressions:
                  - {key: color, operator: In, values: [blue]}
    fits: [node-a, node-b]
    lands: [node-b]
    ```

    | | `node-a` | `node-b` |
    |---|---|---|
    | Sum of weights | 10 | 8 |
    | Points for that sum | 200 | 160 |
    | Points for free room | 20 | 90 |

    `node-b` is 40 points behind on weights, and 70 ahead on room. The other plugins score both alike, so `node-b` has
    the larger total, and wins. With a sum of 5, it would be 100 behind on weights, and lose.

    Now work it out for `search`. The pod `reports` has [requested](term:request) three quarters of `node1`, and the
    other nodes are empty. After you answer, **Every plugin's score**, at the foot of the pane under the
    table, shows all the points.
  zh-Hans: |
    Pod 有时会落到权重之和较小的节点上。这是因为**胜出的永远是总分最高的节点**，而权重之和只是影响总分的因素之一。

    这一课要看两个[插件](term:plugin)：

    - `NodeAffinity` 把权重之和换算成分数：最大的得 200 分，其余按比例折算，比如只有它的一半，就得 100 分。
    - `NodeResourcesFit` 按剩余资源给分，最高 100 分：放上这个 Pod 后，CPU 和内存还剩 90%，就得 90 分。

    图中的 Pod 给大节点的权重是 10，给蓝色节点的是 8。`node-a` 是大节点，但资源已被占用 70%：

    ```figure
    ```

    | | `node-a` | `node-b` |
    |---|---|---|
    | 权重之和 | 10 | 8 |
    | 换算后的得分 | 200 | 160 |
    | 剩余资源的得分 | 20 | 90 |

    `node-b` 在权重上落后 40 分，在剩余资源上领先 70 分。其他插件给两者的分数相同，所以 `node-b` 总分更高，最终胜出。假如它的权重之和只有 5，在权重上就会落后 100 分，追不回来了。

    现在请你替 `search` 算一算。`reports` 的[资源请求](term:request)占了 `node1` 的四分之三，另外两个节点是空的。作答之后，可以在表格下方面板末尾的**各插件的得分**中看到每一项分数。
  zh-Hant: |
    Pod 有時會落到權重總和比較小的節點上。這是因為**勝出的永遠是總分最高的節點**，而權重總和只是影響總分的因素之一。

    這一課要看兩個[外掛](term:plugin)：

    - `NodeAffinity` 把權重總和換算成分數：最大的得 200 分，其餘依比例換算，例如只有它的一半，就得 100 分。
    - `NodeResourcesFit` 依剩餘資源給分，最高 100 分：放上這個 Pod 之後，CPU 和記憶體還剩 90%，就得 90 分。

    圖中的 Pod 給大型節點的權重是 10，給藍色節點的是 8。`node-a` 是大型節點，但資源已被佔用 70%：

    ```figure
    ```

    | | `node-a` | `node-b` |
    |---|---|---|
    | 權重總和 | 10 | 8 |
    | 換算後的分數 | 200 | 160 |
    | 剩餘資源的分數 | 20 | 90 |

    `node-b` 在權重上落後 40 分，在剩餘資源上領先 70 分。其他外掛給兩者的分數相同，所以 `node-b` 總分比較高，最後勝出。假如它的權重總和只有 5，在權重上就會落後 100 分，追不回來了。

    現在請你替 `search` 算一算。`reports` 的[資源請求](term:request)佔了 `node1` 的四分之三，另外兩個節點是空的。作答之後，可以在表格下方面板結尾的**各外掛的分數**看到每一項分數。
myth:
  en: The node with the highest sum of weights always wins.
  zh-Hans: 权重之和最高的节点一定胜出。
  zh-Hant: 權重總和最高的節點一定勝出。
truth:
  en: The node with the largest total score always wins, and the sum of weights is only one input to that total.
  zh-Hans: 胜出的永远是总分最高的节点，权重之和只是影响总分的因素之一。
  zh-Hant: 勝出的永遠是總分最高的節點，權重總和只是影響總分的因素之一。
nodes:
  node1: disktype=ssd zone=west cpu:4 memory:8Gi
  node2: disktype=hdd zone=east cpu:4 memory:8Gi
  node3: disktype=hdd zone=west cpu:4 memory:8Gi
pods:
  reports: app=reports node:node1 cpu:3 memory:6Gi
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: search
  spec:
    containers:
      - name: search
        image: nginx:1.29
        resources:
          requests: {cpu: 500m, memory: 1Gi}
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 51
            preference:
              matchExpressions:
                - key: disktype
                  operator: In
                  values: [ssd]
          - weight: 50
            preference:
              matchExpressions:
                - key: zone
                  operator: In
                  values: [east]
checks:
  - goal:
      en: Pick the node that the scheduler chooses for `search`.
      zh-Hans: 选出调度器会为 `search` 选择的节点。
      zh-Hant: 選出調度器會替 `search` 選擇的節點。
    pick: winner
solution: node2
hints:
  - en: The sums of weights are 51 for `node1`, 50 for `node2` and 0 for `node3`. As points, those are 200, 196 and 0.
    zh-Hans: 权重之和是：`node1` 51，`node2` 50，`node3` 0。换算成分数，分别是 200、196 和 0。
    zh-Hant: 權重總和是：`node1` 51，`node2` 50，`node3` 0。換算成分數，分別是 200、196 和 0。
  - en: With `search` on it, `node1` would have an eighth of its room free, which is 12 points. An empty node would have seven eighths, which is 87. Add up each node's two numbers.
    zh-Hans: 放上 `search` 后，`node1` 的资源只剩八分之一，得 12 分；空节点还剩八分之七，得 87 分。把每个节点的两项得分加起来比一比。
    zh-Hant: 放上 `search` 之後，`node1` 的資源只剩八分之一，得 12 分；空節點還剩八分之七，得 87 分。把每個節點的兩項分數加起來比一比。
mistakes:
  - answer: node1
    message:
      en: "`node1` has the largest sum of weights, but that puts it only 4 points ahead. Now add the points for free room."
      zh-Hans: "`node1` 的权重之和最大，但换算后只领先 4 分。再把剩余资源的得分加上看看。"
      zh-Hant: "`node1` 的權重總和最大，但換算後只領先 4 分。再把剩餘資源的分數加上去看看。"
  - answer: node3
    message:
      en: "`node3` has plenty of room, but it matches neither preference. Another node is just as empty, and matches one."
      zh-Hans: "`node3` 的剩余资源很多，却一条软策略也不满足。另一个节点和它一样空，还满足其中一条。"
      zh-Hant: "`node3` 的剩餘資源很多，卻一條軟策略也不符合。另一個節點和它一樣空，還符合其中一條。"
why:
  en: "`node1` gets 200 points for its weights and 12 for free room. `node2` gets 196 and 87. The other plugins score them alike, so the total of `node2` is 71 points larger, and it wins. A preference is never a guarantee. If the pod must have an SSD, write a required rule."
  zh-Hans: "`node1` 的权重换算成 200 分，剩余资源得 12 分；`node2` 则是 196 分和 87 分。其他插件给的分数相同，所以 `node2` 的总分高出 71 分，最终胜出。软策略不是保证；如果 Pod 非用 SSD 不可，请写成硬策略。"
  zh-Hant: "`node1` 的權重換算成 200 分，剩餘資源得 12 分；`node2` 則是 196 分和 87 分。其他外掛給的分數相同，所以 `node2` 的總分高出 71 分，最後勝出。軟策略不是保證；如果 Pod 非用 SSD 不可，請寫成硬策略。"
whatIf:
  en: In the terminal, delete both pods with `kubectl delete pod reports search`. Then create `search` again with `kubectl apply -f pod.yaml`. Now that all the nodes are empty, which has the largest total?
  zh-Hans: 在终端里运行 `kubectl delete pod reports search` 删除这两个 Pod，再用 `kubectl apply -f pod.yaml` 重新创建 `search`。这次节点全是空的，哪个总分最高？
  zh-Hant: 在終端機執行 `kubectl delete pod reports search` 刪除這兩個 Pod，再用 `kubectl apply -f pod.yaml` 重新建立 `search`。這次節點全是空的，哪一個總分最高？
