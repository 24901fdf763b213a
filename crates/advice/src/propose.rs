//! What might lift each of a node's refusals. Nothing here is known to work yet.

use budget::price;
use manifest::{FieldPath, NodeTerm, Operator, Pod, REQUIRED, Taint};
use placement::{Cause, Check, NodeTrace, Snapshot, TermCheck};

use crate::subject::Subject;
use crate::taints::reports_state;
use crate::values::{meant_key, meant_value, operators_on, satisfying};
use crate::{Remedy, Rule, real, room, storage};

/// Remedies that are tried together.
pub(crate) type Plan = Vec<Remedy>;

/// Keeps the product of a node's options from growing without bound.
const MOST_PLANS: usize = 24;

/// Each plan answers every one of the node's refusals.
pub(crate) fn plans(subject: &Subject, snapshot: &Snapshot, pod: &Pod, node: &NodeTrace) -> Vec<Plan> {
    let mut plans = vec![Plan::new()];
    for refusal in &node.refusals {
        let mut options = options(subject, snapshot, pod, node, &refusal.cause);
        options.retain(|plan| !subject.is_real || plan.iter().all(|remedy| real::is_sound(subject, remedy)));
        plans = plans.iter().flat_map(|plan| options.iter().map(|option| merged(plan, option))).collect();
        plans.sort_by_key(|plan| cost(subject, plan));
        plans.truncate(MOST_PLANS);
    }
    plans
}

/// The cheaper plan is tried first.
pub(crate) fn cost(subject: &Subject, plan: &Plan) -> (usize, u32) {
    let severities =
        plan.iter().map(|it| if subject.is_real { real::severity(subject, it) } else { it.severity() });
    let last_resorts = severities.clone().filter(|&severity| severity >= real::LAST_RESORT).count();
    (plan.len() + last_resorts, severities.sum())
}

fn merged(plan: &Plan, more: &Plan) -> Plan {
    budget::charge(price::PIECE, plan.len() + more.len());
    plan.iter().chain(more.iter().filter(|remedy| !plan.contains(remedy))).cloned().collect()
}

fn options(subject: &Subject, snapshot: &Snapshot, pod: &Pod, trace: &NodeTrace, cause: &Cause) -> Vec<Plan> {
    let node = || trace.node.name.clone();
    let each =
        |remedies: Vec<Option<Remedy>>| remedies.into_iter().flatten().map(|remedy| vec![remedy]).collect();
    let relax = |rule| Some(Remedy::Relax(rule));
    // A node that lacks a topology key joins an existing domain, or founds one.
    let join_domain = |key: &String| {
        let value = snapshot.nodes().iter().find_map(|info| info.node.labels.get(key)).cloned();
        let value = value.filter(|_| key != manifest::HOSTNAME_LABEL).unwrap_or_else(node);
        Some(Remedy::Label { node: node(), key: key.clone(), value })
    };
    let respell_key = |path: FieldPath, key: &String| {
        Some(Remedy::Respell {
            path: path.field("topologyKey"),
            from: key.clone(),
            to: meant_key(snapshot, key)?,
        })
    };
    match cause {
        Cause::Cordoned => each(vec![Some(Remedy::Uncordon { node: node() })]),
        Cause::Taint { taint, .. } if *taint == Taint::unschedulable() => {
            each(vec![Some(Remedy::Uncordon { node: node() })])
        }
        Cause::Taint { taint, .. } if reports_state(taint) => Vec::new(),
        Cause::Taint { taint, .. } => each(vec![
            Some(Remedy::Tolerate { taint: taint.clone() }),
            Some(Remedy::Untaint { node: node(), taint: taint.clone() }),
        ]),
        Cause::NodeSelector(check) => {
            let label = relabel(trace, &check.requirement.key, &[&check.requirement.operator]);
            each(vec![respell(snapshot, check), label, relax(Rule::NodeSelector)])
        }
        Cause::NodeAffinity(checks) => {
            let terms = checks.iter().zip(&pod.spec.node_affinity.required);
            let mended = terms.flat_map(|(check, term)| mend_term(snapshot, trace, check, term));
            mended.chain([vec![Remedy::Relax(Rule::NodeAffinity)]]).collect()
        }
        Cause::Insufficient { resource, requested, used, allocatable, .. } => {
            each(vec![room::lower_request(
                subject,
                pod,
                resource,
                *requested,
                allocatable.saturating_sub(*used),
            )])
        }
        Cause::HostPort { port, .. } => each(vec![drop_host_port(subject, port.port)]),
        Cause::SpreadKeyMissing { index, key } => {
            let respelt = index
                .and_then(|it| respell_key(FieldPath::of(&["topologySpreadConstraints"]).index(it), key));
            each(vec![respelt, join_domain(key), index.map(Rule::Spread).and_then(relax)])
        }
        Cause::Skew { index, .. } => each(vec![
            index.map(|constraint| Remedy::HonorTaints { constraint }),
            index.map(Rule::Spread).and_then(relax),
        ]),
        Cause::AffinityKeyMissing { index, key } => {
            let path = FieldPath::of(&["affinity", "podAffinity", REQUIRED]).index(*index);
            each(vec![respell_key(path, key), join_domain(key), relax(Rule::PodAffinity(*index))])
        }
        Cause::NoCompanion { index, .. } => {
            each(vec![Some(Remedy::AllNamespaces { term: *index }), relax(Rule::PodAffinity(*index))])
        }
        Cause::Avoids { index, .. } => each(vec![relax(Rule::PodAntiAffinity(*index))]),
        // Replicas keep each other away, so the rule that is relaxed for one is relaxed for the other.
        Cause::AvoidedBy { pod: other, .. } if other.spec.pod_anti_affinity == pod.spec.pod_anti_affinity => {
            vec![Plan::new()]
        }
        Cause::AddedAffinity { terms, .. } => {
            let terms = terms.iter().zip(&snapshot.profile_or_built_in(&pod.spec).added_affinity.required);
            terms
                .filter_map(|(check, term)| relabel_for(trace, check, term))
                .filter(|plan| !plan.is_empty())
                .collect()
        }
        Cause::Volume { index, name, fault } => {
            storage::options(subject, pod, *index, name, fault).into_iter().map(|it| vec![it]).collect()
        }
        Cause::TooManyVolumes { .. } | Cause::AvoidedBy { .. } | Cause::OtherNodeNamed { .. } => Vec::new(),
    }
}

/// On the host's network, every port of a container is a port of the host.
fn drop_host_port(subject: &Subject, port: u16) -> Option<Remedy> {
    let spec = subject.live.pod_spec_path()?.lookup(&subject.live.document);
    (spec["hostNetwork"] != true).then_some(Remedy::DropHostPort { port })
}

/// Two ways to make a term hold: correct its spelling, or change the node's labels.
fn mend_term(snapshot: &Snapshot, trace: &NodeTrace, check: &TermCheck, term: &NodeTerm) -> Vec<Plan> {
    let respelt: Option<Plan> = check.failed().map(|check| respell(snapshot, check)).collect();
    [respelt, relabel_for(trace, check, term)].into_iter().flatten().filter(|plan| !plan.is_empty()).collect()
}

fn relabel_for(trace: &NodeTrace, check: &TermCheck, term: &NodeTerm) -> Option<Plan> {
    check.failed().try_fold(Plan::new(), |plan, check| {
        let key = Some(&check.requirement.key).filter(|_| !check.on_name)?;
        Some(merged(&plan, &vec![relabel(trace, key, &operators_on(key, term.match_expressions.iter()))?]))
    })
}

/// The kubelet's own labels describe the machine, and changing one would not change the machine.
fn relabel(trace: &NodeTrace, key: &str, operators: &[&Operator]) -> Option<Remedy> {
    let describes_machine = key.starts_with("kubernetes.io/") && trace.node.labels.contains_key(key);
    let (node, key) = (trace.node.name.clone(), key.to_owned());
    Some(match satisfying(operators).filter(|_| !describes_machine)? {
        Some(value) => Remedy::Label { node, key, value },
        None => Remedy::Unlabel { node, key },
    })
}

pub(crate) fn respell(snapshot: &Snapshot, check: &Check) -> Option<Remedy> {
    let key = Some(&check.requirement.key).filter(|_| !check.on_name)?;
    let in_selector = check.path.starts_with(&FieldPath::of(&["nodeSelector"]));
    if let Some(to) = meant_key(snapshot, key) {
        let path = if in_selector { FieldPath::of(&["nodeSelector"]) } else { check.path.field("key") };
        return Some(Remedy::Respell { path, from: key.clone(), to });
    }
    let Operator::In(values) = &check.requirement.operator else { return None };
    values.iter().enumerate().find_map(|(index, value)| {
        let path = if in_selector { check.path.clone() } else { check.path.field("values").index(index) };
        Some(Remedy::Respell { path, from: value.clone(), to: meant_value(snapshot, key, value)? })
    })
}
