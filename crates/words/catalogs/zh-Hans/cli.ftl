cli-nothing-to-place = 所有 Pod 都已有节点，没有需要调度的对象。请加入不带 `nodeName` 的 Pod 或工作负载。
cli-more-nodes = ……另有 { $count } 个。用 `--node NAME` 查看其中一个，用 `-o json` 查看全部。
cli-passed = 通过。
cli-not-yet = 还没有通过。
cli-course-proved = 已验证 { $count } 道练习：所有初始内容和常见错误都不通过，所有正确答案都通过。
