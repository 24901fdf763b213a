## Panes

workbench-lesson = Lesson
workbench-editor = YAML
workbench-nodes = Nodes
workbench-terminal = Terminal
workbench-timeline = Timeline
workbench-why = Reasons
workbench-panes = Panes
workbench-undo = Undo
workbench-redo = Redo
workbench-reset = Reset cluster
workbench-working = Working
workbench-stop = Stop
workbench-copy = Copy the command
workbench-copied = Copied
workbench-copy-blocked = The clipboard is blocked here. Select the command and copy it.
workbench-line = line { $line }
workbench-yes = passes
workbench-no = fails

## Presets

workbench-presets = Choose an example
workbench-preset-ranking = Zone, disk and GPU
workbench-preset-zones = Three zones, two workloads
    .hint = Dashed pods are a preview. Apply the file, then run `kubectl drain a1` or power a node off and let time pass.
workbench-preset-pending = Pending until labelled
    .hint = Apply the file and read `kubectl describe pod`. Then give node1 the label that the pod waits for.
workbench-preset-neighbours = Pod affinity and taints
    .hint = `nginx2` follows `nginx1` into its `test1` domain. Turn `podAffinity` into `podAntiAffinity` and watch it leave.
workbench-preset-packing = Pack or spread
    .hint = Open Scheduler and choose Pack. The Job's pods move together. `web` stays spread until you turn the weight of `PodTopologySpread` off.
workbench-preset-disk = A disk ties a pod to a zone
    .hint = Apply the file, then run `kubectl drain a1`. Zone b has room, but the disk stays in zone a, so the new pod waits.
workbench-preset-exam = Exam lab: blue and red
    .hint = Start in the terminal: `kubectl create deployment blue --image=nginx --replicas=3`
workbench-preset-workers = Ten workers and a nodeSelector
    .hint = No node has an SSD yet. Type `ssd` into the `disktype` cell of worker07.
workbench-preset-empty = Empty: no nodes, no files
    .hint = Add a node with the button below, or import your own.

## The editor

workbench-files = Files
workbench-new-file = New file
workbench-file-name = File name
workbench-file-name-taken = Another file has that name.
workbench-file-name-path = A file's name can't begin or end with `/`, or have `.`, `..` or `~` for a folder.
workbench-rename-file = Rename { $file }
workbench-open-file = Open { $file }
workbench-graded = graded
workbench-not-graded = Only `{ $file }` is graded. This file is yours to try things in.
workbench-delete-file = Delete { $file }
workbench-apply = Apply
    .hint = Runs kubectl apply on this file (Ctrl+Enter)
workbench-replace = Replace
    .hint = These fields can't be changed in place, so this runs: { $command } (Ctrl+Enter)
workbench-save = Save
    .hint = Sends the change to the cluster and closes the file (Ctrl+Enter)
workbench-configure = Configure
    .hint = Restarts the scheduler with this file: { $command } (Ctrl+Enter)
workbench-configure-idle = No pod is waiting for a node, so this configuration would move nothing.
    .hint = It counts for the pods that are made after the scheduler starts with it. To see its effect, press Configure, then open a file with workloads.
workbench-configure-no-pods = Only the open file is previewed, and this one has no pods.
    .hint = To see the effect of an edit here, press Configure, then go back to your workloads' file.
workbench-configure-spared = `{ $edited }` has your own text, so the configuration that runs now is in `{ $file }`.
workbench-discard = Discard
workbench-editor-of = YAML editor: { $file }
workbench-editor-keys = To leave the editor, press Escape and then Tab.
workbench-completions = Completions
workbench-problems = Problems

## The terminal, the timeline and the clock

workbench-terminal-greeting = Type a command such as `kubectl get pods -o wide`. Tab completes, and ↑ recalls.
workbench-terminal-output = Terminal output
workbench-terminal-input = Command
workbench-paste = That is a manifest, and not a command.
workbench-paste-take = Open it in the editor
workbench-timeline-start = The starting cluster
workbench-timeline-empty = Each change to the cluster appears here, to go back to.
workbench-step-add = Add { $name }
workbench-step-rename = Rename { $name } to { $what }
workbench-step-remove = Remove { $name }
workbench-step-label = Label { $name } with `{ $what }`
workbench-step-unlabel = Take the label `{ $what }` from { $name }
workbench-step-taint = Taint { $name } with `{ $what }`
workbench-step-untaint = Take the taint `{ $what }` from { $name }
workbench-step-cordon = Cordon { $name }
workbench-step-uncordon = Uncordon { $name }
workbench-step-poweroff = Power { $name } off
workbench-step-poweron = Power { $name } on
workbench-step-cpu = Set the CPU of { $name } to { $what }
workbench-step-memory = Set the memory of { $name } to { $what }
workbench-step-apply = Apply `{ $name }`
workbench-step-replace = Delete objects, and apply `{ $name }`
workbench-step-save = Save `{ $name }`
workbench-step-tune = Change the scheduler's configuration
workbench-step-configure = Restart the scheduler with `{ $name }`
workbench-step-unconfigure = Restart the scheduler with its defaults
workbench-step-wait = Let { $name } pass
workbench-clock = The cluster's clock
workbench-clock-ten = +10 s
workbench-clock-minute = +1 min
workbench-clock-next = Skip { $time }

## The nodes

workbench-layout = View
workbench-table = Table
workbench-map = Map
workbench-pod = The pod to explain
workbench-preview = preview
workbench-preview-about = A dry run: what the cluster would be like if you applied the file as it now stands.
workbench-stale = last valid YAML
workbench-broken = YAML has errors
workbench-showing = What the nodes show
workbench-live = live
workbench-live-about = The cluster as it is.
workbench-unapplied = This is the cluster as it is. Your changes to `{ $file }` haven't been applied.
workbench-pod-gone = gone
workbench-no-such-node = { $node }: no such node
workbench-node-count = { $count ->
    [one] 1 node
    *[other] { $count } nodes
    }
workbench-no-nodes = There is no node to show.
workbench-filter = Name or label
workbench-by-name = Sort by name
workbench-by-verdict = Best first
workbench-add-node = Node
workbench-add-label = Label
workbench-label-key = Label key
workbench-label-key-invalid = That can't be a label's key. A key has letters, digits, `-`, `_` and `.`, begins and ends with a letter or a digit, and has at most 63 characters. A prefix such as `example.com/` may come first.
workbench-label-help = Enter saves. Leave it blank to remove the label, or type `""` for an empty value.
workbench-unfold = { $count ->
    [one] 1 more label
    *[other] { $count } more labels
    }
workbench-fold = Fewer labels
workbench-copy-node = Copy
workbench-remove-node = Remove
workbench-power-off = Power off
workbench-power-on = Power on
workbench-off = off
workbench-cordon = Cordon { $node }
workbench-cordoned = cordoned
workbench-pick = Pick { $node }
workbench-picked = picked
workbench-picked-wrongly = picked by mistake
workbench-not-picked = not picked
workbench-absent = none
workbench-column-pick = Pick
workbench-column-name = Node
workbench-column-taints = Taints
workbench-column-cpu = CPU
workbench-column-memory = Memory
workbench-column-cordon = Cordon
workbench-column-pods = Pods
workbench-column-verdict = Verdict
workbench-column-verdict-then = Verdict when placed
workbench-fits = fits
workbench-chosen = chosen
workbench-tied = tied
workbench-sampled = a real scheduler scores only { $count } nodes
workbench-not-considered = added later
workbench-made-for = `{ $pod }` was made for `{ $node }`
workbench-not-judged = not looked at
workbench-too-large = There are too many rules or taints here for Podplace to show each node's verdict.
workbench-taints-of = Taints of { $node }
workbench-taints-about = A taint keeps away the pods that don't tolerate it. `NoExecute` also evicts those that are already there.
workbench-taint-key = Key
workbench-taint-value = Value (optional)
workbench-taint-effect = Effect
workbench-taint-add = Add taint
workbench-taint-remove = Remove { $taint }
workbench-node-name-taken = Another node has that name.
workbench-taint-invalid = A taint's key and value have letters, digits, `-`, `_` and `.`, and begin and end with a letter or a digit.
    .hint = Each has a field of its own, so leave out `=` and `:`.
workbench-map-grouping = Group by
workbench-map-ungrouped = nothing
workbench-map-more = Show more nodes ({ $count } left)
workbench-map-tray = { $count ->
    [0] No pod is Pending
    *[other] Pending: { $count }
    }
workbench-map-ghost = { $pod } (preview)
workbench-map-stranded = On a node that is gone: { $count }
workbench-map-countdown = { $time } left

## Disks

workbench-disks = Disks
workbench-disks-some-node = Disks that only some nodes reach
workbench-disks-every-node = Disks that every node reaches
workbench-disks-no-node = Disks that no node reaches
workbench-disk-free = free
workbench-disk-unavailable = not available
workbench-disk-bound = bound to `{ $claim }`
workbench-disk-kept = kept for `{ $claim }`
workbench-disk-released = released by `{ $claim }`
workbench-disk-own = this pod's
workbench-disk-blamed = a refusal rests on it
workbench-claim = claim
workbench-claims = Claims with no volume
workbench-claim-waits = has no volume yet
workbench-claim-lost = has lost its volume
workbench-claim-missing = not found
workbench-attached = { $used } of { $limit ->
    [one] 1 disk
    *[other] { $limit } disks
    } attached
workbench-attached-before = had { $used } of { $limit ->
    [one] 1 disk
    *[other] { $limit } disks
    } attached

## A workload whose pods are refused

workbench-missing = `{ $workload }` is missing { $wanted ->
    [one] its pod
    *[other] { $missing } of its { $wanted } pods
    }: { $why }.
workbench-missing-next = `{ $workload }` can't make its next pod: { $why }.
workbench-missing-quota = refused by the ResourceQuota `{ $name }`
workbench-missing-limit-range = refused by the LimitRange `{ $name }`
workbench-missing-no-runtime-class = there is no RuntimeClass `{ $name }`
workbench-missing-runtime-class = its template contradicts the RuntimeClass `{ $name }`
workbench-missing-other = its last try to make one failed
workbench-missing-more = { $count ->
    [one] One more workload
    *[other] { $count } more workloads
    } can't make pods either.
workbench-missing-badge = no pod made
workbench-missing-tray = Not created
workbench-missing-steps = There are no steps, because no pod was made for the scheduler to place.

## The Scheduler panel

workbench-scheduler = Scheduler
workbench-scheduler-profile = Profile
workbench-scheduler-places = `{ $pod }` uses `{ $name }`.
workbench-scheduler-none-places = `{ $pod }` asks for `{ $name }`, and the scheduler has no such profile.
workbench-scheduler-bypassed = `{ $pod }` has a `nodeName`, so no profile places it.
workbench-scheduler-use = Use this one for `{ $pod }`
workbench-scheduler-strategy = Strategy
workbench-scheduler-LeastAllocated = Spread
    .hint = `LeastAllocated`: an emptier node gets more points.
workbench-scheduler-MostAllocated = Pack
    .hint = `MostAllocated`: a fuller node gets more points.
workbench-scheduler-RequestedToCapacityRatio = Curve
    .hint = `RequestedToCapacityRatio`: how full a node is gives a score from 0 to 10: { $points }.
workbench-scheduler-no-strategy = The strategy counts for nothing while `NodeResourcesFit` is off.
workbench-scheduler-weights = Weights of the plugins' scores
workbench-scheduler-off = off
workbench-scheduler-reset = Defaults
    .hint = Gives this profile Kubernetes' own settings. Other profiles stay as they are.
workbench-scheduler-open = Open as YAML
workbench-scheduler-file-previewed = The nodes show a preview of `{ $file }`. These settings are those of the scheduler that runs now.
workbench-scheduler-placed = `{ $pod }` already has its node, and the scheduler never moves a pod.
    .hint = These settings count only for new pods. To see them at work, delete pods and have them made again.
workbench-scheduler-again = Delete { $names }, and preview again
workbench-scheduler-outweighed = `{ $fuller }` is fuller, yet `{ $pod }` gets `{ $node }`, which has { $points } more points from `{ $plugin }`.
    .hint = To pack it too, lower that weight, or raise that of `NodeResourcesFit`.

## The reasons

workbench-no-pod = There is no pod. Once there is, the reasons for its place appear here.
workbench-why-chosen = Why { $node }
workbench-why-bypassed = How the scheduler sees { $node }
workbench-why-tied = { $node } is just as good
workbench-why-feasible = { $node } fits, but wasn't chosen
workbench-why-refused = Why not { $node }
workbench-tie = { $count } nodes tie: { $nodes }. Real Kubernetes picks one at random; Podplace takes the first by name.
workbench-restored = This pod was already on { $node } when the cluster was loaded. The verdicts show how it would be judged now.
workbench-node-gone = This pod is bound to `{ $node }`, and there is no such node.
    .hint = Kubernetes never moves a pod. It deletes this one in { $time }, unless a node of that name appears.
workbench-as-it-stood = Nodes have changed since this pod was placed, at { $time }. The verdicts are as things stood then: a placed pod isn't scheduled again.
workbench-pods-have-left = Other pods have left since this one was placed, at { $time }. The verdicts are as things stood then, when they were still there.
workbench-reconfigured = The scheduler's configuration has changed since this pod was placed. The verdicts are those of the configuration of that time.
workbench-countdown = Its `tolerationSeconds` run out in { $time }, and then it is evicted.
workbench-nothing-against = { $count ->
    [0] It is the only node that passes every filter.
    [one] It passes every filter, and so does one other. The plugins' scores decide among them.
    *[other] It passes every filter, and so do { $count } others. The plugins' scores decide among them.
    }
workbench-passed = Rules that this node meets
workbench-selector = Required by nodeSelector
workbench-required = Required
workbench-preferred = Preferred
workbench-preferred-moot = Preferred (a refused node is never scored)
workbench-points = Sum of weights
workbench-and = AND
workbench-or = OR
workbench-score-all = Every plugin's score: { $total } in all
workbench-score-plugin = Plugin
workbench-score-raw = Raw
workbench-score-normalized = 0 to 100
workbench-score-weight = Weight
workbench-score-total = Total
workbench-score-about = Each plugin's raw score is scaled to between 0 and 100, then weighted. The highest total wins.
workbench-fixes = What you could change
workbench-fixes-for = What would let it onto { $node }
workbench-fix-edit = Edit the file
workbench-fix-run = Run it

## The cheat sheet

workbench-sheet = Cheat sheet
workbench-sheet-operators = Operators
workbench-sheet-in = The label has one of the `values`.
workbench-sheet-not-in = The label has none of the `values`, or is absent.
workbench-sheet-exists = The label is there, whatever its value: `gpu=no` counts too.
workbench-sheet-does-not-exist = The label is absent.
workbench-sheet-gt-lt = The label is an integer above, or below, the one quoted value. For node affinity only.
workbench-sheet-effects = Effects of a taint, on pods that don't tolerate it
workbench-sheet-no-schedule = New pods aren't scheduled there. Running pods stay.
workbench-sheet-prefer-no-schedule = The node scores lower, and can still be chosen.
workbench-sheet-no-execute = New pods aren't scheduled there, and running pods are evicted. A toleration with `tolerationSeconds` delays that.
workbench-sheet-shapes = Fields, under a Pod's `spec` or a workload's `spec.template.spec`
workbench-sheet-node-selector = Only on nodes that have all of these labels:
workbench-sheet-required = One term must match, and within a term every expression:
workbench-sheet-preferred = Each matching term adds its `weight`, from 1 to 100:
workbench-sheet-pod-required = Never in a domain with a matching pod (`podAffinity`: only there):
workbench-sheet-pod-preferred = Rather in a domain with a matching pod (`podAntiAffinity`: rather not):
workbench-sheet-tolerations = Tolerate a taint. It permits the node, and doesn't attract the pod:
workbench-sheet-spread = Keep the domains within `maxSkew` pods of each other:
workbench-sheet-claim = Mount a claim. The pod then goes only where the claim's volume can be reached:
workbench-sheet-scheduler-name = Have another profile of the scheduler place the pod:
workbench-sheet-commands = Commands for disks, quotas and the scheduler
workbench-sheet-get-volumes = Lists the claims and the volumes, and which is bound to which.
workbench-sheet-describe-claim = Its events say why a claim is Pending.
workbench-sheet-describe-quota = Shows what the namespace may use, and what it uses.
workbench-sheet-configure = Restarts the scheduler with the KubeSchedulerConfiguration in that file. With no flag, it goes back to its defaults.
workbench-sheet-keys = Keys
workbench-sheet-key-apply = Apply the open file. On a Mac, use ⌘ here and for the quick fix.
workbench-sheet-key-complete = Complete a field, an operator or a label.
workbench-sheet-key-fix = Apply the nearest quick fix.
workbench-sheet-key-leave = Leave the editor or the terminal.
workbench-sheet-key-table = Move in the node table, and edit a cell. Delete removes a label.
