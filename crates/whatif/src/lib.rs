//! What becomes of each workload when nodes are lost or drained. It is played on a copy of the cluster, by the same
//! controllers that answer `poweroff` and `kubectl drain`.

mod answer;
mod blocker;
mod case;
mod control_plane;
mod doubt;
mod drain;
mod loss;
mod moment;
mod residents;
mod trial;

pub use answer::{Answer, Fate, Harm, Remark, answer, moments};
pub use blocker::{Blocker, Closest};
pub use case::{Action, Case, NODE_PREFIX, Nodes, ZONE_KEYS};
pub use doubt::{Concern, Doubt};
pub use moment::{Moment, Stage};
