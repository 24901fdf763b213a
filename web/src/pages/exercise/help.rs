//! Help, in steps: hints, then the solution; and after a pass, why it works and what to try next.

use grader::{Kind, Text};
use yew::prelude::*;

use super::attempt::Attempt;
use crate::dialog::Dialog;
use crate::icon::Icon;
use crate::markdown::{Markdown, code_block};

impl Attempt {
    /// The list stays in the page when it is empty, so that a screen reader hears each hint that is added.
    pub(super) fn hints(&self) -> Html {
        html! {
            <div class="hints" aria-live="polite" hidden={self.passed()}>
                for (index, hint) in self.exercise.hints.iter().take(self.work.hints).enumerate() {
                    <div class="hint">
                        <strong>{ self.words.say_with("site-hint-number", &[("number", (index + 1).into())]) }</strong>
                        <Markdown text={self.text(hint)} />
                    </div>
                }
            </div>
        }
    }

    pub(super) fn solution(&self, on_close: Callback<()>) -> Html {
        let (solution, kind) = (self.exercise.solution.trim_end(), self.exercise.kind);
        let label = match kind {
            Kind::Write | Kind::Fix => self.words.say("site-solution-use"),
            Kind::Cluster | Kind::Terminal => self.words.say("site-solution-run"),
            Kind::Predict => self.words.say("site-solution-pick"),
        };
        let close = on_close.clone();
        let onclick = self.on(move |attempt, _| {
            attempt.use_solution();
            close.emit(());
        });
        let actions =
            html!(<button class="button primary" data-action="use-solution" {onclick}>{ label }</button>);
        html! {
            <Dialog class="solution" title={self.words.say("site-solution")} {on_close} {actions}>
                { code_block(solution, kind.is_about_a_manifest()) }
            </Dialog>
        }
    }

    pub(super) fn debrief(&self) -> Html {
        let part = |class: &'static str, title: String, text: &Option<Text>| {
            text.as_ref().map(|text| html!(<section {class}><h2>{ title }</h2><Markdown text={self.text(text)} /></section>))
        };
        html! {
            <div class="debrief">
                { part("reason", self.words.say("site-why"), &self.exercise.why) }
                { part("myth", self.words.say("site-myth"), &self.exercise.myth) }
                { part("what-if", self.words.say("site-what-if"), &self.exercise.what_if) }
            </div>
        }
    }

    /// It stays in place when the hints run out, so that the focus does too.
    pub(super) fn hint_button(&self) -> Option<Html> {
        let total = self.exercise.hints.len();
        let shown = self.work.hints.min(total);
        let spent = shown == total || self.passed();
        let onclick = self.desk.on(move |desk, _| desk.change(|work| work.hints = total.min(shown + 1)));
        (total > 0).then(|| {
            html! {
                <button class="button quiet" data-action="hint" aria-disabled={spent.to_string()} {onclick}>
                    { Icon::Bulb.html() }{ self.words.say("site-hint") }
                    if shown > 0 {
                        <span class="count">{ format!("{shown}/{total}") }</span>
                    }
                </button>
            }
        })
    }

    /// Neither a reset nor the solution asks a question, since this button then takes them back.
    pub(super) fn reset_button(&self, on_reset: Callback<()>) -> Html {
        let undo = self.desk.can_undo_replace();
        let (action, label) = if undo {
            ("undo-replace", self.words.say("site-reset-undo"))
        } else {
            ("reset", self.words.say("site-reset"))
        };
        let onclick = self.desk.on(move |desk, _| {
            if undo {
                desk.undo_replace()
            } else {
                desk.reset()
            }
            on_reset.emit(());
        });
        html!(<button class="button quiet" data-action={action} {onclick}>{ label }</button>)
    }
}
