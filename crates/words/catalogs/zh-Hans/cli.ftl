cli-nothing-to-place = 没有 Pod 在等待节点，因此无需调度。请加入不带 `nodeName` 的 Pod 或工作负载。
cli-more-nodes = ……另有 { $count } 个。用 `--node NAME` 查看其中一个，用 `-o json` 查看全部。
cli-passed = 通过。
cli-not-yet = 还没有通过。
cli-course-proved = 已验证 { $count } 道练习：初始内容和列出的常见错误都不通过，列出的正确答案都通过。
