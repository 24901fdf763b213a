//! Why the API server refuses an object, as values and in its own English.

use std::fmt;

use crate::{FieldPath, ResourceType};

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The field to look at, which is at times more exact than the one that the message names.
    pub path: FieldPath,
    pub kind: FaultKind,
    /// Set for the rules that Podplace explains in its own words.
    pub rule: Option<Rule>,
    /// The value or map key at fault, where it is a scalar.
    pub value: String,
    /// The end of the message, which says what is asked of the field.
    pub detail: String,
    pub(crate) message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The document is a list or a scalar.
    NotAnObject,
    /// `apiVersion` or `kind` is missing.
    Untyped,
    /// No such kind is served in that `apiVersion`.
    UnknownKind,
    UnknownField,
    WrongType {
        found: Form,
        expected: Form,
    },
    /// A quantity or a time that can't be read.
    Unreadable(Form),
    Required,
    Invalid,
    Unsupported,
    Duplicate,
    Forbidden,
    NotFound,
    TooLong,
    /// The server accepts it, with a warning.
    Discouraged,
}

/// A type as a writer of YAML sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    String,
    Boolean,
    Number,
    Integer,
    Quantity,
    Time,
    List,
    Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Name,
    ShortName,
    LabelKey,
    LabelValue,
    Weight,
    NodeOperator,
    PodOperator,
    ValuesNeeded,
    ValuesForbidden,
    OneValue,
    NoTerms,
    FieldKey,
    FieldOperator,
    TopologyKey,
    LabelKeysNeedSelector,
    LabelKeyInSelector,
    MaxSkew,
    MinDomains,
    ExistsWithValue,
    EmptyKeyNeedsExists,
    SecondsNeedNoExecute,
    NoContainers,
    RequestAboveLimit,
    RequestMustEqualLimit,
    ResourceName,
    WholeAmount,
    Negative,
    Port,
    HostNetworkPort,
    NoSuchVolume,
    SelectorMissing,
    SelectorMismatch,
    RestartAlways,
    JobRestart,
    NoRoomToRoll,
    BothBudgets,
    GatedNodeName,
    Immutable,
    PodImmutable,
    DeprecatedLabel,
    NullSelector,
    MilliBytes,
}

/// As the API server words it: `spec.replicas: Invalid value: -1: must be greater than or equal to 0`.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Fault {
    pub(crate) fn new(path: FieldPath, kind: FaultKind, value: &str, message: String) -> Self {
        Self { path, kind, rule: None, value: value.into(), detail: String::new(), message }
    }

    /// The step at which a real request would have failed with it.
    pub fn stage(&self) -> Stage {
        match self.kind {
            FaultKind::NotAnObject | FaultKind::Untyped => Stage::Untyped,
            FaultKind::UnknownKind => Stage::UnknownKind,
            FaultKind::Unreadable(_) | FaultKind::WrongType { .. } | FaultKind::UnknownField => {
                Stage::BadRequest
            }
            _ => Stage::Invalid,
        }
    }
}

/// In the order that a request meets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// kubectl can't tell what the object is: `error validating "FILE": error validating data: `.
    Untyped,
    /// kubectl finds no resource for it: `resource mapping not found for name: `.
    UnknownKind,
    /// The server can't decode it: status 400.
    BadRequest,
    /// It breaks a rule: status 422.
    Invalid,
}

/// Holds every fault, though a real server stops at the first [`Stage`] that has any.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    pub kind: String,
    pub name: String,
    pub faults: Vec<Fault>,
}

impl Rejection {
    pub fn stage(&self) -> Stage {
        self.faults.iter().map(Fault::stage).min().unwrap_or(Stage::Invalid)
    }

    /// The messages of the faults that a real request would report, without repeats.
    pub fn causes(&self) -> Vec<&str> {
        let first = |wanted: fn(FaultKind) -> bool| self.faults.iter().find(|fault| wanted(fault.kind));
        let fatal = first(|kind| matches!(kind, FaultKind::Unreadable(_)))
            .or(first(|kind| matches!(kind, FaultKind::WrongType { .. })));
        if let Some(fault) = fatal {
            return vec![&fault.message];
        }
        let (mut causes, stage) = (Vec::new(), self.stage());
        for fault in self.faults.iter().filter(|fault| fault.stage() == stage) {
            if !causes.contains(&fault.message.as_str()) {
                causes.push(&fault.message);
            }
        }
        causes
    }

    /// What kubectl prints at [`Stage::Invalid`]: `The Pod "x" is invalid: `, then one cause or a list of them.
    pub fn kubectl_message(&self) -> String {
        let causes = self.causes();
        let list = if let [only] = causes[..] { only.into() } else { format!("\n* {}", causes.join("\n* ")) };
        format!("The {} {:?} is invalid: {list}", self.kind, self.name)
    }

    /// kubectl reads the metadata itself, and fails with `unable to decode "FILE": ` and this before it sends.
    pub fn metadata_error(&self) -> Option<&str> {
        let metadata = FieldPath::of(&["metadata"]);
        let fault = self.faults.iter().find(|fault| {
            matches!(fault.kind, FaultKind::WrongType { .. }) && fault.path.starts_with(&metadata)
        });
        fault.map(|fault| fault.message.as_str())
    }
}

/// The message of the server's status, or of kubectl where the request is never sent.
impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, causes) = (&self.kind, self.causes());
        let list = causes.join(", ");
        let bracketed = if causes.len() > 1 { format!("[{list}]") } else { list.clone() };
        match self.stage() {
            Stage::Untyped | Stage::UnknownKind => f.write_str(&bracketed),
            Stage::BadRequest => {
                let strict = if list.starts_with("unknown field") { "strict decoding error: " } else { "" };
                write!(f, "{kind} in version \"v1\" cannot be handled as a {kind}: {strict}{list}")
            }
            Stage::Invalid => {
                let qualified =
                    ResourceType::by_kind(kind).map_or(kind.clone(), |known| known.qualified(kind));
                write!(f, "{qualified} {:?} is invalid: {bracketed}", self.name)
            }
        }
    }
}

impl std::error::Error for Rejection {}
