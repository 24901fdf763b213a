//! The sizes past which input is refused.

pub const FILE_BYTES: usize = 128 << 20;
pub const NESTING: usize = 100;
/// YAML nodes that aliases may add to one file.
pub const ALIAS_NODES: usize = 1_000_000;
/// YAML nodes in one object. Without it, a file within its limit could take gigabytes to hold.
pub const OBJECT_NODES: usize = 250_000;
pub const NODES: usize = 5_000;
pub const PODS: usize = 10_000;
/// What a share link may inflate to.
pub const SHARE_BYTES: usize = 1 << 20;
/// Problems reported for one file, and faults for one object.
pub const PROBLEMS: usize = 200;
