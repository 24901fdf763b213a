//! Why a node was refused, and what earned it its score.

use manifest::{LabelSelector, Operator, Profile, Quantity, Requirement, ScoringStrategy, Taint, Toleration};
use placement::{Cause, Check, PassedRule, Plugin, Refusal, TermCheck, TermScore, TermSource};

use crate::problem::shown;
use crate::{Arg, Sentence, Words};

const VALUES_SHOWN: usize = 20;
const VALUES_IN_SHORT: usize = 4;
const CHECKS_IN_SHORT: usize = 2;

impl Words {
    pub fn refusal(&self, refusal: &Refusal) -> Sentence {
        let (id, args) = self.refusal_parts(&refusal.cause);
        let sentence = self.sentence(&format!("verdict-{id}"), &args);
        match refusal.cause {
            Cause::Skew { index: None, .. } | Cause::SpreadKeyMissing { index: None, .. } => {
                Sentence { hint: Some(self.say("verdict-default-constraint")), ..sentence }
            }
            _ => sentence,
        }
    }

    /// What is and what was needed, in a few words.
    pub fn refusal_short(&self, refusal: &Refusal) -> String {
        let (id, args) = match &refusal.cause {
            Cause::NodeSelector(check) => return self.shortfall(check),
            Cause::NodeAffinity(terms) if terms.iter().flat_map(TermCheck::failed).next().is_some() => {
                return self.shortfalls(terms);
            }
            cause => self.refusal_parts(cause),
        };
        self.format(&format!("verdict-{id}"), Some("short"), &args).unwrap_or_default()
    }

    /// "`zone` is `north`; needs `east` or `west`"
    fn shortfall(&self, check: &Check) -> String {
        let operator = &check.requirement.operator;
        let values = first_values(operator.values(), VALUES_IN_SHORT);
        let values: Vec<_> = values.iter().map(|value| self.list(&[value])).collect();
        let args = [
            ("has", self.check(check).into()),
            ("values", values.join(&self.say("verdict-value-or")).into()),
        ];
        self.say_with(&format!("verdict-needs-{}", operator.name()), &args)
    }

    /// Of the term that comes closest. Any one term would do, so it says if there are others.
    fn shortfalls(&self, terms: &[TermCheck]) -> String {
        let failing = terms.iter().filter(|term| term.failed().next().is_some());
        let closest =
            failing.min_by_key(|term| term.failed().count()).into_iter().flat_map(TermCheck::failed);
        let text = Vec::from_iter(closest.take(CHECKS_IN_SHORT).map(|it| self.shortfall(it)))
            .join(&self.say("verdict-next"));
        if terms.len() > 1 { self.say_with("verdict-no-other-term", &[("text", text.into())]) } else { text }
    }

    /// Why a rule about taints, volumes or other pods holds.
    pub fn passed_rule(&self, rule: &PassedRule) -> String {
        let (id, args) = match rule {
            PassedRule::Tolerated { taint, .. } => ("tolerated", vec![("taint", taint.to_string().into())]),
            PassedRule::VolumeReachable { claim, volume, .. } => {
                ("volume-reachable", vec![("claim", claim.into()), ("volume", volume.into())])
            }
            PassedRule::VolumeFree { claim, volume, .. } => {
                ("volume-free", vec![("claim", claim.into()), ("volume", volume.into())])
            }
            PassedRule::VolumeToMake { claim, class, .. } => {
                ("volume-to-make", vec![("claim", claim.into()), ("class", class.into())])
            }
            PassedRule::WithinSkew { key, domain, count, least, max_skew, too_few_domains, .. } => {
                let counts =
                    vec![("count", count.into()), ("least", least.into()), ("skew", max_skew.into())];
                (
                    if *too_few_domains { "few-domains" } else { "within-skew" },
                    with(place(key, domain), counts),
                )
            }
            PassedRule::Companion { key, domain, pod, .. } => {
                ("companion", with(place(key, domain), vec![("pod", (&pod.meta.name).into())]))
            }
            PassedRule::FirstOfItsKind { .. } => ("first", vec![]),
            PassedRule::NobodyToAvoid { key, domain, .. } => ("nobody", place(key, domain)),
            PassedRule::InNoDomain { key, .. } => ("no-domain", vec![("key", key.into())]),
        };
        self.say_with(&format!("verdict-passed-{id}"), &args)
    }

    /// What the node has: "`zone` is `north`".
    pub fn check(&self, check: &Check) -> String {
        let id = match check.actual.as_deref() {
            _ if check.on_name => "verdict-has-name",
            None => "verdict-has-no-label",
            Some("") => "verdict-has-empty",
            Some(_) => "verdict-has-value",
        };
        let value = check.actual.as_deref().unwrap_or_default();
        self.say_with(id, &[("key", check.requirement.key.as_str().into()), ("value", value.into())])
    }

    /// What a rule asks for, in the words of a manifest: "`zone` In `[east, west]`".
    pub fn requirement(&self, Requirement { key, operator }: &Requirement) -> String {
        match operator {
            Operator::In(values) if values.len() == 1 => format!("`{key}={}`", values[0]),
            _ if operator.values().is_empty() => format!("`{key}` {}", operator.name()),
            // In YAML's own punctuation, whatever the language, since learners copy it.
            _ => format!(
                "`{key}` {} `[{}]`",
                operator.name(),
                first_values(operator.values(), VALUES_SHOWN).join(", ")
            ),
        }
    }

    /// The term that earned a score. Its points are for the caller to show.
    pub fn term_score(&self, score: &TermScore) -> String {
        match &score.source {
            TermSource::NodeTerm(term) if term.checks.is_empty() => self.say("verdict-empty-term"),
            TermSource::NodeTerm(term) => self.all_of(term.checks.iter()),
            TermSource::AddedTerm(term) => {
                self.say_with("verdict-term-added", &[("what", self.all_of(term.checks.iter()).into())])
            }
            TermSource::PodTerm { selector, key, matches } => {
                let args = [("pods", self.pods(selector)), ("key", key.into()), ("count", matches.into())];
                self.say_with("verdict-term-pods", &args)
            }
            TermSource::OtherPod { pod, key } => {
                let id = if score.weight > 0 { "verdict-term-wanted" } else { "verdict-term-unwanted" };
                self.say_with(id, &[("pod", (&pod.meta.name).into()), ("key", key.into())])
            }
        }
    }

    /// What a plugin's score rewards. Empty for a plugin that only filters.
    pub fn plugin(&self, plugin: Plugin, profile: &Profile) -> String {
        self.format(&format!("verdict-plugin-{}", score_name(plugin, profile)), None, &[]).unwrap_or_default()
    }

    fn all_of<'a>(&self, checks: impl Iterator<Item = &'a Check>) -> String {
        checks
            .map(|check| self.requirement(&check.requirement))
            .collect::<Vec<_>>()
            .join(&self.say("verdict-and"))
    }

    /// The pods that a selector picks, to follow "pods with".
    pub fn pods(&self, selector: &Option<LabelSelector>) -> Arg<'static> {
        match selector {
            None => self.say("verdict-no-selector"),
            Some(selector) if selector.is_empty() => self.say("verdict-any-labels"),
            // kubectl's `app` and `!app` say nothing to a beginner.
            Some(selector) => match &selector.match_expressions[..] {
                [Requirement { key, operator: operator @ (Operator::Exists | Operator::DoesNotExist) }]
                    if selector.match_labels.is_empty() =>
                {
                    self.say_with(&format!("verdict-pods-{}", operator.name()), &[("key", key.into())])
                }
                _ => format!("`{selector}`"),
            },
        }
        .into()
    }

    fn affinity_parts(&self, terms: &[TermCheck]) -> Parts<'static> {
        let mut has: Vec<String> = Vec::new();
        for fact in terms.iter().flat_map(TermCheck::failed).map(|check| self.check(check)) {
            if !has.contains(&fact) {
                has.push(fact);
            }
        }
        let wanted =
            terms.iter().filter(|term| !term.checks.is_empty()).map(|term| self.all_of(term.failed()));
        let wanted = wanted.collect::<Vec<_>>().join(&self.say("verdict-or"));
        let id = if has.is_empty() { "empty-terms" } else { "node-affinity" };
        (id, vec![("has", has.join(&self.say("verdict-also")).into()), ("wanted", wanted.into())])
    }

    /// For terms that are not the pod's own, with whose they are.
    pub(crate) fn terms_args<'a>(&self, terms: &[TermCheck], owner: (&'static str, Arg<'a>)) -> Args<'a> {
        with(vec![owner, ("shortfall", self.shortfalls(terms).into())], self.affinity_parts(terms).1)
    }

    fn refusal_parts<'a>(&self, cause: &'a Cause) -> Parts<'a> {
        match cause {
            Cause::Cordoned => ("cordoned", vec![]),
            Cause::OtherNodeNamed { wanted } => ("other-node", vec![("node", wanted.into())]),
            Cause::Taint { taint, near_miss } => taint_parts(taint, near_miss.as_ref().map(|(_, it)| it)),
            Cause::NodeSelector(check) => {
                let wanted = self.requirement(&check.requirement);
                ("node-selector", vec![("has", self.check(check).into()), ("wanted", wanted.into())])
            }
            Cause::NodeAffinity(terms) => self.affinity_parts(terms),
            Cause::AddedAffinity { terms, .. } if terms.iter().all(|term| term.checks.is_empty()) => {
                ("added-empty", vec![])
            }
            Cause::AddedAffinity { profile, terms } => {
                ("added-affinity", self.terms_args(terms, ("profile", profile.into())))
            }
            Cause::Volume { name, fault, .. } => self.volume_parts(name, fault),
            Cause::TooManyVolumes { driver, used, more, limit } => {
                let counts = vec![("used", used.into()), ("more", more.into()), ("limit", limit.into())];
                ("too-many-volumes", with(vec![("driver", driver.into())], counts))
            }
            Cause::HostPort { port, holder, .. } => {
                let port = format!("{}/{}", port.port, port.protocol);
                ("host-port", vec![("port", port.into()), ("pod", (&holder.meta.name).into())])
            }
            Cause::Insufficient { resource, requested, used, allocatable, .. } => {
                let id = match resource.as_str() {
                    "pods" => "too-many-pods",
                    _ if requested > allocatable => "too-small",
                    _ => "insufficient",
                };
                let free = allocatable.saturating_sub(*used).max(0);
                let amounts = [("requested", *requested), ("free", free), ("total", *allocatable)];
                let amounts = amounts.map(|(name, units)| (name, amount(resource, units).into()));
                (id, with(vec![("resource", resource.into())], amounts.into()))
            }
            Cause::SpreadKeyMissing { key, .. } => ("spread-key", vec![("key", key.into())]),
            Cause::Skew { key, domain, count, least, max_skew, too_few_domains, .. } => {
                let counts =
                    vec![("count", count.into()), ("least", least.into()), ("skew", max_skew.into())];
                (if *too_few_domains { "few-domains" } else { "skew" }, with(place(key, domain), counts))
            }
            Cause::AffinityKeyMissing { key, .. } => ("affinity-key", vec![("key", key.into())]),
            Cause::NoCompanion { key, domain, selector, only_in, .. } => {
                let id = if only_in.is_some() { "no-companion-in" } else { "no-companion" };
                let namespace = only_in.as_deref().unwrap_or_default().into();
                (id, with(place(key, domain), vec![("pods", self.pods(selector)), ("namespace", namespace)]))
            }
            Cause::Avoids { key, domain, pod, .. } => {
                ("avoids", with(place(key, domain), vec![("pod", (&pod.meta.name).into())]))
            }
            Cause::AvoidedBy { key, domain, pod } => {
                ("avoided-by", with(place(key, domain), vec![("pod", (&pod.meta.name).into())]))
            }
        }
    }
}

type Args<'a> = Vec<(&'static str, Arg<'a>)>;
/// A message's id without its prefix, and its arguments.
pub(crate) type Parts<'a> = (&'static str, Args<'a>);

/// Ends the ids of the messages about a plugin's score. Some arguments change what it rewards.
pub(crate) fn score_name(plugin: Plugin, profile: &Profile) -> String {
    let usual = Profile::built_in();
    match plugin {
        Plugin::NodeResourcesFit if profile.fit.strategy != ScoringStrategy::LeastAllocated => {
            profile.fit.strategy.name().into()
        }
        Plugin::NodeResourcesFit if profile.fit.resources != usual.fit.resources => {
            "chosen-resources-free".into()
        }
        Plugin::NodeResourcesBalancedAllocation if profile.balanced_resources != usual.balanced_resources => {
            "chosen-resources-balance".into()
        }
        _ => plugin.name(),
    }
}

/// `near_miss` has the taint's key. Its value is named first, if both that and its effect differ.
fn taint_parts(taint: &Taint, near_miss: Option<&Toleration>) -> Parts<'static> {
    let other_value = near_miss.and_then(|it| it.value.as_ref()).filter(|value| **value != taint.value);
    let (id, has) = match (other_value, near_miss.and_then(|it| it.effect)) {
        (Some(value), _) if value.is_empty() => ("taint-no-value", String::new()),
        (Some(value), _) => ("taint-other-value", value.clone()),
        (None, Some(effect)) => ("taint-other-effect", effect.name().into()),
        (None, None) => ("taint", String::new()),
    };
    (id, vec![("taint", taint.to_string().into()), ("has", has.into())])
}

/// A topology domain as its label, or as the node where it is one node.
fn place<'a>(key: &'a str, domain: &'a str) -> Args<'a> {
    let place =
        if key == manifest::HOSTNAME_LABEL { domain.into() } else { format!("{key}={domain}").into() };
    vec![("place", place)]
}

fn first_values(values: &[String], most: usize) -> Vec<String> {
    let first = values.iter().take(most).map(|value| shown(value));
    first.chain((values.len() > most).then(|| "…".into())).collect()
}

fn with<'a>(mut args: Args<'a>, more: Args<'a>) -> Args<'a> {
    args.extend(more);
    args
}

/// As a manifest writes it. `units` are millicores for `cpu`.
pub fn amount(resource: &str, units: i64) -> String {
    match resource {
        "cpu" => Quantity::from_millis(units).to_string(),
        _ if resource == "pods" || resource.contains('/') => units.to_string(),
        _ if units % (1 << 20) == 0 || units < 1 << 20 => Quantity::from_bytes(units).to_string(),
        _ => format!("{}.{}Mi", units >> 20, units % (1 << 20) * 10 / (1 << 20)),
    }
}
