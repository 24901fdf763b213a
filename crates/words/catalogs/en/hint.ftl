hint-not-simulated = Podplace doesn't simulate `{ $name }`.
    .hint = `help` and `kubectl --help` list what works here.
hint-awk-subset = Podplace simulates only the everyday part of `awk`: fields, `-F`, `NR`, `NF`, patterns, comparisons and `print`.
    .hint = For example: `{ $text }`
hint-output-instead = `kubectl get` can pick these values itself.
    .hint = Use this as its only output option: `{ $text }`
hint-output-examples = `kubectl get` can pick values itself, with `jsonpath` or `custom-columns`.
    .hint = For example, `{ $path }` prints names, and `{ $columns }` prints a table.
hint-claim-in-use = The claim `{ $text }` stays Terminating while a pod uses it.
    .hint = `kubectl describe pvc { $text }` lists those pods under `Used By`. Once they are deleted, the claim goes too.
hint-volume-in-use = The volume `{ $volume }` stays Terminating while the claim `{ $claim }` is bound to it.
    .hint = Once that claim is gone, the volume goes too.
hint-no-containers = `{ $name }` needs running containers. Podplace places pods, and runs nothing in them.
hint-no-network = Podplace downloads nothing.
    .hint = Open a file with `vi app.yaml`, paste the manifest into it, and apply that.
hint-did-you-mean = Did you mean `{ $text }`?
hint-flag-removed = Older tutorials use `{ $flag }`, but Kubernetes 1.34 no longer has it.
    .hint = Use `{ $instead }`.
hint-in-file = `{ $file }`, line { $line }: { $text }
hint-in-input = Line { $line } of the manifest: { $text }
hint-no-namespace = Make the namespace first, with `kubectl create namespace { $name }`.
hint-no-priority-class = A PriorityClass must exist before a pod names it.
    .hint = `kubectl get priorityclass` lists them, and `kubectl create priorityclass NAME --value=1000` makes one.
hint-already-exists = `kubectl create` only makes new objects.
    .hint = `kubectl apply` also updates those that exist.
hint-other-namespace = There is one of that name in the namespace `{ $text }`.
    .hint = Add `-n { $text }`.
hint-generated-name = A workload's pods get generated names, which differ from a tutorial's. One of them here is `{ $text }`.
    .hint = `kubectl get pods` lists them.
hint-no-files = There are no files yet.
    .hint = `vi pod.yaml` makes one.
hint-other-files = Files here include { $text }.
    .hint = `ls` lists them all, and `vi` with a new name makes one.
hint-typographic = The command contains `{ $text }`, which a shell takes for an ordinary letter.
    .hint = Web pages often turn quotes and `--` into such characters. Type them again.
hint-nothing-to-sort-by = The objects exist, but none has the field `{ $name }`, and kubectl then lists none of them.
hint-quotes = Put an argument with spaces or parentheses in quotes, as in `-l 'zone in (east,west)'`.
hint-overwrite = Add `--overwrite` to replace the value that is there.
hint-taint-syntax = Add a taint with `kubectl taint node NAME key=value:NoSchedule`, and remove it with `key:NoSchedule-` or `key-`.
    .hint = The effect is `NoSchedule`, `PreferNoSchedule` or `NoExecute`.
hint-patch-path = The patch could not be applied at `{ $name }`.
    .hint = A JSON patch makes no missing parent, and removes only what exists. Add the whole field, or use `--type=merge`.
hint-immutable = This field can't change once the object exists.
    .hint = `{ $text }` deletes the object and creates it anew.
hint-immutable-claim = This field can't change once the object exists.
    .hint = `{ $text }` deletes every object of the file and creates it anew. Take care: deleting a Bound claim usually deletes its disk and the data on it.
hint-drain-needs = `{ $node }` is cordoned, and none of its pods was evicted.
    .hint = To go on, add `{ $flags }`.
hint-drain-would-need = This was a dry run, so nothing has changed. A real drain of `{ $node }` would be refused too.
    .hint = To go on, add `{ $flags }`.
hint-for-ever = Nothing that is still to come would end this wait. Real kubectl would go on until you pressed Ctrl+C.
hint-still-changing = The cluster is still changing, so Podplace can't tell whether this wait would end.
    .hint = Run the command again to wait longer.
hint-stuck-on-pod = `{ $name }` is Pending.
    .hint = `{ $command }` says why.
hint-stuck-on-budget = The PodDisruptionBudget `{ $text }` allows no more evictions.
    .hint = Get more of its pods running on other nodes, or loosen the budget.
hint-stuck-on-node = `{ $text }` is switched off, so its pods can neither start nor finish terminating.
    .hint = Run `poweron { $text }`, or delete the pod with `--force`.
hint-watch-ended = The watch has ended, as nothing more happens by itself within its ten minutes.
hint-save-to-apply = The object is in `{ $text }`, in Podplace's own editor. Change it there, and press Save.
    .hint = That editor isn't vi, so there is no `i` and no `:wq`.

hint-over-budget = Podplace stopped this command line, and nothing has changed.
hint-interrupted = You stopped this command line, and nothing has changed.
    .hint = Press ↑ to bring it back.

hint-still-editing = `{ $text }` is still open, with changes that you haven't saved.
    .hint = Save or discard them. `kubectl edit` then starts from the object as it is.
hint-needs-create = `kubectl apply` finds an object by its name, and this one has only a `generateName`.
    .hint = Give it a `name`, or run `kubectl create -f` on the file, which makes a new object each time.
hint-kubectl-refuses = kubectl refuses this: `{ $text }`
hint-context-damaged = The terminal's saved state (its namespace, variables and open edits) is damaged.
hint-context-newer = A newer version of Podplace saved the terminal's state.
    .hint = Reload the page to get that version.
hint-no-uid = `kubectl edit` knows its object by `metadata.uid`, so it refuses a manifest pasted over the whole text.
    .hint = Undo the paste and add only the lines that you need, or put the manifest in a file of its own and apply that.

hint-not-vi = `{ $file }` has opened in Podplace's own editor, which isn't { $name }.
    .hint = It is saved as you type, so there is no `:wq`.
hint-vi-command = That is how to leave vi, but the editor here isn't vi. It keeps a file as you type. After `kubectl edit`, the change reaches the cluster only when you press Save.
hint-awaited-closer = Type the closing `{ $text }`, or press Ctrl-C to drop the command.
hint-awaited-backtick = Type the closing backtick, or press Ctrl-C to drop the command.
hint-awaited-here-document = End the text with `{ $text }` on a line of its own, or press Ctrl-C to drop it.
hint-awaited-continuation = Type the rest of the command, or press Ctrl-C to drop it.
hint-awaited-command = Type the command that follows `{ $text }`, or press Ctrl-C to drop the line.
hint-placed-only-here = { $others ->
    [0] `{ $name }` has
    [one] `{ $name }` and one more pod have
    *[other] `{ $name }` and { $others } more pods have
    } a node only in this simulation, and not in the cluster that you imported.
    .hint = The report says why Podplace is unsure.
