id: limit-becomes-request
kind: fix
title:
  en: A limit alone becomes the request
  zh-Hans: 只写限制，请求就等于限制
  zh-Hant: 只寫限制，請求就等於限制
topic: requests
shows: [resources, pods, cheat-sheet, verdicts]
lesson:
  en: |
    Many apps need little most of the time, and much more now and then. It is tempting to give such an app only a
    [limit](term:limit), in the hope that it reserves nothing.

    This pod has a memory limit of 3Gi, and its author wrote no [request](term:request):

    ```figure
    nodes:
      node-a: memory:2Gi
      node-b: memory:4Gi
    place: web
    spec:
      containers:
        - name: web
          image: nginx:1.29
          resources:
            limits: {memory: 3Gi}
    fits: [node-b]
    lands: [node-b]
    ```

    `node-a` is empty, yet it is refused. The pod turns out to request 3Gi, and `node-a` offers only 2Gi.

    **If a container has a limit and no request, Kubernetes copies the limit into the request.** It does this for CPU
    and for memory separately, as each pod is created. So you won't see that request in a Deployment's manifest.

    To reserve less, write both. Request what the app usually needs, and set the limit to the most that it may use. They
    go inside the container, with `resources` in line with `image`:

    ```yaml
    resources:
      requests:
        memory: 1Gi
      limits:
        memory: 3Gi
    ```

    Each [replica](term:replica) of `encoder` usually needs half a CPU, and up to 2 CPUs when it is busy. The node
    offers 4 CPUs, yet the third replica is Pending.
  zh-Hans: |
    很多应用平时用不了多少资源，只是偶尔有高峰。于是有人只给它写[资源限制](term:limit)，以为这样就不会预留资源。

    图中的 Pod 把内存限制设为 3Gi，没有写[资源请求](term:request)：

    ```figure
    ```

    `node-a` 明明是空的，却被排除了。原来这个 Pod 实际请求了 3Gi，而 `node-a` 一共只有 2Gi。

    **容器只写了限制、没写请求时，Kubernetes 会把请求设成与限制相同。** CPU 和内存各算各的。这一步发生在创建每个 Pod 的时候，所以在 Deployment 的清单里看不到这个请求。

    想少预留一些，就两个都写：请求写平时的用量，限制写最多允许的用量。它们写在容器里，`resources` 与 `image` 对齐：

    ```yaml
    resources:
      requests:
        memory: 1Gi
      limits:
        memory: 3Gi
    ```

    `encoder` 的每个[副本](term:replica)平时只要半个 CPU，忙的时候最多用 2 个。节点有 4 个 CPU，第三个副本却一直 Pending。
  zh-Hant: |
    很多應用程式平常用不了多少資源，只是偶爾有尖峰。於是有人只替它寫[資源限制](term:limit)，以為這樣就不會保留資源。

    圖中的 Pod 把記憶體限制設為 3Gi，沒有寫[資源請求](term:request)：

    ```figure
    ```

    `node-a` 明明是空的，卻被排除了。原來這個 Pod 實際上請求了 3Gi，而 `node-a` 總共只有 2Gi。

    **容器只寫了限制、沒寫請求時，Kubernetes 會把請求設成和限制相同。** CPU 和記憶體各算各的。這一步發生在建立每個 Pod 的時候，所以在 Deployment 的資訊清單裡看不到這個請求。

    想少保留一些，就兩個都寫：請求寫平常的用量，限制寫最多允許的用量。它們寫在容器裡，`resources` 與 `image` 對齊：

    ```yaml
    resources:
      requests:
        memory: 1Gi
      limits:
        memory: 3Gi
    ```

    `encoder` 的每個[副本](term:replica)平常只要半個 CPU，忙的時候最多用 2 個。節點有 4 個 CPU，第三個副本卻一直 Pending。
myth:
  en: A container with only a limit reserves nothing.
  zh-Hans: 只写了资源限制的容器不会预留任何资源。
  zh-Hant: 只寫了資源限制的容器不會保留任何資源。
truth:
  en: It reserves its whole limit, because the limit becomes its request.
  zh-Hans: 限制写了多少就预留多少，因为请求会被设成与限制相同。
  zh-Hant: 限制寫了多少就保留多少，因為請求會被設成和限制相同。
nodes:
  node1: cpu:4 memory:8Gi
file: encoder.yaml
fixed:
  - deployment spec.replicas
  - deployment metadata.name
  - deployment spec.template.spec.containers.0.resources.limits.cpu
checks:
  - goal:
      en: Get all 3 replicas of `encoder` running. Keep its name, its number of replicas and its limit of 2 CPUs.
      zh-Hans: 让 `encoder` 的 3 个副本全部运行。名称、副本数和 2 个 CPU 的限制都不要改。
      zh-Hant: 讓 `encoder` 的 3 個副本全部執行。名稱、副本數和 2 個 CPU 的限制都不要改。
    running: 3
  - goal:
      en: Make each replica request half a CPU.
      zh-Hans: 让每个副本请求半个 CPU。
      zh-Hant: 讓每個副本請求半個 CPU。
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
  - en: Each replica now requests its limit of 2 CPUs, so two replicas fill the node. Add `requests` under `resources`, in line with `limits`.
    zh-Hans: 现在每个副本的请求都等于限制，也就是 2 个 CPU，两个副本就把节点占满了。请在 `resources` 下添加 `requests`，与 `limits` 对齐。
    zh-Hant: 現在每個副本的請求都等於限制，也就是 2 個 CPU，兩個副本就把節點佔滿了。請在 `resources` 底下加上 `requests`，與 `limits` 對齊。
  - en: "Under `requests`, write `cpu: 500m`. That is half a CPU."
    zh-Hans: "在 `requests` 下写 `cpu: 500m`，这就是半个 CPU。"
    zh-Hant: "在 `requests` 底下寫 `cpu: 500m`，這就是半個 CPU。"
alsoRight:
  - replace: {500m: "0.5"}
mistakes:
  - replace: {"            requests:\n              cpu: 500m\n": "", '"2"': 500m}
    message:
      en: With a lower limit the replicas fit, but a busy one can no longer use more. Put the limit back, and add a request.
      zh-Hans: 调低限制后是放得下了，可副本忙起来就没法多用 CPU 了。请把限制改回去，另外加上请求。
      zh-Hant: 調低限制後是放得下了，但副本忙起來就無法多用 CPU 了。請把限制改回去，另外加上請求。
  - replace: {500m: "0"}
    message:
      en: "The replicas fit, but nothing is reserved for them, so other pods could fill the node. Request what each one needs: half a CPU, or `500m`."
      zh-Hans: 放是放下了，但没有为它们预留任何 CPU，节点可能被别的 Pod 占满。请按实际需要来请求：半个 CPU，即 `500m`。
      zh-Hant: 放是放下了，但沒有替它們保留任何 CPU，節點可能被別的 Pod 佔滿。請依實際需要來請求：半個 CPU，也就是 `500m`。
  - replace: {500m: "500"}
    message:
      en: "`500` is five hundred CPUs. Half a CPU is `500m`."
      zh-Hans: "`500` 表示五百个 CPU。半个 CPU 要写成 `500m`。"
      zh-Hant: "`500` 表示五百個 CPU。半個 CPU 要寫成 `500m`。"
why:
  en: Before, the replicas requested 3 × 2 = 6 CPUs, and the node offers 4. Now they request 3 × 0.5 = 1.5. Their limits still add up to 6, which is allowed, because the scheduler adds up only requests. If all three get busy at once, they share the 4 CPUs.
  zh-Hans: 原先三个副本共请求 3 × 2 = 6 个 CPU，而节点只有 4 个；现在只请求 3 × 0.5 = 1.5 个。限制加起来仍是 6，这没关系，因为调度器只累加请求。万一三个副本同时忙起来，它们就分着用这 4 个 CPU。
  zh-Hant: 原本三個副本共請求 3 × 2 = 6 個 CPU，而節點只有 4 個；現在只請求 3 × 0.5 = 1.5 個。限制加起來仍是 6，這沒關係，因為調度器只加總請求。萬一三個副本同時忙起來，它們就分著用這 4 個 CPU。
whatIf:
  en: How many replicas fit on the node now? Work it out, then raise `replicas` until one is Pending.
  zh-Hans: 现在这个节点最多能放几个副本？先算一算，再逐步调大 `replicas`，直到有副本 Pending。
  zh-Hant: 現在這個節點最多能放幾個副本？先算一算，再逐步調大 `replicas`，直到有副本 Pending。
