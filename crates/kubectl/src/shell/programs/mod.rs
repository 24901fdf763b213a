//! The programs on the path, and what to say of one that isn't.

mod awk;
mod basic;
mod filters;
mod grep;
mod machines;
mod pattern;
mod scheduler;
mod sed;

use budget::price;

use self::Program::{Long, Quick};
use super::expand::WORD_BYTES;
use super::{Process, quote};
use crate::error::{Error, Result, Running, did_you_mean};
use crate::{Outcome, output_advice, verbs};

/// One run of a program.
pub(crate) struct Call<'a, 'shell> {
    pub process: &'a mut Process<'shell>,
    pub name: &'a str,
    pub arguments: &'a [String],
    pub stdin: String,
    pub out: &'a mut Outcome,
}

enum Program {
    Quick(fn(&mut Call) -> Result),
    /// It runs the cluster, or other programs.
    Long(for<'a> fn(&'a mut Call) -> Running<'a>),
}

const PROGRAMS: &[(&str, Program)] = &[
    ("alias", Quick(basic::alias)),
    ("awk", Quick(awk::awk)),
    ("bash", Long(|call| Box::pin(basic::bash(call)))),
    ("cat", Quick(filters::cat)),
    ("clear", Quick(basic::clear)),
    ("cp", Quick(basic::copy)),
    ("cut", Quick(filters::cut)),
    ("echo", Quick(basic::echo)),
    ("egrep", Quick(grep::grep)),
    ("false", Quick(|_| Err(Error::silent()))),
    ("grep", Quick(grep::grep)),
    ("head", Quick(filters::head_or_tail)),
    ("help", Quick(basic::help)),
    ("k", Long(|call| Box::pin(verbs::kubectl(call)))),
    ("kube-scheduler", Long(|call| Box::pin(scheduler::restart(call)))),
    ("kubectl", Long(|call| Box::pin(verbs::kubectl(call)))),
    ("less", Quick(filters::cat)),
    ("ls", Quick(basic::list)),
    ("mkdir", Quick(basic::make_directory)),
    ("more", Quick(filters::cat)),
    ("mv", Quick(basic::copy)),
    ("nano", Quick(basic::editor)),
    ("poweroff", Long(|call| Box::pin(machines::power(call)))),
    ("poweron", Long(|call| Box::pin(machines::power(call)))),
    ("printf", Quick(basic::printf)),
    ("rm", Quick(basic::remove)),
    ("save", Long(|call| Box::pin(verbs::save(call)))),
    ("sed", Quick(sed::sed)),
    ("seq", Quick(basic::seq)),
    ("sh", Long(|call| Box::pin(basic::bash(call)))),
    ("sleep", Long(|call| Box::pin(machines::sleep(call)))),
    ("sort", Quick(filters::sort)),
    ("tail", Quick(filters::head_or_tail)),
    ("tee", Quick(filters::tee)),
    ("touch", Quick(basic::touch)),
    ("tr", Quick(filters::translate)),
    ("true", Quick(|_| Ok(()))),
    ("uniq", Quick(filters::uniq)),
    ("unset", Quick(basic::unset)),
    ("vi", Quick(basic::editor)),
    ("vim", Quick(basic::editor)),
    ("wc", Quick(filters::count)),
    ("xargs", Long(|call| Box::pin(basic::xargs(call)))),
];

/// Programs and builtins that labs mention and Podplace lacks.
const REAL: &str = ". [ apt apt-get aws az base64 cd chmod column complete containerd crictl ctr curl \
    date df diff dig dnf docker eksctl emacs env envsubst eval exec exit find free gcloud git helm history \
    hostname ip journalctl k3d k3s k9s kill kind kubeadm kubectx kubelet kubens kustomize ll man microk8s \
    minikube nerdctl nslookup oc paste ping podman ps pwd python python3 read reboot scp service set \
    shutdown source ssh su sudo systemctl tar test time timeout top tree type uname watch wget which whoami \
    yq yum";

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    PROGRAMS.iter().map(|(name, _)| *name)
}

pub(super) fn exists(name: &str) -> bool {
    names().chain(["for", "export"]).any(|known| known == name)
}

pub(super) async fn run(
    process: &mut Process<'_>,
    name: &str,
    arguments: &[String],
    stdin: String,
    out: &mut Outcome,
) -> Result {
    if let Some((_, program)) = PROGRAMS.iter().find(|(known, _)| *known == name) {
        let call = &mut Call { process, name, arguments, stdin, out };
        match program {
            Quick(run) => run(call),
            Long(run) => {
                let shell = &call.process.shell;
                let guarded = shell
                    .guard
                    .clone()
                    .map(|guard| shell.cluster.paid_copy().map(|copy| (guard, copy)))
                    .transpose()?;
                let result = run(call).await;
                let cluster = &mut call.process.shell.cluster;
                if let Some((guard, before)) = guarded
                    && !guard.permits(&before, cluster)
                {
                    *cluster = before;
                }
                result
            }
        }
    } else if name == "jq" {
        Err(Error::not_simulated(name)
            .status(127)
            .hint(crate::Hint::OutputInstead(output_advice::for_jq(arguments))))
    } else if REAL.split(' ').any(|real| real == name) || name.contains('/') {
        Err(Error::not_simulated(name).status(127))
    } else {
        let verb = verbs::find(name).map(|_| crate::Hint::DidYouMean(format!("kubectl {name}")));
        let hint = is_vi_command(name)
            .then_some(crate::Hint::ViCommand)
            .or(verb)
            .or_else(|| did_you_mean(name, names().filter(|name| name.len() > 2)));
        Err(Error::plain(format!("bash: {name}: command not found")).status(127).hint(hint))
    }
}

/// `:wq`, `:q!`, `:x`, `ZZ` and the like, also with the colon of a Chinese keyboard.
fn is_vi_command(name: &str) -> bool {
    let letters = name.trim_start_matches([':', '：']).trim_end_matches(['!', '！']).to_lowercase();
    let after_colon = ["w", "q", "x", "wa", "qa", "xa", "wqa", "qw", "quit", "write", "exit"];
    ["wq", "zz", "zq"].contains(&letters.as_str())
        || name.starts_with([':', '：']) && after_colon.contains(&letters.as_str())
}

/// `command`, followed by arguments that are taken as they are.
pub(crate) fn command_line(command: &str, arguments: &[String]) -> String {
    arguments.iter().fold(command.into(), |line, argument| line + " " + &quote(argument))
}

/// Pays for going through a text, with a list of its lines.
fn paid_lines(text: String) -> Result<String> {
    let lines = text.bytes().filter(|&byte| byte == b'\n').count();
    budget::spend(price::COPIED_BYTE, text.len())?;
    budget::spend(price::ENTRY, lines)?;
    budget::hold(lines * 16)?;
    Ok(text)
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
        budget::afford(price::COPIED_BYTE, &self.given)
            .filter(move |(given, _)| *given == letter)
            .map(|(_, value)| value.as_str())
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
                budget::hold_text(WORD_BYTES)?;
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
        let read = |path: &String| match path.as_str() {
            "-" => Ok(budget::hold_text(self.stdin.len()).map(|()| self.stdin.clone())?),
            _ => self.process.open(self.name, path),
        };
        // Joined at once: a text that grows leaves its smaller selves behind, and WebAssembly never gives memory back.
        let texts = paths.iter().map(read).collect::<Result<Vec<_>>>()?;
        budget::fits(texts.iter().map(String::len).sum())?;
        Ok(texts.concat())
    }

    /// [`Self::input`], for a program that goes through it line by line.
    fn input_lines(&mut self, paths: &[String]) -> Result<String> {
        self.input(paths).and_then(paid_lines)
    }
}
