//! What `kubectl describe pod` and `kubectl describe node` print, and whatever else was pasted along with that.

mod containers;
mod draft;
mod events;
mod layout;
mod node;
mod pod;

use futures_lite::future::yield_now;
use manifest::{Origin, Span};

use super::dump::{self, Intake};
use super::slim::Revisions;
use super::{Accept, Assumption, ImportError, LineFault, paste, table};
use draft::Draft;
use layout::{Description, Line, Section};

/// No other text has a line that begins with one of these.
const OWN_KEYS: [&str; 4] = ["Node-Selectors", "QoS Class", "Non-terminated Pods", "Allocated resources"];

/// Whether the text has a description, or else a piece of one and no manifest.
pub(super) fn is_in(text: &str) -> bool {
    let text = &*paste::plain(text);
    let has_name = || layout::lines(text).any(|line| line.text.starts_with("Name:"));
    let is_piece = || {
        !paste::lines(text).any(dump::is_sign)
            && layout::lines(text).any(|line| OWN_KEYS.contains(&line.key()))
    };
    (has_name() && !layout::descriptions(&layout::lines(text).collect::<Vec<_>>()).is_empty()) || is_piece()
}

pub(super) async fn read(
    text: &str,
    revisions: &mut Revisions,
    accept: Accept<'_>,
) -> Result<Vec<Assumption>, ImportError> {
    let text = &*paste::plain(text);
    let lines: Vec<_> = layout::lines(text).collect();
    let descriptions = layout::descriptions(&lines);
    let spans: Vec<_> = descriptions.iter().map(|description| description.span).collect();
    let (mut assumptions, mut count) = (Vec::new(), 0);
    let mut accept = |entry| {
        count += 1;
        accept(entry)
    };
    if let Some(nodes) = output_with(text, &lines, &spans, table::is_of_nodes) {
        assumptions = table::read(&nodes)?.admit(Origin::Listed, &mut accept).await?;
    }
    let mut intake = Intake::new(revisions, &mut accept);
    for draft in drafts(&descriptions, &mut intake).await? {
        intake.take(text, draft.finish())?;
        yield_now().await;
    }
    intake.check(text)?;
    if let Some(manifests) = output_with(text, &lines, &spans, dump::is_sign) {
        intake.read(&manifests).await?;
    }
    for heading in lines.iter().filter(|line| table::is_heading(line.text) && !table::is_of_nodes(line.text))
    {
        intake.assume(Assumption::OtherTable(heading.span.line));
    }
    let is_piece = |line: &&Line<'_>| OWN_KEYS.contains(&line.key()) && !is_inside(&spans, line);
    let pieces: Vec<_> = lines.iter().filter(is_piece).map(|line| line.span.line).collect();
    assumptions.extend(intake.finish());
    match (count, descriptions.first(), pieces.first()) {
        (0, _, Some(&line)) => return Err(LineFault::Headless.at(line)),
        (0, Some(other), _) => return Err(LineFault::OtherDescription.at(other.span.line)),
        (_, _, Some(_)) => assumptions.push(Assumption::UnreadLines(pieces)),
        _ => {}
    }
    Ok(assumptions)
}

/// The listed pods come first, so that a described one of the same name is the later.
async fn drafts(
    descriptions: &[Description<'_>],
    intake: &mut Intake<'_>,
) -> Result<Vec<Draft>, ImportError> {
    let (mut listed, mut described, mut others, mut unread) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for description in descriptions {
        let root = description.root();
        let has = |keys: &[&str]| keys.iter().any(|key| root.get(key).is_some());
        let mut draft = if has(&["Roles", "Unschedulable"]) {
            check_indentation(root)?;
            let (node, pods) = node::read(description, &mut |assumption| intake.assume(assumption))?;
            listed.extend(pods);
            node
        } else if has(&["Node", "Priority"]) {
            check_indentation(root)?;
            pod::read(description)?
        } else {
            others.push(description.name().to_owned());
            continue;
        };
        // What follows the events is the sender's own words.
        let end = root.get("Events").map_or(usize::MAX, |events| events.head.span.line);
        let strays = description.strays.iter().filter(|line| line.span.line < end);
        strays.filter(|line| !paste::is_message(line.text)).for_each(|&line| draft.pass_over(line));
        unread.extend(&draft.unread);
        described.push(draft);
        yield_now().await;
    }
    unread.sort_unstable();
    let assumptions = [
        (!listed.is_empty()).then_some(Assumption::ListedPods),
        (!others.is_empty()).then_some(Assumption::OtherDescriptions(others)),
        (!unread.is_empty()).then_some(Assumption::UnreadLines(unread)),
    ];
    assumptions.into_iter().flatten().for_each(|assumption| intake.assume(assumption));
    listed.append(&mut described);
    Ok(listed)
}

/// Without it, requests can't be told from limits, or one container from the next.
fn check_indentation(root: Section<'_>) -> Result<(), ImportError> {
    let containers = root.get("Containers").into_iter().flat_map(Section::children);
    match root
        .children()
        .chain(containers)
        .find(|section| matches!(section.key, "Image" | "cpu") && !section.value.is_empty())
    {
        Some(section) => Err(LineFault::Flattened.at(section.head.span.line)),
        None => Ok(()),
    }
}

/// `spans` are in order.
fn is_inside(spans: &[Span], line: &Line<'_>) -> bool {
    let next = spans.partition_point(|span| span.end < line.span.start);
    spans.get(next).is_some_and(|span| span.contains(line.span.start))
}

/// The text with all blanked out but the output of those other commands that have a line with this sign.
fn output_with(
    text: &str,
    lines: &[Line<'_>],
    described: &[Span],
    is_sign: fn(&str) -> bool,
) -> Option<String> {
    let whole: Vec<_> = paste::lines(text).collect();
    let mut kept = vec![""; whole.len()];
    let is_break = |line: &Line<'_>| {
        let is_at_margin = !whole[line.span.line - 1].starts_with([' ', '\t']);
        is_inside(described, line) || (is_at_margin && line.is_boundary())
    };
    let mut has_any = false;
    for output in lines.split(is_break).filter(|output| output.iter().any(|line| is_sign(line.text))) {
        let (first, last) = (output[0].span.line - 1, output[output.len() - 1].span.line - 1);
        kept[first..=last].copy_from_slice(&whole[first..=last]);
        kept.get_mut(last + 1).into_iter().for_each(|after| *after = "---");
        has_any = true;
    }
    has_any.then(|| kept.join("\n"))
}
