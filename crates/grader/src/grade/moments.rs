//! `throughout`, inside a command. A deleted pod is replaced before its command ends, and for that moment nothing
//! serves.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use cluster::{Cluster, Condition};
use scenario::Action;

use super::outcomes::{Outcomes, Run, found};
use super::subject::Subject;
use super::ties::World;
use super::{Failure, Finding, Verdict, state};
use crate::format::Check;

/// For one command. A moment costs as much as the cluster has nodes and pods.
const BUDGET: usize = 2_000_000;

pub(super) async fn evaluate(check: &Check, outcomes: &Outcomes<'_>) -> Verdict {
    if !check.throughout {
        return Ok(());
    }
    let Err(finding) = watch_all(check, outcomes).await else { return Ok(()) };
    // `running: all` can't hold while a new replica starts. Such a goal is about the cluster at rest.
    for right in outcomes.grading.right_answers() {
        if watch_all(check, &Outcomes::of(right)).await.is_err() {
            return Ok(());
        }
    }
    Err(finding)
}

async fn watch_all(check: &Check, outcomes: &Outcomes<'_>) -> Verdict {
    for run in outcomes.runs().await {
        watch_run(check, outcomes, run).await.map_err(|finding| run.explain(check, finding))?;
    }
    Ok(())
}

async fn watch_run(check: &Check, outcomes: &Outcomes<'_>, run: &Run) -> Verdict {
    let (trial, history) = (outcomes.grading.trial, run.history()?);
    let start = &run.starting.shell.cluster;
    let watch = Watch::new(check, outcomes, &[start]);
    for (number, action) in trial.actions.iter().enumerate().filter(|_| trial.entries.is_empty()) {
        // Only a command that changes the cluster takes time.
        if history[number][0].shell.cluster.now() != history[number + 1][0].shell.cluster.now() {
            watch.play(outcomes, &history[number], action, number < trial.settled).await?;
        }
    }
    for answered in history.last().into_iter().flatten() {
        let watch = Watch::new(check, outcomes, &[start, &answered.shell.cluster]);
        let mut worlds = vec![run.ready_for_checks(answered)];
        for command in run.commands(check) {
            worlds = watch.play(outcomes, &worlds, &Action::new(command), false).await?;
        }
    }
    Ok(())
}

/// A check, with all that it takes to evaluate it from inside the cluster.
#[derive(Clone)]
struct Watch {
    check: Check,
    subject: Subject,
    before: Vec<Cluster>,
}

impl Watch {
    fn new(check: &Check, outcomes: &Outcomes, before: &[&Cluster]) -> Self {
        let before = before.iter().copied().cloned().collect();
        Self { check: check.clone(), subject: Subject::of(check, outcomes.grading), before }
    }

    fn evaluate(&self, cluster: &Cluster) -> Result<(), Failure> {
        state::evaluate(&self.check, &self.subject, cluster, &self.before.iter().collect::<Vec<_>>())
    }

    fn condition(&self) -> Condition {
        let (watch, spent) = (self.clone(), AtomicUsize::new(0));
        Arc::new(move |cluster| {
            let size = cluster.snapshot().nodes().len() + cluster.pods().count();
            spent.fetch_add(size, Ordering::Relaxed) < BUDGET && watch.evaluate(cluster).is_ok()
        })
    }

    /// With `settled`, ties fall as they did on the screen.
    async fn play(
        &self,
        outcomes: &Outcomes<'_>,
        worlds: &[World],
        action: &Action,
        settled: bool,
    ) -> Result<Vec<World>, Box<Finding>> {
        let (mut worlds, condition) = (worlds.to_vec(), self.condition());
        for cluster in worlds.iter_mut().map(|world| &mut world.shell.cluster) {
            // What the answer's first command brings about can't be asked of the moments before.
            cluster.watch(self.evaluate(cluster).is_ok().then(|| condition.clone()));
        }
        let worlds = match settled {
            true => vec![worlds[0].after(action).await],
            false => outcomes.search().all_ways(&worlds, action).await?,
        };
        for world in &worlds {
            if let Some(moment) = world.shell.cluster.breach() {
                let mut finding =
                    found(self.evaluate(moment).err().unwrap_or(Failure::TooManyCases), world, &[]);
                finding.circumstances.during = Some(action.command.clone());
                return Err(finding);
            }
        }
        Ok(worlds)
    }
}
