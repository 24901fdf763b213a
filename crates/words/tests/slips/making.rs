//! The slips that people make as they type a line of YAML.

type Slip = fn(&str) -> Option<String>;

const KINDS: [(&str, Slip); 24] = [
    ("no colon", |line| colon(line, "")),
    ("semicolon", |line| colon(line, ";")),
    ("equals sign", |line| colon(line, " =")),
    ("two colons", |line| colon(line, "::")),
    ("full-width colon", |line| colon(line, "：")),
    ("no space after the colon", |line| first(line, ": ", ":")),
    ("colon after the value", |line| line.contains(": ").then(|| format!("{line}:"))),
    ("no space after the dash", |line| dash(line, "-")),
    ("dash left out", |line| dash(line, "")),
    ("space for the dash", |line| dash(line, "  ")),
    ("dash too many", |line| {
        indented(line, 2)
            .filter(|_| dash(line, "").is_none())
            .map(|(margin, text)| format!("{margin}- {text}"))
    }),
    ("one space too many", |line| Some(format!(" {line}"))),
    ("two spaces too many", |line| Some(format!("  {line}"))),
    ("one space too few", |line| line.strip_prefix(' ').map(Into::into)),
    ("two spaces too few", |line| line.strip_prefix("  ").map(Into::into)),
    ("tab", |line| indented(line, 2).map(|(margin, text)| format!("{margin}\t{text}"))),
    ("no-break space", |line| first(line, " ", "\u{a0}")),
    ("open double quote", |line| first(line, ": ", ": \"")),
    ("open single quote", |line| first(line, ": ", ": '")),
    ("last quote left out", |line| last(line, '"')),
    ("last bracket left out", |line| last(line, ']').or(last(line, '}'))),
    ("first bracket left out", |line| first(line, "[", "").or(first(line, "{", ""))),
    ("comma left out", |line| first(line, ", ", " ")),
    ("letter left out of the key", |line| {
        let at = line.find(':')?.checked_sub(2).filter(|&at| line.as_bytes()[at].is_ascii_lowercase())?;
        Some([&line[..at], &line[at + 1..]].concat())
    }),
];

/// Each slip that this line allows, by its kind.
pub(crate) fn slips(line: &str) -> Vec<(&'static str, String)> {
    let is_code = !line.trim().is_empty() && !line.trim_start().starts_with('#') && line != "---";
    KINDS.iter().filter(|_| is_code).filter_map(|(kind, slip)| Some((*kind, slip(line)?))).collect()
}

fn first(line: &str, old: &str, new: &str) -> Option<String> {
    line.contains(old).then(|| line.replacen(old, new, 1))
}

fn last(line: &str, mark: char) -> Option<String> {
    line.rsplit_once(mark).map(|(before, after)| [before, after].concat())
}

fn colon(line: &str, new: &str) -> Option<String> {
    first(line, ": ", &format!("{new} ")).or_else(|| line.strip_suffix(':').map(|key| [key, new].concat()))
}

fn dash(line: &str, new: &str) -> Option<String> {
    first(line, "- ", new).filter(|_| line.trim_start().starts_with("- "))
}

/// The indentation less `spaces`, and the text.
fn indented(line: &str, spaces: usize) -> Option<(&str, &str)> {
    let (margin, text) = line.split_at(line.len() - line.trim_start().len());
    Some((margin.get(spaces..)?, text))
}
