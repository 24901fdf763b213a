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
