id: apart-if-possible
kind: fix
title:
  en: Preferred anti-affinity
  zh-Hans: Pod 反亲和性的软策略
  zh-Hant: Pod 反親和性的軟策略
topic: pod-affinity
shows: [labels, pods, map, cheat-sheet, verdicts]
view: map
lesson:
  en: |
    Required [anti-affinity](term:anti-affinity) leaves [replicas](term:replica) Pending when there are more replicas
    than domains. For many apps, it is better to share a node than not to run. Then make the rule a
    [preference](term:preference).

    This one goes under `affinity` in the pod template. It says: “If you can, keep me out of racks that hold a pod
    labelled `app=shop`.”

    ```yaml
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 40
          podAffinityTerm:
            labelSelector:
              matchLabels: {app: shop}
            topologyKey: rack
    ```

    The shape is that of preferred pod affinity. The inner field is called `podAffinityTerm` here too, with no “Anti” in
    its name.

    In the figure, three replicas of `shop` have this preference, and there are two racks.

    ```figure
    nodes:
      alpha: rack=a cpu:8
      beta: rack=b cpu:4
    place: shop cpu:1
    replicas: 3
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 40
              podAffinityTerm:
                labelSelector:
                  matchLabels: {app: shop}
                topologyKey: rack
    fits: [alpha, beta]
    lands: [alpha, alpha, beta]
    ```

    The first replica takes `alpha`. That lowers the score of rack `a`, so the second goes to `beta`. For the third,
    each rack holds one replica, so the preference favours neither. It still runs, on `alpha`, which has more free CPU.

    So each matching pod counts against every node in its domain, but no node is ruled out.

    Your Deployment has four replicas and a required rule of one per node. There are only three nodes, so one replica is
    Pending.
  zh-Hans: |
    [反亲和性](term:anti-affinity)用硬策略时，[副本](term:replica)一旦比拓扑域多，多出来的就只能 Pending。对很多应用来说，共用节点总比运行不了好，这时就该改用[软策略](term:preference)。

    下面这条规则写在 Pod 模板的 `affinity` 下，意思是：“尽量别把我放到已有 `app=shop` Pod 的机架。”

    ```yaml
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 40
          podAffinityTerm:
            labelSelector:
              matchLabels: {app: shop}
            topologyKey: rack
    ```

    写法和 Pod 亲和性的软策略相同。注意里层的字段仍然叫 `podAffinityTerm`，名字里没有 Anti。

    下图中，`shop` 的三个副本都带有这条软策略，机架有两个。

    ```figure
    ```

    第一个副本去了 `alpha`。机架 `a` 的得分因此降低，第二个副本去了 `beta`。轮到第三个时，两个机架各有一个副本，软策略分不出高下。它照样能运行，去了剩余 CPU 更多的 `alpha`。

    也就是说，每有一个匹配的 Pod，它所在拓扑域的所有节点就扣一次分，但任何节点都不会被排除。

    你的 Deployment 有四个副本，硬策略要求每个节点最多一个。可是节点只有三个，所以有一个副本一直 Pending。
  zh-Hant: |
    [反親和性](term:anti-affinity)用硬策略時，[副本](term:replica)一旦比拓撲域多，多出來的就只能 Pending。對很多應用程式來說，共用節點總比無法執行好，這時就該改用[軟策略](term:preference)。

    下面這條規則寫在 Pod 範本的 `affinity` 底下，意思是：「盡量別把我放到已有 `app=shop` Pod 的機櫃。」

    ```yaml
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 40
          podAffinityTerm:
            labelSelector:
              matchLabels: {app: shop}
            topologyKey: rack
    ```

    寫法和 Pod 親和性的軟策略相同。請注意，內層的欄位仍然叫 `podAffinityTerm`，名稱裡沒有 Anti。

    下圖中，`shop` 的三個副本都帶有這條軟策略，機櫃有兩個。

    ```figure
    ```

    第一個副本去了 `alpha`。機櫃 `a` 的分數因此降低，第二個副本去了 `beta`。輪到第三個時，兩個機櫃各有一個副本，軟策略分不出高下。它一樣能執行，去了剩餘 CPU 較多的 `alpha`。

    也就是說，每有一個符合的 Pod，它所在拓撲域的所有節點就扣一次分，但任何節點都不會被排除。

    你的 Deployment 有四個副本，硬策略要求每個節點最多一個。可是節點只有三個，所以有一個副本一直 Pending。
nodes:
  node1: zone=east
  node2: zone=east
  node3: zone=west
file: web.yaml
fixed: [deployment spec.replicas, deployment metadata.name, deployment spec.template.metadata.labels.app]
checks:
  - goal:
      en: Run all four replicas of `web`, at least one on each node. Keep its name, `replicas` and `app` label.
      zh-Hans: 让 `web` 的四个副本全部运行，每个节点至少一个。不要改名称、`replicas` 和 `app` 标签。
      zh-Hant: 讓 `web` 的四個副本全部執行，每個節點至少一個。不要改名稱、`replicas` 和 `app` 標籤。
    running: 4
    covers: any
  - goal:
      en: Give the replicas a rule that prefers any node with no other `app=web` pod.
      zh-Hans: 给副本写一条规则，优先选择还没有 `app=web` Pod 的节点。
      zh-Hant: 替副本寫一條規則，優先選擇還沒有 `app=web` Pod 的節點。
    after: |
      kubectl run twin --image=nginx:1.29 --labels=app=web --overrides='{"spec":{"nodeName":"node1"}}'
    prefers: [kubernetes.io/hostname!=node1, kubernetes.io/hostname=node1]
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
          - name: web
            image: nginx:1.29
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: web}
                topologyKey: kubernetes.io/hostname
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
          - name: web
            image: nginx:1.29
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm:
                  labelSelector:
                    matchLabels: {app: web}
                  topologyKey: kubernetes.io/hostname
hints:
  - en: In the long field name, change `required` to `preferred`. The item under it must change its shape too.
    zh-Hans: 把长字段名开头的 `required` 改成 `preferred`。它下面那一项的结构也要跟着改。
    zh-Hant: 把長欄位名稱開頭的 `required` 改成 `preferred`。它底下那一項的結構也要跟著改。
  - en: "Start the item with `- weight: 100`, and write `podAffinityTerm:` in line with `weight`. Indent `labelSelector` and `topologyKey` under it, with no dash."
    zh-Hans: "这一项以 `- weight: 100` 开头，下一行写 `podAffinityTerm:`，与 `weight` 对齐。再把 `labelSelector` 和 `topologyKey` 缩进到它下面，前面不要加 `-`。"
    zh-Hant: "這一項以 `- weight: 100` 開頭，下一行寫 `podAffinityTerm:`，與 `weight` 對齊。再把 `labelSelector` 和 `topologyKey` 縮排到它底下，前面不要加 `-`。"
alsoRight:
  - replace: {"weight: 100": "weight: 1"}
mistakes:
  - replace: {"replicas: 4": "replicas: 3"}
    message:
      en: The app needs all four replicas. Keep `replicas` as it was, and change only the rule.
      zh-Hans: 应用需要四个副本。请保持 `replicas` 不变，只修改规则。
      zh-Hant: 應用程式需要四個副本。請維持 `replicas` 不變，只修改規則。
  - spec: {affinity: null}
    message:
      en: All four run, but only the scheduler's default scores keep them apart. Give the pods a preferred anti-affinity of their own.
      zh-Hans: 四个副本都运行了，但只是靠调度器默认的打分才分开的。请给 Pod 写一条反亲和性的软策略。
      zh-Hant: 四個副本都執行了，但只是靠調度器預設的評分才分開。請替 Pod 寫一條反親和性的軟策略。
  - replace: {podAntiAffinity: podAffinity}
    message:
      en: "`podAffinity` puts the replicas together. The outer field stays `podAntiAffinity`, and only the inner one is `podAffinityTerm`."
      zh-Hans: "`podAffinity` 会把副本放到一起。外层仍然是 `podAntiAffinity`，里层才是 `podAffinityTerm`。"
      zh-Hant: "`podAffinity` 會把副本放在一起。外層仍然是 `podAntiAffinity`，內層才是 `podAffinityTerm`。"
  - replace: {"- weight: 100\n              podAffinityTerm:\n                labelSelector:\n                  matchLabels: {app: web}\n                topologyKey": "- labelSelector:\n                matchLabels: {app: web}\n              topologyKey"}
    message:
      en: "A preference has another shape than a required rule. Start it with `- weight: 100`, and put `labelSelector` and `topologyKey` under `podAffinityTerm:`."
      zh-Hans: "软策略的结构和硬策略不同：先写 `- weight: 100`，再把 `labelSelector` 和 `topologyKey` 放在 `podAffinityTerm:` 下面。"
      zh-Hant: "軟策略的結構和硬策略不同：先寫 `- weight: 100`，再把 `labelSelector` 和 `topologyKey` 放在 `podAffinityTerm:` 底下。"
why:
  en: Each of the first three replicas finds a node with no `app=web` pod, which scores best. For the fourth, every node has one. A preference rules no node out, so that replica shares a node and runs.
  zh-Hans: 前三个副本都能找到还没有 `app=web` Pod 的节点，这样的节点得分最高。轮到第四个时，每个节点上都已经有一个了。软策略不排除节点，所以它和别的副本共用一个节点，照样运行。
  zh-Hant: 前三個副本都找得到還沒有 `app=web` Pod 的節點，這樣的節點分數最高。輪到第四個時，每個節點上都已經有一個了。軟策略不排除節點，所以它和別的副本共用一個節點，照常執行。
whatIf:
  en: Set `replicas` to 6. A node with two replicas scores lower than a node with one. How many does each node get?
  zh-Hans: 把 `replicas` 改成 6。已有两个副本的节点，得分比只有一个的更低。最后每个节点上有几个？
  zh-Hant: 把 `replicas` 改成 6。已有兩個副本的節點，分數比只有一個的更低。最後每個節點上有幾個？
