## A step of a decision

step-start = `{ $pod }` 需要一个节点。调度器从全部 { $count } 个节点里挑。
step-start-as-if = `{ $pod }` 是随集群一起载入的，没有当时的调度记录。下面演示的是：如果现在调度它，会怎样。
step-filter = 按{ $rule }过滤，排除了 { $nodes }。{ $left ->
        [0] 一个节点也不剩了。
       *[other] 还剩 { $left } 个节点。
    }
step-veto = 查看节点之前，调度器先检查 `{ $pod }` 的卷。其中有一个无法使用，所以所有节点都被排除。
step-all-pass = 所有节点都通过了过滤。
step-base = 开始打分。剩下的节点先各得 { $points } 分。
    .hint = 这部分分数每个节点都一样，不影响结果，所以在得分条里缩短了。
step-base-none = 开始打分。剩下的节点都从 0 分算起。
step-base-only = 所有插件都看不出剩下的节点有什么差别，它们各得 { $points } 分。
step-base-idle-preferences = Pod 的偏好给这些节点的分数都一样，所以不起作用。
step-score = 按{ $what }加分：{ $nodes } 得分最多，加 { $points } 分。
step-seek-victims = `{ $pod }` 的优先级是 { $priority }，于是调度器去找优先级更低的 Pod，看驱逐它们能否腾出位置。
step-evict = 调度器驱逐了 { $nodes } 上的 { $victims }。
    .hint = 在驱逐后放得下的节点里，它选代价最小的一个，而且能不驱逐的 Pod 就不驱逐。
step-evict-tie = 还有别的节点代价同样小，Kubernetes 会从中随机选一个。
step-only-one = 只有 `{ $node }` 能接收 `{ $pod }`，所以 Pod 就去那里。
step-chosen = 调度器选了 `{ $node }`，`{ $pod }` 就去那里。
step-highest = `{ $node }` 总分最高（{ $points } 分），所以 `{ $pod }` 去那里。
step-tie = { $nodes } 同为 { $points } 分，`{ $pod }` 去了 `{ $node }`。
    .hint = 真实的 Kubernetes 会在同分的节点里随机选一个。
step-made-room = 被驱逐的 Pod 离开后，`{ $node }` 放得下 `{ $pod }` 了，Pod 就去那里。
step-nominated = `{ $pod }` 已预定 `{ $node }`，正在等被驱逐的 Pod 离开。
step-pending = 没有节点能接收 `{ $pod }`，所以它保持 Pending。
    .hint = 集群有变化时，调度器会再试一次。
step-pending-no-victims = 即使驱逐它们，也没有节点能接收 `{ $pod }`，所以谁都不会被驱逐，它保持 Pending。
step-pending-no-nodes = 集群里没有节点，所以 `{ $pod }` 保持 Pending。
step-pending-unreadable = 调度器读不懂 `{ $pod }` 的某条偏好，无法打分，所以 Pod 保持 Pending。
step-already-placed = { $count ->
        [0] 如果它是新 Pod，按现状没有节点能接收它。
        [1] 如果它是新 Pod，会去 { $nodes }。
       *[other] 如果它是新 Pod，会去 { $nodes } 之一。
    }`{ $pod }` 已经在 `{ $node }` 上，调度器不会挪动它。

## What each filter and each score is about

step-filter-NodeUnschedulable = 封锁状态
    .hint = 被封锁的节点不接收新 Pod。
step-filter-NodeName = 节点名称
    .hint = Pod 在 `nodeName` 里指定了节点。
step-filter-TaintToleration = 污点
    .hint = 节点上每个 `NoSchedule` 和 `NoExecute` 污点，Pod 都必须容忍。
step-filter-NodeAffinity = 节点标签
    .hint = 节点必须满足 Pod 的硬性要求。
step-filter-NodePorts = 主机端口
    .hint = 同一节点上的两个 Pod 不能占用同一个主机端口。
step-filter-NodeResourcesFit = 剩余资源
    .hint = 扣除其他 Pod 的请求量后，剩下的必须够这个 Pod 用。
step-filter-VolumeRestrictions = 磁盘占用
    .hint = 有些磁盘一旦被某个 Pod 使用，就不能再共用。
step-filter-NodeVolumeLimits = 磁盘数量
    .hint = 一个节点能挂接的磁盘数量有上限。
step-filter-VolumeBinding = 磁盘
    .hint = 节点必须能访问每个 PVC 的卷。还没有卷的 PVC，必须能在这个节点得到一个卷。
step-filter-VolumeZone = 磁盘所在的可用区
    .hint = 节点必须位于卷的标签所写的可用区。
step-filter-PodTopologySpread = 均匀分布
    .hint = 节点必须有拓扑标签，而且放上这个 Pod 后，所在拓扑域不能比最少的域多出太多。
step-filter-InterPodAffinity = 其他 Pod 的位置
    .hint = 要求 Pod 靠近或远离的硬策略都必须满足。
step-score-TaintToleration = PreferNoSchedule 污点较少
    .hint = 未被容忍的 `PreferNoSchedule` 污点最多的节点得 0 分，一个都没有的得 { $most } 分。
step-score-NodeAffinity = 节点偏好
    .hint = 权重之和最高的节点得 { $most } 分，其他节点按比例得分。
step-score-NodeResourcesFit = 剩余资源
    .hint = 放上 Pod 后，CPU 和内存剩余的比例越高，得分越高，最高 { $most } 分。这一项里，没写请求量的容器按 100m 和 200Mi 计。
step-score-chosen-resources-free = 剩余资源
    .hint = 放上 Pod 后，{ $resources } 剩余的比例越高，得分越高，最高 { $most } 分。
step-score-MostAllocated = 装得更满
    .hint = 这个调度方案使用 `MostAllocated`：放上 Pod 后，{ $resources } 被请求的比例越高，得分越高，最高 { $most } 分。于是 Pod 会集中到少数节点上。
step-score-RequestedToCapacityRatio = 占用比例
    .hint = 这个调度方案使用 `RequestedToCapacityRatio`：按它的曲线，把 { $resources } 被请求的比例换算成分数，最高 { $most } 分。
step-score-PodTopologySpread = 分散程度
    .hint = 附近的同组 Pod 越少，得分越高，最高 { $most } 分。即使 Pod 没写分布规则，Kubernetes 也会这样分散副本。
step-score-InterPodAffinity = Pod 间偏好
    .hint = 把靠近或远离其他 Pod 的权重加起来，最高的得 { $most } 分，最低的得 0 分。
step-score-NodeResourcesBalancedAllocation = 资源均衡
    .hint = 放上 Pod 后，CPU 和内存的占用比例越接近，得分越高，最高 { $most } 分。
step-score-chosen-resources-balance = 资源均衡
    .hint = 放上 Pod 后，{ $resources } 的占用比例越接近，得分越高，最高 { $most } 分。
step-score-ImageLocality = 已有镜像
    .hint = 节点上已有 Pod 所需的镜像就能得分，最高 { $most } 分。

## Ask me first

step-ask-filter = 下一步按{ $rule }过滤。哪些节点会被排除？
step-ask-filters = 下一步是过滤。会有节点被排除吗？是哪些？
step-ask-score = 下一步按{ $what }加分。选一个加分最多的节点。
step-ask-evict = 调度器会在哪个节点上腾位置？
step-ask-bind = Pod 会去哪个节点？
step-ask-how = 勾选你的答案，再按“揭晓”。
step-guess-right = 猜对了。
step-guess-wrong = 不对，你选的是 { $picked }。
step-guess-wrong-none = 不对，你没有选任何节点。
step-guess-tie = 你选的节点并列最优，同样可能被选中。

## The controls

steps = 逐步演示
steps-back = 上一步
steps-forward = 下一步
steps-next-replica = 下一个副本
steps-check = 揭晓
steps-play = 播放
steps-pause = 暂停
steps-again = 重新播放
steps-start-over = 从头开始
steps-ask = 先让我猜
steps-position = 第 { $number } 步，共 { $count } 步
steps-replica = 第 { $number } 个副本，共 { $count } 个
steps-phases = 调度的各个阶段
steps-phase-filter = 过滤
steps-phase-score = 打分
steps-phase-preempt = 抢占
steps-phase-bind = 绑定
steps-phase-end = 结果
steps-undecided = 尚未选定
steps-waits = 没有节点能接收这个 Pod，所以它处于 Pending，继续等待。
steps-drawing = 当前步骤
steps-waiting = 还没有节点的 Pod
steps-left-after = 按{ $rule }过滤后剩 { $count } 个
steps-no-pod = 还没有可以演示的 Pod。
steps-some-nodes = 共 { $count } 个节点，图中只画出 { $shown } 个；文字说明统计的是全部节点。
steps-figure = 示意图
steps-figure-start = 逐步演示
steps-figure-failed = 这幅图画不出来。
steps-figure-after = { $what }，结果如图。
steps-figure-run = 执行 `{ $command }`
steps-figure-then = ，再
steps-figure-wait = 过 { $seconds } 秒
steps-figure-start-state = 一开始。
steps-figure-command-failed = 命令最终报错退出。
steps-figure-cluster = 节点和上面的 Pod。

## A node's card and its score

card-free = 剩 { $free }，共 { $total }
card-free-before = 原剩 { $free }，共 { $total }
card-count = { $count } 个带 { $pods }，目前偏差 { $skew }
card-count-before = 原有 { $count } 个带 { $pods }，当时偏差 { $skew }
card-not-counted = 不参与统计
card-priority = 优先级 { $priority }
card-namespace = 位于 `{ $namespace }`
card-evicted = 被驱逐
card-taint = 污点
card-gone = 已删除
card-new = 新建
card-matches = 与规则匹配
card-runs-here = 在此运行
card-score = 得分
card-base = 各节点相同
card-weights = 权重之和：{ $sum }
card-overturned = { $what }比 `{ $node }` 多 { $points } 分
card-scores = 总分：最高者胜出
workbench-column-weights = 权重之和

## A pod's rules, in a line each

rule-requests = 请求 { $what }
rule-node-name = 指定节点 { $what }
rule-selector = 要求 { $what }
rule-priority = 优先级 { $what }
rule-scheduler = 指定调度器 { $what }
rule-claim = 挂载 PVC { $what }
rule-ephemeral = 为卷 { $what } 创建一个专属的 PVC
rule-disk = 在卷 { $what } 里直接指定磁盘
rule-required = 要求 { $what }
rule-preferred = 偏好 { $what }，权重 { $weight }
rule-podAffinity = 要求与匹配 { $pods } 的 Pod 在同一{ $key }
rule-podAffinity-preferred = 偏好与匹配 { $pods } 的 Pod 在同一{ $key }，权重 { $weight }
rule-podAntiAffinity = 不得与匹配 { $pods } 的 Pod 在同一{ $key }
rule-podAntiAffinity-preferred = 尽量不与匹配 { $pods } 的 Pod 在同一{ $key }，权重 { $weight }
rule-in-namespaces = （在 { $what } 中查找）
rule-spread = 要求匹配 { $pods } 的 Pod 按{ $key }均匀分布，偏差最多 { $skew }
rule-spread-soft = 尽量让匹配 { $pods } 的 Pod 按{ $key }均匀分布
rule-tolerates = 容忍 { $taint }，{ $effect }
rule-tolerates-for = 容忍 { $taint }，{ $effect }，限 { $seconds } 秒
rule-node = 节点
rule-domain = {" "}`{ $key }`{" "}
rule-any-taint = 任何键
rule-any-value = `{ $key }`（值不限）
rule-any-effect = 效果不限
rule-more = 另有 { $count } 条

## The clauses of Kubernetes' own message

clause-title = Kubernetes 的原始消息
clause-none-available = { $count } 个节点都不能接收这个 Pod。每个节点只计入第一个拒绝它的过滤条件。
clause-none-after-preemption = 随后调度器又检查了：驱逐优先级更低的 Pod 有没有用？没有用，原因如下。
clause-insufficient = { clause-on-nodes }扣除其他 Pod 的请求量后，剩下的 `{ $resource }` 不够。同时缺两种资源的节点会被各计一次。
clause-cordoned = { clause-on-nodes }已被封锁，不接收新 Pod。
clause-node-name = { clause-on-nodes }名称与 Pod 的 `nodeName` 不同。
clause-taint = { clause-on-nodes }有 Pod 不容忍的污点。
clause-node-affinity = { clause-on-nodes }标签不符合 Pod 的要求。无论用的是 `nodeSelector` 还是节点亲和性，消息都是这一句。
clause-not-named = { clause-on-nodes }名称不在 Pod 节点亲和性指定的范围内，因此没有再检查别的。
clause-ports = { clause-on-nodes }所需的主机端口已被其他 Pod 占用。
clause-too-many-pods = { clause-on-nodes }Pod 数量已达上限。
clause-skew = { clause-on-nodes }放上这个 Pod 后，所在拓扑域的偏差会超过 `maxSkew`。
clause-spread-key = { clause-on-nodes }缺少分布约束里 `topologyKey` 指定的标签。
clause-pod-affinity = { clause-on-nodes }同一拓扑域里没有 Pod 亲和性所要求的 Pod。
clause-anti-affinity = { clause-on-nodes }同一拓扑域里有这个 Pod 要避开的 Pod。
clause-others-anti-affinity = { clause-on-nodes }同一拓扑域里有别的 Pod，它的反亲和性排斥这个 Pod。
clause-added-affinity = { clause-on-nodes }标签不满足调度器自己的 `addedAffinity`。
clause-volume-affinity = { clause-on-nodes }访问不到 Pod 的磁盘：磁盘固定在别的可用区或节点上。
clause-volume-zone = { clause-on-nodes }可用区和卷的标签所写的不同。
clause-no-volume = { clause-on-nodes }没有空闲的卷适合 Pod 的某个 PVC，也无法在那里创建。
clause-volume-missing = { clause-on-nodes }Pod 无法运行，因为它的某个 PVC 绑定的卷不存在。
clause-volume-count = { clause-on-nodes }加上 Pod 的磁盘后，会超过节点能挂接的数量。
clause-disk-in-use = { clause-on-nodes }别的 Pod 占用着这个 Pod 指定的磁盘。
clause-claim-in-use = { clause-on-nodes }Pod 无法运行，因为别的 Pod 正在使用它的 `ReadWriteOncePod` PVC。
clause-unbound-claim = Pod 的某个 PVC 本应已经有卷，但还没有。调度器没有查看任何节点。`kubectl describe pvc` 会说明原因。
clause-claim-missing = Pod 所在的命名空间里没有名为 `{ $name }` 的 PVC。调度器没有查看任何节点。
clause-claim-deleted = PVC `{ $name }` 正在删除，新的 Pod 不能再使用它。
clause-claim-lost = PVC `{ $name }` 的卷已经不在了。
clause-claim-awaited = Pod 的临时卷所需的 PVC `{ $name }` 还没有创建。
clause-bound-volume-missing = Pod 的某个 PVC 指向卷 `{ $name }`，但这个卷不存在。
clause-conflict = Pod 的节点亲和性要求同一个节点有两个不同的名字。虽然消息里写着 pod affinity，其实与 Pod 亲和性无关。
clause-not-found = 设备插件被过早调用而报的错，可以忽略。
clause-no-nodes = 集群里一个节点也没有。
clause-no-claims = 负责 GPU 等设备的插件没有可释放的东西。没申请设备的 Pod 也会有这一句，这里可以忽略。
clause-no-victims = { clause-on-nodes }没有优先级比它更低的 Pod，所以无法为它驱逐。
clause-not-helpful = { clause-on-nodes }被拒绝的原因不是驱逐 Pod 能解决的。
clause-never-preempts = 这个 Pod 设置了 `preemptionPolicy: Never`，不会为它驱逐其他 Pod。
clause-victims-leaving = 已经为它驱逐了 Pod，那些 Pod 还在退出。
clause-on-nodes = { $count } 个节点：
clause-named-taint = { clause-on-nodes }Pod 不容忍污点 `{ $taint }`。
clause-no-storage = { clause-on-nodes }存储驱动报告剩余空间不够创建新卷。
clause-no-devices = { clause-on-nodes }无法分配 Pod 的 ResourceClaim 所要求的设备。
clause-some-affinity = { clause-on-nodes }有一条关于其他 Pod 的规则不满足。旧版本会把这些节点在具体规则下再计一次。
