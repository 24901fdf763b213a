## A step of a decision

step-start = `{ $pod }` needs a node. The cluster has { $count ->
        [0] none
        [one] one node
       *[other] { $count } nodes
    }.
step-start-as-if = `{ $pod }` came with the cluster, so its decision is not on record. These steps show how it would be placed now.
step-filter = The filter for { $rule } rules out { $nodes }. { $left ->
        [0] No node is left.
        [one] One node is left.
       *[other] { $left } nodes are left.
    }
step-veto = Before it looks at any node, the scheduler checks the volumes of `{ $pod }`. One of them can't be used, which rules out every node.
step-all-pass = Every node passes every filter.
step-base = Scoring begins. Each node that is left gets the same { $points } points to start with.
    .hint = Since all get them, they decide nothing, and their part of a bar is drawn short.
step-base-none = Scoring begins. Each node that is left starts at 0.
step-base-only = No plugin sees a difference between the nodes that are left: each gets { $points } points.
step-base-idle-preferences = The pod's preferences give all of these nodes the same points, so they decide nothing.
step-score = Points for { $what }: { $nodes } { $count ->
        [one] gets
       *[other] get
    } the most, { $points }.
step-seek-victims = `{ $pod }` has priority { $priority }, so the scheduler looks for pods of lower priority that it could evict to make room.
step-evict = It evicts { $victims } from { $nodes }.
    .hint = Of the nodes where evicting would help, it takes the one whose victims matter least, and spares every pod that it can.
step-evict-tie = Another node would have cost just as little. Kubernetes picks one of them at random.
step-only-one = Only `{ $node }` can take `{ $pod }`, so the pod goes there.
step-chosen = The scheduler chooses `{ $node }`, and `{ $pod }` goes there.
step-highest = `{ $node }` has the highest score, { $points }, so `{ $pod }` goes there.
step-tie = { $nodes } tie at { $points }, and `{ $pod }` goes to `{ $node }`.
    .hint = Real Kubernetes picks one of the tied nodes at random.
step-made-room = With the evicted pods gone, `{ $pod }` fits on `{ $node }`, and goes there.
step-nominated = `{ $pod }` is nominated for `{ $node }`, and waits for the evicted pods to leave.
step-pending = No node can take `{ $pod }`, so it stays Pending.
    .hint = The scheduler tries again when the cluster changes.
step-pending-no-victims = Evicting them would not let `{ $pod }` onto any node, so nothing is evicted, and it stays Pending.
step-pending-no-nodes = The cluster has no node, so `{ $pod }` stays Pending.
step-pending-unreadable = The scheduler can't read one of the preferences of `{ $pod }`, so it can't score the nodes, and the pod stays Pending.
step-already-placed = { $count ->
        [0] As a new pod, it would get none of these nodes as they are.
        [one] As a new pod, it would go to { $nodes }.
       *[other] As a new pod, it would go to one of { $nodes }.
    } `{ $pod }` is already on `{ $node }`, and the scheduler never moves a pod.

## What each filter and each score is about

step-filter-NodeUnschedulable = cordons
    .hint = A cordoned node takes no new pods.
step-filter-NodeName = the node's name
    .hint = The pod names one node in `nodeName`.
step-filter-TaintToleration = taints
    .hint = The pod must tolerate each `NoSchedule` and `NoExecute` taint of a node.
step-filter-NodeAffinity = node labels
    .hint = A node must meet what the pod requires of it.
step-filter-NodePorts = host ports
    .hint = Two pods on one node can't hold the same host port.
step-filter-NodeResourcesFit = free room
    .hint = The pod's requests must fit in what other pods' requests leave.
step-filter-VolumeRestrictions = disks in use
    .hint = Some disks can't be shared with a pod that already uses them.
step-filter-NodeVolumeLimits = the number of disks
    .hint = Only so many disks can be attached to one node.
step-filter-VolumeBinding = disks
    .hint = A node must reach the volume of each claim. A claim that has none yet must be able to get one there.
step-filter-VolumeZone = the disk's zone
    .hint = A node must be in the zone that the volume's labels name.
step-filter-PodTopologySpread = even spreading
    .hint = A node needs the topology label, and the pod must not put its domain too far ahead of the emptiest.
step-filter-InterPodAffinity = other pods
    .hint = The required rules about which pods are together, and which apart, must hold.
step-score-TaintToleration = fewer PreferNoSchedule taints
    .hint = The node with the most `PreferNoSchedule` taints that the pod doesn't tolerate gets 0, and a node with none gets { $most }.
step-score-NodeAffinity = node preferences
    .hint = The node with the highest sum of weights gets { $most }, and the others get their share of that.
step-score-NodeResourcesFit = free room
    .hint = A node gets up to { $most }: the more of its CPU and memory would still be free, the more points. Here a container with no requests counts as 100m and 200Mi.
step-score-chosen-resources-free = free room
    .hint = A node gets up to { $most }: the more of { $resources } would still be free, the more points.
step-score-MostAllocated = being full
    .hint = This profile uses `MostAllocated`. A node gets up to { $most }: the more of { $resources } would be requested, the more points. So pods are packed together.
step-score-RequestedToCapacityRatio = how full a node is
    .hint = This profile uses `RequestedToCapacityRatio`. Its curve turns the requested share of { $resources } into points, up to { $most }.
step-score-PodTopologySpread = spreading
    .hint = A node gets up to { $most }, and more the fewer pods of the same group are near it. Kubernetes spreads replicas like this even if the pod has no rule for it.
step-score-InterPodAffinity = pod preferences
    .hint = The weights for being near to or away from other pods are added up. The highest sum gets { $most }, and the lowest 0.
step-score-NodeResourcesBalancedAllocation = balance
    .hint = A node gets up to { $most }, and more the closer its CPU and its memory would be to equally full.
step-score-chosen-resources-balance = balance
    .hint = A node gets up to { $most }, and more the closer { $resources } would be to equally full.
step-score-ImageLocality = images at hand
    .hint = A node gets up to { $most } for already having the pod's images.

## Ask me first

step-ask-filter = Next is the filter for { $rule }. Which nodes will it rule out?
step-ask-filters = Next come the filters. Which nodes will they rule out, if any?
step-ask-score = Next are the points for { $what }. Pick a node that will get the most.
step-ask-evict = On which node will the scheduler make room?
step-ask-bind = Which node gets the pod?
step-ask-how = Tick your guess, then press Check.
step-guess-right = You guessed right.
step-guess-wrong = Not quite: you picked { $picked }.
step-guess-wrong-none = Not quite: you picked no node.
step-guess-tie = Your node tied, so it could have been chosen too.

## The controls

steps = Steps
steps-back = Back
steps-forward = Next step
steps-next-replica = Next replica
steps-check = Check
steps-play = Play
steps-pause = Pause
steps-again = Play again
steps-start-over = Start over
steps-ask = Ask me first
steps-position = Step { $number } of { $count }
steps-replica = replica { $number } of { $count }
steps-phases = The scheduler's phases
steps-phase-filter = Filter
steps-phase-score = Score
steps-phase-preempt = Preempt
steps-phase-bind = Bind
steps-phase-end = Result
steps-undecided = no node yet
steps-waits = No node takes this pod, so it is Pending: it waits.
steps-drawing = The step on show
steps-waiting = Pods with no node yet
steps-left-after = { $count } left after the filter for { $rule }
steps-no-pod = There is no pod to follow yet.
steps-some-nodes = { $shown } of the { $count } nodes are drawn. The sentences count them all.
steps-figure = Figure
steps-figure-start = Step through
steps-figure-failed = This figure can't be drawn.
steps-figure-after = After { $what }.
steps-figure-run = `{ $command }`
steps-figure-then = {", and then "}
steps-figure-wait = { $seconds ->
        [one] one second
       *[other] { $seconds } seconds
    }
steps-figure-start-state = At the start.
steps-figure-command-failed = The command ends with an error.
steps-figure-cluster = The nodes and their pods.

## A node's card and its score

card-free = { $free } of { $total } free
card-free-before = had { $free } of { $total } free
card-count = { $count } with { $pods }; skew now { $skew }
card-count-before = had { $count } with { $pods }; skew then { $skew }
card-not-counted = not counted
card-priority = priority { $priority }
card-namespace = in `{ $namespace }`
card-evicted = evicted
card-taint = taint
card-gone = gone
card-new = new
card-matches = matches the rule
card-runs-here = runs here
card-score = score
card-base = same for all
card-weights = your weights: { $sum }
card-overturned = +{ $points } over `{ $node }` for { $what }
card-scores = Scores: the highest wins
workbench-column-weights = Your weights

## A pod's rules, in a line each

rule-requests = requests { $what }
rule-node-name = names the node { $what }
rule-selector = needs { $what }
rule-priority = has priority { $what }
rule-scheduler = asks for the scheduler { $what }
rule-claim = mounts the claim { $what }
rule-ephemeral = gets a claim of its own for the volume { $what }
rule-disk = names a disk itself, in the volume { $what }
rule-required = needs { $what }
rule-preferred = prefers { $what }, weight { $weight }
rule-podAffinity = needs the same { $key } as a pod with { $pods }
rule-podAffinity-preferred = prefers the same { $key } as a pod with { $pods }, weight { $weight }
rule-podAntiAffinity = must not share a { $key } with a pod with { $pods }
rule-podAntiAffinity-preferred = would rather not share a { $key } with a pod with { $pods }, weight { $weight }
rule-in-namespaces = {" "}(in { $what })
rule-spread = must spread pods with { $pods } by { $key }, with a skew of { $skew } at most
rule-spread-soft = would rather spread pods with { $pods } by { $key }
rule-tolerates = tolerates { $taint }, { $effect }
rule-tolerates-for = tolerates { $taint }, { $effect }, for { $seconds } seconds
rule-node = node
rule-domain = `{ $key }`
rule-any-taint = any key
rule-any-value = `{ $key }` with any value
rule-any-effect = any effect
rule-more = and { $count } more

## The clauses of Kubernetes' own message

clause-title = Kubernetes' own message
clause-none-available = { $count ->
        [one] The only node can't take the pod.
       *[other] None of the { $count } nodes can take the pod. Each is counted under the first filter that refused it.
    }
clause-none-after-preemption = The scheduler then asked whether evicting pods of lower priority would help. It wouldn't, for the reasons that follow.
clause-insufficient = { clause-on-nodes } the pod requests more `{ $resource }` than other pods' requests leave. A node that lacks two resources is counted for both.
clause-cordoned = { clause-on-nodes } new pods are not taken, because of a cordon.
clause-node-name = { clause-on-nodes } the name is not the one in the pod's `nodeName`.
clause-taint = { clause-on-nodes } there is a taint that the pod doesn't tolerate.
clause-node-affinity = { clause-on-nodes } the labels are not those that the pod requires. The words are the same for `nodeSelector` and for node affinity.
clause-not-named = { clause-on-nodes } the name is not one that the pod's node affinity lists, so nothing else was checked.
clause-ports = { clause-on-nodes } another pod holds a host port that this one needs.
clause-too-many-pods = { clause-on-nodes } the limit on the number of pods has been reached.
clause-skew = { clause-on-nodes } the pod would make its domain's skew larger than `maxSkew`.
clause-spread-key = { clause-on-nodes } the label that a spread constraint's `topologyKey` names is missing.
clause-pod-affinity = { clause-on-nodes } no pod that this pod's affinity asks for is in the same domain.
clause-anti-affinity = { clause-on-nodes } a pod that this pod's anti-affinity avoids is in the same domain.
clause-others-anti-affinity = { clause-on-nodes } another pod in the same domain has an anti-affinity that keeps this one out.
clause-added-affinity = { clause-on-nodes } the labels are not those that the scheduler's own `addedAffinity` requires.
clause-volume-affinity = { clause-on-nodes } the pod's disk can't be reached: it is tied to another zone or node.
clause-volume-zone = { clause-on-nodes } the zone is not the one in the labels of the pod's volume.
clause-no-volume = { clause-on-nodes } no free volume fits one of the pod's claims, and none can be made there.
clause-volume-missing = { clause-on-nodes } the pod can't run, because one of its claims is bound to a volume that doesn't exist.
clause-volume-count = { clause-on-nodes } the pod's disks would take the node past the number that it can attach.
clause-disk-in-use = { clause-on-nodes } another pod holds a disk that this one names.
clause-claim-in-use = { clause-on-nodes } the pod can't run, because another pod is using its `ReadWriteOncePod` claim.
clause-unbound-claim = One of the pod's claims should have a volume by now, and has none. No node was looked at. `kubectl describe pvc` says why.
clause-claim-missing = The pod's namespace has no claim named `{ $name }`. No node was looked at.
clause-claim-deleted = The claim `{ $name }` is being deleted, so no new pod may use it.
clause-claim-lost = The volume of the claim `{ $name }` is gone.
clause-claim-awaited = The claim `{ $name }` for the pod's ephemeral volume has not been made yet.
clause-bound-volume-missing = One of the pod's claims names the volume `{ $name }`, which doesn't exist.
clause-conflict = The pod's node affinity asks for a node with two different names. Despite the words, pod affinity has no part in it.
clause-not-found = An error of the plugin for devices, which was asked too early. You can ignore it.
clause-no-nodes = The cluster has no node at all.
clause-no-claims = The plugin for devices, such as GPUs, found nothing to release. It says this for pods that claim no device too, so you can ignore it here.
clause-no-victims = { clause-on-nodes } no pod has a lower priority than this one, so none can be evicted for it.
clause-not-helpful = { clause-on-nodes } the refusal is of a kind that evicting pods can't lift.
clause-never-preempts = The pod has `preemptionPolicy: Never`, so no pod is evicted for it.
clause-victims-leaving = Pods have already been evicted for this one, and are still shutting down.
clause-on-nodes = { $count ->
        [one] On one node,
       *[other] On { $count } nodes,
    }
clause-named-taint = { clause-on-nodes } the pod doesn't tolerate the taint `{ $taint }`.
clause-no-storage = { clause-on-nodes } the storage driver reports too little room for a new volume.
clause-no-devices = { clause-on-nodes } the devices that the pod's ResourceClaims ask for are not to be had.
clause-some-affinity = { clause-on-nodes } a rule about other pods fails. Older releases count these nodes again under the rule itself.
