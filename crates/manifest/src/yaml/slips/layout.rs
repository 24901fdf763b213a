//! Repairs of where a line stands: its indentation, and whether it begins a list item.

use super::{Line, Repair};
use crate::Syntax;

/// The most spaces by which a line is moved.
const FARTHEST: usize = 4;

/// All of a line that the nesting depends on.
#[derive(Clone, Copy)]
struct Stance {
    indent: usize,
    /// Where its text begins, after any dash.
    column: usize,
    has_key: bool,
    /// Whether its value is on the lines below.
    opens: bool,
}

/// Those that leave the tidiest document first: of two lines that disagree, the one to blame is the one that departs
/// from the document's own habits.
pub(super) fn repairs<'a>(lines: &[Line<'a>], distance: &dyn Fn(&Line) -> usize) -> Vec<Repair<'a>> {
    let mut stances: Vec<_> = lines.iter().map(Stance::of).collect();
    let (before, mut ranked) = ((misfits(&stances), oddness(&stances)), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        let own = stances[index];
        for (stance, repair) in moves(line, own) {
            stances[index] = stance;
            let left = misfits(&stances);
            if left <= before.0 {
                // A valid document that would only become less tidy has some other trouble.
                let after = (left, oddness(&stances));
                let is_tidier = after <= before || !repair.moves_line();
                ranked.extend(is_tidier.then_some(((after, distance(line)), repair)));
            }
        }
        stances[index] = own;
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, repair)| repair).collect()
}

fn moves<'a>(line: &Line<'a>, own: Stance) -> Vec<(Stance, Repair<'a>)> {
    let (Stance { indent, column, .. }, mut moves) = (own, Vec::new());
    let mut add = |cause, (indent, column), range, text: &str| {
        moves.push((Stance { indent, column, ..own }, Repair::new(cause, line, range, text)))
    };
    for spaces in 1..=FARTHEST {
        if spaces <= indent {
            add(Syntax::TooDeep(spaces), (indent - spaces, column - spaces), 0..spaces, "");
        }
        add(Syntax::TooShallow(spaces), (indent + spaces, column + spaces), 0..0, &" ".repeat(spaces));
    }
    if own.is_item() {
        add(Syntax::ExtraDash, (column, column), indent..indent + 1, " ");
        add(Syntax::ExtraDash, (indent, indent), indent..column, "");
        if column > indent + 2 {
            add(Syntax::TooDeep(column - indent - 2), (indent, indent + 2), indent + 2..column, "");
        }
    } else {
        add(Syntax::MissingDash, (indent, indent + 2), indent..indent, "- ");
        if indent >= 1 {
            add(Syntax::MissingDash, (indent - 1, indent + 1), indent - 1..indent, "- ");
        }
        if indent >= 2 {
            add(Syntax::MissingDash, (indent - 2, indent), indent - 2..indent, "- ");
        }
    }
    moves
}

impl Stance {
    fn of(Line { code, .. }: &Line) -> Self {
        let text = code.trim_start_matches(' ');
        let body =
            if text == "-" { "" } else { text.strip_prefix("- ").unwrap_or(text).trim_start_matches(' ') };
        let opens = body.is_empty() || body.ends_with(':');
        let has_key = body.ends_with(':') || (body.contains(": ") && !body.starts_with(['[', '{']));
        Self { indent: code.len() - text.len(), column: code.len() - body.len(), has_key, opens }
    }

    fn is_item(self) -> bool {
        self.column > self.indent
    }
}

/// How many lines belong to none of the maps and lists that are open above them.
fn misfits(stances: &[Stance]) -> usize {
    // Each open level is its column, and whether it is a list. A list may share its key's column.
    let (mut levels, mut is_awaited, mut count) = (Vec::new(), true, 0);
    for stance in stances {
        let level = (stance.indent, stance.is_item());
        if is_awaited && levels.last().is_none_or(|above| *above < level) {
            levels.push(level);
        } else if let Some(place) = levels.iter().rposition(|open| *open == level) {
            levels.truncate(place + 1);
        } else {
            count += 1;
            levels.retain(|open| *open < level);
            levels.push(level);
        }
        levels.extend((stance.is_item() && stance.has_key).then_some((stance.column, false)));
        is_awaited = stance.opens;
    }
    count
}

/// How far the steps of indentation are from being all alike, and from being the usual ones.
fn oddness(stances: &[Stance]) -> usize {
    // For keys and for list items, how often each step of 0 to 4 spaces is taken.
    let (mut uses, mut unusual) = ([[0; 5]; 2], 0);
    for pair in stances.windows(2).filter(|pair| pair[0].opens) {
        let is_item = pair[1].is_item();
        match (is_item, pair[1].indent.checked_sub(pair[0].column)) {
            (true, Some(step @ (0 | 2))) | (false, Some(step @ (2 | 4))) => {
                uses[usize::from(is_item)][step] += 1
            }
            _ => unusual += 1,
        }
    }
    let departures = |uses: &[usize; 5]| uses.iter().sum::<usize>() - uses.iter().max().unwrap_or(&0);
    2 * unusual + uses.iter().map(departures).sum::<usize>()
}
