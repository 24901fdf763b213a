//! Commands that wait to be run. Each runs on a copy of the session, so it can be stopped at any point and
//! leave no trace, and the files can be typed in meanwhile.

use std::collections::VecDeque;

use kubectl::Request;
use scenario::{NodeEdit, Session};
use yew::Callback;

use super::shared::Shared;
use crate::task::Task;

/// A command, by what asked for it.
pub(super) enum Order {
    Typed(String),
    Click(String),
    Edit(NodeEdit),
    /// With the file, if `kubectl edit` wrote it and the command saves it.
    Apply(String, Option<String>),
}

struct Running {
    order: Order,
    command: String,
    before: Shared<Session>,
    task: Task<Session>,
}

#[derive(Default)]
pub(super) struct Script {
    running: Option<Running>,
    waiting: VecDeque<Order>,
    done: usize,
}

impl Script {
    pub(super) fn add(&mut self, orders: impl IntoIterator<Item = Order>) {
        self.waiting.extend(orders);
    }

    /// How many commands have run, and how many there are. `None` when all have.
    pub(super) fn progress(&self) -> Option<(usize, usize)> {
        let left = self.waiting.len() + usize::from(self.running.is_some());
        (left > 0).then_some((self.done, self.done + left))
    }

    pub(super) fn running(&self) -> Option<&str> {
        self.running.as_ref().map(|running| running.command.as_str())
    }

    /// The next command and the session after it, if it has ended. If not, `on_done` is called when it has.
    pub(super) fn next(
        &mut self,
        session: &Shared<Session>,
        on_done: &Callback<()>,
    ) -> Option<(Order, Session)> {
        if self.running.is_none() {
            self.running = Some(Running::start(self.waiting.pop_front()?, session, on_done));
        }
        let mut after = self.running.as_ref()?.task.take()?;
        let Running { order, before, .. } = self.running.take()?;
        self.done = if self.waiting.is_empty() { 0 } else { self.done + 1 };
        keep_typing(&before, session, &mut after);
        Some((order, after))
    }
}

impl Running {
    fn start(order: Order, before: &Shared<Session>, on_done: &Callback<()>) -> Self {
        let command = match &order {
            Order::Typed(command) | Order::Click(command) | Order::Apply(command, _) => command.clone(),
            Order::Edit(edit) => edit.command(before.cluster()),
        };
        let (mut session, line) = (Session::clone(before), command.clone());
        let run = async move {
            session.run_pausing(&line).await;
            session
        };
        Self { order, command, before: before.clone(), task: Task::start(run, on_done.clone()) }
    }
}

/// What was done to the files while a command ran outlasts it.
fn keep_typing(before: &Session, now: &Session, after: &mut Session) {
    for (name, text) in now.files().iter().filter(|(name, text)| before.files().get(*name) != Some(text)) {
        after.write_file(name, text);
    }
    for name in before.files().keys().filter(|name| !now.files().contains_key(*name)) {
        after.remove_file(name);
    }
}

/// The command that saves this file, if `kubectl edit` wrote it.
pub(super) fn save_command<'a>(session: &'a Session, name: &str) -> Option<&'a str> {
    session.steps().iter().rev().find_map(|step| match &step.outcome.request {
        Some(Request::Edit { file, save_command }) if file == name => Some(save_command.as_str()),
        _ => None,
    })
}
