//! Output that a terminal shows and doesn't obey. A manifest, a dump or a course is someone else's text, and an
//! escape sequence in it could retitle the window, hide lines or fill the clipboard.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes each control character as `\u001b`, which inside a JSON string means the same. Line ends and tabs pass.
/// It must be given whole characters, which a `BufWriter` before it keeps whole.
pub(crate) struct Printable<W>(pub W);

impl<W: Write> Write for Printable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.iter().all(|byte| (b' '..=b'~').contains(byte)) {
            return self.0.write(bytes);
        }
        let text = String::from_utf8_lossy(bytes);
        let mut written = 0;
        for (at, control) in text.char_indices().filter(|&(_, c)| is_control(c)) {
            if !text[at..].starts_with("\r\n") {
                write!(self.0, "{}\\u{:04x}", &text[written..at], u32::from(control))?;
                written = at + control.len_utf8();
            }
        }
        self.0.write_all(text[written..].as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// With the marks that reverse the direction of the text after them.
fn is_control(c: char) -> bool {
    (c.is_control() && !matches!(c, '\n' | '\t'))
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A line on standard error. If that is closed, there is nobody to tell.
pub(crate) fn warn(line: impl Display) {
    _ = writeln!(Printable(io::stderr().lock()), "{line}");
}
