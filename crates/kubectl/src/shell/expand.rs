//! A word to arguments: variables, `$(...)`, splitting at blanks, braces, and `*` against the files.

use budget::{Exceeded, LONGEST_RANGE, price};

use super::Process;
use super::lexer::{Part, Word};
use crate::Outcome;
use crate::error::{Error, Result};

/// What a word takes beside its text.
pub(super) const WORD_BYTES: usize = 64;

/// Each character, and whether it is exempt from brace and file-name expansion.
type Field = Vec<(char, bool)>;

impl Process<'_> {
    /// One string, as for an assignment or a here-document.
    pub(super) async fn expand_whole(&mut self, word: &Word, outcome: &mut Outcome) -> Result<String> {
        let mut text = String::new();
        for (part, _) in &word.0 {
            text += &self.value(part, outcome).await?;
        }
        Ok(text)
    }

    pub(super) async fn expand(&mut self, words: &[Word], outcome: &mut Outcome) -> Result<Vec<String>> {
        let mut arguments = Vec::new();
        for word in words {
            for field in self.fields(word, outcome).await? {
                let mut waiting = vec![field];
                while let Some(field) = waiting.pop() {
                    match braces(&field)? {
                        Some(alternatives) => waiting.extend(alternatives.into_iter().rev()),
                        None => arguments.extend(self.glob(&field)),
                    }
                    budget::spend(price::PIECE, 1)?;
                }
            }
        }
        Ok(arguments)
    }

    async fn value(&mut self, part: &Part, outcome: &mut Outcome) -> Result<String> {
        let copy = |text: &str| Ok(budget::hold_text(2 * text.len()).map(|()| text.to_owned())?);
        match part {
            Part::Text(text) => copy(text),
            Part::Variable(name) if name == "?" => {
                self.reads.status = true;
                Ok(self.shell.status.to_string())
            }
            Part::Variable(name) => copy(self.shell.variables.get(name).map_or("", String::as_str)),
            Part::Substitution(command) => {
                let (held, printed) = (budget::held(), outcome.bytes());
                let inner = self.script(command, "").await;
                let text = self.capture(inner, outcome)?;
                held.release(2 * (outcome.bytes() - printed));
                copy(text.trim_end_matches('\n'))
            }
            Part::Unsupported(syntax) => Err(Error::not_simulated(*syntax)),
        }
    }

    async fn fields(&mut self, word: &Word, outcome: &mut Outcome) -> Result<Vec<Field>> {
        let (mut fields, mut current) = (Vec::new(), None::<Field>);
        for (part, quoted) in &word.0 {
            let (value, typed) = (self.value(part, outcome).await?, matches!(part, Part::Text(_)));
            pay_for_field(value.len())?;
            if *quoted || typed {
                current.get_or_insert_default().extend(value.chars().map(|c| (c, *quoted)));
                continue;
            }
            for c in value.chars() {
                if c.is_ascii_whitespace() {
                    if let Some(field) = current.take() {
                        pay_for_field(0)?;
                        fields.push(field);
                    }
                } else {
                    current.get_or_insert_default().push((c, true));
                }
            }
        }
        fields.extend(current);
        Ok(fields)
    }

    /// The files that `field` matches or, where it matches none, its own text.
    fn glob(&self, field: &Field) -> Vec<String> {
        let pieces: Vec<_> = field.split(|c| *c == ('*', false)).map(text).collect();
        let mut found = Vec::new();
        if let [first, middle @ .., last] = pieces.as_slice() {
            let matches = |name: &&String| {
                let rest = name
                    .strip_prefix(first.trim_start_matches("./"))
                    .and_then(|rest| rest.strip_suffix(last));
                let mut middle = budget::afford(price::ENTRY, middle);
                rest.and_then(|rest| middle.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)))
                    .is_some()
            };
            found.extend(
                self.file_names()
                    .filter(matches)
                    .filter(|name| budget::hold_text(WORD_BYTES + name.len()).is_ok())
                    .cloned(),
            );
        }
        if found.is_empty() { vec![text(field)] } else { found }
    }
}

/// Pays for a field of so many characters, which is scanned and made into a word.
fn pay_for_field(length: usize) -> Result {
    budget::spend(price::PIECE, 3)?;
    budget::spend(price::SCANNED_BYTE, length)?;
    Ok(budget::hold(WORD_BYTES + length.saturating_mul(size_of::<(char, bool)>() + 1))?)
}

fn text(field: &[(char, bool)]) -> String {
    field.iter().map(|(c, _)| c).collect()
}

/// Expands the first `{a,b}` or `{1..3}`.
fn braces(field: &Field) -> Result<Option<Vec<Field>>> {
    let mut opened: Vec<Vec<usize>> = Vec::new();
    for (index, _) in field.iter().enumerate().filter(|(_, (_, quoted))| !quoted) {
        match field[index].0 {
            '{' => opened.push(vec![index]),
            ',' => opened.last_mut().into_iter().for_each(|cuts| cuts.push(index)),
            '}' => {
                let Some(mut cuts) = opened.pop() else { continue };
                cuts.push(index);
                budget::spend(price::SCANNED_BYTE, index - cuts[0])?;
                let mut choices: Vec<Field> =
                    cuts.windows(2).map(|cut| field[cut[0] + 1..cut[1]].to_vec()).collect();
                if let [only] = choices.as_slice() {
                    let Some(numbers) = range(&text(only))? else { continue };
                    choices =
                        numbers.iter().map(|number| number.chars().map(|c| (c, true)).collect()).collect();
                }
                let whole = |choice: &Field| {
                    let parts = [&field[..cuts[0]], choice, &field[index + 1..]];
                    pay_for_field(parts.iter().map(|part| part.len()).sum()).map(|()| parts.concat())
                };
                return choices.iter().map(whole).collect::<Result<_>>().map(Some);
            }
            _ => {}
        }
    }
    Ok(None)
}

fn range(text: &str) -> Result<Option<Vec<String>>> {
    let Some((first, last)) = text.split_once("..") else { return Ok(None) };
    let width = if first.starts_with('0') { first.len() } else { 0 };
    let (Ok(first), Ok(last)) = (first.parse::<u32>(), last.parse::<u32>()) else { return Ok(None) };
    if first.abs_diff(last) as usize >= LONGEST_RANGE {
        return Err(Exceeded::Range.into());
    }
    let number = |step: u32| {
        let digits = if first < last { first + step } else { first - step }.to_string();
        pay_for_field(width).map(|()| "0".repeat(width.saturating_sub(digits.len())) + &digits)
    };
    (0..=first.abs_diff(last)).map(number).collect::<Result<_>>().map(Some)
}
