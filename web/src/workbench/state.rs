//! The workbench's state, and what each message does to it.

use std::collections::BTreeSet;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;

use kubectl::Outcome;
use scenario::Session;
use words::Words;
use yew::prelude::*;

use super::WorkbenchProps;
use super::explanation::Explanation;
use super::frame::{Frame, Shape};
use super::message::{Message, Outbox, Tab};
use super::presets::Preset;
use super::previewer::{Previewer, same_cluster};
use super::script::{Order, Script, save_command};
use super::shared::Shared;
use super::view::View;

pub(crate) struct Workbench {
    pub(super) session: Shared<Session>,
    pub(super) outbox: Outbox,
    pub(super) view: View,
    pub(super) previewer: Previewer,
    pub(super) explanation: Option<Shared<Explanation>>,
    pub(super) linked_nodes: Shared<BTreeSet<String>>,
    pub(super) script: Script,
    pub(super) preset: Option<&'static Preset>,
    /// Goes on with a script between two of its commands.
    pub(super) timer: Option<Timeout>,
    on_change: Callback<Session>,
    /// Sent to the parent and not yet handed back. Drawing can lag behind typing, and an echo must not undo a
    /// key.
    unechoed: Vec<Shared<Session>>,
    words: Option<(Rc<Words>, ContextHandle<Rc<Words>>)>,
    _resize: EventListener,
}

impl Component for Workbench {
    type Message = Message;
    type Properties = WorkbenchProps;

    fn create(context: &Context<Self>) -> Self {
        let (props, outbox) = (context.props(), context.link().callback(|message| message));
        let resized = Message::Resized.on(&outbox);
        let mut workbench = Self {
            session: props.session.clone().into(),
            view: View::new(props),
            previewer: Previewer::new(&props.session),
            explanation: None,
            linked_nodes: Shared::new(BTreeSet::new()),
            script: Script::default(),
            preset: None,
            timer: None,
            on_change: props.on_change.clone(),
            unechoed: Vec::new(),
            words: context.link().context(outbox.reform(Message::Speak)),
            _resize: EventListener::new(&gloo::utils::window(), "resize", move |_| resized.emit(())),
            outbox,
        };
        workbench.recognize_start(props);
        workbench.work();
        workbench
    }

    fn changed(&mut self, context: &Context<Self>, old: &WorkbenchProps) -> bool {
        let props = context.props();
        self.on_change = props.on_change.clone();
        if props.panes.editor != old.panes.editor {
            self.view.editing = props.panes.editor;
        }
        if props.panes.view != old.panes.view {
            self.view.layout = props.panes.view;
        }
        let revealed = |props: &WorkbenchProps| props.picks.as_ref().is_some_and(|picks| picks.revealed);
        if revealed(props) && !revealed(old) {
            self.view.show(Tab::Nodes);
        }
        if Rc::ptr_eq(&props.session, &old.session) {
            return true;
        }
        if let Some(echoed) = self.unechoed.iter().position(|sent| **sent == *props.session) {
            self.unechoed.drain(..=echoed);
        } else if *props.session != *self.session {
            self.unechoed.clear();
            let before = std::mem::replace(&mut self.session, props.session.clone().into());
            if !std::ptr::eq(before.start(), self.session.start()) {
                self.recognize_start(props);
                (self.view.pod, self.view.node) = (None, None);
            }
            // A counterexample or an import is there to be looked at.
            if !std::ptr::eq(before.start(), self.session.start()) && before.start() != self.session.start() {
                self.view.show(Tab::Nodes);
            }
            if !same_cluster(&before, &self.session) {
                (self.view.echo, self.script) = (None, Script::default());
                self.previewer.deferring = self.session.steps().len() > props.given;
            }
            self.work();
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Run(script) => self.enqueue(kubectl::commands(&script).into_iter().map(Order::Typed)),
            Message::Click(command) => self.enqueue([Order::Click(command)]),
            Message::Edit(edit) => self.enqueue([Order::Edit(edit)]),
            Message::Mend(fix) => {
                fix.text.into_iter().for_each(|text| self.write(text));
                self.enqueue(fix.commands.into_iter().map(Order::Click));
            }
            Message::Stop => self.stop(),
            Message::Undo => self.travel(Session::undo),
            Message::Redo => self.travel(Session::redo),
            Message::GoTo(count) => self.travel(|session| session.go_to(count)),

            Message::Load(preset) => self.load(context.props(), preset),
            Message::Open(file) => self.open(file),
            Message::Write(text) => self.write(text),
            Message::Type(text, cursor) => {
                self.view.cursor = cursor;
                self.write(text);
            }
            Message::Apply
                if context.props().panes.apply || save_command(&self.session, &self.view.file).is_some() =>
            {
                self.apply()
            }
            Message::Apply => return false,
            Message::Delete(file) => self.change(|session| session.remove_file(&file)),
            Message::Cursor(cursor) => {
                let before = (self.explanation.clone(), self.linked_nodes.clone());
                self.view.cursor = cursor;
                self.explain();
                return before != (self.explanation.clone(), self.linked_nodes.clone());
            }
            Message::Point(paths) => self.view.pointed = paths,
            Message::Reveal(offset) => self.view.summon_editor(Some(offset)),
            Message::SelectPod(pod) => {
                (self.view.pod, self.view.pinned, self.view.node) = (Some(pod), true, None);
                self.explain();
            }
            Message::SelectNode(node) => self.view.node = Some(node),
            Message::Show(tab) => self.view.show(tab),
            Message::Arrange(layout) => self.view.layout = layout,
            Message::Resized => {
                let shape = Shape::fitting(context.props());
                return std::mem::replace(&mut self.view.shape, shape) != shape;
            }
            Message::Speak(words) => self.words.iter_mut().for_each(|(spoken, _)| *spoken = words.clone()),
            Message::Resume => self.work(),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let frame = |(words, _): &(Rc<Words>, _)| {
            Frame { props: context.props(), state: self, words: words.clone() }.html()
        };
        self.words.as_ref().map(frame).unwrap_or_default()
    }
}

impl Workbench {
    fn recognize_start(&mut self, props: &WorkbenchProps) {
        self.preset = props.panes.presets.then(|| Preset::starting(&self.session)).flatten();
        self.view.layout = self.preset.map_or(self.view.layout, |preset| preset.layout);
    }

    pub(super) fn publish(&mut self, session: Session) {
        self.on_change.emit(session.clone());
        self.session = Shared::new(session);
        self.unechoed.push(self.session.clone());
    }

    fn change(&mut self, change: impl FnOnce(&mut Session)) {
        let mut session = Session::clone(&self.session);
        change(&mut session);
        self.publish(session);
        self.work();
    }

    fn stop(&mut self) {
        if let Some(command) = std::mem::take(&mut self.script).running() {
            self.change(|session| _ = session.note_stopped(command, Outcome::interrupted()));
        }
    }

    fn travel(&mut self, change: impl FnOnce(&mut Session)) {
        (self.view.echo, self.script) = (None, Script::default());
        self.change(change);
    }

    fn load(&mut self, props: &WorkbenchProps, preset: &'static Preset) {
        let Ok(session) = Session::open(preset.scenario()) else { return };
        self.script = Script::default();
        self.publish(session);
        self.view = View { tab: self.view.tab, ..View::new(props) };
        self.recognize_start(props);
        self.work();
    }

    fn open(&mut self, file: String) {
        (self.view.file, self.view.entry, self.view.pod) = (file.clone(), 0, None);
        match self.session.files().contains_key(&file) {
            true => self.work(),
            false => {
                self.view.summon_editor(None);
                self.change(|session| session.write_file(file, ""));
            }
        }
    }

    fn write(&mut self, text: String) {
        self.view.pod = None;
        let file = self.view.file.clone();
        self.change(|session| session.write_file(file, text));
    }

    fn apply(&mut self) {
        let file = self.view.file.clone();
        let saving = save_command(&self.session, &file);
        let verb = if self.previewer.picture.needs_replace { "replace --force" } else { "apply" };
        let (order, tab) = match saving {
            Some(command) => (Order::Apply(command, Some(file)), Tab::Terminal),
            None => (Order::Apply(format!("kubectl {verb} -f {}", kubectl::quote(&file)), None), Tab::Nodes),
        };
        self.enqueue([order]);
        self.view.show(tab);
    }
}
