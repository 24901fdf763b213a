//! Node labels, interned one key at a time. A column is built when a rule first mentions its key.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::NodeInfo;

/// The values of one label. Each distinct value is a topology domain, numbered from 0.
pub(crate) struct Column {
    pub values: Vec<String>,
    /// For each node; `None` where it lacks the label.
    pub domains: Vec<Option<u32>>,
}

impl Column {
    fn new(key: &str, nodes: &[Arc<NodeInfo>]) -> Self {
        let (mut numbers, mut values) = (BTreeMap::new(), Vec::new());
        let domains = nodes.iter().map(|info| {
            let value = info.node.labels.get(key)?;
            Some(*numbers.entry(value).or_insert_with(|| {
                values.push(value.clone());
                values.len() as u32 - 1
            }))
        });
        Self { domains: domains.collect(), values }
    }

    pub(crate) fn domain(&self, node: usize) -> Option<usize> {
        self.domains[node].map(|domain| domain as usize)
    }
}

/// Shared by all clones of a snapshot until one of them changes a node's labels.
#[derive(Default)]
pub(super) struct Columns(Mutex<BTreeMap<String, Arc<Column>>>);

impl Columns {
    pub(super) fn get(&self, key: &str, nodes: &[Arc<NodeInfo>]) -> Arc<Column> {
        let mut columns = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(column) = columns.get(key) {
            return column.clone();
        }
        columns.entry(key.into()).or_insert(Arc::new(Column::new(key, nodes))).clone()
    }
}
