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
