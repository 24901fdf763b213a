//! What is being shared, as a link and as the two snippets that embed it.

use words::Language;

use crate::library::{Library, Origin, ids};
use crate::route::{Route, link};

pub(super) struct Target {
    route: Route,
    /// Both the address's query and the element's attributes.
    settings: Vec<(&'static str, String)>,
}

impl Target {
    pub(super) fn page(route: Route, language: Language) -> Self {
        Self { route, settings: vec![("lang", language.tag().to_owned())] }
    }

    /// The shortest way to name these exercises.
    pub(super) fn exercises(library: &Library, chosen: &[String], language: Language) -> Self {
        let mut target = Self::page(Route::Home, language);
        let chapters = &library.course.chapters;
        if let [id] = chosen {
            target.route = Route::Exercise(id.clone());
        } else if chapters.iter().flat_map(ids).eq(chosen.iter().cloned()) {
            target.route = Route::Course;
        } else if let Some(chapter) = chapters.iter().find(|chapter| ids(chapter) == chosen) {
            target.settings.push(("chapter", chapter.id.clone()));
        } else {
            target.settings.push(("exercises", chosen.join(",")));
        }
        if let Origin::Address(address) = &library.origin {
            target.settings.push(("course", address.clone()));
        }
        target
    }

    pub(super) fn link(&self) -> Option<String> {
        self.address(&[])
    }

    pub(super) fn iframe(&self) -> Option<String> {
        let source = attribute("src", &self.address(&[("embed", "")])?);
        Some(format!(
            r#"<iframe{source} title="Podplace" width="100%" height="560" loading="lazy"></iframe>"#
        ))
    }

    /// `None` for a drill, which the element has no attribute for.
    pub(super) fn element(&self) -> Option<String> {
        let subject = match &self.route {
            Route::Exercise(id) => attribute("exercise", id),
            Route::Share(data) => attribute("share", data),
            Route::Home | Route::Course => String::new(),
            _ => return None,
        };
        let script = web_sys::Url::new_with_base("embed.js", &self.link()?).ok()?;
        let settings: String = self.settings.iter().map(|(name, value)| attribute(name, value)).collect();
        let source = attribute("src", &script.href());
        Some(format!(
            "<script{source} defer></script>\n<podplace-exercise{subject}{settings}></podplace-exercise>"
        ))
    }

    fn address(&self, first: &[(&str, &str)]) -> Option<String> {
        let settings = self.settings.iter().map(|(name, value)| (*name, value.as_str()));
        link(&first.iter().copied().chain(settings).collect::<Vec<_>>(), &self.route)
    }
}

fn attribute(name: &str, value: &str) -> String {
    format!(r#" {name}="{}""#, value.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;"))
}
