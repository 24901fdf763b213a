//! Downloads for teachers: a SCORM package of the chosen exercises, and the ready-made packages.

use words::Words;
use yew::prelude::*;

use crate::browser::files::download;
use crate::hosting::loader;
use crate::icon::Icon;
use crate::language::use_words;

#[derive(Clone, Copy, PartialEq)]
enum Making {
    Idle,
    Busy,
    Failed,
}

#[derive(Properties, PartialEq)]
pub(super) struct ScormOfferProps {
    pub count: usize,
    pub config: String,
    pub title: String,
}

#[component]
pub(super) fn ScormOffer(ScormOfferProps { count, config, title }: &ScormOfferProps) -> Html {
    let words = use_words();
    let making = use_state_eq(|| Making::Idle);
    if !loader::makes_scorm() {
        return Html::default();
    }
    let onclick = {
        let (config, title, making) = (config.clone(), title.clone(), making.clone());
        move |_| {
            let (config, title, making) = (config.clone(), title.clone(), making.setter());
            making.set(Making::Busy);
            wasm_bindgen_futures::spawn_local(async move {
                let zip = loader::scorm_zip(&config, &title).await;
                making.set(if zip.is_some() { Making::Idle } else { Making::Failed });
                zip.inspect(|zip| download("podplace-assignment-scorm.zip", zip));
            });
        }
    };
    html! {
        <>
            <div class="offer">
                <p>{ words.say_with("site-share-scorm", &[("count", count.into())]) }</p>
                <button class="button" aria-disabled={(*making == Making::Busy).to_string()} {onclick}>
                    { Icon::Download.html() }{ words.say("site-share-scorm-make") }
                </button>
            </div>
            if *making == Making::Failed {
                <p class="notice bad" role="alert">{ words.say("site-share-scorm-failed") }</p>
            }
        </>
    }
}

pub(super) fn ready_made(words: &Words) -> Option<Html> {
    let link = |name, label: String| {
        loader::download(name)
            .map(|href| html!(<a class="button" {href} download="">{ Icon::Download.html() }{ label }</a>))
    };
    let links =
        [link("html", words.say("site-download-html")), link("scorm", words.say("site-download-scorm"))];
    links.iter().any(Option::is_some).then(|| links.into_iter().flatten().collect())
}
