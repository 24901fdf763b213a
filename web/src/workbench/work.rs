//! Runs commands and previews in slices, so that a large cluster never holds up typing for long.

use gloo::timers::callback::Timeout;
use js_sys::Date;
use scenario::Session;

use super::Editing;
use super::explanation::Explanation;
use super::message::Message;
use super::previewer::same_cluster;
use super::shared::Shared;
use super::state::Workbench;

/// In milliseconds: how long the page works before it lets the browser draw and take keys.
const SLICE: f64 = 40.0;
/// In milliseconds: how long typing must pause before a preview that is known to be slow starts.
const PAUSE: u32 = 200;
/// With more nodes than this, one command may take long enough to notice.
const LARGE: usize = 200;
const FIRST_FILE: &str = "pod.yaml";

impl Workbench {
    pub(super) fn work_after_key(&mut self) {
        if self.slow { self.resume_in(PAUSE) } else { self.work() }
    }

    pub(super) fn enqueue(&mut self, commands: Vec<String>) {
        self.script.add(commands);
        self.view.echo = None;
        // On a large cluster, show that work has begun before it holds the page.
        let large = self.session.cluster().snapshot().nodes().len() > LARGE;
        if self.slow || large { self.resume_in(20) } else { self.work() }
    }

    fn resume_in(&mut self, milliseconds: u32) {
        let resume = Message::Resume.on(&self.outbox);
        self.timer = Some(Timeout::new(milliseconds, move || resume.emit(())));
    }

    /// One slice of whatever is to be done: waiting commands, then the preview.
    pub(super) fn work(&mut self) {
        let started = Date::now();
        self.timer = None;
        if self.script.progress().is_some() {
            self.run_script(started + SLICE);
        }
        if !self.session.files().contains_key(&self.view.file) {
            self.view.file = self.session.files().keys().next().map_or(FIRST_FILE, String::as_str).into();
        }
        let (previewing, picture) = (Date::now(), self.previewer.picture.clone());
        self.previewer.begin(&self.session, &self.view.file);
        self.previewer.work(previewing + SLICE);
        self.explain();
        if picture != self.previewer.picture || self.previewer.is_busy() {
            self.slow = Date::now() - previewing > 2.0 * SLICE;
        }
        if self.script.progress().is_some() || self.previewer.is_busy() {
            self.resume_in(0);
        }
    }

    fn run_script(&mut self, deadline: f64) {
        let mut session = Session::clone(&self.session);
        let sequel = self.script.run(&mut session, deadline);
        self.previewer.deferring |= !same_cluster(&self.session, &session);
        self.publish(session);
        if let Some(pod) = sequel.pod {
            (self.view.pod, self.view.pinned, self.view.node) = (Some(pod), false, None);
        }
        if let Some(file) = sequel.file {
            (self.view.file, self.view.entry, self.view.pod) = (file, 0, None);
            if self.view.editing == Editing::Hidden {
                self.view.editing = Editing::Editable;
            }
            self.view.summon_editor(None);
        }
    }

    /// Brings the explanation and the linked nodes up to date with the picture, the selection and the cursor.
    pub(super) fn explain(&mut self) {
        let picture = &self.previewer.picture;
        let cursor = self.view.cursor.filter(|_| !self.previewer.reading.broken);
        let holds_cursor = |entry: &manifest::Entry| cursor.and_then(|at| entry.source.path_at(at)).is_some();
        if let Some(entry) =
            picture.entries.iter().position(holds_cursor).filter(|&entry| entry != self.view.entry)
        {
            (self.view.entry, self.view.pod) = (entry, None);
        }
        let selected = self.view.pod.as_ref().and_then(|key| picture.cluster.pod(key));
        let pod = selected.or_else(|| picture.most_telling_pod(self.view.entry));
        let kept = self
            .explanation
            .take()
            .filter(|old| old.picture == *picture && pod.is_some_and(|pod| pod.key == old.state.key));
        self.explanation =
            kept.or_else(|| Some(Shared::new(Explanation::new(picture.clone(), pod?.clone()))));
        let linked =
            self.explanation.as_ref().zip(cursor).and_then(|(explanation, at)| explanation.matching(at));
        let linked = linked.unwrap_or_default();
        if linked != *self.linked_nodes {
            self.linked_nodes = Shared::new(linked);
        }
    }
}
