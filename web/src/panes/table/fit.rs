//! How a short table is laid out so that nothing is cut off: in the first of three ways that fits its pane.
//!
//! What fits depends on the fonts and on every cell, so the browser is asked. `table.css` reads `data-fit`.

use web_sys::Element;

/// From the widest to the narrowest: a node on one line; its verdict on a second line; a card with no columns.
const WAYS: [&str; 3] = ["line", "two-lines", "card"];

#[derive(Default)]
pub(super) struct Fit {
    way: usize,
    /// The width and the number of columns for which the wider ways were ruled out.
    tried_for: (i32, usize),
}

impl Fit {
    /// It tries a wider way again only with another width or other columns, so that no edit makes rows swing to and fro.
    pub(super) fn keep(&mut self, scroller: &Element, columns: usize) {
        let room = (scroller.get_bounding_client_rect().width() as i32, columns);
        // Behind a tab it has no width, and keeps its way for when it is back.
        if room.0 == 0 {
            return;
        }
        if std::mem::replace(&mut self.tried_for, room) != room {
            self.way = 0;
        }
        let overflows = |way: usize| {
            scroller.set_attribute("data-fit", WAYS[way]).ok();
            scroller.scroll_width() > scroller.client_width()
        };
        while overflows(self.way) && self.way + 1 < WAYS.len() {
            self.way += 1;
        }
    }

    pub(super) fn clear(&mut self, scroller: &Element) {
        *self = Self::default();
        scroller.remove_attribute("data-fit").ok();
    }
}
