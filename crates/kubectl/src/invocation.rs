//! One run of kubectl: its flags, its streams, and how it confirms what it did.

use cluster::Cluster;
use manifest::Mode;
use serde_json::Value;

use crate::Outcome;
use crate::api::Kind;
use crate::error::{Error, Result};
use crate::flags::{Flags, boolean};
use crate::json::Json;
use crate::print::Format;
use crate::shell::Process;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DryRun {
    No,
    Client,
    Server,
}

pub(crate) struct Kubectl<'a, 'shell> {
    pub process: &'a mut Process<'shell>,
    pub out: &'a mut Outcome,
    pub stdin: &'a str,
    /// Such as `create deployment`.
    pub command: &'static str,
    /// The whole command, for `--record`.
    pub line: String,
    pub flags: Flags,
    pub dry_run: DryRun,
    /// Whether the cluster has accepted a write.
    pub changed: bool,
}

impl Kubectl<'_, '_> {
    pub(crate) fn cluster(&self) -> &Cluster {
        &self.process.shell.cluster
    }

    pub(crate) fn cluster_mut(&mut self) -> &mut Cluster {
        &mut self.process.shell.cluster
    }

    pub(crate) fn arguments(&self) -> Vec<String> {
        [&self.flags.arguments[..], &self.flags.trailing].concat()
    }

    pub(crate) fn explicit_namespace(&self) -> Option<&str> {
        self.flags.get("namespace").filter(|name| !name.is_empty())
    }

    pub(crate) fn namespace(&self) -> &str {
        self.explicit_namespace().unwrap_or(self.process.shell.namespace())
    }

    /// An error in how the command was put together.
    pub(crate) fn misuse(&self, message: impl AsRef<str>) -> Error {
        Error::new(format!("{}\nSee 'kubectl {} -h' for help and examples", message.as_ref(), self.command))
    }

    pub(crate) fn read_dry_run(&mut self) -> Result {
        let typed = self.flags.get("dry-run").unwrap_or("none").to_owned();
        self.dry_run = match (typed.as_str(), boolean(&typed)) {
            ("none", _) => DryRun::No,
            ("client", _) => DryRun::Client,
            ("server", _) => DryRun::Server,
            ("unchanged", _) => {
                self.out.warn("--dry-run is deprecated and can be replaced with --dry-run=client.");
                DryRun::Client
            }
            (_, Some(on)) => {
                let instead = if on { "client" } else { "none" };
                self.out.warn(&format!(
                    "--dry-run={on} is deprecated (boolean value) and can be replaced with \
                     --dry-run={instead}."
                ));
                if on { DryRun::Client } else { DryRun::No }
            }
            _ => {
                return Err(Error::new(format!(
                    r#"Invalid dry-run value ({typed}). Must be "none", "server", or "client"."#
                )));
            }
        };
        Ok(())
    }

    pub(crate) fn validation(&self) -> Result<Validation> {
        let typed = self.flags.get("validate").unwrap_or("strict");
        match (typed, boolean(typed)) {
            ("strict", _) | (_, Some(true)) => Ok(Validation::Strict),
            ("warn", _) => Ok(Validation::Warn),
            ("ignore", _) | (_, Some(false)) => Ok(Validation::Ignore),
            _ => Err(Error::new(format!(
                "invalid - validate option {typed:?}; must be one of: strict (or true), warn, ignore (or \
                 false)"
            ))),
        }
    }

    pub(crate) fn dry_run_suffix(&self) -> &'static str {
        match self.dry_run {
            DryRun::No => "",
            DryRun::Client => " (dry run)",
            DryRun::Server => " (server dry run)",
        }
    }

    /// `pod/web created`, or the object in the format of `-o`.
    pub(crate) fn confirm(&mut self, kind: &Kind, document: &Value, operation: &str) -> Result {
        // A Binding is answered with a Status, which has no name.
        let is_status = document.text("kind") != kind.name && document.text("kind") == "Status";
        let name =
            if is_status { "status/<unknown>".into() } else { kind.named(document.text("metadata.name")) };
        match Format::parse(self.flags.text("output"), false)? {
            Format::Table { .. } => self.out.say(&format!("{name} {operation}{}", self.dry_run_suffix())),
            Format::Name => self.out.say(&name),
            format => {
                if matches!(format, Format::Yaml) && !self.out.stdout.is_empty() {
                    self.out.say("---");
                }
                self.out.print(&format.document(document)?);
            }
        }
        Ok(())
    }
}

/// What becomes of a field that the server doesn't know.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Validation {
    Strict,
    Warn,
    Ignore,
}

impl Validation {
    pub(crate) fn mode(self) -> Mode {
        if self == Self::Strict { Mode::Strict } else { Mode::Lenient }
    }
}
