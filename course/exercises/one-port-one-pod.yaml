id: one-port-one-pod
kind: write
title:
  en: A host port has room for one pod
  zh-Hans: 一个主机端口只容得下一个 Pod
  zh-Hant: 一個主機連接埠只容得下一個 Pod
topic: requests
shows: [resources, pods, map, verdicts]
view: map
lesson:
  en: |
    CPU and memory are not all that a node can run out of. Each of its network ports can be used only once.

    A container's `ports` can name two numbers:

    ```yaml
    ports:
      - containerPort: 8080
        hostPort: 80
    ```

    `containerPort` is a port inside the pod. Every pod has an address of its own, so any number of pods can use the
    same one. The scheduler ignores it.

    `hostPort` is a port of the **node**, which passes what arrives there on to the pod. Two pods on one node can't both
    have port 80. So the scheduler refuses a node where another pod holds it, and says that the node
    `didn't have free ports for the requested pod ports`.

    Few apps need a host port. Most are reached through a Service, which finds their pods wherever they run.

    `web` should run four [replicas](term:replica) on two nodes. There is plenty of CPU, and yet two are Pending.
  zh-Hans: |
    节点会用完的不只是 CPU 和内存。它的每个网络端口也只能用一次。

    容器的 `ports` 里可以写两个数字：

    ```yaml
    ports:
      - containerPort: 8080
        hostPort: 80
    ```

    `containerPort` 是 Pod 内部的端口。每个 Pod 都有自己的地址，所以多少个 Pod 用同一个端口都可以。调度器不看它。

    `hostPort` 是**节点**上的端口，节点会把到达这个端口的流量转给 Pod。同一个节点上的两个 Pod 不能都占用 80 端口。所以，如果别的 Pod 已经占用了它，调度器就会排除这个节点，并给出 `didn't have free ports for the requested pod ports`。

    需要主机端口的应用很少。大多数应用通过 Service 访问，不管 Pod 在哪里运行，Service 都能找到它们。

    `web` 要在两个节点上运行四个[副本](term:replica)。CPU 绰绰有余，却有两个副本处于 Pending。
  zh-Hant: |
    節點會用完的不只是 CPU 和記憶體。它的每個網路連接埠也只能用一次。

    容器的 `ports` 裡可以寫兩個數字：

    ```yaml
    ports:
      - containerPort: 8080
        hostPort: 80
    ```

    `containerPort` 是 Pod 內部的連接埠。每個 Pod 都有自己的位址，所以多少個 Pod 用同一個連接埠都可以。調度器不看它。

    `hostPort` 是**節點**上的連接埠，節點會把送到這個連接埠的流量轉給 Pod。同一個節點上的兩個 Pod 不能都占用連接埠 80。所以，如果別的 Pod 已經占用了它，調度器就會排除這個節點，並給出 `didn't have free ports for the requested pod ports`。

    需要主機連接埠的應用程式很少。大多數應用程式透過 Service 存取，不論 Pod 在哪裡執行，Service 都能找到它們。

    `web` 要在兩個節點上執行四個[副本](term:replica)。CPU 綽綽有餘，卻有兩個副本處於 Pending。
myth:
  en: Two pods with the same `containerPort` can't share a node.
  zh-Hans: "`containerPort` 相同的两个 Pod 不能在同一个节点上。"
  zh-Hant: "`containerPort` 相同的兩個 Pod 不能在同一個節點上。"
truth:
  en: Only a port of the node can clash, and a pod asks for one with `hostPort`.
  zh-Hans: 只有节点上的端口才会冲突，Pod 用 `hostPort` 来申请这种端口。
  zh-Hant: 只有節點上的連接埠才會衝突，Pod 用 `hostPort` 來申請這種連接埠。
nodes:
  node1: cpu:4 memory:8Gi
  node2: cpu:4 memory:8Gi
file: web.yaml
fixed: [deployment spec.replicas, deployment metadata.name]
checks:
  - goal:
      en: Run all four replicas of `web`. Keep its name and `replicas`.
      zh-Hans: 让 `web` 的四个副本全部运行。不要改名称和 `replicas`。
      zh-Hant: 讓 `web` 的四個副本全部執行。不要改名稱和 `replicas`。
    running: 4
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
            ports:
              - containerPort: 80
                hostPort: 80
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
            ports:
              - containerPort: 80
hints:
  - en: Select a Pending pod, and read why each node refuses it.
    zh-Hans: 选中一个 Pending 的 Pod，看看每个节点为什么拒绝它。
    zh-Hant: 選取一個 Pending 的 Pod，看看每個節點為什麼拒絕它。
  - en: "Each replica asks for the node's port 80. Delete the line `hostPort: 80`."
    zh-Hans: "每个副本都要占用节点的 80 端口。删掉 `hostPort: 80` 这一行。"
    zh-Hant: "每個副本都要占用節點的連接埠 80。刪掉 `hostPort: 80` 這一行。"
mistakes:
  - replace: {"containerPort: 80": "containerPort: 80\n              hostPort: 8080"}
    message:
      en: With another number, the replicas still ask for the same port, so each node still takes only one. Remove `hostPort`.
      zh-Hans: 换了端口号，各副本要的仍是同一个端口，所以每个节点还是只能放一个。请删掉 `hostPort`。
      zh-Hant: 換了號碼，各副本要的仍是同一個連接埠，所以每個節點還是只能放一個。請刪掉 `hostPort`。
  - replace: {"containerPort: 80": "containerPort: 8080\n              hostPort: 80"}
    message:
      en: Changing `containerPort` doesn't help, because that port is inside the pod. The replicas clash on `hostPort`.
      zh-Hans: 改 `containerPort` 没有用，那是 Pod 内部的端口。副本之间冲突的是 `hostPort`。
      zh-Hant: 改 `containerPort` 沒有用，那是 Pod 內部的連接埠。副本之間衝突的是 `hostPort`。
why:
  en: With `hostPort`, each replica took its node's port 80, so two nodes held two replicas. Without it, the pods need no port of the node, and all four fit.
  zh-Hans: 有 `hostPort` 时，每个副本都会占用所在节点的 80 端口，所以两个节点只能放两个副本。去掉它之后，Pod 之间不再争用端口，四个都放得下。
  zh-Hant: 有 `hostPort` 時，每個副本都會占用所在節點的連接埠 80，所以兩個節點只能放兩個副本。拿掉它之後，Pod 之間不再爭用連接埠，四個都放得下。
whatIf:
  en: "Add `hostNetwork: true` above `containers`, in line with it. The pod then uses the node's own network, and its `containerPort` becomes a host port. How many replicas run?"
  zh-Hans: "在 `containers` 上方加一行 `hostNetwork: true`，与它对齐。这样 Pod 会直接使用节点的网络，它的 `containerPort` 就成了主机端口。有几个副本在运行？"
  zh-Hant: "在 `containers` 上方加一行 `hostNetwork: true`，與它對齊。這樣 Pod 會直接使用節點的網路，它的 `containerPort` 就成了主機連接埠。有幾個副本在執行？"
