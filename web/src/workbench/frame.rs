//! Lays out the panes for the room that there is.

use std::rc::Rc;

use words::Words;
use yew::prelude::*;

use super::clock::clock;
use super::controls::choice;
use super::editor::Editor;
use super::message::{Message, Tab};
use super::nodes::Nodes;
use super::picture::{Mentions, Picture};
use super::scene::Scene;
use super::shared::Shared;
use super::state::Workbench;
use super::terminal::{Echo, Terminal};
use super::timeline::Timeline;
use super::toolbar::{PresetPicker, Tools};
use super::why::Why;
use super::{Editing, WorkbenchProps, verdict};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Every pane at once.
    Columns,
    /// The lesson, and beside it the other panes as tabs.
    Beside,
    Tabs,
}

impl Shape {
    pub(super) fn fitting(props: &WorkbenchProps) -> Self {
        match (gloo::utils::document_element().client_width(), props.side.is_some()) {
            (1200.., _) | (900.., false) => Self::Columns,
            (680.., true) => Self::Beside,
            _ => Self::Tabs,
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::Columns => "columns",
            Self::Beside => "beside",
            Self::Tabs => "tabs",
        }
    }
}

pub(super) struct Frame<'a> {
    pub props: &'a WorkbenchProps,
    pub state: &'a Workbench,
    pub words: Rc<Words>,
}

impl Frame<'_> {
    pub(super) fn html(&self) -> Html {
        let Self { props, state, words } = self;
        let (shape, scene) = (state.view.shape, self.scene());
        let class = classes!(
            "workbench",
            shape.class(),
            props.side.as_ref().map(|_| "with-side"),
            props.panes.compact.then_some("compact")
        );
        let working = self.shows(Tab::Editor) || self.shows(Tab::Terminal);
        let side = props.side.clone().map(|side| {
            html! {
                <section class="pane side" tabindex="0" aria-label={words.say("workbench-lesson")}
                    hidden={shape == Shape::Tabs && !self.shows(Tab::Lesson)}>{ side }</section>
            }
        });
        html! {
            <div {class}>
                { side }
                { self.bar() }
                <div class="work" hidden={!working}>{ self.editor(&scene) }{ self.console() }</div>
                <div class={classes!("view", scene.stale.then_some("stale"))}
                    hidden={!self.shows(Tab::Nodes)}>
                    <Nodes scene={scene.clone()} layout={state.view.layout} echo={self.echo()}
                        invitation={self.invitation()}/>
                    if !self.concealed() {
                        <Why scene={scene.clone()} session={state.session.clone()}
                            file={state.view.file.clone()}
                            offers_fixes={props.side.is_none() && state.view.editing == Editing::Editable}/>
                    }
                </div>
                if shape != Shape::Columns {
                    <div class="workbench-foot">
                        { working.then(|| verdict::glance(words, &scene)).flatten() }
                        { props.status.clone() }
                    </div>
                }
            </div>
        }
    }

    /// Whether a prediction is still open, so that nothing may give its answer away.
    fn concealed(&self) -> bool {
        self.props.picks.as_ref().is_some_and(|picks| !picks.revealed)
    }

    fn scene(&self) -> Scene {
        let Self { props, state, .. } = self;
        let mut scene = Scene {
            picture: state.previewer.picture.clone(),
            explanation: state.explanation.clone(),
            node: None,
            linked: state.linked_nodes.clone(),
            stale: state.previewer.reading.broken,
            editable: props.panes.nodes_editable,
            picks: props.picks.clone(),
            outbox: state.outbox.clone(),
        };
        if self.concealed() {
            let mut picture = Picture::plain(state.session.cluster().clone(), Some(&scene.picture));
            picture.mentions = Mentions::clone(scene.mentions());
            (scene.picture, scene.explanation, scene.linked) =
                (Shared::new(picture), None, Shared::new([].into()));
        }
        let selected = state.view.node.clone().filter(|node| scene.snapshot().node(node).is_some());
        scene.node = selected.or_else(|| scene.explanation.as_ref()?.most_telling_node());
        scene
    }

    fn tabs(&self) -> impl Iterator<Item = (Tab, &'static str)> {
        let view = &self.state.view;
        let tabs = [
            (Tab::Lesson, "workbench-lesson", self.props.side.is_some() && view.shape == Shape::Tabs),
            (Tab::Editor, "workbench-editor", view.editing != Editing::Hidden),
            (Tab::Nodes, "workbench-nodes", true),
            (Tab::Terminal, "workbench-terminal", self.props.panes.terminal),
        ];
        tabs.into_iter().filter(|&(.., offered)| offered).map(|(tab, name, _)| (tab, name))
    }

    fn shows(&self, tab: Tab) -> bool {
        let view = &self.state.view;
        let offered = |wanted| self.tabs().any(|(tab, _)| tab == wanted);
        let current = if offered(view.tab) { Some(view.tab) } else { self.tabs().next().map(|(tab, _)| tab) };
        offered(tab) && (view.shape == Shape::Columns || current == Some(tab))
    }

    fn bar(&self) -> Html {
        let Self { props, state, words } = self;
        let (session, outbox) = (&state.session, &state.outbox);
        let tab = |(tab, name)| choice(words.say(name), self.shows(tab), Message::Show(tab).on(outbox));
        html! {
            <div class="workbench-bar">
                if state.view.shape != Shape::Columns {
                    <div class="segments" role="group" aria-label={words.say("workbench-panes")}>
                        { for self.tabs().map(tab) }
                    </div>
                }
                if props.panes.presets {
                    <PresetPicker current={state.preset.map(|preset| preset.id)} {outbox}
                        untouched={state.preset.is_some_and(|preset| preset.is_all_of(session))}/>
                }
                { props.toolbar.clone() }
                { self.progress() }
                <Tools {session} given={props.given}
                    history={props.panes.terminal || props.panes.nodes_editable} {outbox}/>
            </div>
        }
    }

    fn progress(&self) -> Option<Html> {
        let Self { state, words, .. } = self;
        let commands = state.script.progress();
        if commands.is_none() && !state.previewer.is_busy() {
            return None;
        }
        let (done, total) = commands.filter(|&(_, total)| total > 1).unzip();
        Some(html! {
            <div class="busy">
                <progress aria-label={words.say("workbench-working")}
                    value={done.map(|done| done.to_string())} max={total.map(|total| total.to_string())}/>
                if commands.is_some() {
                    <button class="button small" onclick={Message::Stop.on(&state.outbox)}>
                        { words.say("workbench-stop") }
                    </button>
                }
            </div>
        })
    }

    fn editor(&self, scene: &Scene) -> Option<Html> {
        let Self { props, state, .. } = self;
        let view = &state.view;
        let explanation = scene.explanation.clone().filter(|_| !scene.stale);
        let spans = explanation
            .iter()
            .flat_map(|explanation| view.pointed.iter().filter_map(|path| explanation.span(path)));
        let doubts = explanation.iter().flat_map(|explanation| {
            let doubt = |warning: &advice::Warning| {
                Some((explanation.span(&warning.path)?, self.words.warning(warning)))
            };
            explanation.warnings.iter().filter_map(doubt)
        });
        let doubts: Vec<_> = doubts.collect();
        (view.editing != Editing::Hidden).then(|| {
            html! {
                <Editor session={state.session.clone()} file={view.file.clone()}
                    reading={state.previewer.reading.clone()} linked={spans.collect::<Vec<_>>()}
                    summons={view.summons.clone()} visible={self.shows(Tab::Editor)}
                    read_only={view.editing == Editing::ReadOnly} apply={props.panes.apply}
                    manage={props.panes.terminal} {doubts} needs_replace={scene.picture.needs_replace}
                    outbox={&state.outbox}/>
            }
        })
    }

    fn console(&self) -> Option<Html> {
        let Self { props, state, words } = self;
        let (session, outbox, timeline) = (&state.session, &state.outbox, state.view.timeline);
        let tab = |tab, name, pressed| choice(words.say(name), pressed, Message::Show(tab).on(outbox));
        let leading = (props.panes.opens == Tab::Terminal).then_some("leading");
        props.panes.terminal.then(|| {
            html! {
                <section class={classes!("pane", "console", leading)}
                    aria-label={words.say("workbench-terminal")} hidden={!self.shows(Tab::Terminal)}>
                    <div class="pane-head">
                        <div class="pane-tabs">
                            { tab(Tab::Terminal, "workbench-terminal", !timeline) }
                            { tab(Tab::Timeline, "workbench-timeline", timeline) }
                        </div>
                        { clock(words, session.cluster(), outbox) }
                    </div>
                    <Terminal {session} running={state.script.running().map(String::from)}
                        visible={!timeline && self.shows(Tab::Terminal)} {outbox}/>
                    if timeline {
                        <Timeline {session} given={props.given} {outbox}/>
                    }
                </section>
            }
        })
    }

    /// A click's command is shown among the nodes if it failed, or if the terminal is out of sight.
    fn echo(&self) -> Option<Echo> {
        let step = self.state.view.echo.clone()?;
        (step.outcome.status != 0 || !self.shows(Tab::Terminal)).then_some(Echo(step))
    }

    /// What a preset suggests trying, until something has been tried.
    fn invitation(&self) -> Option<String> {
        let preset = self.state.preset.filter(|preset| preset.is_all_of(&self.state.session))?;
        self.words.sentence(&preset.text_id(), &[]).hint
    }
}
