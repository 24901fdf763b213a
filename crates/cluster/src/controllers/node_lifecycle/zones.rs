//! Which nodes are down, and how fast each zone's may be given the taint that evicts their pods.
//!
//! When many nodes fail together, the fault is more likely in the network. So the controller slows down or stops.

use std::collections::BTreeMap;
use std::sync::Arc;

use budget::price;
use manifest::Object;

use crate::Key;
use crate::document::{condition, text};
use crate::saved::{ZoneRow, narrow};

/// The seconds between two nodes of a zone.
const USUAL_PACE: u64 = 10;
const SLOW_PACE: u64 = 100;
/// A zone with more nodes than this slows down where a smaller one stops.
const LARGE_ZONE: usize = 50;
const UNHEALTHY_PERCENT: usize = 55;
/// A node with this label doesn't count toward its zone's health.
const EXCLUDED: &str = "node.kubernetes.io/exclude-disruption";

/// A region and a zone. The nodes that have neither label are a zone too.
type ZoneName = (String, String);

fn zone_of(node: &Object) -> ZoneName {
    let label = |name| {
        let keys =
            ["failure-domain.beta.kubernetes.io", "topology.kubernetes.io"].map(|it| format!("{it}/{name}"));
        keys.iter().find_map(|key| node.meta.labels.get(key)).cloned().unwrap_or_default()
    };
    (label("region"), label("zone"))
}

fn is_down(node: &Object) -> bool {
    matches!(text(&condition(&node.document["status"], "Ready")["status"]), "False" | "Unknown")
}

#[derive(Clone)]
struct Zone {
    nodes: usize,
    /// The nodes that count toward its health, and those of them that are down.
    counted: usize,
    down: usize,
    /// `None` while it is stopped.
    pace: Option<u64>,
    /// When the next node may be tainted.
    next_turn: u64,
}

impl Default for Zone {
    fn default() -> Self {
        Self { nodes: 0, counted: 0, down: 0, pace: Some(USUAL_PACE), next_turn: 0 }
    }
}

impl Zone {
    /// A zone that is down altogether is emptied at the usual pace, since the others can take its pods.
    fn due_pace(&self) -> Option<u64> {
        let is_mostly_down = self.down > 2 && self.down * 100 >= self.counted * UNHEALTHY_PERCENT;
        if is_mostly_down && self.down < self.counted {
            (self.counted > LARGE_ZONE).then_some(SLOW_PACE)
        } else {
            Some(USUAL_PACE)
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct NodeHealth {
    zones: Arc<BTreeMap<ZoneName, Zone>>,
    /// The nodes that are not Ready, each with the time from which the controller knows that.
    down: Arc<BTreeMap<Arc<Key>, u64>>,
}

impl NodeHealth {
    pub(crate) fn node_changed(&mut self, key: &Arc<Key>, old: Option<&Object>, new: Option<&Object>) {
        let facts = |node: &Object| (zone_of(node), !node.meta.labels.contains_key(EXCLUDED), is_down(node));
        let (was, is) = (old.map(facts), new.map(facts));
        if was == is {
            return;
        }
        let zones = Arc::make_mut(&mut self.zones);
        if let Some((name, counts, down)) = is {
            let zone = zones.entry(name).or_default();
            zone.nodes += 1;
            zone.counted += usize::from(counts);
            zone.down += usize::from(counts && down);
        }
        if let Some((name, counts, down)) = was
            && let Some(zone) = zones.get_mut(&name)
        {
            zone.nodes -= 1;
            zone.counted -= usize::from(counts);
            zone.down -= usize::from(counts && down);
            if zone.nodes == 0 {
                zones.remove(&name);
            }
        }
        match (self.is_down(key), new.is_some_and(is_down)) {
            (false, true) => Arc::make_mut(&mut self.down).insert(key.clone(), 0),
            (true, false) => Arc::make_mut(&mut self.down).remove(key),
            _ => None,
        };
    }

    pub(crate) fn is_down(&self, node: &Key) -> bool {
        self.down.contains_key(node)
    }

    pub(crate) fn is_any_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// From when the controller knows that a node is down. Zero for any other node.
    pub(crate) fn known_at(&self, node: &Key) -> u64 {
        self.down.get(node).copied().unwrap_or(0)
    }

    pub(crate) fn set_known_at(&mut self, node: &Key, at: u64) {
        if self.is_down(node) {
            Arc::make_mut(&mut self.down).get_mut(node).into_iter().for_each(|known_at| *known_at = at);
        }
    }

    /// By name.
    pub(super) fn down_nodes(&self) -> Vec<Arc<Key>> {
        self.down.keys().cloned().collect()
    }

    pub(super) fn is_all_down(&self) -> bool {
        self.zones.values().any(|zone| zone.counted > 0)
            && self.zones.values().all(|zone| zone.down == zone.counted)
    }

    /// Gives each zone the pace that its health calls for. One that was waiting or stopped begins with a full wait.
    pub(super) fn set_paces(&mut self, now: u64) {
        budget::charge(price::ENTRY, self.zones.len());
        let is_all_down = self.is_all_down();
        for zone in Arc::make_mut(&mut self.zones).values_mut() {
            let pace = zone.due_pace().filter(|_| !is_all_down);
            if pace != zone.pace && (zone.pace.is_none() || zone.next_turn > now) {
                zone.next_turn = now + pace.unwrap_or(0);
            }
            zone.pace = pace;
        }
    }

    /// When the next node of this one's zone may be tainted. `None` while the zone is stopped.
    pub(super) fn next_turn(&self, node: &Object) -> Option<u64> {
        let zone = self.zones.get(&zone_of(node))?;
        zone.pace.and(Some(zone.next_turn))
    }

    pub(super) fn take_turn(&mut self, node: &Object, now: u64) {
        if let Some(zone) = Arc::make_mut(&mut self.zones).get_mut(&zone_of(node)) {
            zone.next_turn = now + zone.pace.unwrap_or(0);
        }
    }

    /// The zones that are held back. The rest follows from the nodes.
    pub(crate) fn rows(&self, now: u64) -> impl Iterator<Item = ZoneRow> {
        let held =
            self.zones.iter().filter(move |(_, zone)| zone.pace != Some(USUAL_PACE) || zone.next_turn > now);
        held.map(move |((region, name), zone)| ZoneRow {
            region: region.clone(),
            zone: name.clone(),
            pace: zone.pace.map(narrow),
            next_turn: if zone.next_turn > now { narrow(zone.next_turn) } else { 0 },
        })
    }

    /// False for a row that can't be.
    pub(crate) fn read_row(&mut self, ZoneRow { region, zone, pace, next_turn }: ZoneRow) -> bool {
        let Some(zone) = Arc::make_mut(&mut self.zones).get_mut(&(region, zone)) else { return false };
        (zone.pace, zone.next_turn) = (pace.map(Into::into), next_turn.into());
        matches!(zone.pace, None | Some(USUAL_PACE | SLOW_PACE))
    }
}
