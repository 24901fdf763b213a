verdict-and = {" 且 "}
verdict-or = {"，或 "}
verdict-also = ，
verdict-has-value = `{ $key }` 是 `{ $value }`
verdict-has-empty = `{ $key }` 的值为空
verdict-has-no-label = 没有 `{ $key }` 标签
verdict-has-name = 名称是 `{ $value }`
verdict-empty-term = 空的条件组
verdict-no-selector = 未填写的 `labelSelector`
verdict-any-labels = 空选择器
verdict-value-or = {" 或 "}
verdict-next = ；
verdict-needs-In = { $has }，需要 { $values }
verdict-needs-NotIn = { $has }，而它不能是 { $values }
verdict-needs-Exists = { $has }，需要有它，值不限
verdict-needs-DoesNotExist = { $has }，而节点不能有这个标签
verdict-needs-Gt = { $has }，需要大于 { $values } 的整数
verdict-needs-Lt = { $has }，需要小于 { $values } 的整数
verdict-no-other-term = { $text }；其他条件组也不满足

verdict-cordoned = 节点已被封锁（cordon），不再接收新的 Pod。
    .short = 已封锁，不接收新 Pod
verdict-other-node = Pod 在 `nodeName` 中指定了 `{ $node }`。
    .short = Pod 指定的是 `{ $node }`
verdict-taint = Pod 没有容忍污点 `{ $taint }`。
    .short = 有污点 `{ $taint }`，需要容忍它
verdict-taint-near-miss = 有一条容忍与污点 `{ $taint }` 的键相同，但值或效果不同。
    .hint = `operator: Exists` 匹配任何值；不写 `effect` 则匹配任何效果。
    .short = 有污点 `{ $taint }`，容忍的值和效果都要与它匹配
verdict-node-selector = `nodeSelector` 要求 { $wanted }。此节点：{ $has }。
verdict-node-affinity = 节点亲和性要求 { $wanted }。此节点：{ $has }。
verdict-empty-terms = 必需的条件组是空的，而空的条件组不匹配任何节点。
    .short = 条件组为空
verdict-host-port = 主机端口 { $port } 已被 `{ $pod }` 占用。
    .short = 端口 { $port } 被 `{ $pod }` 占用，需要空闲
verdict-too-many-pods = 节点已满：最多容纳 { $total } 个 Pod。
    .short = Pod 数已达上限 { $total }
verdict-too-small = Pod 请求 `{ $resource }` { $requested }，而整个节点只有 { $total }。
    .short = `{ $resource }` 总共 { $total }，需要 { $requested }
verdict-insufficient = Pod 请求 `{ $resource }` { $requested }，而节点的 { $total } 扣除其他 Pod 的请求后只剩 { $free }。
    .hint = 调度器看的是请求量，而不是实际用量。
    .short = `{ $resource }` 剩 { $free }，需要 { $requested }
verdict-spread-key = Pod 要按 `{ $key }` 分布，而节点没有这个标签。
    .short = 没有 `{ $key }` 标签，有了才能参与分布
verdict-skew = `{ $key }={ $domain }` 中匹配的 Pod 将达到 { $count } 个，而最少的拓扑域只有 { $least } 个；`maxSkew` 只允许相差 { $skew }。
    .short = `{ $domain }` 将有 { $count } 个，最少的只有 { $least } 个，最多允许差 { $skew }
verdict-few-domains = 拓扑域的数量少于 `minDomains`，因此每个域最多只能有 { $skew } 个；`{ $key }={ $domain }` 中匹配的 Pod 将达到 { $count } 个。
    .short = `{ $domain }` 将有 { $count } 个；拓扑域不够时最多允许 { $skew } 个
verdict-affinity-key = Pod 亲和性按 `{ $key }` 划分拓扑域。节点没有这个标签，所以不与任何 Pod 同域。
    .short = 没有 `{ $key }` 标签，有了才算与其他 Pod 同域
verdict-no-companion = Pod 亲和性要求同域内有匹配 { $pods } 的 Pod，而在 `{ $key }={ $domain }` 中找不到符合条件的。
    .hint = 除非另行指定，条件只查找 Pod 自己的命名空间；而且同一个 Pod 必须满足全部必需条件。
    .short = `{ $domain }` 里没有符合条件的 Pod，需要一个匹配 { $pods } 的
verdict-avoids = Pod 的反亲和性要求避开 `{ $pod }`，而它就在 `{ $key }={ $domain }` 中。
    .short = `{ $pod }` 在 `{ $domain }`，需要避开它
verdict-avoided-by = `{ $pod }` 在 `{ $key }={ $domain }` 中，它的反亲和性排斥这个 Pod。
    .short = `{ $pod }` 在 `{ $domain }`，它要求此 Pod 避开

verdict-passed-tolerated = Pod 容忍了污点 `{ $taint }`。
verdict-passed-within-skew = `{ $key }={ $domain }` 中匹配的 Pod 将有 { $count } 个，最少的拓扑域有 { $least } 个，差值没有超过 `maxSkew` 允许的 { $skew }。
verdict-passed-few-domains = 拓扑域的数量少于 `minDomains`，所以每个域最多放 { $skew } 个。`{ $key }={ $domain }` 中匹配的 Pod 将有 { $count } 个，没有超过。
verdict-passed-companion = `{ $key }={ $domain }` 中有 `{ $pod }`，满足 Pod 亲和性。
verdict-passed-first = 还没有哪个拓扑域里有匹配这条亲和性的 Pod。这个 Pod 自己就匹配，所以它作为第一个可以去任何拓扑域。
verdict-passed-nobody = `{ $key }={ $domain }` 中没有反亲和性要避开的 Pod。
verdict-passed-no-domain = 节点没有 `{ $key }` 标签，不属于任何拓扑域，所以反亲和性不会排除它。

verdict-term-pods = 同一 `{ $key }` 中匹配 { $pods } 的 Pod：{ $count } 个
verdict-term-wanted = `{ $pod }` 希望与此 Pod 在同一 `{ $key }`
verdict-term-unwanted = `{ $pod }` 不希望与此 Pod 在同一 `{ $key }`

verdict-plugin-TaintToleration = 未被容忍的 `PreferNoSchedule` 污点更少
verdict-plugin-NodeAffinity = 节点亲和性的偏好
verdict-plugin-NodeResourcesFit = 剩余的 CPU 和内存更多
verdict-plugin-PodTopologySpread = 附近的同组 Pod 更少
verdict-plugin-InterPodAffinity = Pod 之间的偏好
verdict-plugin-NodeResourcesBalancedAllocation = CPU 与内存的占用更均衡
verdict-plugin-ImageLocality = 节点上已有所需镜像
