cli-nothing-to-place = 沒有 Pod 在等待節點，因此不需調度。請加入不含 `nodeName` 的 Pod 或工作負載。
cli-more-nodes = ……另有 { $count } 個。用 `--node NAME` 查看其中一個，用 `-o json` 查看全部。
cli-passed = 通過。
cli-not-yet = 尚未通過。
cli-course-proved = 已驗證 { $count } 道練習：初始內容與列出的常見錯誤都不通過，列出的正確答案都通過。
