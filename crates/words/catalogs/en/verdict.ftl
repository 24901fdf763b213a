verdict-and = {" and "}
verdict-or = {", or "}
verdict-also = {", "}
verdict-has-value = `{ $key }` is `{ $value }`
verdict-has-empty = `{ $key }` is empty
verdict-has-no-label = no `{ $key }` label
verdict-has-name = its name is `{ $value }`
verdict-empty-term = an empty term
verdict-no-selector = a missing `labelSelector`
verdict-any-labels = an empty selector
verdict-value-or = {" or "}
verdict-next = {". "}
verdict-needs-In = { $has }; needs { $values }
verdict-needs-NotIn = { $has }; needs anything but { $values }
verdict-needs-Exists = { $has }; needs one, with any value
verdict-needs-DoesNotExist = { $has }; needs no such label
verdict-needs-Gt = { $has }; needs an integer above { $values }
verdict-needs-Lt = { $has }; needs an integer below { $values }
verdict-no-other-term = { $text }. No other term matches either

verdict-cordoned = The node is cordoned, so it takes no new pods.
    .short = cordoned; takes no new pods
verdict-other-node = The pod names `{ $node }` in `nodeName`.
    .short = the pod names `{ $node }`
verdict-taint = The pod doesn't tolerate the taint `{ $taint }`.
    .short = has the taint `{ $taint }`; needs a toleration
verdict-taint-near-miss = A toleration has the key of the taint `{ $taint }`, but not its value or its effect.
    .hint = `operator: Exists` matches any value, and leaving out `effect` matches any effect.
    .short = has the taint `{ $taint }`; needs a toleration with that value and effect
verdict-node-selector = `nodeSelector` asks for { $wanted }. Here: { $has }.
verdict-node-affinity = Node affinity requires { $wanted }. Here: { $has }.
verdict-empty-terms = The required terms are empty, and an empty term matches no node.
    .short = empty term
verdict-host-port = Host port { $port } is held by `{ $pod }`.
    .short = `{ $pod }` holds port { $port }; needs it free
verdict-too-many-pods = The node is full: it takes at most { $total } pods.
    .short = is at its limit of { $total } pods
verdict-too-small = The pod requests { $requested } `{ $resource }`, and the whole node offers { $total }.
    .short = has { $total } `{ $resource }` in all; needs { $requested }
verdict-insufficient = The pod requests { $requested } `{ $resource }`, and other pods' requests leave { $free } of { $total }.
    .hint = The scheduler counts requests, not what pods really use.
    .short = has { $free } `{ $resource }` free; needs { $requested }
verdict-spread-key = The pod is spread over `{ $key }`, and the node has no such label.
    .short = no `{ $key }` label; needs one to be counted
verdict-skew = Matching pods in `{ $key }={ $domain }` would number { $count }, against { $least } in the emptiest domain. `maxSkew` allows a gap of { $skew }.
    .short = `{ $domain }` would have { $count }, the emptiest { $least }; needs a gap of { $skew } at most
verdict-few-domains = There are fewer domains than `minDomains`, so each may hold at most { $skew }. Matching pods in `{ $key }={ $domain }` would number { $count }.
    .short = `{ $domain }` would have { $count }; with too few domains, needs { $skew } at most
verdict-affinity-key = Pod affinity goes by `{ $key }`. The node has no such label, so it is near no pod.
    .short = no `{ $key }` label; needs one to be near any pod
verdict-no-companion = Pod affinity asks for a pod matching { $pods }, and finds none that counts in `{ $key }={ $domain }`.
    .hint = A term looks in the pod's own namespace unless it names others, and one pod must match all the required terms.
    .short = no pod that counts in `{ $domain }`; needs one with { $pods }
verdict-avoids = The pod's anti-affinity keeps it from `{ $pod }`, which is in `{ $key }={ $domain }`.
    .short = `{ $pod }` is in `{ $domain }`; needs to be apart from it
verdict-avoided-by = `{ $pod }` is in `{ $key }={ $domain }`, and its anti-affinity keeps this pod out.
    .short = `{ $pod }` is in `{ $domain }`, and needs this pod to stay away

verdict-passed-tolerated = The pod tolerates the taint `{ $taint }`.
verdict-passed-within-skew = Matching pods in `{ $key }={ $domain }` would number { $count }, against { $least } in the emptiest domain. That is within a `maxSkew` of { $skew }.
verdict-passed-few-domains = There are fewer domains than `minDomains`, so each may hold at most { $skew }. Matching pods in `{ $key }={ $domain }` would number { $count }, which is within that.
verdict-passed-companion = `{ $key }={ $domain }` holds `{ $pod }`, which the pod's affinity asks for.
verdict-passed-first = No domain holds a pod that matches the affinity yet. This pod matches its own rule, so it may start the group in any of them.
verdict-passed-nobody = `{ $key }={ $domain }` holds no pod that the anti-affinity avoids.
verdict-passed-no-domain = The node has no `{ $key }` label, so it is in no domain and anti-affinity can't rule it out.

verdict-term-pods = pods matching { $pods } in the same `{ $key }`: { $count }
verdict-term-wanted = `{ $pod }` wants this pod in its `{ $key }`
verdict-term-unwanted = `{ $pod }` would rather not share its `{ $key }`

verdict-plugin-TaintToleration = fewer untolerated `PreferNoSchedule` taints
verdict-plugin-NodeAffinity = preferred node affinity
verdict-plugin-NodeResourcesFit = more CPU and memory left free
verdict-plugin-PodTopologySpread = fewer pods of the same group nearby
verdict-plugin-InterPodAffinity = preferences between pods
verdict-plugin-NodeResourcesBalancedAllocation = CPU and memory equally full
verdict-plugin-ImageLocality = images already on the node
