//! A pod's rules against one node, each with its tick or cross, and linked to its lines of YAML.

use words::Words;
use workbench::BenchIntent;
use workbench::view::{Preferred, Rule, Rules};
use yew::prelude::*;

use crate::controls::{optional, prose, sentence};
use crate::icon::Icon;
use crate::model::Model;
use crate::panes::verdict::{pointers, tick};

pub(super) struct RuleList<'a> {
    pub words: &'a Words,
    pub model: &'a Model,
}

impl RuleList<'_> {
    pub(super) fn of(&self, rules: &Rules) -> Html {
        let group = |id, is_empty: bool, body: Html| {
            optional((!is_empty).then(|| html!(<div><h3>{ prose(&self.words.say(id)) }</h3>{ body }</div>)))
        };
        let any_of = self.joined(rules.required.iter().map(|term| self.all_of(term)), "workbench-or");
        html! {
            <>
                if !rules.refusals.is_empty() {
                    <div>{ self.rows(&rules.refusals) }</div>
                }
                { optional(rules.summary.as_ref().map(|summary| html!(<p class="muted">{ summary }</p>))) }
                <div class="why-rules">
                    { group("workbench-selector", rules.selector.is_empty(), self.all_of(&rules.selector)) }
                    { group("workbench-required", rules.required.is_empty(), any_of) }
                    { group("workbench-passed", rules.passed.is_empty(), self.rows(&rules.passed)) }
                    if let Some(Preferred { title, rules, sum }) = &rules.preferred {
                        <div>
                            <h3>{ title }</h3>{ self.rows(rules) }
                            <p class="sum"><span>{ self.words.say("workbench-points") }</span><span>{ sum }</span></p>
                        </div>
                    }
                </div>
            </>
        }
    }

    pub(super) fn warning(&self, warning: &Rule) -> Html {
        html!(<div class="notice warn doubt">{ self.row(Icon::Warning.html(), warning) }</div>)
    }

    fn rows(&self, rules: &[Rule]) -> Html {
        rules.iter().map(|rule| self.row(tick(self.words, rule.holds), rule)).collect()
    }

    fn all_of(&self, rules: &[Rule]) -> Html {
        let rows = rules.iter().map(|rule| self.row(tick(self.words, rule.holds), rule));
        let class = classes!("term", rules.iter().all(|rule| rule.holds).then_some("holds"));
        html!(<div {class}>{ self.joined(rows, "workbench-and") }</div>)
    }

    fn joined(&self, parts: impl Iterator<Item = Html>, joint: &str) -> Html {
        let joint = html!(<div class="joint">{ self.words.say(joint) }</div>);
        parts
            .enumerate()
            .map(|(place, part)| html!(<>{ (place > 0).then(|| joint.clone()) }{ part }</>))
            .collect()
    }

    /// Pointing at it lights up its lines, and a click goes there. It ends with its points, or else its line's number.
    fn row(&self, mark: Html, rule: &Rule) -> Html {
        let found = rule.found.as_ref().map(|found| html!(<span class="found">{ prose(found) }</span>));
        let text = html!(<span class="rule-text">{ sentence(&rule.sentence) }{ optional(found) }</span>);
        let points = rule.points.map(|points| match points {
            0 => html!(<span class="rule-end">{ 0 }</span>),
            _ => html!(<span class="rule-end earned">{ format!("{points:+}") }</span>),
        });
        let Some((span, paths)) = &rule.source else {
            return html!(<div class="rule">{ mark }{ text }{ points }</div>);
        };
        let line = || html!(<span class="rule-end">{ self.words.say_with("workbench-line", &[("line", span.line.into())]) }</span>);
        let (on, off) = pointers(self.model, paths);
        html! {
            <button class="rule" onclick={self.model.on(BenchIntent::Reveal(span.start))} onmouseenter={on.reform(drop)}
                onfocus={on.reform(drop)} onmouseleave={off.reform(drop)} onblur={off.reform(drop)}>
                { mark }{ text }{ points.unwrap_or_else(line) }
            </button>
        }
    }
}
