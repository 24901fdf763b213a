//! What is wrong with a manifest, and what it asks for that is not simulated.

use manifest::{
    Fault, FaultKind, FieldPath, Form, Limit, Note, Problem, ProblemKind, Rule, Segment, Severity,
    Suggestion, Syntax, Unsimulated, limits,
};

use crate::{Sentence, Words};

impl Words {
    pub fn problem(&self, problem: &Problem) -> Sentence {
        match &problem.kind {
            ProblemKind::Syntax { cause, .. } => self.syntax(*cause),
            ProblemKind::Limit(limit) => {
                let (id, most) = match limit {
                    Limit::FileSize => ("problem-file-size", limits::FILE_BYTES >> 20),
                    Limit::Nesting => ("problem-nesting", limits::NESTING),
                    Limit::ObjectSize => ("problem-object-size", limits::OBJECT_NODES),
                    Limit::Aliases => ("problem-aliases", limits::ALIAS_NODES),
                    Limit::Budget(exceeded) => {
                        return self.over_budget("cluster-preview-over-budget", *exceeded);
                    }
                };
                self.sentence(id, &[("limit", most.into())])
            }
            ProblemKind::DuplicateKey { key } => {
                self.sentence("problem-duplicate-key", &[("key", shown(key).into())])
            }
            ProblemKind::Fault { fault, written, suggestion } => {
                let mut sentence = self.fault(fault, written, problem.severity);
                sentence.hint =
                    suggestion.as_ref().map(|meant| self.suggestion(fault, meant)).or(sentence.hint);
                sentence
            }
            ProblemKind::Note(note) => self.unsimulated(note),
        }
    }

    /// The label of the button that applies a problem's fix.
    pub fn quick_fix(&self, problem: &Problem) -> Option<String> {
        let text = problem.fix.as_ref()?.text.trim();
        let with = |id, text: &str| self.say_with(id, &[("text", shown(text).into())]);
        let ProblemKind::Syntax { cause, .. } = problem.kind else {
            let makes_item = text.starts_with("- ") || text.contains('\n');
            return Some(if makes_item {
                self.say("problem-fix-list")
            } else {
                with("problem-fix-write", text)
            });
        };
        Some(match cause {
            Syntax::Tab => self.say("problem-fix-spaces"),
            Syntax::OddSpace { .. } => self.say("problem-fix-all-spaces"),
            Syntax::NoSpaceAfterColon | Syntax::NoSpaceAfterDash => self.say("problem-fix-space"),
            Syntax::TooDeep(_) | Syntax::TooShallow(_) => self.say("problem-fix-indent"),
            Syntax::MissingDash => self.say("problem-fix-list"),
            Syntax::ExtraDash => with("problem-fix-remove", "-"),
            Syntax::Stray(mark) => with("problem-fix-remove", &mark.to_string()),
            Syntax::MissingColon | Syntax::MissingComma | Syntax::Unclosed(_) | Syntax::Unopened(_) => {
                with("problem-fix-add", text)
            }
            _ => with("problem-fix-write", text),
        })
    }

    pub fn unsimulated(&self, note: &Note) -> Sentence {
        let id = match note.what {
            Unsimulated::CloudDisk => "problem-note-cloud-disk",
            Unsimulated::StorageCapacity => "problem-note-storage-capacity",
            Unsimulated::Attachment => "problem-note-attachment",
            Unsimulated::DataSource => "problem-note-data-source",
            Unsimulated::Resize => "problem-note-resize",
            Unsimulated::DeviceClaim => "problem-note-device",
            Unsimulated::Scheduler => "problem-note-scheduler",
            Unsimulated::Controller => "problem-note-controller",
            Unsimulated::Policy => "problem-note-policy",
            Unsimulated::ReadinessGate => "problem-note-readiness-gate",
            Unsimulated::JobPolicy => "problem-note-job-policy",
            Unsimulated::Pressure => "problem-note-pressure",
            Unsimulated::Sysctl => "problem-note-sysctl",
            Unsimulated::Unread => "problem-note-unread",
            Unsimulated::CutOff => "problem-note-cut-off",
        };
        // The end of a long path says the most.
        let name = match note.name.char_indices().rev().nth(68).filter(|_| note.what == Unsimulated::Unread) {
            Some((start, _)) => format!("…{}", &note.name[start..]),
            None => note.name.clone(),
        };
        self.sentence(id, &[("name", shown(&name).into())])
    }

    fn syntax(&self, cause: Syntax) -> Sentence {
        let (id, found, meant) = match cause {
            Syntax::Tab => ("problem-tab", ' ', ' '),
            Syntax::OddSpace { found: found @ '\u{3000}', .. } => ("problem-wide-space", found, ' '),
            Syntax::OddSpace { found: found @ ('\u{200b}' | '\u{feff}'), .. } => {
                ("problem-invisible", found, ' ')
            }
            Syntax::OddSpace { found: found @ ('\u{a0}' | '\u{2007}' | '\u{202f}'), .. } => {
                ("problem-odd-space", found, ' ')
            }
            Syntax::OddSpace { found, .. } => ("problem-other-space", found, ' '),
            Syntax::OddPunctuation(found @ '：', meant) => ("problem-wide-colon", found, meant),
            Syntax::OddPunctuation(found, meant) => ("problem-odd-punctuation", found, meant),
            Syntax::Control(found) => ("problem-control", found, ' '),
            Syntax::Template => ("problem-template", ' ', ' '),
            Syntax::SlashComment => ("problem-slash-comment", ' ', ' '),
            Syntax::NoSpaceAfterColon => ("problem-colon-space", ' ', ' '),
            Syntax::ColonInValue => ("problem-colon-in-value", ' ', ' '),
            Syntax::MissingColon => ("problem-missing-colon", ' ', ' '),
            Syntax::NotAColon(found) => ("problem-not-a-colon", found, ' '),
            Syntax::MissingComma => ("problem-missing-comma", ' ', ' '),
            Syntax::NoSpaceAfterDash => ("problem-dash-space", ' ', ' '),
            Syntax::MissingDash => ("problem-missing-dash", ' ', ' '),
            Syntax::ExtraDash => ("problem-extra-dash", ' ', ' '),
            Syntax::TooDeep(_) => ("problem-too-deep", ' ', ' '),
            Syntax::TooShallow(_) => ("problem-too-shallow", ' ', ' '),
            Syntax::Unopened(found) => ("problem-unopened", found, ' '),
            Syntax::Stray(found) => ("problem-stray", found, ' '),
            Syntax::Indentation => ("problem-indentation", ' ', ' '),
            Syntax::Unclosed('[') => ("problem-unclosed", '[', ']'),
            Syntax::Unclosed('{') => ("problem-unclosed", '{', '}'),
            Syntax::Unclosed(_) => ("problem-unclosed-quote", ' ', ' '),
            Syntax::UnknownAnchor => ("problem-anchor", ' ', ' '),
            Syntax::BadKey => ("problem-bad-key", ' ', ' '),
            Syntax::Other => ("problem-syntax", ' ', ' '),
        };
        let code = format!("U+{:04X}", u32::from(found));
        let count = match cause {
            Syntax::TooDeep(count) | Syntax::TooShallow(count) | Syntax::OddSpace { lines: count, .. } => {
                count
            }
            _ => 1,
        };
        let mut sentence = self.sentence(
            id,
            &[
                ("count", count.into()),
                ("found", found.to_string().into()),
                ("meant", meant.to_string().into()),
                ("code", code.into()),
            ],
        );
        if let Syntax::OddSpace { lines: 2.., .. } = cause {
            let args = [("text", sentence.text.into()), ("count", count.into())];
            sentence.text = self.say_with("problem-odd-lines", &args);
        }
        sentence
    }

    fn fault(&self, fault: &Fault, written: &str, severity: Severity) -> Sentence {
        let form = |form| self.say(form_id(form));
        let (found, expected) = match fault.kind {
            FaultKind::WrongType { found, expected } => (form(found), form(expected)),
            _ => Default::default(),
        };
        let supported: Vec<_> = fault.detail.split('"').skip(1).step_by(2).collect();
        let id = match fault.rule {
            Some(Rule::MilliBytes) if !written.ends_with('m') => "problem-part-of-byte",
            Some(rule) => rule_id(rule),
            None => kind_id(fault, severity),
        };
        let mut sentence = self.sentence(
            id,
            &[
                ("field", shown(last_name(&fault.path)).into()),
                ("parent", shown(last_name(&fault.path.parent())).into()),
                ("value", shown(written).into()),
                ("found", found.into()),
                ("expected", expected.into()),
                ("supported", self.list(&supported).into()),
            ],
        );
        if sentence.hint.is_none() && !fault.detail.is_empty() {
            sentence.hint =
                Some(self.say_with("problem-detail", &[("detail", fault.detail.as_str().into())]));
        }
        sentence
    }

    fn suggestion(&self, fault: &Fault, suggestion: &Suggestion) -> String {
        let (id, meant) = match suggestion {
            Suggestion::Under(path) => ("problem-belongs-under", path),
            Suggestion::Spelling(meant) if is_slip(fault) => ("problem-did-you-mean", meant),
            Suggestion::Spelling(meant) => ("problem-use", meant),
        };
        self.say_with(id, &[("meant", meant.as_str().into())])
    }
}

fn is_slip(fault: &Fault) -> bool {
    fault.rule.map_or(fault.kind != FaultKind::UnknownKind, |rule| {
        matches!(rule, Rule::NodeOperator | Rule::PodOperator | Rule::ResourceName | Rule::MilliBytes)
    })
}

/// A user's text, fit to stand between backticks in a sentence.
pub(crate) fn shown(text: &str) -> String {
    const LONGEST: usize = 70;
    let tame = |c: char| {
        if c == '`' {
            '\''
        } else if c.is_control() {
            ' '
        } else {
            c
        }
    };
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    if text.is_empty() {
        "\"\"".into()
    } else {
        text.chars().take(LONGEST).map(tame).chain(ellipsis).collect()
    }
}

fn last_name(path: &FieldPath) -> &str {
    path.names().next_back().unwrap_or_default()
}

fn form_id(form: Form) -> &'static str {
    match form {
        Form::String | Form::Quantity | Form::Time => "problem-form-string",
        Form::Boolean => "problem-form-boolean",
        Form::Number => "problem-form-number",
        Form::Integer => "problem-form-integer",
        Form::List => "problem-form-list",
        Form::Map => "problem-form-map",
    }
}

fn kind_id(fault: &Fault, severity: Severity) -> &'static str {
    match fault.kind {
        FaultKind::NotAnObject => "problem-not-object",
        FaultKind::Untyped => "problem-untyped",
        FaultKind::UnknownKind if last_name(&fault.path) == "kind" => "problem-unknown-kind",
        FaultKind::UnknownKind => "problem-api-version",
        FaultKind::UnknownField if severity != Severity::Error => "problem-dropped-field",
        FaultKind::UnknownField if fault.path.0.len() == 1 => "problem-unknown-top-field",
        FaultKind::UnknownField => "problem-unknown-field",
        FaultKind::WrongType { found: Form::Boolean | Form::Number, expected: Form::String } => {
            "problem-needs-quotes"
        }
        FaultKind::WrongType { expected: Form::List, .. } => "problem-needs-list",
        FaultKind::WrongType { expected: Form::Map, .. } => "problem-needs-map",
        FaultKind::WrongType { found: Form::Number, expected: Form::Integer } => "problem-needs-integer",
        FaultKind::WrongType { .. } => "problem-wrong-type",
        FaultKind::Unreadable(Form::Time) => "problem-time",
        FaultKind::Unreadable(_) => "problem-quantity",
        FaultKind::Required if matches!(fault.path.0[..], [_, .., Segment::Field(_)]) => "problem-required",
        FaultKind::Unsupported => "problem-unsupported",
        FaultKind::Duplicate => "problem-duplicate",
        FaultKind::Forbidden => "problem-forbidden",
        FaultKind::NotFound => "problem-not-found",
        FaultKind::Discouraged => "problem-discouraged",
        FaultKind::Invalid | FaultKind::Required | FaultKind::TooLong => "problem-invalid",
    }
}

fn rule_id(rule: Rule) -> &'static str {
    match rule {
        Rule::Name => "problem-name",
        Rule::ShortName => "problem-short-name",
        Rule::LabelKey => "problem-label-key",
        Rule::LabelValue => "problem-label-value",
        Rule::Weight => "problem-weight",
        Rule::NodeOperator => "problem-node-operator",
        Rule::PodOperator => "problem-pod-operator",
        Rule::ValuesNeeded => "problem-values-needed",
        Rule::ValuesForbidden => "problem-values-forbidden",
        Rule::OneValue => "problem-one-value",
        Rule::NoTerms => "problem-no-terms",
        Rule::FieldKey => "problem-field-key",
        Rule::FieldOperator => "problem-field-operator",
        Rule::TopologyKey => "problem-topology-key",
        Rule::LabelKeysNeedSelector => "problem-keys-need-selector",
        Rule::LabelKeyInSelector => "problem-key-in-selector",
        Rule::MaxSkew => "problem-max-skew",
        Rule::MinDomains => "problem-min-domains",
        Rule::ExistsWithValue => "problem-exists-with-value",
        Rule::EmptyKeyNeedsExists => "problem-empty-key",
        Rule::SecondsNeedNoExecute => "problem-seconds",
        Rule::NoContainers => "problem-no-containers",
        Rule::RequestAboveLimit => "problem-request-above-limit",
        Rule::RequestMustEqualLimit => "problem-request-equals-limit",
        Rule::ResourceName => "problem-resource-name",
        Rule::WholeAmount => "problem-whole-amount",
        Rule::Negative => "problem-negative",
        Rule::Port => "problem-port",
        Rule::HostNetworkPort => "problem-host-network",
        Rule::NoSuchVolume => "problem-no-volume",
        Rule::SelectorMissing => "problem-no-selector",
        Rule::SelectorMismatch => "problem-selector-mismatch",
        Rule::RestartAlways => "problem-restart-always",
        Rule::JobRestart => "problem-job-restart",
        Rule::NoRoomToRoll => "problem-no-room-to-roll",
        Rule::BothBudgets => "problem-both-budgets",
        Rule::GatedNodeName => "problem-gated-node-name",
        Rule::Immutable => "problem-immutable",
        Rule::PodImmutable => "problem-pod-immutable",
        Rule::DeprecatedLabel => "problem-deprecated-label",
        Rule::NullSelector => "problem-null-selector",
        Rule::MilliBytes => "problem-milli-bytes",
    }
}
