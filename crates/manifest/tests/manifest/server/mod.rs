//! Holds admission against the answers of a real API server, which `record.py` recorded.

use expect_test::expect_file;
use manifest::{Mode, admit, admit_update};
use serde_json::{Value, json};

fn changed(seed: &Value, pointer: &str, value: &Value) -> Value {
    let (mut document, (parent, last)) = (seed.clone(), pointer.rsplit_once('/').unwrap());
    let last = &last.replace("~1", "/");
    match (document.pointer_mut(parent).unwrap(), value) {
        (Value::Array(items), Value::Null) => _ = items.remove(last.parse().unwrap()),
        (Value::Object(fields), Value::Null) => _ = fields.remove(last),
        (Value::Array(items), _) => items[last.parse::<usize>().unwrap()] = value.clone(),
        (fields, _) => fields[last] = value.clone(),
    }
    document
}

fn answer(seed: &Value, case: &Value) -> (&'static str, Value) {
    let document = changed(seed, case["at"].as_str().unwrap(), &case["value"]);
    let admitted = match case.get("update") {
        Some(_) => admit_update(&admit(seed.clone(), Mode::Strict).unwrap(), document, Mode::Strict),
        None => admit(document, Mode::Strict),
    };
    match admitted {
        Ok(object) => ("warnings", object.warnings.iter().map(ToString::to_string).collect()),
        Err(rejection) => ("error", json!(rejection.to_string())),
    }
}

/// Every case has the server's verdict and its exact words, but for those listed in `differences.txt`.
#[test]
fn answers_as_the_server_does() {
    let seeds: Value = serde_json::from_str(include_str!("seeds.json")).unwrap();
    let mut differences = String::new();
    for line in include_str!("cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (field, ours) = answer(&seeds[case["seed"].as_str().unwrap()], &case);
        let what = match case.get(field) {
            Some(theirs) if *theirs == ours => continue,
            Some(_) if field == "error" => "wording",
            Some(_) => "warning",
            None => "VERDICT",
        };
        differences +=
            &format!("{what}: {} {} = {:.60}\n", case["seed"], case["at"], case["value"].to_string());
    }
    expect_file!["differences.txt"].assert_eq(&differences);
}
