hint-not-simulated = Podplace 没有模拟 `{ $name }`。
    .hint = `help` 和 `kubectl --help` 会列出这里能用的命令。
hint-awk-subset = Podplace 只模拟了 `awk` 最常用的部分：字段、`-F`、`NR`、`NF`、模式匹配、比较和 `print`。
    .hint = 例如：`{ $text }`
hint-output-instead = `kubectl get` 自己就能取出这些值。
    .hint = 把它的输出选项换成：`{ $text }`
hint-output-examples = `kubectl get` 自己就能用 `jsonpath` 或 `custom-columns` 取值。
    .hint = 例如，`{ $path }` 会输出名称，`{ $columns }` 会输出一张表。
hint-claim-in-use = 只要还有 Pod 在使用，PVC `{ $text }` 就会停在 Terminating 状态。
    .hint = `kubectl describe pvc { $text }` 的 `Used By` 列出了这些 Pod。删除它们之后，PVC 就会消失。
hint-volume-in-use = 只要 PVC `{ $claim }` 还绑定着 PV `{ $volume }`，这个 PV 就会停在 Terminating 状态。
    .hint = 那个 PVC 消失之后，PV 也会消失。
hint-no-containers = `{ $name }` 需要正在运行的容器。Podplace 只调度 Pod，不运行其中的容器。
hint-no-network = Podplace 不会下载任何内容。
    .hint = 请用 `vi app.yaml` 打开一个文件，把清单粘贴进去再应用。
hint-did-you-mean = 你是不是想输入 `{ $text }`？
hint-flag-removed = 旧教程里的 `{ $flag }` 在 Kubernetes 1.34 中已经移除。
    .hint = 请改用 `{ $instead }`。
hint-in-file = `{ $file }` 第 { $line } 行：{ $text }
hint-in-input = 清单第 { $line } 行：{ $text }
hint-no-namespace = 请先用 `kubectl create namespace { $name }` 创建命名空间。
hint-no-priority-class = Pod 引用的 PriorityClass 必须事先存在。
    .hint = `kubectl get priorityclass` 会列出现有的；`kubectl create priorityclass NAME --value=1000` 可以新建一个。
hint-already-exists = `kubectl create` 只能创建新对象。
    .hint = `kubectl apply` 还能更新已有的对象。
hint-other-namespace = 命名空间 `{ $text }` 中有一个同名对象。
    .hint = 请加上 `-n { $text }`。
hint-generated-name = 工作负载的 Pod 名称是自动生成的，和教程里的不同。这里的其中一个是 `{ $text }`。
    .hint = 用 `kubectl get pods` 可以列出它们。
hint-no-files = 目前还没有文件。
    .hint = 用 `vi pod.yaml` 可以新建一个。
hint-other-files = 现有的文件包括 { $text }。
    .hint = `ls` 会列出全部文件；`vi` 加上新的文件名可以新建文件。
hint-typographic = 命令里有 `{ $text }`，shell 会把它当作普通字符。
    .hint = 网页常把引号和 `--` 换成这类字符，请用半角重新输入。
hint-nothing-to-sort-by = 对象是存在的，但都没有 `{ $name }` 字段，这时 kubectl 不会列出任何对象。
hint-quotes = 含有空格或括号的参数要加引号，例如 `-l 'zone in (east,west)'`。
hint-overwrite = 要替换已有的值，请加上 `--overwrite`。
hint-taint-syntax = 添加污点用 `kubectl taint node NAME key=value:NoSchedule`，移除污点用 `key:NoSchedule-` 或 `key-`。
    .hint = 效果可以是 `NoSchedule`、`PreferNoSchedule` 或 `NoExecute`。
hint-patch-path = 补丁无法应用到 `{ $name }`。
    .hint = JSON 补丁不会创建缺少的上级字段，也只能移除已有的字段。请添加整个字段，或者改用 `--type=merge`。
hint-immutable = 对象创建之后，这个字段就不能再修改。
    .hint = `{ $text }` 会先删除对象，再重新创建。
hint-immutable-claim = 对象创建之后，这个字段就不能再修改。
    .hint = `{ $text }` 会删除文件里的每个对象，再重新创建。请注意：删除已绑定（Bound）的 PVC，通常会连同磁盘和其中的数据一起删除。
hint-drain-needs = `{ $node }` 已被封锁，但它上面的 Pod 都还没有被驱逐。
    .hint = 要继续，请加上 `{ $flags }`。
hint-drain-would-need = 这只是试运行，什么都没有改变。真正排空 `{ $node }` 时同样会被拒绝。
    .hint = 要继续，请加上 `{ $flags }`。
hint-for-ever = 再等下去也不会有结果。真实的 kubectl 会一直等到你按下 Ctrl+C。
hint-still-changing = 集群仍在变化，Podplace 无法判断这次等待会不会结束。
    .hint = 再次运行这条命令可以继续等待。
hint-stuck-on-pod = `{ $name }` 处于 Pending 状态。
    .hint = 用 `{ $command }` 可以查看原因。
hint-stuck-on-budget = PodDisruptionBudget `{ $text }` 不允许再驱逐 Pod。
    .hint = 请让它保护的 Pod 在其他节点上多运行几个，或者放宽预算。
hint-stuck-on-node = `{ $text }` 已关机，上面的 Pod 既无法启动，也无法完成终止。
    .hint = 请运行 `poweron { $text }`，或者加上 `--force` 删除 Pod。
hint-watch-ended = 监视已结束：在它的十分钟时限内，集群不会再自行发生变化。
hint-save-to-apply = 对象已写入 `{ $text }`，并在 Podplace 自带的编辑器里打开。请在那里修改，然后按“保存”。
    .hint = 这个编辑器不是 vi，不需要 `i` 和 `:wq`。

hint-over-budget = Podplace 已终止这行命令，集群和文件都没有改动。
hint-interrupted = 你停止了这行命令，集群和文件都没有改动。
    .hint = 按 ↑ 可以找回这行命令。

hint-still-editing = `{ $text }` 仍然开着，里面有尚未保存的修改。
    .hint = 请先保存或放弃这些修改，之后 `kubectl edit` 会从对象的当前状态开始。
hint-needs-create = `kubectl apply` 按名称查找对象，而这个对象只有 `generateName`。
    .hint = 给它一个 `name`，或者对这个文件运行 `kubectl create -f`，每运行一次就创建一个新对象。
hint-kubectl-refuses = kubectl 拒绝了它：`{ $text }`
hint-context-damaged = 保存的终端状态（命名空间、变量和未完成的编辑）已损坏。
hint-context-newer = 终端状态是由较新版本的 Podplace 保存的。
    .hint = 重新加载页面即可取得该版本。
hint-no-uid = `kubectl edit` 靠 `metadata.uid` 识别对象，所以用一份清单覆盖全文会被拒绝。
    .hint = 撤销粘贴，只加入需要的几行；或者把清单放进单独的文件再应用。

hint-not-vi = `{ $file }` 已在 Podplace 自己的编辑器中打开，它不是 { $name }。
    .hint = 输入的内容会随时保存，所以不需要 `:wq`。
hint-vi-command = 这是退出 vi 的方法，但这里的编辑器不是 vi，输入的内容会随时写入文件。如果用的是 `kubectl edit`，要按“保存”，修改才会提交到集群。
hint-awaited-closer = 请输入结尾的 `{ $text }`，或按 Ctrl-C 放弃这条命令。
hint-awaited-backtick = 请输入结尾的反引号，或按 Ctrl-C 放弃这条命令。
hint-awaited-here-document = 请单独输入一行 `{ $text }` 来结束文本，或按 Ctrl-C 放弃。
hint-awaited-continuation = 请输入命令的其余部分，或按 Ctrl-C 放弃。
hint-awaited-command = 请输入 `{ $text }` 后面的命令，或按 Ctrl-C 放弃这一行。
hint-placed-only-here = { $others ->
    [0] `{ $name }`
    *[other] `{ $name }` 和另外 { $others } 个 Pod
    } 只在这个模拟中有节点，在你导入的集群中并没有。
    .hint = 报告里写明了 Podplace 为什么不确定。
