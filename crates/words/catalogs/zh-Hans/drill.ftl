drill-easy = 简单
drill-medium = 中等
drill-hard = 困难
drill-predict = 预测
drill-write = 编写
drill-pending = 为什么 Pending？
drill-pending-title = 为什么 Pending？{ $topic }

drill-predict-task = 先看 Pod 的清单和节点表格，再推断调度器会怎么做。
drill-write-task = 这份清单还没有任何调度规则。请按目标的要求补上。
drill-pending-task = 这份清单创建的 Pod 一直处于 Pending，没有节点能接收它。清单里只有一处错误。请对照目标和节点，把它找出来并改正。

drill-selectors = 节点选择器
drill-selectors-about = 用 `nodeSelector` 按标签选择节点。
drill-selectors-lesson =
    假设 Pod 的 `nodeSelector` 写了 `color: red` 和 `size: big`。两个标签都有的节点可以接收它，只有 `color=red` 的节点就不行。

    `nodeSelector` 里的每个标签，节点都必须有，而且值要完全一样。节点上多出来的标签没有影响。
drill-selectors-predict = 一次只看选择器里的一个标签，把没有这个标签或者值不一样的节点划掉。
drill-selectors-write = 在 `spec` 下加上 `nodeSelector:`，再在它下面为每个标签写一行 `key: value`。
drill-selectors-pending = 把 `nodeSelector` 的每一行和目标逐字对照，键和值都要看。

drill-node-affinity = 节点亲和性硬策略
drill-node-affinity-about = 对节点标签提出“其中之一”“不是”“大于”“或者”等要求。
drill-node-affinity-lesson =
    假设第一个条件组要求 `color In [red]` 和 `size In [big]`，第二个要求 `color In [blue]`。那么红色的大节点可以，蓝色的节点都可以，红色的小节点不行。

    `nodeSelectorTerms` 里的条件组，节点满足其中一个就行；同一个条件组里的表达式，则必须全部满足。

    - 节点没有这个标签时，`NotIn` 和 `DoesNotExist` 都算满足。
    - `Gt` 和 `Lt` 按整数比较，相等不算。
drill-node-affinity-predict = 分别找出满足每个条件组的节点，满足任意一组即可。单元格为空，表示节点没有这个标签。
drill-node-affinity-write = 要同时满足的条件，写在同一个 `matchExpressions` 列表里。另一类节点，就在 `nodeSelectorTerms` 里另写一项。
drill-node-affinity-pending = 用自己的话把每个表达式说一遍，再到目标里找对应的要求。然后看看条件组分得对不对，Pod 还有没有别的规则。

drill-preferences = 偏好与打分
drill-preferences-about = 优先选择某些节点，但不排除其他节点。
drill-preferences-lesson =
    假设 Pod 偏好红色节点，权重 50；也偏好大节点，权重 20。那么红色大节点得 70，红色小节点得 50，蓝色大节点得 20。

    调度器先用硬策略过滤节点。剩下的节点每满足一条偏好（软策略），就加上它的 `weight`。这里的节点其他方面都一样，所以权重之和最大的胜出。偏好不会排除任何节点。
drill-preferences-predict = 先划掉不满足硬策略的节点，再给剩下的每个节点算出权重之和。
drill-preferences-write = 在 `preferredDuringSchedulingIgnoredDuringExecution` 下，每条偏好单独写一项。每一项的 `weight` 都要比排在它后面的各项加起来还大。
drill-preferences-pending = 只有硬策略和 `nodeSelector` 才会排除节点。逐条看一看：目标说的是“必须”，还是“优先”？

drill-pod-affinity = Pod 亲和性与反亲和性
drill-pod-affinity-about = 让 Pod 靠近或避开其他 Pod。
drill-pod-affinity-lesson =
    假设 A 机房的某个节点上运行着 `mail` Pod，规则里写的是 `topologyKey: room`。对 `mail` 的亲和性只允许 A 机房的节点，反亲和性则只允许 A 机房以外的节点。

    `labelSelector` 用来找其他 Pod；不写 `namespaces` 时，只在 Pod 自己的命名空间里找。`topologyKey` 是节点上的一个标签，这个标签的值相同的节点算作同一个地方。
drill-pod-affinity-predict = 先找到选择器选中的 Pod 在哪些节点上，再找出 `topologyKey` 的值和这些节点相同的所有节点。
drill-pod-affinity-write = 要靠近其他 Pod，用 `podAffinity`；要避开，用 `podAntiAffinity`。表示“同一个节点”，写 `topologyKey: kubernetes.io/hostname`。
drill-pod-affinity-pending = 对每条规则问三个问题：应该靠近还是避开？它找得到要找的 Pod 吗？节点上有 `topologyKey` 这个标签吗，范围和目标说的一样吗？

drill-taints = 污点与容忍
drill-taints-about = 让 Pod 能调度到带污点的节点。
drill-taints-lesson =
    假设节点上有污点 `owner=lab:NoSchedule`。Pod 的容忍写了键 `owner`、值 `lab`、效果 `NoSchedule`，就可以调度上去；值或者效果不一样，就不行。

    节点上的 `NoSchedule` 和 `NoExecute` 污点，Pod 必须全部容忍。`PreferNoSchedule` 只会降低节点的得分。

    - 写了 `operator: Exists`，任何值都能匹配。
    - 不写 `effect`，任何效果都能匹配。
drill-taints-predict = 逐个看每个节点的污点，把键、值、效果和各条容忍对照。没有污点的节点不需要容忍。
drill-taints-write = 在 `spec.tolerations` 里为每个污点写一项，包含 `key`、`value` 和 `effect`。容忍只表示“可以去”；要让 Pod 不去别的节点，还得加上 `nodeSelector`。
drill-taints-pending = 污点的写法是 `键=值:效果`。为目标里的每个污点找到对应的容忍，三个部分都要对照。如果 Pod 有 `nodeSelector`，也检查一下。

drill-spread = 拓扑分布
drill-spread-about = 让副本均匀分布在各个可用区或机架。
drill-spread-lesson =
    假设三个可用区分别有 2、1、1 个 Pod。再往第一个区放一个，它就有 3 个，比最少的区多 2 个。`maxSkew: 1` 不允许差这么多，所以新 Pod 只能去别的区。

    约束按 `topologyKey` 的值把节点分成拓扑域，统计每个域里有多少个 Pod 符合 `labelSelector`。使用 `DoNotSchedule` 时，会让差值超过 `maxSkew` 的节点，以及没有这个标签的节点，都会被排除。
drill-spread-predict = 只数选择器选中的 Pod。把每个拓扑域的数量加 1，再减去最小的数量；结果大于 `maxSkew`，Pod 就不能去那里。
drill-spread-write = `topologySpreadConstraints` 的每一项都要写 `maxSkew`、`topologyKey`、`whenUnsatisfiable`，还有能选中这些副本的 `labelSelector`。
drill-spread-pending = 如果所有副本都在等待，就把键和值与节点的标签对照一遍。如果只有部分副本在等待，就想想最小的数量为什么是 0：是不是把放不了 Pod 的拓扑域也算进去了？`minDomains` 是不是比实际的域还多？

drill-requests = 资源请求
drill-requests-about = 比较 Pod 的请求量和节点的剩余资源。
drill-requests-lesson =
    假设节点有 4 个 CPU，上面的 Pod 已经请求了 3 个。请求 `1` 个 CPU 的 Pod 放得下；请求 `1500m`（也就是 1.5 个）的就放不下。

    Pod 请求的每一种资源，节点的剩余量都够，Pod 才放得下。

    - 容器只写了限制、没写请求时，请求就等于限制。
    - Init 容器最先单独运行。它的请求和其他容器的请求之和，哪个大就按哪个算。
drill-requests-predict = 用每个节点的总量减去已有 Pod 的请求量。`1000m` 就是 1 个 CPU，刚好够也算放得下。
drill-requests-write = 请求要写在容器里：`resources:` 和 `image` 对齐，`requests:` 写在它下面。
drill-requests-pending = 把每个数量连同单位一起读一遍，限制也要看。`1000m` 是 1 个 CPU，`1024Mi` 是 `1Gi`。

drill-ask-feasible = 选出所有能接收这个 Pod 的节点。
drill-ask-winner = 选出这个 Pod 最终会调度到的节点。
drill-runs = 让 Pod 运行起来。
drill-all-run = 让 { $replicas } 个副本全部运行起来。
drill-anywhere = 让 Pod 可以调度到任何节点。
drill-allowed = 让 Pod 可以调度到所有符合条件的节点，且不会调度到其他节点。条件是：{ $where }。
drill-allowed-either = 让 Pod 可以调度到下面两类节点，且不会调度到其他节点。第一类：{ $first }。第二类：{ $second }。
drill-prefers = 让它优先选择这样的节点：{ $where }。
drill-prefers-in-order = 让它按这个顺序优先选择节点：{ $where }。每一条都要比后面各条加起来更重要。
drill-tolerates = 让 Pod 容忍 { $taints }，但不要容忍所有污点。
drill-repelled = 不要容忍 { $taints }。
drill-skew = 按 `{ $per }` 分布副本，各处的数量最多相差 { $skew }，宁可让部分副本等待。
drill-survives = 即使某个 `{ $per }` 的节点全部被封锁，也要有至少 { $replicas } 个副本在运行。
drill-stays-even = 让各个 `{ $per }` 的副本数最多相差 { $skew }，即使封锁其中一个 `{ $per }` 的全部节点再给 `web` 扩容也是如此。被封锁的那个也要算在内。
drill-stays-even-among = 只看有“{ $where }”节点的 `{ $per }`：让它们的副本数最多相差 { $skew }，即使封锁其中一个 `{ $per }` 的全部节点再给 `web` 扩容也是如此。
drill-off-cordoned = 不要让副本调度到被封锁的节点。
drill-room = 让 Pod 总共请求 { $amounts }：剩余资源够的节点都放得下，不够的都放不下。不要使用其他规则。

drill-is = `{ $key }` 是 { $values }
drill-is-not = `{ $key }` 不是 { $values }（没有这个标签也算）
drill-is-neither = `{ $key }` 既不是 { $values }（没有这个标签也算）
drill-has = 有 `{ $key }` 标签（值不限）
drill-lacks = 没有 `{ $key }` 标签
drill-above = `{ $key }` 大于 { $values }
drill-below = `{ $key }` 小于 { $values }
drill-beside-node = 节点上有带 `{ $pods }` 的 Pod
drill-beside-domain = 同一个 `{ $per }` 里有带 `{ $pods }` 的 Pod
drill-apart-node = 节点上没有带 `{ $pods }` 的 Pod
drill-apart-domain = 同一个 `{ $per }` 里没有带 `{ $pods }` 的 Pod
drill-and = { $left }，并且 { $right }
drill-or = { $left } 或 { $right }
drill-nor = { $left } 也不是 { $right }
drill-then = { $left }；其次，{ $right }

drill-fault-misspelt-value = 值拼错了：`{ $meant }` 写成了 `{ $written }`。Kubernetes 不知道这是笔误，它照常接受 Pod，然后去找完全一样的值。
drill-fault-capitals = 错在大小写：`{ $meant }` 写成了 `{ $written }`。在 Kubernetes 看来，这是两个不同的值。
drill-fault-misspelt-key = 键拼错了：`{ $meant }` 写成了 `{ $written }`。键可以随意取名，所以不会报错，但没有哪个节点有这个键。
drill-fault-other-value = 值写错了：应该是 `{ $meant }`，却写成了 `{ $written }`，结果所有节点都被排除。
drill-fault-leftover = 错在 `nodeSelector` 里多了一行 `{ $written }`。除了 Pod 的其他规则，这里的每一行节点也都必须满足，而没有哪个节点有这个标签。
drill-fault-opposite-operator = 错在运算符：`{ $meant }` 写成了 `{ $written }`，本来想要的节点反而被排除了。
drill-fault-extra-zero = 错在多写了一个 0：`{ $meant }` 写成了 `{ $written }`，没有节点能满足。
drill-fault-merged-terms = 错在把两类节点的条件写进了同一个条件组，节点就得同时属于两类。要表达“或者”，每一类都要在 `nodeSelectorTerms` 里单独写一项。
drill-fault-preference-required = 错在把关于 `{ $written }` 的偏好写成了硬策略。硬策略会排除不满足的节点，偏好只会让它少得一些分。
drill-fault-preference-in-selector = 错在把偏好 `{ $written }` 写进了 `nodeSelector`。`nodeSelector` 会排除不满足的节点，偏好只会让它少得一些分。
drill-fault-opposite-affinity = 错在把 `{ $meant }` 写成了 `{ $written }`。两者的字段一样，意思却正好相反。
drill-fault-unknown-topology = 错在 `topologyKey`：`{ $meant }` 写成了 `{ $written }`。它必须是节点上确实存在的标签键，而这些节点都没有这个键。
drill-fault-wide-topology = 错在反亲和性的 `topologyKey`：`{ $meant }` 写成了 `{ $written }`。这样一来，要避开的就不只是对方所在的节点，而是整个 `{ $written }`。
drill-fault-narrow-topology = 错在亲和性的 `topologyKey`：`{ $meant }` 写成了 `{ $written }`。这样就只能去对方所在的那个节点，而它又被反亲和性排除了。
drill-fault-other-namespace = 错在 `namespaces`：它让规则到 `{ $written }` 里去找 Pod，可那些 Pod 在 `{ $meant }` 里。
drill-fault-other-effect = 错在容忍的效果：`{ $meant }` 写成了 `{ $written }`。容忍一旦写了效果，就只匹配这种效果的污点。
drill-fault-no-value = 错在有一条容忍漏写了 `value`，应该是 `{ $meant }`。使用 `operator: Equal` 又不写值，就只能匹配值为空的污点。
drill-fault-no-toleration = 错在少了对 `{ $meant }` 的容忍。只要有一个这样的污点没被容忍，Pod 就去不了这个节点。
drill-fault-small-skew = 错在 `maxSkew`：`{ $meant }` 写成了 `{ $written }`。被封锁的节点仍然算一个拓扑域，数量是 0，所以其他每个域最多只能放 { $written } 个。
drill-fault-min-domains = 错在 `minDomains: { $written }`，而 Pod 能用的拓扑域只有 { $meant } 个。域不够时，最小的数量按 0 算，所以每个域最多只能放 `maxSkew` 个。
drill-fault-ignored-selector = 错在 `nodeAffinityPolicy: { $written }`：它把被 `nodeSelector` 排除的拓扑域也算了进来。那个域的数量一直是 0，所以其他每个域最多只能放 `maxSkew` 个。
drill-fault-no-milli = 错在漏了 `m`：`{ $meant }` 写成了 `{ $written }`，等于请求了整整 { $written } 个 CPU。
drill-fault-gi-for-mi = 错在单位：`{ $meant }` 写成了 `{ $written }`，内存变成了原来的 1024 倍。
drill-fault-limit-only = 错在只写了限制 `{ $written }`，没写请求，于是请求就等于限制。写上请求 `{ $meant }` 之后，调度器就不看限制了。

drill-situation-predict-task = 先看清单和集群的现状，再推断接下来会发生什么。
drill-situation-write-task = 这份清单还没写完。请按目标的要求补上。
drill-situation-pending-task = 应用这份清单后，有 Pod 一直处于 Pending。清单里只有一处错误。请对照目标和集群的现状，把它找出来并改正。
drill-missing = 为什么少了 Pod？
drill-situation-missing-task = 这个 Deployment 的 Pod 数量不够，因为 API 服务器拒绝创建它们。清单里只有一处错误。请对照目标和集群的现状，把它找出来并改正。
drill-missing-title = 为什么少了 Pod？{ $topic }
drill-given = **集群里已有**
drill-rules = **规则**

drill-volumes = 卷与 PVC
drill-volumes-about = 顺着 Pod 的 PVC，找出能访问它的磁盘的节点。
drill-volumes-lesson =
    假设 Pod 挂载了一个 PVC，它的卷是 `south` 可用区里的一块磁盘。磁盘搬不走，所以只有 `south` 的节点能接收这个 Pod。

    Pod 挂载的每个 PVC，节点都必须满足；没有挂载的 PVC 没有影响。

    - PVC 已绑定时，节点必须能访问它的卷。
    - PVC 未绑定时，要等 Pod 选好节点，它才从自己的存储类得到卷。可以用节点上现成的空闲卷，但容量要够，访问模式也要相符；如果存储类能在节点所在的可用区创建卷，也可以新建一个。

    这里的存储类都是 `volumeBindingMode: WaitForFirstConsumer`，卷都是 `ReadWriteOnce`。
drill-volumes-predict = 在列表里找到 Pod 的每个 `claimName`。对每个 PVC，划掉它得不到卷的节点。已绑定到其他 PVC 的卷不算空闲。
drill-volumes-write = `nodeSelector` 指定了 Pod 要去的可用区，先找出在那里有卷可用的 PVC 或存储类。PVC 用 `spec.storageClassName` 指定存储类。Pod 在 `spec.volumes` 里写 `name` 和 `persistentVolumeClaim.claimName`，容器再在 `volumeMounts` 里写同一个 `name` 和 `mountPath`。
drill-volumes-pending = 顺着引用逐字检查：Pod 指向 PVC，PVC 指向存储类。有没有容量和访问模式都合适的卷？Pod 能去这个卷所在的地方吗？

drill-quotas = 配额与 LimitRange
drill-quotas-about = 判断命名空间会接受哪些 Pod，并让副本的请求量符合配额。
drill-quotas-lesson =
    假设配额是 `requests.cpu: 2`，命名空间里的 Pod 已经请求了 `1500m`。再来一个请求 `1` 的 Pod 就会被拒绝：它根本不会创建，也不占配额。之后请求 `500m` 的 Pod 仍然可以创建。

    API 服务器按下面的顺序处理每个新 Pod：

    1. 只写了限制、没写请求时，请求就等于限制。
    2. 如果有 LimitRange，它会补上仍然缺少的值。即使容器写了请求，只要没写限制，也会得到默认限制。
    3. 请求大于限制，或者限制大于 LimitRange 的最大值，Pod 被拒绝。
    4. 缺少配额要统计的请求，或者总和会超出配额，Pod 被拒绝。
drill-quotas-predict = 从上往下逐个看 Pod，边看边累加，只加被接受的 Pod。`1000m` 就是 1 个 CPU，刚好等于配额是允许的。每个 Pod 的 `nodeName` 就是要选的节点。
drill-quotas-write = 用配额减去已被请求的量，再除以副本数，把结果写在容器的 `resources.requests` 下。如果它大于默认限制，还要自己写一个限制。
drill-quotas-pending = 拿一个副本把四个步骤走一遍，记下它最终的请求和限制，再把请求乘以副本数。

drill-workloads = DaemonSet 与节点故障
drill-workloads-about = 在每个节点上放一个 Pod，并判断节点宕机后哪些副本会重建。
drill-workloads-lesson =
    节点符合 DaemonSet 的 `nodeSelector`，而且它的 `NoSchedule` 污点都被容忍，DaemonSet 就会为它创建一个 Pod。封锁带来的污点，DaemonSet 会自动容忍。不过，如果节点剩余资源不够，或者 Pod 带有 `schedulingGates`，Pod 仍然要等待。

    假设节点在 12:00:00 宕机。失联 50 秒后，它会被加上污点 `node.kubernetes.io/unreachable:NoExecute`。Pod 自己没写容忍时，默认容忍 300 秒，所以会在 12:05:50 被驱逐。

    - Deployment 随即新建一个 Pod，调度到规则允许的节点。
    - StatefulSet 不会新建。它要等到确认旧 Pod 已经停止，而宕机的节点无法确认。
drill-workloads-predict = 先看清单的 `kind`。如果是 DaemonSet，就逐个检查节点的标签和污点。如果有节点宕机，就把 Pod 的容忍时间加上 50 秒，看看是否已经过了这么久。
drill-workloads-write = Pod 的规则写在 `spec.template.spec` 下。用 `nodeSelector` 选择节点；节点有污点时，还要在 `tolerations` 里写一项。要限时容忍 `NoExecute` 污点，就在容忍里写上这个 `effect` 和 `tolerationSeconds`。
drill-workloads-pending = 是所有 Pod 都在等待，还是只有一个？如果只有一个，看看它的节点和别的节点有什么不同。如果全都在等，就找找有没有哪个字段让 Pod 暂不参与调度。

drill-profiles = 调度方案（profile）
drill-profiles-about = 算一算：调度器集中或分散放置 Pod 时，哪个节点胜出。
drill-profiles-lesson =
    假设节点有 10 个 CPU，还剩 4 个，Pod 请求 1 个。放上这个 Pod 后，节点的占用率是 70%。`MostAllocated` 给它 70 分，所以会把 Pod 集中起来；`LeastAllocated` 给它 30 分，所以会把 Pod 分散开。

    Pod 的 `schedulerName` 指定用哪个调度方案，不写就用 `default-scheduler`。在放得下它的节点里，得分最高的胜出。

    调度方案按两种资源打分时，取加权平均。例如 70 分的权重是 3，30 分的权重是 1，结果就是 (210 + 30) / 4 = 60。

    这里的调度方案都关闭了 `NodeResourcesBalancedAllocation`，所以各节点的其他得分都一样。如果表格里某个节点上已经有 `web`，它的剩余资源已经扣除了这个 Pod 的请求。
drill-profiles-predict = 先确定 Pod 用哪个调度方案。划掉 CPU 或内存不够的节点，再算出其余每个节点放上 Pod 后的占用率。
drill-profiles-write = 算出每个节点放上 Pod 后 CPU 和内存的占用率，找出能让目标节点胜出的调度方案，把它的名字写在 `spec.schedulerName` 里。
drill-profiles-pending = 有没有名字和 Pod 的 `schedulerName` 完全一样的调度方案？这个方案允许使用这些节点吗？Pod 有没有哪个字段让它暂不参与调度？

drill-maintenance = 封锁与排空
drill-maintenance-about = 让节点暂停服务，并限制因此停止的副本数。
drill-maintenance-lesson =
    `kubectl cordon` 封锁节点：新 Pod 不会再调度过来，已有的 Pod 照常运行。`kubectl drain` 排空节点：先封锁，再驱逐上面的 Pod。每驱逐一个，Deployment 就新建一个；没有节点能接收时，新 Pod 处于 Pending。

    假设有 3 个副本在运行，PodDisruptionBudget 写的是 `minAvailable: 2`。排空时可以先驱逐一个，等恢复到 3 个在运行，才能驱逐下一个。等待超时，排空就会放弃，但节点仍然是封锁的。

    对 3 个副本来说，`maxUnavailable: 1` 的效果一样；而且副本数变了，它仍然允许驱逐一个。
drill-maintenance-predict = 一次看一条命令，记下之后哪些节点被封锁、哪些节点上有副本。新副本需要的节点是：`pool` 相符，没有被封锁，而且上面还没有副本。
drill-maintenance-write = PodDisruptionBudget 的 `spec` 里要有 `selector`，用 `matchLabels` 选中 Pod。再写 `minAvailable`（至少留下几个）或 `maxUnavailable`（最多少几个），二选一。
drill-maintenance-pending = 找出 `nodeSelector` 允许的节点，看看它们是否被封锁，再把它的每一行和目标对照。

drill-priority = 优先级与抢占
drill-priority-about = 让重要的 Pod 取代不那么重要的 Pod。
drill-priority-lesson =
    假设一个优先级为 70 的 Pod 哪里都放不下。在节点 A 上，要驱逐一个优先级 50 的 Pod 才放得下；在节点 B 上，要驱逐优先级 10 和 20 的两个。调度器会选节点 B，因为 20 比 50 低。

    Pod 的优先级就是 `priorityClassName` 所指的 PriorityClass 的值，不写就是 0。它只能驱逐优先级比自己低的 Pod；如果这个类写了 `preemptionPolicy: Never`，就一个也不能驱逐。

    在每个节点上，调度器都尽量留下优先级高的 Pod。然后比较各节点要驱逐的 Pod 中最高的优先级，选最低的那个节点。
drill-priority-predict = 在每个节点上，从优先级最低的 Pod 开始拿走，直到剩余的 CPU 够用，记下最后拿走的那个的优先级。这个数最小的节点胜出。
drill-priority-write = 在每个节点上，从优先级最低的 Pod 开始拿走，直到剩余的 CPU 够用。至少要有一个节点，拿走的 Pod 优先级都比你的 Pod 低。把选好的类写在 `spec.priorityClassName` 里。
drill-priority-pending = 在列表里找到 Pod 的类。它允许抢占吗？有没有哪个节点，只驱逐优先级更低的 Pod 就能腾出足够的 CPU？优先级相等不算更低。

drill-given-zonal-class = 存储类 `{ $name }` 可以新建卷，但只能建在可用区 { $zones }。
drill-given-local-class = 存储类 `{ $name }` 不会新建卷，只有这里列出的几个。
drill-given-free-volume = `{ $node }` 上有一个 { $size }Gi 的 `{ $class }` 卷，空闲。
drill-given-taken-volume = `{ $node }` 上有一个 { $size }Gi 的 `{ $class }` 卷，已绑定到 PVC `{ $claim }`。
drill-given-bound-claim = PVC `{ $name }` 已绑定，它的卷在可用区 `{ $zone }`。
drill-given-waiting-claim = PVC `{ $name }` 还未绑定。它申请 { $size }Gi，存储类是 `{ $class }`，访问模式是 `ReadWriteOnce`。
drill-given-quota = ResourceQuota `team` 给命名空间的配额是 { $amounts }。
drill-given-consumer = Pod `batch` 已在这个命名空间里运行，请求了 { $amounts }。
drill-given-limit-range = 一个 LimitRange 规定了每个容器的 CPU：默认请求 `{ $request }`，默认限制 `{ $limit }`，最大值 `{ $max }`。
drill-given-profile = 调度方案 `{ $name }` 用 `{ $strategy }` 打分，看的是 { $resources }。
drill-given-narrow-profile = 调度方案 `{ $name }` 用 `{ $strategy }` 打分，看的是 { $resources }。它的 `addedAffinity` 要求节点有标签 `pool={ $pool }`。
drill-given-weighted = `{ $resource }`（权重 { $weight }）
drill-given-both = { $left }和 { $right }
drill-given-replicas = Deployment `web` 有 { $count } 个副本，每个节点一个。它的 Pod 带有标签 `app=web`。
drill-given-budget = 带 `app=web` 的 Pod 有一个 PodDisruptionBudget，写的是 `minAvailable: { $count }`。
drill-given-priorities = 各个 PriorityClass 和它们的值：{ $classes }。
drill-given-patient-class = PriorityClass `{ $name }` 的值是 { $value }，并且写了 `preemptionPolicy: Never`。
drill-given-tenants = `{ $node }` 上有：{ $pods }。
drill-given-tenant = 一个 `{ $class }` 类的 Pod，请求 `cpu: { $cpus }`
drill-given-next = { $left }；{ $right }

drill-ask-running = 应用这份清单之后，哪些节点上会运行它创建的 Pod？请全部选出。
drill-ask-after = 副本现在的位置如表格所示。接着有人执行 { $commands }。选出最后运行着副本的所有节点。
drill-next-command = { $left }，再执行 { $right }
drill-ask-after-outage = 副本现在的位置如表格所示。接着 `{ $node }` 断电了。{ $minutes } 分钟后，其他节点中哪些运行着副本？请全部选出。
drill-runs-by = 让 Pod 运行起来。只设置 `{ $field }`，其他都不要改。
drill-scheduled = 让 Pod 运行起来，节点要由调度器来选。
drill-mounts-some-claim = 把集群里已有的一个 PVC 挂载到容器里，路径不限。保留 `nodeSelector`，不要添加其他规则。
drill-mounts-claim = 让它使用 PVC `{ $claim }`。
drill-claims-size = 让 `{ $claim }` 申请 `{ $size }Gi`。
drill-uses-up-quota = 让它们的请求正好用完 { $entries } 剩下的配额。只修改容器部分。
drill-covers = 在所有符合条件的节点上各运行一个 Pod，其他节点上不要运行。条件是：{ $where }。
drill-requests-cpu = 让每个 Pod 请求 `cpu: { $cpu }`。
drill-stays-for = 节点宕机并被加上 `unreachable` 污点后，{ $seconds } 秒之内不要重建它上面的副本。
drill-replaced-after = 满 { $seconds } 秒后，让新副本在其他节点上运行。只修改 Pod 模板。
drill-lands-on = 使用能让 `{ $node }` 胜出的调度方案，让 Pod 在这个节点上运行。不要修改容器，也不要添加选择节点的规则。
drill-evicts = 有人同时排空所有节点。让这次排空恰好驱逐 { $count } 个副本。只写 PodDisruptionBudget。
drill-evicts-scaled = 即使 `web` 先缩容到 { $replicas } 个副本，也要恰好驱逐 { $count } 个。
drill-respects-cordons = 不要让它调度到被封锁的节点。
drill-lowest-class = 在够用的 PriorityClass 中，选值最低的那个。
drill-class-too-high = 用 `{ $class }` 确实能让 Pod 运行，但值更低的 PriorityClass 就够了。
drill-admissions = Pod 按顺序创建，只有被接受的才占用配额：
drill-admitted = `{ $pod }`（`{ $node }`）：此前已用 `{ $used }` CPU。它被接受，用量变为 `{ $total }`。
drill-refused = `{ $pod }`（`{ $node }`）：此前已用 `{ $used }` CPU。它被拒绝：`{ $reason }`

drill-fault-missing-claim = 错在 `claimName`：`{ $meant }` 写成了 `{ $written }`。Kubernetes 照常接受 Pod，Pod 就一直等着有人创建这个名字的 PVC。
drill-fault-missing-class = 错在 PVC 的 `storageClassName`：`{ $meant }` 写成了 `{ $written }`。没有这个存储类，也没有属于它的卷，所以 PVC 得不到卷，Pod 只能一直等。
drill-fault-disk-elsewhere = 错在 `nodeSelector`：它要求可用区 `{ $written }`，而 Pod 的卷在 `{ $meant }`。其实不用写选择器，调度器自己会跟着卷走。
drill-fault-claim-too-large = 错在 PVC 申请的容量：`{ $meant }` 写成了 `{ $written }`。没有这么大的卷，而这个存储类不会新建卷。
drill-fault-other-access-mode = 错在 PVC 的访问模式：`{ $meant }` 写成了 `{ $written }`。卷必须支持 PVC 要求的模式，而这些卷都不支持。
drill-fault-over-quota = 错在请求量：`{ $meant }` 写成了 `{ $written }`。每个副本都要占配额，轮到后面的副本时就不够了。
drill-fault-no-request = 错在少了请求 `{ $meant }`。配额要统计这种资源，没写明请求量的 Pod 都会被拒绝。
drill-fault-limit-counted = 错在只写了限制 `{ $written }`，没写请求，于是请求就等于限制，并按它占用配额。写上请求 `{ $meant }` 之后，这个配额就不看限制了。
drill-fault-above-default-limit = 错在没写 CPU 限制。LimitRange 补上了默认限制，它比请求量 `{ $written }` 还小，而请求不能大于限制。
drill-fault-above-maximum = 错在限制 `{ $written }`。不管容器请求多少，LimitRange 最多只允许 `{ $meant }`。
drill-fault-gate = 错在 `schedulingGates` 里的 `{ $written }`。只要 Pod 还带着调度门控，调度器就不会处理它，而这个集群里没有谁会去移除它。
drill-fault-daemon-too-large = 错在多写了一个 0：`{ $meant }` 写成了 `{ $written }`，最小的节点放不下。DaemonSet 的每个 Pod 都是为某个节点创建的，不能改去别的节点。
drill-fault-unknown-scheduler = 错在 `schedulerName`：`{ $meant }` 写成了 `{ $written }`。没有叫这个名字的调度方案，所以没有调度器处理这个 Pod。
drill-fault-narrow-profile = 调度方案选错了：应该是 `{ $meant }`，却用了 `{ $written }`。两者打分方式一样，但 `{ $written }` 会给每个 Pod 加一条节点亲和性硬策略，而这里没有节点满足它。
drill-fault-pinned-to-cordoned = 错在 `nodeSelector` 里指定了 `{ $written }`。这个节点已被封锁，Pod 又不能去别的节点。
drill-fault-cordoned-pool = 错在 `pool` 的值：`{ $meant }` 写成了 `{ $written }`。带这个标签的节点确实存在，但全都被封锁了。
drill-fault-equal-priority = 类选错了：应该是 `{ $meant }`，却用了 `{ $written }`。即使在代价最小的节点上，也得驱逐一个 `{ $written }` 类的 Pod，而优先级相等是不能驱逐的。
drill-fault-never-preempts = 类选错了：应该是 `{ $meant }`，却用了 `{ $written }`。它的值虽然高，但写了 `preemptionPolicy: Never`，Pod 只能排到队列前面，不能驱逐别的 Pod。
