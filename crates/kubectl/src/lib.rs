//! kubectl, and the small shell around it: a command line in, actions on the cluster and kubectl's own text
//! out.

mod api;
mod complete;
mod error;
mod flags;
mod invocation;
mod json;
mod jsonpath;
mod outcome;
mod patch;
mod print;
mod shell;
mod time;
mod verbs;

pub use complete::Completion;
pub use outcome::{Hint, Outcome, Request, Stream};
pub use shell::{Files, Guard, Shell, commands, is_complete, quote};
pub use verbs::applied;
