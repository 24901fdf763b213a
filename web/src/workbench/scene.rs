//! What the panes that show nodes are given to draw.

use std::collections::BTreeSet;

use placement::Snapshot;
use yew::prelude::*;

use super::Picks;
use super::explanation::Explanation;
use super::message::Outbox;
use super::picture::{Mentions, Picture};
use super::shared::Shared;

#[derive(Clone, PartialEq)]
pub(super) struct Scene {
    pub picture: Shared<Picture>,
    pub explanation: Option<Shared<Explanation>>,
    /// The node that the user selected, or else the one most worth a look.
    pub node: Option<String>,
    /// The nodes that match the rule under the editor's cursor.
    pub linked: Shared<BTreeSet<String>>,
    /// The picture is of an earlier text, since the present one has errors.
    pub stale: bool,
    pub editable: bool,
    pub picks: Option<Picks>,
    pub outbox: Outbox,
}

impl Scene {
    pub(super) fn snapshot(&self) -> &Snapshot {
        self.picture.cluster.snapshot()
    }

    pub(super) fn mentions(&self) -> &Mentions {
        self.explanation.as_ref().map_or(&self.picture.mentions, |explanation| &explanation.mentions)
    }

    pub(super) fn node_classes(&self, node: &str) -> Classes {
        let selected = self.node.as_deref() == Some(node);
        classes!(selected.then_some("selected"), self.linked.contains(node).then_some("linked"))
    }
}
