cluster-placed = The scheduler chose `{ $node }`.
cluster-tie = `{ $node }` tied for the best score with { $count ->
        [one] one other node
       *[other] { $count } other nodes
    }.
    .hint = Kubernetes picks one of them at random. Podplace takes the first by name.
cluster-preempted = No node could take this pod, so the scheduler deleted { $victims } from `{ $node }` to make way for it.
    .hint = Only pods of lower priority can be preempted; here the highest was { $priority }. The scheduler takes the node where the victims matter least, and spares every pod that it can. { $tied ->
        [0] No other node was as good.
       *[other] This node was in a tie, which Kubernetes breaks at random.
    }
cluster-pending = The scheduler has found no node for this pod, so it is Pending.
    .hint = The scheduler tries it again whenever the cluster changes.
cluster-named = `nodeName` sends this pod straight to `{ $node }`. The scheduler never sees it.
    .hint = The kubelet still checks resources, node affinity, host ports and `NoExecute` taints. If there is no such node, the pod is deleted after about a minute.
cluster-rejected = The kubelet of `{ $node }` rejected this pod as `{ $reason }`: { $message }
    .hint = A rejected pod is Failed, and is never tried again. Because of `nodeName`, the scheduler did not check this node or look for another.
cluster-rejected-scheduled = The scheduler sent this pod to `{ $node }`, but the kubelet there rejected it as `{ $reason }`: { $message }
    .hint = A kubelet makes its own checks of every pod that arrives. A rejected pod is Failed, and is never tried again.
cluster-rejected-at-restart = When the kubelet of `{ $node }` started again, it rejected this pod as `{ $reason }`: { $message }
    .hint = A kubelet that starts checks all of its pods again, against the node as it is now. A rejected pod is Failed, and is never tried again.
cluster-failed-made-room = The kubelet of `{ $node }` stopped this pod to make room for a critical pod, so it is Failed.
    .hint = The kubelet chooses by QoS class. It gives up a Guaranteed pod only if the BestEffort and Burstable pods would not free enough.
cluster-failed-deadline = This pod ran for as long as its `activeDeadlineSeconds` allow. The kubelet of `{ $node }` then stopped it, so it is Failed.
cluster-failed-reboot = This pod's containers stopped when `{ $node }` was switched off. Its `restartPolicy` is `Never`, so they were not started again, and it is Failed.
cluster-gated = The scheduler leaves this pod alone while it has scheduling gates: { $gates }.
    .hint = Remove every entry from `spec.schedulingGates` to have it scheduled. In a patch, set the field to `null`.
cluster-other-scheduler = This pod waits for the scheduler `{ $name }`, and none of that name runs here.
    .hint = No scheduler looks at it, so it gets no event. Change its `schedulerName`, or start the scheduler with a profile of that name: `kube-scheduler --config FILE`.
cluster-config-is-no-object = A KubeSchedulerConfiguration is no object that kubectl can apply. It is a file that the scheduler reads when it starts.
    .hint = Put it in a file of its own, and run `kube-scheduler --config FILE`.
cluster-and-more = { $names } and { $count } more

cluster-gone-deleted = `{ $pod }` was deleted by a request, such as `kubectl delete`.
cluster-gone-evicted = `{ $pod }` was evicted through the eviction API, which is how `kubectl drain` empties a node.
cluster-gone-taint = `{ $pod }` was evicted from `{ $node }` by the taint `{ $other }`. To stay, a pod needs a toleration that matches it, with time left.
cluster-gone-taint-missing = `{ $pod }` was evicted from `{ $node }`, because it had no toleration for the taint `{ $other }`.
cluster-gone-taint-ran-out = `{ $pod }` was evicted from `{ $node }`. It tolerated the taint `{ $other }` only for a time, and its `tolerationSeconds` ran out.
cluster-gone-preempted = `{ $pod }` was preempted: the scheduler deleted it from `{ $node }` to make way for `{ $other }`, which had a higher priority.
cluster-gone-node = `{ $pod }` was deleted, because it was bound to `{ $node }` and there was no such node.
cluster-gone-controller = `{ $pod }` was deleted by its controller, `{ $other }`.
cluster-gone-owner = `{ $pod }` was deleted along with its owner, `{ $other }`.
cluster-gone-owner-missing = The garbage collector deleted `{ $pod }`. It names `{ $other }` as its owner, and there is no such object with that uid.
cluster-gone-drop-owner = To run the pod by itself, remove `metadata.ownerReferences`.
cluster-gone-namespace = `{ $pod }` was deleted along with its namespace, `{ $other }`.
cluster-gone-terminating = `{ $pod }` was already terminating when it was imported, and is now gone.
cluster-gone-bare = It had no controller, so nothing makes it again. Kubernetes never moves a pod; a controller such as a Deployment replaces one.

cluster-runaway-rejected = Podplace has stopped `{ $workload }`: its pods keep landing on `{ $node }`, whose kubelet rejects them (`{ $reason }`). A real cluster would go on replacing them.
    .hint = Change the template so that the pods go elsewhere, or change the node so that it accepts them. Either lets it try again.
cluster-runaway-evicted = Podplace has stopped `{ $workload }`: its pods keep landing on `{ $node }` and being evicted by a `NoExecute` taint, and a real cluster would go on for ever.
    .hint = The scheduler disregards `tolerationSeconds`. Remove the taint, or change the toleration.
cluster-runaway-preempted = Podplace has stopped `{ $workload }`: its pods keep being preempted, last on `{ $node }`, and each new one gets in the way again.
    .hint = Change its priority, or the rule by which its pods keep the other pod out.
cluster-pods-refused = `{ $workload }` can't make its pods, because the API server refuses them: { $message }.
    .hint = They never reach the scheduler. A real cluster shows this in a `FailedCreate` event.
cluster-quota-exceeded = `{ $workload }` can't make its next pod, because the ResourceQuota `{ $name }` has too little left. { $shortfalls }
    .hint = The pod is never made, so it is not Pending. Raise the quota, ask for less, or delete something else in this namespace.
cluster-quota-shortfall = It needs { $requested } more of `{ $resource }`, and { $used } of { $limited } is already used.
cluster-quota-unstated = `{ $workload }` can't make its pods. The ResourceQuota `{ $name }` makes every container state { $resources }, and something is missing in { $containers }.
    .hint = Add the amounts under the container's `resources`, or give the namespace a LimitRange with defaults.
cluster-limit-range = `{ $workload }` can't make its pods, because they ask for amounts that the LimitRange `{ $name }` doesn't allow: { $message }.
    .hint = The pods are refused before the scheduler sees them, so they are not Pending. Change the amounts, or the LimitRange.
cluster-no-runtime-class = `{ $workload }` can't make its pods, because there is no RuntimeClass named `{ $name }`.
    .hint = Create the class, or correct `runtimeClassName`.
cluster-runtime-class-conflict = `{ $workload }` can't make its pods, because they contradict their RuntimeClass `{ $name }`: { $message }.
    .hint = Remove that setting from the pod template. The class adds its own.
cluster-pod-limit = `{ $workload }` is short of pods, because Podplace simulates at most { $limit }.
    .hint = Scale something down, or delete the pods that have finished.

cluster-too-many-nodes = Podplace simulates at most { $limit } nodes.
cluster-too-many-pods = Podplace simulates at most { $limit } pods, and this would take the cluster past that.
    .hint = Ask for fewer replicas.
cluster-no-namespace = There is no namespace `{ $name }`.
    .hint = Create it with `kubectl create namespace { $name }`.
cluster-unknown-kind = This cluster has no kind `{ $name }` in that `apiVersion`.
    .hint = Check the spelling of both. A custom kind needs its CustomResourceDefinition first.
cluster-budget = The PodDisruptionBudget `{ $name }` allows no eviction now. Ready pods: { $healthy }. Needed: { $needed }.
    .hint = A pod can go once more are ready than the budget needs.
cluster-refused = The API server refuses this: { $message }

cluster-snapshot-newer = This snapshot is of version { $version }, which a later release of Podplace wrote.
    .hint = Reload the page, or update Podplace.
cluster-snapshot-incomplete = This is only a part of a snapshot.
    .hint = A snapshot runs from `kind: Snapshot` to `kind: SnapshotEnd`. Copy all of it, or ask for it again.
cluster-snapshot-unreadable = This snapshot is damaged: line { $line } can't be read.
    .hint = Ask for it again. To change a cluster, open its snapshot first.
cluster-snapshot-damaged = This snapshot is damaged: `{ $place }` is not valid, or doesn't agree with the rest.
    .hint = Ask for it again. To change a cluster, open its snapshot first.

cluster-too-much-work = It takes more steps than Podplace allows for an input of this size.
cluster-too-much-memory = It makes more text or objects than Podplace allows for an input of this size.
cluster-too-deep = It nests commands, paths or values more deeply than Podplace allows.
cluster-range-too-long = `seq` and a range in braces count at most { $limit } numbers.
cluster-preview-over-budget = Podplace stopped trying this file out, so it can't show where the pods would land.
cluster-start-over-budget = Podplace stopped setting up this cluster.
cluster-budget-cannot-count = The PodDisruptionBudget `{ $name }` can't count how many pods there should be, so it allows no eviction.
    .hint = `maxUnavailable` and percentages go by the `replicas` of the pods' owners, and a Job, a DaemonSet or a bare pod has none. A whole number in `minAvailable` works for any pod.
