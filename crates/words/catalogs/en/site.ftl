## The frame of the site
site-course = Course
site-drills = Drills
site-playground = Playground
site-sections = Sections
site-language = Language
site-theme-light = Switch to the light theme
site-theme-dark = Switch to the dark theme
site-close = Close
site-dismiss = Dismiss
site-reload = Reload
site-undo = Undo
site-loading = Loading…
site-opening-stopped = You stopped it before it had opened
site-opening-is-long = This takes a lot of work to open
site-open-again = Open it again
site-open-anyway = Open it anyway
site-open-anyway-text = That may take long, and use much memory. You can stop it.
site-open-in-tab = Open in a new tab
site-update-ready = A new release of Podplace is ready.
site-not-found = There is no such page
site-not-found-text = The address may be mistyped or cut short.
site-no-exercise = This course has no exercise `{ $id }`.
site-unknown-assigned = The link names something that this course doesn't have: { $ids }.
site-crash-title = Podplace has stopped
site-crash-text = Podplace has met a fault of its own, or has run out of memory.
site-crash-files = Your text is below: copy it before you reload.
site-crash-afresh = Reload without opening the draft
site-crash-leave = Go on without this link or course

## The playground
site-welcome = Where does this pod land, and why?
site-welcome-try = Press Play to watch the scheduler choose a node, or Import to debug your own Pending pod. The answers match Kubernetes 1.34.
site-shared = Shared scenario
site-shared-text = This scenario came from a link. Change it freely: your own playground stays as you left it.
site-example = Live example
site-example-failed = This example's nodes can't be read
site-original = Original
site-link-failed = This link can't be opened
site-link-truncated = The link is cut short.
    .hint = Chat and mail programs often truncate long links. Copy all of it, or ask for the scenario as a file.
site-link-damaged = The link is damaged.
    .hint = Some of it was changed or lost on the way. Ask for it again.
site-link-newer = The link was made by a newer release of Podplace.
    .hint = Reload the page, or open it on a site that has been updated.
site-link-bomb = The link holds more than the limit of { $limit } MiB.
    .hint = Ask for the scenario as a file.

## The course
site-start = Start the course
site-continue = Continue the course
site-on-to-drills = All done. On to the drills
site-passed = Passed
site-passed-of = { $done } of { $total } passed
site-assignment = Assignment
site-exercises = Exercises
site-your-work = Your work
site-your-work-text = Progress and drafts are kept in this browser alone. A file takes them to another.
site-export-progress = Export progress
site-import-progress = Import progress
site-restored = Imported { $passes ->
        [one] 1 pass
       *[other] { $passes } passes
    } and { $drafts ->
        [one] 1 draft or version
       *[other] { $drafts } drafts and versions
    }. Nothing that was here has been replaced.
site-restored-unsaved = The browser would not store all of the file. It lasts until you close this page, so keep the file.
site-other-course = Someone else's course
site-other-course-text = A course is a YAML file. Drop one on this page, or add `?course=URL` to the address.
site-open-course = Open a course
site-course-from = This course comes from `{ $address }`, and has progress of its own.
site-course-from-file = This course comes from a file or a link, and has progress of its own.
site-course-close = Back to the built-in course
site-course-failed = The course can't be opened
site-course-unreachable = Check the address and the network. A file on another site must be served with `Access-Control-Allow-Origin`; otherwise download it and drop it on Podplace.
site-more-problems = And { $count } more.

## An exercise
site-kind-write = Write
site-kind-fix = Fix
site-kind-cluster = Cluster
site-kind-terminal = Terminal
site-kind-predict = Predict
site-exercise-failed = This exercise's cluster can't be opened
site-goal = Goal
site-check-met = Met
site-check-unmet = Not met
site-check-open = To do
site-tally = { $met } of { $total } met
site-counterexample-show = Show that cluster
site-counterexample = This is your answer on another cluster. It is only to look at.
site-counterexample-leave = Back to my work
site-pick-one = Pick one in the node table.
site-pick-many = Tick them in the node table.
site-predict-none = No node
site-predict-check = Check
site-predict-again = Try again
site-hint = Hint
site-hint-number = Hint { $number }
site-solution = Solution
site-solution-use = Put it in the editor
site-solution-run = Run it from the start
site-solution-pick = Pick these and see why
site-reset = Reset
site-why = Why it works
site-myth = A common claim, and false
site-what-if = What if
site-free-play = Free play: your pass is kept, whatever you change.
site-free-play-difference = How this differs from the goal
site-free-play-back = Back to my answer
site-not-saved = Press Save: your change to `{ $file }` isn't in the cluster yet, and the goal is checked there.
site-not-applied = Apply `{ $file }` to have it count. It is only being previewed, and the goal is checked against the cluster.
site-needs-replace = Press Replace: your change to `{ $file }` isn't in the cluster yet. These fields can't be changed in place, so Replace deletes the object and makes it again.
site-not-configured = Run `kube-scheduler --config { $file }` to have it count. It is only being previewed, and the goal is checked against the cluster.
site-earlier-version = The goal is checked on the starting cluster. The one on show has also had an earlier `{ $file }` applied, so it may differ. Undo your commands to see what is graded. The file stays as it is.
site-next = Next
site-finish = Overview

## Drills
site-drills-text = Generated problems that never run out, with answers from the scheduler itself. Predict where a pod can go, write the rules that send it there, or find out why it is Pending. A drill's link always opens the same problem.
site-drill-difficulty = Difficulty
site-drill-solved = { $count } solved
site-drill-next = Another

## Keeping work
site-storage-blocked = This browser blocks storage here, so your work lasts only until you close the page.
site-storage-full = This work doesn't fit in the browser's storage, and will be lost when you close the page.
site-progress-full = The browser's storage is full, so this pass was not saved. Export your progress from the course page to keep it.
site-stored-corrupt = Some saved work can't be read. It has been left in place, and new work is saved beside it.
site-stored-newer = Some work was saved by a newer release of Podplace. It has been left in place, and new work is saved beside it.
site-draft-skipped = Your draft was not opened. It is kept as a version.
site-draft-diverged = This work ends in another cluster than when it was saved, since Podplace or the exercise has changed. Your files and commands are all here.
site-draft-cluster-refused = This work's cluster can't be opened, so its files are shown on the starting cluster. All of it stays stored. { $why }
site-not-replaced = That can't be opened, so your work stays on screen. { $why }
site-kept = What you had on screen is kept as a version.
site-kept-file = What `{ $file }` held is kept in a version.
site-kept-open = Bring it back
site-unstored = Your work can't be kept
site-unstored-text = The browser's storage has no room for the work on screen. If you go on, it is listed under Versions until you close this page, and is then lost. Save it as a file, or delete other versions first.
site-unstored-go-on = Go on anyway
site-versions = Versions
site-versions-about = Whatever would take your work off the screen keeps it here first. So does opening a version.
site-versions-none = There is no version here yet.
site-version-open = Open
site-version-delete = Delete
site-version-deleted = The version is deleted.
site-version-on-screen = on screen
site-version-unstored = lost when this page closes
site-version-commands = { $count ->
        [one] 1 command
       *[other] { $count } commands
    }
site-version-draft = From another tab, or an earlier visit
site-version-reset = Before starting over
site-version-solution = Before the solution was put in
site-version-example = Before an example was chosen
site-version-import = Before an import
site-version-other = Before another version was opened
site-version-new-step = Before a new step took the place of undone ones
site-version-file = Before `{ $file }` was overwritten or removed
site-version-typed-over = Before most of `{ $file }` was typed over
site-version-saved = `{ $file }` as you saved it
site-version-passed = Your answer as it passed
site-version-progress-file = From a progress file
site-save-file = Save as a file
site-scorm-missing = No grade book was found, so your score is not being reported. Open this from your course's page.

## Files
site-file-too-large = `{ $name }` is larger than the limit of { $limit } MiB.
site-file-status = The server answered HTTP { $status } for `{ $name }`.
site-file-unread = `{ $name }` could not be read.
site-file-newer = `{ $name }` was saved by a newer release of Podplace. Nothing was changed.
site-file-damaged = `{ $name }` is damaged or cut short. Nothing was changed.
site-file-not-progress = `{ $name }` is not a Podplace progress file. Nothing was changed.

## Import and export
site-import = Import
site-import-title = Import your cluster
site-import-labels = `kubectl get nodes --show-labels` gives the nodes and their labels.
site-import-dump = This command prints all that Podplace reads:
site-import-sheet = A spreadsheet needs a `name` column, and a column for each label.
site-import-paste = Paste kubectl's output or a table here
site-import-pasted = Pasted text
site-import-pick = Choose files
site-import-drop = or drop them anywhere on the page
site-import-clear = Clear
site-import-private = Nothing leaves your browser.
site-import-reading = Reading…
site-import-understood = Understood
site-import-assumed = Assumed
site-import-more = And { $count } more.
site-import-scenario = A Podplace scenario, with its own cluster and files.
site-import-replaces = It replaces the cluster on screen. The files that you wrote stay.
site-import-joins = It joins the cluster on screen.
site-import-opens = It has no nodes, so it goes to the editor as `{ $name }`.
site-export = Export
site-export-snapshot = Snapshot
site-export-snapshot-text = The cluster alone, with every pod where it is, for Import or `podplace explain`. Not for `kubectl apply`.
site-export-manifests = Manifests
site-export-manifests-text = For `kubectl apply` on a real cluster. The pods are scheduled afresh, and may land elsewhere or wait.
site-export-configuration = kubectl can't apply the scheduler's configuration, so the manifests have it as a comment at their end. Import reads it.
site-export-csv = The node table, for a spreadsheet. It can be imported again, so it has only the labels and taints that Kubernetes accepts.
site-export-scenario = What is on screen: the cluster as it is now, the files and the view. Import opens it in Podplace.
site-scenario-file = Scenario

## Sharing
site-share = Share
site-share-drill = This drill
site-share-exercises = Exercises
site-share-scenario = What is on screen
site-share-scenario-text = The link itself holds the cluster as it is now, the files, and what you are looking at. Without the history it leaves out your commands, the events of objects that are gone, and values that only an old revision still has. Nothing is uploaded, and whoever has the link can read it all.
site-share-too-large = This scenario is too large for a link. Send it as a file, which opens with Import.
site-share-history = Include the history, so that each step can be undone
site-share-history-text = The history also holds what you have since changed or erased, passwords included:
site-share-old-text = An earlier text of `{ $file }`
site-share-history-fits = The cluster has too many objects for a link. The commands that made it would fit: include the history, or send a file.
site-share-chosen = { $count ->
        [one] 1 exercise
       *[other] { $count } exercises
    } chosen
site-share-all = The whole course
site-share-link = Link
site-share-element = Embed in a page
site-share-iframe = Embed where scripts are stripped
site-share-local = Podplace is open from a file, so this link works on this computer alone.
site-share-scorm = For Moodle, Canvas or Blackboard: a SCORM 1.2 package that reports a score for { $count ->
        [one] this exercise
       *[other] these { $count } exercises
    }.
site-share-scorm-make = Make the package
site-share-scorm-failed = The package could not be made. It needs a connection to this site.
site-download-html = Offline copy (one HTML file)
site-download-scorm = Whole course (SCORM)
site-copy = Copy
site-copied = Copied
site-copy-by-hand = Selected: press Ctrl+C or ⌘C
site-import-less = Less will do, and Podplace says where it can't tell:
site-import-describe = `kubectl get nodes,pods -A -o yaml`, one pod's YAML, or `kubectl describe` of pods and nodes.
site-import-message = A message such as `0/5 nodes are available: …`, to have it explained.
site-import-join = Add it to the cluster on screen
site-import-joins-undone = It joins your earlier import as that came. The changes that you have made since are undone, and Redo makes them again.
site-kept-class = Removed. The class as it was is kept in a version.
site-version-reports-removed = Before reports were removed
site-version-reports = { $count ->
    [one] 1 report
    *[other] { $count } reports
    }
