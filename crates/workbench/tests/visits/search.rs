//! Looking things up: the overview's search, and the glossary.

use workbench::Intent;
use workbench::view::{Page, SearchResults};

use crate::browser::Tab;

impl Tab {
    fn search(&mut self, query: &str) -> Option<SearchResults> {
        self.send(Intent::Search(query.into())).overview().results.clone()
    }
}

#[test]
fn the_exercise_that_teaches_a_thing_comes_first() {
    let mut tab = Tab::at("course");
    for (query, first) in [
        ("Gt", "mid-size-nodes"),
        ("In", "accelerators"),
        ("tolerationSeconds", "matching-toleration"),
        ("tolerationsec", "matching-toleration"),
        ("maxskew", "spread-over-zones"),
        (" `maxSkew:` ", "spread-over-zones"),
        ("spec.nodeName", "pin-to-node"),
        ("whenUnsatisfiable", "spread-over-zones"),
        ("nodeTaintsPolicy", "empty-domain"),
        ("kubectl drain", "drain-a-node"),
        ("k cordon", "cordon-two"),
        ("kubectl get pods -o wide", "first-kubectl"),
        ("describe", "first-kubectl"),
        ("operator: Gt", "mid-size-nodes"),
        ("- maxSkew: 1", "spread-over-zones"),
        ("anti", "away-from-db"),
        ("--dry-run", "red-deployment"),
        ("污点", "move-the-taint"),
        ("調度器", "pods-and-nodes"),
    ] {
        assert_eq!(
            tab.search(query).unwrap().hits[0].line.link.href,
            format!("#/exercise/{first}"),
            "{query}"
        );
    }
}

#[test]
fn every_title_finds_its_exercise_in_every_language() {
    let mut tab = Tab::at("course");
    for exercise in grader::Course::builtin().exercises() {
        for title in ["en", "zh-Hans", "zh-Hant"].map(|tag| exercise.title.get(tag)) {
            let hits = tab.search(title).unwrap().hits;
            assert!(hits.iter().any(|hit| hit.line.link.href.ends_with(&exercise.id)), "{title}");
        }
    }
}

#[test]
fn a_term_is_explained_as_the_glossary_has_it() {
    let mut tab = Tab::at("course");
    let [found] = &tab.search("MAXSKEW").unwrap().terms[..] else { panic!("not one term") };
    assert_eq!((&*found.name, &*found.lesson.href), ("skew", "#/exercise/spread-over-zones"));
    let Page::Glossary(glossary) = tab.go("glossary").view().page else { panic!("no glossary") };
    let listed = Vec::from_iter(glossary.chapters.iter().flat_map(|(_, terms)| terms));
    assert!(listed.contains(&found));
    assert_eq!(listed.len(), grader::Course::builtin().exercises().map(|it| it.teaches.len()).sum::<usize>());
    assert_eq!(tab.overview().query, "", "a search ends when its page is left");
}

#[test]
fn a_word_is_not_found_inside_another_and_nothing_typed_is_no_search() {
    let mut tab = Tab::at("course");
    assert_eq!(tab.search(" : "), None);
    for query in ["aint", "İ ẞ", "apiVersion", &"x".repeat(10_000)] {
        let results = tab.search(query).unwrap();
        assert!(results.hits.is_empty() && results.terms.is_empty(), "{query}");
    }
}
