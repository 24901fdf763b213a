cli-nothing-to-place = 所有 Pod 都已有節點，沒有需要調度的物件。請加入不含 `nodeName` 的 Pod 或工作負載。
cli-more-nodes = ……另有 { $count } 個。用 `--node NAME` 查看其中一個，用 `-o json` 查看全部。
cli-passed = 通過。
cli-not-yet = 尚未通過。
cli-course-proved = 已驗證 { $count } 道練習：所有初始內容與常見錯誤都不通過，所有正確答案都通過。
