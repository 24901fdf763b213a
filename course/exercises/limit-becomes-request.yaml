id: limit-becomes-request
kind: fix
title:
  en: The request nobody wrote
  zh-Hans: 没人写过的请求
  zh-Hant: 沒人寫過的請求
teaches:
  limit:
    name: {en: limit, zh-Hans: 资源限制（limit）, zh-Hant: 資源限制（limit）}
    means:
      en: The most CPU or memory that a container may use. If a container has a limit and no request, the limit becomes its request too.
      zh-Hans: 容器最多能用多少 CPU 或内存。只写了限制而没写请求时，请求量就等于限制量。
      zh-Hant: 容器最多能用多少 CPU 或記憶體。只寫了限制而沒寫請求時，請求量就等於限制量。
    words: [limits, 资源限制, 資源限制]
lesson:
  en: |
    An encoder needs half a CPU, and may burst to two. Its author set only a **limit**, so as to reserve nothing. Yet
    the third replica is Pending with `Insufficient cpu`, on a node with four.

    When a container has a limit and no request, Kubernetes sets the request to the limit. It does so in each pod, so
    the Deployment never shows it. Write both:

    ```yaml
    resources:
      requests: {memory: 1Gi}
      limits: {memory: 4Gi}
    ```
  zh-Hans: |
    编码器平时需要半个 CPU，高峰时可以用到两个。作者只设置了**上限**（limits），以为这样就不会预留资源。可是在这个有四个 CPU 的节点上，第三个副本却因 `Insufficient cpu` 而 Pending。

    容器只有上限而没有请求时，Kubernetes 会把请求设成与上限相同。这发生在每个 Pod 上，所以从 Deployment 里看不出来。两者都要写：

    ```yaml
    resources:
      requests: {memory: 1Gi}
      limits: {memory: 4Gi}
    ```
  zh-Hant: |
    編碼器平常需要半個 CPU，尖峰時可以用到兩個。作者只設定了**上限**（limits），以為這樣就不會保留資源。可是在這個有四個 CPU 的節點上，第三個副本卻因為 `Insufficient cpu` 而 Pending。

    容器只有上限而沒有請求時，Kubernetes 會把請求設成和上限相同。這發生在每個 Pod 上，所以從 Deployment 看不出來。兩者都要寫：

    ```yaml
    resources:
      requests: {memory: 1Gi}
      limits: {memory: 4Gi}
    ```
myth:
  en: A container with only a limit reserves nothing.
  zh-Hans: 只设置上限的容器不会预留任何资源。
  zh-Hant: 只設定上限的容器不會保留任何資源。
nodes:
  node1: cpu:4 memory:8Gi
file: encoder.yaml
fixed:
  - deployment spec.replicas
  - deployment metadata.name
  - deployment spec.template.spec.containers.0.resources.limits.cpu
checks:
  - goal:
      en: All three replicas of `encoder` run, still with a limit of 2 CPUs.
      zh-Hans: "`encoder` 的三个副本全部运行，上限仍是 2 个 CPU。"
      zh-Hant: "`encoder` 的三個副本全部執行，上限仍是 2 個 CPU。"
    running: 3
  - goal:
      en: Each reserves half a CPU.
      zh-Hans: 每个副本预留半个 CPU。
      zh-Hant: 每個副本保留半個 CPU。
    object: deployment/encoder
    has: {spec: {template: {spec: {containers: [{resources: {requests: {cpu: 500m}}}]}}}}
starter:
  replace: {"            requests:\n              cpu: 500m\n": ""}
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: encoder
  spec:
    replicas: 3
    selector:
      matchLabels: {app: encoder}
    template:
      metadata:
        labels: {app: encoder}
      spec:
        containers:
          - name: encoder
            image: nginx:1.29
            resources:
              requests:
                cpu: 500m
              limits:
                cpu: "2"
hints:
  - en: Add `requests` under `resources`, in line with `limits`.
    zh-Hans: 在 `resources` 下添加 `requests`，与 `limits` 对齐。
    zh-Hant: 在 `resources` 底下加上 `requests`，與 `limits` 對齊。
  - en: "Half a CPU is `cpu: 500m`."
    zh-Hans: "半个 CPU 写作 `cpu: 500m`。"
    zh-Hant: "半個 CPU 寫成 `cpu: 500m`。"
alsoRight:
  - replace: {500m: "0.5"}
mistakes:
  - replace: {"            requests:\n              cpu: 500m\n": "", '"2"': 500m}
    message:
      en: A lower limit makes them fit, but then an encoder can never burst. Keep the limit, and add a request.
      zh-Hans: 调低上限是放得下了，但编码器就再也不能应对高峰。请保留上限，另加请求。
      zh-Hant: 調低上限是放得下了，但編碼器就再也無法應付尖峰。請保留上限，另外加上請求。
  - replace: {500m: "0"}
    message:
      en: "They fit, but the request should be what an encoder needs: half a CPU, or `500m`."
      zh-Hans: 放是放下了，但请求应当等于编码器的实际需要：半个 CPU，即 `500m`。
      zh-Hant: 放是放下了，但請求應該等於編碼器實際的需要：半個 CPU，也就是 `500m`。
why:
  en: The three replicas now reserve 1.5 of the node's 4 CPUs, where they had asked for 6. Their limits still add up to 6, which is allowed, because the scheduler counts only requests.
  zh-Hans: 三个副本原先一共请求 6 个 CPU，现在只预留节点 4 个中的 1.5 个。它们的上限合计仍是 6，这没有问题，因为调度器只计算请求。
  zh-Hant: 三個副本原本一共請求 6 個 CPU，現在只保留節點 4 個之中的 1.5 個。它們的上限合計仍是 6，這沒有問題，因為調度器只計算請求。
whatIf:
  en: Raise `replicas` one at a time. How many fit before one has to wait?
  zh-Hans: 逐个增加 `replicas`。放到第几个时才开始有副本等待？
  zh-Hant: 逐一增加 `replicas`。放到第幾個時才開始有副本要等待？
