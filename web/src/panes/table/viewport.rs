//! Which rows are in sight. It hears of scrolling and resizing, and never asks, since asking forces a layout.

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::Callback;

/// Of a long table, in pixels, as in `table.css`.
pub(super) const ROW_HEIGHT: usize = 36;
/// The window moves by this many rows, and keeps as many ready above and below what is in sight.
const STRIDE: usize = 3;
/// A table of up to so many rows is drawn whole.
const FEWEST_DRAWN: usize = 16;

/// In pixels.
#[derive(Clone, Copy)]
pub(super) struct Viewport {
    top: usize,
    height: usize,
}

impl Viewport {
    pub(super) fn of(scroller: &Element) -> Self {
        let [top, height] =
            [scroller.scroll_top(), scroller.client_height()].map(|pixels| pixels.max(0) as usize);
        Self { top, height }
    }

    /// The first row to draw, and how many.
    pub(super) fn window(self) -> (usize, usize) {
        let passed = self.top / ROW_HEIGHT / STRIDE * STRIDE;
        let (first, end) = (passed.saturating_sub(STRIDE), passed + self.height / ROW_HEIGHT + 2 * STRIDE);
        (first, (end - first).max(FEWEST_DRAWN))
    }

    /// Where to scroll to, if the row is not wholly in sight under the heading.
    pub(super) fn top_showing(self, row: usize) -> Option<usize> {
        let [start, end] = [row, row + 2].map(|rows| rows * ROW_HEIGHT);
        let top = self.top.max(end.saturating_sub(self.height)).min(start);
        (top != self.top).then_some(top)
    }
}

/// The same for a short table, whose rows differ in height.
pub(super) fn top_showing_selected(scroller: &Element) -> Option<usize> {
    let rect = |selector| Some(scroller.query_selector(selector).ok()??.get_bounding_client_rect());
    let (room, heading, row) = (scroller.get_bounding_client_rect(), rect("thead th")?, rect(".selected")?);
    let by = (row.bottom() - room.bottom()).max(0.0).min(row.top() - room.top() - heading.height());
    (by.abs() >= 1.0).then(|| (f64::from(scroller.scroll_top()) + by) as usize)
}

/// Tells of an element's size at first and at each change, until it is dropped.
pub(super) struct Watcher {
    observer: ResizeObserver,
    _listener: Closure<dyn Fn()>,
}

impl Watcher {
    pub(super) fn new(element: &Element, on_resize: Callback<()>) -> Option<Self> {
        let listener = Closure::<dyn Fn()>::new(move || on_resize.emit(()));
        let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _listener: listener })
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
