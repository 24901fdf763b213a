//! The page can be drawn after anything that reaches it from outside. The first line says how the rest arrives.
#![no_main]

#[allow(dead_code)]
#[path = "../../../crates/workbench/tests/visits/browser.rs"]
mod browser;
#[allow(dead_code)]
#[path = "../../../crates/workbench/tests/visits/lms.rs"]
mod lms;

use browser::{Browser, Tab};
use lms::Lms;
use podplace_fuzz::packed;
use workbench::teacher::TeacherIntent;
use workbench::{BenchIntent, Column, DialogIntent, FilePurpose, Incoming, Intent, Layout, Route};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| podplace_fuzz::run(bytes, check));

fn check(input: &str) {
    let Some((way, text)) = input.split_once('\n') else { return };
    let tab = match way {
        "address" => Browser::default().follow(text),
        "link" => Tab::at(&format!("share/{}", packed(2, text))),
        "course" => Tab::at(&format!("course/{}/exercise/a", packed(1, text))),
        "file" => dropped(text),
        "record" => stored(text),
        "scorm" => launched(text),
        "search" => searched(text),
        "table" => typed(text),
        _ => return,
    };
    tab.view();
    tab.teacher.view(&tab.app);
}

/// A draft, a progress file, a report or a course.
fn dropped(text: &str) -> Tab {
    let mut tab = Tab::at("glossary");
    tab.send(Intent::Files(FilePurpose::Any, vec![Incoming { name: "file".into(), text: Ok(text.into()) }]));
    tab.view();
    tab.send(DialogIntent::Import).teach(TeacherIntent::DownloadSheet);
    tab
}

/// The route to open, then a line for each record: its key, a space and its value.
fn stored(text: &str) -> Tab {
    let (browser, mut lines) = (Browser::default(), text.lines());
    let route = lines.next().unwrap_or_default();
    let records = lines.filter_map(|line| line.split_once(' '));
    browser
        .0
        .borrow_mut()
        .records
        .extend(records.map(|(key, value)| (key.into(), (value.into(), Vec::new()))));
    let mut tab = browser.open(route);
    tab.view();
    tab.send(Intent::Navigate(Route::Course));
    tab
}

/// A line for each element of `cmi`: its name, a space and its value. SCORM 1.2 has only ASCII.
fn launched(text: &str) -> Tab {
    let values = text.lines().filter(|line| line.is_ascii()).filter_map(|line| line.split_once(' '));
    let browser = Browser::default();
    browser.0.borrow_mut().lms = Some(Lms::holding(&Vec::from_iter(values)));
    browser.follow("?scorm&exercises=first-label,keep-off")
}

fn searched(query: &str) -> Tab {
    let mut tab = Tab::at("course");
    tab.send(Intent::Search(query.into()));
    tab
}

/// Into the fields of the playground, a line each.
fn typed(text: &str) -> Tab {
    let (mut tab, mut lines) = (Tab::at("playground"), text.lines().map(String::from));
    tab.send(BenchIntent::Arrange(Layout::Table));
    for column in [Column::Label("zone".into()), Column::Cpu, Column::Memory, Column::Name] {
        tab.send(BenchIntent::EditCell { node: "node1".into(), column: column.clone(), typed: None });
        tab.send(BenchIntent::CellEdited { node: "node1".into(), column, text: lines.next() });
    }
    tab.send(BenchIntent::NameColumn).send(BenchIntent::ColumnNamed(lines.next()));
    tab.send(BenchIntent::NameFile { rename: true }).send(BenchIntent::FileNamed(lines.next()));
    tab.send(BenchIntent::Filter(lines.next().unwrap_or_default()));
    tab
}
