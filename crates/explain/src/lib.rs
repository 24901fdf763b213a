//! One pod's whole story: its decision, every node's verdict, and the lines of YAML that caused them. The page and
//! the command line both tell it from here.

mod explanation;
mod message;
mod past_pods;
mod score_split;
mod spec_source;
mod steps;
mod verdict;

pub use explanation::{Explanation, has_same_nodes};
pub use message::{Clause, Meaning, NAMING_WORDINGS, WORDINGS, clauses};
pub use score_split::ScoreSplit;
pub use spec_source::SpecSource;
pub use steps::{Ending, Step, replicas_in_order, short_name};
pub use verdict::{Standing, Verdict};
