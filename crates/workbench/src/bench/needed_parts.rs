//! An exercise hides the parts of the screen that it can do without. One comes back as soon as it holds a fact that
//! matters, and then stays, so that unticking the last cordon doesn't take its column from under the pointer.

use grader::ScreenPart;
use manifest::Taint;
use placement::{Cause, NodeInfo};

use super::{Bench, Panes};
use crate::Tab;

impl Bench {
    pub(super) fn bring_back_needed_parts(&mut self, panes: &Panes) {
        if panes.parts.is_some() {
            let needed = self.needed_parts(panes).filter(|&part| !panes.shows(part));
            self.state.choices.appeared.extend(needed);
        }
    }

    fn needed_parts(&self, panes: &Panes) -> impl Iterator<Item = ScreenPart> + use<> {
        let (state, subject) = (&self.state, &self.subject);
        let nodes = subject.shown.cluster.snapshot().nodes();
        let any_node = |test: &dyn Fn(&NodeInfo) -> bool| nodes.iter().any(|info| test(info));
        let any_refusal = |test: fn(&Cause) -> bool| {
            let traced = subject.explanation.iter().flat_map(|explanation| &explanation.trace.nodes);
            traced.flat_map(|node| &node.refusals).any(|refusal| test(&refusal.cause))
        };
        let size = |info: &NodeInfo| ["cpu", "memory"].map(|name| info.node.allocatable.get(name).cloned());
        let has_labels = !subject.mentions.keys.is_empty() || !state.choices.columns.is_empty();
        let has_taints = any_node(&|info| info.node.taints.iter().any(|it| *it != Taint::unschedulable()));
        let room_matters = subject.mentions.pod.as_ref().is_some_and(|pod| !pod.spec.requests().is_empty())
            || any_node(&|info| info.requested.cpu > 0 || info.requested.memory > 0)
            || any_node(&|info| size(info) != size(&nodes[0]));
        let neighbours_matter = !subject.mentions.topology_keys.is_empty()
            || any_refusal(|cause| {
                matches!(cause, Cause::AvoidedBy { .. } | Cause::HostPort { .. } | Cause::Insufficient { .. })
            });
        let live = state.session.cluster();
        let counts_down = live.next_deadline().is_some()
            && (live.pods().any(|pod| pod.evicted_at.or(pod.collected_at()).is_some())
                || any_node(&|info| !live.is_powered(&info.node.name)));
        let file = &state.choices.file;
        let awaits_apply = state.was_applied_as(file, state.text()) == Some(false)
            || (panes.opens == Tab::Terminal && subject.shown.is_preview);
        let parts = [
            (ScreenPart::Labels, has_labels),
            (ScreenPart::Taints, has_taints),
            (ScreenPart::Cordon, any_node(&|info| info.node.unschedulable)),
            (ScreenPart::Resources, room_matters),
            (ScreenPart::Pods, neighbours_matter),
            (ScreenPart::Verdicts, any_refusal(|_| true)),
            (ScreenPart::Clock, counts_down),
            (ScreenPart::Apply, awaits_apply && panes.can_edit(file)),
        ];
        parts.into_iter().filter_map(|(part, is_needed)| is_needed.then_some(part))
    }
}
