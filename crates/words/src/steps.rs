//! One sentence for each step of a decision, and what each clause of Kubernetes' own message means.

use cluster::Outcome;
use explain::{Ending, Explanation, Step};
use manifest::Profile;
use placement::{FailureKind, Meaning, Plugin, Trace};

use crate::problem::shown;
use crate::verdicts::score_name;
use crate::{Arg, Sentence, Words};

const MOST_NAMED: usize = 3;

impl Words {
    pub fn step(&self, explanation: &Explanation, step: &Step) -> Sentence {
        let Trace { nodes, profile, .. } = &explanation.trace;
        let pod = ("pod", Arg::from(shown(explanation.short_name())));
        match step {
            Step::Start if explanation.pod.decision.is_none() => self.sentence("step-start-as-if", &[pod]),
            Step::Start => self.sentence("step-start", &[pod, ("count", nodes.len().into())]),
            Step::Filter { plugin, refused, left } => {
                let args = [
                    ("rule", self.filter(*plugin).into()),
                    self.named(explanation, refused),
                    ("left", left.into()),
                ];
                match explanation.trace.veto.as_ref().filter(|veto| veto.plugin != Plugin::NodeAffinity) {
                    Some(veto) => Sentence {
                        text: self.say_with("step-veto", &[pod]),
                        hint: Some(self.refusal(veto).text),
                    },
                    None => Sentence {
                        text: self.say_with("step-filter", &args),
                        hint: self.sentence(&format!("step-filter-{}", plugin.name()), &[]).hint,
                    },
                }
            }
            Step::AllPass => self.sentence("step-all-pass", &[]),
            Step::Base => self.base_step(explanation),
            Step::Score(plugin) => {
                let leaders = explanation.leaders(*plugin);
                let points = leaders.first().map_or(0, |&node| nodes[node].score(*plugin));
                let args = [
                    ("what", self.score(*plugin, profile).into()),
                    self.named(explanation, &leaders),
                    ("count", leaders.len().into()),
                    ("points", points.into()),
                ];
                Sentence {
                    text: self.say_with("step-score", &args),
                    hint: self.about_score(*plugin, profile),
                }
            }
            Step::SeekVictims => self.sentence(
                "step-seek-victims",
                &[pod, ("priority", explanation.judged.spec.priority.to_string().into())],
            ),
            Step::Evict { node, victims, is_tie } => {
                let names: Vec<_> = victims.iter().map(|victim| &victim.meta.name).collect();
                let args = [
                    self.named(explanation, &[*node]),
                    ("victims", self.first_of(&names, MOST_NAMED).into()),
                ];
                let sentence = self.sentence("step-evict", &args);
                if *is_tie {
                    Sentence { hint: Some(self.say("step-evict-tie")), ..sentence }
                } else {
                    sentence
                }
            }
            Step::End(ending) => self.ending(explanation, ending, pod),
        }
    }

    /// What to guess before a step. `None` if there is nothing to guess.
    pub fn question(&self, step: &Step, profile: &Profile) -> Option<String> {
        Some(match step {
            Step::Filter { plugin, .. } => {
                self.say_with("step-ask-filter", &[("rule", self.filter(*plugin).into())])
            }
            Step::AllPass => self.say("step-ask-filters"),
            Step::Score(plugin) => {
                self.say_with("step-ask-score", &[("what", self.score(*plugin, profile).into())])
            }
            Step::Evict { .. } => self.say("step-ask-evict"),
            Step::End(Ending::Highest(_) | Ending::Tie(_)) => self.say("step-ask-bind"),
            Step::Start | Step::Base | Step::SeekVictims | Step::End(_) => return None,
        })
    }

    /// What a plugin's filter is about, in a word or two.
    pub fn filter(&self, plugin: Plugin) -> String {
        self.say(&format!("step-filter-{}", plugin.name()))
    }

    /// What a plugin's points are for, in a word or two.
    pub fn score(&self, plugin: Plugin, profile: &Profile) -> String {
        self.say(&format!("step-score-{}", score_name(plugin, profile)))
    }

    pub fn clause(&self, meaning: Option<Meaning>) -> String {
        let Some(meaning) = meaning else { return self.say("report-unknown-clause") };
        match meaning {
            Meaning::NoneAvailable(count) => {
                self.say_with("clause-none-available", &[("count", count.into())])
            }
            Meaning::NoneAfterPreemption(_) => self.say("clause-none-after-preemption"),
            Meaning::Insufficient(count, resource) => self.say_with(
                "clause-insufficient",
                &[("count", count.into()), ("resource", shown(resource).into())],
            ),
            Meaning::Tainted(count, taint) => {
                let taint = shown(&taint.trim_end_matches(':').replacen(": ", "=", 1));
                self.say_with("clause-named-taint", &[("count", count.into()), ("taint", taint.into())])
            }
            Meaning::Naming(id, name) => {
                self.say_with(&format!("clause-{id}"), &[("name", shown(name).into())])
            }
            Meaning::Fixed(name, count) => {
                self.say_with(&format!("clause-{name}"), &[("count", count.into())])
            }
        }
    }

    fn about_score(&self, plugin: Plugin, profile: &Profile) -> Option<String> {
        let resources = match plugin {
            Plugin::NodeResourcesFit => profile.fit.resources.iter().map(|(name, _)| name).collect(),
            _ => Vec::from_iter(&profile.balanced_resources),
        };
        let args =
            [("most", (100 * profile.weight(plugin)).into()), ("resources", self.list(&resources).into())];
        self.sentence(&format!("step-score-{}", score_name(plugin, profile)), &args).hint
    }

    /// That a real scheduler may choose otherwise, because it doesn't score all of a large cluster.
    pub fn sampling(&self, trace: &Trace) -> Option<String> {
        let feasible = trace.nodes.iter().filter(|node| node.feasible()).count();
        Some(
            self.say_with("verdict-sampled", &[("sample", trace.sample?.into()), ("count", feasible.into())]),
        )
    }

    fn named(&self, explanation: &Explanation, nodes: &[usize]) -> (&'static str, Arg<'static>) {
        let names: Vec<_> = nodes.iter().map(|&node| &explanation.trace.nodes[node].node.name).collect();
        ("nodes", self.first_of(&names, MOST_NAMED).into())
    }

    fn base_step(&self, explanation: &Explanation) -> Sentence {
        let Some(split) = &explanation.split else { return Sentence::default() };
        let id = match split.base {
            _ if split.deciding.is_empty() => "step-base-only",
            0 => "step-base-none",
            _ => "step-base",
        };
        let mut own =
            explanation.trace.nodes.iter().flat_map(|node| &node.preferences).filter(|it| it.path.is_some());
        let has_idle_preferences =
            own.clone().next().is_some() && own.all(|it| !split.deciding.contains(&it.plugin()));
        let sentence = self.sentence(id, &[("points", split.base.into())]);
        if has_idle_preferences {
            Sentence { hint: Some(self.say("step-base-idle-preferences")), ..sentence }
        } else {
            sentence
        }
    }

    fn ending(&self, explanation: &Explanation, ending: &Ending, pod: (&'static str, Arg)) -> Sentence {
        let trace = &explanation.trace;
        let at = |id, node: &usize| {
            let name = ("node", shown(&trace.nodes[*node].node.name).into());
            let args = [
                pod.clone(),
                name,
                ("points", trace.nodes[*node].total.into()),
                self.named(explanation, &trace.best),
            ];
            self.sentence(id, &args)
        };
        let outweighed = explanation.outweighed.as_ref().map(|it| self.outweighed(it));
        let end = match ending {
            Ending::OnlyOne(node) => at("step-only-one", node),
            Ending::Highest(node) => {
                let hint = self.sentences(outweighed.into_iter().chain(self.sampling(trace)));
                Sentence { hint, ..at("step-highest", node) }
            }
            Ending::Chosen(node) => at("step-chosen", node),
            Ending::Tie(node) => {
                let Sentence { text, hint } = at("step-tie", node);
                Sentence {
                    text,
                    hint: self.sentences([outweighed, hint, self.sampling(trace)].into_iter().flatten()),
                }
            }
            Ending::MadeRoom(node) => at("step-made-room", node),
            Ending::Nominated(node) => at("step-nominated", node),
            Ending::Pending => {
                let id = match explanation.pod.outcome() {
                    Some(Outcome::Pending { kind: FailureKind::UnreadableTerm, .. }) => {
                        "step-pending-unreadable"
                    }
                    Some(Outcome::Pending { kind: FailureKind::NoNodes, .. }) => "step-pending-no-nodes",
                    Some(Outcome::Pending { kind: FailureKind::PreemptionCannotHelp, .. })
                        if explanation.outranks_a_pod() =>
                    {
                        "step-pending-no-victims"
                    }
                    _ => "step-pending",
                };
                self.sentence(id, &[pod])
            }
            Ending::AlreadyPlaced => {
                let home = ("node", shown(explanation.pod.node.as_deref().unwrap_or_default()).into());
                self.sentence(
                    "step-already-placed",
                    &[pod, home, ("count", trace.best.len().into()), self.named(explanation, &trace.best)],
                )
            }
            Ending::Unseen(outcome) => Sentence { hint: None, ..self.outcome(outcome) },
        };
        match self.pod_failure(&explanation.pod).filter(|_| explanation.pod.was_turned_away()) {
            Some(Sentence { text, hint }) => {
                Sentence { text: self.sentences([end.text, text].into_iter()).unwrap_or_default(), hint }
            }
            None => end,
        }
    }
}
