//! Finds what may be private in a scenario that is about to be handed out. Stored work is opened as it was saved,
//! and the editor takes whatever is pasted, so a scenario can hold a dump whole.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use cluster::{is_issued_uid, is_snapshot_record};
use futures_lite::future::yield_now;
use manifest::{FieldPath, SLIMMED, Segment, parse_each};
use serde_json::Value;

use super::{key_of, paste, slim};
use crate::Scenario;

/// The fields that most often hold a password. They are named first.
const LIKELIEST: [&str; 6] = ["data", "stringData", "binaryData", "env", "args", "command"];

/// What a link or a scenario file would carry: all that an import would have dropped, and any manifest's `env` and
/// `args`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrivateValues {
    /// In the objects of one kind. Fields are named as `args` or `env.DB_PASSWORD`, never by their values.
    /// `files` is those that hold them, for [`Holder::File`].
    Objects { holder: Holder, kind: String, names: Vec<String>, fields: Vec<String>, files: Vec<String> },
    /// This file or here-document looks like a dump or a Secret, and can't be parsed to tell more.
    Unreadable { file: String },
}

/// Where the values are. One that a file shows is told of that file alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    File,
    /// The objects that the scenario starts with, which in a snapshot are the live ones.
    Cluster,
    /// A file as a past command read it, or a here-document.
    History,
}

#[derive(Default)]
struct Found {
    names: BTreeSet<String>,
    fields: BTreeSet<String>,
    files: BTreeSet<String>,
}

#[derive(Default)]
struct Search<'a> {
    /// By holder and kind.
    found: BTreeMap<(Holder, String), Found>,
    /// The file that is being searched.
    file: &'a str,
    unreadable: BTreeSet<String>,
    /// Every string of the files, and the whole text of those that can't be parsed.
    shown: BTreeSet<String>,
    unparsed: BTreeMap<&'a str, &'a str>,
    /// Those that have been named in a snapshot's objects, whose pods and revisions would only repeat them.
    named: BTreeSet<String>,
}

pub async fn private_values(scenario: &Scenario) -> Vec<PrivateValues> {
    let mut search = Search::default();
    for (name, text) in &scenario.files {
        search.file = name;
        if !search.text(Holder::File, name, text).await {
            search.unparsed.insert(name, text);
        }
    }
    search.objects(Holder::Cluster, &scenario.start).await;
    let earlier = scenario.actions.iter().flat_map(|action| {
        let files = action.files.iter().filter_map(|(name, text)| Some((name.clone(), text.clone()?)));
        files
            .filter(|(name, text)| scenario.files.get(name) != Some(text))
            .chain(here_documents(&action.command))
    });
    for (name, text) in earlier.collect::<BTreeSet<_>>() {
        search.text(Holder::History, &name, &text).await;
    }
    let objects = search.found.into_iter().map(|((holder, kind), Found { names, fields, files })| {
        let mut fields = Vec::from_iter(fields);
        fields.sort_by_key(|field| !LIKELIEST.contains(&field.split('.').next().unwrap_or_default()));
        PrivateValues::Objects {
            holder,
            kind,
            names: Vec::from_iter(names),
            fields,
            files: Vec::from_iter(files),
        }
    });
    objects.chain(search.unreadable.into_iter().map(|file| PrivateValues::Unreadable { file })).collect()
}

/// Each with a name such as `<<EOF`.
fn here_documents(command: &str) -> Vec<(String, String)> {
    let (mut lines, mut found) = (command.lines(), Vec::new());
    while let Some(line) = lines.next() {
        for opening in line.split("<<").skip(1).filter(|opening| !opening.starts_with('<')) {
            let word = opening.trim_start_matches('-').trim_start();
            let word = word.split([' ', '\t', '|', ';', '&', '>', ')']).next().unwrap_or_default();
            let word = word.replace(['\'', '"', '\\'], "");
            let indent: &[char] = if opening.starts_with('-') { &['\t'] } else { &[] };
            let body =
                lines.by_ref().map(|line| line.trim_start_matches(indent)).take_while(|line| *line != word);
            found.push((format!("<<{word}"), body.flat_map(|line| [line, "\n"]).collect()));
        }
    }
    found
}

impl Search<'_> {
    /// Says whether all of it could be parsed.
    async fn text(&mut self, holder: Holder, name: &str, text: &str) -> bool {
        let is_parsed = self.objects(holder, &paste::without_prompts(text)).await;
        if !is_parsed
            && ["uid:", "\"uid\"", "resourceVersion", "Secret"].iter().any(|sign| text.contains(sign))
        {
            self.unreadable.insert(name.into());
        }
        is_parsed
    }

    async fn objects(&mut self, holder: Holder, text: &str) -> bool {
        let (mut is_in_snapshot, mut made) = (false, Vec::new());
        let problems = parse_each(text, &mut |document| {
            let object = document.value;
            if holder == Holder::File {
                self.shown.extend(slim::strings(&object).into_iter().map(String::from));
            }
            if is_snapshot_record(&object) {
                is_in_snapshot = object["kind"] != "SnapshotEnd";
                return ControlFlow::Continue(());
            }
            let paths = private_paths(&object, is_in_snapshot);
            if is_in_snapshot && !paths.is_empty() && object["metadata"]["ownerReferences"].is_array() {
                made.push((object, paths));
            } else {
                self.add(holder, &object, &paths, false);
            }
            ControlFlow::Continue(())
        })
        .await;
        for (object, paths) in made {
            self.add(holder, &object, &paths, true);
            yield_now().await;
        }
        !problems.iter().any(|problem| problem.is_error())
    }

    fn add(&mut self, holder: Holder, object: &Value, paths: &[FieldPath], may_repeat_its_owner: bool) {
        for (field, value) in paths.iter().flat_map(|path| named_parts(path, path.lookup(object))) {
            let strings = slim::strings(value);
            let is_told = |text: &&str| {
                holder != Holder::File && self.shown.contains(*text)
                    || may_repeat_its_owner && self.named.contains(*text)
            };
            if strings.iter().all(is_told) {
                continue;
            }
            let is_in = |(_, file): &(&&str, &&str)| strings.iter().all(|text| file.contains(text));
            let file = match holder {
                Holder::File => Some(self.file),
                _ => self.unparsed.iter().find(is_in).map(|(name, _)| *name),
            };
            let holder = file.map_or(holder, |_| Holder::File);
            if !may_repeat_its_owner {
                self.named.extend(strings.into_iter().map(String::from));
            }
            let (key, is_pod) = (key_of(object), object["kind"] == "Pod");
            let Found { names, fields, files } =
                self.found.entry((holder, key.kind.to_string())).or_default();
            // In a snapshot, one document stands for all the replicas.
            let prefix = object["metadata"]["ownerReferences"][0]["name"].as_str();
            let replicas =
                prefix.filter(|_| may_repeat_its_owner && is_pod).map(|owner| format!("{owner}-*"));
            names.insert(replicas.unwrap_or(key.name));
            fields.insert(field);
            files.extend(file.map(String::from));
        }
    }
}

/// What a server adds is private only if the server was a real one, and the object has not been slimmed since.
fn private_paths(object: &Value, is_in_snapshot: bool) -> Vec<FieldPath> {
    let metadata = &object["metadata"];
    let is_simulated =
        || metadata["uid"].as_str().map_or(is_in_snapshot, |uid| is_issued_uid(&key_of(object), uid));
    if slim::applies_to(object) && metadata["annotations"][SLIMMED].is_null() && !is_simulated() {
        return slim::losses(object);
    }
    let has_data = matches!(slim::built_in_kind(object), Some("Secret" | "ConfigMap"));
    let data = LIKELIEST[..3].iter().filter(|_| has_data).map(|field| FieldPath::of(&[field]));
    slim::settings(object).into_iter().chain(data).collect()
}

/// A variable, a key of a Secret and an annotation are named too, since they tell what the value is.
fn named_parts<'a>(path: &FieldPath, value: &'a Value) -> Vec<(String, &'a Value)> {
    let mut names = path.names().rev();
    let (field, parent) = (names.next().unwrap_or_default(), names.next().unwrap_or_default());
    let inside = |name: &str| format!("{field}.{name}");
    let item = |item: &'a Value| (item["name"].as_str().map_or(field.into(), inside), item);
    match (field, value) {
        _ if parent == "annotations" => vec![(format!("{parent}.{field}"), value)],
        ("data" | "stringData" | "binaryData", Value::Object(entries)) => {
            entries.iter().map(|(key, value)| (inside(key), value)).collect()
        }
        ("env", Value::Array(items)) => items.iter().map(item).collect(),
        _ if matches!(path.0.last(), Some(Segment::Index(_))) => vec![item(value)],
        _ => vec![(field.into(), value)],
    }
}
