//! One pod's whole story: its decision, every node's verdict, and the lines of YAML that caused them. The page and
//! the command line both tell it from here.

mod explanation;
mod past_pods;
mod spec_source;
mod verdict;

pub use explanation::{Explanation, has_same_nodes};
pub use spec_source::SpecSource;
pub use verdict::{Standing, Verdict};
