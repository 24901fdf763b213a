## The frame of the site
site-course = 课程
site-drills = 题库
site-playground = 实验场
site-sections = 栏目
site-language = 语言
site-theme-light = 切换到浅色主题
site-theme-dark = 切换到深色主题
site-close = 关闭
site-dismiss = 关闭提示
site-reload = 重新加载
site-undo = 撤销
site-loading = 正在加载…
site-opening-stopped = 你已停止加载
site-opening-is-long = 打开它需要很大的计算量
site-open-again = 重新打开
site-open-anyway = 仍然打开
site-open-anyway-text = 这可能需要很长时间，并占用大量内存。中途可以停止。
site-open-in-tab = 在新标签页中打开
site-update-ready = Podplace 新版本已就绪。
site-not-found = 页面不存在
site-not-found-text = 地址可能有误，或者不完整。
site-no-exercise = 本课程中没有 `{ $id }` 这道练习。
site-unknown-assigned = 链接中指定的内容不在本课程中：{ $ids }。
site-crash-title = Podplace 已停止运行
site-crash-text = Podplace 自身出现了故障，或者内存已经耗尽。
site-crash-files = 你的文本保留在下方，重新加载前请先复制。
site-crash-afresh = 重新加载，但不打开草稿
site-crash-leave = 不打开这个链接或课程，继续使用

## The playground
site-welcome = 这个 Pod 会落在哪里？为什么？
site-welcome-try = 点一下 node4 的 zone 改成 north，或者改改 YAML 里的 weight。判定结果与 Kubernetes 1.34 完全一致。
site-shared = 分享的场景
site-shared-text = 这个场景来自分享链接。可以随意修改，你自己的实验场不受影响。
site-example = 交互示例
site-example-failed = 无法读取这个示例的节点
site-original = 恢复原样
site-original-restored = 场景已恢复原样。
site-link-failed = 无法打开这个链接
site-link-truncated = 链接被截断了。
    .hint = 聊天和邮件软件经常截断长链接。请复制完整的链接，或者请对方把场景存成文件发给你。
site-link-damaged = 链接已损坏。
    .hint = 其中一部分在传递时被改动或丢失了，请对方重新发送。
site-link-newer = 这个链接由更新版本的 Podplace 生成。
    .hint = 请重新加载页面，或在已更新的站点上打开。
site-link-bomb = 链接解压后超过了 { $limit } MiB 的上限。
    .hint = 请对方把场景存成文件发给你。

## The course
site-start = 开始学习
site-continue = 继续学习
site-on-to-drills = 全部完成，去题库练练
site-passed = 已通过
site-passed-of = 已通过 { $done } / { $total }
site-assignment = 作业
site-exercises = 练习
site-your-work = 你的进度
site-your-work-text = 进度和草稿只保存在这个浏览器里。导出成文件，就能带到别处。
site-export-progress = 导出进度
site-import-progress = 导入进度
site-restored = 已导入 { $passes } 条通过记录和 { $drafts } 份草稿，原有内容没有被覆盖。
site-restored-unsaved = 浏览器未能保存文件的全部内容，关闭页面后就会丢失，请保留这个文件。
site-other-course = 其他课程
site-other-course-text = 一门课程就是一个 YAML 文件。把它拖到页面上，或在地址后加上 `?course=URL`。
site-open-course = 打开课程
site-course-from = 这门课程来自 `{ $address }`，进度单独保存。
site-course-from-file = 这门课程来自本地文件，进度单独保存。
site-course-close = 返回内置课程
site-course-failed = 无法打开课程
site-course-unreachable = 请检查地址和网络。位于其他站点的文件必须带有 `Access-Control-Allow-Origin` 响应头；也可以先下载，再拖到 Podplace 页面上。
site-more-problems = 另有 { $count } 个问题。

## An exercise
site-kind-write = 编写
site-kind-fix = 改错
site-kind-cluster = 改集群
site-kind-terminal = 终端
site-kind-predict = 预测
site-exercise-failed = 无法打开这道练习的集群
site-goal = 目标
site-check-met = 已达成
site-check-unmet = 未达成
site-check-open = 待完成
site-tally = 已达成 { $met } / { $total }
site-counterexample-show = 查看这个集群
site-counterexample = 现在显示的节点是一个反例。
site-counterexample-leave = 返回练习的节点
site-pick-one = 请在节点表中选出一个。
site-pick-many = 请在节点表中勾选。
site-predict-none = 一个都没有
site-predict-check = 提交
site-predict-again = 再试一次
site-hint = 提示
site-hint-number = 提示 { $number }
site-solution = 答案
site-solution-use = 填入编辑器
site-solution-run = 从头执行这些命令
site-solution-pick = 照此选择并查看原因
site-reset = 重置
site-reset-undo = 恢复我的
site-why = 原理
site-myth = 常见的错误说法
site-what-if = 再试试看
site-next = 下一题
site-finish = 总览

## Drills
site-drills-text = 自动生成、永远做不完的题目，答案由调度器本身给出。你可以预测 Pod 的去向，也可以自己编写规则。同一个链接总是打开同一道题。
site-drill-difficulty = 难度
site-drill-solved = 已做对 { $count } 题
site-drill-next = 换一题
site-topic-selectors = `nodeSelector`：每个标签都必须完全匹配。
site-topic-node-affinity = 六种操作符；条件内部是“与”，条件之间是“或”。
site-topic-preferences = 权重相加，得分最高的节点胜出。
site-topic-pod-affinity = 按 `topologyKey` 靠近或避开其他 Pod。
site-topic-taints = 键、值和效果，差一点都不行。
site-topic-spread = 先数清每个拓扑域里的 Pod，再对照 `maxSkew`。
site-topic-requests = Pod 请求多少，节点还剩多少。

## Keeping work
site-storage-blocked = 浏览器禁止此页面使用存储，关闭页面后，进度和草稿不会保留。
site-storage-full = 浏览器的存储空间放不下当前内容，关闭页面后就会丢失。
site-progress-full = 浏览器的存储空间已满，这次通过没有保存。可以在课程页面导出进度来保留它。
site-stored-corrupt = 有些已保存的内容无法读取。它们原样保留，新的内容会另外保存。
site-stored-newer = 有些内容是更新版本的 Podplace 保存的。它们原样保留，新的内容会另外保存。
site-draft-skipped = 你已停止加载草稿，这份草稿仍然保存着。
site-other-draft = 这个页面还有另一份草稿，来自其他标签页或导入的文件。
site-other-draft-open = 切换过去
site-other-draft-delete = 删除那一份
site-other-draft-confirm = 要删除另一份草稿吗？当前这份会保留。
site-save-file = 保存为文件
site-scorm-missing = 没有找到学习平台的成绩册，成绩不会上报。请从课程页面打开。
site-scorm-refused = 学习平台没有接受这次成绩，下次通过练习时会重新上报。

## Files
site-file-too-large = `{ $name }` 超过了 { $limit } MiB 的上限。
site-file-status = 请求 `{ $name }` 时，服务器返回了 HTTP { $status }。
site-file-unread = 无法读取 `{ $name }`。
site-file-newer = `{ $name }` 由更新版本的 Podplace 保存，未做任何改动。
site-file-damaged = `{ $name }` 已损坏或不完整，未做任何改动。
site-file-not-progress = `{ $name }` 不是 Podplace 的进度文件，未做任何改动。

## Import and export
site-import = 导入
site-import-title = 导入你的集群
site-import-labels = `kubectl get nodes --show-labels`：节点及其标签。
site-import-dump = `kubectl get nodes,pods -A -o yaml`：还包括污点、容量和 Pod。
site-import-sheet = 电子表格：一列 `name`，每个标签各占一列。
site-import-paste = 在这里粘贴 kubectl 的输出或表格
site-import-pasted = 粘贴的文本
site-import-pick = 选择文件
site-import-drop = 或拖到页面上的任意位置
site-import-clear = 清除
site-import-private = 所有内容都不会离开你的浏览器。
site-import-reading = 正在读取…
site-import-understood = 已识别
site-import-assumed = 所做的假设
site-import-more = 另有 { $count } 个节点。
site-import-scenario = 一个 Podplace 场景，包含它自己的文件和操作记录。
site-imported = 已导入。
site-import-replaces = 它会替换当前的集群，你的文件保持不变。
site-import-joins = 其中没有节点，因此会加入当前的集群。
site-import-opens = 其中没有节点，因此会作为 `{ $name }` 放进编辑器。
site-export = 导出
site-export-yaml = 把集群中的对象导出为清单，可在真实集群上 `kubectl apply`。
site-export-csv = 把节点表导出为电子表格，之后还能再导入。
site-export-scenario = 节点、文件和操作记录，可以稍后或在别处导入 Podplace。
site-scenario-file = 场景文件

## Sharing
site-share = 分享
site-share-drill = 这道题
site-share-exercises = 课程练习
site-share-scenario = 当前场景
site-share-scenario-text = 节点、文件和操作记录都包含在链接里，不会上传到任何地方；拿到链接的人都能看到这些内容。
site-share-too-large = 这个场景太大，放不进链接。请保存为文件发送，对方可通过“导入”打开。
site-share-chosen = 已选 { $count } 道练习
site-share-all = 整门课程
site-share-link = 链接
site-share-element = 嵌入网页
site-share-iframe = 嵌入不允许脚本的页面
site-share-local = Podplace 是从本地文件打开的，这个链接只能在这台电脑上使用。
site-share-course-file = 来自本地文件的课程无法放进链接。请把文件放到网上并用 ?course=URL 打开，或者生成 SCORM 包。
site-share-scorm = 用于 Moodle、Canvas 或 Blackboard：包含这 { $count } 道练习并上报成绩的 SCORM 1.2 包。
site-share-scorm-make = 生成 SCORM 包
site-share-scorm-failed = 无法生成 SCORM 包，此操作需要能连接到本站点。
site-download-html = 离线版（单个 HTML 文件）
site-download-scorm = 整门课程（SCORM）
site-copy = 复制
site-copied = 已复制
site-copy-by-hand = 已选中，请按 Ctrl+C 或 ⌘C
