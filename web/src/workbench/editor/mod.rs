//! The editor's pane: CodeMirror, kept in step with the open file and with what was found in it.

mod bridge;
pub(super) mod offsets;
mod problems;
mod tabs;

use std::cell::RefCell;
use std::rc::Rc;

use manifest::{Span, Vocabulary};
use scenario::Session;
use serde_json::json;
use words::Sentence;
use yew::prelude::*;

use super::message::Outbox;
use super::previewer::{Reading, same_cluster};
use super::shared::Shared;
use crate::language::use_words;
use bridge::Bridge;
use problems::Finding;
use tabs::FileTabs;

const KEYS_ID: &str = "editor-keys";

#[derive(Properties, PartialEq, Clone)]
pub(super) struct EditorProps {
    pub session: Shared<Session>,
    pub file: String,
    /// On a large cluster this may lag behind the file.
    pub reading: Shared<Reading>,
    /// Valid rules that are probably mistakes. They are underlined here, and listed among the reasons.
    pub doubts: Vec<(Span, Sentence)>,
    pub linked: Vec<Span>,
    /// Each new value takes the focus, and with an offset moves the cursor.
    pub summons: Option<Shared<Option<usize>>>,
    pub visible: bool,
    pub read_only: bool,
    pub apply: bool,
    pub needs_replace: bool,
    /// Whether files can be made and deleted.
    pub manage: bool,
    pub outbox: Outbox,
}

impl EditorProps {
    fn text(&self) -> &str {
        self.session.files().get(&self.file).map_or("", String::as_str)
    }
}

#[component]
pub(super) fn Editor(props: &EditorProps) -> Html {
    let words = use_words();
    let host = use_node_ref();
    let bridge = use_bridge(&host, props);
    let findings = use_memo((words.clone(), props.reading.clone()), |(words, reading)| {
        problems::findings(words, reading)
    });
    let current = props.reading.text == props.text();
    let with_bridge = |act: fn(&Bridge, &EditorProps)| {
        let (bridge, props) = (bridge.clone(), props.clone());
        move || bridge.borrow().iter().for_each(|bridge| act(bridge, &props))
    };

    use_effect_with((props.file.clone(), props.read_only, words.clone()), {
        let (bridge, props) = (bridge.clone(), props.clone());
        move |(file, read_only, words)| {
            let label = words.say_with("workbench-editor-of", &[("file", file.into())]);
            let phrases = json!({ "Completions": words.say("workbench-completions") });
            let settings =
                json!({ "readOnly": read_only, "label": label, "describedBy": KEYS_ID, "phrases": phrases });
            bridge.borrow().iter().for_each(|bridge| bridge.show(file, props.text(), &settings));
        }
    });
    let set_text = with_bridge(|bridge, props| bridge.set_text(props.text()));
    use_effect_with(props.session.clone(), move |_| set_text());
    use_effect_with((words.clone(), props.reading.clone(), props.doubts.clone(), props.read_only), {
        let (bridge, findings) = (bridge.clone(), findings.clone());
        move |(_, reading, doubts, read_only)| {
            let doubts = doubts
                .iter()
                .map(|(span, sentence)| Finding::doubt(&reading.text, *span, sentence.clone()).mark(false));
            let marks = findings.iter().map(|finding| finding.mark(!read_only)).chain(doubts);
            if let Some(bridge) = bridge.borrow().as_ref().filter(|_| current) {
                bridge.underline(&reading.text, marks);
            }
        }
    });
    let link = with_bridge(|bridge, props| bridge.link(props.text(), &props.linked));
    use_effect_with(props.linked.clone(), move |_| link());
    let focus = with_bridge(|bridge, props| {
        props.summons.iter().for_each(|offset| bridge.focus(props.text(), **offset))
    });
    use_effect_with(props.summons.clone(), move |_| focus());

    let mendable = (current && !props.read_only).then(|| props.text());
    html! {
        <section class={classes!("pane", "editor", props.session.files().is_empty().then_some("blank"))}
            aria-label={words.say("workbench-editor")} hidden={!props.visible}>
            <FileTabs ..props.clone()/>
            <div ref={host} class="editor-host" lang="en"/>
            <p id={KEYS_ID} hidden=true>{ words.say("workbench-editor-keys") }</p>
            if !findings.is_empty() {
                <ul class="problems" aria-label={words.say("workbench-problems")}>
                    { for findings.iter().map(|finding| finding.html(&words, mendable, &props.outbox)) }
                </ul>
            }
        </section>
    }
}

/// CodeMirror, for as long as the component lives. Its completions come from the cluster of the moment.
#[hook]
fn use_bridge(host: &NodeRef, props: &EditorProps) -> Rc<RefCell<Option<Bridge>>> {
    let bridge = use_mut_ref(|| None);
    let known = use_mut_ref(|| (props.session.clone(), None));
    if !same_cluster(&known.borrow().0, &props.session) {
        known.replace((props.session.clone(), None));
    }
    use_effect_with((host.clone(), props.outbox.clone()), {
        let bridge = bridge.clone();
        move |(host, outbox)| {
            let complete = move |(text, offset): (String, usize)| {
                let (session, known) = &mut *known.borrow_mut();
                manifest::complete(&text, offset, known.get_or_insert_with(|| vocabulary(session)))
            };
            bridge.replace(host.cast().map(|host| Bridge::new(&host, outbox.clone(), complete.into())));
            move || drop(bridge.take())
        }
    });
    bridge
}

fn vocabulary(session: &Session) -> Vocabulary {
    let cluster = session.cluster();
    let names = |kind| cluster.keys(kind, None).into_iter().map(|key| key.name.clone());
    let mut known = Vocabulary::default();
    cluster.snapshot().nodes().iter().for_each(|info| known.add_node(&info.node));
    cluster.pods().for_each(|pod| known.add_pod(&pod.pod));
    known.priority_classes.extend(names("PriorityClass"));
    known.namespaces.extend(names("Namespace"));
    known
}
