//! `--help`. Each paragraph of `help.txt` is a verb's usage, what it does, and examples, in the order of
//! [`VERBS`].

use super::{VERBS, Verb};

fn paragraph(verb: &Verb) -> impl Iterator<Item = &'static str> {
    let mut paragraphs = VERBS.iter().zip(include_str!("help.txt").split("\n\n"));
    paragraphs.find(|(known, _)| known.name == verb.name).map_or("", |(_, text)| text).lines()
}

pub(super) fn text(verb: &Verb) -> String {
    let mut lines = paragraph(verb);
    let (usage, mut text) =
        (lines.next().unwrap_or_default(), format!("{}\n", lines.next().unwrap_or_default()));
    let width = verb.children().map(|child| child.last_word().len()).max().unwrap_or(0);
    let command = |child: &Verb| {
        format!("{:width$}   {}", child.last_word(), paragraph(child).nth(1).unwrap_or_default())
    };
    let mut flags: Vec<_> = verb.flags.simulated().collect();
    flags.sort_by_key(|flag| flag.name);
    let options = flags.iter().map(|flag| {
        let letter = flag.letter.map(|letter| format!("-{letter}, ")).unwrap_or_default();
        format!(
            "{letter}--{}{}\n      {}",
            flag.name,
            if flag.needs_value() { "=..." } else { "" },
            flag.help
        )
    });
    let sections: [(_, Vec<_>); 4] = [
        ("Examples", lines.map(String::from).collect()),
        ("Available Commands", verb.children().map(command).collect()),
        ("Options", options.filter(|_| verb.run.is_some()).collect()),
        ("Usage", vec![format!("{usage} [options]")]),
    ];
    for (title, entries) in sections.iter().filter(|(_, entries)| !entries.is_empty()) {
        text += &format!("\n{title}:\n  {}\n", entries.join("\n  "));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_verb_has_its_own_paragraph() {
        for verb in VERBS {
            let usage = paragraph(verb).next().unwrap_or_default();
            assert!(usage.starts_with(&format!("kubectl {}", verb.name)), "{}: {usage}", verb.name);
        }
    }

    #[test]
    fn every_flag_of_a_verb_is_defined() {
        for verb in VERBS {
            for name in verb
                .flags
                .0
                .iter()
                .flat_map(|list| list.split_whitespace())
                .filter(|name| !name.starts_with('!'))
            {
                assert!(verb.flags.find(&format!("--{name}")).is_some(), "{} --{name}", verb.name);
            }
        }
    }
}
