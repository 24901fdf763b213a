//! The programs on the path, and what to say of one that isn't.

mod basic;
mod filters;
mod grep;
mod machines;
mod sed;

use super::{Process, quote};
use crate::error::{Error, Result, did_you_mean};
use crate::{Outcome, verbs};

/// One run of a program.
pub(crate) struct Call<'a, 'shell> {
    pub process: &'a mut Process<'shell>,
    pub name: &'a str,
    pub arguments: &'a [String],
    pub stdin: String,
    pub out: &'a mut Outcome,
}

type Program = fn(&mut Call) -> Result;

const PROGRAMS: &[(&str, Program)] = &[
    ("alias", basic::alias),
    ("bash", basic::bash),
    ("cat", filters::cat),
    ("clear", basic::clear),
    ("cp", basic::copy),
    ("cut", filters::cut),
    ("echo", basic::echo),
    ("egrep", grep::grep),
    ("false", |_| Err(Error::silent())),
    ("grep", grep::grep),
    ("head", filters::head_or_tail),
    ("help", basic::help),
    ("k", verbs::kubectl),
    ("kubectl", verbs::kubectl),
    ("less", filters::cat),
    ("ls", basic::list),
    ("mkdir", basic::make_directory),
    ("more", filters::cat),
    ("mv", basic::copy),
    ("nano", basic::editor),
    ("poweroff", machines::power),
    ("poweron", machines::power),
    ("printf", basic::printf),
    ("rm", basic::remove),
    ("sed", sed::sed),
    ("seq", basic::seq),
    ("sh", basic::bash),
    ("sleep", machines::sleep),
    ("sort", filters::sort),
    ("tail", filters::head_or_tail),
    ("tee", filters::tee),
    ("touch", basic::touch),
    ("tr", filters::translate),
    ("true", |_| Ok(())),
    ("uniq", filters::uniq),
    ("unset", basic::unset),
    ("vi", basic::editor),
    ("vim", basic::editor),
    ("wc", filters::count),
    ("xargs", basic::xargs),
];

/// Programs and builtins that labs mention and Podplace lacks.
const REAL: &str = ". [ apt apt-get awk aws az base64 cd chmod column complete containerd crictl ctr curl \
    date df diff dig dnf docker eksctl emacs env envsubst eval exec exit find free gcloud git helm history \
    hostname ip journalctl jq k3d k3s k9s kill kind kubeadm kubectx kubelet kubens kustomize ll man microk8s \
    minikube nerdctl nslookup oc paste ping podman ps pwd python python3 read reboot scp service set \
    shutdown source ssh su sudo systemctl tar test time timeout top tree type uname watch wget which whoami \
    yq yum";

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    PROGRAMS.iter().map(|(name, _)| *name)
}

pub(super) fn exists(name: &str) -> bool {
    names().chain(["for", "export"]).any(|known| known == name)
}

pub(super) fn run(
    process: &mut Process,
    name: &str,
    arguments: &[String],
    stdin: String,
    out: &mut Outcome,
) -> Result {
    if let Some((_, program)) = PROGRAMS.iter().find(|(known, _)| *known == name) {
        program(&mut Call { process, name, arguments, stdin, out })
    } else if REAL.split(' ').any(|real| real == name) || name.contains('/') {
        Err(Error::not_simulated(name).status(127))
    } else {
        let verb = verbs::find(name).map(|_| crate::Hint::DidYouMean(format!("kubectl {name}")));
        let hint = verb.or_else(|| did_you_mean(name, names().filter(|name| name.len() > 2)));
        Err(Error::plain(format!("bash: {name}: command not found")).status(127).hint(hint))
    }
}

/// `command`, followed by arguments that are taken as they are.
pub(crate) fn command_line(command: &str, arguments: &[String]) -> String {
    arguments.iter().fold(command.into(), |line, argument| format!("{line} {}", quote(argument)))
}

/// Options in the style of `getopt`.
#[derive(Default)]
struct Options {
    given: Vec<(char, String)>,
    operands: Vec<String>,
}

impl Options {
    fn has(&self, letter: char) -> bool {
        self.value(letter).is_some()
    }

    fn values(&self, letter: char) -> impl Iterator<Item = &str> {
        self.given.iter().filter(move |(given, _)| *given == letter).map(|(_, value)| value.as_str())
    }

    fn value(&self, letter: char) -> Option<&str> {
        self.values(letter).last()
    }
}

const LONG_OPTIONS: [(&str, &str); 9] = [
    ("--after-context=", "-A"),
    ("--before-context=", "-B"),
    ("--context=", "-C"),
    ("--count", "-c"),
    ("--extended-regexp", "-E"),
    ("--ignore-case", "-i"),
    ("--invert-match", "-v"),
    ("--lines=", "-n"),
    ("--lines", "-l"),
];

impl Call<'_, '_> {
    /// `letters` is as for `getopt`. A `#` in it admits a bare number, as in `tail -4`.
    fn options(&self, letters: &str) -> Result<Options> {
        let (mut options, mut arguments) = (Options::default(), self.arguments.iter());
        while let Some(typed) = arguments.next() {
            let long = LONG_OPTIONS
                .iter()
                .find_map(|(long, short)| Some(format!("{short}{}", typed.strip_prefix(long)?)));
            let Some(mut rest) =
                long.as_ref().unwrap_or(typed).strip_prefix('-').filter(|rest| !rest.is_empty())
            else {
                options.operands.push(typed.clone());
                continue;
            };
            if rest == "-" {
                options.operands.extend(arguments.cloned());
                break;
            }
            while let Some(letter) = rest.chars().next() {
                if letter.is_ascii_digit() && letters.contains('#') {
                    options.given.push(('#', rest.into()));
                    break;
                }
                let known = letters.split_once(letter).filter(|_| letter.is_ascii_alphanumeric());
                let (_, after) =
                    known.ok_or_else(|| Error::not_simulated(format!("{} {typed}", self.name)))?;
                rest = &rest[1..];
                let value = match (after.starts_with(':'), rest) {
                    (false, _) => "",
                    (true, "") => arguments
                        .next()
                        .ok_or_else(|| self.error(&format!("option requires an argument -- '{letter}'")))?,
                    (true, _) => std::mem::take(&mut rest),
                };
                options.given.push((letter, value.into()));
            }
        }
        Ok(options)
    }

    fn error(&self, message: &str) -> Error {
        Error::plain(format!("{}: {message}", self.name))
    }

    fn number(&self, text: &str) -> Result<usize> {
        text.parse().map_err(|_| self.error(&format!("invalid number: '{text}'")))
    }

    /// The named files, one after the other, or standard input.
    fn input(&mut self, paths: &[String]) -> Result<String> {
        if paths.is_empty() {
            return Ok(std::mem::take(&mut self.stdin));
        }
        let read = |path: &String| {
            if path == "-" { Ok(self.stdin.clone()) } else { self.process.open(self.name, path) }
        };
        paths.iter().map(read).collect()
    }
}
