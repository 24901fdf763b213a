advice-empty-term = 這個條件組是空的，而空的條件組不符合任何節點。
    .hint = 請加上 `matchExpressions`，或將它刪除。
advice-unsatisfiable = 這個條件組不可能符合任何節點：`{ $key }` 沒有一個值能同時滿足這些要求。
    .hint = 同一條件組裡的運算式以及 `nodeSelector` 必須全部成立。要表示「或」，請列出多個值，或寫成兩個條件組。
advice-not-integer = `Gt` 和 `Lt` 比較的是整數，而 `{ $bound }` 不是整數。
    .hint = 作為硬策略，它不符合任何節點；作為偏好，只要有兩個以上的節點需要評分，它就會讓調度器回報錯誤。
advice-no-key = 沒有節點帶有 `{ $key }` 標籤。
advice-no-node = 沒有節點符合 { $wanted }。
advice-meant = 是不是想寫 `{ $word }`？
advice-no-pod = 這個條件在所有節點上都找不到符合的 Pod。
    .hint = 它比對的是 Pod 的標籤而不是節點的標籤；除非另外指定，只查找本命名空間。
advice-spread-selector = 這個限制不計入 Pod 本身，因此不會把它的副本分散開。
    .hint = 請寫一個符合 Pod 自身標籤的 `labelSelector`。
advice-shared = 所有可用節點都滿足這條偏好，所以它不偏向其中任何一個。
    .hint = 節點偏好不會把 Pod 分散到滿足它的各個節點上。
advice-no-taint = 針對 `{ $key }` 的容忍，目前比對不到任何節點上的污點。
    .hint = 鍵、值和效果都必須一致。污點不是標籤。
advice-split-toleration = 這個短橫線開始了另一條容忍；它沒有鍵，因此會容忍任何鍵的污點。
    .hint = 去掉短橫線，它就會和上面的鍵合為一條。

advice-outweighed = 依偏好應選 { $favourite }，但 `{ $plugin }`（{ $reward }）多給了 { $winner } { $by } 分，最後 { $winner } 以 { $lead } 分的優勢勝出。

advice-then = 。
advice-with-caution = { $fix }。{ $caution }
advice-deletes-pod = 這會刪除 Pod `{ $pod }` 並重新建立
advice-no-machine = 真實叢集需要真的加一台機器，只建立 Node 物件是不夠的
advice-remakes-claim = 這會刪除這個還沒有磁碟區的 PVC，再重新建立
advice-old-data = 磁碟區裡仍然保留著之前那個 PVC 的資料
advice-none-to-offer = 對這種情況，Podplace 沒有可以建議的小幅修改。
advice-none-enough = Podplace 試過下面這些修改，都不足以解決問題：
advice-fits-already = 不需要修改：依目前的情況，這個節點已經可以接收這樣的 Pod。
advice-tried-fewer = { $count ->
    [0] 已模擬驗證：不再有副本處於 Pending。
    *[other] 已模擬驗證：仍有 { $count } 個處於 Pending。
    }
advice-tried = { $count ->
    [0] 已模擬驗證：Pod 可以放到 { $node }。
    *[other] 已模擬驗證：有 Pod 可以放到 { $node }，但仍有 { $count } 個處於 Pending。
    }
advice-fix-respell = 把 `{ $from }` 改成 `{ $to }`
advice-fix-no-surge = 設定 `maxSurge: 0` 和 `maxUnavailable: { $count }`，讓舊 Pod 先退出
advice-fix-fewer-replicas = 把副本數減到 { $count }
advice-fix-add-node = 新增一個和 { $node } 一樣的節點
advice-fix-add-node-with = 在磁碟所在的位置新增一個類似 { $node } 的節點，標籤為 `{ $key }={ $value }`
advice-fix-create-claim = 建立 PVC `{ $claim }`，例如向儲存類別 `{ $class }` 要求 1Gi
advice-fix-change-claim = 在 PVC `{ $claim }` 中設定 `{ $setting }`
advice-fix-free-volume = 磁碟區 `{ $volume }` 原來的 PVC 已不存在，移除它的 `claimRef`
advice-fix-honor-taints = 設定 `nodeTaintsPolicy: Honor`，不再把有污點的節點算成空的拓撲域
advice-fix-all-namespaces = 加上空的 `namespaceSelector`，查找所有命名空間
advice-fix-uncordon = 解除 { $node } 的封鎖
advice-fix-label = 為 { $node } 加上標籤 `{ $key }={ $value }`
advice-fix-tolerate = 容忍污點 `{ $taint }`
advice-fix-lower = 把 `{ $resource }` 的請求量降到 { $to }
advice-fix-relax-selector = 把 `nodeSelector` 改成偏好
advice-fix-relax = 把 `{ $field }` 從 required 放寬為 preferred
advice-fix-relax-spread = 設定 `whenUnsatisfiable: ScheduleAnyway`
advice-fix-unlabel = 移除 { $node } 的 `{ $key }` 標籤
advice-fix-untaint = 移除 { $node } 的污點 `{ $taint }`
