//! Editing the nodes.

use cluster::Key;
use manifest::{Effect, Taint};
use scenario::NodeEdit;
use workbench::{BenchIntent, Column, Focus, Layout};

use crate::browser::Tab;
use crate::{assert_says, pod};

#[test]
fn remove_leaves_no_node_under_a_second_click() {
    let mut tab = Tab::at_table();
    let (node, _) = tab.work().nodes.acted_on.clone().unwrap();
    tab.send(BenchIntent::EditNode(NodeEdit::Remove { node }));
    assert_eq!((tab.work().nodes.acted_on.clone(), tab.focus), (None, Some(Focus::Nodes)));
    assert_eq!(tab.node_names(), ["node1", "node2", "node3"]);
}

#[test]
fn a_refused_cell_keeps_its_text_and_shows_why() {
    let refused = [
        (Column::Label("zone".into()), "far east", "invalid label value", "far-east"),
        (Column::Cpu, "lots", "quantities must match", "2"),
        (Column::Name, "node2", "already exists", "first"),
    ];
    for (column, text, why, better) in refused {
        let mut tab = Tab::at_table();
        let field = tab.edit_cell("node1", column.clone(), text).cell("node1", &column).field.unwrap();
        assert_eq!(field.text, text);
        assert_says(field.error.unwrap().message, why);
        assert!(!tab.work().bar.history.clone().unwrap().can_undo);
        tab.edit_cell("node1", column, better);
        assert!(tab.table().rows.iter().flat_map(|row| &row.cells).all(|cell| cell.field.is_none()));
        assert!(tab.work().bar.history.clone().unwrap().can_undo);
    }
}

#[test]
fn a_bad_name_is_explained_as_a_name() {
    let mut tab = Tab::at_table();
    let field = tab.edit_cell("node1", Column::Name, "Big Node").cell("node1", &Column::Name).field.unwrap();
    let hint = field.error.unwrap().hint.unwrap().text;
    assert!(hint.contains("not a valid name") && !hint.contains("Line"), "{hint}");
}

#[test]
fn a_bad_taint_leaves_its_dialog_open_with_the_error() {
    let mut tab = Tab::at_table();
    tab.send(BenchIntent::EditCell { node: "node1".into(), column: Column::Taints, typed: None });
    let add = |key: &str| {
        let taint = Taint { key: key.into(), value: String::new(), effect: Effect::NoSchedule };
        BenchIntent::EditNode(NodeEdit::AddTaint { node: "node1".into(), taint })
    };
    assert_says(
        tab.send(add("two words")).table().taints.clone().unwrap().error.unwrap().message,
        "invalid taint",
    );
    assert_eq!(tab.send(add("gpu")).table().taints, None);
    assert_eq!(tab.run("k get node node1 -o jsonpath={.spec.taints[*].key}"), "gpu");
}

#[test]
fn a_new_label_takes_key_and_value_at_once_and_refuses_a_bad_key() {
    let mut tab = Tab::at_table();
    let name = |text: &str| BenchIntent::ColumnNamed(Some(text.into()));
    let field =
        tab.send(BenchIntent::NameColumn).send(name("my tier")).work().nodes.column_naming.clone().unwrap();
    assert_eq!((&*field.text, field.error.is_some()), ("my tier", true));
    assert_eq!(
        tab.send(name("tier=gold")).cell("node4", &Column::Label("tier".into())).field.unwrap().text,
        "gold"
    );
}

#[test]
fn a_fix_that_is_run_places_the_pod_and_hands_on_the_focus() {
    let mut tab = Tab::example("pending");
    let offers = tab.apply().work().reasons.clone().unwrap().fixes.clone().unwrap().offers;
    let run = offers.into_iter().find(|offer| offer.button.label == "Run it").unwrap();
    assert!(!tab.send(run.button.intent).headline().contains("Pending"));
    assert_eq!(tab.focus, Some(Focus::Reasons));
}

const DAEMON_SET: &str = "{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: logs}, spec: {selector: {matchLabels: {a: b}}, \
    template: {metadata: {labels: {a: b}}, spec: {tolerations: [{key: own, operator: Exists}], containers: [{name: a, image: a}]}}}}";

#[test]
fn a_daemon_sets_pod_is_not_held_against_the_nodes_of_the_others() {
    let mut tab = Tab::at_table();
    tab.run("kubectl taint node node4 a=b:NoSchedule");
    let headline = tab.write(DAEMON_SET).headline();
    let (name, home) = headline.split_once(" → ").unwrap();
    let other = if home == "node1" { "node2" } else { "node1" };
    let verdict = tab.verdict(other);
    assert_eq!((verdict.passes, verdict.text), (None, Some(format!("`{name}` was made for `{home}`"))));
    assert_eq!(tab.work().glance.iter().find(|it| it.node == other).unwrap().brief, None);
    assert_eq!(tab.verdict("node4").passes, Some(false));
}

#[test]
fn a_figure_leaves_out_what_kubernetes_adds_by_itself() {
    let frame = Tab::figure(&format!("nodes: {{n1: kubernetes.io/os=linux}}\nobjects: '{DAEMON_SET}'"));
    let card = &frame.domains[0].cards[0];
    assert_eq!(Vec::from_iter(card.labels.iter().map(|it| &it.text)), ["`kubernetes.io/os=linux`"]);
    let [only] = &card.pods.shown[0].facts[..] else { panic!("{card:?}") };
    assert_says(only, "tolerates `own`");
}

#[test]
fn a_beta_label_shows_once_it_is_mentioned_or_says_something_of_its_own() {
    let key = "beta.kubernetes.io/os";
    let has_column = |tab: &Tab| tab.table().headings.iter().any(|it| it.column == Column::Label(key.into()));
    let mut tab = Tab::at_table();
    tab.run("kubectl label node node1 kubernetes.io/os=windows --overwrite");
    assert!(!has_column(tab.send(BenchIntent::Unfold(true))));
    assert!(!tab.send(BenchIntent::Arrange(Layout::Map)).map().keys.contains(&key.into()));
    tab.send(BenchIntent::Arrange(Layout::Table));
    assert!(has_column(tab.write(&pod("web", &format!("nodeSelector: {{{key}: linux}}")))));
    tab.write(&pod("web", "")).run("kubectl label node node1 kubernetes.io/os-");
    assert!(has_column(&tab));
}

/// The playground's four nodes, and forty more in the east.
fn at_long_table() -> Tab {
    let node = |number| {
        format!(
            "apiVersion: v1\nkind: Node\nmetadata: {{name: spare{number}, labels: {{zone: east}}}}\n---\n"
        )
    };
    let mut tab = Tab::at_table();
    tab.run(&format!("kubectl create -f - <<'EOF'\n{}EOF", String::from_iter((10..50).map(node))));
    tab
}

fn cordon(node: &str) -> BenchIntent {
    BenchIntent::EditNode(NodeEdit::Cordon { node: node.into(), on: true })
}

#[test]
fn a_long_table_keeps_its_order_while_nodes_are_edited() {
    let mut tab = at_long_table();
    let before = tab.node_names();
    assert_eq!(before[..2], ["node4", "node1"]);
    tab.send(cordon("node4")).edit_cell("node1", Column::Label("zone".into()), "north");
    assert_eq!(tab.node_names(), before);

    tab.edit_cell("node1", Column::Name, "zebra");
    tab.send(BenchIntent::EditNode(NodeEdit::Copy { node: "node4".into() }));
    assert_eq!(tab.node_names()[..3], ["node4", "node5", "zebra"]);

    let sort = tab.work().nodes.sort.clone().unwrap();
    assert_eq!(sort.label, "Best first");
    assert_ne!(tab.send(sort.intent).node_names()[0], "node4");
    assert_eq!(tab.work().nodes.sort.clone().unwrap().label, "Sort by name");
}

#[test]
fn an_edited_node_stays_under_the_filter_until_the_next_command() {
    let mut tab = at_long_table();
    tab.send(BenchIntent::Filter("zone=north".into())).edit_cell(
        "node3",
        Column::Label("zone".into()),
        "east",
    );
    assert_eq!(tab.node_names(), ["node3"]);
    tab.run("kubectl label node spare10 zone=north --overwrite");
    assert_eq!(tab.node_names(), ["spare10"]);
}

#[test]
fn a_cell_that_is_being_edited_is_drawn_however_far_the_table_scrolls() {
    let mut tab = at_long_table();
    tab.send(BenchIntent::EditCell { node: "node1".into(), column: Column::Cpu, typed: Some("1".into()) });
    let table = tab.send(BenchIntent::ShowRows(30, 3)).table();
    assert_eq!(Vec::from_iter(table.rows.iter().map(|row| row.index)), [1, 30, 31, 32]);
    assert_eq!(tab.cell("node1", &Column::Cpu).field.unwrap().text, "1");
}

fn remove(node: &str) -> BenchIntent {
    BenchIntent::EditNode(NodeEdit::Remove { node: node.into() })
}

#[test]
fn undo_and_redo_leave_a_long_table_in_its_order() {
    let mut tab = at_long_table();
    let before = tab.node_names();
    tab.send(cordon("node4")).send(remove("node1")).send(remove("spare10"));
    let edited = tab.node_names();
    assert_eq!(tab.send(BenchIntent::Undo).send(BenchIntent::Undo).node_names(), before);
    assert_eq!(tab.send(BenchIntent::Redo).send(BenchIntent::Redo).node_names(), edited);
}

#[test]
fn the_next_row_takes_the_place_of_a_removed_one_and_no_button_acts_on_it() {
    let mut tab = at_long_table();
    tab.send(BenchIntent::SortByName(true)).send(remove("spare30"));
    assert_eq!(tab.table().active, Some((24, "spare31".into())));
    assert_eq!(tab.work().nodes.acted_on, None);
    assert_eq!(tab.send(remove("spare49")).table().active, Some((41, "spare48".into())));
}

#[test]
fn the_buttons_act_only_on_a_node_that_is_listed() {
    let mut tab = at_long_table();
    tab.send(BenchIntent::SelectNode("spare12".into())).send(BenchIntent::Filter("spare4".into()));
    assert_eq!(tab.work().nodes.acted_on, None);
    tab.send(BenchIntent::Filter("spare12".into()));
    assert_eq!(tab.work().nodes.acted_on, Some(("spare12".into(), true)));
    assert_eq!(tab.send(BenchIntent::EditNode(NodeEdit::Add)).node_names(), ["spare12", "spare50"]);
}

#[test]
fn a_bad_amount_is_explained_once() {
    let mut tab = Tab::at_table();
    assert_eq!(tab.edit_cell("node1", Column::Cpu, "abc").last_exchange().hints.len(), 1);
}

#[test]
fn a_node_that_was_deleted_here_is_not_one_that_the_import_lacks() {
    let mut real = Tab::at_table();
    real.run("kubectl create deployment web --image=nginx --replicas=8");
    real.write(&pod("picky", "nodeSelector: {disk: tape}")).apply();
    let whole = real.run("kubectl get nodes,pods -A -o yaml");
    let part = real.run("kubectl get nodes node2 node3 node4 -o yaml; echo ---; kubectl get pods -o yaml");
    for (dump, lacks_one) in [(whole, false), (part, true)] {
        let mut tab = Tab::at_table();
        tab.import(&dump).run("kubectl delete node node2; kubectl label node node3 disk=tape");
        tab.write(&pod("new", "")).send(BenchIntent::Arrange(Layout::Table));
        for name in ["new", "picky"] {
            tab.send(BenchIntent::SelectPod(Key::pod("default", name)));
            let page = format!("{:?}", tab.work());
            assert_eq!(page.contains("may hold only some of the cluster"), lacks_one, "{name}");
        }
    }
}

#[test]
fn a_new_node_does_not_take_the_name_and_the_pods_of_a_removed_one() {
    let mut tab = Tab::at_table();
    tab.write(&pod("web", "nodeName: node4")).apply().write("").send(remove("node4"));
    tab.send(BenchIntent::EditNode(NodeEdit::Add));
    tab.send(BenchIntent::EditNode(NodeEdit::Copy { node: "node3".into() }));
    assert_eq!(tab.node_names(), ["node1", "node2", "node3", "node5", "node6"]);
}
