cli-nothing-to-place = No pod is waiting for a node, so there is nothing to schedule. Add a pod or a workload without `nodeName`.
cli-more-nodes = … and { $count } more. `--node NAME` shows any one, and `-o json` all.
cli-passed = Passed.
cli-not-yet = Not yet.
cli-course-proved = Exercises proved: { $count }. Every starter and listed mistake fails, and every listed right answer passes.
