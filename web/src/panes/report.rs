//! The report on an imported cluster: each cause, and under it the pods and workloads that it stops.

use std::rc::Rc;

use words::{Sentence, Words};
use workbench::view::{CaseView, GroupView, Note, ReportView, RowView};
use yew::prelude::*;

use super::message::{clauses, lesson_link, message_text};
use super::reasons::fix_list;
use super::verdict::tick;
use crate::controls::{busy, button, note, optional, prose, sentence};
use crate::language::use_words;
use crate::model::{Model, use_model};

#[derive(Properties, PartialEq)]
pub(super) struct ReportProps {
    /// `None` while it is worked out.
    pub report: Option<Rc<ReportView>>,
}

#[component]
pub(super) fn Report(ReportProps { report }: &ReportProps) -> Html {
    let (words, model) = (use_words(), use_model());
    html! {
        <div class="report why" role="region" tabindex="0" aria-label={words.say("report")}>
            if let Some(report) = report {
                { optional(report.all_well.as_ref().map(|it| html!(<p class="notice good">{ sentence(it) }</p>))) }
                <>{ for report.groups.iter().map(|it| group(&words, &model, it)) }</>
                { optional(report.more.as_ref().map(|more| button(&model, more))) }
            } else {
                { busy(&words) }
            }
        </div>
    }
}

fn group(words: &Words, model: &Model, GroupView { heading, is_mended, lesson, cases }: &GroupView) -> Html {
    html! {
        <section key={&**heading} class={classes!("cause", is_mended.then_some("mended"))}>
            <header><h2><span>{ prose(heading) }</span></h2>{ lesson.as_ref().map(lesson_link) }</header>
            <>{ for cases.iter().map(|it| case(words, model, it)) }</>
        </section>
    }
}

fn case(words: &Words, model: &Model, case: &CaseView) -> Html {
    let warning = |sentence: &Sentence| {
        note(model, &Note { is_warning: true, sentence: sentence.clone(), button: None })
    };
    html! {
        <article key={&*case.title} class="case" aria-label={case.title.clone()}>
            <header>
                <h3>{ &case.title }</h3>
                if !case.unsure.is_empty() {
                    <b class="badge warn">{ words.say("unsure-label") }</b>
                }
                { optional(case.each_node.as_ref().map(|it| button(model, it))) }
            </header>
            { optional(case.company.as_deref().map(|text| html!(<p class="muted">{ prose(text) }</p>))) }
            if let Some(said) = &case.said {
                <div>
                    <h4>{ words.say("report-said") }</h4>
                    { message_text(said) }
                    if !said.clauses.is_empty() {
                        <details class="own-message" open={case.rests_on_message}>
                            <summary>{ words.say("report-clauses") }</summary>
                            { clauses(said) }
                        </details>
                    }
                </div>
            }
            <div class="finding">
                <h4>{ words.say("report-finds") }</h4>
                <p>{ sentence(&case.finding) }</p>
                { for case.unsure.iter().map(warning) }
                if !case.rows.is_empty() {
                    <ul>{ for case.rows.iter().map(|it| row(words, it)) }</ul>
                }
                { optional(case.other_rows.as_ref().map(|text| html!(<p class="muted">{ text }</p>))) }
                { for case.warnings.iter().map(warning) }
            </div>
            { optional(case.fixes.as_ref().map(|fixes| fix_list(words, model, fixes, "h4"))) }
        </article>
    }
}

fn row(words: &Words, RowView { nodes, remark, refusals }: &RowView) -> Html {
    html! {
        <li class="alike">
            { tick(words, false) }
            <div>
                <p class="alike-nodes">{ prose(nodes) }</p>
                { remark.as_deref().map(|text| html!(<p class="muted">{ prose(text) }</p>)) }
                for (text, lines) in refusals {
                    <><p>{ prose(text) }</p>{ lines.as_ref().map(|lines| html!(<pre class="event">{ lines }</pre>)) }</>
                }
            </div>
        </li>
    }
}
