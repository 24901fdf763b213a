## A step of a decision

step-start = `{ $pod }` 需要一個節點。調度器從全部 { $count } 個節點裡挑。
step-start-as-if = `{ $pod }` 是隨叢集一起載入的，沒有當時的調度紀錄。下面示範的是：如果現在調度它，會怎樣。
step-filter = 依{ $rule }過濾，排除了 { $nodes }。{ $left ->
        [0] 一個節點也不剩了。
       *[other] 還剩 { $left } 個節點。
    }
step-veto = 查看節點之前，調度器先檢查 `{ $pod }` 的磁碟區。其中有一個無法使用，所以所有節點都被排除。
step-all-pass = 所有節點都通過了過濾。
step-base = 開始評分。剩下的節點先各得 { $points } 分。
    .hint = 這部分分數每個節點都一樣，不影響結果，所以在分數條裡縮短了。
step-base-none = 開始評分。剩下的節點都從 0 分算起。
step-base-only = 所有外掛都看不出剩下的節點有什麼差別，它們各得 { $points } 分。
step-base-idle-preferences = Pod 的偏好給這些節點的分數都一樣，所以不起作用。
step-score = 依{ $what }加分：{ $nodes } 得分最多，加 { $points } 分。
step-seek-victims = `{ $pod }` 的優先順序是 { $priority }，於是調度器去找優先順序較低的 Pod，看驅逐它們能否騰出位置。
step-evict = 調度器驅逐了 { $nodes } 上的 { $victims }。
    .hint = 在驅逐後放得下的節點裡，它選代價最小的一個，而且能不驅逐的 Pod 就不驅逐。
step-evict-tie = 還有別的節點代價同樣小，Kubernetes 會從中隨機選一個。
step-only-one = 只有 `{ $node }` 能接收 `{ $pod }`，所以 Pod 就去那裡。
step-chosen = 調度器選了 `{ $node }`，`{ $pod }` 就去那裡。
step-highest = `{ $node }` 總分最高（{ $points } 分），所以 `{ $pod }` 去那裡。
step-tie = { $nodes } 同為 { $points } 分，`{ $pod }` 去了 `{ $node }`。
    .hint = 真正的 Kubernetes 會在同分的節點裡隨機選一個。
step-made-room = 被驅逐的 Pod 離開後，`{ $node }` 放得下 `{ $pod }` 了，Pod 就去那裡。
step-nominated = `{ $pod }` 已預定 `{ $node }`，正在等被驅逐的 Pod 離開。
step-pending = 沒有節點能接收 `{ $pod }`，所以它維持 Pending。
    .hint = 叢集有變化時，調度器會再試一次。
step-pending-no-victims = 即使驅逐它們，也沒有節點能接收 `{ $pod }`，所以誰都不會被驅逐，它維持 Pending。
step-pending-no-nodes = 叢集裡沒有節點，所以 `{ $pod }` 維持 Pending。
step-pending-unreadable = 調度器讀不懂 `{ $pod }` 的某條偏好，無法評分，所以 Pod 維持 Pending。
step-already-placed = { $count ->
        [0] 如果它是新的 Pod，照現況沒有節點能接收它。
        [1] 如果它是新的 Pod，會去 { $nodes }。
       *[other] 如果它是新的 Pod，會去 { $nodes } 之一。
    }`{ $pod }` 已經在 `{ $node }` 上，調度器不會搬動它。

## What each filter and each score is about

step-filter-NodeUnschedulable = 封鎖狀態
    .hint = 被封鎖的節點不接收新的 Pod。
step-filter-NodeName = 節點名稱
    .hint = Pod 在 `nodeName` 裡指定了節點。
step-filter-TaintToleration = 污點
    .hint = 節點上每個 `NoSchedule` 和 `NoExecute` 污點，Pod 都必須容忍。
step-filter-NodeAffinity = 節點標籤
    .hint = 節點必須符合 Pod 的硬性要求。
step-filter-NodePorts = 主機連接埠
    .hint = 同一節點上的兩個 Pod 不能占用同一個主機連接埠。
step-filter-NodeResourcesFit = 剩餘資源
    .hint = 扣除其他 Pod 的請求量後，剩下的必須夠這個 Pod 用。
step-filter-VolumeRestrictions = 磁碟占用
    .hint = 有些磁碟一旦被某個 Pod 使用，就不能再共用。
step-filter-NodeVolumeLimits = 磁碟數量
    .hint = 一個節點能掛接的磁碟數量有上限。
step-filter-VolumeBinding = 磁碟
    .hint = 節點必須能存取每個 PVC 的磁碟區。還沒有磁碟區的 PVC，必須能在這個節點得到一個。
step-filter-VolumeZone = 磁碟所在的可用區
    .hint = 節點必須位於磁碟區的標籤所寫的可用區。
step-filter-PodTopologySpread = 平均分佈
    .hint = 節點必須有拓撲標籤，而且放上這個 Pod 後，所在拓撲域不能比最少的域多出太多。
step-filter-InterPodAffinity = 其他 Pod 的位置
    .hint = 要求 Pod 靠近或遠離的硬策略都必須符合。
step-score-TaintToleration = PreferNoSchedule 污點較少
    .hint = 未被容忍的 `PreferNoSchedule` 污點最多的節點得 0 分，一個都沒有的得 { $most } 分。
step-score-NodeAffinity = 節點偏好
    .hint = 權重總和最高的節點得 { $most } 分，其他節點依比例得分。
step-score-NodeResourcesFit = 剩餘資源
    .hint = 放上 Pod 後，CPU 與記憶體剩餘的比例越高，得分越高，最高 { $most } 分。這一項裡，沒寫請求量的容器以 100m 和 200Mi 計。
step-score-chosen-resources-free = 剩餘資源
    .hint = 放上 Pod 後，{ $resources } 剩餘的比例越高，得分越高，最高 { $most } 分。
step-score-MostAllocated = 裝得更滿
    .hint = 這個調度方案使用 `MostAllocated`：放上 Pod 後，{ $resources } 被請求的比例越高，得分越高，最高 { $most } 分。於是 Pod 會集中到少數節點上。
step-score-RequestedToCapacityRatio = 占用比例
    .hint = 這個調度方案使用 `RequestedToCapacityRatio`：依它的曲線，把 { $resources } 被請求的比例換算成分數，最高 { $most } 分。
step-score-PodTopologySpread = 分散程度
    .hint = 附近的同組 Pod 越少，得分越高，最高 { $most } 分。即使 Pod 沒寫分佈規則，Kubernetes 也會這樣分散副本。
step-score-InterPodAffinity = Pod 間偏好
    .hint = 把靠近或遠離其他 Pod 的權重加起來，最高的得 { $most } 分，最低的得 0 分。
step-score-NodeResourcesBalancedAllocation = 資源均衡
    .hint = 放上 Pod 後，CPU 與記憶體的占用比例越接近，得分越高，最高 { $most } 分。
step-score-chosen-resources-balance = 資源均衡
    .hint = 放上 Pod 後，{ $resources } 的占用比例越接近，得分越高，最高 { $most } 分。
step-score-ImageLocality = 已有映像檔
    .hint = 節點上已有 Pod 所需的映像檔就能得分，最高 { $most } 分。

## Ask me first

step-ask-filter = 下一步依{ $rule }過濾。哪些節點會被排除？
step-ask-filters = 下一步是過濾。會有節點被排除嗎？是哪些？
step-ask-score = 下一步依{ $what }加分。選一個加分最多的節點。
step-ask-evict = 調度器會在哪個節點上騰位置？
step-ask-bind = Pod 會去哪個節點？
step-ask-how = 勾選你的答案，再按「揭曉」。
step-guess-right = 猜對了。
step-guess-wrong = 不對，你選的是 { $picked }。
step-guess-wrong-none = 不對，你沒有選任何節點。
step-guess-tie = 你選的節點並列最佳，同樣可能被選中。

## The controls

steps = 逐步示範
steps-back = 上一步
steps-forward = 下一步
steps-next-replica = 下一個副本
steps-check = 揭曉
steps-play = 播放
steps-pause = 暫停
steps-again = 重新播放
steps-start-over = 從頭開始
steps-ask = 先讓我猜
steps-position = 第 { $number } 步，共 { $count } 步
steps-replica = 第 { $number } 個副本，共 { $count } 個
steps-phases = 調度的各個階段
steps-phase-filter = 過濾
steps-phase-score = 評分
steps-phase-preempt = 搶佔
steps-phase-bind = 綁定
steps-phase-end = 結果
steps-undecided = 尚未選定
steps-waits = 沒有節點能接收這個 Pod，所以它處於 Pending，繼續等待。
steps-drawing = 目前的步驟
steps-waiting = 還沒有節點的 Pod
steps-left-after = 依{ $rule }過濾後剩 { $count } 個
steps-no-pod = 還沒有可以示範的 Pod。
steps-some-nodes = 共 { $count } 個節點，圖中只畫出 { $shown } 個；文字說明統計的是全部節點。
steps-figure = 示意圖
steps-figure-start = 逐步示範
steps-figure-failed = 這張圖畫不出來。
steps-figure-after = { $what }，結果如圖。
steps-figure-run = 執行 `{ $command }`
steps-figure-then = ，再
steps-figure-wait = 過 { $seconds } 秒
steps-figure-start-state = 一開始。
steps-figure-command-failed = 指令最後回報錯誤並結束。
steps-figure-cluster = 節點和上面的 Pod。

## A node's card and its score

card-free = 剩 { $free }，共 { $total }
card-free-before = 原剩 { $free }，共 { $total }
card-count = { $count } 個帶 { $pods }，目前偏差 { $skew }
card-count-before = 原有 { $count } 個帶 { $pods }，當時偏差 { $skew }
card-not-counted = 不參與統計
card-priority = 優先順序 { $priority }
card-namespace = 位於 `{ $namespace }`
card-evicted = 被驅逐
card-taint = 污點
card-gone = 已刪除
card-new = 新建
card-matches = 與規則相符
card-runs-here = 在此執行
card-score = 分數
card-base = 各節點相同
card-weights = 權重總和：{ $sum }
card-overturned = { $what }比 `{ $node }` 多 { $points } 分
card-scores = 總分：最高者勝出
workbench-column-weights = 權重總和

## A pod's rules, in a line each

rule-requests = 請求 { $what }
rule-node-name = 指定節點 { $what }
rule-selector = 要求 { $what }
rule-priority = 優先順序 { $what }
rule-scheduler = 指定調度器 { $what }
rule-claim = 掛載 PVC { $what }
rule-ephemeral = 為磁碟區 { $what } 建立一個專屬的 PVC
rule-disk = 在磁碟區 { $what } 裡直接指定磁碟
rule-required = 要求 { $what }
rule-preferred = 偏好 { $what }，權重 { $weight }
rule-podAffinity = 要求與符合 { $pods } 的 Pod 在同一{ $key }
rule-podAffinity-preferred = 偏好與符合 { $pods } 的 Pod 在同一{ $key }，權重 { $weight }
rule-podAntiAffinity = 不得與符合 { $pods } 的 Pod 在同一{ $key }
rule-podAntiAffinity-preferred = 盡量不與符合 { $pods } 的 Pod 在同一{ $key }，權重 { $weight }
rule-in-namespaces = （在 { $what } 中尋找）
rule-spread = 要求符合 { $pods } 的 Pod 依{ $key }平均分佈，偏差最多 { $skew }
rule-spread-soft = 盡量讓符合 { $pods } 的 Pod 依{ $key }平均分佈
rule-tolerates = 容忍 { $taint }，{ $effect }
rule-tolerates-for = 容忍 { $taint }，{ $effect }，限 { $seconds } 秒
rule-node = 節點
rule-domain = {" "}`{ $key }`{" "}
rule-any-taint = 任何鍵
rule-any-value = `{ $key }`（值不限）
rule-any-effect = 效果不限
rule-more = 另有 { $count } 條

## The clauses of Kubernetes' own message

clause-title = Kubernetes 的原始訊息
clause-none-available = { $count } 個節點都不能接收這個 Pod。每個節點只計入第一個拒絕它的過濾條件。
clause-none-after-preemption = 隨後調度器又檢查了：驅逐優先順序較低的 Pod 有沒有用？沒有用，原因如下。
clause-insufficient = { clause-on-nodes }扣除其他 Pod 的請求量後，剩下的 `{ $resource }` 不夠。同時缺兩種資源的節點會各計一次。
clause-cordoned = { clause-on-nodes }已被封鎖，不接收新的 Pod。
clause-node-name = { clause-on-nodes }名稱與 Pod 的 `nodeName` 不同。
clause-taint = { clause-on-nodes }有 Pod 不容忍的污點。
clause-node-affinity = { clause-on-nodes }標籤不符合 Pod 的要求。不論用的是 `nodeSelector` 還是節點親和性，訊息都是這一句。
clause-not-named = { clause-on-nodes }名稱不在 Pod 節點親和性指定的範圍內，因此沒有再檢查別的。
clause-ports = { clause-on-nodes }所需的主機連接埠已被其他 Pod 占用。
clause-too-many-pods = { clause-on-nodes }Pod 數量已達上限。
clause-skew = { clause-on-nodes }放上這個 Pod 後，所在拓撲域的偏差會超過 `maxSkew`。
clause-spread-key = { clause-on-nodes }缺少分佈限制裡 `topologyKey` 指定的標籤。
clause-pod-affinity = { clause-on-nodes }同一拓撲域裡沒有 Pod 親和性所要求的 Pod。
clause-anti-affinity = { clause-on-nodes }同一拓撲域裡有這個 Pod 要避開的 Pod。
clause-others-anti-affinity = { clause-on-nodes }同一拓撲域裡有別的 Pod，它的反親和性排斥這個 Pod。
clause-added-affinity = { clause-on-nodes }標籤不滿足調度器自己的 `addedAffinity`。
clause-volume-affinity = { clause-on-nodes }存取不到 Pod 的磁碟：磁碟固定在別的可用區或節點上。
clause-volume-zone = { clause-on-nodes }可用區和磁碟區的標籤所寫的不同。
clause-no-volume = { clause-on-nodes }沒有閒置的磁碟區適合 Pod 的某個 PVC，也無法在那裡建立。
clause-volume-missing = { clause-on-nodes }Pod 無法執行，因為它的某個 PVC 綁定的磁碟區不存在。
clause-volume-count = { clause-on-nodes }加上 Pod 的磁碟後，會超過節點能掛接的數量。
clause-disk-in-use = { clause-on-nodes }別的 Pod 占用著這個 Pod 指定的磁碟。
clause-claim-in-use = { clause-on-nodes }Pod 無法執行，因為別的 Pod 正在使用它的 `ReadWriteOncePod` PVC。
clause-unbound-claim = Pod 的某個 PVC 本應已經有磁碟區，但還沒有。調度器沒有查看任何節點。`kubectl describe pvc` 會說明原因。
clause-claim-missing = Pod 所在的命名空間裡沒有名為 `{ $name }` 的 PVC。調度器沒有查看任何節點。
clause-claim-deleted = PVC `{ $name }` 正在刪除，新的 Pod 不能再使用它。
clause-claim-lost = PVC `{ $name }` 的磁碟區已經不在了。
clause-claim-awaited = Pod 的臨時磁碟區所需的 PVC `{ $name }` 還沒有建立。
clause-bound-volume-missing = Pod 的某個 PVC 指向磁碟區 `{ $name }`，但這個磁碟區不存在。
clause-conflict = Pod 的節點親和性要求同一個節點有兩個不同的名稱。雖然訊息裡寫著 pod affinity，其實與 Pod 親和性無關。
clause-not-found = 裝置外掛被過早呼叫而回報的錯誤，可以忽略。
clause-no-nodes = 叢集裡一個節點也沒有。
clause-no-claims = 負責 GPU 等裝置的外掛沒有可釋放的東西。沒申請裝置的 Pod 也會有這一句，這裡可以忽略。
clause-no-victims = { clause-on-nodes }沒有優先順序比它更低的 Pod，所以無法為它驅逐。
clause-not-helpful = { clause-on-nodes }被拒絕的原因不是驅逐 Pod 能解決的。
clause-never-preempts = 這個 Pod 設定了 `preemptionPolicy: Never`，不會為它驅逐其他 Pod。
clause-victims-leaving = 已經為它驅逐了 Pod，那些 Pod 還在結束中。
clause-on-nodes = { $count } 個節點：
clause-named-taint = { clause-on-nodes }Pod 不容忍污點 `{ $taint }`。
clause-no-storage = { clause-on-nodes }儲存驅動程式回報剩餘空間不夠建立新的磁碟區。
clause-no-devices = { clause-on-nodes }無法分配 Pod 的 ResourceClaim 所要求的裝置。
clause-some-affinity = { clause-on-nodes }有一條關於其他 Pod 的規則不符合。舊版本會把這些節點在具體規則下再計一次。
