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
