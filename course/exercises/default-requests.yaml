id: default-requests
kind: write
title:
  en: Give pods default requests with a LimitRange
  zh-Hans: 用 LimitRange 给 Pod 补上默认请求
  zh-Hant: 用 LimitRange 替 Pod 補上預設請求
topic: quotas
shows: [pods, resources, apply, terminal, verdicts]
teaches:
  limit-range:
    name: {en: LimitRange, zh-Hans: LimitRange, zh-Hant: LimitRange}
    means:
      en: An object that gives default requests and limits to each new container in its namespace. It can also set the least and the most that one may ask for.
      zh-Hans: 为所在命名空间里每个新容器补上默认请求和默认限制的对象。它还可以规定一个容器最少、最多能申请多少。
      zh-Hant: 為所在命名空間裡每個新容器補上預設請求和預設限制的物件。它還可以規定一個容器最少、最多能申請多少。
    words: [LimitRange, defaultRequest]
lesson:
  en: |
    A [quota](term:quota) on `requests.cpu` adds up the pods' CPU requests. A pod with no request would slip through
    for free, so the API server refuses it: `must specify requests.cpu`. The same goes for memory. This happens even if
    none of the quota is used.

    A **LimitRange** saves everyone from writing the numbers. It fills in what a container leaves out:

    ```yaml
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: defaults
      namespace: blog
    spec:
      limits:
        - type: Container
          defaultRequest:
            cpu: 400m
    ```

    In the figure, the quota allows 1 CPU, and three replicas request nothing. The LimitRange gives each `400m`, so two
    are created. A third would make `1200m`.

    ```figure
    nodes:
      alpha: cpu:4
      beta: cpu:4
    objects: |
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team}
      spec:
        hard: {requests.cpu: "1"}
      ---
      apiVersion: v1
      kind: LimitRange
      metadata: {name: defaults}
      spec:
        limits: [{type: Container, defaultRequest: {cpu: 400m}}]
    place: blog
    replicas: 3
    brief: true
    lands: [alpha, beta]
    ```

    The defaults are filled in first, and the quota is checked after that. They go to **each container** of each new
    pod in the LimitRange's own namespace. Pods that exist are not changed.

    `defaultRequest` sets requests. A field with the shorter name `default` sets [limits](term:limit).

    The namespace `shop` has a quota on CPU and on memory. The Deployment `helpdesk` comes from a supplier and requests
    nothing, so it has no pods. Add a LimitRange to the top of the file, with `---` after it.
  zh-Hans: |
    针对 `requests.cpu` 的[配额](term:quota)，统计的是各个 Pod 的 CPU 请求。不写请求的 Pod 等于不占配额，所以 API 服务器会拒绝它：`must specify requests.cpu`。内存也是一样。哪怕配额一点都还没用，也照样拒绝。

    有了 **LimitRange**，就不必人人都去写这些数字了。容器没写的，它会补上：

    ```yaml
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: defaults
      namespace: blog
    spec:
      limits:
        - type: Container
          defaultRequest:
            cpu: 400m
    ```

    下图中，配额是 1 个 CPU，三个副本都没写请求。LimitRange 给每个副本补上 `400m`，于是创建出了两个；再加一个就是 `1200m` 了。

    ```figure
    ```

    顺序是先补默认值，再检查配额。默认值只作用于 LimitRange 所在的命名空间，新 Pod 的**每个容器**各补一份，已有的 Pod 不受影响。

    `defaultRequest` 设置的是资源请求。还有一个名字更短的字段 `default`，它设置的是[资源限制](term:limit)。

    命名空间 `shop` 对 CPU 和内存都有配额。Deployment `helpdesk` 是供应商提供的，没写任何请求，所以一个 Pod 也没有。请在文件开头加一个 LimitRange，后面用 `---` 隔开。
  zh-Hant: |
    針對 `requests.cpu` 的[配額](term:quota)，統計的是各個 Pod 的 CPU 請求。不寫請求的 Pod 等於不占配額，所以 API 伺服器會拒絕它：`must specify requests.cpu`。記憶體也是一樣。就算配額一點都還沒用，也照樣拒絕。

    有了 **LimitRange**，就不必人人都去寫這些數字了。容器沒寫的，它會補上：

    ```yaml
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: defaults
      namespace: blog
    spec:
      limits:
        - type: Container
          defaultRequest:
            cpu: 400m
    ```

    下圖中，配額是 1 個 CPU，三個副本都沒寫請求。LimitRange 替每個副本補上 `400m`，於是建立了兩個；再加一個就是 `1200m` 了。

    ```figure
    ```

    順序是先補預設值，再檢查配額。預設值只作用於 LimitRange 所在的命名空間，新 Pod 的**每個容器**各補一份，已有的 Pod 不受影響。

    `defaultRequest` 設定的是資源請求。還有一個名稱更短的欄位 `default`，它設定的是[資源限制](term:limit)。

    命名空間 `shop` 對 CPU 和記憶體都有配額。Deployment `helpdesk` 是供應商提供的，沒寫任何請求，所以一個 Pod 也沒有。請在檔案開頭加一個 LimitRange，後面用 `---` 隔開。
nodes:
  node1: cpu:4 memory:8Gi
  node2: cpu:4 memory:8Gi
objects: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: team
    namespace: shop
  spec:
    hard: {requests.cpu: "2", requests.memory: 2Gi}
file: helpdesk.yaml
editable: [limitrange]
checks:
  - goal:
      en: Get all three replicas of `helpdesk` running. Add only a LimitRange, and don't change the Deployment.
      zh-Hans: 让 `helpdesk` 的三个副本全部运行。只添加一个 LimitRange，不要修改 Deployment。
      zh-Hant: 讓 `helpdesk` 的三個副本全部執行。只新增一個 LimitRange，不要修改 Deployment。
    running: 3
  - goal:
      en: In `shop`, a container that says nothing must get requests of `250m` CPU and `256Mi` memory, and no limits.
      zh-Hans: 在 `shop` 里，什么都没写的容器要得到 `250m` CPU 和 `256Mi` 内存的请求，并且没有资源限制。
      zh-Hant: 在 `shop` 裡，什麼都沒寫的容器要得到 `250m` CPU 和 `256Mi` 記憶體的請求，並且沒有資源限制。
    after: kubectl run probe -n shop --image=nginx
    namespace: shop
    object: pod/probe
    has:
      spec:
        containers: [{resources: {requests: {cpu: 250m, memory: 256Mi}}}]
    lacks:
      spec:
        containers: [{resources: {limits: {}}}]
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: helpdesk
    namespace: shop
  spec:
    replicas: 3
    selector:
      matchLabels: {app: helpdesk}
    template:
      metadata:
        labels: {app: helpdesk}
      spec:
        containers:
          - name: helpdesk
            image: nginx:1.29
solution: |
  apiVersion: v1
  kind: LimitRange
  metadata:
    name: defaults
    namespace: shop
  spec:
    limits:
      - type: Container
        defaultRequest:
          cpu: 250m
          memory: 256Mi
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: helpdesk
    namespace: shop
  spec:
    replicas: 3
    selector:
      matchLabels: {app: helpdesk}
    template:
      metadata:
        labels: {app: helpdesk}
      spec:
        containers:
          - name: helpdesk
            image: nginx:1.29
hints:
  - en: Copy the lesson's LimitRange, and put it in the namespace `shop`.
    zh-Hans: 照着课文写一个 LimitRange，把命名空间改成 `shop`。
    zh-Hant: 照著課文寫一個 LimitRange，把命名空間改成 `shop`。
  - en: "Under `defaultRequest`, write `cpu: 250m`, and on the next line `memory: 256Mi`."
    zh-Hans: "在 `defaultRequest` 下写 `cpu: 250m`，下一行写 `memory: 256Mi`。"
    zh-Hant: "在 `defaultRequest` 下寫 `cpu: 250m`，下一行寫 `memory: 256Mi`。"
alsoRight:
  - replace: {"name: defaults": "name: small", "cpu: 250m": 'cpu: "0.25"'}
mistakes:
  - replace: {"        memory: 256Mi\n": ""}
    message:
      en: The quota caps memory too, so a pod with no memory request is still refused. Add a default for memory.
      zh-Hans: 配额对内存也有上限，所以没有内存请求的 Pod 仍然会被拒绝。请把内存的默认值也加上。
      zh-Hant: 配額對記憶體也有上限，所以沒有記憶體請求的 Pod 仍然會被拒絕。請把記憶體的預設值也加上。
  - replace: {"defaults\n  namespace: shop\n": "defaults\n"}
    message:
      en: With no namespace, the LimitRange goes to `default`, and does nothing for the pods in `shop`.
      zh-Hans: 不写命名空间，LimitRange 就建到了 `default` 里，对 `shop` 的 Pod 不起作用。
      zh-Hant: 不寫命名空間，LimitRange 就建在 `default` 裡，對 `shop` 的 Pod 沒有作用。
  - replace: {"defaultRequest:": "default:"}
    message:
      en: The pods run, but `default` sets limits, and the requests only copy them. Every container would be capped at these small amounts. Use `defaultRequest`.
      zh-Hans: Pod 运行起来了，但 `default` 设置的是资源限制，请求只是照抄了限制。这样每个容器最多都只能用这么一点资源。请改用 `defaultRequest`。
      zh-Hant: Pod 順利執行了，但 `default` 設定的是資源限制，請求只是照抄了限制。這樣每個容器最多都只能用這麼一點資源。請改用 `defaultRequest`。
why:
  en: The API server now writes the two requests into each new pod, before it checks the quota. Three replicas use `750m` of the 2 CPUs and `768Mi` of the 2Gi. The scheduler goes by those requests too, although the Deployment's template still has none.
  zh-Hans: 现在 API 服务器会先把这两项请求写进每个新 Pod，再检查配额。三个副本用掉了 2 个 CPU 中的 `750m`，以及 2Gi 内存中的 `768Mi`。虽然 Deployment 的模板里仍然没写请求，调度器依据的也是补上的这些数值。
  zh-Hant: 現在 API 伺服器會先把這兩項請求寫進每個新 Pod，再檢查配額。三個副本用掉了 2 個 CPU 中的 `750m`，以及 2Gi 記憶體中的 `768Mi`。雖然 Deployment 的範本裡仍然沒寫請求，調度器依據的也是補上的這些數值。
whatIf:
  en: Raise `replicas` to 10. How many pods are created, and what stops the rest?
  zh-Hans: 把 `replicas` 改成 10。会创建出几个 Pod？其余的是被什么挡住的？
  zh-Hant: 把 `replicas` 改成 10。會建立幾個 Pod？其餘的是被什麼擋住的？
