//! Carrying out what the model asks for.

use gloo::utils::document;
use wasm_bindgen_futures::spawn_local;
use workbench::{Effect, Focus, Intent, StorageIntent};

use crate::browser::storage::Storage;
use crate::browser::{address, database, files};
use crate::hosting::{frame, loader, new_tab, scrolling};
use crate::model::Model;

pub(crate) fn carry_out(effect: Effect, model: &Model) {
    match effect {
        Effect::Write { receipt, write } => {
            let written = database::write(write);
            answer(model, async move { StorageIntent::Written { receipt, outcome: written.await }.into() });
        }
        Effect::WriteLocal { key, value: None, .. } => Storage::Local.remove(&key),
        Effect::WriteLocal { receipt, key, value: Some(value) } => {
            let outcome = Storage::Local.set(&key, &value);
            receipt
                .into_iter()
                .for_each(|receipt| model.send(StorageIntent::WrittenLocally { receipt, outcome }));
        }
        Effect::ReadTexts(digests) => {
            let texts = database::read_texts(digests);
            answer(model, async { StorageIntent::Texts(texts.await).into() });
        }
        Effect::HandOverTabState(state) => _ = Storage::Tab.set(model.tab_key(), &state),
        Effect::NameCourse { course, route, was_a_link } => {
            address::name_course(course.as_deref(), &route, was_a_link)
        }
        Effect::FetchCourse(url) => {
            answer(model, async move { Intent::CourseFetched(files::fetch_text(&url).await) })
        }
        Effect::FetchContent(name) => match loader::piece_at_hand(&name) {
            // Within this turn, so that nothing is drawn without it.
            Some(text) => model.send(Intent::ContentFetched(name, Some(text.into()))),
            None => answer(model, async move {
                let text = loader::fetch_piece(&name).await;
                Intent::ContentFetched(name, text)
            }),
        },
        Effect::Go(route) => address::go(&route),
        Effect::CorrectAddress(route) => address::correct(&route),
        Effect::Download { name, media_type, text } => files::download_text(&name, media_type, &text),
        Effect::Focus(target) => _ = model.swap_focus_request(Some(target)),
        Effect::TellReady(exercise) => frame::tell_ready(exercise.as_deref()),
        Effect::TellGraded { exercise, passed, checks } => frame::tell_graded(&exercise, passed, &checks),
        Effect::HandOverWork(work) => new_tab::hand_over(&work),
        Effect::GradeBook(call) => {
            let answer = model.lms().and_then(|lms| lms.carry_out(call));
            answer.into_iter().for_each(|answer| model.send(Intent::GradeBook(answer)));
        }
        Effect::SeekUpdate => answer(model, async {
            loader::seek_update().await.ok();
            Intent::UpdateSought
        }),
        Effect::Reload => loader::reload(),
    }
}

fn answer(model: &Model, intent: impl Future<Output = Intent> + 'static) {
    let model = model.clone();
    spawn_local(async move { model.send(intent.await) });
}

/// Once the view has been drawn.
pub(crate) fn move_focus(model: &Model) {
    let selector = match model.swap_focus_request(None) {
        None => return,
        Some(Focus::Editor(offset)) => return model.focus_editor(offset),
        Some(Focus::Prompt) => ".prompt textarea",
        Some(Focus::Nodes) => ".node-table [tabindex='0'], .node-card-head, .nodes-foot button",
        Some(Focus::Reasons) => ".why",
        Some(Focus::Goal) => ".goal",
        Some(Focus::Versions) => ".versions-button",
        Some(Focus::Notices) => ".strip button",
    };
    document().query_selector(selector).ok().flatten().inspect(scrolling::focus);
}
