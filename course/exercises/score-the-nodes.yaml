id: score-the-nodes
kind: predict
title:
  en: "Score: which node wins?"
  zh-Hans: 打分：哪个节点胜出？
  zh-Hant: 評分：哪個節點勝出？
teaches:
  score:
    name: {en: score, zh-Hans: 打分（优选）, zh-Hant: 評分（優選）}
    means:
      en: The scheduler's second step. Each node that passed the filters gets points, and the highest total wins. A tie is broken at random.
      zh-Hans: 调度的第二步：给通过过滤的节点打分，总分最高的胜出；分数相同则随机选一个。
      zh-Hant: 調度的第二步：替通過過濾的節點評分，總分最高的勝出；同分則隨機選一個。
    words: [score, scores, scored, scoring, 打分, 得分, 評分]
  plugin:
    name: {en: plugin, zh-Hans: 插件, zh-Hant: 外掛}
    means:
      en: One part of the scheduler, which looks after one concern, such as free CPU and memory. A plugin can filter, give points, or do both.
      zh-Hans: 调度器的一个组成部分，只管一件事，比如剩余的 CPU 和内存。插件可以参与过滤、打分，或两者都参与。
      zh-Hant: 調度器的一個組成部分，只管一件事，例如剩餘的 CPU 與記憶體。外掛可以參與過濾、評分，或兩者都參與。
    words: [plugin, plugins, 插件, 外掛]
  bind:
    name: {en: bind, zh-Hans: 绑定, zh-Hant: 綁定}
    means:
      en: The scheduler's last step. It writes the name of the chosen node into the pod.
      zh-Hans: 调度的最后一步：把选中节点的名字写进 Pod。
      zh-Hant: 調度的最後一步：把選中節點的名稱寫進 Pod。
    words: [bind, binds, 绑定, 綁定]
shows: [pods, resources, verdicts]
view: steps
lesson:
  en: |
    Often several nodes have room for a pod, and the scheduler must choose one.

    In the figure, `blog` [requests](term:request) 2 CPUs. Each node has 8. `node-a` has 1 left, `node-b` has 3 and `node-c` has 6.

    ```figure
    nodes:
      node-a: cpu:8 memory:8Gi
      node-b: cpu:8 memory:8Gi
      node-c: cpu:8 memory:8Gi
    pods:
      chat: node:node-a cpu:7 memory:7Gi
      wiki: node:node-b cpu:5 memory:5Gi
      news: node:node-c cpu:2 memory:2Gi
    place: blog cpu:2 memory:2Gi
    fits: [node-b, node-c]
    lands: [node-c]
    ```

    `node-a` is ruled out. The other two have room, and `node-c` wins because more of it stays free.

    The scheduler places a pod in three steps:

    1. [Filter](term:filter): rule out the nodes that can't take the pod.
    2. **Score**: give points to the nodes that remain. The highest total wins, and a tie is broken at random.
    3. **Bind**: write the winner's name into the pod. That node then starts it.

    The points come from **plugins**: parts of the scheduler that each judge one thing. The one that decides here gives more
    points to a node that would keep a larger share of its CPU and memory free.

    Now it is the turn of `web`. After you answer, the **Steps** view replays the scheduler's decision, one step at a time.
  zh-Hans: |
    放得下 Pod 的节点往往不止一个，调度器得从中选出一个。

    下图中，`blog` [请求](term:request)了 2 个 CPU。每个节点都有 8 个 CPU，`node-a` 还剩 1 个，`node-b` 剩 3 个，`node-c` 剩 6 个。

    ```figure
    ```

    `node-a` 被排除了。另外两个都放得下，而 `node-c` 的剩余资源更多，所以它胜出。

    调度一个 Pod，一共分三步：

    1. [过滤](term:filter)：排除不能接收这个 Pod 的节点。
    2. **打分**（也叫优选）：给剩下的节点打分，总分最高的胜出；分数相同就随机选一个。
    3. **绑定**：把胜出节点的名字写进 Pod，随后由这个节点启动它。

    分数是各个**插件**给的。插件是调度器的组成部分，每个只管一件事。这里起决定作用的插件看的是：放入 Pod 之后，节点的 CPU 和内存还剩多大比例。剩得越多，得分越高。

    现在轮到 `web` 了。提交答案后，**逐步演示**会把调度器的决定一步一步重放给你看。
  zh-Hant: |
    放得下 Pod 的節點往往不只一個，調度器得從中選出一個。

    下圖中，`blog` [請求](term:request)了 2 個 CPU。每個節點都有 8 個 CPU，`node-a` 還剩 1 個，`node-b` 剩 3 個，`node-c` 剩 6 個。

    ```figure
    ```

    `node-a` 被排除了。另外兩個都放得下，而 `node-c` 的剩餘資源比較多，所以由它勝出。

    調度一個 Pod，一共分三步：

    1. [過濾](term:filter)：排除不能接收這個 Pod 的節點。
    2. **評分**（也稱優選）：替剩下的節點評分，總分最高的勝出；同分就隨機選一個。
    3. **綁定**：把勝出節點的名稱寫進 Pod，接著由這個節點啟動它。

    分數是各個**外掛**（plugin）給的。外掛是調度器的組成部分，每個只管一件事。這裡決定勝負的外掛看的是：放入 Pod 之後，節點的 CPU 與記憶體還剩多少比例。剩得越多，分數越高。

    現在輪到 `web` 了。送出答案後，**逐步示範**會把調度器的決定一步一步重播給你看。
myth:
  en: The scheduler always picks the node with the fewest pods.
  zh-Hans: 调度器总是选 Pod 最少的节点。
  zh-Hant: 調度器總是選 Pod 最少的節點。
truth:
  en: It picks the highest score, and a node with two small pods can beat a node with one large pod.
  zh-Hans: 它选的是总分最高的节点，有两个小 Pod 的节点可以胜过只有一个大 Pod 的节点。
  zh-Hant: 它選的是總分最高的節點，有兩個小 Pod 的節點可以勝過只有一個大 Pod 的節點。
nodes:
  node1: cpu:4 memory:8Gi
  node2: cpu:4 memory:8Gi
  node3: cpu:4 memory:8Gi
pods:
  db: node:node1 cpu:2 memory:4Gi
  mail: node:node2 cpu:500m memory:1Gi
  cache: node:node2 cpu:500m memory:1Gi
  video: node:node3 cpu:4 memory:4Gi
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
  spec:
    containers:
      - name: main
        image: nginx:1.29
        resources:
          requests:
            cpu: 1
            memory: 2Gi
checks:
  - goal:
      en: Pick the one node that the scheduler chooses for `web`.
      zh-Hans: 调度器会把 `web` 放到哪个节点上？请选出来。
      zh-Hant: 調度器會把 `web` 放到哪個節點上？請選出來。
    pick: winner
solution: node2
hints:
  - en: Filter first. `web` needs 1 CPU and 2Gi of memory, and one node has no CPU left.
    zh-Hans: 先过滤：`web` 需要 1 个 CPU 和 2Gi 内存，而有一个节点已经没有剩余的 CPU 了。
    zh-Hant: 先過濾：`web` 需要 1 個 CPU 與 2Gi 記憶體，而有一個節點已經沒有剩餘的 CPU 了。
  - en: Then score. The other two nodes are the same size, so pick the one on which less is already requested.
    zh-Hans: 再打分：另外两个节点一样大，已请求的资源更少的那个会胜出。
    zh-Hant: 再評分：另外兩個節點一樣大，已請求的資源比較少的那個會勝出。
mistakes:
  - answer: node1
    message:
      en: "`node1` has room, and runs only one pod. But that pod requests half of the node, while the two pods on `node2` request only a quarter of theirs."
      zh-Hans: "`node1` 放得下，上面也只有一个 Pod。但这个 Pod 请求了节点一半的资源，而 `node2` 上的两个 Pod 加起来只请求了四分之一。"
      zh-Hant: "`node1` 放得下，上面也只有一個 Pod。但這個 Pod 請求了節點一半的資源，而 `node2` 上的兩個 Pod 加起來只請求了四分之一。"
  - answer: node3
    message:
      en: All 4 CPUs of `node3` are already requested. The filter rules it out, so it gets no score at all.
      zh-Hans: "`node3` 的 4 个 CPU 都已经被请求完了。它在过滤时就被排除，不会参加打分。"
      zh-Hant: "`node3` 的 4 個 CPU 都已經被請求完了。它在過濾時就被排除，不會參加評分。"
why:
  en: The filter rules out `node3`, which has no CPU left. With `web` added, `node1` would keep a quarter of its CPU and memory free, and `node2` would keep half. So `node2` scores higher, and the scheduler binds `web` to it. In the table, the **Verdict** column shows each node's total score.
  zh-Hans: "`node3` 没有剩余的 CPU，在过滤时被排除。放入 `web` 之后，`node1` 的 CPU 和内存只剩四分之一，`node2` 还剩一半。所以 `node2` 得分更高，调度器把 `web` 绑定到了它上面。各节点的总分，可以在表格的**结果**列里看到。"
  zh-Hant: "`node3` 沒有剩餘的 CPU，在過濾時被排除。放入 `web` 之後，`node1` 的 CPU 與記憶體只剩四分之一，`node2` 還剩一半。所以 `node2` 的分數比較高，調度器把 `web` 綁定到它上面。各節點的總分，可以在表格的**結果**欄裡看到。"
whatIf:
  en: "In the editor, change `cpu: 1` to `cpu: 3`, and go through **Steps** again. Only `node2` passes the filter now, so it wins with nobody to beat."
  zh-Hans: "在编辑器里把 `cpu: 1` 改成 `cpu: 3`，再看一遍**逐步演示**。这次只有 `node2` 通过过滤，不用比分数就直接胜出。"
  zh-Hant: "在編輯器裡把 `cpu: 1` 改成 `cpu: 3`，再看一遍**逐步示範**。這次只有 `node2` 通過過濾，不必比分數就直接勝出。"
