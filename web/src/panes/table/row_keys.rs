//! The keys by which Yew knows the rows. When a long table's order changes, its rows stay in place and change their
//! text, which costs the browser much less than making or moving them.

use workbench::view::{Row, TableView};

#[derive(Default)]
pub(super) struct RowKeys {
    drawn: Vec<Drawn>,
    made: usize,
}

struct Drawn {
    node: String,
    index: usize,
    key: usize,
}

impl RowKeys {
    /// While the table `has_focus`, each row follows its node, or the focus and an open field would pass to another.
    pub(super) fn follow(&mut self, table: &TableView, has_focus: bool) {
        let (earlier, stays_in_place) = (std::mem::take(&mut self.drawn), table.is_long && !has_focus);
        let is_for = |drawn: &Drawn, row: &Row| {
            if stays_in_place { drawn.index == row.index } else { drawn.node == row.node }
        };
        for row in &table.rows {
            let known = earlier.iter().find(|drawn| is_for(drawn, row)).map(|drawn| drawn.key);
            self.made += usize::from(known.is_none());
            self.drawn.push(Drawn {
                node: row.node.clone(),
                index: row.index,
                key: known.unwrap_or(self.made),
            });
        }
    }

    /// In the order of the table's rows.
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.drawn.iter().map(|drawn| drawn.key)
    }
}
