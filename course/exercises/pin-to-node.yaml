id: pin-to-node
kind: write
title:
  en: Pin a pod to a node
  zh-Hans: 把 Pod 钉在节点上
  zh-Hant: 把 Pod 釘在節點上
teaches:
  node-name:
    name: {en: nodeName, zh-Hans: nodeName, zh-Hant: nodeName}
    means:
      en: The field of a pod that names its node. If you fill it in yourself, the scheduler never sees the pod.
      zh-Hans: Pod 里记录所在节点的字段。如果你自己填好了它，这个 Pod 就不会经过调度器。
      zh-Hant: Pod 裡記錄所在節點的欄位。如果你自己填好了它，這個 Pod 就不會經過調度器。
    words: [nodeName]
  kubelet:
    name: {en: kubelet, zh-Hans: kubelet, zh-Hant: kubelet}
    means:
      en: The program on each node that starts the pods which are bound to that node.
      zh-Hans: 每个节点上都有的程序，负责启动绑定到该节点的 Pod。
      zh-Hant: 每個節點上都有的程式，負責啟動綁定到該節點的 Pod。
    words: [kubelet]
lesson:
  en: |
    All that the scheduler does, in the end, is fill in one field of the pod: `spec.nodeName`. Fill it in yourself and
    the scheduler never sees the pod. The node's agent, the kubelet, just starts it.

    ```yaml
    spec:
      nodeName: worker-7
    ```

    That is handy for debugging one machine and brittle for anything else. If the node is full the pod fails, and if the
    node is gone, nobody looks for another.
  zh-Hans: |
    调度器最终只做一件事：填写 Pod 的 `spec.nodeName` 字段。如果你自己填好，调度器就不会再看这个 Pod，节点上的代理 kubelet 会直接启动它。

    ```yaml
    spec:
      nodeName: worker-7
    ```

    这在排查某一台机器时很方便，用在别处却很脆弱：节点满了，Pod 就会失败；节点没了，也不会有人替它另找一个。
  zh-Hant: |
    調度器最後只做一件事：填入 Pod 的 `spec.nodeName` 欄位。如果你自己先填好，調度器就不會再看這個 Pod，節點上的代理程式 kubelet 會直接啟動它。

    ```yaml
    spec:
      nodeName: worker-7
    ```

    這在排查某一台機器時很方便，用在別處卻很脆弱：節點滿了，Pod 就會失敗；節點不見了，也沒有人會替它另找一個。
nodes:
  node1: zone=east
  node2: zone=east
  node3: zone=west
checks:
  - goal:
      en: The pod bypasses the scheduler and runs on `node2`.
      zh-Hans: Pod 绕过调度器，运行在 `node2` 上。
      zh-Hant: Pod 繞過調度器，在 `node2` 上執行。
    boundTo: node2
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: debug
  spec:
    containers:
      - name: debug
        image: nginx:1.29
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: debug
  spec:
    containers:
      - name: debug
        image: nginx:1.29
    nodeName: node2
hints:
  - en: One line under `spec`, in line with `containers`, is enough.
    zh-Hans: 只需在 `spec` 下加一行，与 `containers` 对齐。
    zh-Hant: 只要在 `spec` 底下加一行，與 `containers` 對齊。
  - en: "The line is `nodeName: node2`."
    zh-Hans: "这一行是 `nodeName: node2`。"
    zh-Hant: "這一行是 `nodeName: node2`。"
mistakes:
  - replace: {"nodeName: node2": "nodeSelector: {kubernetes.io/hostname: node2}"}
    message:
      en: That reaches `node2` through the scheduler, which is usually the better way. Here the goal is to bypass it.
      zh-Hans: 这样是经由调度器到达 `node2`，平时这往往更好。但本题的目标是绕过调度器。
      zh-Hant: 這樣是經由調度器到達 `node2`，平常這往往比較好。但本題的目標是繞過調度器。
  - replace: {"node2": "node-2"}
    message:
      en: No node has that name. The API server doesn't check it, so the pod is accepted and then just waits.
      zh-Hans: 没有叫这个名字的节点。API 服务器不会核对名字，所以 Pod 能创建成功，之后却只能干等。
      zh-Hant: 沒有這個名稱的節點。API 伺服器不會核對名稱，所以 Pod 能建立成功，之後卻只能空等。
why:
  en: The scheduler takes only pods whose `nodeName` is empty. This one is bound from the start, so no node is filtered or scored.
  zh-Hans: 调度器只处理 `nodeName` 为空的 Pod。这个 Pod 一创建就已绑定，所以没有任何过滤和打分。
  zh-Hant: 調度器只處理 `nodeName` 為空的 Pod。這個 Pod 一建立就已繫結，所以沒有任何過濾和評分。
whatIf:
  en: Cordon `node2` in the table. Does that keep the pod off?
  zh-Hans: 在表格里封锁（cordon）`node2`。这能挡住这个 Pod 吗？
  zh-Hant: 在表格裡封鎖（cordon）`node2`。這擋得住這個 Pod 嗎？
