//! A command's output, which may be megabytes long. It is cut into pages, and the browser lays out only those in sight.
//! The pages are grouped in batches, because each frame costs the browser time for every page that it has to watch.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// As in `terminal.css`.
const PAGE_LINES: usize = 200;
/// As in `terminal.css`. So many lines are handed to the browser in one go.
const BATCH_LINES: usize = 50 * PAGE_LINES;

/// The terminal shows the end of it, so that is drawn at once. Each batch before the end follows in a task of its own.
pub(super) fn output(text: &str) -> Html {
    let (batches, end) = cut(text, BATCH_LINES);
    let (pages, end) = cut(end, PAGE_LINES);
    html! {
        <>
            for batch in batches {
                <Batch text={batch.to_owned()}/>
            }
            { for pages.into_iter().map(page) }{ end }
        </>
    }
}

/// Parts of so many lines each, and the rest, which has the last line.
fn cut(text: &str, lines: usize) -> (Vec<&str>, &str) {
    let ends = text.match_indices('\n').skip(lines - 1).step_by(lines).map(|(at, _)| at + 1);
    let mut start = 0;
    let parts =
        ends.filter(|&end| end < text.len()).map(|end| &text[std::mem::replace(&mut start, end)..end]);
    (parts.collect(), &text[start..])
}

fn page(text: &str) -> Html {
    html!(<span class="output-page">{ text }</span>)
}

#[derive(Properties, PartialEq)]
struct BatchProps {
    text: String,
}

/// Until it is drawn it is empty, and as high as its lines will be.
#[component]
fn Batch(BatchProps { text }: &BatchProps) -> Html {
    let is_drawn = use_state(|| false);
    use_effect_with(is_drawn.setter(), |is_drawn| {
        let is_drawn = is_drawn.clone();
        let timer = Timeout::new(0, move || is_drawn.set(true));
        move || drop(timer)
    });
    let pages = is_drawn.then(|| {
        let (pages, last) = cut(text, PAGE_LINES);
        pages.into_iter().chain([last]).map(page)
    });
    html!(<span class="output-batch">{ for pages.into_iter().flatten() }</span>)
}
