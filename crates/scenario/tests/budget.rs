//! A scenario has one budget as a whole, and what was stopped is never run again.
#![cfg(test)]

use budget::{Budget, Exceeded};
use futures_lite::future::block_on;
use kubectl::Outcome;
use manifest::{Limit, ProblemKind};
use scenario::{Action, Preview, Scenario, Session, StartError};

fn scenario(commands: impl IntoIterator<Item = String>) -> Scenario {
    let actions = commands.into_iter().map(Action::new);
    Scenario { actions: actions.collect(), ..Scenario::default() }
}

/// Each copy of the file takes 2 MiB, and little time.
fn copies(count: usize) -> Scenario {
    let big = "echo 1234567 > big; for i in {1..18}; do cat big big > g; mv g big; done".to_owned();
    scenario(
        [big]
            .into_iter()
            .chain((0..count).map(|number| format!("cp big copy{number}")))
            .chain(["kubectl create namespace last".into()]),
    )
}

fn open(scenario: Scenario) -> Session {
    block_on(Session::open(scenario)).unwrap()
}

/// As a link of a few hundred characters is opened, whatever it inflates to.
fn open_link(scenario: &Scenario) -> Result<Session, StartError> {
    block_on(Session::open_within(Budget::for_input(2_000), scenario.clone()))
}

fn has_run_to_the_end(session: &Session) -> bool {
    session.cluster().keys("Namespace", None).iter().any(|key| key.name == "last")
}

#[test]
fn commands_that_each_fit_can_be_too_much_together_unless_the_user_waits() {
    assert!(has_run_to_the_end(&open_link(&copies(3)).unwrap()));
    assert!(matches!(open_link(&copies(30)), Err(StartError::OverBudget(_))));
    let whole = block_on(Session::open_patiently(copies(30))).unwrap();
    assert!(has_run_to_the_end(&whole) && whole.steps().iter().all(|step| step.outcome.status == 0));
}

#[test]
fn padding_earns_nothing_beyond_the_budget_that_is_given() {
    let padded = Scenario { start: format!("# {}", " ".repeat(900_000)), ..copies(30) };
    assert!(has_run_to_the_end(&open(padded.clone())));
    assert!(matches!(open_link(&padded), Err(StartError::OverBudget(_))));
}

#[test]
fn a_link_with_a_command_that_was_refused_when_it_was_made_opens_whole() {
    let commands = ["seq 1 20000", "echo 'bash f' > f; bash f", "kubectl create namespace last"];
    assert!(has_run_to_the_end(&open_link(&scenario(commands.map(String::from))).unwrap()));
}

#[test]
fn a_link_leaves_out_long_commands_that_only_looked() {
    let mut session = open(Scenario::default());
    let commands = [
        "kubectl create deployment a --image=x --replicas=300",
        "kubectl get pods -o yaml > all",
        "n=$(kubectl get pods -o yaml | wc -l)",
        "kubectl get deployments",
        "kubectl get pods -o yaml | wc -l",
    ];
    commands.iter().for_each(|command| _ = block_on(session.run(command)));
    let shared = session.scenario_to_share().actions.into_iter().map(|action| action.command);
    assert_eq!(shared.collect::<Vec<_>>(), commands[..4]);
    assert_eq!(session.scenario().actions.len(), 5);
}

#[test]
fn a_stopped_command_leaves_a_step_and_no_action() {
    let mut session = open(Scenario::default());
    block_on(session.run("kubectl create namespace a"));
    session.undo();
    assert_eq!(
        block_on(session.run("kubectl create namespace b; seq 1 20000")).outcome.exceeded(),
        Some(Exceeded::Range)
    );
    assert_eq!(
        session.note_stopped("kubectl create namespace c", Outcome::interrupted()).outcome.status,
        130
    );
    assert_eq!((session.steps().len(), session.undone().len()), (2, 1));
    assert_eq!(session.scenario(), Scenario { undone: 1, ..scenario(["kubectl create namespace a".into()]) });
}

#[test]
fn a_file_that_asks_for_too_much_is_not_previewed() {
    let session = open(Scenario::default());
    let template = format!(
        "{{metadata: {{labels: {{a: a}}}}, spec: {{containers: [{{name: c, image: i, args: [{}]}}]}}}}",
        "x".repeat(60_000)
    );
    let spec = format!("{{replicas: 10000, selector: {{matchLabels: {{a: a}}}}, template: {template}}}");
    let text = format!("apiVersion: apps/v1\nkind: Deployment\nmetadata: {{name: a}}\nspec: {spec}");
    let preview = block_on(Preview::of(session.shell(), "a.yaml", &text));
    assert_eq!(preview.manifest.problems[0].kind, ProblemKind::Limit(Limit::Budget(Exceeded::Memory)));
    assert!(preview.is_broken() && preview.pods.is_empty() && preview.cluster.pods().next().is_none());
}
