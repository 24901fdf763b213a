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
