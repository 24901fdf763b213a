report = Report
report-no-pods = There are no pods
report-all-well = { $pods ->
    [one] The only pod here is not Pending
    *[other] None of these { $pods } pods is Pending
    }
report-pending = { $pending } { $pending ->
    [one] pod is
    *[other] pods are
    } Pending
report-short = { $short } { $short ->
    [one] workload lacks
    *[other] workloads lack
    } pods
report-pending-and-short = { report-pending }, and { report-short }
report-company = { $count ->
    [0] A pod of `{ $workload }`.
    [one] A pod of `{ $workload }`. The same goes for one more.
    *[other] A pod of `{ $workload }`. The same goes for { $count } more.
    }
report-said = Your cluster says
report-finds = Podplace finds
report-refused = No node can take it.
report-cannot-tell = It can't tell from this input.
report-would-place = Here it goes to `{ $node }`.
report-starting = It has its node, `{ $node }`, so the scheduler's work is done.
    .hint = `kubectl describe pod` on your cluster shows what the kubelet is waiting for.
report-container-waits = It has its node, `{ $node }`, so the scheduler's work is done. A container is waiting: `{ $reason }`.
    .hint = `kubectl describe pod` on your cluster shows why.
report-absent = Here it makes { $count ->
    [one] the pod
    *[other] the { $count } pods
    } that the input lacks.
report-row-nodes = { $count ->
    [one] { $names }
    *[other] { $count } nodes: { $names }
    }
report-row-example = On `{ $node }`, for example:
report-row-not-named = Not looked at: the pod's affinity names another node.
report-other-rows = { $count ->
    [one] One more node has
    *[other] { $count } more nodes have
    } at least as much against { $count ->
    [one] it
    *[other] them
    }.
report-lesson = Lesson: { $title }
report-each-node = Show node by node
report-more = Show more ({ $count } left)
report-clauses = What each part means
report-unknown-clause = Podplace doesn't know these words. They may be an error inside the scheduler, or come from a plugin that your cluster adds.
report-bare-message = This is the scheduler's message alone. It counts the nodes, and doesn't name them.
    .hint = To learn which node fails and what would fix it, import `{ $dump }`
report-pending-there = Pending in your cluster
report-was-pending = This pod was Pending in the cluster that you imported.
report-try-fix = Try it here
trouble-room = Too little `{ $resource }`
trouble-Port = A host port is taken
trouble-Spread = A spread constraint can't be met
trouble-Affinity = Pod affinity finds no match
trouble-AntiAffinity = Anti-affinity keeps it away
trouble-Cordon = A node is cordoned
trouble-NodeCondition = A node is not ready, or under pressure
trouble-Claim = A claim has no volume that the pod can use
trouble-Disk = A disk can't be used on the node
trouble-Taint = A taint is not tolerated
trouble-Labels = The pod's node selector or affinity is not met
trouble-Admission = Pods are refused before they are scheduled
trouble-Gate = Held by a scheduling gate
trouble-Scheduler = Waiting for another scheduler
trouble-Preempting = Waiting for preempted pods to leave
trouble-Unknown = Cause not known
trouble-Starting = Scheduled, and not started
trouble-Untried = Pending, with no word from a scheduler. If that lasts, check that one is running
trouble-Mended = Placed since your change
report-nothing-waits = No pod in this input waits for a node, and no workload's pods are refused.
    .hint = Table and Map show where the pods run, and why.
report-nominated = The scheduler has preempted pods on `{ $node }` for it, and they are still shutting down.
    .hint = It needs no fix, unless one of them stays Terminating.
report-gist = Nearest miss, { $nodes }: { $text }
trouble-room-pods = A node is at its limit of pods
trouble-room-cpu = Too little CPU
trouble-room-memory = Too little memory
trouble-Several = Your cluster gives several reasons
report-replaced = { $count ->
    [one] Its pod has
    *[other] All its { $count } pods have
    } a node here.
report-no-such-node = It is bound to the node `{ $node }`, which is not in the input.
    .hint = If your cluster has no such node, no kubelet starts the pod. Check whether its manifest sets `nodeName`, which skips the scheduler.
