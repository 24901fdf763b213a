//! Looking for the smallest changes that would place the pod, and making one.

use std::rc::Rc;

use advice::{Fix, Fixes, OpenFile};
use cluster::Key;

use super::report::Reporter;
use super::script::QueuedCommand;
use super::{Bench, Panes, PreviewedCluster};
use crate::job::Job;
use crate::{Focus, Pace};

/// Trials wait for the typing to rest.
const REST_MS: u64 = 200;

pub(crate) struct FixSearch {
    shown: Rc<PreviewedCluster>,
    pod: Key,
    /// The node that the pod should get onto, if it matters which.
    pub node: Option<String>,
    not_before: u64,
    pub job: Job<Fixes>,
}

impl FixSearch {
    pub(super) fn due(&self) -> Option<u64> {
        self.job.is_running().then_some(self.not_before)
    }
}

impl Bench {
    pub(super) fn look_for_fixes(&mut self, pace: Pace, panes: &Panes) {
        let (now, shown) = ((pace.clock)(), &self.subject.shown);
        let Some((pod, node)) = self.fix_question().filter(|_| panes.fixes) else { return self.fixes = None };
        self.fixes.take_if(|search| {
            !Rc::ptr_eq(&search.shown, shown) || (&search.pod, &search.node) != (&pod, &node)
        });
        let mut search = self.fixes.take().unwrap_or_else(|| {
            let job = self.search(pod.clone(), node.clone());
            FixSearch { shown: shown.clone(), pod, node, not_before: now + REST_MS, job }
        });
        if now >= search.not_before {
            search.job.advance(pace.slice());
        }
        self.fixes = Some(search);
    }

    /// The fixes for a pod or a workload of the cluster on show.
    pub(super) fn search(&self, key: Key, onto: Option<String>) -> Job<Fixes> {
        let (session, name) = (self.state.session.clone(), self.state.choices.file.clone());
        let previewed = self.subject.shown.is_preview;
        Job::new(async move {
            let file = session.files().get(&name).map(|text| OpenFile { name: &name, text, previewed });
            advice::fixes(session.shell(), &key, onto.as_deref(), file).await
        })
    }

    /// The pod that is stuck, and the node that it is wanted on.
    fn fix_question(&self) -> Option<(Key, Option<String>)> {
        let is_settled = !self.previewer.reading.broken && !self.previewer.is_busy();
        let explanation = self
            .subject
            .explanation
            .as_ref()
            .filter(|it| is_settled && !it.too_large && it.has_sound_reasons())?;
        let (node, is_waiting) = (self.selected_node(), explanation.is_waiting());
        // A fix is tried on the cluster of now, and would not answer a refusal of the past.
        let info = node.and_then(|node| self.subject.shown.cluster.snapshot().node(node));
        let is_refused = info.is_some_and(|info| !explanation.objections(&info.node).is_empty());
        // For a waiting pod any node will do, until the user turns to another.
        let wanted = node.filter(|_| !is_waiting || node != explanation.most_telling_node());
        (is_waiting || is_refused).then(|| (Key::clone(&explanation.pod.key), wanted.map(String::from)))
    }

    /// A fix counts only while it is on offer, since its text was made from the file as it then stood.
    pub(super) fn apply_fix(&mut self, fix: &Fix) {
        let is_current = self.previewer.command_for(&self.state).is_some();
        let search = self.fixes.take();
        let reported = self.reporter.iter().flat_map(Reporter::found);
        let mut offered = search.iter().filter_map(|search| search.job.result()).chain(reported);
        let is_offered = offered.any(|fixes| fixes.found.contains(fix));
        drop(offered);
        if is_current && is_offered && self.script.progress().is_none() {
            if let Some(text) = &fix.text {
                self.write(self.state.choices.file.clone(), text.clone());
            }
            // As one step, so that Undo takes all of it back.
            let script = Vec::from_iter(fix.simulated_commands().cloned()).join("\n");
            self.enqueue((!script.is_empty()).then_some(QueuedCommand::Click(script)));
            self.focus_request = Some(Focus::Reasons);
        }
    }
}
