//! One learner's go at one exercise: what they have done, its grade, and what each button does to it.

use std::rc::Rc;
use std::sync::Arc;

use grader::{Answer, Exercise, Grade, Kind, Pick};
use kubectl::Outcome;
use scenario::{Scenario, Session, StartError};
use words::Words;
use yew::prelude::*;

use crate::desk::{Desk, Work};
use crate::workbench::{Editing, Layout, Panes, Picks, Tab};

#[derive(Clone)]
pub(super) struct Attempt {
    pub exercise: Arc<Exercise>,
    pub original: Rc<Session>,
    pub desk: Desk,
    pub work: Work,
    pub grade: Option<Rc<Grade>>,
    pub words: Rc<Words>,
}

pub(super) fn answer(exercise: &Exercise, work: &Work) -> Option<Answer> {
    match exercise.kind {
        Kind::Predict => work.revealed.then(|| Answer::Nodes(work.picks.clone())),
        _ => Some(exercise.answer(&work.session)),
    }
}

impl Attempt {
    pub(super) fn passed(&self) -> bool {
        self.grade.as_ref().is_some_and(|grade| grade.passed)
    }

    /// The grade, once the learner has done something: nobody is told off for the starter.
    pub(super) fn feedback(&self) -> Option<&Grade> {
        let begun =
            answer(&self.exercise, &self.work) != answer(&self.exercise, &Work::new(self.original.clone()));
        self.grade.as_deref().filter(|_| begun)
    }

    pub(super) fn text(&self, text: &grader::Text) -> String {
        text.get(self.words.language().tag()).to_owned()
    }

    pub(super) fn on<T: 'static>(&self, act: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let attempt = self.clone();
        Callback::from(move |input| act(&attempt, input))
    }

    pub(super) fn panes(&self, compact: bool) -> Panes {
        let kind = self.exercise.kind;
        // Once a prediction is in, everything is free to be changed, to see what would happen.
        let predicting = kind == Kind::Predict && !self.work.revealed;
        let editor = match predicting || kind == Kind::Cluster {
            true if self.work.session.files().is_empty() => Editing::Hidden,
            true => Editing::ReadOnly,
            false => Editing::Editable,
        };
        let on_the_map = match self.exercise.pick() {
            Some(pick) => pick == Pick::Running && self.work.revealed,
            None => self.exercise.is_about_neighbours(),
        };
        Panes {
            editor,
            terminal: !predicting,
            view: if on_the_map { Layout::Map } else { Layout::Table },
            opens: match kind {
                Kind::Terminal => Tab::Terminal,
                Kind::Cluster => Tab::Nodes,
                Kind::Write | Kind::Fix | Kind::Predict => Tab::Editor,
            },
            compact,
            apply: editor == Editing::Editable,
            nodes_editable: !predicting,
            presets: false,
        }
    }

    pub(super) fn picks(&self) -> Option<Picks> {
        self.exercise.pick().map(|pick| Picks {
            selected: self.work.picks.clone(),
            multiple: pick != Pick::Winner,
            on_change: self.desk.on(|desk, picks| desk.change(|work| work.picks = picks)),
            revealed: self.work.revealed,
        })
    }

    /// Hands in a prediction, and plays out what the question describes.
    pub(super) fn reveal(&self, picks: Vec<String>) {
        let session = self.solved();
        self.desk.change(|work| (work.picks, work.revealed, work.session) = (picks, true, session));
    }

    pub(super) fn predict_again(&self) {
        self.desk.change(|work| *work = Work { hints: work.hints, ..Work::new(self.original.clone()) });
    }

    pub(super) fn use_solution(&self) {
        match self.exercise.read_answer(&self.exercise.solution) {
            Answer::Nodes(picks) => self.reveal(picks),
            _ => self.desk.replace(self.solved()),
        }
    }

    /// A solution that asks for too much leaves the start as it is, and a line that says so.
    fn solved(&self) -> Rc<Session> {
        let solved = self.exercise.open_solved().unwrap_or_else(|error| {
            let mut start = Session::clone(&self.original);
            if let StartError::OverBudget(exceeded) = error {
                start.note_stopped(self.exercise.solution.trim(), Outcome::over_budget(exceeded));
            }
            start
        });
        solved.into()
    }

    /// Shows another cluster under the same files. The learner's own waits until they go back to it.
    pub(super) fn show_counterexample(&self, start: &str) {
        let files = self.work.session.files().clone();
        if let Ok(session) = Session::open(Scenario { start: start.to_owned(), files, ..Scenario::default() })
        {
            self.desk.change(|work| {
                let own = std::mem::replace(&mut work.session, session.into());
                work.set_aside.get_or_insert(own);
            });
        }
    }

    pub(super) fn leave_counterexample(&self) {
        self.desk.change(|work| {
            let Some(mut own) = work.set_aside.take().map(Rc::unwrap_or_clone) else { return };
            for (name, text) in work.session.files() {
                own.write_file(name, text);
            }
            work.session = own.into();
        });
    }
}
