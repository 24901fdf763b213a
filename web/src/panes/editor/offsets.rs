//! The core counts UTF-8 bytes. CodeMirror counts UTF-16 units, and one unit for any line break.

/// Each character's byte offset, with the units that it takes in the editor.
fn widths(text: &str) -> impl Iterator<Item = (usize, usize)> {
    text.char_indices()
        .map(|(at, letter)| (at, if text[at..].starts_with("\r\n") { 0 } else { letter.len_utf16() }))
}

pub(in crate::panes) fn to_units(text: &str, byte: usize) -> usize {
    widths(text).take_while(|&(at, _)| at < byte).map(|(_, width)| width).sum()
}

pub(in crate::panes) fn to_byte(text: &str, units: usize) -> usize {
    let mut passed = 0;
    for (at, width) in widths(text) {
        if passed >= units {
            return at;
        }
        passed += width;
    }
    text.len()
}
