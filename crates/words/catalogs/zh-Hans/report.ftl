report = 报告
report-no-pods = 没有 Pod
report-all-well = 这 { $pods } 个 Pod 都不处于 Pending
report-pending = { $pending } 个 Pod 处于 Pending
report-short = { $short } 个工作负载缺少 Pod
report-pending-and-short = { report-pending }，{ report-short }
report-company = { $count ->
    [0] 属于 `{ $workload }`。
    *[other] 属于 `{ $workload }`。另有 { $count } 个 Pod 情况相同。
    }
report-said = 你的集群说
report-finds = Podplace 的判断
report-refused = 没有节点能接收它。
report-cannot-tell = 仅凭这份输入无法判断。
report-would-place = 在这里，它会被放到 `{ $node }`。
report-starting = 它已经有节点 `{ $node }`，调度器的工作已经完成。
    .hint = 在你的集群上运行 `kubectl describe pod`，可以看到 kubelet 在等什么。
report-container-waits = 它已经有节点 `{ $node }`，调度器的工作已经完成。有一个容器在等待：`{ $reason }`。
    .hint = 在你的集群上运行 `kubectl describe pod` 可以看到原因。
report-absent = 在这里，它创建了输入里缺少的 { $count } 个 Pod。
report-row-nodes = { $count ->
    [1] { $names }
    *[other] { $count } 个节点：{ $names }
    }
report-row-example = 以 `{ $node }` 为例：
report-row-not-named = 未检查：Pod 的亲和性指定了别的节点。
report-other-rows = 另有 { $count } 个节点，阻碍只多不少。
report-lesson = 课程：{ $title }
report-each-node = 逐个节点查看
report-more = 显示更多（还有 { $count } 项）
report-clauses = 各部分的含义
report-unknown-clause = Podplace 不认识这句话。它可能是调度器内部的错误，也可能来自你的集群添加的插件。
report-bare-message = 这只是调度器的消息。它只给出节点的数量，不给出名称。
    .hint = 想知道哪个节点不行、怎样修复，请导入 `{ $dump }`
report-pending-there = 在你的集群中为 Pending
report-was-pending = 在你导入的集群里，这个 Pod 处于 Pending。
report-try-fix = 在这里试试
trouble-room = `{ $resource }` 不足
trouble-Port = 主机端口已被占用
trouble-Spread = 无法满足分布约束
trouble-Affinity = Pod 亲和性找不到匹配的 Pod
trouble-AntiAffinity = 反亲和性不允许
trouble-Cordon = 节点已被封锁
trouble-NodeCondition = 节点未就绪或资源吃紧
trouble-Claim = PVC 没有 Pod 可用的卷
trouble-Disk = 节点无法使用磁盘
trouble-Taint = 有污点未被容忍
trouble-Labels = 不满足 Pod 的节点选择器或亲和性
trouble-Admission = Pod 在调度之前就被拒绝
trouble-Gate = 被调度门控拦住
trouble-Scheduler = 在等待另一个调度器
trouble-Preempting = 在等待被抢占的 Pod 离开
trouble-Unknown = 原因不明
trouble-Starting = 已调度，尚未启动
trouble-Untried = Pending，调度器没有给出任何消息。如果一直这样，请检查调度器是否在运行
trouble-Mended = 你修改之后已得到节点
report-nothing-waits = 这份输入里没有 Pod 在等待节点，也没有工作负载的 Pod 被拒绝。
    .hint = “表格”和“分布图”会显示 Pod 在哪里运行，以及为什么。
report-nominated = 调度器已经为它抢占了 `{ $node }` 上的 Pod，这些 Pod 还在退出。
    .hint = 不需要修复，除非其中有 Pod 一直停在 Terminating。
report-gist = 最接近的节点 { $nodes }：{ $text }
trouble-room-pods = 节点的 Pod 数量已达上限
trouble-room-cpu = CPU 不足
trouble-room-memory = 内存不足
trouble-Several = 你的集群给出了多个原因
report-replaced = 在这里，它的 { $count } 个 Pod 都有了节点。
report-no-such-node = 它绑定到了节点 `{ $node }`，但输入中没有这个节点。
    .hint = 如果你的集群没有这个节点，就不会有 kubelet 启动它。请检查它的清单是否设置了 `nodeName`，这个字段会跳过调度器。
