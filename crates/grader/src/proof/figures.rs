//! Plays each figure of a lesson, and holds it to what its author says that it shows.

use std::collections::BTreeSet;

use cluster::{Cluster, Phase, PodState};
use manifest::FieldPath;

use super::Faults;
use crate::{CourseFault, Exercise, Figure, FigureFault};

pub(super) async fn faults(exercise: &Exercise, languages: &[String]) -> Faults {
    let (mut faults, mut seen) = (Faults::new(), BTreeSet::new());
    let by_language = languages.iter().map(|tag| (tag, exercise.figures(tag)));
    let mut expected = None;
    for (tag, figures) in by_language.take_while(|_| budget::check().is_ok()) {
        let mut report = |number, fault| {
            faults
                .push((FieldPath::of(&["lesson"]).field(tag.clone()), CourseFault::Figure { number, fault }))
        };
        let count = *expected.get_or_insert(figures.len());
        if count != figures.len() {
            report(count.min(figures.len()) + 1, FigureFault::NotInEveryLanguage);
        }
        for (number, source) in (1..).zip(figures).filter(|(_, source)| seen.insert(source.clone())) {
            if let Err(fault) = prove(&source).await {
                report(number, fault);
            }
        }
    }
    faults
}

async fn prove(source: &str) -> Result<(), FigureFault> {
    let figure = Figure::read(source)?;
    let stages = figure.play().await?;
    let (fits, cluster) = (first_fits(&figure, &stages[0].cluster), &stages[stages.len() - 1].cluster);
    let pods: Vec<_> =
        if figure.places_a_pod() { figure.placed(cluster).collect() } else { cluster.pods().collect() };
    let is_running = |pod: &&PodState| pod.phase == Phase::Running && pod.is_active();
    let lands = pods.into_iter().filter(is_running).filter_map(|pod| pod.node.clone()).collect();
    hold("fits", figure.fits.clone(), fits)?;
    hold("lands", figure.lands.clone(), lands)
}

/// The nodes that passed every filter for the first pod to be placed.
fn first_fits(figure: &Figure, cluster: &Cluster) -> Vec<String> {
    let decisions = figure.placed(cluster).filter_map(|pod| pod.decision.as_ref());
    let first = decisions.min_by_key(|decided| decided.moment.depth());
    let nodes =
        first.into_iter().flat_map(|first| placement::trace(&first.moment.snapshot(), &first.pod).nodes);
    nodes.filter(|traced| traced.feasible()).map(|traced| traced.node.name.clone()).collect()
}

fn hold(
    field: &'static str,
    claimed: Option<Vec<String>>,
    mut found: Vec<String>,
) -> Result<(), FigureFault> {
    let Some(mut claimed) = claimed else { return Ok(()) };
    claimed.sort();
    found.sort();
    if claimed == found { Ok(()) } else { Err(FigureFault::Untrue { field, found }) }
}
