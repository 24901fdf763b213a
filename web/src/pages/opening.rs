//! Opening someone else's scenario: waiting for it, stopping it, and what to offer if it doesn't open.

use std::rc::Rc;

use budget::Budget;
use scenario::stored::{LINK_INFLATED_BYTES, LinkError};
use scenario::{ImportError, Scenario, Session, StartError};
use words::{Sentence, Words};
use yew::prelude::*;

use super::message::{Message, Waiting, fault};
use crate::language::use_words;
use crate::notice::action;
use crate::task::use_task;

/// Why there is no session.
pub(super) enum Unopened {
    Link(LinkError),
    Import(ImportError),
    Start(StartError),
}

impl Unopened {
    fn sentence(&self, words: &Words) -> Sentence {
        match self {
            Self::Link(LinkError::Truncated) => words.sentence("site-link-truncated", &[]),
            Self::Link(LinkError::Damaged) => words.sentence("site-link-damaged", &[]),
            Self::Link(LinkError::Newer) => words.sentence("site-link-newer", &[]),
            Self::Link(LinkError::TooLarge) => {
                words.sentence("site-link-bomb", &[("limit", (LINK_INFLATED_BYTES >> 20).into())])
            }
            Self::Import(error) => words.import_error(error),
            Self::Start(error) => words.start_error(error),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pace {
    WithinBudget,
    /// The user has asked to wait for it.
    Patient,
}

impl Pace {
    pub(super) async fn open(self, budget: Budget, scenario: Scenario) -> Result<Session, Unopened> {
        match self {
            Self::WithinBudget => Session::open_within(budget, scenario).await,
            Self::Patient => Session::open_patiently(scenario).await,
        }
        .map_err(Unopened::Start)
    }
}

/// The session, or what to show in its place. `failed` is the title over a fault.
#[hook]
pub(super) fn use_opening<Inputs, Open, Work>(
    inputs: Inputs,
    failed: String,
    open: Open,
) -> Result<Rc<Session>, Html>
where
    Inputs: PartialEq + 'static,
    Open: FnOnce(&Inputs, Pace) -> Work,
    Work: Future<Output = Result<Session, Unopened>> + 'static,
{
    let words = use_words();
    let (pace, stopped) = (use_state_eq(|| Pace::WithinBudget), use_state_eq(|| false));
    let opened = use_task((inputs, *pace, *stopped), |(inputs, pace, stopped)| {
        let work = (!stopped).then(|| open(inputs, *pace));
        async move { Some(work?.await.map(Rc::new)) }
    });
    match opened.as_deref() {
        Some(Some(Ok(session))) => Ok(session.clone()),
        None => Err(html!(<Waiting on_stop={Callback::from(move |()| stopped.set(true))} />)),
        Some(None) => {
            let again = action(
                "open-again",
                words.say("site-open-again"),
                Callback::from(move |()| stopped.set(false)),
            );
            Err(html!(<Message title={words.say("site-opening-stopped")}><p>{ again }</p></Message>))
        }
        Some(Some(Err(why))) => {
            let offered =
                matches!(why, Unopened::Start(StartError::OverBudget(_))) && *pace == Pace::WithinBudget;
            let wait = action(
                "open-anyway",
                words.say("site-open-anyway"),
                Callback::from(move |()| pace.set(Pace::Patient)),
            );
            Err(html! {
                <Message title={if offered { words.say("site-opening-is-long") } else { failed }}>
                    { fault(None, why.sentence(&words)) }
                    if offered {
                        <p>{ wait }{ " " }{ words.say("site-open-anyway-text") }</p>
                    }
                </Message>
            })
        }
    }
}
