cause-plugin-not-found = No node offers `{ $resource }`. Podplace sees no DaemonSet that looks like a device plugin for it.
    .hint = A node offers a device only while that plugin runs on it. Check that a node has the hardware, and look for the plugin with `kubectl get daemonsets -A`.
cause-plugin-has-no-node = No node offers `{ $resource }`. By its name or image, `{ $plugin }` seems to be the device plugin for it, and it has no pod on any node.
    .hint = No label or taint of a node speaks of such a device, so the cluster may need a node that has one.
cause-plugin-has-no-pod = No node offers `{ $resource }`. By its name or image, `{ $plugin }` seems to be the device plugin for it, and it has no pod on any node.
    .hint = A node offers a device only while the plugin runs on it. By its labels or taints, { $node } seems to have the device.
cause-plugin-not-on-node = No node offers `{ $resource }`. By its name or image, `{ $plugin }` seems to be the device plugin for it, and it has no pod on { $node }.
    .hint = A node offers a device only while the plugin runs on it. By its labels or taints, { $node } seems to have the device.
cause-plugin-not-ready = No node offers `{ $resource }`. By its name or image, `{ $plugin }` seems to be the device plugin for it, and its pod `{ $pod }` is not ready.
    .hint = Mend that pod first: `kubectl describe pod { $pod } -n { $namespace }`.
cause-plugin-ready = No node offers `{ $resource }`. By its name or image, `{ $plugin }` seems to be the device plugin for it, and its pod `{ $pod }` is ready.
    .hint = The node may lack the hardware or its driver. Read `kubectl logs { $pod } -n { $namespace }`.
cause-daemon-kept-off = `{ $daemon }` doesn't tolerate the taint `{ $taint }` of { $node }, though it has a toleration with that key.
    .hint = If the plugin waits for a label or a driver that this DaemonSet puts on the node, correct that toleration first.
cause-no-network-plugin = { $nodes } { $count ->
        [one] is
       *[other] are
    } not ready, for want of a working network plugin.
    .hint = Install the network plugin (CNI), or see why its pod isn't running there.
cause-not-ready = { $nodes } { $count ->
        [one] has
       *[other] have
    } the taint that marks a node as not ready.
    .hint = Check the kubelet, the container runtime and the network plugin.
cause-unreachable = { $nodes } { $count ->
        [one] has
       *[other] have
    } the taint that marks a node whose kubelet has stopped reporting.
    .hint = Check that the machine is on, and that its kubelet runs and can reach the API server.
cause-memory-pressure = { $nodes } { $count ->
        [one] has
       *[other] have
    } the taint that marks a node as short of memory.
    .hint = Find what uses the memory, and stop or limit it.
cause-disk-pressure = { $nodes } { $count ->
        [one] has
       *[other] have
    } the taint that marks a node as short of disk space.
    .hint = Free some space, as by removing old images and logs, or enlarge the disk.
cause-pid-pressure = { $nodes } { $count ->
        [one] has
       *[other] have
    } the taint that marks a node as short of process IDs.
    .hint = Find what starts so many processes, and stop or limit it.
cause-network-unavailable = { $nodes } { $count ->
        [one] has
       *[other] have
    } the taint that marks a node whose network is not set up.
    .hint = Check the network plugin, and the cloud's routes.
cause-with-message = { $cause } The `{ $condition }` condition says: `{ $message }`.
cause-and-nothing-else = { $cause } Nothing else keeps the pod away.
cause-mend-the-node = Mend the node, and Kubernetes removes the taint. A toleration would only send the pod to a node that is unwell. { $advice } Start with `kubectl describe node { $node }`.
cause-in-transit = The taint `{ $taint }` on { $nodes } marks a node that is still starting, or is being taken out of use.
    .hint = Don't tolerate it or remove it. If it lasts, look at the component that put it there.
cause-no-such-class = The claim `{ $claim }` asks for the StorageClass `{ $class }`, and Podplace sees none of that name.
    .hint = { $known }
cause-no-default-class = The claim `{ $claim }` names no StorageClass, and Podplace sees no default one. So nothing makes a volume for it.
    .hint = { $known }
cause-classes = The classes are { $classes }.
cause-no-classes = It sees no class at all. If `kubectl get storageclass` lists none either, install a storage driver with a class, or create a volume by hand.
cause-tied-to-disk = The disk of the claim `{ $claim }` can be reached only from { $nodes }.
    .hint = Room on any other node doesn't help, because the disk can't follow the pod.
cause-disk-out-of-reach = None of these nodes can reach the disk of the claim `{ $claim }`.
    .hint = The pod needs a node where the disk is. Relabelling a node would not move the disk.
cause-tied-to-node = The DaemonSet made this pod for { $node }, and that node has no room for it.
    .hint = Room on another node, or a new node, doesn't help this pod.
cause-old-holds-port = The host port { $port } on { $node } is held by `{ $pod }`, a pod of the same workload from before the rollout.
    .hint = The new pod would fit once that one has gone. A rolling update may keep an old pod until a new one is ready, so each waits for the other.
cause-old-in-the-way = The pod would fit on { $node } but for `{ $pod }`, a pod of the same workload from before the rollout.
    .hint = A rolling update may keep an old pod until a new one is ready, so each waits for the other.
cause-too-large = The pod requests { $requested } of `{ $resource }`, and the largest node offers { $largest } even when it is empty.
    .hint = More nodes of these sizes won't help. Check the amount and its unit, or add a larger node.
cause-leaving = The pod will fit on { $node } once the terminating pods there have gone: { $pods }.
    .hint = That usually takes no longer than their grace period. If one stays, check its finalizers and its node.
cause-plugin-simulated = No node offers `{ $resource }`. By its name or image, `{ $plugin }` seems to be the device plugin for it, and in the simulation it has a pod on { $node }.
    .hint = The simulation can't tell whether the node then offers the device. On a real cluster, look under Allocatable in `kubectl describe node { $node }`.
cause-room-held = { $holders }
    .hint = Check whether one of these pods could ask for less, or run on another node.
cause-holders = Of the pods that Podplace sees on { $node }, the most `{ $resource }` is requested by { $pods }.
cause-holder = `{ $pod }` ({ $amount })
cause-next-holder = {", "}
