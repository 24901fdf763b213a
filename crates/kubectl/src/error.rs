//! Why a command failed: the text that the real program prints, and what Podplace adds.

use budget::Exceeded;

use crate::{Hint, Outcome, Refused};

/// A program or a verb that is under way, and pauses now and then.
pub(crate) type Running<'a> = std::pin::Pin<Box<dyn Future<Output = Result> + 'a>>;

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub(crate) struct Error {
    /// Whole lines for standard error, without the last newline. Empty where they are already printed.
    pub text: String,
    /// The wording where it is one of several errors, if that differs.
    pub listed: Option<String>,
    pub status: i32,
    pub hints: Vec<Hint>,
    /// The same as a value, where there is one.
    pub cause: Option<Box<Refused>>,
}

impl Error {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        let text = text.into();
        _ = budget::hold_text(text.len());
        Self { text, listed: None, status: 1, hints: Vec::new(), cause: None }
    }

    /// One of kubectl's own errors, as opposed to the API server's.
    pub(crate) fn new(message: impl AsRef<str>) -> Self {
        Self { listed: Some(message.as_ref().into()), ..Self::plain(format!("error: {}", message.as_ref())) }
    }

    /// The errors of a command that went on after each.
    pub(crate) fn all(mut errors: Vec<Self>) -> Result {
        if errors.len() < 2 {
            return errors.pop().map_or(Ok(()), Err);
        }
        let hints = errors.iter_mut().flat_map(|error| error.hints.drain(..)).collect();
        let lines: Vec<_> = errors.into_iter().map(|error| error.listed.unwrap_or(error.text)).collect();
        Err(Self { hints, ..Self::plain(lines.join("\n")) })
    }

    pub(crate) fn silent() -> Self {
        Self::plain("")
    }

    /// `what` is as it would be typed, so that a hint in any language can quote it.
    pub(crate) fn not_simulated(what: impl Into<String>) -> Self {
        let what = what.into();
        Self::plain(format!("podplace: not simulated: {what}")).hint(Hint::NotSimulated(what))
    }

    /// Past one of Podplace's own limits.
    pub(crate) fn limit(message: &str) -> Self {
        Self::plain(format!("podplace: {message}"))
    }

    /// Adds the case in which something is not simulated.
    pub(crate) fn when(self, case: &str) -> Self {
        Self { text: format!("{} ({case})", self.text), ..self }
    }

    pub(crate) fn because(self, cause: Refused) -> Self {
        Self { cause: Some(Box::new(cause)), ..self }
    }

    pub(crate) fn status(self, status: i32) -> Self {
        Self { status, ..self }
    }

    pub(crate) fn hint(mut self, hint: impl Into<Option<Hint>>) -> Self {
        self.hints.extend(hint.into());
        self
    }

    pub(crate) fn report(self, outcome: &mut Outcome) {
        if !self.text.is_empty() {
            outcome.warn(&self.text);
        }
        outcome.status = self.status;
        self.hints.into_iter().for_each(|hint| outcome.hint(hint));
    }
}

/// It ends the whole command line, and is reported once for that.
impl From<Exceeded> for Error {
    fn from(exceeded: Exceeded) -> Self {
        budget::refuse(exceeded);
        Self::silent()
    }
}

pub(crate) fn did_you_mean<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<Hint> {
    manifest::closest(typed, candidates).map(|word| Hint::DidYouMean(word.into()))
}
