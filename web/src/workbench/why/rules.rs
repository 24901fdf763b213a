//! A pod's rules against one node, each with its tick or cross, and linked to its lines of YAML.

use manifest::FieldPath;
use placement::{Cause, Check, Credit, Met, NodeTrace, Refusal, TermCheck};
use words::Words;
use yew::prelude::*;

use crate::icon::Icon;
use crate::workbench::controls::{prose, sentence};
use crate::workbench::explanation::Explanation;
use crate::workbench::message::{Message, Outbox};
use crate::workbench::verdict::tick;

/// Other pods' terms can run into the hundreds. The sum counts them all.
const CREDITS_SHOWN: usize = 20;

pub(super) struct Rules<'a> {
    pub words: &'a Words,
    pub explanation: &'a Explanation,
    pub outbox: &'a Outbox,
    /// Whether the editor still holds the text that was explained.
    pub linked: bool,
}

impl Rules<'_> {
    pub(super) fn of(&self, node: &NodeTrace) -> Html {
        let say = |id| self.words.say(id);
        // The selector and the terms are shown whole, just below.
        let others = node
            .refusals
            .iter()
            .filter(|refusal| !matches!(refusal.cause, Cause::NodeSelector(_) | Cause::NodeAffinity(_)));
        let others: Vec<_> = others.collect();

        let preferred = if node.feasible() { "workbench-preferred" } else { "workbench-preferred-moot" };
        let credits = node.preferences.iter().take(CREDITS_SHOWN);
        let rivals =
            self.explanation.trace.nodes.iter().filter(|other| other.feasible()).count().saturating_sub(1);
        html! {
            <>
                if !others.is_empty() {
                    <div>{ for others.into_iter().map(|refusal| self.refusal(refusal)) }</div>
                } else if node.feasible() && (rivals == 0 || node.preferences.is_empty()) {
                    <p class="muted">
                        { self.words.say_with("workbench-nothing-against", &[("count", rivals.into())]) }
                    </p>
                }
                <div class="why-rules">
                    if !node.selector.is_empty() {
                        <div>
                            <h3>{ prose(say("workbench-selector")) }</h3>{ self.all_of(&node.selector) }
                        </div>
                    }
                    if !node.required.is_empty() {
                        <div><h3>{ say("workbench-required") }</h3>{ self.any_of(&node.required) }</div>
                    }
                    if !node.met.is_empty() {
                        <div>
                            <h3>{ say("workbench-passed") }</h3>
                            { for node.met.iter().map(|met| self.met(met)) }
                        </div>
                    }
                    if !node.preferences.is_empty() {
                        <div>
                            <h3>{ say(preferred) }</h3>
                            { for credits.map(|credit| self.credit(credit)) }
                            <p class="sum">
                                <span>{ say("workbench-points") }</span><span>{ node.points() }</span>
                            </p>
                        </div>
                    }
                </div>
            </>
        }
    }

    pub(super) fn warnings(&self) -> Html {
        let warning = |warning: advice::Warning| {
            let text = sentence(self.words.warning(&warning));
            html! {
                <div class="notice warn doubt">
                    { self.row(Icon::Warning.html(), text, vec![warning.path], None) }
                </div>
            }
        };
        self.explanation.warnings.iter().cloned().map(warning).collect()
    }

    fn refusal(&self, refusal: &Refusal) -> Html {
        self.row(tick(self.words, false), sentence(self.words.refusal(refusal)), refusal.paths(), None)
    }

    fn met(&self, met: &Met) -> Html {
        self.row(tick(self.words, true), prose(self.words.met(met)), vec![met.path()], None)
    }

    fn any_of(&self, terms: &[TermCheck]) -> Html {
        let term = |term: &TermCheck| match term.checks.as_slice() {
            [] => self.row(
                tick(self.words, false),
                self.words.say("verdict-empty-term").into(),
                vec![term.path.clone()],
                None,
            ),
            checks => self.all_of(checks),
        };
        self.joined(terms.iter().map(term), "workbench-or")
    }

    fn all_of(&self, checks: &[Check]) -> Html {
        let row = |check: &Check| {
            let (wanted, found) = (self.words.requirement(&check.requirement), self.words.check(check));
            let text = html!(<>{ prose(wanted) }<span class="found">{ prose(found) }</span></>);
            self.row(tick(self.words, check.holds), text, vec![check.path.clone()], None)
        };
        let met = checks.iter().all(|check| check.holds).then_some("holds");
        html! {
            <div class={classes!("term", met)}>{ self.joined(checks.iter().map(row), "workbench-and") }</div>
        }
    }

    fn joined(&self, parts: impl Iterator<Item = Html>, joint: &str) -> Html {
        let joint = html!(<div class="joint">{ self.words.say(joint) }</div>);
        parts
            .enumerate()
            .map(|(place, part)| html!(<>{ (place > 0).then(|| joint.clone()) }{ part }</>))
            .collect()
    }

    fn credit(&self, credit: &Credit) -> Html {
        // Anti-affinity is met by earning nothing.
        let good = (credit.points == 0) == (credit.weight < 0);
        let points = match credit.points {
            0 => html!(<span class="rule-end">{ 0 }</span>),
            points => html!(<span class="rule-end earned">{ format!("{points:+}") }</span>),
        };
        self.row(
            tick(self.words, good),
            prose(self.words.credit(credit)),
            credit.path.iter().cloned().collect(),
            Some(points),
        )
    }

    /// Pointing at it lights up its lines, and a click goes there. It ends with the line's number, or with
    /// `end`.
    fn row(&self, mark: Html, text: Html, paths: Vec<FieldPath>, end: Option<Html>) -> Html {
        let Some(span) = paths.iter().filter(|_| self.linked).find_map(|path| self.explanation.span(path))
        else {
            return html!(<div class="rule">{ mark }<span class="rule-text">{ text }</span>{ end }</div>);
        };
        let line = self.words.say_with("workbench-line", &[("line", span.line.into())]);
        let end = end.unwrap_or_else(|| html!(<span class="rule-end">{ line }</span>));
        let (on, off) =
            (Message::Point(paths).on::<()>(self.outbox), Message::Point(Vec::new()).on::<()>(self.outbox));
        html! {
            <button class="rule" onclick={Message::Reveal(span.start).on(self.outbox)}
                onmouseenter={on.reform(drop)} onfocus={on.reform(drop)} onmouseleave={off.reform(drop)}
                onblur={off.reform(drop)}>
                { mark }<span class="rule-text">{ text }</span>{ end }
            </button>
        }
    }
}
