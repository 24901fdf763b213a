whatif-no-pods = No pod is there, so nothing has to move.
whatif-only-tied = Only DaemonSet or static pods are there, so nothing has to move.
whatif-survives = Every workload with a pod there survives: none falls to zero, ends short or is blocked.
whatif-fails = { $count } of { $total } { $total ->
    [one] workload
    *[other] workloads
    } with a pod there { $count ->
    [one] does
    *[other] do
    } not survive. To survive, a workload must not fall to zero, end short or be blocked.
whatif-unsure = Unsure. As far as Podplace can tell: { $verdict }
whatif-preempts = On other nodes, pods of { $workloads } are preempted.
whatif-over-budget = Podplace stopped playing this through, so it can't tell.
whatif-fate-tied = stays with its node
whatif-fate-down = stays down
whatif-fate-short = ends short
whatif-fate-blocked = blocked
whatif-fate-outage = falls to zero
whatif-fate-survives = survives
whatif-column-workload = Workload
whatif-column-before = Before
whatif-column-worst = Worst
whatif-column-after = End
whatif-column-result = Result
whatif-back-after = It has as many pods as before after { $seconds } seconds, plus the time that they take to start.
whatif-local-data = The files in its `emptyDir` are deleted. The drain needs `--delete-emptydir-data`.
whatif-returns = A new pod lands on `{ $node }` again: the cordon doesn't keep it out.
whatif-preempted = A pod of higher priority preempts it.
whatif-budget = The PodDisruptionBudget `{ $name }` allows no eviction, so the drain never ends. Ready pods: { $healthy }. Needed: { $needed }.
whatif-several-budgets = More than one PodDisruptionBudget selects `{ $pod }`, and Kubernetes refuses to evict such a pod.
whatif-no-controller = It has no controller, so nothing makes it again.
    .hint = A drain refuses such a pod unless it is given `--force`.
whatif-unknown-controller = Podplace doesn't run its controller, so no new pod is made here.
whatif-evictions-stopped = Kubernetes evicts nothing from `{ $node }`, because so many nodes are down.
    .hint = It suspects the network when every node is down, or most but not all of a zone of up to 50 nodes.
whatif-tolerates = `{ $pod }` tolerates the loss of `{ $node }` with no `tolerationSeconds`, so it is never evicted or replaced.
whatif-terminating = `{ $pod }` is stuck Terminating on `{ $node }`, where no kubelet confirms that it has stopped.
    .hint = Once the machine is surely off, the taint `node.kubernetes.io/out-of-service` or deleting the node frees the pod.
whatif-finalizer = `{ $pod }` has stopped, but a finalizer keeps it Terminating.
whatif-no-node = `{ $pod }` stays Pending. { $why }
whatif-no-node-once-freed = Even once it is freed, no node takes `{ $pod }`. { $why }
whatif-closest = Of the nodes that are left, `{ $node }` comes closest: { $why }
whatif-no-other-node = No other node is left.
whatif-honor-taints = Tainted nodes still count in the spread. With `nodeTaintsPolicy: Honor`, the pod would fit there.
whatif-unscheduled = `{ $pod }` gets no node. { $why }
whatif-on-lost-node = The new pod `{ $pod }` is sent to `{ $node }`, which is off.
whatif-rejected = The kubelet of `{ $node }` fails the new pod `{ $pod }`: `{ $reason }`.
whatif-job-failed = The Job has failed, and makes no more pods.
    .hint = An evicted pod counts against its `backoffLimit`, unless a `podFailurePolicy` ignores disruptions.
whatif-in-order = The StatefulSet makes its pods in order, and waits for `{ $pod }` to be ready.
whatif-doubt-no-budgets = The dump has no PodDisruptionBudget. If the cluster has one, it may slow the drain or stop it.
    .hint = Add `kubectl get pdb -A -o yaml`.
whatif-doubt-inferred = Podplace knows { $workloads } only from the pods. The real template or number of replicas may differ.
    .hint = Add `kubectl get deploy,rs,sts,job -A -o yaml`.
whatif-doubt-controllers = The controller of { $workloads } is not simulated, or is not in the input. A real one may make new pods.
    .hint = If it is a built-in one, add `kubectl get deploy,rs,sts,job -A -o yaml`.
whatif-doubt-storage = The dump lacks claims or volumes of { $workloads }, so Podplace can't tell which nodes reach those disks.
    .hint = Add `kubectl get pvc,pv,sc,csinode -A -o yaml`.
whatif-doubt-attached = A new pod of { $workloads } needs a disk that a pod on a lost node still holds. Podplace starts it, and a real one may wait for the disk to be detached.
    .hint = `kubectl get csidriver -o yaml` shows whether the driver attaches its disks.
whatif-doubt-unready = A pod of { $workloads } was not ready. Podplace takes it that its replacement becomes ready, and a real one may not.
whatif-stage-before = The cluster before anything happens.
whatif-stage-silent = The machines stop, and their pods with them. A dead machine can't report that.
whatif-stage-noticed = The control plane has missed their reports. It has marked the nodes `NotReady` and tainted them.
whatif-stage-timed-out = Pods evicted so far: { $count }. They stay Terminating, because no kubelet confirms that they have stopped. Controllers replace those that they can.
whatif-stage-cordoned = The drain cordons the nodes, to keep new pods away.
whatif-stage-evicting = The drain evicts every pod that no budget holds back. Evicted so far: { $count }.
whatif-stage-answered = Controllers replace the pods that they can, and the scheduler looks for nodes.
whatif-stage-end = This is how it ends, if nobody steps in.
whatif-each-survives = Cases tried: { $total }. The workloads survive each of them.
whatif-each-fails = Cases tried: { $total }. In { $count } of them, some workload does not survive.
whatif-doubts = Why this is unsure
whatif = What if
whatif-about = This is played on a copy of the cluster. Your work stays as it is.
whatif-about-preview = This is played on a copy of the cluster, with `{ $file }` applied. Your work stays as it is.
whatif-action = What happens
whatif-lose = Lose
whatif-drain = Drain
whatif-nodes = Which nodes
whatif-group-each = In turn
whatif-group-node = One node
whatif-group-other = Other
whatif-each-zone = each zone in turn
whatif-each-node = each node in turn
whatif-each-value = each { $key } in turn
whatif-by-selector = the nodes that match a selector
whatif-selector = Selector
whatif-type-selector = Type a selector, such as `disktype=ssd` or `zone in (east,west)`, or `node/NAME` for one node.
whatif-bad-selector = That is not a selector.
    .hint = { $error }
whatif-no-match = No node matches.
whatif-no-nodes = The cluster has no nodes to lose or drain.
whatif-cases = Cases
whatif-more = … and { $count } more
whatif-table = Pods that run and are ready
whatif-playback = How it goes
whatif-position = Step { $number } of { $count } · { $time } · pods running in the workloads that have to move: { $running } of { $before }
whatif-pod-down = down
whatif-no-new-nodes = No node is added or removed meanwhile, as an autoscaler or a cloud provider might do.
whatif-all-there = All its running pods are there, so none serves until a new one is ready.
whatif-doubt-new-pods = About a new pod of { $workloads }: { $text }
whatif-doubt-only-here = The counts include a pod of { $workloads } that doesn't run in the input, and that Podplace has started.
    .hint = `kubectl get events -A` may tell why your cluster hasn't.
whatif-case-lose-zone = If `{ $name }` is lost ({ $count } { $count ->
    [one] node
    *[other] nodes
    })
whatif-case-lose-node = If the node `{ $name }` is lost
whatif-case-lose-selector = If the { $count } nodes that match `{ $name }` are lost
whatif-case-lose-all = If all { $count } nodes are lost
whatif-case-drain-zone = If `{ $name }` is drained ({ $count } { $count ->
    [one] node
    *[other] nodes
    })
whatif-case-drain-node = If the node `{ $name }` is drained
whatif-case-drain-selector = If the { $count } nodes that match `{ $name }` are drained
whatif-case-drain-all = If all { $count } nodes are drained
whatif-drain-blocked = drain blocked
whatif-result-unsure = unsure
whatif-copy = Copy the answer
whatif-stale = `{ $file }` has an error, so this answer is for its last valid text, without your latest changes. Mend the error and ask again.
whatif-broken = `{ $file }` has an error, so this answer is for the cluster as it is, and not for the text in the editor.
whatif-stale-verdict = For the last valid text: { $verdict }
whatif-doubt-control-plane = Control-plane nodes that are down: { $down } of { $total }. Podplace assumes that the control plane keeps working, and a real one may stop. Then no pod is evicted or replaced.
    .hint = It needs an API server, and more than half of etcd's members. etcd usually runs on these nodes.
whatif-doubt-finalizer = A pod of { $workloads } has a finalizer, which the import left out. A real drain waits until something takes it off, and that may never happen.
    .hint = `kubectl get pod NAME -o yaml` shows it under `metadata.finalizers`.
whatif-doubt-unlike-template = A pod of { $workloads } has other requests or rules than its template gives it. Podplace makes its replacement from the template alone.
    .hint = A webhook may add a sidecar, a toleration or a scheduler to each new pod, and an autoscaler may change its requests.
