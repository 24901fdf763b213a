//! A KubeSchedulerConfiguration is refused just where kube-scheduler 1.34.3 doesn't start with it. Each line of
//! `scheduler-configs.jsonl` was tried with `kube-scheduler --config FILE --write-config-to OUT`.

use manifest::{
    ExtensionPoint, Mode, Object, Plugin, Rejection, SCHEDULER_CONFIG_KIND, SCHEDULER_CONFIG_VERSION, View,
};
use serde_json::{Value, json};

fn admit(mut config: Value, mode: Mode) -> Result<Object, Rejection> {
    config["kind"] = SCHEDULER_CONFIG_KIND.into();
    config.as_object_mut().unwrap().entry("apiVersion").or_insert(SCHEDULER_CONFIG_VERSION.into());
    manifest::admit(config, mode)
}

#[test]
fn it_is_refused_where_the_real_scheduler_refuses_it() {
    for line in include_str!("scheduler-configs.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let answer = admit(case["config"].clone(), Mode::Strict);
        assert_eq!(answer.is_ok(), case["starts"], "{line}: {:?}", answer.err());
        assert!(admit(case["config"].clone(), Mode::Stored).is_ok(), "{line}");
    }
}

#[test]
fn a_misspelt_plugin_that_the_scheduler_ignores_gets_a_warning() {
    let profile = json!({
        "plugins": {"score": {"disabled": [{"name": "ImageLocal"}]}},
        "pluginConfig": [{"name": "NodeResourceFit", "args": {"scoringStrategy": {"type": "MostAllocated"}}}],
    });
    let object = admit(json!({"profiles": [profile]}), Mode::Strict).unwrap();
    let paths: Vec<_> = object.warnings.iter().map(|fault| fault.path.to_string()).collect();
    assert_eq!(paths, ["profiles[0].plugins.score.disabled[0].name", "profiles[0].pluginConfig[0].name"]);
    let View::SchedulerConfig(config) = object.view else { panic!() };
    assert_eq!(config.profiles, [manifest::Profile::built_in().clone()]);
}

#[test]
fn what_is_not_simulated_gets_a_note() {
    let notes = |config| {
        Vec::from_iter(admit(config, Mode::Strict).unwrap().notes().into_iter().map(|note| note.name))
    };
    let off = |points: &[&str]| {
        let plugins: Value =
            points.iter().map(|point| (*point, json!({"disabled": [{"name": "NodePorts"}]}))).collect();
        json!({"profiles": [{"plugins": plugins}]})
    };
    assert_eq!(notes(off(&["preFilter"])), ["NodePorts"]);
    assert_eq!(notes(off(&["preFilter", "filter"])), [""; 0]);
    assert_eq!(notes(json!({"extenders": [{"urlPrefix": "http://extender.example"}]})), ["extenders"]);
}

#[test]
fn completion_offers_every_plugin() {
    let offered: Vec<_> =
        manifest::schema::named("Plugin").unwrap().field("name").unwrap().choices().collect();
    let mut all = Plugin::ALL.map(Plugin::name);
    all.sort();
    assert_eq!(offered, all);
    let sets = manifest::schema::named("Plugins").unwrap();
    assert!(ExtensionPoint::ALL.iter().all(|(_, field)| sets.field(field).is_some()));
}
