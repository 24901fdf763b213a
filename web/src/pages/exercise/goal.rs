//! The goal: each check with its state, why it fails, and the cluster that shows it.

use grader::{CheckResult, Kind, Pick, Text};
use words::Sentence;
use yew::prelude::*;

use super::attempt::Attempt;
use super::kind_name;
use crate::icon::Icon;
use crate::language::Prose;
use crate::markdown::{Markdown, plain};

impl Attempt {
    pub(super) fn goal(&self) -> Html {
        let results =
            self.grade.iter().flat_map(|grade| &grade.checks).map(Some).chain(std::iter::repeat(None));
        // One thing at a time: later failures often have the same cause.
        let first_failed =
            self.feedback().and_then(|grade| grade.checks.iter().position(|check| check.failure.is_some()));
        html! {
            <section class={classes!("goal", self.passed().then_some("passed"))}>
                <h2>
                    { self.words.say("site-goal") }
                    if self.passed() {
                        <span class="badge good">{ Icon::Check.html() }{ self.words.say("site-passed") }</span>
                    } else {
                        <span class="badge">{ kind_name(&self.words, self.exercise.kind) }</span>
                    }
                </h2>
                <ul>
                    for (index, (goal, result)) in self.exercise.goals().zip(results).enumerate() {
                        { self.check(goal, result, first_failed == Some(index)) }
                    }
                </ul>
                if let Some(obstacle) = self.feedback().and_then(|grade| grade.obstacle.as_ref()) {
                    { self.failure(Some(self.words.failure(obstacle)), None) }
                }
                { self.prediction() }
            </section>
        }
    }

    fn check(&self, goal: &Text, result: Option<&CheckResult>, explain: bool) -> Html {
        let (state, icon, label) = match result {
            Some(result) if result.passed => ("met", Icon::Check.html(), self.words.say("site-check-met")),
            Some(result) if result.failure.is_some() && self.feedback().is_some() => {
                ("unmet", Icon::Cross.html(), self.words.say("site-check-unmet"))
            }
            _ => ("open", Html::default(), self.words.say("site-check-open")),
        };
        html! {
            <li class="check" data-state={state}>
                <span class="ring" data-state={state} role="img" aria-label={label}>{ icon }</span>
                <p><Markdown inline=true text={self.text(goal)} /></p>
                if let Some(result) = result.filter(|_| explain) {
                    { self.failure(self.words.check_failure(result), result.counterexample.clone()) }
                }
            </li>
        }
    }

    /// The author's word on this mistake, if there is one, and then the evidence.
    fn failure(&self, evidence: Option<Sentence>, counterexample: Option<String>) -> Html {
        html! {
            <div class="failure">
                if let Some(mistake) = self.grade.as_ref().and_then(|grade| grade.mistake.as_ref()) {
                    <div class="mistake"><Markdown text={self.text(mistake)} /></div>
                }
                { evidence.map(sentence) }
                { counterexample.map(|start| self.counterexample_button(start)) }
            </div>
        }
    }

    fn counterexample_button(&self, start: String) -> Html {
        let onclick = self.on(move |attempt, _| attempt.show_counterexample(&start));
        html! {
            <button class="button small" data-action="counterexample" {onclick}>
                { self.words.say("site-counterexample-show") }{ Icon::ChevronRight.html() }
            </button>
        }
    }

    /// How to answer a prediction, and the buttons that hand it in.
    fn prediction(&self) -> Option<Html> {
        let how = match self.exercise.pick()? {
            Pick::Winner => self.words.say("site-pick-one"),
            Pick::Feasible | Pick::Running => self.words.say("site-pick-many"),
        };
        Some(html! {
            <div class="prediction">
                if !self.work.revealed {
                    <p class="muted">{ how }</p>
                }
                { self.prediction_buttons() }
            </div>
        })
    }

    /// The first button turns into "try again", so that the focus stays on it.
    fn prediction_buttons(&self) -> Html {
        let (words, picks, revealed) = (&self.words, &self.work.picks, self.work.revealed);
        let hand_in = self.on(|attempt, _| attempt.reveal(attempt.work.picks.clone()));
        let (class, action, label, onclick) = if revealed {
            (
                "button",
                "again",
                words.say("site-predict-again"),
                self.on(|attempt, _| attempt.predict_again()),
            )
        } else {
            ("button primary", "check", words.say("site-predict-check"), hand_in.clone())
        };
        let empty = picks.is_empty() && !revealed;
        html! {
            <div class="button-row">
                <button {class} data-action={action} disabled={empty} {onclick}>{ label }</button>
                if empty {
                    <button class="button" data-action="none" onclick={hand_in}>{ words.say("site-predict-none") }</button>
                }
            </div>
        }
    }

    fn tally(&self) -> String {
        let met = self.grade.iter().flat_map(|grade| &grade.checks).filter(|check| check.passed).count();
        match self.passed() {
            true => self.words.say("site-passed"),
            false => self.words.say_with(
                "site-tally",
                &[("met", met.into()), ("total", self.exercise.goals().count().into())],
            ),
        }
    }

    /// What is wrong, in one sentence: the author's if there is one.
    fn complaint(&self) -> Option<String> {
        let grade = self.feedback()?;
        let mistake = grade.mistake.as_ref().map(|mistake| plain(&self.text(mistake)));
        let obstacle = || Some(self.words.failure(grade.obstacle.as_ref()?));
        let check = || grade.checks.iter().find_map(|check| self.words.check_failure(check));
        mistake.or_else(|| Some(obstacle().or_else(check)?.text))
    }

    /// For a screen reader. It leaves out the YAML's own errors, which change with every key.
    pub(super) fn announcement(&self) -> String {
        let Some(grade) = self.feedback() else { return String::new() };
        let complaint = self.complaint().filter(|_| grade.obstacle.is_none() || grade.mistake.is_some());
        [Some(self.tally()), complaint].into_iter().flatten().collect::<Vec<_>>().join(". ").replace('`', "")
    }

    /// The goal in one line, for when the lesson is behind a tab.
    pub(super) fn status(&self, next: Html) -> Html {
        let first_open = || {
            let unmet = self.grade.iter().flat_map(|grade| &grade.checks).find(|check| !check.passed);
            unmet.map(|check| &check.goal).or(self.exercise.goals().next()).map(|goal| self.text(goal))
        };
        html! {
            <div class="exercise-status">
                <span class={classes!("badge", self.passed().then_some("good"))}>{ self.tally() }</span>
                <p>
                    if let Some(text) = self.complaint() {
                        <Prose {text} />
                    } else if let Some(text) = first_open().filter(|_| !self.passed()) {
                        <Markdown inline=true {text} />
                    }
                </p>
                if self.passed() {
                    { next }
                } else if self.exercise.kind == Kind::Predict {
                    { self.prediction_buttons() }
                }
            </div>
        }
    }
}

fn sentence(Sentence { text, hint }: Sentence) -> Html {
    html!(<p><Prose {text} />if let Some(text) = hint { { " " }<Prose {text} /> }</p>)
}
