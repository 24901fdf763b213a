drill-easy = Easy
drill-medium = Medium
drill-hard = Hard
drill-predict = Predict
drill-write = Write
drill-pending = Why is it Pending?
drill-pending-title = Why is it Pending? { $topic }

## A lesson is its kind's task, and then its topic's rules. A topic's last three texts are its hints.

drill-predict-task = Read the pod's manifest and the table of nodes. Then work out what the scheduler will do.
drill-write-task = The manifest has no rule yet about where to run. Add what the goal asks for.
drill-pending-task = A pod from this manifest stays Pending: no node will take it. The manifest has exactly one fault. Compare it with the goal and with the nodes, find the fault, and fix it.

drill-selectors = Node selectors
drill-selectors-about = Choose nodes by their labels, with `nodeSelector`.
drill-selectors-lesson =
    Say a pod's `nodeSelector` has `color: red` and `size: big`. A node with both labels can take it. A node with only `color=red` can't.

    A node must have every label in the `nodeSelector`, with exactly that value. Its other labels don't matter.
drill-selectors-predict = Take the selector's labels one at a time. Cross out each node that lacks the label, or has another value.
drill-selectors-write = Add `nodeSelector:` under `spec`. Under that, write one `key: value` line for each label.
drill-selectors-pending = Check each line of the `nodeSelector` against the goal, letter by letter. Check the keys as well as the values.

drill-node-affinity = Required node affinity
drill-node-affinity-about = Require “one of”, “not”, “more than” or “either” of a node's labels.
drill-node-affinity-lesson =
    Say the first term asks for `color In [red]` and `size In [big]`, and the second for `color In [blue]`. A big red node fits, and so does any blue node. A small red node doesn't.

    A node must match at least one of the `nodeSelectorTerms`. To match a term, it must match every expression in that term.

    - `NotIn` and `DoesNotExist` accept a node that lacks the label.
    - `Gt` and `Lt` compare integers. 8 is not greater than 8.
drill-node-affinity-predict = Find the nodes that match each term. A node needs to match only one term. An empty cell means that the node lacks that label.
drill-node-affinity-write = Put conditions that must all hold in one `matchExpressions` list. For each other kind of node, add another entry to `nodeSelectorTerms`.
drill-node-affinity-pending = Say each expression in your own words, and find it in the goal. Then check how the expressions are grouped into terms, and whether the pod has any other rule.

drill-preferences = Preferences and scores
drill-preferences-about = Prefer some nodes without ruling out the others.
drill-preferences-lesson =
    Say a pod prefers red nodes with weight 50, and big nodes with weight 20. A big red node earns 70, a small red one 50, and a big blue one 20.

    Required rules filter the nodes first. Each node that is left earns the `weight` of every preference that it matches. The nodes here are alike in all else, so the largest sum wins. A preference never refuses a node.
drill-preferences-predict = First cross out the nodes that a required rule refuses. For each other node, add up the weights of the preferences that it matches.
drill-preferences-write = Give each preference its own entry under `preferredDuringSchedulingIgnoredDuringExecution`. Make each `weight` larger than all the less important ones added together.
drill-preferences-pending = Only a required rule or a `nodeSelector` can refuse a node. Look at each of those. Does the goal require it, or only prefer it?

drill-pod-affinity = Pod affinity and anti-affinity
drill-pod-affinity-about = Keep a pod near other pods, or away from them.
drill-pod-affinity-lesson =
    Say a `mail` pod runs on one node of room A. With `topologyKey: room`, affinity to `mail` allows every node of room A, and no other. Anti-affinity allows every node outside room A.

    The `labelSelector` finds the other pods, in the pod's own namespace unless the rule lists `namespaces`. The `topologyKey` is a label of the nodes. Nodes with the same value of it count as one place.
drill-pod-affinity-predict = Find the pods that the selector matches, and the nodes that they run on. Then find all the nodes with the same value of the `topologyKey`.
drill-pod-affinity-write = Use `podAffinity` to stay near other pods, and `podAntiAffinity` to stay away from them. For “the same node”, use `topologyKey: kubernetes.io/hostname`.
drill-pod-affinity-pending = Ask three things of each rule. Should it draw the pod near, or keep it away? Does it find the right pods? Is its `topologyKey` a label that the nodes have, and the one that the goal means?

drill-taints = Taints and tolerations
drill-taints-about = Let a pod onto nodes that keep other pods off.
drill-taints-lesson =
    Say a node has the taint `owner=lab:NoSchedule`. A toleration with the key `owner`, the value `lab` and the effect `NoSchedule` lets a pod onto it. With another value or another effect, it doesn't.

    A pod must tolerate every `NoSchedule` and `NoExecute` taint of a node. `PreferNoSchedule` only lowers the node's score.

    - With `operator: Exists`, a toleration matches any value.
    - With no `effect`, it matches any effect.
drill-taints-predict = Go through each node's taints. Compare the key, the value and the effect with each toleration. A node with no taint needs no toleration.
drill-taints-write = Add one entry to `spec.tolerations` for each taint, with its `key`, `value` and `effect`. A toleration only allows a node. To keep the pod off other nodes, add a `nodeSelector` too.
drill-taints-pending = A taint is written `key=value:effect`. For each taint in the goal, find its toleration and compare all three parts. If the pod has a `nodeSelector`, check that too.

drill-spread = Topology spread
drill-spread-about = Keep the replicas even across zones or racks.
drill-spread-lesson =
    Say three zones hold 2, 1 and 1 pods. A new pod in the first would make it 3, which is 2 more than the emptiest zone. With `maxSkew: 1` that is too many, so the pod must go to another zone.

    A constraint counts the pods that match its `labelSelector`, for each value of its `topologyKey`. With `DoNotSchedule`, it refuses a node where the difference would be more than `maxSkew`, and a node that lacks the label.
drill-spread-predict = Count only the pods that the selector matches. For each domain, add 1 to its count and subtract the smallest count. If the result is more than `maxSkew`, the pod can't go there.
drill-spread-write = An entry of `topologySpreadConstraints` needs `maxSkew`, `topologyKey`, `whenUnsatisfiable`, and a `labelSelector` that matches the replicas' labels.
drill-spread-pending = If every replica waits, check the keys and values against the nodes' labels. If only some wait, find what makes the smallest count 0. Is a domain counted that can take no pod? Does `minDomains` ask for more domains than there are?

drill-requests = Requests
drill-requests-about = Compare what a pod requests with what each node has left.
drill-requests-lesson =
    Say a node has 4 CPUs, and its pods request 3. A pod that requests `1` CPU fits. One that requests `1500m`, which is 1.5 CPUs, doesn't.

    A pod fits a node that has enough left of every resource that the pod requests.

    - If a container has a limit and no request, the limit is also its request.
    - An init container runs first, and alone. The pod needs its request or that of the other containers together, whichever is larger.
drill-requests-predict = For each node, subtract what its pods request from what it has. `1000m` is one CPU. Exactly enough is enough.
drill-requests-write = Requests belong to a container. Put `resources:` beside its `image`, and `requests:` under that.
drill-requests-pending = Read each amount together with its unit, limits too. `1000m` is one CPU, and `1024Mi` is `1Gi`.

## Goals

drill-ask-feasible = Pick every node that could take the pod.
drill-ask-winner = Pick the node that gets the pod.
drill-runs = Get the pod running.
drill-all-run = Get all { $replicas } replicas running.
drill-anywhere = Let the pod run on any node.
drill-allowed = Let the pod run on any node where { $where }. Keep it off all others.
drill-allowed-either = Let the pod run on two kinds of node, and no other. First kind: { $first }. Second kind: { $second }.
drill-prefers = Make it prefer a node where { $where }.
drill-prefers-in-order = Make it prefer a node where { $where }. Each of these must count for more than all the later ones together.
drill-tolerates = Make the pod tolerate { $taints }. Don't tolerate all taints.
drill-repelled = Don't tolerate { $taints }.
drill-skew = Spread the replicas by `{ $per }`, so that the counts differ by at most { $skew }, even if some replicas must wait.
drill-survives = Keep at least { $replicas } replicas running, even when one whole `{ $per }` is cordoned.
drill-stays-even = Spread the replicas by `{ $per }`, so that the counts differ by at most { $skew }, even if one `{ $per }` is cordoned and `web` is scaled up. The cordoned one still counts.
drill-stays-even-among = Spread the replicas by `{ $per }`, so that the counts differ by at most { $skew }, even if one is cordoned and `web` is scaled up. Count a `{ $per }` only if it has a node where { $where }.
drill-off-cordoned = Keep them off the cordoned nodes.
drill-room = Make the pod request { $amounts } in all, so that it fits any node with that much left, and no other. Use no other rule.

## Conditions in a goal

drill-is = `{ $key }` is { $values }
drill-is-not = `{ $key }` is not { $values } (or is missing)
drill-is-neither = `{ $key }` is neither { $values } (or is missing)
drill-has = the label `{ $key }` exists, with any value
drill-lacks = there is no label `{ $key }`
drill-above = `{ $key }` is more than { $values }
drill-below = `{ $key }` is less than { $values }
drill-beside-node = a pod with `{ $pods }` runs on that node
drill-beside-domain = a pod with `{ $pods }` runs in the same `{ $per }`
drill-apart-node = no pod with `{ $pods }` runs on that node
drill-apart-domain = no pod with `{ $pods }` runs in the same `{ $per }`
drill-and = { $left }, and { $right }
drill-or = { $left } or { $right }
drill-nor = { $left } nor { $right }
drill-then = { $left }; next, where { $right }

## What the fault was

drill-fault-misspelt-value = The fault was a misspelt value: `{ $written }` in place of `{ $meant }`. Kubernetes can't know that it is a slip. It accepts the pod, and looks for an exact match.
drill-fault-capitals = The fault was a capital letter: `{ $written }` in place of `{ $meant }`. To Kubernetes those are two different values.
drill-fault-misspelt-key = The fault was a misspelt key: `{ $written }` in place of `{ $meant }`. Any key is allowed, so there was no error. But no node has that key.
drill-fault-other-value = The fault was a wrong value: `{ $written }` in place of `{ $meant }`. With it, every node was refused.
drill-fault-leftover = The fault was one line too many in `nodeSelector`: `{ $written }`. A node must meet every line of it, besides the pod's other rules, and no node has that label.
drill-fault-opposite-operator = The fault was the operator: `{ $written }` in place of `{ $meant }`. It refused the very nodes that the pod was meant for.
drill-fault-extra-zero = The fault was one zero too many: `{ $written }` in place of `{ $meant }`. No node could offer that.
drill-fault-merged-terms = The fault was that both kinds of node stood in one term. A node then had to be both kinds at once. For “either”, give each kind its own entry in `nodeSelectorTerms`.
drill-fault-preference-required = The fault was that the preference about `{ $written }` was written as a required rule. A required rule refuses a node that doesn't match. A preference only gives it fewer points.
drill-fault-preference-in-selector = The fault was that the preference for `{ $written }` stood in `nodeSelector`. A `nodeSelector` refuses a node that doesn't match. A preference only gives it fewer points.
drill-fault-opposite-affinity = The fault was `{ $written }` in place of `{ $meant }`. The two have the same fields, and opposite meanings.
drill-fault-unknown-topology = The fault was the `topologyKey`: `{ $written }` in place of `{ $meant }`. It must be the key of a label that the nodes have, and none of these has that one.
drill-fault-wide-topology = The fault was the anti-affinity's `topologyKey`: `{ $written }` in place of `{ $meant }`. Each pod to avoid then ruled out its whole `{ $written }`, and not just its own node.
drill-fault-narrow-topology = The fault was the affinity's `topologyKey`: `{ $written }` in place of `{ $meant }`. That allowed only the other pod's own node, and the anti-affinity ruled that node out.
drill-fault-other-namespace = The fault was `namespaces`. It made the rule look for the other pods in `{ $written }`, but they run in `{ $meant }`.
drill-fault-other-effect = The fault was a toleration's effect: `{ $written }` in place of `{ $meant }`. A toleration that names an effect matches only taints with that effect.
drill-fault-no-value = The fault was a toleration without its `value`, `{ $meant }`. With `operator: Equal`, it then matches only a taint whose value is empty.
drill-fault-no-toleration = The fault was a missing toleration, for `{ $meant }`. One taint that the pod doesn't tolerate is enough to keep it off the node.
drill-fault-small-skew = The fault was `maxSkew: { $written }` in place of `{ $meant }`. Cordoned nodes still count as a domain, with 0 pods. So each other domain could take only { $written }.
drill-fault-min-domains = The fault was `minDomains: { $written }`, though the pods can use only { $meant } domains. With too few domains the smallest count is taken as 0, so each domain could take only `maxSkew` pods.
drill-fault-ignored-selector = The fault was `nodeAffinityPolicy: { $written }`. It also counted the domain that the `nodeSelector` rules out. That count stayed 0, so each other domain could take only `maxSkew` pods.
drill-fault-no-milli = The fault was a missing `m`: `{ $written }` in place of `{ $meant }`. Without it, the pod asked for { $written } whole CPUs.
drill-fault-gi-for-mi = The fault was the unit: `{ $written }` in place of `{ $meant }`. That is 1024 times as much memory.
drill-fault-limit-only = The fault was the limit `{ $written }` with no request beside it. The limit then became the request. With the request `{ $meant }`, the scheduler doesn't look at the limit.

## Drills that list what else the cluster holds. Such a lesson is the task, that list, and the topic's rules.

drill-situation-predict-task = Read the manifest and what is shown of the cluster. Then work out what will happen.
drill-situation-write-task = The manifest is not finished. Add what the goal asks for.
drill-situation-pending-task = A pod from this manifest stays Pending. The manifest has exactly one fault. Compare it with the goal and with the cluster, find the fault, and fix it.
drill-missing = Why are pods missing?
drill-situation-missing-task = This Deployment gets fewer pods than it asks for, because the API server refuses them. The manifest has exactly one fault. Compare it with the goal and with the cluster, find the fault, and fix it.
drill-missing-title = Why are pods missing? { $topic }
drill-given = **Already in the cluster**
drill-rules = **How it works**

drill-volumes = Volumes and claims
drill-volumes-about = Follow a pod's claims to the nodes that can reach its disks.
drill-volumes-lesson =
    Say a pod mounts a claim whose volume is a disk in zone `south`. The disk can't move, so only the nodes of `south` can take the pod.

    A node must suit every claim that the pod mounts, and no other claim matters.

    - For a bound claim, the node must reach its volume.
    - A claim that is not bound gets a volume of its class once the pod has a node. That can be a free volume on the node, at least as large as the claim and with its access mode. Or the class makes a new one, if it can in the node's zone.

    Here every class has `volumeBindingMode: WaitForFirstConsumer`, and every volume is `ReadWriteOnce`.
drill-volumes-predict = Find each `claimName` of the pod in the list. For each claim, cross out the nodes where it can have no volume. A volume that is bound to another claim is not free.
drill-volumes-write = The `nodeSelector` says which zone the pod needs. Find the claim or the class that has a volume there. A claim names its class in `spec.storageClassName`. A pod lists a claim under `spec.volumes`, with a `name` and `persistentVolumeClaim.claimName`. Its container repeats that `name` under `volumeMounts`, with a `mountPath`.
drill-volumes-pending = Follow the chain, letter by letter: the pod names a claim, and the claim names a class. Is there a volume with the claim's size and access mode? May the pod go where that volume is?

drill-quotas = Quotas and limit ranges
drill-quotas-about = See which pods a namespace lets in, and size replicas to fit it.
drill-quotas-lesson =
    Say a quota allows `requests.cpu: 2`, and the namespace's pods request `1500m`. A new pod that requests `1` is refused: it is never created, and takes nothing. A later one that requests `500m` is still let in.

    The API server takes each new pod through these steps:

    1. A limit with no request is also the request.
    2. A LimitRange, if there is one, fills in what is still missing. Its default limit goes even to a container that has a request.
    3. The pod is refused if a request is above its limit, or a limit is above the LimitRange's maximum.
    4. It is refused if it lacks a request that the quota counts, or if the sum would go over the quota.
drill-quotas-predict = Go through the pods from the top, and keep a running total. Add only the pods that are let in. `1000m` is one CPU, and exactly the quota is allowed. Each pod's `nodeName` says which node to pick for it.
drill-quotas-write = Subtract what is already requested from the quota, and divide by the number of replicas. Write that under the container's `resources.requests`. If it is above a default limit, write a limit of your own too.
drill-quotas-pending = Take one replica through the four steps, and write down the requests and limits that it ends up with. Then multiply the requests by the number of replicas.

drill-workloads = DaemonSets and failed nodes
drill-workloads-about = Put a pod on each node, and see what moves when a node dies.
drill-workloads-lesson =
    A DaemonSet makes one pod for each node that matches its `nodeSelector`, and whose `NoSchedule` taints it tolerates. It tolerates a cordon's taint by itself. The pod still waits if its node lacks room, or if it has `schedulingGates`.

    Say a node dies at 12:00:00. After 50 seconds of silence it gets the taint `node.kubernetes.io/unreachable:NoExecute`. A pod tolerates that for 300 seconds, unless it has a toleration of its own. So it is evicted at 12:05:50.

    - A Deployment then makes a new pod, which goes to a node that its rules allow.
    - A StatefulSet makes none. It waits until the old pod is known to have stopped, and a dead node can't confirm that.
drill-workloads-predict = Look at the manifest's `kind` first. For a DaemonSet, check each node's labels and taints. For a node that dies, add 50 seconds to the time that the pod tolerates, and see whether so much has passed.
drill-workloads-write = A pod's rules go under `spec.template.spec`. A `nodeSelector` chooses nodes, and a tainted one needs an entry in `tolerations` too. To tolerate a `NoExecute` taint for a time, give its toleration that `effect`, and `tolerationSeconds`.
drill-workloads-pending = Do all the pods wait, or only one? If only one, see how its node differs from the others. If all, look for a field that holds a pod back from the scheduler.

drill-profiles = Scheduler profiles
drill-profiles-about = Work out which node wins when the scheduler packs pods, or spreads them.
drill-profiles-lesson =
    Say a node has 10 CPUs, of which 4 are free, and the pod requests 1. With the pod, the node would be 70% full. `MostAllocated` gives it 70 points, and so packs pods together. `LeastAllocated` gives it 30, and so spreads them.

    A pod is placed by the profile that its `schedulerName` names, or else by `default-scheduler`. Of the nodes that have room for it, the one with the most points wins.

    If a profile scores two resources, their points are averaged by weight. 70 with weight 3 and 30 with weight 1 make (210 + 30) / 4 = 60.

    These profiles turn off `NodeResourcesBalancedAllocation`, so the nodes are alike in every other score. Where the table shows `web` on a node, that node's free amounts already count it.
drill-profiles-predict = Find the pod's profile first. Cross out each node that lacks the CPU or the memory for the pod. For each other node, work out how full it would be with the pod, in percent.
drill-profiles-write = Work out how full each node would be with the pod, in CPU and in memory. Find the profile under which the goal's node wins. Write its name in `spec.schedulerName`.
drill-profiles-pending = Is there a profile with exactly the pod's `schedulerName`? Does that profile allow any of these nodes? Does a field of the pod hold it back from the scheduler?

drill-maintenance = Cordons and drains
drill-maintenance-about = Take nodes out of service, and limit how many replicas that may stop.
drill-maintenance-lesson =
    `kubectl cordon` keeps new pods off a node, and leaves its pods running. `kubectl drain` cordons the node and also evicts its pods. A Deployment makes a new pod for each one, which is Pending if no node can take it.

    Say 3 replicas run, and their PodDisruptionBudget has `minAvailable: 2`. A drain may evict one. It may evict the next only once 3 run again. A drain that has to wait too long gives up, but the node stays cordoned.

    `maxUnavailable: 1` says the same of 3 replicas, and still allows one eviction if their number changes.
drill-maintenance-predict = Take the commands one at a time. After each, note which nodes are cordoned and which run a replica. A new replica needs a node of the right `pool` that is not cordoned and has no replica yet.
drill-maintenance-write = A budget's `spec` needs a `selector` with `matchLabels` for the pods. Beside it goes either `minAvailable`, for how many must stay, or `maxUnavailable`, for how many may go.
drill-maintenance-pending = Find the nodes that the `nodeSelector` allows, and see whether they are cordoned. Then compare each of its lines with the goal.

drill-priority = Priority and preemption
drill-priority-about = Let an important pod take the place of less important ones.
drill-priority-lesson =
    Say a pod with priority 70 fits nowhere. It would fit on node A if a pod with priority 50 left, and on node B if two pods with 10 and 20 left. The scheduler takes node B, because 20 is lower than 50.

    A pod's priority is the value of the class in its `priorityClassName`, or 0 without one. It can evict only pods with a lower priority, and none at all if its class has `preemptionPolicy: Never`.

    On each node the scheduler spares the highest priorities that it can. Then it takes the node where the highest priority to be evicted is lowest.
drill-priority-predict = On each node, take pods away from the lowest priority up, until enough CPU is free. Note the priority of the last one. The node with the lowest such number wins.
drill-priority-write = On each node, take pods away from the lowest priority up, until enough CPU is free. The pod must outrank all of those on at least one node. Write the class in `spec.priorityClassName`.
drill-priority-pending = Look up the pod's class in the list. May it evict at all? Is there a node where the pods with a lower priority would free enough CPU? An equal priority is not lower.

## What the cluster holds

drill-given-zonal-class = The StorageClass `{ $name }` makes new volumes, but only in zone { $zones }.
drill-given-local-class = The StorageClass `{ $name }` makes no volumes. It has only those listed here.
drill-given-free-volume = On `{ $node }`: a free { $size }Gi volume of class `{ $class }`.
drill-given-taken-volume = On `{ $node }`: a { $size }Gi volume of class `{ $class }`, bound to the claim `{ $claim }`.
drill-given-bound-claim = The claim `{ $name }` is bound to a volume in zone `{ $zone }`.
drill-given-waiting-claim = The claim `{ $name }` is not bound yet. It asks for { $size }Gi of class `{ $class }`, as `ReadWriteOnce`.
drill-given-quota = The ResourceQuota `team` allows the namespace { $amounts }.
drill-given-consumer = The pod `batch` runs in that namespace, and requests { $amounts }.
drill-given-limit-range = A LimitRange sets each container's CPU: the default request is `{ $request }`, the default limit `{ $limit }`, and the maximum `{ $max }`.
drill-given-profile = The profile `{ $name }` scores { $resources } by `{ $strategy }`.
drill-given-narrow-profile = The profile `{ $name }` scores { $resources } by `{ $strategy }`. Its `addedAffinity` requires the label `pool={ $pool }`.
drill-given-weighted = `{ $resource }` (weight { $weight })
drill-given-both = { $left } and { $right }
drill-given-replicas = The Deployment `web` has { $count } replicas, one on each node. Its pods have the label `app=web`.
drill-given-budget = A PodDisruptionBudget for the pods with `app=web` has `minAvailable: { $count }`.
drill-given-priorities = The PriorityClasses, with their values: { $classes }.
drill-given-patient-class = The PriorityClass `{ $name }` has the value { $value }, and `preemptionPolicy: Never`.
drill-given-tenants = On `{ $node }`: { $pods }.
drill-given-tenant = a pod of class `{ $class }` that requests `cpu: { $cpus }`
drill-given-next = { $left }; { $right }

## Their questions and goals

drill-ask-running = The manifest is applied. Pick every node that then runs a pod from it.
drill-ask-after = The replicas run where the table shows them. Then someone runs { $commands }. Pick every node that runs a replica in the end.
drill-next-command = { $left }, then { $right }
drill-ask-after-outage = The replicas run where the table shows them. Then `{ $node }` loses power. Pick every other node that runs a replica { $minutes } minutes later.
drill-runs-by = Get the pod running. Set `{ $field }`, and change nothing else.
drill-scheduled = Get the pod running, on a node that the scheduler chooses.
drill-mounts-some-claim = Mount one of the cluster's claims in the container, at any path. Add no other rule, and keep the `nodeSelector`.
drill-mounts-claim = Have it use the claim `{ $claim }`.
drill-claims-size = Have `{ $claim }` ask for `{ $size }Gi`.
drill-uses-up-quota = Have their requests use up all that is left of the quota's { $entries }. Change only their container.
drill-covers = Run a pod on every node where { $where }, and on no other.
drill-requests-cpu = Have each pod request `cpu: { $cpu }`.
drill-stays-for = When a node dies and gets the `unreachable` taint, don't replace its replica for { $seconds } seconds.
drill-replaced-after = Once those { $seconds } seconds are over, have a new replica run on another node. Change only the pod template.
drill-lands-on = Get the pod running on `{ $node }`, by a profile under which that node wins. Keep its container as it is, and add no rule about nodes.
drill-evicts = Someone drains all the nodes at once. Let that evict exactly { $count } of the replicas. Write only the budget.
drill-evicts-scaled = Let it evict exactly { $count } also if `web` has first been scaled to { $replicas } replicas.
drill-respects-cordons = Keep it off the cordoned nodes.
drill-lowest-class = Use the lowest PriorityClass that is enough.
drill-class-too-high = `{ $class }` gets the pod running, but a class with a lower value is enough.
drill-admissions = The pods are created in order, and only those that are let in use the quota:
drill-admitted = `{ $pod }`, for `{ $node }`, finds `{ $used }` CPU in use. It is let in, which makes `{ $total }`.
drill-refused = `{ $pod }`, for `{ $node }`, finds `{ $used }` CPU in use. It is refused: `{ $reason }`

## What was wrong with their manifests

drill-fault-missing-claim = The fault was the `claimName`: `{ $written }` in place of `{ $meant }`. Kubernetes accepts the pod, which then waits for a claim of that name to be made.
drill-fault-missing-class = The fault was the claim's `storageClassName`: `{ $written }` in place of `{ $meant }`. There is no such class, and no volume of it. So the claim got no volume, and the pod waited for it.
drill-fault-disk-elsewhere = The fault was the `nodeSelector`. It asked for zone `{ $written }`, but the pod's volume is in `{ $meant }`. The pod needs no selector for that: the scheduler follows the volume.
drill-fault-claim-too-large = The fault was the claim's size: `{ $written }` in place of `{ $meant }`. No volume is that large, and this class makes no new ones.
drill-fault-other-access-mode = The fault was the claim's access mode: `{ $written }` in place of `{ $meant }`. A volume must offer the mode that the claim asks for, and none of these does.
drill-fault-over-quota = The fault was the request: `{ $written }` in place of `{ $meant }`. The quota counts every replica, so there was not enough left for the later ones.
drill-fault-no-request = The fault was a missing request, `{ $meant }`. The quota counts that resource, so it refuses every pod that doesn't say how much it needs.
drill-fault-limit-counted = The fault was the limit `{ $written }` with no request beside it. The limit became the request, and the quota counted it. With the request `{ $meant }`, this quota doesn't look at the limit.
drill-fault-above-default-limit = The fault was a missing CPU limit. The LimitRange filled in its default, which is below the request of `{ $written }`. A request may not be above its limit.
drill-fault-above-maximum = The fault was the limit `{ $written }`. The LimitRange allows at most `{ $meant }`, however little a container requests.
drill-fault-gate = The fault was the scheduling gate `{ $written }`. The scheduler doesn't look at a pod while it has a gate, and nothing in this cluster would have removed it.
drill-fault-daemon-too-large = The fault was one zero too many: `{ $written }` in place of `{ $meant }`. That didn't fit on the smallest node. A DaemonSet's pod is made for one node, and can't go to another.
drill-fault-unknown-scheduler = The fault was the `schedulerName`: `{ $written }` in place of `{ $meant }`. No profile has that name, so no scheduler looked at the pod.
drill-fault-narrow-profile = The fault was the profile: `{ $written }` in place of `{ $meant }`. They score alike, but `{ $written }` adds a required node affinity to every pod, and no node here meets it.
drill-fault-pinned-to-cordoned = The fault was the line of the `nodeSelector` that names `{ $written }`. That node is cordoned, and the pod could go to no other.
drill-fault-cordoned-pool = The fault was the pool: `{ $written }` in place of `{ $meant }`. Nodes with that label exist, but all of them are cordoned.
drill-fault-equal-priority = The fault was the class: `{ $written }` in place of `{ $meant }`. Even on the best node, a pod of class `{ $written }` had to go, and a pod can't evict its equal.
drill-fault-never-preempts = The fault was the class: `{ $written }` in place of `{ $meant }`. Its value is high, but with `preemptionPolicy: Never` the pod only goes to the front of the queue, and evicts nobody.
