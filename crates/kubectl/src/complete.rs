//! Tab completion: programs, verbs, flags, kinds, names, labels, taints and files.

use std::collections::BTreeSet;

use manifest::{Effect, View, schema};

use crate::Shell;
use crate::api::Kind;
use crate::shell::programs;
use crate::verbs::{self, Verb};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// The line, completed as far as is certain.
    pub line: String,
    /// The words that it could go on to, where there are several.
    pub candidates: Vec<String>,
}

impl Shell {
    /// `line` is what stands before the cursor.
    pub fn complete(&self, line: &str) -> Completion {
        let command = line.rsplit(['|', ';', '&', '(', '\n']).next().unwrap_or_default();
        let (before, word) = command.rsplit_once(' ').unwrap_or(("", command));
        let words: Vec<_> = before.split_whitespace().map(String::from).collect();
        let choices = match words.split_first() {
            // `kub` nearly always means kubectl, and not kube-scheduler.
            None if matches!(word, "ku" | "kub" | "kube") => vec!["kubectl".into()],
            None => programs::names().map(String::from).collect(),
            _ if before.trim_end().ends_with(['>', '<']) => self.file_names(),
            Some((program, words)) if program == "kubectl" || program == "k" => {
                self.kubectl_choices(words, word)
            }
            Some((program, _)) if program.starts_with("power") => self.names("nodes", ""),
            _ => self.file_names(),
        };
        let matching: BTreeSet<_> = choices.into_iter().filter(|choice| choice.starts_with(word)).collect();
        let (Some(first), Some(last)) = (matching.first(), matching.last()) else {
            return Completion { line: line.into(), candidates: Vec::new() };
        };
        let shared: String =
            first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c).collect();
        let space = if matching.len() == 1 && !shared.ends_with(['=', '/', '.']) { " " } else { "" };
        let line = format!("{}{shared}{space}", &line[..line.len() - word.len()]);
        Completion {
            line,
            candidates: if matching.len() > 1 { matching.into_iter().collect() } else { Vec::new() },
        }
    }

    fn file_names(&self) -> Vec<String> {
        self.files.keys().map(|name| crate::quote(name)).collect()
    }

    fn kubectl_choices(&self, words: &[String], word: &str) -> Vec<String> {
        let Ok((verb, words)) = verbs::resolve(words) else { return Vec::new() };
        let (mut arguments, mut namespace, mut awaited) = (Vec::new(), self.namespace(), None);
        for word in &words {
            match (awaited.take(), word.split_once('=')) {
                (Some("namespace"), _) => namespace = word,
                (Some(_), _) => {}
                (_, Some(("--namespace" | "-n", value))) => namespace = value,
                _ if word.starts_with('-') => {
                    awaited = verb.flags.find(word).filter(|flag| flag.needs_value()).map(|flag| flag.name)
                }
                _ => arguments.push(word.as_str()),
            }
        }
        let on_nodes = matches!(verb.name, "cordon" | "uncordon" | "drain");
        let kind = if on_nodes {
            "nodes"
        } else {
            arguments.first().and_then(|first| first.split('/').next()).unwrap_or("pods")
        };
        let attached =
            word.split_once('=').and_then(|(typed, _)| Some((typed, verb.flags.find(typed)?.name)));
        match (awaited, attached) {
            (Some(flag), _) => self.flag_values(flag, kind, namespace),
            (_, Some((typed, flag))) => {
                prefixed(&format!("{typed}="), self.flag_values(flag, kind, namespace))
            }
            _ if word.starts_with('-') => {
                verb.flags.simulated().map(|flag| format!("--{}", flag.name)).collect()
            }
            _ if on_nodes => self.names(kind, ""),
            _ => self.operands(verb, &arguments, word, namespace),
        }
    }

    fn flag_values(&self, flag: &str, kind: &str, namespace: &str) -> Vec<String> {
        let listed = |list: &str| list.split(' ').map(String::from).collect();
        match flag {
            "filename" | "patch-file" => self.file_names(),
            "namespace" => self.names("namespaces", ""),
            "selector" => self.labels(kind, namespace),
            "label-columns" => self
                .labels(kind, namespace)
                .iter()
                .filter_map(|pair| Some(pair.split_once('=')?.0.into()))
                .collect(),
            "output" => listed("wide yaml json name jsonpath= custom-columns="),
            "dry-run" => listed("client server"),
            _ => Vec::new(),
        }
    }

    fn operands(&self, verb: &Verb, arguments: &[&str], word: &str, namespace: &str) -> Vec<String> {
        let kind = arguments.first().and_then(|first| first.split('/').next()).unwrap_or_default();
        let named = arguments.len() > 1 || arguments.iter().any(|argument| argument.contains('/'));
        match verb.name {
            _ if verb.children().next().is_some() => {
                verb.children().map(|child| child.last_word().into()).collect()
            }
            name if name.starts_with("create")
                || name.starts_with("config")
                || matches!(name, "run" | "apply" | "replace") =>
            {
                Vec::new()
            }
            "explain" if word.contains('.') => self.fields(word),
            "taint" if arguments.is_empty() => vec!["node".into()],
            "taint" if named => self.taints(word),
            "label" if named => self.labels(kind, namespace),
            _ => match word.split_once('/') {
                Some((kind, _)) => prefixed(&format!("{kind}/"), self.names(kind, namespace)),
                None if arguments.is_empty() => {
                    Kind::all(&self.cluster).iter().map(|kind| kind.plural.clone()).collect()
                }
                None => self.names(kind, namespace),
            },
        }
    }

    fn names(&self, kind: &str, namespace: &str) -> Vec<String> {
        let keys = Kind::typed(&self.cluster, kind)
            .map(|kind| self.cluster.keys(&kind.stored, kind.namespaced.then_some(namespace)));
        keys.unwrap_or_default().iter().map(|key| key.name.clone()).collect()
    }

    fn labels(&self, kind: &str, namespace: &str) -> Vec<String> {
        let objects = Kind::typed(&self.cluster, kind)
            .map(|kind| self.cluster.list(&kind.stored, kind.namespaced.then_some(namespace)));
        objects
            .unwrap_or_default()
            .iter()
            .flat_map(|object| &object.meta.labels)
            .map(|(key, value)| format!("{key}={value}"))
            .collect()
    }

    fn taints(&self, word: &str) -> Vec<String> {
        if let Some((pair, _)) = word.split_once(':') {
            return Effect::ALL.iter().map(|effect| format!("{pair}:{}", effect.name())).collect();
        }
        let nodes = self.cluster.list("Node", None);
        let taints = nodes
            .iter()
            .flat_map(|object| if let View::Node(node) = &object.view { &node.taints[..] } else { &[] });
        taints.map(ToString::to_string).collect()
    }

    /// For `explain`.
    fn fields(&self, word: &str) -> Vec<String> {
        let (parent, _) = word.rsplit_once('.').unwrap_or_default();
        let mut names = parent.split('.');
        let root =
            names.next().and_then(|kind| schema::named(&Kind::typed(&self.cluster, kind).ok()?.stored));
        let within = names.fold(root, |within, name| within?.field(name)?.inner());
        within
            .iter()
            .flat_map(|within| &within.fields)
            .map(|field| format!("{parent}.{}", field.name))
            .collect()
    }
}

fn prefixed(prefix: &str, words: Vec<String>) -> Vec<String> {
    words.iter().map(|word| format!("{prefix}{word}")).collect()
}
