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
