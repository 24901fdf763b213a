//! Work outlasts a closing page and a storage that is slow, full, blocked or cleared, or else the page says so.

use workbench::view::DialogView;
use workbench::{BenchIntent, Refused, WorkIntent};

use crate::assert_says;
use crate::browser::{Browser, Tab};

fn refusing(database: Option<Refused>, local: Option<Refused>) -> Browser {
    let browser = Browser::default();
    let mut profile = browser.0.borrow_mut();
    (profile.database_refuses, profile.local_refuses) = (database, local);
    browser.clone()
}

/// More than `localStorage` could hold.
fn long_text() -> String {
    format!("# {}\n", "x".repeat(998)).repeat(2100)
}

#[test]
fn the_last_key_before_a_reload_is_kept_and_moves_on_to_the_database() {
    let mut tab = Tab::at("playground");
    tab.write("# earlier");
    assert_eq!(tab.hurry(tab.typing("# last")).reload().text(), "# last");
    assert_eq!(tab.browser.0.borrow().local.len(), 0);
    assert_eq!((tab.reload().text(), tab.versions()), ("# last".into(), Vec::new()));
}

#[test]
fn merely_arriving_stores_nothing() {
    let mut tab = Tab::at("playground");
    tab.go("exercise/ssd-only").reload();
    let profile = tab.browser.0.borrow();
    assert_eq!((profile.records.len(), profile.local.len()), (0, 0));
}

#[test]
fn a_long_text_is_stored_once_and_goes_with_its_last_version() {
    let mut tab = Tab::at("playground");
    let text = long_text();
    tab.write(&text).new_file("notes").write("# one").send(BenchIntent::DeleteFile);
    tab.reload().new_file("notes");
    tab.hurry(tab.typing("# the last key")).reload();
    assert_eq!((tab.text(), tab.app.text_of("pod.yaml")), ("# the last key".into(), text.as_str()));
    assert_eq!(tab.browser.0.borrow().texts.len(), 1);
    assert!(tab.browser.0.borrow().records.values().all(|(value, _)| value.len() < 5000));
    for version in tab.send(WorkIntent::LoadExample("exam".into())).versions() {
        tab.send(WorkIntent::DeleteVersion(version.key));
    }
    assert_eq!(tab.browser.0.borrow().texts.len(), 0);
}

#[test]
fn a_dump_of_a_thousand_nodes_and_ten_thousand_pods_is_kept() {
    let node = |n| {
        format!(
            r#"{{"apiVersion":"v1","kind":"Node","metadata":{{"name":"n{n}"}},"status":{{"allocatable":{{"cpu":"8","memory":"8Gi","pods":"110"}}}}}}"#
        )
    };
    let pod = |n| {
        format!(
            r#"{{"apiVersion":"v1","kind":"Pod","metadata":{{"name":"p{n}","namespace":"default"}},"spec":{{"nodeName":"n{}","containers":[{{"name":"c","image":"i"}}]}},"status":{{"phase":"Running"}}}}"#,
            n % 1000
        )
    };
    let items = Vec::from_iter((0..1000).map(node).chain((0..10_000).map(pod))).join(",\n");
    let mut tab = Tab::example("empty");
    tab.import(&format!(r#"{{"apiVersion":"v1","kind":"List","items":[{items}]}}"#));
    tab.send(WorkIntent::LoadExample("exam".into())).reload().open_version("Before an example");
    assert_eq!(tab.headline(), "None of these 10000 pods is Pending");
    assert_eq!(tab.send(workbench::BenchIntent::Arrange(workbench::Layout::Table)).table().total, 1000);
    assert_eq!(tab.run("k get pod p9999 -o jsonpath={.spec.nodeName}"), "n999");
    assert_eq!(tab.browser.0.borrow().texts.len(), 1);
}

#[test]
fn either_kind_of_storage_is_enough() {
    for refused in [Some(Refused::Blocked), Some(Refused::Full)] {
        for browser in [refusing(refused, None), refusing(None, refused)] {
            let mut tab = browser.open("exercise/ssd-only");
            tab.write("# mine").send(WorkIntent::Reset).reload();
            assert_eq!(tab.notices(), "");
            assert_eq!(tab.open_version("starting over").reload().text(), "# mine");
        }
    }
}

#[test]
fn with_no_storage_the_page_says_so_and_versions_last_as_long_as_it() {
    let mut tab = refusing(Some(Refused::Blocked), Some(Refused::Blocked)).open("exercise/ssd-only");
    assert!(tab.view().notices[0].is_warning);
    assert!(!tab.write("# mine").send(WorkIntent::Reset).versions()[0].is_stored);
    assert_eq!(tab.go("course").go("exercise/ssd-only").open_version("starting over").text(), "# mine");
}

#[test]
fn work_that_there_is_no_room_for_is_replaced_only_after_asking() {
    let mut tab = refusing(Some(Refused::Full), Some(Refused::Full)).open("exercise/ssd-only");
    assert_says(tab.write("# mine").notices(), "storage");
    assert_eq!(tab.send(WorkIntent::Reset).dialog(), DialogView::Unstored);
    assert_eq!((tab.send(WorkIntent::GoOnUnstored(false)).text(), tab.versions()), ("# mine".into(), vec![]));
    assert_says(tab.send(WorkIntent::Reset).send(WorkIntent::GoOnUnstored(true)).text(), "postgres");
    assert_eq!(tab.open_version("starting over").text(), "# mine");
}

#[test]
fn a_draft_that_cannot_be_read_is_named_and_left_as_it_is() {
    for (value, word) in [("{", "can't be read"), (r#"{"format":"podplace-draft","version":99}"#, "newer")] {
        let (browser, key) = (Browser::default(), "podplace:draft:playground:playground:a");
        browser.0.borrow_mut().local.insert(key.into(), value.into());
        let mut tab = browser.open("playground");
        assert_says(tab.notices(), word);
        assert_eq!(tab.write("# new").reload().text(), "# new");
        assert_eq!(browser.0.borrow().local[key], value);
    }
}

#[test]
fn a_draft_that_now_ends_elsewhere_opens_and_says_so() {
    let mut tab = Tab::at("playground");
    tab.run("k label node node1 tier=gold");
    for (value, _) in tab.browser.0.borrow_mut().records.values_mut() {
        *value = value.replace("tier=gold", "tier=silver");
    }
    let mut later = tab.browser.open("playground");
    assert_says(later.notices(), "ends in another cluster");
    assert_eq!(later.run("k get nodes -l tier=silver -o name"), "node/node1\n");
}

#[test]
fn a_draft_whose_cluster_is_now_refused_gives_its_files_and_stays_stored() {
    let mut tab = Tab::at("playground");
    tab.write("# mine");
    for (value, _) in tab.browser.0.borrow_mut().records.values_mut() {
        *value = value.replace("name: node1", "name: [node1");
    }
    let mut later = tab.browser.open("playground");
    assert_says(later.notices(), "cluster can't be opened");
    assert_eq!(later.text(), "# mine");
    later.write("# more");
    assert!(tab.browser.0.borrow().records.values().any(|(value, _)| value.contains("name: [node1")));
}
