id: profiles-task
kind: terminal
title:
  en: "Chapter task: pack the night's batch work"
  zh-Hans: 本章任务：把夜间的批处理任务装箱
  zh-Hant: 本章任務：把夜間的批次工作裝箱
topic: profiles
shows: [pods, resources, map, apply, terminal, files, clock, timeline, cheat-sheet, verdicts, scores]
view: map
recap:
  en: |
    - By default the emptiest node scores best. With `MostAllocated` the fullest node that has room does, which
      [packs](term:packing) the pods.
    - The strategy is set in the scheduler's [configuration](term:scheduler-config). That is a file which it reads when
      it starts, and kubectl can't apply it.
    - Each [profile](term:profile) acts as a scheduler, and a pod chooses one with `schedulerName`. Keep
      `default-scheduler` in the list.
    - A Pending pod with no events may be waiting for a scheduler that doesn't exist.
    - A new configuration moves no pod that already has a node.
  zh-Hans: |
    - 默认是最空的节点得分最高。使用 `MostAllocated` 时，放得下的节点中最满的得分最高，这就是[装箱](term:packing)。
    - 策略写在调度器的[配置](term:scheduler-config)里。这是调度器启动时读取的文件，不能用 kubectl 提交。
    - 每个[调度方案](term:profile)都像一个独立的调度器，Pod 用 `schedulerName` 来选择。列表里要保留 `default-scheduler`。
    - Pod 一直 Pending 却没有任何事件，可能是在等一个不存在的调度器。
    - 换了配置，已经有节点的 Pod 也不会移动。
  zh-Hant: |
    - 預設是最空的節點分數最高。使用 `MostAllocated` 時，放得下的節點中最滿的分數最高，這就是[裝箱](term:packing)。
    - 策略寫在調度器的[設定](term:scheduler-config)裡。這是調度器啟動時讀取的檔案，不能用 kubectl 套用。
    - 每個[調度方案](term:profile)都像一個獨立的調度器，Pod 用 `schedulerName` 來選擇。清單裡要保留 `default-scheduler`。
    - Pod 一直 Pending 卻沒有任何事件，可能是在等一個不存在的調度器。
    - 換了設定，已經有節點的 Pod 也不會移動。
lesson:
  en: |
    To save money, a colleague wanted the night's batch work packed onto the nodes that are in use anyway. They wrote
    `scheduler.yaml`, restarted the scheduler with it, and started the Job in `encode.yaml`.

    It went wrong twice. The pods of `encode` are spread over all three nodes. And `web`, an ordinary pod that was
    created afterwards, has been Pending ever since, with no events.

    The Job may be deleted and started again. In Podplace you restart the scheduler with
    `kube-scheduler --config scheduler.yaml`.
  zh-Hans: |
    为了省钱，同事想把夜间的批处理任务集中到本来就在用的节点上，于是写了 `scheduler.yaml`，用这份配置重启了调度器，又启动了 `encode.yaml` 里的 Job。

    结果出了两个问题：`encode` 的 Pod 分散到了全部三个节点上；之后创建的普通 Pod `web` 则一直 Pending，而且没有任何事件。

    这个 Job 可以删除后重新启动。在 Podplace 里，重启调度器的命令是 `kube-scheduler --config scheduler.yaml`。
  zh-Hant: |
    為了省錢，同事想把夜間的批次工作集中到本來就在用的節點上，於是寫了 `scheduler.yaml`，用這份設定重新啟動了調度器，又啟動了 `encode.yaml` 裡的 Job。

    結果出了兩個問題：`encode` 的 Pod 分散到了全部三個節點上；之後建立的一般 Pod `web` 則一直 Pending，而且沒有任何事件。

    這個 Job 可以刪除後重新啟動。在 Podplace 裡，重新啟動調度器的指令是 `kube-scheduler --config scheduler.yaml`。
nodes:
  node1: cpu:8 memory:8Gi
  node2: cpu:8 memory:8Gi
  node3: cpu:8 memory:8Gi
pods:
  db: tier=service node:node1 cpu:2 memory:2Gi
  mail: tier=service node:node2 cpu:1 memory:1Gi
files:
  scheduler.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    profiles:
      - schedulerName: packer
        pluginConfig:
          - name: NodeResourcesFit
            args:
              scoringStrategy:
                type: LeastAllocated
  encode.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: encode
    spec:
      parallelism: 4
      completions: 4
      template:
        spec:
          schedulerName: packer
          restartPolicy: Never
          containers:
            - name: encode
              image: busybox:1.37
              resources:
                requests: {cpu: 1500m, memory: 1536Mi}
setup: |
  kube-scheduler --config scheduler.yaml
  kubectl apply -f encode.yaml
  kubectl run web --image=nginx:1.29
editable: [kubeschedulerconfiguration, job/encode]
checks:
  - goal:
      en: Run all four pods of `encode` on the same node as `db`, by packing. Keep their requests and their scheduler, and add no rule about nodes or other pods.
      zh-Hans: 通过装箱，让 `encode` 的四个 Pod 都和 `db` 在同一个节点上运行。它们的请求和调度器不能改，也不要添加任何关于节点或其他 Pod 的规则。
      zh-Hant: 透過裝箱，讓 `encode` 的四個 Pod 都和 `db` 在同一個節點上執行。它們的請求和調度器不能改，也不要新增任何關於節點或其他 Pod 的規則。
    pods: job/encode
    running: 4
    runOn: kubernetes.io/hostname=node1
    avoids: [nodeName, nodeSelector, affinity, topologySpreadConstraints]
    allowed: any
    object: job/encode
    has:
      spec:
        template:
          spec:
            schedulerName: packer
            containers: [{resources: {requests: {cpu: 1500m, memory: 1536Mi}}}]
  - goal:
      en: Get `web` running. Change only the scheduler's configuration and the Job.
      zh-Hans: 让 `web` 运行起来。只能修改调度器的配置和这个 Job。
      zh-Hant: 讓 `web` 順利執行。只能修改調度器的設定和這個 Job。
    pods: pod/web
    running: 1
  - goal:
      en: Keep the default for ordinary pods, so that a new one goes to the emptiest node.
      zh-Hans: 普通的 Pod 要保持默认的行为：新建一个，它应该去最空的节点。
      zh-Hant: 一般的 Pod 要保持預設的行為：新建一個，它應該去最空的節點。
    # Without the Job, `node3` is the emptiest, wherever the Job's pods were.
    after: |
      kubectl delete job encode --ignore-not-found
      kubectl run probe --image=nginx:1.29
    pods: pod/probe
    running: 1
    runOn: kubernetes.io/hostname=node3
solution: |
  cat > scheduler.yaml <<EOF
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
  EOF
  kube-scheduler --config scheduler.yaml
  kubectl delete job encode
  kubectl apply -f encode.yaml
alsoRight:
  - replace: {"kubectl delete job encode\nkubectl apply -f encode.yaml": "kubectl replace --force -f encode.yaml"}
  - replace: {"kubectl delete job encode\n": "", "kube-scheduler --config": "kubectl delete -f encode.yaml\nkube-scheduler --config"}
mistakes:
  - replace: {"kubectl delete job encode\nkubectl apply -f encode.yaml\n": ""}
    message:
      en: The configuration is right, but the scheduler never moves a pod that has a node. Delete the Job and start it again, so that its pods are placed anew.
      zh-Hans: 配置改对了，但已经有节点的 Pod，调度器是不会去移动的。请删除 Job 再重新启动，让它的 Pod 重新调度。
      zh-Hant: 設定改對了，但已經有節點的 Pod，調度器是不會去移動的。請刪除 Job 再重新啟動，讓它的 Pod 重新調度。
  - replace: {"  - schedulerName: default-scheduler\n": ""}
    message:
      en: "`encode` is packed now, but `web` is still Pending. Which scheduler does a pod get if it names none, and is that one in the list?"
      zh-Hans: "`encode` 已经装箱了，但 `web` 仍然是 Pending。Pod 不指定调度器时，用的是哪一个？列表里有它吗？"
      zh-Hant: "`encode` 已經裝箱了，但 `web` 仍然是 Pending。Pod 不指定調度器時，用的是哪一個？清單裡有它嗎？"
  - replace: {"kube-scheduler --config scheduler.yaml\nkubectl delete job encode\nkubectl apply -f encode.yaml": "kubectl apply -f scheduler.yaml"}
    message:
      en: kubectl can't apply this file, because it is not an object of the cluster. Restart the scheduler with it.
      zh-Hans: 这个文件不是集群里的对象，不能用 kubectl 提交。请用这份配置重启调度器。
      zh-Hant: 這個檔案不是叢集裡的物件，不能用 kubectl 套用。請用這份設定重新啟動調度器。
why:
  en: The profile was called `packer`, but its strategy was `LeastAllocated`, which spreads. It was also the only profile, so no scheduler looked at `web`. The restart placed `web` at once, because it was still waiting. The pods of `encode` already had nodes, so they had to be made again.
  zh-Hans: 这个方案虽然叫 `packer`，策略却是会分散 Pod 的 `LeastAllocated`。而且它是唯一的方案，所以没有调度器处理 `web`。重启之后，还在等待的 `web` 马上就分到了节点；`encode` 的 Pod 已经有了节点，只能重新创建。
  zh-Hant: 這個方案雖然叫 `packer`，策略卻是會分散 Pod 的 `LeastAllocated`。而且它是唯一的方案，所以沒有調度器處理 `web`。重新啟動之後，還在等待的 `web` 馬上就分到了節點；`encode` 的 Pod 已經有了節點，只能重新建立。
whatIf:
  en: "Packing is only one score among several. Create a Deployment of three small replicas with `schedulerName: packer`. Does it pack? In the table of scores, see what `PodTopologySpread` gives each node."
  zh-Hans: "装箱只是几项得分中的一项。创建一个 Deployment，要三个很小的副本，并写上 `schedulerName: packer`。它们集中到一起了吗？在得分表里看看 `PodTopologySpread` 给了每个节点多少分。"
  zh-Hant: "裝箱只是幾項分數中的一項。建立一個 Deployment，要三個很小的副本，並寫上 `schedulerName: packer`。它們集中到一起了嗎？在分數表裡看看 `PodTopologySpread` 給了每個節點多少分。"
