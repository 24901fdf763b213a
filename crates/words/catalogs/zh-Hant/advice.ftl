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
advice-deletes-job = Job 的範本不能修改，所以這會刪除 Job `{ $job }` 並重新建立
advice-deletes-pending = 最後一個指令會刪除處於 Pending 的 Pod，因為這個工作負載不一定會自己替換它們
advice-only-this-pod = 這只修改目前這個 Pod，不影響 `{ $owner }` 以後建立的 Pod
advice-managed = 這個工作負載由 `{ $owner }` 管理，請在那裡也做同樣的修改，否則修改可能保不住
advice-claim-template = 新增副本的 PVC 仍然依 `volumeClaimTemplates` 建立，這裡沒有修改它
advice-restarts = 這會重新啟動 { $count } 個正在執行的 Pod
advice-downtime = 可能有一段時間沒有任何副本在執行
advice-evicts-replaced = 模擬中這驅逐了 { $pods }，替代的 { $count } 個新 Pod 找到了節點
advice-evicts-stranded = 模擬中這驅逐了 { $pods }，其工作負載執行中的 Pod 因此變少
advice-evicts-lost = 模擬中這驅逐了 { $pods }，而且沒有控制器會重新建立
advice-label-must-be-true = 只有這個標籤符合那台機器的實際情況時，才可以這樣做
advice-cordoned-on-purpose = 請先弄清楚它為什麼被封鎖
advice-opens-node = 此後這個污點也不會再擋住其他 Pod
advice-usage-unknown = Podplace 看不到容器的實際用量，請先自行確認
advice-port-closes = 原本透過節點的這個連接埠存取的用戶端，需要改用 Service 等其他方式
advice-every-claim = 此後，所有命名空間中未綁定且沒有指定儲存類別的 PVC 都會使用它
advice-needs-handler = 只有節點的容器執行環境設定了這個 handler，Pod 才能啟動，而 Podplace 看不到這一點
advice-none-to-try = 對這種情況，Podplace 沒有可以模擬驗證的指令。
advice-placed-anyway = Podplace 不建議修改：在未做任何修改的叢集副本上，這個 Pod 被放到了 { $node }。
advice-for-plugin = 讓 `{ $plugin }` 能在 { $node } 上執行。{ $fix }
advice-tried-plugin = 已模擬驗證：`{ $plugin }` 會在 { $node } 上得到一個 Pod。節點隨後是否提供 `{ $resource }`，Podplace 無法模擬；只要提供得足夠，就沒有別的原因擋住你的 Pod。
advice-tried-plugin-and-more = 已模擬驗證：`{ $plugin }` 會在 { $node } 上得到一個 Pod。節點隨後是否提供 `{ $resource }`，Podplace 無法模擬；而且這個節點還因為其他原因拒絕你的 Pod。
advice-on-inferred = 輸入中沒有 `{ $workload }`，模擬時用的是根據它的 Pod 推斷出的替身。
advice-amounts-of = 容器 `{ $container }` 設為 { $amounts }
advice-next-container = ；
advice-fix-more-unavailable = 把 `maxUnavailable` 提高到 { $count }，讓舊 Pod 先退出
advice-fix-add-labelled-node = 新增一個類似 { $node }、但帶有 `{ $key }={ $value }` 的節點
advice-fix-lower-one = 把容器 `{ $container }` 的 `{ $resource }` 請求量從 { $from } 降到 { $to }
advice-fix-state-amounts = 寫明配額要求的數值，例如把{ $settings }
advice-fix-bound-amounts = 讓數值符合 LimitRange：把{ $settings }
advice-fix-drop-host-port = 移除 `hostPort: { $port }`
advice-fix-prioritise = 建立值為 { $value } 的 PriorityClass `{ $class }`，並讓 Pod 使用它
advice-fix-move-off = 把 { $pods } 從 { $node } 移走，騰出資源。移動的方法是刪除 Pod，讓它的工作負載在別的節點上重新建立
advice-fix-make-default = 把 `{ $class }` 設為預設儲存類別
advice-fix-raise-quota = 把 ResourceQuota `{ $quota }` 提高到 { $settings }
advice-fix-create-priority-class = 建立 PriorityClass `{ $class }`，例如把值設為 0
advice-fix-create-runtime-class = 建立 RuntimeClass `{ $class }`，例如使用同名的 handler
advice-tried-new-node = { $count ->
        [0] 已模擬驗證：Pod 可以放到這樣的節點上。
       *[other] 已模擬驗證：有 Pod 可以放到這樣的節點上，但仍有 { $count } 個處於 Pending。
    }
advice-fix-copy-class = 照著 `{ $like }` 建立一個名為 `{ $class }` 的儲存類別
advice-kept-for-others = 這個污點是為了把節點留給特定的 Pod，請先確認這個 Pod 屬於其中
advice-untried = 節點和卡住的工作負載都太多，所以沒有為這一個嘗試修正。在網頁中可以為任何一個單獨嘗試。
advice-next-sentence = { $first }{ $next }
advice-may-be-paused = 如果真實的 Deployment 已暫停，要執行 `kubectl rollout resume` 後才會生效。
advice-few-running = 滾動更新期間，{ $wanted } 個副本中可能只有 { $least } 個在執行，PodDisruptionBudget 也擋不住
advice-strategy-stays = 新的更新策略會一直保留，以後的滾動更新也照此進行，除非你把它改回去
advice-crowds = 模擬中 { $placed } 個副本裡有 { $count } 個落在 { $node } 上，節點故障時它們會一起中斷
advice-crowds-all = 模擬中已調度的 { $count } 個副本全都落在 { $node } 上，節點故障時它們會一起中斷
advice-repeats-work = 這個 Job 已完成的工作會重新執行，而從輸入看不出有沒有這樣的工作，請先查看 `kubectl get jobs -A`
advice-resumes = 這個 Deployment 已暫停，這會恢復它，暫停以來的其他修改也會一併發布
advice-gated-on-purpose = 設定閘門的一方可能還在等待某個條件，而且閘門移除後無法再加回，請先問清楚
advice-interrupts = 驅逐會讓 { $workloads } 至少有一段時間沒有就緒的 Pod
advice-budgets-unchecked = 輸入中沒有 PodDisruptionBudget，所以沒有檢查它們。請先用 `kubectl get pdb -A` 查看
advice-fix-ungate = 移除 Pod 的 { $count } 個調度閘門：{ $gates }
advice-tried-none-refused = { $count ->
        [0] 已模擬驗證：不再有 Pod 被拒絕建立。
       *[other] 已模擬驗證：不再有 Pod 被拒絕建立，但仍有 { $count } 個處於 Pending。
    }
advice-tried-plugin-helper = 已模擬驗證：`{ $plugin }` 會在 { $node } 上得到一個 Pod。`{ $resource }` 的裝置外掛是不是在等它，Podplace 無法模擬。
advice-also-placed = 其他工作負載也有 { $count } 個 Pending 的 Pod 因此得到了節點。
advice-lacked-pods = 輸入中可能缺少這些節點上執行的其他 Pod，所以實際的剩餘資源可能比模擬中少。
advice-lacked-node-details = 有些節點只來自表格，模擬時缺少它們的污點和容量。
advice-lacked-neighbour-details = 有些 Pod 只在 `describe node` 中列出，模擬時缺少它們的標籤、連接埠和規則。
advice-lacked-affinity = `describe pod` 不顯示親和性，所以即使這個 Pod 有親和性規則，模擬時也沒有考慮。
