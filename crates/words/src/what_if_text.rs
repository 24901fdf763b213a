//! The answers of "What if" as plain text, for a terminal or the clipboard.

use whatif::{Action, Answer, Case, Fate};

use crate::{Sentence, Words};

impl Words {
    /// Cases that are taken `in_turn` each have their selector above them, and a summary at the end.
    pub fn what_if_text(
        &self,
        action: Action,
        answers: &[(&Case, &Answer)],
        in_turn: bool,
        with_fixes: bool,
    ) -> String {
        let mut lines = Vec::new();
        for (case, answer) in answers {
            lines.extend(in_turn.then(|| format!("== {}", case.selector)));
            lines.push(self.what_if_case(action, case));
            lines.extend(led(self.what_if_verdict(answer), "", ""));
            lines.extend(
                answer.unsure.iter().flat_map(|it| led(self.what_if_doubt(it), "  unsure: ", "    ")),
            );
            lines.extend(self.fate_table(answer, with_fixes));
            lines.extend(in_turn.then(String::new));
        }
        lines.extend(in_turn.then(|| self.what_if_summary(answers.iter().map(|&(_, answer)| answer))));
        lines.join("\n") + "\n"
    }

    fn fate_table(&self, answer: &Answer, with_fixes: bool) -> Vec<String> {
        let fates = answer.gravest_first();
        if fates.is_empty() {
            return Vec::new();
        }
        let heads = ["workload", "before", "worst", "after", "result"]
            .map(|id| self.say(&format!("whatif-column-{id}")));
        let name = |Fate { workload: key, .. }: &Fate| format!("{} {}/{}", key.kind, key.namespace, key.name);
        let name_width = fates.iter().map(|fate| width(&name(fate))).fold(width(&heads[0]), usize::max);
        let row = |mark: char, cells: &[String; 5]| {
            let gap = |column: usize, wanted: usize| " ".repeat(wanted.saturating_sub(width(&cells[column])));
            let counts = [1, 2, 3].map(|column| gap(column, width(&heads[column]).max(4)) + &cells[column]);
            format!("  {mark} {}{}  {}  {}", cells[0], gap(0, name_width), counts.join("  "), cells[4])
        };
        let mut lines = vec![String::new(), row(' ', &heads)];
        for fate in fates {
            let mark = match fate.survives() {
                _ if fate.is_tied_to_nodes => ' ',
                true => '✓',
                false => '✗',
            };
            let [before, worst, after] = [fate.before, fate.worst, fate.after].map(|it| it.to_string());
            lines.push(row(mark, &[name(fate), before, worst, after, self.fate(fate)]));
            let details = self.fate_details(fate, with_fixes).into_iter();
            lines.extend(details.flat_map(|it| led(it, "      ", "        ")));
        }
        lines
    }
}

/// A line for the sentence and one for its hint, each after its lead.
fn led(Sentence { text, hint }: Sentence, lead: &str, hint_lead: &str) -> Vec<String> {
    [format!("{lead}{text}")].into_iter().chain(hint.map(|hint| format!("{hint_lead}{hint}"))).collect()
}

/// In a terminal's columns. Names are ASCII and only the headings can be wide, which isn't worth Unicode's tables
/// in the page's download.
fn width(text: &str) -> usize {
    text.chars().map(|it| if it >= '\u{2E80}' { 2 } else { 1 }).sum()
}
