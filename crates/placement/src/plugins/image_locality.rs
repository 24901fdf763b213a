//! ImageLocality: favours a node that already has the pod's images. A large image counts for more, and so does
//! one that many nodes have, so that pods don't all follow a rare image to one node.

use budget::price;

use super::Cycle;
use crate::scoring::{MAX_SCORE, Ratings};

const WORTHLESS_BYTES: i64 = 23 << 20;
const FULL_MARKS_BYTES_PER_CONTAINER: i64 = 1000 << 20;

pub(super) fn score(Cycle { snapshot, pod, .. }: Cycle, feasible: &[usize]) -> Option<Ratings> {
    if snapshot.node_counts().with_images == 0 {
        return Some(Ratings::as_they_are(vec![0; feasible.len()]));
    }
    let nodes = snapshot.nodes();
    let containers = pod.spec.init_containers.iter().chain(&pod.spec.containers);
    let mut bytes = vec![0_i64; nodes.len()];
    for container in containers.clone().take_while(|_| budget::allows(price::COMPARISON, nodes.len())) {
        let name = tagged(&container.image);
        let size_on = |node: usize| {
            let image = budget::afford(price::COMPARISON, &nodes[node].node.images)
                .find(|image| image.names.contains(&name))?;
            Some((node, image.size_bytes))
        };
        let holders: Vec<_> = (0..nodes.len()).filter_map(size_on).collect();
        let spread = holders.len() as f64 / nodes.len() as f64;
        for &(node, _) in &holders {
            // The scheduler remembers one size for each name: the first that it saw.
            bytes[node] = bytes[node].saturating_add((holders[0].1 as f64 * spread) as i64);
        }
    }
    let full_marks = FULL_MARKS_BYTES_PER_CONTAINER * containers.count().max(1) as i64;
    let rate = |&node: &usize| {
        let gain = bytes[node].clamp(WORTHLESS_BYTES, full_marks) - WORTHLESS_BYTES;
        MAX_SCORE * gain / (full_marks - WORTHLESS_BYTES)
    };
    Some(Ratings::as_they_are(feasible.iter().map(rate).collect()))
}

/// Names are compared as written, so `nginx` is `nginx:latest` but not `docker.io/library/nginx:latest`.
fn tagged(image: &str) -> String {
    if image.rfind(':') > image.rfind('/') { image.into() } else { format!("{image}:latest") }
}
