//! What a command leaves behind: its status, its text, and what Podplace adds of its own.

use std::collections::BTreeMap;

use budget::{Exceeded, price};
use cluster::{Key, Notice};
use manifest::{Note, Problem};

/// For one command line. A loop can earn a different one at each turn.
const MOST_HINTS: usize = 50;

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// What it took of its budget.
    pub steps: u64,
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
    /// Podplace's own remarks. Show them apart from the text above, which is what a real terminal prints.
    pub hints: Vec<Hint>,
    pub request: Option<Request>,
    pub inputs: Inputs,
    /// The length of each run of text, in the order of printing.
    runs: Vec<(Stream, usize)>,
}

/// What a command looked at beside the cluster, as it was when the command began.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs {
    /// The files that it asked for without having written them first. `None` is one that was missing.
    pub files: BTreeMap<String, Option<String>>,
    /// The names of all files, if it went through them.
    pub listing: Option<Vec<String>>,
    /// Whether it expanded `$?`.
    pub status: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    Stderr,
}

impl Outcome {
    /// A command line that Podplace has ended, and that has changed nothing.
    pub fn over_budget(exceeded: Exceeded) -> Self {
        let stderr = format!("podplace: stopped: {exceeded}\n");
        let (runs, hints) = (vec![(Stream::Stderr, stderr.len())], vec![Hint::OverBudget(exceeded)]);
        Self { status: 1, stderr, hints, runs, ..Self::default() }
    }

    /// A command line that its user has ended, and that has changed nothing. The status is that of Ctrl-C.
    pub fn interrupted() -> Self {
        Self { status: 130, hints: vec![Hint::Interrupted], ..Self::default() }
    }

    /// What it asked too much of, if it was ended for that.
    pub fn exceeded(&self) -> Option<Exceeded> {
        self.hints.iter().find_map(|hint| if let Hint::OverBudget(why) = hint { Some(*why) } else { None })
    }

    /// Whether it was ended before it was done, by either.
    pub fn was_stopped(&self) -> bool {
        self.hints.iter().any(|hint| matches!(hint, Hint::OverBudget(_) | Hint::Interrupted))
    }

    pub(crate) fn bytes(&self) -> usize {
        self.stdout.len() + self.stderr.len()
    }

    /// Both streams, interleaved as a terminal shows them.
    pub fn in_order(&self) -> impl Iterator<Item = (Stream, &str)> {
        let (mut stdout, mut stderr) = (self.stdout.as_str(), self.stderr.as_str());
        self.runs.iter().filter_map(move |&(stream, length)| {
            let rest = if stream == Stream::Stdout { &mut stdout } else { &mut stderr };
            let text;
            (text, *rest) = rest.split_at_checked(length)?;
            Some((stream, text))
        })
    }

    pub(crate) fn write(&mut self, stream: Stream, text: &str) {
        // A text that grows takes up to twice its length.
        if budget::hold_text(2 * text.len()).is_err() {
            return;
        }
        if stream == Stream::Stdout { &mut self.stdout } else { &mut self.stderr }.push_str(text);
        match self.runs.last_mut() {
            Some((last, length)) if *last == stream => *length += text.len(),
            _ if text.is_empty() => {}
            _ => self.runs.push((stream, text.len())),
        }
    }

    pub(crate) fn print(&mut self, text: &str) {
        self.write(Stream::Stdout, text);
    }

    /// A line on standard output.
    pub(crate) fn say(&mut self, line: &str) {
        budget::charge(price::PIECE, 1);
        self.print(line);
        self.print("\n");
    }

    /// A line on standard error.
    pub(crate) fn warn(&mut self, line: &str) {
        self.write(Stream::Stderr, line);
        self.write(Stream::Stderr, "\n");
    }

    pub(crate) fn hint(&mut self, hint: Hint) {
        if self.hints.len() < MOST_HINTS && !self.hints.contains(&hint) {
            self.hints.push(hint);
        }
    }
}

/// Something that only the page can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Clear,
    /// `vi FILE`. The file exists.
    OpenFile(String),
    /// `kubectl edit` has written the object to `file`. See [`Shell::save_command`](crate::Shell::save_command).
    Edit {
        file: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// A real command, flag, program or piece of shell syntax that Podplace doesn't simulate.
    NotSimulated(String),
    /// An awk program goes beyond the part that is simulated.
    AwkSubset,
    /// In place of `jq` or a Go template: the `-o` that picks the same values, if one was found.
    OutputInstead(Option<String>),
    /// A command such as `kubectl logs` that needs a running container.
    NoContainers(String),
    /// A manifest was to be fetched from a URL.
    NoNetwork,
    /// The command line asked for too much, and all that it did is taken back.
    OverBudget(Exceeded),
    /// The user stopped the command line, and all that it did is taken back.
    Interrupted,
    /// The object has a part that could change placement and isn't simulated.
    Note(Note),
    /// The command has brought the cluster to where Podplace stops short of real Kubernetes.
    Notice(Notice),
    DidYouMean(String),
    /// A flag that older tutorials use and Kubernetes 1.34 no longer has.
    FlagRemoved {
        flag: String,
        instead: String,
    },
    /// What Podplace's own reader says of a manifest. `file` is `None` for standard input.
    Manifest {
        file: Option<String>,
        problem: Box<Problem>,
    },
    /// The same, of an object that came from flags or a patch. Its span means nothing.
    Field(Box<Problem>),
    NoNamespace(String),
    NoPriorityClass,
    AlreadyExists,
    /// `kubectl apply` was given an object that has only a `generateName`.
    NeedsCreate,
    /// kubectl was given the scheduler's configuration file.
    ConfigIsNoObject,
    /// The object that wasn't found exists in another namespace.
    OtherNamespace(String),
    /// The pod that wasn't found has a random name, and this pod of the same workload exists.
    GeneratedName(String),
    NoSuchFile {
        existing: Vec<String>,
    },
    /// A curly quote or a long dash, as blogs and word processors make them.
    Typographic(char),
    /// No object has the field of `--sort-by`, for which kubectl lists none.
    NothingToSortBy(String),
    /// A parenthesis outside quotes, as in `-l zone in (east)`.
    NeedsQuotes,
    NeedsOverwrite,
    TaintSyntax,
    /// The path of a JSON patch that could not be applied.
    PatchPath(String),
    /// The command that deletes an object and makes it again, where an update is refused.
    Immutable {
        command: String,
        /// The command may delete a PersistentVolumeClaim.
        has_claim: bool,
    },
    /// The flags that would let a refused drain go on.
    DrainNeeds {
        node: String,
        flags: String,
        dry_run: bool,
    },
    /// A command that would have waited for ever has stopped.
    WouldWaitForEver,
    /// A command has stopped waiting on a cluster that goes on changing.
    StillChanging,
    /// What a wait is stuck on: a pod that no node takes.
    StuckOnPod(Key),
    /// What a drain is stuck on.
    StuckOnBudget(String),
    /// What a wait is stuck on: a node whose kubelet doesn't answer.
    StuckOnNode(String),
    /// Of the pods shown, this one and so many others have a node here that they don't have in the imported cluster.
    PlacedOnlyHere {
        pod: String,
        others: usize,
    },
    /// A deleted claim stays while a pod uses it.
    ClaimInUse(String),
    /// A deleted volume stays while a claim is bound to it.
    VolumeInUse {
        volume: String,
        claim: String,
    },
    /// `kubectl get --watch` has shown what happens by itself, and has stopped.
    WatchEnded,
    /// `kubectl edit` has opened this file.
    SaveToApply(String),
    /// `kubectl edit` has gone back to this file, which has changes that are not saved.
    StillEditing(String),
    /// The text of a `kubectl edit` has lost its `uid`, as when a manifest is pasted over it.
    NoUid,
    /// `vi`, `vim` or `nano` has opened the page's own editor.
    NotVi {
        program: String,
        file: String,
    },
    /// `:wq` or the like, at the prompt.
    ViCommand,
}
