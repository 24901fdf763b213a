//! The ids that the code builds at run time. What can fill a hole is looked up in the code, so a new plugin, topic or
//! `match` arm asks for its message with no change here. A new `format!` of an id needs a line.

use std::collections::{BTreeMap, BTreeSet};

use grader::{Difficulty, DrillKind, Task, Topic};
use manifest::Plugin;

use crate::code::Code;

/// By template: all that it can give. `ID.NAME` is an attribute that the message must have.
#[derive(Default)]
pub(crate) struct BuiltIds(pub BTreeMap<&'static str, BTreeSet<String>>);

fn listed(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| (*word).to_owned()).collect()
}

/// With each combination of the values of its holes.
fn filled(template: &str, holes: &[&[String]]) -> Vec<String> {
    let Some((values, later)) = holes.split_first() else { return vec![template.into()] };
    let (before, rest) = template.split_once('{').unwrap();
    let after = rest.split_once('}').unwrap().1;
    values.iter().flat_map(|value| filled(&format!("{before}{value}{after}"), later)).collect()
}

impl BuiltIds {
    pub(crate) fn of(code: &Code) -> Self {
        let mut ids = Self::default();
        ids.scheduler(code);
        ids.advice(code);
        ids.drills(code);
        ids.authoring(code);
        ids.page(code);
        ids
    }

    fn add(&mut self, template: &'static str, holes: &[&[String]]) {
        self.0.entry(template).or_default().extend(filled(template, holes));
    }

    fn scheduler(&mut self, code: &Code) {
        let hooks = code.item("fn hooks(plugin");
        let plugins_with = |hook: &str| {
            let has_it = |name: &String| {
                let arm = hooks.item(&format!("Plugin::{name}"));
                arm.0.iter().any(|(_, text)| text.contains(hook))
            };
            Vec::from_iter(Plugin::ALL.map(Plugin::name).into_iter().filter(has_it))
        };
        let strategies = code.item("impl ScoringStrategy").item("fn name(").results();
        let mut scores =
            [plugins_with(".score("), code.item("fn score_name(").results(), strategies.clone()].concat();
        // The usual strategy goes by the name of its plugin.
        scores.retain(|name| name != "LeastAllocated");
        self.add("step-filter-{}", &[&plugins_with(".filter(")]);
        self.add("step-score-{}", &[&scores]);
        self.add("verdict-plugin-{}", &[&scores]);
        self.add("workbench-scheduler-{}", &[&strategies]);
        self.add("workbench-scheduler-{name}", &[&strategies]);

        let verdicts = code.files_with("\"verdict-");
        for parts in ["fn refusal_parts<", "fn affinity_parts(", "fn taint_parts(", "fn volume_parts<"] {
            let ids = verdicts.item(parts).results();
            // In short, these two are told by the labels that the node lacks.
            let with_short =
                ids.iter().filter(|id| !matches!(id.as_str(), "node-selector" | "node-affinity"));
            self.add("verdict-{id}", &[&Vec::from_iter(with_short.map(|id| format!("{id}.short")))]);
            self.add("verdict-{id}", &[&ids]);
        }
        self.add("verdict-passed-{id}", &[&verdicts.item("fn passed_rule(").results()]);
        self.add("verdict-needs-{}", &[&code.item("impl Operator").item("fn name(").results()]);
        self.add("verdict-pods-{}", &[&listed(&["Exists", "DoesNotExist"])]);
        let misses = [code.variants("Mismatch"), verdicts.item("let (id, has) = match (mismatch").results()];
        self.add("verdict-volume-miss-{id}", &[&misses.concat()]);
        let fields = code.item("self.pod_affinity_rules(").quoted();
        self.add("rule-{field}{}", &[&fields, &listed(&["", "-preferred"])]);
        self.add("clause-{name}", &[&code.item("const WORDINGS").after("(")]);
        self.add("clause-{name}", &[&code.item("const EARLIER_WORDINGS").after("(")]);
        self.add("clause-{id}", &[&code.item("const NAMING_WORDINGS").after("(")]);
    }

    fn advice(&mut self, code: &Code) {
        let fixes = code.files_with("\"advice-fix-{id}\"");
        self.add("advice-{id}", &[&fixes.item("fn caution(").results()]);
        for remedies in ["fn remedy(", "fn admission(", "fn storage("] {
            self.add("advice-fix-{id}", &[&fixes.item(remedies).results()]);
        }
        self.add("cause-{id}", &[&code.files_with("\"cause-{id}\"").results()]);
        self.add("unsure-{id}", &[&code.files_with("\"unsure-{id}\"").results()]);
        self.add("unsure-lacks-{gap:?}", &[&code.variants("Gap")]);
        self.add("trouble-{trouble:?}", &[&code.variants("Trouble")]);
        self.add("trouble-room-{resource}", &[&code.item("Trouble::Room(resource) if matches!").quoted()]);

        let case = code.item("fn what_if_case(");
        let holes = ["let action =", "let (subject, named) ="].map(|it| case.item(it).results());
        self.add("whatif-case-{action}-{subject}", &[&holes[0], &holes[1]]);
        let stages = code.files_with("\"whatif-stage-{id}\"").item("let (id, count) =");
        self.add("whatif-stage-{id}", &[&stages.results()]);
        self.add(
            "whatif-column-{id}",
            &[&code.files_with("\"whatif-column-{id}\"").item("let heads =").quoted()],
        );
    }

    fn drills(&mut self, code: &Code) {
        let topics = Vec::from_iter(Topic::ALL.iter().map(|it| it.slug().to_owned()));
        let levels = Vec::from_iter(Difficulty::ALL.iter().map(|it| it.slug().to_owned()));
        let kinds = Vec::from_iter(DrillKind::ALL.iter().map(|it| it.slug().to_owned()));
        let own_kinds = code.item("fn kind_slug(").results();
        self.add("drill-{}", &[&[&topics[..], &levels, &kinds, &own_kinds].concat()]);
        self.add("drill-{}-about", &[&topics]);
        self.add("drill-{}-lesson", &[&topics]);
        self.add("drill-{}-{}", &[&topics, &kinds]);
        self.add("drill-{}-task", &[&kinds]);
        self.add("drill-{}-title", &[&[&own_kinds[..], &listed(&[DrillKind::Pending.slug()])].concat()]);
        self.add("drill-situation-{}-task", &[&[kinds, own_kinds].concat()]);
        self.add("drill-{rule}-{}", &[&listed(&["beside", "apart"]), &listed(&["node", "domain"])]);
        for faults in ["choices!(FaultKind", "choices!(Flaw"] {
            self.add("drill-fault-{slug}", &[&code.item(faults).quoted()]);
        }
        let given = code.item("fn given(&self, given: &Given)");
        self.add("drill-given-{id}", &[&[given.after("say("), given.results()].concat()]);

        let families = Vec::from_iter(Task::all().map(|task| task.family().to_owned()));
        self.add("exam-task-{}", &[&[filled("{}.situation", &[&families]), families].concat()]);
    }

    fn authoring(&mut self, code: &Code) {
        let checks = code.files_with("\"teach-goal-");
        let sides = checks.after("Affinity\",");
        let goals = [
            checks.after("check("),
            checks.after("about(document,"),
            checks.item("if is_required { (").results(),
            checks.item("for (id, count) in").those(|word| word.text != "count"),
            filled("{side}{}", &[&sides, &listed(&["", "-only", "-rather", "-scaled"])]),
        ];
        self.add("teach-goal-{id}", &[&goals.concat()]);
        self.add("teach-goal-{}-{assertion}", &[&checks.after("kind:"), &listed(&["has", "lacks"])]);
        self.add(
            "teach-goal-pick-{pick}",
            &[&code.item("let picks: &[&str] =").those(|it| !it.follows("workload[") && !it.follows("=="))],
        );
        self.add("teach-made-{kind}", &[&code.after("describe(&mut exercise,")]);
        self.add("teach-note-{name}", &[&code.item("const NOTED").quoted()]);

        let template = code.item("pub fn template(kind: Kind");
        let shared = template.item("(exercise[\"title\"]").after("say(");
        let shared = [shared, template.item("exercise[\"hints\"]").after("say(")].concat();
        for kind in code.files_with("pub fn is_about_a_manifest").variants("Kind") {
            let own = template.item(&format!("Kind::{kind} =>")).after("say(");
            self.add(
                "teach-template-{slug}-{part}",
                &[&[kind.to_lowercase()], &[own, shared.clone()].concat()],
            );
        }
    }

    fn page(&mut self, code: &Code) {
        self.add("practice-{}", &[&code.item("impl Standing").item("fn slug(").results()]);
        self.add("workbench-preset-{}", &[&code.files_with("\"workbench-preset-{}\"").after("id:")]);
        self.add("workbench-column-{}", &[&code.item("impl Column").item("fn id(").results()]);
        self.add("workbench-score-{id}", &[&code.item("\"workbench-score-{id}\"").quoted()]);
        self.add("{id}-about", &[&code.files_with("\"{id}-about\"").item("let id = if live").results()]);
        let shortages = code.files_with("\"workbench-missing-{why}\"");
        self.add("workbench-missing-{why}", &[&shortages.item("let (why, name) =").results()]);

        let disks = code.files_with("\"workbench-disk-{id}\"");
        self.add("workbench-disk-{id}", &[&disks.item("let (id, claim) =").results()]);
        self.add("workbench-disks-{id}-node", &[&disks.item("let all = [(Place::").quoted()]);

        let steps = code.files_with("\"workbench-step-{id}\"");
        let verbs =
            listed(&["label", "unlabel", "taint", "untaint", "cordon", "uncordon", "poweroff", "poweron"]);
        self.add(
            "workbench-step-{id}",
            &[&[steps.item("match parts[..]").after("say("), verbs, listed(&["cpu", "memory"])].concat()],
        );

        let sheet = code.files_with("\"workbench-sheet-{id}\"");
        let rows = sheet.those(|word| word.follows("\",") || word.follows("&words,"));
        self.add("workbench-sheet-{id}", &[&rows]);
    }
}
