//! What an import understood, what it assumed, and why it failed.

use manifest::limits;
use scenario::{
    Assumption, Destination, Doubt, Format, Holder, Import, ImportError, LineFault, MissingUnit,
    PrivateValues, Summary,
};

use crate::problem::shown;
use crate::{Sentence, Words};

const NAMES_SHOWN: usize = 5;
const FIELDS_SHOWN: usize = 20;

impl Words {
    /// The format, then a line for each sort of object.
    pub fn import_summary(&self, import: &Import) -> Vec<String> {
        let Summary { format, nodes, pods, unbound, workloads, others, slimmed } = import.summary;
        let format = match format {
            Format::Manifests => self.say("import-manifests"),
            Format::Exported => self.say("import-exported"),
            Format::Snapshot => self.say("import-snapshot"),
            Format::Described => self.say("import-described"),
            Format::Mixed => self.say("import-mixed"),
            Format::NodeTable => self.say("import-table"),
            Format::Sheet => self.say("import-sheet"),
        };
        let counts = [
            ("import-nodes", nodes),
            ("import-pods", pods),
            ("import-unbound", unbound),
            ("import-workloads", workloads),
            ("import-others", others),
            ("import-slimmed", slimmed),
        ];
        let counts = counts.into_iter().filter(|&(_, count)| count > 0);
        [format]
            .into_iter()
            .chain(counts.map(|(id, count)| self.say_with(id, &[("count", count.into())])))
            .collect()
    }

    pub fn import_destination(&self, destination: &Destination) -> String {
        match destination {
            Destination::NewCluster => self.say("site-import-replaces"),
            Destination::SameCluster => self.say("site-import-joins"),
            Destination::SameImport => self.say("site-import-joins-undone"),
            Destination::File(name) => self.say_with("site-import-opens", &[("name", name.into())]),
        }
    }

    pub fn missing_unit(&self, MissingUnit { bytes, meant }: &MissingUnit) -> String {
        self.say_with("import-missing-unit", &[("bytes", bytes.into()), ("meant", meant.into())])
    }

    pub fn private_values(&self, values: &PrivateValues) -> String {
        match values {
            PrivateValues::Objects { holder, kind, names, fields, files } => self.say_with(
                match holder {
                    Holder::File => "import-private-objects",
                    Holder::Cluster => "import-private-cluster",
                    Holder::History => "import-private-history",
                },
                &[
                    ("kind", shown(kind).into()),
                    ("names", self.first_of(names, NAMES_SHOWN).into()),
                    ("fields", self.first_of(fields, FIELDS_SHOWN).into()),
                    ("files", self.first_of(files, NAMES_SHOWN).into()),
                ],
            ),
            PrivateValues::Unreadable { file } => {
                self.say_with("import-private-file", &[("file", shown(file).into())])
            }
        }
    }

    pub fn assumption(&self, assumption: &Assumption) -> String {
        let names = |names| self.first_of(names, NAMES_SHOWN);
        let (id, text, count) = match assumption {
            Assumption::Cpu(amount) => ("import-cpu", amount.clone(), 0),
            Assumption::Memory(amount) => ("import-memory", amount.clone(), 0),
            Assumption::MissingUnit(slip) => return self.missing_unit(slip),
            Assumption::NoTaints => ("import-no-taints", String::new(), 0),
            Assumption::ControlPlane(nodes) => ("import-control-plane", names(nodes), 0),
            Assumption::NotReady(nodes) => ("import-not-ready", names(nodes), 0),
            Assumption::KeptWhole(objects) => ("import-kept-whole", names(objects), 0),
            Assumption::MissingStorage(objects) => ("import-missing-storage", names(objects), 0),
            Assumption::NoLabels => ("import-no-labels", String::new(), 0),
            Assumption::HostnameLabel => ("import-hostname", String::new(), 0),
            Assumption::WrappedLines => ("import-wrapped", String::new(), 0),
            Assumption::AsWritten { column, value, doubt } => {
                return self.say_with(
                    doubt_id(*doubt),
                    &[("column", column.as_str().into()), ("value", value.as_str().into())],
                );
            }
            Assumption::FinishedPods(count) => ("import-finished", String::new(), *count),
            Assumption::Remark { problem, others } => {
                return self.remark(problem.span.line, self.problem(problem), *others);
            }
            Assumption::Excused { problem, others } => {
                let sentence =
                    self.sentence("import-excused", &[("text", self.problem(problem).text.into())]);
                return self.remark(problem.span.line, sentence, *others);
            }
            Assumption::Message { line, text, others } => {
                let sentence = self.sentence("import-message", &[("text", shown(text).into())]);
                return self.remark(*line, sentence, *others);
            }
            Assumption::OtherVersion { kind, found, read_as } => {
                let args =
                    [("kind", kind.into()), ("found", shown(found).into()), ("served", (*read_as).into())];
                return self.say_with("import-other-version", &args);
            }
            Assumption::UnknownKind(kind) => ("import-unknown-kind", shown(kind), 0),
            Assumption::EmptyList => ("import-empty-list", String::new(), 0),
            Assumption::CutShort => ("import-cut-short", String::new(), 0),
            Assumption::OtherDescriptions(objects) => ("import-other-descriptions", names(objects), 0),
            Assumption::UnreadLines(lines) => {
                let lines: Vec<_> = lines.iter().map(ToString::to_string).collect();
                ("import-unread-lines", self.first_of(&lines, NAMES_SHOWN), 0)
            }
            Assumption::OtherTable(line) => {
                return self.remark(*line, self.sentence("import-table-left-out", &[]), 0);
            }
            Assumption::ListedPods => ("import-listed-pods", String::new(), 0),
        };
        self.say_with(id, &[("text", text.into()), ("count", count.into())])
    }

    fn remark(&self, line: usize, sentence: Sentence, others: usize) -> String {
        let text = self.on_line(line, sentence).text;
        match others {
            0 => text,
            _ => self.say_with("import-more-like-it", &[("text", text.into()), ("count", others.into())]),
        }
    }

    /// With its line. Of several problems in manifests, the first.
    pub fn import_error(&self, error: &ImportError) -> Sentence {
        let sentence = match error {
            ImportError::Empty => self.sentence("import-empty", &[]),
            ImportError::Unrecognised => self.sentence("import-unrecognised", &[]),
            ImportError::NoNodes => self.sentence("import-no-nodes", &[]),
            ImportError::Snapshot(error) => self.snapshot_error(error),
            ImportError::OverBudget(exceeded) => self.over_budget("cluster-start-over-budget", *exceeded),
            ImportError::TooManyNodes => {
                self.sentence("import-too-many-nodes", &[("limit", limits::NODES.into())])
            }
            ImportError::TooManyPods => {
                self.sentence("import-too-many-pods", &[("limit", limits::PODS.into())])
            }
            ImportError::Manifests(problems) => problems
                .first()
                .map_or_else(|| self.sentence("import-empty", &[]), |first| self.problem(first)),
            ImportError::Line { fault, .. } => self.line_fault(fault),
        };
        match error.line() {
            Some(line) => self.on_line(line, sentence),
            None => sentence,
        }
    }

    fn on_line(&self, line: usize, sentence: Sentence) -> Sentence {
        let text = self.say_with("import-line", &[("line", line.into()), ("text", sentence.text.into())]);
        Sentence { text, ..sentence }
    }

    fn line_fault(&self, fault: &LineFault) -> Sentence {
        let (id, value, key) = match fault {
            LineFault::NotANode => ("import-not-a-node", "", ""),
            LineFault::OtherTable => ("import-other-table", "", ""),
            LineFault::Name(name) if name.is_empty() => ("import-no-name", "", ""),
            LineFault::Name(name) => ("import-name", name.as_str(), ""),
            LineFault::RepeatedNode(name) => ("import-repeated-node", name.as_str(), ""),
            LineFault::LabelKey(key) => ("problem-label-key", key.as_str(), ""),
            LineFault::LabelValue { key, value }
            | LineFault::CapacityAsLabel { key, value }
            | LineFault::TaintsAsLabel { key, value } => ("import-label-value", value.as_str(), key.as_str()),
            LineFault::NotALabel(text) => ("import-not-a-label", text.as_str(), ""),
            LineFault::RepeatedColumn(heading) => ("import-repeated-column", heading.as_str(), ""),
            LineFault::UnknownColumn(heading) => ("import-unknown-column", heading.as_str(), ""),
            LineFault::StrayCell(cell) => ("import-stray-cell", cell.as_str(), ""),
            LineFault::Scientific(cell) => ("import-scientific", cell.as_str(), ""),
            LineFault::Quantity(cell) => ("problem-quantity", cell.as_str(), ""),
            LineFault::Negative(cell) => ("import-negative", cell.as_str(), ""),
            LineFault::Fraction(cell) => ("import-fraction", cell.as_str(), ""),
            LineFault::Image(cell) => ("import-image", cell.as_str(), ""),
            LineFault::Taint(cell) => ("import-taint", cell.as_str(), ""),
            LineFault::Cordon(cell) => ("import-cordon", cell.as_str(), ""),
            LineFault::Flattened => ("import-flattened", "", ""),
            LineFault::Headless => ("import-headless", "", ""),
            LineFault::OtherDescription => ("import-other-description", "", ""),
            LineFault::DescribedName(name) => ("import-described-name", name.as_str(), ""),
        };
        let mut sentence = self.sentence(id, &[("value", shown(value).into()), ("key", shown(key).into())]);
        let hint = |id| Some(self.say_with(id, &[("column", key.into())]));
        match fault {
            LineFault::CapacityAsLabel { .. } => sentence.hint = hint("import-column-is-label"),
            LineFault::TaintsAsLabel { .. } => sentence.hint = hint("import-column-is-no-taint"),
            _ => {}
        }
        sentence
    }
}

fn doubt_id(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::Capacity => "import-column-is-label",
        Doubt::CapitalHeading => "import-capital-heading",
        Doubt::CapitalBoolean => "import-capital-boolean",
        Doubt::MixedCase => "import-mixed-case",
        Doubt::DecimalPoint => "import-decimal-point",
    }
}
