cluster-placed = 调度器选择了 `{ $node }`。
cluster-tie = `{ $node }` 与另外 { $count } 个节点并列最高分。
    .hint = Kubernetes 会从中随机选一个，Podplace 则取名称排在最前的。
cluster-preempted = 没有节点能接收这个 Pod，调度器于是抢占：从 `{ $node }` 上删除了 { $victims }。
    .hint = 只有优先级更低的 Pod 才会被抢占，这次其中最高的是 { $priority }。调度器会选代价最小的节点，能保留的 Pod 都会保留。{ $tied ->
        [0] 其他节点都不如这个节点合适。
       *[other] 还有其他节点同样合适，Kubernetes 会从中随机选择。
    }
cluster-pending = 调度器没有为这个 Pod 选出节点，所以它处于 Pending。
    .hint = 集群一有变化，调度器就会重试。
cluster-named = `nodeName` 把这个 Pod 直接指派给 `{ $node }`，不经过调度器。
    .hint = kubelet 仍会检查资源、节点亲和性、主机端口和 `NoExecute` 污点。如果该节点不存在，Pod 大约一分钟后会被删除。
cluster-rejected = `{ $node }` 上的 kubelet 以 `{ $reason }` 为由拒绝了这个 Pod：{ $message }
    .hint = 被拒绝的 Pod 会变成 Failed，不再重试。去掉 `nodeName`，调度器就会为它寻找合适的节点。
cluster-gated = 这个 Pod 还有调度门控（{ $gates }），调度器暂不处理它。
    .hint = 删除 `spec.schedulingGates` 中的所有条目后，它才会被调度。
cluster-other-scheduler = 这个 Pod 在等待调度器 `{ $name }`，但这里没有叫这个名字的调度器。
    .hint = 没有调度器处理它，所以它也没有事件。可以修改它的 `schedulerName`，或者用 `kube-scheduler --config 文件` 给调度器加上同名的调度方案（profile）。
cluster-config-is-no-object = KubeSchedulerConfiguration 不是 kubectl 能应用的对象，而是调度器启动时读取的文件。
    .hint = 把它单独放进一个文件，再运行 `kube-scheduler --config 文件`。
cluster-and-more = { $names } 及另外 { $count } 个

cluster-gone-deleted = `{ $pod }` 已被 `kubectl delete` 之类的请求删除。
cluster-gone-evicted = `{ $pod }` 已通过驱逐 API 被驱逐，`kubectl drain` 就是这样清空节点的。
cluster-gone-taint = `{ $pod }` 因为污点 `{ $other }` 被驱逐出了 `{ $node }`。Pod 要想留下，必须有匹配的容忍，而且容忍的时间还没用完。
cluster-gone-preempted = `{ $pod }` 已被抢占：调度器把它从 `{ $node }` 上删除，给优先级更高的 `{ $other }` 让位。
cluster-gone-node = `{ $pod }` 已被删除，因为它绑定的节点 `{ $node }` 不存在。
cluster-gone-controller = `{ $pod }` 已被它的控制器 `{ $other }` 删除。
cluster-gone-owner = `{ $pod }` 已随它的属主 `{ $other }` 一起被删除。
cluster-gone-namespace = `{ $pod }` 已随它的命名空间 `{ $other }` 一起被删除。
cluster-gone-terminating = `{ $pod }` 在导入时就已处于终止中，现在已经消失。
cluster-gone-bare = 它没有控制器，所以不会被重新创建。Kubernetes 从不迁移 Pod；Deployment 之类的控制器只是另建一个来代替。

cluster-runaway-rejected = Podplace 已暂停 `{ $workload }`：它创建的每个 Pod 都被 `{ $node }` 上的 kubelet 拒绝（`{ $reason }`），真实集群会无休止地创建下去。
    .hint = 请从模板中去掉 `nodeName`，或修改节点使其能接收该 Pod。修改后它会重试。
cluster-runaway-evicted = Podplace 已暂停 `{ $workload }`：它的 Pod 反复落在 `{ $node }` 上，又被 `NoExecute` 污点驱逐，真实集群会一直循环下去。
    .hint = 调度器不考虑 `tolerationSeconds`。请移除污点，或修改容忍。
cluster-runaway-preempted = Podplace 已暂停 `{ $workload }`：它的 Pod 反复被抢占（最近一次在 `{ $node }` 上），新建的 Pod 又会再次挡住抢占者。
    .hint = 请调整它的优先级，或修改造成冲突的规则。
cluster-pods-refused = `{ $workload }` 无法创建 Pod，因为 API 服务器拒绝了它们：{ $message }
    .hint = 这些 Pod 根本到不了调度器。真实集群只会在 `FailedCreate` 事件中显示原因。
cluster-quota-exceeded = `{ $workload }` 无法创建下一个 Pod，因为 ResourceQuota `{ $name }` 的剩余额度不够。{ $shortfalls }
    .hint = 这个 Pod 在到达调度器之前就被拒绝了，所以不会显示为 Pending。可以提高配额、减少申请量，或删除该命名空间中的其他对象。
cluster-quota-shortfall = `{ $resource }` 还需要 { $requested }，而上限 { $limited } 中已经用了 { $used }。
cluster-quota-unstated = `{ $workload }` 无法创建 Pod。ResourceQuota `{ $name }` 要求每个容器都写明 { $resources }，但 { $containers } 没有写全。
    .hint = 请在容器的 `resources` 中写上这些数值，或在命名空间中创建一个带默认值的 LimitRange。
cluster-limit-range = `{ $workload }` 无法创建 Pod，因为申请的资源量不在 LimitRange `{ $name }` 允许的范围内：{ $message }
    .hint = 这些 Pod 在到达调度器之前就被拒绝了，所以不会显示为 Pending。请修改资源量，或修改 LimitRange。
cluster-no-runtime-class = `{ $workload }` 无法创建 Pod，因为没有名为 `{ $name }` 的 RuntimeClass。
    .hint = 请创建这个 RuntimeClass，或改正 `runtimeClassName`。
cluster-runtime-class-conflict = `{ $workload }` 无法创建 Pod，因为 Pod 的设置与 RuntimeClass `{ $name }` 冲突：{ $message }
    .hint = 请从 Pod 模板中删掉这项设置，RuntimeClass 会自动加上它自己的。
cluster-pod-limit = `{ $workload }` 的 Pod 数量不足，因为 Podplace 最多模拟 { $limit } 个 Pod。
    .hint = 请缩容某个工作负载，或删除已结束的 Pod。

cluster-too-many-nodes = Podplace 最多模拟 { $limit } 个节点。
cluster-too-many-pods = Podplace 最多模拟 { $limit } 个 Pod，这项操作会超出上限。
    .hint = 请减少副本数。
cluster-no-namespace = 命名空间 `{ $name }` 不存在。
    .hint = 请用 `kubectl create namespace { $name }` 创建。
cluster-unknown-kind = 集群在该 `apiVersion` 下没有 `{ $name }` 这种资源。
    .hint = 请检查两者的拼写。自定义资源需要先应用它的 CustomResourceDefinition。
cluster-budget = PodDisruptionBudget `{ $name }` 目前不允许驱逐：就绪的 Pod 有 { $healthy } 个，至少要保留 { $needed } 个。
    .hint = 就绪的 Pod 比预算要求的多，才能驱逐。
cluster-refused = API 服务器拒绝了这个请求：{ $message }

cluster-snapshot-newer = 这个快照的版本是 { $version }，由更新的 Podplace 生成。
    .hint = 请刷新页面，或升级 Podplace。
cluster-snapshot-incomplete = 这只是快照的一部分。
    .hint = 快照从 `kind: Snapshot` 开始，到 `kind: SnapshotEnd` 结束。请完整复制，或重新索取。
cluster-snapshot-unreadable = 这个快照已损坏：无法读取第 { $line } 行。
    .hint = 请重新索取。如果要修改集群，请先打开它的快照。
cluster-snapshot-damaged = 这个快照已损坏：`{ $place }` 无效，或与其余部分不一致。
    .hint = 请重新索取。如果要修改集群，请先打开它的快照。

cluster-too-much-work = 所需的计算量超出了 Podplace 对这种规模的输入所设的上限。
cluster-too-much-memory = 生成的文本或对象太多，超出了 Podplace 对这种规模的输入所设的上限。
cluster-too-deep = 命令、路径或数据的嵌套层数超出了 Podplace 的上限。
cluster-range-too-long = `seq` 和花括号里的范围最多只能生成 { $limit } 个数。
cluster-preview-over-budget = Podplace 已停止试运行这个文件，因此无法显示 Pod 会落在哪里。
cluster-start-over-budget = Podplace 已停止搭建这个集群。
