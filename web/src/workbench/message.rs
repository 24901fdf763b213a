//! Everything that a pane can ask for.

use std::rc::Rc;

use cluster::Key;
use manifest::FieldPath;
use scenario::NodeEdit;
use words::Words;
use yew::Callback;

use super::Layout;
use super::presets::Preset;

pub(super) type Outbox = Callback<Message>;

#[derive(Clone)]
pub(crate) enum Message {
    /// One or more commands, as typed or pasted.
    Run(String),
    /// The command that a button stands for.
    Click(String),
    Edit(NodeEdit),
    Mend(advice::Fix),
    /// Drops the command that is running, and those that wait.
    Stop,
    Undo,
    Redo,
    /// Goes to the state after this many steps.
    GoTo(usize),

    Load(&'static Preset),

    /// Opens a file, making it if need be.
    Open(String),
    /// The open file's new text.
    Write(String),
    /// The same from the editor, with its cursor.
    Type(String, Option<usize>),
    Apply,
    Delete(String),
    /// The byte offset of the editor's cursor, while it has the focus.
    Cursor(Option<usize>),

    /// Lights up these parts of the spec of the pod that is being explained.
    Point(Vec<FieldPath>),
    /// Puts the cursor at this byte offset of the open file.
    Reveal(usize),
    SelectPod(Key),
    SelectNode(String),

    Show(Tab),
    Arrange(Layout),
    Resized,
    Speak(Rc<Words>),
    /// A long job has ended, or a script may go on.
    Resume,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tab {
    Lesson,
    Editor,
    Nodes,
    Terminal,
    Timeline,
}

impl Message {
    /// A handler that sends this message, whatever the event.
    pub(super) fn on<Event: 'static>(self, outbox: &Outbox) -> Callback<Event> {
        outbox.reform(move |_| self.clone())
    }
}
