//! What a user does in a tab.

use workbench::view::{DialogView, ShareSubject, ShareView};
use workbench::{
    BenchIntent, Column, DialogIntent, DialogKind, FilePurpose, Incoming, Intent, Route, WorkIntent,
};

use crate::browser::Tab;

impl Tab {
    /// The playground of a new browser, with this example chosen.
    pub(crate) fn example(id: &str) -> Self {
        let mut tab = Self::at("playground");
        tab.send(WorkIntent::LoadExample(id.into()));
        tab
    }

    pub(crate) fn go(&mut self, route: &str) -> &mut Self {
        self.send(Intent::Navigate(Route::parse(route)))
    }

    /// Puts this text in the open file.
    pub(crate) fn write(&mut self, text: &str) -> &mut Self {
        self.send(self.typing(text))
    }

    pub(crate) fn typing(&self, text: &str) -> BenchIntent {
        BenchIntent::Type { file: self.editor().file.clone(), text: text.into(), cursor: None }
    }

    #[track_caller]
    pub(crate) fn change(&mut self, old: &str, new: &str) -> &mut Self {
        let text = self.text();
        crate::assert_says(&text, old);
        self.write(&text.replace(old, new))
    }

    pub(crate) fn new_file(&mut self, name: &str) -> &mut Self {
        self.send(BenchIntent::NameFile { rename: false }).send(BenchIntent::FileNamed(Some(name.into())))
    }

    pub(crate) fn apply(&mut self) -> &mut Self {
        self.send(BenchIntent::Apply)
    }

    /// Types or pastes at the prompt, and gives what the last command printed.
    pub(crate) fn run(&mut self, commands: &str) -> String {
        if self.work().console.is_none() {
            self.send(Intent::ShowEverything(true));
        }
        self.send(BenchIntent::Run(commands.into()));
        self.last_exchange().output.iter().map(|(_, text)| text.as_str()).collect()
    }

    pub(crate) fn edit_cell(&mut self, node: &str, column: Column, text: &str) -> &mut Self {
        self.send(BenchIntent::EditCell { node: node.into(), column: column.clone(), typed: None });
        self.send(BenchIntent::CellEdited { node: node.into(), column, text: Some(text.into()) })
    }

    pub(crate) fn open_dialog(&mut self, kind: DialogKind) -> &mut Self {
        self.send(DialogIntent::Open(kind))
    }

    pub(crate) fn drop_file(&mut self, text: &str) -> &mut Self {
        let file = Incoming { name: "dropped".into(), text: Ok(text.into()) };
        self.send(Intent::Files(FilePurpose::Any, vec![file]))
    }

    pub(crate) fn import(&mut self, text: &str) -> &mut Self {
        self.drop_file(text).send(DialogIntent::Import);
        assert_eq!(self.view().dialog, None, "the import was refused");
        self
    }

    pub(crate) fn export(&mut self, button: impl Into<Intent>) -> String {
        self.open_dialog(DialogKind::Export).send(button).send(DialogIntent::Close);
        self.downloads.pop().unwrap()
    }

    pub(crate) fn share(&mut self, with_history: bool) -> ShareView {
        self.open_dialog(DialogKind::Share).send(DialogIntent::ShareSubject(ShareSubject::Scenario));
        self.send(DialogIntent::IncludeHistory(with_history));
        let DialogView::Share(share) = self.dialog() else { panic!("Share is not open") };
        self.send(DialogIntent::Close);
        *share
    }

    /// The route of a link to what is on screen.
    pub(crate) fn link(&mut self) -> String {
        route_of(&self.share(false))
    }

    /// Opens the latest version that was kept for this reason.
    #[track_caller]
    pub(crate) fn open_version(&mut self, why: &str) -> &mut Self {
        let versions = self.versions();
        let found = versions.iter().find(|version| version.why.contains(why));
        self.send(WorkIntent::OpenVersion(found.unwrap_or_else(|| panic!("{versions:#?}")).key.clone()))
    }
}

pub(crate) fn route_of(share: &ShareView) -> String {
    share.snippets.as_ref().unwrap().link.split_once('#').unwrap().1.into()
}
