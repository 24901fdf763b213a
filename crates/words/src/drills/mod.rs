//! The texts of generated exercises.

mod situations;

use grader::{Difficulty, Drill, DrillKind, Exercise, Fault, Phrase, Pick, Text, Topic};
use manifest::{HOSTNAME_LABEL, Operator, Requirement};

use crate::Words;

/// A pod that a quota refuses is never made, and so is not Pending.
fn kind_slug(topic: Topic, kind: DrillKind) -> &'static str {
    if (topic, kind) == (Topic::Quotas, DrillKind::Pending) { "missing" } else { kind.slug() }
}

impl Words {
    /// The drill, with its texts in this language.
    pub fn drill(&self, drill: Drill) -> Exercise {
        drill.exercise(&|phrase| Text::from_iter([(self.language().tag().to_owned(), self.phrase(phrase))]))
    }

    pub fn topic(&self, topic: Topic) -> String {
        self.say(&format!("drill-{}", topic.slug()))
    }

    pub fn difficulty(&self, difficulty: Difficulty) -> String {
        self.say(&format!("drill-{}", difficulty.slug()))
    }

    pub fn drill_kind(&self, topic: Topic, kind: DrillKind) -> String {
        self.say(&format!("drill-{}", kind_slug(topic, kind)))
    }

    fn phrase(&self, phrase: &Phrase) -> String {
        let taints = |taints: &[manifest::Taint]| {
            self.list(&taints.iter().map(ToString::to_string).collect::<Vec<_>>())
        };
        match phrase {
            Phrase::Title(topic, DrillKind::Pending) => self.say_with(
                &format!("drill-{}-title", kind_slug(*topic, DrillKind::Pending)),
                &[("topic", self.topic(*topic).into())],
            ),
            Phrase::Title(topic, _) => self.topic(*topic),
            Phrase::Lesson(topic, kind) => {
                let parts = [format!("drill-{}-task", kind.slug()), format!("drill-{}-lesson", topic.slug())];
                parts.map(|id| self.say(&id)).join("\n\n")
            }
            Phrase::Situation(topic, kind, given) => self.situation(*topic, *kind, given),
            Phrase::Demand(demand) => self.demand(demand),
            Phrase::Runs { replicas: None } => self.say("drill-runs"),
            Phrase::Runs { replicas: Some(count) } => {
                self.say_with("drill-all-run", &[("replicas", count.into())])
            }
            Phrase::ClassTooHigh(class) => {
                self.say_with("drill-class-too-high", &[("class", (*class).into())])
            }
            Phrase::Admissions(all) => self.admissions(all),
            Phrase::OffCordoned => self.say("drill-off-cordoned"),
            Phrase::Fault(Fault { kind, written, meant }) => self.drill_fault(kind.slug(), written, meant),
            Phrase::Flaw(Fault { kind, written, meant }) => self.drill_fault(kind.slug(), written, meant),
            Phrase::StaysEven { per, skew, among } => self.say_with(
                if among.is_empty() { "drill-stays-even" } else { "drill-stays-even-among" },
                &[
                    ("per", per.into()),
                    ("skew", skew.into()),
                    ("where", self.conditions(among, "drill-and").into()),
                ],
            ),
            Phrase::Hint(topic, kind) => self.say(&format!("drill-{}-{}", topic.slug(), kind.slug())),
            Phrase::Ask(Pick::Winner) => self.say("drill-ask-winner"),
            Phrase::Ask(_) => self.say("drill-ask-feasible"),
            Phrase::Allowed(terms) => {
                let terms: Vec<_> = terms.iter().map(|term| self.conditions(term, "drill-and")).collect();
                match &terms[..] {
                    [] => self.say("drill-anywhere"),
                    [term] => self.say_with("drill-allowed", &[("where", term.into())]),
                    [first, .., last] => self.say_with(
                        "drill-allowed-either",
                        &[("first", first.into()), ("second", last.into())],
                    ),
                }
            }
            Phrase::Prefers(liked) => {
                let id = if liked.len() == 1 { "drill-prefers" } else { "drill-prefers-in-order" };
                self.say_with(id, &[("where", self.conditions(liked, "drill-then").into())])
            }
            Phrase::Tolerates(list) => self.say_with("drill-tolerates", &[("taints", taints(list).into())]),
            Phrase::RepelledBy(list) => self.say_with("drill-repelled", &[("taints", taints(list).into())]),
            Phrase::Neighbours { beside, apart } => {
                let rules = [("beside", beside), ("apart", apart)].into_iter().filter_map(|(rule, it)| {
                    let (pods, per) = it.as_ref()?;
                    let id =
                        format!("drill-{rule}-{}", if per == HOSTNAME_LABEL { "node" } else { "domain" });
                    Some(self.say_with(&id, &[("pods", pods.into()), ("per", per.into())]))
                });
                self.say_with("drill-allowed", &[("where", self.joined(rules, "drill-and").into())])
            }
            Phrase::Spread { per, skew } => {
                self.say_with("drill-skew", &[("per", per.into()), ("skew", (*skew).into())])
            }
            Phrase::Survives { per, replicas } => {
                self.say_with("drill-survives", &[("per", per.into()), ("replicas", (*replicas).into())])
            }
            Phrase::Requests(amounts) => {
                self.say_with("drill-room", &[("amounts", self.fields(amounts).into())])
            }
        }
    }

    fn drill_fault(&self, slug: &str, written: &str, meant: &str) -> String {
        self.say_with(&format!("drill-fault-{slug}"), &[("written", written.into()), ("meant", meant.into())])
    }

    /// Each as a line of YAML.
    fn fields(&self, pairs: &[(String, String)]) -> String {
        self.list(&pairs.iter().map(|(name, value)| format!("{name}: {value}")).collect::<Vec<_>>())
    }

    /// In plain words, so that a goal does not give away its operator.
    fn conditions(&self, requirements: &[Requirement], conjunction: &str) -> String {
        let condition = |Requirement { key, operator }: &Requirement| {
            let id = match operator {
                Operator::In(_) => "drill-is",
                Operator::NotIn(values) if values.len() > 1 => "drill-is-neither",
                Operator::NotIn(_) => "drill-is-not",
                Operator::Exists => "drill-has",
                Operator::DoesNotExist => "drill-lacks",
                Operator::Gt(_) => "drill-above",
                Operator::Lt(_) => "drill-below",
            };
            let values = operator.values().iter().map(|value| format!("`{value}`"));
            let values = self.joined(values, if id == "drill-is" { "drill-or" } else { "drill-nor" });
            self.say_with(id, &[("key", key.into()), ("values", values.into())])
        };
        self.joined(requirements.iter().map(condition), conjunction)
    }

    fn joined(&self, parts: impl Iterator<Item = String>, conjunction: &str) -> String {
        let join = |left: String, right: String| {
            self.say_with(conjunction, &[("left", left.into()), ("right", right.into())])
        };
        parts.reduce(join).unwrap_or_default()
    }
}
