hint-not-simulated = Podplace 沒有模擬 `{ $name }`。
    .hint = `help` 和 `kubectl --help` 會列出這裡能用的指令。
hint-awk-subset = Podplace 只模擬了 `awk` 最常用的部分：欄位、`-F`、`NR`、`NF`、模式比對、比較和 `print`。
    .hint = 例如：`{ $text }`
hint-output-instead = `kubectl get` 自己就能取出這些值。
    .hint = 把它的輸出選項換成：`{ $text }`
hint-output-examples = `kubectl get` 自己就能用 `jsonpath` 或 `custom-columns` 取值。
    .hint = 例如，`{ $path }` 會輸出名稱，`{ $columns }` 會輸出一張表格。
hint-claim-in-use = 只要還有 Pod 在使用，PVC `{ $text }` 就會停在 Terminating 狀態。
    .hint = `kubectl describe pvc { $text }` 的 `Used By` 列出了這些 Pod。刪除它們之後，PVC 就會消失。
hint-volume-in-use = 只要 PVC `{ $claim }` 還綁定著 PV `{ $volume }`，這個 PV 就會停在 Terminating 狀態。
    .hint = 那個 PVC 消失之後，PV 也會消失。
hint-no-containers = `{ $name }` 需要執行中的容器。Podplace 只調度 Pod，不執行其中的容器。
hint-no-network = Podplace 不會下載任何內容。
    .hint = 請用 `vi app.yaml` 開啟一個檔案，把清單貼進去再套用。
hint-did-you-mean = 你是不是想輸入 `{ $text }`？
hint-flag-removed = 舊教學裡的 `{ $flag }` 在 Kubernetes 1.34 中已經移除。
    .hint = 請改用 `{ $instead }`。
hint-in-file = `{ $file }` 第 { $line } 行：{ $text }
hint-in-input = 清單第 { $line } 行：{ $text }
hint-no-namespace = 請先用 `kubectl create namespace { $name }` 建立命名空間。
hint-no-priority-class = Pod 引用的 PriorityClass 必須事先存在。
    .hint = `kubectl get priorityclass` 會列出現有的；`kubectl create priorityclass NAME --value=1000` 可以新增一個。
hint-already-exists = `kubectl create` 只能建立新物件。
    .hint = `kubectl apply` 還能更新既有的物件。
hint-other-namespace = 命名空間 `{ $text }` 中有一個同名物件。
    .hint = 請加上 `-n { $text }`。
hint-generated-name = 工作負載的 Pod 名稱是自動產生的，和教學裡的不同。這裡的其中一個是 `{ $text }`。
    .hint = 用 `kubectl get pods` 可以列出它們。
hint-no-files = 目前還沒有檔案。
    .hint = 用 `vi pod.yaml` 可以新增一個。
hint-other-files = 現有的檔案包括 { $text }。
    .hint = `ls` 會列出所有檔案；`vi` 加上新的檔名可以新增檔案。
hint-typographic = 指令裡有 `{ $text }`，shell 會把它當成一般字元。
    .hint = 網頁常把引號和 `--` 換成這類字元，請用半形重新輸入。
hint-nothing-to-sort-by = 物件是存在的，但都沒有 `{ $name }` 欄位，這時 kubectl 不會列出任何物件。
hint-quotes = 含有空格或括號的引數要加引號，例如 `-l 'zone in (east,west)'`。
hint-overwrite = 要取代既有的值，請加上 `--overwrite`。
hint-taint-syntax = 新增污點用 `kubectl taint node NAME key=value:NoSchedule`，移除污點用 `key:NoSchedule-` 或 `key-`。
    .hint = 效果可以是 `NoSchedule`、`PreferNoSchedule` 或 `NoExecute`。
hint-patch-path = 修補無法套用到 `{ $name }`。
    .hint = JSON 修補不會建立缺少的上層欄位，也只能移除既有的欄位。請加入整個欄位，或改用 `--type=merge`。
hint-immutable = 物件建立之後，這個欄位就不能再修改。
    .hint = `{ $text }` 會先刪除物件，再重新建立。
hint-immutable-claim = 物件建立之後，這個欄位就不能再修改。
    .hint = `{ $text }` 會刪除檔案裡的每個物件，再重新建立。請注意：刪除已綁定（Bound）的 PVC，通常會連同磁碟和其中的資料一起刪除。
hint-drain-needs = `{ $node }` 已被封鎖，但它上面的 Pod 都還沒有被驅逐。
    .hint = 要繼續，請加上 `{ $flags }`。
hint-drain-would-need = 這只是試執行，什麼都沒有改變。真正清空 `{ $node }` 時同樣會被拒絕。
    .hint = 要繼續，請加上 `{ $flags }`。
hint-for-ever = 再等下去也不會有結果。真實的 kubectl 會一直等到你按下 Ctrl+C。
hint-still-changing = 叢集仍在變化，Podplace 無法判斷這次等待會不會結束。
    .hint = 再次執行這道指令可以繼續等待。
hint-stuck-on-pod = `{ $name }` 處於 Pending 狀態。
    .hint = 用 `{ $command }` 可以查看原因。
hint-stuck-on-budget = PodDisruptionBudget `{ $text }` 不允許再驅逐 Pod。
    .hint = 請讓它保護的 Pod 在其他節點上多執行幾個，或放寬預算。
hint-stuck-on-node = `{ $text }` 已關機，上面的 Pod 既無法啟動，也無法完成終止。
    .hint = 請執行 `poweron { $text }`，或加上 `--force` 刪除 Pod。
hint-watch-ended = 監看已結束：在它的十分鐘時限內，叢集不會再自行發生變化。
hint-save-to-apply = 物件已寫入 `{ $text }`，並在 Podplace 內建的編輯器裡開啟。請在那裡修改，然後按「儲存」。
    .hint = 這個編輯器不是 vi，不需要 `i` 和 `:wq`。

hint-over-budget = Podplace 已中止這行指令，叢集和檔案都沒有變動。
hint-interrupted = 你停止了這行指令，叢集和檔案都沒有變動。
    .hint = 按 ↑ 可以叫回這行指令。

hint-still-editing = `{ $text }` 仍然開著，裡面有尚未儲存的修改。
    .hint = 請先儲存或捨棄這些修改，之後 `kubectl edit` 會從物件目前的狀態開始。
hint-needs-create = `kubectl apply` 依名稱尋找物件，而這個物件只有 `generateName`。
    .hint = 給它一個 `name`，或是對這個檔案執行 `kubectl create -f`，每執行一次就建立一個新物件。
hint-kubectl-refuses = kubectl 拒絕了它：`{ $text }`
hint-context-damaged = 儲存的終端機狀態（命名空間、變數和未完成的編輯）已損毀。
hint-context-newer = 終端機狀態是由較新版本的 Podplace 儲存的。
    .hint = 重新載入頁面即可取得該版本。
hint-no-uid = `kubectl edit` 靠 `metadata.uid` 辨識物件，所以用一份清單覆蓋全文會被拒絕。
    .hint = 復原貼上的內容，只加入需要的幾行；或是把清單放進另一個檔案再套用。

hint-not-vi = `{ $file }` 已在 Podplace 自己的編輯器中開啟，它不是 { $name }。
    .hint = 輸入的內容會隨時儲存，所以不需要 `:wq`。
hint-vi-command = 這是離開 vi 的方法，但這裡的編輯器不是 vi，輸入的內容會隨時寫入檔案。如果用的是 `kubectl edit`，要按「儲存」，修改才會送到叢集。
hint-awaited-closer = 請輸入結尾的 `{ $text }`，或按 Ctrl-C 放棄這個指令。
hint-awaited-backtick = 請輸入結尾的反引號，或按 Ctrl-C 放棄這個指令。
hint-awaited-here-document = 請單獨輸入一行 `{ $text }` 來結束文字，或按 Ctrl-C 放棄。
hint-awaited-continuation = 請輸入指令的其餘部分，或按 Ctrl-C 放棄。
hint-awaited-command = 請輸入 `{ $text }` 後面的指令，或按 Ctrl-C 放棄這一行。
hint-placed-only-here = { $others ->
    [0] `{ $name }`
    *[other] `{ $name }` 和另外 { $others } 個 Pod
    } 只在這個模擬中有節點，在你匯入的叢集中並沒有。
    .hint = 報告裡寫明了 Podplace 為什麼不確定。
