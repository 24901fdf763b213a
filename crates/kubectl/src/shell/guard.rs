//! Lets a shell's owner see, and take back, what each program does to the cluster.

use cluster::Cluster;

/// It is asked after every program that can change the cluster, however many there are in one line.
pub trait Guard: Send + Sync {
    /// If not, the cluster goes back to `before`, and the line goes on.
    fn permits(&self, before: &Cluster, after: &Cluster) -> bool;
}
