//! Naming the editor's files, and files that can't be read.

use workbench::view::Showing;
use workbench::{BenchIntent, FilePurpose, Incoming, Intent, Unread};

use crate::assert_says;
use crate::browser::Tab;

fn rename<'a>(tab: &'a mut Tab, name: &str) -> &'a mut Tab {
    tab.send(BenchIntent::NameFile { rename: true }).send(BenchIntent::FileNamed(Some(name.into())))
}

#[test]
fn a_renamed_file_keeps_its_text_and_stays_applied() {
    let mut tab = Tab::at("playground");
    let text = tab.apply().text();
    tab.run("k delete pod app");
    rename(&mut tab, "app").reload();
    assert_eq!((tab.file_names(), tab.text()), (vec!["app.yaml".into()], text));
    assert_eq!(tab.showing(), Showing::Either(true));
}

#[test]
fn a_name_that_is_taken_or_a_path_is_refused_and_kept_in_the_field() {
    let mut tab = Tab::at("playground");
    tab.new_file("other").write("# other");
    for name in ["pod.yaml", "../up.yaml"] {
        let field = rename(&mut tab, name).editor().naming.clone().unwrap();
        assert_eq!((&*field.text, field.error.is_some()), (name, true));
        assert_eq!(tab.file_names(), ["other.yaml", "pod.yaml"]);
    }
}

#[test]
fn a_new_file_with_a_name_that_is_taken_opens_that_file_unharmed() {
    let mut tab = Tab::at("playground");
    assert_eq!(tab.write("# mine").new_file("other").new_file("pod").text(), "# mine");
}

#[test]
fn a_file_in_another_encoding_is_refused_however_it_comes() {
    for purpose in [FilePurpose::Any, FilePurpose::Progress, FilePurpose::Course, FilePurpose::Editor] {
        let mut tab = Tab::at("playground");
        tab.send(Intent::Files(
            purpose,
            vec![Incoming { name: "gbk.csv".into(), text: Err(Unread::NotText) }],
        ));
        let dialog = tab.view().dialog;
        assert_says(
            format!("{dialog:?} {}", tab.notices()),
            "encoding is not UTF-8 or UTF-16; save it as UTF-8",
        );
    }
}
