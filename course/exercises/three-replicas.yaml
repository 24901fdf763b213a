id: three-replicas
kind: write
title:
  en: Deployments and replicas
  zh-Hans: Deployment 与副本
  zh-Hant: Deployment 與副本
topic: selectors
shows: [apply, terminal, labels, pods, map, cheat-sheet, verdicts]
teaches:
  deployment:
    name: {en: Deployment, zh-Hans: Deployment, zh-Hant: Deployment}
    means:
      en: An object that keeps a set number of identical pods running. If one is deleted, it makes another.
      zh-Hans: 用来保持指定数量的相同 Pod 一直运行的对象。少了一个，它就再建一个。
      zh-Hant: 用來維持指定數量的相同 Pod 持續執行的物件。少了一個，它就再建一個。
    words: [Deployment, Deployments]
  replica:
    name: {en: replica, zh-Hans: 副本, zh-Hant: 副本}
    means:
      en: One of a Deployment's identical pods. The scheduler places them one at a time.
      zh-Hans: Deployment 创建的那些相同 Pod 中的一个。调度器会逐个调度它们。
      zh-Hant: Deployment 建立的那些相同 Pod 中的一個。調度器會逐一調度它們。
    words: [replica, replicas, 副本]
  template:
    name: {en: pod template, zh-Hans: Pod 模板, zh-Hant: Pod 範本}
    means:
      en: The part of a Deployment from which its pods are made. Rules about placement go there, under `spec.template.spec`.
      zh-Hans: Deployment 中用来生成 Pod 的那一部分。调度规则要写在这里，即 `spec.template.spec` 之下。
      zh-Hant: Deployment 中用來產生 Pod 的那一部分。調度規則要寫在這裡，也就是 `spec.template.spec` 之下。
    words: [template, 模板, 範本]
lesson:
  en: |
    If you create a pod yourself and it is deleted, nothing brings it back. So real apps use a **Deployment**, which
    keeps a set number of identical pods running. Each of those pods is a **replica**. If one is deleted, the Deployment
    makes another.

    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: shop
    spec:          # Deployment
      replicas: 5
      selector:
        matchLabels: {app: shop}
      template:
        metadata:
          labels: {app: shop}
        spec:      # Pod
          containers:
            - name: shop
              image: httpd:2.4
    ```

    - `replicas` is the number of pods.
    - `template` is the **pod template**: the labels and the `spec` that every replica gets.
    - `selector` is how the Deployment recognises its own pods. It must match the labels in the template. It has nothing
      to do with nodes.

    In the figure, the Deployment `shop` has five replicas and there are two nodes. Step through it to see each one
    placed.

    ```figure
    nodes:
      alpha: cpu:8
      beta: cpu:4
    place: shop cpu:1
    replicas: 5
    fits: [alpha, beta]
    lands: [alpha, alpha, alpha, beta, beta]
    ```

    The scheduler places replicas one at a time, like any other pods. Several can share a node.

    The [manifest](term:manifest) has two fields called `spec`. Rules about nodes, such as a
    [nodeSelector](term:node-selector) or `affinity`, belong to the pods. They go in the inner one,
    `spec.template.spec`, in line with `containers`.

    Your site `web` has become busy. It needs more replicas, and fast disks.
  zh-Hans: |
    自己直接创建的 Pod，一旦被删除就不会再回来。所以实际的应用通常交给 **Deployment** 管理，由它保持指定数量的相同 Pod 一直运行。其中每个 Pod 叫作一个**副本**。少了一个，Deployment 就再建一个。

    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: shop
    spec:          # Deployment
      replicas: 5
      selector:
        matchLabels: {app: shop}
      template:
        metadata:
          labels: {app: shop}
        spec:      # Pod
          containers:
            - name: shop
              image: httpd:2.4
    ```

    - `replicas` 是副本的数量。
    - `template` 是 **Pod 模板**，每个副本的标签和 `spec` 都照它生成。
    - `selector` 供 Deployment 认出哪些 Pod 归自己管，必须与模板里的标签匹配。它和节点没有关系。

    下图中，Deployment `shop` 有五个副本，节点有两个。请逐步查看每个副本是怎么调度的。

    ```figure
    ```

    副本就是普通的 Pod，调度器会逐个调度。多个副本可以在同一个节点上。

    注意，这份[清单](term:manifest)里有两个 `spec`。[nodeSelector](term:node-selector)、`affinity` 这些调度规则属于 Pod，所以要写在里层的 `spec.template.spec` 下，与 `containers` 对齐。

    你的网站 `web` 访问量变大了，需要更多副本和更快的磁盘。
  zh-Hant: |
    自己直接建立的 Pod，一旦被刪除就不會再回來。所以實際的應用程式通常交給 **Deployment** 管理，由它維持指定數量的相同 Pod 持續執行。其中每個 Pod 稱為一個**副本**。少了一個，Deployment 就再建一個。

    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: shop
    spec:          # Deployment
      replicas: 5
      selector:
        matchLabels: {app: shop}
      template:
        metadata:
          labels: {app: shop}
        spec:      # Pod
          containers:
            - name: shop
              image: httpd:2.4
    ```

    - `replicas` 是副本的數量。
    - `template` 是 **Pod 範本**，每個副本的標籤和 `spec` 都照它產生。
    - `selector` 讓 Deployment 認出哪些 Pod 歸自己管，必須和範本裡的標籤相符。它和節點沒有關係。

    下圖中，Deployment `shop` 有五個副本，節點有兩個。請逐步查看每個副本是怎麼調度的。

    ```figure
    ```

    副本就是一般的 Pod，調度器會逐一調度。多個副本可以在同一個節點上。

    請注意，這份[資訊清單](term:manifest)裡有兩個 `spec`。[nodeSelector](term:node-selector)、`affinity` 這些調度規則屬於 Pod，所以要寫在內層的 `spec.template.spec` 底下，與 `containers` 對齊。

    你的網站 `web` 流量變大了，需要更多副本和更快的磁碟。
nodes:
  node1: disktype=hdd
  node2: disktype=ssd
  node3: disktype=ssd
file: web.yaml
checks:
  - goal:
      en: Make the Deployment run three replicas.
      zh-Hans: 让 Deployment 运行三个副本。
      zh-Hant: 讓 Deployment 執行三個副本。
    running: 3
  - goal:
      en: Let them run on any node with `disktype=ssd`, and on no other.
      zh-Hans: 让副本可以调度到所有带 `disktype=ssd` 的节点，且不会调度到其他节点。
      zh-Hant: 讓副本可以調度到所有帶 `disktype=ssd` 的節點，且不會調度到其他節點。
    allowed: disktype=ssd
starter:
  replace: {"replicas: 3": "replicas: 1", "      nodeSelector:\n        disktype: ssd\n": ""}
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
          - name: web
            image: nginx:1.29
        nodeSelector:
          disktype: ssd
hints:
  - en: The number of pods is the value of `replicas`. Leave `selector` as it is.
    zh-Hans: Pod 的数量由 `replicas` 决定。`selector` 不用改。
    zh-Hant: Pod 的數量由 `replicas` 決定。`selector` 不用改。
  - en: "At the end of the file, add `nodeSelector:` in line with `containers`. On the next line, two spaces further in, write `disktype: ssd`."
    zh-Hans: "在文件末尾加上 `nodeSelector:`，与 `containers` 对齐。下一行多缩进两个空格，写 `disktype: ssd`。"
    zh-Hant: "在檔案結尾加上 `nodeSelector:`，與 `containers` 對齊。下一行多縮排兩個空格，寫 `disktype: ssd`。"
alsoRight:
  - spec:
      nodeSelector: null
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: disktype, operator: In, values: [ssd]}]
mistakes:
  - replace: {"      nodeSelector:\n        disktype: ssd\n": "  nodeSelector:\n    disktype: ssd\n"}
    message:
      en: The Deployment's own `spec` has no `nodeSelector` field. Move it into the pod template, in line with `containers`.
      zh-Hans: Deployment 自己的 `spec` 里没有 `nodeSelector` 这个字段。请把它移到 Pod 模板里，与 `containers` 对齐。
      zh-Hant: Deployment 自己的 `spec` 裡沒有 `nodeSelector` 這個欄位。請把它移到 Pod 範本裡，與 `containers` 對齊。
  - replace: {"      nodeSelector:\n        disktype: ssd\n": "", "{app: web}": "{app: web, disktype: ssd}"}
    message:
      en: That puts a label on the pods, and chooses no node. To choose nodes, add a `nodeSelector` in line with `containers`.
      zh-Hans: 这只是给 Pod 加了一个标签，并没有挑选节点。要挑选节点，请加上 `nodeSelector`，与 `containers` 对齐。
      zh-Hant: 這只是替 Pod 加了一個標籤，並沒有挑選節點。要挑選節點，請加上 `nodeSelector`，與 `containers` 對齊。
  - replace: {"replicas: 3": "replicas: 1"}
    message:
      en: The rule is right, but the Deployment still makes only one pod. Change `replicas`.
      zh-Hans: 规则写对了，但 Deployment 仍然只创建一个 Pod。请修改 `replicas`。
      zh-Hant: 規則寫對了，但 Deployment 仍然只建立一個 Pod。請修改 `replicas`。
why:
  en: The Deployment makes three pods from its template, so each one has your rule. Only `node2` and `node3` pass it, so two of the replicas share a node.
  zh-Hans: Deployment 照模板创建了三个 Pod，所以每个都带有你写的规则。只有 `node2` 和 `node3` 能通过，于是有两个副本共用一个节点。
  zh-Hant: Deployment 照範本建立了三個 Pod，所以每個都帶有你寫的規則。只有 `node2` 和 `node3` 能通過，於是有兩個副本共用一個節點。
whatIf:
  en: Press **Apply**, and run `kubectl get pods`. Delete all three with `kubectl delete pods -l app=web`, then list them again. There are three once more, with new names.
  zh-Hans: 点击**应用**，运行 `kubectl get pods`。用 `kubectl delete pods -l app=web` 把三个 Pod 全部删除，再查看一次：还是三个，只是名字变了。
  zh-Hant: 按下**套用**，執行 `kubectl get pods`。用 `kubectl delete pods -l app=web` 把三個 Pod 全部刪除，再查看一次：還是三個，只是名稱變了。
