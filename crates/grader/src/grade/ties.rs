//! Runs a command in every way that the scheduler's ties could fall.
//!
//! The cluster is deterministic but for its tie breaker, so each way is a replay from the same start with a
//! longer list of choices. Choices that lead to symmetric states are tried once.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use budget::price;
use cluster::TieBreaker;
use kubectl::{Hint, Shell};
use manifest::Pod;
use placement::Snapshot;
use scenario::Action;

use super::symmetry::Symmetry;
use super::{Failure, gist};

/// For one grade. A tie costs as much as the cluster has nodes and pods, and a replay [`REPLAY`] more.
const BUDGET: usize = 150_000;
const REPLAY: usize = 100;

/// How a world came about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Path {
    /// So many commands have run: the answer's, then a check's.
    pub commands: usize,
    /// By the number of a command, the place of the chosen node in each of its ties. Any other goes to the first.
    pub choices: BTreeMap<usize, Vec<usize>>,
}

/// One way that things may stand.
#[derive(Clone)]
pub(super) struct World {
    pub shell: Shell,
    pub path: Path,
    /// A [`Failure::CommandFailed`], if the last command failed.
    pub error: Option<Failure>,
}

pub(super) struct Search {
    symmetry: Arc<Symmetry>,
    spent: Cell<usize>,
}

struct Explorer {
    symmetry: Arc<Symmetry>,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    /// The choices that this replay starts with. After them it takes the first node.
    plan: Vec<usize>,
    taken: Vec<usize>,
    /// How often this replay has met each state. A controller may bring one about twice, and go on differently.
    met: BTreeMap<u64, usize>,
    /// The ties, over all replays, whose other choices are already planned.
    branched: BTreeSet<(u64, usize)>,
    waiting: Vec<Vec<usize>>,
    spent: usize,
}

impl World {
    pub(super) fn new(shell: Shell) -> Self {
        Self { shell, path: Path::default(), error: None }
    }

    pub(super) async fn after(&self, action: &Action) -> Self {
        let mut shell = self.shell.clone();
        let outcome = action.replay(&mut shell).await;
        let error = (outcome.status != 0).then(|| Failure::CommandFailed {
            command: action.command.clone(),
            output: gist(&outcome.stderr),
            budget: outcome.hints.into_iter().find_map(|hint| match hint {
                Hint::StuckOnBudget(name) => Some(name),
                _ => None,
            }),
        });
        let path = Path { commands: self.path.commands + 1, ..self.path.clone() };
        Self { shell, path, error }
    }

    /// Whether some tie fell otherwise than Podplace shows.
    pub(super) fn diverged(&self) -> bool {
        !self.path.choices.is_empty()
    }

    /// The gist of what the last command said, if it failed.
    pub(super) fn complaint(&self) -> Option<&str> {
        match &self.error {
            Some(Failure::CommandFailed { output, .. }) => Some(output),
            _ => None,
        }
    }

    /// For a world in which a manifest has just been applied.
    pub(super) fn accepted(&self) -> Result<(), Failure> {
        self.complaint().map_or(Ok(()), |output| Err(Failure::Rejected { output: output.to_owned() }))
    }
}

impl Search {
    pub(super) fn new(symmetry: Symmetry) -> Self {
        Self { symmetry: Arc::new(symmetry), spent: Cell::new(0) }
    }

    /// All that may come of an action in any of these worlds. The first is the one that Podplace shows.
    pub(super) async fn all_ways(&self, worlds: &[World], action: &Action) -> Result<Vec<World>, Failure> {
        let (mut outcomes, mut known) = (Vec::new(), BTreeSet::new());
        for world in worlds {
            let progress = Mutex::new(Progress { spent: self.spent.get(), ..Default::default() });
            let explorer = Arc::new(Explorer { symmetry: self.symmetry.clone(), progress });
            let mut plan = Some(Vec::new());
            while let Some(choices) = plan {
                let kept = budget::kept();
                let outcome = explorer.replay(world, action, choices).await;
                self.spent.set(explorer.progress().spent);
                if self.spent.get() > BUDGET {
                    return Err(Failure::TooManyCases);
                }
                let cluster = &outcome.shell.cluster;
                let went_wrong = (outcome.error.is_some(), cluster.breach().is_some());
                if known.insert((self.symmetry.cluster(cluster), went_wrong)) {
                    outcomes.push(outcome);
                } else {
                    budget::free(budget::kept().saturating_sub(kept));
                }
                plan = explorer.progress().waiting.pop();
            }
        }
        Ok(outcomes)
    }
}

impl Explorer {
    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts the count of one replay.
    fn begin(&self, plan: Vec<usize>, diverged: bool) {
        let mut progress = self.progress();
        progress.spent += if diverged { REPLAY } else { 0 };
        (progress.plan, progress.taken, progress.met) = (plan, Vec::new(), BTreeMap::new());
    }

    async fn replay(self: &Arc<Self>, world: &World, action: &Action, plan: Vec<usize>) -> World {
        self.begin(plan.clone(), world.diverged() || !plan.is_empty());
        let mut world = world.clone();
        world.shell.cluster.set_tie_breaker(Some(self.clone()));
        world = world.after(action).await;
        world.shell.cluster.set_tie_breaker(None);
        world.path.choices.extend((!plan.is_empty()).then(|| (world.path.commands - 1, plan)));
        world
    }
}

impl TieBreaker for Explorer {
    fn choose(&self, snapshot: &Snapshot, pod: &Pod, tied: &[usize]) -> usize {
        let progress = &mut *self.progress();
        if tied.len() < 2 || progress.spent > BUDGET {
            return 0;
        }
        let size = snapshot.nodes().iter().map(|info| 1 + info.pods.len()).sum::<usize>();
        progress.spent += size;
        budget::charge(price::PREPARATION, size);
        let colours = self.symmetry.colours(snapshot);
        let state = self.symmetry.tie(&colours, pod);
        let visit = progress.met.entry(state).and_modify(|visits| *visits += 1).or_default();
        let planned = progress.plan.get(progress.taken.len()).copied();
        if planned.is_none() && progress.branched.insert((state, *visit)) {
            let mut tried = BTreeSet::new();
            let distinct = (0..tied.len()).filter(|&choice| tried.insert(colours[tied[choice]])).skip(1);
            progress.waiting.extend(distinct.map(|choice| [&progress.taken[..], &[choice]].concat()));
        }
        progress.taken.push(planned.unwrap_or(0));
        planned.unwrap_or(0)
    }
}
