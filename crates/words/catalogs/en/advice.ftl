advice-empty-term = This term is empty, and an empty term matches no node.
    .hint = Give it `matchExpressions`, or remove it.
advice-unsatisfiable = This term can never match a node: no value of `{ $key }` meets all that is asked of it.
    .hint = Expressions in one term must all hold, and so must `nodeSelector`. For "either", list several values or write two terms.
advice-not-integer = `Gt` and `Lt` compare integers, and `{ $bound }` isn't one.
    .hint = As a requirement it matches no node. As a preference it stops the scheduler with an error, once there are two nodes to score.
advice-no-key = No node has the label `{ $key }`.
advice-no-node = No node matches { $wanted }.
advice-meant = Did you mean `{ $word }`?
advice-no-pod = This term finds no pod on any node.
    .hint = It reads pods' labels, not nodes', and only in this pod's namespace unless the term names others.
advice-spread-selector = This constraint doesn't count the pod itself, so it won't spread its replicas.
    .hint = Give it a `labelSelector` that matches the pod's own labels.
advice-shared = Every allowed node meets this preference, so it favours none of them.
    .hint = A node preference doesn't spread pods over the nodes that meet it.
advice-no-taint = For now, no node has a taint that the toleration for `{ $key }` matches.
    .hint = The key, the value and the effect must all agree. Taints are not labels.
advice-split-toleration = This dash starts a second toleration, which has no key and so tolerates taints of every key.
    .hint = Remove the dash to join it to the key above.

advice-outweighed = The preferences favour { $favourite }, but `{ $plugin }` ({ $reward }) gives { $winner } { $by } more points, and { $winner } wins by { $lead }.

advice-then = {". "}
advice-with-caution = { $fix }. { $caution }
advice-deletes-pod = This deletes the pod `{ $pod }` and creates it again
advice-no-machine = A real cluster needs a new machine for this, not just a Node object
advice-remakes-claim = This deletes the claim, which has no volume yet, and creates it again
advice-old-data = The volume still holds the data of its earlier claim
advice-none-to-offer = Podplace has no small change to suggest for this.
advice-none-enough = Podplace tried these changes, and none was enough:
advice-fits-already = Nothing needs to change: as things stand now, this node would take such a pod.
advice-tried-fewer = { $count ->
    [0] Tried: no replica is left Pending.
    *[other] Tried: { $count } still Pending.
    }
advice-tried = { $count ->
    [0] Tried: the pod fits on { $node }.
    *[other] Tried: a pod fits on { $node }, with { $count } still Pending.
    }
advice-fix-respell = Change `{ $from }` to `{ $to }`
advice-fix-no-surge = Set `maxSurge: 0` and `maxUnavailable: { $count }`, so that an old pod leaves first
advice-fix-fewer-replicas = Scale down to { $count ->
        [one] 1 replica
       *[other] { $count } replicas
    }
advice-fix-add-node = Add a node like { $node }
advice-fix-add-node-with = Add a node like { $node } where the disk is, with `{ $key }={ $value }`
advice-fix-create-claim = Create the claim `{ $claim }`, for example with 1Gi of the class `{ $class }`
advice-fix-change-claim = Set `{ $setting }` in the claim `{ $claim }`
advice-fix-free-volume = Remove `claimRef` from the volume `{ $volume }`, whose claim is gone
advice-fix-honor-taints = Set `nodeTaintsPolicy: Honor`, so that tainted nodes don't count as empty domains
advice-fix-all-namespaces = Add an empty `namespaceSelector`, to look in every namespace
advice-fix-uncordon = Uncordon { $node }
advice-fix-label = Label { $node } with `{ $key }={ $value }`
advice-fix-tolerate = Tolerate `{ $taint }`
advice-fix-lower = Lower the `{ $resource }` request to { $to }
advice-fix-relax-selector = Turn `nodeSelector` into a preference
advice-fix-relax = Make the required `{ $field }` preferred
advice-fix-relax-spread = Set `whenUnsatisfiable: ScheduleAnyway`
advice-fix-unlabel = Remove the label `{ $key }` from { $node }
advice-fix-untaint = Remove the taint `{ $taint }` from { $node }
advice-deletes-job = This deletes the Job `{ $job }` and creates it again, because a Job's template can't be changed
advice-deletes-pending = The last command deletes the Pending pods, which this workload may not replace by itself
advice-only-this-pod = This changes only this pod, and not the next one that `{ $owner }` makes
advice-managed = The workload belongs to `{ $owner }`, so make the change there too, or it may not last
advice-claim-template = Claims for more replicas still come from `volumeClaimTemplates`, which this leaves as it is
advice-restarts = This restarts { $count ->
        [one] 1 running pod
       *[other] { $count } running pods
    }
advice-downtime = For a while, no replica may be running
advice-evicts-replaced = In the trial this evicted { $pods }, whose { $count ->
        [one] replacement found a node
       *[other] replacements found nodes
    }
advice-evicts-stranded = In the trial this evicted { $pods }, whose workload was left with fewer running pods
advice-evicts-lost = In the trial this evicted { $pods }, which no controller creates again
advice-label-must-be-true = Do this only if the label is true of that machine
advice-cordoned-on-purpose = First find out why it was cordoned
advice-opens-node = The taint then keeps no other pod away either
advice-usage-unknown = First check what the container really uses, which Podplace can't see
advice-port-closes = Clients that use that port of the node then need another way in, such as a Service
advice-every-claim = It then goes for every unbound claim that names no class, in every namespace
advice-needs-handler = The pod starts only if the node's container runtime has that handler, which Podplace can't see
advice-none-to-try = Podplace has no command for this that it could try.
advice-placed-anyway = Podplace suggests no change: on a copy of the cluster that was left alone, the pod was placed on { $node }.
advice-for-plugin = Let `{ $plugin }` run on { $node }. { $fix }
advice-tried-plugin = Tried: `{ $plugin }` gets a pod on { $node }. Podplace can't try whether the node then offers `{ $resource }`. If it offers enough, nothing else keeps your pod from it.
advice-tried-plugin-and-more = Tried: `{ $plugin }` gets a pod on { $node }. Podplace can't try whether the node then offers `{ $resource }`. The node refuses your pod for other reasons too.
advice-on-inferred = The input lacks `{ $workload }`, so the trial used a stand-in made from its pods.
advice-amounts-of = { $amounts } for the container `{ $container }`
advice-next-container = {"; "}
advice-fix-more-unavailable = Raise `maxUnavailable` to { $count }, so that an old pod leaves first
advice-fix-add-labelled-node = Add a node like { $node }, but with `{ $key }={ $value }`
advice-fix-lower-one = Lower the `{ $resource }` request of the container `{ $container }` from { $from } to { $to }
advice-fix-state-amounts = State the amounts that the quota asks for, for example { $settings }
advice-fix-bound-amounts = Keep within the LimitRange, with { $settings }
advice-fix-drop-host-port = Remove `hostPort: { $port }`
advice-fix-prioritise = Create the PriorityClass `{ $class }` with the value { $value }, and give it to the pod
advice-fix-move-off = Make room on { $node } by moving { $pods } off it. A pod is moved by deleting it, so that its workload makes a new one elsewhere
advice-fix-make-default = Make `{ $class }` the default StorageClass
advice-fix-raise-quota = Raise the ResourceQuota `{ $quota }` to { $settings }
advice-fix-create-priority-class = Create the PriorityClass `{ $class }`, for example with the value 0
advice-fix-create-runtime-class = Create the RuntimeClass `{ $class }`, for example with a handler of that name
advice-tried-new-node = { $count ->
        [0] Tried: the pod fits on such a node.
       *[other] Tried: a pod fits on such a node, with { $count } still Pending.
    }
advice-fix-copy-class = Create the StorageClass `{ $class }` as a copy of `{ $like }`
advice-kept-for-others = The taint keeps the node for certain pods, so first check that this is one of them
advice-untried = No fix was tried for this one, because so many workloads are stuck on so many nodes. The page tries fixes for any one that you choose.
advice-next-sentence = { $first } { $next }
advice-may-be-paused = If the real one is paused, nothing happens until `kubectl rollout resume`.
advice-few-running = During the rollout, running replicas may drop to { $least } of { $wanted }, whatever a PodDisruptionBudget says
advice-strategy-stays = The new strategy stays for later rollouts, until you set it back
advice-crowds = In the trial { $count } of the { $placed } replicas ended up on { $node }, so they would fail together
advice-crowds-all = In the trial all { $count } placed replicas ended up on { $node }, so they would fail together
advice-repeats-work = Any work that the Job has finished runs again, and the input doesn't show whether there is some, so first check `kubectl get jobs -A`
advice-resumes = The Deployment is paused, and this resumes it, which also rolls out any other change made since the pause
advice-gated-on-purpose = Whoever set a gate may be waiting for something, and a gate can't be put back, so ask first
advice-interrupts = The eviction leaves { $workloads } with no ready pod, at least for a while
advice-budgets-unchecked = The input has no PodDisruptionBudgets, so none was checked. List them first with `kubectl get pdb -A`
advice-fix-ungate = Remove the pod's scheduling { $count ->
        [one] gate
       *[other] gates
    } { $gates }
advice-tried-none-refused = { $count ->
        [0] Tried: no pod is refused any more.
       *[other] Tried: no pod is refused any more, with { $count } still Pending.
    }
advice-tried-plugin-helper = Tried: `{ $plugin }` gets a pod on { $node }. Podplace can't try whether that is what the device plugin for `{ $resource }` waits for.
advice-also-placed = It also placed { $count ->
        [one] 1 Pending pod of another workload
       *[other] { $count } Pending pods of other workloads
    }.
advice-lacked-pods = The input may lack other pods that run on these nodes, so there may be less room than in the trial.
advice-lacked-node-details = The trial lacked the taints and sizes of the nodes that are known only from a table.
advice-lacked-neighbour-details = The trial lacked the labels, ports and rules of the pods that `describe node` only lists.
advice-lacked-affinity = The trial lacked any affinity that the pod has, since `describe pod` doesn't show it.
