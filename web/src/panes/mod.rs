//! The panes of a place, laid out for the room that there is.

mod cheat_sheet;
mod editor;
mod field;
mod lesson;
mod map;
mod nodes;
mod reasons;
mod steps;
mod table;
mod terminal;
mod toolbar;
mod verdict;

use std::rc::Rc;

use gloo::events::EventListener;
pub(crate) use lesson::trail;
use workbench::view::{Showing, WorkView};
use workbench::{BenchIntent, Tab};
use yew::prelude::*;

use crate::controls::{choice, optional};
use crate::language::use_words;
use crate::model::use_model;
use editor::Editor;
use lesson::{Lesson, Status};
use nodes::Nodes;
use reasons::Reasons;
use terminal::Console;
use toolbar::Toolbar;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// Every pane at once.
    Columns,
    /// The lesson, and beside it the other panes as tabs.
    Beside,
    Tabs,
}

impl Shape {
    fn fitting(has_lesson: bool) -> Self {
        match (gloo::utils::document_element().client_width(), has_lesson) {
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

    /// Each with the id of its name, and the one in front.
    fn tabs(self, work: &WorkView) -> (Vec<(Tab, &'static str)>, Tab) {
        let tabs = [
            (Tab::Lesson, "workbench-lesson", work.lesson.is_some() && self == Self::Tabs),
            (Tab::Editor, "workbench-editor", work.editor.is_some()),
            (Tab::Nodes, "workbench-nodes", true),
            (Tab::Terminal, "workbench-terminal", work.console.is_some()),
        ];
        let tabs: Vec<_> =
            tabs.into_iter().filter(|&(.., offered)| offered).map(|(tab, name, _)| (tab, name)).collect();
        let mut wanted = work.tab.into_iter().chain([Tab::Lesson, work.opens]);
        let front = wanted.find(|wanted| tabs.iter().any(|(tab, _)| tab == wanted)).unwrap_or(Tab::Nodes);
        (tabs, front)
    }
}

#[hook]
fn use_shape(has_lesson: bool) -> Shape {
    let shape = use_state_eq(|| Shape::fitting(has_lesson));
    let setter = shape.setter();
    use_effect_with(has_lesson, |&has_lesson| {
        let listener = EventListener::new(&gloo::utils::window(), "resize", move |_| {
            setter.set(Shape::fitting(has_lesson))
        });
        move || drop(listener)
    });
    *shape
}

#[derive(Properties, PartialEq)]
pub(crate) struct WorkbenchProps {
    pub work: Rc<WorkView>,
    /// A fixed height, for a frame that takes its size from its content.
    pub compact: bool,
}

#[component]
pub(crate) fn Workbench(WorkbenchProps { work, compact }: &WorkbenchProps) -> Html {
    let (words, model, shape) = (use_words(), use_model(), use_shape(work.lesson.is_some()));
    let (tabs, front) = shape.tabs(work);
    let shows =
        |wanted| tabs.iter().any(|(tab, _)| *tab == wanted) && (shape == Shape::Columns || front == wanted);
    let (working, stale) =
        (shows(Tab::Editor) || shows(Tab::Terminal), matches!(work.nodes.showing, Showing::Stale(_)));
    let tab =
        |&(tab, name): &(Tab, &str)| choice(words.say(name), tab == front, model.on(BenchIntent::Show(tab)));
    let status = work.lesson.as_ref().map(|lesson| html!(<Status {lesson}/>));
    html! {
        <div class={classes!("workbench", shape.class(), work.lesson.as_ref().map(|_| "with-side"), compact.then_some("compact"))}>
            if let Some(lesson) = &work.lesson {
                <section class="pane side" tabindex="0" aria-label={words.say("workbench-lesson")}
                    hidden={shape == Shape::Tabs && front != Tab::Lesson}>
                    <Lesson {lesson} title={(!compact).then(|| work.title.clone())}/>
                </section>
            }
            <div class="workbench-bar">
                if shape != Shape::Columns {
                    <div class="segments" role="group" aria-label={words.say("workbench-panes")}>{ for tabs.iter().map(tab) }</div>
                }
                <Toolbar bar={work.bar.clone()}>{ status.clone() }</Toolbar>
            </div>
            <div class="work" hidden={!working}>
                if let Some(editor) = &work.editor {
                    <Editor {editor} visible={shows(Tab::Editor)}/>
                }
                if let Some(console) = &work.console {
                    <Console {console} visible={shows(Tab::Terminal)} leading={work.opens == Tab::Terminal}/>
                }
            </div>
            <div class={classes!("view", stale.then_some("stale"))} hidden={!shows(Tab::Nodes)}>
                <Nodes nodes={&work.nodes} terminal_in_sight={shows(Tab::Terminal)}/>
                if let Some(reasons) = &work.reasons {
                    <Reasons {reasons}/>
                }
            </div>
            if shape != Shape::Columns {
                <div class="workbench-foot">
                    { working.then(|| verdict::glance(&words, &model, work)).flatten() }
                    { optional(status) }
                </div>
            }
        </div>
    }
}
