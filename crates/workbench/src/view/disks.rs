//! Volumes and claims as a drawing shows them: each volume where it is, and each claim that has none apart.

use std::collections::{BTreeMap, BTreeSet};

use manifest::{Claim, Pod, Volume};
use placement::{Cause, Refusal, Snapshot, Storage, Unbound, VolumeFault};
use words::Words;

use super::disk_places::{Place, Places};

/// In each place. Those of the pod in hand come first.
const DISKS_SHOWN: usize = 6;
/// Of a name such as `pvc-` and a uid, as much as tells it from the others.
const GENERATED_NAME: usize = "pvc-12345678".len();
const UID_LENGTH: usize = 36;

/// A volume, or a claim that has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disk {
    pub name: String,
    pub label: String,
    /// Empty for a claim that doesn't exist.
    pub size: String,
    /// Whether it is free, or whose it is. For a claim, that it has no volume.
    pub state: String,
    /// Which nodes reach it, where its place in the drawing doesn't tell.
    pub tied_to: Option<String>,
    pub is_claim: bool,
    /// The pod in hand mounts it.
    pub is_own: bool,
    /// A refusal on show rests on it.
    pub blamed: bool,
    pub previewed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Disks {
    /// The first few.
    pub shown: Vec<Disk>,
    pub total: usize,
}

/// Volumes that belong to no node and no domain of the drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    /// Which nodes reach them.
    pub title: String,
    pub disks: Disks,
}

/// What a drawing's disks are worked out from.
pub(super) struct DiskScene<'a> {
    pub words: &'a Words,
    pub snapshot: &'a Snapshot,
    pub pod: Option<&'a Pod>,
    /// In a prediction about a file's pod. A claim that is missing may come with that file, so it is not drawn.
    pub is_before_the_file: bool,
    /// Has the pod's own claims and volumes. At the end of a decision it is newer than `snapshot`.
    pub own_storage: &'a Storage,
    /// In a preview, the storage that really exists.
    pub live: Option<&'a Storage>,
    pub refusals: Vec<&'a Refusal>,
}

/// A volume in its place. It is put into words only if that place is drawn.
struct Placed<'a> {
    volume: &'a Volume,
    is_own: bool,
    blamed: bool,
}

pub(super) struct DiskMap<'a> {
    scene: DiskScene<'a>,
    by_place: BTreeMap<Place<'a>, Vec<Placed<'a>>>,
    /// Those with no volume.
    pub claims: Disks,
}

impl DiskMap<'_> {
    pub(super) fn at(&self, place: Place) -> Disks {
        let by_place: &BTreeMap<Place, _> = &self.by_place;
        let all = by_place.get(&place).map_or(&[][..], Vec::as_slice);
        let shown = all.iter().take(DISKS_SHOWN).map(|placed| self.scene.volume(placed, place));
        Disks { shown: shown.collect(), total: all.len() }
    }

    pub(super) fn shelves(&self) -> Vec<Shelf> {
        let all = [(Place::SomeNodes, "some"), (Place::EveryNode, "every"), (Place::NoNode, "no")];
        let shelf = |(place, id)| Shelf {
            title: self.scene.words.say(&format!("workbench-disks-{id}-node")),
            disks: self.at(place),
        };
        all.into_iter().filter(|(place, _)| self.by_place.contains_key(place)).map(shelf).collect()
    }
}

impl Disks {
    fn add(&mut self, disk: impl FnOnce() -> Disk) {
        self.total += 1;
        if self.shown.len() < DISKS_SHOWN {
            self.shown.push(disk());
        }
    }
}

impl<'a> DiskScene<'a> {
    pub(super) fn lay_out(self, grouping: &'a str) -> DiskMap<'a> {
        let storage = self.snapshot.storage();
        let (blamed_claims, blamed_volumes) = self.blamed();
        let (mut first, mut claims, mut own_claims) = (Vec::new(), Disks::default(), BTreeSet::new());
        for mount in self.pod.into_iter().flat_map(|pod| self.own_storage.mounts(pod)) {
            let (name, claim) = (&mount.claim_name, mount.claim.map(|claim| &**claim));
            let blamed = blamed_claims.contains(name.as_str());
            match claim.and_then(|claim| self.own_storage.volume(claim.bound_volume()?)) {
                _ if !own_claims.insert(name.clone()) => {}
                Some(volume) => first.push(Placed { volume, is_own: true, blamed }),
                None if claim.is_none() && self.is_before_the_file => {}
                None => claims.add(|| Disk { is_own: true, blamed, ..self.claim(name, claim) }),
            }
        }
        let mut named = BTreeSet::from_iter(first.iter().map(|placed| placed.volume.name.as_str()));
        let near =
            blamed_volumes.into_iter().filter(|name| named.insert(name)).filter_map(|it| storage.volume(it));
        first.extend(near.map(|volume| Placed { volume, is_own: false, blamed: true }));
        let others = storage.volumes().filter(|volume| !named.contains(volume.name.as_str()));
        let (mut places, mut by_place) = (Places::new(self.snapshot, grouping), BTreeMap::<_, Vec<_>>::new());
        for placed in
            first.into_iter().chain(others.map(|volume| Placed { volume, is_own: false, blamed: false }))
        {
            by_place.entry(places.of(placed.volume)).or_default().push(placed);
        }
        let is_own = |claim: &Claim| {
            self.pod.is_some_and(|pod| pod.meta.namespace == claim.namespace)
                && own_claims.contains(&claim.name)
        };
        let has_volume =
            |claim: &Claim| claim.bound_volume().is_some_and(|name| storage.volume(name).is_some());
        for claim in storage.all_claims().filter(|claim| !has_volume(claim) && !is_own(claim)) {
            claims.add(|| self.claim(&claim.name, Some(claim)));
        }
        DiskMap { scene: self, by_place, claims }
    }

    /// The names of the claims that the refusals rest on, and of the volumes that came closest to those.
    fn blamed(&self) -> (BTreeSet<&'a str>, BTreeSet<&'a str>) {
        let (mut claims, mut volumes) = (BTreeSet::new(), BTreeSet::new());
        for refusal in &self.refusals {
            let Cause::Volume { name, fault, .. } = &refusal.cause else { continue };
            let nearest = match fault {
                VolumeFault::DiskInUse { .. } => continue,
                VolumeFault::NoneFits { nearest, .. }
                | VolumeFault::Unbound {
                    why:
                        Unbound::NamesVolume(_, nearest)
                        | Unbound::NoClass(nearest)
                        | Unbound::ClassMissing(nearest)
                        | Unbound::ClassMakesNone(nearest),
                    ..
                } => nearest.as_ref(),
                _ => None,
            };
            claims.insert(name.as_str());
            volumes.extend(nearest.map(|miss| miss.volume.name.as_str()));
        }
        (claims, volumes)
    }

    fn volume(&self, &Placed { volume, is_own, blamed }: &Placed, place: Place) -> Disk {
        let storage = if is_own { self.own_storage } else { self.snapshot.storage() };
        let (id, claim) = match &volume.claim {
            None if volume.is_available => ("free", String::new()),
            None => ("unavailable", String::new()),
            Some(named) => {
                let claim = storage.claim(&named.namespace, &named.name).filter(|it| it.is_named_by(volume));
                let id = match claim.map(|claim| claim.bound_volume()) {
                    Some(Some(name)) if name == volume.name => "bound",
                    Some(None) => "kept",
                    _ if named.uid.is_empty() => "kept",
                    _ => "released",
                };
                (id, self.claim_label(&named.namespace, &named.name))
            }
        };
        let is_generated = volume.name.strip_prefix("pvc-").is_some_and(|uid| uid.len() == UID_LENGTH);
        let short = volume.name.get(..GENERATED_NAME).filter(|_| is_generated);
        Disk {
            name: volume.name.clone(),
            label: short.map_or_else(|| volume.name.clone(), |short| format!("{short}…")),
            size: volume.offers.size.to_string(),
            state: self.words.say_with(&format!("workbench-disk-{id}"), &[("claim", claim.into())]),
            tied_to: matches!(place, Place::SomeNodes | Place::NoNode).then(|| self.ties(volume)).flatten(),
            is_claim: false,
            is_own,
            blamed,
            previewed: self.live.is_some_and(|live| live.volume(&volume.name).is_none()),
        }
    }

    /// What a node needs to reach it.
    fn ties(&self, volume: &Volume) -> Option<String> {
        let affinity =
            (!volume.node_affinity.is_empty()).then(|| self.words.node_terms(&volume.node_affinity));
        let labels = placement::volume_zone_keys(volume).map(|key| format!("`{key}={}`", volume.labels[key]));
        let all = Vec::from_iter(affinity.into_iter().chain(labels)).join(&self.words.say("list-separator"));
        (!all.is_empty()).then(|| self.words.say_with("rule-required", &[("what", all.into())]))
    }

    fn claim(&self, name: &str, claim: Option<&Claim>) -> Disk {
        let id = match claim {
            None => "workbench-claim-missing",
            Some(claim) if claim.bound_volume().is_some() => "workbench-claim-lost",
            Some(_) => "workbench-claim-waits",
        };
        let is_new = |live: &Storage| claim.is_some_and(|claim| live.claim(&claim.namespace, name).is_none());
        Disk {
            name: name.into(),
            label: claim.map_or_else(|| name.into(), |claim| self.claim_label(&claim.namespace, name)),
            size: claim.map(|claim| claim.wants.size.to_string()).unwrap_or_default(),
            state: self.words.say(id),
            tied_to: None,
            is_claim: true,
            is_own: false,
            blamed: false,
            previewed: self.live.is_some_and(is_new),
        }
    }

    /// With its namespace, unless that is the pod's.
    fn claim_label(&self, namespace: &str, name: &str) -> String {
        let here = self.pod.map_or("default", |pod| &pod.meta.namespace);
        if namespace == here { name.into() } else { format!("{namespace}/{name}") }
    }
}
