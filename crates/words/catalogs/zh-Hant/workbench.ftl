## Panes

workbench-lesson = 課文
workbench-editor = YAML
workbench-nodes = 節點
workbench-terminal = 終端機
workbench-timeline = 時間軸
workbench-why = 原因
workbench-panes = 面板
workbench-undo = 復原
workbench-redo = 重做
workbench-reset = 重設叢集
workbench-working = 處理中
workbench-stop = 停止
workbench-copy = 複製指令
workbench-copied = 已複製
workbench-copy-blocked = 此處無法使用剪貼簿，請選取指令後手動複製。
workbench-line = 第 { $line } 行
workbench-yes = 通過
workbench-no = 不通過

## Presets

workbench-presets = 選擇範例
workbench-preset-ranking = 可用區、磁碟與 GPU
workbench-preset-zones = 三個可用區，兩個工作負載
    .hint = 虛線框的 Pod 只是預覽。套用檔案後，執行 `kubectl drain a1`，或關閉一個節點再讓時間前進。
workbench-preset-pending = 加上標籤之前一直 Pending
    .hint = 套用檔案，查看 `kubectl describe pod` 的輸出，再為 node1 加上 Pod 在等的標籤。
workbench-preset-neighbours = Pod 親和性與污點
    .hint = `nginx2` 跟著 `nginx1` 進入同一個 `test1` 拓撲域。把 `podAffinity` 改成 `podAntiAffinity`，看它如何離開。
workbench-preset-packing = 集中還是分散
    .hint = 開啟「調度器」，選擇「集中」，Job 的 Pod 就會聚到一起。`web` 仍然分散，直到你把 `PodTopologySpread` 的權重關掉。
workbench-preset-disk = 磁碟把 Pod 綁在一個可用區
    .hint = 套用檔案，再執行 `kubectl drain a1`。可用區 b 有空位，但磁碟留在可用區 a，所以新的 Pod 只能等待。
workbench-preset-exam = 考試實作：blue 與 red
    .hint = 從終端機開始：`kubectl create deployment blue --image=nginx --replicas=3`
workbench-preset-workers = 十個工作節點與 nodeSelector
    .hint = 目前還沒有配備 SSD 的節點。在 worker07 的 `disktype` 儲存格輸入 `ssd`。
workbench-preset-empty = 空白：沒有節點和檔案
    .hint = 用下面的按鈕新增節點，或匯入你自己的叢集。

## The editor

workbench-files = 檔案
workbench-new-file = 新增檔案
workbench-file-name = 檔案名稱
workbench-file-name-taken = 已有同名檔案。
workbench-file-name-path = 檔名不能以 `/` 開頭或結尾，也不能用 `.`、`..` 或 `~` 作目錄。
workbench-rename-file = 重新命名 { $file }
workbench-open-file = 開啟 { $file }
workbench-graded = 評分
workbench-not-graded = 只有 `{ $file }` 會被評分。這個檔案供你隨意嘗試。
workbench-delete-file = 刪除 { $file }
workbench-apply = 套用
    .hint = 對此檔案執行 kubectl apply（Ctrl+Enter）
workbench-replace = 取代
    .hint = 這些欄位不能就地修改，因此會執行：{ $command }（Ctrl+Enter）
workbench-save = 儲存
    .hint = 將修改送到叢集並關閉檔案（Ctrl+Enter）
workbench-configure = 重啟調度器
    .hint = 用此檔案重新啟動調度器：{ $command }（Ctrl+Enter）
workbench-configure-idle = 現在沒有 Pod 在等待節點，所以這份設定不會讓任何 Pod 移動。
    .hint = 它只對之後新建立的 Pod 生效。想看效果，請先按「重啟調度器」，再開啟寫有工作負載的檔案。
workbench-configure-no-pods = 只有目前開啟的檔案會被預覽，而這個檔案裡沒有 Pod。
    .hint = 想看這裡的修改有什麼效果，請先按「重啟調度器」，再回到寫有工作負載的檔案。
workbench-configure-spared = `{ $edited }` 裡有你自己寫的內容，所以正在執行的設定另存在 `{ $file }` 中。
workbench-discard = 捨棄
workbench-editor-of = YAML 編輯器：{ $file }
workbench-editor-keys = 若要離開編輯器，請先按 Esc 再按 Tab。
workbench-completions = 自動完成建議
workbench-problems = 問題

## The terminal, the timeline and the clock

workbench-terminal-greeting = 輸入指令，例如 `kubectl get pods -o wide`。按 Tab 自動完成，按 ↑ 叫出先前的指令。
workbench-terminal-output = 終端機輸出
workbench-terminal-input = 指令
workbench-paste = 這是資訊清單，不是指令。
workbench-paste-take = 在編輯器中開啟
workbench-timeline-start = 初始叢集
workbench-timeline-empty = 對叢集的每次變更都會列在這裡，點一下即可回到那一步。
workbench-step-add = 新增 { $name }
workbench-step-rename = 把 { $name } 改名為 { $what }
workbench-step-remove = 移除 { $name }
workbench-step-label = 給 { $name } 加標籤 `{ $what }`
workbench-step-unlabel = 去掉 { $name } 的標籤 `{ $what }`
workbench-step-taint = 給 { $name } 加污點 `{ $what }`
workbench-step-untaint = 去掉 { $name } 的污點 `{ $what }`
workbench-step-cordon = 封鎖 { $name }
workbench-step-uncordon = 解除 { $name } 的封鎖
workbench-step-poweroff = 關閉 { $name } 的電源
workbench-step-poweron = 開啟 { $name } 的電源
workbench-step-cpu = 把 { $name } 的 CPU 設為 { $what }
workbench-step-memory = 把 { $name } 的記憶體設為 { $what }
workbench-step-apply = 套用 `{ $name }`
workbench-step-replace = 刪除物件後套用 `{ $name }`
workbench-step-save = 儲存 `{ $name }`
workbench-step-tune = 修改調度器的設定
workbench-step-configure = 用 `{ $name }` 重新啟動調度器
workbench-step-unconfigure = 用預設值重新啟動調度器
workbench-step-wait = 讓時間過去 { $name }
workbench-clock = 叢集時鐘
workbench-clock-ten = +10 秒
workbench-clock-minute = +1 分鐘
workbench-clock-next = 快轉 { $time }

## The nodes

workbench-layout = 檢視
workbench-table = 表格
workbench-map = 分布圖
workbench-pod = 要解釋的 Pod
workbench-preview = 預覽
workbench-preview-about = 這是試執行：如果依檔案目前的內容套用，叢集就會是這個樣子。
workbench-stale = 上次有效的 YAML
workbench-broken = YAML 有錯誤
workbench-showing = 節點顯示的內容
workbench-live = 實際
workbench-live-about = 叢集的實際狀態。
workbench-unapplied = 這是叢集的實際狀態。你對 `{ $file }` 的修改還沒有套用。
workbench-pod-gone = 已不存在
workbench-no-such-node = { $node }：沒有這個節點
workbench-node-count = { $count } 個節點
workbench-no-nodes = 沒有可顯示的節點。
workbench-filter = 名稱或標籤
workbench-by-name = 依名稱排序
workbench-by-verdict = 依結果排序
workbench-add-node = 節點
workbench-add-label = 標籤
workbench-label-key = 標籤的鍵
workbench-label-key-invalid = 這不能作為標籤的鍵。鍵由字母、數字、`-`、`_` 和 `.` 組成，以字母或數字開頭和結尾，最多 63 個字元。前面可以帶 `example.com/` 這樣的前綴。
workbench-label-help = 按 Enter 儲存。留白表示移除該標籤；輸入 `""` 表示值為空。
workbench-unfold = 另有 { $count } 個標籤
workbench-fold = 收合標籤
workbench-copy-node = 複製
workbench-remove-node = 移除
workbench-power-off = 關機
workbench-power-on = 開機
workbench-off = 已關機
workbench-cordon = 封鎖 { $node }
workbench-cordoned = 已封鎖
workbench-pick = 選擇 { $node }
workbench-picked = 已選擇
workbench-picked-wrongly = 選錯了
workbench-not-picked = 未選擇
workbench-absent = 無
workbench-column-pick = 選擇
workbench-column-name = 節點
workbench-column-taints = 污點
workbench-column-cpu = CPU
workbench-column-memory = 記憶體
workbench-column-cordon = 封鎖
workbench-column-pods = Pod
workbench-column-verdict = 結果
workbench-column-verdict-then = 調度時的結果
workbench-fits = 可調度
workbench-chosen = 選中
workbench-tied = 同分
workbench-sampled = 真實的調度器只替 { $count } 個節點打分
workbench-not-considered = 之後才加入
workbench-made-for = `{ $pod }` 是為 `{ $node }` 建立的
workbench-not-judged = 調度器未檢視
workbench-too-large = 這裡的規則或污點太多，Podplace 無法逐一顯示每個節點的判定結果。
workbench-taints-of = { $node } 的污點
workbench-taints-about = 污點會擋下不容忍它的 Pod。`NoExecute` 還會驅逐已在節點上的這類 Pod。
workbench-taint-key = 鍵
workbench-taint-value = 值（選填）
workbench-taint-effect = 效果
workbench-taint-add = 新增污點
workbench-taint-remove = 移除 { $taint }
workbench-node-name-taken = 已有同名節點。
workbench-taint-invalid = 污點的鍵和值由字母、數字、`-`、`_` 和 `.` 組成，頭尾必須是字母或數字。
    .hint = 鍵和值各有一個輸入欄，不用寫 `=` 和 `:`。
workbench-map-grouping = 分組依據
workbench-map-ungrouped = 不分組
workbench-map-more = 顯示更多節點（還有 { $count } 個）
workbench-map-tray = { $count ->
    [0] 沒有 Pending 的 Pod
    *[other] Pending：{ $count }
    }
workbench-map-ghost = { $pod }（預覽）
workbench-map-stranded = 所在節點已不存在：{ $count }
workbench-map-countdown = 剩餘 { $time }

## Disks

workbench-disks = 磁碟
workbench-disks-some-node = 只有部分節點能存取的磁碟
workbench-disks-every-node = 所有節點都能存取的磁碟
workbench-disks-no-node = 沒有節點能存取的磁碟
workbench-disk-free = 閒置
workbench-disk-unavailable = 無法使用
workbench-disk-bound = 已綁定 `{ $claim }`
workbench-disk-kept = 保留給 `{ $claim }`
workbench-disk-released = 已被 `{ $claim }` 釋出
workbench-disk-own = 此 Pod 使用
workbench-disk-blamed = 節點因它被排除
workbench-claim = PVC
workbench-claims = 還沒有磁碟區的 PVC
workbench-claim-waits = 還沒有磁碟區
workbench-claim-lost = 磁碟區已遺失
workbench-claim-missing = 找不到
workbench-attached = 已掛接 { $used } 個磁碟，上限 { $limit }
workbench-attached-before = 原掛接 { $used } 個磁碟，上限 { $limit }

## A workload whose pods are refused

workbench-missing = `{ $workload }` 應有 { $wanted } 個 Pod，還缺 { $missing } 個：{ $why }。
workbench-missing-next = `{ $workload }` 無法建立下一個 Pod：{ $why }。
workbench-missing-quota = 被 ResourceQuota `{ $name }` 拒絕
workbench-missing-limit-range = 被 LimitRange `{ $name }` 拒絕
workbench-missing-no-runtime-class = 沒有名為 `{ $name }` 的 RuntimeClass
workbench-missing-runtime-class = Pod 範本與 RuntimeClass `{ $name }` 衝突
workbench-missing-other = 上一次建立失敗了
workbench-missing-more = 另有 { $count } 個工作負載也無法建立 Pod。
workbench-missing-badge = 未能建立 Pod
workbench-missing-tray = 未能建立
workbench-missing-steps = Pod 沒能建立出來，調度器無從調度，所以沒有步驟。

## The Scheduler panel

workbench-scheduler = 調度器
workbench-scheduler-profile = 調度方案
workbench-scheduler-places = `{ $pod }` 使用 `{ $name }`。
workbench-scheduler-none-places = `{ $pod }` 指定了 `{ $name }`，但調度器沒有這個調度方案。
workbench-scheduler-bypassed = `{ $pod }` 寫了 `nodeName`，所以不經過任何調度方案。
workbench-scheduler-use = 讓 `{ $pod }` 改用這個
workbench-scheduler-strategy = 策略
workbench-scheduler-LeastAllocated = 分散
    .hint = `LeastAllocated`：節點越空，得分越高。
workbench-scheduler-MostAllocated = 集中
    .hint = `MostAllocated`：節點越滿，得分越高。
workbench-scheduler-RequestedToCapacityRatio = 曲線
    .hint = `RequestedToCapacityRatio`：依節點的占用比例給 0 到 10 分：{ $points }。
workbench-scheduler-no-strategy = `NodeResourcesFit` 關閉時，策略不起作用。
workbench-scheduler-weights = 各外掛分數的權重
workbench-scheduler-off = 關
workbench-scheduler-reset = 恢復預設
    .hint = 把這個調度方案恢復為 Kubernetes 的預設值，其他調度方案不變。
workbench-scheduler-open = 以 YAML 開啟
workbench-scheduler-file-previewed = 節點顯示的是 `{ $file }` 的預覽。這裡的設定屬於正在執行的調度器。
workbench-scheduler-placed = `{ $pod }` 已經有節點了，而調度器從不移動 Pod。
    .hint = 這些設定只對新的 Pod 生效。想看到效果，就刪除 Pod，再重新建立。
workbench-scheduler-again = 刪除 { $names }，重新預覽
workbench-scheduler-outweighed = `{ $fuller }` 更滿，但 `{ $pod }` 去了 `{ $node }`：`{ $plugin }` 替它多加了 { $points } 分。
    .hint = 想讓它也集中，就調低這個權重，或調高 `NodeResourcesFit` 的權重。

## The reasons

workbench-no-pod = 目前沒有 Pod。有了 Pod 之後，這裡會說明它為什麼落在那裡。
workbench-why-chosen = 為什麼是 { $node }
workbench-why-bypassed = 調度器如何看待 { $node }
workbench-why-tied = { $node } 同樣合適
workbench-why-feasible = { $node } 可以調度，但未被選中
workbench-why-refused = 為什麼不是 { $node }
workbench-tie = { $count } 個節點同分：{ $nodes }。真正的 Kubernetes 會隨機挑一個，Podplace 則依名稱取第一個。
workbench-restored = 載入叢集時，這個 Pod 已經在 { $node } 上。這裡顯示的是假如現在調度它會得到的結果。
workbench-node-gone = 這個 Pod 綁定在 `{ $node }` 上，但沒有這個節點。
    .hint = Kubernetes 從不移動 Pod。除非出現同名節點，它會在 { $time } 後刪除這個 Pod。
workbench-as-it-stood = 這個 Pod 在 { $time } 完成調度，之後節點有了變動。這裡顯示的是當時的結果：已調度的 Pod 不會重新調度。
workbench-pods-have-left = 這個 Pod 在 { $time } 完成調度，之後有其他 Pod 離開了。這裡顯示的是當時的結果，那時它們還在。
workbench-reconfigured = 這個 Pod 調度之後，調度器的設定改過。這裡的判定依據的是當時的設定。
workbench-countdown = 它的 `tolerationSeconds` 還剩 { $time }，時間一到就會被驅逐。
workbench-nothing-against = { $count ->
    [0] 只有這個節點通過了所有過濾條件。
    *[other] 它和另外 { $count } 個節點都通過了所有過濾條件。最終結果由各外掛的分數決定。
    }
workbench-passed = 這個節點滿足的規則
workbench-selector = nodeSelector 的要求
workbench-required = 硬策略
workbench-preferred = 軟策略
workbench-preferred-moot = 軟策略（被過濾的節點不參與評分）
workbench-points = 權重總和
workbench-and = 且
workbench-or = 或
workbench-score-all = 各外掛的分數：共 { $total }
workbench-score-plugin = 外掛
workbench-score-raw = 原始分數
workbench-score-normalized = 正規化
workbench-score-weight = 權重
workbench-score-total = 總分
workbench-score-about = 每個外掛的原始分數先正規化到 0 至 100，再乘以權重。總分最高的節點勝出。
workbench-fixes = 可以怎麼改
workbench-fixes-for = 怎樣才能調度到 { $node }
workbench-fix-edit = 修改檔案
workbench-fix-run = 執行

## The cheat sheet

workbench-sheet = 速查表
workbench-sheet-operators = 運算子
workbench-sheet-in = 標籤的值是 `values` 之一。
workbench-sheet-not-in = 標籤的值不在 `values` 中，或是沒有該標籤。
workbench-sheet-exists = 有該標籤即可，不論值是什麼：`gpu=no` 也算。
workbench-sheet-does-not-exist = 沒有該標籤。
workbench-sheet-gt-lt = 標籤的值是整數，且大於或小於給定的那一個值（須加引號）。僅適用於節點親和性。
workbench-sheet-effects = 污點對不容忍它的 Pod 的效果
workbench-sheet-no-schedule = 新 Pod 不會調度到該節點，執行中的 Pod 不受影響。
workbench-sheet-prefer-no-schedule = 節點的分數降低，但仍可能被選中。
workbench-sheet-no-execute = 新 Pod 不會調度到該節點，執行中的 Pod 會被驅逐。帶有 `tolerationSeconds` 的容忍可以延後驅逐。
workbench-sheet-shapes = 欄位（位於 Pod 的 `spec` 或工作負載的 `spec.template.spec` 之下）
workbench-sheet-node-selector = 只調度到具備所有這些標籤的節點：
workbench-sheet-required = 符合任一條件項即可；同一條件項內的運算式須全部符合：
workbench-sheet-preferred = 每符合一項，就加上它的 `weight`（1 至 100）：
workbench-sheet-pod-required = 不與符合的 Pod 同在一個拓撲域（`podAffinity` 則是必須同在）：
workbench-sheet-pod-preferred = 盡量與符合的 Pod 同在一個拓撲域（`podAntiAffinity` 則是盡量避開）：
workbench-sheet-tolerations = 容忍污點。容忍只是允許調度到該節點，並不會把 Pod 吸引過去：
workbench-sheet-spread = 各拓撲域的 Pod 數量相差不超過 `maxSkew`：
workbench-sheet-claim = 掛載 PVC。之後 Pod 只能去能存取它的磁碟區的節點：
workbench-sheet-scheduler-name = 讓調度器的另一個調度方案來調度這個 Pod：
workbench-sheet-commands = 與磁碟、配額和調度器有關的命令
workbench-sheet-get-volumes = 列出 PVC 與磁碟區，以及它們的綁定關係。
workbench-sheet-describe-claim = 其中的事件會說明 PVC 為什麼是 Pending。
workbench-sheet-describe-quota = 顯示命名空間的配額上限與已用量。
workbench-sheet-configure = 用檔案裡的 KubeSchedulerConfiguration 重新啟動調度器。不帶參數時恢復預設值。
workbench-sheet-keys = 快速鍵
workbench-sheet-key-apply = 套用目前的檔案。在 Mac 上，此項與快速修正請用 ⌘。
workbench-sheet-key-complete = 自動完成欄位、運算子或標籤。
workbench-sheet-key-fix = 套用離游標最近的快速修正。
workbench-sheet-key-leave = 離開編輯器或終端機。
workbench-sheet-key-table = 在節點表中移動並編輯儲存格。按 Delete 移除標籤。
