//! "Why is it Pending?": a sound plan, with one fault put into its rules. The scheduler confirms that the pod then waits.

mod faults;
mod plans;

use super::{Dice, Difficulty, Phrase, Plan, RuleTopic, manifest, task};
use crate::format::State;
use crate::{Count, Exercise, Kind, Text};
pub(super) use faults::misspelt;
pub use faults::{Fault, FaultKind};

/// A kind of fault that few plans suit gets several of them, so that it is dealt about as often as any other.
const DRAWS_FOR_A_KIND: usize = 20;

/// The kinds of fault that a topic is dealt.
fn kinds(topic: RuleTopic, difficulty: Difficulty) -> &'static [FaultKind] {
    use FaultKind::*;
    match topic {
        RuleTopic::Selectors => difficulty.of(
            &[MisspeltValue, Capitals, MisspeltKey],
            &[MisspeltValue, Capitals, MisspeltKey, OtherValue, Leftover],
            &[MisspeltValue, MisspeltKey, OtherValue, Leftover],
        ),
        RuleTopic::NodeAffinity => difficulty.of(
            &[MisspeltValue, Capitals, MisspeltKey, OppositeOperator],
            &[MisspeltValue, MisspeltKey, OppositeOperator, ExtraZero, Leftover],
            &[MisspeltValue, MisspeltKey, OppositeOperator, ExtraZero, MergedTerms],
        ),
        RuleTopic::Preferences => difficulty.of(
            &[PreferenceRequired, PreferenceInSelector],
            &[PreferenceRequired, PreferenceInSelector, Leftover],
            &[PreferenceRequired, PreferenceInSelector, MisspeltValue, OppositeOperator],
        ),
        RuleTopic::PodAffinity => difficulty.of(
            &[MisspeltValue, UnknownTopology, OppositeAffinity, WideTopology],
            &[MisspeltValue, MisspeltKey, UnknownTopology, OppositeAffinity, OtherNamespace],
            &[UnknownTopology, WideTopology, NarrowTopology, OtherNamespace],
        ),
        RuleTopic::Taints => difficulty.of(
            &[MisspeltValue, MisspeltKey, OtherValue, OtherEffect],
            &[MisspeltKey, OtherValue, OtherEffect, NoValue, NoToleration],
            &[MisspeltValue, Capitals, OtherEffect, NoValue, NoToleration],
        ),
        RuleTopic::Spread => difficulty.of(
            &[MisspeltKey, UnknownTopology, SmallSkew],
            &[MisspeltKey, UnknownTopology, SmallSkew, MinDomains],
            &[MisspeltValue, UnknownTopology, MinDomains, IgnoredSelector],
        ),
        RuleTopic::Requests => difficulty.of(
            &[NoMilli, ExtraZero, LimitOnly],
            &[NoMilli, ExtraZero, LimitOnly, GiForMi],
            &[NoMilli, ExtraZero, GiForMi],
        ),
    }
}

pub(super) fn exercise(
    topic: RuleTopic,
    difficulty: Difficulty,
    dice: &mut Dice,
    say: &dyn Fn(&Phrase) -> Text,
) -> Option<Exercise> {
    let kind = dice.pick(kinds(topic, difficulty));
    let (mut plan, faulty, fault) = (0..DRAWS_FOR_A_KIND).find_map(|_| {
        let mut plan = plans::draw(dice, topic, difficulty, kind);
        let (faulty, fault) = kind.put_into(&mut plan, dice)?;
        // Replicas wait for each other, which a look at one pod can't show. Their plans are made to suit the fault.
        if plan.replicas.is_none() {
            leave_no_node_for(&faulty, &mut plan, dice)?;
        }
        // Requests that fit every node could as well be deleted.
        let is_idle = topic == RuleTopic::Requests && plan.feasible(&plan.rules)?.len() == plan.nodes.len();
        (!is_idle).then_some((plan, faulty, fault))
    })?;
    let starter = manifest(&faulty, plan.replicas);
    plan.goals.insert(0, (Phrase::Runs { replicas: plan.replicas }, State::Running(Count::All).into()));
    Some(Exercise {
        kind: Kind::Fix,
        starter: Some(starter.into()),
        hides_warnings: true,
        why: Some(say(&Phrase::Fault(fault))),
        ..task(plan, say)
    })
}

/// Where no other pod runs, each node that would take the faulty pod is made like one that would not. `None` unless
/// the faulty pod then has no node, and the sound one has.
fn leave_no_node_for(faulty: &serde_json::Value, plan: &mut Plan, dice: &mut Dice) -> Option<()> {
    let (open, homes) = (plan.feasible(faulty)?, plan.feasible(&plan.rules)?);
    let closed = plan.nodes.iter().filter(|(name, _)| !open.contains(name));
    let closed: Vec<_> = closed.map(|(_, line)| line.clone()).collect();
    let is_varied = closed.len() >= plan.nodes.len() / 2;
    if homes.iter().all(|home| open.contains(home))
        || !is_varied
        || !(open.is_empty() || plan.pods.is_empty())
    {
        return None;
    }
    plan.nodes.extend(open.into_iter().map(|name| (name, dice.pick(&closed))));
    Some(())
}
