//! Drills that list what else the cluster holds. Answers are worked out here from that list, by the lesson's rules.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use futures_lite::future::block_on;
use grader::{Demand, Difficulty, Drill, DrillKind, Exercise, Failure, Fault, Flaw, Given, Phrase, Topic};
use manifest::{Quantity, ZONE_LABEL};
use scenario::Session;
use serde_json::{Value, json};

use crate::drills::SITUATION_TOPICS;
use crate::{failure, grade};

/// A drill, with what its texts say.
struct Dealt {
    exercise: Exercise,
    given: Vec<Given>,
    demand: Option<Demand>,
    fault: Option<Fault<Flaw>>,
}

/// Of each difficulty. `PODPLACE_SEEDS` asks for more.
fn deal(topic: Topic, kind: DrillKind, seeds: u32) -> impl Iterator<Item = Dealt> {
    let seeds = std::env::var("PODPLACE_SEEDS").map_or(seeds, |count| count.parse().unwrap());
    let seeded = move |&difficulty| (0..seeds).map(move |seed| Drill { topic, difficulty, kind, seed });
    Difficulty::ALL.iter().flat_map(seeded).map(|drill| {
        let (given, demand, fault) = (RefCell::default(), RefCell::default(), RefCell::default());
        let exercise = drill.exercise(&|phrase| {
            match phrase {
                Phrase::Situation(_, _, it) => _ = given.replace(it.clone()),
                Phrase::Demand(it) => _ = demand.replace(Some(it.clone())),
                Phrase::Flaw(it) => _ = fault.replace(Some(it.clone())),
                _ => {}
            }
            format!("{phrase:?}").into()
        });
        assert!(!exercise.solution.is_empty(), "no draw suits {drill:?}");
        Dealt { exercise, given: given.take(), demand: demand.take(), fault: fault.take() }
    })
}

fn documents(text: &str) -> Vec<Value> {
    manifest::parse(text).documents.into_iter().map(|document| document.value).collect()
}

fn spec_of(document: &Value) -> &Value {
    document.pointer("/spec/template/spec").unwrap_or(&document["spec"])
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn millis(amount: &str) -> i64 {
    Quantity::parse(amount).unwrap().millis()
}

impl Dealt {
    fn starter(&self) -> String {
        self.exercise.scenario().files.pop_first().unwrap().1
    }

    fn manifest(&self) -> Value {
        documents(&self.starter()).pop().unwrap()
    }

    /// The table: each node, with its pods.
    fn nodes(&self) -> Vec<placement::NodeInfo> {
        let session = block_on(Session::open(self.exercise.scenario())).ok().unwrap();
        session.cluster().snapshot().nodes().iter().map(|info| placement::NodeInfo::clone(info)).collect()
    }

    /// The nodes that run a replica, and the others that the manifest's selector allows.
    fn hosts_and_spares(&self) -> (BTreeSet<String>, BTreeSet<String>) {
        let (pool, nodes) = (spec_of(&self.manifest())["nodeSelector"]["pool"].clone(), self.nodes());
        let names = |is_spare: bool| {
            let chosen =
                |it: &&placement::NodeInfo| pool == it.node.labels["pool"] && it.pods.is_empty() == is_spare;
            nodes.iter().filter(chosen).map(|it| it.node.name.clone()).collect()
        };
        (names(false), names(true))
    }
}

/// The engine's answers are those that `by_hand` gives, and they vary.
fn check_predictions(topic: Topic, by_hand: fn(&Dealt) -> BTreeSet<String>) {
    let mut answers = BTreeSet::new();
    for dealt in deal(topic, DrillKind::Predict, 12) {
        let Exercise { id, solution, .. } = &dealt.exercise;
        assert_eq!(*solution, Vec::from_iter(by_hand(&dealt)).join(" "), "{id}");
        assert_eq!(failure(&dealt.exercise, solution), None, "{id}");
        answers.insert(solution.clone());
    }
    assert!(answers.len() >= 4, "{answers:?}");
}

#[test]
fn a_node_must_suit_every_claim() {
    check_predictions(Topic::Volumes, |dealt| {
        let suits = |node: &manifest::Node, claim: &Value| {
            let zone = node.labels[ZONE_LABEL].as_str();
            let offers = |wanted: &str, size: usize| {
                dealt.given.iter().any(|it| match it {
                    Given::ZonalClass { name, zones } => *name == wanted && zones.contains(&zone),
                    Given::LocalVolume { node: host, class, gibibytes, claim: None } => {
                        *host == node.name && *class == wanted && *gibibytes >= size
                    }
                    _ => false,
                })
            };
            dealt.given.iter().any(|it| match it {
                Given::BoundClaim { name, zone: its } => claim == name && *its == zone,
                Given::WaitingClaim { name, class, gibibytes } => claim == name && offers(class, *gibibytes),
                _ => false,
            })
        };
        let (pod, mut nodes) = (dealt.manifest(), dealt.nodes());
        let claims = list(&pod["spec"]["volumes"]).iter().map(|it| &it["persistentVolumeClaim"]["claimName"]);
        nodes.retain(|info| claims.clone().all(|claim| suits(&info.node, claim)));
        nodes.iter().map(|info| info.node.name.clone()).collect()
    });
}

#[test]
fn a_pod_goes_through_the_four_steps_of_admission() {
    check_predictions(Topic::Quotas, |dealt| {
        let (mut left, mut defaults, mut maximum) = (0, (None, None), None);
        for given in &dealt.given {
            match given {
                Given::Quota(hard) => left += millis(&hard[0].1),
                Given::Consumer(requests) => left -= millis(&requests[0].1),
                Given::LimitRange { request, limit, max } => {
                    (defaults, maximum) = ((Some(millis(request)), Some(millis(limit))), Some(millis(max)));
                }
                _ => panic!("{given:?}"),
            }
        }
        let admit = |pod: Value| {
            let cpu = |part: &str| {
                let written = pod["spec"]["containers"][0]["resources"][part].get("cpu");
                written.map(|it| millis(it.to_string().trim_matches('"')))
            };
            let (request, limit) =
                (cpu("requests").or(cpu("limits")).or(defaults.0)?, cpu("limits").or(defaults.1));
            let is_sound =
                limit.is_none_or(|limit| request <= limit && maximum.is_none_or(|max| limit <= max));
            (is_sound && request <= left).then(|| {
                left -= request;
                pod["spec"]["nodeName"].as_str().unwrap().to_owned()
            })
        };
        documents(&dealt.starter()).into_iter().filter_map(admit).collect()
    });
}

#[test]
fn a_daemon_set_covers_what_it_tolerates_and_only_a_deployment_replaces_a_lost_pod() {
    check_predictions(Topic::Workloads, |dealt| {
        let (workload, (mut hosts, spares)) = (dealt.manifest(), dealt.hosts_and_spares());
        let toleration = &spec_of(&workload)["tolerations"][0];
        let Some(Demand::AskAfterOutage { node, minutes }) = &dealt.demand else {
            let mut nodes = dealt.nodes();
            let is_tolerated =
                |it: &manifest::Taint| toleration["key"] == it.key || *it == manifest::Taint::unschedulable();
            nodes.retain(|it| spares.contains(&it.node.name) && it.node.taints.iter().all(is_tolerated));
            return nodes.iter().map(|info| info.node.name.clone()).collect();
        };
        assert!(hosts.remove(node));
        let evicted_at = 50 + toleration["tolerationSeconds"].as_u64().unwrap_or(300);
        assert!(evicted_at.abs_diff(*minutes as u64 * 60) > 60);
        if workload["kind"] == "Deployment" && evicted_at < *minutes as u64 * 60 {
            hosts.extend(spares);
        }
        hosts
    });
}

#[test]
fn the_profiles_strategy_alone_picks_the_winner() {
    check_predictions(Topic::Profiles, |dealt| {
        let spec = dealt.manifest()["spec"].take();
        let name = spec["schedulerName"].as_str().unwrap_or("default-scheduler");
        let mut profiles =
            dealt.given.iter().filter_map(|it| if let Given::Profile(it) = it { Some(it) } else { None });
        let profile = profiles.find(|it| it.name == name).unwrap();
        let points = |info: &placement::NodeInfo| {
            let full = |resource: &str| {
                let wanted = Quantity::parse(
                    spec["containers"][0]["resources"]["requests"][resource].as_str().unwrap(),
                )
                .unwrap();
                let wanted = if resource == "cpu" { wanted.millis() } else { wanted.value() };
                let hundredfold = (info.requested.get(resource) + wanted) * 100;
                assert_eq!(hundredfold % info.allocatable.get(resource), 0, "a whole percentage");
                hundredfold / info.allocatable.get(resource)
            };
            let rate = |full| if profile.strategy == "MostAllocated" { full } else { 100 - full };
            let parts =
                profile.resources.iter().map(|(resource, weight)| rate(full(resource)) * *weight as i64);
            (full("cpu") <= 100 && full("memory") <= 100).then(|| parts.sum::<i64>())
        };
        let nodes = dealt.nodes();
        let most = nodes.iter().map(points).max().unwrap();
        nodes.iter().filter(|info| points(info) == most).map(|info| info.node.name.clone()).collect()
    });
}

#[test]
fn a_drain_evicts_what_the_budget_allows() {
    check_predictions(Topic::Maintenance, |dealt| {
        let Some(Demand::AskAfter(commands)) = &dealt.demand else { panic!("no commands") };
        let least = if let [Given::Budget { min_available }] = dealt.given[..] { min_available } else { 0 };
        let (mut hosts, mut spares) = dealt.hosts_and_spares();
        for command in commands {
            let words: Vec<_> = command.split(' ').collect();
            spares.remove(words[2]);
            if words[1] == "drain" && hosts.len() > least && hosts.remove(words[2]) {
                hosts.extend(spares.pop_first());
            }
        }
        hosts
    });
}

#[test]
fn the_node_whose_highest_victim_is_lowest_is_taken() {
    check_predictions(Topic::Priority, |dealt| {
        let [Given::PriorityClasses(classes), hosts @ ..] = &dealt.given[..] else { panic!("no classes") };
        let values = BTreeMap::from_iter(classes.iter().copied());
        let wanted = dealt.manifest()["spec"]["containers"][0]["resources"]["requests"]["cpu"].take();
        let wanted: usize = wanted.as_str().unwrap().parse().unwrap();
        let cost = |given: &Given| {
            let Given::Tenants { node, pods } = given else { panic!("{given:?}") };
            let mut pods = Vec::from_iter(pods.iter().map(|(class, cpus)| (values[class], *cpus)));
            pods.sort_unstable();
            let mut used: usize = pods.iter().map(|(_, cpus)| cpus).sum();
            let last = pods.into_iter().find(|(_, cpus)| {
                used -= cpus;
                used + wanted <= 4
            });
            (last.unwrap().0, node.clone())
        };
        let least = hosts.iter().map(cost).min().unwrap().0;
        hosts.iter().map(cost).filter(|(cost, _)| *cost == least).map(|(_, node)| node).collect()
    });
}

#[test]
fn a_task_is_solved_by_its_solution_and_not_by_its_starter() {
    for &topic in SITUATION_TOPICS {
        let mut solutions = BTreeSet::new();
        for dealt in deal(topic, DrillKind::Write, 6) {
            let Exercise { id, solution, .. } = &dealt.exercise;
            assert_eq!(failure(&dealt.exercise, solution), None, "{id}");
            let untouched = grade(&dealt.exercise, &dealt.starter());
            assert!(!untouched.passed && untouched.obstacle.is_none(), "{id}: {:?}", untouched.obstacle);
            solutions.insert(solution.clone());
        }
        assert!(solutions.len() >= 3, "{topic:?}");
    }
}

/// What Kubernetes says of the starter, in an event or on the pod.
fn symptom(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::MissingClaim => "not found",
        Flaw::MissingClass => "unbound immediate PersistentVolumeClaims",
        Flaw::DiskElsewhere => "didn't match PersistentVolume's node affinity",
        Flaw::ClaimTooLarge | Flaw::OtherAccessMode => "didn't find available persistent volumes to bind",
        Flaw::OverQuota | Flaw::LimitCounted => "exceeded quota",
        Flaw::NoRequest => "must specify requests.memory",
        Flaw::AboveDefaultLimit => "must be less than or equal to cpu limit",
        Flaw::AboveMaximum => "maximum cpu usage per Container is 1",
        Flaw::Gate => "SchedulingGated",
        Flaw::DaemonTooLarge => "1 Insufficient cpu",
        Flaw::UnknownScheduler => "Pending",
        Flaw::NarrowProfile => "scheduler-enforced node affinity",
        Flaw::PinnedToCordoned | Flaw::CordonedPool => "were unschedulable",
        Flaw::EqualPriority => "preemption: 0/",
        Flaw::NeverPreempts => "preemptionPolicy=Never",
    }
}

#[test]
fn the_fault_that_is_told_is_the_one_that_kubernetes_reports() {
    let mut kinds = BTreeSet::new();
    for dealt in SITUATION_TOPICS
        .iter()
        .flat_map(|&topic| deal(topic, DrillKind::Pending, if topic == Topic::Quotas { 14 } else { 8 }))
    {
        let (Exercise { id, solution, .. }, starter) = (&dealt.exercise, dealt.starter());
        let Fault { kind, written, .. } = dealt.fault.as_ref().unwrap();
        assert_eq!(failure(&dealt.exercise, solution), None, "{id}");
        assert!(grade(&dealt.exercise, &starter).checks[0].failure.is_some(), "{id}");
        assert!(starter.replace('"', "").contains(written), "{id}: {written}");
        let mut shell = block_on(Session::open(dealt.exercise.scenario())).ok().unwrap().shell().clone();
        let look = scenario::Action {
            files: [("web.yaml".into(), Some(starter))].into(),
            ..scenario::Action::new("kubectl apply -f web.yaml; kubectl get pods; kubectl get events")
        };
        let said = block_on(look.replay(&mut shell)).stdout;
        assert!(said.contains(symptom(*kind)), "{id}: {kind:?}\n{said}");
        kinds.insert(kind.slug());
    }
    assert_eq!(kinds, Flaw::ALL.iter().map(|kind| kind.slug()).collect());
}

#[test]
fn no_lazy_answer_passes() {
    let changes = [
        json!({"nodeName": "node1"}),
        json!({"volumes": [], "containers": [{"name": "web", "image": "nginx:1.29"}]}),
        json!({"containers": [{"name": "web", "image": "nginx:1.29", "resources": {"requests": {"cpu": "1m", "memory": "1Mi"}}}]}),
        json!({"priorityClassName": "system-node-critical"}),
        json!({"nodeSelector": {}, "tolerations": [{"operator": "Exists"}]}),
    ];
    let tasks = |&topic| {
        [DrillKind::Write, DrillKind::Pending].into_iter().flat_map(move |kind| deal(topic, kind, 2))
    };
    for dealt in SITUATION_TOPICS.iter().flat_map(tasks) {
        // Where the selector is the fault, to empty it is the mend.
        let is_leftover = dealt.fault.as_ref().is_some_and(|fault| fault.kind == Flaw::DiskElsewhere);
        for change in changes.iter().filter(|it| !is_leftover || it.get("nodeSelector").is_none()) {
            let mut all = documents(&dealt.starter());
            let last = all.last_mut().unwrap();
            let at = if last["kind"] == "Pod" { "/spec" } else { "/spec/template/spec" };
            let Some(Value::Object(spec)) = last.pointer_mut(at) else { continue };
            spec.extend(change.as_object().unwrap().clone());
            let answer = all.iter().map(manifest::to_yaml).collect::<Vec<_>>().join("---\n");
            assert!(
                failure(&dealt.exercise, &answer).is_some(),
                "{} passes with:\n{answer}",
                dealt.exercise.id
            );
        }
    }
}

/// The solution names one claim, class or profile, and no other of those listed will do.
#[test]
fn a_choice_from_the_list_has_one_right_answer() {
    for dealt in [Topic::Volumes, Topic::Profiles, Topic::Priority]
        .into_iter()
        .flat_map(|it| deal(it, DrillKind::Write, 4))
    {
        let names = dealt.given.iter().flat_map(|given| match given {
            Given::BoundClaim { name, .. } | Given::ZonalClass { name, .. } | Given::LocalClass { name } => {
                vec![*name]
            }
            Given::Profile(profile) => vec![profile.name],
            Given::PriorityClasses(all) => all.iter().map(|(name, _)| *name).collect(),
            _ => Vec::new(),
        });
        let lines = Vec::from_iter(names.map(|name| format!("Name: {name}\n")));
        let Exercise { id, solution, .. } = &dealt.exercise;
        let chosen = lines.iter().find(|line| solution.contains(*line)).unwrap();
        for other in lines.iter().filter(|line| *line != chosen) {
            let found = failure(&dealt.exercise, &solution.replace(chosen, other));
            assert!(!matches!(found, None | Some(Failure::Changed { .. })), "{id}: {other}");
        }
    }
}
