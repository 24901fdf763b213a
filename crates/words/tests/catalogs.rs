//! Every text exists in every language, and every text that the code names exists.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use words::Language;

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The first quoted word after each `marker`.
fn quoted_after<'a>(text: &'a str, marker: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(marker).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
}

/// Each message's id, with its attributes and the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, (Vec<String>, BTreeSet<String>)> {
    let mut found = BTreeMap::new();
    for file in files(&Path::new("catalogs").join(language.tag())) {
        let text = fs::read_to_string(&file).unwrap();
        let catalog = fluent_syntax::parser::parse(text.as_str());
        for entry in catalog.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display())).body {
            let Entry::Message(message) = entry else { continue };
            let attributes = message.attributes.iter().map(|attribute| attribute.id.name.into()).collect();
            let tree = format!("{message:?}");
            let variables = quoted_after(&tree, "VariableReference { id: Identifier { name:");
            let shape = (attributes, variables.map(String::from).collect());
            assert!(
                found.insert(message.id.name.into(), shape).is_none(),
                "{} is there twice",
                message.id.name
            );
        }
    }
    found
}

#[test]
fn translations_match_the_english() {
    let english = messages(Language::En);
    for language in [Language::ZhHans, Language::ZhHant] {
        let translated = messages(language);
        let ids: BTreeSet<_> = english.keys().chain(translated.keys()).collect();
        let faulty = ids.into_iter().filter(|&id| match (english.get(id), translated.get(id)) {
            // English alone may need a count, to pick a plural.
            (Some(en), Some(zh)) => en.0 != zh.0 || !zh.1.is_subset(&en.1),
            _ => true,
        });
        assert_eq!(faulty.collect::<Vec<_>>(), Vec::<&String>::new(), "in {}", language.tag());
    }
}

#[test]
fn texts_named_in_code_exist() {
    let english = messages(Language::En);
    let sources = ["src", "../cli/src", "../workbench/src", "../../web/src"].map(Path::new);
    for file in sources.into_iter().filter(|folder| folder.exists()).flat_map(files) {
        let code = fs::read_to_string(&file).unwrap();
        for id in [".say(", ".say_with(", ".sentence("].into_iter().flat_map(|call| quoted_after(&code, call))
        {
            assert!(english.contains_key(id), "{} names `{id}`", file.display());
        }
    }
}
