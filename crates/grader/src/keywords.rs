//! The words by which a search finds an exercise. They go into the outline, which a page has before any lesson.

use std::collections::{BTreeMap, BTreeSet};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::{Exercise, Term};

/// What nearly every manifest has, and so tells none from another.
const COMMON: &[&str] = &[
    "apiVersion",
    "app",
    "containers",
    "image",
    "key",
    "kind",
    "labels",
    "metadata",
    "name",
    "operator",
    "Pod",
    "selector",
    "spec",
    "template",
    "value",
    "values",
];
/// The terminal's own commands, which act on the cluster without kubectl.
const COMMANDS: [&str; 3] = ["poweroff", "poweron", "sleep"];

impl Exercise {
    /// The fields, operators, commands and flags of its solution, its starter and its lesson's code, each in backticks.
    /// Then its title in each language, since an outline may have only one.
    pub(crate) fn keywords(&self) -> Vec<String> {
        let mut code = vec![self.solution.clone(), self.starter()];
        code.extend(self.lesson.translations().flat_map(code_in));
        let words = BTreeSet::from_iter(code.iter().flat_map(|text| text.lines()).flat_map(telling_words));
        let titles = BTreeSet::from_iter(self.title.translations());
        words
            .into_iter()
            .map(|word| format!("`{word}`"))
            .chain(titles.into_iter().map(String::from))
            .collect()
    }

    /// Its terms, each with its name in every language among its words.
    pub(crate) fn searchable_terms(&self) -> BTreeMap<String, Term> {
        let mut terms = self.teaches.clone();
        for Term { name, words, .. } in terms.values_mut() {
            let all = BTreeSet::from_iter(name.translations().map(String::from).chain(words.drain(..)));
            words.extend(all);
        }
        terms
    }
}

/// Figures are left out: a reader sees their drawing, and not their text.
fn code_in(markdown: &str) -> impl Iterator<Item = String> {
    let mut in_block = false;
    Parser::new(markdown).filter_map(move |event| {
        match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                in_block = !matches!(kind, CodeBlockKind::Fenced(name) if &*name == "figure");
            }
            Event::End(TagEnd::CodeBlock) => in_block = false,
            Event::Text(text) if in_block => return Some(text.into_string()),
            Event::Code(code) => return Some(code.into_string()),
            _ => {}
        }
        None
    })
}

fn telling_words(line: &str) -> Vec<String> {
    let line = line.split('#').next().unwrap_or_default();
    let is_apart = |c: char| !c.is_ascii_alphanumeric() && !"-:".contains(c);
    let tokens: Vec<_> = line.split(is_apart).filter(|token| !token.is_empty()).collect();
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let is_field = token.ends_with(':');
        let word = token.trim_end_matches(':').rsplit(':').next().unwrap_or_default();
        // Kubernetes' own names mix the cases. A label's value is seldom so, and `NAME` stands for something else.
        let is_a_name = word.starts_with(char::is_alphabetic)
            && word.contains(char::is_uppercase)
            && word.contains(char::is_lowercase);
        let is_a_flag = word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic));
        if at > 0 && tokens[at - 1] == "kubectl" && word.starts_with(char::is_lowercase) {
            found.push(format!("kubectl {word}"));
        } else if (is_field || is_a_name || is_a_flag || COMMANDS.contains(&word)) && !COMMON.contains(&word)
        {
            found.push(word.to_owned());
        }
    }
    found.retain(|word| word.len() > 1);
    found
}
