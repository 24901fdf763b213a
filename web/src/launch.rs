//! What the page was opened with: the query of its address, and the configuration that a package put in it.

use std::collections::BTreeMap;

use serde::Deserialize;
use words::Language;

use crate::route::Route;
use crate::theme::Theme;

/// The JSON in `<script id="podplace-config">`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Config {
    course: Option<BTreeMap<String, String>>,
    course_key: Option<String>,
    exercises: Vec<String>,
    lang: Option<String>,
    scorm: bool,
}

#[derive(PartialEq)]
pub(crate) struct Launch {
    pub embed: bool,
    pub scorm: bool,
    pub opened_on_exercise: bool,
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub course_url: Option<String>,
    /// The files of a course that stands in for the built-in one, and the name its progress is kept under.
    pub packaged_course: Option<(BTreeMap<String, String>, String)>,
    pub chapter: Option<String>,
    pub exercises: Vec<String>,
}

impl Launch {
    pub(crate) fn read() -> Self {
        let script = gloo::utils::document().get_element_by_id("podplace-config");
        let config: Config =
            script.and_then(|script| serde_json::from_str(&script.text_content()?).ok()).unwrap_or_default();
        let query = crate::route::address().map(|url| url.search_params());
        let get = |name| Some(query.as_ref()?.get(name)?.trim().to_owned());
        let text = |name| get(name).filter(|value| !value.is_empty());
        let flag = |name| get(name).is_some_and(|value| !matches!(value.as_str(), "0" | "false"));
        Self {
            embed: flag("embed"),
            scorm: flag("scorm") || config.scorm,
            opened_on_exercise: Route::current().exercise().is_some(),
            language: text("lang").or(config.lang).and_then(|tag| Language::from_tag(&tag)),
            theme: text("theme").and_then(|name| Theme::from_name(&name)),
            course_url: text("course"),
            packaged_course: config.course.map(|files| (files, config.course_key.unwrap_or_default())),
            chapter: text("chapter"),
            exercises: text("exercises").map_or(config.exercises, |list| split_list(&list)),
        }
    }
}

fn split_list(list: &str) -> Vec<String> {
    let items = list.split(|c: char| matches!(c, ',' | '，' | '、') || c.is_whitespace());
    items.filter(|item| !item.is_empty()).map(str::to_owned).collect()
}
