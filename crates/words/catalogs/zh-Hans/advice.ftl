advice-empty-term = 这个条件组是空的，而空的条件组不匹配任何节点。
    .hint = 请加上 `matchExpressions`，或删除它。
advice-unsatisfiable = 这个条件组不可能匹配任何节点：`{ $key }` 没有一个值能同时满足这些要求。
    .hint = 同一条件组里的表达式以及 `nodeSelector` 必须全部成立。要表示“或”，请列出多个值，或写成两个条件组。
advice-not-integer = `Gt` 和 `Lt` 比较的是整数，而 `{ $bound }` 不是整数。
    .hint = 作为硬策略，它不匹配任何节点；作为偏好，只要有两个以上的节点需要打分，它就会让调度器报错。
advice-no-key = 没有节点带有 `{ $key }` 标签。
advice-no-node = 没有节点匹配 { $wanted }。
advice-meant = 是不是想写 `{ $word }`？
advice-no-pod = 这个条件在所有节点上都找不到匹配的 Pod。
    .hint = 它匹配的是 Pod 的标签而不是节点的标签；除非另行指定，只查找本命名空间。
advice-spread-selector = 这个约束不统计 Pod 自身，因此不会把它的副本分散开。
    .hint = 请写一个匹配 Pod 自身标签的 `labelSelector`。
advice-shared = 所有可用节点都满足这条偏好，所以它不偏向其中任何一个。
    .hint = 节点偏好不会把 Pod 分散到满足它的各个节点上。
advice-no-taint = 针对 `{ $key }` 的容忍，目前匹配不到任何节点上的污点。
    .hint = 键、值和效果都必须一致。污点不是标签。
advice-split-toleration = 这个短横线开始了另一条容忍；它没有键，因此会容忍任意键的污点。
    .hint = 去掉短横线，它就和上面的键合为一条。

advice-outweighed = 按偏好应选 { $favourite }，但 `{ $plugin }`（{ $reward }）给 { $winner } 多打了 { $by } 分，最终 { $winner } 以 { $lead } 分的优势胜出。

advice-then = 。
advice-with-caution = { $fix }。{ $caution }
advice-deletes-pod = 这会删除 Pod `{ $pod }` 并重新创建
advice-no-machine = 真实集群需要真正加一台机器，只创建 Node 对象是不够的
advice-remakes-claim = 这会删除这个还没有卷的 PVC，再重新创建
advice-old-data = 卷里仍然保留着之前那个 PVC 的数据
advice-none-to-offer = 对这种情况，Podplace 没有可以建议的小改动。
advice-none-enough = Podplace 试过下面这些改动，都不足以解决问题：
advice-fits-already = 不需要改动：按现在的情况，这个节点已经可以接收这样的 Pod。
advice-tried-fewer = { $count ->
    [0] 已模拟验证：不再有副本处于 Pending。
    *[other] 已模拟验证：仍有 { $count } 个处于 Pending。
    }
advice-tried = { $count ->
    [0] 已模拟验证：Pod 可以放到 { $node }。
    *[other] 已模拟验证：有 Pod 可以放到 { $node }，但仍有 { $count } 个处于 Pending。
    }
advice-fix-respell = 把 `{ $from }` 改为 `{ $to }`
advice-fix-no-surge = 设置 `maxSurge: 0` 和 `maxUnavailable: { $count }`，让旧 Pod 先退出
advice-fix-fewer-replicas = 把副本数减到 { $count }
advice-fix-add-node = 添加一个和 { $node } 一样的节点
advice-fix-add-node-with = 在磁盘所在的位置添加一个类似 { $node } 的节点，标签为 `{ $key }={ $value }`
advice-fix-create-claim = 创建 PVC `{ $claim }`，例如向存储类 `{ $class }` 申请 1Gi
advice-fix-change-claim = 在 PVC `{ $claim }` 中设置 `{ $setting }`
advice-fix-free-volume = 卷 `{ $volume }` 原来的 PVC 已不存在，去掉它的 `claimRef`
advice-fix-honor-taints = 设置 `nodeTaintsPolicy: Honor`，不再把带污点的节点算作空的拓扑域
advice-fix-all-namespaces = 加上空的 `namespaceSelector`，查找所有命名空间
advice-fix-uncordon = 解除 { $node } 的封锁
advice-fix-label = 给 { $node } 打上标签 `{ $key }={ $value }`
advice-fix-tolerate = 容忍污点 `{ $taint }`
advice-fix-lower = 把 `{ $resource }` 的请求量降到 { $to }
advice-fix-relax-selector = 把 `nodeSelector` 改为偏好
advice-fix-relax = 把 `{ $field }` 从 required 放宽为 preferred
advice-fix-relax-spread = 设置 `whenUnsatisfiable: ScheduleAnyway`
advice-fix-unlabel = 删除 { $node } 的 `{ $key }` 标签
advice-fix-untaint = 删除 { $node } 的污点 `{ $taint }`
advice-deletes-job = Job 的模板不能修改，所以这会删除 Job `{ $job }` 并重新创建
advice-deletes-pending = 最后一条命令会删除处于 Pending 的 Pod，因为这个工作负载不一定会自己替换它们
advice-only-this-pod = 这只修改当前这个 Pod，不影响 `{ $owner }` 以后创建的 Pod
advice-managed = 这个工作负载归 `{ $owner }` 管理，请在那里也做同样的修改，否则改动可能保不住
advice-claim-template = 新增副本的 PVC 仍然按 `volumeClaimTemplates` 创建，这里没有修改它
advice-restarts = 这会重启 { $count } 个正在运行的 Pod
advice-downtime = 可能有一段时间没有任何副本在运行
advice-evicts-replaced = 模拟中这驱逐了 { $pods }，替代的 { $count } 个新 Pod 找到了节点
advice-evicts-stranded = 模拟中这驱逐了 { $pods }，其工作负载运行中的 Pod 因此变少
advice-evicts-lost = 模拟中这驱逐了 { $pods }，而且没有控制器会重新创建
advice-label-must-be-true = 只有这个标签符合那台机器的实际情况时，才可以这样做
advice-cordoned-on-purpose = 请先弄清它为什么被封锁
advice-opens-node = 此后这个污点也不会再挡住其他 Pod
advice-usage-unknown = Podplace 看不到容器的实际用量，请先自行确认
advice-port-closes = 原来通过节点的这个端口访问的客户端，需要改用 Service 等其他方式
advice-every-claim = 此后，所有命名空间中未绑定且没有指定存储类的 PVC 都会使用它
advice-needs-handler = 只有节点的容器运行时配置了这个 handler，Pod 才能启动，而 Podplace 看不到这一点
advice-none-to-try = 对这种情况，Podplace 没有可以模拟验证的命令。
advice-placed-anyway = Podplace 不建议改动：在未做任何改动的集群副本上，这个 Pod 被放到了 { $node }。
advice-for-plugin = 让 `{ $plugin }` 能在 { $node } 上运行。{ $fix }
advice-tried-plugin = 已模拟验证：`{ $plugin }` 会在 { $node } 上得到一个 Pod。节点随后是否提供 `{ $resource }`，Podplace 无法模拟；只要提供得足够，就没有别的原因挡住你的 Pod。
advice-tried-plugin-and-more = 已模拟验证：`{ $plugin }` 会在 { $node } 上得到一个 Pod。节点随后是否提供 `{ $resource }`，Podplace 无法模拟；而且这个节点还因为其他原因拒绝你的 Pod。
advice-on-inferred = 输入中没有 `{ $workload }`，模拟时用的是根据它的 Pod 推断出的替身。
advice-amounts-of = 容器 `{ $container }` 设为 { $amounts }
advice-next-container = ；
advice-fix-more-unavailable = 把 `maxUnavailable` 提高到 { $count }，让旧 Pod 先退出
advice-fix-add-labelled-node = 添加一个类似 { $node }、但带有 `{ $key }={ $value }` 的节点
advice-fix-lower-one = 把容器 `{ $container }` 的 `{ $resource }` 请求量从 { $from } 降到 { $to }
advice-fix-state-amounts = 写明配额要求的数值，例如把{ $settings }
advice-fix-bound-amounts = 让数值符合 LimitRange：把{ $settings }
advice-fix-drop-host-port = 去掉 `hostPort: { $port }`
advice-fix-prioritise = 创建值为 { $value } 的 PriorityClass `{ $class }`，并让 Pod 使用它
advice-fix-move-off = 把 { $pods } 从 { $node } 移走，腾出资源。移动的办法是删除 Pod，让它的工作负载在别的节点上重新创建
advice-fix-make-default = 把 `{ $class }` 设为默认存储类
advice-fix-raise-quota = 把 ResourceQuota `{ $quota }` 提高到 { $settings }
advice-fix-create-priority-class = 创建 PriorityClass `{ $class }`，例如把值设为 0
advice-fix-create-runtime-class = 创建 RuntimeClass `{ $class }`，例如使用同名的 handler
advice-tried-new-node = { $count ->
        [0] 已模拟验证：Pod 可以放到这样的节点上。
       *[other] 已模拟验证：有 Pod 可以放到这样的节点上，但仍有 { $count } 个处于 Pending。
    }
advice-fix-copy-class = 照着 `{ $like }` 创建一个名为 `{ $class }` 的存储类
advice-kept-for-others = 这个污点是为了把节点留给特定的 Pod，请先确认这个 Pod 属于其中
advice-untried = 节点和卡住的工作负载都太多，所以没有为这一个尝试修复。在网页中可以为任意一个单独尝试。
advice-next-sentence = { $first }{ $next }
advice-may-be-paused = 如果真实的 Deployment 已暂停，要执行 `kubectl rollout resume` 后才会生效。
advice-few-running = 滚动更新期间，{ $wanted } 个副本中可能只有 { $least } 个在运行，PodDisruptionBudget 也拦不住
advice-strategy-stays = 新的更新策略会一直保留，以后的滚动更新也照此进行，除非你把它改回去
advice-crowds = 模拟中 { $placed } 个副本里有 { $count } 个落在 { $node } 上，节点故障时它们会一起中断
advice-crowds-all = 模拟中已调度的 { $count } 个副本全都落在 { $node } 上，节点故障时它们会一起中断
advice-repeats-work = 这个 Job 已完成的工作会重新执行，而从输入看不出有没有这样的工作，请先查看 `kubectl get jobs -A`
advice-resumes = 这个 Deployment 已暂停，这会恢复它，暂停以来的其他修改也会一并发布
advice-gated-on-purpose = 设置门控的一方可能还在等待某个条件，而且门控删除后无法再加回，请先问清楚
advice-interrupts = 驱逐会让 { $workloads } 至少有一段时间没有就绪的 Pod
advice-budgets-unchecked = 输入中没有 PodDisruptionBudget，所以没有检查它们。请先用 `kubectl get pdb -A` 查看
advice-fix-ungate = 删除 Pod 的 { $count } 个调度门控：{ $gates }
advice-tried-none-refused = { $count ->
        [0] 已模拟验证：不再有 Pod 被拒绝创建。
       *[other] 已模拟验证：不再有 Pod 被拒绝创建，但仍有 { $count } 个处于 Pending。
    }
advice-tried-plugin-helper = 已模拟验证：`{ $plugin }` 会在 { $node } 上得到一个 Pod。`{ $resource }` 的设备插件是不是在等它，Podplace 无法模拟。
advice-also-placed = 其他工作负载也有 { $count } 个 Pending 的 Pod 因此得到了节点。
advice-lacked-pods = 输入中可能缺少这些节点上运行的其他 Pod，所以实际的剩余资源可能比模拟中少。
advice-lacked-node-details = 有些节点只来自表格，模拟时缺少它们的污点和容量。
advice-lacked-neighbour-details = 有些 Pod 只在 `describe node` 中列出，模拟时缺少它们的标签、端口和规则。
advice-lacked-affinity = `describe pod` 不显示亲和性，所以即使这个 Pod 有亲和性规则，模拟时也没有考虑。
