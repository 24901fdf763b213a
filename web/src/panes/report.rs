//! The report on an imported cluster: each cause, and under it the pods and workloads that it stops.

use std::rc::Rc;

use words::{Sentence, Words};
use workbench::view::{CaseView, GroupView, Note, ReportView, RowView};
use yew::prelude::*;

use super::message::{clauses, lesson_link, message_text};
use super::reasons::fix_list;
use super::verdict::{more, tick};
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
                <>{ for report.groups.iter().map(|it| group(&words, &model, it, report.is_folded)) }</>
                { optional(report.more.as_ref().map(|it| button(&model, it))) }
            } else {
                { busy(&words) }
            }
        </div>
    }
}

fn group(
    words: &Words,
    model: &Model,
    GroupView { heading, is_mended, lesson, cases }: &GroupView,
    is_folded: bool,
) -> Html {
    html! {
        <section key={&**heading} class={classes!("cause", is_mended.then_some("mended"))}>
            <header><h2><span>{ prose(heading) }</span></h2>{ lesson.as_ref().map(lesson_link) }</header>
            <>{ for cases.iter().map(|it| case(words, model, it, is_folded)) }</>
        </section>
    }
}

fn case(words: &Words, model: &Model, case: &CaseView, is_folded: bool) -> Html {
    html! {
        <details key={&*case.title} class="case" open={!is_folded} aria-label={case.title.clone()}>
            <summary>
                <span class="case-title">{ &case.title }</span>
                { more(case.others, "count") }
                if !case.unsure.is_empty() {
                    <b class="badge warn">{ words.say("unsure-label") }</b>
                }
                <span class="gist">{ prose(&case.gist) }</span>
            </summary>
            { account(words, model, case) }
        </details>
    }
}

fn account(words: &Words, model: &Model, case: &CaseView) -> Html {
    let warning = |sentence: &Sentence| {
        note(model, &Note { is_warning: true, sentence: sentence.clone(), button: None })
    };
    html! {
        <div class="account">
            { optional(case.company.as_deref().map(|text| html!(<p class="muted">{ prose(text) }</p>))) }
            if let Some(said) = &case.said {
                <div>
                    <h3>{ words.say("report-said") }</h3>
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
                <h3>{ words.say("report-finds") }</h3>
                <p>{ sentence(&case.finding) }</p>
                { for case.unsure.iter().map(warning) }
                if !case.rows.is_empty() {
                    <ul>{ for case.rows.iter().map(|it| row(words, it)) }</ul>
                }
                { optional(case.other_rows.as_ref().map(|text| html!(<p class="muted">{ text }</p>))) }
                { for case.warnings.iter().map(warning) }
                { optional(case.each_node.as_ref().map(|it| button(model, it))) }
            </div>
            { optional(case.fixes.as_ref().map(|fixes| fix_list(words, model, fixes, "h3"))) }
        </div>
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
