import-manifests = Kubernetes objects in YAML or JSON
import-exported = Manifests that Podplace exported for `kubectl apply`. They don't say where the pods were, so the pods are scheduled afresh and may land elsewhere. A snapshot gives the same cluster.
import-snapshot = A Podplace snapshot: the cluster as it was, with every pod in its place
import-table = The output of `kubectl get nodes`
import-sheet = A sheet with a row for each node and a column for each label
import-nodes = { $count } { $count ->
    [one] node
   *[other] nodes
}
import-pods = { $count } { $count ->
    [one] pod
   *[other] pods
}
import-unbound = { $count } of them with no node yet
import-workloads = { $count } { $count ->
    [one] workload
   *[other] workloads
}
import-others = { $count } other { $count ->
    [one] object
   *[other] objects
}
import-slimmed = { $count ->
    [one] 1 object keeps
   *[other] { $count } objects keep
} only what decides where pods run. Environment variables, commands, machines' addresses and IDs, and the data of Secrets and ConfigMaps are dropped.
import-kept-whole = Kept whole, with any passwords in `env` and `args`: { $text }. Only what shows a sign of coming from a cluster is cut down.
import-missing-storage = The dump names storage that is not in this text: { $text }. Unless another file has it, a pod that needs it can't be scheduled here, and the reason shown may not be the real one. Import `kubectl get pvc,pv,sc,csinode -A -o yaml` as well.
import-cpu = Where a node's CPU is not given, it is `{ $text }`.
import-memory = Where a node's memory is not given, it is `{ $text }`.
import-missing-unit = A memory of `{ $bytes }` is { $bytes } bytes; did you mean `{ $meant }`?
import-no-taints = No taints are listed, so your nodes may have some that are missing here. `kubectl get nodes,pods -A -o yaml` has them, with capacity and the pods that use it.
import-control-plane = A control-plane node usually has the taint `node-role.kubernetes.io/control-plane:NoSchedule`. Add it if yours does: { $text }.
import-not-ready = A node that is not Ready is given the taint `node.kubernetes.io/not-ready`: { $text }.
import-no-labels = A node listed without labels has only its host name and roles. Add `--show-labels` to the command to get the rest.
import-hostname = Each node's `kubernetes.io/hostname` label is its name.
import-wrapped = Lines that the terminal wrapped were joined again.
import-column-is-label = The column `{ $column }` is a label. For a node's capacity, head it `({ $column })`.
import-column-is-no-taint = The column `{ $column }` is a label. For taints, head it `(taints)`.
import-capital-heading = The label key `{ $column }` keeps its capitals. A selector in lower case won't match it.
import-capital-boolean = `{ $value }` under `{ $column }` is kept as written. Spreadsheets capitalise `true` and `false`, and a selector in lower case won't match them.
import-mixed-case = `{ $column }` has `{ $value }` and the same word in lower case. They are two different label values.
import-decimal-point = `{ $value }` under `{ $column }` is kept with its decimal point. It doesn't equal the whole number, and `Gt` and `Lt` never match it.
import-scientific = `{ $value }` is a number in a spreadsheet's scientific notation, which may have lost digits.
    .hint = Format the column as text, and write the number out.
import-finished = { $count } { $count ->
    [one] pod has finished and takes
   *[other] pods have finished and take
} no room.
import-more-like-it = { $text } (And { $count } more like it.)
import-line = Line { $line }: { $text }
import-empty = There is nothing to import: the text is empty, or has no objects.
    .hint = Check that the command found something. Without `-A`, kubectl looks in one namespace.
import-unrecognised = This was not recognised. Podplace reads Kubernetes YAML or JSON, the output of `kubectl get nodes`, and a sheet with a `name` or `node` heading near its top.
    .hint = Save a spreadsheet as CSV, with a header like `name,zone,disktype`.
import-no-nodes = There is a header, and no node under it.
import-too-many-nodes = There are more nodes than the limit of { $limit }.
    .hint = Pick some with `-l`.
import-too-many-pods = There are more pods than the limit of { $limit }.
    .hint = Leave out finished ones with `--field-selector status.phase!=Succeeded,status.phase!=Failed`, or dump fewer namespaces.
import-not-a-node = This can't be read as a row of `kubectl get nodes`.
    .hint = Remove it. If the terminal wrapped the table, send the output to a file instead.
import-other-table = This table doesn't have the usual columns of `kubectl get nodes`.
    .hint = Pods need their whole manifests: `kubectl get nodes,pods -A -o yaml`.
import-no-name = This row has no node name.
    .hint = Give it one, or remove it if it is not a node.
import-name = `{ $value }` is not a valid node name.
    .hint = Use lower-case letters, digits, `-` and `.`. Remove a row that is not a node, such as a total.
import-repeated-node = The node `{ $value }` is listed twice.
    .hint = Keep one row for it.
import-label-value = `{ $value }` is not a valid value for the label `{ $key }`.
    .hint = A value has up to 63 ASCII letters, digits, `-`, `_` and `.`, with a letter or digit at each end. For no label, leave the cell empty.
import-not-a-label = `{ $value }` is not a label of the form `key=value`.
    .hint = The line may have been cut short. Send the output to a file instead.
import-repeated-column = Two columns are headed `{ $value }`.
    .hint = A node has one value for each label.
import-unknown-column = The heading `{ $value }` is not a valid label key.
    .hint = Use ASCII letters, digits, `-`, `_` and `.`, like `disktype`. The other headings are `(cpu)`, `(memory)`, `(pods)`, another resource such as `(nvidia.com/gpu)`, `(taints)`, `(cordoned)` and `(images)`.
import-stray-cell = `{ $value }` stands in a column that has no heading.
    .hint = Give the column a label key, or look for an extra separator in this row.
import-negative = A node's capacity can't be negative, as `{ $value }` is.
import-fraction = `{ $value }` is not a whole number, as a count of pods or devices must be.
import-image = `{ $value }` is not an image with its size.
    .hint = Write each as `190Mi=nginx:1.27`, with spaces between them.
import-taint = `{ $value }` is not a valid taint, or repeats one.
    .hint = Write each as `key=value:NoSchedule`, with spaces between them.
import-cordon = `(cordoned)` can't be `{ $value }`.
    .hint = Write `yes`, or leave the cell empty.
import-private = This scenario holds values that may be private
import-private-objects = { $kind } { $names }, in { $files }: { $fields }
import-private-cluster = { $kind } { $names }, in the cluster though no file shows them: { $fields }
import-private-history = { $kind } { $names }, in the history though no file shows them: { $fields }
import-private-file = `{ $file }` looks like a dump or a Secret. It has a YAML error, so its values can't be listed.
import-private-advice = Whoever gets the link or the file can read them. To leave out those in a file, erase them there. For those in the cluster, change or delete the objects that hold them. For those in the history, don't include it.
import-not-exported = { $count ->
    [one] 1 imported object is
   *[other] { $count } imported objects are
} left out of the YAML. An imported object may be incomplete, and applying it could erase settings or data in a real cluster.
import-cut-short = The dump seems to be cut short: it lacks its closing `kind: List`. Nodes and pods may be missing, and the last object may be incomplete.
