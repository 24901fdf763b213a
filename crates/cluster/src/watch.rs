//! Holds a condition against every moment of the cluster, those inside a command too.

use std::sync::Arc;

use crate::Cluster;

pub type Condition = Arc<dyn Fn(&Cluster) -> bool + Send + Sync>;

/// It is part of the cluster, so what happens to a copy, as in a dry run, stays with that copy.
#[derive(Clone, Default)]
pub(crate) enum Watch {
    #[default]
    Off,
    On(Condition),
    Broken(Arc<Cluster>),
}

impl Cluster {
    /// From now on, asks `condition` after each request and each piece of the cluster's own work.
    pub fn watch(&mut self, condition: Option<Condition>) {
        self.watch = condition.map_or(Watch::Off, Watch::On);
    }

    /// The cluster at the first moment when the watched condition did not hold.
    pub fn breach(&self) -> Option<&Self> {
        match &self.watch {
            Watch::Broken(moment) => Some(moment),
            Watch::Off | Watch::On(_) => None,
        }
    }

    pub(crate) fn check_watch(&mut self) {
        if matches!(&self.watch, Watch::On(condition) if !condition(self)) {
            self.watch = Watch::Broken(Arc::new(self.clone()));
        }
    }
}
