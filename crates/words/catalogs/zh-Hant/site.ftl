## The frame of the site
site-course = 課程
site-drills = 題庫
site-playground = 實驗場
site-sections = 主選單
site-language = 語言
site-theme-light = 切換為淺色主題
site-theme-dark = 切換為深色主題
site-close = 關閉
site-dismiss = 關閉提示
site-reload = 重新載入
site-undo = 復原
site-loading = 載入中…
site-opening-stopped = 你已停止載入
site-opening-is-long = 開啟它需要很大的運算量
site-open-again = 重新開啟
site-open-anyway = 仍要開啟
site-open-anyway-text = 這可能需要很長的時間，並占用大量記憶體。中途可以停止。
site-open-in-tab = 在新分頁中開啟
site-update-ready = Podplace 新版本已就緒。
site-not-found = 找不到這個頁面
site-not-found-text = 網址可能有誤，或是不完整。
site-no-exercise = 本課程中沒有 `{ $id }` 這道練習。
site-unknown-assigned = 連結中指定的內容不在本課程中：{ $ids }。
site-crash-title = Podplace 已停止執行
site-crash-text = Podplace 本身發生了錯誤，或是記憶體已經用盡。
site-crash-files = 你的文字保留在下方，重新載入前請先複製。
site-crash-afresh = 重新載入，但不開啟草稿
site-crash-leave = 不開啟這個連結或課程，繼續使用

## The playground
site-welcome = 這個 Pod 會落在哪裡？為什麼？
site-welcome-try = 點一下 node4 的 zone 改成 north，或是改改 YAML 裡的 weight。判定結果與 Kubernetes 1.34 完全一致。
site-shared = 分享的情境
site-shared-text = 這個情境來自分享連結。可以隨意修改，你自己的實驗場不受影響。
site-example = 互動範例
site-example-failed = 無法讀取這個範例的節點
site-original = 還原
site-original-restored = 情境已還原。
site-link-failed = 無法開啟這個連結
site-link-truncated = 連結被截斷了。
    .hint = 通訊與郵件軟體常會截斷長連結。請複製完整的連結，或請對方把情境存成檔案傳給你。
site-link-damaged = 連結已損毀。
    .hint = 其中一部分在傳遞時遭到更動或遺失，請對方重新傳送。
site-link-newer = 這個連結由較新版本的 Podplace 產生。
    .hint = 請重新載入頁面，或在已更新的網站上開啟。
site-link-bomb = 連結解壓縮後超過 { $limit } MiB 的上限。
    .hint = 請對方把情境存成檔案傳給你。

## The course
site-start = 開始學習
site-continue = 繼續學習
site-on-to-drills = 全部完成，到題庫練習
site-passed = 已通過
site-passed-of = 已通過 { $done } / { $total }
site-assignment = 作業
site-exercises = 練習
site-your-work = 你的進度
site-your-work-text = 進度與草稿只儲存在這個瀏覽器裡。匯出成檔案，就能帶到別處。
site-export-progress = 匯出進度
site-import-progress = 匯入進度
site-restored = 已匯入 { $passes } 筆通過紀錄與 { $drafts } 份草稿，原有內容沒有被覆寫。
site-restored-unsaved = 瀏覽器無法儲存檔案的全部內容，關閉頁面後就會遺失，請保留這個檔案。
site-other-course = 其他課程
site-other-course-text = 一門課程就是一個 YAML 檔案。把它拖曳到頁面上，或在網址後加上 `?course=URL`。
site-open-course = 開啟課程
site-course-from = 這門課程來自 `{ $address }`，進度另外儲存。
site-course-from-file = 這門課程來自本機檔案，進度另外儲存。
site-course-close = 回到內建課程
site-course-failed = 無法開啟課程
site-course-unreachable = 請檢查網址與網路。位於其他網站的檔案必須帶有 `Access-Control-Allow-Origin` 回應標頭；也可以先下載，再拖曳到 Podplace 頁面上。
site-more-problems = 另有 { $count } 個問題。

## An exercise
site-kind-write = 撰寫
site-kind-fix = 除錯
site-kind-cluster = 改叢集
site-kind-terminal = 終端機
site-kind-predict = 預測
site-exercise-failed = 無法開啟這道練習的叢集
site-goal = 目標
site-check-met = 已達成
site-check-unmet = 未達成
site-check-open = 待完成
site-tally = 已達成 { $met } / { $total }
site-counterexample-show = 查看這個叢集
site-counterexample = 現在顯示的節點是一個反例。
site-counterexample-leave = 回到練習的節點
site-pick-one = 請在節點表中選出一個。
site-pick-many = 請在節點表中勾選。
site-predict-none = 一個都沒有
site-predict-check = 送出
site-predict-again = 再試一次
site-hint = 提示
site-hint-number = 提示 { $number }
site-solution = 解答
site-solution-use = 填入編輯器
site-solution-run = 從頭執行這些指令
site-solution-pick = 照此選擇並查看原因
site-reset = 重設
site-reset-undo = 還原我的
site-why = 原理
site-myth = 常見的錯誤說法
site-what-if = 再試試看
site-next = 下一題
site-finish = 總覽

## Drills
site-drills-text = 自動產生、永遠做不完的題目，答案由調度器本身算出。你可以預測 Pod 的去向，也可以自己撰寫規則。同一個連結總是開啟同一道題目。
site-drill-difficulty = 難度
site-drill-solved = 已答對 { $count } 題
site-drill-next = 換一題
site-topic-selectors = `nodeSelector`：每個標籤都必須完全相符。
site-topic-node-affinity = 六種運算子；條件之內是「且」，條件之間是「或」。
site-topic-preferences = 權重相加，分數最高的節點勝出。
site-topic-pod-affinity = 依 `topologyKey` 靠近或避開其他 Pod。
site-topic-taints = 鍵、值與效果，差一點都不行。
site-topic-spread = 先數清每個拓撲域裡的 Pod，再對照 `maxSkew`。
site-topic-requests = Pod 請求多少，節點還剩多少。

## Keeping work
site-storage-blocked = 瀏覽器禁止此頁面使用儲存空間，關閉頁面後，進度與草稿不會保留。
site-storage-full = 瀏覽器的儲存空間放不下目前的內容，關閉頁面後就會遺失。
site-progress-full = 瀏覽器的儲存空間已滿，這次通過沒有儲存。可以在課程頁面匯出進度來保留它。
site-stored-corrupt = 有些已儲存的內容無法讀取。它們會原樣保留，新的內容會另外儲存。
site-stored-newer = 有些內容是較新版本的 Podplace 儲存的。它們會原樣保留，新的內容會另外儲存。
site-draft-skipped = 你已停止載入草稿，這份草稿仍然保存著。
site-other-draft = 這個頁面還有另一份草稿，來自其他分頁或匯入的檔案。
site-other-draft-open = 切換過去
site-other-draft-delete = 刪除那一份
site-other-draft-confirm = 要刪除另一份草稿嗎？目前這份會保留。
site-save-file = 儲存為檔案
site-scorm-missing = 找不到學習平台的成績冊，成績不會回報。請從課程頁面開啟。
site-scorm-refused = 學習平台沒有接受這次成績，下次通過練習時會重新回報。

## Files
site-file-too-large = `{ $name }` 超過 { $limit } MiB 的上限。
site-file-status = 請求 `{ $name }` 時，伺服器回應 HTTP { $status }。
site-file-unread = 無法讀取 `{ $name }`。
site-file-newer = `{ $name }` 由較新版本的 Podplace 儲存，未做任何變更。
site-file-damaged = `{ $name }` 已損毀或不完整，未做任何變更。
site-file-not-progress = `{ $name }` 不是 Podplace 的進度檔，未做任何變更。

## Import and export
site-import = 匯入
site-import-title = 匯入你的叢集
site-import-labels = `kubectl get nodes --show-labels`：節點及其標籤。
site-import-dump = `kubectl get nodes,pods -A -o yaml`：還包含污點、容量與 Pod。
site-import-sheet = 試算表：一欄 `name`，每個標籤各占一欄。
site-import-paste = 在這裡貼上 kubectl 的輸出或表格
site-import-pasted = 貼上的文字
site-import-pick = 選擇檔案
site-import-drop = 或拖曳到頁面上的任何位置
site-import-clear = 清除
site-import-private = 所有內容都不會離開你的瀏覽器。
site-import-reading = 讀取中…
site-import-understood = 已辨識
site-import-assumed = 所做的假設
site-import-more = 另有 { $count } 個節點。
site-import-scenario = 一個 Podplace 情境，包含它自己的檔案與操作紀錄。
site-imported = 已匯入。
site-import-replaces = 它會取代目前的叢集，你的檔案維持不變。
site-import-joins = 其中沒有節點，因此會加入目前的叢集。
site-import-opens = 其中沒有節點，因此會以 `{ $name }` 放進編輯器。
site-export = 匯出
site-export-yaml = 把叢集中的物件匯出為資訊清單，可在真實叢集上 `kubectl apply`。
site-export-csv = 把節點表匯出為試算表，之後還能再匯入。
site-export-scenario = 節點、檔案與操作紀錄，可以稍後或在別處匯入 Podplace。
site-scenario-file = 情境檔

## Sharing
site-share = 分享
site-share-drill = 這道題目
site-share-exercises = 課程練習
site-share-scenario = 目前情境
site-share-scenario-text = 節點、檔案與操作紀錄都包含在連結裡，不會上傳到任何地方；拿到連結的人都能看到這些內容。
site-share-too-large = 這個情境太大，放不進連結。請儲存為檔案傳送，對方可透過「匯入」開啟。
site-share-chosen = 已選 { $count } 道練習
site-share-all = 整門課程
site-share-link = 連結
site-share-element = 嵌入網頁
site-share-iframe = 嵌入不允許指令碼的頁面
site-share-local = Podplace 是從本機檔案開啟的，這個連結只能在這台電腦上使用。
site-share-course-file = 來自本機檔案的課程無法放進連結。請把檔案放到網路上並以 ?course=URL 開啟，或產生 SCORM 套件。
site-share-scorm = 適用於 Moodle、Canvas 或 Blackboard：包含這 { $count } 道練習並回報成績的 SCORM 1.2 套件。
site-share-scorm-make = 產生 SCORM 套件
site-share-scorm-failed = 無法產生 SCORM 套件，此操作需要能連線到本網站。
site-download-html = 離線版（單一 HTML 檔案）
site-download-scorm = 整門課程（SCORM）
site-copy = 複製
site-copied = 已複製
site-copy-by-hand = 已選取，請按 Ctrl+C 或 ⌘C
