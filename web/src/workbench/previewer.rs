//! Keeps the picture in step with the open file and the cluster, a slice of work at a time.

use cluster::{ApiError, Key};
use js_sys::Date;
use kubectl::Files;
use manifest::{Problem, Span};
use scenario::{Preview, Session};

use super::picture::Picture;
use super::shared::Shared;

/// Pieces of the cluster's work between two looks at the time.
const BUDGET: usize = 32;

/// What was found in one text of the open file.
#[derive(Default)]
pub(super) struct Reading {
    pub text: String,
    pub problems: Vec<Problem>,
    /// What the cluster would refuse, at the name of the object.
    pub refusals: Vec<(Span, ApiError)>,
    pub broken: bool,
}

pub(super) struct Previewer {
    pub reading: Shared<Reading>,
    pub picture: Shared<Picture>,
    /// The session and file that were read last.
    basis: Option<(Shared<Session>, String)>,
    /// The file's last text without errors, which stays in the picture while it has some.
    good_text: String,
    job: Option<Preview>,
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
            good_text: String::new(),
            job: None,
            deferring: false,
        }
    }

    /// Reads the file, and starts a dry run if that would show anything new.
    pub(super) fn begin(&mut self, session: &Shared<Session>, file: &str) {
        let text = session.files().get(file).map_or("", String::as_str);
        let (same_cluster, same_file) = match self.basis.replace((session.clone(), file.into())) {
            Some((before, name)) => (same_cluster(&before, session), name == file),
            None => (false, false),
        };
        if same_cluster && same_file && self.reading.text == text {
            return;
        }
        if !same_file {
            self.deferring = session.steps().iter().any(|step| step.changed);
        } else if self.reading.text != text && same_cluster {
            self.deferring = false;
        }
        let preview = Preview::begin(session.shell(), text);
        self.reading = Shared::new(Reading::of(text, &preview));
        if !self.reading.broken {
            self.good_text = text.into();
            self.job = Some(preview);
        } else if !(same_cluster && same_file) {
            self.good_text.retain(|_| same_file);
            self.job = Some(Preview::begin(session.shell(), &self.good_text));
        }
        if let Some(job) = self.job.as_mut().filter(|job| self.deferring && is_applied(job, session, file)) {
            job.cluster = session.cluster().clone();
        }
    }

    /// Works until it is done or the deadline, in the browser's milliseconds, has passed.
    pub(super) fn work(&mut self, deadline: f64) {
        let Some(mut job) = self.job.take() else { return };
        while job.step(BUDGET) {
            if Date::now() > deadline {
                self.job = Some(job);
                return;
            }
        }
        if let Some((session, _)) = &self.basis {
            self.picture = Shared::new(Picture::of(job, session.cluster(), &self.picture));
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}

impl Reading {
    fn of(text: &str, preview: &Preview) -> Self {
        let name = manifest::FieldPath::of(&["metadata", "name"]);
        let at_name = |(entry, error): &(usize, ApiError)| {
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

/// Whether a command has used the file as it now stands, or a pod or a workload of it is in the cluster.
fn is_applied(preview: &Preview, session: &Session, file: &str) -> bool {
    let used = |files: &Files| files.get(file).is_some_and(|text| Some(text) == session.files().get(file));
    session.steps().iter().any(|step| step.changed && used(&step.action.files))
        || preview.manifest.objects.iter().filter(|entry| entry.object.pod_spec().is_some()).any(|entry| {
            let namespace =
                entry.typed["metadata"]["namespace"].as_str().unwrap_or(session.shell().namespace());
            session.cluster().contains(&Key { namespace: namespace.into(), ..Key::of(&entry.object) })
        })
}

/// Clones of a session share their start and their steps, so addresses tell.
pub(super) fn same_cluster(one: &Session, other: &Session) -> bool {
    let last_change =
        |session: &Session| session.steps().iter().rfind(|step| step.changed).map(std::sync::Arc::as_ptr);
    std::ptr::eq(one.start(), other.start()) && last_change(one) == last_change(other)
}
