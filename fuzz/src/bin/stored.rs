//! Any text can be tried as each stored format and as a route, and as what a link or a code inflates to. What is read
//! survives being written, and any text survives being shared.
#![no_main]

use std::collections::BTreeMap;
use std::fmt::Debug;

use podplace_fuzz::packed;
use scenario::Scenario;
use workbench::Route;
use workbench::formats::{
    Draft, Pass, Practice, ProgressFile, Report, Sitting, SuspendData, Unreadable, Work, read_course_link,
    read_link, write_link,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| podplace_fuzz::run(bytes, check));

fn check(text: &str) {
    let _ = (Draft::is_meant(text), ProgressFile::is_meant(text), Report::is_meant(text));
    survives(text, Draft::read, Draft::write);
    survives(text, ProgressFile::read, ProgressFile::write);
    survives(text, Report::read, Report::write);
    survives(text, Pass::read, |it| it.write());
    survives(text, Practice::read, |it| it.write());
    survives(text, Sitting::read, Sitting::write);
    let assigned = ["keep-off", "ssd-only", "a.b_c", "污点"].map(String::from);
    survives(text, |text| SuspendData::read(text, &assigned), SuspendData::write);
    route(text);
    links(text);
}

#[track_caller]
fn survives<T: Debug + PartialEq>(
    text: &str,
    read: impl Fn(&str) -> Result<T, Unreadable>,
    write: fn(&T) -> String,
) {
    if let Ok(value) = read(text) {
        assert_eq!(read(&write(&value)), Ok(value));
    }
}

fn route(text: &str) {
    let route = Route::parse(text);
    if matches!(route, Route::Exercise(_) | Route::InReview(_) | Route::Teacher(_)) {
        assert_eq!(Route::parse(&route.href()), route);
    }
}

fn links(text: &str) {
    let _ = read_course_link(text);
    let link = packed(1, text);
    assert_eq!(read_course_link(&link).as_deref(), Ok(text));

    let chat = format!("{text}\nPODPLACE-{link}.");
    for report in Report::from_codes(&chat).filter_map(|(_, report)| report.ok()) {
        let Ok(code) = report.code() else { continue };
        let again = Report::from_codes(&code).next().expect("a code").1.expect("our own code");
        assert_eq!((again.standings(), &again.failures), (report.standings(), &report.failures));
    }

    let scenario = Scenario { start: text.into(), ..Scenario::default() };
    let drafted = Draft::read(text).ok().and_then(|draft| draft.work(&BTreeMap::new()));
    let linked = [text, &link, &format!("2{}", &link[1..])].map(read_link).into_iter().flatten();
    for work in linked.chain(drafted).chain([Work { scenario, ..Work::default() }]) {
        if let Ok(link) = write_link(work.clone()) {
            assert_eq!(read_link(&link).map(|read| read.scenario), Ok(work.scenario));
        }
    }
}
