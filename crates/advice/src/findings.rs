//! What can be told of a stuck pod or workload before any trial: the causes, and the plans worth trying.

use budget::Budget;
use cluster::{Key, Outcome, PodState};

use crate::device::{self, PluginPlans};
use crate::propose::Plan;
use crate::review::make_room_for_trace;
use crate::shortlist::{in_order, refusing, shortlist};
use crate::subject::Subject;
use crate::trial::Goal;
use crate::{Remedy, RootCause, admission, causes};

#[derive(Default)]
pub(crate) struct Findings {
    pub causes: Vec<RootCause>,
    pub plans: Vec<Plan>,
    pub plugins: Vec<PluginPlans>,
}

/// They are made in one piece. If that takes too much, nothing is tried.
pub(crate) async fn findings(subject: &Subject<'_>, goal: Goal<'_>) -> Findings {
    let work = async {
        make_room_for_trace(subject.cluster.snapshot());
        match goal {
            Goal::Place(pod) => for_pod(subject, pod, None),
            Goal::Onto(pod, node) => for_pod(subject, pod, Some(node)),
            Goal::Create | Goal::RunOn(_) => {
                Findings { plans: in_order(subject, admission::plans(subject)), ..Findings::default() }
            }
        }
    };
    Budget::for_input(0).run(work).await.unwrap_or_default()
}

fn for_pod(subject: &Subject, state: &PodState, node: Option<&str>) -> Findings {
    let pod = &state.pod;
    let snapshot =
        subject.cluster.snapshot().without(pod, state.node.as_deref().or(state.nominated.as_deref()));
    let trace = placement::trace(&snapshot, pod);
    let nodes = refusing(subject, &trace, node);
    let (mut causes, plugins) = device::look_for_plugin(subject, &nodes);
    causes.extend(causes::behind(subject, state, &trace, &nodes));
    if let (Some(Outcome::Gated { gates }), None) = (state.outcome(), node) {
        let ungate = Remedy::Ungate { pod: Key::clone(&state.key), gates: gates.to_vec() };
        return Findings { causes, plans: vec![vec![ungate]], ..Findings::default() };
    }
    // No change to its rules places a pod that the scheduler doesn't look at.
    let is_ignored = matches!(state.outcome(), Some(Outcome::OtherScheduler { .. }));
    // Nor does one need any that has preempted, and only waits for its victims.
    let has_room = causes
        .iter()
        .any(|it| matches!(it, RootCause::Leaving { node, .. } if state.nominated.as_ref() == Some(node)));
    if (is_ignored || has_room) && node.is_none() {
        return Findings { causes, ..Findings::default() };
    }
    Findings { causes, plans: shortlist(subject, &snapshot, pod, &nodes, node.is_none()), plugins }
}
