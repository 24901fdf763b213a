//! Aligns tab-separated cells as Go's `text/tabwriter` does.
//!
//! The `tabwriter` crate measures display width, with Unicode tables to match; kubectl counts characters.

use budget::price;

/// As in the tables of `kubectl get`.
pub(crate) fn grid(text: &str) -> String {
    align(text, 6, 3)
}

/// A line for [`grid`]. A cell ends at its first line break.
pub(crate) fn row(cells: &[String]) -> String {
    let cut = |cell: &String| {
        cell.split_once(['\n', '\r']).map_or(cell.clone(), |(first, _)| format!("{first}..."))
    };
    let paid =
        |cell: &&String| budget::allows(price::PIECE, 2) && budget::hold_text(2 * (cell.len() + 1)).is_ok();
    cells.iter().take_while(paid).map(|cell| cut(cell).replace('\t', " ")).collect::<Vec<_>>().join("\t")
        + "\n"
}

/// A column is as wide as its widest cell among the neighbouring lines that have that column. What follows a
/// line's last tab belongs to no column.
pub(super) fn align(text: &str, least: usize, padding: usize) -> String {
    let cells = text.bytes().filter(|byte| matches!(byte, b'\t' | b'\n')).count();
    let paid = budget::allows(price::PIECE, cells) && budget::allows(price::SCANNED_BYTE, text.len());
    if !paid || budget::fits(text.len() + cells * 48).is_err() {
        return String::new();
    }
    let lines: Vec<Vec<&str>> = text.split_inclusive('\n').map(|line| line.split('\t').collect()).collect();
    let mut widths: Vec<usize> = Vec::new();
    let mut aligned = String::with_capacity(text.len());
    for (index, cells) in lines.iter().enumerate() {
        widths.truncate(cells.len() - 1);
        for column in widths.len()..cells.len() - 1 {
            let block = lines[index..].iter().take_while(|cells| cells.len() > column + 1);
            widths.push(block.map(|cells| cells[column].chars().count() + padding).fold(least, usize::max));
        }
        for (column, cell) in cells.iter().enumerate() {
            // One wide cell pads all the others.
            let padding = widths.get(column).map_or(0, |width| width - cell.chars().count());
            if !budget::allows(price::COPIED_BYTE, padding)
                || budget::fits(2 * (aligned.len() + padding)).is_err()
            {
                return aligned;
            }
            aligned += cell;
            aligned += &" ".repeat(padding);
        }
    }
    aligned
}
