drill-easy = 簡單
drill-medium = 中等
drill-hard = 困難
drill-predict = 預測
drill-write = 撰寫
drill-pending = 為什麼 Pending？
drill-pending-title = 為什麼 Pending？{ $topic }

drill-predict-task = 先看 Pod 的資訊清單和節點表格，再推斷調度器會怎麼做。
drill-write-task = 這份資訊清單還沒有任何調度規則。請依照目標的要求補上。
drill-pending-task = 這份資訊清單建立的 Pod 一直停在 Pending，沒有節點能接收它。清單裡只有一個錯誤。請對照目標和節點，把它找出來並改正。

drill-selectors = 節點選擇器
drill-selectors-about = 用 `nodeSelector` 依標籤選擇節點。
drill-selectors-lesson =
    假設 Pod 的 `nodeSelector` 寫了 `color: red` 和 `size: big`。兩個標籤都有的節點可以接收它，只有 `color=red` 的節點就不行。

    `nodeSelector` 裡的每個標籤，節點都必須有，而且值要完全一樣。節點上多出來的標籤沒有影響。
drill-selectors-predict = 一次只看選擇器裡的一個標籤，把沒有這個標籤或值不一樣的節點劃掉。
drill-selectors-write = 在 `spec` 底下加上 `nodeSelector:`，再在它底下為每個標籤寫一行 `key: value`。
drill-selectors-pending = 把 `nodeSelector` 的每一行和目標逐字對照，鍵和值都要看。

drill-node-affinity = 節點親和性硬策略
drill-node-affinity-about = 對節點標籤提出「其中之一」、「不是」、「大於」、「或者」等要求。
drill-node-affinity-lesson =
    假設第一個條件組要求 `color In [red]` 和 `size In [big]`，第二個要求 `color In [blue]`。那麼紅色的大節點可以，藍色的節點都可以，紅色的小節點不行。

    `nodeSelectorTerms` 裡的條件組，節點符合其中一個就好；同一個條件組裡的運算式，則必須全部符合。

    - 節點沒有這個標籤時，`NotIn` 和 `DoesNotExist` 都算符合。
    - `Gt` 和 `Lt` 以整數比較，相等不算。
drill-node-affinity-predict = 分別找出符合每個條件組的節點，符合任何一組即可。儲存格空白，表示節點沒有這個標籤。
drill-node-affinity-write = 要同時符合的條件，寫在同一個 `matchExpressions` 清單裡。另一類節點，就在 `nodeSelectorTerms` 裡另外寫一項。
drill-node-affinity-pending = 用自己的話把每個運算式說一遍，再到目標裡找對應的要求。接著看看條件組分得對不對，Pod 還有沒有別的規則。

drill-preferences = 偏好與評分
drill-preferences-about = 優先選擇某些節點，但不排除其他節點。
drill-preferences-lesson =
    假設 Pod 偏好紅色節點，權重 50；也偏好大節點，權重 20。那麼紅色大節點得 70，紅色小節點得 50，藍色大節點得 20。

    調度器先用硬策略過濾節點。剩下的節點每符合一項偏好（軟策略），就加上它的 `weight`。這裡的節點其他方面都一樣，所以權重總和最大的勝出。偏好不會排除任何節點。
drill-preferences-predict = 先劃掉不符合硬策略的節點，再替剩下的每個節點算出權重總和。
drill-preferences-write = 在 `preferredDuringSchedulingIgnoredDuringExecution` 底下，每項偏好各寫一筆。每一筆的 `weight` 都要比排在它後面的加起來還大。
drill-preferences-pending = 只有硬策略和 `nodeSelector` 才會排除節點。一條一條看：目標說的是「必須」，還是「優先」？

drill-pod-affinity = Pod 親和性與反親和性
drill-pod-affinity-about = 讓 Pod 靠近或避開其他 Pod。
drill-pod-affinity-lesson =
    假設 A 機房的某個節點上有個 `mail` Pod，規則裡寫的是 `topologyKey: room`。對 `mail` 的親和性只允許 A 機房的節點，反親和性則只允許 A 機房以外的節點。

    `labelSelector` 用來找其他 Pod；不寫 `namespaces` 時，只在 Pod 自己的命名空間裡找。`topologyKey` 是節點上的一個標籤，這個標籤的值相同的節點算是同一個地方。
drill-pod-affinity-predict = 先找到選擇器選中的 Pod 在哪些節點上，再找出 `topologyKey` 的值和這些節點相同的所有節點。
drill-pod-affinity-write = 要靠近其他 Pod，用 `podAffinity`；要避開，用 `podAntiAffinity`。表示「同一個節點」，寫 `topologyKey: kubernetes.io/hostname`。
drill-pod-affinity-pending = 對每條規則問三個問題：應該靠近還是避開？它找得到要找的 Pod 嗎？節點上有 `topologyKey` 這個標籤嗎，範圍和目標說的一樣嗎？

drill-taints = 污點與容忍
drill-taints-about = 讓 Pod 能調度到有污點的節點。
drill-taints-lesson =
    假設節點上有污點 `owner=lab:NoSchedule`。Pod 的容忍寫了鍵 `owner`、值 `lab`、效果 `NoSchedule`，就可以調度上去；值或效果不一樣，就不行。

    節點上的 `NoSchedule` 和 `NoExecute` 污點，Pod 必須全部容忍。`PreferNoSchedule` 只會降低節點的分數。

    - 寫了 `operator: Exists`，任何值都算符合。
    - 不寫 `effect`，任何效果都算符合。
drill-taints-predict = 逐一查看每個節點的污點，把鍵、值、效果和各項容忍對照。沒有污點的節點不需要容忍。
drill-taints-write = 在 `spec.tolerations` 裡為每個污點寫一筆，包含 `key`、`value` 和 `effect`。容忍只表示「可以去」；要讓 Pod 不去別的節點，還得加上 `nodeSelector`。
drill-taints-pending = 污點的寫法是 `鍵=值:效果`。替目標裡的每個污點找到對應的容忍，三個部分都要對照。如果 Pod 有 `nodeSelector`，也檢查一下。

drill-spread = 拓撲分佈
drill-spread-about = 讓副本平均分散在各個可用區或機架。
drill-spread-lesson =
    假設三個可用區分別有 2、1、1 個 Pod。再往第一個區放一個，它就有 3 個，比最少的區多 2 個。`maxSkew: 1` 不允許差這麼多，所以新的 Pod 只能去別的區。

    這項限制依 `topologyKey` 的值把節點分成拓撲域，計算每個域裡有幾個 Pod 符合 `labelSelector`。使用 `DoNotSchedule` 時，會讓差距超過 `maxSkew` 的節點，以及沒有這個標籤的節點，都會被排除。
drill-spread-predict = 只數選擇器選中的 Pod。把每個拓撲域的數量加 1，再減去最小的數量；結果大於 `maxSkew`，Pod 就不能去那裡。
drill-spread-write = `topologySpreadConstraints` 的每一筆都要寫 `maxSkew`、`topologyKey`、`whenUnsatisfiable`，還有能選中這些副本的 `labelSelector`。
drill-spread-pending = 如果所有副本都在等待，就把鍵和值與節點的標籤對照一遍。如果只有部分副本在等待，就想想最小的數量為什麼是 0：是不是把放不了 Pod 的拓撲域也算進去了？`minDomains` 是不是比實際的域還多？

drill-requests = 資源請求
drill-requests-about = 比較 Pod 的請求量和節點的剩餘資源。
drill-requests-lesson =
    假設節點有 4 個 CPU，上面的 Pod 已經請求了 3 個。請求 `1` 個 CPU 的 Pod 放得下；請求 `1500m`（也就是 1.5 個）的就放不下。

    Pod 請求的每一種資源，節點的剩餘量都夠，Pod 才放得下。

    - 容器只寫了限制、沒寫請求時，請求就等於限制。
    - Init 容器最先單獨執行。它的請求和其他容器的請求總和，哪個大就以哪個為準。
drill-requests-predict = 用每個節點的總量減去既有 Pod 的請求量。`1000m` 就是 1 個 CPU，剛好夠也算放得下。
drill-requests-write = 請求要寫在容器裡：`resources:` 和 `image` 對齊，`requests:` 寫在它底下。
drill-requests-pending = 把每個數量連同單位一起讀一遍，限制也要看。`1000m` 是 1 個 CPU，`1024Mi` 是 `1Gi`。

drill-ask-feasible = 選出所有能接收這個 Pod 的節點。
drill-ask-winner = 選出這個 Pod 最後會調度到的節點。
drill-runs = 讓 Pod 順利執行。
drill-all-run = 讓 { $replicas } 個副本全部順利執行。
drill-anywhere = 讓 Pod 可以調度到任何節點。
drill-allowed = 讓 Pod 可以調度到所有符合條件的節點，而且不會調度到其他節點。條件是：{ $where }。
drill-allowed-either = 讓 Pod 可以調度到下面兩類節點，而且不會調度到其他節點。第一類：{ $first }。第二類：{ $second }。
drill-prefers = 讓它優先選擇這樣的節點：{ $where }。
drill-prefers-in-order = 讓它依這個順序優先選擇節點：{ $where }。每一項都要比後面各項加起來更重要。
drill-tolerates = 讓 Pod 容忍 { $taints }，但不要容忍所有污點。
drill-repelled = 不要容忍 { $taints }。
drill-skew = 依 `{ $per }` 分散副本，各處的數量最多相差 { $skew }，寧可讓部分副本等待。
drill-survives = 即使某個 `{ $per }` 的節點全部被封鎖，也要有至少 { $replicas } 個副本在執行。
drill-stays-even = 讓各個 `{ $per }` 的副本數最多相差 { $skew }，即使封鎖其中一個 `{ $per }` 的所有節點再增加 `web` 的副本也一樣。被封鎖的那個也要算在內。
drill-stays-even-among = 只看有「{ $where }」節點的 `{ $per }`：讓它們的副本數最多相差 { $skew }，即使封鎖其中一個 `{ $per }` 的所有節點再增加 `web` 的副本也一樣。
drill-off-cordoned = 不要讓副本調度到被封鎖的節點。
drill-room = 讓 Pod 總共請求 { $amounts }：剩餘資源夠的節點都放得下，不夠的都放不下。不要使用其他規則。

drill-is = `{ $key }` 是 { $values }
drill-is-not = `{ $key }` 不是 { $values }（沒有這個標籤也算）
drill-is-neither = `{ $key }` 既不是 { $values }（沒有這個標籤也算）
drill-has = 有 `{ $key }` 標籤（值不限）
drill-lacks = 沒有 `{ $key }` 標籤
drill-above = `{ $key }` 大於 { $values }
drill-below = `{ $key }` 小於 { $values }
drill-beside-node = 節點上有帶 `{ $pods }` 的 Pod
drill-beside-domain = 同一個 `{ $per }` 裡有帶 `{ $pods }` 的 Pod
drill-apart-node = 節點上沒有帶 `{ $pods }` 的 Pod
drill-apart-domain = 同一個 `{ $per }` 裡沒有帶 `{ $pods }` 的 Pod
drill-and = { $left }，而且 { $right }
drill-or = { $left } 或 { $right }
drill-nor = { $left } 也不是 { $right }
drill-then = { $left }；其次，{ $right }

drill-fault-misspelt-value = 值拼錯了：`{ $meant }` 寫成了 `{ $written }`。Kubernetes 不知道這是筆誤，它照常接受 Pod，然後去找完全一樣的值。
drill-fault-capitals = 錯在大小寫：`{ $meant }` 寫成了 `{ $written }`。對 Kubernetes 來說，這是兩個不同的值。
drill-fault-misspelt-key = 鍵拼錯了：`{ $meant }` 寫成了 `{ $written }`。鍵可以自由命名，所以不會出現錯誤訊息，但沒有任何節點有這個鍵。
drill-fault-other-value = 值寫錯了：應該是 `{ $meant }`，卻寫成了 `{ $written }`，結果所有節點都被排除。
drill-fault-leftover = 錯在 `nodeSelector` 裡多了一行 `{ $written }`。除了 Pod 的其他規則，這裡的每一行節點也都必須符合，而沒有任何節點有這個標籤。
drill-fault-opposite-operator = 錯在運算子：`{ $meant }` 寫成了 `{ $written }`，原本想要的節點反而被排除了。
drill-fault-extra-zero = 錯在多寫了一個 0：`{ $meant }` 寫成了 `{ $written }`，沒有節點能滿足。
drill-fault-merged-terms = 錯在把兩類節點的條件寫進了同一個條件組，節點就得同時屬於兩類。要表達「或者」，每一類都要在 `nodeSelectorTerms` 裡各寫一項。
drill-fault-preference-required = 錯在把關於 `{ $written }` 的偏好寫成了硬策略。硬策略會排除不符合的節點，偏好只會讓它少拿一些分數。
drill-fault-preference-in-selector = 錯在把偏好 `{ $written }` 寫進了 `nodeSelector`。`nodeSelector` 會排除不符合的節點，偏好只會讓它少拿一些分數。
drill-fault-opposite-affinity = 錯在把 `{ $meant }` 寫成了 `{ $written }`。兩者的欄位一樣，意思卻正好相反。
drill-fault-unknown-topology = 錯在 `topologyKey`：`{ $meant }` 寫成了 `{ $written }`。它必須是節點上確實存在的標籤鍵，而這些節點都沒有這個鍵。
drill-fault-wide-topology = 錯在反親和性的 `topologyKey`：`{ $meant }` 寫成了 `{ $written }`。這樣一來，要避開的就不只是對方所在的節點，而是整個 `{ $written }`。
drill-fault-narrow-topology = 錯在親和性的 `topologyKey`：`{ $meant }` 寫成了 `{ $written }`。這樣就只能去對方所在的那個節點，而它又被反親和性排除了。
drill-fault-other-namespace = 錯在 `namespaces`：它讓規則到 `{ $written }` 裡去找 Pod，但那些 Pod 在 `{ $meant }` 裡。
drill-fault-other-effect = 錯在容忍的效果：`{ $meant }` 寫成了 `{ $written }`。容忍一旦寫了效果，就只對這種效果的污點有用。
drill-fault-no-value = 錯在有一項容忍漏寫了 `value`，應該是 `{ $meant }`。使用 `operator: Equal` 又不寫值，就只對值是空的污點有用。
drill-fault-no-toleration = 錯在少了對 `{ $meant }` 的容忍。只要有一個這樣的污點沒被容忍，Pod 就去不了這個節點。
drill-fault-small-skew = 錯在 `maxSkew`：`{ $meant }` 寫成了 `{ $written }`。被封鎖的節點仍然算一個拓撲域，數量是 0，所以其他每個域最多只能放 { $written } 個。
drill-fault-min-domains = 錯在 `minDomains: { $written }`，而 Pod 能用的拓撲域只有 { $meant } 個。域不夠時，最小的數量以 0 計算，所以每個域最多只能放 `maxSkew` 個。
drill-fault-ignored-selector = 錯在 `nodeAffinityPolicy: { $written }`：它把被 `nodeSelector` 排除的拓撲域也算了進來。那個域的數量一直是 0，所以其他每個域最多只能放 `maxSkew` 個。
drill-fault-no-milli = 錯在漏了 `m`：`{ $meant }` 寫成了 `{ $written }`，等於請求了整整 { $written } 個 CPU。
drill-fault-gi-for-mi = 錯在單位：`{ $meant }` 寫成了 `{ $written }`，記憶體變成原本的 1024 倍。
drill-fault-limit-only = 錯在只寫了限制 `{ $written }`，沒寫請求，於是請求就等於限制。寫上請求 `{ $meant }` 之後，調度器就不看限制了。

drill-situation-predict-task = 先看資訊清單和叢集的現況，再推斷接下來會發生什麼事。
drill-situation-write-task = 這份資訊清單還沒寫完。請依照目標的要求補上。
drill-situation-pending-task = 套用這份資訊清單後，有 Pod 一直停在 Pending。清單裡只有一個錯誤。請對照目標和叢集的現況，把它找出來並改正。
drill-missing = 為什麼少了 Pod？
drill-situation-missing-task = 這個 Deployment 的 Pod 數量不夠，因為 API 伺服器拒絕建立它們。清單裡只有一個錯誤。請對照目標和叢集的現況，把它找出來並改正。
drill-missing-title = 為什麼少了 Pod？{ $topic }
drill-given = **叢集裡已有**
drill-rules = **規則**

drill-volumes = 磁碟區與 PVC
drill-volumes-about = 順著 Pod 的 PVC，找出能存取它的磁碟的節點。
drill-volumes-lesson =
    假設 Pod 掛載了一個 PVC，它的磁碟區是 `south` 可用區裡的一顆磁碟。磁碟搬不走，所以只有 `south` 的節點能接收這個 Pod。

    Pod 掛載的每個 PVC，節點都必須符合；沒有掛載的 PVC 沒有影響。

    - PVC 已綁定時，節點必須能存取它的磁碟區。
    - PVC 未綁定時，要等 Pod 選好節點，它才從自己的儲存類別取得磁碟區。可以用節點上現成的閒置磁碟區，但容量要夠，存取模式也要相符；如果儲存類別能在節點所在的可用區建立磁碟區，也可以新建一個。

    這裡的儲存類別都是 `volumeBindingMode: WaitForFirstConsumer`，磁碟區都是 `ReadWriteOnce`。
drill-volumes-predict = 在列表裡找到 Pod 的每個 `claimName`。對每個 PVC，劃掉它拿不到磁碟區的節點。已綁定到其他 PVC 的磁碟區不算閒置。
drill-volumes-write = `nodeSelector` 指定了 Pod 要去的可用區，先找出在那裡有磁碟區可用的 PVC 或儲存類別。PVC 用 `spec.storageClassName` 指定儲存類別。Pod 在 `spec.volumes` 裡寫 `name` 和 `persistentVolumeClaim.claimName`，容器再在 `volumeMounts` 裡寫同一個 `name` 和 `mountPath`。
drill-volumes-pending = 順著參照逐字檢查：Pod 指向 PVC，PVC 指向儲存類別。有沒有容量和存取模式都合適的磁碟區？Pod 能去這個磁碟區所在的地方嗎？

drill-quotas = 配額與 LimitRange
drill-quotas-about = 判斷命名空間會接受哪些 Pod，並讓副本的請求量符合配額。
drill-quotas-lesson =
    假設配額是 `requests.cpu: 2`，命名空間裡的 Pod 已經請求了 `1500m`。再來一個請求 `1` 的 Pod 就會被拒絕：它根本不會建立，也不佔配額。之後請求 `500m` 的 Pod 仍然可以建立。

    API 伺服器依下面的順序處理每個新的 Pod：

    1. 只寫了限制、沒寫請求時，請求就等於限制。
    2. 如果有 LimitRange，它會補上仍然缺少的值。即使容器寫了請求，只要沒寫限制，也會得到預設限制。
    3. 請求大於限制，或是限制大於 LimitRange 的最大值，Pod 會被拒絕。
    4. 缺少配額要計算的請求，或是總和會超出配額，Pod 會被拒絕。
drill-quotas-predict = 從上往下逐一查看 Pod，邊看邊累加，只加被接受的 Pod。`1000m` 就是 1 個 CPU，剛好等於配額是允許的。每個 Pod 的 `nodeName` 就是要選的節點。
drill-quotas-write = 用配額減去已被請求的量，再除以副本數，把結果寫在容器的 `resources.requests` 底下。如果它大於預設限制，還要自己寫一個限制。
drill-quotas-pending = 拿一個副本把四個步驟走一遍，記下它最後的請求和限制，再把請求乘以副本數。

drill-workloads = DaemonSet 與節點故障
drill-workloads-about = 在每個節點上放一個 Pod，並判斷節點當機後哪些副本會重建。
drill-workloads-lesson =
    節點符合 DaemonSet 的 `nodeSelector`，而且它的 `NoSchedule` 污點都被容忍，DaemonSet 就會替它建立一個 Pod。封鎖帶來的污點，DaemonSet 會自動容忍。不過，如果節點剩餘資源不夠，或是 Pod 帶有 `schedulingGates`，Pod 仍然要等待。

    假設節點在 12:00:00 當機。失聯 50 秒後，它會被加上污點 `node.kubernetes.io/unreachable:NoExecute`。Pod 自己沒寫容忍時，預設容忍 300 秒，所以會在 12:05:50 被驅逐。

    - Deployment 隨即新建一個 Pod，調度到規則允許的節點。
    - StatefulSet 不會新建。它要等到確認舊的 Pod 已經停止，而當機的節點無法確認。
drill-workloads-predict = 先看清單的 `kind`。如果是 DaemonSet，就逐一檢查節點的標籤和污點。如果有節點當機，就把 Pod 的容忍時間加上 50 秒，看看是否已經過了這麼久。
drill-workloads-write = Pod 的規則寫在 `spec.template.spec` 底下。用 `nodeSelector` 選擇節點；節點有污點時，還要在 `tolerations` 裡寫一筆。要限時容忍 `NoExecute` 污點，就在容忍裡寫上這個 `effect` 和 `tolerationSeconds`。
drill-workloads-pending = 是所有 Pod 都在等待，還是只有一個？如果只有一個，看看它的節點和別的節點有什麼不同。如果全都在等，就找找有沒有哪個欄位讓 Pod 暫不參與調度。

drill-profiles = 調度方案（profile）
drill-profiles-about = 算一算：調度器集中或分散放置 Pod 時，哪個節點勝出。
drill-profiles-lesson =
    假設節點有 10 個 CPU，還剩 4 個，Pod 請求 1 個。放上這個 Pod 後，節點的佔用率是 70%。`MostAllocated` 給它 70 分，所以會把 Pod 集中起來；`LeastAllocated` 給它 30 分，所以會把 Pod 分散開。

    Pod 的 `schedulerName` 指定用哪個調度方案，不寫就用 `default-scheduler`。在放得下它的節點裡，分數最高的勝出。

    調度方案依兩種資源評分時，取加權平均。例如 70 分的權重是 3，30 分的權重是 1，結果就是 (210 + 30) / 4 = 60。

    這裡的調度方案都關閉了 `NodeResourcesBalancedAllocation`，所以各節點的其他分數都一樣。如果表格裡某個節點上已經有 `web`，它的剩餘資源已經扣除了這個 Pod 的請求。
drill-profiles-predict = 先確定 Pod 用哪個調度方案。劃掉 CPU 或記憶體不夠的節點，再算出其餘每個節點放上 Pod 後的佔用率。
drill-profiles-write = 算出每個節點放上 Pod 後 CPU 和記憶體的佔用率，找出能讓目標節點勝出的調度方案，把它的名稱寫在 `spec.schedulerName` 裡。
drill-profiles-pending = 有沒有名稱和 Pod 的 `schedulerName` 完全一樣的調度方案？這個方案允許使用這些節點嗎？Pod 有沒有哪個欄位讓它暫不參與調度？

drill-maintenance = 封鎖與排空
drill-maintenance-about = 讓節點暫停服務，並限制因此停止的副本數。
drill-maintenance-lesson =
    `kubectl cordon` 封鎖節點：新的 Pod 不會再調度過來，既有的 Pod 照常執行。`kubectl drain` 排空節點：先封鎖，再驅逐上面的 Pod。每驅逐一個，Deployment 就新建一個；沒有節點能接收時，新的 Pod 會停在 Pending。

    假設有 3 個副本在執行，PodDisruptionBudget 寫的是 `minAvailable: 2`。排空時可以先驅逐一個，等恢復到 3 個在執行，才能驅逐下一個。等待逾時，排空就會放棄，但節點仍然是封鎖的。

    對 3 個副本來說，`maxUnavailable: 1` 的效果一樣；而且副本數變了，它仍然允許驅逐一個。
drill-maintenance-predict = 一次看一道指令，記下之後哪些節點被封鎖、哪些節點上有副本。新副本需要的節點是：`pool` 相符，沒有被封鎖，而且上面還沒有副本。
drill-maintenance-write = PodDisruptionBudget 的 `spec` 裡要有 `selector`，用 `matchLabels` 選中 Pod。再寫 `minAvailable`（至少留下幾個）或 `maxUnavailable`（最多少幾個），二選一。
drill-maintenance-pending = 找出 `nodeSelector` 允許的節點，看看它們是否被封鎖，再把它的每一行和目標對照。

drill-priority = 優先順序與搶佔
drill-priority-about = 讓重要的 Pod 取代沒那麼重要的 Pod。
drill-priority-lesson =
    假設一個優先順序為 70 的 Pod 哪裡都放不下。在節點 A 上，要驅逐一個優先順序 50 的 Pod 才放得下；在節點 B 上，要驅逐優先順序 10 和 20 的兩個。調度器會選節點 B，因為 20 比 50 低。

    Pod 的優先順序就是 `priorityClassName` 所指的 PriorityClass 的值，不寫就是 0。它只能驅逐優先順序比自己低的 Pod；如果這個類別寫了 `preemptionPolicy: Never`，就一個也不能驅逐。

    在每個節點上，調度器都盡量留下優先順序高的 Pod。接著比較各節點要驅逐的 Pod 中最高的優先順序，選最低的那個節點。
drill-priority-predict = 在每個節點上，從優先順序最低的 Pod 開始拿走，直到剩餘的 CPU 夠用，記下最後拿走的那個的優先順序。這個數最小的節點勝出。
drill-priority-write = 在每個節點上，從優先順序最低的 Pod 開始拿走，直到剩餘的 CPU 夠用。至少要有一個節點，拿走的 Pod 優先順序都比你的 Pod 低。把選好的類別寫在 `spec.priorityClassName` 裡。
drill-priority-pending = 在列表裡找到 Pod 的類別。它允許搶佔嗎？有沒有哪個節點，只驅逐優先順序更低的 Pod 就能騰出足夠的 CPU？優先順序相等不算更低。

drill-given-zonal-class = 儲存類別 `{ $name }` 可以新建磁碟區，但只能建在可用區 { $zones }。
drill-given-local-class = 儲存類別 `{ $name }` 不會新建磁碟區，只有這裡列出的幾個。
drill-given-free-volume = `{ $node }` 上有一個 { $size }Gi 的 `{ $class }` 磁碟區，閒置中。
drill-given-taken-volume = `{ $node }` 上有一個 { $size }Gi 的 `{ $class }` 磁碟區，已綁定到 PVC `{ $claim }`。
drill-given-bound-claim = PVC `{ $name }` 已綁定，它的磁碟區在可用區 `{ $zone }`。
drill-given-waiting-claim = PVC `{ $name }` 還未綁定。它申請 { $size }Gi，儲存類別是 `{ $class }`，存取模式是 `ReadWriteOnce`。
drill-given-quota = ResourceQuota `team` 給命名空間的配額是 { $amounts }。
drill-given-consumer = Pod `batch` 已在這個命名空間裡執行，請求了 { $amounts }。
drill-given-limit-range = 一個 LimitRange 規定了每個容器的 CPU：預設請求 `{ $request }`，預設限制 `{ $limit }`，最大值 `{ $max }`。
drill-given-profile = 調度方案 `{ $name }` 用 `{ $strategy }` 評分，看的是 { $resources }。
drill-given-narrow-profile = 調度方案 `{ $name }` 用 `{ $strategy }` 評分，看的是 { $resources }。它的 `addedAffinity` 要求節點有標籤 `pool={ $pool }`。
drill-given-weighted = `{ $resource }`（權重 { $weight }）
drill-given-both = { $left }和 { $right }
drill-given-replicas = Deployment `web` 有 { $count } 個副本，每個節點一個。它的 Pod 帶有標籤 `app=web`。
drill-given-budget = 帶 `app=web` 的 Pod 有一個 PodDisruptionBudget，寫的是 `minAvailable: { $count }`。
drill-given-priorities = 各個 PriorityClass 和它們的值：{ $classes }。
drill-given-patient-class = PriorityClass `{ $name }` 的值是 { $value }，而且寫了 `preemptionPolicy: Never`。
drill-given-tenants = `{ $node }` 上有：{ $pods }。
drill-given-tenant = 一個 `{ $class }` 類別的 Pod，請求 `cpu: { $cpus }`
drill-given-next = { $left }；{ $right }

drill-ask-running = 套用這份資訊清單之後，哪些節點上會執行它建立的 Pod？請全部選出。
drill-ask-after = 副本現在的位置如表格所示。接著有人執行 { $commands }。選出最後有副本在執行的所有節點。
drill-next-command = { $left }，再執行 { $right }
drill-ask-after-outage = 副本現在的位置如表格所示。接著 `{ $node }` 斷電了。{ $minutes } 分鐘後，其他節點中哪些有副本在執行？請全部選出。
drill-runs-by = 讓 Pod 順利執行。只設定 `{ $field }`，其他都不要改。
drill-scheduled = 讓 Pod 順利執行，節點要由調度器來選。
drill-mounts-some-claim = 把叢集裡已有的一個 PVC 掛載到容器裡，路徑不限。保留 `nodeSelector`，不要加入其他規則。
drill-mounts-claim = 讓它使用 PVC `{ $claim }`。
drill-claims-size = 讓 `{ $claim }` 申請 `{ $size }Gi`。
drill-uses-up-quota = 讓它們的請求剛好用完 { $entries } 剩下的配額。只修改容器部分。
drill-covers = 在所有符合條件的節點上各執行一個 Pod，其他節點上不要執行。條件是：{ $where }。
drill-requests-cpu = 讓每個 Pod 請求 `cpu: { $cpu }`。
drill-stays-for = 節點當機並被加上 `unreachable` 污點後，{ $seconds } 秒之內不要重建它上面的副本。
drill-replaced-after = 滿 { $seconds } 秒後，讓新副本在其他節點上執行。只修改 Pod 範本。
drill-lands-on = 使用能讓 `{ $node }` 勝出的調度方案，讓 Pod 在這個節點上執行。不要修改容器，也不要加入選擇節點的規則。
drill-evicts = 有人同時排空所有節點。讓這次排空剛好驅逐 { $count } 個副本。只寫 PodDisruptionBudget。
drill-evicts-scaled = 即使 `web` 先縮減到 { $replicas } 個副本，也要剛好驅逐 { $count } 個。
drill-respects-cordons = 不要讓它調度到被封鎖的節點。
drill-lowest-class = 在夠用的 PriorityClass 中，選值最低的那個。
drill-class-too-high = 用 `{ $class }` 確實能讓 Pod 執行，但值更低的 PriorityClass 就夠了。
drill-admissions = Pod 依序建立，只有被接受的才占用配額：
drill-admitted = `{ $pod }`（`{ $node }`）：此前已用 `{ $used }` CPU。它被接受，用量變為 `{ $total }`。
drill-refused = `{ $pod }`（`{ $node }`）：此前已用 `{ $used }` CPU。它被拒絕：`{ $reason }`

drill-fault-missing-claim = 錯在 `claimName`：`{ $meant }` 寫成了 `{ $written }`。Kubernetes 照常接受 Pod，Pod 就一直等著有人建立這個名稱的 PVC。
drill-fault-missing-class = 錯在 PVC 的 `storageClassName`：`{ $meant }` 寫成了 `{ $written }`。沒有這個儲存類別，也沒有屬於它的磁碟區，所以 PVC 拿不到磁碟區，Pod 只能一直等。
drill-fault-disk-elsewhere = 錯在 `nodeSelector`：它要求可用區 `{ $written }`，而 Pod 的磁碟區在 `{ $meant }`。其實不用寫選擇器，調度器自己會跟著磁碟區走。
drill-fault-claim-too-large = 錯在 PVC 申請的容量：`{ $meant }` 寫成了 `{ $written }`。沒有這麼大的磁碟區，而這個儲存類別不會新建磁碟區。
drill-fault-other-access-mode = 錯在 PVC 的存取模式：`{ $meant }` 寫成了 `{ $written }`。磁碟區必須支援 PVC 要求的模式，而這些磁碟區都不支援。
drill-fault-over-quota = 錯在請求量：`{ $meant }` 寫成了 `{ $written }`。每個副本都要佔配額，輪到後面的副本時就不夠了。
drill-fault-no-request = 錯在少了請求 `{ $meant }`。配額要計算這種資源，沒寫明請求量的 Pod 都會被拒絕。
drill-fault-limit-counted = 錯在只寫了限制 `{ $written }`，沒寫請求，於是請求就等於限制，並依它佔用配額。寫上請求 `{ $meant }` 之後，這個配額就不看限制了。
drill-fault-above-default-limit = 錯在沒寫 CPU 限制。LimitRange 補上了預設限制，它比請求量 `{ $written }` 還小，而請求不能大於限制。
drill-fault-above-maximum = 錯在限制 `{ $written }`。不管容器請求多少，LimitRange 最多只允許 `{ $meant }`。
drill-fault-gate = 錯在 `schedulingGates` 裡的 `{ $written }`。只要 Pod 還帶著調度閘門，調度器就不會處理它，而這個叢集裡沒有誰會去移除它。
drill-fault-daemon-too-large = 錯在多寫了一個 0：`{ $meant }` 寫成了 `{ $written }`，最小的節點放不下。DaemonSet 的每個 Pod 都是替某個節點建立的，不能改去別的節點。
drill-fault-unknown-scheduler = 錯在 `schedulerName`：`{ $meant }` 寫成了 `{ $written }`。沒有叫這個名稱的調度方案，所以沒有調度器處理這個 Pod。
drill-fault-narrow-profile = 調度方案選錯了：應該是 `{ $meant }`，卻用了 `{ $written }`。兩者評分方式一樣，但 `{ $written }` 會替每個 Pod 加一條節點親和性硬策略，而這裡沒有節點符合它。
drill-fault-pinned-to-cordoned = 錯在 `nodeSelector` 裡指定了 `{ $written }`。這個節點已被封鎖，Pod 又不能去別的節點。
drill-fault-cordoned-pool = 錯在 `pool` 的值：`{ $meant }` 寫成了 `{ $written }`。帶這個標籤的節點確實存在，但全都被封鎖了。
drill-fault-equal-priority = 類別選錯了：應該是 `{ $meant }`，卻用了 `{ $written }`。即使在代價最小的節點上，也得驅逐一個 `{ $written }` 類別的 Pod，而優先順序相等是不能驅逐的。
drill-fault-never-preempts = 類別選錯了：應該是 `{ $meant }`，卻用了 `{ $written }`。它的值雖然高，但寫了 `preemptionPolicy: Never`，Pod 只能排到佇列前面，不能驅逐別的 Pod。
