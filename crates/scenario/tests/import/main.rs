//! `dump.yaml` is what a real cluster printed for `kubectl get nodes,pods,deploy,ds,jobs -A -o yaml`.
#![cfg(test)]

mod describe;
mod dump;
mod export;
mod other_releases;
mod private;
mod restored;
mod sheet;
mod storage;
mod table;

use cluster::Cluster;
use futures_lite::future::block_on;
use manifest::Mode;
use scenario::{Destination, Import, ImportError, Importer, LineFault, Scenario, Session, with_imports};

const DUMP: &str = include_str!("dump.yaml");

fn import(text: &str) -> Result<Import, ImportError> {
    block_on(scenario::import(text))
}

/// As it is imported, before any controller has added a taint.
fn cluster(text: &str) -> Cluster {
    let start = import(text).unwrap_or_else(|error| panic!("{error:?} in {text}")).start;
    let read = manifest::read(&start, Mode::Snapshot);
    assert!(!read.has_errors(), "{:?}", read.problems);
    block_on(Cluster::new().joined_by(read.objects.into_iter().map(|entry| entry.object).collect())).unwrap()
}

/// The playground after these texts have been imported together, and whatever went to the editor has been applied.
fn session(texts: &[&str]) -> Session {
    imported_into(&block_on(Session::open(Scenario::default())).unwrap(), texts)
}

fn imported_into(session: &Session, texts: &[&str]) -> Session {
    let mut importer = Importer::default();
    let imports: Vec<_> = texts.iter().map(|text| block_on(importer.import(text)).unwrap()).collect();
    let (scenario, destination) = block_on(with_imports(session, &imports, scenario::Joining::WhereItFits));
    let mut session = block_on(Session::open(scenario)).unwrap();
    if let Destination::File(name) = destination {
        output(&mut session, &format!("kubectl apply -f {name}"));
    }
    session
}

#[track_caller]
fn output(session: &mut Session, command: &str) -> String {
    let outcome = &block_on(session.run(command)).outcome;
    assert_eq!(outcome.status, 0, "{command}: {}", outcome.stderr);
    outcome.stdout.clone()
}

/// A line for each node. A host name label that repeats the name is left out.
fn nodes(text: &str) -> Vec<String> {
    let line = |node: &manifest::Node| {
        let labels = node
            .labels
            .iter()
            .filter(|(_, value)| **value != node.name)
            .map(|(key, value)| format!("{key}={value}"));
        let rest = labels
            .chain(node.taints.iter().map(ToString::to_string))
            .chain(node.unschedulable.then(|| "cordoned".into()));
        [node.name.clone()].into_iter().chain(rest).collect::<Vec<_>>().join(" ")
    };
    cluster(text).snapshot().nodes().iter().map(|info| line(&info.node)).collect()
}

#[track_caller]
fn refused(text: &str, line: usize, fault: LineFault) {
    assert_eq!(import(text), Err(ImportError::Line { line, fault }));
}
