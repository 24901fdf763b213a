id: survive-a-zone
kind: fix
title:
  en: Survive the loss of a zone
  zh-Hans: 应对可用区故障
  zh-Hant: 因應可用區故障
topic: spread
shows: [pods, labels, taints, resources, map, cheat-sheet, verdicts, what-if]
view: map
lesson:
  en: |
    You spread replicas so that the app outlives a [zone](term:zone). To know whether it does, ask two questions: how
    many replicas are left at the worst moment, and do the others come back?

    When a zone loses power, its pods stop at once. After about a minute, Kubernetes puts a [taint](term:taint) on the
    silent nodes. Five minutes later it [evicts](term:evict) their pods, and only then does a Deployment make new ones.
    So for about six minutes, the replicas in the other zones do all the work.

    In the figure, `blog` has one replica in each of two racks, with `maxSkew: 1`. Then `alpha` is switched off.

    ```figure
    nodes:
      alpha: rack=r1
      beta: rack=r2
    place: blog
    replicas: 2
    brief: true
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: rack
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: blog}
    run: |
      poweroff alpha
      sleep 400
    lands: [beta]
    ```

    The new pod stays Pending. The dead node is still in the cluster, so `r1` still counts, now with 0 pods. A second pod
    in `r2` would make the [skew](term:skew) 2.

    `shop` needs four replicas to serve its customers, and has exactly four. Press **What if** (the lightning bolt) to
    lose each zone in turn. It plays on a copy, with your file as it stands, so try it after each change.

    There, "survives" only means that `shop` never falls to zero and gets all its replicas back. The goal asks for more:
    the **Worst** column must show at least 4, whichever zone is lost.
  zh-Hans: |
    把副本分散开，是为了让应用在一个[可用区](term:zone)出故障时还能运行。要知道能不能做到，得问两个问题：最差的时候还剩几个副本？其余的能不能恢复？

    可用区一停电，那里的 Pod 立刻就停了。大约一分钟后，Kubernetes 给失联的节点加上[污点](term:taint)。再过五分钟，它才[驱逐](term:evict)这些节点上的 Pod，Deployment 这时才会补建新的。所以在大约六分钟里，全部工作都要靠其他可用区的副本承担。

    图中，`blog` 在两个机架各有一个副本，`maxSkew` 是 1。随后 `alpha` 被关机。

    ```figure
    ```

    新 Pod 一直 Pending。宕机的节点仍然在集群里，所以 `r1` 仍然参与统计，Pod 数变成了 0。再往 `r2` 放一个，[偏差](term:skew)就成了 2。

    `shop` 至少需要四个副本才能承受访问量，而它现在正好只有四个。按**故障推演**（闪电图标），依次模拟每个可用区宕机。推演用的是文件当前的内容，不会改动集群，所以每改一次都可以再试。

    推演里的“通过”只表示 `shop` 没有中断，而且副本最终补齐。本题的要求更高：不管哪个可用区宕机，**最差**一列都至少要是 4。
  zh-Hant: |
    把副本分散開，是為了讓應用程式在一個[可用區](term:zone)故障時還能運作。要知道做不做得到，得問兩個問題：最差的時候還剩幾個副本？其餘的能不能恢復？

    可用區一停電，那裡的 Pod 立刻就停了。大約一分鐘後，Kubernetes 替失聯的節點加上[污點](term:taint)。再過五分鐘，它才[驅逐](term:evict)這些節點上的 Pod，Deployment 這時才會補建新的。所以在大約六分鐘裡，所有工作都要靠其他可用區的副本承擔。

    圖中，`blog` 在兩個機櫃各有一個副本，`maxSkew` 是 1。接著 `alpha` 被關機。

    ```figure
    ```

    新 Pod 一直 Pending。當機的節點仍然在叢集裡，所以 `r1` 仍然列入計算，Pod 數變成 0。再往 `r2` 放一個，[偏差](term:skew)就成了 2。

    `shop` 至少需要四個副本才能承受流量，而它現在剛好只有四個。按**故障推演**（閃電圖示），依序模擬每個可用區當機。推演用的是檔案目前的內容，不會更動叢集，所以每改一次都可以再試。

    推演裡的「通過」只表示 `shop` 沒有中斷，而且副本最後補齊。本題的要求更高：不管哪個可用區當機，**最差**一欄都至少要是 4。
myth:
  en: If the replicas are spread evenly, those of a lost zone come back in the other zones.
  zh-Hans: 只要副本分布均匀，故障可用区里的副本就会在其他可用区恢复。
  zh-Hant: 只要副本分佈平均，故障可用區裡的副本就會在其他可用區恢復。
truth:
  en: By default a strict constraint goes on counting the lost zone, and that can keep the new pods Pending.
  zh-Hans: 默认情况下，严格的约束仍会统计故障的可用区，这可能让新 Pod 一直 Pending。
  zh-Hant: 預設情況下，嚴格的限制仍會計算故障的可用區，這可能讓新 Pod 一直 Pending。
nodes:
  east1: topology.kubernetes.io/zone=east cpu:16
  east2: topology.kubernetes.io/zone=east cpu:16
  north1: topology.kubernetes.io/zone=north cpu:2
  west1: topology.kubernetes.io/zone=west cpu:2
file: shop.yaml
fixed: [deployment metadata.name, deployment spec.template.spec.containers]
checks:
  - goal:
      en: Run no more than six replicas of `shop`, with none Pending. Don't change the container.
      zh-Hans: "`shop` 最多运行六个副本，并且不能有 Pod 处于 Pending。不要修改容器。"
      zh-Hant: "`shop` 最多執行六個副本，而且不能有 Pod 處於 Pending。不要修改容器。"
    running: 1-6
    pending: 0
  - goal:
      en: Whichever zone is lost, at least four replicas must keep running.
      zh-Hans: 不管哪个可用区宕机，都至少要有四个副本继续运行。
      zh-Hant: 不管哪個可用區當機，都至少要有四個副本繼續執行。
    running: 4+
    after: |
      poweroff east1 east2
      sleep 60
      poweron east1 east2
      poweroff north1
      sleep 60
      poweron north1
      poweroff west1
      sleep 60
    throughout: true
  - goal:
      en: Ten minutes after `east` is lost, all the replicas must run again.
      zh-Hans: "`east` 宕机十分钟后，所有副本都要恢复运行。"
      zh-Hant: "`east` 當機十分鐘後，所有副本都要恢復執行。"
    after: |
      poweroff east1 east2
      sleep 600
    running: all
starter:
  replace: {"          nodeTaintsPolicy: Honor\n": "", "replicas: 6": "replicas: 4"}
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: shop
  spec:
    replicas: 6
    selector:
      matchLabels: {app: shop}
    template:
      metadata:
        labels: {app: shop}
      spec:
        containers:
          - name: shop
            image: nginx:1.29
            resources:
              requests: {cpu: 500m}
        topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            nodeTaintsPolicy: Honor
            labelSelector:
              matchLabels: {app: shop}
hints:
  - en: Any two of the three zones must hold four replicas between them. How many is that in each zone, and how many in all?
    zh-Hans: 三个可用区里，任意两个加起来都要有四个副本。那么每个可用区要几个？一共要几个？
    zh-Hant: 三個可用區裡，任意兩個加起來都要有四個副本。那麼每個可用區要幾個？總共要幾個？
  - en: The nodes of a lost zone have a taint. Which field of the constraint leaves tainted nodes out of the count?
    zh-Hans: 故障可用区的节点带有污点。约束里的哪个字段可以不统计有污点的节点？
    zh-Hant: 故障可用區的節點帶有污點。限制裡的哪個欄位可以不計算有污點的節點？
  - en: "Set `replicas: 6`, and add `nodeTaintsPolicy: Honor` in line with `topologyKey`."
    zh-Hans: "设置 `replicas: 6`，再加上 `nodeTaintsPolicy: Honor`，与 `topologyKey` 对齐。"
    zh-Hant: "設定 `replicas: 6`，再加上 `nodeTaintsPolicy: Honor`，與 `topologyKey` 對齊。"
alsoRight:
  - replace: {DoNotSchedule: ScheduleAnyway}
  - replace: {"          nodeTaintsPolicy: Honor\n": "", DoNotSchedule: ScheduleAnyway}
  - replace: {"            matchLabels: {app: shop}": "            matchExpressions: [{key: app, operator: In, values: [shop]}]"}
mistakes:
  - replace: {"          nodeTaintsPolicy: Honor\n": ""}
    message:
      en: Four replicas are left, but the other two never come back. The lost zone still counts, with 0 pods, so the other zones may take no more.
      zh-Hans: 能剩下四个副本，但另外两个永远恢复不了。故障的可用区仍然参与统计，Pod 数是 0，所以其他可用区不能再接收新 Pod。
      zh-Hant: 能剩下四個副本，但另外兩個永遠恢復不了。故障的可用區仍然列入計算，Pod 數是 0，所以其他可用區不能再接收新 Pod。
  - replace: {"replicas: 6": "replicas: 5"}
    message:
      en: Five replicas fall as 2, 2 and 1. If a zone with two is lost, only three are left until the new pods come.
      zh-Hans: 五个副本的分布是 2、2、1。有两个副本的可用区一宕机，在新 Pod 建好之前就只剩三个。
      zh-Hant: 五個副本的分佈是 2、2、1。有兩個副本的可用區一當機，在新 Pod 建好之前就只剩三個。
  - replace: {"replicas: 6": "replicas: 4"}
    message:
      en: The replicas come back, but only after about six minutes. Until then fewer than four run. The spare ones must be running before the zone fails.
      zh-Hans: 副本能恢复，但要等大约六分钟，在此之前运行的副本不到四个。备用的副本必须在故障之前就已经在运行。
      zh-Hant: 副本能恢復，但要等大約六分鐘，在那之前執行的副本不到四個。備用的副本必須在故障之前就已經在執行。
why:
  en: "Six replicas fall two to a zone, so any two zones hold four. With `nodeTaintsPolicy: Honor`, the lost zone stops counting once its nodes are tainted, and the two new pods go to the zones that are left. `ScheduleAnyway` lets them in too, but no longer promises an even spread."
  zh-Hans: "六个副本平均分到三个可用区，每区两个，所以任意两个可用区加起来都有四个。设置了 `nodeTaintsPolicy: Honor`，故障可用区的节点一被加上污点就不再参与统计，两个新 Pod 就能去剩下的可用区。用 `ScheduleAnyway` 也能让它们运行，但不再保证分布均匀。"
  zh-Hant: "六個副本平均分到三個可用區，每區兩個，所以任意兩個可用區加起來都有四個。設定了 `nodeTaintsPolicy: Honor`，故障可用區的節點一被加上污點就不再列入計算，兩個新 Pod 就能去剩下的可用區。用 `ScheduleAnyway` 也能讓它們執行，但不再保證分佈平均。"
whatIf:
  en: Set `replicas` to 9, press **What if**, and lose `east`. The constraint allows all the new pods. Why does one stay Pending?
  zh-Hans: 把 `replicas` 改成 9，按**故障推演**，让 `east` 宕机。分布约束并不阻拦新 Pod，为什么还有一个一直 Pending？
  zh-Hant: 把 `replicas` 改成 9，按**故障推演**，讓 `east` 當機。分佈限制並不阻擋新 Pod，為什麼還有一個一直 Pending？
