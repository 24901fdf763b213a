verdict-and = {" 且 "}
verdict-or = {"，或 "}
verdict-also = ，
verdict-has-value = `{ $key }` 是 `{ $value }`
verdict-has-empty = `{ $key }` 的值是空的
verdict-has-no-label = 沒有 `{ $key }` 標籤
verdict-has-name = 名稱是 `{ $value }`
verdict-empty-term = 空的條件組
verdict-no-selector = 未填寫的 `labelSelector`
verdict-any-labels = 空的選擇器
verdict-value-or = {" 或 "}
verdict-next = ；
verdict-needs-In = { $has }，需要 { $values }
verdict-needs-NotIn = { $has }，而它不能是 { $values }
verdict-needs-Exists = { $has }，需要有它，值不限
verdict-needs-DoesNotExist = { $has }，而節點不能有這個標籤
verdict-needs-Gt = { $has }，需要大於 { $values } 的整數
verdict-needs-Lt = { $has }，需要小於 { $values } 的整數
verdict-no-other-term = { $text }；其他條件組也不符合

verdict-cordoned = 節點已被封鎖（cordon），不再接收新的 Pod。
    .short = 已封鎖，不接收新的 Pod
verdict-other-node = Pod 在 `nodeName` 中指定了 `{ $node }`。
    .short = Pod 指定的是 `{ $node }`
verdict-taint = Pod 沒有容忍污點 `{ $taint }`。
    .short = 有污點 `{ $taint }`，需要容忍它
verdict-taint-near-miss = 有一條容忍與污點 `{ $taint }` 的鍵相同，但值或效果不同。
    .hint = `operator: Exists` 符合任何值；不寫 `effect` 則符合任何效果。
    .short = 有污點 `{ $taint }`，容忍的值和效果都要與它相符
verdict-node-selector = `nodeSelector` 要求 { $wanted }。此節點：{ $has }。
verdict-node-affinity = 節點親和性要求 { $wanted }。此節點：{ $has }。
verdict-empty-terms = 必要的條件組是空的，而空的條件組不符合任何節點。
    .short = 條件組是空的
verdict-host-port = 主機連接埠 { $port } 已被 `{ $pod }` 佔用。
    .short = 連接埠 { $port } 被 `{ $pod }` 占用，需要空著
verdict-too-many-pods = 節點已滿：最多容納 { $total } 個 Pod。
    .short = Pod 數已達上限 { $total }
verdict-too-small = Pod 請求 `{ $resource }` { $requested }，而整個節點只有 { $total }。
    .short = `{ $resource }` 總共 { $total }，需要 { $requested }
verdict-insufficient = Pod 請求 `{ $resource }` { $requested }，而節點的 { $total } 扣掉其他 Pod 的請求後只剩 { $free }。
    .hint = 調度器看的是請求量，而不是實際用量。
    .short = `{ $resource }` 剩 { $free }，需要 { $requested }
verdict-spread-key = Pod 要依 `{ $key }` 分散，而節點沒有這個標籤。
    .short = 沒有 `{ $key }` 標籤，有了才能參與分佈
verdict-skew = `{ $key }={ $domain }` 中符合的 Pod 將達到 { $count } 個，而最少的拓撲域只有 { $least } 個；`maxSkew` 只允許相差 { $skew }。
    .short = `{ $domain }` 將有 { $count } 個，最少的只有 { $least } 個，最多允許差 { $skew }
verdict-few-domains = 拓撲域的數量少於 `minDomains`，因此每個域最多只能有 { $skew } 個；`{ $key }={ $domain }` 中符合的 Pod 將達到 { $count } 個。
    .short = `{ $domain }` 將有 { $count } 個；拓撲域不夠時最多允許 { $skew } 個
verdict-affinity-key = Pod 親和性依 `{ $key }` 劃分拓撲域。節點沒有這個標籤，所以不與任何 Pod 同域。
    .short = 沒有 `{ $key }` 標籤，有了才算與其他 Pod 同域
verdict-no-companion = Pod 親和性要求同域內有符合 { $pods } 的 Pod，而在 `{ $key }={ $domain }` 中找不到符合條件的。
    .hint = 除非另外指定，條件只會查找 Pod 自己的命名空間；而且同一個 Pod 必須滿足全部必要條件。
    .short = `{ $domain }` 裡沒有符合條件的 Pod，需要一個符合 { $pods } 的
verdict-avoids = Pod 的反親和性要求避開 `{ $pod }`，而它就在 `{ $key }={ $domain }` 中。
    .short = `{ $pod }` 在 `{ $domain }`，需要避開它
verdict-avoided-by = `{ $pod }` 在 `{ $key }={ $domain }` 中，它的反親和性排斥這個 Pod。
    .short = `{ $pod }` 在 `{ $domain }`，它要求此 Pod 避開

verdict-passed-tolerated = Pod 容忍了污點 `{ $taint }`。
verdict-passed-within-skew = `{ $key }={ $domain }` 中符合的 Pod 將有 { $count } 個，最少的拓撲域有 { $least } 個，差距沒有超過 `maxSkew` 允許的 { $skew }。
verdict-passed-few-domains = 拓撲域的數量少於 `minDomains`，所以每個域最多放 { $skew } 個。`{ $key }={ $domain }` 中符合的 Pod 將有 { $count } 個，沒有超過。
verdict-passed-companion = `{ $key }={ $domain }` 中有 `{ $pod }`，滿足 Pod 親和性。
verdict-passed-first = 還沒有哪個拓撲域裡有符合這條親和性的 Pod。這個 Pod 自己就符合，所以它身為第一個，可以去任何拓撲域。
verdict-passed-nobody = `{ $key }={ $domain }` 中沒有反親和性要避開的 Pod。
verdict-passed-no-domain = 節點沒有 `{ $key }` 標籤，不屬於任何拓撲域，所以反親和性不會排除它。

verdict-term-pods = 同一 `{ $key }` 中符合 { $pods } 的 Pod：{ $count } 個
verdict-term-wanted = `{ $pod }` 希望與此 Pod 在同一 `{ $key }`
verdict-term-unwanted = `{ $pod }` 不希望與此 Pod 在同一 `{ $key }`

verdict-plugin-TaintToleration = 未被容忍的 `PreferNoSchedule` 污點較少
verdict-plugin-NodeAffinity = 節點親和性的偏好
verdict-plugin-NodeResourcesFit = 剩餘的 CPU 與記憶體較多
verdict-plugin-PodTopologySpread = 附近的同組 Pod 較少
verdict-plugin-InterPodAffinity = Pod 之間的偏好
verdict-plugin-NodeResourcesBalancedAllocation = CPU 與記憶體的用量較均衡
verdict-plugin-ImageLocality = 節點上已有所需的映像檔
