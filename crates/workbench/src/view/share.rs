//! The Share dialog: a link, two ways to embed, and what a package for a grade book is made from.

use grader::ChapterOutline;
use serde_json::json;

use super::HandoutView;
use crate::dialogs::ShareDialog;
use crate::exercise::drills;
use crate::markdown::plain;
use crate::open_course::{OpenCourse, Origin, ids};
use crate::{App, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareSubject {
    Drill,
    Exercises,
    /// What is on screen.
    Scenario,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareView {
    /// Each with its name.
    pub subjects: Vec<(ShareSubject, String)>,
    pub subject: ShareSubject,
    pub exercises: Option<SharedExercises>,
    pub scenario: Option<HandoutView>,
    /// Why there is no link to it, and what to do instead.
    pub too_large: Option<String>,
    pub snippets: Option<Snippets>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedExercises {
    pub count: usize,
    pub all: Tick,
    pub chapters: Vec<(Tick, Vec<Tick>)>,
    /// A course from a file has no address that a link could name.
    pub has_no_address: bool,
    /// A SCORM package's configuration and title.
    pub package: Option<(String, String)>,
}

/// A checkbox for some exercises.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tick {
    /// Markdown.
    pub title: String,
    pub ids: Vec<String>,
    pub checked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippets {
    pub link: String,
    /// `None` where the page is open from a file, or for a drill, which the element has no attribute for.
    pub element: Option<String>,
    /// `None` where the page is open from a file.
    pub iframe: Option<String>,
}

impl App {
    pub(super) fn share_view(&self, share: &ShareDialog) -> Option<ShareView> {
        let (words, course) = (&*self.words, self.open_course()?);
        let name = |&subject| match subject {
            ShareSubject::Drill => (subject, words.say("site-share-drill")),
            ShareSubject::Exercises => (subject, words.say("site-share-exercises")),
            ShareSubject::Scenario => (subject, words.say("site-share-scenario")),
        };
        let link = share.link.as_ref().and_then(|job| job.result());
        let is_scenario = share.subject == ShareSubject::Scenario;
        Some(ShareView {
            subjects: share.subjects.iter().map(name).collect(),
            subject: share.subject,
            exercises: (share.subject == ShareSubject::Exercises)
                .then(|| self.shared_exercises(course, &share.chosen)),
            scenario: is_scenario
                .then(|| self.handout_view(link.map(|link| &link.handout), share.with_history)),
            too_large: link.filter(|link| is_scenario && link.data.is_err()).map(|link| {
                words.say(if link.history_fits { "site-share-history-fits" } else { "site-share-too-large" })
            }),
            snippets: match share.subject {
                ShareSubject::Drill => {
                    self.route.drill().map(|it| self.snippets(Route::Drill(drills::name(it)), Vec::new()))
                }
                ShareSubject::Exercises => self.exercise_snippets(course, &share.chosen),
                ShareSubject::Scenario => link
                    .and_then(|link| link.data.clone().ok())
                    .map(|data| self.snippets(Route::Share(data), Vec::new())),
            },
        })
    }

    fn shared_exercises(&self, open: &OpenCourse, chosen: &[String]) -> SharedExercises {
        let (chapters, tag) = (&open.outline.chapters, self.words.language().tag());
        let tick = |title: &str, ids: Vec<String>| Tick {
            title: title.into(),
            checked: ids.iter().all(|id| chosen.contains(id)),
            ids,
        };
        let group = |chapter: &ChapterOutline| {
            let exercises = chapter
                .exercises
                .iter()
                .map(|exercise| tick(exercise.title.get(tag), vec![exercise.id.clone()]));
            (tick(chapter.title.get(tag), ids(chapter)), exercises.collect())
        };
        let mut config = json!({ "exercises": chosen, "lang": tag });
        if let Some(files) = &open.files {
            (config["course"], config["courseKey"]) = (json!(files), open.scope().into());
        }
        SharedExercises {
            count: chosen.len(),
            all: tick(&self.words.say("site-share-all"), chapters.iter().flat_map(ids).collect()),
            chapters: chapters.iter().map(group).collect(),
            has_no_address: matches!(open.origin, Origin::Files(_)),
            package: (!chosen.is_empty()).then(|| (config.to_string(), plain(open.outline.title.get(tag)))),
        }
    }

    /// By the shortest way to name these exercises.
    fn exercise_snippets(&self, open: &OpenCourse, chosen: &[String]) -> Option<Snippets> {
        let chapters = &open.outline.chapters;
        let (route, part) = match (chosen, chapters.iter().find(|chapter| ids(chapter) == chosen)) {
            ([], _) => return None,
            _ if matches!(open.origin, Origin::Files(_)) => return None,
            ([id], _) => (Route::Exercise(id.clone()), None),
            _ if chapters.iter().flat_map(ids).eq(chosen.iter().cloned()) => (Route::Course, None),
            (_, Some(chapter)) => (Route::Home, Some(("chapter", chapter.id.clone()))),
            (_, None) => (Route::Home, Some(("exercises", chosen.join(",")))),
        };
        let part = part.as_ref().map(|(name, value)| (*name, value.as_str()));
        Some(self.snippets(route, part.into_iter().chain(open.parameter()).collect()))
    }

    /// `settings` are both the address's query and the element's attributes.
    fn snippets<'a>(&'a self, route: Route, mut settings: Vec<(&'a str, &'a str)>) -> Snippets {
        settings.insert(0, ("lang", self.words.language().tag()));
        let address = &self.launch.address;
        let subject = match &route {
            Route::Exercise(id) => Some(attribute("exercise", id)),
            Route::Share(data) => Some(attribute("share", data)),
            Route::Home | Route::Course => Some(String::new()),
            _ => None,
        };
        let folder =
            address.rsplit_once('/').map(|(folder, _)| folder).filter(|_| address.starts_with("http"));
        let element = |(folder, subject)| {
            let source = attribute("src", &format!("{folder}/embed.js"));
            let settings: String = settings.iter().map(|(name, value)| attribute(name, value)).collect();
            format!(
                "<script{source} defer></script>\n<podplace-exercise{subject}{settings}></podplace-exercise>"
            )
        };
        let source =
            attribute("src", &route.link(address, &[&[("embed", "")], settings.as_slice()].concat()));
        Snippets {
            link: route.link(address, &settings),
            element: folder.zip(subject).map(element),
            iframe: folder.map(|_| {
                format!(
                    r#"<iframe{source} title="Podplace" width="100%" height="560" loading="lazy"></iframe>"#
                )
            }),
        }
    }
}

fn attribute(name: &str, value: &str) -> String {
    format!(r#" {name}="{}""#, value.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;"))
}
