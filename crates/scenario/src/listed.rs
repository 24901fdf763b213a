//! Objects that are known only in part, from a table's row or a description. They give way to fuller ones.

use std::collections::BTreeMap;

use cluster::Key;
use manifest::{Object, Origin, Quantity, ResourceList, Total, View};
use serde_json::{Value, json};

/// Leaves out each object that is also there in a fuller form, whichever came first.
pub(crate) fn give_way(mut objects: Vec<Object>) -> Vec<Object> {
    let fullness = |object: &Object| match object.origin() {
        Origin::Listed => 0,
        Origin::Described => 1,
        _ => 2,
    };
    if objects.iter().all(|object| fullness(object) == 2) {
        return objects;
    }
    let mut fullest = BTreeMap::<Key, usize>::new();
    for (index, object) in objects.iter().enumerate() {
        let best = fullest.entry(Key::of(object)).or_insert(index);
        if fullness(object) >= fullness(&objects[*best]) {
            *best = index;
        }
    }
    let winners: Vec<_> = objects.iter().map(|object| fullest[&Key::of(object)]).collect();
    let mut by_node = BTreeMap::<String, Vec<usize>>::new();
    for (index, object) in objects.iter().enumerate().filter(|(_, it)| it.origin() == Origin::Listed) {
        if let Some(node) = object.pod_spec().and_then(|spec| spec.node_name.clone()) {
            by_node.entry(node).or_default().push(index);
        }
    }
    for rows in by_node.into_values() {
        share_out(&mut objects, &rows, &winners);
    }
    link_owners(&mut objects, &fullest);
    let is_kept = |(index, object): &(usize, Object)| winners[*index] == *index || fullness(object) == 2;
    objects.into_iter().enumerate().filter(is_kept).map(|(_, object)| object).collect()
}

/// A node's description gives only the sum of its pods' GPUs and the like, which one listed pod holds for all. What
/// the fuller pods have is taken out of that sum, and a pod that is still only listed holds the rest.
fn share_out(objects: &mut [Object], rows: &[usize], winners: &[usize]) {
    let requests = |object: &Object| object.pod_spec().map(|spec| spec.requests()).unwrap_or_default();
    let is_shown = |name: &String| name == "cpu" || name == "memory";
    let is_listed = |row: usize| objects[winners[row]].origin() == Origin::Listed;
    let replaced: Vec<_> = rows.iter().copied().filter(|&row| !is_listed(row)).collect();
    let staying: Vec<_> = rows.iter().copied().filter(|&row| winners[row] == row).collect();
    if replaced.is_empty() {
        return;
    }
    let mut rest: ResourceList = rows.iter().flat_map(|&row| requests(&objects[row])).collect();
    rest.retain(|name, _| !is_shown(name));
    replaced.iter().for_each(|&row| less(&mut rest, &requests(&objects[winners[row]])));
    let mut own: Vec<_> = staying.iter().map(|&row| requests(&objects[row])).collect();
    own.iter_mut().for_each(|requests| requests.retain(|name, _| is_shown(name)));
    if let Some(holder) = largest(own.iter()) {
        own[holder].extend(rest);
    }
    for (row, requests) in staying.into_iter().zip(own) {
        if let Some(place) = objects[row].document.pointer_mut("/spec/containers/0/resources") {
            *place = resources(&requests);
            objects[row].derive_view();
        }
    }
}

/// A description names a pod's controller, and not its uid.
fn link_owners(objects: &mut [Object], places: &BTreeMap<Key, usize>) {
    for index in 0..objects.len() {
        let pod = &objects[index];
        let is_described = matches!(pod.view, View::Pod(_)) && pod.origin() == Origin::Described;
        let Some(owner) = pod.meta.controller.as_ref().filter(|_| is_described) else { continue };
        let owner = places.get(&Key::new(owner.kind.as_str(), &pod.meta.namespace, &owner.name));
        let uid = owner.and_then(|&owner| objects[owner].document["metadata"].get("uid")).cloned();
        if let Some((uid, place)) =
            uid.zip(objects[index].document.pointer_mut("/metadata/ownerReferences/0/uid"))
        {
            *place = uid;
        }
    }
}

/// Takes `part` out of `whole`, and drops each resource of which nothing is left.
pub(crate) fn less(whole: &mut ResourceList, part: &ResourceList) {
    whole.retain(|name, amount| {
        let mut rest = Total::default();
        rest.add(*amount);
        rest.subtract(part.get(name).copied().unwrap_or_default());
        *amount = rest.amount();
        *amount > Quantity::default()
    });
}

/// Of the pods with these requests, the likeliest to have the GPUs.
pub(crate) fn largest<'a>(requests: impl Iterator<Item = &'a ResourceList>) -> Option<usize> {
    let size = |requests: &ResourceList| (requests.get("memory").copied(), requests.get("cpu").copied());
    requests.enumerate().max_by_key(|(_, requests)| size(requests)).map(|(index, _)| index)
}

/// A container's `resources`. Devices and huge pages must be limited to what is requested.
pub(crate) fn resources(requests: &ResourceList) -> Value {
    let mut resources = json!({});
    for (name, amount) in requests {
        resources["requests"][name] = amount.to_string().into();
        if name.contains('/') || name.starts_with("hugepages-") {
            resources["limits"][name] = amount.to_string().into();
        }
    }
    resources
}
