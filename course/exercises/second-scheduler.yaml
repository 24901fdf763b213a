id: second-scheduler
kind: write
title:
  en: Add a second scheduler profile
  zh-Hans: 添加第二个调度方案
  zh-Hant: 新增第二個調度方案
topic: profiles
shows: [pods, resources, map, apply, terminal, verdicts, scores]
view: map
teaches:
  profile:
    name: {en: profile, zh-Hans: 调度方案（profile）, zh-Hant: 調度方案（profile）}
    means:
      en: One named set of the scheduler's settings. A pod chooses a profile by its `schedulerName`, which is `default-scheduler` if left out.
      zh-Hans: 调度器里一套有名字的配置。Pod 用 `schedulerName` 选择调度方案，不写就是 `default-scheduler`。
      zh-Hant: 調度器裡一套有名稱的設定。Pod 用 `schedulerName` 選擇調度方案，不寫就是 `default-scheduler`。
    words: [schedulerName, 调度方案, 調度方案]
lesson:
  en: |
    You may want to [pack](term:packing) batch work, and still spread your web servers. One scheduler can do both. Its
    [configuration](term:scheduler-config) lists **profiles**, and each acts as a scheduler with a name of its own. A pod
    chooses one with `schedulerName` in its `spec`. A pod that names none gets `default-scheduler`.

    This is one entry of `profiles`. What it doesn't mention keeps its default.

    ```yaml
    - schedulerName: tight
      pluginConfig:
        - name: NodeResourcesFit
          args:
            scoringStrategy:
              type: MostAllocated
    ```

    In the figure, `report` names `tight`, and joins `wiki` on `alpha`. Then `blog`, which names no scheduler, gets the
    emptier node.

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
        - schedulerName: default-scheduler
        - schedulerName: tight
          pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]
    place: report cpu:2 memory:2Gi
    spec:
      schedulerName: tight
    run: kubectl run blog --image=nginx
    fits: [alpha, beta]
    lands: [alpha]
    ```

    Only the profiles in the list exist. A pod that names any other stays Pending with no event, because no scheduler
    looks at it.

    **kubectl can't apply this file**, because it is not an object of the cluster. On a cluster built with kubeadm, you
    save it on each control-plane node. In `/etc/kubernetes/manifests/kube-scheduler.yaml` you mount it and add the flag
    `--config`, and the kubelet restarts the scheduler. A real file also needs `clientConnection.kubeconfig`, to reach
    the API server. Where a cloud runs the control plane for you, you run a second scheduler as a Deployment instead.

    In Podplace, `kube-scheduler --config FILE` stands for that restart, and the preview runs it as you type.

    Eight pods of `encode` are waiting for a scheduler named `packer`. They belong to a *Job*, a controller whose pods
    run until their work is done. Two nodes are already in use, by `db` and `mail`, which are labelled `tier=service`.
  zh-Hans: |
    你也许希望批处理任务[装箱](term:packing)，而 Web 服务仍然分散。一个调度器就能兼顾：它的[配置](term:scheduler-config)里可以列出多个**调度方案**（profile），每个方案都像一个有自己名字的调度器。Pod 在 `spec` 里用 `schedulerName` 选择方案，不写就是 `default-scheduler`。

    下面是 `profiles` 列表里的一项。没写到的地方都保持默认。

    ```yaml
    - schedulerName: tight
      pluginConfig:
        - name: NodeResourcesFit
          args:
            scoringStrategy:
              type: MostAllocated
    ```

    下图中，`report` 指定了 `tight`，于是和 `wiki` 一起挤在 `alpha` 上。随后创建的 `blog` 没有指定调度器，就去了更空的节点。

    ```figure
    ```

    只有列出来的方案才存在。Pod 指定了别的名字，就没有调度器来处理它，它会一直 Pending，而且没有任何事件。

    **这个文件不能用 kubectl 提交**，因为它不是集群里的对象。在用 kubeadm 搭建的集群里，要把它保存到每个控制平面节点上，再在 `/etc/kubernetes/manifests/kube-scheduler.yaml` 里挂载它并加上 `--config` 参数，kubelet 就会重启调度器。真实的文件还要写 `clientConnection.kubeconfig`，用来连接 API 服务器。如果控制平面由云厂商托管，则要用 Deployment 另外运行一个调度器。

    在 Podplace 里，`kube-scheduler --config FILE` 就代表这样一次重启。你一边输入，预览一边就会运行它。

    `encode` 的八个 Pod 正在等一个叫 `packer` 的调度器。它们属于一个 **Job**：这种控制器的 Pod 做完工作就结束。有两个节点已经在用，上面分别是 `db` 和 `mail`，它们都带有 `tier=service` 标签。
  zh-Hant: |
    你也許希望批次工作[裝箱](term:packing)，而 Web 服務仍然分散。一個調度器就能兼顧：它的[設定](term:scheduler-config)裡可以列出多個**調度方案**（profile），每個方案都像一個有自己名稱的調度器。Pod 在 `spec` 裡用 `schedulerName` 選擇方案，不寫就是 `default-scheduler`。

    下面是 `profiles` 清單裡的一項。沒寫到的地方都保持預設。

    ```yaml
    - schedulerName: tight
      pluginConfig:
        - name: NodeResourcesFit
          args:
            scoringStrategy:
              type: MostAllocated
    ```

    下圖中，`report` 指定了 `tight`，於是和 `wiki` 一起擠在 `alpha` 上。隨後建立的 `blog` 沒有指定調度器，就去了更空的節點。

    ```figure
    ```

    只有列出來的方案才存在。Pod 指定了別的名稱，就沒有調度器來處理它，它會一直 Pending，而且沒有任何事件。

    **這個檔案不能用 kubectl 套用**，因為它不是叢集裡的物件。在用 kubeadm 架設的叢集裡，要把它儲存到每個控制平面節點上，再在 `/etc/kubernetes/manifests/kube-scheduler.yaml` 裡掛載它並加上 `--config` 參數，kubelet 就會重新啟動調度器。真實的檔案還要寫 `clientConnection.kubeconfig`，用來連線到 API 伺服器。如果控制平面由雲端業者代管，則要用 Deployment 另外執行一個調度器。

    在 Podplace 裡，`kube-scheduler --config FILE` 就代表這樣一次重新啟動。你一邊輸入，預覽一邊就會執行它。

    `encode` 的八個 Pod 正在等一個叫 `packer` 的調度器。它們屬於一個 **Job**：這種控制器的 Pod 做完工作就結束。有兩個節點已經在用，上面分別是 `db` 和 `mail`，它們都帶有 `tier=service` 標籤。
myth:
  en: You change the scheduler's configuration with `kubectl apply`.
  zh-Hans: 调度器的配置可以用 `kubectl apply` 来修改。
  zh-Hant: 調度器的設定可以用 `kubectl apply` 來修改。
truth:
  en: It is a file that the scheduler reads when it starts, so the scheduler must be restarted with it.
  zh-Hans: 它是调度器启动时读取的文件，必须用这份配置重启调度器才会生效。
  zh-Hant: 它是調度器啟動時讀取的檔案，必須用這份設定重新啟動調度器才會生效。
nodes:
  node1: cpu:8 memory:8Gi
  node2: cpu:8 memory:8Gi
  node3: cpu:8 memory:8Gi
pods:
  db: tier=service node:node2 cpu:3 memory:3Gi
  mail: tier=service node:node3 cpu:1 memory:1Gi
variants:
  - pods:
      db: tier=service node:node3 cpu:3 memory:3Gi
      mail: tier=service node:node1 cpu:1 memory:1Gi
objects: |
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: encode
  spec:
    parallelism: 8
    completions: 8
    template:
      spec:
        schedulerName: packer
        restartPolicy: Never
        containers:
          - name: encode
            image: busybox:1.37
            resources:
              requests: {cpu: "1", memory: 1Gi}
files:
  web.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers:
        - name: web
          image: nginx:1.29
          resources:
            requests: {cpu: "1", memory: 1Gi}
file: scheduler.yaml
checks:
  - goal:
      en: Have `packer` run all eight pods of `encode` on the two nodes that already run a `tier=service` pod, whichever those are. Don't overfill a node.
      zh-Hans: 让 `packer` 把 `encode` 的八个 Pod 全部放到已有 `tier=service` Pod 的两个节点上，不论是哪两个。节点不能超载。
      zh-Hant: 讓 `packer` 把 `encode` 的八個 Pod 全部放到已有 `tier=service` Pod 的兩個節點上，不論是哪兩個。節點不能超載。
    pods: job/encode
    running: 8
    runOn: {beside: tier=service}
    covers: {beside: tier=service}
  - goal:
      en: A pod that names no scheduler, like the one in `web.yaml`, must still go to the emptiest node, the one with no `tier=service` pod.
      zh-Hans: 没有指定调度器的 Pod（比如 `web.yaml` 里的那个）仍然要去最空的节点，也就是没有 `tier=service` Pod 的那个。
      zh-Hant: 沒有指定調度器的 Pod（例如 `web.yaml` 裡的那個）仍然要去最空的節點，也就是沒有 `tier=service` Pod 的那個。
    after: kubectl apply -f web.yaml
    pods: pod/web
    running: 1
    runOn: {apart: tier=service}
starter: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
    - schedulerName: default-scheduler
solution: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
    - schedulerName: default-scheduler
    - schedulerName: packer
      pluginConfig:
        - name: NodeResourcesFit
          args:
            scoringStrategy:
              type: MostAllocated
hints:
  - en: Keep the profile that is there, and add a second entry to `profiles`. Its dash goes in line with the first one's.
    zh-Hans: 保留现有的方案，在 `profiles` 里再加一项，开头的短横线与第一项的对齐。
    zh-Hant: 保留現有的方案，在 `profiles` 裡再加一項，開頭的短橫線與第一項的對齊。
  - en: Copy the lesson's profile, and change its name from `tight` to `packer`.
    zh-Hans: 照着课文里的方案写，把名称从 `tight` 改成 `packer`。
    zh-Hant: 照著課文裡的方案寫，把名稱從 `tight` 改成 `packer`。
alsoRight:
  - replace:
      "type: MostAllocated": "type: RequestedToCapacityRatio\n            requestedToCapacityRatio:\n              shape: [{utilization: 0, score: 0}, {utilization: 100, score: 10}]"
  - replace: {"type: MostAllocated": "type: MostAllocated\n            resources: [{name: cpu, weight: 1}]"}
mistakes:
  - replace: {"  - schedulerName: default-scheduler\n": ""}
    message:
      en: "`encode` is packed, but only the profiles in the list exist. Without `default-scheduler`, every ordinary pod would stay Pending."
      zh-Hans: "`encode` 装箱成功了，但只有列出来的方案才存在。没有了 `default-scheduler`，所有普通的 Pod 都会一直 Pending。"
      zh-Hant: "`encode` 裝箱成功了，但只有列出來的方案才存在。沒有了 `default-scheduler`，所有一般的 Pod 都會一直 Pending。"
  - replace: {packer: tight}
    message:
      en: The pods of `encode` ask for `packer`. The profile must have exactly that name, and not `tight`.
      zh-Hans: "`encode` 的 Pod 指定的是 `packer`，方案的名称必须和它完全一样，不能叫 `tight`。"
      zh-Hant: "`encode` 的 Pod 指定的是 `packer`，方案的名稱必須和它完全一樣，不能叫 `tight`。"
  - answer: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
        - schedulerName: default-scheduler
        - schedulerName: packer
    message:
      en: The pods run, but a name alone changes nothing. This profile has all the defaults, so it spreads them. Give it the strategy `MostAllocated`.
      zh-Hans: Pod 运行起来了，但光起个名字什么也改变不了。这个方案全是默认配置，所以仍然会把它们分散开。请给它设置 `MostAllocated` 策略。
      zh-Hant: Pod 順利執行了，但只取個名字什麼也改變不了。這個方案全是預設值，所以仍然會把它們分散開。請替它設定 `MostAllocated` 策略。
why:
  en: The scheduler now answers to two names. `packer` filled `node2`, the fullest node, with five pods, and put the other three on `node3`. `default-scheduler` is unchanged, so it sends an ordinary pod to `node1`. Both profiles are one program with one view of the cluster, so they never give the same room away twice.
  zh-Hans: 现在调度器有了两个名字。`packer` 先用五个 Pod 装满了最满的 `node2`，再把其余三个放到 `node3`。`default-scheduler` 没有变，所以普通的 Pod 会去 `node1`。两个方案属于同一个程序，看到的是同一份集群状态，不会把同一份资源分配两次。
  zh-Hant: 現在調度器有了兩個名稱。`packer` 先用五個 Pod 裝滿了最滿的 `node2`，再把其餘三個放到 `node3`。`default-scheduler` 沒有變，所以一般的 Pod 會去 `node1`。兩個方案屬於同一個程式，看到的是同一份叢集狀態，不會把同一份資源分配兩次。
whatIf:
  en: Run `kubectl apply -f scheduler.yaml`. What does kubectl say? Then run `kube-scheduler --config scheduler.yaml`.
  zh-Hans: 运行 `kubectl apply -f scheduler.yaml`，看看 kubectl 怎么说。然后再运行 `kube-scheduler --config scheduler.yaml`。
  zh-Hant: 執行 `kubectl apply -f scheduler.yaml`，看看 kubectl 怎麼說。然後再執行 `kube-scheduler --config scheduler.yaml`。
