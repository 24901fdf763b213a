//! The root component: the language, the theme, the parent's orders, and the course that is open.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::document_element;
use words::{Language, Words};
use yew::prelude::*;

use crate::header::{Header, Look};
use crate::hosting::frame::{self, Order};
use crate::launch::Launch;
use crate::library::{CourseFailure, Library};
use crate::pages::message::{CourseFailed, Waiting};
use crate::site::Site;
use crate::theme::{Theme, use_theme};

#[derive(Properties, PartialEq)]
pub(crate) struct AppProps {
    pub launch: Rc<Launch>,
}

#[component]
pub(crate) fn App(AppProps { launch }: &AppProps) -> Html {
    let language = use_state_eq(|| crate::language::initial(launch.language));
    let words = use_memo(*language, |language| {
        document_element().set_attribute("lang", language.tag()).ok();
        let words = Words::new(*language);
        crate::crash::speak(&words);
        words
    });
    let (theme, set_theme) = use_theme(launch.theme);
    let example = use_state_eq(|| None);
    let opened = use_state(|| Library::at_hand(launch));

    let (to_language, to_theme, to_example) = (language.setter(), set_theme.clone(), example.setter());
    use_effect_with((), move |()| {
        let listener = frame::listen(move |order| match order {
            Order::Example(example) => to_example.set(Some(Rc::new(example))),
            Order::Configure { language, theme } => {
                language.into_iter().for_each(|language| to_language.set(language));
                theme.into_iter().for_each(|theme| to_theme.set(Some(theme)));
            }
        });
        move || drop(listener)
    });
    let set_opened = opened.setter();
    use_effect_with((launch.clone(), opened.is_none()), |(launch, awaited)| {
        let (launch, awaited) = (launch.clone(), Rc::new(Cell::new(*awaited)));
        let is_awaited = awaited.clone();
        wasm_bindgen_futures::spawn_local(async move {
            if let Some(address) = launch.course_url.as_ref().filter(|_| is_awaited.get()) {
                let fetched = Library::fetch(address, &launch).await;
                if is_awaited.get() {
                    set_opened.set(Some(fetched));
                }
            }
        });
        move || awaited.set(false)
    });

    let look = Look {
        theme,
        on_theme: Callback::from(move |theme: Theme| {
            theme.remember();
            set_theme.set(Some(theme));
        }),
        on_language: Callback::from(move |chosen: Language| {
            crate::language::remember(chosen);
            language.set(chosen);
        }),
    };
    let bare = |page: Html| {
        let header = (!launch.embed).then(|| html!(<Header look={look.clone()} />));
        html!(<>{ header }<main class="page">{ page }</main></>)
    };
    let content = match (*opened).clone() {
        None => {
            let on_stop = Callback::from(move |()| opened.set(Some(Err(CourseFailure::Stopped))));
            bare(html!(<Waiting {on_stop} />))
        }
        Some(Err(failure)) => bare(html!(<CourseFailed {failure} />)),
        Some(Ok(library)) => {
            let on_opened = Callback::from(move |new| opened.set(Some(new)));
            html!(<Site {launch} {library} {look} {on_opened} example={(*example).clone()} />)
        }
    };
    html!(<ContextProvider<Rc<Words>> context={words}>{ content }</ContextProvider<Rc<Words>>>)
}
