//! Commands that wait to be run. Each runs on a copy of the session, so it can be stopped at any point and
//! change nothing, and the files can be typed in meanwhile.

use std::collections::VecDeque;

use budget::Budget;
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
    task: Task<(Session, Budget)>,
}

#[derive(Default)]
pub(super) struct Script {
    running: Option<Running>,
    /// Commands that were pasted together share a budget. The first of them comes with the length of all.
    waiting: VecDeque<(Order, Option<usize>)>,
    budget: Option<Budget>,
    done: usize,
}

impl Script {
    pub(super) fn add(&mut self, orders: impl IntoIterator<Item = Order>) {
        let orders = Vec::from_iter(orders);
        let length = |order: &Order| if let Order::Typed(command) = order { command.len() } else { 0 };
        let mut length = Some(orders.iter().map(length).sum());
        self.waiting.extend(orders.into_iter().map(|order| (order, length.take())));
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
            let (order, length) = self.waiting.pop_front()?;
            let shared = self.budget.take().filter(|_| length.is_none());
            let budget = shared.unwrap_or_else(|| session.shell().budget_for(length.unwrap_or(0)));
            self.running = Some(Running::start(order, budget, session, on_done));
        }
        let (mut after, budget) = self.running.as_ref()?.task.take()?;
        self.budget = Some(budget);
        let Running { order, before, .. } = self.running.take()?;
        self.done = if self.waiting.is_empty() { 0 } else { self.done + 1 };
        keep_typing(&before, session, &mut after);
        Some((order, after))
    }
}

impl Running {
    fn start(order: Order, mut budget: Budget, before: &Shared<Session>, on_done: &Callback<()>) -> Self {
        let command = match &order {
            Order::Typed(command) | Order::Click(command) | Order::Apply(command, _) => command.clone(),
            Order::Edit(edit) => edit.command(before.cluster()),
        };
        let (mut session, line) = (Session::clone(before), command.clone());
        let run = async move {
            session.run_within(&mut budget, &line).await;
            (session, budget)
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
pub(super) fn save_command(session: &Session, name: &str) -> Option<String> {
    session.shell().save_command(name)
}
