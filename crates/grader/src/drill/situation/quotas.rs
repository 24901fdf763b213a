//! Drills on a ResourceQuota and a LimitRange, which refuse pods before the scheduler sees them.

use manifest::Quantity;
use serde_json::{Value, json};

use super::given::map;
use super::{Demand, FILE, Flaw, Given, Situation, ask_after, exactly, fault, goal, has};
use crate::drill::{Dice, Difficulty, DrillKind, Fault, Phrase, manifest, node_name, nodes};
use crate::format::{Area, NodeLine};

pub(in crate::drill) fn draw(dice: &mut Dice, difficulty: Difficulty, kind: DrillKind) -> Option<Situation> {
    if kind == DrillKind::Predict {
        Some(predict(dice, difficulty))
    } else {
        share_out(dice, difficulty, kind)
    }
}

/// In thousandths of a CPU, or in Mi.
fn amount(resource: &str, units: i64) -> String {
    match resource {
        "cpu" => Quantity::from_millis(units),
        _ => Quantity::from_bytes(units << 20),
    }
    .to_string()
}

fn cpu(millis: i64) -> String {
    amount("cpu", millis)
}

fn limit_range(request: i64, limit: i64, max: i64) -> Given {
    Given::LimitRange { request: cpu(request), limit: cpu(limit), max: cpu(max) }
}

/// One pod for each node, so that to pick nodes is to pick pods. kubectl creates them strictly in order.
fn predict(dice: &mut Dice, difficulty: Difficulty) -> Situation {
    let hard = dice.pick(difficulty.of(&[2000, 3000], &[3000, 4000], &[3000, 4000]));
    let mut given = vec![Given::Quota(vec![("requests.cpu".into(), cpu(hard))])];
    if difficulty != Difficulty::Easy {
        given.push(Given::Consumer(vec![("cpu".into(), cpu(dice.pick(&[500, 1000])))]));
    }
    if difficulty == Difficulty::Hard {
        given.push(limit_range(500, 1000, 1500));
    }
    let pod = |number: usize| {
        let size = cpu(dice.pick(&[500, 1000, 1500, 2000]));
        let resources = match dice.below(difficulty.of(1, 5, 5)) {
            3 => format!("    resources:\n      limits: {{cpu: {size}}}\n"),
            4 => String::new(),
            _ => format!("    resources:\n      requests: {{cpu: {size}}}\n"),
        };
        let (name, node) = (format!("web{}", number + 1), node_name(number));
        format!(
            "apiVersion: v1\nkind: Pod\nmetadata: {{name: {name}, labels: {{app: web}}}}\nspec:\n  \
             nodeName: {node}\n  containers:\n  - name: web\n    image: nginx:1.29\n{resources}"
        )
    };
    let count = difficulty.of(4, 4, 5);
    Situation {
        nodes: nodes(count, |_| NodeLine::default()),
        given,
        starter: (0..count).map(pod).collect::<Vec<_>>().join("---\n"),
        is_applied_by_check: true,
        goals: ask_after(Demand::AskRunning, format!("kubectl apply -f {FILE}")),
        ..Default::default()
    }
}

/// What is left of the quota divides evenly among the replicas.
fn share_out(dice: &mut Dice, difficulty: Difficulty, kind: DrillKind) -> Option<Situation> {
    let replicas = 3 + dice.below(3);
    // At the hard level a share is above the LimitRange's default limit.
    let cpus = dice.pick(difficulty.of(&[250, 500, 1000], &[200, 300, 500], &[600, 750, 800]));
    let mut shares = vec![("cpu", cpus, difficulty.of(0, 1, 1) * dice.pick(&[200, 500]))];
    if difficulty != Difficulty::Easy {
        shares.push(("memory", dice.pick(&[100, 200, 300]), dice.pick(&[100, 200])));
    }
    let listed = |prefix: &str, units: &dyn Fn(i64, i64) -> i64| -> Vec<_> {
        let entry = |&(name, each, used)| (format!("{prefix}{name}"), amount(name, units(each, used)));
        shares.iter().map(entry).collect()
    };
    let hard = listed("requests.", &|each, used| each * replicas as i64 + used);
    let mut given = vec![Given::Quota(hard.clone())];
    given.extend((difficulty != Difficulty::Easy).then(|| Given::Consumer(listed("", &|_, used| used))));
    let mut sound = json!({"requests": map(&listed("", &|each, _| each))});
    if difficulty == Difficulty::Hard {
        given.push(limit_range(250, 500, 1000));
        sound["limits"] = json!({"cpu": "1"});
    }
    let file =
        |resources: &Value| manifest(&json!({"containers": [{"resources": resources}]}), Some(replicas));
    let (starter, fault) = if kind == DrillKind::Pending {
        let (resource, each, _) = *shares.last()?;
        let (faulty, fault) = spoil(dice, difficulty, &mut sound, resource, each)?;
        (file(&faulty), Some(fault))
    } else {
        (manifest(&json!({}), Some(replicas)), None)
    };
    let used_up = has("ResourceQuota", "team", json!({"status": {"used": map(&hard)}}));
    let entries = hard.into_iter().map(|(entry, _)| entry).collect();
    Some(Situation {
        nodes: nodes(3, |_| NodeLine::default()),
        given,
        starter,
        solution: file(&sound),
        editable: vec![Area::field_of("Deployment", "spec.template.spec.containers")],
        goals: vec![
            (Phrase::Runs { replicas: Some(replicas) }, exactly(replicas).into()),
            goal(Demand::UsesUpQuota(entries), [used_up]),
        ],
        fault,
        ..Default::default()
    })
}

/// A container's `resources` with one fault. The LimitRange has no default for `resource`.
fn spoil(
    dice: &mut Dice,
    difficulty: Difficulty,
    sound: &mut Value,
    resource: &str,
    each: i64,
) -> Option<(Value, Fault<Flaw>)> {
    use Flaw::{AboveDefaultLimit, AboveMaximum, LimitCounted, NoRequest, OverQuota};
    let kind = dice.pick(difficulty.of::<&[_]>(
        &[OverQuota, LimitCounted],
        &[OverQuota, LimitCounted, NoRequest],
        &[LimitCounted, NoRequest, AboveDefaultLimit, AboveMaximum],
    ));
    let (share, double) = (amount(resource, each), amount(resource, 2 * each));
    let line = |amount: &str| format!("{resource}: {amount}");
    if kind == LimitCounted {
        sound["limits"][resource] = json!(double);
    }
    let mut faulty = sound.clone();
    let fault = match kind {
        OverQuota => {
            faulty["requests"][resource] = json!(double);
            fault(kind, &line(&double), &line(&share))
        }
        AboveDefaultLimit => {
            faulty.as_object_mut()?.remove("limits");
            fault(kind, sound["requests"]["cpu"].as_str()?, "")
        }
        AboveMaximum => {
            faulty["limits"]["cpu"] = json!("2");
            fault(kind, "cpu: 2", "cpu: 1")
        }
        _ => {
            faulty["requests"].as_object_mut()?.remove(resource);
            faulty.as_object_mut()?.retain(|_, amounts| *amounts != json!({}));
            fault(kind, &if kind == LimitCounted { line(&double) } else { String::new() }, &line(&share))
        }
    };
    Some((faulty, fault?))
}
