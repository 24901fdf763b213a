//! Commands that wait to be run. A long paste runs a slice at a time, so the page stays alive and can stop
//! it.

use std::collections::VecDeque;

use cluster::Key;
use js_sys::Date;
use kubectl::Request;
use scenario::Session;

use super::picture::most_telling;

#[derive(Default)]
pub(super) struct Script {
    waiting: VecDeque<String>,
    done: usize,
}

/// What the page should turn to after some commands.
#[derive(Default)]
pub(super) struct Sequel {
    /// By `vi` or `kubectl edit`.
    pub file: Option<String>,
    /// The most telling of the pods that the commands made.
    pub pod: Option<Key>,
}

impl Script {
    pub(super) fn add(&mut self, commands: Vec<String>) {
        self.waiting.extend(commands);
    }

    /// How many commands have run, and how many there are. `None` when none waits.
    pub(super) fn progress(&self) -> Option<(usize, usize)> {
        (!self.waiting.is_empty()).then_some((self.done, self.done + self.waiting.len()))
    }

    /// Runs commands until the deadline, in the browser's milliseconds, has passed.
    pub(super) fn run(&mut self, session: &mut Session, deadline: f64) -> Sequel {
        let before = session.cluster().clone();
        let mut sequel = Sequel::default();
        while let Some(command) = self.waiting.pop_front() {
            if let Some(Request::OpenFile(file) | Request::Edit { file, .. }) =
                &session.run(&command).outcome.request
            {
                sequel.file = Some(file.clone());
            }
            self.done = if self.waiting.is_empty() { 0 } else { self.done + 1 };
            if Date::now() > deadline {
                break;
            }
        }
        let made = session.cluster().pods().filter(|pod| before.pod(&pod.key).is_none());
        sequel.pod = most_telling(made).map(|pod| Key::clone(&pod.key));
        sequel
    }
}

/// The command that saves this file, if `kubectl edit` wrote it.
pub(super) fn save_command<'a>(session: &'a Session, name: &str) -> Option<&'a str> {
    session.steps().iter().rev().find_map(|step| match &step.outcome.request {
        Some(Request::Edit { file, save_command }) if file == name => Some(save_command.as_str()),
        _ => None,
    })
}
