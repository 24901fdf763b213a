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
        let feedback = self.feedback();
        let results =
            self.grade.iter().flat_map(|grade| &grade.checks).map(Some).chain(std::iter::repeat(None));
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
                    for (goal, result) in self.exercise.goals().zip(results) {
                        { self.check(goal, result, feedback.is_some()) }
                    }
                </ul>
                if let Some(obstacle) = feedback.and_then(|grade| grade.obstacle.as_ref()) {
                    <div class="obstacle">{ sentence(self.words.failure(obstacle)) }</div>
                }
                if let Some(mistake) = feedback.and_then(|grade| grade.mistake.as_ref()) {
                    <div class="notice warn mistake"><Markdown text={self.text(mistake)} /></div>
                }
                { self.prediction() }
            </section>
        }
    }

    fn check(&self, goal: &Text, result: Option<&CheckResult>, begun: bool) -> Html {
        let failed = result.filter(|result| begun && result.failure.is_some());
        let (state, icon, label) = match (result, failed) {
            (Some(result), _) if result.passed => {
                ("met", Icon::Check.html(), self.words.say("site-check-met"))
            }
            (_, Some(_)) => ("unmet", Icon::Cross.html(), self.words.say("site-check-unmet")),
            _ => ("open", Html::default(), self.words.say("site-check-open")),
        };
        html! {
            <li class="check" data-state={state}>
                <span class={classes!("mark", state)} role="img" aria-label={label}>{ icon }</span>
                <div>
                    <p><Markdown inline=true text={self.text(goal)} /></p>
                    if let Some(result) = failed {
                        <div class="failure">
                            { self.words.check_failure(result).map(sentence) }
                            { result.counterexample.clone().map(|start| self.counterexample_button(start)) }
                        </div>
                    }
                </div>
            </li>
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

    /// How to answer a prediction, and the button that hands it in.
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
                { self.prediction_button() }
            </div>
        })
    }

    /// One button throughout, so that the focus stays on it.
    fn prediction_button(&self) -> Html {
        let (words, picks) = (&self.words, &self.work.picks);
        let (class, action, label) = match self.work.revealed {
            true => ("button", "again", words.say("site-predict-again")),
            false if picks.is_empty() => ("button", "check", words.say("site-predict-none")),
            false => (
                "button primary",
                "check",
                words.say_with("site-predict-check", &[("count", picks.len().into())]),
            ),
        };
        let onclick = self.on(|attempt, _| match attempt.work.revealed {
            true => attempt.predict_again(),
            false => attempt.reveal(attempt.work.picks.clone()),
        });
        html!(<button {class} data-action={action} {onclick}>{ label }</button>)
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
        mistake.or_else(|| grade.failure().map(|failure| self.words.failure(failure).text))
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
                    { self.prediction_button() }
                }
            </div>
        }
    }
}

fn sentence(Sentence { text, hint }: Sentence) -> Html {
    html!(<p><Prose {text} />if let Some(text) = hint { { " " }<Prose {text} /> }</p>)
}
