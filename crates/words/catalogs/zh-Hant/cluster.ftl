cluster-placed = 調度器選擇了 `{ $node }`。
cluster-tie = `{ $node }` 與另外 { $count } 個節點同為最高分。
    .hint = Kubernetes 會從中隨機挑一個，Podplace 則取名稱排在最前面的。
cluster-preempted = 沒有節點能接收這個 Pod，因此調度器進行搶佔：從 `{ $node }` 刪除了 { $victims }。
    .hint = 只有優先順序較低的 Pod 才會被搶佔，這次其中最高的是 { $priority }。調度器會挑代價最小的節點，能保留的 Pod 都會保留。{ $tied ->
        [0] 其他節點都不如這個節點合適。
       *[other] 還有其他節點同樣合適，Kubernetes 會從中隨機挑選。
    }
cluster-pending = 調度器沒有替這個 Pod 選出節點，所以它處於 Pending。
    .hint = 叢集一有變動，調度器就會重試。
cluster-named = `nodeName` 把這個 Pod 直接指派給 `{ $node }`，不經過調度器。
    .hint = kubelet 仍會檢查資源、節點親和性、主機連接埠與 `NoExecute` 污點。若該節點不存在，Pod 約一分鐘後會被刪除。
cluster-rejected = `{ $node }` 上的 kubelet 以 `{ $reason }` 為由拒絕了這個 Pod：{ $message }
    .hint = 被拒絕的 Pod 會變成 Failed，不再重試。拿掉 `nodeName`，調度器就會替它尋找合適的節點。
cluster-gated = 這個 Pod 還有調度閘門（{ $gates }），調度器暫不處理它。
    .hint = 移除 `spec.schedulingGates` 中的所有項目後，它才會被調度。
cluster-other-scheduler = 這個 Pod 正在等待調度器 `{ $name }`，但這裡沒有叫這個名字的調度器。
    .hint = 沒有調度器處理它，所以它也沒有事件。可以修改它的 `schedulerName`，或是用 `kube-scheduler --config 檔案` 替調度器加上同名的調度方案（profile）。
cluster-config-is-no-object = KubeSchedulerConfiguration 不是 kubectl 能套用的物件，而是調度器啟動時讀取的檔案。
    .hint = 把它單獨放進一個檔案，再執行 `kube-scheduler --config 檔案`。
cluster-and-more = { $names } 及另外 { $count } 個

cluster-gone-deleted = `{ $pod }` 已被 `kubectl delete` 之類的請求刪除。
cluster-gone-evicted = `{ $pod }` 已透過驅逐 API 被驅逐，`kubectl drain` 就是這樣清空節點的。
cluster-gone-taint = `{ $pod }` 因為污點 `{ $other }` 被驅逐出 `{ $node }`。Pod 要留下，必須有相符的容忍，而且容忍的時間還沒用完。
cluster-gone-preempted = `{ $pod }` 已被搶佔：調度器把它從 `{ $node }` 刪除，讓位給優先順序較高的 `{ $other }`。
cluster-gone-node = `{ $pod }` 已被刪除，因為它綁定的節點 `{ $node }` 不存在。
cluster-gone-controller = `{ $pod }` 已被它的控制器 `{ $other }` 刪除。
cluster-gone-owner = `{ $pod }` 已隨它的擁有者 `{ $other }` 一起被刪除。
cluster-gone-namespace = `{ $pod }` 已隨它的命名空間 `{ $other }` 一起被刪除。
cluster-gone-terminating = `{ $pod }` 在匯入時就已處於終止中，現在已經消失。
cluster-gone-bare = 它沒有控制器，所以不會被重新建立。Kubernetes 從不搬移 Pod；Deployment 之類的控制器只是另外建立一個來取代。

cluster-runaway-rejected = Podplace 已暫停 `{ $workload }`：它建立的每個 Pod 都被 `{ $node }` 上的 kubelet 拒絕（`{ $reason }`），真實叢集會無止盡地建立下去。
    .hint = 請從範本中拿掉 `nodeName`，或修改節點讓它能接收該 Pod。修改後它會重試。
cluster-runaway-evicted = Podplace 已暫停 `{ $workload }`：它的 Pod 一再落在 `{ $node }`，又被 `NoExecute` 污點驅逐，真實叢集會一直循環下去。
    .hint = 調度器不考慮 `tolerationSeconds`。請移除污點，或修改容忍。
cluster-runaway-preempted = Podplace 已暫停 `{ $workload }`：它的 Pod 一再被搶佔（最近一次在 `{ $node }`），新建立的 Pod 又會再度擋住搶佔者。
    .hint = 請調整它的優先順序，或修改造成衝突的規則。
cluster-pods-refused = `{ $workload }` 無法建立 Pod，因為 API 伺服器拒絕了它們：{ $message }
    .hint = 這些 Pod 根本到不了調度器。真實叢集只會在 `FailedCreate` 事件中顯示原因。
cluster-quota-exceeded = `{ $workload }` 無法建立下一個 Pod，因為 ResourceQuota `{ $name }` 的剩餘額度不夠。{ $shortfalls }
    .hint = 這個 Pod 在到達調度器之前就被拒絕了，所以不會顯示為 Pending。可以提高配額、減少要求量，或刪除該命名空間中的其他物件。
cluster-quota-shortfall = `{ $resource }` 還需要 { $requested }，而上限 { $limited } 中已經用了 { $used }。
cluster-quota-unstated = `{ $workload }` 無法建立 Pod。ResourceQuota `{ $name }` 要求每個容器都寫明 { $resources }，但 { $containers } 沒有寫全。
    .hint = 請在容器的 `resources` 中寫上這些數值，或在命名空間中建立一個帶預設值的 LimitRange。
cluster-limit-range = `{ $workload }` 無法建立 Pod，因為要求的資源量不在 LimitRange `{ $name }` 允許的範圍內：{ $message }
    .hint = 這些 Pod 在到達調度器之前就被拒絕了，所以不會顯示為 Pending。請修改資源量，或修改 LimitRange。
cluster-no-runtime-class = `{ $workload }` 無法建立 Pod，因為沒有名為 `{ $name }` 的 RuntimeClass。
    .hint = 請建立這個 RuntimeClass，或更正 `runtimeClassName`。
cluster-runtime-class-conflict = `{ $workload }` 無法建立 Pod，因為 Pod 的設定與 RuntimeClass `{ $name }` 衝突：{ $message }
    .hint = 請從 Pod 範本中刪掉這項設定，RuntimeClass 會自動加上它自己的。
cluster-pod-limit = `{ $workload }` 的 Pod 數量不足，因為 Podplace 最多模擬 { $limit } 個 Pod。
    .hint = 請縮減某個工作負載，或刪除已結束的 Pod。

cluster-too-many-nodes = Podplace 最多模擬 { $limit } 個節點。
cluster-too-many-pods = Podplace 最多模擬 { $limit } 個 Pod，這項操作會超出上限。
    .hint = 請減少副本數。
cluster-no-namespace = 命名空間 `{ $name }` 不存在。
    .hint = 請用 `kubectl create namespace { $name }` 建立。
cluster-unknown-kind = 叢集在該 `apiVersion` 下沒有 `{ $name }` 這種資源。
    .hint = 請檢查兩者的拼字。自訂資源需要先套用它的 CustomResourceDefinition。
cluster-budget = PodDisruptionBudget `{ $name }` 目前不允許驅逐：就緒的 Pod 有 { $healthy } 個，至少要保留 { $needed } 個。
    .hint = 就緒的 Pod 比預算要求的多，才能驅逐。
cluster-refused = API 伺服器拒絕了這個請求：{ $message }

cluster-snapshot-newer = 這個快照的版本是 { $version }，由較新的 Podplace 產生。
    .hint = 請重新載入頁面，或更新 Podplace。
cluster-snapshot-incomplete = 這只是快照的一部分。
    .hint = 快照從 `kind: Snapshot` 開始，到 `kind: SnapshotEnd` 結束。請完整複製，或重新索取。
cluster-snapshot-unreadable = 這個快照已損毀：無法讀取第 { $line } 行。
    .hint = 請重新索取。若要修改叢集，請先開啟它的快照。
cluster-snapshot-damaged = 這個快照已損毀：`{ $place }` 無效，或與其餘部分不一致。
    .hint = 請重新索取。若要修改叢集，請先開啟它的快照。

cluster-too-much-work = 所需的運算量超出了 Podplace 對這種規模的輸入所設的上限。
cluster-too-much-memory = 產生的文字或物件太多，超出了 Podplace 對這種規模的輸入所設的上限。
cluster-too-deep = 指令、路徑或資料的巢狀層數超出了 Podplace 的上限。
cluster-range-too-long = `seq` 和大括號裡的範圍最多只能產生 { $limit } 個數字。
cluster-preview-over-budget = Podplace 已停止試跑這個檔案，因此無法顯示 Pod 會落在哪裡。
cluster-start-over-budget = Podplace 已停止建立這個叢集。
