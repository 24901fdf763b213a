report = 報告
report-no-pods = 沒有 Pod
report-all-well = 這 { $pods } 個 Pod 都不處於 Pending
report-pending = { $pending } 個 Pod 處於 Pending
report-short = { $short } 個工作負載缺少 Pod
report-pending-and-short = { report-pending }，{ report-short }
report-company = { $count ->
    [0] 屬於 `{ $workload }`。
    *[other] 屬於 `{ $workload }`。另有 { $count } 個 Pod 情況相同。
    }
report-said = 你的叢集說
report-finds = Podplace 的判斷
report-refused = 沒有節點能接收它。
report-cannot-tell = 僅憑這份輸入無法判斷。
report-would-place = 在這裡，它會被放到 `{ $node }`。
report-starting = 它已經有節點 `{ $node }`，調度器的工作已經完成。
    .hint = 在你的叢集上執行 `kubectl describe pod`，可以看到 kubelet 在等什麼。
report-container-waits = 它已經有節點 `{ $node }`，調度器的工作已經完成。有一個容器在等待：`{ $reason }`。
    .hint = 在你的叢集上執行 `kubectl describe pod` 可以看到原因。
report-absent = 在這裡，它建立了輸入裡缺少的 { $count } 個 Pod。
report-row-nodes = { $count ->
    [1] { $names }
    *[other] { $count } 個節點：{ $names }
    }
report-row-example = 以 `{ $node }` 為例：
report-row-not-named = 未檢查：Pod 的親和性指定了別的節點。
report-other-rows = 另有 { $count } 個節點，阻礙只多不少。
report-lesson = 課程：{ $title }
report-each-node = 逐一查看節點
report-more = 顯示更多（還有 { $count } 項）
report-clauses = 各部分的意思
report-unknown-clause = Podplace 不認得這句話。它可能是調度器內部的錯誤，也可能來自你的叢集加入的外掛。
report-bare-message = 這只是調度器的訊息。它只給出節點的數量，不給出名稱。
    .hint = 想知道哪個節點不行、怎樣修復，請匯入 `{ $dump }`
report-pending-there = 在你的叢集中為 Pending
report-was-pending = 在你匯入的叢集裡，這個 Pod 處於 Pending。
report-try-fix = 在這裡試試
trouble-room = `{ $resource }` 不足
trouble-Port = 主機連接埠已被占用
trouble-Spread = 無法滿足分布約束
trouble-Affinity = Pod 親和性找不到相符的 Pod
trouble-AntiAffinity = 反親和性不允許
trouble-Cordon = 節點已被封鎖
trouble-NodeCondition = 節點未就緒或資源吃緊
trouble-Claim = PVC 沒有 Pod 可用的磁碟區
trouble-Disk = 節點無法使用磁碟
trouble-Taint = 有污點未被容忍
trouble-Labels = 不符合 Pod 的節點選擇器或親和性
trouble-Admission = Pod 在調度之前就被拒絕
trouble-Gate = 被調度閘門攔住
trouble-Scheduler = 在等待另一個調度器
trouble-Preempting = 在等待被搶占的 Pod 離開
trouble-Unknown = 原因不明
trouble-Starting = 已調度，尚未啟動
trouble-Untried = Pending，調度器沒有給出任何訊息。如果一直這樣，請檢查調度器是否在執行
trouble-Mended = 你修改之後已得到節點
report-nothing-waits = 這份輸入裡沒有 Pod 在等待節點，也沒有工作負載的 Pod 被拒絕。
    .hint = 「表格」和「分布圖」會顯示 Pod 在哪裡執行，以及為什麼。
report-nominated = 調度器已經為它搶占了 `{ $node }` 上的 Pod，這些 Pod 還在結束中。
    .hint = 不需要修復，除非其中有 Pod 一直停在 Terminating。
report-gist = 最接近的節點 { $nodes }：{ $text }
trouble-room-pods = 節點的 Pod 數量已達上限
trouble-room-cpu = CPU 不足
trouble-room-memory = 記憶體不足
trouble-Several = 你的叢集給出了多個原因
report-replaced = 在這裡，它的 { $count } 個 Pod 都有了節點。
report-no-such-node = 它綁定到了節點 `{ $node }`，但輸入中沒有這個節點。
    .hint = 如果你的叢集沒有這個節點，就不會有 kubelet 啟動它。請檢查它的清單是否設定了 `nodeName`，這個欄位會跳過調度器。
