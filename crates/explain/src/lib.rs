//! One pod's whole story: its decision, every node's verdict, and the lines of YAML that caused them. The page and
//! the command line both tell it from here, and so they do the report of all that is wrong in a cluster.

mod explanation;
mod past_pods;
mod report;
mod score_split;
mod shortage;
mod spec_source;
mod steps;
mod trouble;
mod uncertainty;
mod verdict;

pub use cluster::Coverage;
pub use explanation::{Explanation, has_same_nodes};
pub use report::{Case, Finding, Group, Report, Row};
pub use score_split::ScoreSplit;
pub use shortage::Shortage;
pub use spec_source::SpecSource;
pub use steps::{Ending, Step, replicas_in_order, short_name};
pub use trouble::Trouble;
pub use uncertainty::{Gap, Uncertainty};
pub use verdict::{Standing, Verdict};
