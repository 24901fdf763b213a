//! The parts of documents that are written only when someone reads them.

mod node;
mod pod;

use std::sync::Arc;

use budget::price;
use manifest::{Object, Size, View};

pub(crate) use node::{report_health, report_silence};

use crate::{Cluster, Key, Kind};

impl Cluster {
    pub(crate) fn render(&self, stored: &Arc<Object>) -> Arc<Object> {
        let status = match &stored.view {
            View::Node(node) => self.node_status(stored, node),
            View::DisruptionBudget(budget) => self.budget_status(stored, budget),
            _ if stored.kind == Kind::ResourceQuota.name() => match self.store.quotas().get(&Key::of(stored))
            {
                Some(quota) => quota.status(self.clock.now),
                None => return stored.clone(),
            },
            _ => return stored.clone(),
        };
        budget::charge(price::RENDERING, 1);
        _ = Size::of(&stored.document).copy();
        let mut object = Object::clone(stored);
        object.document["status"] = status;
        Arc::new(object)
    }
}
