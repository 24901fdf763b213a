//! The catalogs agree with the English and with the code, and English stands in for what one lacks.
#![cfg(test)]

mod built_ids;
mod code;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use built_ids::BuiltIds;
use code::{Code, Word};
use fluent_syntax::ast::Entry;
use words::{Catalog, Language, Words};

/// Any other may be partial.
const COMPLETE: [&str; 3] = ["en", "zh-Hans", "zh-Hant"];

/// Words in the code that begin as ids do, and are something else.
const NO_IDS: [&str; 4] = ["course-{unique}", "course-data", "exam-reviews", "host-port"];

struct Message {
    /// Its id if it has a text of its own, and `ID.NAME` for each attribute.
    texts: BTreeSet<String>,
    /// The variables whose values it shows. Others only pick a variant, as a count picks a plural.
    shown: BTreeSet<String>,
    variables: BTreeSet<String>,
    /// The ids of the messages that it quotes.
    quotes: BTreeSet<String>,
    is_on_demand: bool,
}

/// By id.
fn messages(tag: &str) -> BTreeMap<String, Message> {
    let mut found = BTreeMap::new();
    for file in code::files(&Path::new("catalogs").join(tag)) {
        let text = fs::read_to_string(&file).unwrap();
        let catalog = fluent_syntax::parser::parse(text.as_str());
        for entry in catalog.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display())).body {
            let Entry::Message(message) = entry else { continue };
            let (id, tree) = (message.id.name, format!("{message:?}"));
            let named = |node: &str| {
                let marker = format!("{node} {{ id: Identifier {{ name: \"");
                tree.split(&marker).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
            };
            let attributes = message.attributes.iter().map(|it| format!("{id}.{}", it.id.name));
            let message = Message {
                texts: attributes.chain(message.value.as_ref().map(|_| id.into())).collect(),
                shown: named("Inline(VariableReference"),
                variables: named("VariableReference"),
                quotes: named("MessageReference"),
                is_on_demand: text.starts_with("### Fetched on demand."),
            };
            assert!(found.insert(id.into(), message).is_none(), "`{id}` is twice in {tag}");
        }
    }
    found
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = BTreeSet::from_iter(faults);
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn translations_match_the_english() {
    let (english, mut faults) = (messages("en"), Vec::new());
    for tag in Catalog::builtin().iter().map(|catalog| catalog.language.tag()) {
        let (translated, may_lack) = (messages(tag), !COMPLETE.contains(&tag));
        assert!(translated.contains_key("language-name"), "{tag} does not name itself");
        for id in english.keys().chain(translated.keys()) {
            let fault = match (english.get(id), translated.get(id)) {
                (Some(_), None) if !may_lack => "is missing",
                (None, _) => "is not in the English",
                (Some(en), Some(own)) if en.texts != own.texts => "lacks a text or has one too many",
                (Some(en), Some(own)) if !own.variables.is_subset(&en.variables) => "has an unknown variable",
                (Some(en), Some(own)) if !en.shown.is_subset(&own.variables) => "leaves out a variable",
                (Some(en), Some(own)) if en.is_on_demand != own.is_on_demand => "is in the wrong file",
                (_, Some(own)) if !own.quotes.iter().all(|it| english.contains_key(it)) => {
                    "quotes no message"
                }
                _ => continue,
            };
            faults.push(format!("`{id}` in {tag} {fault}"));
        }
    }
    assert_none(faults);
}

/// With [`translations_match_the_english`], this holds for every complete language.
#[test]
fn each_id_in_the_code_has_a_message_and_each_message_is_used() {
    let (english, code) = (messages("en"), Code::read(&["rs", "ts", "html"]));
    let BuiltIds(built) = BuiltIds::of(&code);
    let texts = BTreeSet::from_iter(english.values().flat_map(|it| &it.texts).map(String::as_str));
    let areas = BTreeSet::from_iter(english.keys().filter_map(|id| Some(id.split_once('-')?.0)));
    let styles = Code::read(&["css"]).0.into_iter().map(|(_, text)| text).collect::<String>();

    // An id may come to `say` by any way, so each word that begins as one does is taken for one.
    let is_an_id = |word: &Word| {
        let calls = [".say(", ".say_with(", ".sentence(", "self.format("];
        let is_said = |call: &&str| word.follows(call) || word.follows(&format!("{call}&format!("));
        let begins_as_one = || word.text.split_once('-').is_some_and(|(area, _)| areas.contains(area));
        let is_a_class = || !english.contains_key(word.text) && styles.contains(&format!(".{}", word.text));
        calls.iter().any(is_said) && !word.file.starts_with("../../crates/kubectl")
            || begins_as_one() && !word.follows("class=") && !is_a_class() && !NO_IDS.contains(&word.text)
    };
    let named =
        BTreeMap::from_iter(code.words().filter(is_an_id).map(|word| (word.text, word.file.display())));
    let (templates, plain): (Vec<_>, Vec<_>) = named.iter().partition(|(word, _)| word.contains('{'));

    let unknown = templates.iter().filter(|(template, _)| !built.contains_key(*template));
    let gone = built.keys().filter(|template| !named.contains_key(*template));
    let mut faults =
        Vec::from_iter(unknown.map(|(it, file)| format!("{file} builds `{it}`: add it to built_ids.rs")));
    faults.extend(gone.map(|it| format!("no code builds `{it}`: take it out of built_ids.rs")));

    let mut used = BTreeMap::from_iter(plain.iter().map(|(id, file)| (**id, file.to_string())));
    used.extend(
        built.iter().flat_map(|(template, ids)| ids.iter().map(move |id| (&**id, format!("`{template}`")))),
    );
    let missing = used.iter().filter(|(id, _)| !texts.contains(*id));
    faults.extend(missing.map(|(id, user)| format!("{user} names `{id}`, which is no message")));

    let quoted = BTreeSet::from_iter(english.values().flat_map(|message| &message.quotes));
    let unused = english.keys().filter(|id| !used.contains_key(id.as_str()) && !quoted.contains(id));
    faults.extend(unused.map(|id| format!("nothing uses `{id}`")));
    assert_none(faults);
}

#[test]
fn tags_pick_the_script() {
    let shipped = COMPLETE.map(|tag| Words::builtin(tag).language().clone());
    let found = |tag| Language::find(&shipped, tag).map(Language::tag);
    for tag in ["zh-TW", "zh-HK", "zh-MO", "zh-Hant", "zh-hant-CN", "zh_TW.UTF-8"] {
        assert_eq!(found(tag), Some("zh-Hant"), "{tag}");
    }
    for tag in ["zh", "zh-CN", "zh-SG", "zh-Hans-HK"] {
        assert_eq!(found(tag), Some("zh-Hans"), "{tag}");
    }
    assert_eq!([found("en-GB"), found("fr"), found("")], [Some("en"), None, None]);
}

#[test]
fn another_region_of_a_language_is_better_than_none() {
    let languages = Catalog::from_files([("en", ""), ("pt-BR", "")]).into_iter().map(|it| it.language);
    assert_eq!(Language::find(&Vec::from_iter(languages), "pt-PT").map(Language::tag), Some("pt-BR"));
}

#[test]
fn english_stands_in_for_each_message_that_is_missing() {
    let english = "language-name = English\nlanguage-other-tags = eng\nyes = Yes\n  .hint = Press it.\napply = Apply\n\
        press = Press { apply }\nnodes = { $count ->\n  [one] one node\n *[other] { $count } nodes\n}";
    let files = [
        ("en", english),
        ("fr", "language-name = Français"),
        ("fr", "yes = Oui\npress = Cliquez sur { apply }"),
    ];
    let french = Words::new(&Catalog::from_files(files)[1]);
    assert_eq!(french.language().name(), "Français");
    assert_eq!(Language::find(std::slice::from_ref(french.language()), "eng"), None);
    let yes = french.sentence("yes", &[]);
    assert_eq!((&*yes.text, yes.hint.as_deref()), ("Oui", Some("Press it.")));
    assert_eq!(french.say("press"), "Press Apply");
    // In French, 0 is singular.
    assert_eq!(french.say_with("nodes", &[("count", 0.into())]), "0 nodes");
}
