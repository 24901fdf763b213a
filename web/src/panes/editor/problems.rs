//! What is wrong with the open file, listed under the editor.

use std::rc::Rc;

use manifest::Severity;
use words::Words;
use workbench::BenchIntent;
use workbench::view::Finding;
use yew::prelude::*;

use crate::controls::{prose, sentence};
use crate::icon::Icon;
use crate::model::Model;

/// Its class, which is also CodeMirror's name for it, and its icon.
pub(super) fn looks(severity: Severity) -> (&'static str, Icon) {
    match severity {
        Severity::Error => ("error", Icon::Cross),
        Severity::Warning => ("warning", Icon::Warning),
        Severity::Note => ("info", Icon::Info),
    }
}

pub(super) fn line(words: &Words, model: &Model, finding: &Finding, text: &Rc<str>) -> Html {
    let (class, icon) = looks(finding.severity);
    html! {
        <li {class}>
            { icon.html() }{ sentence(&finding.sentence) }
            if let Some((name, edit)) = &finding.fix {
                <button class="button small" onclick={model.on(BenchIntent::QuickFix(edit.clone(), text.clone()))}>{ prose(name) }</button>
            }
            <button class="button quiet small" onclick={model.on(BenchIntent::Reveal(finding.span.start))}>
                { words.say_with("workbench-line", &[("line", finding.span.line.into())]) }
            </button>
        </li>
    }
}
