//! Likely mistakes in valid YAML, and fixes that were tried by simulation before they are offered.

mod amend;
mod changes;
mod fixes;
mod outweighed;
mod propose;
mod remedy;
mod review;
mod rewrite;
mod storage;
mod trial;
mod values;
mod warnings;

pub use fixes::{Fix, Fixes, OpenFile, fixes};
pub use outweighed::{Outweighed, outweighed};
pub use remedy::{Remedy, Rule};
pub use review::{Review, review};
pub use rewrite::rewritten;
pub use storage::{ClaimChange, StorageRemedy};
pub use warnings::{Doubt, Warning, warnings};
