//! A link holds what its sender sees, and nothing that was erased.

use cluster::Key;
use scenario::{Action, Scenario};
use workbench::formats::{Draft, Work, read_link, write_link};
use workbench::view::{DialogView, Page};
use workbench::{BenchIntent, DialogIntent, DialogKind, Layout, WorkIntent};

use crate::browser::Tab;
use crate::screen::assert_same;
use crate::user::route_of;
use crate::{assert_says, pod};

const SHOP: &str = "apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      containers:
      - name: shop
        image: nginx
        env: [{name: PASSWORD, value: hunter2}]
";
const PASSWORD_LINE: &str = "        env: [{name: PASSWORD, value: hunter2}]\n";

fn contents(route: &str) -> String {
    format!("{:?}", read_link(route.trim_start_matches("/share/")).unwrap())
}

#[test]
fn a_link_opens_at_the_senders_file_pod_node_and_view() {
    let mut tab = Tab::at("playground");
    tab.apply().new_file("second").write(&pod("second", "nodeSelector: {zone: west}")).apply();
    tab.send(BenchIntent::Arrange(Layout::Map)).send(BenchIntent::SelectPod(Key::pod("default", "app")));
    tab.send(BenchIntent::SelectNode("node3".into()));
    let guest = Tab::at(&tab.link());
    assert_eq!((&*guest.editor().file, &*guest.headline()), ("second.yaml", "app → node4"));
    assert_same(&tab.shared_panes(), &guest.shared_panes());
}

#[test]
fn a_link_keeps_the_clock_running_where_it_was() {
    let mut tab = Tab::example("zones");
    tab.apply().run("poweroff a1\nsleep 100");
    let mut guest = Tab::at(&tab.link());
    for look in ["k get nodes,pods -o wide", "sleep 300; k get nodes,pods -o wide"] {
        assert_eq!(tab.run(look), guest.run(look));
    }
}

#[test]
fn an_erased_password_is_in_the_link_only_with_the_history_which_lists_it() {
    let mut tab = Tab::at("playground");
    tab.write(SHOP).apply().change(PASSWORD_LINE, "").apply();
    let share = tab.share(false);
    assert!(!contents(&route_of(&share)).contains("hunter2"));
    assert_eq!(share.scenario.unwrap().private_values, [""; 0]);

    let share = tab.share(true);
    assert_says(contents(&route_of(&share)), "hunter2");
    let scenario = share.scenario.unwrap();
    assert_eq!(scenario.old_texts, [("pod.yaml".into(), SHOP.into())]);
    assert_says(scenario.private_values.concat(), "in the history");
}

#[test]
fn a_password_that_only_a_live_object_holds_is_named() {
    let mut tab = Tab::at("playground");
    tab.write(SHOP).apply().change(PASSWORD_LINE, "");
    let named = tab.share(false).scenario.unwrap().private_values.concat();
    assert_says(named, "`shop`, in the cluster though no file shows them");
}

#[test]
fn a_scenario_file_has_an_erased_password_only_with_the_history_which_lists_it() {
    let mut tab = Tab::at("playground");
    tab.write(&format!("{SHOP}oops: [")).apply().write(&SHOP.replace(PASSWORD_LINE, "")).apply();
    tab.run("k set env deploy/shop TOKEN=hunter2\nk set env deploy/shop TOKEN-");
    let file = tab.export(DialogIntent::DownloadScenario);
    assert!(!file.contains("hunter2"));
    assert_same(&tab.shared_panes(), &Tab::at("playground").import(&file).shared_panes());

    tab.open_dialog(DialogKind::Export).send(DialogIntent::IncludeHistory(true));
    let DialogView::Export(export) = tab.dialog() else { panic!("Export is not open") };
    assert_says(export.handout.commands.concat(), "TOKEN=hunter2");
    assert_says(&export.handout.old_texts[0].1, PASSWORD_LINE);
    assert_says(&tab.send(DialogIntent::DownloadScenario).downloads[0], "TOKEN=hunter2");
}

#[test]
fn a_password_in_the_pods_of_a_stuck_rollout_is_named_for_all_of_them() {
    let mut tab = Tab::at("playground");
    tab.write(SHOP).apply().run("k scale deploy shop --replicas=3");
    tab.change(PASSWORD_LINE, "      nodeSelector: {zone: moon}\n").apply();
    assert_says(tab.share(false).scenario.unwrap().private_values.concat(), "-*`, in the cluster");
}

#[test]
fn a_password_in_a_file_that_is_not_open_is_named_with_that_file() {
    let mut tab = Tab::at("playground");
    tab.write(SHOP).apply().run("k edit deploy shop");
    tab.send(BenchIntent::OpenFile("pod.yaml".into())).change(PASSWORD_LINE, "").apply();
    let named = tab.share(false).scenario.unwrap().private_values;
    assert_eq!(named, ["Deployment `shop`, in `edit-deployment-shop.yaml`: `env.PASSWORD`"]);
}

#[test]
fn a_secret_that_a_command_made_is_named_wherever_it_goes() {
    let mut tab = Tab::at("playground");
    tab.run("k create secret generic db --from-literal=password=hunter2");
    for with_history in [false, true] {
        assert_says(tab.share(with_history).scenario.unwrap().private_values.concat(), "data.password");
    }
    let DialogView::Export(export) = tab.open_dialog(DialogKind::Export).dialog() else {
        panic!("Export is not open")
    };
    assert_says(export.handout.private_values.concat(), "data.password");
}

#[test]
fn a_link_has_the_terminals_namespace_and_none_of_its_variables() {
    let mut tab = Tab::at_table();
    tab.run("export TOKEN=hunter2\nalias login='echo hunter2'\nk config set-context --current --namespace=kube-system");
    let link = tab.link();
    assert!(!contents(&link).contains("hunter2"));
    assert_eq!(Tab::at(&link).headline(), "kube-system/app → node4");
}

#[test]
fn a_link_that_asks_for_too_much_waits_to_be_told_however_it_is_padded() {
    let big = "echo 1234567 > big; for i in {1..18}; do cat big big > g; mv g big; done".to_owned();
    let commands = [big].into_iter().chain((0..30).map(|number| format!("cp big copy{number}")));
    let scenario = Scenario {
        start: format!("# {}", " ".repeat(900_000)),
        actions: commands.map(Action::new).collect(),
        ..Scenario::default()
    };
    let mut tab = Tab::at(&format!("share/{}", write_link(Work { scenario, ..Work::default() }).unwrap()));
    let Page::Message(message) = tab.view().page else { panic!("the link has opened") };
    assert_eq!(tab.send(message.buttons[0].intent.clone()).console().exchanges.len(), 31);
}

#[test]
fn a_dump_that_was_stored_whole_opens_whole_and_is_named() {
    let dump = "apiVersion: v1
kind: Node
metadata: {name: real, uid: 0b9f6a52-7c1e-4d3a-a1f4-52e8c9d07b36, annotations: {owner: hunter2}}
";
    let work = Work { scenario: Scenario { start: dump.into(), ..Scenario::default() }, ..Work::default() };
    let link = Tab::at(&format!("share/{}", write_link(work.clone()).unwrap()));
    let mut file = Tab::at("playground");
    file.import(&Draft::of(work).write()).reload();
    for mut tab in [link, file] {
        assert_says(tab.run("k get node real -o yaml"), "hunter2");
        assert_says(tab.share(false).scenario.unwrap().private_values.concat(), "annotations.owner");
    }
}

#[test]
fn a_text_that_was_typed_over_leaves_the_browser_in_no_link_or_file() {
    let mut tab = Tab::at("playground");
    tab.write(SHOP).write("kind: [");
    assert!(!contents(&route_of(&tab.share(true))).contains("hunter2"));
    assert!(!tab.export(DialogIntent::DownloadScenario).contains("hunter2"));
    assert!(!tab.send(WorkIntent::SaveAsFile).downloads[0].contains("hunter2"));
}

#[test]
fn work_on_a_link_is_kept_apart_from_the_playground() {
    let link = Tab::example("zones").link();
    let mut tab = Tab::at("playground");
    tab.write("# my playground").go(&link).write("# on the link");
    assert_eq!(tab.go("playground").text(), "# my playground");
    assert_eq!(tab.go(&link).reload().text(), "# on the link");
    assert_says(tab.send(WorkIntent::Reset).text(), "Deployment");
    assert_eq!(tab.open_version("starting over").text(), "# on the link");
}
