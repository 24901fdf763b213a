//! The panes of a place, laid out for the room that there is.

mod cheat_sheet;
mod editor;
mod exam;
mod field;
mod history_keys;
mod lesson;
mod map;
pub(crate) mod message;
mod nodes;
mod reasons;
mod report;
mod scheduler;
mod splitter;
mod steps;
mod table;
mod terminal;
mod toolbar;
mod verdict;
mod what_if;

use std::rc::Rc;

pub(crate) use exam::{ExamBench, exam_clock, task_state};
use gloo::events::EventListener;
pub(crate) use lesson::{check, failure, trail_links};
pub(crate) use what_if::WhatIf;
use workbench::view::{Glossary, Showing, WorkView};
use workbench::{BenchIntent, Tab};
use yew::prelude::*;

use crate::controls::{choice, optional};
use crate::language::use_words;
use crate::model::use_model;
pub(crate) use editor::Editor;
use lesson::{Actions, GoalPane, Lesson};
use nodes::Nodes;
use reasons::Reasons;
use splitter::{Border, Splitter};
use terminal::Console;
use toolbar::Toolbar;

/// As a context: the shape to draw, where there is no window to measure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Every pane at once.
    Columns,
    /// The lesson, and beside it the other panes as tabs.
    Beside,
    Tabs,
}

/// As a context: the panes have only this part of a window that is at least so wide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct ShareOfWidth {
    pub percent: i32,
    pub from_pixels: i32,
}

impl Shape {
    fn fitting(has_lesson: bool, share: Option<ShareOfWidth>) -> Self {
        let whole = gloo::utils::document_element().client_width();
        let percent = share.filter(|share| whole >= share.from_pixels).map_or(100, |share| share.percent);
        match (whole * percent / 100, has_lesson) {
            (1200.., _) | (900.., false) => Self::Columns,
            (680.., true) => Self::Beside,
            _ => Self::Tabs,
        }
    }

    pub(crate) fn class(self) -> &'static str {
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
    let (share, given) = (use_context::<ShareOfWidth>(), use_context::<Shape>());
    let shape = use_state_eq(|| given.unwrap_or_else(|| Shape::fitting(has_lesson, share)));
    let setter = shape.setter();
    use_effect_with(has_lesson, move |&has_lesson| {
        let listener = EventListener::new(&gloo::utils::window(), "resize", move |_| {
            setter.set(Shape::fitting(has_lesson, share))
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
    let splitter = |border: Border| html!(<Splitter key={border as u8} {border}/>);
    let (has_lesson, in_columns) = (work.lesson.is_some(), shape == Shape::Columns);
    let kind = classes!(shape.class(), has_lesson.then_some("with-side"), compact.then_some("compact"));
    html! {
        <div class={classes!("workbench", kind)}>
            { optional(side(work, shape, shape != Shape::Tabs || front == Tab::Lesson, *compact)) }
            if has_lesson && shape != Shape::Tabs {
                { splitter(if in_columns { Border::LessonWidth } else { Border::LessonWidthBesideTabs }) }
            }
            <div class="workbench-bar">
                if !in_columns {
                    <div class="segments" role="group" aria-label={words.say("workbench-panes")}>{ for tabs.iter().map(tab) }</div>
                }
                <Toolbar bar={work.bar.clone()}/>
            </div>
            <div class="work" hidden={!working}>
                if let Some(editor) = &work.editor {
                    <Editor {editor} visible={shows(Tab::Editor)}/>
                }
                if shows(Tab::Editor) && shows(Tab::Terminal) {
                    { splitter(Border::EditorHeight) }
                }
                if let Some(console) = &work.console {
                    <Console {console} visible={shows(Tab::Terminal)} leading={work.opens == Tab::Terminal}/>
                }
            </div>
            if in_columns && working {
                { splitter(if has_lesson { Border::WorkWidthBesideLesson } else { Border::WorkWidth }) }
            }
            <div class={classes!("view", stale.then_some("stale"))} hidden={!shows(Tab::Nodes)}>
                <Nodes nodes={&work.nodes} terminal_in_sight={shows(Tab::Terminal)}/>
                if in_columns && work.reasons.is_some() {
                    { splitter(Border::NodesHeight) }
                }
                if let Some(reasons) = &work.reasons {
                    <Reasons {reasons}/>
                }
            </div>
            { optional((!in_columns && working).then(|| verdict::glance(&words, &model, work)).flatten()) }
        </div>
    }
}

/// The lesson and the goal. The buttons go under the goal where that is under the lesson, and else under the lesson.
fn side(work: &WorkView, shape: Shape, shows_lesson: bool, compact: bool) -> Option<Html> {
    let (lesson, in_columns) = (work.lesson.as_ref()?, shape == Shape::Columns);
    let actions = html!(<Actions {lesson} is_pared_down={work.bar.is_pared_down}/>);
    Some(html! {
        <div class="side">
            <ContextProvider<Rc<Glossary>> context={&lesson.glossary}>
                <Lesson {lesson} title={(!compact).then(|| work.title.clone())} visible={shows_lesson}>
                    if !in_columns { { actions.clone() } }
                </Lesson>
                <GoalPane {lesson} leads_on={!shows_lesson}>
                    if in_columns { { actions } }
                </GoalPane>
            </ContextProvider<Rc<Glossary>>>
        </div>
    })
}
