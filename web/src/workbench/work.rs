//! What follows a change: waiting commands run, the file is previewed, and a pod is explained.

use cluster::Key;
use gloo::timers::callback::Timeout;
use js_sys::Date;
use kubectl::Request;
use scenario::Session;

use super::Editing;
use super::explanation::Explanation;
use super::message::Message;
use super::picture::most_telling;
use super::previewer::same_cluster;
use super::script::Order;
use super::shared::Shared;
use super::state::Workbench;
use crate::task::SLICE;

const FIRST_FILE: &str = "pod.yaml";

impl Workbench {
    pub(super) fn enqueue(&mut self, orders: impl IntoIterator<Item = Order>) {
        self.script.add(orders);
        self.view.echo = None;
        self.work();
    }

    /// Does what can be done now. [`Message::Resume`] brings it back for the rest.
    pub(super) fn work(&mut self) {
        self.run_script();
        if !self.session.files().contains_key(&self.view.file) {
            self.view.file = self.session.files().keys().next().map_or(FIRST_FILE, String::as_str).into();
        }
        self.previewer.follow(&self.session, &self.view.file, Message::Resume.on(&self.outbox));
        self.explain();
    }

    fn run_script(&mut self) {
        let (deadline, resume) = (Date::now() + SLICE, Message::Resume.on(&self.outbox));
        let (before, mut typed) = (self.session.clone(), false);
        while let Some((order, session)) = self.script.next(&self.session, &resume) {
            typed |= matches!(order, Order::Typed(_));
            self.conclude(order, session);
            if Date::now() > deadline && self.script.progress().is_some() {
                self.timer = Some(Timeout::new(0, move || resume.emit(())));
                break;
            }
        }
        if typed {
            let made = self.session.cluster().pods().filter(|pod| before.cluster().pod(&pod.key).is_none());
            if let Some(pod) = most_telling(made).map(|pod| Key::clone(&pod.key)) {
                (self.view.pod, self.view.pinned, self.view.node) = (Some(pod), false, None);
            }
        }
    }

    /// Takes the session that a command left, and turns to what it did.
    fn conclude(&mut self, order: Order, mut session: Session) {
        let Some(step) = session.steps().last().cloned() else { return };
        match &order {
            Order::Typed(_) => {
                self.previewer.deferring |= !same_cluster(&self.session, &session);
                if let Some(Request::OpenFile(file) | Request::Edit { file, .. }) = &step.outcome.request {
                    self.turn_to(file.clone());
                }
            }
            Order::Click(_) => {}
            Order::Edit(_) => {
                if !self.view.pinned {
                    self.view.pod = None;
                }
                let mut names = session.cluster().snapshot().nodes().iter().map(|info| &info.node.name);
                if let Some(new) = names.find(|name| self.session.cluster().snapshot().node(name).is_none()) {
                    self.view.node = Some(new.clone());
                }
            }
            Order::Apply(_, saved) => {
                let succeeded = step.outcome.status == 0;
                self.previewer.deferring |= succeeded;
                saved.iter().filter(|_| succeeded).for_each(|file| session.remove_file(file));
            }
        }
        self.view.echo = (!matches!(order, Order::Typed(_))).then_some(step);
        self.publish(session);
    }

    fn turn_to(&mut self, file: String) {
        (self.view.file, self.view.entry, self.view.pod) = (file, 0, None);
        if self.view.editing == Editing::Hidden {
            self.view.editing = Editing::Editable;
        }
        self.view.summon_editor(None);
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
