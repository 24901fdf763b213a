//! Drills on claims, classes and the volumes that tie a pod to a zone or a node.

use manifest::{ZONE_LABEL, to_yaml};
use serde_json::{Value, json};

use super::given::claim;
use super::{Demand, Flaw, Given, Situation, ask, fault, goal, has, labelled, runs};
use crate::drill::pending::misspelt;
use crate::drill::{Dice, Difficulty, DrillKind, Phrase, manifest, nodes};
use crate::format::{Area, Assertion, Rule, State};
use crate::{Count, Pick};

const ZONES: [&str; 3] = ["east", "north", "west"];
const CLAIMS: [&str; 4] = ["orders", "photos", "logs", "uploads"];
const ZONAL_CLASSES: [&str; 3] = ["standard", "fast", "archive"];
const LOCAL: &str = "local";
/// The claim that has no volume yet.
const WAITING: &str = "data";
const CLAIM_KIND: &str = "PersistentVolumeClaim";

pub(in crate::drill) fn draw(dice: &mut Dice, difficulty: Difficulty, kind: DrillKind) -> Option<Situation> {
    let zones = dice.some(&ZONES, 3);
    let nodes = nodes(difficulty.of(4, 5, 6), |number| labelled(ZONE_LABEL, zones[number % 3]));
    let it = Situation { nodes, ..Default::default() };
    match (kind, difficulty) {
        (DrillKind::Predict, _) => Some(predict(it, dice, difficulty)),
        (DrillKind::Write, Difficulty::Easy) => Some(choose_claim(it, dice)),
        (DrillKind::Write, _) => choose_class(it, dice, difficulty),
        (DrillKind::Pending, _) => mend(it, dice, difficulty),
    }
}

impl Situation {
    /// Each in a zone of its own. Gives the name and the zone of one of them.
    fn add_bound_claims(&mut self, dice: &mut Dice, count: usize) -> (&'static str, &'static str) {
        let all: Vec<_> = dice.some(&CLAIMS, count).into_iter().zip(dice.some(&ZONES, count)).collect();
        self.given.extend(all.iter().map(|&(name, zone)| Given::BoundClaim { name, zone }));
        dice.pick(&all)
    }

    /// Gives the zones in which a claim of this size finds a volume.
    fn add_local_class(&mut self, dice: &mut Dice, count: usize, wanted: usize) -> Vec<String> {
        let mut hosts = dice.some(&Vec::from_iter(&self.nodes), count);
        hosts.sort_by_key(|(name, _)| *name);
        let (taken, mut zones) = (dice.below(count + 1), Vec::new());
        self.given.push(Given::LocalClass { name: LOCAL });
        for (number, (node, line)) in hosts.into_iter().enumerate() {
            let (gibibytes, claim) =
                (dice.pick(&[5, 10, 20, 50]), (number == taken).then(|| "backup".into()));
            zones.extend((gibibytes >= wanted && claim.is_none()).then(|| line.labels[ZONE_LABEL].clone()));
            self.given.push(Given::LocalVolume { node: node.clone(), class: LOCAL, gibibytes, claim });
        }
        zones
    }

    /// Gives each one's name and zones.
    fn add_zonal_classes(&mut self, dice: &mut Dice, count: usize) -> Vec<(&'static str, Vec<&'static str>)> {
        let class = |name| {
            let count = 1 + dice.below(2);
            (name, dice.some(&ZONES, count))
        };
        let all: Vec<_> = ZONAL_CLASSES.into_iter().take(count).map(class).collect();
        self.given.extend(all.iter().cloned().map(|(name, zones)| Given::ZonalClass { name, zones }));
        all
    }
}

fn mounting(claims: &[&str]) -> Value {
    let paths = ["main", "extra"].into_iter().zip(claims);
    let volume = |(name, claim)| json!({"name": name, "persistentVolumeClaim": {"claimName": claim}});
    let mount = |(name, _)| json!({"name": name, "mountPath": format!("/{name}")});
    let mounts: Vec<_> = paths.clone().map(mount).collect();
    json!({"volumes": paths.map(volume).collect::<Vec<_>>(), "containers": [{"volumeMounts": mounts}]})
}

fn in_zone(mut rules: Value, zone: &str) -> Value {
    rules["nodeSelector"] = json!({ZONE_LABEL: zone});
    rules
}

fn file(claim: Option<&Value>, rules: &Value) -> String {
    claim.map(|claim| to_yaml(claim) + "---\n").unwrap_or_default() + &manifest(rules, None)
}

fn predict(mut it: Situation, dice: &mut Dice, difficulty: Difficulty) -> Situation {
    let mut claims = Vec::new();
    if difficulty != Difficulty::Medium {
        claims.push(it.add_bound_claims(dice, difficulty.of(3, 0, 2)).0);
    }
    if difficulty != Difficulty::Easy {
        let gibibytes = dice.pick(&[10, 20]);
        let class = if difficulty == Difficulty::Medium && dice.one_in(3) {
            let classes = it.add_zonal_classes(dice, 3);
            dice.pick(&classes).0
        } else {
            it.add_local_class(dice, difficulty.of(0, 4, 5), gibibytes);
            LOCAL
        };
        it.given.push(Given::WaitingClaim { name: WAITING, class, gibibytes });
        claims.push(WAITING);
    }
    Situation { starter: file(None, &mounting(&claims)), goals: ask(Pick::Feasible), ..it }
}

fn choose_claim(mut it: Situation, dice: &mut Dice) -> Situation {
    let (name, zone) = it.add_bound_claims(dice, 3);
    let mounts = Rule::Uses(vec!["persistentVolumeClaim".into(), "volumeMounts".into()]);
    Situation {
        starter: file(None, &in_zone(json!({}), zone)),
        solution: file(None, &in_zone(mounting(&[name]), zone)),
        editable: ["spec.volumes", "spec.containers"].map(|field| Area::field_of("Pod", field)).into(),
        goals: vec![(Phrase::Demand(Demand::MountsSomeClaim), mounts.into()), runs()],
        ..it
    }
}

/// `None` unless just one class has a volume for the pod's zone.
fn choose_class(mut it: Situation, dice: &mut Dice, difficulty: Difficulty) -> Option<Situation> {
    let (zone, gibibytes) = (dice.pick(&ZONES), dice.pick(&[10, 20]));
    let zonal = it.add_zonal_classes(dice, difficulty.of(0, 3, 2)).into_iter();
    let mut usable: Vec<_> = zonal.filter(|(_, zones)| zones.contains(&zone)).map(|(name, _)| name).collect();
    if difficulty == Difficulty::Hard && it.add_local_class(dice, 4, gibibytes).contains(&zone.into()) {
        usable.push(LOCAL);
    }
    let [class] = usable[..] else { return None };
    let (sound, rules) = (claim(WAITING, class, gibibytes), in_zone(mounting(&[WAITING]), zone));
    let mut blank = sound.clone();
    blank["spec"].as_object_mut()?.remove("storageClassName");
    Some(Situation {
        starter: file(Some(&blank), &rules),
        solution: file(Some(&sound), &rules),
        editable: vec![Area::field_of(CLAIM_KIND, "spec.storageClassName")],
        goals: vec![goal(Demand::RunsBy("storageClassName"), [State::Running(Count::All)])],
        ..it
    })
}

fn mend(mut it: Situation, dice: &mut Dice, difficulty: Difficulty) -> Option<Situation> {
    use Flaw::{ClaimTooLarge, DiskElsewhere, MissingClaim, MissingClass, OtherAccessMode};
    let kind = dice.pick(difficulty.of::<&[_]>(
        &[MissingClaim, DiskElsewhere],
        &[MissingClaim, MissingClass, ClaimTooLarge, OtherAccessMode],
        &[MissingClass, DiskElsewhere, ClaimTooLarge, OtherAccessMode],
    ));
    let bound = (difficulty != Difficulty::Medium).then(|| it.add_bound_claims(dice, 2));
    let gibibytes = dice.pick(&[10, 20]);
    let sound_claim = (difficulty != Difficulty::Easy).then(|| claim(WAITING, LOCAL, gibibytes));
    if sound_claim.is_some() {
        let zones = it.add_local_class(dice, 3, gibibytes);
        zones.iter().find(|zone| bound.is_none_or(|(_, needed)| needed == *zone))?;
    }
    let names =
        Vec::from_iter(bound.map(|(name, _)| name).into_iter().chain(sound_claim.as_ref().map(|_| WAITING)));
    let (mut rules, mut faulty_claim) = (mounting(&names), sound_claim.clone());
    let mut rewrite = |at: &str, written: String| {
        let meant = std::mem::replace(faulty_claim.as_mut()?.pointer_mut(at)?, json!(written));
        fault(kind, &written, meant.as_str()?)
    };
    it.fault = Some(match kind {
        MissingClass => rewrite("/spec/storageClassName", misspelt(LOCAL, dice)?),
        ClaimTooLarge => rewrite("/spec/resources/requests/storage", format!("{gibibytes}0Gi")),
        OtherAccessMode => rewrite("/spec/accessModes/0", "ReadWriteMany".into()),
        DiskElsewhere => {
            let zone = bound?.1;
            let other = dice.some(&ZONES, 2).into_iter().find(|other| *other != zone)?;
            rules = in_zone(rules, other);
            fault(kind, other, zone)
        }
        _ => {
            let written = misspelt(names[0], dice)?;
            rules["volumes"][0]["persistentVolumeClaim"]["claimName"] = json!(written);
            fault(kind, &written, names[0])
        }
    }?);
    let mounts = |&name: &&'static str| {
        let volumes = json!({"spec": {"volumes": [{"persistentVolumeClaim": {"claimName": name}}]}});
        goal(Demand::MountsClaim(name), [has("Pod", "web", volumes)])
    };
    let sized = sound_claim.as_ref().map(|claim| {
        let size = json!({"spec": {"resources": claim["spec"]["resources"]}});
        goal(Demand::ClaimsSize { claim: WAITING, gibibytes }, [has(CLAIM_KIND, WAITING, size)])
    });
    let (phrase, mut scheduled) = goal(Demand::Scheduled, [State::Running(Count::All)]);
    scheduled.assertions.push(Assertion::Rule(Rule::Avoids(vec!["nodeName".into()])));
    Some(Situation {
        starter: file(faulty_claim.as_ref(), &rules),
        solution: file(sound_claim.as_ref(), &mounting(&names)),
        editable: ["Pod", CLAIM_KIND].map(|kind| Area::field_of(kind, "")).into(),
        goals: [(phrase, scheduled)].into_iter().chain(names.iter().map(mounts)).chain(sized).collect(),
        ..it
    })
}
