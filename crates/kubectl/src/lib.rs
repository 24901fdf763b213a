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
mod output_advice;
mod print;
mod rehearsal;
mod shell;
mod three_way;
mod time;
mod verbs;

pub use complete::Completion;
pub use outcome::{Hint, Inputs, Outcome, Request, Stream};
pub use rehearsal::{ReadFile, Refused, Rehearsal};
pub use shell::{Awaited, ContextError, Files, Guard, Shell, awaited, commands, is_manifest, quote};
pub use verbs::LAST_APPLIED;
