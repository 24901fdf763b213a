//! The texts of drills that list what else the cluster holds.

use grader::{Admission, Demand, DrillKind, Given, Profile, Topic};

use super::kind_slug;
use crate::Words;

impl Words {
    pub(super) fn situation(&self, topic: Topic, kind: DrillKind, given: &[Given]) -> String {
        let mut parts = vec![self.say(&format!("drill-situation-{}-task", kind_slug(topic, kind)))];
        if !given.is_empty() {
            let lines: Vec<_> = given.iter().map(|it| format!("- {}", self.given(it))).collect();
            parts.extend([self.say("drill-given"), lines.join("\n"), self.say("drill-rules")]);
        }
        parts.push(self.say(&format!("drill-{}-lesson", topic.slug())));
        parts.join("\n\n")
    }

    fn given(&self, given: &Given) -> String {
        let say = |id: &str, args: &[_]| self.say_with(&format!("drill-given-{id}"), args);
        match given {
            Given::ZonalClass { name, zones } => {
                let zones = self.joined(zones.iter().map(|zone| format!("`{zone}`")), "drill-or");
                say("zonal-class", &[("name", (*name).into()), ("zones", zones.into())])
            }
            Given::LocalClass { name } => say("local-class", &[("name", (*name).into())]),
            Given::LocalVolume { node, class, gibibytes, claim } => say(
                if claim.is_some() { "taken-volume" } else { "free-volume" },
                &[
                    ("node", node.into()),
                    ("class", (*class).into()),
                    ("size", gibibytes.into()),
                    ("claim", claim.as_deref().unwrap_or_default().into()),
                ],
            ),
            Given::BoundClaim { name, zone } => {
                say("bound-claim", &[("name", (*name).into()), ("zone", (*zone).into())])
            }
            Given::WaitingClaim { name, class, gibibytes } => say(
                "waiting-claim",
                &[("name", (*name).into()), ("class", (*class).into()), ("size", gibibytes.into())],
            ),
            Given::Quota(hard) => say("quota", &[("amounts", self.fields(hard).into())]),
            Given::Consumer(requests) => say("consumer", &[("amounts", self.fields(requests).into())]),
            Given::LimitRange { request, limit, max } => say(
                "limit-range",
                &[("request", request.into()), ("limit", limit.into()), ("max", max.into())],
            ),
            Given::Profile(profile) => self.given_profile(profile),
            Given::Replicas(count) => say("replicas", &[("count", count.into())]),
            Given::Budget { min_available } => say("budget", &[("count", min_available.into())]),
            Given::PriorityClasses(all) => {
                let all: Vec<_> =
                    all.iter().map(|(name, value)| ((*name).into(), value.to_string())).collect();
                say("priorities", &[("classes", self.fields(&all).into())])
            }
            Given::PatientClass { name, value } => {
                say("patient-class", &[("name", (*name).into()), ("value", value.into())])
            }
            Given::Tenants { node, pods } => {
                let pods = pods
                    .iter()
                    .map(|(class, cpus)| say("tenant", &[("class", (*class).into()), ("cpus", cpus.into())]));
                say(
                    "tenants",
                    &[("node", node.into()), ("pods", self.joined(pods, "drill-given-next").into())],
                )
            }
        }
    }

    fn given_profile(&self, Profile { name, strategy, resources, pool }: &Profile) -> String {
        let resource = |(resource, weight): &(&str, usize)| match resources.len() {
            1 => format!("`{resource}`"),
            _ => self.say_with(
                "drill-given-weighted",
                &[("resource", (*resource).into()), ("weight", weight.into())],
            ),
        };
        self.say_with(
            if pool.is_some() { "drill-given-narrow-profile" } else { "drill-given-profile" },
            &[
                ("name", (*name).into()),
                ("strategy", (*strategy).into()),
                ("resources", self.joined(resources.iter().map(resource), "drill-given-both").into()),
                ("pool", pool.unwrap_or_default().into()),
            ],
        )
    }

    pub(super) fn admissions(&self, all: &[Admission]) -> String {
        let line = |Admission { pod, node, used, outcome }: &Admission| {
            let (id, last) = match outcome {
                Ok(total) => ("drill-admitted", ("total", total.clone().into())),
                Err(reason) => ("drill-refused", ("reason", reason.clone().into())),
            };
            let args = [("pod", pod.into()), ("node", node.into()), ("used", used.into()), last];
            format!("- {}", self.say_with(id, &args))
        };
        format!("{}\n\n{}", self.say("drill-admissions"), Vec::from_iter(all.iter().map(line)).join("\n"))
    }

    pub(super) fn demand(&self, demand: &Demand) -> String {
        match demand {
            Demand::AskRunning => self.say("drill-ask-running"),
            Demand::AskAfter(commands) => {
                let commands = self.joined(commands.iter().map(|it| format!("`{it}`")), "drill-next-command");
                self.say_with("drill-ask-after", &[("commands", commands.into())])
            }
            Demand::AskAfterOutage { node, minutes } => {
                self.say_with("drill-ask-after-outage", &[("node", node.into()), ("minutes", minutes.into())])
            }
            Demand::RunsBy(field) => self.say_with("drill-runs-by", &[("field", (*field).into())]),
            Demand::Scheduled => self.say("drill-scheduled"),
            Demand::MountsSomeClaim => self.say("drill-mounts-some-claim"),
            Demand::MountsClaim(claim) => self.say_with("drill-mounts-claim", &[("claim", (*claim).into())]),
            Demand::ClaimsSize { claim, gibibytes } => {
                self.say_with("drill-claims-size", &[("claim", (*claim).into()), ("size", gibibytes.into())])
            }
            Demand::UsesUpQuota(entries) => {
                self.say_with("drill-uses-up-quota", &[("entries", self.list(entries).into())])
            }
            Demand::Covers(term) => {
                self.say_with("drill-covers", &[("where", self.conditions(term, "drill-and").into())])
            }
            Demand::RequestsCpu(cpu) => self.say_with("drill-requests-cpu", &[("cpu", cpu.into())]),
            Demand::StaysFor { seconds } => self.say_with("drill-stays-for", &[("seconds", seconds.into())]),
            Demand::ReplacedAfter { seconds } => {
                self.say_with("drill-replaced-after", &[("seconds", seconds.into())])
            }
            Demand::LandsOn(node) => self.say_with("drill-lands-on", &[("node", node.into())]),
            Demand::Evicts { count, scaled_to: None } => {
                self.say_with("drill-evicts", &[("count", count.into())])
            }
            Demand::Evicts { count, scaled_to: Some(replicas) } => self
                .say_with("drill-evicts-scaled", &[("count", count.into()), ("replicas", replicas.into())]),
            Demand::RespectsCordons => self.say("drill-respects-cordons"),
            Demand::LowestClass => self.say("drill-lowest-class"),
        }
    }
}
