//! The tool, run on folders as a translator would leave them.
#![cfg(test)]

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};

const COURSE: &str = "format: 1\nid: week\ntitle: Week\n---\nid: it\nkind: terminal\ntitle: {en: It, fr: Ça}\n\
    lesson: {en: Read **this**.}\nchecks: [{goal: Go, running: 0}]\nsolution: 'true'\n";

/// With the English catalogs, and this one file in a folder of this name.
fn run_with(folder: &str, messages: &str) -> Output {
    let root = tempfile::tempdir().unwrap();
    let [catalogs, course] = ["catalogs", "course.yaml"].map(|name| root.path().join(name));
    ["en", folder].iter().for_each(|name| fs::create_dir_all(catalogs.join(name)).unwrap());
    for file in fs::read_dir("../words/catalogs/en").unwrap().map(Result::unwrap) {
        fs::copy(file.path(), catalogs.join("en").join(file.file_name())).unwrap();
    }
    fs::write(catalogs.join(folder).join("language.ftl"), messages).unwrap();
    fs::write(&course, COURSE).unwrap();
    Command::new(env!("CARGO_BIN_EXE_podplace-content")).args([catalogs, course]).output().unwrap()
}

#[test]
fn a_new_folder_is_a_new_language() {
    let output = run_with("fr", "language-name = Français\nloading-retry = Réessayer\n");
    let content: Value = serde_json::from_slice(&output.stdout).unwrap();
    let french = &content["languages"][1];
    assert_eq!([&french["tag"], &french["name"], &french["retry"]], ["fr", "Français", "Réessayer"]);
    assert_eq!(french["needsScripts"], "Podplace needs JavaScript.");
    assert_eq!(content["chapters"], json!({"week": ["it"]}));
    let pieces = content["pieces"].as_object().unwrap();
    assert_eq!(Vec::from_iter(pieces.keys()), ["en", "en.week", "fr", "fr.week", "teacher.en", "teacher.fr"]);
    let chapter = pieces["fr.week"].as_str().unwrap();
    assert!(chapter.contains("title: Ça") && chapter.contains("Read **this**."), "{chapter}");
    let early = &content["earlyPages"]["fr"]["it"];
    let part = |number: &Value| early["parts"][number.as_u64().unwrap() as usize].as_str().unwrap();
    let page = String::from_iter(early["pages"]["tabs embed"].as_array().unwrap().iter().map(part));
    for shown in ["<h1>Ça</h1>", "Read <strong>this</strong>.", "class=\"pane goal", "class=\"pane nodes"] {
        assert!(page.contains(shown), "{shown}: {page}");
    }
}

#[test]
fn a_folder_that_is_no_tag_is_refused() {
    let output = run_with("fr.old", "");
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("`fr.old` must be named by a language tag"));
}
