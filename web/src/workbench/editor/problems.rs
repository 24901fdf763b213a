//! What is wrong with the open file, in sentences: listed under the editor, and underlined in it.

use manifest::{Severity, Span, TextEdit};
use words::{Sentence, Words};
use yew::prelude::*;

use super::bridge::Mark;
use crate::icon::Icon;
use crate::workbench::controls::{prose, sentence};
use crate::workbench::message::{Message, Outbox};
use crate::workbench::previewer::Reading;

/// A file that is not YAML at all can have a problem on every line.
const SHOWN: usize = 50;

pub(super) struct Finding {
    span: Span,
    severity: Severity,
    sentence: Sentence,
    /// With the name of its button.
    fix: Option<(String, TextEdit)>,
}

/// The gravest first.
pub(super) fn findings(words: &Words, reading: &Reading) -> Vec<Finding> {
    let mut problems: Vec<_> = reading.problems.iter().collect();
    problems.sort_by_key(|problem| problem.severity);
    let problems = problems.into_iter().map(|problem| Finding {
        span: problem.span,
        severity: problem.severity,
        sentence: words.problem(problem),
        fix: words.quick_fix(problem).zip(problem.fix.clone()),
    });
    let refusals = reading.refusals.iter().map(|(span, error)| Finding {
        span: *span,
        severity: Severity::Error,
        sentence: words.refused(error),
        fix: None,
    });
    refusals.chain(problems).take(SHOWN).collect()
}

impl Finding {
    /// On the first line of its rule only.
    pub(super) fn doubt(text: &str, span: Span, sentence: Sentence) -> Self {
        let line = text.get(span.start..span.end).and_then(|rule| rule.lines().next()).unwrap_or("");
        Self {
            span: Span { end: span.start + line.len(), ..span },
            severity: Severity::Warning,
            sentence,
            fix: None,
        }
    }

    fn looks(&self) -> (&'static str, Icon) {
        match self.severity {
            Severity::Error => ("error", Icon::Cross),
            Severity::Warning => ("warning", Icon::Warning),
            Severity::Note => ("info", Icon::Info),
        }
    }

    pub(super) fn mark(&self, mendable: bool) -> Mark {
        let Sentence { text, hint } = &self.sentence;
        Mark {
            range: (self.span.start, self.span.end),
            severity: self.looks().0,
            message: hint.as_ref().map_or(text.clone(), |hint| format!("{text} {hint}")),
            fix: self.fix.clone().filter(|_| mendable),
        }
    }

    /// `text` is `None` where the file can't be mended: it is read-only, or has changed since it was read.
    pub(super) fn html(&self, words: &Words, text: Option<&str>, outbox: &Outbox) -> Html {
        let (class, icon) = self.looks();
        let fix = self.fix.clone().zip(text).map(|((name, edit), text)| {
            let (text, outbox) = (text.to_owned(), outbox.clone());
            let onclick = move |_| {
                outbox.emit(Message::Write(edit.apply(&text)));
                outbox.emit(Message::Reveal(edit.start + edit.text.len()));
            };
            html!(<button class="button small" {onclick}>{ prose(name) }</button>)
        });
        html! {
            <li {class}>
                { icon.html() }{ sentence(self.sentence.clone()) }{ fix }
                <button class="button quiet small" onclick={Message::Reveal(self.span.start).on(outbox)}>
                    { words.say_with("workbench-line", &[("line", self.span.line.into())]) }
                </button>
            </li>
        }
    }
}
