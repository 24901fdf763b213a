//! What the conformance tests leave unchecked in the recordings of real Kubernetes: errors, warnings and long
//! output.

use std::fs;
use std::path::{Path, PathBuf};

use cluster::Cluster;
use expect_test::expect_file;
use futures_lite::future::block_on;
use kubectl::{Files, Outcome, Shell};
use regex_lite::Regex;
use serde_json::Value;

use crate::transcripts::exchange;

fn conformance(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/conformance").join(path)
}

/// Each recorded step, and what it comes to here.
fn replay(recording: &Path) -> Vec<(Value, Outcome)> {
    let recording: Value = serde_json::from_str(&fs::read_to_string(recording).unwrap()).unwrap();
    let mut shell = Shell::new(Cluster::new(), Files::new());
    let steps = recording["steps"].as_array().unwrap().iter();
    steps.map(|step| (step.clone(), block_on(shell.run(step["command"].as_str().unwrap())))).collect()
}

#[test]
fn errors_and_warnings_are_those_of_real_kubectl() {
    let generated = Regex::new(r"(-[b-z2-9]{8,10})?-[bcdfghj-np-tv-xz24-9]{5}\b").unwrap();
    // A refused pod update ends with a diff of the server's internal types, which Podplace leaves out.
    let comparable = |text: &str| generated.replace_all(text.split("@@ -").next().unwrap(), "").into_owned();
    let files = ["lessons", "pitfalls", "kubectl"]
        .into_iter()
        .flat_map(|name| fs::read_dir(conformance(name)).unwrap());
    let (mut compared, mut differences) = (0, Vec::new());
    for path in files.map(|entry| entry.unwrap().path()).filter(|path| path.extension().unwrap() == "json") {
        for (real, ours) in replay(&path) {
            let (command, real) = (&real["command"], comparable(real["stderr"].as_str().unwrap()));
            compared += usize::from(!real.is_empty());
            if real != comparable(&ours.stderr) {
                differences.push(format!(
                    "{}: {command}\nreal: {real}\nours: {}",
                    path.display(),
                    ours.stderr
                ));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    assert!(compared > 100, "only {compared} messages were found");
}

#[test]
fn confirmations_and_queries_print_what_real_kubectl_does() {
    for name in ["apply-and-patch", "edit", "nodes-and-queries"] {
        for (real, ours) in replay(&conformance(&format!("kubectl/{name}.json"))) {
            // Ages and generated names differ.
            if !ours.stdout.contains(" AGE") {
                assert_eq!(ours.stdout, real["stdout"].as_str().unwrap(), "{}", real["command"]);
            }
        }
    }
}

#[test]
fn tables_and_descriptions_keep_their_look() {
    let steps = replay(&conformance("lessons/kubectl-output.json"));
    let first_line = |step: &Value| step["command"].as_str().unwrap().lines().next().unwrap().to_owned();
    let session: String = steps.iter().map(|(step, outcome)| exchange(&first_line(step), outcome)).collect();
    expect_file!["kubectl-output.txt"].assert_eq(&session);
}
