//! The faults that people make in a pod's rules, each as one change to sound ones.

use manifest::{HOSTNAME_LABEL, PREFERRED, Quantity, REQUIRED};
use serde_json::{Value, json};

use crate::drill::choices::choices;
use crate::drill::{Dice, Plan};

choices!(FaultKind {
    MisspeltValue = "misspelt-value",
    Capitals = "capitals",
    MisspeltKey = "misspelt-key",
    OtherValue = "other-value",
    Leftover = "leftover",
    OppositeOperator = "opposite-operator",
    ExtraZero = "extra-zero",
    MergedTerms = "merged-terms",
    PreferenceRequired = "preference-required",
    PreferenceInSelector = "preference-in-selector",
    OppositeAffinity = "opposite-affinity",
    UnknownTopology = "unknown-topology",
    WideTopology = "wide-topology",
    NarrowTopology = "narrow-topology",
    OtherNamespace = "other-namespace",
    OtherEffect = "other-effect",
    NoValue = "no-value",
    NoToleration = "no-toleration",
    SmallSkew = "small-skew",
    MinDomains = "min-domains",
    IgnoredSelector = "ignored-selector",
    NoMilli = "no-milli",
    GiForMi = "gi-for-mi",
    LimitOnly = "limit-only"
});

/// What stood in the starter, and what stands there in the solution. Either is empty where nothing does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault<K = FaultKind> {
    pub kind: K,
    pub written: String,
    pub meant: String,
}

const OPPOSITES: [(&str, &str); 5] = [
    ("In", "NotIn"),
    ("Exists", "DoesNotExist"),
    ("Gt", "Lt"),
    ("NoSchedule", "NoExecute"),
    ("podAffinity", "podAntiAffinity"),
];
const LEFTOVERS: [(&str, &str); 3] = [("pool", "legacy"), ("tier", "canary"), ("site", "old-dc")];

/// A plan's rules as they are being spoilt. Each way to do so gives what is written and what was meant, or `None` if
/// the rules have nothing of the sort.
struct Spoiler<'a> {
    plan: &'a mut Plan,
    dice: &'a mut Dice,
    rules: Value,
}

type Change = Option<(String, String)>;

impl FaultKind {
    /// The plan's rules with a fault of this kind.
    pub(super) fn put_into(self, plan: &mut Plan, dice: &mut Dice) -> Option<(Value, Fault)> {
        let mut it = Spoiler { rules: plan.rules.clone(), plan, dice };
        let (written, meant) = match self {
            Self::MisspeltValue => it.rewrite(is_a_value, misspelt),
            Self::Capitals => it.rewrite(is_a_value, |value, _| Some(capitalised(value))),
            Self::MisspeltKey => it.misspell_key(),
            Self::OtherValue => it.other_value(),
            Self::Leftover => it.leftover(),
            Self::OppositeOperator => it.rewrite(|at, _| at.ends_with("/operator"), |name, _| opposite(name)),
            Self::ExtraZero => it.rewrite(|_, text| text.starts_with(char::is_numeric), |it, _| tenfold(it)),
            Self::MergedTerms => it.merge_terms(),
            Self::PreferenceRequired => it.require_preference(),
            Self::PreferenceInSelector => it.select_preference(),
            Self::OppositeAffinity => it.rename("/affinity", |field, _| opposite(field)),
            Self::UnknownTopology => it.rewrite(is_a_topology_key, |key, dice| Some(unknown_key(key, dice))),
            Self::WideTopology => {
                let wide = it.plan.nodes.values().next()?.labels.keys().next()?.clone();
                it.rewrite(
                    |at, key| at.contains("podAntiAffinity") && key == HOSTNAME_LABEL,
                    |_, _| Some(wide),
                )
            }
            Self::NarrowTopology => it.rewrite(
                |at, key| is_a_topology_key(at, key) && key != HOSTNAME_LABEL,
                |_, _| Some(HOSTNAME_LABEL.into()),
            ),
            Self::OtherNamespace => {
                let namespace = it.dice.pick(&["staging", "shop", "data"]);
                it.add(&format!("/affinity/podAffinity/{REQUIRED}/0"), "namespaces", json!([namespace]))?;
                Some((namespace.into(), "default".into()))
            }
            Self::OtherEffect => it.rewrite(|at, _| at.ends_with("/effect"), |effect, _| opposite(effect)),
            Self::NoValue => it.drop_value(),
            Self::NoToleration => it.drop_toleration(),
            Self::SmallSkew => it.add("/topologySpreadConstraints/0", "maxSkew", json!(1)),
            Self::MinDomains => {
                // A selector leaves the pod two of the three domains.
                let domains = if it.rules["nodeSelector"].is_null() { 3 } else { 2 };
                it.add("/topologySpreadConstraints/0", "minDomains", json!(domains + 1))?;
                Some(((domains + 1).to_string(), domains.to_string()))
            }
            Self::IgnoredSelector => {
                it.add("/topologySpreadConstraints/0", "nodeAffinityPolicy", json!("Ignore"))
            }
            Self::NoMilli => it.mistake_unit("/cpu", Quantity::millis, "", "m"),
            Self::GiForMi => it.mistake_unit("/memory", |amount| amount.value() >> 20, "Gi", "Mi"),
            Self::LimitOnly => it.limit_only(),
        }?;
        Some((it.rules, Fault { kind: self, written, meant }))
    }
}

impl Spoiler<'_> {
    /// One of the texts that `is_wanted` takes, with its JSON pointer.
    fn pick(&mut self, is_wanted: impl Fn(&str, &str) -> bool) -> Option<(String, String)> {
        let mut all = texts(&self.rules, String::new());
        all.retain(|(at, text)| is_wanted(at, text));
        // The order of a map's fields is up to the JSON library.
        all.sort();
        (!all.is_empty()).then(|| self.dice.pick(&all))
    }

    fn rewrite(
        &mut self,
        is_wanted: impl Fn(&str, &str) -> bool,
        change: impl FnOnce(&str, &mut Dice) -> Option<String>,
    ) -> Change {
        let (at, meant) = self.pick(is_wanted)?;
        let written = change(&meant, self.dice)?;
        *self.rules.pointer_mut(&at)? = json!(written);
        Some((written, meant))
    }

    /// One field of the map at this pointer.
    fn rename(&mut self, at: &str, change: impl FnOnce(&str, &mut Dice) -> Option<String>) -> Change {
        let map = self.rules.pointer_mut(at)?.as_object_mut()?;
        let mut names: Vec<_> = map.keys().cloned().collect();
        names.sort();
        let meant = self.dice.pick(&names);
        let (written, value) = (change(&meant, self.dice)?, map.remove(&meant)?);
        map.insert(written.clone(), value);
        Some((written, meant))
    }

    fn add(&mut self, at: &str, field: &str, value: Value) -> Change {
        let old = self.rules.pointer_mut(at)?.as_object_mut()?.insert(field.into(), value.clone());
        let shown = |value: Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        Some((shown(value), old.map(shown).unwrap_or_default()))
    }

    fn misspell_key(&mut self) -> Change {
        let is_a_key = |at: &str, key: &str| at.ends_with("/key") || is_a_topology_key(at, key);
        self.rewrite(is_a_key, misspelt).or_else(|| self.rename("/nodeSelector", misspelt))
    }

    /// One that a node has under the same key.
    fn other_value(&mut self) -> Change {
        let (at, meant) = self.pick(is_a_value)?;
        let (parent, field) = at.rsplit_once('/')?;
        let key = self.rules.pointer(parent)?["key"].as_str().unwrap_or(field);
        let on_nodes = self.plan.nodes.values().flat_map(|node| {
            let of_taints = node.taints.iter().filter(|taint| taint.key == key).map(|taint| &taint.value);
            of_taints.chain(node.labels.get(key))
        });
        let other = on_nodes.into_iter().find(|value| **value != meant)?.clone();
        self.rewrite(|pointer, _| pointer == at, |_, _| Some(other))
    }

    fn leftover(&mut self) -> Change {
        let (key, value) = self.dice.pick(&LEFTOVERS);
        self.rules["nodeSelector"][key] = json!(value);
        Some((format!("{key}: {value}"), String::new()))
    }

    fn merge_terms(&mut self) -> Change {
        let terms = self.rules["affinity"]["nodeAffinity"][REQUIRED]["nodeSelectorTerms"].as_array_mut()?;
        let last = terms.pop()?["matchExpressions"].take();
        terms.first_mut()?["matchExpressions"].as_array_mut()?.extend(last.as_array()?.clone());
        Some(Default::default())
    }

    /// Takes one preference out, and gives its expression.
    fn take_preference(&mut self) -> Option<Value> {
        let affinity = self.rules["affinity"]["nodeAffinity"].as_object_mut()?;
        let preferences = affinity.get_mut(PREFERRED)?.as_array_mut()?;
        let mut taken = preferences.remove(self.dice.below(preferences.len()));
        affinity.retain(|_, rules| *rules != json!([]));
        if affinity.is_empty() {
            self.rules = json!({});
        }
        Some(taken["preference"]["matchExpressions"][0].take())
    }

    fn require_preference(&mut self) -> Change {
        let expression = self.take_preference()?;
        let key = expression["key"].as_str()?.to_owned();
        let required = &mut self.rules["affinity"]["nodeAffinity"][REQUIRED];
        match required.pointer_mut("/nodeSelectorTerms/0/matchExpressions") {
            Some(expressions) => expressions.as_array_mut()?.push(expression),
            None => *required = json!({"nodeSelectorTerms": [{"matchExpressions": [expression]}]}),
        }
        Some((key, String::new()))
    }

    fn select_preference(&mut self) -> Change {
        let expression = self.take_preference().filter(|it| it["operator"] == "In")?;
        let ([value], key) = (&expression["values"].as_array()?[..], expression["key"].as_str()?) else {
            return None;
        };
        self.rules["nodeSelector"][key] = value.clone();
        Some((format!("{key}: {}", value.as_str()?), String::new()))
    }

    fn drop_value(&mut self) -> Change {
        let (at, meant) = self.pick(|at, _| at.ends_with("/value"))?;
        self.rules.pointer_mut(at.strip_suffix("/value")?)?.as_object_mut()?.remove("value");
        Some((String::new(), meant))
    }

    fn drop_toleration(&mut self) -> Change {
        let all = self.rules["tolerations"].as_array_mut()?;
        let dropped = all.remove(self.dice.below(all.len()));
        let [key, value, effect] = ["key", "value", "effect"].map(|field| dropped[field].as_str());
        Some((String::new(), format!("{}={}:{}", key?, value?, effect?)))
    }

    /// The solution is given the small unit too, so that it differs by that alone.
    fn mistake_unit(
        &mut self,
        resource: &str,
        count: fn(Quantity) -> i64,
        wrong: &str,
        right: &str,
    ) -> Change {
        let (at, amount) = self.pick(|at, _| at.ends_with(resource))?;
        let count = count(Quantity::parse(&amount)?);
        let (written, meant) = (format!("{count}{wrong}"), format!("{count}{right}"));
        *self.rules.pointer_mut(&at)? = json!(written);
        *self.plan.rules.pointer_mut(&at)? = json!(meant);
        Some((written, meant))
    }

    /// The solution keeps the limit, which does no harm beside a request.
    fn limit_only(&mut self) -> Change {
        let (at, meant) = self.pick(|at, _| at.contains("/requests/"))?;
        let resource = at.rsplit('/').next()?;
        let limit = if resource == "cpu" { "8" } else { "16Gi" };
        self.plan.rules["containers"][0]["resources"]["limits"][resource] = json!(limit);
        self.rules = self.plan.rules.clone();
        let resources = self.rules["containers"][0]["resources"].as_object_mut()?;
        resources["requests"].as_object_mut()?.remove(resource);
        resources.retain(|_, amounts| *amounts != json!({}));
        Some((format!("{resource}: {limit}"), format!("{resource}: {meant}")))
    }
}

/// Each text in a value, after its JSON pointer.
fn texts(value: &Value, at: String) -> Vec<(String, String)> {
    match value {
        Value::String(text) => vec![(at, text.clone())],
        Value::Array(items) => {
            (0..).zip(items).flat_map(|(index, it)| texts(it, format!("{at}/{index}"))).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, it)| texts(it, format!("{at}/{name}"))).collect()
        }
        _ => Vec::new(),
    }
}

/// A word that a label or a taint must have. A spread's selector is left out: if it is wrong, no pod waits.
fn is_a_value(at: &str, text: &str) -> bool {
    let places = ["/nodeSelector/", "/value", "/podAffinity/"];
    places.iter().any(|place| at.contains(place))
        && !is_a_topology_key(at, text)
        && text.starts_with(char::is_alphabetic)
}

fn is_a_topology_key(at: &str, _: &str) -> bool {
    at.ends_with("/topologyKey")
}

/// With two letters in each other's place, or one letter twice.
pub(in crate::drill) fn misspelt(word: &str, dice: &mut Dice) -> Option<String> {
    let mut letters: Vec<_> = word.chars().collect();
    let at = 1 + dice.below(letters.len() - 1);
    if at + 1 < letters.len() && letters[at] != letters[at + 1] {
        letters.swap(at, at + 1);
    } else {
        letters.insert(at, letters[at]);
    }
    word.chars().all(char::is_alphanumeric).then(|| letters.into_iter().collect())
}

/// A short word is taken for an abbreviation: `SSD`, but `Production`.
fn capitalised(word: &str) -> String {
    let (head, tail) = word.split_at(if word.len() <= 3 { word.len() } else { 1 });
    head.to_ascii_uppercase() + tail
}

fn opposite(name: &str) -> Option<String> {
    let both_ways = OPPOSITES.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
    both_ways.into_iter().find(|(one, _)| *one == name).map(|(_, other)| other.into())
}

fn tenfold(amount: &str) -> Option<String> {
    let (digits, unit) = amount.split_at(amount.find(char::is_alphabetic).unwrap_or(amount.len()));
    Some(format!("{digits}0{unit}"))
}

/// A key that another cluster might have for the same thing.
fn unknown_key(key: &str, dice: &mut Dice) -> String {
    match key {
        HOSTNAME_LABEL => dice.pick(&["hostname", "node"]).into(),
        _ => format!("{}/{key}", dice.pick(&["topology.kubernetes.io", "example.com"])),
    }
}
