//! The nodes that a table or a sheet lists, checked as they are added.

use std::collections::BTreeSet;

use futures_lite::future::yield_now;
use manifest::{
    Entry, Mode, Origin, Source, admit, label_key_errors, label_value_errors, limits, subdomain_errors,
};

use super::doubts::names_a_resource;
use super::{Accept, Assumption, ImportError, LineFault};
use crate::NodeSketch;

#[derive(Default)]
pub(super) struct Nodes {
    /// Each with its line.
    listed: Vec<(usize, NodeSketch)>,
    names: BTreeSet<String>,
    assumptions: Vec<Assumption>,
}

impl Nodes {
    pub(super) fn sketches(&self) -> impl Iterator<Item = &NodeSketch> {
        self.listed.iter().map(|(_, node)| node)
    }

    pub(super) fn assume(&mut self, assumption: Assumption) {
        if !self.assumptions.contains(&assumption) {
            self.assumptions.push(assumption);
        }
    }

    pub(super) fn add(&mut self, line: usize, node: NodeSketch) -> Result<(), ImportError> {
        if self.listed.len() == limits::NODES {
            return Err(ImportError::TooManyNodes);
        }
        self.check(&node).map_err(|fault| fault.at(line))?;
        self.listed.push((line, node));
        Ok(())
    }

    fn check(&mut self, node: &NodeSketch) -> Result<(), LineFault> {
        if !subdomain_errors(&node.name).is_empty() {
            return Err(LineFault::Name(node.name.clone()));
        }
        if !self.names.insert(node.name.clone()) {
            return Err(LineFault::RepeatedNode(node.name.clone()));
        }
        for (key, value) in &node.labels {
            if !label_key_errors(key).is_empty() {
                return Err(LineFault::LabelKey(key.clone()));
            }
            if !label_value_errors(value).is_empty() {
                let (key, value) = (key.clone(), value.clone());
                return Err(if names_a_resource(&key) {
                    LineFault::CapacityAsLabel { key, value }
                } else if key.to_lowercase().starts_with("taint") {
                    LineFault::TaintsAsLabel { key, value }
                } else {
                    LineFault::LabelValue { key, value }
                });
            }
        }
        Ok(())
    }

    pub(super) async fn admit(
        self,
        origin: Origin,
        accept: Accept<'_>,
    ) -> Result<Vec<Assumption>, ImportError> {
        for (line, node) in self.listed {
            let mut typed = node.document();
            origin.mark(&mut typed);
            // All that is left to refuse is a taint given twice.
            let taints = || node.taints.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
            let object =
                admit(typed.clone(), Mode::Strict).map_err(|_| LineFault::Taint(taints()).at(line))?;
            accept(Entry { object, typed, source: Source::default() })?;
            yield_now().await;
        }
        Ok(self.assumptions)
    }
}

/// A node with the usual capacity. A name too long for a label's value gets no host name label.
pub(super) fn sketch(name: &str) -> NodeSketch {
    let mut node = NodeSketch::new(name);
    node.labels.retain(|_, value| label_value_errors(value).is_empty());
    node
}
