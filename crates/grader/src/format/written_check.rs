//! A check as an author writes it: one map, whose fields become assertions.

use serde::Deserialize;
use serde_json::Value;

use super::{
    Assertion, Check, Count, NodeSet, ObjectName, Pick, Pods, Rule, Spread, State, TaintPattern, Text,
};

/// Its fields are private and only moved out below, so the compiler warns of one that becomes no assertion.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct WrittenCheck {
    goal: Text,
    pods: Option<Pods>,
    namespace: Option<String>,
    after: String,
    may_fail: bool,
    throughout: bool,

    allowed: Option<NodeSet>,
    ranks: Vec<NodeSet>,
    given: Option<NodeSet>,
    tolerates: Vec<TaintPattern>,
    repelled_by: Vec<TaintPattern>,
    bound_to: Option<String>,
    uses: Vec<String>,
    avoids: Vec<String>,

    running: Option<Count>,
    pending: Option<Count>,
    run_on: Option<NodeSet>,
    covers: Option<NodeSet>,
    spread: Option<Spread>,
    fits: Option<NodeSet>,
    prefers: Vec<NodeSet>,
    undisturbed: bool,
    rolled_out: bool,
    object: Option<ObjectName>,
    exists: Option<bool>,
    has: Option<Value>,
    lacks: Option<Value>,
    pick: Option<Pick>,
}

fn listed<T>(items: Vec<T>) -> Option<Vec<T>> {
    (!items.is_empty()).then_some(items)
}

impl From<WrittenCheck> for Check {
    fn from(it: WrittenCheck) -> Self {
        let is_present = it.object.is_some() && it.exists != Some(false);
        let unattached = [
            ("exists", it.exists.is_some() && it.object.is_none()),
            ("has", it.has.is_some() && !is_present),
            ("lacks", it.lacks.is_some() && !is_present),
        ];
        let rules = [
            listed(it.uses).map(Rule::Uses),
            listed(it.avoids).map(Rule::Avoids),
            it.bound_to.map(Rule::BoundTo),
            it.allowed.map(Rule::Allowed),
            listed(it.ranks).map(Rule::Ranks),
            listed(it.tolerates).map(Rule::Tolerates),
            listed(it.repelled_by).map(Rule::RepelledBy),
        ];
        let is_about_a_node = it.object.as_ref().is_some_and(|object| object.kind == "Node");
        let mut states = [
            it.object.map(|object| match is_present {
                true => State::Exists { object, has: it.has, lacks: it.lacks },
                false => State::Absent(object),
            }),
            it.running.map(State::Running),
            it.pending.map(State::Pending),
            it.run_on.map(State::RunOn),
            it.covers.map(State::Covers),
            it.spread.map(State::Spread),
            it.fits.map(State::Fits),
            listed(it.prefers).map(State::Prefers),
            it.undisturbed.then_some(State::Undisturbed),
            it.rolled_out.then_some(State::RolledOut),
        ];
        // That pods don't run says more than what is wrong with a node.
        if is_about_a_node {
            states.swap(0, 1);
        }
        let rules = rules.into_iter().flatten().map(Assertion::Rule);
        let states = states.into_iter().flatten().map(Assertion::State);
        Self {
            goal: it.goal,
            pods: it.pods,
            namespace: it.namespace,
            after: it.after,
            may_fail: it.may_fail,
            throughout: it.throughout,
            given: it.given,
            assertions: rules.chain(states).chain(it.pick.map(Assertion::Pick)).collect(),
            unattached: unattached.into_iter().filter_map(|(field, stray)| stray.then_some(field)).collect(),
        }
    }
}
