//! Keeps the picture in step with the open file and the cluster.

use manifest::{Problem, Span};
use scenario::{Preview, Refused, Session};
use yew::Callback;

use super::picture::Picture;
use super::shared::Shared;
use crate::task::Task;

/// What was found in one text of the open file.
#[derive(Default)]
pub(super) struct Reading {
    pub text: String,
    pub problems: Vec<Problem>,
    /// What the cluster would refuse, at the name of the object.
    pub refusals: Vec<(Span, Refused)>,
    pub broken: bool,
}

/// A session, and the name of its open file.
#[derive(Clone)]
struct Basis(Shared<Session>, String);

/// What was found in the text, and a dry run if there is anything new to show.
type Findings = (Reading, Option<Preview>);

pub(super) struct Previewer {
    pub reading: Shared<Reading>,
    pub picture: Shared<Picture>,
    /// What the last job was begun on.
    basis: Option<Basis>,
    /// What the picture was made from, with the file's last text without errors, which stays while it has some.
    shown: Option<(Basis, String)>,
    job: Option<Task<Findings>>,
    /// Whether commands have had the last word. The file's workloads are then shown as they are, since a dry
    /// run would hide what a `scale` or a `set image` did to them. Typing brings the dry run back.
    pub deferring: bool,
}

impl Previewer {
    pub(super) fn new(session: &Session) -> Self {
        let picture = Shared::new(Picture::plain(session.cluster().clone(), None));
        Self {
            reading: Shared::new(Reading::default()),
            picture,
            basis: None,
            shown: None,
            job: None,
            deferring: false,
        }
    }

    /// Brings the picture up to date, or begins to. `on_done` then says when to call this again.
    pub(super) fn follow(&mut self, session: &Shared<Session>, file: &str, on_done: Callback<()>) {
        self.begin(Basis(session.clone(), file.into()), on_done);
        let Some((reading, preview)) = self.job.as_ref().and_then(Task::take) else { return };
        if let Some((preview, basis)) = preview.zip(self.basis.clone()) {
            self.picture = Shared::new(Picture::of(preview, session.cluster(), &self.picture));
            let text = if reading.broken { self.good_text(&basis) } else { reading.text.clone() };
            self.shown = Some((basis, text));
        }
        (self.reading, self.job) = (Shared::new(reading), None);
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    fn begin(&mut self, basis: Basis, on_done: Callback<()>) {
        match self.basis.replace(basis.clone()).filter(|before| before.1 == basis.1) {
            None => self.deferring = basis.0.steps().iter().any(|step| step.changed),
            Some(before) if !same_cluster(&before.0, &basis.0) => {}
            Some(before) if before.text() == basis.text() => return,
            Some(_) => self.deferring = false,
        }
        let is_shown = |(shown, _): &(Basis, _)| shown.1 == basis.1 && same_cluster(&shown.0, &basis.0);
        let fallback = (!self.shown.as_ref().is_some_and(is_shown)).then(|| self.good_text(&basis));
        self.job = Some(Task::start(basis.try_out(fallback, self.deferring), on_done));
    }

    fn good_text(&self, basis: &Basis) -> String {
        self.shown
            .as_ref()
            .filter(|(shown, _)| shown.1 == basis.1)
            .map(|(_, text)| text.clone())
            .unwrap_or_default()
    }
}

impl Basis {
    fn text(&self) -> &str {
        self.0.files().get(&self.1).map_or("", String::as_str)
    }

    /// `fallback` is the text to show if the file has errors. Without one the picture then stays as it is.
    async fn try_out(self, fallback: Option<String>, deferring: bool) -> Findings {
        let mut preview = self.dry_run(self.text(), deferring).await;
        let reading = Reading::of(self.text(), &preview);
        if reading.broken {
            let Some(text) = fallback else { return (reading, None) };
            preview = self.dry_run(&text, deferring).await;
        }
        (reading, Some(preview))
    }

    async fn dry_run(&self, text: &str, deferring: bool) -> Preview {
        let Self(session, file) = self;
        let preview = Preview::of(session.shell(), file, text).await;
        if deferring && (preview.is_applied || is_used(session, file)) {
            let Preview { cluster, pods, .. } = Preview::live(session.shell(), text).await;
            return Preview { cluster, pods, ..preview };
        }
        preview
    }
}

impl Reading {
    fn of(text: &str, preview: &Preview) -> Self {
        let name = manifest::FieldPath::of(&["metadata", "name"]);
        let at_name = |(entry, error): &(usize, Refused)| {
            (preview.manifest.objects[*entry].source.span(&name), error.clone())
        };
        Self {
            text: text.into(),
            problems: preview.manifest.problems.clone(),
            refusals: preview.refusals.iter().map(at_name).collect(),
            broken: preview.is_broken(),
        }
    }
}

/// Whether a command has used the file as it now stands.
fn is_used(session: &Session, file: &str) -> bool {
    let used = |text: &Option<String>| text.is_some() && text.as_ref() == session.files().get(file);
    session.steps().iter().any(|step| step.changed && step.action.files.get(file).is_some_and(used))
}

/// Clones of a session share their start and their steps, so addresses tell.
pub(super) fn same_cluster(one: &Session, other: &Session) -> bool {
    let last_change =
        |session: &Session| session.steps().iter().rfind(|step| step.changed).map(std::sync::Arc::as_ptr);
    std::ptr::eq(one.start(), other.start()) && last_change(one) == last_change(other)
}
