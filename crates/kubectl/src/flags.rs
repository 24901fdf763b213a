//! kubectl's flags, read as pflag reads them. `flags.txt` gives each one's name, letter, type and help.
//!
//! clap would add 65 kB to the page and word every error differently from kubectl.

use std::sync::LazyLock;

use crate::error::{Error, Result, did_you_mean};
use crate::{Hint, time};

pub(crate) struct Flag {
    pub name: &'static str,
    pub letter: Option<char>,
    /// `switch`, `text`, `integer`, `duration`, or `=VALUE` where the flag alone stands for that value.
    kind: &'static str,
    pub help: &'static str,
}

static FLAGS: LazyLock<Vec<Flag>> = LazyLock::new(|| {
    let flag = |line: &'static str| {
        let mut parts = line.splitn(3, '|');
        let (name, letter) = name_and_letter(parts.next()?);
        Some(Flag { name, letter, kind: parts.next()?, help: parts.next()? })
    };
    include_str!("flags.txt").lines().filter_map(flag).collect()
});

/// The flags of every command. As in a verb's own list, `!` marks one that is real but not simulated.
const GLOBAL: &str = "namespace help context request-timeout !as !as-group !as-uid !cache-dir \
    !certificate-authority !client-certificate !client-key !cluster !disable-compression \
    !insecure-skip-tls-verify !kubeconfig !kuberc !log-flush-frequency !match-server-version !password \
    !profile !profile-output !server,s !tls-server-name !token !user !username !v,v !vmodule \
    !warnings-as-errors";

/// Flags that tutorials still show, and what to write today.
const REMOVED: [(&str, &str, &str); 7] = [
    ("drain", "delete-local-data", "--delete-emptydir-data"),
    ("get", "export", "-o yaml"),
    ("run", "generator", "kubectl create deployment"),
    ("run", "limits", "--overrides"),
    ("run", "replicas", "kubectl create deployment --replicas"),
    ("run", "requests", "--overrides"),
    ("run", "serviceaccount", "--overrides"),
];

fn name_and_letter(entry: &str) -> (&str, Option<char>) {
    entry.split_once(',').map_or((entry, None), |(name, letter)| (name, letter.chars().next()))
}

impl Flag {
    pub(crate) fn needs_value(&self) -> bool {
        self.implied().is_none()
    }

    fn implied(&self) -> Option<&'static str> {
        if self.kind == "switch" { Some("true") } else { self.kind.strip_prefix('=') }
    }

    fn check(&self, value: &str) -> std::result::Result<(), String> {
        let unparsed =
            |function: &str, why: &str| Err(format!("strconv.{function}: parsing {value:?}: {why}"));
        match self.kind {
            "switch" if boolean(value).is_none() => unparsed("ParseBool", "invalid syntax"),
            "integer" if value.parse::<i128>().is_err() => unparsed("ParseInt", "invalid syntax"),
            "integer" if value.parse::<i32>().is_err() => unparsed("ParseInt", "value out of range"),
            "duration" => time::parse_duration(value).map(drop),
            _ => Ok(()),
        }
    }
}

pub(crate) fn boolean(text: &str) -> Option<bool> {
    match text {
        "true" | "True" | "TRUE" | "t" | "T" | "1" => Some(true),
        "false" | "False" | "FALSE" | "f" | "F" | "0" => Some(false),
        _ => None,
    }
}

/// The flags that one command takes, as lists of names.
#[derive(Clone, Copy)]
pub(crate) struct Accepted(pub &'static [&'static str]);

impl Accepted {
    fn entries(self) -> impl Iterator<Item = &'static str> {
        self.0.iter().chain([&GLOBAL]).flat_map(|list| list.split_whitespace())
    }

    pub(crate) fn simulated(self) -> impl Iterator<Item = &'static Flag> {
        self.entries().filter_map(|name| FLAGS.iter().find(|flag| flag.name == name))
    }

    /// By `--name` or `-x`.
    pub(crate) fn find(self, typed: &str) -> Option<&'static Flag> {
        self.simulated().find(|flag| is_named(typed, flag.name, flag.letter))
    }

    fn is_real(self, typed: &str) -> bool {
        let mut entries = self.entries().filter_map(|entry| entry.strip_prefix('!')).map(name_and_letter);
        entries.any(|(name, letter)| is_named(typed, name, letter))
    }
}

fn is_named(typed: &str, name: &str, letter: Option<char>) -> bool {
    match typed.strip_prefix("--") {
        Some(long) => long.replace('_', "-") == name,
        None => typed.chars().eq(['-'].into_iter().chain(letter)) && letter.is_some(),
    }
}

#[derive(Default)]
pub(crate) struct Flags {
    given: Vec<(&'static str, String)>,
    pub arguments: Vec<String>,
    /// The words after `--`.
    pub trailing: Vec<String>,
}

impl Flags {
    /// `command` is the verb's whole name, for the errors.
    pub(crate) fn parse(command: &str, accepted: Accepted, words: &[String]) -> Result<Self> {
        let fail = |message: String| {
            Error::new(format!(
                "{message}\nSee '{} --help' for usage.",
                format!("kubectl {command}").trim_end()
            ))
        };
        let (mut flags, mut words) = (Self::default(), words.iter());
        while let Some(word) = words.next() {
            if word == "--" {
                flags.trailing.extend(words.cloned());
                break;
            } else if word == "-" || !word.starts_with('-') {
                flags.arguments.push(word.clone());
                continue;
            }
            let (long, mut rest) = (word.starts_with("--"), &word[1..]);
            while let Some(first) = rest.chars().next() {
                let end = if long { rest.find('=').unwrap_or(rest.len()) } else { first.len_utf8() };
                let (typed, after) = (format!("-{}", &rest[..end]), &rest[end..]);
                let place = if long { typed.clone() } else { format!("'{first}' in -{rest}") };
                let Some(flag) = accepted.find(&typed) else {
                    let error =
                        fail(format!("unknown {}flag: {place}", if long { "" } else { "shorthand " }));
                    let value = after.strip_prefix('=').or(words.next().map(String::as_str));
                    return Err(unknown(command, accepted, &typed, value.unwrap_or_default(), error));
                };
                let value;
                (value, rest) = match (after.strip_prefix('='), flag.implied()) {
                    (Some(value), _) => (value, ""),
                    (None, Some(implied)) => (implied, after),
                    (None, None) if !after.is_empty() => (after, ""),
                    _ => (
                        words
                            .next()
                            .ok_or_else(|| fail(format!("flag needs an argument: {place}")))?
                            .as_str(),
                        "",
                    ),
                };
                flag.check(value).map_err(|why| {
                    let letter = flag.letter.map(|letter| format!("-{letter}, ")).unwrap_or_default();
                    fail(format!("invalid argument {value:?} for \"{letter}--{}\" flag: {why}", flag.name))
                })?;
                flags.given.push((flag.name, value.into()));
            }
        }
        Ok(flags)
    }

    pub(crate) fn values(&self, name: &str) -> Vec<String> {
        self.given.iter().filter(|(given, _)| *given == name).map(|(_, value)| value.clone()).collect()
    }

    /// Every value, split at commas.
    pub(crate) fn items(&self, name: &str) -> Vec<String> {
        self.values(name).iter().flat_map(|value| value.split_terminator(',')).map(String::from).collect()
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.given.iter().rfind(|(given, _)| *given == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn take(&mut self, name: &str) -> Option<String> {
        self.given.extract_if(.., |(given, _)| *given == name).last().map(|(_, value)| value)
    }

    pub(crate) fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    pub(crate) fn required(&self, name: &str) -> Result<&str> {
        self.get(name).ok_or_else(|| Error::new(format!("required flag(s) \"{name}\" not set")))
    }

    pub(crate) fn on(&self, name: &str) -> bool {
        self.get(name).and_then(boolean) == Some(true)
    }

    /// For a switch that is on unless it is turned off.
    pub(crate) fn off(&self, name: &str) -> bool {
        self.get(name).and_then(boolean) == Some(false)
    }

    pub(crate) fn integer(&self, name: &str) -> Option<i64> {
        self.get(name)?.parse().ok()
    }

    /// In seconds.
    pub(crate) fn timeout(&self) -> Option<u64> {
        time::parse_duration(self.get("timeout")?).ok()
    }
}

fn unknown(command: &str, accepted: Accepted, typed: &str, value: &str, error: Error) -> Error {
    if accepted.is_real(typed) {
        let instead = (typed == "--template")
            .then(|| Hint::OutputInstead(crate::output_advice::for_go_template(value)));
        return Error::not_simulated(format!("kubectl {command} {typed}")).hint(instead);
    }
    let removed = REMOVED.iter().find(|(verb, name, _)| *verb == command && is_named(typed, name, None));
    let names: Vec<_> = accepted.simulated().map(|flag| format!("--{}", flag.name)).collect();
    error.hint(match removed {
        Some((.., instead)) => Some(Hint::FlagRemoved { flag: typed.into(), instead: (*instead).into() }),
        None => did_you_mean(typed, names.iter().map(String::as_str)),
    })
}
