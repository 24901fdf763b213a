//! The border after a pane, which the pointer or the arrow keys move.
//!
//! It gives the pane's share of their parent to the styles, as a custom property on that parent, and the browser
//! remembers it. Until it is moved the styles choose the size.

use wasm_bindgen::JsCast;
use web_sys::{DomRect, HtmlElement};
use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::language::use_words;

/// In percent of the parent, as is every share here.
const LEAST: f64 = 15.0;
const MOST: f64 = 80.0;
const KEY_STEP: f64 = 2.0;

/// Which size a border sets. Each is remembered by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Border {
    LessonWidth,
    /// Where the other panes are tabs beside it.
    LessonWidthBesideTabs,
    WorkWidth,
    WorkWidthBesideLesson,
    EditorHeight,
    NodesHeight,
}

impl Border {
    /// In the custom property, and in the key that it is stored under.
    fn name(self) -> &'static str {
        match self {
            Self::LessonWidth => "lesson-width",
            Self::LessonWidthBesideTabs => "lesson-width-beside-tabs",
            Self::WorkWidth => "work-width",
            Self::WorkWidthBesideLesson => "work-width-beside-lesson",
            Self::EditorHeight => "editor-height",
            Self::NodesHeight => "nodes-height",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::LessonWidth | Self::LessonWidthBesideTabs => "screen-size-lesson",
            Self::WorkWidth | Self::WorkWidthBesideLesson => "screen-size-work",
            Self::EditorHeight => "screen-size-editor",
            Self::NodesHeight => "screen-size-nodes",
        }
    }

    fn is_upright(self) -> bool {
        !matches!(self, Self::EditorHeight | Self::NodesHeight)
    }

    fn key(self) -> String {
        format!("podplace:pane:{}", self.name())
    }

    fn stored(self) -> Option<f64> {
        Storage::Local.get(&self.key())?.parse().ok().filter(|share| (LEAST..=MOST).contains(share))
    }

    fn store(self, share: Option<f64>) {
        match share {
            Some(share) => _ = Storage::Local.set(&self.key(), &format!("{share:.1}")),
            None => Storage::Local.remove(&self.key()),
        }
    }

    /// The share of the pane before `handle`: as it is, or as it would be with the border at `pointer`.
    fn measure(self, handle: &NodeRef, pointer: Option<&PointerEvent>) -> Option<f64> {
        let handle = handle.cast::<HtmlElement>()?;
        let extent = |room: DomRect| {
            if self.is_upright() { (room.x(), room.width()) } else { (room.y(), room.height()) }
        };
        let (start, size) = extent(handle.previous_element_sibling()?.get_bounding_client_rect());
        let (_, whole) = extent(handle.parent_element()?.get_bounding_client_rect());
        let (_, thickness) = extent(handle.get_bounding_client_rect());
        let at = pointer.map(|it| f64::from(if self.is_upright() { it.client_x() } else { it.client_y() }));
        let size = at.map_or(size, |at| at - start - thickness / 2.0);
        (whole > 0.0).then(|| 100.0 * size / whole)
    }

    fn apply(self, handle: &NodeRef, share: Option<f64>) -> Option<()> {
        let style = handle.cast::<HtmlElement>()?.parent_element()?.unchecked_into::<HtmlElement>().style();
        // An empty value removes the property.
        let value = share.map(|share| format!("{share}%")).unwrap_or_default();
        style.set_property(&format!("--{}", self.name()), &value).ok()
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct SplitterProps {
    pub border: Border,
}

#[component]
pub(super) fn Splitter(&SplitterProps { border }: &SplitterProps) -> Html {
    let (words, handle) = (use_words(), use_node_ref());
    // The neighbours' least sizes may leave the pane with less than was asked for.
    let (asked, actual) = (use_state_eq(|| border.stored()), use_state_eq(|| 50));
    let tell_actual = Callback::from({
        let (handle, actual) = (handle.clone(), actual.setter());
        move |()| border.measure(&handle, None).into_iter().for_each(|share| actual.set(share.round() as u8))
    });
    use_effect_with(*asked, {
        let (handle, tell_actual) = (handle.clone(), tell_actual.clone());
        move |&asked| {
            border.apply(&handle, asked);
            tell_actual.emit(());
        }
    });
    let resize = Callback::from({
        let asked = asked.setter();
        move |share: Option<f64>| {
            let share = share.map(|share| share.clamp(LEAST, MOST));
            border.store(share);
            asked.set(share);
        }
    });
    let onpointerdown = {
        let handle = handle.clone();
        move |press: PointerEvent| {
            let handle = handle.cast::<HtmlElement>().filter(|_| press.button() == 0);
            handle.map(|handle| handle.set_pointer_capture(press.pointer_id()));
        }
    };
    let onpointermove = {
        let (handle, resize) = (handle.clone(), resize.clone());
        move |pointer: PointerEvent| {
            if handle.cast::<HtmlElement>().is_some_and(|it| it.has_pointer_capture(pointer.pointer_id())) {
                resize.emit(border.measure(&handle, Some(&pointer)));
            }
        }
    };
    let onkeydown = {
        let (handle, resize) = (handle.clone(), resize.clone());
        move |key: KeyboardEvent| {
            let moved = |by| border.measure(&handle, None).map(|now| now + by);
            resize.emit(match (key.key().as_str(), border.is_upright()) {
                _ if key.alt_key() || key.meta_key() => return,
                ("ArrowLeft", true) | ("ArrowUp", false) => moved(-KEY_STEP),
                ("ArrowRight", true) | ("ArrowDown", false) => moved(KEY_STEP),
                ("Home", _) => Some(LEAST),
                ("End", _) => Some(MOST),
                ("Enter", _) => None,
                _ => return,
            });
            key.prevent_default();
        }
    };
    html! {
        <div ref={handle} class={classes!("splitter", asked.map(|_| "moved"))} role="separator" tabindex="0"
            aria-orientation={if border.is_upright() { "vertical" } else { "horizontal" }}
            aria-label={words.say(border.label())} aria-valuenow={actual.to_string()} title={words.say("screen-size-help")}
            {onpointerdown} {onpointermove} {onkeydown} onfocus={tell_actual.reform(drop)} ondblclick={resize.reform(|_| None)}/>
    }
}
