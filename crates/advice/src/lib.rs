//! Likely mistakes in valid YAML, the causes behind a refusal, and fixes that were tried by simulation before they
//! are offered.

mod additions;
mod admission;
mod amend;
mod causes;
mod caution;
mod changes;
mod commands;
mod device;
mod findings;
mod fixes;
mod holders;
mod lack;
mod outweighed;
mod patch;
mod propose;
mod real;
mod remedy;
mod review;
mod rewrite;
mod room;
mod search;
mod shortlist;
mod storage;
mod subject;
mod taints;
mod trial;
mod values;
mod warnings;

pub use admission::{AdmissionRemedy, Setting};
pub use causes::RootCause;
pub use caution::{Caution, Fate};
pub use device::{PluginFix, PluginState};
pub use fixes::{Allowance, Fix, Fixes, OpenFile, fixes};
pub use holders::Holders;
pub use lack::Lack;
pub use outweighed::{Outweighed, outweighed};
pub use remedy::{Remedy, Rule};
pub use review::{Review, review};
pub use rewrite::rewritten;
pub use storage::{ClaimChange, StorageRemedy};
pub use taints::Ailment;
pub use warnings::{Doubt, Warning, warnings};
