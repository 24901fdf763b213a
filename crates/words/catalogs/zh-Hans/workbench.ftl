## Panes

workbench-lesson = 课文
workbench-editor = YAML
workbench-nodes = 节点
workbench-terminal = 终端
workbench-timeline = 时间线
workbench-why = 原因
workbench-panes = 面板
workbench-undo = 撤销
workbench-redo = 重做
workbench-reset = 重置集群
workbench-working = 处理中
workbench-stop = 停止
workbench-copy = 复制命令
workbench-copied = 已复制
workbench-copy-blocked = 此处无法使用剪贴板，请选中命令后手动复制。
workbench-line = 第 { $line } 行
workbench-yes = 通过
workbench-no = 不通过

## Presets

workbench-presets = 选择示例
workbench-preset-ranking = 可用区、磁盘与 GPU
workbench-preset-zones = 三个可用区，两个工作负载
    .hint = 虚线框的 Pod 只是预览。应用文件后，运行 `kubectl drain a1`，或者关闭一个节点再让时间前进。
workbench-preset-pending = 打上标签之前一直 Pending
    .hint = 应用文件，查看 `kubectl describe pod` 的输出，再给 node1 打上 Pod 在等的标签。
workbench-preset-neighbours = Pod 亲和性与污点
    .hint = `nginx2` 跟随 `nginx1` 进入同一个 `test1` 拓扑域。把 `podAffinity` 改成 `podAntiAffinity`，看它如何离开。
workbench-preset-packing = 集中还是分散
    .hint = 打开“调度器”，选择“集中”，Job 的 Pod 就会聚到一起。`web` 仍然分散，直到你把 `PodTopologySpread` 的权重关掉。
workbench-preset-disk = 磁盘把 Pod 绑在一个可用区
    .hint = 应用文件，再运行 `kubectl drain a1`。可用区 b 有空位，但磁盘留在可用区 a，所以新的 Pod 只能等待。
workbench-preset-exam = 考试实验：blue 与 red
    .hint = 从终端开始：`kubectl create deployment blue --image=nginx --replicas=3`
workbench-preset-workers = 十个工作节点与 nodeSelector
    .hint = 目前还没有带 SSD 的节点。在 worker07 的 `disktype` 单元格里输入 `ssd`。
workbench-preset-empty = 空白：没有节点和文件
    .hint = 用下面的按钮添加节点，或导入你自己的集群。

## The editor

workbench-files = 文件
workbench-new-file = 新建文件
workbench-file-name = 文件名
workbench-file-name-taken = 已有同名文件。
workbench-file-name-path = 文件名不能以 `/` 开头或结尾，也不能用 `.`、`..` 或 `~` 作目录。
workbench-rename-file = 重命名 { $file }
workbench-open-file = 打开 { $file }
workbench-graded = 评分
workbench-not-graded = 只有 `{ $file }` 会被评分。这个文件供你随意尝试。
workbench-delete-file = 删除 { $file }
workbench-apply = 应用
    .hint = 对此文件运行 kubectl apply（Ctrl+Enter）
workbench-replace = 替换
    .hint = 这些字段不能原地修改，因此会运行：{ $command }（Ctrl+Enter）
workbench-save = 保存
    .hint = 把修改提交到集群并关闭文件（Ctrl+Enter）
workbench-configure = 重启调度器
    .hint = 用此文件重启调度器：{ $command }（Ctrl+Enter）
workbench-configure-idle = 现在没有 Pod 在等待节点，所以这份配置不会让任何 Pod 移动。
    .hint = 它只对之后新建的 Pod 生效。想看效果，请先点“重启调度器”，再打开写有工作负载的文件。
workbench-configure-no-pods = 只有当前打开的文件会被预览，而这个文件里没有 Pod。
    .hint = 想看这里的修改有什么效果，请先点“重启调度器”，再回到写有工作负载的文件。
workbench-configure-spared = `{ $edited }` 里有你自己写的内容，所以正在运行的配置另存在 `{ $file }` 中。
workbench-discard = 放弃
workbench-editor-of = YAML 编辑器：{ $file }
workbench-editor-keys = 要离开编辑器，请先按 Esc 再按 Tab。
workbench-completions = 补全建议
workbench-problems = 问题

## The terminal, the timeline and the clock

workbench-terminal-greeting = 输入命令，例如 `kubectl get pods -o wide`。按 Tab 补全，按 ↑ 调出历史命令。
workbench-terminal-output = 终端输出
workbench-terminal-input = 命令
workbench-paste = 这是清单，不是命令。
workbench-paste-take = 在编辑器中打开
workbench-timeline-start = 初始集群
workbench-timeline-empty = 对集群的每次修改都会列在这里，点击即可回到那一步。
workbench-step-add = 添加 { $name }
workbench-step-rename = 把 { $name } 改名为 { $what }
workbench-step-remove = 移除 { $name }
workbench-step-label = 给 { $name } 加标签 `{ $what }`
workbench-step-unlabel = 去掉 { $name } 的标签 `{ $what }`
workbench-step-taint = 给 { $name } 加污点 `{ $what }`
workbench-step-untaint = 去掉 { $name } 的污点 `{ $what }`
workbench-step-cordon = 封锁 { $name }
workbench-step-uncordon = 解除 { $name } 的封锁
workbench-step-poweroff = 关闭 { $name } 的电源
workbench-step-poweron = 打开 { $name } 的电源
workbench-step-cpu = 把 { $name } 的 CPU 设为 { $what }
workbench-step-memory = 把 { $name } 的内存设为 { $what }
workbench-step-apply = 应用 `{ $name }`
workbench-step-replace = 删除对象后应用 `{ $name }`
workbench-step-save = 保存 `{ $name }`
workbench-step-tune = 修改调度器的配置
workbench-step-configure = 用 `{ $name }` 重启调度器
workbench-step-unconfigure = 用默认配置重启调度器
workbench-step-wait = 让时间过去 { $name }
workbench-clock = 集群时钟
workbench-clock-ten = +10 秒
workbench-clock-minute = +1 分钟
workbench-clock-next = 快进 { $time }

## The nodes

workbench-layout = 视图
workbench-table = 表格
workbench-map = 分布图
workbench-pod = 要解释的 Pod
workbench-preview = 预览
workbench-preview-about = 这是试运行：如果按文件现在的内容应用，集群就会是这个样子。
workbench-stale = 上次有效的 YAML
workbench-broken = YAML 有错误
workbench-showing = 节点显示的内容
workbench-live = 实际
workbench-live-about = 集群的实际状态。
workbench-unapplied = 这是集群的实际状态。你对 `{ $file }` 的修改还没有应用。
workbench-pod-gone = 已不存在
workbench-no-such-node = { $node }：没有这个节点
workbench-node-count = { $count } 个节点
workbench-no-nodes = 没有可显示的节点。
workbench-filter = 名称或标签
workbench-by-name = 按名称排序
workbench-by-verdict = 按结果排序
workbench-add-node = 节点
workbench-add-label = 标签
workbench-label-key = 标签的键
workbench-label-key-invalid = 这不能作为标签的键。键由字母、数字、`-`、`_` 和 `.` 组成，以字母或数字开头和结尾，最多 63 个字符。前面可以带 `example.com/` 这样的前缀。
workbench-label-help = 按 Enter 保存。留空表示删除该标签；输入 `""` 表示值为空。
workbench-unfold = 另有 { $count } 个标签
workbench-fold = 收起标签
workbench-copy-node = 复制
workbench-remove-node = 删除
workbench-power-off = 关机
workbench-power-on = 开机
workbench-off = 已关机
workbench-cordon = 封锁 { $node }
workbench-cordoned = 已封锁
workbench-pick = 选择 { $node }
workbench-picked = 已选择
workbench-picked-wrongly = 选错了
workbench-not-picked = 未选择
workbench-absent = 无
workbench-column-pick = 选择
workbench-column-name = 节点
workbench-column-taints = 污点
workbench-column-cpu = CPU
workbench-column-memory = 内存
workbench-column-cordon = 封锁
workbench-column-pods = Pod
workbench-column-verdict = 结果
workbench-column-verdict-then = 调度时的结果
workbench-fits = 可调度
workbench-chosen = 选中
workbench-tied = 并列
workbench-sampled = 真实的调度器只给 { $count } 个节点打分
workbench-not-considered = 之后才加入
workbench-made-for = `{ $pod }` 是为 `{ $node }` 创建的
workbench-not-judged = 调度器未考察
workbench-too-large = 这里的规则或污点太多，Podplace 无法逐个节点显示判定结果。
workbench-taints-of = { $node } 的污点
workbench-taints-about = 污点会挡住不容忍它的 Pod。`NoExecute` 还会驱逐已在节点上的这类 Pod。
workbench-taint-key = 键
workbench-taint-value = 值（可选）
workbench-taint-effect = 效果
workbench-taint-add = 添加污点
workbench-taint-remove = 删除 { $taint }
workbench-node-name-taken = 已有同名节点。
workbench-taint-invalid = 污点的键和值由字母、数字、`-`、`_` 和 `.` 组成，首尾必须是字母或数字。
    .hint = 键和值各有一个输入框，不用写 `=` 和 `:`。
workbench-map-grouping = 分组依据
workbench-map-ungrouped = 不分组
workbench-map-more = 显示更多节点（还有 { $count } 个）
workbench-map-tray = { $count ->
    [0] 没有 Pending 的 Pod
    *[other] Pending：{ $count }
    }
workbench-map-ghost = { $pod }（预览）
workbench-map-stranded = 所在节点已不存在：{ $count }
workbench-map-countdown = 剩余 { $time }

## Disks

workbench-disks = 磁盘
workbench-disks-some-node = 只有部分节点能访问的磁盘
workbench-disks-every-node = 所有节点都能访问的磁盘
workbench-disks-no-node = 没有节点能访问的磁盘
workbench-disk-free = 空闲
workbench-disk-unavailable = 不可用
workbench-disk-bound = 已绑定 `{ $claim }`
workbench-disk-kept = 预留给 `{ $claim }`
workbench-disk-released = 已被 `{ $claim }` 释放
workbench-disk-own = 此 Pod 使用
workbench-disk-blamed = 节点因它被排除
workbench-claim = PVC
workbench-claims = 还没有卷的 PVC
workbench-claim-waits = 还没有卷
workbench-claim-lost = 卷已丢失
workbench-claim-missing = 找不到
workbench-attached = 已挂接 { $used } 块磁盘，上限 { $limit }
workbench-attached-before = 原挂接 { $used } 块磁盘，上限 { $limit }

## A workload whose pods are refused

workbench-missing = `{ $workload }` 应有 { $wanted } 个 Pod，还缺 { $missing } 个：{ $why }。
workbench-missing-next = `{ $workload }` 无法创建下一个 Pod：{ $why }。
workbench-missing-quota = 被 ResourceQuota `{ $name }` 拒绝
workbench-missing-limit-range = 被 LimitRange `{ $name }` 拒绝
workbench-missing-no-runtime-class = 没有名为 `{ $name }` 的 RuntimeClass
workbench-missing-runtime-class = Pod 模板与 RuntimeClass `{ $name }` 冲突
workbench-missing-other = 上一次创建失败了
workbench-missing-more = 另有 { $count } 个工作负载也无法创建 Pod。
workbench-missing-badge = 未能创建 Pod
workbench-missing-tray = 未能创建
workbench-missing-steps = Pod 没能创建出来，调度器无从调度，所以没有步骤。

## The Scheduler panel

workbench-scheduler = 调度器
workbench-scheduler-profile = 调度方案
workbench-scheduler-places = `{ $pod }` 使用 `{ $name }`。
workbench-scheduler-none-places = `{ $pod }` 指定了 `{ $name }`，但调度器没有这个调度方案。
workbench-scheduler-bypassed = `{ $pod }` 写了 `nodeName`，所以不经过任何调度方案。
workbench-scheduler-use = 让 `{ $pod }` 改用这个
workbench-scheduler-strategy = 策略
workbench-scheduler-LeastAllocated = 分散
    .hint = `LeastAllocated`：节点越空，得分越高。
workbench-scheduler-MostAllocated = 集中
    .hint = `MostAllocated`：节点越满，得分越高。
workbench-scheduler-RequestedToCapacityRatio = 曲线
    .hint = `RequestedToCapacityRatio`：按节点的占用比例给 0 到 10 分：{ $points }。
workbench-scheduler-no-strategy = `NodeResourcesFit` 关闭时，策略不起作用。
workbench-scheduler-weights = 各插件得分的权重
workbench-scheduler-off = 关
workbench-scheduler-reset = 恢复默认
    .hint = 把这个调度方案恢复为 Kubernetes 的默认设置，其他调度方案不变。
workbench-scheduler-open = 以 YAML 打开
workbench-scheduler-file-previewed = 节点显示的是 `{ $file }` 的预览。这里的设置属于正在运行的调度器。
workbench-scheduler-placed = `{ $pod }` 已经有节点了，而调度器从不移动 Pod。
    .hint = 这些设置只对新的 Pod 生效。想看到效果，就删除 Pod，再重新创建。
workbench-scheduler-again = 删除 { $names }，重新预览
workbench-scheduler-outweighed = `{ $fuller }` 更满，但 `{ $pod }` 去了 `{ $node }`：`{ $plugin }` 给它多加了 { $points } 分。
    .hint = 想让它也集中，就调低这个权重，或调高 `NodeResourcesFit` 的权重。

## The reasons

workbench-no-pod = 现在没有 Pod。有了 Pod 之后，这里会说明它为什么落在那里。
workbench-why-chosen = 为什么是 { $node }
workbench-why-bypassed = 调度器如何看待 { $node }
workbench-why-tied = { $node } 同样合适
workbench-why-feasible = { $node } 可以调度，但未被选中
workbench-why-refused = 为什么不是 { $node }
workbench-tie = { $count } 个节点得分相同：{ $nodes }。真实的 Kubernetes 会随机选一个，Podplace 则按名称取第一个。
workbench-restored = 加载集群时，这个 Pod 已经在 { $node } 上。这里显示的是假如现在调度它会得到的结果。
workbench-node-gone = 这个 Pod 绑定在 `{ $node }` 上，但没有这个节点。
    .hint = Kubernetes 从不移动 Pod。除非出现同名节点，它会在 { $time } 后删除这个 Pod。
workbench-as-it-stood = 这个 Pod 在 { $time } 完成调度，此后节点发生了变化。这里显示的是当时的结果：已调度的 Pod 不会被重新调度。
workbench-pods-have-left = 这个 Pod 在 { $time } 完成调度，此后有其他 Pod 离开了。这里显示的是当时的结果，那时它们还在。
workbench-reconfigured = 这个 Pod 调度之后，调度器的配置改过。这里的判定依据的是当时的配置。
workbench-countdown = 它的 `tolerationSeconds` 还剩 { $time }，到时会被驱逐。
workbench-nothing-against = { $count ->
    [0] 只有这个节点通过了全部过滤条件。
    *[other] 它和另外 { $count } 个节点都通过了全部过滤条件。最终结果由各插件的得分决定。
    }
workbench-passed = 这个节点满足的规则
workbench-selector = nodeSelector 的要求
workbench-required = 硬策略
workbench-preferred = 软策略
workbench-preferred-moot = 软策略（被过滤的节点不参与打分）
workbench-points = 权重之和
workbench-and = 且
workbench-or = 或
workbench-score-all = 各插件的得分：共 { $total }
workbench-score-plugin = 插件
workbench-score-raw = 原始分
workbench-score-normalized = 归一化
workbench-score-weight = 权重
workbench-score-total = 总分
workbench-score-about = 每个插件的原始分先归一化到 0 至 100，再乘以权重。总分最高的节点胜出。
workbench-fixes = 可以怎么改
workbench-fixes-for = 怎样才能调度到 { $node }
workbench-fix-edit = 修改文件
workbench-fix-run = 运行

## The cheat sheet

workbench-sheet = 速查表
workbench-sheet-operators = 操作符
workbench-sheet-in = 标签的值是 `values` 之一。
workbench-sheet-not-in = 标签的值不在 `values` 中，或者没有该标签。
workbench-sheet-exists = 有该标签即可，不论值是什么：`gpu=no` 也算。
workbench-sheet-does-not-exist = 没有该标签。
workbench-sheet-gt-lt = 标签的值是整数，且大于或小于给定的那一个值（须加引号）。仅用于节点亲和性。
workbench-sheet-effects = 污点对不容忍它的 Pod 的效果
workbench-sheet-no-schedule = 新 Pod 不会调度到该节点，已在运行的 Pod 不受影响。
workbench-sheet-prefer-no-schedule = 节点的得分降低，但仍可能被选中。
workbench-sheet-no-execute = 新 Pod 不会调度到该节点，已在运行的 Pod 会被驱逐。带 `tolerationSeconds` 的容忍可以推迟驱逐。
workbench-sheet-shapes = 字段（位于 Pod 的 `spec` 或工作负载的 `spec.template.spec` 之下）
workbench-sheet-node-selector = 只调度到带有全部这些标签的节点：
workbench-sheet-required = 满足任意一个条件项即可；同一条件项内的表达式须全部满足：
workbench-sheet-preferred = 每满足一项，就加上它的 `weight`（1 至 100）：
workbench-sheet-pod-required = 不与匹配的 Pod 同处一个拓扑域（`podAffinity` 则是必须同处）：
workbench-sheet-pod-preferred = 尽量与匹配的 Pod 同处一个拓扑域（`podAntiAffinity` 则是尽量避开）：
workbench-sheet-tolerations = 容忍污点。容忍只是允许调度到该节点，并不会把 Pod 吸引过去：
workbench-sheet-spread = 各拓扑域的 Pod 数量相差不超过 `maxSkew`：
workbench-sheet-claim = 挂载 PVC。之后 Pod 只能去能访问它的卷的节点：
workbench-sheet-scheduler-name = 让调度器的另一个调度方案来调度这个 Pod：
workbench-sheet-commands = 与磁盘、配额和调度器有关的命令
workbench-sheet-get-volumes = 列出 PVC 和卷，以及它们的绑定关系。
workbench-sheet-describe-claim = 其中的事件会说明 PVC 为什么是 Pending。
workbench-sheet-describe-quota = 显示命名空间的配额上限和已用量。
workbench-sheet-configure = 用文件里的 KubeSchedulerConfiguration 重启调度器。不带参数时恢复默认配置。
workbench-sheet-keys = 快捷键
workbench-sheet-key-apply = 应用当前文件。在 Mac 上，此项和快速修复请用 ⌘。
workbench-sheet-key-complete = 补全字段、操作符或标签。
workbench-sheet-key-fix = 应用离光标最近的快速修复。
workbench-sheet-key-leave = 离开编辑器或终端。
workbench-sheet-key-table = 在节点表中移动并编辑单元格。按 Delete 删除标签。
