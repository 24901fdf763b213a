//! A word to arguments: variables, `$(...)`, splitting at blanks, braces, and `*` against the files.

use manifest::limits;

use super::Process;
use super::lexer::{Part, Word};
use crate::Outcome;
use crate::error::{Error, Result};

pub(super) const MAX_WORDS: usize = 10_000;

/// The length of all the arguments of a command, as on Linux.
const ARG_MAX: usize = 2 << 20;

/// Each character, and whether it is exempt from brace and file-name expansion.
type Field = Vec<(char, bool)>;

impl Process<'_> {
    /// One string, as for an assignment or a here-document.
    pub(super) async fn expand_whole(&mut self, word: &Word, outcome: &mut Outcome) -> Result<String> {
        let mut text = String::new();
        for (part, _) in &word.0 {
            text += &self.value(part, outcome).await?;
            within_limit(text.len())?;
        }
        Ok(text)
    }

    pub(super) async fn expand(&mut self, words: &[Word], outcome: &mut Outcome) -> Result<Vec<String>> {
        let (mut arguments, mut length) = (Vec::new(), 0);
        for word in words {
            for field in self.fields(word, outcome).await? {
                let mut waiting = vec![field];
                while let Some(field) = waiting.pop() {
                    length += field.len();
                    fits_command(length)?;
                    match braces(&field) {
                        Some(alternatives) => waiting.extend(alternatives.into_iter().rev()),
                        None => arguments.extend(self.file_names(&field)),
                    }
                    if arguments.len() + waiting.len() > MAX_WORDS {
                        return Err(too_many_words());
                    }
                }
            }
        }
        Ok(arguments)
    }

    async fn value(&mut self, part: &Part, outcome: &mut Outcome) -> Result<String> {
        match part {
            Part::Text(text) => Ok(text.clone()),
            Part::Variable(name) if name == "?" => Ok(self.shell.status.to_string()),
            Part::Variable(name) => Ok(self.shell.variables.get(name).cloned().unwrap_or_default()),
            Part::Substitution(command) => {
                let inner = self.script(command, "").await;
                Ok(self.capture(inner, outcome)?.trim_end_matches('\n').into())
            }
            Part::Unsupported(syntax) => Err(Error::not_simulated(*syntax)),
        }
    }

    async fn fields(&mut self, word: &Word, outcome: &mut Outcome) -> Result<Vec<Field>> {
        let (mut fields, mut current, mut length) = (Vec::new(), None::<Field>, 0);
        for (part, quoted) in &word.0 {
            let (value, typed) = (self.value(part, outcome).await?, matches!(part, Part::Text(_)));
            length += value.len();
            fits_command(length)?;
            if *quoted || typed {
                current.get_or_insert_default().extend(value.chars().map(|c| (c, *quoted)));
                continue;
            }
            for c in value.chars() {
                if c.is_ascii_whitespace() {
                    fields.extend(current.take());
                } else {
                    current.get_or_insert_default().push((c, true));
                }
            }
        }
        fields.extend(current);
        Ok(fields)
    }

    /// The files that `field` matches or, where it matches none, its own text.
    fn file_names(&self, field: &Field) -> Vec<String> {
        let pieces: Vec<_> = field.split(|c| *c == ('*', false)).map(text).collect();
        let mut found = Vec::new();
        if let [first, middle @ .., last] = pieces.as_slice() {
            let matches = |name: &&String| {
                let rest = name
                    .strip_prefix(first.trim_start_matches("./"))
                    .and_then(|rest| rest.strip_suffix(last));
                middle.iter().fold(rest, |rest, piece| Some(rest?.split_once(piece)?.1)).is_some()
            };
            found.extend(self.shell.files.keys().filter(matches).cloned());
        }
        if found.is_empty() { vec![text(field)] } else { found }
    }
}

pub(super) fn too_many_words() -> Error {
    Error::limit(&format!("a command is limited to {MAX_WORDS} words and {MAX_WORDS} steps"))
}

pub(super) fn within_limit(bytes: usize) -> Result {
    if bytes > limits::FILE_BYTES {
        return Err(Error::limit(&format!("text is limited to {} MiB", limits::FILE_BYTES >> 20)));
    }
    Ok(())
}

fn fits_command(length: usize) -> Result {
    if length > ARG_MAX { Err(Error::plain("bash: Argument list too long").status(126)) } else { Ok(()) }
}

fn text(field: &[(char, bool)]) -> String {
    field.iter().map(|(c, _)| c).collect()
}

/// Expands the first `{a,b}` or `{1..3}`.
fn braces(field: &Field) -> Option<Vec<Field>> {
    let mut opened: Vec<Vec<usize>> = Vec::new();
    for (index, _) in field.iter().enumerate().filter(|(_, (_, quoted))| !quoted) {
        match field[index].0 {
            '{' => opened.push(vec![index]),
            ',' => opened.last_mut().into_iter().for_each(|cuts| cuts.push(index)),
            '}' => {
                let Some(mut cuts) = opened.pop() else { continue };
                cuts.push(index);
                let mut choices: Vec<Field> =
                    cuts.windows(2).map(|cut| field[cut[0] + 1..cut[1]].to_vec()).collect();
                if let [only] = choices.as_slice() {
                    let Some(numbers) = range(&text(only)) else { continue };
                    choices =
                        numbers.iter().map(|number| number.chars().map(|c| (c, true)).collect()).collect();
                }
                let whole = |choice: &Field| [&field[..cuts[0]], choice, &field[index + 1..]].concat();
                // One more than fits, so that the caller refuses it.
                let most = ARG_MAX / (field.len() - (index - cuts[0])) + 2;
                return Some(choices.iter().take(most).map(whole).collect());
            }
            _ => {}
        }
    }
    None
}

fn range(text: &str) -> Option<Vec<String>> {
    let (first, last) = text.split_once("..")?;
    let width = if first.starts_with('0') { first.len() } else { 0 };
    let (first, last): (u32, u32) = (first.parse().ok()?, last.parse().ok()?);
    let steps = (0..=first.abs_diff(last)).take(MAX_WORDS + 1);
    Some(
        steps
            .map(|step| format!("{:0width$}", if first < last { first + step } else { first - step }))
            .collect(),
    )
}
